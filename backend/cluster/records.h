#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

/// What Consul, Nomad and Vault hold, as far as a template can see it.
namespace jobwright::cluster {

/// Templates can tell a missing map or list from an empty one: JSON prints `null` for it.
using Labels = std::optional<std::map<std::string, std::string>>;
using Tags = std::optional<std::vector<std::string>>;

struct KeyValue {
    std::string key;
    std::string value;
    std::string session;
    uint64_t flags = 0;
    uint64_t createIndex = 0;
    uint64_t modifyIndex = 0;
    uint64_t lockIndex = 0;

    bool operator==(const KeyValue&) const = default;
};

struct Node {
    std::string id;
    std::string name;
    std::string address;
    std::string datacenter;
    Labels taggedAddresses;
    Labels meta;

    bool operator==(const Node&) const = default;
};

struct Check {
    std::string node;
    std::string id;
    std::string name;
    std::string status;
    std::string notes;
    std::string output;
    std::string serviceId;
    std::string serviceName;
    Tags serviceTags;
    std::string type;
    /// As JSON; empty if the check has none.
    std::string definition;
    int64_t exposedPort = 0;
    uint64_t createIndex = 0;
    uint64_t modifyIndex = 0;

    bool operator==(const Check&) const = default;
};

struct Endpoint {
    std::string address;
    int64_t port = 0;

    bool operator==(const Endpoint&) const = default;
};

struct Weights {
    int64_t passing = 0;
    int64_t warning = 0;

    bool operator==(const Weights&) const = default;
};

struct Service {
    std::string id;
    std::string name;
    std::string address;
    int64_t port = 0;
    Tags tags;
    Labels meta;
    std::optional<std::map<std::string, Endpoint>> taggedAddresses;
    Weights weights;
    bool enableTagOverride = false;
    /// The service whose Connect traffic this takes: its own name if it is native, another's if it is a proxy.
    std::string connectsTo;

    bool operator==(const Service&) const = default;
};

struct Instance {
    Node node;
    Service service;
    std::vector<Check> checks;

    bool operator==(const Instance&) const = default;
};

/// The worst of the checks: maintenance, critical, warning or passing. Empty if one has an unknown status.
[[nodiscard]] std::string_view aggregateStatus(const std::vector<Check>& checks);

struct NodeServices {
    Node node;
    std::vector<Service> services;

    bool operator==(const NodeServices&) const = default;
};

struct ServiceSummary {
    std::string name;
    std::vector<std::string> tags;
    /// Its Nomad namespace.
    std::string space;

    bool operator==(const ServiceSummary&) const = default;
};

struct NomadService {
    std::string id;
    std::string name;
    std::string space;
    std::string nodeId;
    std::string datacenter;
    std::string jobId;
    std::string allocId;
    std::string address;
    int64_t port = 0;
    std::vector<std::string> tags;

    bool operator==(const NomadService&) const = default;
};

struct NomadVariable {
    std::string space;
    std::string path;
    std::map<std::string, std::string> items;
    uint64_t createIndex = 0;
    uint64_t modifyIndex = 0;
    int64_t createTime = 0;
    int64_t modifyTime = 0;

    bool operator==(const NomadVariable&) const = default;
};

struct NomadNode {
    std::string id;
    std::string name;
    /// Under the names that a job uses: `node.datacenter`, `attr.kernel.name`, `meta.rack`. A list has only the first
    /// kind.
    std::map<std::string, std::string> facts;

    bool operator==(const NomadNode&) const = default;
};

struct VaultMount {
    /// With its final slash.
    std::string path;
    std::string type;
    bool isVersioned = false;

    /// Whether reading from it only reads. Other engines make a credential for each read.
    [[nodiscard]] bool isStatic() const { return type == "kv" || type == "generic" || type == "cubbyhole"; }
    /// Where Vault's API keeps `secret`, which in a versioned mount is below `data/` or `metadata/`.
    [[nodiscard]] std::string apiPath(const std::string& secret, bool isList) const;

    bool operator==(const VaultMount&) const = default;
};

/// A reply whose shape is up to its owner: a Vault secret, or a CA root.
struct JsonRecord {
    std::string json;

    bool operator==(const JsonRecord&) const = default;
};

using Records =
    std::variant<std::vector<std::string>, std::vector<KeyValue>, std::vector<Node>, std::vector<Instance>,
                 std::vector<NodeServices>, std::vector<ServiceSummary>, std::vector<NomadService>,
                 std::vector<NomadVariable>, std::vector<NomadNode>, std::vector<VaultMount>, std::vector<JsonRecord>>;

} // namespace jobwright::cluster
