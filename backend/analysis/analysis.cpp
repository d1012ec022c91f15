#include "backend/analysis/analysis.h"

#include "backend/checks/checks.h"
#include "backend/golib/path.h"
#include "backend/hcl/formatter.h"
#include "backend/text/strings.h"
#include "backend/text/unicode.h"

#include <chrono>

namespace jobwright::analysis {
namespace {

using cluster::Answer;
using cluster::Query;

workload::Workload lowerTemplate(const Inputs& inputs)
{
    const Span whole{ByteRange::between(0, inputs.text.size())};
    workload::TemplateText text{inputs.text};
    text.map.addCopy(0, whole);
    const workload::Template source{
        .text = std::make_shared<const workload::TemplateText>(std::move(text)),
        .destination = std::string(withoutSuffix(golib::baseName(inputs.name), golib::extension(inputs.name))),
        .leftDelimiter = inputs.templates.leftDelimiter,
        .rightDelimiter = inputs.templates.rightDelimiter,
        .failsOnMissingKey = inputs.templates.failsOnMissingKey};
    const auto variables = [host = inputs.options.environment, samples = inputs.samples] {
        workload::Variables result;
        for (const auto& [name, value] : host)
            result[name] = {value, workload::Variable::Source::Host};
        for (const auto& [name, value] : samples)
            result[name] = {value, workload::Variable::Source::Host, {}, name};
        return result;
    };
    workload::Workload result{.processes = {{.templates = {source},
                                             .environment = std::make_shared<const workload::Environment>(variables)}}};
    if (const auto space = inputs.options.environment.find("NOMAD_NAMESPACE");
        space != inputs.options.environment.end() && !space->second.empty())
        result.nomadNamespace = space->second;
    return result;
}

Answer readNode(const Inputs& inputs)
{
    if (!inputs.data)
        return Answer::failed({}, phrase("no data source is chosen"));
    const Answer nodes = inputs.data->read({Query::Kind::NomadNodes});
    NearestName nearest(inputs.node);
    for (const cluster::NomadNode& node : nodes.list<cluster::NomadNode>()) {
        if (node.name == inputs.node || node.id.starts_with(inputs.node))
            return inputs.data->read({Query::Kind::NomadNode, node.id});
        nearest.consider(node.name);
    }
    return nodes.hasValue()
        ? Answer::failed(
              {}, nearest.best().empty() ? phrase("absent") : phrase("absent; did you mean \"%1\"?", nearest.best()))
        : nodes;
}

jobspec::Placement placementFor(const Inputs& inputs, Analysis& result, Diagnostics& diagnostics)
{
    jobspec::Placement placement{inputs.samples};
    if (inputs.node.empty())
        return placement;
    const Answer node = readNode(inputs);
    result.isPending = node.state == Answer::State::Pending;
    if (!node.list<cluster::NomadNode>().empty())
        placement.node = node.list<cluster::NomadNode>().front().facts;
    else if (!result.isPending)
        diagnostics.add(Code::UnknownNode, result.job.root ? result.job.root->place() : Span(), inputs.node, node.why);
    return placement;
}

void renderAll(const Inputs& inputs, Analysis& result, Diagnostics& diagnostics, const std::stop_token& stop)
{
    if (inputs.templates.deniedFunctions)
        result.workload.deniedFunctions = *inputs.templates.deniedFunctions;
    const auto now =
        std::chrono::duration_cast<std::chrono::seconds>(std::chrono::system_clock::now().time_since_epoch());
    render::Renderer renderer(
        result.workload,
        {inputs.data, inputs.options.files, inputs.options.workingDirectory, inputs.options.random, {now.count()}},
        stop);
    for (const workload::Process& process : result.workload.processes) {
        for (const workload::Template& source : process.templates) {
            const Preview& preview =
                result.previews.emplace_back(Preview{&process, &source, renderer.render(process, source)});
            const size_t first = diagnostics.all().size();
            checks::checkTemplate(source, preview.rendering, inputs.data != nullptr, inputs.showsSecrets, diagnostics);
            if (!process.iteration.empty())
                diagnostics.nameIteration(first, process.iteration);
            result.isPending = result.isPending || preview.rendering.status == render::Rendering::Status::Pending;
        }
    }
}

void evaluateJob(const Inputs& inputs, Analysis& result, Diagnostics& diagnostics, const std::stop_token& stop)
{
    result.job = jobspec::evaluate(result.sources, inputs.options, diagnostics, stop);
    result.isBroken = std::ranges::any_of(diagnostics.all(), [](const Diagnostic& d) {
        return d.severity() == Severity::Error && d.code != Code::UnsetVariable;
    });
    if (inputs.onlyEvaluates || !result.job.root || !result.job.hasSoundSyntax)
        return;
    checks::checkJob(*result.job.root, diagnostics);
    result.workload =
        jobspec::lower(*result.job.root, placementFor(inputs, result, diagnostics), inputs.options, result.sources);
}

} // namespace

InputKind kindOf(std::string_view path)
{
    return isOneOf(toLower(golib::extension(path)), {".tpl", ".ctmpl", ".tmpl"}) ? InputKind::Template
                                                                                 : InputKind::Jobspec;
}

size_t Analysis::count(Severity severity) const
{
    return static_cast<size_t>(std::ranges::count(diagnostics, severity, &Diagnostic::severity));
}

std::vector<FinalVariable> Analysis::environmentOf(const workload::Process& process) const
{
    std::map<std::string, FinalVariable> variables;
    for (const auto& [name, variable] : process.environment->variables()) {
        if (variable.source != workload::Variable::Source::Node)
            variables[name] = {variable, name};
    }
    for (const Preview& preview : previews) {
        if (preview.process != &process)
            continue;
        for (const render::EnvEntry& entry : preview.rendering.environment) {
            const Span place = preview.source->text->map.toSource(preview.rendering.output.sourceOf(entry.line.begin));
            variables[entry.name] = {{entry.value, workload::Variable::Source::Template, place},
                                     entry.name,
                                     entry.hasSecretName,
                                     entry.hasSecretValue};
        }
    }
    const auto values = variables | std::views::values;
    return {values.begin(), values.end()};
}

std::shared_ptr<const Analysis> analyze(const Inputs& inputs, const std::stop_token& stop)
{
    auto result = std::make_shared<Analysis>();
    result->sources.add(inputs.name, inputs.text);
    Diagnostics diagnostics;
    try {
        if (inputs.kind == InputKind::Jobspec)
            evaluateJob(inputs, *result, diagnostics, stop);
        else
            result->workload = lowerTemplate(inputs);
        if (!result->workload.processes.empty())
            renderAll(inputs, *result, diagnostics, stop);
    } catch (const Cancelled&) {
        return nullptr;
    } catch (const LimitExceeded& limit) {
        diagnostics.add(Code::Limit, {}, limit.what());
    }
    result->diagnostics = diagnostics.sorted();
    return result;
}

std::optional<std::string> format(std::string_view text, std::vector<Diagnostic>& diagnostics)
{
    const hcl::SyntaxTree tree = hcl::parse(text);
    diagnostics = tree.diagnostics.sorted();
    return tree.diagnostics.hasErrors() ? std::nullopt : std::optional(hcl::format(tree));
}

} // namespace jobwright::analysis
