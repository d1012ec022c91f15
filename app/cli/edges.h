#pragma once

#include "app/cli/arguments.h"
#include "backend/cluster/data_source.h"
#include "backend/text/host.h"

#include <functional>

namespace jobwright::cli {

struct LiveData {
    std::shared_ptr<cluster::DataSource> source;
    /// Waits for outstanding answers, and returns whether there were any.
    std::function<bool()> wait;
    /// The first agent that cannot be reached, in words; empty if all can.
    std::function<std::string()> unreachable;
};

/// All that needs Qt: the network, other processes and atomic writes. Loading Qt would be half of a short command's
/// time, so this is a module, built from the folder `edges`.
struct Edges {
    LiveData (*connect)(const Environment& environment);
    /// `files::write`.
    std::optional<std::string> (*write)(const std::string& path, std::string_view bytes,
                                        std::optional<unsigned> permissions);
    using Command = ExitStatus (*)(const Arguments& arguments);
    Command snapshot, testConnection, devCluster, compare, watch, derivePolicy, plan, run, stop;
};

/// Loads the module at the first call. Throws a `Refusal`.
[[nodiscard]] const Edges& edges();

} // namespace jobwright::cli
