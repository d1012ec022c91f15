#pragma once

#include "backend/cluster/deployment.h"
#include "backend/timeline/timeline.h"

namespace jobwright::timeline {

/// `prediction`, with a lane for what really happened below that of each task. Time 0 is the receipt of the allocation.
[[nodiscard]] Timeline withObserved(Timeline prediction, const std::vector<cluster::Allocation>& allocations);
/// `scenario`, with how long each task took to start and to end.
[[nodiscard]] Scenario withMeasured(Scenario scenario, const std::vector<cluster::Allocation>& allocations);

} // namespace jobwright::timeline
