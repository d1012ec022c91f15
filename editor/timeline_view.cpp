#include "editor/timeline_view.h"

#include "backend/text/strings.h"
#include "editor/controls.h"
#include "editor/dialogs.h"
#include "editor/figure_painter.h"
#include "editor/timeline_chart.h"
#include "model/document.h"
#include "model/run_order.h"

#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QPlainTextEdit>
#include <QSplitter>
#include <QToolButton>
#include <QtMath>

namespace jobwright::editor {
namespace {

using model::fromUtf8;
using timeline::Event;
using timeline::Lane;

class Legend : public QWidget {
protected:
    void resizeEvent(QResizeEvent* /*event*/) override { setFixedHeight(qCeil(timeline::legend(width()).height)); }
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        paint(painter, timeline::legend(width()), palette());
    }
};

} // namespace

TimelineView::TimelineView(model::RunOrder& order)
    : m_order(order), m_scenario(order, this), m_chart(new TimelineChart), m_moment(new QPlainTextEdit),
      m_summary(new ElidedLabel)
{
    m_summary->setObjectName("timelineSummary");
    m_moment->setObjectName("moment");
    m_moment->setAccessibleName(tr("At the time cursor"));
    m_moment->setReadOnly(true);
    m_moment->setFrameShape(QFrame::NoFrame);
    m_moment->setTabChangesFocus(true);

    QToolButton* add = toolButton(tr("Add Event…"), tr("Add an event at the time cursor"), this,
                                  [this] { m_scenario.editHappening(timeline::none, m_chart->cursorTime()); });
    QToolButton* scenario =
        menuButton(tr("Scenario"), tr("Scenario"), [this](QMenu& menu) { m_scenario.fillMenu(menu); });
    add->setObjectName("addEvent");
    scenario->setObjectName("scenario");
    m_controls = controlRow({m_summary, add, scenario, zoomButtons([this](int direction) { m_chart->zoom(direction); }),
                             toolButton(tr("Export…"), tr("Save as SVG or PNG"), this, [this] {
                                 exportFigure(this, timeline::wholeChart(m_order.result()->timeline),
                                              QStringLiteral("timeline"));
                             })});
    auto* splitter = new QSplitter;
    splitter->addWidget(m_chart);
    splitter->addWidget(m_moment);
    splitter->setSizes({3000, 1000});
    stack(this, {m_controls, splitter, new Legend}, 1);
    setFocusProxy(m_chart);

    connect(&order, &model::RunOrder::changed, this, &TimelineView::refresh);
    connect(m_chart, &TimelineChart::cursorMoved, this, &TimelineView::showMoment);
    connect(m_chart, &TimelineChart::menuRequested, this, &TimelineView::showMenu);
    connect(m_chart, &TimelineChart::happeningMoved, this,
            [this](size_t index, int64_t time) { m_scenario.moveHappening(index, time); });
    connect(m_chart, &TimelineChart::laneActivated, this, [this](size_t number, bool takesFocus) {
        if (const Lane& lane = m_order.result()->timeline.lanes[number]; lane.source && lane.job == 0)
            emit sourceRequested(*lane.source, takesFocus);
    });
    refresh();
}

void TimelineView::showEvent(QShowEvent* /*event*/)
{
    m_order.setWanted(this, true);
}

void TimelineView::hideEvent(QHideEvent* /*event*/)
{
    m_order.setWanted(this, false);
}

void TimelineView::refresh()
{
    const timeline::Timeline* shown = m_order.result() != nullptr ? &m_order.result()->timeline : nullptr;
    m_controls->setEnabled(shown != nullptr);
    m_summary->setText(shown != nullptr ? fromUtf8(shown->summary()) : QString());
    m_chart->setTimeline(shown);
    showMoment();
}

void TimelineView::showMoment()
{
    constexpr size_t mostShown = 20'000;
    if (m_order.result() == nullptr)
        return m_moment->clear();
    const timeline::Timeline& all = m_order.result()->timeline;
    const int64_t time = m_chart->cursorTime();
    QStringList lines;
    if (m_chart->currentLane() == timeline::none) {
        for (const std::string& note : all.notes)
            lines << fromUtf8(note) << QString();
        lines << tr("Click in a lane to see its files and environment at that moment.");
        return m_moment->setPlainText(lines.join(u'\n'));
    }
    const Lane& chosen = all.lanes[m_chart->currentLane()];
    lines << tr("%1 at %2").arg(fromUtf8(chosen.task), fromUtf8(timeline::formatTime(time)));
    for (const timeline::Stretch& stretch : chosen.stretches) {
        if (stretch.begin <= time && time < stretch.end)
            lines << fromUtf8(concat(timeline::phaseName(stretch.phase), stretch.why.empty() ? "" : ": ", stretch.why));
    }
    const auto past =
        std::ranges::upper_bound(chosen.events, time, {}, [&](size_t event) { return all.events[event].time; });
    if (past != chosen.events.begin())
        lines << fromUtf8(all.explain(all.events[*std::prev(past)]));
    for (const Lane& lane : all.lanes
             | std::views::filter([&](const Lane& one) { return one.task == chosen.task && one.job == chosen.job; })) {
        const Event* started = lane.kind == Lane::Kind::Task ? all.latest(lane, Event::Kind::Started, time) : nullptr;
        if (started != nullptr && started->environment) {
            lines
                << QString()
                << tr("Environment from templates, as read at %1:").arg(fromUtf8(timeline::formatTime(started->time)));
            for (const auto& [name, value] : *started->environment)
                lines << fromUtf8(concat(name, "=", value));
        }
        if (lane.kind != Lane::Kind::Template)
            continue;
        const Event* rendered = all.latest(lane, Event::Kind::Rendered, time);
        lines << QString()
              << (rendered != nullptr ? tr("%1, as written at %2:")
                                            .arg(fromUtf8(lane.file), fromUtf8(timeline::formatTime(rendered->time)))
                                      : tr("%1 does not exist yet.").arg(fromUtf8(lane.file)));
        if (rendered != nullptr)
            lines << fromUtf8(trimRight(std::string_view(rendered->content).substr(0, mostShown)));
    }
    m_moment->setPlainText(lines.join(u'\n'));
}

void TimelineView::showMenu(QPoint place, size_t happening)
{
    const size_t lane = m_chart->currentLane();
    const std::string task = lane != timeline::none ? m_order.result()->timeline.lanes[lane].path : std::string();
    QMenu menu(this);
    if (happening != timeline::none) {
        menu.addAction(tr("&Edit Event…"), this, [&] { m_scenario.editHappening(happening, 0); });
        menu.addAction(tr("&Remove Event"), this, [&] { m_scenario.removeHappening(happening); });
    }
    menu.addAction(tr("&Add Event…"), this, [&] { m_scenario.editHappening(timeline::none, m_chart->cursorTime()); });
    menu.addAction(tr("How &Tasks Behave…"), this, [&] { m_scenario.editBehaviour(task); });
    menu.exec(place);
}

} // namespace jobwright::editor
