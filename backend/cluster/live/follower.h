#pragma once

#include "backend/cluster/live/transport.h"

#include <set>

namespace jobwright::cluster {

class LiveCluster;

/// Keeps a live cluster's answers current with a few blocking queries, however many answers there are.
/// Consul allows an address 200 connections, and a query that is closed keeps its slot until its wait ends. So none is
/// ever closed early, and what does not fit is polled.
class Follower : public QObject {
    Q_OBJECT

public:
    explicit Follower(LiveCluster& cluster);

private:
    struct Watch {
        Agent agent = Agent::Consul;
        /// The query that its reply answers, if any: one of `dependents`, or a listing of keys that holds them all.
        std::optional<Query> own;
        std::vector<Query> dependents;
        bool isOpen = false;
        uint64_t index = 0;
        int failures = 0;
    };
    using Watches = std::map<std::string, Watch>;

    void plan();
    void planKeys(const std::vector<Query>& queries, Watches& wanted) const;
    void planCatalog(const std::vector<Query>& queries, Watches& wanted) const;
    void add(const Query& own, const Query& dependent, Watches& wanted) const;
    void open(const std::string& target);
    void receive(const std::string& target, const Reply& reply);
    void splitKeys(const Watch& watch, const Reply& reply);
    void poll();
    /// Null if every slot is taken.
    [[nodiscard]] Transport* freeLane(Agent agent);

    LiveCluster& m_cluster;
    /// By target.
    Watches m_watches;
    std::vector<Query> m_planned;
    /// Those that cannot block.
    std::vector<Query> m_polled;
    std::map<Agent, std::vector<Transport*>> m_lanes;
    size_t m_ticks = 0;
};

} // namespace jobwright::cluster
