#include "backend/timeline/task.h"

#include "backend/text/strings.h"

#include <ranges>
#include <set>
#include <utility>

namespace jobwright::timeline {
namespace {

using workload::ChangeMode;
using Kind = Event::Kind;
using Phase = Stretch::Phase;
using ChangeKind = cluster::Change::Kind;

/// What a client takes for these steps with raw_exec.
constexpr int64_t setUpTime = golib::second / 10;
constexpr int64_t usualStartTime = golib::second / 5;
constexpr int64_t longestKillTimeout = 30 * golib::second;
constexpr Version survivesStraySignal{2, 0, 3};
constexpr Version embedsSeparateTimers{1, 9, 7};
constexpr size_t restartsThatMakeALoop = 6;

} // namespace

Registration::Registration(World& world, const std::vector<workload::Service>& services,
                           const workload::Workload& workload, size_t lane)
    : m_world(world), m_services(services), m_workload(workload), m_lane(lane),
      m_isGroups(world.timeline.lanes[lane].kind == Lane::Kind::Allocation)
{
}

cluster::Change Registration::changeFor(const workload::Service& service, ChangeKind kind, std::string status) const
{
    // Each allocation gets an address of its own from the range that is kept for examples.
    return {kind,
            service.name,
            concat(m_world.timeline.lanes[m_lane].task, ":", service.portLabel),
            std::move(status),
            "192.0.2." + std::to_string(10 + (m_lane % 240)),
            service.port > 0 ? service.port : 20000,
            service.tags,
            service.isNomads ? m_workload.nomadNamespace : ""};
}

void Registration::add(Clock::Action passed)
{
    m_passed = std::move(passed);
    m_addedAt = m_world.now();
    m_passes = std::ranges::none_of(m_services, &workload::Service::checkInterval);
    if (m_services.empty())
        return;
    m_world.record(m_lane, m_isGroups ? Kind::GroupRegistered : Kind::Registered,
                   join(m_services | std::views::transform(&workload::Service::name), ", "));
    for (const workload::Service& service : m_services)
        m_world.apply(changeFor(service, ChangeKind::Register, service.checkInterval > 0 ? "critical" : "passing"));
}

void Registration::expectHealthAt(int64_t healthyAt)
{
    if (m_passes || !m_addedAt)
        return;
    int64_t passesAt = 0;
    for (const workload::Service& service : m_services)
        passesAt = std::max(passesAt, *m_addedAt + timeToPass(service, {.healthyAfter = healthyAt - *m_addedAt}));
    m_world.after(passesAt - m_world.now(), m_plans.unlessCancelled([this] {
        if (std::exchange(m_passes, true))
            return;
        m_world.record(m_lane, m_isGroups ? Kind::GroupHealthy : Kind::Healthy);
        for (const workload::Service& service : m_services)
            m_world.apply(changeFor(service, ChangeKind::SetStatus, "passing"));
        m_passed();
    }));
}

void Registration::watchPatience(const Clock::Action& overdue)
{
    for (const workload::Service& service : m_services) {
        if (service.patience)
            m_world.after(*service.patience + 1,
                          m_plans.unlessCancelled([this, overdue] { m_passes ? void() : overdue(); }));
    }
}

void Registration::remove()
{
    m_plans.cancel();
    m_passes = false;
    for (const workload::Service& service :
         std::exchange(m_addedAt, std::nullopt) ? std::span(m_services) : std::span<const workload::Service>())
        m_world.apply(changeFor(service, ChangeKind::Deregister, {}));
}

Task::Task(World& world, render::Renderer& renderer, const workload::Workload& workload, workload::Process process,
           const Lane& lane, Clock::Action changed)
    : m_world(world), m_process(std::move(process)), m_behaviour(world.setup.scenario.of(m_process)),
      m_changed(std::move(changed)), m_lane(world.addLane(lane)), m_desk(world, renderer, m_process, m_lane),
      m_registration(world, m_process.services, workload, m_lane), m_intervalStart(world.now())
{
    const Versions& versions = world.setup.versions;
    for (const bool isOnce : {false, true}) {
        TemplateRunner::Rules rules{.version = versions.nomad < embedsSeparateTimers ? Version{0, 39, 0}
                                                                                     : Versions().consulTemplate,
                                    .isOnce = isOnce};
        for (size_t index = 0; index < m_process.templates.size(); ++index) {
            if (m_process.templates[index].isOnce == isOnce)
                rules.templates.push_back({index, versions.waitOf(m_process.templates[index])});
        }
        const TemplateRunner::Listener listener{
            [this, isOnce](const std::vector<size_t>& written, bool isReady) { passEnded(isOnce, written, isReady); },
            [this](const std::string& reason) {
                endProcess(reason, [this, reason] { die(phrase("a template failed: %1", reason)); });
            }};
        if (!rules.templates.empty())
            m_desk.runners.push_back(&m_runners.at(isOnce ? 1 : 0).emplace(world, m_desk, rules, listener));
    }
}

void Task::become(State state)
{
    m_state = state;
    m_world.after(0, m_changed);
}

void Task::hold(const std::string& why)
{
    m_world.enter(m_lane, Phase::Gated, why);
}

void Task::open()
{
    if (m_state == State::Gated)
        renderFirst();
}

void Task::renderFirst()
{
    if (m_desk.runners.empty())
        return launch();
    m_state = State::Rendering;
    m_isReady = {!m_runners[0], !m_runners[1]};
    m_world.enter(m_lane, Phase::Blocked, phrase("it waits for its templates"));
    m_world.after(setUpTime, m_plans.unlessCancelled([this] {
        const bool watchedComeLast = m_desk.runners.size() == 1 || m_world.toss(true);
        for (const size_t which : watchedComeLast ? std::array{1, 0} : std::array{0, 1}) {
            if (m_runners.at(which) && m_state == State::Rendering)
                m_runners.at(which)->start();
        }
    }));
}

void Task::passEnded(bool isOnce, const std::vector<size_t>& written, bool isReady)
{
    bool& wasReady = m_isReady.at(isOnce ? 1 : 0);
    if (!wasReady && isReady) {
        // Each kind of template replaces the variables of the other.
        wasReady = true;
        m_loaded = m_desk.variables(isOnce);
        if (m_isReady[0] && m_isReady[1])
            launch();
        return;
    }
    const auto reacts = [](const workload::Template& source) {
        return !source.isOnce && source.changeMode != ChangeMode::Noop;
    };
    if (!wasReady || written.empty() || std::ranges::none_of(m_process.templates, reacts))
        return;
    m_unhandled.emplace_back(written, m_world.cause());
    if (!m_isHandling)
        handleRenders();
}

void Task::handleRenders()
{
    m_isHandling = !m_unhandled.empty() && m_state != State::Dead;
    if (!m_isHandling)
        return;
    const auto [written, cause] = std::move(m_unhandled.front());
    m_unhandled.pop_front();
    m_world.setCause(cause);
    m_loaded = m_desk.variables(false);
    // Whether a task that is starting already sees these is a race, which it usually loses.
    if (m_state == State::Starting && m_loaded != m_launchedWith && m_world.toss(false))
        m_launchedWith = m_loaded;
    int64_t splay = 0;
    for (const size_t index : written)
        splay = std::max(
            splay, m_process.templates[index].changeMode == ChangeMode::Noop ? 0 : m_process.templates[index].splay);
    const Clock::Action action = m_handlerPlans.unlessCancelled([this, written = written] { react(written); });
    splay > 0 ? m_world.between(0, splay, action) : action();
}

void Task::react(const std::vector<size_t>& written)
{
    std::set<std::string> signals;
    for (const size_t index : written) {
        const workload::Template& source = m_process.templates[index];
        if (source.changeMode == ChangeMode::Restart)
            return restartForTemplate(source.destination);
        if (source.changeMode != ChangeMode::Noop)
            signals.insert(source.changeMode == ChangeMode::Signal ? source.signal
                                                                   : phrase("the script of %1", source.destination));
    }
    for (const std::string& signal : signals) {
        const bool isBetweenStarts = m_state == State::Delayed || (m_state == State::Starting && hasStarted());
        if (m_state == State::Running)
            m_world.record(m_lane, Kind::Signalled, signal);
        else if (isBetweenStarts && signal.starts_with("SIG") && m_world.setup.versions.nomad < survivesStraySignal)
            return die(phrase("%1 was due while it was between restarts", signal));
    }
    handleRenders();
}

void Task::restartForTemplate(const std::string& file)
{
    if (m_state != State::Running) {
        m_world.record(m_lane, Kind::Dropped, phrase("%1 changed while the task was not running", file));
        return handleRenders();
    }
    m_ownRestarts = {m_world.happenings, m_ownRestarts.first == m_world.happenings ? m_ownRestarts.second + 1 : 1};
    if (m_ownRestarts.second == restartsThatMakeALoop) {
        m_world.note(
            phrase("An endless loop: each restart of %1 changes %2, which restarts it again.", m_process.path(), file));
        if (!m_world.setup.scenario.until)
            m_world.halt();
    }
    endProcess(phrase("%1 has changed", file), [this] {
        m_world.record(m_lane, Kind::Restarting);
        m_process.restart.rendersTemplates ? renderFirst() : launch();
        handleRenders();
    });
}

void Task::launch()
{
    m_launchedWith = m_loaded;
    m_world.enter(m_lane, Phase::Starting);
    become(State::Starting);
    m_world.after(m_behaviour.startsIn.value_or(usualStartTime), m_plans.unlessCancelled([this] { start(); }));
}

void Task::start()
{
    ++m_starts;
    Event& event = m_world.record(m_lane, Kind::Started);
    if (std::ranges::any_of(m_process.templates, &workload::Template::isEnvironment))
        event.environment = m_launchedWith;
    become(State::Running);
    if (m_behaviour.runsFor)
        m_world.after(*m_behaviour.runsFor, m_plans.unlessCancelled([this] { exited(m_behaviour.exitCode); }));
    m_registration.add([this] {
        m_world.enter(m_lane, Phase::Running);
        m_changed();
    });
    m_world.enter(m_lane, passesChecks() ? Phase::Running : Phase::Unchecked);
    m_registration.expectHealthAt(m_world.now() + m_behaviour.healthyAfter);
    m_registration.watchPatience([this] { restartAsUnhealthy(); });
}

void Task::crash()
{
    if (m_state == State::Running)
        exited(1);
}

void Task::exited(int code)
{
    m_plans.cancel();
    m_world.record(m_lane, Kind::Exited, phrase("with %1", code));
    m_registration.remove();
    m_whenDead || (code == 0 && m_process.isMeantToEnd) ? die() : applyRestartPolicy();
}

void Task::restartAsUnhealthy()
{
    if (m_state == State::Running)
        endProcess(phrase("check_restart found it unhealthy"), [this] { applyRestartPolicy(); });
}

void Task::applyRestartPolicy()
{
    const workload::RestartPolicy& policy = m_process.restart;
    const int64_t interval = std::min(policy.interval, golib::eternity);
    if (m_world.now() > m_intervalStart + interval) {
        m_intervalStart = m_world.now();
        m_exits = 0;
    }
    const bool isOver = ++m_exits > policy.attempts;
    if (isOver && policy.fails)
        return die(phrase("it has used up its %1 restarts", policy.attempts));
    m_world.record(m_lane, Kind::Restarting,
                   isOver ? phrase("once the interval has ended")
                          : phrase("attempt %1 of %2", m_exits, policy.attempts));
    m_world.enter(m_lane, Phase::Delayed);
    become(State::Delayed);
    const Clock::Action restart =
        m_plans.unlessCancelled([this] { m_process.restart.rendersTemplates ? renderFirst() : launch(); });
    const int64_t delay = std::min(policy.delay, golib::eternity);
    isOver ? m_world.after(m_intervalStart + interval - m_world.now(), restart)
           : m_world.between(delay, delay + (delay / 4), restart);
}

void Task::endProcess(const std::string& why, Clock::Action then)
{
    const bool hasProcess = m_state == State::Running || m_state == State::Stopping;
    m_plans.cancel();
    m_registration.remove();
    if (!hasProcess)
        return then();
    become(State::Stopping);
    m_world.enter(m_lane, Phase::Stopping, phrase("it ignores its kill_signal until the kill_timeout"));
    const Clock::Action killed = m_plans.unlessCancelled([this, why, then = std::move(then)] {
        m_world.record(m_lane, Kind::Killed, why);
        m_whenDead ? die() : then();
    });
    m_process.killSignal == "SIGWINCH" ? m_world.after(std::min(m_process.killTimeout, longestKillTimeout), killed)
                                       : killed();
}

void Task::kill(const std::string& why, Clock::Action done)
{
    if (m_state == State::Dead)
        return done();
    m_whenDead = std::move(done);
    for (TemplateRunner* runner : m_desk.runners)
        runner->stop();
    m_handlerPlans.cancel();
    if (m_state == State::Stopping)
        return;
    if (m_state != State::Running)
        return die();
    m_registration.remove();
    m_world.enter(m_lane, Phase::Stopping, "shutdown_delay");
    m_world.after(m_process.shutdownDelay, m_plans.unlessCancelled([this, why] { endProcess(why, {}); }));
}

void Task::die(const std::string& failure)
{
    m_plans.cancel();
    m_handlerPlans.cancel();
    for (TemplateRunner* runner : m_desk.runners)
        runner->stop();
    m_hasFailed = !failure.empty();
    if (m_hasFailed)
        m_world.record(m_lane, Kind::Failed, failure);
    m_world.leave(m_lane);
    m_desk.leaveLanes();
    become(State::Dead);
    if (m_whenDead)
        m_world.after(0, std::exchange(m_whenDead, {}));
}

} // namespace jobwright::timeline
