#pragma once

#include "backend/cluster/snapshot.h"

namespace jobwright::cluster {

/// Something that could happen to the data in the agents' own datacenter.
struct Change {
    enum class Kind : uint8_t { PutKey, DeleteKey, Register, Deregister, SetStatus, PutVariable };

    Kind kind = Kind::PutKey;
    /// The key, the service or the variable's path.
    std::string name;
    /// The instance's ID, or the variable's item.
    std::string id;
    /// A value, or an instance's status.
    std::string value;
    std::string address;
    int64_t port = 0;
    std::vector<std::string> tags;
    /// The namespace of a Nomad service or variable; empty for Consul.
    std::string space;
    /// Which node's instance is meant, as Consul's IDs are unique only on a node; empty for any.
    std::string node;

    [[nodiscard]] bool isAboutInstance() const { return kind >= Kind::Register && kind != Kind::PutVariable; }
    /// Never quotes a variable's value.
    [[nodiscard]] std::string describe() const;
    /// The read that it changes most directly.
    [[nodiscard]] Query query() const;
    [[nodiscard]] bool mayAffect(const Query& other) const;
    bool operator==(const Change&) const = default;
};

/// Other data with changes laid over it. The data below is never touched.
class Overlay : public DataSource {
public:
    explicit Overlay(std::shared_ptr<DataSource> base, const std::vector<Change>& changes = {});

    /// Not while another thread reads.
    void apply(const Change& change);
    [[nodiscard]] Answer read(const Query& query) override;
    /// What `base` holds, with the changes made.
    [[nodiscard]] std::shared_ptr<Snapshot> appliedTo(const Snapshot& base);

private:
    /// The last change to each instance, by its ID and node.
    using Instances = std::map<std::pair<std::string, std::string>, Change>;
    /// By namespace and name.
    using Scoped = std::pair<std::string, std::string>;

    [[nodiscard]] bool isLocal(const Query& query) const;
    [[nodiscard]] Answer readKeys(const Query& query, const Answer& below) const;
    [[nodiscard]] Answer readInstances(const Query& query, const Answer& below) const;
    [[nodiscard]] Answer readServices(const Query& query, const Answer& below);
    [[nodiscard]] Answer readVariables(const Query& query, const Answer& below) const;

    std::shared_ptr<DataSource> m_base;
    std::map<std::string, std::optional<std::string>> m_keys;
    std::map<Scoped, Instances> m_services;
    std::map<Scoped, std::map<std::string, std::string>> m_variables;
};

} // namespace jobwright::cluster
