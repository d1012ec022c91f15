#pragma once

#include "backend/cluster/live/transport.h"
#include "backend/cluster/snapshot.h"

#include <QDeadlineTimer>

namespace jobwright::cluster {

class Follower;

/// Reads from real agents, and remembers their answers. It never changes anything in them.
/// Requests run in this object's thread, which needs an event loop; the const members and `read` are for any thread.
class LiveCluster : public QObject, public DataSource {
    Q_OBJECT

public:
    explicit LiveCluster(const Connection& connection);

    [[nodiscard]] Answer read(const Query& query) override;
    /// Asks for everything in the agents that have an address. Call it again whenever they settle, until it asks
    /// nothing new.
    void readEverything();
    /// From now on, keeps the answers current. Whoever needs one must read it again after each `changed`; one that
    /// nobody does is forgotten.
    void follow();
    /// Asks again for everything. Old answers stand until new ones come. For any thread.
    void refresh();
    /// Holds back new reads until typing pauses, and drops those that the next keystroke no longer makes.
    /// For any thread.
    void noteKeystroke();

    [[nodiscard]] bool isBusy() const;
    /// How many reads are answered, and how many were asked.
    [[nodiscard]] std::pair<size_t, size_t> progress() const;
    /// Runs this thread's events until no answer is outstanding.
    void waitUntilSettled();
    /// The first agent that cannot be reached, in words; empty if all can. Its old answers still stand.
    [[nodiscard]] std::string unreachable() const;
    /// Everything that has been answered.
    [[nodiscard]] std::shared_ptr<Snapshot> snapshot() const;

signals:
    /// Every outstanding answer has come.
    void settled();
    /// They have, and one is new, or an agent has come or gone.
    void changed();

private:
    friend class Follower;

    struct Entry {
        Answer answer;
        /// Why the last attempt to read it brought nothing; empty if it did.
        std::string staleBecause;
        /// When it was last read: how many times `changed` had been emitted, and keys pressed.
        size_t epoch = 0;
        size_t keystroke = 0;
        bool isAsked = false;
        /// It may have changed since it was asked.
        bool isOutdated = false;
    };

    // For the follower:
    [[nodiscard]] std::vector<Query> queries() const;
    [[nodiscard]] std::vector<Query> staleQueries() const;
    [[nodiscard]] Answer known(const Query& query) const;
    void askAgain(std::span<const Query> queries);
    /// Takes a reply, or an answer, that nobody was waiting for.
    void offer(const Query& query, const Reply& reply);
    void offer(const Answers& answers);
    void noteTrouble(Agent agent, const std::string& why);
    void forgetUnused();

    /// These two need the lock.
    void enqueue(const Query& query, Entry& entry);
    void settle(std::unique_lock<std::mutex> lock);
    void sendQueued();
    void interpret(const Query& query, const Reply& reply, Records readSoFar = {});
    [[nodiscard]] bool mayBeFiltered(const Query& query, const Answer& answer) const;
    void checkAccess(const Query& query, Answer answer);
    void checkDatacenter(const Query& query, Answer answer);
    void resolve(const Query& query, Answer answer);
    [[nodiscard]] Transport& transport(Agent agent) const { return *m_transports.at(static_cast<size_t>(agent)); }

    std::array<Transport*, 3> m_transports{};
    mutable std::mutex m_mutex;
    std::map<Query, Entry> m_entries;
    std::vector<Query> m_queued;
    std::array<std::string, 3> m_trouble;
    size_t m_outstanding = 0;
    bool m_hasNews = false;
    size_t m_epoch = 0;
    size_t m_sweptEpoch = 0;
    size_t m_keystroke = 0;
    QDeadlineTimer m_typing;
    QDeadlineTimer m_newsDue;

    // For this object's own thread alone:
    Answers m_unchecked;
    bool m_isChecking = false;
    bool m_seesAllNodes = false;
};

} // namespace jobwright::cluster
