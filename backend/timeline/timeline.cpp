#include "backend/timeline/timeline.h"

#include "backend/golib/json_writer.h"
#include "backend/text/strings.h"

#include <array>
#include <cmath>
#include <fmt/format.h>
#include <ranges>
#include <utility>

namespace jobwright::timeline {
namespace {

double seconds(int64_t time)
{
    return std::round(static_cast<double>(time) / 1e7) / 100;
}

std::string nameOf(const Lane& lane)
{
    return lane.file.empty() ? lane.task : lane.file;
}

std::string sentenceFor(Event::Kind kind, const std::string& name)
{
    using enum Event::Kind;
    switch (kind) {
    case Blocked: return phrase("%1 is blocked", name);
    case Rendered: return phrase("%1 is written", name);
    case Started: return phrase("%1 starts", name);
    case Exited: return phrase("%1 exits", name);
    case Killed: return phrase("%1 is ended", name);
    case Restarting: return phrase("%1 is to restart", name);
    case Signalled: return phrase("%1 is told to reload", name);
    case Failed: return phrase("%1 fails", name);
    case Registered:
    case GroupRegistered: return phrase("%1 registers its service", name);
    case Healthy:
    case GroupHealthy: return phrase("%1 passes its checks", name);
    case Received: return phrase("%1 reaches its node", name);
    case Deployed: return phrase("%1 counts as healthy", name);
    case Unhealthy: return phrase("%1 counts as unhealthy", name);
    case Dropped: return phrase("a restart of %1 is dropped", name);
    case Command: return phrase("the command of %1 runs", name);
    case Ended: return phrase("consul-template ends");
    default: return {};
    }
}

} // namespace

std::string_view kindName(Event::Kind kind)
{
    constexpr auto names = std::to_array<std::string_view>(
        {"blocked", "rendered", "started", "exited", "killed", "restarting", "signalled", "failed", "registered",
         "healthy", "received", "group-registered", "group-healthy", "deployed", "unhealthy", "dropped", "command",
         "scenario", "ended"});
    return names.at(static_cast<size_t>(kind));
}

std::string phaseName(Stretch::Phase phase)
{
    return std::array{phrase("held back"), phrase("blocked"),         phrase("settling"),      phrase("starting"),
                      phrase("running"),   phrase("not yet healthy"), phrase("restart delay"), phrase("stopping")}
        .at(static_cast<size_t>(phase));
}

std::string formatTime(int64_t time)
{
    constexpr int64_t hundredth = golib::second / 100;
    return time < golib::minute ? fmt::format("{}s", seconds(time))
                                : golib::formatDuration((time + (hundredth / 2)) / hundredth * hundredth);
}

std::string Timeline::explain(const Event& event) const
{
    const auto sentence = [this](const Event& one) {
        return one.kind == Event::Kind::Happened ? one.why : sentenceFor(one.kind, nameOf(lanes[one.lane]));
    };
    std::string text = concat(formatTime(event.time), event.spread > 0 ? concat(" ± ", formatTime(event.spread)) : "",
                              ": ", sentence(event));
    if (!event.why.empty() && event.kind != Event::Kind::Happened)
        text += concat(" (", event.why, ")");
    if (event.cause != none)
        text += "\n" + phrase("After %1: %2", formatTime(events[event.cause].time), sentence(events[event.cause]));
    return event.isRace ? text + "\n" + phrase("A race: with other random delays, something else happens here.") : text;
}

std::string Timeline::summary() const
{
    if (criticalPath.empty()) {
        const auto failure = std::ranges::find_if(events, [](const Event& e) {
            return e.kind == Event::Kind::Failed || e.kind == Event::Kind::Blocked || e.kind == Event::Kind::Unhealthy;
        });
        return failure == events.end() ? phrase("Not everything is up by %1.", formatTime(end))
                                       : phrase("It never comes up. %1", cut(explain(*failure), "\n").before);
    }
    std::vector<std::string> parts;
    int64_t before = 0;
    for (const size_t index : criticalPath) {
        const Event& event = events[index];
        if (const int64_t spent = event.time - std::exchange(before, event.time); spent >= golib::second / 2)
            parts.push_back(phrase(
                "%1 until %2", formatTime(spent),
                event.kind == Event::Kind::Happened ? event.why : sentenceFor(event.kind, nameOf(lanes[event.lane]))));
    }
    const std::string total = formatTime(events[criticalPath.back()].time);
    return parts.empty() ? phrase("Up after %1.", total) : phrase("Up after %1: %2.", total, join(parts, ", "));
}

const Event* Timeline::latest(const Lane& lane, Event::Kind kind, int64_t time) const
{
    for (const size_t index : lane.events | std::views::reverse) {
        if (events[index].kind == kind && events[index].time <= time)
            return &events[index];
    }
    return nullptr;
}

std::string Timeline::toJson() const
{
    json::Writer json({.indent = 2, .escapesHtml = false, .deepestIndented = 2});
    json.beginObject().key("summary").string(summary()).key("notes").strings(notes).key("events").beginArray();
    std::map<std::string_view, std::vector<const Event*>> starts;
    for (const Event& event : events) {
        const Lane& lane = lanes[event.lane];
        json.beginObject()
            .key("t")
            .real(seconds(event.time))
            .key("task")
            .string(lane.task)
            .key("kind")
            .string(kindName(event.kind));
        if (!lane.file.empty())
            json.key("template").string(lane.file);
        if (!event.why.empty())
            json.key("why").string(event.why);
        if (event.spread > 0)
            json.key("earliest")
                .real(seconds(event.time - event.spread))
                .key("latest")
                .real(seconds(event.time + event.spread));
        if (event.isHazard)
            json.key("hazard").boolean(true);
        if (event.isRace)
            json.key("race").boolean(true);
        json.endObject();
        if (event.environment)
            starts[lane.task].push_back(&event);
    }
    json.endArray().key("env").beginObject();
    for (const auto& [task, own] : starts) {
        json.key(task).beginArray();
        for (const Event* start : own) {
            json.beginObject();
            for (const auto& [name, value] : *start->environment)
                json.key(name).string(value);
            json.endObject();
        }
        json.endArray();
    }
    return json.endObject().endObject().take() + "\n";
}

} // namespace jobwright::timeline
