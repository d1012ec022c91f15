#pragma once

#include "backend/timeline/scenario.h"

#include <QCoreApplication>

class QMenu;
class QWidget;

namespace jobwright::model {
class RunOrder;
}

namespace jobwright::editor {

/// The menus and dialogs that change the scenario of the document on show.
class ScenarioEditing {
    Q_DECLARE_TR_FUNCTIONS(ScenarioEditing)
public:
    ScenarioEditing(model::RunOrder& order, QWidget* parent) : m_order(order), m_parent(parent) {}

    /// `timeline::none` adds one at `time`.
    void editHappening(size_t index, int64_t time);
    void moveHappening(size_t index, int64_t time);
    void removeHappening(size_t index);
    /// `task` is the one to start with.
    void editBehaviour(const std::string& task);
    void fillMenu(QMenu& menu);

private:
    void editVersions();
    void open();
    [[nodiscard]] QStringList tasks() const;

    model::RunOrder& m_order;
    QWidget* m_parent;
};

} // namespace jobwright::editor
