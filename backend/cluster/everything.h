#pragma once

#include "backend/cluster/data_source.h"

namespace jobwright::cluster {

/// Reads, from `source`, everything that a snapshot of the whole of `agent` holds, as far as its answers so far
/// show what there is. Call it again until nothing is pending.
void readEverything(DataSource& source, Agent agent);

} // namespace jobwright::cluster
