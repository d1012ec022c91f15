#include "backend/cluster/everything.h"

#include "backend/golib/json_reader.h"
#include "backend/text/strings.h"
#include "backend/text/unicode.h"

namespace jobwright::cluster {
namespace {

using Kind = Query::Kind;

void ask(DataSource& source, const Query& query)
{
    std::ignore = source.read(query);
}

void readConsul(DataSource& source)
{
    for (const Kind kind : {Kind::Datacenters, Kind::LocalAgent, Kind::Keys, Kind::Nodes, Kind::CaRoots})
        ask(source, {kind});
    const Answer services = source.read({Kind::Services});
    for (const ServiceSummary& service : services.list<ServiceSummary>())
        ask(source, {Kind::Service, toLower(service.name)});
}

void readNomad(DataSource& source)
{
    ask(source, {Kind::NomadRegions});
    const Answer nodes = source.read({Kind::NomadNodes});
    const Answer services = source.read({.kind = Kind::NomadServices, .space = "*"});
    const Answer variables = source.read({.kind = Kind::NomadVariables, .space = "*"});
    for (const NomadNode& node : nodes.list<NomadNode>())
        ask(source, {Kind::NomadNode, node.id});
    for (const ServiceSummary& service : services.list<ServiceSummary>())
        ask(source, {.kind = Kind::NomadService, .name = service.name, .space = service.space});
    for (const NomadVariable& variable : variables.list<NomadVariable>())
        ask(source, {.kind = Kind::NomadVariable, .name = variable.path, .space = variable.space});
}

/// A template can ask a versioned secret for any version, for its metadata, and for its field names.
void readVersions(DataSource& source, const VaultMount& mount, const std::string& path)
{
    ask(source, {Kind::VaultSecret, concat(mount.path, "data/", path)});
    ask(source, {Kind::VaultSecret, concat(mount.path, "subkeys/", path)});
    const Answer metadata = source.read({Kind::VaultSecret, concat(mount.path, "metadata/", path)});
    for (const JsonRecord& record : metadata.list<JsonRecord>()) {
        const json::Document document(record.json);
        for (const json::Node& version : document.root()["data"]["versions"])
            ask(source,
                {.kind = Kind::VaultSecret,
                 .name = concat(mount.path, "data/", path),
                 .options = {{"version", std::string(version.key())}}});
    }
}

void readFolder(DataSource& source, const VaultMount& mount, const std::string& folder)
{
    const Answer names = source.read(
        {Kind::VaultList,
         std::string(withoutSuffix(concat(mount.path, mount.isVersioned ? "metadata/" : "", folder), "/"))});
    for (const std::string& name : names.list<std::string>()) {
        if (name.ends_with('/'))
            readFolder(source, mount, folder + name);
        else if (mount.isVersioned)
            readVersions(source, mount, folder + name);
        else
            ask(source, {Kind::VaultSecret, concat(mount.path, folder, name)});
    }
}

void readVault(DataSource& source)
{
    const Answer mounts = source.read({Kind::VaultMounts});
    for (const VaultMount& mount : mounts.list<VaultMount>()) {
        if (mount.type == "kv")
            readFolder(source, mount, "");
    }
}

} // namespace

void readEverything(DataSource& source, Agent agent)
{
    switch (agent) {
    case Agent::Consul: return readConsul(source);
    case Agent::Nomad: return readNomad(source);
    case Agent::Vault: return readVault(source);
    }
}

} // namespace jobwright::cluster
