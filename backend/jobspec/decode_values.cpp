#include "backend/jobspec/decoder.h"

#include "backend/golib/time.h"
#include "backend/hcl/convert.h"
#include "backend/text/failure.h"
#include "backend/text/strings.h"

#include <cmath>

namespace jobwright::jobspec {
namespace {

using hcl::Kind;
using hcl::Value;

bool isWithin(const hcl::Number& number, Field::Bounds bounds)
{
    if (const std::optional<int64_t> small = number.toInt64())
        return *small >= bounds.least && (*small < 0 || static_cast<uint64_t>(*small) <= bounds.most);
    return number.isInteger() && toInteger<uint64_t>(number.toString()).value_or(0) - 1 < bounds.most;
}

/// What Go's types add to cty's: no nulls among strings and numbers, and integers of a certain size.
void checkFits(const Value& value, const Field& field)
{
    if (value.is(Kind::Number) && field.bounds && !isWithin(value.asNumber(), *field.bounds))
        fail("This needs a whole number from %1 to %2.", field.bounds->least, field.bounds->most);
    for (const Value& item : value.items()) {
        if (item.isNull() && isPrimitive(item.kind()))
            fail("An item of this is null, which Nomad does not allow here.");
        checkFits(item, field);
    }
}

void checkFinite(const Value& value)
{
    if (value.is(Kind::Number) && std::isinf(value.asNumber().toDouble()))
        fail("This number is too large for JSON.");
    for (const Value& item : value.items())
        checkFinite(item);
}

Value decodeDuration(const hcl::Expr& expr, const hcl::Scope* scope, hcl::Evaluator& evaluator)
{
    Value value = evaluator.evaluate(expr, scope);
    if (value.isUnknown() || value.is(Kind::Number))
        return value;
    if (const std::optional<int64_t> duration = golib::parseDuration(value.text()))
        return Value::integer(*duration);
    const std::string found =
        value.is(Kind::String) ? golib::quote(abbreviated(value.text())) : std::string(value.describe());
    Diagnostic& diagnostic = evaluator.diagnostics().add(
        Code::WrongType, evaluator.span(expr.range),
        phrase("This needs a duration such as \"90s\" or \"1h30m\", not %1. The units are ns, us, ms, s, m and h.",
               found));
    const std::optional<uint16_t> count = toInteger<uint16_t>(withoutSuffix(value.text(), "d"));
    if (count && expr.kind == hcl::ExprKind::Literal)
        diagnostic.replaceWith(
            concat("\"", value.text().ends_with('d') ? std::to_string(*count * 24) + "h" : value.text() + "s", "\""));
    diagnostic.suggestion = trimAny(diagnostic.suggestion, "\"");
    return Value::unknown();
}

/// Nomad turns the blocks inside a free-form block into data: each type an array of objects, each label a level.
class FreeFormDecoder {
public:
    FreeFormDecoder(const Field& field, bool isJson, const hcl::Scope* scope, hcl::Evaluator& evaluator)
        : m_field(field), m_isJson(isJson), m_scope(scope), m_evaluator(evaluator)
    {
    }

    hcl::Entries entriesOf(const hcl::Body& body)
    {
        hcl::Entries entries;
        std::map<std::string_view, hcl::Values> blocks;
        for (const hcl::Block& block : body.blocks) {
            if (block.type == "dynamic")
                m_evaluator.diagnostics().add(Code::DynamicInConfig, {block.header()}, m_field.name);
            blocks[block.type].push_back(valueOf(block));
        }
        for (const hcl::Attribute& attribute : body.attributes) {
            if (blocks.contains(attribute.name)) {
                m_evaluator.diagnostics().add(Code::OverriddenBlock, {attribute.nameRange}, attribute.name);
                continue;
            }
            const Span span{attribute.expression.range};
            Value value = m_evaluator.evaluate(attribute.expression, m_scope).at(span);
            const bool readsAsBlock = attribute.expression.kind == hcl::ExprKind::Object && !m_isJson;
            entries.emplace_back(attribute.name,
                                 readsAsBlock ? Value::tuple({std::move(value)}).at(span) : std::move(value));
        }
        for (auto& [type, values] : blocks) {
            const Span first = values.front().origin();
            entries.emplace_back(type, Value::tuple(std::move(values)).at(first));
        }
        return entries;
    }

private:
    Value valueOf(const hcl::Block& block)
    {
        const Span span{block.header()};
        Value value = Value::object(entriesOf(block.body)).at(span);
        for (const hcl::Label& label : block.labels | std::views::reverse)
            value = Value::object({{label.text, Value::tuple({std::move(value)})}}).at(span);
        return value;
    }

    const Field& m_field;
    bool m_isJson;
    const hcl::Scope* m_scope;
    hcl::Evaluator& m_evaluator;
};

} // namespace

Value decodeArgument(const hcl::Expr& expr, const Field& field, const hcl::Scope* scope, hcl::Evaluator& evaluator)
{
    Value value = field.isDuration
        ? decodeDuration(expr, scope, evaluator)
        : evaluator.evaluateAs(expr, scope, field.type, field.isNullable || field.isAlsoArgument);
    try {
        checkFits(value, field);
    } catch (const Failure& failure) {
        value = evaluator.refuse(Code::WrongType, expr.range, failure.what());
    }
    return std::move(value).at(evaluator.span(expr.range));
}

Value decodeFreeForm(const hcl::Body& body, const Field& field, bool isJson, const hcl::Scope* scope,
                     hcl::Evaluator& evaluator)
{
    hcl::Entries entries = FreeFormDecoder(field, isJson, scope, evaluator).entriesOf(body);
    const hcl::Type& type = field.type.element();
    if (type.kind() == Kind::Any)
        std::erase_if(entries, [](const auto& entry) { return entry.second.isNull(); });
    for (auto& [name, value] : entries) {
        try {
            if (value.isNull() && isPrimitive(type.kind()))
                fail("This needs a value of type %1, not null.", type.toString());
            evaluator.budget().spend(value.weight());
            value = hcl::convert(value, type);
            type.kind() == Kind::Any ? checkFinite(value) : checkFits(value, field);
        } catch (const Failure& failure) {
            value = evaluator.refuse(Code::WrongType, value.origin().range, failure.what());
        }
    }
    return Value::object(std::move(entries));
}

} // namespace jobwright::jobspec
