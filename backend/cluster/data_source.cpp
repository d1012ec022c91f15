#include "backend/cluster/data_source.h"

#include "backend/text/strings.h"
#include "backend/text/wording.h"

#include <array>

namespace jobwright::cluster {
namespace {

constexpr auto kindNames = std::to_array<std::string_view>(
    {"consul.datacenters", "consul.agent",    "consul.key",     "consul.keys",    "consul.key-names", "consul.nodes",
     "consul.node",        "consul.services", "consul.service", "consul.connect", "consul.ca-roots",  "nomad.regions",
     "nomad.nodes",        "nomad.node",      "nomad.services", "nomad.service",  "nomad.variables",  "nomad.variable",
     "vault.mounts",       "vault.mount",     "vault.list",     "vault.secret"});
static_assert(kindNames.size() == static_cast<size_t>(Query::Kind::VaultSecret) + 1);

} // namespace

Agent Query::agent() const
{
    if (kind >= Kind::VaultMounts)
        return Agent::Vault;
    return kind >= Kind::NomadRegions ? Agent::Nomad : Agent::Consul;
}

std::string_view kindName(Query::Kind kind)
{
    return kindNames.at(static_cast<size_t>(kind));
}

std::optional<Query::Kind> kindNamed(std::string_view name)
{
    const auto* const found = std::ranges::find(kindNames, name);
    return found == kindNames.end() ? std::nullopt : std::optional(static_cast<Query::Kind>(found - kindNames.begin()));
}

std::string_view agentName(Agent agent)
{
    return std::array{"Consul", "Nomad", "Vault"}.at(static_cast<size_t>(agent));
}

Answer noSuchDatacenter(const std::string& name, const std::vector<std::string>& known)
{
    return Answer::failed(Answer::Cause::NoDatacenter,
                          phrase("no such datacenter \"%1\"; this cluster has %2", name, join(known, ", ")));
}

bool Answer::operator==(const Answer& other) const
{
    return state == other.state && cause == other.cause && why == other.why
        && (records == other.records || (records && other.records && *records == *other.records));
}

std::vector<std::pair<std::string, std::string>> rightsFor(const Query& query)
{
    using enum Query::Kind;
    switch (query.kind) {
    case LocalAgent: return {{"agent_prefix", ""}, {"node_prefix", ""}, {"service_prefix", ""}};
    case Key: return {{"key", query.name}};
    case Keys:
    case KeyNames: return {{"key_prefix", query.name}};
    case Services: return {{"service_prefix", ""}};
    case Nodes: return {{"node_prefix", ""}};
    case Node: return {{"node", query.name}, {"service_prefix", ""}};
    case Service: return {{"service", query.name}, {"node_prefix", ""}};
    case Connect: return {{"service", query.name}, {"service", query.name + "-sidecar-proxy"}, {"node_prefix", ""}};
    default: return {};
    }
}

} // namespace jobwright::cluster
