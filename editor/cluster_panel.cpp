#include "editor/cluster_panel.h"

#include "editor/change_fields.h"
#include "editor/controls.h"
#include "editor/row_view.h"
#include "model/cluster_tree.h"
#include "model/data_choice.h"
#include "model/presentation.h"

#include <QLineEdit>
#include <QMenu>
#include <QSplitter>
#include <QToolButton>

namespace jobwright::editor {

using cluster::Change;

ClusterPanel::ClusterPanel(model::DataChoice& data)
    : m_data(data), m_filter(new QLineEdit), m_tree(new RowView({tr("Name"), tr("Value")}, 1)),
      m_changes(new RowView({tr("What if")}, 0))
{
    m_filter->setObjectName("clusterFilter");
    m_filter->setPlaceholderText(tr("Filter by name"));
    m_filter->setAccessibleName(m_filter->placeholderText());
    m_filter->setClearButtonEnabled(true);
    m_tree->setObjectName("clusterData");
    m_tree->setAccessibleName(tr("Cluster data"));
    m_tree->setHeaderHidden(true);
    m_tree->letRowsDecide();
    m_tree->setDragEnabled(true);
    m_tree->setContextMenuPolicy(Qt::CustomContextMenu);
    m_changes->setObjectName("whatIf");
    m_changes->setAccessibleName(tr("What-if changes"));
    m_changes->setEmptyText(
        tr("Double-click a key or an instance to see what a change would do. The cluster is never touched."));

    QToolButton* add = toolButton(tr("What If…"), tr("Add a what-if change"), this,
                                  [this] { propose(currentChange().value_or(Change())); });
    m_forChanges = {toolButton(tr("Undo"), tr("Take back the selected or the last change"), this, [this] { undo(); }),
                    toolButton(tr("Clear"), tr("Take back every change"), this, [this] { m_data.setChanges({}); }),
                    toolButton(tr("Save as Snapshot…"), tr("Save the data with these changes"), this,
                               [this] { emit saveRequested(); })};
    add->setObjectName("addChange");
    m_forChanges[0]->setObjectName("undoChange");
    auto* splitter = new QSplitter;
    splitter->addWidget(new QWidget);
    splitter->addWidget(new QWidget);
    stack(splitter->widget(0), {controlRow({m_filter}), m_tree}, 1);
    stack(splitter->widget(1),
          {controlRow({add, m_forChanges[0], m_forChanges[1], nullptr, m_forChanges[2]}), m_changes}, 1);
    splitter->setSizes({2000, 1200});
    stack(this, {splitter}, 0);
    setFocusProxy(m_filter);

    connect(&data, &model::DataChoice::changed, this, &ClusterPanel::refresh);
    connect(&data, &model::DataChoice::chosen, this, &ClusterPanel::showChanges);
    connect(m_filter, &QLineEdit::textChanged, this, [this] {
        m_data.noteKeystroke();
        refresh();
    });
    connect(m_filter, &QLineEdit::returnPressed, m_tree, qOverload<>(&QWidget::setFocus));
    for (const auto signal : {&QTreeView::expanded, &QTreeView::collapsed}) {
        connect(m_tree, signal, this, [this](const QModelIndex& index) {
            const QString key = m_tree->rows().rowAt(index)->key;
            m_tree->isExpanded(index) ? void(m_open.insert(key)) : void(m_open.remove(key));
            refresh();
        });
    }
    connect(m_tree, &QWidget::customContextMenuRequested, this, &ClusterPanel::showMenu);
    connect(m_tree, &QTreeView::activated, this, [this](const QModelIndex& index) {
        if (const std::optional<Change> change = currentChange())
            propose(*change);
        else
            m_tree->setExpanded(index.siblingAtColumn(0), !m_tree->isExpanded(index.siblingAtColumn(0)));
    });
    showChanges();
}

void ClusterPanel::refresh()
{
    if (!isVisible())
        return;
    const auto work = [source = m_data.source(), open = m_open, filter = m_filter->text()](const std::stop_token&) {
        std::pair<std::vector<model::Row>, std::vector<Change>> result;
        if (source) {
            model::ClusterTree tree(*source, open, filter);
            result = {std::move(tree.rows), std::move(tree.changes)};
        }
        return result;
    };
    m_background.run(work, [this](std::pair<std::vector<model::Row>, std::vector<Change>> result) {
        m_rowChanges = std::move(result.second);
        m_tree->setEmptyText(m_data.source()
                                 ? tr("Nothing has such a name.")
                                 : tr("Choose data above, or add a what-if change to start from an empty cluster."));
        m_tree->setRows(result.first);
    });
}

void ClusterPanel::showChanges()
{
    std::vector<model::Row> rows;
    for (const Change& change : m_data.changes())
        rows.push_back({.key = QString::number(rows.size()), .cells = {model::fromUtf8(change.describe())}});
    m_changes->setRows(rows);
    for (QWidget* button : std::as_const(m_forChanges))
        button->setEnabled(!rows.empty());
}

std::optional<Change> ClusterPanel::currentChange() const
{
    const model::Row* row = m_tree->currentRow();
    return row != nullptr && row->number >= 0 ? std::optional(m_rowChanges.at(static_cast<size_t>(row->number)))
                                              : std::nullopt;
}

void ClusterPanel::propose(const Change& change)
{
    if (const std::optional<Change> finished = editChange(window(), change))
        m_data.addChange(*finished);
}

void ClusterPanel::undo()
{
    std::vector<Change> changes = m_data.changes();
    changes.erase(m_changes->selectionModel()->hasSelection() ? changes.begin() + m_changes->currentIndex().row()
                                                              : changes.end() - 1);
    m_data.setChanges(std::move(changes));
}

void ClusterPanel::showMenu(QPoint point)
{
    const std::optional<Change> change = currentChange();
    const QString call = m_tree->currentRow() != nullptr ? m_tree->currentRow()->dragText : QString();
    QMenu menu(this);
    menu.addAction(tr("&Insert the Call That Reads It"), this, [&] { emit insertRequested(call); })
        ->setEnabled(!call.isEmpty());
    menu.addAction(tr("&What If…"), this, [&] { propose(change.value_or(Change())); });
    const auto offer = [&](const QString& text, Change::Kind kind, const std::string& value) {
        menu.addAction(
            text, this,
            [this,
             made =
                 Change{.kind = kind, .name = change->name, .id = change->id, .value = value, .space = change->space}] {
                m_data.addChange(made);
            });
    };
    if (change && change->kind == Change::Kind::PutKey) {
        offer(tr("What If It Were &Deleted"), Change::Kind::DeleteKey, {});
    } else if (change && change->kind != Change::Kind::PutVariable && !change->id.empty()) {
        if (change->space.empty())
            offer(tr("What If Its Check &Failed"), Change::Kind::SetStatus, "critical");
        offer(tr("What If It Were &Removed"), Change::Kind::Deregister, {});
    }
    menu.exec(m_tree->viewport()->mapToGlobal(point));
}

} // namespace jobwright::editor
