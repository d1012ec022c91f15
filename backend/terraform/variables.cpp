#include "backend/terraform/module.h"

#include "backend/golib/path.h"
#include "backend/hcl/convert.h"
#include "backend/jobspec/body_shape.h"
#include "backend/jobspec/variables.h"
#include "backend/text/strings.h"

namespace jobwright::terraform {
namespace {

using hcl::Kind;
using hcl::Value;
using Origin = jobspec::Variable::Origin;

/// Fills in the attributes that `type`, as written, calls optional.
Value withDefaults(const Value& value, const hcl::Expr& type, hcl::Evaluator& constants)
{
    if (!value.isPresent() || isPrimitive(value.kind()) || type.kind != hcl::ExprKind::Call || type.operands.empty())
        return value;
    const hcl::Expr& inner = type.operands[0];
    if (type.name == "optional")
        return withDefaults(value, inner, constants);
    if (!isKeyed(value.kind())) {
        hcl::Values items = value.items();
        for (size_t index = 0; index < items.size(); ++index)
            items[index] = withDefaults(
                items[index], type.name == "tuple" && index < inner.operands.size() ? inner.operands[index] : inner,
                constants);
        return std::ranges::equal(items, value.items())
            ? value
            : Value::tuple(std::move(items)).secretIf(value.isSecret()).at(value.origin());
    }
    hcl::Entries entries = value.entries();
    for (auto& [key, item] : type.name == "object" ? std::span<hcl::Entries::value_type>() : std::span(entries))
        item = withDefaults(item, inner, constants);
    for (size_t at = 0; type.name == "object" && at + 1 < inner.operands.size(); at += 2) {
        const hcl::Expr& written = inner.operands[at + 1];
        const Value* given = value.find(inner.operands[at].value.text());
        const bool isOptional = written.kind == hcl::ExprKind::Call && written.name == "optional";
        const bool takesDefault = isOptional && written.operands.size() > 1 && (given == nullptr || given->isNull());
        if (given != nullptr || isOptional)
            entries.emplace_back(inner.operands[at].value.text(),
                                 withDefaults(takesDefault ? constants.evaluate(written.operands[1])
                                                           : (given != nullptr ? *given : Value()),
                                              written, constants));
    }
    return Value::object(std::move(entries)).secretIf(value.isSecret()).at(value.origin());
}

hcl::Type typeOf(const hcl::Expr& written, bool isLegacy, hcl::Evaluator& constants)
{
    const bool isWord = written.kind == hcl::ExprKind::Reference && written.range == written.nameRange;
    const std::string_view word = isWord ? written.name : (isLegacy ? std::string_view(written.value.text()) : "");
    if (word == "list" || word == "map")
        return hcl::Type::collection(word == "list" ? Kind::List : Kind::Map, {});
    return word == "string" ? Kind::String : hcl::readType(written, constants, true).value_or(hcl::Type());
}

class InputReader {
public:
    InputReader(Session& session, const Folder& root) : m_session(session), m_root(root) {}

    auto read()
    {
        for (const auto& [name, text] : m_session.options.environment) {
            if (name.starts_with("TF_VAR_"))
                readText(name.substr(7), name, text, Origin::Environment);
        }
        std::vector<std::string> names = m_session.files->list(m_session.workingDirectory, 0);
        std::ranges::sort(
            names, {}, [](const std::string& name) { return std::pair(!name.starts_with("terraform.tfvars"), name); });
        for (const std::string& name : names) {
            const std::string_view plain = withoutSuffix(name, ".json");
            if (plain == "terraform.tfvars" || plain.ends_with(".auto.tfvars"))
                readFile(name);
        }
        for (const std::string& path : m_session.options.varFiles)
            readFile(path);
        for (const auto& [name, text] : m_session.options.overrides)
            readText(name, "-var " + name, text, Origin::Override);
        return std::move(m_inputs);
    }

private:
    Value constant(const hcl::Expr& expr, FileId file)
    {
        return hcl::Evaluator({.isTerraform = true}, file, m_session.diagnostics, m_session.budget).evaluate(expr);
    }

    void readText(const std::string& name, const std::string& sourceName, const std::string& text, Origin origin)
    {
        const auto declaration = m_root.declarations.find("var." + name);
        if (declaration == m_root.declarations.end() && origin == Origin::Environment)
            return;
        const hcl::Attribute* type =
            declaration != m_root.declarations.end() ? declaration->second.block->body.find("type") : nullptr;
        const Span whole{ByteRange::between(0, text.size()), m_session.sources->add(sourceName, text)};
        hcl::SyntaxTree tree{.text = (*m_session.sources)[whole.file].text(), .file = whole.file};
        if (declaration == m_root.declarations.end())
            m_session.diagnostics.add(Code::UndeclaredVariable, whole, name);
        else if (type == nullptr || isOneOf(type->expression.name, {"string", "number", "bool"})
                 || type->expression.value.text() == "string")
            m_inputs[name] = {Value::string(text).at(whole), origin};
        else
            m_inputs[name] = {constant(hcl::parseFragment(tree, tree.text, 0, hcl::LexMode::Code), whole.file), origin};
        m_session.diagnostics.addAll(tree.diagnostics);
    }

    void readFile(const std::string& name)
    {
        const std::string path = golib::resolvePath(m_session.workingDirectory, name);
        const FileId file = addSource(*m_session.sources, path, m_session.files->read(path), m_session.diagnostics);
        const hcl::SyntaxTree tree =
            jobspec::parseVarFile((*m_session.sources)[file].text(), file, m_session.diagnostics);
        for (const hcl::Attribute& attribute : tree.body.attributes)
            m_inputs[std::string(attribute.name)] = {constant(attribute.expression, file), Origin::VarFile};
    }

    Session& m_session;
    const Folder& m_root;
    std::map<std::string, std::pair<Value, Origin>> m_inputs;
};

} // namespace

jobspec::Variable settleVariable(const hcl::Block& block, std::optional<Value> given, bool isLegacy,
                                 hcl::Evaluator& constants)
{
    const Span header = constants.span(block.header());
    jobspec::checkShape(block.body,
                        {block.type,
                         {"type", "default", "description", "sensitive", "nullable", "ephemeral", "deprecated"},
                         {"validation"},
                         false},
                        header.file, constants.diagnostics());
    const auto setting = [&](std::string_view name) {
        const hcl::Attribute* attribute = block.body.find(name);
        return attribute != nullptr ? std::optional(constants.evaluate(attribute->expression)) : std::nullopt;
    };
    jobspec::Variable variable{.name = block.labels[0].text,
                               .description = setting("description").value_or(Value()).text(),
                               .header = header.range};
    const hcl::Attribute* type = block.body.find("type");
    if (type != nullptr)
        variable.type = typeOf(type->expression, isLegacy, constants);
    const bool isNullable = setting("nullable").value_or(Value::boolean(true)).isTrue();
    const auto settle = [&](const Value& raw) {
        const Value value = (type != nullptr ? withDefaults(raw, type->expression, constants) : raw);
        const Outcome<Value> converted = attempt([&] {
            return hcl::convert(Value(value).secretIf(setting("sensitive").value_or(Value()).isTrue()),
                                variable.type.value_or(hcl::Type()));
        });
        if (!converted.value || (value.isNull() && !isNullable))
            constants.diagnostics().add(Code::ValidationFailed, raw.origin().range.isEmpty() ? header : raw.origin(),
                                        variable.name,
                                        converted.value ? phrase("It cannot be null.") : converted.error);
        return converted.value.value_or(Value::unknown());
    };
    if (const std::optional<Value> usual = setting("default")) {
        variable.value = settle(*usual);
        variable.origin = Origin::Default;
    }
    if (given && (!given->isNull() || isNullable || variable.origin == Origin::Unset))
        variable.value = settle(*given);
    else if (variable.origin == Origin::Unset)
        constants.diagnostics().add(Code::UnsetVariable, header, variable.name);
    return variable;
}

std::map<std::string, std::pair<Value, Origin>> readInputs(Session& session, const Folder& root)
{
    return InputReader(session, root).read();
}

} // namespace jobwright::terraform
