#pragma once

#include "backend/timeline/task.h"

#include <deque>

namespace jobwright::timeline {

/// A group of a job that is being simulated.
struct GroupSite {
    World& world;
    render::Renderer& renderer;
    const workload::Workload& workload;
    const workload::Group& group;
    /// Which job it is, and what its lanes' names start with.
    size_t job = 0;
    std::string prefix;
};

/// One allocation: its lifecycle gates, its health and its end.
class Allocation {
public:
    /// It is received at once, and its tasks wait for `begin`. `judged` is called when its health is settled.
    Allocation(const GroupSite& site, int64_t index, int version, Clock::Action judged);

    void begin();
    /// `done` is called once every task is dead.
    void stop(const std::string& why, Clock::Action done = {});
    void crash(std::string_view path);

    [[nodiscard]] std::optional<bool> isHealthy() const { return m_isHealthy; }
    /// The event at which it came up.
    [[nodiscard]] size_t upAt() const { return m_upAt; }

private:
    using Tasks = std::vector<Task*>;

    [[nodiscard]] Tasks tasksIn(workload::Stage stage);
    void review();
    void openGates();
    void reviewHealth();
    void judge(bool isHealthy, const std::string& why);
    /// Each step waits for the one before.
    void killInSteps(std::deque<Tasks> steps, const std::string& why);

    World& m_world;
    const workload::Group& m_group;
    Clock::Action m_judged;
    size_t m_lane;
    Registration m_registration;
    std::deque<Task> m_tasks;
    Plans m_healthPlans;
    /// How many starts there had been when the clock for health was started.
    std::optional<size_t> m_healthySince;
    std::optional<bool> m_isHealthy;
    size_t m_upAt = none;
    std::vector<Clock::Action> m_whenDead;
    bool m_hasBegun = false;
    bool m_isEnding = false;
    bool m_hasOthersDead = false;
};

/// The allocations of one group, and their rolling updates.
class Rollout {
public:
    explicit Rollout(GroupSite site);

    void handle(const Happening& happening);
    /// The last event at which one of the first allocations came up; nothing if one never did.
    [[nodiscard]] std::optional<size_t> upAt() const;

private:
    Allocation& add(int64_t index);
    void promote();
    void roll();

    GroupSite m_site;
    std::deque<Allocation> m_all;
    /// By index: the allocation that runs, and its version.
    std::vector<std::pair<Allocation*, int>> m_current;
    std::vector<Allocation*> m_canaries;
    int m_version = 0;
};

} // namespace jobwright::timeline
