#pragma once

#include "backend/analysis/analysis.h"
#include "backend/cluster/deployment.h"

namespace jobwright::analysis {

/// Throws a `Failure` unless `job` is a jobspec that evaluated.
[[nodiscard]] cluster::Submission submissionOf(const Analysis& job, const Inputs& inputs);

} // namespace jobwright::analysis
