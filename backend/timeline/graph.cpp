#include "backend/timeline/graph.h"

#include "backend/text/strings.h"
#include "backend/text/unicode.h"

#include <ranges>
#include <set>

namespace jobwright::timeline {
namespace {

using figure::Ink;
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
            const std::array stages{std::string("prestart"), std::string(), std::string("poststart"),
                                    std::string("poststop")};
            const size_t task = tasks[&process] =
                addNode({Kind::Task, process.path(),
                         concat(stages.at(static_cast<size_t>(process.stage)), process.isSidecar ? " sidecar" : ""),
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
            const size_t data = isService
                ? serviceNode(read.query->name, kind == QueryKind::NomadService, preview.placeOf(read.place))
                : shared(isKey ? read.query->name : name,
                         {Kind::Data, isKey ? read.query->name : name,
                          isKey ? phrase("key") : std::string(cluster::agentName(read.query->agent())), m_job,
                          preview.placeOf(read.place), false, read.status == render::Read::Status::Blocked});
            const bool blocks = contains(name, ".block(") || name.starts_with("vault.read");
            graph.edges.push_back({data, node, blocks, blocks ? "" : phrase("feeds")});
        }
        const size_t mode = workload.supervision ? (workload.supervision->childReloadSignal.empty() ? 0 : 1)
                                                 : static_cast<size_t>(source.changeMode);
        graph.edges.push_back(
            {node, task, true,
             reads == 0 || source.isOnce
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

std::vector<std::vector<size_t>> neighbours(const Graph& graph, bool isBackwards)
{
    std::vector<std::vector<size_t>> next(graph.nodes.size());
    for (const Graph::Edge& edge : graph.edges)
        next[isBackwards ? edge.to : edge.from].push_back(isBackwards ? edge.from : edge.to);
    return next;
}

/// Earlier in time first. A cycle is entered at its data, so that the edge that runs back is the registration.
std::vector<size_t> inOrder(const Graph& graph)
{
    const auto next = neighbours(graph, false);
    std::vector<bool> isSeen(graph.nodes.size());
    std::vector<size_t> order;
    for (const Kind kind : {Kind::Service, Kind::Data, Kind::Template, Kind::Task}) {
        for (size_t node = 0; node < graph.nodes.size(); ++node) {
            if (graph.nodes[node].kind == kind)
                visit(node, next, isSeen, order);
        }
    }
    std::ranges::reverse(order);
    return order;
}

void markCycles(Graph& graph)
{
    const auto previous = neighbours(graph, true);
    std::vector<bool> isSeen(graph.nodes.size());
    std::vector<size_t> component(graph.nodes.size());
    for (const size_t node : inOrder(graph)) {
        std::vector<size_t> members;
        visit(node, previous, isSeen, members);
        for (const size_t member : members)
            component[member] = node;
    }
    for (Graph::Edge& edge : graph.edges)
        edge.isInCycle = component[edge.from] == component[edge.to];
}

std::vector<size_t> layersOf(const Graph& graph)
{
    const std::vector<size_t> order = inOrder(graph);
    const auto next = neighbours(graph, false);
    std::vector<size_t> rank(order.size());
    std::vector<size_t> layer(order.size());
    for (size_t index = 0; index < order.size(); ++index)
        rank[order[index]] = index;
    for (const size_t node : order) {
        for (const size_t other : next[node])
            layer[other] = rank[other] > rank[node] ? std::max(layer[other], layer[node] + 1) : layer[other];
    }
    // What is only read moves up to its first reader, which keeps its edges short.
    for (const size_t node : order | std::views::reverse) {
        size_t earliest = none;
        for (const size_t other : next[node])
            earliest = rank[other] > rank[node] ? std::min(earliest, layer[other]) : earliest;
        layer[node] = earliest == none ? layer[node] : earliest - 1;
    }
    return layer;
}

} // namespace

Graph graphOf(std::span<const GraphSubject> subjects, const Timeline& timeline)
{
    Builder builder(timeline);
    for (size_t job = 0; job < subjects.size(); ++job)
        builder.add(subjects[job], job);
    markCycles(builder.graph);
    return std::move(builder.graph);
}

figure::Figure Graph::layOut() const
{
    constexpr double height = 38;
    constexpr double gap = 16;
    constexpr double between = 104;
    const std::vector<size_t> layer = layersOf(*this);
    std::map<size_t, std::vector<size_t>> columns;
    for (size_t node = 0; node < nodes.size(); ++node)
        columns[layer[node]].push_back(node);
    const auto previous = neighbours(*this, true);
    std::vector<figure::Rect> rects(nodes.size());
    figure::Figure figure;
    double x = gap;
    for (auto& [number, column] : columns) {
        double width = 70;
        for (const size_t node : column) {
            width =
                std::clamp(std::max(figure::widthOf(nodes[node].name, true), figure::widthOf(nodes[node].detail)) + 20,
                           width, 230.0);
            // Level with what leads to it, where there is room.
            auto placed = previous[node] | std::views::filter([&](size_t other) { return layer[other] < layer[node]; });
            for (const size_t other : placed)
                rects[node].y += rects[other].y / static_cast<double>(std::ranges::distance(placed));
        }
        std::ranges::stable_sort(column, {}, [&](size_t node) { return rects[node].y == 0 ? 1e9 : rects[node].y; });
        double y = gap;
        for (const size_t node : column) {
            rects[node] = {x, std::max(y, rects[node].y), width, height};
            y = rects[node].bottom() + gap;
        }
        x += width + between;
        figure = {x - between + (2 * gap), std::max(figure.height, y + 30)};
    }
    for (const Edge& edge : edges) {
        const figure::Rect& from = rects[edge.from];
        const figure::Rect& to = rects[edge.to];
        const bool isCritical = nodes[edge.from].isCritical && nodes[edge.to].isCritical;
        figure::Line line =
            figure::curve({from.right(), from.centre().y}, between / 2, {to.x, to.centre().y}, -between / 2,
                          edge.isInCycle ? Ink::Red : (isCritical ? Ink::Text : Ink::Faint));
        if (to.x <= from.x)
            line.points = {{from.centre().x, from.bottom()},
                           {from.centre().x, from.bottom() + 48},
                           {to.centre().x, to.bottom() + 48},
                           {to.centre().x, to.bottom()}};
        line.width = isCritical ? 2.4 : 1.1;
        line.isDashed = edge.isInCycle;
        line.pointsToEnd = !edge.action.empty();
        line.pointsToStart = edge.isAwaited;
        const figure::Point middle{(line.points[0].x + line.points[3].x) / 2,
                                   (line.points[0].y + (3 * (line.points[1].y + line.points[2].y)) + line.points[3].y)
                                       / 8};
        std::vector<std::string> labels{
            edge.isAwaited ? "◂ " + phrase("waits for") : "",
            edge.action.empty() ? "" : (to.x <= from.x ? phrase("%1: a cycle", edge.action) : edge.action + " ▸")};
        std::erase(labels, "");
        for (double y = middle.y - (labels.size() > 1 ? 15 : 16); const std::string& label : labels) {
            const double width = figure::widthOf(label);
            // Where many edges cross, their arrowheads say what a label would.
            const auto isInTheWay = [&](const figure::Box& box) {
                return std::abs(box.rect.y - y) < 14
                    && std::abs(box.rect.centre().x - middle.x) < (box.rect.width + width) / 2;
            };
            if (std::ranges::none_of(figure.boxes, isInTheWay))
                figure.boxes.push_back({.rect = {middle.x - (width / 2), y, width, 14},
                                        .text = label,
                                        .textInk = edge.isInCycle ? Ink::Red : Ink::Faint,
                                        .align = figure::Box::Align::Centre});
            y += 16;
        }
        figure.lines.push_back(std::move(line));
    }
    for (size_t index = 0; const Node& node : nodes) {
        const figure::Rect& rect = rects[index];
        const Ink ink = node.isBlocked
            ? Ink::Amber
            : std::array{Ink::Violet, Ink::Green, Ink::Blue, Ink::Text}.at(static_cast<size_t>(node.kind));
        const std::string detail =
            node.isBlocked ? phrase("%1, blocked", node.detail) : (node.detail.empty() ? phrase("task") : node.detail);
        const double radius = node.kind <= Kind::Service ? 14 : 3;
        figure.boxes.push_back({.rect = rect, .fill = Ink::Paper, .radius = radius});
        figure.boxes.push_back(
            {.rect = rect,
             .fill = ink == Ink::Text ? Ink::Panel : ink,
             .stroke = ink == Ink::Text ? Ink::Faint : ink,
             .radius = radius,
             .tip = concat(node.name, "\n", detail, node.isCritical ? "\n" + phrase("On the critical path") : ""),
             .number = index++});
        figure.boxes.push_back(
            {.rect = {rect.x, rect.y + 3, rect.width, 17}, .text = node.name, .padding = 9, .isBold = true});
        figure.boxes.push_back(
            {.rect = {rect.x, rect.y + 19, rect.width, 16}, .text = detail, .textInk = Ink::Faint, .padding = 9});
    }
    return figure;
}

} // namespace jobwright::timeline
