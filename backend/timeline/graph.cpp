#include "backend/timeline/graph.h"

#include "backend/text/strings.h"
#include "backend/text/unicode.h"

#include <ranges>
#include <set>

namespace jobwright::timeline {
namespace {

using workload::Stage;
using Kind = Graph::Node::Kind;
using QueryKind = cluster::Query::Kind;

constexpr size_t mostNodes = 600;

class Builder {
public:
    explicit Builder(const Timeline& timeline)
    {
        for (const size_t event : timeline.criticalPath) {
            const Lane& lane = timeline.lanes[timeline.events[event].lane];
            m_critical.emplace(lane.job, lane.path, lane.file);
        }
    }

    void add(const GraphSubject& subject, size_t job)
    {
        m_job = job;
        std::map<const workload::Process*, size_t> tasks;
        std::span<const render::Preview> previews = subject.previews;
        for (const workload::Process& process : subject.workload.processes) {
            graph.isCut = graph.nodes.size() > mostNodes;
            if (graph.isCut)
                break;
            const size_t task = tasks[&process] =
                addNode({Kind::Task, process.path(), concat(hookOf(process.stage), process.isSidecar ? " sidecar" : ""),
                         job, process.span, m_critical.contains({job, process.path(), ""})});
            for (const render::Preview& preview : previews.first(process.templates.size()))
                addTemplate(preview, task, subject.workload);
            previews = previews.subspan(process.templates.size());
            for (const workload::Service& service : process.services)
                graph.edges.push_back(
                    {task, serviceNode(service.name, service.isNomads, service.span), false, phrase("registers")});
        }
        for (const workload::Group& group : subject.workload.groups)
            addGates(group, subject.workload, tasks);
    }

    Graph graph;

private:
    size_t addNode(Graph::Node node)
    {
        graph.nodes.push_back(std::move(node));
        return graph.nodes.size() - 1;
    }

    size_t shared(const std::string& key, Graph::Node node)
    {
        const auto [entry, isNew] = m_shared.try_emplace(key, graph.nodes.size());
        return isNew ? addNode(std::move(node)) : entry->second;
    }

    size_t serviceNode(const std::string& name, bool isNomads, Span source)
    {
        return shared(
            concat(isNomads ? "nomad " : "consul ", toLower(name)),
            {Kind::Service, name, isNomads ? phrase("Nomad service") : phrase("Consul service"), m_job, source});
    }

    void addTemplate(const render::Preview& preview, size_t task, const workload::Workload& workload)
    {
        constexpr size_t mostReads = 12;
        const workload::Template& source = *preview.source;
        const size_t node = addNode(
            {Kind::Template, source.destination, source.isEnvironment ? phrase("env template") : phrase("template"),
             m_job, source.span, m_critical.contains({m_job, preview.process->path(), source.destination}),
             preview.rendering.blocker() != nullptr});
        size_t reads = 0;
        for (const render::Read& read : preview.rendering.reads) {
            if (!read.isUsed || !read.query || ++reads > mostReads)
                continue;
            const QueryKind kind = read.query->kind;
            const std::string name = read.shownName(false);
            const bool isService =
                (kind == QueryKind::Service || kind == QueryKind::NomadService) && !read.hasSecretName;
            const bool isKey = kind == QueryKind::Key && !read.hasSecretName;
            const bool isVariable = kind == QueryKind::NomadVariable && !read.hasSecretName;
            const std::string detail = isKey
                ? phrase("key")
                : (isVariable ? phrase("Nomad variable") : std::string(cluster::agentName(read.query->agent())));
            const size_t data = isService
                ? serviceNode(read.query->name, kind == QueryKind::NomadService, preview.placeOf(read.place))
                : shared(isKey ? read.query->name : name,
                         {Kind::Data, isKey || isVariable ? read.query->name : name, detail, m_job,
                          preview.placeOf(read.place), false, read.status == render::Read::Status::Blocked});
            const bool blocks = contains(name, ".block(") || name.starts_with("vault.read");
            graph.edges.push_back({data, node, blocks, blocks ? "" : phrase("feeds")});
        }
        const auto mode = static_cast<size_t>(workload.changeModeOf(source));
        graph.edges.push_back(
            {node, task, true,
             reads == 0
                 ? ""
                 : std::array{phrase("restarts"), phrase("signals"), phrase("runs a script"), std::string()}.at(mode)});
    }

    void addGates(const workload::Group& group, const workload::Workload& workload,
                  const std::map<const workload::Process*, size_t>& tasks)
    {
        std::array<std::vector<size_t>, 4> stages;
        for (const workload::Process& process : workload.processesOf(group)) {
            if (tasks.contains(&process))
                stages.at(static_cast<size_t>(process.stage)).push_back(tasks.at(&process));
        }
        for (const auto& [first, then] : {std::pair(Stage::Prestart, Stage::Main),
                                          {Stage::Main, Stage::Poststart},
                                          {Stage::Main, Stage::Poststop}}) {
            for (const size_t from : stages.at(static_cast<size_t>(first))) {
                for (const size_t to : stages.at(static_cast<size_t>(then))
                         | std::views::take(graph.edges.size() < 3 * mostNodes ? mostNodes : 0))
                    graph.edges.push_back({from, to, true});
            }
        }
        // A group's service is there before any of its tasks, but only they make it answer.
        for (const workload::Service& service :
             stages[1].empty() ? std::span<const workload::Service>() : group.services)
            graph.edges.push_back({stages[1].front(), serviceNode(service.name, service.isNomads, service.span), false,
                                   phrase("serves")});
    }

    size_t m_job = 0;
    std::set<std::tuple<size_t, std::string, std::string>> m_critical;
    std::map<std::string, size_t> m_shared;
};

/// Each node after all that it leads to, but for edges that close a cycle.
void visit(size_t node, const std::vector<std::vector<size_t>>& next, std::vector<bool>& isSeen,
           std::vector<size_t>& order)
{
    if (isSeen[node])
        return;
    isSeen[node] = true;
    for (const size_t other : next[node])
        visit(other, next, isSeen, order);
    order.push_back(node);
}

void markCycles(Graph& graph)
{
    const auto previous = graph.neighbours(true);
    std::vector<bool> isSeen(graph.nodes.size());
    std::vector<size_t> component(graph.nodes.size());
    for (const size_t node : graph.inOrder()) {
        std::vector<size_t> members;
        visit(node, previous, isSeen, members);
        for (const size_t member : members)
            component[member] = node;
    }
    for (Graph::Edge& edge : graph.edges)
        edge.isInCycle = component[edge.from] == component[edge.to];
}

} // namespace

std::vector<std::vector<size_t>> Graph::neighbours(bool isBackwards) const
{
    std::vector<std::vector<size_t>> next(nodes.size());
    for (const Edge& edge : edges)
        next[isBackwards ? edge.to : edge.from].push_back(isBackwards ? edge.from : edge.to);
    return next;
}

std::vector<size_t> Graph::inOrder() const
{
    const auto next = neighbours(false);
    std::vector<bool> isSeen(nodes.size());
    std::vector<size_t> order;
    for (const Kind kind : {Kind::Service, Kind::Data, Kind::Template, Kind::Task}) {
        for (size_t node = 0; node < nodes.size(); ++node) {
            if (nodes[node].kind == kind)
                visit(node, next, isSeen, order);
        }
    }
    std::ranges::reverse(order);
    return order;
}

Graph graphOf(std::span<const GraphSubject> subjects, const Timeline& timeline)
{
    Builder builder(timeline);
    for (size_t job = 0; job < subjects.size(); ++job)
        builder.add(subjects[job], job);
    markCycles(builder.graph);
    return std::move(builder.graph);
}

} // namespace jobwright::timeline
