#include "backend/jobspec/evaluate.h"

#include "backend/hcl/function_table.h"
#include "backend/hcl/json_syntax.h"
#include "backend/jobspec/body_shape.h"
#include "backend/jobspec/decoder.h"
#include "backend/jobspec/modernize.h"
#include "backend/jobspec/variables.h"
#include "backend/text/strings.h"

namespace jobwright::jobspec {
namespace {

using hcl::JsonRole;

JsonRole roleInJob(std::span<const hcl::Block* const> path, std::string_view name)
{
    const Field* field = &jobField();
    for (size_t index = 1; index < path.size() && field != nullptr && field->schema != nullptr; ++index) {
        const bool isDynamic = path[index]->type == "dynamic";
        field = field->schema->find(isDynamic ? path[index]->labels[0].text : path[index]->type);
        if (isDynamic && ++index == path.size()) {
            if (name == "content")
                return {JsonRole::Kind::Block};
            return {name == "iterator" ? JsonRole::Kind::Source : JsonRole::Kind::Expression};
        }
    }
    if (field == nullptr || field->schema == nullptr)
        return {};
    if (name == "dynamic")
        return {JsonRole::Kind::Block, 1};
    field = field->schema->find(name);
    return field == nullptr || field->isArgument() ? JsonRole()
                                                   : JsonRole{JsonRole::Kind::Block, field->isLabelled ? 1U : 0U};
}

JsonRole jsonRole(std::span<const hcl::Block* const> path, std::string_view name)
{
    if (path.empty()) {
        const bool isBlock = isOneOf(name, {"job", "variable", "variables", "locals"});
        return {isBlock ? JsonRole::Kind::Block : JsonRole::Kind::Constant,
                isOneOf(name, {"job", "variable"}) ? 1U : 0U};
    }
    const std::string_view top = path.front()->type;
    if (top == "job")
        return roleInJob(path, name);
    if (top == "variable" && isOneOf(name, {"type", "validation"}))
        return {name == "type" ? JsonRole::Kind::Source : JsonRole::Kind::Block};
    return {top == "locals" || (top == "variable" && name == "condition") ? JsonRole::Kind::Expression
                                                                          : JsonRole::Kind::Constant};
}

const hcl::Block* findJobBlock(const hcl::SyntaxTree& tree, Diagnostics& diagnostics)
{
    if (const hcl::Attribute* api = tree.isJson ? tree.body.find("Job") : nullptr) {
        diagnostics.add(Code::MisplacedItem, {api->nameRange},
                        phrase("This is a job in the API's JSON form, which is evaluated already. Open its jobspec."));
        return nullptr;
    }
    checkShape(tree.body, {"", {}, {"job", "variable", "variables", "locals"}}, mainFile, diagnostics);
    const hcl::Block* found = nullptr;
    for (const hcl::Block& block : tree.body.blocks) {
        if (block.type == "job" && found != nullptr)
            diagnostics.add(Code::DuplicateBlock, {block.header()}, block.type);
        else if (block.type == "job")
            found = &block;
    }
    if (found != nullptr)
        checkLabels(*found, 1, diagnostics);
    else if (!reportLoneCarriageReturns(tree, diagnostics))
        diagnostics.add(Code::MissingJob, {});
    return found;
}

void evaluateTree(Job& job, Sources& sources, const Options& options, Diagnostics& diagnostics,
                  const std::stop_token& stop)
{
    hcl::Runtime runtime = options.runtime(sources);
    limits::Budget budget(limits::evaluationSteps, stop);
    std::optional<Namespace> names;
    try {
        const hcl::Block* block = findJobBlock(*job.syntax, diagnostics);
        job.variables = readVariables(*job.syntax, options, runtime, diagnostics, budget);
        names.emplace(*job.syntax, job.variables, runtime, diagnostics, budget).evaluateLocals();
        if (block == nullptr)
            return;
        job.root = Node{&jobField(), block->type, block->labels.empty() ? "" : block->labels[0].text, block->header()};
        decode(*block, job.syntax->isJson, *names, *job.root);
        normalize(*job.root, diagnostics);
    } catch (const LimitExceeded& limit) {
        diagnostics.add(Code::Limit, names ? names->evaluator().place() : Span(), limit.what());
        job.root.reset();
    }
}

} // namespace

hcl::Runtime Options::runtime(Sources& sources) const
{
    const auto home = environment.find("HOME");
    return {files.get(), workingDirectory, home == environment.end() ? "" : home->second,
            &sources,    random.get(),     probe};
}

Job evaluate(Sources& sources, const Options& options, Diagnostics& diagnostics, const std::stop_token& stop)
{
    const std::string_view text = sources[mainFile].text();
    Job job{std::make_shared<hcl::SyntaxTree>(hcl::looksLikeJson(text) ? hcl::parseJson(text, mainFile, jsonRole)
                                                                       : hcl::parse(text))};
    // The parser reads past these without losing anything. After any other, later errors would be echoes.
    job.hasSoundSyntax = std::ranges::all_of(job.syntax->diagnostics.all(), [](const Diagnostic& d) {
        return d.code == Code::QuotedArgumentName || d.code == Code::CommaAfterArgument || d.code == Code::CrowdedBlock
            || d.code == Code::DuplicateArgument || d.code == Code::InvalidEscape
            || d.code == Code::InvalidInterpolation;
    });
    Diagnostics found;
    evaluateTree(job, sources, options, found, stop);
    if (job.root)
        job.root->index();
    Diagnostics all = job.syntax->diagnostics;
    if (job.hasSoundSyntax)
        all.addAll(found);
    for (Diagnostic diagnostic : all.sorted()) {
        addModernizingFix(diagnostic, *job.syntax);
        diagnostics.add(std::move(diagnostic));
    }
    return job;
}

const hcl::FunctionTable& functions()
{
    static const hcl::FunctionTable table{hcl::collectionFunctions(), hcl::encodingFunctions(), hcl::fileFunctions(),
                                          hcl::formatFunctions(),     hcl::languageFunctions(), hcl::networkFunctions(),
                                          hcl::numberFunctions(),     hcl::stringFunctions()};
    return table;
}

} // namespace jobwright::jobspec
