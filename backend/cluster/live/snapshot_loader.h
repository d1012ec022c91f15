#pragma once

#include "backend/cluster/live/connection.h"
#include "backend/cluster/snapshot.h"

namespace jobwright::cluster {

/// Writes a snapshot's keys, catalog and Nomad variables into a development cluster. Checks arrive as mere statuses,
/// so no address in the snapshot is ever dialled. It waits for the network, and throws a `Failure`.
void loadSnapshot(const Snapshot& snapshot, const Connection& connection);

} // namespace jobwright::cluster
