#pragma once

#include "backend/timeline/template_runner.h"
#include "backend/timeline/timeline.h"

namespace jobwright::timeline {

class SimulatedDesk;

/// The virtual clock, the cluster's data as it changes, and the record of what happens.
/// An action inherits the cause and the uncertainty of whatever scheduled it.
class World : public Clock, public cluster::DataSource {
public:
    /// How random delays are drawn: at their middle, or at alternate ends.
    enum class Luck : uint8_t { Even, EarlyFirst, LateFirst };

    World(const Setup& setup, Luck luck, const std::stop_token& stop);

    [[nodiscard]] int64_t now() const override { return m_now; }
    void after(int64_t delay, Action action) override;
    void between(int64_t least, int64_t most, Action action) override;
    /// For two things that fall due together. Gives `usual` unless this is a run with other luck.
    [[nodiscard]] bool toss(bool usual);
    /// Until nothing is left to do, or `until`.
    void run(int64_t until);
    void halt() { m_isHalted = true; }

    [[nodiscard]] cluster::Answer read(const cluster::Query& query) override;
    void apply(const cluster::Change& change);
    void watch(const cluster::Query& query, SimulatedDesk& desk, size_t index);
    void loseConsul(int64_t duration);
    [[nodiscard]] bool hasConsul() const { return m_now >= m_consulReturns; }

    size_t addLane(Lane lane);
    /// The reference is valid until the next event. What is scheduled from here on has it as its cause.
    Event& record(size_t lane, Event::Kind kind, std::string why = {});
    void enter(size_t lane, Stretch::Phase phase, std::string why = {});
    void leave(size_t lane);
    void note(const std::string& text);
    void spendOnText(size_t bytes) { m_budget.spendOnText(bytes); }
    [[nodiscard]] size_t cause() const { return m_cause; }
    void setCause(size_t cause) { m_cause = cause; }

    const Setup& setup;
    Timeline timeline;
    bool hasDrawn = false;
    /// How many of the scenario's events have happened.
    size_t happenings = 0;

private:
    struct Due {
        int64_t time = 0;
        uint64_t order = 0;
        int64_t spread = 0;
        size_t cause = none;
        Action action;
    };

    void schedule(int64_t delay, int64_t spread, Action action);

    Luck m_luck;
    limits::Budget m_budget;
    std::vector<Due> m_heap;
    uint64_t m_scheduled = 0;
    size_t m_draws = 0;
    int64_t m_now = 0;
    int64_t m_spread = 0;
    size_t m_cause = none;
    bool m_isHalted = false;
    int64_t m_consulReturns = 0;
    cluster::Overlay m_data;
    /// Desks are known by their lane too, which keeps the order the same from run to run.
    std::map<cluster::Query, std::map<std::pair<size_t, size_t>, SimulatedDesk*>> m_watchers;
};

/// The files of one process, which exist only in memory.
class SimulatedDesk : public TemplateRunner::Desk {
public:
    using Variables = std::vector<std::pair<std::string, std::string>>;

    /// Adds a lane for each template, after `lane`, which is the process's own.
    SimulatedDesk(World& world, render::Renderer& renderer, const workload::Process& process, size_t lane);

    [[nodiscard]] render::Rendering render(size_t index, render::Memory& memory) override;
    bool write(size_t index, const render::Rendering& rendering) override;
    [[nodiscard]] std::string outage() const override;
    void noteBlocked(size_t index, const render::Read& read) override;
    void noteWaiting(size_t index) override;

    [[nodiscard]] size_t laneOf(size_t index) const { return m_lane + 1 + index; }
    [[nodiscard]] bool hasFile(size_t index) const { return m_files[index].text.has_value(); }
    /// What the env files among the once templates, or among the others, hold now.
    [[nodiscard]] Variables variables(bool ofOnce) const;
    void leaveLanes();

    std::vector<TemplateRunner*> runners;

private:
    struct File {
        std::optional<std::string> text;
        Variables variables;
    };

    World& m_world;
    render::Renderer& m_renderer;
    const workload::Process& m_process;
    size_t m_lane;
    std::vector<File> m_files;
    bool m_readsConsul = false;
};

} // namespace jobwright::timeline
