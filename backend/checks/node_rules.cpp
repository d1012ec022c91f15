// Whether any node can take the job.

#include "backend/checks/workload_rules.h"

#include "backend/golib/regexp.h"
#include "backend/text/unicode.h"

namespace jobwright::checks {
namespace {

using cluster::NomadNode;
using cluster::Query;

/// In a larger cluster, only what the list of nodes tells is checked.
constexpr size_t mostNodesRead = 100;

const std::map<std::string_view, std::vector<std::string_view>> usualFacts{
    {"attr.kernel.name", {"linux", "windows", "darwin", "freebsd", "solaris", "illumos"}},
    {"attr.cpu.arch", {"amd64", "arm64", "arm", "386", "s390x", "ppc64le", "riscv64"}},
    {"attr.kernel.version", {}},
    {"attr.kernel.arch", {}},
    {"attr.cpu.numcores", {}},
    {"attr.cpu.totalcompute", {}},
    {"attr.memory.totalbytes", {}},
    {"attr.os.name", {}},
    {"attr.os.version", {}},
    {"attr.nomad.version", {}},
    {"attr.consul.version", {}},
    {"attr.consul.datacenter", {}},
    {"attr.vault.version", {}},
    {"attr.unique.hostname", {}},
    {"attr.unique.consul.name", {}},
    {"attr.unique.network.ip-address", {}}};

class NodeRules {
public:
    NodeRules(const std::vector<NomadNode>& nodes, bool hasAllFacts, Diagnostics& diagnostics)
        : m_hasAllFacts(hasAllFacts), m_diagnostics(diagnostics)
    {
        for (const NomadNode& node : nodes) {
            for (const auto& [name, value] : node.facts)
                m_facts[name].insert(value);
        }
    }

    void checkJob(const Node& job)
    {
        const std::set<std::string>& datacenters = m_facts["node.datacenter"];
        const auto exists = [&](const hcl::Value& name) {
            const golib::Regexp pattern(concat("^", replaceAll(golib::Regexp::quote(name.text()), "\\*", ".*"), "$"));
            return std::ranges::any_of(datacenters, [&](const std::string& known) { return pattern.matches(known); });
        };
        if (const hcl::Values& wanted = job["datacenters"].items();
            !datacenters.empty() && !wanted.empty() && std::ranges::none_of(wanted, exists))
            m_diagnostics.add(Code::Unplaceable, wanted[0].origin(),
                              phrase("No node is in this datacenter; the nodes are in %1.", join(datacenters, ", ")));
        const std::set<std::string>& pools = m_facts["node.pool"];
        if (const std::string& pool = job.text("node_pool");
            !pools.empty() && !isOneOf(pool, {"", "all"}) && !pools.contains(pool))
            m_diagnostics.add(Code::Unplaceable, job.place("node_pool"),
                              phrase("No node is in this pool; the nodes are in %1.", join(pools, ", ")));
        checkBlock(job);
    }

private:
    void checkBlock(const Node& block)
    {
        const InIteration iteration(m_diagnostics, block);
        if (isOneOf(block.type, {"constraint", "affinity", "spread"}))
            checkRule(block);
        const std::string& driver = block.type == "task" ? block.text("driver") : "";
        if (m_hasAllFacts && !driver.empty() && !m_facts.contains("attr.driver." + driver)
            && m_missingDrivers.insert(driver).second)
            m_diagnostics.add(Code::Unplaceable, block.place("driver"), phrase("No node has the %1 driver.", driver));
        for (const Node& child : block.children)
            checkBlock(child);
    }

    void checkRule(const Node& rule)
    {
        const std::string& written = rule.text("attribute");
        const Span place = rule.place("attribute");
        if (golib::Regexp(R"(^(attr|node|meta)\.[\w.\-]+$)").matches(written)
            && rule.text("operator") != "distinct_property") {
            m_diagnostics.add(Code::WrongLayer, place,
                              phrase("Without ${ } this is plain text, not a fact of the node. Write ${%1}.", written));
            return;
        }
        const std::string name(withoutSuffix(withoutPrefix(written, "${"), "}"));
        const std::string_view comparison = rule.text("operator");
        if (name == written || name.starts_with("device.") || isOneOf(comparison, {"is_not_set", "!=", "not"}))
            return;
        const bool equates = rule.type == "constraint" && isOneOf(comparison, {"", "=", "==", "is"})
            && !contains(rule.text("value"), "${");
        const auto known = m_facts.find(name);
        const auto usual = usualFacts.find(name);
        const std::string nearUsual = usual == usualFacts.end() ? nearestName(name, usualFacts | std::views::keys) : "";
        if (m_hasAllFacts && known == m_facts.end()) {
            m_diagnostics.add(Code::Unplaceable, place, phrase("No node has %1.", name)).suggestion =
                nearestName(name, m_facts | std::views::keys);
        } else if (equates && known != m_facts.end() && !known->second.empty()
                   && !known->second.contains(rule.text("value"))) {
            m_diagnostics.add(Code::Unplaceable, rule.place("value"),
                              phrase("No node has this value for %1; they have %2.", name,
                                     abbreviated(join(known->second, ", "), 100)));
        } else if (known == m_facts.end() && !nearUsual.empty() && name.starts_with("attr.")
                   && !name.starts_with("attr.driver")) {
            m_diagnostics.add(Code::Unplaceable, place, phrase("No node has %1.", name)).suggestion = nearUsual;
        } else if (equates && usual != usualFacts.end() && !usual->second.empty()
                   && std::ranges::count(usual->second, rule.text("value")) == 0) {
            m_diagnostics.add(Code::Unplaceable, rule.place("value"),
                              phrase("No node has this value for %1; they have %2.", name, join(usual->second, ", ")));
        }
    }

    bool m_hasAllFacts;
    Diagnostics& m_diagnostics;
    std::map<std::string, std::set<std::string>> m_facts;
    std::set<std::string> m_missingDrivers;
};

} // namespace

bool checkNodes(const Subject& subject, Diagnostics& diagnostics)
{
    const cluster::Answer listed =
        subject.data != nullptr ? subject.data->read({Query::Kind::NomadNodes}) : cluster::Answer::absent();
    std::vector<NomadNode> nodes = listed.list<NomadNode>();
    bool isComplete = listed.state != cluster::Answer::State::Pending;
    bool hasAllFacts = !nodes.empty() && nodes.size() <= mostNodesRead;
    for (NomadNode& node : hasAllFacts ? std::span(nodes) : std::span<NomadNode>()) {
        const cluster::Answer whole = subject.data->read({Query::Kind::NomadNode, node.id});
        isComplete = isComplete && whole.state != cluster::Answer::State::Pending;
        hasAllFacts = hasAllFacts && !whole.list<NomadNode>().empty();
        if (hasAllFacts)
            node = whole.list<NomadNode>().front();
    }
    NodeRules(hasAllFacts || nodes.size() > mostNodesRead ? nodes : listed.list<NomadNode>(), hasAllFacts, diagnostics)
        .checkJob(*subject.job);
    return isComplete;
}

} // namespace jobwright::checks
