#pragma once

#include "backend/analysis/analysis.h"
#include "backend/cluster/live/connection.h"
#include "backend/cluster/snapshot.h"

namespace jobwright::analysis {

struct Capture {
    std::shared_ptr<cluster::Snapshot> snapshot;
    /// Of each file, against that data.
    std::vector<std::shared_ptr<const Analysis>> analyses;
};

/// What `files` read of a live cluster, or all of it if there are none. It waits for the network, and throws a
/// `Failure` or `Cancelled`. `progress` is told how many reads are answered, of how many.
[[nodiscard]] Capture capture(
    const cluster::Connection& connection, std::vector<Inputs> files, bool includesSecrets,
    const std::stop_token& stop = {}, const std::function<void(size_t, size_t)>& progress = [](size_t, size_t) {});

} // namespace jobwright::analysis
