// The `${...}` that a jobspec leaves for the client.

#include "backend/checks/workload_rules.h"

#include "backend/golib/regexp.h"
#include "backend/hcl/evaluator.h"

namespace jobwright::checks {
namespace {

/// Set by Nomad in some cases that a preview's environment does not model.
bool isOccasional(std::string_view name)
{
    return golib::Regexp("^NOMAD_(TOKEN|UNIX_ADDR|ADDR$|ALLOC_(INTERFACE|IP|ADDR)_|ENVOY_|MEMORY_MAX_LIMIT|JOB_PARENT_"
                         "ID|VAR_|.*connect.(proxy|ingress|terminating|mesh))")
        .matches(name);
}

bool isDispatched(const Node& job, std::string_view key)
{
    const Node* parameters = job.child("parameterized");
    const auto lists = [&](const char* name) {
        return std::ranges::any_of((*parameters)[name].items(), [&](const hcl::Value& item) {
            return equalsIgnoringCase(replaceAll(item.text(), "-", "_"), replaceAll(key, "-", "_"));
        });
    };
    return parameters != nullptr && (lists("meta_required") || lists("meta_optional"));
}

class ReferenceRules {
public:
    explicit ReferenceRules(const ProcessScope& scope) : m_scope(scope), m_task(*scope.process.block) {}

    void checkBlock(const Node& block, bool isOwn)
    {
        for (const jobspec::Setting& setting : block.settings) {
            if (setting.field->name != "data")
                forEachText(setting.value,
                            [&](const hcl::Value& text) { checkText(text, setting.field->name, isOwn); });
        }
        for (const Node& child : block.children) {
            if (child.type != "task")
                checkBlock(child, isOwn);
        }
    }

private:
    void checkText(const hcl::Value& value, std::string_view setting, bool isOwn)
    {
        const std::string_view text = value.text();
        const auto placeOf = [&](std::string_view part) {
            return placeWithin(value,
                               ByteRange::between(part.data() - text.data(), part.data() + part.size() - text.data()));
        };
        if (contains(text, "{{") && isOneOf(setting, {"env", "config", "meta", "name", "destination"})) {
            const auto action =
                golib::Regexp(
                    R"(\{\{-? *(with |range )?(key|keyOrDefault|env|secret|service|nomadService|nomadVar) +")")
                    .find(text);
            if (!action.empty())
                m_scope.diagnostics.add(
                    Code::WrongLayer, placeOf(action[0]),
                    phrase("Only a template block renders {{ }}, so this stays text. Use a template with env = true."));
        }
        if (!contains(text, "$"))
            return;
        for (const std::string_view reference : golib::Regexp(R"(\$?\$\{ *[A-Za-z_][\w.\-]* *\})").findAll(text, -1)) {
            if (!reference.starts_with("$$"))
                checkReference(trimAny(reference, "${}"), placeOf(reference), setting, isOwn);
        }
        const auto bare = golib::Regexp(R"(\$NOMAD_\w+)").find(text);
        if (!bare.empty() && isOwn && (setting == "env" || (setting == "config" && !runsShell())))
            m_scope.diagnostics.add(Code::WrongLayer, placeOf(bare[0]),
                                    phrase("No shell expands this, and Nomad needs braces: ${%1}.", bare[0].substr(1)));
    }

    [[nodiscard]] bool runsShell() const
    {
        const hcl::Value& config = m_task["config"];
        bool isShell = config.find("command") == nullptr;
        forEachText(config, [&](const hcl::Value& word) {
            isShell = isShell || word.text().ends_with("sh") || isOneOf(word.text(), {"-c", "-ec", "/C"});
        });
        return isShell;
    }

    void checkReference(std::string_view written, Span place, std::string_view setting, bool isOwn)
    {
        Diagnostics& diagnostics = m_scope.diagnostics;
        const std::string_view name = trimSpace(written);
        if (name.starts_with("var.") || name.starts_with("local.")) {
            diagnostics.add(Code::WrongLayer, place,
                            phrase("${%1} stays text here, because only the jobspec's own HCL knows its variables. "
                                   "Write it with one $.",
                                   name));
        } else if (name != written && setting == "env" && name.starts_with("NOMAD_")) {
            diagnostics.add(Code::WrongLayer, place,
                            phrase("The client leaves a reference with spaces in it as text. Write ${%1}.", name));
        } else if (isOwn && setting == "env") {
            checkInEnvironment(name, place);
        } else if (const auto meant = isOwn && setting == "config" ? unsetRuntimeName(m_scope, name) : std::nullopt) {
            report(name, place, *meant);
        } else if (isOwn && setting == "config" && isMissingFromConfig(name)) {
            diagnostics.add(Code::WrongLayer, place,
                            phrase("The client resolves ${%1} before the driver sees it, and fails the task if it has "
                                   "no such variable. For a shell's own, write $%1.",
                                   name));
        }
    }

    /// The env block sees a port or a meta key only under its own spelling, before dashes become underscores.
    void checkInEnvironment(std::string_view name, Span place)
    {
        if (!name.starts_with("NOMAD_") || m_task["env"].find(name) != nullptr)
            return;
        const auto isLeft = [&](const auto& entry) {
            return entry.second.source == workload::Variable::Source::EnvBlock
                && contains(entry.second.value, concat("${", name, "}"));
        };
        if (std::ranges::none_of(m_scope.process.environment->variables(), isLeft))
            return;
        for (const std::string_view label : portLabels(m_scope.group->block)) {
            if (contains(label, "-") && name.ends_with(replaceAll(label, "-", "_")))
                return report(name, place, concat(name.substr(0, name.size() - label.size()), label));
        }
        if (const auto meant = unsetRuntimeName(m_scope, name))
            report(name, place, *meant);
    }

    /// Other drivers inherit the client's own variables, which cannot be known here.
    [[nodiscard]] bool isMissingFromConfig(std::string_view name) const
    {
        const bool mayBeSet = std::ranges::any_of(m_scope.process.templates, &workload::Template::isEnvironment)
            || name.starts_with("NOMAD_") || name.starts_with("CSI_") || name.starts_with("VAULT_")
            || name.starts_with("CONSUL_") || contains(name, ".")
            || isOneOf(name, {"JOB", "TASKGROUP", "TASK", "BASE"});
        return !mayBeSet && m_task.text("driver") == "docker" && m_task["env"].find(name) == nullptr;
    }

    void report(std::string_view name, Span place, const std::string& meant)
    {
        const size_t at = m_scope.subject.sources.text(place).find(name);
        if (at != std::string_view::npos)
            place.range = ByteRange::between(place.range.begin + at, place.range.begin + at + name.size());
        Diagnostic& diagnostic = m_scope.diagnostics.add(Code::UnsetRuntimeName, place, name);
        if (at != std::string_view::npos)
            diagnostic.replaceWith(meant);
        diagnostic.suggestion = meant;
    }

    const ProcessScope& m_scope;
    const Node& m_task;
};

} // namespace

std::optional<std::string> unsetRuntimeName(const ProcessScope& scope, std::string_view name)
{
    if (scope.group == nullptr || !name.starts_with("NOMAD_"))
        return std::nullopt;
    const workload::Variables& variables = scope.process.environment->variables();
    if (variables.contains(name) || isOccasional(name)
        || isDispatched(*scope.subject.job, withoutPrefix(name, "NOMAD_META_"))
        || mentions(*scope.process.block, concat(name, "=")))
        return std::nullopt;
    return nearestName(name, variables | std::views::keys);
}

void checkReferences(const ProcessScope& scope)
{
    ReferenceRules rules(scope);
    rules.checkBlock(*scope.process.block, true);
    if (&scope.process == scope.subject.workload.processesOf(*scope.group).data())
        rules.checkBlock(*scope.group->block, false);
}

void checkUnused(const hcl::SyntaxTree& tree, Diagnostics& diagnostics)
{
    const auto declares = [](const hcl::Block& block) { return block.type == "variable" || block.type == "locals"; };
    if (std::ranges::none_of(tree.body.blocks, declares))
        return;
    std::set<std::string> used;
    const std::function<void(const hcl::Body&)> collect = [&](const hcl::Body& body) {
        for (const hcl::Attribute& attribute : body.attributes) {
            hcl::forEachFreeReference(attribute.expression, [&](const hcl::Expr& reference) {
                const std::vector<const hcl::Expr*> steps = hcl::stepsOf(reference);
                used.insert(concat(reference.name, ".", steps.empty() ? "" : steps[0]->name));
            });
        }
        for (const hcl::Block& block : body.blocks) {
            if (block.type != "variable")
                collect(block.body);
        }
    };
    collect(tree.body);
    const auto check = [&](std::string_view family, std::string_view name, ByteRange place) {
        if (!used.contains(concat(family, name)) && !used.contains(std::string(family)))
            diagnostics.add(Code::UnusedName, {place}, concat(family, name));
    };
    for (const hcl::Block& block : tree.body.blocks | std::views::filter(declares)) {
        if (!block.labels.empty())
            check("var.", block.labels[0].text, block.labels[0].range);
        for (const hcl::Attribute& local :
             block.labels.empty() ? std::span(block.body.attributes) : std::span<const hcl::Attribute>())
            check("local.", local.name, local.nameRange);
    }
}

} // namespace jobwright::checks
