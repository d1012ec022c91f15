#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

/// What Nomad says of a job that it plans or runs.
namespace jobwright::cluster {

struct PlanItem {
    enum class Kind : uint8_t { Same, Added, Deleted, Edited };

    Kind kind = Kind::Same;
    std::string name;
    /// Its values, or what will happen to it.
    std::string detail;
    std::vector<PlanItem> children;
};

struct Plan {
    /// How many allocations of a group meet each fate, under Nomad's names such as `DestructiveUpdate`.
    using Updates = std::map<std::string, int64_t>;

    /// The job's modify index that the plan holds for; zero for a new job.
    int64_t index = 0;
    PlanItem changes;
    std::map<std::string, Updates> updates;
    /// Why allocations cannot be placed, in plain words.
    std::vector<std::string> failures;
    std::string warnings;
};

struct TaskEvent {
    /// Nanoseconds since 1970.
    int64_t time = 0;
    std::string type;
    std::string message;
    int exitCode = 0;
};

struct TaskState {
    std::string name;
    std::string state;
    bool hasFailed = false;
    std::vector<TaskEvent> events;
};

struct Allocation {
    std::string id;
    std::string name;
    std::string group;
    std::string node;
    std::string status;
    int64_t jobVersion = 0;
    int64_t created = 0;
    std::vector<TaskState> tasks;

    [[nodiscard]] bool hasEnded() const { return status != "pending" && status != "running"; }
    /// The number in brackets that ends its name.
    [[nodiscard]] int64_t index() const;
    /// `group/task[index]`.
    [[nodiscard]] std::string labelOf(const TaskState& task) const;
};

/// A job as Nomad knows it, and what it was made from.
struct Submission {
    std::string id;
    /// Each is empty for the connection's own.
    std::string space;
    std::string region;
    /// The API's `Job` object.
    std::string json;
    std::string source;
    bool isJsonSource = false;
    std::map<std::string, std::string> variableFlags;
    /// The text of the var-files.
    std::string variables;
};

/// Its changes as an indented tree, and then what cannot be placed.
[[nodiscard]] std::string describe(const Plan& plan);

// Each throws a `Failure` if the text is not JSON.
[[nodiscard]] Plan readPlan(std::string_view json);
/// Oldest first.
[[nodiscard]] std::vector<Allocation> readAllocations(std::string_view json);

} // namespace jobwright::cluster
