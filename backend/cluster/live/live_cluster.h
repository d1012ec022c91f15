#pragma once

#include "backend/cluster/live/transport.h"
#include "backend/cluster/snapshot.h"

#include <mutex>

namespace jobwright::cluster {

/// Reads from real agents, and remembers their answers. It never changes anything in them.
/// Requests run in this object's thread, which needs an event loop; `read` is for any thread.
class LiveCluster : public QObject, public DataSource {
    Q_OBJECT

public:
    explicit LiveCluster(const Connection& connection);

    [[nodiscard]] Answer read(const Query& query) override;
    /// Asks for everything in the agents that have an address. Call it again whenever they settle, until it asks
    /// nothing new.
    void readEverything();
    /// Asks again for what was read since the last refresh, and forgets the rest. Old answers stand until new ones
    /// come.
    void refresh();

    [[nodiscard]] bool isBusy() const;
    /// Runs this thread's events until no answer is outstanding.
    void waitUntilSettled();
    /// The first agent that could not be reached, in words; empty if all could.
    [[nodiscard]] std::string unreachable() const;
    /// Everything that has been answered.
    [[nodiscard]] std::shared_ptr<Snapshot> snapshot() const;

signals:
    /// Every outstanding answer has come.
    void settled();

private:
    struct Entry {
        Answer answer;
        bool isInUse = true;
    };

    void enqueue(const Query& query);
    void sendQueued();
    void interpret(const Query& query, const Reply& reply);
    void checkAccess(const Query& query, Answer answer);
    void checkDatacenter(const Query& query, Answer answer);
    void resolve(const Query& query, Answer answer);
    [[nodiscard]] Transport& transport(Agent agent) const { return *m_transports.at(static_cast<size_t>(agent)); }

    std::array<Transport*, 3> m_transports{};
    mutable std::mutex m_mutex;
    std::map<Query, Entry> m_entries;
    std::vector<Query> m_queued;
    size_t m_outstanding = 0;
};

} // namespace jobwright::cluster
