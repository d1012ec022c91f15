// The half of `Module` that evaluates resources, data sources and providers.

#include "backend/terraform/module.h"

#include "backend/golib/encoding.h"
#include "backend/golib/path.h"
#include "backend/golib/regexp.h"
#include "backend/hcl/convert.h"
#include "backend/hcl/rewriter.h"
#include "backend/jobspec/body_shape.h"
#include "backend/text/strings.h"

namespace jobwright::terraform {
namespace {

using hcl::Kind;
using hcl::Value;

Value member(const Value& object, std::string_view name)
{
    const Value* found = object.find(name);
    return found != nullptr ? *found : Value();
}

/// Every variable arrives as a string, and a list or a map is refused whether or not the template uses it.
Value variablesOf(const Value& settings, const hcl::Block& block, hcl::Evaluator& evaluator)
{
    const Value written = member(settings, "vars");
    const Value variables = written.is(Kind::Tuple) && written.items().size() == 1 ? written.items()[0] : written;
    hcl::Entries entries = variables.entries();
    const auto expressionOf = [&](const std::string& name) {
        const hcl::Attribute* map = block.body.find("vars");
        for (size_t at = 0;
             map != nullptr && map->expression.kind == hcl::ExprKind::Object && at < map->expression.operands.size();
             at += 2) {
            if (map->expression.operands[at].value.text() == name)
                return &map->expression.operands[at + 1];
        }
        const auto nested = std::ranges::find(block.body.blocks, "vars", &hcl::Block::type);
        const hcl::Attribute* own = nested != block.body.blocks.end() ? nested->body.find(name) : nullptr;
        return own != nullptr ? &own->expression : nullptr;
    };
    for (auto& [name, value] : entries) {
        if (value.isPresent() && !isPrimitive(value.kind())) {
            const hcl::Expr* expr = expressionOf(name);
            expr = expr != nullptr && expr->kind == hcl::ExprKind::Interpolation ? expr->operands.data() : expr;
            Diagnostic& diagnostic = evaluator.diagnostics().add(
                Code::NotText, evaluator.span(expr != nullptr ? expr->range : block.header()), name,
                isSequence(value.kind()) ? "list" : "map", isSequence(value.kind()) ? "join" : "jsonencode");
            if (expr != nullptr)
                diagnostic.fix = hcl::asText(expr->range, value);
        }
        value = value.isNull() ? Value::string("")
                               : (value.isPresent() && isPrimitive(value.kind()) ? hcl::convert(value, Kind::String)
                                                                                 : Value::unknown(Kind::String));
    }
    return variables.isUnknown() ? variables : Value::object(std::move(entries)).secretIf(variables.isSecret());
}

void renderTemplateFile(hcl::Entries& entries, const hcl::Block& block, hcl::Evaluator& evaluator)
{
    const Value settings = Value::object(entries);
    Value text = member(settings, "template");
    if (const Value name = member(settings, "filename"); text.isNull() && name.is(Kind::String)) {
        const hcl::Runtime& runtime = *evaluator.dialect().runtime;
        const Outcome<std::string> read =
            runtime.files->read(golib::resolvePath(runtime.workingDirectory, name.text()));
        text = read.value ? Value::string(*read.value).at(name.origin())
                          : evaluator.refuse(Code::InvalidValue, block.header(), read.error);
    }
    if (text.isNull())
        text = evaluator.refuse(Code::MissingArgument, block.header(), "template_file", "template");
    Value rendered = renderTemplate(text, variablesOf(settings, block, evaluator), evaluator);
    if (rendered.isPresent() && rendered.kind() != Kind::String)
        rendered = attempt([&] { return hcl::convert(rendered, Kind::String); }).value.value_or(Value::unknown());
    entries.emplace_back(
        "id",
        rendered.isPresent()
            ? Value::string(golib::toHex(golib::digest("SHA256", rendered.text()))).secretIf(rendered.holdsSecret())
            : Value::unknown(Kind::String));
    entries.emplace_back("rendered", rendered);
}

} // namespace

hcl::Entries Module::settingsOf(const hcl::Body& body, const hcl::Scope* scope, bool isTop, hcl::Evaluator& evaluator)
{
    hcl::Entries entries;
    for (const hcl::Attribute& attribute : body.attributes) {
        if (!isTop || !isOneOf(attribute.name, {"count", "for_each", "depends_on", "provider"}))
            entries.emplace_back(attribute.name, evaluator.evaluate(attribute.expression, scope));
    }
    std::map<std::string_view, hcl::Values> blocks;
    for (const hcl::Block& block : body.blocks) {
        const hcl::Block& content = hcl::contentOf(block);
        const auto add = [&](const hcl::Scope* inner) {
            hcl::Entries nested = settingsOf(content.body, inner, false, evaluator);
            blocks[hcl::typeMadeBy(block)].push_back(block.type == "vars" ? Value::object(std::move(nested))
                                                                          : withProvidersPart(std::move(nested)));
        };
        const hcl::Attribute* each = block.body.find("for_each");
        if (isTop && isOneOf(block.type, {"lifecycle", "provisioner", "connection"}))
            continue;
        if (&content == &block || each == nullptr) {
            add(scope);
            continue;
        }

        const Value source = evaluator.evaluate(each->expression, scope);
        for (size_t index = 0; index < source.items().size(); ++index) {
            const hcl::Scope inner{hcl::iteratorOf(block),
                                   Value::object({{"key", source.keyAt(index)}, {"value", source.items()[index]}})
                                       .secretIf(source.isSecret()),
                                   scope};
            add(&inner);
        }
    }
    for (auto& [type, values] : blocks)
        entries.emplace_back(type, Value::tuple(std::move(values)));
    return entries;
}

Value Module::withProvidersPart(hcl::Entries entries) const
{
    hcl::Entries all;
    for (const std::string_view name : m_session.attributeNames)
        all.emplace_back(name, Value::unknown());
    m_session.budget.spend(all.size());
    all.insert(all.end(), std::make_move_iterator(entries.begin()), std::make_move_iterator(entries.end()));
    return Value::object(std::move(all));
}

Value Module::resource(const std::string& address, const Declaration& declaration)
{
    const hcl::Block& block = *declaration.block;
    const std::string& type = block.labels[0].text;
    hcl::Evaluator evaluator = evaluatorFor(declaration.file);
    const Span place = evaluator.span(block.header());
    if (type == "terraform_data")
        jobspec::checkShape(block.body,
                            {type,
                             {"input", "triggers_replace", "count", "for_each", "depends_on", "provider"},
                             {"lifecycle", "provisioner", "connection"},
                             false},
                            declaration.file, m_session.diagnostics);
    const Expansion expansion = expand(block, evaluator);
    hcl::Values values;
    for (const Instance& instance : expansion.instances) {
        const size_t first = m_session.diagnostics.all().size();
        const std::string name = concat(m_prefix, address, instance.suffix);
        hcl::Entries entries = settingsOf(block.body, &instance.scope, true, evaluator);
        if (type == "template_file")
            renderTemplateFile(entries, block, evaluator);
        for (const auto& [attribute, value] : entries) {
            if (attribute != "template")
                noteText(name, attribute, value, place, type == "nomad_job" && attribute == "jobspec");
        }
        const Value settings = Value::object(entries);
        if (type == "terraform_data")
            values.push_back(Value::object({{"input", member(settings, "input")},
                                            {"output", member(settings, "input")},
                                            {"id", Value::unknown(Kind::String)},
                                            {"triggers_replace", member(settings, "triggers_replace")}}));
        else
            values.push_back(type == "template_file" ? settings : withProvidersPart(std::move(entries)));
        if (type == "consul_acl_policy" && block.type == "resource")
            notePolicy(settings, place);
        else if (type == "consul" && block.type == "provider" && m_prefix.empty())
            noteProvider(settings);
        const hcl::Scope self{"self", values.back(), &instance.scope};
        for (const hcl::Block& nested :
             block.body.blocks | std::views::filter([](const hcl::Block& b) { return b.type == "lifecycle"; })) {
            checkConditions(nested, "precondition", name, &instance.scope, evaluator);
            checkConditions(nested, "postcondition", name, &self, evaluator);
        }
        if (!instance.suffix.empty())
            m_session.diagnostics.nameIteration(first, name);
    }
    return expansion.gather(std::move(values));
}

void Module::noteText(const std::string& address, const std::string& attribute, const Value& value, Span place,
                      bool isJobspec)
{
    const Value draft = value.draft();
    if (draft.is(Kind::String) && (m_session.rendered.contains(&draft.text()) || contains(draft.text(), "\n")))
        m_session.result.texts.push_back({address, attribute, value, place, isJobspec});
}

void Module::notePolicy(const Value& settings, Span place)
{
    Diagnostics& diagnostics = m_session.diagnostics;
    const Value name = member(settings, "name");
    const Value rules = member(settings, "rules");
    for (const char* required : {"name", "rules"}) {
        if (member(settings, required).isNull())
            diagnostics.add(Code::MissingArgument, place, "consul_acl_policy", required);
    }
    if (!settings.isWhollyKnown() || settings.holdsSecret() || !member(settings, "namespace").isNull()
        || !member(settings, "partition").isNull()) {
        diagnostics.add(Code::NotPreviewed, place,
                        phrase("This policy is left out of a plan, as it has values that are unknown or sensitive, or "
                               "a namespace or partition."));
        return;
    }
    if (name.isPresent() && !golib::Regexp(R"(^[\w\-]{1,128}$)").matches(name.text()))
        diagnostics.add(Code::InvalidRule, name.origin(),
                        phrase("A policy's name has 1 to 128 letters, digits, - and _."));
    if (std::ranges::any_of(m_session.result.policies,
                            [&](const acl::Policy& other) { return equalsIgnoringCase(other.name, name.text()); }))
        diagnostics.add(Code::DuplicateName, place, phrase("policy"), name.text());
    acl::checkRules({rules.text(), rules.textMap(rules.origin())}, diagnostics);
    acl::Policy& policy = m_session.result.policies.emplace_back(
        acl::Policy{name.text(), member(settings, "description").text(), rules.text(), {}, place});
    const Value datacenters = member(settings, "datacenters");
    for (const Value& datacenter : datacenters.items()) {
        policy.datacenters.push_back(datacenter.text());
        m_session.result.datacenters.emplace_back(datacenter.text(), datacenter.origin());
    }
    std::ranges::sort(policy.datacenters);
}

void Module::noteProvider(const Value& settings)
{
    Evaluation& result = m_session.result;
    if (const Value datacenter = member(settings, "datacenter"); !datacenter.text().empty()) {
        result.datacenter = datacenter.text();
        result.datacenters.emplace_back(datacenter.text(), datacenter.origin());
    }
    for (const auto& [setting, variable] : {std::pair("address", "HTTP_ADDR"),
                                            {"token", "HTTP_TOKEN"},
                                            {"http_auth", "HTTP_AUTH"},
                                            {"namespace", "NAMESPACE"},
                                            {"ca_file", "CACERT"},
                                            {"ca_path", "CAPATH"},
                                            {"cert_file", "CLIENT_CERT"},
                                            {"key_file", "CLIENT_KEY"}}) {
        const std::string text = member(settings, setting).text();
        if (!text.empty())
            result.consul[concat("CONSUL_", variable)] = contains(setting, "_file") || contains(setting, "_path")
                ? golib::resolvePath(m_session.workingDirectory, text)
                : text;
    }
    if (member(settings, "scheme").text() == "https")
        result.consul["CONSUL_HTTP_SSL"] = "true";
    if (member(settings, "insecure_https").isTrue())
        result.consul["CONSUL_HTTP_SSL_VERIFY"] = "false";
}

} // namespace jobwright::terraform
