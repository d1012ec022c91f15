#include "backend/timeline/observed.h"

#include "backend/text/strings.h"

#include <utility>

namespace jobwright::timeline {
namespace {

using cluster::TaskEvent;

std::optional<Event::Kind> kindOf(const TaskEvent& event, bool isBeingKilled)
{
    using enum Event::Kind;
    if (event.type == "Terminated")
        return isBeingKilled ? Killed : Exited;
    static const std::map<std::string_view, Event::Kind> kinds{
        {"Started", Started},       {"Restarting", Restarting},    {"Signaling", Signalled},
        {"Not Restarting", Failed}, {"Driver Failure", Failed},    {"Setup Failure", Failed},
        {"Template", Blocked},      {"Alloc Unhealthy", Unhealthy}};
    const auto found = kinds.find(event.type);
    return found == kinds.end() ? std::nullopt : std::optional(found->second);
}

bool startsKill(const TaskEvent& event)
{
    return event.type == "Killing" || event.type == "Restart Signaled";
}

int64_t rounded(int64_t duration)
{
    constexpr int64_t tenth = golib::second / 10;
    return std::max<int64_t>(0, (duration + (tenth / 2)) / tenth * tenth);
}

Lane observe(const Lane& predicted, const cluster::TaskState& task, Timeline& timeline)
{
    Lane lane{Lane::Kind::Observed, predicted.task, {}, predicted.job, predicted.source, {}, {}, predicted.path};
    bool isBeingKilled = false;
    for (const TaskEvent& real : task.events) {
        const int64_t time = std::max<int64_t>(real.time - task.events.front().time, 0);
        isBeingKilled = startsKill(real) || (isBeingKilled && real.type != "Started");
        const std::optional<Event::Kind> kind = kindOf(real, isBeingKilled);
        if (!kind)
            continue;
        if (!lane.stretches.empty() && (*kind == Event::Kind::Exited || *kind == Event::Kind::Killed))
            lane.stretches.back().end = std::min(lane.stretches.back().end, time);
        if (*kind == Event::Kind::Started)
            lane.stretches.push_back({time, golib::eternity});
        lane.events.push_back(timeline.events.size());
        timeline.events.push_back({.time = time, .kind = *kind, .lane = timeline.lanes.size(), .why = real.message});
        timeline.end = std::max(timeline.end, time + golib::second);
    }
    return lane;
}

} // namespace

Timeline withObserved(Timeline prediction, const std::vector<cluster::Allocation>& allocations)
{
    std::map<std::string, const cluster::TaskState*> tasks;
    for (const cluster::Allocation& allocation : allocations) {
        for (const cluster::TaskState& task : allocation.tasks) {
            tasks[allocation.labelOf(task)] = &task;
            if (allocation.index() == 0)
                tasks[concat(allocation.group, "/", task.name)] = &task;
        }
    }
    for (Lane& lane : std::exchange(prediction.lanes, {})) {
        for (const size_t event : lane.events)
            prediction.events[event].lane = prediction.lanes.size();
        const auto found = lane.kind == Lane::Kind::Task && lane.job == 0
            ? tasks.find(lane.task.substr(lane.task.rfind(lane.path)))
            : tasks.end();
        prediction.lanes.push_back(lane);
        if (found != tasks.end())
            prediction.lanes.push_back(observe(lane, *found->second, prediction));
    }
    for (Lane& lane : prediction.lanes) {
        for (Stretch& stretch : lane.stretches)
            stretch.end = std::min(stretch.end, prediction.end);
    }
    return prediction;
}

Scenario withMeasured(Scenario scenario, const std::vector<cluster::Allocation>& allocations)
{
    for (const cluster::Allocation& allocation : allocations) {
        for (const cluster::TaskState& task : allocation.tasks) {
            const auto started = std::ranges::find(task.events, "Started", &TaskEvent::type);
            if (allocation.index() != 0 || started == task.events.end() || started == task.events.begin())
                continue;
            Behaviour& behaviour = scenario.tasks[concat(allocation.group, "/", task.name)];
            const auto setUp = std::ranges::find(task.events.begin(), started, "Task Setup", &TaskEvent::type);
            // A wait for data is the simulation's own business.
            if (setUp != started && std::ranges::find(setUp, started, "Template", &TaskEvent::type) == started)
                behaviour.startsIn = rounded(started->time - setUp->time);
            const auto ended = std::ranges::find(started, task.events.end(), "Terminated", &TaskEvent::type);
            if (ended != task.events.end() && std::none_of(started, ended, startsKill)) {
                behaviour.runsFor = rounded(ended->time - started->time);
                behaviour.exitCode = ended->exitCode;
            }
        }
    }
    return scenario;
}

} // namespace jobwright::timeline
