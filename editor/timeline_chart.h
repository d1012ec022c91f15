#pragma once

#include "backend/timeline/chart.h"

#include <QAbstractScrollArea>
#include <QContextMenuEvent>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QPaintEvent>
#include <QResizeEvent>
#include <QWheelEvent>

namespace jobwright::editor {

/// A Gantt chart with a time cursor. Only what is in view is laid out.
class TimelineChart : public QAbstractScrollArea {
    Q_OBJECT
public:
    TimelineChart();

    /// Null for nothing. It has to last until the next call.
    void setTimeline(const timeline::Timeline* timeline);
    void zoomBy(double factor);
    /// One step out for -1 and in for 1, or for 0 all of it.
    void zoom(int direction);

    [[nodiscard]] timeline::Viewport view() const;
    [[nodiscard]] int64_t cursorTime() const { return m_cursor; }
    /// `timeline::none` if there is none.
    [[nodiscard]] size_t currentLane() const { return m_lane; }

signals:
    void cursorMoved();
    void laneActivated(size_t lane, bool takesFocus);
    void happeningMoved(size_t happening, int64_t time);
    /// `happening` is `timeline::none` unless the menu is for one.
    void menuRequested(QPoint place, size_t happening);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* /*event*/) override { fitScrollBars(); }
    void scrollContentsBy(int /*dx*/, int /*dy*/) override { viewport()->update(); }
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    void fitScrollBars();
    void zoomAround(double factor, int64_t time);
    void moveCursor(int64_t time, size_t lane);
    void stepToEvent(int direction);
    [[nodiscard]] int64_t roundedTimeAt(double x) const;
    [[nodiscard]] size_t happeningAt(QPoint point) const;

    const timeline::Timeline* m_timeline = nullptr;
    double m_zoom = 1;
    int64_t m_cursor = 0;
    size_t m_lane = timeline::none;
    /// The scenario's event that is being dragged, and whether it has moved.
    size_t m_dragged = timeline::none;
    bool m_hasMoved = false;
    int m_pressedAt = 0;
};

} // namespace jobwright::editor
