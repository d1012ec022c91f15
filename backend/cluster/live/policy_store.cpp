#include "backend/cluster/live/policy_store.h"

#include "backend/cluster/live/endpoints.h"
#include "backend/golib/encoding.h"
#include "backend/golib/json_writer.h"
#include "backend/text/line_diff.h"
#include "backend/text/strings.h"

#include <ranges>

namespace jobwright::cluster {

PolicyStep PolicyStore::stepFor(const acl::Policy& policy, const json::Node& listed)
{
    for (const json::Node& entry : listed) {
        if (!equalsIgnoringCase(entry["Name"].text(), policy.name))
            continue;
        const json::Document document(m_transport.require({"acl/policy/" + golib::percentEncode(entry["ID"].text())}));
        const json::Node& found = document.root();
        acl::Policy present{found["Name"].string(), found["Description"].string(), found["Rules"].string(),
                            found["Datacenters"].strings()};
        std::ranges::sort(present.datacenters);
        const auto parts = [](const acl::Policy& one) {
            return std::tie(one.name, one.description, one.rules, one.datacenters);
        };
        return {parts(present) == parts(policy) ? PolicyStep::Kind::Unchanged : PolicyStep::Kind::Update, policy,
                entry["ID"].string(), present, static_cast<uint64_t>(found["ModifyIndex"].integer())};
    }
    return {PolicyStep::Kind::Create, policy};
}

std::vector<PolicyStep> PolicyStore::plan(const std::vector<acl::Policy>& policies, const std::string& datacenter)
{
    const std::vector<std::string> known =
        json::Document(m_transport.require({"catalog/datacenters"})).root().strings();
    std::vector<std::string> named{datacenter, m_transport.connection().location.toStdString()};
    for (const acl::Policy& policy : policies)
        named.insert(named.end(), policy.datacenters.begin(), policy.datacenters.end());
    for (const std::string& name : named) {
        if (!name.empty() && std::ranges::count(known, name) == 0)
            throw Failure(Diagnostic{Code::UnknownDatacenter, {}, {name, join(known, ", ")}}.message());
    }
    const json::Document listed(m_transport.require({"acl/policies"}));
    std::vector<PolicyStep> steps;
    std::ranges::transform(policies, std::back_inserter(steps),
                           [&](const acl::Policy& policy) { return stepFor(policy, listed.root()); });
    return steps;
}

void PolicyStore::apply(const PolicyStep& step)
{
    if (step.kind == PolicyStep::Kind::Unchanged)
        return;
    // The API has no check-and-set, so this is the nearest thing.
    const PolicyStep now = stepFor(step.wanted, json::Document(m_transport.require({"acl/policies"})).root());
    if (now.id != step.id || now.modifyIndex != step.modifyIndex)
        fail("The policy \"%1\" has changed in Consul since it was planned, so it was not written. Plan it again.",
             step.wanted.name);
    json::Writer body;
    body.beginObject().key("Name").string(step.wanted.name).key("Description").string(step.wanted.description);
    body.key("Rules").string(step.wanted.rules).key("Datacenters").strings(step.wanted.datacenters).endObject();
    m_transport.require(
        {step.id.empty() ? "acl/policy" : "acl/policy/" + golib::percentEncode(step.id), body.take(), "PUT"});
}

std::vector<size_t> PolicyStore::lacking(const std::vector<acl::Rule>& rules)
{
    // Consul answers at most this many questions at once.
    constexpr size_t batch = 64;
    std::vector<size_t> denied;
    for (size_t first = 0; first < rules.size(); first += batch) {
        std::vector<Right> rights;
        for (const acl::Rule& rule : rules | std::views::drop(first) | std::views::take(batch))
            rights.push_back({rule.kind, rule.name, rule.access});
        const Reply reply = m_transport.exchange(askAbout(rights));
        if (contains(reply.text(), "ACL support disabled"))
            break;
        std::ignore = m_transport.bodyOf(reply);
        std::ranges::transform(deniedIn(reply), std::back_inserter(denied),
                               [first](size_t index) { return first + index; });
    }
    return denied;
}

std::string describe(const std::vector<PolicyStep>& steps)
{
    std::string text;
    for (const PolicyStep& step : steps) {
        const std::string& name = step.wanted.name;
        text += std::array{phrase("Create the policy \"%1\".", name), phrase("Update the policy \"%1\".", name),
                           phrase("The policy \"%1\" is unchanged.", name)}
                    .at(static_cast<size_t>(step.kind))
            + "\n";
        const auto listing = [](const acl::Policy& policy) {
            return concat(policy.description.empty() ? "" : concat("description: ", policy.description, "\n"),
                          policy.datacenters.empty() ? ""
                                                     : concat("datacenters: ", join(policy.datacenters, ", "), "\n"),
                          policy.rules);
        };
        const std::string before = listing(step.present);
        const std::string after = listing(step.wanted);
        const Lines old = splitLines(before);
        const Lines now = splitLines(after);
        text += unifiedHunks(old, now, diffLines(old, now));
    }
    return text;
}

bool changesNothing(const std::vector<PolicyStep>& steps)
{
    return std::ranges::count(steps, PolicyStep::Kind::Unchanged, &PolicyStep::kind) == std::ssize(steps);
}

std::string questionAboutPolicies(const Connection& connection)
{
    return phrase("Write these policies to Consul at %1?", connection[Agent::Consul].shownAddress());
}

} // namespace jobwright::cluster
