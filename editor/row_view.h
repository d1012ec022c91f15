#pragma once

#include "model/row_model.h"

#include <QPaintEvent>
#include <QResizeEvent>
#include <QTreeView>

namespace jobwright::editor {

/// A list or tree of rows that says what to do when it is empty.
class RowView : public QTreeView {
    Q_OBJECT

public:
    /// The column numbered `wide` takes the room that the others leave.
    RowView(const QStringList& headers, int wide, QWidget* parent = nullptr);

    void setRows(const std::vector<model::Row>& rows);
    void setEmptyText(const QString& text);
    /// Rows are expanded as they say, rather than whenever they are few.
    void letRowsDecide();
    /// Makes it only as tall as its rows, up to `most` of them.
    void fitToRows(int most);
    [[nodiscard]] model::RowModel& rows() const { return *m_model; }
    /// Null if there is none.
    [[nodiscard]] const model::Row* currentRow() const { return m_model->rowAt(currentIndex()); }

signals:
    /// A click asks to see the place; Enter or a double-click also to go on there.
    void sourceRequested(jobwright::Span span, bool takesFocus);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void activate(const QModelIndex& index);
    void expandNew(const QModelIndex& parent, int first, int last);
    void expandAsTold(const QModelIndex& parent);
    void fitColumns();

    model::RowModel* m_model;
    QString m_emptyText;
    int m_wide;
    int m_mostRows = 0;
    bool m_rowsDecide = false;
};

} // namespace jobwright::editor
