#include "backend/timeline/allocation.h"

#include "backend/text/strings.h"

#include <ranges>
#include <utility>

namespace jobwright::timeline {
namespace {

using workload::Stage;
using State = Task::State;

/// From one batch's health until the servers start the next.
constexpr int64_t shortestPause = 3 * golib::second / 2;
constexpr int64_t longestPause = 2 * golib::second;

workload::Process atIndex(workload::Process process, int64_t index)
{
    if (index > 0 && !process.templates.empty()) {
        process.environment = std::make_shared<const workload::Environment>([first = process.environment, index] {
            workload::Variables variables = first->variables();
            std::string& name = variables["NOMAD_ALLOC_NAME"].value;
            variables["NOMAD_ALLOC_INDEX"].value = std::to_string(index);
            name = concat(name.substr(0, name.rfind('[')), "[", std::to_string(index), "]");
            return variables;
        });
    }
    return process;
}

std::string suffixFor(const workload::Group& group, int64_t index, int version)
{
    return concat(group.count > 1 ? concat("[", std::to_string(index), "]") : "",
                  version > 0 ? " v" + std::to_string(version + 1) : "");
}

std::string namesOf(const std::vector<Task*>& tasks)
{
    return join(tasks | std::views::transform([](const Task* task) { return task->process().name; }), ", ");
}

} // namespace

Allocation::Allocation(const GroupSite& site, int64_t index, int version, Clock::Action judged)
    : m_world(site.world), m_group(site.group), m_judged(std::move(judged)),
      m_lane(m_world.addLane({Lane::Kind::Allocation,
                              concat(site.prefix, m_group.name, suffixFor(m_group, index, version)),
                              {},
                              site.job,
                              m_group.span})),
      m_registration(m_world, m_group.services, site.workload, m_lane)
{
    m_world.record(m_lane, Event::Kind::Received);
    for (const workload::Process& process : site.workload.processesOf(m_group)) {
        const Lane lane{Lane::Kind::Task,
                        concat(site.prefix, process.path(), suffixFor(m_group, index, version)),
                        {},
                        site.job,
                        process.span,
                        {},
                        {},
                        process.path()};
        m_tasks.emplace_back(m_world, site.renderer, site.workload, atIndex(process, index), lane, [this] { review(); })
            .hold(phrase("the allocation that this replaces has to end first"));
    }
    if (m_group.update.maxParallel > 0)
        m_world.after(m_group.update.healthyDeadline,
                      [this] { judge(false, phrase("its healthy_deadline has passed")); });
}

Allocation::Tasks Allocation::tasksIn(Stage stage)
{
    Tasks tasks;
    for (Task& task : m_tasks) {
        if (task.process().stage == stage)
            tasks.push_back(&task);
    }
    return tasks;
}

void Allocation::begin()
{
    if (m_isEnding)
        return;
    m_hasBegun = true;
    const std::string afterPrestart =
        phrase("it waits for the prestart tasks: %1", abbreviated(namesOf(tasksIn(Stage::Prestart)), 200));
    const std::string afterMain =
        phrase("it waits for the main tasks to start: %1", abbreviated(namesOf(tasksIn(Stage::Main)), 200));
    for (Task& task : m_tasks) {
        const Stage stage = task.process().stage;
        task.hold(stage == Stage::Poststop ? phrase("it waits for all other tasks to end")
                                           : (stage == Stage::Poststart ? afterMain : afterPrestart));
    }
    m_registration.add([this] { review(); });
    m_registration.watchPatience([this] { std::ranges::for_each(m_tasks, &Task::restartAsUnhealthy); });
    review();
}

void Allocation::review()
{
    if (!m_hasBegun)
        return;
    bool hasWorkLeft = false;
    for (const Task& task : m_tasks) {
        const workload::Process& process = task.process();
        if (process.stage == Stage::Poststop)
            continue;
        hasWorkLeft = hasWorkLeft || (!process.isSidecar && task.state() != State::Dead);
        if (task.hasFailed())
            judge(false, phrase("%1 has failed", process.name));
        if (!m_isEnding && (task.hasFailed() || (process.isLeader && task.state() == State::Dead)))
            stop(task.hasFailed() ? phrase("%1 has failed", process.name) : phrase("the leader has exited"));
    }
    if (!hasWorkLeft && !m_isEnding)
        stop(phrase("only sidecars are left"));
    if (!m_isEnding) {
        openGates();
        reviewHealth();
    } else if (m_hasOthersDead
               && std::ranges::all_of(m_tasks, [](const Task& task) { return task.state() == State::Dead; })) {
        m_world.leave(m_lane);
        for (const Clock::Action& action : std::exchange(m_whenDead, {}))
            action();
    }
}

// No gate looks at health.
void Allocation::openGates()
{
    const auto letsOthersStart = [](const Task* task) {
        return task->process().isSidecar || task->process().stage == Stage::Main ? task->hasStarted()
                                                                                 : task->state() == State::Dead;
    };
    for (const Stage stage : {Stage::Prestart, Stage::Main, Stage::Poststart}) {
        const Tasks tasks = tasksIn(stage);
        const size_t cause = m_world.cause();
        for (Task* task : tasks) {
            task->open();
            m_world.setCause(cause);
        }
        if (!std::ranges::all_of(tasks, letsOthersStart))
            return;
    }
}

void Allocation::reviewHealth()
{
    size_t starts = 0;
    int64_t healthyAfter = 0;
    bool allRun = true;
    bool allPass = m_registration.passes();
    for (const Task& task : m_tasks) {
        const bool isDone = task.process().isMeantToEnd && task.state() == State::Dead;
        if (task.process().stage == Stage::Poststop || isDone)
            continue;
        starts += task.process().isOneShot() ? 0 : task.starts();
        healthyAfter = std::max(healthyAfter, task.behaviour().healthyAfter);
        allRun = allRun && task.state() == State::Running;
        allPass = allPass && task.passesChecks();
    }
    if (allRun)
        m_registration.expectHealthAt(m_world.now() + healthyAfter);
    const workload::UpdatePolicy& update = m_group.update;
    const bool isUp = allRun && (allPass || !update.waitsForChecks);
    if (m_isHealthy || (isUp && m_healthySince == starts))
        return;
    m_healthPlans.cancel();
    m_healthySince = isUp ? std::optional(starts) : std::nullopt;
    if (!isUp)
        return m_world.leave(m_lane);
    if (update.maxParallel == 0) {
        m_upAt = m_upAt == none ? m_world.cause() : m_upAt;
        return;
    }
    m_world.enter(m_lane, Stretch::Phase::Unchecked, "min_healthy_time");
    m_world.after(update.minHealthyTime, m_healthPlans.unlessCancelled([this] { judge(true, {}); }));
}

void Allocation::judge(bool isHealthy, const std::string& why)
{
    if (m_isHealthy || m_group.update.maxParallel == 0 || m_isEnding)
        return;
    m_isHealthy = isHealthy;
    m_healthPlans.cancel();
    m_world.leave(m_lane);
    const size_t cause = m_world.cause();
    m_world.record(m_lane, isHealthy ? Event::Kind::Deployed : Event::Kind::Unhealthy, why);
    m_upAt = isHealthy ? m_world.cause() : none;
    m_judged();
    m_world.setCause(cause);
}

void Allocation::stop(const std::string& why, Clock::Action done)
{
    if (done)
        m_whenDead.push_back(std::move(done));
    m_hasBegun = true;
    if (std::exchange(m_isEnding, true))
        return review();
    m_healthPlans.cancel();
    m_registration.remove();
    std::deque<Tasks> steps(3);
    for (Task& task : m_tasks) {
        if (task.process().stage != Stage::Poststop)
            steps[task.process().isLeader ? 0 : (task.process().isSidecar ? 2 : 1)].push_back(&task);
    }
    m_world.enter(m_lane, Stretch::Phase::Stopping, why);
    m_world.after(m_group.shutdownDelay, [this, steps, why] { killInSteps(steps, why); });
}

void Allocation::killInSteps(std::deque<Tasks> steps, const std::string& why)
{
    if (steps.empty()) {
        m_hasOthersDead = true;
        std::ranges::for_each(tasksIn(Stage::Poststop), &Task::open);
        return review();
    }
    const Tasks tasks = std::move(steps.front());
    steps.pop_front();
    const auto left = std::make_shared<size_t>(tasks.size() + 1);
    const auto rest = std::make_shared<std::deque<Tasks>>(std::move(steps));
    const Clock::Action countDown = [this, left, rest, why] { --*left == 0 ? killInSteps(*rest, why) : void(); };
    for (Task* task : tasks)
        task->kill(why, countDown);
    countDown();
}

void Allocation::crash(std::string_view path)
{
    for (Task& task : m_tasks) {
        if (task.process().path() == path)
            task.crash();
    }
}

Rollout::Rollout(GroupSite site) : m_site(std::move(site))
{
    if (m_site.group.count > limits::simulatedAllocations)
        m_site.world.note(phrase("Assumed: only the first %1 allocations of %2 are simulated.",
                                 limits::simulatedAllocations, m_site.group.name));
    for (int64_t index = 0; index < std::min(m_site.group.count, limits::simulatedAllocations); ++index) {
        m_site.world.setCause(none);
        m_current.emplace_back(&add(index), m_version).first->begin();
    }
}

Allocation& Rollout::add(int64_t index)
{
    return m_all.emplace_back(m_site, index, m_version, [this] {
        if (m_version > 0)
            m_site.world.between(shortestPause, longestPause, [this] {
                m_site.group.update.promotesItself && !m_canaries.empty() ? promote() : roll();
            });
    });
}

void Rollout::handle(const Happening& happening)
{
    if (happening.kind == Happening::Kind::Stop) {
        m_current.clear();
        m_canaries.clear();
        for (Allocation& allocation : m_all)
            allocation.stop(phrase("the job is stopped"));
    } else if (happening.kind == Happening::Kind::Crash && !m_current.empty()) {
        m_current.front().first->crash(happening.task);
    } else if (happening.kind == Happening::Kind::Promote) {
        promote();
    } else if (happening.kind == Happening::Kind::Deploy) {
        ++m_version;
        for (Allocation* canary : std::exchange(m_canaries, {}))
            canary->stop(phrase("a new version replaces it"));
        for (int64_t index = 0; index < std::min(m_site.group.update.canaries, std::ssize(m_current)); ++index)
            m_canaries.emplace_back(&add(index))->begin();
        roll();
    }
}

void Rollout::promote()
{
    if (!std::ranges::all_of(m_canaries, [](const Allocation* canary) { return canary->isHealthy() == true; }))
        return;
    for (size_t index = 0; Allocation * canary : std::exchange(m_canaries, {}))
        std::exchange(m_current[index++], {canary, m_version}).first->stop(phrase("its canary is promoted"));
    roll();
}

void Rollout::roll()
{
    const int64_t parallel = m_site.group.update.maxParallel;
    int64_t room = parallel > 0 ? parallel : std::ssize(m_current);
    for (const auto& [allocation, version] : m_current) {
        if (version == m_version && allocation->isHealthy() == false)
            return m_site.world.note(
                phrase("The deployment of %1 fails, and the allocations that were not yet replaced keep running.",
                       m_site.group.name));
        room -= version == m_version && !allocation->isHealthy() ? 1 : 0;
    }
    for (size_t index = 0; index < m_current.size() && room > 0 && m_canaries.empty(); ++index) {
        if (m_current[index].second == m_version)
            continue;
        --room;
        Allocation* replacement = &add(static_cast<int64_t>(index));
        std::exchange(m_current[index], {replacement, m_version})
            .first->stop(phrase("a new version replaces it"), [replacement] { replacement->begin(); });
    }
}

std::optional<size_t> Rollout::upAt() const
{
    size_t last = 0;
    for (const Allocation& allocation :
         m_all | std::views::take(std::clamp<int64_t>(m_site.group.count, 0, limits::simulatedAllocations))) {
        if (allocation.upAt() == none)
            return std::nullopt;
        last = std::max(last, allocation.upAt());
    }
    return last;
}

} // namespace jobwright::timeline
