#pragma once

#include "backend/cluster/overlay.h"
#include "model/background.h"

#include <QSet>
#include <QShowEvent>
#include <QWidget>

class QLineEdit;

namespace jobwright::model {
class DataChoice;
}

namespace jobwright::editor {

class RowView;

/// The chosen data as a tree, beside the what-if changes that lie over it.
class ClusterPanel : public QWidget {
    Q_OBJECT
public:
    explicit ClusterPanel(model::DataChoice& data);

    /// Lets the user finish `change`, and adds it.
    void propose(const cluster::Change& change);

signals:
    void insertRequested(const QString& templateText);
    void saveRequested();

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    void refresh();
    void showChanges();
    void showMenu(QPoint point);
    void undo();
    /// The change that would leave the current row as it is; nothing if it has none.
    [[nodiscard]] std::optional<cluster::Change> currentChange() const;

    model::DataChoice& m_data;
    QLineEdit* m_filter;
    RowView* m_tree;
    RowView* m_changes;
    QList<QWidget*> m_forChanges;
    QSet<QString> m_open{QStringLiteral("keys"), QStringLiteral("services")};
    std::vector<cluster::Change> m_rowChanges;
    model::Background m_background;
};

} // namespace jobwright::editor
