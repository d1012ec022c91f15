#pragma once

#include "backend/jobspec/job.h"

namespace jobwright::diff {

struct FieldValue {
    std::string text;
    Span span;

    bool operator==(const FieldValue& other) const { return text == other.text; }
};

/// By a path such as `service "api".check[0].interval`.
using Fields = std::map<std::string, FieldValue>;

/// The settings of the job, of each group and of each task, under "", "group" and "group/task". What is inherited is
/// written out and defaults are left out, so that two spellings of one job are equal. `dropsImplied` also leaves out
/// the blocks that the servers add, for a comparison with what they hold.
[[nodiscard]] std::map<std::string, Fields> fieldsOf(const jobspec::Node& root, bool dropsImplied);

/// Whether a change to this field of a group, or of a task, makes Nomad replace the group's allocations.
[[nodiscard]] bool forcesReplacement(std::string_view path, bool isOfTask);

} // namespace jobwright::diff
