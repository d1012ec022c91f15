#pragma once

#include "backend/timeline/world.h"

#include <array>
#include <deque>

namespace jobwright::timeline {

/// The services of a task or a group, as they come, pass their checks and go.
class Registration {
public:
    Registration(World& world, const std::vector<workload::Service>& services, const workload::Workload& workload,
                 size_t lane);

    /// `passed` is called when the checks pass, if there are any.
    void add(Clock::Action passed);
    /// The first run of the checks from then on succeeds.
    void expectHealthAt(int64_t healthyAt);
    void remove();
    [[nodiscard]] bool passes() const { return m_passes; }
    /// `overdue` is called if `check_restart` loses its patience.
    void watchPatience(const Clock::Action& overdue);

private:
    [[nodiscard]] cluster::Change changeFor(const workload::Service& service, cluster::Change::Kind kind,
                                            std::string status) const;

    World& m_world;
    const std::vector<workload::Service>& m_services;
    const workload::Workload& m_workload;

    size_t m_lane;
    bool m_isGroups;
    Plans m_plans;
    Clock::Action m_passed;
    std::optional<int64_t> m_addedAt;
    bool m_passes = false;
};

/// One task of one allocation, as Nomad's client runs it.
class Task {
public:
    enum class State : uint8_t { Gated, Rendering, Starting, Running, Stopping, Delayed, Dead };

    /// `changed` is called whenever its state or health is another.
    Task(World& world, render::Renderer& renderer, const workload::Workload& workload, workload::Process process,
         const Lane& lane, Clock::Action changed);

    void hold(const std::string& why);
    void open();
    void crash();
    /// `done` is called once it is dead.
    void kill(const std::string& why, Clock::Action done);
    /// As `check_restart` does.
    void restartAsUnhealthy();

    [[nodiscard]] const workload::Process& process() const { return m_process; }
    [[nodiscard]] const Behaviour& behaviour() const { return m_behaviour; }
    [[nodiscard]] State state() const { return m_state; }
    [[nodiscard]] bool hasStarted() const { return m_starts > 0; }
    [[nodiscard]] size_t starts() const { return m_starts; }
    [[nodiscard]] bool hasFailed() const { return m_hasFailed; }
    [[nodiscard]] bool passesChecks() const { return m_registration.passes(); }

private:
    void become(State state);
    void renderFirst();
    void passEnded(bool isOnce, const std::vector<size_t>& written, bool isReady);
    void handleRenders();
    void react(const std::vector<size_t>& written);
    void restartForTemplate(const std::string& file);
    void launch();
    void start();
    void exited(int code);
    void applyRestartPolicy();
    void endProcess(const std::string& why, Clock::Action then);
    void die(const std::string& failure = {});

    World& m_world;
    const workload::Process m_process;
    const Behaviour m_behaviour;
    Clock::Action m_changed;
    size_t m_lane;
    SimulatedDesk m_desk;
    Registration m_registration;
    /// For the watched templates, and for the once ones.
    std::array<std::optional<TemplateRunner>, 2> m_runners;
    std::array<bool, 2> m_isReady{};
    State m_state = State::Gated;
    /// What the process will do, and what the template handler will.
    Plans m_plans;
    Plans m_handlerPlans;
    std::deque<std::pair<std::vector<size_t>, size_t>> m_unhandled;
    bool m_isHandling = false;
    SimulatedDesk::Variables m_loaded;
    SimulatedDesk::Variables m_launchedWith;
    Clock::Action m_whenDead;
    size_t m_starts = 0;
    int64_t m_intervalStart;
    int64_t m_exits = 0;
    /// Restarts for templates since the scenario last did anything.
    std::pair<size_t, size_t> m_ownRestarts;
    bool m_hasFailed = false;
};

} // namespace jobwright::timeline
