#include "backend/acl/policy.h"

#include "backend/golib/path.h"
#include "backend/hcl/syntax.h"
#include "backend/text/strings.h"

#include <fmt/format.h>
#include <ranges>

namespace jobwright::acl {
namespace {

using jobspec::Field;

constexpr std::string_view schemaText =
#include "embedded/acl.json.inc"
    ;

class RuleChecker {
public:
    RuleChecker(const workload::TemplateText& rules, bool isJson, Diagnostics& diagnostics)
        : m_rules(rules), m_isJson(isJson), m_diagnostics(diagnostics)
    {
    }

    void checkBody(const hcl::Body& body, const Field& owner)
    {
        for (const hcl::Attribute& attribute : body.attributes) {
            const Field* field = find(owner, attribute.name, attribute.nameRange);
            const std::string& access = attribute.expression.value.text();
            if (field != nullptr && field->isBlock())
                report(attribute.nameRange,
                       phrase("This rule needs a name and a block: %1 \"name\" { policy = \"read\" }.", field->name));
            else if (field != nullptr && std::ranges::count(field->choices, access) == 0)
                report(attribute.expression.range,
                       phrase("\"%1\" is not an access level here. Choose from: %2.", abbreviated(access),
                              join(field->choices, ", ")))
                    .suggestion = nearestName(access, field->choices);
        }
        for (const hcl::Block& block : body.blocks) {
            const Field* field = find(owner, block.type, block.typeRange);
            if (field == nullptr)
                continue;
            if (!field->isBlock())
                report(block.typeRange, phrase("This rule has no name and no block: %1 = \"read\".", field->name));
            else if (block.labels.size() == 1)
                checkRule(block, *field);
            else if (block.labels.empty() && m_isJson)
                std::ranges::for_each(block.body.blocks, [&](const hcl::Block& named) { checkRule(named, *field); });
            else
                report(block.header(),
                       phrase("This rule needs a name and a block: %1 \"name\" { policy = \"read\" }.", field->name));
        }
    }

private:
    void checkRule(const hcl::Block& block, const Field& field)
    {
        const size_t errors = m_diagnostics.errorCount();
        checkBody(block.body, field);
        if (errors == m_diagnostics.errorCount() && field.schema->find("policy")->isRequired
            && block.body.find("policy") == nullptr)
            report(block.header(), phrase("This rule needs a policy, such as policy = \"read\"."));
        if (!block.labels.empty() && block.labels[0].text.ends_with('*'))
            m_diagnostics.add(
                Code::IneffectiveSetting, m_rules.map.toSource(block.labels[0].range),
                phrase("A * is no wildcard here. A rule that ends in _prefix matches the start of a name."));
    }

    const Field* find(const Field& owner, std::string_view name, ByteRange range)
    {
        const Field* field = owner.schema->find(name);
        if (field == nullptr) {
            const std::string nearest = nearestName(name, owner.schema->fields | std::views::transform(&Field::name));
            report(range, phrase("Consul knows no \"%1\" here, and would silently ignore it.", abbreviated(name)))
                .suggest(nearest, name.size());
        }
        return field;
    }

    Diagnostic& report(ByteRange range, const std::string& message)
    {
        return m_diagnostics.add(Code::InvalidRule, m_rules.map.toSource(range), message);
    }

    const workload::TemplateText& m_rules;
    bool m_isJson;
    Diagnostics& m_diagnostics;
};

} // namespace

const Field& rulesField()
{
    static const jobspec::Schemas schemas = jobspec::readSchemas(schemaText);
    static const Field rules{.role = Field::Role::Block, .name = "rules", .schema = &schemas.at("acl")};
    return rules;
}

void checkRules(const workload::TemplateText& rules, Diagnostics& diagnostics)
{
    const hcl::SyntaxTree tree = hcl::parseLegacy(rules.text);
    for (const Diagnostic& diagnostic : tree.diagnostics.all())
        diagnostics.add({diagnostic.code, rules.map.toSource(diagnostic.span.range), diagnostic.arguments});
    if (!tree.diagnostics.hasErrors())
        RuleChecker(rules, tree.isJson, diagnostics).checkBody(tree.body, rulesField());
}

std::vector<Rule> derive(const workload::Workload& workload, std::span<const render::Preview> previews)
{
    std::map<std::pair<std::string, std::string>, Rule> rules;
    const auto need = [&](const std::string& kind, const std::string& name, const std::string& what,
                          Span place) -> Rule& {
        Rule& rule = rules.try_emplace({kind, name}, Rule{kind, name}).first->second;
        if (std::ranges::count(rule.needs, place, &std::pair<std::string, Span>::second) == 0)
            rule.needs.emplace_back(what, place);
        return rule;
    };
    for (const render::Preview& preview : previews) {
        for (const render::Read& read : preview.rendering.reads) {
            for (const auto& [kind, name] :
                 read.query ? cluster::rightsFor(*read.query) : decltype(cluster::rightsFor({}))())
                need(kind, read.hasSecretName && !name.empty() ? std::string(render::mask) : name,
                     read.shownName(false), preview.placeOf(read.place));
        }
    }
    const auto registers = [&](const std::vector<workload::Service>& services) {
        for (const workload::Service& service :
             services | std::views::filter(std::not_fn(&workload::Service::isNomads))) {
            // What the client fills in can only be covered by a prefix.
            const auto [start, rest, isOpen] = cut(service.name, "${");
            need(isOpen ? "service_prefix" : "service", std::string(start), phrase("registers %1", service.name),
                 service.span)
                .access = "write";
            if (service.hasSidecar && !isOpen)
                need("service", service.name + "-sidecar-proxy", phrase("registers %1", service.name), service.span)
                    .access = "write";
        }
    };
    std::ranges::for_each(workload.groups, registers, &workload::Group::services);
    std::ranges::for_each(workload.processes, registers, &workload::Process::services);

    std::vector<Rule> least;
    for (const auto& [key, rule] : rules) {
        bool isCovered = false;
        for (size_t size = 0; size <= rule.name.size() && !isCovered; ++size) {
            const auto wider =
                rules.find({concat(withoutSuffix(rule.kind, "_prefix"), "_prefix"), rule.name.substr(0, size)});
            isCovered = wider != rules.end() && &wider->second != &rule
                && (rule.access == "read" || wider->second.access == "write");
        }
        if (!isCovered)
            least.push_back(rule);
    }
    return least;
}

std::string toHcl(const std::vector<Rule>& rules, const Sources& sources)
{
    constexpr size_t mostNeeds = 3;
    std::string text;
    for (const Rule& rule : rules) {
        text += text.empty() ? "" : "\n";
        for (const auto& [what, place] : rule.needs | std::views::take(mostNeeds))
            text += fmt::format("# {}\n",
                                abbreviated(fmt::format("{}:{}: {}", golib::baseName(sources[place.file].name()),
                                                        sources[place.file].line(place.range.begin), what),
                                            200));
        text += fmt::format("{} {} {{\n  policy = \"{}\"\n}}\n", rule.kind, golib::quote(rule.name), rule.access);
    }
    return text;
}

} // namespace jobwright::acl
