#include "backend/cluster/live/endpoints.h"

#include "backend/cluster/record_json.h"
#include "backend/golib/encoding.h"
#include "backend/golib/json_reader.h"
#include "backend/golib/json_writer.h"
#include "backend/text/strings.h"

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

bool isList(Kind kind)
{
    return kind == Kind::Keys || kind == Kind::KeyNames || kind == Kind::VaultList;
}

bool mayBeAbsent(Kind kind)
{
    return kind == Kind::Key || kind == Kind::NomadNode || kind == Kind::NomadVariable || kind == Kind::VaultSecret;
}

} // namespace

std::string withParameters(std::string path, const std::map<std::string, std::string>& parameters)
{
    for (const auto& [name, value] : parameters) {
        if (!value.empty())
            path +=
                concat(contains(path, "?") ? "&" : "?", golib::percentEncode(name), "=", golib::percentEncode(value));
    }
    return path;
}

std::string targetOf(const Query& query, const AgentConnection& connection)
{
    std::map<std::string, std::string> parameters = query.options;
    if (query.kind != Kind::Datacenters && query.kind != Kind::NomadRegions)
        parameters[query.agent() == Agent::Consul ? "dc" : "region"] =
            query.location.empty() ? connection.location.toStdString() : query.location;
    parameters["namespace"] = query.space;
    return withParameters(
        replaceAll(endpoints.at(static_cast<size_t>(query.kind)), "%", golib::percentEncode(query.name, "/")),
        parameters);
}

bool leadsElsewhere(const Query& query)
{
    const std::string path = concat("/", query.name, "/");
    return query.kind != Kind::NomadVariables
        && (contains(path, "/../") || contains(path, "/./") || contains("/" + query.name, "//"));
}

Answer answerFrom(const Query& query, const Reply& reply, Records readSoFar)
{
    const std::string_view agent = agentName(query.agent());
    if (reply.status == 0)
        return Answer::failed(Cause::Unreachable, reply.error);
    if (reply.status == 200) {
        const auto read = attempt([&] { return readReply(query.kind, reply.text(), std::move(readSoFar)); });
        return read.value.value_or(
            Answer::failed(Cause::Unreachable, phrase("the reply is not %1's JSON; check the address", agent)));
    }
    // Consul's and Vault's own "not found" is empty. One with a page of text comes from some other server.
    const std::string complaint = reply.complaint();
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

Request askAbout(const std::vector<Right>& rights)
{
    json::Writer question;
    question.beginArray();
    for (const Right& right : rights) {
        question.beginObject().key("Resource").string(withoutSuffix(right.rule, "_prefix"));
        question.key("Segment").string(right.name).key("Access").string(right.access).endObject();
    }
    return {"internal/acl/authorize", question.endArray().take()};
}

std::vector<size_t> deniedIn(const Reply& reply)
{
    const auto denied = attempt([&] {
        const json::Document document(reply.text());
        std::vector<size_t> indexes;
        for (size_t index = 0; const json::Node& right : document.root()) {
            if (right["Allow"].text() == "false")
                indexes.push_back(index);
            ++index;
        }
        return indexes;
    });
    return denied.value.value_or(std::vector<size_t>());
}

} // namespace jobwright::cluster
