#pragma once

#include "model/document.h"

#include <QComboBox>
#include <QPointer>

namespace jobwright::app {

class ClusterActions;

/// Shows and chooses the cluster data.
class DataSelector : public QComboBox {
    Q_OBJECT

public:
    DataSelector(model::DataChoice& data, ClusterActions& actions);

    void showPopup() override;

private:
    void showChoice();

    model::DataChoice& m_data;
    ClusterActions& m_actions;
    /// What choosing each item does.
    std::vector<std::function<void()>> m_choices;
};

/// Shows and chooses the current document's set of var-files.
class VariableSetSelector : public QComboBox {
    Q_OBJECT

public:
    VariableSetSelector();

    /// Null for none.
    void showDocument(model::Document* document);
    void editSets();

private:
    void choose(int index);

    QPointer<model::Document> m_document;
};

} // namespace jobwright::app
