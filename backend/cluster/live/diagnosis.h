#pragma once

#include "backend/cluster/live/connection.h"

namespace jobwright::cluster {

struct Verdict {
    Agent agent = Agent::Consul;
    bool isFine = false;
    std::string text;
};

/// Tries each agent that has an address, and names what is wrong. It waits for the network.
[[nodiscard]] std::vector<Verdict> diagnose(const Connection& connection);

} // namespace jobwright::cluster
