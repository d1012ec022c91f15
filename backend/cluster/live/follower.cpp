#include "backend/cluster/live/follower.h"

#include "backend/cluster/live/endpoints.h"
#include "backend/cluster/live/live_cluster.h"
#include "backend/text/strings.h"

#include <QTimer>
#include <utility>

namespace jobwright::cluster {
namespace {

using Kind = Query::Kind;

constexpr size_t mostLanes = 4;
/// Up to this many folders or services are watched one by one.
constexpr size_t few = 8;
constexpr int waitMs = 25'000;
constexpr int restMs = 100;
constexpr int longestBackoffMs = 4000;
constexpr int tickMs = 1000;
constexpr size_t ticksBetweenPolls = 5;

Query listingAround(Query query, bool isRoot)
{
    const size_t slash = query.name.find('/');
    query.name = isRoot ? "" : query.name.substr(0, slash == std::string::npos ? slash : slash + 1);
    query.kind = Kind::Keys;
    return query;
}

} // namespace

Follower::Follower(LiveCluster& cluster) : QObject(&cluster), m_cluster(cluster)
{
    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, &Follower::poll);
    timer->start(tickMs);
    connect(&cluster, &LiveCluster::settled, this, &Follower::plan, Qt::QueuedConnection);
    plan();
}

void Follower::add(const Query& own, const Query& dependent, Watches& wanted) const
{
    Watch& watch = wanted[targetOf(own, m_cluster.transport(own.agent()).connection())];
    watch.agent = own.agent();
    watch.own = own;
    watch.dependents.push_back(dependent);
}

void Follower::planKeys(const std::vector<Query>& queries, Watches& wanted) const
{
    std::map<Query, std::vector<Query>> folders;
    for (const Query& query : queries)
        folders[listingAround(query, false)].push_back(query);
    for (const auto& [folder, members] : folders) {
        for (const Query& query : members) {
            const bool isAlone = members.size() == 1 && query.kind == Kind::Keys;
            add(folders.size() > few ? listingAround(query, true) : (isAlone || queries.size() <= few ? query : folder),
                query, wanted);
        }
    }
}

void Follower::planCatalog(const std::vector<Query>& queries, Watches& wanted) const
{
    for (const Query& query : queries) {
        if (queries.size() <= few) {
            add(query, query, wanted);
            continue;
        }
        // Any change moves the index of one of these. The filter only keeps the reply small.
        std::map<std::string, std::string> parameters = query.options;
        parameters.erase("near");
        parameters["dc"] = query.location.empty()
            ? m_cluster.transport(Agent::Consul).connection().location.toStdString()
            : query.location;
        wanted[withParameters("catalog/services", parameters)].dependents.push_back(query);
        parameters["filter"] = "Node == \"-\"";
        for (const char* path : {"health/state/any", "catalog/nodes"})
            wanted[withParameters(path, parameters)].dependents.push_back(query);
    }
}

void Follower::plan()
{
    std::vector<Query> queries = m_cluster.queries();
    if (m_cluster.isBusy() || queries == m_planned)
        return;
    m_planned = std::move(queries);
    m_polled.clear();
    Watches wanted;
    std::vector<Query> keys;
    std::vector<Query> catalog;
    for (const Query& query : m_planned) {
        if (query.kind == Kind::Key || query.kind == Kind::Keys)
            keys.push_back(query);
        else if (query.kind >= Kind::Nodes && query.kind <= Kind::Connect)
            catalog.push_back(query);
        else if (query.kind >= Kind::NomadServices && query.kind <= Kind::NomadVariable)
            add({query.kind >= Kind::NomadVariables ? Kind::NomadVariables : Kind::NomadServices, "", query.location,
                 query.space},
                query, wanted);
        else if (query.kind == Kind::NomadNodes || query.kind == Kind::NomadNode)
            add({Kind::NomadNodes}, query, wanted);
        else if (query.kind == Kind::KeyNames || query.kind == Kind::CaRoots)
            add(query, query, wanted);
        else
            m_polled.push_back(query);
    }
    planKeys(keys, wanted);
    planCatalog(catalog, wanted);

    for (auto& [target, watch] : m_watches) {
        if (const auto found = wanted.find(target); found == wanted.end())
            watch.dependents.clear();
        else
            watch.dependents = wanted.extract(found).mapped().dependents;
    }
    std::erase_if(m_watches, [](const auto& entry) { return entry.second.dependents.empty() && !entry.second.isOpen; });
    m_watches.merge(wanted);
    for (const auto& [target, watch] : m_watches) {
        if (!watch.isOpen && watch.failures == 0)
            open(target);
    }
}

Transport* Follower::freeLane(Agent agent)
{
    std::vector<Transport*>& lanes = m_lanes[agent];
    if (const auto found = std::ranges::find_if(lanes, &Transport::hasRoom); found != lanes.end())
        return *found;
    return lanes.size() < mostLanes
        ? lanes.emplace_back(new Transport(agent, m_cluster.transport(agent).connection(), this))
        : nullptr;
}

void Follower::open(const std::string& target)
{
    const auto found = m_watches.find(target);
    if (found == m_watches.end() || found->second.isOpen || found->second.dependents.empty())
        return;
    Watch& watch = found->second;
    Transport* lane = freeLane(watch.agent);
    if (lane == nullptr) {
        // From now on `poll` sees to it.
        watch.failures = 0;
        return;
    }
    watch.isOpen = true;
    const std::map<std::string, std::string> blocking{{"index", std::to_string(watch.index)},
                                                      {"wait", std::to_string(waitMs) + "ms"}};
    lane->send(
        {.target = watch.index == 0 ? target : withParameters(target, blocking), .waitMs = waitMs + (waitMs / 16)},
        [this, target](const Reply& reply) { receive(target, reply); });
}

void Follower::receive(const std::string& target, const Reply& reply)
{
    Watch& watch = m_watches.at(target);
    watch.isOpen = false;
    // An error can carry an index too. One that has fallen, after a restore, would sleep through real changes.
    const bool isSound = (reply.status == 200 || reply.status == 404) && reply.index > 0;
    const uint64_t before = std::exchange(watch.index, isSound && reply.index >= watch.index ? reply.index : 0);
    watch.failures = isSound ? 0 : std::min(watch.failures + 1, 8);
    QTimer::singleShot(std::min(restMs << watch.failures, longestBackoffMs), this, [this, target] { open(target); });
    if (reply.status == 0)
        return m_cluster.noteTrouble(watch.agent, reply.error);
    if (isSound && watch.own && watch.dependents == std::vector{*watch.own})
        m_cluster.offer(*watch.own, reply);
    else if (isSound && watch.own && watch.own->kind == Kind::Keys)
        splitKeys(watch, reply);
    else if (!isSound || before != reply.index || !watch.own)
        m_cluster.askAgain(watch.dependents);
}

void Follower::splitKeys(const Watch& watch, const Reply& reply)
{
    Snapshot listing({}, {{*watch.own, answerFrom(*watch.own, reply)}});
    Answers found;
    std::vector<Query> unsure;
    for (const Query& query : watch.dependents) {
        const Answer before = m_cluster.known(query);
        const Answer now = listing.read(query);
        // What the listing lacks may be hidden rather than gone, which only a read of its own can tell.
        if (!now.list<KeyValue>().empty() && before.why.empty())
            found[query] = now;
        else if (now.list<KeyValue>() != before.list<KeyValue>() || before.cause == Answer::Cause::Unreachable)
            unsure.push_back(query);
    }
    m_cluster.askAgain(unsure);
    m_cluster.noteTrouble(Agent::Consul, "");
    m_cluster.offer(found);
}

void Follower::poll()
{
    for (const auto& [target, watch] : m_watches) {
        if (!watch.isOpen && watch.failures == 0 && freeLane(watch.agent) == nullptr)
            m_cluster.askAgain(watch.dependents);
        else if (watch.failures == 0)
            open(target);
    }
    if (++m_ticks % ticksBetweenPolls != 0)
        return;
    m_cluster.forgetUnused();
    plan();
    m_cluster.askAgain(m_polled);
    m_cluster.askAgain(m_cluster.staleQueries());
}

} // namespace jobwright::cluster
