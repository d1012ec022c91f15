// The part of `Graph` that turns it into a figure.

#include "backend/text/strings.h"
#include "backend/timeline/graph.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <ranges>
#include <set>
#include <tuple>

namespace jobwright::timeline {
namespace {

using figure::Ink;
using figure::Point;
using figure::Rect;
using Kind = Graph::Node::Kind;

constexpr double nodeHeight = 38;
constexpr double gap = 16;
constexpr double labelHeight = 14;
/// Between an edge and its label.
constexpr double clearance = 3;
/// How far below its nodes an edge that runs back is pulled.
constexpr double sag = 48;

std::vector<size_t> layersOf(const Graph& graph)
{
    const std::vector<size_t> order = graph.inOrder();
    const auto next = graph.neighbours(false);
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

bool overlap(const Rect& one, const Rect& other)
{
    return one.x <= other.right() && other.x <= one.right() && one.y <= other.bottom() && other.y <= one.bottom();
}

Rect spanning(Point one, Point other)
{
    return {std::min(one.x, other.x), std::min(one.y, other.y), std::abs(one.x - other.x), std::abs(one.y - other.y)};
}

/// `share` goes from 0 at its start to 1 at its end.
Point pointOn(const figure::Line& curve, double share)
{
    const double rest = 1 - share;
    const std::array weights{rest * rest * rest, 3 * rest * rest * share, 3 * rest * share * share,
                             share * share * share};
    Point point;
    for (size_t index = 0; index < weights.size(); ++index)
        point = {point.x + (weights.at(index) * curve.points[index].x),
                 point.y + (weights.at(index) * curve.points[index].y)};
    return point;
}

bool crosses(const figure::Line& curve, const Rect& rect)
{
    constexpr int pieces = 24;
    Rect bounds = spanning(curve.points.front(), curve.points.back());
    bounds.height += sag;
    if (!overlap(bounds, rect))
        return false;
    return std::ranges::any_of(std::views::iota(0, pieces), [&](int piece) {
        return overlap(spanning(pointOn(curve, 1.0 * piece / pieces), pointOn(curve, (piece + 1.0) / pieces)), rect);
    });
}

class Layout {
public:
    explicit Layout(const Graph& graph) : m_graph(graph), m_rects(graph.nodes.size())
    {
        for (const Graph::Edge& edge : graph.edges) {
            for (const bool isAtStart : {true, false})
                m_between = std::max(m_between, figure::widthOf(labelOf(edge, isAtStart)) + gap);
        }
    }

    figure::Figure run()
    {
        placeNodes();
        for (const Graph::Edge& edge : m_graph.edges)
            drawEdge(edge);
        labelEdges();
        drawNodes();
        return std::move(m_figure);
    }

private:
    /// What the arrowhead at that end means; empty if there is none.
    static std::string labelOf(const Graph::Edge& edge, bool isAtStart)
    {
        if (isAtStart)
            return edge.isAwaited ? "◂ " + phrase("waits for") : "";
        return edge.action.empty() ? "" : edge.action + " ▸";
    }

    [[nodiscard]] bool runsBack(const Graph::Edge& edge) const { return m_rects[edge.to].x <= m_rects[edge.from].x; }

    void placeNodes()
    {
        const std::vector<size_t> layer = layersOf(m_graph);
        const auto previous = m_graph.neighbours(true);
        std::map<size_t, std::vector<size_t>> columns;
        for (size_t node = 0; node < layer.size(); ++node)
            columns[layer[node]].push_back(node);
        double x = gap;
        for (std::vector<size_t>& column : columns | std::views::values) {
            double width = 70;
            for (const size_t node : column) {
                const Graph::Node& own = m_graph.nodes[node];
                width = std::clamp(std::max(figure::widthOf(own.name, true), figure::widthOf(detailOf(own))) + 20,
                                   width, 230.0);
                // Level with what leads to it, where there is room.
                auto placed =
                    previous[node] | std::views::filter([&](size_t other) { return layer[other] < layer[node]; });
                for (const size_t other : placed)
                    m_rects[node].y += m_rects[other].y / static_cast<double>(std::ranges::distance(placed));
            }
            std::ranges::stable_sort(column, {},
                                     [&](size_t node) { return m_rects[node].y == 0 ? 1e9 : m_rects[node].y; });
            double y = gap;
            for (const size_t node : column) {
                m_rects[node] = {x, std::max(y, m_rects[node].y), width, nodeHeight};
                y = m_rects[node].bottom() + gap;
            }
            m_figure.width = x + width + gap;
            m_figure.height = std::max(m_figure.height, y + sag);
            x += width + m_between;
        }
    }

    void drawEdge(const Graph::Edge& edge)
    {
        const Rect& from = m_rects[edge.from];
        const Rect& to = m_rects[edge.to];
        const bool isCritical = m_graph.nodes[edge.from].isCritical && m_graph.nodes[edge.to].isCritical;
        figure::Line& line = m_figure.lines.emplace_back(
            figure::curve({from.right(), from.centre().y}, m_between / 2, {to.x, to.centre().y}, -m_between / 2,
                          edge.isInCycle ? Ink::Red : (isCritical ? Ink::Text : Ink::Faint)));
        if (runsBack(edge))
            line.points = {{from.centre().x, from.bottom()},
                           {from.centre().x, from.bottom() + sag},
                           {to.centre().x, to.bottom() + sag},
                           {to.centre().x, to.bottom()}};
        line.width = isCritical ? 2.4 : 1.1;
        line.isDashed = edge.isInCycle;
        line.pointsToEnd = !edge.action.empty();
        line.pointsToStart = edge.isAwaited;
    }

    /// Returns false, and adds nothing, if another label is in the way, or with `avoidsLines` an edge.
    bool addLabel(const std::string& text, Point top, bool isInCycle, bool avoidsLines)
    {
        const double width = figure::widthOf(text);
        const Rect rect{top.x - (width / 2), top.y, width, labelHeight};
        if (std::ranges::any_of(m_figure.boxes, [&](const figure::Box& box) { return overlap(box.rect, rect); })
            || (avoidsLines
                && std::ranges::any_of(m_figure.lines, [&](const figure::Line& line) { return crosses(line, rect); })))
            return false;
        m_figure.boxes.push_back({.rect = rect,
                                  .text = text,
                                  .textInk = isInCycle ? Ink::Red : Ink::Faint,
                                  .align = figure::Box::Align::Centre});
        return true;
    }

    /// Above the line or else below it. Returns false if neither is free.
    bool labelEnd(const std::string& text, const figure::Line& line, bool isAtStart, bool isInCycle)
    {
        const Point end = isAtStart ? line.points.front() : line.points.back();
        const double x = end.x + (isAtStart ? m_between / 2 : -m_between / 2);
        return addLabel(text, {x, end.y - clearance - labelHeight}, isInCycle, true)
            || addLabel(text, {x, end.y + clearance}, isInCycle, true);
    }

    /// A label goes beside its arrowhead, once for all the edges that meet there. Where there is no room for it, the
    /// arrowheads and the nodes' tips say the same.
    void labelEdges()
    {
        const auto next = m_graph.neighbours(false);
        std::set<std::tuple<size_t, bool, std::string>> done;
        for (size_t index = 0; const Graph::Edge& edge : m_graph.edges) {
            const figure::Line& line = m_figure.lines[index++];
            if (runsBack(edge)) {
                const Point middle = pointOn(line, 0.5);
                if (!edge.action.empty())
                    addLabel(phrase("%1: a cycle", edge.action), {middle.x, middle.y + clearance}, true, false);
                continue;
            }
            for (const bool isAtStart : {true, false}) {
                const std::string text = labelOf(edge, isAtStart);
                if (text.empty() || !done.emplace(isAtStart ? edge.from : edge.to, isAtStart, text).second)
                    continue;
                const bool hasStartToItself = !edge.isAwaited && next[edge.from].size() == 1;
                if (!labelEnd(text, line, isAtStart, edge.isInCycle) && hasStartToItself)
                    labelEnd(text, line, true, edge.isInCycle);
            }
        }
    }

    static std::string detailOf(const Graph::Node& node)
    {
        if (node.isBlocked)
            return phrase("%1, blocked", node.detail);
        return node.detail.empty() ? phrase("task") : node.detail;
    }

    [[nodiscard]] std::vector<std::string> tips() const
    {
        constexpr size_t longest = 500;
        std::vector<std::string> tips;
        tips.reserve(m_graph.nodes.size());
        for (const Graph::Node& node : m_graph.nodes)
            tips.push_back(
                concat(node.name, "\n", detailOf(node), node.isCritical ? "\n" + phrase("On the critical path") : ""));
        const auto relate = [&](size_t node, const std::string& verb, size_t other) {
            if (tips[node].size() < longest)
                tips[node] += concat("\n", verb, ": ", m_graph.nodes[other].name);
            else if (!tips[node].ends_with("\n…"))
                tips[node] += "\n…";
        };
        for (const Graph::Edge& edge : m_graph.edges) {
            if (edge.isAwaited)
                relate(edge.to, phrase("waits for"), edge.from);
            if (!edge.action.empty())
                relate(edge.from, edge.action, edge.to);
        }
        return tips;
    }

    void drawNodes()
    {
        std::vector<figure::Box>& boxes = m_figure.boxes;
        for (size_t index = 0; const std::string& tip : tips()) {
            const Graph::Node& node = m_graph.nodes[index];
            const Rect& rect = m_rects[index];
            const Ink ink = node.isBlocked
                ? Ink::Amber
                : std::array{Ink::Violet, Ink::Green, Ink::Blue, Ink::Text}.at(static_cast<size_t>(node.kind));
            const double radius = node.kind <= Kind::Service ? 14 : 3;
            boxes.push_back({.rect = rect, .fill = Ink::Paper, .radius = radius});
            boxes.push_back({.rect = rect,
                             .fill = ink == Ink::Text ? Ink::Panel : ink,
                             .stroke = ink == Ink::Text ? Ink::Faint : ink,
                             .radius = radius,
                             .tip = tip,
                             .number = index++});
            boxes.push_back(
                {.rect = {rect.x, rect.y + 3, rect.width, 17}, .text = node.name, .padding = 9, .isBold = true});
            boxes.push_back({.rect = {rect.x, rect.y + 19, rect.width, 16},
                             .text = detailOf(node),
                             .textInk = Ink::Faint,
                             .padding = 9});
        }
    }

    const Graph& m_graph;
    std::vector<Rect> m_rects;
    /// From one layer to the next: enough for the longest label.
    double m_between = 64;
    figure::Figure m_figure;
};

} // namespace

figure::Figure Graph::layOut() const
{
    return Layout(*this).run();
}

} // namespace jobwright::timeline
