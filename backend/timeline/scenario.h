#pragma once

#include "backend/cluster/overlay.h"
#include "backend/workload/workload.h"

/// What starts when: the rules of Nomad and consul-template, on a virtual clock or the real one.
namespace jobwright::timeline {

struct Version {
    int major = 0;
    int minor = 0;
    int patch = 0;

    [[nodiscard]] static std::optional<Version> parse(std::string_view text);
    [[nodiscard]] std::string toString() const;
    auto operator<=>(const Version&) const = default;
};

/// Whose rules apply. The defaults are the newest that are known.
struct Versions {
    Version nomad{2, 0, 3};
    Version consulTemplate{0, 42, 1};

    /// The wait in force for a job's template.
    [[nodiscard]] workload::Wait waitOf(const workload::Template& source) const;
    bool operator==(const Versions&) const = default;
};

/// How a task behaves, counted from each of its starts.
struct Behaviour {
    /// Nothing if it runs until it is stopped.
    std::optional<int64_t> runsFor;
    int exitCode = 0;
    int64_t healthyAfter = 0;
    /// From the end of its templates' first render until the process runs, an image's download included.
    std::optional<int64_t> startsIn;

    bool operator==(const Behaviour&) const = default;
};

struct Happening {
    enum class Kind : uint8_t { Data, Stop, Crash, LoseConsul, Deploy, Promote };

    int64_t at = 0;
    Kind kind = Kind::Data;
    cluster::Change change;
    /// `group/task`, for a crash.
    std::string task;
    /// How long Consul is away.
    int64_t lasts = 0;

    [[nodiscard]] std::string describe() const;
    bool operator==(const Happening&) const = default;
};

/// docs/run-order.md describes the file.
struct Scenario {
    static constexpr int formatVersion = 1;

    /// Nothing to go on until all is quiet.
    std::optional<int64_t> until;
    /// Set before anything starts.
    std::map<std::string, std::string> keys;
    /// By `group/task`.
    std::map<std::string, Behaviour> tasks;
    std::vector<Happening> events;
    /// No file says how tasks behave, so those that are meant to end are taken to do so after a few seconds.
    bool isAssumed = true;

    [[nodiscard]] static Outcome<Scenario> fromJson(std::string_view text);
    [[nodiscard]] std::string toJson() const;
    [[nodiscard]] Behaviour of(const workload::Process& process) const;
    /// The same with its assumptions about `workload` written out.
    [[nodiscard]] Scenario spelledOut(const workload::Workload& workload) const;
    bool operator==(const Scenario&) const = default;
};

/// From a start until the run of the service's checks that finds it healthy.
[[nodiscard]] int64_t timeToPass(const workload::Service& service, const Behaviour& behaviour);

} // namespace jobwright::timeline
