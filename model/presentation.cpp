#include "model/presentation.h"

#include "backend/golib/path.h"
#include "backend/hcl/value_text.h"
#include "backend/jobspec/variables.h"
#include "backend/text/strings.h"

namespace jobwright::model {
namespace {

using render::Read;
using Status = render::Rendering::Status;

QString oneLine(std::string_view text)
{
    return fromUtf8(abbreviated(text, 400));
}

} // namespace

Presentation::Presentation(std::shared_ptr<const analysis::Analysis> result, const analysis::Inputs& inputs)
    : analysis(std::move(result)), showsSecrets(inputs.showsSecrets)
{
    if (analysis->job.root)
        outline.push_back(outlineOf(*analysis->job.root));
    if (analysis->job.root && analysis->job.syntax && contains(analysis->job.syntax->text, "dynamic")) {
        countInstances(analysis->job.syntax->body);
        countInstances(*analysis->job.root);
    }
    for (const terraform::Text& text : analysis->terraform.texts)
        outline.push_back({.key = fromUtf8(text.address + text.attribute),
                           .cells = {oneLine(text.address)},
                           .icon = text.isJobspec ? "job" : "template",
                           .source = text.span});
    for (const Diagnostic& diagnostic : analysis->diagnostics)
        problems.emplace_back(problemRow(diagnostic)).number =
            static_cast<int>(&diagnostic - analysis->diagnostics.data());
    for (const analysis::Preview& preview : analysis->previews)
        templates.emplace_back(templateRow(preview)).number = static_cast<int>(&preview - analysis->previews.data());
    for (const jobspec::Variable& variable : analysis->job.variables)
        variables.push_back(variableRow(variable));
    for (const workload::Process& process : analysis->workload.processes)
        tasks.append(fromUtf8(process.path()));
    const cluster::Answer known =
        inputs.data ? inputs.data->read({cluster::Query::Kind::NomadNodes}) : cluster::Answer();
    for (const cluster::NomadNode& node : known.list<cluster::NomadNode>())
        nodes.append(fromUtf8(node.name));
}

void Presentation::countInstances(const hcl::Body& body)
{
    for (const hcl::Block& block : body.blocks) {
        if (block.type == "dynamic")
            dynamicCounts[analysis->sources[mainFile].line(block.typeRange.begin) - 1] = 0;
        if (!isOneOf(block.type, {"config", "env", "meta"}))
            countInstances(block.body);
    }
}

void Presentation::countInstances(const jobspec::Node& node)
{
    if (!node.iteration.empty())
        ++dynamicCounts[analysis->sources[mainFile].line(node.header.begin) - 1];
    for (const jobspec::Node& child : node.children)
        countInstances(child);
}

Row Presentation::outlineOf(const jobspec::Node& node)
{
    std::string name = node.label;
    if (node.type == "service" || node.type == "template")
        name = node.type == "service" ? node.text("name") : golib::baseName(node.text("destination"));
    const QString type = fromUtf8(node.type);
    Row row{.key = type + fromUtf8(name),
            .cells = {name.empty() ? type : oneLine(name)},
            .icon = type == u"config" ? QStringLiteral("job") : type,
            .source = node.place(),
            .number = node.block != nullptr ? static_cast<int>(node.block->range().end) : -1};
    if (node.type == "group" && node.number("count", 1) != 1)
        row.cells[0] += QStringLiteral("  ×%1").arg(node.number("count"));
    row.toolTip =
        node.iteration.empty() ? type : tr("%1, made by a dynamic block as %2").arg(type, fromUtf8(node.iteration));
    if (!node.iteration.empty() && node.type == "group")
        row.icon = QStringLiteral("generated");
    for (const jobspec::Node& child : node.children) {
        if (isOneOf(child.type, {"group", "task", "service", "template"}))
            row.children.push_back(outlineOf(child));
    }
    return row;
}

Row Presentation::problemRow(const Diagnostic& diagnostic) const
{
    const SourceFile& file = analysis->sources[diagnostic.span.file];
    const QString line = QString::number(file.line(diagnostic.span.range.begin));
    const QString message = fromUtf8(diagnostic.message());
    const QString place = diagnostic.span.file == mainFile ? tr("line %1").arg(line)
                                                           : fromUtf8(golib::baseName(file.name())) + u':' + line;
    return {.key = message,
            .cells = {message.simplified(), place, fromUtf8(diagnostic.id())},
            .icon = fromUtf8(severityName(diagnostic.severity())),
            .toolTip = message,
            .source = diagnostic.span};
}

Row Presentation::templateRow(const analysis::Preview& preview)
{
    const QString task = fromUtf8(preview.process->path());
    const QString destination = oneLine(preview.source->destination);
    const auto status = static_cast<size_t>(preview.rendering.status);
    const std::array words{tr("rendered"), tr("blocked"), tr("loading"), tr("error")};
    const std::array icons{"fine", "blocked", "pending", "error"};
    return {.key = task + u'\n' + destination,
            .cells = {destination, task, words.at(status)},
            .icon = QLatin1String(icons.at(status)),
            .source = preview.source->span};
}

Row Presentation::variableRow(const jobspec::Variable& variable) const
{
    using Origin = jobspec::Variable::Origin;
    const hcl::Value& value = variable.value;
    const QString name = fromUtf8(variable.name);
    const QString file = fromUtf8(golib::baseName(analysis->sources[value.origin().file].name()));
    const std::array origins{tr("required"), tr("default"), tr("environment"), file, tr("your override")};
    const bool isUnset = variable.origin == Origin::Unset;
    const std::string source = !value.isWhollyKnown()
        ? ""
        : (value.holdsSecret() && !showsSecrets ? std::string(render::mask) : hcl::toSource(value));
    Row row{.key = name,
            .cells = {name, isUnset ? tr("Double-click to give it a value") : oneLine(source),
                      variable.type ? oneLine(variable.type->toString()) : QStringLiteral("any"),
                      origins.at(static_cast<size_t>(variable.origin))},
            .toolTip = fromUtf8(variable.description),
            .source = variable.origin == Origin::VarFile ? value.origin() : Span{variable.header, variable.file},
            .editableCell = 1,
            .editText = fromUtf8(value.holdsSecret() && !showsSecrets                                   ? ""
                                     : value.is(hcl::Kind::String) && jobspec::takesPlainText(variable) ? value.text()
                                                                                                        : source),
            .isProvisional = isUnset};
    row.icon = value.isWhollyKnown() ? QStringLiteral("variable") : QStringLiteral("error");
    // An override that does not parse has no value, and editing it should go on from what was typed.
    for (FileId id = 0; id < analysis->sources.count() && !value.isWhollyKnown(); ++id) {
        if (analysis->sources[id].name() == "-var " + variable.name)
            row.cells[1] = row.editText = fromUtf8(analysis->sources[id].text());
    }
    return row;
}

std::vector<Row> Presentation::readsOf(size_t preview) const
{
    const analysis::Preview& shown = analysis->previews[preview];
    const std::array words{tr("found"), tr("empty"), tr("blocked"), tr("loading"), tr("placeholder")};
    const std::array icons{"fine", "warning", "blocked", "pending", "hint"};
    std::vector<Row> rows;
    for (const Read& read : shown.rendering.reads) {
        if (!read.isUsed)
            continue;
        const auto status = static_cast<size_t>(read.status);
        const QString name = oneLine(read.shownName(showsSecrets));
        QString result = read.why.empty() ? words.at(status) : fromUtf8(read.shownWhy(showsSecrets));
        if (read.why.empty() && !read.sample.empty())
            result = tr("sample value; set it under Environment");
        rows.push_back({.key = name,
                        .cells = {name, result},
                        .icon = QLatin1String(icons.at(status)),
                        .source = shown.source->text->map.toSource(read.place),
                        .isProvisional = !read.sample.empty()});
    }
    return rows;
}

QString Presentation::sourceName(const workload::Variable& variable)
{
    const std::array names{tr("Nomad"), tr("port"),     tr("meta"), tr("env block"),
                           tr("node"),  tr("template"), tr("host")};
    const QString& name = names.at(static_cast<size_t>(variable.source));
    return variable.sample.empty() ? name : tr("%1, sample").arg(name);
}

std::vector<Row> Presentation::environmentOf(const workload::Process& process) const
{
    using Source = workload::Variable::Source;
    std::vector<Row> groups{{.key = "own", .cells = {tr("Set by the job")}},
                            {.key = "given", .cells = {tr("Set by Nomad")}},
                            {.key = "node", .cells = {tr("Node, for templates only")}}};
    const auto add = [&](const analysis::FinalVariable& variable, Row& group) {
        const QString name = fromUtf8(variable.hasSecretName && !showsSecrets ? render::mask : variable.name);
        const std::string_view value = variable.hasSecretValue && !showsSecrets ? render::mask : variable.value;
        Row row{.key = name,
                .cells = {name, oneLine(value), sourceName(variable)},
                .source = variable.span,
                .isProvisional = !variable.sample.empty()};
        if (variable.sample == variable.name) {
            row.editableCell = 1;
            row.editText = fromUtf8(value);
            row.toolTip = tr("A sample value. Double-click to set it; empty it to go back.");
        } else if (!variable.sample.empty()) {
            row.toolTip = tr("Made from the sample %1.").arg(fromUtf8(variable.sample));
        }
        group.children.push_back(std::move(row));
    };
    for (const analysis::FinalVariable& variable : analysis->environmentOf(process))
        add(variable, groups[variable.source == Source::Nomad || variable.source == Source::Port ? 1 : 0]);
    workload::Variables facts;
    for (const analysis::Preview& preview : analysis->previews) {
        for (const Read& read :
             preview.process == &process ? std::span(preview.rendering.reads) : std::span<const Read>()) {
            if (read.status == Read::Status::Empty && !read.sample.empty())
                facts[read.sample] = {"", Source::Node, {}, read.sample};
        }
    }
    std::ranges::copy_if(process.environment->variables(), std::inserter(facts, facts.end()),
                         [](const auto& entry) { return entry.second.source == Source::Node; });
    for (const auto& [name, fact] : facts)
        add({fact, name}, groups[2]);
    if (process.path().empty())
        groups[0].cells[0] = tr("Jobwright's own environment");
    std::erase_if(groups, [](const Row& group) { return group.children.empty(); });
    return groups;
}

const jobspec::LinkedText& Presentation::evaluated(EvaluatedForm form) const
{
    const auto [entry, isNew] = m_evaluated.try_emplace(form);
    if (const auto& job = analysis->job.root;
        isNew && form != EvaluatedForm::None && analysis->kind == analysis::InputKind::Terraform)
        entry->second.text = terraform::toJson(analysis->terraform, showsSecrets);
    else if (isNew && job && form != EvaluatedForm::None)
        entry->second = form == EvaluatedForm::Json && analysis->kind == analysis::InputKind::Jobspec
            ? jobspec::toApiJson(*job)
            : jobspec::toExpandedHcl(*job);
    return entry->second;
}

} // namespace jobwright::model
