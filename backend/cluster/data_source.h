#pragma once

#include "backend/cluster/records.h"

#include <memory>

namespace jobwright::cluster {

enum class Agent : uint8_t { Consul, Nomad, Vault };

/// One read of cluster data. Filters by tag or health are left to the reader, so that it can say why a list is empty.
struct Query {
    // clang-format off
    enum class Kind : uint8_t {
        Datacenters, LocalAgent, Key, Keys, KeyNames, Nodes, Node, Services, Service, Connect, CaRoots,
        NomadRegions, NomadNodes, NomadNode, NomadServices, NomadService, NomadVariables, NomadVariable,
        VaultMounts, VaultMount, VaultList, VaultSecret,
    };
    // clang-format on

    Kind kind = Kind::Datacenters;
    /// The key, prefix, service, node or path.
    std::string name;
    /// The Consul datacenter or Nomad region; empty for the agent's own.
    std::string location;
    /// The Nomad namespace; `*` for all.
    std::string space;
    /// Further parameters, such as `near` or `version`.
    std::map<std::string, std::string> options;

    [[nodiscard]] Agent agent() const;
    auto operator<=>(const Query&) const = default;
};

/// The name of a kind in snapshot files.
[[nodiscard]] std::string_view kindName(Query::Kind kind);
[[nodiscard]] std::optional<Query::Kind> kindNamed(std::string_view name);
[[nodiscard]] std::string_view agentName(Agent agent);

struct Answer {
    enum class State : uint8_t { Value, Absent, Pending, Failed };
    enum class Cause : uint8_t { Other, Unreachable, Denied, NoDatacenter, NotCaptured };

    State state = State::Pending;
    Cause cause = Cause::Other;
    /// Why it failed. With a value, why that may be incomplete, as when `cause` is `Denied`.
    std::string why;
    std::shared_ptr<const Records> records;
    /// The names of a secret's fields are there, but not their values.
    bool isRedacted = false;

    template <typename Record>
    [[nodiscard]] static Answer of(std::vector<Record> list)
    {
        return {.state = State::Value, .records = std::make_shared<const Records>(std::move(list))};
    }
    [[nodiscard]] static Answer absent() { return {.state = State::Absent}; }
    [[nodiscard]] static Answer failed(Cause cause, std::string why) { return {State::Failed, cause, std::move(why)}; }

    [[nodiscard]] bool hasValue() const { return state == State::Value; }
    [[nodiscard]] bool operator==(const Answer& other) const;
    /// Empty unless it has a value.
    template <typename Record>
    [[nodiscard]] const std::vector<Record>& list() const
    {
        static const std::vector<Record> none;
        const auto* found = std::get_if<std::vector<Record>>(records.get());
        return found != nullptr ? *found : none;
    }
};

using Answers = std::map<Query, Answer>;

/// The rights without which Consul refuses `query`, or leaves things out of its answer: each a rule such as
/// `key_prefix` and its name.
[[nodiscard]] std::vector<std::pair<std::string, std::string>> rightsFor(const Query& query);

/// "No datacenter "x"; this cluster has ...".
[[nodiscard]] Answer noSuchDatacenter(const std::string& name, const std::vector<std::string>& known);

/// The one way in which cluster data is read. A failure is never passed off as absence.
class DataSource {
public:
    virtual ~DataSource() = default;

    /// Never waits: what is not at hand yet is asked for and answered as pending. Any thread may call it.
    [[nodiscard]] virtual Answer read(const Query& query) = 0;
};

} // namespace jobwright::cluster
