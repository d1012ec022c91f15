#include "backend/cluster/live/live_cluster.h"

#include "backend/cluster/everything.h"
#include "backend/cluster/live/endpoints.h"
#include "backend/cluster/live/follower.h"
#include "backend/cluster/record_json.h"
#include "backend/text/strings.h"
#include "backend/text/unicode.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QEventLoop>
#include <QThread>
#include <QTimer>
#include <ranges>
#include <utility>

namespace jobwright::cluster {
namespace {

using Kind = Query::Kind;
using Cause = Answer::Cause;

constexpr int typingPauseMs = 300;
constexpr int longestSilenceMs = 500;

bool isSound(const Answer& answer)
{
    return answer.hasValue() || answer.state == Answer::State::Absent;
}

} // namespace

LiveCluster::LiveCluster(const Connection& connection)
{
    for (const Agent agent : allAgents)
        m_transports.at(static_cast<size_t>(agent)) = new Transport(agent, connection[agent], this);
}

Answer LiveCluster::read(const Query& query)
{
    if (!transport(query.agent()).hasAddress())
        return Answer::failed(Cause::NotCaptured, phrase("no address for %1 was given", agentName(query.agent())));
    if (leadsElsewhere(query))
        return Answer::failed(Cause::Other, phrase("a path with \"//\", \".\" or \"..\" in it would read another"));
    const std::lock_guard lock(m_mutex);
    const auto [found, isNew] = m_entries.try_emplace(query);
    Entry& entry = found->second;
    if (isNew)
        enqueue(query, entry);
    entry.epoch = m_epoch;
    entry.keystroke = m_keystroke;
    return entry.answer;
}

void LiveCluster::readEverything()
{
    for (const Agent agent : allAgents) {
        if (transport(agent).hasAddress())
            cluster::readEverything(*this, agent);
    }
}

void LiveCluster::follow()
{
    QMetaObject::invokeMethod(this, [this] { new Follower(*this); }, Qt::QueuedConnection);
}

void LiveCluster::refresh()
{
    askAgain(queries());
}

void LiveCluster::noteKeystroke()
{
    const std::lock_guard lock(m_mutex);
    ++m_keystroke;
    m_typing.setRemainingTime(typingPauseMs);
}

std::vector<Query> LiveCluster::queries() const
{
    const std::lock_guard lock(m_mutex);
    const auto keys = m_entries | std::views::keys;
    return {keys.begin(), keys.end()};
}

std::vector<Query> LiveCluster::staleQueries() const
{
    const std::lock_guard lock(m_mutex);
    std::vector<Query> stale;
    for (const auto& [query, entry] : m_entries) {
        if (!entry.staleBecause.empty())
            stale.push_back(query);
    }
    return stale;
}

Answer LiveCluster::known(const Query& query) const
{
    const std::lock_guard lock(m_mutex);
    const auto found = m_entries.find(query);
    return found == m_entries.end() ? Answer() : found->second.answer;
}

void LiveCluster::askAgain(std::span<const Query> queries)
{
    const std::lock_guard lock(m_mutex);
    for (const Query& query : queries) {
        const auto found = m_entries.find(query);
        if (found != m_entries.end() && found->second.isAsked)
            found->second.isOutdated = true;
        else if (found != m_entries.end())
            enqueue(query, found->second);
    }
}

void LiveCluster::offer(const Query& query, const Reply& reply)
{
    std::unique_lock lock(m_mutex);
    const auto found = m_entries.find(query);
    if (found == m_entries.end())
        return;
    // Of two replies under way, either may be the older.
    found->second.isOutdated = std::exchange(found->second.isAsked, true);
    if (found->second.isOutdated)
        return;
    ++m_outstanding;
    lock.unlock();
    interpret(query, reply);
}

void LiveCluster::offer(const Answers& answers)
{
    std::unique_lock lock(m_mutex);
    for (const auto& [query, answer] : answers) {
        if (const auto found = m_entries.find(query); found != m_entries.end()) {
            found->second.isOutdated = found->second.isAsked;
            m_hasNews = !std::exchange(found->second.staleBecause, {}).empty() || m_hasNews;
            m_hasNews = std::exchange(found->second.answer, answer) != answer || m_hasNews;
        }
    }
    settle(std::move(lock));
}

void LiveCluster::noteTrouble(Agent agent, const std::string& why)
{
    std::unique_lock lock(m_mutex);
    m_hasNews = std::exchange(m_trouble.at(static_cast<size_t>(agent)), why) != why || m_hasNews;
    settle(std::move(lock));
}

void LiveCluster::forgetUnused()
{
    const std::lock_guard lock(m_mutex);
    std::erase_if(m_entries,
                  [this](const auto& entry) { return entry.second.epoch < m_sweptEpoch && !entry.second.isAsked; });
    m_sweptEpoch = m_epoch;
}

void LiveCluster::enqueue(const Query& query, Entry& entry)
{
    entry.isAsked = true;
    ++m_outstanding;
    m_queued.push_back(query);
    if (m_queued.size() == 1)
        QMetaObject::invokeMethod(this, &LiveCluster::sendQueued, Qt::QueuedConnection);
}

void LiveCluster::sendQueued()
{
    std::unique_lock lock(m_mutex);
    if (!m_typing.hasExpired())
        return QTimer::singleShot(static_cast<int>(m_typing.remainingTime()) + 1, this, &LiveCluster::sendQueued);
    std::vector<Query> queries = std::exchange(m_queued, {});
    const size_t dropped = std::erase_if(queries, [this](const Query& query) {
        const Entry& entry = m_entries.at(query);
        return entry.answer.state == Answer::State::Pending && entry.keystroke != m_keystroke
            && m_entries.erase(query) > 0;
    });
    m_outstanding -= dropped;
    // Whoever else was waiting for one of those has to ask again.
    m_hasNews = m_hasNews || dropped > 0;
    settle(std::move(lock));
    for (const Query& query : queries) {
        Transport& agent = transport(query.agent());
        Request request{targetOf(query, agent.connection())};
        const auto records = std::make_shared<Records>();
        if (mayBeLong(query.kind))
            request.consume = [kind = query.kind, records](std::string_view start) {
                return readAhead(kind, start, *records);
            };
        agent.send(std::move(request),
                   [this, query, records](const Reply& reply) { interpret(query, reply, std::move(*records)); });
    }
}

void LiveCluster::interpret(const Query& query, const Reply& reply, Records readSoFar)
{
    Answer answer = answerFrom(query, reply, std::move(readSoFar));
    const bool namesDatacenter = !query.location.empty() || !transport(Agent::Consul).connection().location.isEmpty();
    if (reply.status == 500 && query.agent() == Agent::Consul && namesDatacenter)
        return checkDatacenter(query, std::move(answer));
    if (reply.isFiltered && answer.hasValue()) {
        answer.cause = Cause::Denied;
        answer.why = phrase("denied in part: Consul left out what this token may not read");
    }
    mayBeFiltered(query, answer) ? checkAccess(query, std::move(answer)) : resolve(query, std::move(answer));
}

bool LiveCluster::mayBeFiltered(const Query& query, const Answer& answer) const
{
    if (!answer.hasValue() || query.kind == Kind::LocalAgent || rightsFor(query).empty())
        return false;
    // A token that may read only some nodes gets a shorter list of instances without a word.
    return query.name.empty() || std::visit([](const auto& list) { return list.empty(); }, *answer.records)
        || (query.kind == Kind::Service && !m_seesAllNodes);
}

void LiveCluster::checkAccess(const Query& query, Answer answer)
{
    // Many reads of services end together, and the first answer about the token may serve them all.
    if (query.kind == Kind::Service && !answer.list<Instance>().empty() && std::exchange(m_isChecking, true)) {
        m_unchecked.emplace(query, std::move(answer));
        return;
    }
    std::vector<Right> rights;
    for (const auto& [rule, name] : rightsFor(query))
        rights.push_back({rule, name});
    transport(Agent::Consul)
        .send(askAbout(rights), [this, query, rights, answer = std::move(answer)](const Reply& reply) mutable {
            // Without this answer, what is missing cannot be called absent.
            if (reply.status == 0)
                answer = Answer::failed(Cause::Unreachable, reply.error);
            const std::vector<size_t> denied = deniedIn(reply);
            std::vector<std::string> lacking;
            for (const size_t index : denied | std::views::filter([&](size_t at) { return at < rights.size(); }))
                lacking.push_back(concat(rights[index].rule, " \"", rights[index].name, "\""));
            if (!lacking.empty()) {
                answer.cause = Cause::Denied;
                answer.why =
                    phrase("denied: Consul hides what this token may not read, and it lacks %1", join(lacking, ", "));
            }
            m_seesAllNodes = m_seesAllNodes || (query.kind == Kind::Service && lacking.empty() && reply.status != 0);
            m_isChecking = false;
            for (const auto& [other, itsAnswer] : std::exchange(m_unchecked, {}))
                mayBeFiltered(other, itsAnswer) ? checkAccess(other, itsAnswer) : resolve(other, itsAnswer);
            resolve(query, std::move(answer));
        });
}

void LiveCluster::checkDatacenter(const Query& query, Answer answer)
{
    const Query list{Kind::Datacenters};
    Transport& consul = transport(Agent::Consul);
    const std::string wanted = query.location.empty() ? consul.connection().location.toStdString() : query.location;
    consul.send({targetOf(list, {})}, [this, query, list, wanted, answer = std::move(answer)](const Reply& reply) {
        const Answer known = answerFrom(list, reply);
        const std::vector<std::string>& names = known.list<std::string>();
        const bool isUnknown = known.hasValue() && std::ranges::find(names, wanted) == names.end();
        resolve(query, isUnknown ? noSuchDatacenter(wanted, names) : answer);
    });
}

void LiveCluster::resolve(const Query& query, Answer answer)
{
    std::unique_lock lock(m_mutex);
    Entry& entry = m_entries[query];
    // An agent without a leader answers, but only with errors.
    const bool isLost = answer.cause == Cause::Unreachable
        || (!isSound(answer) && answer.cause == Cause::Other && isSound(entry.answer));
    const std::string trouble = isLost ? answer.why : "";
    m_hasNews = std::exchange(m_trouble.at(static_cast<size_t>(query.agent())), trouble) != trouble || m_hasNews;
    m_hasNews = std::exchange(entry.staleBecause, trouble) != trouble || m_hasNews;
    if ((!isLost || !isSound(entry.answer)) && entry.answer != answer) {
        entry.answer = std::move(answer);
        m_hasNews = true;
    }
    entry.isAsked = false;
    --m_outstanding;
    if (std::exchange(entry.isOutdated, false))
        enqueue(query, entry);
    settle(std::move(lock));
}

void LiveCluster::settle(std::unique_lock<std::mutex> lock)
{
    // In a cluster that never rests, news must not wait for ever.
    const bool isSettled = m_outstanding == 0;
    const bool hasNews = m_hasNews && (isSettled || m_newsDue.hasExpired());
    if (hasNews || !m_hasNews)
        m_newsDue.setRemainingTime(longestSilenceMs);
    m_hasNews = m_hasNews && !hasNews;
    m_epoch += hasNews ? 1 : 0;
    lock.unlock();
    if (isSettled)
        emit settled();
    if (hasNews)
        emit changed();
}

bool LiveCluster::isBusy() const
{
    const std::lock_guard lock(m_mutex);
    return m_outstanding > 0;
}

std::pair<size_t, size_t> LiveCluster::progress() const
{
    const std::lock_guard lock(m_mutex);
    return {m_entries.size() - m_outstanding, m_entries.size()};
}

void LiveCluster::waitUntilSettled()
{
    constexpr size_t many = 32;
    QEventLoop loop;
    while (isBusy()) {
        // Waking up for each reply of hundreds costs more than reading it.
        if (const auto [answered, asked] = progress(); asked - answered > many)
            QThread::msleep(1);
        loop.processEvents(QEventLoop::WaitForMoreEvents);
    }
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

std::string LiveCluster::unreachable() const
{
    const std::lock_guard lock(m_mutex);
    const auto* const trouble = std::ranges::find_if_not(m_trouble, &std::string::empty);
    if (trouble != m_trouble.end())
        return *trouble;
    const auto found =
        std::ranges::find_if(m_entries, [](const auto& entry) { return !entry.second.staleBecause.empty(); });
    return found == m_entries.end() ? std::string() : found->second.staleBecause;
}

std::shared_ptr<Snapshot> LiveCluster::snapshot() const
{
    Snapshot::Header header{QDateTime::currentDateTimeUtc().toString(Qt::ISODate).toStdString()};
    Answers answers;
    const std::lock_guard lock(m_mutex);
    for (const auto& [query, entry] : m_entries) {
        if (entry.answer.state == Answer::State::Pending || entry.answer.cause == Cause::Unreachable)
            continue;
        answers.emplace_hint(answers.end(), query, entry.answer);
        if (const std::string agent = toLower(agentName(query.agent())); !header.addresses.contains(agent))
            header.addresses[agent] = transport(query.agent()).connection().shownAddress();
    }
    return std::make_shared<Snapshot>(std::move(header), std::move(answers));
}

} // namespace jobwright::cluster
