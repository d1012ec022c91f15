#pragma once

#include "app/cli/commands.h"
#include "backend/cluster/live/connection.h"

namespace jobwright::cli {

ExitStatus snapshot(const Arguments& arguments);
ExitStatus testConnection(const Arguments& arguments);
ExitStatus devCluster(const Arguments& arguments);
ExitStatus compare(const Arguments& arguments);
ExitStatus watch(const Arguments& arguments);
ExitStatus derivePolicy(const Arguments& arguments);
ExitStatus plan(const Arguments& arguments);
ExitStatus run(const Arguments& arguments);
ExitStatus stop(const Arguments& arguments);

/// The network and other processes need Qt's event loop.
void startEventLoop();
/// From the environment; with `-use-file-connection`, from what `file` says too.
[[nodiscard]] cluster::Connection connectionFor(const Arguments& arguments, const analysis::Analysis* file = nullptr);
/// Calls `handle` from the event loop whenever one of `numbers` arrives.
void onSignals(const std::vector<int>& numbers, std::function<void(int)> handle);

} // namespace jobwright::cli
