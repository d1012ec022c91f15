#pragma once

#include "backend/analysis/analysis.h"
#include "backend/cluster/live/connection.h"
#include "backend/cluster/snapshot.h"

namespace jobwright::model {

/// What `files` read of a live cluster, or all of it if there are none. It waits for the network, and throws a
/// `Failure` or `Cancelled`. `progress` is told how many reads are answered, of how many.
[[nodiscard]] std::shared_ptr<cluster::Snapshot> capture(const cluster::Connection& connection,
                                                         std::vector<analysis::Inputs> files,
                                                         const std::stop_token& stop,
                                                         const std::function<void(size_t, size_t)>& progress);

} // namespace jobwright::model
