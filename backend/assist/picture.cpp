#include "backend/assist/picture.h"

#include "backend/golib/path.h"
#include "backend/text/strings.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace jobwright::assist {
namespace {

using figure::Box;
using figure::Ink;
using figure::Rect;
using jobspec::Node;
using workload::Stage;
using Part = Picture::Part;

constexpr double rowHeight = 20;
constexpr double headerHeight = 26;
constexpr double inset = 8;
/// On the right of a group, where its lines run.
constexpr double gutter = 30;
constexpr double buttonWidth = 20;
/// Beyond this, a name and the note at the other end of its row no longer read as one.
constexpr double widestCard = 620;

/// A block as written, and the instance of it that is on show.
struct Item {
    const hcl::Block* block = nullptr;
    Path path;
    /// Null if it did not evaluate, or makes no instance.
    const Node* node = nullptr;
    size_t instances = 1;
    size_t chosen = 0;

    [[nodiscard]] std::string_view type() const { return hcl::typeMadeBy(*block); }
    [[nodiscard]] bool isDynamic() const { return block->type == "dynamic"; }
    [[nodiscard]] std::string text(std::string_view name) const { return node != nullptr ? node->text(name) : ""; }
    [[nodiscard]] std::string label() const
    {
        return node != nullptr ? node->label : (isDynamic() || block->labels.empty() ? "" : block->labels[0].text);
    }
};

/// A task's image, or else its command line.
std::string programIn(const hcl::Value& config)
{
    if (const hcl::Value* image = config.find("image"))
        return image->text();
    const hcl::Value* command = config.find("command");
    const hcl::Value* arguments = config.find("args");
    std::string line = command != nullptr ? command->text() : "";
    for (const hcl::Value& argument : arguments != nullptr ? arguments->items() : hcl::Values())
        line += argument.text().empty() ? "" : " " + argument.text();
    return line;
}

class Painter {
public:
    Painter(const analysis::Analysis& analysis, const Picture::State& state) : m_analysis(analysis), m_state(state)
    {
        for (const render::Preview& preview : analysis.previews)
            m_previews[preview.source->block] = &preview;
        for (const Diagnostic& diagnostic : analysis.diagnostics) {
            if (diagnostic.span.file == mainFile && diagnostic.severity() != Severity::Hint)
                m_problems.emplace(diagnostic.span.range.begin, &diagnostic);
        }
    }

    Picture run()
    {
        const std::vector<Item> top =
            childrenOf(m_analysis.job.syntax->body, {},
                       m_analysis.kind == analysis::InputKind::Config ? &*m_analysis.job.root : nullptr);
        const auto job = std::ranges::find(top, "job", &Item::type);
        const std::vector<Item> inJob = job != top.end() ? childrenOf(*job) : std::vector<Item>();
        if (top.empty())
            return {};
        const auto isCard = [](const Item& item) { return isOneOf(item.type(), {"group", "task"}); };
        const double room = m_state.width - Picture::gap;
        const double columns = std::max(1.0,
                                        std::min(std::floor(room / (Picture::narrowestCard + Picture::gap)),
                                                 static_cast<double>(std::ranges::count_if(inJob, isCard))));
        const double width = std::clamp(std::floor(room / columns) - Picture::gap, Picture::narrowestCard, widestCard);
        drawHeader(top, job != top.end() ? &*job : nullptr, inJob, (columns * (width + Picture::gap)) - Picture::gap);
        std::vector<double> bottoms(static_cast<size_t>(columns),
                                    m_picture.cards[0].figure.height + (2 * Picture::gap));
        for (size_t number = 0; const Item& item : inJob | std::views::filter(isCard)) {
            const size_t column = number++ % bottoms.size();
            beginCard({Picture::gap + (static_cast<double>(column) * (width + Picture::gap)), bottoms[column]});
            item.type() == "group" ? drawGroup(item, width) : drawTask(item, 0, width - gutter);
            endCard(width);
            bottoms[column] += m_y + Picture::gap;
        }
        return std::move(m_picture);
    }

private:
    struct Link {
        std::string target;
        figure::Point from;
        Ink ink;
    };

    std::vector<Item> childrenOf(const hcl::Body& body, const Path& path, const Node* node) const
    {
        std::multimap<const hcl::Block*, const Node*> made;
        for (const Node& child : node != nullptr ? std::span(node->children) : std::span<const Node>()) {
            const Node& own = child.block == nullptr && child.type == "group" ? child.children.front() : child;
            made.emplace(own.block, &own);
        }
        if (m_analysis.job.root && path.empty())
            made.emplace(m_analysis.job.root->block, &*m_analysis.job.root);
        std::map<std::string_view, size_t> counts;
        std::vector<Item> items;
        for (const hcl::Block& block : body.blocks) {
            Item& item = items.emplace_back(Item{&block, path, nullptr, made.count(&block)});
            item.path.emplace_back(item.type(), counts[item.type()]++);
            if (item.instances > 0) {
                item.chosen = m_state.chosen.contains(item.path) ? m_state.chosen.at(item.path) % item.instances : 0;
                item.node = std::next(made.lower_bound(&block), static_cast<ptrdiff_t>(item.chosen))->second;
            }
        }
        return items;
    }

    [[nodiscard]] std::vector<Item> childrenOf(const Item& item) const
    {
        return childrenOf(hcl::contentOf(*item.block).body, item.path, item.node);
    }

    void beginCard(figure::Point position)
    {
        m_picture.cards.push_back({position});
        m_y = 0;
        m_links.clear();
        m_anchors.clear();
        m_reads.clear();
    }

    void endCard(double width)
    {
        std::map<std::string, double> tracks;
        for (const Link& link : m_links) {
            const auto anchor = m_anchors.find(link.target);
            if (anchor == m_anchors.end())
                continue;
            const double x =
                tracks.try_emplace(link.target, width - gutter + 10 + (static_cast<double>(tracks.size() % 4) * 4.5))
                    .first->second;
            figure().lines.push_back({.points = {link.from, {x, link.from.y}, {x, anchor->second.y}, anchor->second},
                                      .ink = link.ink,
                                      .pointsToEnd = true});
        }
        figure().width = width + inset;
        figure().height = m_y;
    }

    figure::Figure& figure() { return m_picture.cards.back().figure; }
    Box& box(Box one) { return figure().boxes.emplace_back(std::move(one)); }

    size_t addPart(Part::Kind kind, const Path& path, Rect rect, std::string text = {})
    {
        const figure::Point at = m_picture.cards.back().position;
        rect = {rect.x + at.x, rect.y + at.y, rect.width, rect.height};
        m_picture.parts.push_back({kind, path, rect, rect, std::move(text)});
        return m_picture.parts.size() - 1;
    }

    /// Draws from the right end of `room`, and takes that space from it.
    void button(Rect& room, Part::Kind kind, const Item& item, const char* sign, const std::string& tip)
    {
        room.width -= buttonWidth;
        box({.rect = {room.right(), room.y, buttonWidth, room.height},
             .text = sign,
             .textInk = Ink::Blue,
             .align = Box::Align::Centre,
             .isBold = true,
             .tip = tip});
        m_picture.parts[addPart(kind, item.path, figure().boxes.back().rect, tip)].instances = item.instances;
    }

    void note(Rect& room, const std::string& text, Ink ink, const std::string& tip = {})
    {
        const double width = text.empty() ? 0 : std::min(figure::widthOf(text) + 6, room.width * 0.6);
        room.width -= width;
        if (!text.empty())
            box({.rect = {room.right(), room.y, width, room.height},
                 .text = text,
                 .textInk = ink,
                 .align = Box::Align::Right,
                 .padding = 2,
                 .tip = tip.empty() ? text : tip});
    }

    void badgeAndStepper(Rect& room, const Item& item)
    {
        if (item.isDynamic()) {
            button(room, Part::Kind::Next, item, "›", phrase("Next instance"));
            note(room,
                 concat(std::to_string(item.instances == 0 ? 0 : item.chosen + 1), "/", std::to_string(item.instances)),
                 Ink::Text, phrase("A dynamic block that makes %1", item.instances));
            button(room, Part::Kind::Previous, item, "‹", phrase("Previous instance"));
        }
        const auto found = std::ranges::subrange(m_problems.lower_bound(item.block->range().begin),
                                                 m_problems.lower_bound(item.block->range().end))
            | std::views::values;
        if (found.empty())
            return;
        const Diagnostic& worst = **std::ranges::min_element(found, {}, &Diagnostic::severity);
        const bool isError = worst.severity() == Severity::Error;
        // The dot of the code's margin: a cross would read as the count of a group.
        note(room, concat(isError ? "● " : "⚠ ", std::to_string(std::ranges::distance(found))),
             isError ? Ink::Red : Ink::Amber, worst.message());
    }

    /// A card whose height is known only at `closeFrame`.
    struct Frame {
        size_t box = 0;
        size_t part = 0;
        size_t layers = 1;
    };

    Frame openFrame(const Item& item, double x, double width, Ink fill, const std::string& aside)
    {
        const Frame frame{figure().boxes.size(),
                          addPart(Part::Kind::Block, item.path, {x, m_y, width, 0},
                                  concat(item.type(), " ", item.label(), " ", aside)),
                          item.isDynamic() ? 3U : 1U};
        for (size_t layer = frame.layers; layer-- > 0;)
            box({.rect = {x + (2.5 * static_cast<double>(layer)), m_y + (2.5 * static_cast<double>(layer)), width, 0},
                 .fill = fill,
                 .stroke = Ink::Line,
                 .radius = 5,
                 .isBackdrop = true});
        Rect room{x + inset, m_y + 1, width - inset - 3, headerHeight - 2};
        if (item.type() == "group")
            button(room, Part::Kind::Fold, item, m_state.folded.contains(item.path) ? "▸" : "▾",
                   phrase("Collapse or expand"));
        button(room, Part::Kind::Add, item, "+", phrase("Add"));
        badgeAndStepper(room, item);
        const std::string name = item.label().empty() ? std::string(item.type()) : item.label();
        const double nameWidth = std::min(room.width, figure::widthOf(name, true) + 6);
        box({.rect = {room.x, room.y, nameWidth, room.height},
             .text = name,
             .isBold = true,
             .tip = concat(item.type(), " ", name)});
        if (room.width - nameWidth > 30)
            box({.rect = {room.x + nameWidth, room.y, room.width - nameWidth, room.height},
                 .text = aside,
                 .textInk = Ink::Faint,
                 .tip = aside});
        m_picture.parts[frame.part].title = {m_picture.parts[frame.part].rect.x + 4,
                                             m_picture.parts[frame.part].rect.y + 2, std::min(room.width, 220.0),
                                             room.height};
        m_picture.parts[frame.part].instances = item.instances;
        m_y += headerHeight;
        return frame;
    }

    void closeFrame(const Frame& frame)
    {
        m_picture.parts[frame.part].rect.height = m_y - figure().boxes[frame.box + frame.layers - 1].rect.y;
        for (size_t layer = 0; layer < frame.layers; ++layer)
            figure().boxes[frame.box + layer].rect.height = m_picture.parts[frame.part].rect.height;
        m_y += frame.layers > 1 ? 5 : 0;
    }

    /// Returns where a line leaves it.
    figure::Point chip(const Item* item, Rect rect, Ink ink, const std::string& name, const std::string& aside,
                       Ink asideInk = Ink::Faint)
    {
        box({.rect = rect,
             .fill = ink,
             .stroke = item != nullptr ? Ink::None : Ink::Line,
             .radius = 4,
             .isDashed = item == nullptr,
             .isBackdrop = true});
        Rect room{rect.x + 6, rect.y, rect.width - 9, rect.height};
        if (item != nullptr) {
            m_picture.parts[addPart(Part::Kind::Block, item->path, rect, concat(item->type(), " ", name, " ", aside))]
                .instances = item->instances;
            badgeAndStepper(room, *item);
        }
        if (room.width > figure::widthOf(name) + 30 || asideInk != Ink::Faint || room.width > 200)
            note(room, aside, asideInk);
        box({.rect = room, .text = name, .tip = concat(name, aside.empty() ? "" : "\n", aside)});
        return {rect.right(), rect.centre().y};
    }

    figure::Point row(const Item* item, double x, double width, Ink ink, const std::string& name,
                      const std::string& aside, Ink asideInk = Ink::Faint)
    {
        m_y += rowHeight + 2;
        return chip(item, {x, m_y - rowHeight - 2, width, rowHeight}, ink, name, aside, asideInk);
    }

    void reads(figure::Point from, const std::string& kind, const std::string& name)
    {
        constexpr size_t mostReads = 10;
        if (m_reads.size() < mostReads && std::ranges::count(m_reads, std::pair(kind, name)) == 0)
            m_reads.emplace_back(kind, name);
        m_links.push_back({concat(kind, " ", name), from, Ink::Violet});
    }

    void drawService(const Item& item, double x, double width)
    {
        const figure::Point end =
            row(&item, x, width, Ink::Green, item.text("name").empty() ? "service" : item.text("name"),
                item.text("provider") == "nomad" ? phrase("Nomad service") : phrase("service"));
        m_anchors[concat(phrase("service"), " ", item.text("name"))] = {end.x, end.y + 4};
        m_links.push_back({"port " + item.text("port"), {end.x, end.y - 2}, Ink::Green});
        for (const Item& check : childrenOf(item)) {
            if (check.type() == "check")
                row(&check, x + 12, width - 12, Ink::Green, concat(check.text("type"), " ", check.text("path")),
                    phrase("check"));
        }
        if (const Node* proxy =
                item.node != nullptr ? item.node->descendant({"connect", "sidecar_service", "proxy"}) : nullptr) {
            for (const Node& upstream : proxy->all("upstreams"))
                reads(row(nullptr, x + 12, width - 12, Ink::None,
                          ":" + std::to_string(upstream.number("local_bind_port")), phrase("upstream")),
                      phrase("service"), upstream.text("destination_name"));
        }
    }

    void drawTemplate(const Item& item, double x, double width)
    {
        const auto found = m_previews.find(item.node);
        const render::Rendering* rendering = found != m_previews.end() ? &found->second->rendering : nullptr;
        const size_t status = rendering != nullptr ? static_cast<size_t>(rendering->status) : 2;
        const figure::Point end =
            row(&item, x, width, Ink::Violet,
                item.text("destination").empty() ? "template" : golib::baseName(item.text("destination")),
                std::array{phrase("rendered"), phrase("blocked"), std::string("…"), phrase("fails")}.at(status),
                std::array{Ink::Green, Ink::Amber, Ink::Faint, Ink::Red}.at(status));
        for (const render::Read& read :
             rendering != nullptr ? std::span(rendering->reads) : std::span<const render::Read>()) {
            using enum cluster::Query::Kind;
            if (!read.isUsed || !read.query || read.hasSecretName || read.query->name.empty())
                continue;
            const cluster::Query::Kind kind = read.query->kind;
            reads(end,
                  kind == Service || kind == NomadService || kind == Connect
                      ? phrase("service")
                      : (kind == Key || kind == Keys ? phrase("key") : std::string(agentName(read.query->agent()))),
                  read.query->name);
        }
    }

    void drawTask(const Item& item, double x, double width)
    {
        const jobspec::Layers lifecycle({item.node != nullptr ? item.node->child("lifecycle") : nullptr});
        const bool isLeader = item.node != nullptr && item.node->flag("leader");
        const Frame frame = openFrame(item, x, width, Ink::Paper,
                                      concat(isLeader ? "★ " + phrase("leader") + " " : "",
                                             lifecycle.flag("sidecar") ? "sidecar " : "", item.text("driver")));
        if (item.node != nullptr) {
            const jobspec::Layers resources({item.node->child("resources")});
            const std::string runs = programIn((*item.node)["config"]);
            const std::string size =
                concat(resources.number("cores") > 0
                           ? phrase("%1 cores", resources.number("cores"))
                           : std::to_string(resources.number("cpu", jobspec::defaults::cpu)) + " MHz",
                       " · ", std::to_string(resources.number("memory", jobspec::defaults::memory)), " MB");
            for (const std::string& line : {abbreviated(runs, 200), size}) {
                if (!line.empty())
                    box({.rect = {x + inset, std::exchange(m_y, m_y + 16) - 4, width - (2 * inset), 16},
                         .text = line,
                         .textInk = Ink::Faint,
                         .tip = line});
            }
            m_picture.parts[frame.part].text += runs.empty() ? "" : " " + runs;
        }
        for (const Item& child : childrenOf(item)) {
            if (child.type() == "service")
                drawService(child, x + 6, width - 12);
            else if (child.type() == "template")
                drawTemplate(child, x + 6, width - 12);
            else if (child.type() == "volume_mount")
                m_links.push_back(
                    {"volume " + child.text("volume"),
                     row(&child, x + 6, width - 12, Ink::Amber, child.text("destination"), phrase("mount")),
                     Ink::Amber});
        }
        m_y += 4;
        closeFrame(frame);
    }

    void divider(const std::string& name, double width, Ink ink)
    {
        box({.rect = {inset, m_y, 80, 17}, .text = name, .textInk = ink});
        figure().lines.push_back(
            {.points = {{inset + figure::widthOf(name) + 6, m_y + 9}, {inset + width, m_y + 9}}, .width = 0.6});
        m_y += 17;
    }

    void drawLane(const Item& group, const std::vector<Item>& children, Stage stage, double width)
    {
        const std::string hook(hookOf(stage));
        const auto isHere = [&](const Item& task) {
            const std::string_view own =
                jobspec::Layers({task.node != nullptr ? task.node->child("lifecycle") : nullptr}).text("hook");
            return task.type() == "task" && workload::stageOf(own) == stage;
        };
        const double top = m_y;
        const std::string name = hook.empty() ? phrase("main") : hook;
        const size_t part = addPart(Part::Kind::Lane, group.path, {2, top, width + inset, 0}, name);
        divider(name, width, std::ranges::any_of(children, isHere) ? Ink::Text : Ink::Faint);
        for (const Item& task : children | std::views::filter(isHere)) {
            drawTask(task, inset, width);
            m_y += 5;
        }
        m_picture.parts[part].rect.height = m_y - top;
        m_picture.parts[part].stage = stage;
    }

    void drawGroup(const Item& item, double cardWidth)
    {
        const double width = cardWidth - inset - gutter;
        const int64_t count = item.node != nullptr ? jobspec::countOf(*item.node) : 1;
        const Frame frame = openFrame(item, 0, cardWidth, Ink::Panel, count == 1 ? "" : "×" + std::to_string(count));
        if (m_state.folded.contains(item.path))
            return closeFrame(frame);
        const std::vector<Item> children = childrenOf(item);
        for (const Item& child : children) {
            for (const Item& port : child.type() == "network" ? childrenOf(child) : std::vector<Item>()) {
                const jobspec::Layers own({port.node});
                const std::string number = concat(own.number("static") > 0 ? std::to_string(own.number("static")) : "",
                                                  own.number("to") > 0 ? "→" + std::to_string(own.number("to")) : "");
                if (port.type() == "port")
                    m_anchors["port " + port.label()] = row(&port, inset, width, Ink::Blue, port.label(),
                                                            concat(phrase("port"), number.empty() ? "" : " ", number));
            }
            if (child.type() == "volume")
                m_anchors["volume " + child.label()] =
                    row(&child, inset, width, Ink::Amber, child.label(), phrase("volume"));
        }
        for (const Item& service :
             children | std::views::filter([](const Item& one) { return one.type() == "service"; }))
            drawService(service, inset, width);
        for (const Stage stage : {Stage::Prestart, Stage::Main, Stage::Poststart, Stage::Poststop})
            drawLane(item, children, stage, width);
        drawReads(width);
        m_y += 4;
        closeFrame(frame);
    }

    void drawReads(double width)
    {
        std::erase_if(m_reads,
                      [this](const auto& read) { return m_anchors.contains(concat(read.first, " ", read.second)); });
        if (!m_reads.empty())
            divider(phrase("reads"), width, Ink::Text);
        for (const auto& [kind, name] : m_reads)
            m_anchors[concat(kind, " ", name)] = row(nullptr, inset, width, Ink::None, name, kind);
    }

    void drawHeader(const std::vector<Item>& top, const Item* job, const std::vector<Item>& inJob, double width)
    {
        beginCard({Picture::gap, Picture::gap});
        std::optional<Frame> frame;
        if (job != nullptr) {
            const hcl::Values places = job->node != nullptr ? (*job->node)["datacenters"].items() : hcl::Values();
            std::string where;
            for (const hcl::Value& place : places)
                where += concat(where.empty() || place.text().empty() ? "" : ", ", place.text());
            frame = openFrame(
                *job, 0, width, Ink::Panel,
                concat(job->text("type").empty() ? "service" : job->text("type"), where.empty() ? "" : " · ", where));
        }
        double x = width;
        for (const std::vector<Item>* items : {&top, &inJob}) {
            for (const Item& item : *items) {
                if (isOneOf(item.type(), {"job", "group", "task", "template"}))
                    continue;
                const std::string name = item.type() == "variable" ? "var." + item.label() : std::string(item.type());
                const double needed = std::min(figure::widthOf(name) + (item.isDynamic() ? 90 : 16)
                                                   + (m_problems.lower_bound(item.block->range().begin)
                                                              != m_problems.lower_bound(item.block->range().end)
                                                          ? 36
                                                          : 0),
                                               width - (2 * inset));
                if (x + needed > width - inset) {
                    x = inset;
                    m_y += rowHeight + 3;
                }
                chip(&item, {std::exchange(x, x + needed + 4), m_y - rowHeight - 3, needed, rowHeight},
                     items == &top ? Ink::Violet : Ink::Blue, name, {});
            }
        }
        for (const Item& item : top | std::views::filter([](const Item& one) { return one.type() == "template"; }))
            drawTemplate(item, inset, width - inset - gutter);
        drawReads(width - inset - gutter);
        m_y += m_y > headerHeight ? 4 : 0;
        if (frame)
            closeFrame(*frame);
        endCard(width);
    }

    const analysis::Analysis& m_analysis;
    const Picture::State& m_state;
    std::map<const Node*, const render::Preview*> m_previews;
    std::multimap<uint32_t, const Diagnostic*> m_problems;
    Picture m_picture;
    // Of the card in hand:
    double m_y = 0;
    std::vector<Link> m_links;
    std::map<std::string, figure::Point> m_anchors;
    std::vector<std::pair<std::string, std::string>> m_reads;
};

} // namespace

const Part* Picture::partAt(figure::Point point) const
{
    const auto backwards = parts | std::views::reverse;
    const auto found = std::ranges::find_if(backwards, [&](const Part& part) { return part.rect.contains(point); });
    return found == backwards.end() ? nullptr : &*found;
}

const Part* Picture::partFor(Path path) const
{
    for (; !path.empty(); path.pop_back()) {
        const auto found = std::ranges::find_if(
            parts, [&](const Part& part) { return part.kind == Part::Kind::Block && part.path == path; });
        if (found != parts.end())
            return &*found;
    }
    return nullptr;
}

figure::Figure Picture::whole() const
{
    figure::Figure figure;
    for (const Card& card : cards)
        figure.add(card.figure, card.position);
    figure.height += gap;
    return figure;
}

Picture draw(const analysis::Analysis& analysis, const Picture::State& state)
{
    return Painter(analysis, state).run();
}

} // namespace jobwright::assist
