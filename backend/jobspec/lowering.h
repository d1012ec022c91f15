#pragma once

#include "backend/jobspec/evaluate.h"
#include "backend/workload/workload.h"

namespace jobwright::jobspec {

/// What only the scheduler and the client know.
struct Placement {
    /// The user's values for samples, by variable name: `NOMAD_ALLOC_INDEX`, `NOMAD_HOST_PORT_http`, `meta.rack`.
    Environment samples;
    /// The facts of a real node, if one was chosen.
    std::optional<std::map<std::string, std::string>> node;
};

/// `job` must outlive the result, whose environments are worked out on demand.
/// Template sources that are read are added to `sources`.
[[nodiscard]] workload::Workload lower(const Node& job, const Placement& placement, const Options& options,
                                       Sources& sources);

/// What the `restart` blocks come to, with the defaults of the job's type.
[[nodiscard]] workload::RestartPolicy restartPolicyOf(const Node& job, const Layers& restart);

/// A task's place in its job and on its node.
struct TaskSite {
    const Node& job;
    const Node& group;
    const Node& task;
    std::shared_ptr<const Placement> placement;

    [[nodiscard]] workload::Variables variables() const;
    /// On the client's own file system.
    [[nodiscard]] std::string allocationFolder() const;
};

/// Replaces each `${name}` that `variables` holds, as the client does, and leaves the others as they are.
[[nodiscard]] workload::Variable interpolate(std::string_view text, const workload::Variables& variables);

} // namespace jobwright::jobspec
