#include "editor/timeline_chart.h"

#include "editor/controls.h"
#include "editor/figure_painter.h"
#include "model/presentation.h"

#include <QApplication>
#include <QHelpEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

#include <cmath>
#include <utility>

namespace jobwright::editor {
namespace {

using timeline::none;
using timeline::Viewport;

/// The horizontal scroll bar counts in this part of what is in view.
constexpr int stepsPerPage = 1000;

} // namespace

TimelineChart::TimelineChart()
{
    setObjectName("timeline");
    setAccessibleName(tr("Timeline"));
    setFrameShape(QFrame::NoFrame);
    horizontalScrollBar()->setPageStep(stepsPerPage);
    horizontalScrollBar()->setSingleStep(stepsPerPage / 40);
}

void TimelineChart::setTimeline(const timeline::Timeline* timeline)
{
    m_timeline = timeline;
    if (timeline == nullptr || m_lane >= timeline->lanes.size())
        m_lane = none;
    fitScrollBars();
}

Viewport TimelineChart::view() const
{
    Viewport view = Viewport::whole(*m_timeline);
    const double span = static_cast<double>(view.end) / m_zoom;
    view.width = viewport()->width();
    view.begin = std::llround(span * horizontalScrollBar()->value() / stepsPerPage);
    view.end = view.begin + std::max<int64_t>(std::llround(span), 1);
    view.firstLane = std::min<size_t>(verticalScrollBar()->value(), m_timeline->lanes.size());
    view.laneCount = std::min<size_t>(verticalScrollBar()->pageStep() + 1, m_timeline->lanes.size() - view.firstLane);
    return view;
}

void TimelineChart::fitScrollBars()
{
    const int page =
        std::max(1, static_cast<int>((viewport()->height() - Viewport::axisHeight) / Viewport::laneHeight));
    verticalScrollBar()->setPageStep(page);
    verticalScrollBar()->setRange(0, m_timeline != nullptr ? static_cast<int>(m_timeline->lanes.size()) - page : 0);
    horizontalScrollBar()->setRange(0, qRound((m_zoom - 1) * stepsPerPage));
    viewport()->update();
}

void TimelineChart::zoomAround(double factor, int64_t time)
{
    if (m_timeline == nullptr)
        return;
    const Viewport before = view();
    const double share =
        std::clamp(static_cast<double>(time - before.begin) / static_cast<double>(before.end - before.begin), 0.0, 1.0);
    m_zoom = std::clamp(m_zoom * factor, 1.0, 1e5);
    fitScrollBars();
    const Viewport after = view();
    horizontalScrollBar()->setValue(
        qRound(((static_cast<double>(time) / static_cast<double>(after.end - after.begin)) - share) * stepsPerPage));
}

void TimelineChart::zoomBy(double factor)
{
    zoomAround(factor, m_cursor);
}

void TimelineChart::zoom(int direction)
{
    zoomBy(direction == 0 ? 1 / m_zoom : std::pow(2.0, direction));
}

void TimelineChart::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(viewport());
    if (m_timeline == nullptr)
        return paintHint(painter, *viewport(),
                         tr("Open a jobspec or a consul-template config to see what starts when."));
    const Viewport shown = view();
    paint(painter, timeline::chart(*m_timeline, shown, false), palette());
    QColor highlight = palette().color(QPalette::Highlight);
    if (m_cursor >= shown.begin && m_cursor <= shown.end)
        painter.fillRect(QRectF(shown.xOf(m_cursor), Viewport::axisHeight - 6, 1.5, height()), highlight);
    highlight.setAlpha(36);
    if (m_lane != none && m_lane >= shown.firstLane)
        painter.fillRect(QRectF(0, shown.yOf(m_lane) - (Viewport::laneHeight / 2), width(), Viewport::laneHeight),
                         highlight);
}

void TimelineChart::wheelEvent(QWheelEvent* event)
{
    if (event->modifiers().testFlag(Qt::ControlModifier) && m_timeline != nullptr)
        zoomAround(std::pow(1.002, event->angleDelta().y()), view().timeAt(event->position().x()));
    else
        QAbstractScrollArea::wheelEvent(event);
}

void TimelineChart::moveCursor(int64_t time, size_t lane)
{
    m_cursor = std::max<int64_t>(time, 0);
    m_lane = lane != none ? lane : m_lane;
    viewport()->update();
    emit cursorMoved();
}

void TimelineChart::stepToEvent(int direction)
{
    const auto& events = m_timeline->events;
    const auto found = direction > 0 ? std::ranges::upper_bound(events, m_cursor, {}, &timeline::Event::time)
                                     : std::ranges::lower_bound(events, m_cursor, {}, &timeline::Event::time);
    if (found == (direction > 0 ? events.end() : events.begin()))
        return;
    const timeline::Event& event = direction > 0 ? *found : *std::prev(found);
    moveCursor(event.time, m_lane == none ? event.lane : m_lane);
    if (const Viewport shown = view(); m_cursor < shown.begin || m_cursor > shown.end)
        horizontalScrollBar()->setValue(
            static_cast<int>((m_cursor * stepsPerPage / (shown.end - shown.begin)) - (stepsPerPage / 2)));
}

void TimelineChart::keyPressEvent(QKeyEvent* event)
{
    const int key = m_timeline != nullptr && !m_timeline->lanes.empty() ? event->key() : 0;
    if (key == Qt::Key_Left || key == Qt::Key_Right) {
        stepToEvent(key == Qt::Key_Right ? 1 : -1);
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        const int lane = std::clamp(static_cast<int>(m_lane) + (key == Qt::Key_Down ? 1 : -1), 0,
                                    static_cast<int>(m_timeline->lanes.size()) - 1);
        verticalScrollBar()->setValue(
            std::clamp(verticalScrollBar()->value(), lane + 1 - verticalScrollBar()->pageStep(), lane));
        moveCursor(m_cursor, lane);
    } else if (key == Qt::Key_Plus || key == Qt::Key_Minus) {
        zoom(key == Qt::Key_Plus ? 1 : -1);
    } else if (key == Qt::Key_Return && m_lane != none) {
        emit laneActivated(m_lane, true);
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

// To a round number that is finer than a few pixels.
int64_t TimelineChart::roundedTimeAt(double x) const
{
    const Viewport shown = view();
    const double unit =
        std::pow(10, std::floor(std::log10(std::max(static_cast<double>(shown.end - shown.begin) / 200, 1e6))));
    return std::llround(std::round(static_cast<double>(std::max(shown.timeAt(x), shown.begin)) / unit) * unit);
}

size_t TimelineChart::happeningAt(QPoint point) const
{
    const figure::Figure figure = timeline::chart(*m_timeline, view(), false);
    const figure::Box* box = figure.boxAt({static_cast<double>(point.x()), static_cast<double>(point.y())});
    return box != nullptr && box->number ? m_timeline->events[*box->number].happening : none;
}

void TimelineChart::mousePressEvent(QMouseEvent* event)
{
    if (m_timeline == nullptr)
        return;
    const size_t lane = view().laneAt(event->position().y());
    const bool isOnLabel = event->position().x() < Viewport::labelWidth;
    m_dragged = event->button() == Qt::LeftButton ? happeningAt(event->pos()) : none;
    m_hasMoved = false;
    m_pressedAt = event->pos().x();
    moveCursor(isOnLabel ? m_cursor : roundedTimeAt(event->position().x()), lane);
    if (isOnLabel && lane != none && event->button() == Qt::LeftButton)
        emit laneActivated(lane, false);
}

void TimelineChart::mouseMoveEvent(QMouseEvent* event)
{
    m_hasMoved = m_hasMoved || std::abs(event->pos().x() - m_pressedAt) > 3;
    if (m_timeline != nullptr && m_hasMoved && event->buttons().testFlag(Qt::LeftButton))
        moveCursor(roundedTimeAt(event->position().x()), m_lane);
}

void TimelineChart::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    if (const size_t dragged = std::exchange(m_dragged, none); dragged != none && m_hasMoved)
        emit happeningMoved(dragged, m_cursor);
}

void TimelineChart::contextMenuEvent(QContextMenuEvent* event)
{
    if (m_timeline != nullptr)
        emit menuRequested(event->globalPos(), happeningAt(event->pos()));
}

bool TimelineChart::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip || m_timeline == nullptr)
        return QAbstractScrollArea::viewportEvent(event);
    const auto& help = static_cast<const QHelpEvent&>(*event);
    const figure::Figure figure = timeline::chart(*m_timeline, view(), true);
    const figure::Box* box = figure.boxAt({static_cast<double>(help.x()), static_cast<double>(help.y())});
    QToolTip::showText(help.globalPos(), box != nullptr ? model::literalToolTip(model::fromUtf8(box->tip)) : QString(),
                       this);
    return true;
}

} // namespace jobwright::editor
