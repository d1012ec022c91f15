#include "backend/cluster/live/live_cluster.h"

#include "backend/cluster/record_json.h"
#include "backend/golib/encoding.h"
#include "backend/text/strings.h"
#include "backend/text/unicode.h"

#include <QDateTime>
#include <QEventLoop>

namespace jobwright::cluster {
namespace {

using Kind = Query::Kind;
using Cause = Answer::Cause;

/// By kind: the path, with `%` for the name, and any parameter that it always takes.
constexpr auto endpoints = std::to_array<std::string_view>({"catalog/datacenters",
                                                            "agent/self",
                                                            "kv/%",
                                                            "kv/%?recurse",
                                                            "kv/%?keys",
                                                            "catalog/nodes",
                                                            "catalog/node/%",
                                                            "catalog/services",
                                                            "health/service/%",
                                                            "health/connect/%",
                                                            "agent/connect/ca/roots",
                                                            "regions",
                                                            "nodes",
                                                            "node/%",
                                                            "services",
                                                            "service/%",
                                                            "vars?prefix=%",
                                                            "var/%",
                                                            "sys/internal/ui/mounts",
                                                            "sys/internal/ui/mounts/%",
                                                            "%?list=true",
                                                            "%"});
static_assert(endpoints.size() == static_cast<size_t>(Kind::VaultSecret) + 1);

std::string targetOf(const Query& query)
{
    std::string target =
        replaceAll(endpoints.at(static_cast<size_t>(query.kind)), "%", golib::percentEncode(query.name, "/"));
    std::map<std::string, std::string> parameters = query.options;
    parameters[query.agent() == Agent::Consul ? "dc" : "region"] = query.location;
    parameters["namespace"] = query.space;
    for (const auto& [name, value] : parameters) {
        if (!value.empty())
            target +=
                concat(contains(target, "?") ? "&" : "?", golib::percentEncode(name), "=", golib::percentEncode(value));
    }
    return target;
}

/// A path that the agent would read as another, which for Vault might be one that mints a credential.
bool leadsElsewhere(const Query& query)
{
    const std::string path = concat("/", query.name, "/");
    return query.kind != Kind::NomadVariables
        && (contains(path, "/../") || contains(path, "/./") || contains("/" + query.name, "//"));
}

bool isList(Kind kind)
{
    return kind == Kind::Keys || kind == Kind::KeyNames || kind == Kind::VaultList;
}

bool mayBeAbsent(Kind kind)
{
    return kind == Kind::Key || kind == Kind::NomadNode || kind == Kind::NomadVariable || kind == Kind::VaultSecret;
}

std::string complaintIn(const Reply& reply)
{
    const std::string body = reply.body.left(4096).toStdString();
    const auto errors = attempt([&] { return join(json::Document(body).root()["errors"].strings(), "; "); }).value;
    return abbreviated(replaceAll(replaceAll(trimSpace(errors.value_or(body)), "\n", " "), "\t", ""), 200);
}

Answer answerFrom(const Query& query, const Reply& reply)
{
    const std::string_view agent = agentName(query.agent());
    if (reply.status == 0)
        return Answer::failed(Cause::Unreachable, reply.error);
    if (reply.status == 200) {
        const auto read = attempt(
            [&] { return readReply(query.kind, {reply.body.constData(), static_cast<size_t>(reply.body.size())}); });
        return read.value.value_or(
            Answer::failed(Cause::Unreachable, phrase("the reply is not %1's JSON; check the address", agent)));
    }
    // Consul's and Vault's own "not found" is empty. One with a page of text comes from some other server.
    const std::string complaint = complaintIn(reply);
    if (reply.status == 404 && (complaint.empty() || query.agent() == Agent::Nomad)
        && (isList(query.kind) || mayBeAbsent(query.kind)))
        return isList(query.kind) ? readReply(query.kind, "[]") : Answer::absent();
    if (reply.status == 401 || reply.status == 403)
        return Answer::failed(Cause::Denied, phrase("denied by %1: %2", agent, complaint));
    if (reply.status / 100 == 3)
        return Answer::failed(Cause::Other,
                              phrase("%1 answered with a redirect, which Jobwright does not follow", agent));
    return Answer::failed(Cause::Other, phrase("%1 answered %2: %3", agent, reply.status, complaint));
}

/// The rights without which Consul leaves things out of this list without a word, as resource and segment.
std::vector<std::pair<std::string, std::string>> rightsFor(const Query& query)
{
    switch (query.kind) {
    case Kind::Keys: return {{"key", query.name}};
    case Kind::Services: return {{"service", ""}};
    case Kind::Nodes: return {{"node", ""}};
    case Kind::Service:
    case Kind::Connect: return {{"service", query.name}, {"node", ""}};
    default: return {};
    }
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
    const auto [entry, isNew] = m_entries.try_emplace(query);
    if (isNew)
        enqueue(query);
    entry->second.isInUse = true;
    return entry->second.answer;
}

void LiveCluster::readEverything()
{
    for (const Agent agent : allAgents) {
        if (transport(agent).hasAddress())
            cluster::readEverything(*this, agent);
    }
}

void LiveCluster::refresh()
{
    const std::lock_guard lock(m_mutex);
    if (m_outstanding > 0)
        return;
    std::erase_if(m_entries, [](const auto& entry) { return !entry.second.isInUse; });
    for (auto& [query, entry] : m_entries) {
        entry.isInUse = false;
        enqueue(query);
    }
}

void LiveCluster::enqueue(const Query& query)
{
    ++m_outstanding;
    m_queued.push_back(query);
    if (m_queued.size() == 1)
        QMetaObject::invokeMethod(this, &LiveCluster::sendQueued, Qt::QueuedConnection);
}

void LiveCluster::sendQueued()
{
    std::unique_lock lock(m_mutex);
    const std::vector<Query> queries = std::exchange(m_queued, {});
    lock.unlock();
    for (const Query& query : queries)
        transport(query.agent()).send({targetOf(query)}, [this, query](const Reply& reply) {
            interpret(query, reply);
        });
}

void LiveCluster::interpret(const Query& query, const Reply& reply)
{
    Answer answer = answerFrom(query, reply);
    if (reply.status == 500 && query.agent() == Agent::Consul && !query.location.empty())
        return checkDatacenter(query, std::move(answer));
    const bool isEmpty =
        answer.hasValue() && std::visit([](const auto& list) { return list.empty(); }, *answer.records);
    const bool coversAll =
        answer.hasValue() && query.name.empty() && (query.kind == Kind::Keys || query.kind == Kind::Services);
    if (reply.isFiltered && answer.hasValue()) {
        answer.cause = Cause::Denied;
        answer.why = phrase("denied in part: Consul left out what this token may not read");
    }
    if ((isEmpty || coversAll) && !rightsFor(query).empty())
        return checkAccess(query, std::move(answer));
    resolve(query, std::move(answer));
}

// Asking about the token's own rights is the only way to tell "hidden" from "not there".
void LiveCluster::checkAccess(const Query& query, Answer answer)
{
    json::Writer question;
    question.beginArray();
    for (const auto& [resource, segment] : rightsFor(query))
        question.beginObject()
            .key("Resource")
            .string(resource)
            .key("Segment")
            .string(segment)
            .key("Access")
            .string("read")
            .endObject();
    const Request request{"internal/acl/authorize", QByteArray::fromStdString(question.endArray().take())};
    transport(Agent::Consul).send(request, [this, query, answer = std::move(answer)](const Reply& reply) mutable {
        const auto lacking = attempt([&] {
            const json::Document document(reply.body.toStdString());
            std::vector<std::string> rules;
            for (const json::Node& right : document.root()) {
                const bool isPrefix = right["Segment"].text().empty() || right["Resource"].text() == "key";
                if (right["Allow"].text() == "false")
                    rules.push_back(concat(right["Resource"].text(), isPrefix ? "_prefix \"" : " \"",
                                           right["Segment"].text(), "\""));
            }
            return join(rules, ", ");
        });
        if (!lacking.value.value_or("").empty()) {
            answer.cause = Cause::Denied;
            answer.why = phrase("denied: Consul hides what this token may not read, and it lacks %1",
                                lacking.value.value_or(""));
        }
        resolve(query, std::move(answer));
    });
}

void LiveCluster::checkDatacenter(const Query& query, Answer answer)
{
    const Query list{Kind::Datacenters};
    transport(Agent::Consul)
        .send({targetOf(list)}, [this, query, list, answer = std::move(answer)](const Reply& reply) {
            const Answer known = answerFrom(list, reply);
            const std::vector<std::string>& names = known.list<std::string>();
            const bool isUnknown = known.hasValue() && std::ranges::find(names, query.location) == names.end();
            resolve(query, isUnknown ? noSuchDatacenter(query.location, names) : answer);
        });
}

void LiveCluster::resolve(const Query& query, Answer answer)
{
    std::unique_lock lock(m_mutex);
    m_entries[query].answer = std::move(answer);
    const bool isLast = --m_outstanding == 0;
    lock.unlock();
    if (isLast)
        emit settled();
}

bool LiveCluster::isBusy() const
{
    const std::lock_guard lock(m_mutex);
    return m_outstanding > 0;
}

void LiveCluster::waitUntilSettled()
{
    QEventLoop loop;
    connect(this, &LiveCluster::settled, &loop, &QEventLoop::quit);
    if (isBusy())
        loop.exec();
}

std::string LiveCluster::unreachable() const
{
    const std::lock_guard lock(m_mutex);
    const auto found =
        std::ranges::find(m_entries, Cause::Unreachable, [](const auto& entry) { return entry.second.answer.cause; });
    return found == m_entries.end() ? std::string() : found->second.answer.why;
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
            header.addresses[agent] = transport(query.agent()).shownAddress();
    }
    return std::make_shared<Snapshot>(std::move(header), std::move(answers));
}

} // namespace jobwright::cluster
