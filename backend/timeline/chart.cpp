#include "backend/timeline/chart.h"

#include "backend/text/strings.h"

#include <fmt/format.h>
#include <set>

namespace jobwright::timeline {
namespace {

using figure::Box;
using figure::Figure;
using figure::Ink;
using Phase = Stretch::Phase;

struct Look {
    Ink ink;
    bool isHatched;
    bool isDashed;
    char letter;
};

/// By phase. No two differ in colour alone.
constexpr std::array<Look, 8> looks{{{Ink::None, false, true, '.'},
                                     {Ink::Amber, true, false, '?'},
                                     {Ink::Violet, false, true, '~'},
                                     {Ink::Blue, true, true, '-'},
                                     {Ink::Green, false, false, '='},
                                     {Ink::Blue, false, true, '+'},
                                     {Ink::Red, true, true, '_'},
                                     {Ink::Red, true, false, '<'}}};

std::pair<const char*, Ink> markOf(Event::Kind kind)
{
    using enum Event::Kind;
    switch (kind) {
    case Rendered: return {"●", Ink::Blue};
    case Started: return {"▶", Ink::Green};
    case Exited:
    case Ended: return {"■", Ink::Text};
    case Killed: return {"□", Ink::Red};
    case Failed:
    case Unhealthy:
    case Dropped: return {"✕", Ink::Red};
    case Signalled:
    case Command: return {"▼", Ink::Violet};
    case Healthy:
    case GroupHealthy:
    case Deployed: return {"✓", Ink::Green};
    case Happened: return {"◆", Ink::Amber};
    default: return {nullptr, Ink::None};
    }
}

std::string labelOf(const Lane& lane)
{
    switch (lane.kind) {
    case Lane::Kind::Scenario: return phrase("Scenario");
    case Lane::Kind::Template: return lane.file;
    case Lane::Kind::Observed: return phrase("as it ran");
    case Lane::Kind::Task: return lane.task.substr(lane.task.rfind('/') + 1);
    default: return lane.task;
    }
}

size_t depthOf(const Lane& lane)
{
    return lane.kind == Lane::Kind::Task ? 1 : (lane.kind >= Lane::Kind::Template ? 2 : 0);
}

Box barFor(Phase phase, figure::Rect rect)
{
    const Look& look = looks.at(static_cast<size_t>(phase));
    return {.rect = rect,
            .fill = look.ink,
            .stroke = look.ink == Ink::None ? Ink::Line : look.ink,
            .radius = 2,
            .isDashed = look.isDashed,
            .isHatched = look.isHatched,
            .isBackdrop = true};
}

/// A round step that leaves at least `least` between ticks.
int64_t stepFor(int64_t least)
{
    constexpr int64_t ms = golib::second / 1000;
    for (const int64_t step : {10 * ms, 20 * ms, 50 * ms, 100 * ms, 200 * ms, 500 * ms, 1000 * ms, 2000 * ms, 5000 * ms,
                               10'000 * ms, 15'000 * ms, 30'000 * ms, golib::minute, 2 * golib::minute,
                               5 * golib::minute, 10 * golib::minute, 30 * golib::minute}) {
        if (step >= least)
            return step;
    }
    return (least / golib::hour + 1) * golib::hour;
}

class Chart {
public:
    Chart(const Timeline& timeline, const Viewport& view, bool hasTips)
        : m_timeline(timeline), m_view(view), m_hasTips(hasTips),
          m_critical(timeline.criticalPath.begin(), timeline.criticalPath.end())
    {
        m_lastLane = std::min(view.firstLane + view.laneCount, timeline.lanes.size());
        m_figure = {
            view.width,
            Viewport::axisHeight
                + (static_cast<double>(m_lastLane - std::min(view.firstLane, m_lastLane)) * Viewport::laneHeight)};
    }

    Figure draw()
    {
        for (size_t lane = m_view.firstLane; lane < m_lastLane; ++lane)
            drawLane(lane);
        const int64_t step = stepFor(m_view.timeAt(Viewport::labelWidth + 70) - m_view.begin);
        for (int64_t time = (m_view.begin + step - 1) / step * step; time <= m_view.end; time += step) {
            const double x = m_view.xOf(time);
            m_figure.lines.push_back({.points = {{x, Viewport::axisHeight - 4}, {x, m_figure.height}}, .width = 0.4});
            if (x + 50 < m_view.width)
                m_figure.boxes.push_back({.rect = {x - 3, 2, 70, 16}, .text = formatTime(time), .textInk = Ink::Faint});
        }
        return std::move(m_figure);
    }

private:
    void drawLane(size_t index)
    {
        const Lane& lane = m_timeline.lanes[index];
        const double y = m_view.yOf(index);
        const double indent = 8 + (12.0 * static_cast<double>(depthOf(lane)));
        if (depthOf(lane) == 0)
            m_figure.boxes.push_back(
                {.rect = {0, y - 11, m_view.width, Viewport::laneHeight}, .fill = Ink::Panel, .isBackdrop = true});
        m_figure.boxes.push_back({.rect = {indent, y - 11, Viewport::labelWidth - indent - 10, Viewport::laneHeight},
                                  .text = labelOf(lane),
                                  .textInk = depthOf(lane) == 2 ? Ink::Faint : Ink::Text,
                                  .isBold = depthOf(lane) == 0,
                                  .tip = m_hasTips ? concat(lane.task, lane.file.empty() ? "" : ": ", lane.file) : ""});
        // What is narrower than a pixel, or lies under the last mark, adds nothing.
        double drawnTo = 0;
        for (auto stretch = std::ranges::upper_bound(lane.stretches, m_view.begin, {}, &Stretch::end);
             stretch != lane.stretches.end() && stretch->begin < m_view.end; ++stretch) {
            const double left = m_view.xOf(std::max(stretch->begin, m_view.begin));
            const double right = m_view.xOf(std::min(stretch->end, m_view.end));
            if (right < drawnTo + 4)
                continue;
            const double from = left - drawnTo < 4 ? drawnTo : left;
            drawnTo = right;
            Box& bar = m_figure.boxes.emplace_back(barFor(stretch->phase, {from, y - 7, right - from, 14}));
            if (m_hasTips)
                bar.tip = concat(phrase("%1, from %2 to %3", phaseName(stretch->phase), formatTime(stretch->begin),
                                        formatTime(stretch->end)),
                                 stretch->why.empty() ? "" : "\n", stretch->why);
        }
        drawnTo = 0;
        const auto timeOf = [this](size_t event) { return m_timeline.events[event].time; };
        for (auto event = std::ranges::lower_bound(lane.events, m_view.begin, {}, timeOf);
             event != lane.events.end() && timeOf(*event) <= m_view.end; ++event)
            drawEvent(*event, y, drawnTo);
    }

    void drawEvent(size_t index, double y, double& drawnTo)
    {
        constexpr size_t mostArrows = 150;
        const Event& event = m_timeline.events[index];
        const auto [mark, ink] = markOf(event.kind);
        const double x = m_view.xOf(event.time);
        const bool isOdd = event.isRace || event.isHazard;
        if ((mark == nullptr && !isOdd) || (x < drawnTo - 8 && !isOdd)
            || (x < drawnTo && m_timeline.events.size() > 2000))
            return;
        const double shown = std::max(x, drawnTo);
        drawnTo = shown + 10;
        m_figure.boxes.push_back({.rect = {shown - 7, y - 9, 14, 18},
                                  .text = isOdd ? "⚠" : mark,
                                  .textInk = isOdd ? Ink::Red : ink,
                                  .align = Box::Align::Centre,
                                  .tip = m_hasTips ? m_timeline.explain(event) : "",
                                  .number = index});
        const double early = m_view.xOf(std::max(event.time - event.spread, m_view.begin));
        const double late = m_view.xOf(std::min(event.time + event.spread, m_view.end));
        if (late - early > 6 && m_arrows < mostArrows)
            m_figure.lines.push_back({{{early, y + 6}, {early, y + 9}, {late, y + 9}, {late, y + 6}}, Ink::Faint});
        size_t cause = event.cause;
        while (cause != none && markOf(m_timeline.events[cause].kind).first == nullptr
               && m_timeline.events[cause].kind != Event::Kind::Registered)
            cause = m_timeline.events[cause].cause;
        const Event* origin = cause != none ? &m_timeline.events[cause] : nullptr;
        if (origin == nullptr || origin->lane == event.lane || origin->lane < m_view.firstLane
            || origin->lane >= m_lastLane || origin->time < m_view.begin || ++m_arrows > mostArrows)
            return;
        const figure::Point from{m_view.xOf(origin->time), m_view.yOf(origin->lane)};
        const double side = from.y < y ? -1 : 1;
        m_figure.lines.push_back({.points = {{from.x, from.y - (6 * side)},
                                             {from.x, y + (side * 18)},
                                             {shown, y + (side * 20)},
                                             {shown, y + (side * 7)}},
                                  .ink = m_critical.contains(index) ? Ink::Text : Ink::Faint,
                                  .width = m_critical.contains(index) ? 1.6 : 0.7,
                                  .isCurve = true,
                                  .pointsToEnd = true});
    }

    const Timeline& m_timeline;
    const Viewport& m_view;
    bool m_hasTips;
    std::set<size_t> m_critical;
    size_t m_lastLane = 0;
    size_t m_arrows = 0;
    Figure m_figure;
};

} // namespace

Viewport Viewport::whole(const Timeline& timeline)
{
    return {.end = std::max<int64_t>(timeline.end, 1), .laneCount = timeline.lanes.size()};
}

double Viewport::xOf(int64_t time) const
{
    return labelWidth
        + (static_cast<double>(time - begin) / static_cast<double>(end - begin)
           * std::max(width - labelWidth - margin, 1.0));
}

int64_t Viewport::timeAt(double x) const
{
    return begin
        + static_cast<int64_t>((x - labelWidth) / std::max(width - labelWidth - margin, 100.0)
                               * static_cast<double>(end - begin));
}

double Viewport::yOf(size_t lane) const
{
    return axisHeight + ((static_cast<double>(lane - firstLane) + 0.5) * laneHeight);
}

size_t Viewport::laneAt(double y) const
{
    return y < axisHeight ? none : firstLane + static_cast<size_t>((y - axisHeight) / laneHeight);
}

Figure chart(const Timeline& timeline, const Viewport& viewport, bool hasTips)
{
    return Chart(timeline, viewport, hasTips).draw();
}

Figure legend(double width)
{
    Figure figure{width, 20};
    double x = 8;
    const auto add = [&](Box key, const std::string& name) {
        const double needed = 18 + figure::widthOf(name) + 8;
        if (x + needed > width && x > 8) {
            x = 8;
            figure.height += 18;
        }
        key.rect = {x, figure.height - 16, 14, 12};
        figure.boxes.push_back(std::move(key));
        figure.boxes.push_back(
            {.rect = {x + 18, figure.height - 19, needed - 18, 18}, .text = name, .textInk = Ink::Faint});
        x += needed;
    };
    for (size_t phase = 0; phase < looks.size(); ++phase)
        add(barFor(static_cast<Phase>(phase), {}), phaseName(static_cast<Phase>(phase)));
    using enum Event::Kind;
    for (const auto& [kind, name] : {std::pair(Rendered, phrase("written")),
                                     {Started, phrase("started")},
                                     {Healthy, phrase("healthy")},
                                     {Signalled, phrase("signalled")},
                                     {Exited, phrase("exited")},
                                     {Killed, phrase("ended")},
                                     {Failed, phrase("failed")}})
        add({.text = markOf(kind).first, .textInk = markOf(kind).second, .align = Box::Align::Centre}, name);
    add({.text = "⚠", .textInk = Ink::Red, .align = Box::Align::Centre}, phrase("race or hazard"));
    return figure;
}

Figure wholeChart(const Timeline& timeline)
{
    const Viewport view = Viewport::whole(timeline);
    Figure figure;
    std::vector<std::string> headings = timeline.notes;
    headings.insert(headings.begin(), timeline.summary());
    for (const std::string& heading : headings)
        figure.add(
            {view.width,
             20,
             {{.rect = {8, 2, view.width - 16, 18}, .text = heading, .isBold = figure.boxes.empty(), .tip = heading}}},
            {0, figure.height});
    figure.add(chart(timeline, view, true), {0, figure.height + 4});
    figure.add(legend(view.width), {0, figure.height + 6});
    return figure;
}

std::string textChart(const Timeline& timeline)
{
    constexpr int64_t columns = 64;
    constexpr size_t labelWidth = 28;
    const int64_t step = stepFor((timeline.end / columns * 12) + 1);
    const auto columnOf = [&](int64_t time) {
        return static_cast<size_t>(std::min(columns - 1, time / ((timeline.end / columns) + 1)));
    };
    std::string axis(columns + 12, ' ');
    for (int64_t time = 0; time < timeline.end; time += step)
        axis.replace(columnOf(time), formatTime(time).size(), formatTime(time));
    std::string text =
        concat(timeline.summary(), "\n", join(timeline.notes, "\n"), timeline.notes.empty() ? "\n" : "\n\n",
               std::string(labelWidth + 1, ' '), trimRight(axis), "\n");
    for (const Lane& lane : timeline.lanes) {
        std::vector<std::string> cells(columns, " ");
        for (const Stretch& stretch : lane.stretches)
            std::fill_n(&cells[columnOf(stretch.begin)], columnOf(stretch.end) - columnOf(stretch.begin) + 1,
                        std::string(1, looks.at(static_cast<size_t>(stretch.phase)).letter));
        for (const size_t index : lane.events) {
            if (const Event& event = timeline.events[index]; markOf(event.kind).first != nullptr)
                cells[columnOf(event.time)] = event.isRace || event.isHazard ? "!" : markOf(event.kind).first;
        }
        if (lane.kind != Lane::Kind::Scenario || !lane.events.empty())
            text += concat(
                trimRight(fmt::format("{:<{}} {}",
                                      abbreviated(std::string(2 * depthOf(lane), ' ') + labelOf(lane), labelWidth - 1),
                                      labelWidth, join(cells, ""))),
                "\n");
    }
    for (size_t phase = 0; phase < looks.size(); ++phase)
        text += fmt::format("{}{} {}", phase == 0 ? "\n" : "  ", looks.at(phase).letter,
                            phaseName(static_cast<Phase>(phase)));
    text += "\n\n";
    for (const Event& event : timeline.events)
        text += concat(cut(timeline.explain(event), "\n").before, "\n");
    return text;
}

} // namespace jobwright::timeline
