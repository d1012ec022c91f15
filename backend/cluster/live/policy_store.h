#pragma once

#include "backend/acl/policy.h"
#include "backend/cluster/live/transport.h"
#include "backend/golib/json_reader.h"

namespace jobwright::cluster {

struct PolicyStep {
    enum class Kind : uint8_t { Create, Update, Unchanged };

    Kind kind = Kind::Create;
    acl::Policy wanted;
    /// Of the policy of that name in Consul, if there is one.
    std::string id;
    acl::Policy present;
    uint64_t modifyIndex = 0;
};

/// Consul's ACL policies, matched by name. It never deletes one. Each call waits for the network, and throws a
/// `Failure` with Consul's reason: a read that fails never passes for a policy that is gone.
class PolicyStore {
public:
    explicit PolicyStore(const Connection& connection) : m_transport(Agent::Consul, connection[Agent::Consul]) {}

    /// Refuses a `datacenter`, or one in a policy, that the cluster lacks, which Consul itself would let pass.
    [[nodiscard]] std::vector<PolicyStep> plan(const std::vector<acl::Policy>& policies, const std::string& datacenter);
    /// Refuses if the policy has changed since the plan.
    void apply(const PolicyStep& step);
    /// Those of `rules` that the connection's token lacks, by their index.
    [[nodiscard]] std::vector<size_t> lacking(const std::vector<acl::Rule>& rules);

private:
    [[nodiscard]] PolicyStep stepFor(const acl::Policy& policy, const json::Node& listed);

    Transport m_transport;
};

[[nodiscard]] bool changesNothing(const std::vector<PolicyStep>& steps);
/// What to ask before applying steps.
[[nodiscard]] std::string questionAboutPolicies(const Connection& connection);
/// The steps in words, with a diff of each policy's rules.
[[nodiscard]] std::string describe(const std::vector<PolicyStep>& steps);

} // namespace jobwright::cluster
