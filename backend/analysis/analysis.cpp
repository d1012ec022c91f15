#include "backend/analysis/analysis.h"

#include "backend/checks/checks.h"
#include "backend/consultemplate/config.h"
#include "backend/golib/path.h"
#include "backend/hcl/formatter.h"
#include "backend/jobspec/job_text.h"
#include "backend/text/strings.h"
#include "backend/text/unicode.h"

#include <chrono>

namespace jobwright::analysis {
namespace {

using cluster::Answer;
using cluster::Query;

workload::Workload lowerTemplate(const Inputs& inputs)
{
    const workload::Template source{
        .text = std::make_shared<const workload::TemplateText>(workload::TemplateText::ofFile(inputs.text, mainFile)),
        .destination = std::string(withoutSuffix(golib::baseName(inputs.name), golib::extension(inputs.name))),
        .leftDelimiter = inputs.templates.leftDelimiter,
        .rightDelimiter = inputs.templates.rightDelimiter,
        .failsOnMissingKey = inputs.templates.failsOnMissingKey};
    workload::Workload result = workload::onHost(inputs.options.environment, inputs.samples);
    result.processes.front().templates = {source};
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

void renderAndCheck(const Inputs& inputs, Analysis& result, Diagnostics& diagnostics, const std::stop_token& stop)
{
    if (inputs.templates.deniedFunctions)
        result.workload.deniedFunctions = *inputs.templates.deniedFunctions;
    render::Renderer renderer(result.workload, result.surroundings, stop);
    for (const workload::Process& process : result.workload.processes) {
        for (const workload::Template& source : process.templates) {
            const Preview& preview =
                result.previews.emplace_back(Preview{&process, &source, renderer.render(process, source)});
            result.isPending = result.isPending || preview.rendering.status == render::Rendering::Status::Pending;
        }
    }
    if (inputs.kind == InputKind::Deployed)
        return;
    const jobspec::Node* job = inputs.kind == InputKind::Jobspec ? &*result.job.root : nullptr;
    const checks::Subject subject{result.sources,        job,
                                  result.workload,       result.previews,
                                  inputs.data.get(),     inputs.scenario,
                                  inputs.versions,       inputs.showsSecrets,
                                  inputs.checksPlacement};
    result.isPending = !checks::checkWorkload(subject, diagnostics) || result.isPending;
}

bool isBroken(const Diagnostics& diagnostics)
{
    return std::ranges::any_of(diagnostics.all(), [](const Diagnostic& d) {
        return d.severity() == Severity::Error && d.code != Code::UnsetVariable;
    });
}

void evaluateJob(const Inputs& inputs, Analysis& result, Diagnostics& diagnostics, const std::stop_token& stop)
{
    if (inputs.kind == InputKind::Deployed)
        result.job = {.root = jobspec::fromApiJson(result.sources[mainFile].text()), .hasSoundSyntax = true};
    else
        result.job = jobspec::evaluate(result.sources, inputs.options, diagnostics, stop);
    result.isBroken = isBroken(diagnostics);
    if (inputs.onlyEvaluates || !result.job.root || !result.job.hasSoundSyntax)
        return;
    if (inputs.kind == InputKind::Jobspec)
        checks::checkJob(*result.job.root, diagnostics);
    if (result.job.syntax && !result.isBroken)
        checks::checkUnused(*result.job.syntax, diagnostics);
    result.workload =
        jobspec::lower(*result.job.root, placementFor(inputs, result, diagnostics), inputs.options, result.sources);
    renderAndCheck(inputs, result, diagnostics, stop);
}

void evaluateConfig(const Inputs& inputs, Analysis& result, Diagnostics& diagnostics, const std::stop_token& stop)
{
    result.job = consultemplate::read(result.sources, inputs.moreFiles, *inputs.options.files, diagnostics);
    result.isBroken = isBroken(diagnostics);
    if (!result.job.hasSoundSyntax)
        return;
    result.workload =
        consultemplate::lower(*result.job.root, inputs.options, inputs.samples, result.sources, diagnostics);
    renderAndCheck(inputs, result, diagnostics, stop);
}

/// Problems of a jobspec that Terraform makes are reported where its text was written.
void checkEmbeddedJob(const Inputs& inputs, const terraform::Text& text, const TextMap& map, Analysis& result,
                      Diagnostics& diagnostics, const std::stop_token& stop)
{
    const auto job = analyze(inputsFor(text, inputs), stop);
    if (!job)
        throw Cancelled();
    result.isPending = result.isPending || job->isPending;
    for (const Diagnostic& found : job->diagnostics) {
        // A nomad_job can pass variables of its own.
        if (found.span.file == mainFile && found.code != Code::UnsetVariable)
            diagnostics.add(
                {found.code, map.toSource(found.span.range), found.arguments, found.suggestion, text.address});
    }
}

void evaluateTerraform(const Inputs& inputs, Analysis& result, Diagnostics& diagnostics, const std::stop_token& stop)
{
    result.terraform = terraform::evaluate(result.sources, inputs.options, result.job, diagnostics, stop);
    result.isBroken = isBroken(diagnostics);
    if (inputs.onlyEvaluates)
        return;
    const auto noVariables = std::make_shared<const workload::Environment>([] { return workload::Variables(); });
    result.workload.processes.reserve(result.terraform.texts.size());
    for (const terraform::Text& text : result.terraform.texts) {
        workload::TemplateText own{text.value.draft().text(), text.value.draft().textMap(text.span)};
        const workload::Template source{.text = std::make_shared<const workload::TemplateText>(std::move(own)),
                                        .span = text.span,
                                        .destination = text.attribute};
        const workload::Process& process = result.workload.processes.emplace_back(
            workload::Process{{}, text.address, text.span, {source}, noVariables});
        result.previews.push_back(
            {&process,
             process.templates.data(),
             {render::Rendering::Status::Rendered, terraform::toOutput(text.value, source.text->map)}});
        if (text.isJobspec && text.value.holdsSecret())
            diagnostics.add(Code::NotPreviewed, text.span,
                            phrase("This jobspec holds a sensitive value, so it is not checked as a job."));
        else if (text.isJobspec && text.value.isPresent())
            checkEmbeddedJob(inputs, text, source.text->map, result, diagnostics, stop);
    }
    const Answer known = inputs.data && !result.terraform.datacenters.empty()
        ? inputs.data->read({Query::Kind::Datacenters})
        : Answer::absent();
    result.isPending = result.isPending || known.state == Answer::State::Pending;
    for (const auto& [name, place] : result.terraform.datacenters) {
        if (known.hasValue() && std::ranges::count(known.list<std::string>(), name) == 0)
            diagnostics.add(Code::UnknownDatacenter, place, name, join(known.list<std::string>(), ", "));
    }
}

void evaluate(const Inputs& inputs, Analysis& result, Diagnostics& diagnostics, const std::stop_token& stop)
{
    switch (inputs.kind) {
    case InputKind::Jobspec:
    case InputKind::Deployed: return evaluateJob(inputs, result, diagnostics, stop);
    case InputKind::Config: return evaluateConfig(inputs, result, diagnostics, stop);
    case InputKind::Terraform: return evaluateTerraform(inputs, result, diagnostics, stop);
    case InputKind::Policy: return acl::checkRules(workload::TemplateText::ofFile(inputs.text, mainFile), diagnostics);
    case InputKind::Accessory: return;
    case InputKind::Template:
        result.workload = lowerTemplate(inputs);
        return renderAndCheck(inputs, result, diagnostics, stop);
    }
}

} // namespace

Inputs inputsFor(const terraform::Text& jobspec, Inputs folder)
{
    folder.name = jobspec.address + ".nomad.hcl";
    const render::Rendering made{.output =
                                     terraform::toOutput(jobspec.value, jobspec.value.draft().textMap(jobspec.span))};
    folder.text = made.shownOutput(folder.showsSecrets).text;
    folder.kind = InputKind::Jobspec;
    folder.options.varFiles.clear();
    folder.options.overrides.clear();
    folder.options.probe = nullptr;
    return folder;
}

Environment Analysis::offeredConnection() const
{
    return kind == InputKind::Config && job.root ? consultemplate::connectionOf(*job.root) : terraform.consul;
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
            variables[name] = {variable, name, false,
                               variable.source == workload::Variable::Source::Host
                                   && (name.ends_with("_TOKEN") || name.ends_with("_HTTP_AUTH"))};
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
    result->kind = inputs.kind;
    const auto now =
        std::chrono::duration_cast<std::chrono::seconds>(std::chrono::system_clock::now().time_since_epoch());
    result->surroundings = {
        inputs.data, inputs.options.files, inputs.options.workingDirectory, inputs.options.random, {now.count()}};
    Diagnostics diagnostics;
    try {
        evaluate(inputs, *result, diagnostics, stop);
    } catch (const Failure& failure) {
        diagnostics.add(Code::InvalidValue, {}, failure.what());
        result->isBroken = true;
    } catch (const Cancelled&) {
        return nullptr;
    } catch (const LimitExceeded& limit) {
        diagnostics.add(Code::Limit, {}, limit.what());
    }
    // An analysis is kept for long, and must not keep a connection open.
    result->surroundings.data.reset();
    result->diagnostics = diagnostics.sorted();
    if (!result->isBroken && !inputs.onlyEvaluates)
        checks::dropSuppressed(result->diagnostics, result->sources, result->job.syntax.get());
    return result;
}

std::optional<std::string> format(std::string_view text, std::vector<Diagnostic>& diagnostics)
{
    const hcl::SyntaxTree tree = hcl::parse(text);
    diagnostics = tree.diagnostics.sorted();
    return tree.diagnostics.hasErrors() ? std::nullopt : std::optional(hcl::format(tree));
}

RunOrder runOrderOf(const std::vector<std::shared_ptr<const Analysis>>& analyses, const timeline::Setup& setup,
                    const std::stop_token& stop)
{
    std::vector<timeline::Subject> subjects;
    std::vector<timeline::GraphSubject> drawn;
    for (const auto& one : analyses) {
        const bool isJob = one->job.root && !one->job.root->label.empty();
        subjects.push_back({isJob ? one->job.root->label : golib::baseName(one->sources[mainFile].name()),
                            one->workload, one->surroundings});
        drawn.push_back({one->workload, one->previews});
    }
    RunOrder order{timeline::simulate(subjects, setup, stop)};
    order.graph = timeline::graphOf(drawn, order.timeline);
    return order;
}

} // namespace jobwright::analysis
