#include "backend/terraform/module.h"

#include "backend/golib/path.h"
#include "backend/hcl/json_syntax.h"
#include "backend/jobspec/body_shape.h"
#include "backend/text/strings.h"
#include "backend/text/unicode.h"

namespace jobwright::terraform {
namespace {

using hcl::JsonRole;

size_t labelsOf(std::string_view type)
{
    return isOneOf(type, {"resource", "data", "ephemeral"})
        ? 2
        : (isOneOf(type, {"variable", "output", "module", "provider", "check"}) ? 1 : 0);
}

JsonRole jsonRole(std::span<const hcl::Block* const> path, std::string_view name)
{
    if (path.empty())
        return {name == "//" ? JsonRole::Kind::Constant : JsonRole::Kind::Block, labelsOf(name)};
    if (path.front()->type != "variable" || name == "condition")
        return {};
    return {name == "type" ? JsonRole::Kind::Source
                           : (name == "validation" ? JsonRole::Kind::Block : JsonRole::Kind::Constant)};
}

void collectNames(const hcl::Expr& expr, std::set<std::string_view>& names)
{
    if (expr.kind == hcl::ExprKind::Attribute)
        names.insert(expr.name);
    for (const hcl::Expr& operand : expr.operands)
        collectNames(operand, names);
}

void collectNames(const hcl::Body& body, std::set<std::string_view>& names)
{
    for (const hcl::Attribute& attribute : body.attributes)
        collectNames(attribute.expression, names);
    for (const hcl::Block& block : body.blocks)
        collectNames(block.body, names);
}

void declareAll(const hcl::SyntaxTree& tree, Folder& folder, Diagnostics& diagnostics)
{
    const auto declare = [&](std::string address, const Declaration& declaration, ByteRange place) {
        if (folder.declarations.emplace(address, declaration).second)
            folder.order.push_back(std::move(address));
        else
            diagnostics.add(Code::DuplicateName, {place, tree.file}, phrase("declaration"), address);
    };
    if (!tree.isJson)
        jobspec::checkShape(tree.body,
                            {"",
                             {},
                             {"terraform", "provider", "variable", "locals", "output", "module", "resource", "data",
                              "ephemeral", "moved", "import", "removed", "check"},
                             false},
                            tree.file, diagnostics);
    for (const hcl::Block& block : tree.body.blocks) {
        if (block.labels.size() != labelsOf(block.type)) {
            diagnostics.add(Code::WrongLabels, {block.header(), tree.file},
                            phrase("A \"%1\" block takes %2 labels.", block.type, labelsOf(block.type)));
        } else if (block.type == "locals") {
            for (const hcl::Attribute& local : block.body.attributes)
                declare(concat("local.", local.name), {tree.file, &block, &local}, local.nameRange);
        } else if (!block.labels.empty() && block.type != "check"
                   && (block.type != "provider" || block.body.find("alias") == nullptr)) {
            const std::string_view family = block.type == "variable" ? "var" : block.type;
            declare(concat(family == "resource" ? "" : concat(family, "."),
                           join(block.labels | std::views::transform(&hcl::Label::text), ".")),
                    {tree.file, &block}, block.header());
            folder.isLegacy = folder.isLegacy || block.labels[0].text == "template_file";
        }
    }
}

} // namespace

const Folder& Session::folderAt(const std::string& path, Span place)
{
    const auto [entry, isNew] = folders.try_emplace(path, Folder{path});
    if (!isNew)
        return entry->second;
    const std::string folder = golib::resolvePath(workingDirectory, path);
    std::vector<std::string> names = files->list(folder, 0);
    const std::string own = golib::baseName((*sources)[mainFile].name());
    const auto isTerraform = [](const std::string& name) {
        return !name.starts_with('.')
            && (name.ends_with(".tf") || name.ends_with(".tf.json") || name.ends_with(".tofu"));
    };
    if (path == "." && isTerraform(own) && std::ranges::count(names, own) == 0)
        names.push_back(own);
    std::erase_if(names, std::not_fn(isTerraform));
    std::ranges::sort(names);
    if (names.empty())
        diagnostics.add(Code::UnknownReference, place, phrase("%1 holds no file that ends in .tf.", folder));
    for (const std::string& name : names) {
        const bool isMain = path == "." && name == own;
        const std::string full = golib::resolvePath(folder, name);
        const FileId file = isMain ? mainFile : addSource(*sources, full, files->read(full), diagnostics);
        const std::string_view source = (*sources)[file].text();
        const auto& tree = *trees.emplace_back(std::make_shared<const hcl::SyntaxTree>(
            name.ends_with(".json") ? hcl::parseJson(source, file, jsonRole) : hcl::parse(source, file)));
        diagnostics.addAll(tree.diagnostics);
        if (tree.body.blocks.empty())
            jobspec::reportLoneCarriageReturns(tree, diagnostics);
        collectNames(tree.body, attributeNames);
        if (name.starts_with("override.") || contains(name, "_override."))
            diagnostics.add(
                Code::InvalidValue, {{}, file},
                phrase("Jobwright does not merge override files, so it cannot tell what this folder gives."));
        else
            declareAll(tree, entry->second, diagnostics);
    }
    return entry->second;
}

Evaluation evaluate(Sources& sources, const jobspec::Options& options, jobspec::Job& job, Diagnostics& diagnostics,
                    const std::stop_token& stop)
{
    Session session{options.runtime(sources), options, diagnostics, {limits::evaluationSteps, stop}};
    try {
        const Folder& root = session.folderAt(".", {});
        for (const auto& tree : session.trees)
            job.syntax = tree->file == mainFile ? tree : job.syntax;
        job.hasSoundSyntax =
            std::ranges::none_of(session.trees, [](const auto& tree) { return tree->diagnostics.hasErrors(); });
        if (!job.hasSoundSyntax)
            return {};
        const auto inputs = readInputs(session, root);
        Module module(session, root, "", [&](const std::string& name) {
            return inputs.contains(name) ? std::optional(inputs.at(name).first) : std::nullopt;
        });
        module.finish();
        job.variables = module.variables();
        for (jobspec::Variable& variable : job.variables)
            variable.origin = inputs.contains(variable.name) ? inputs.at(variable.name).second : variable.origin;
    } catch (const LimitExceeded& limit) {
        diagnostics.add(Code::Limit, {}, limit.what());
    }
    return std::move(session.result);
}

} // namespace jobwright::terraform
