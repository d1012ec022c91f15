#include "editor/row_view.h"

#include "editor/controls.h"

#include <QHeaderView>
#include <QPainter>
#include <QSignalBlocker>
#include <utility>

namespace jobwright::editor {

RowView::RowView(const QStringList& headers, int wide, QWidget* parent)
    : QTreeView(parent), m_model(new model::RowModel(headers, this)), m_wide(wide)
{
    setModel(m_model);
    setFrameShape(QFrame::NoFrame);
    setUniformRowHeights(true);
    setRootIsDecorated(false);
    setAllColumnsShowFocus(true);
    setExpandsOnDoubleClick(false);
    setIndentation(14);
    setEditTriggers(EditKeyPressed);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHeaderHidden(headers.size() == 1);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(wide, QHeaderView::Stretch);
    header()->setResizeContentsPrecision(60);
    connect(m_model, &QAbstractItemModel::rowsInserted, this, &RowView::expandNew);
    connect(this, &QAbstractItemView::activated, this, &RowView::activate);
    connect(this, &QAbstractItemView::clicked, this, [this](const QModelIndex& index) {
        if (const std::optional<Span> source = m_model->rowAt(index)->source)
            emit sourceRequested(*source, false);
    });
}

void RowView::activate(const QModelIndex& index)
{
    const model::Row& row = *m_model->rowAt(index);
    if (row.editableCell >= 0)
        edit(index.siblingAtColumn(row.editableCell));
    else if (row.source)
        emit sourceRequested(*row.source, true);
}

void RowView::expandNew(const QModelIndex& parent, int first, int last)
{
    // A long list is easier to scan, and quicker to lay out, with its rows closed.
    constexpr int mostExpanded = 20;
    for (int row = first; row <= last && m_model->rowCount(parent) <= mostExpanded; ++row) {
        const QModelIndex index = m_model->index(row, 0, parent);
        if (m_model->hasChildren(index)) {
            expand(index);
            expandNew(index, 0, m_model->rowCount(index) - 1);
        }
    }
    expand(parent);
}

void RowView::setRows(const std::vector<model::Row>& rows)
{
    m_model->setRows(rows);
    if (m_rowsDecide)
        expandAsTold({});
    fitColumns();
    if (m_mostRows > 0) {
        const int count = std::clamp(m_model->rowCount(), 1, m_mostRows);
        setFixedHeight((isHeaderHidden() ? 0 : header()->sizeHint().height())
                       + (count * std::max(sizeHintForRow(0), fontMetrics().height())) + 2);
    }
}

void RowView::letRowsDecide()
{
    m_rowsDecide = true;
    setRootIsDecorated(true);
    disconnect(m_model, &QAbstractItemModel::rowsInserted, this, &RowView::expandNew);
}

void RowView::expandAsTold(const QModelIndex& parent)
{
    const QSignalBlocker quiet(this);
    for (int row = 0; row < m_model->rowCount(parent); ++row) {
        const QModelIndex index = m_model->index(row, 0, parent);
        if (m_model->hasChildren(index)) {
            setExpanded(index, m_model->rowAt(index)->isExpanded);
            expandAsTold(index);
        }
    }
}

void RowView::fitColumns()
{
    const auto wanted = [this](int column) {
        return std::max(sizeHintForColumn(column), header()->sectionSizeHint(column)) + 16;
    };
    const int count = m_model->columnCount();
    int most = viewport()->width() * 2 / std::max(5, (count * 2) - 1);
    if (count == 2)
        most = std::max(most, viewport()->width() - wanted(m_wide));
    for (int column = 0; column < count; ++column) {
        // The last of several is an aside, and gives way first.
        if (column > 1 && column == count - 1)
            most = viewport()->width() / 5;
        if (column != m_wide)
            setColumnWidth(column, std::min(wanted(column), most));
    }
}

void RowView::setEmptyText(const QString& text)
{
    if (std::exchange(m_emptyText, text) != text)
        viewport()->update();
}

void RowView::fitToRows(int most)
{
    m_mostRows = most;
}

void RowView::resizeEvent(QResizeEvent* event)
{
    QTreeView::resizeEvent(event);
    fitColumns();
}

void RowView::paintEvent(QPaintEvent* event)
{
    QTreeView::paintEvent(event);
    if (m_model->rowCount() > 0)
        return;
    QPainter painter(viewport());
    paintHint(painter, *viewport(), m_emptyText);
}

} // namespace jobwright::editor
