#include "backend/assist/structure.h"

#include "backend/consultemplate/config.h"
#include "backend/hcl/evaluator.h"
#include "backend/text/strings.h"

namespace jobwright::assist {
namespace {

using analysis::InputKind;
using jobspec::Field;

constexpr std::string_view topText =
#include "embedded/top.json.inc"
    ;

const jobspec::Schemas& topSchemas()
{
    static const jobspec::Schemas schemas = jobspec::readSchemas(topText);
    return schemas;
}

const Field& fileField()
{
    static const jobspec::BlockSchema schema = [] {
        jobspec::BlockSchema result = topSchemas().at("top");
        result.fields.back() = jobspec::jobField();
        return result;
    }();
    static const Field file{.role = Field::Role::Block, .name = "file", .schema = &schema};
    return file;
}

const hcl::Block* childAt(const hcl::Body& body, const Path::value_type& step)
{
    auto alike = body.blocks
        | std::views::filter([&](const hcl::Block& block) { return hcl::typeMadeBy(block) == step.first; })
        | std::views::drop(step.second);
    return alike.empty() ? nullptr : &alike.front();
}

const hcl::Block* blockAt(const hcl::Body& top, const Path& path)
{
    const hcl::Block* block = nullptr;
    for (const auto& step : path) {
        if (block = childAt(block != nullptr ? hcl::contentOf(*block).body : top, step); block == nullptr)
            break;
    }
    return block;
}

/// Also finds what Nomad's parser has moved down, as it does a job's own tasks.
void collect(const jobspec::Node& parent, const hcl::Block* block, std::vector<const jobspec::Node*>& nodes)
{
    for (const jobspec::Node& child : parent.stretchOf(hcl::typeMadeBy(*block))) {
        if (child.block == block)
            nodes.push_back(&child);
    }
    for (const jobspec::Node& child : nodes.empty() ? std::span(parent.children) : std::span<const jobspec::Node>()) {
        if (nodes.empty() && isOneOf(child.type, {"group", "task"})
            && isOneOf(block->type, {"task", "vault", "secret"}))
            collect(child, block, nodes);
    }
}

} // namespace

Path parentOf(Path path)
{
    path.resize(path.size() - (path.empty() ? 0 : 1));
    return path;
}

const Field& dynamicField()
{
    return topSchemas().at("top").fields.back();
}

Structure::Structure(std::string_view text, InputKind kind, const analysis::Analysis* evaluated)
    : m_kind(kind), m_tree(kind == InputKind::Template ? hcl::SyntaxTree{text}
                                                       : (isLegacy() ? hcl::parseLegacy(text) : hcl::parse(text))),
      m_evaluated(evaluated)
{
}

Path Structure::pathAt(size_t offset) const
{
    Path path;
    for (const hcl::Body* body = &m_tree.body;;) {
        // A block that is never closed runs on.
        const auto holds = [&](const hcl::Block& block) {
            return block.typeRange.begin <= offset
                && (offset < block.bodyRange.end || text()[block.bodyRange.end - 1] != '}');
        };
        const auto found = std::ranges::find_if(body->blocks, holds);
        if (found == body->blocks.end())
            return path;
        path.emplace_back(hcl::typeMadeBy(*found),
                          std::ranges::count(body->blocks.begin(), found, hcl::typeMadeBy(*found), hcl::typeMadeBy));
        body = &hcl::contentOf(*found).body;
    }
}

const hcl::Block* Structure::find(const Path& path) const
{
    return blockAt(m_tree.body, path);
}

const hcl::Body& Structure::bodyOf(const Path& path) const
{
    static const hcl::Body nothing;
    const hcl::Block* block = find(path);
    return path.empty() ? m_tree.body : (block != nullptr ? hcl::contentOf(*block).body : nothing);
}

const Field* Structure::fieldOf(const Path& path) const
{
    if (path.empty()) {
        if (isLegacy())
            return m_kind == InputKind::Config ? &consultemplate::configField() : &acl::rulesField();
        return m_kind == InputKind::Jobspec ? &fileField() : nullptr;
    }
    const Path above = parentOf(path);
    if (path.back().first == "config" && !above.empty() && above.back().first == "task") {
        const hcl::Attribute* written = bodyOf(above).find("driver");
        const auto tasks =
            m_evaluated != nullptr ? instancesOf(*m_evaluated, above) : std::vector<const jobspec::Node*>();
        const bool isPlain = written != nullptr && written->expression.kind == hcl::ExprKind::Literal;
        const auto driver = jobspec::drivers().find(isPlain ? written->expression.value.text()
                                                            : (tasks.empty() ? "" : tasks[0]->text("driver")));
        if (driver != jobspec::drivers().end())
            return &driver->second.config;
    }
    const Field* parent = fieldOf(above);
    const Field* field =
        parent != nullptr && parent->schema != nullptr ? parent->schema->find(path.back().first) : nullptr;
    return field != nullptr && field->isBlock() ? field : nullptr;
}

const hcl::Attribute* Structure::attributeAt(size_t offset) const
{
    const Path path = pathAt(offset);
    for (const hcl::Body* body : {&bodyOf(path), path.empty() ? &m_tree.body : &find(path)->body}) {
        for (const hcl::Attribute& attribute : body->attributes) {
            if (attribute.nameRange.begin <= offset && offset <= attribute.range().end)
                return &attribute;
        }
    }
    return nullptr;
}

std::vector<std::string> Structure::labelsInGroup(const Path& path, std::string_view type) const
{
    std::vector<std::string> labels;
    const std::function<void(const hcl::Body&)> gather = [&](const hcl::Body& body) {
        for (const hcl::Block& block : body.blocks) {
            if (block.type == type && !block.labels.empty())
                labels.push_back(block.labels[0].text);
            else if (block.type == "network")
                gather(block.body);
        }
    };
    if (path.size() >= 2)
        gather(bodyOf({path.begin(), path.begin() + 2}));
    return labels;
}

std::vector<const jobspec::Node*> instancesOf(const analysis::Analysis& analysis, const Path& path,
                                              const std::map<Path, size_t>& chosen)
{
    if (!analysis.job.root || !analysis.job.syntax)
        return {};
    const hcl::Block* block = blockAt(analysis.job.syntax->body, path);
    if (block == analysis.job.root->block && (block != nullptr || path.empty()))
        return {&*analysis.job.root};
    const Path above = parentOf(path);
    const std::vector<const jobspec::Node*> parents =
        block != nullptr ? instancesOf(analysis, above, chosen) : std::vector<const jobspec::Node*>();
    std::vector<const jobspec::Node*> nodes;
    if (!parents.empty())
        collect(*parents[chosen.contains(above) ? chosen.at(above) % parents.size() : 0], block, nodes);
    return nodes;
}

hcl::Values valuesOf(analysis::Inputs inputs, ByteRange range)
{
    hcl::Probe probe{{range}};
    inputs.options.probe = &probe;
    inputs.onlyEvaluates = true;
    std::ignore = analysis::analyze(inputs);
    return probe.values;
}

} // namespace jobwright::assist
