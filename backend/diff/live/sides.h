#pragma once

#include "backend/cluster/live/connection.h"
#include "backend/diff/comparison.h"

/// The sides that come from outside the editor. Each function may wait, and throws a `Failure`.
namespace jobwright::diff {

/// `inputs` with the file at `path`, and all that it loads from the same repository, as they are at a git revision.
[[nodiscard]] analysis::Inputs atRevision(analysis::Inputs inputs, const std::string& path,
                                          const std::string& revision);
/// `inputs` with the job of the same ID that Nomad holds.
[[nodiscard]] analysis::Inputs asDeployed(analysis::Inputs inputs, const analysis::Analysis& job,
                                          const cluster::Connection& connection);
/// The files that `render -out` would write for `job`, as they are in `folder`.
[[nodiscard]] Side inFolder(const std::string& folder, const analysis::Analysis& job);
/// The files of a running allocation whose ID starts with `id`. Gives `inputs` that allocation's ports and node, so
/// that samples make no differences.
[[nodiscard]] Side inAllocation(const std::string& id, const analysis::Analysis& job,
                                const cluster::Connection& connection, analysis::Inputs& inputs);

} // namespace jobwright::diff
