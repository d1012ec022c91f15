#include "backend/text/strings.h"
#include "backend/timeline/allocation.h"
#include "backend/timeline/supervisor.h"

#include <ranges>
#include <set>
#include <utility>

namespace jobwright::timeline {
namespace {

using Kind = Event::Kind;

/// Without an `until`, how long after the scenario's last event anything may still happen.
constexpr int64_t afterglow = 10 * golib::minute;
constexpr int64_t commandTime = golib::second / 10;
/// A larger run is not repeated to look for races.
constexpr size_t mostEventsForRaces = 3000;

/// consul-template, with a child and commands that do as the scenario says.
class SimulatedSupervisor : private Supervisor::Host {
public:
    SimulatedSupervisor(World& world, render::Renderer& renderer, const workload::Workload& workload, size_t job,
                        const std::string& prefix)
        : m_world(world), m_process(workload.processes.front()), m_behaviour(world.setup.scenario.of(m_process)),
          m_lane(world.addLane(
              {Lane::Kind::Task, prefix + m_process.name, {}, job, m_process.span, {}, {}, m_process.name})),
          m_desk(world, renderer, m_process, m_lane),
          m_supervisor(world, m_desk, *this, workload, world.setup.versions.consulTemplate, false),
          m_wantsChild(!workload.supervision->child.words.empty())
    {
        m_desk.runners.push_back(&m_supervisor.runner());
        if (m_wantsChild)
            world.enter(m_lane, Stretch::Phase::Blocked, phrase("it waits for its templates"));
        world.after(0, [this] { m_supervisor.runner().start(); });
    }

    void handle(const Happening& happening)
    {
        if (happening.kind == Happening::Kind::Stop)
            m_supervisor.end(Supervisor::interrupted, phrase("it is stopped"));
        else if (happening.kind == Happening::Kind::Crash && m_isRunning && happening.task == m_process.name)
            exit(1);
    }

    [[nodiscard]] std::optional<size_t> upAt() const
    {
        size_t last = 0;
        for (size_t lane = m_wantsChild ? m_lane : m_lane + 1; lane <= m_lane + m_process.templates.size(); ++lane) {
            const std::vector<size_t>& own = m_world.timeline.lanes[lane].events;
            const auto first = std::ranges::find_if(own, [&](size_t index) {
                return m_world.timeline.events[index].kind == (lane == m_lane ? Kind::Started : Kind::Rendered);
            });
            if (first == own.end())
                return std::nullopt;
            last = std::max(last, *first);
        }
        return last;
    }

private:
    void run(const workload::Command& command, size_t templateIndex,
             std::function<void(const std::string&)> done) override
    {
        m_world.record(m_desk.laneOf(templateIndex), Kind::Command, abbreviated(join(command.words, " ")));
        m_world.after(commandTime, [done = std::move(done)] { done({}); });
    }

    void spawnChild() override
    {
        std::vector<std::string> missing;
        for (size_t index = 0; index < m_process.templates.size(); ++index) {
            if (!m_desk.hasFile(index))
                missing.push_back(m_process.templates[index].destination);
        }
        m_world.record(m_lane, Kind::Started, missing.empty() ? "" : phrase("before %1 exists", join(missing, ", ")))
            .isHazard = !missing.empty();
        if (!missing.empty())
            m_world.note(phrase("A hazard: the child starts before %1 exists.", join(missing, ", ")));
        m_world.enter(m_lane, Stretch::Phase::Running);
        m_isRunning = true;
        if (m_behaviour.runsFor)
            m_world.after(*m_behaviour.runsFor, m_plans.unlessCancelled([this] { exit(m_behaviour.exitCode); }));
    }

    void exit(int status)
    {
        m_isRunning = false;
        m_plans.cancel();
        m_world.record(m_lane, Kind::Exited, phrase("with %1", status));
        m_supervisor.childExited(status);
    }

    void signalChild(const std::string& signal) override { m_world.record(m_lane, Kind::Signalled, signal); }

    void killChild(Clock::Action done) override
    {
        m_plans.cancel();
        if (std::exchange(m_isRunning, false))
            m_world.record(m_lane, Kind::Killed);
        m_world.leave(m_lane);
        done();
    }

    void finish(int status, const std::string& reason) override
    {
        m_desk.leaveLanes();
        m_world.record(m_lane, status == Supervisor::runnerFailed ? Kind::Failed : Kind::Ended, reason);
    }

    World& m_world;
    const workload::Process& m_process;
    Behaviour m_behaviour;
    size_t m_lane;
    SimulatedDesk m_desk;
    Supervisor m_supervisor;
    bool m_wantsChild;
    Plans m_plans;
    bool m_isRunning = false;
};

class Simulation {
public:
    Simulation(const Setup& setup, World::Luck luck, const std::stop_token& stop)
        : m_world(setup, luck, stop), m_stop(stop)
    {
    }

    Timeline run(std::span<const Subject> subjects)
    {
        const Scenario& scenario = m_world.setup.scenario;
        int64_t lastEvent = 0;
        try {
            m_world.addLane({Lane::Kind::Scenario});
            for (const Happening& happening : scenario.events) {
                lastEvent = std::max(lastEvent, happening.at + happening.lasts);
                m_world.after(happening.at, [this, &happening] { handle(happening); });
            }
            for (const Subject& subject : subjects)
                add(subject, subjects.size() > 1 ? subject.name + ": " : "");
            noteAssumptions(subjects);
            m_world.run(scenario.until.value_or(lastEvent + afterglow));
        } catch (const LimitExceeded&) {
            m_world.timeline.notes.push_back(
                phrase("The simulation stops at %1, where it reaches Jobwright's limit.", formatTime(m_world.now())));
        }
        Timeline& timeline = m_world.timeline;
        const int64_t last = std::max(timeline.events.empty() ? 0 : timeline.events.back().time, lastEvent);
        timeline.end = scenario.until.value_or(last + std::max(last / 8, 3 * golib::second));
        for (Lane& lane : timeline.lanes) {
            std::erase_if(lane.stretches, [&](const Stretch& stretch) { return stretch.begin >= timeline.end; });
            if (!lane.stretches.empty() && (lane.stretches.back().end < 0 || lane.stretches.back().end > timeline.end))
                lane.stretches.back().end = timeline.end;
        }
        findCriticalPath();
        return std::move(timeline);
    }

    [[nodiscard]] bool hasDrawn() const { return m_world.hasDrawn; }

private:
    void add(const Subject& subject, const std::string& prefix)
    {
        render::Surroundings surroundings = subject.surroundings;
        surroundings.data = std::shared_ptr<cluster::DataSource>(std::shared_ptr<void>(), &m_world);
        const size_t job = m_renderers.size();
        render::Renderer& renderer = m_renderers.emplace_back(subject.workload, std::move(surroundings), m_stop);
        if (subject.workload.supervision)
            m_supervisors.emplace_back(m_world, renderer, subject.workload, job, prefix);
        for (const workload::Group& group : subject.workload.groups)
            m_rollouts.emplace_back(GroupSite{m_world, renderer, subject.workload, group, job, prefix});
    }

    void noteAssumptions(std::span<const Subject> subjects)
    {
        const Scenario& scenario = m_world.setup.scenario;
        std::set<std::string> paths;
        bool hasEnding = false;
        for (const Subject& subject : subjects) {
            for (const workload::Process& process : subject.workload.processes) {
                paths.insert(process.path());
                hasEnding = hasEnding || process.isMeantToEnd;
            }
        }
        if (scenario.isAssumed)
            m_world.note(hasEnding ? phrase("Assumed: tasks start in 0.2s and are healthy at once, and those that are "
                                            "meant to end take 3s.")
                                   : phrase("Assumed: tasks start in 0.2s and are healthy at once."));
        if (scenario.isAssumed && !m_world.setup.data)
            m_world.note(phrase("Assumed: the cluster holds no data."));
        std::set<std::string> named;
        for (const auto& [path, behaviour] : scenario.tasks)
            named.insert(path);
        for (const Happening& event :
             scenario.events | std::views::filter([](const Happening& e) { return e.kind == Happening::Kind::Crash; }))
            named.insert(event.task);
        for (const std::string& path : named) {
            if (!paths.contains(path))
                m_world.note(phrase("The scenario names a task that does not exist: %1.", path));
        }
    }

    void handle(const Happening& happening)
    {
        ++m_world.happenings;
        m_world.record(0, Kind::Happened, happening.describe()).happening =
            &happening - m_world.setup.scenario.events.data();
        if (happening.kind == Happening::Kind::Data)
            return m_world.apply(happening.change);
        if (happening.kind == Happening::Kind::LoseConsul)
            return m_world.loseConsul(happening.lasts);
        const size_t cause = m_world.cause();
        for (Rollout& rollout : m_rollouts) {
            rollout.handle(happening);
            m_world.setCause(cause);
        }
        for (SimulatedSupervisor& supervisor : m_supervisors)
            supervisor.handle(happening);
    }

    void findCriticalPath()
    {
        std::vector<std::optional<size_t>> moments;
        std::ranges::transform(m_rollouts, std::back_inserter(moments), &Rollout::upAt);
        std::ranges::transform(m_supervisors, std::back_inserter(moments), &SimulatedSupervisor::upAt);
        Timeline& timeline = m_world.timeline;
        if (moments.empty() || timeline.events.empty()
            || !std::ranges::all_of(moments, &std::optional<size_t>::has_value))
            return;
        for (size_t index = *std::ranges::max(moments); index != none; index = timeline.events[index].cause)
            timeline.criticalPath.push_back(index);
        std::ranges::reverse(timeline.criticalPath);
    }

    World m_world;
    std::stop_token m_stop;
    std::deque<render::Renderer> m_renderers;
    std::deque<Rollout> m_rollouts;
    std::deque<SimulatedSupervisor> m_supervisors;
};

/// Marks, in each task, the first event that is another with other luck.
void markRaces(Timeline& usual, const Timeline& other)
{
    for (size_t lane = 0; lane < std::min(usual.lanes.size(), other.lanes.size()); ++lane) {
        const Lane& ours = usual.lanes[lane];
        const Lane& theirs = other.lanes[lane];
        if (ours.kind != Lane::Kind::Task || ours.task != theirs.task)
            continue;
        const auto differs = std::ranges::mismatch(ours.events, theirs.events, [&](size_t left, size_t right) {
            return usual.events[left].kind == other.events[right].kind
                && usual.events[left].environment == other.events[right].environment;
        });
        if (differs.in1 == ours.events.end() || differs.in2 == theirs.events.end())
            continue;
        if (Event& event = usual.events[*differs.in1]; !std::exchange(event.isRace, true))
            usual.notes.push_back(phrase("A race: what becomes of %1 at %2 depends on random delays.", ours.task,
                                         formatTime(event.time)));
    }
}

} // namespace

Timeline simulate(std::span<const Subject> subjects, const Setup& setup, const std::stop_token& stop)
{
    Simulation usual(setup, World::Luck::Even, stop);
    Timeline timeline = usual.run(subjects);
    if (usual.hasDrawn() && timeline.events.size() <= mostEventsForRaces) {
        for (const World::Luck luck : {World::Luck::EarlyFirst, World::Luck::LateFirst})
            markRaces(timeline, Simulation(setup, luck, stop).run(subjects));
    }
    return timeline;
}

} // namespace jobwright::timeline
