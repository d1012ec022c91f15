#include "backend/jobspec/lowering.h"

#include "backend/text/limits.h"
#include "backend/text/strings.h"
#include "backend/text/unicode.h"

namespace jobwright::jobspec {
namespace {

using workload::Variable;
using Source = Variable::Source;

constexpr std::string_view sampleAllocation = "5a3b1e00-0000-4000-8000-000000000000";
constexpr std::string_view sampleAddress = "192.0.2.10";
constexpr int64_t firstSamplePort = 20000;

std::string orElse(const std::string& text, std::string_view otherwise)
{
    return text.empty() ? std::string(otherwise) : text;
}

/// Nomad cleans only these families of names, and only after it has interpolated with them.
std::string finalName(std::string name)
{
    for (const std::string_view prefix :
         {"NOMAD_ADDR_", "NOMAD_IP_", "NOMAD_PORT_", "NOMAD_HOST_PORT_", "NOMAD_META_"}) {
        if (name.starts_with(prefix))
            std::ranges::replace_if(name, [](char c) { return !isAsciiWord(c) && c != '.'; }, '_');
    }
    return name;
}

class EnvironmentBuilder {
public:
    explicit EnvironmentBuilder(const TaskSite& site) : m_site(site), m_samples(site.placement->samples) {}

    workload::Variables build()
    {
        addNode();
        addIdentity();
        addResources();
        addPorts();
        addUpstreams();
        for (const Node* owner : {&m_site.job, &m_site.group, &m_site.task})
            addMeta((*owner)["meta"]);
        const hcl::Value& block = m_site.task["env"];
        for (size_t index = 0; index < block.keys().size(); ++index)
            addInterpolated(block.keys()[index], block.items()[index], Source::EnvBlock);
        // The user may supply what a preview cannot know of, such as a variable that the client inherits.
        for (const auto& [name, value] : m_samples) {
            if (!m_variables.contains(name) && !name.starts_with("NOMAD_HOST_PORT_"))
                m_variables[name] = {value, Source::Host, {}, name};
        }
        for (auto entry = m_variables.lower_bound("NOMAD_");
             entry != m_variables.end() && entry->first.starts_with("NOMAD_");) {
            const auto own = entry++;
            if (std::ranges::all_of(own->first, isAsciiWord) || finalName(own->first) == own->first)
                continue;
            // Of two names that become one, the later in order wins.
            if (const std::string name = finalName(own->first); name < own->first || !m_variables.contains(name))
                m_variables[name] = std::move(own->second);
            m_variables.erase(own);
        }
        return std::move(m_variables);
    }

private:
    void add(const std::string& name, std::string value, Span span)
    {
        m_variables[name] = {std::move(value), Source::Nomad, span};
    }

    [[nodiscard]] Variable sample(const std::string& name, std::string_view usual, Source source = Source::Nomad) const
    {
        const auto chosen = m_samples.find(name);
        return {chosen == m_samples.end() ? std::string(usual) : chosen->second, source, {}, name};
    }

    /// `value`, which is made from `from` and so is as much of a sample.
    void addDerived(const std::string& name, std::string value, Variable from)
    {
        from.value = std::move(value);
        m_variables[name] = std::move(from);
    }

    void addNode()
    {
        const hcl::Values& datacenters = m_site.job["datacenters"].items();
        const std::string datacenter =
            datacenters.empty() || datacenters[0].text() == "*" ? "dc1" : replaceAll(datacenters[0].text(), "*", "1");
        const std::string pool = orElse(m_site.job.text("node_pool"), "default");
        const std::initializer_list<std::pair<std::string_view, std::string_view>> usual{
            {"node.unique.id", "5a3b1e00-0000-4000-8000-000000000001"},
            {"node.unique.name", "sample-node"},
            {"node.datacenter", datacenter},
            {"node.class", ""},
            {"node.pool", pool},
            {"attr.kernel.name", "linux"},
            {"attr.kernel.arch", "x86_64"},
            {"attr.cpu.arch", "amd64"},
            {"attr.cpu.numcores", "4"},
            {"attr.memory.totalbytes", "8589934592"},
            {"attr.os.name", "debian"},
            {"attr.nomad.version", "1.11.3"},
            {"attr.consul.datacenter", datacenter},
            {"attr.unique.consul.name", "sample-node"},
            {"attr.unique.hostname", "sample-node"},
            {"attr.unique.network.ip-address", sampleAddress}};
        if (const auto& real = m_site.placement->node) {
            for (const auto& [name, value] : *real)
                m_variables[name] =
                    m_samples.contains(name) ? sample(name, value, Source::Node) : Variable{value, Source::Node};
        } else {
            for (const auto& [name, value] : usual)
                m_variables.emplace(name, sample(std::string(name), value, Source::Node));
        }
        for (const auto& [name, value] : m_samples) {
            if (name.starts_with("attr.") || name.starts_with("meta."))
                m_variables[name] = sample(name, value, Source::Node);
        }
        m_variables["node.region"] = {orElse(m_site.job.text("region"), "global"), Source::Node};
    }

    void addIdentity()
    {
        const Node& job = m_site.job;
        const std::string& id = idOf(job);
        const std::string name = orElse(job.text("name"), job.label);
        add("NOMAD_JOB_ID", id, job.place("id"));
        add("NOMAD_JOB_NAME", name, job.place("name"));
        if (job.child("periodic") != nullptr || job.child("parameterized") != nullptr) {
            // What runs is a child job, named after the moment of its launch.
            const Variable child = sample(
                "NOMAD_JOB_ID",
                id + (job.child("periodic") != nullptr ? "/periodic-1700000000" : "/dispatch-1700000000-5a3b1e00"));
            m_variables["NOMAD_JOB_ID"] = m_variables["NOMAD_JOB_NAME"] = child;
            add("NOMAD_JOB_PARENT_ID", id, job.place("id"));
        }
        add("NOMAD_GROUP_NAME", m_site.group.label, m_site.group.place());
        add("NOMAD_TASK_NAME", m_site.task.label, m_site.task.place());
        add("NOMAD_NAMESPACE", orElse(job.text("namespace"), "default"), job.place("namespace"));
        add("NOMAD_REGION", m_variables["node.region"].value, job.place("region"));
        m_variables["NOMAD_DC"] = m_variables["node.datacenter"];
        m_variables["NOMAD_DC"].source = Source::Nomad;

        const Variable allocation = m_variables["NOMAD_ALLOC_ID"] = sample("NOMAD_ALLOC_ID", sampleAllocation);
        const Variable index = m_variables["NOMAD_ALLOC_INDEX"] = sample("NOMAD_ALLOC_INDEX", "0");
        addDerived("NOMAD_SHORT_ALLOC_ID", allocation.value.substr(0, 8), allocation);
        addDerived("NOMAD_ALLOC_NAME",
                   concat(m_variables["NOMAD_JOB_ID"].value, ".", m_site.group.label, "[", index.value, "]"), index);
        m_variables["NOMAD_PARENT_CGROUP"] = sample("NOMAD_PARENT_CGROUP", "nomad.slice");

        const bool seesHost = isOneOf(m_site.task.text("driver"), {"raw_exec", "exec2", "qemu"});
        const Variable root = seesHost ? allocation : Variable();
        const std::string taskFolder = seesHost ? concat(m_site.allocationFolder(), "/", m_site.task.label) : "";
        addDerived("NOMAD_ALLOC_DIR", (seesHost ? m_site.allocationFolder() : "") + "/alloc", root);
        addDerived("NOMAD_TASK_DIR", taskFolder + "/local", root);
        addDerived("NOMAD_SECRETS_DIR", taskFolder + "/secrets", root);
    }

    void addResources()
    {
        const Node* found = m_site.task.child("resources");
        const Node& resources = found != nullptr ? *found : m_site.task;
        add("NOMAD_CPU_LIMIT", std::to_string(resources.number("cpu", defaults::cpu)), resources.place("cpu"));
        add("NOMAD_MEMORY_LIMIT", std::to_string(resources.number("memory", defaults::memory)),
            resources.place("memory"));
        add("NOMAD_CPU_CORES", " ", resources.place("cores"));
        if (const int64_t cores = std::min<int64_t>(resources.number("cores"), 4096); cores > 0) {
            m_variables["NOMAD_CPU_CORES"] =
                sample("NOMAD_CPU_CORES", cores == 1 ? "0" : "0-" + std::to_string(cores - 1));
            m_variables["NOMAD_CPU_LIMIT"] = sample("NOMAD_CPU_LIMIT", std::to_string(cores * 2500));
        }
        // It is there only where the cluster allows memory oversubscription.
        if (resources.number("memory_max") > 0)
            m_variables["NOMAD_MEMORY_MAX_LIMIT"] =
                sample("NOMAD_MEMORY_MAX_LIMIT", std::to_string(resources.number("memory_max")));
    }

    /// `label` is the port's own, with its task's name in front if it belongs to another task.
    void addPort(const Node& port, const std::string& label, bool isOwn, bool isGroups)
    {
        const std::string sampleName = finalName("NOMAD_HOST_PORT_" + label);
        const int64_t samplePort = firstSamplePort + m_portCount++;
        Variable host = port.number("static") > 0 ? Variable{std::to_string(port.number("static")), Source::Port}
                                                  : sample(sampleName, std::to_string(samplePort), Source::Port);
        Variable ip = m_variables["attr.unique.network.ip-address"];
        ip.source = Source::Port;
        host.span = ip.span = port.place();
        const Variable inside =
            port.number("to") > 0 ? Variable{std::to_string(port.number("to")), Source::Port, port.place("to")} : host;
        const std::string address =
            concat(contains(ip.value, ":") ? concat("[", ip.value, "]") : ip.value, ":", host.value);
        m_variables["NOMAD_IP_" + label] = ip;
        m_variables["NOMAD_PORT_" + label] = inside;
        addDerived("NOMAD_ADDR_" + label, address, host.sample.empty() ? ip : host);
        if (isOwn)
            m_variables["NOMAD_HOST_PORT_" + label] = host;
        if (isGroups) {
            m_variables["NOMAD_HOST_IP_" + label] = ip;
            m_variables["NOMAD_ALLOC_PORT_" + label] = inside;
            m_variables["NOMAD_HOST_ADDR_" + label] = m_variables["NOMAD_ADDR_" + label];
        }
    }

    void addPorts()
    {
        const auto addAll = [this](const Node& owner, const std::string& prefix, bool isGroups) {
            for (const Node* port : portsOf(owner))
                addPort(*port, prefix + port->label, prefix.empty(), isGroups);
        };
        addAll(m_site.group, "", true);
        for (const Node& task : m_site.group.all("task")) {
            if (const Node* resources = task.child("resources"))
                addAll(*resources, &task == &m_site.task ? "" : task.label + "_", false);
        }
    }

    void addUpstreams()
    {
        for (const Node& service : m_site.group.all("service")) {
            const Node* proxy = service.descendant({"connect", "sidecar_service", "proxy"});
            if (proxy == nullptr)
                continue;
            for (const Node& upstream : proxy->all("upstreams")) {
                const std::string& name = upstream.text("destination_name");
                const std::string ip = orElse(upstream.text("local_bind_address"), "127.0.0.1");
                const std::string port = std::to_string(upstream.number("local_bind_port"));
                for (const std::string& spelling : {name, replaceAll(name, "-", "_")}) {
                    add("NOMAD_UPSTREAM_IP_" + spelling, ip, upstream.place());
                    add("NOMAD_UPSTREAM_PORT_" + spelling, port, upstream.place());
                    add("NOMAD_UPSTREAM_ADDR_" + spelling, concat(ip, ":", port), upstream.place());
                }
            }
        }
    }

    void addInterpolated(const std::string& name, const hcl::Value& value, Source source)
    {
        Variable variable = interpolate(value.text(), m_variables);
        variable.source = source;
        variable.span = value.origin();
        m_variables[name] = std::move(variable);
    }

    void addMeta(const hcl::Value& meta)
    {
        for (size_t index = 0; index < meta.keys().size(); ++index) {
            const std::string& key = meta.keys()[index];
            for (const std::string& spelling : {toUpper(key), key})
                addInterpolated("NOMAD_META_" + interpolate(spelling, m_variables).value, meta.items()[index],
                                Source::Meta);
        }
    }

    const TaskSite& m_site;
    const Environment& m_samples;
    workload::Variables m_variables;
    int64_t m_portCount = 0;
};

} // namespace

workload::Variables TaskSite::variables() const
{
    return EnvironmentBuilder(*this).build();
}

std::string TaskSite::allocationFolder() const
{
    const auto chosen = placement->samples.find("NOMAD_ALLOC_ID");
    return concat("/opt/nomad/data/alloc/", chosen == placement->samples.end() ? sampleAllocation : chosen->second);
}

workload::Variable interpolate(std::string_view text, const workload::Variables& variables)
{
    workload::Variable result;
    for (Halves halves = cut(text, "${"); result.value += halves.before, halves.found; halves = cut(text, "${")) {
        const std::string_view rest = halves.after;
        const size_t size =
            std::ranges::find_if(rest, [](char c) { return !isAsciiWord(c) && c != '-' && c != '.'; }) - rest.begin();
        const auto found = rest.substr(size).starts_with('}') ? variables.find(rest.substr(0, size)) : variables.end();
        text = found == variables.end() ? rest : rest.substr(size + 1);
        result.value += found == variables.end() ? "${" : found->second.value;
        if (found != variables.end() && result.sample.empty())
            result.sample = found->second.sample;
        // An env block can double a value with each line. No system starts a process with one this long.
        if (result.value.size() > limits::megabyte)
            return {result.value + std::string(text)};
    }
    return result;
}

} // namespace jobwright::jobspec
