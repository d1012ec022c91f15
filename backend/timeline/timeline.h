#pragma once

#include "backend/render/renderer.h"
#include "backend/timeline/scenario.h"

namespace jobwright::timeline {

inline constexpr size_t none = static_cast<size_t>(-1);

struct Event {
    // clang-format off
    enum class Kind : uint8_t {
        Blocked, Rendered, Started, Exited, Killed, Restarting, Signalled, Failed, Registered, Healthy,
        Received, GroupRegistered, GroupHealthy, Deployed, Unhealthy, Dropped, Command, Happened, Ended,
    };
    // clang-format on

    int64_t time = 0;
    /// Random delays can move it this far either way.
    int64_t spread = 0;
    Kind kind = Kind::Started;
    size_t lane = 0;
    /// The event that led to it.
    size_t cause = none;
    std::string why;
    /// For a render, the file. Here and below, secrets are masked unless the simulation showed them.
    std::string content;
    /// For the start of a task with env templates, what those give it.
    std::optional<std::vector<std::pair<std::string, std::string>>> environment;
    /// Its place in the scenario's events.
    size_t happening = none;
    /// With other random delays, something else happens here.
    bool isRace = false;
    bool isHazard = false;
};

[[nodiscard]] std::string_view kindName(Event::Kind kind);

struct Stretch {
    enum class Phase : uint8_t { Gated, Blocked, Waiting, Starting, Running, Unchecked, Delayed, Stopping };

    int64_t begin = 0;
    int64_t end = 0;
    Phase phase = Phase::Running;
    std::string why;
};

[[nodiscard]] std::string phaseName(Stretch::Phase phase);

struct Lane {
    enum class Kind : uint8_t { Scenario, Allocation, Task, Template, Observed };

    Kind kind = Kind::Task;
    /// Such as `web/nginx[1]`, for a template too.
    std::string task;
    /// A template's destination.
    std::string file;
    /// Which of the simulated workloads it belongs to.
    size_t job = 0;
    std::optional<Span> source;
    std::vector<Stretch> stretches;
    std::vector<size_t> events;
    /// The process's own path, without its allocation's index.
    std::string path;
};

struct Timeline {
    /// An allocation's lane is followed by those of its tasks, and a task's by those of its templates.
    std::vector<Lane> lanes;
    /// In the order of time.
    std::vector<Event> events;
    int64_t end = 0;
    /// The events that lead to the moment at which everything is up, first to last; empty if that never comes.
    std::vector<size_t> criticalPath;
    /// Assumptions, loops, races and hazards, in words.
    std::vector<std::string> notes;

    /// How long it takes until everything is up and what that time is spent on; or what is missing.
    [[nodiscard]] std::string summary() const;
    /// The event as a sentence, with its cause.
    [[nodiscard]] std::string explain(const Event& event) const;
    /// The last event of this kind in the lane, up to `time`; null if there is none.
    [[nodiscard]] const Event* latest(const Lane& lane, Event::Kind kind, int64_t time) const;
    [[nodiscard]] std::string toJson() const;
};

/// A job or a consul-template config. Both must outlive the simulation.
struct Subject {
    std::string name;
    const workload::Workload& workload;
    /// Its data is not used.
    render::Surroundings surroundings;
};

struct Setup {
    /// Null for a cluster that holds nothing.
    std::shared_ptr<cluster::DataSource> data;
    Scenario scenario;
    Versions versions;
    bool showsSecrets = false;
};

/// The same inputs always give the same timeline. Throws only `Cancelled`.
[[nodiscard]] Timeline simulate(std::span<const Subject> subjects, const Setup& setup,
                                const std::stop_token& stop = {});

/// "1.5s", with at most two decimals.
[[nodiscard]] std::string formatTime(int64_t time);

} // namespace jobwright::timeline
