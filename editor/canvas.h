#pragma once

#include "editor/figure_view.h"
#include "editor/visual_editing.h"

#include <QContextMenuEvent>
#include <QDragEnterEvent>
#include <QDragLeaveEvent>
#include <QDragMoveEvent>
#include <QDropEvent>
#include <QKeyEvent>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QResizeEvent>
#include <QShowEvent>

namespace jobwright::editor {

/// The job as cards. Every gesture on it is an edit of the text.
class Canvas : public FigureView {
    Q_OBJECT

public:
    explicit Canvas(VisualEditing& editing);

    [[nodiscard]] const assist::Picture& picture() const { return m_picture; }
    /// Selects the card that holds `text`: the selected one if `step` is zero and it does, otherwise the next or the
    /// previous. Returns whether there is one.
    bool find(const QString& text, int step);
    void copy();
    void cut();
    void paste();
    void duplicate();
    void rename();

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void drawForeground(QPainter* painter, const QRectF& rect) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    using Part = assist::Picture::Part;
    /// Where something that is being dragged would land.
    struct Target {
        assist::Path path;
        std::optional<workload::Stage> stage;
        bool connects = false;
        QRectF rect;
    };

    void redraw();
    void showSelection();
    [[nodiscard]] const Part* selected() const { return m_picture.partFor(m_selection); }
    [[nodiscard]] QPoint menuPlace() const;
    [[nodiscard]] std::optional<Target> targetFor(const std::string& type, QPoint position, bool mayConnect) const;
    void press(const Part& part);
    void step(const assist::Path& path, int direction);

    void showAddMenu(const assist::Path& path, QPoint place);
    void fillMoveMenu(QMenu& menu, const assist::Path& path);
    void remove();
    void repeat();

    VisualEditing& m_editing;
    assist::Picture m_picture;
    assist::Path m_selection;
    /// The card that was last brought into view.
    assist::Path m_shown;
    /// What is being dragged, from where, and how far it has come.
    std::optional<assist::Path> m_dragged;
    QPoint m_dragStart;
    std::optional<QPoint> m_dragPoint;
    std::optional<Target> m_target;
};

} // namespace jobwright::editor
