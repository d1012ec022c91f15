#include "backend/hcl/evaluator.h"

#include "backend/hcl/convert.h"
#include "backend/hcl/function_table.h"
#include "backend/text/failure.h"
#include "backend/text/strings.h"

#include <ranges>
#include <utility>

namespace jobwright::hcl {
namespace {

/// The scope entry that holds the current item of a splat; no identifier can hide it.
constexpr std::string_view splatItem = "*";

const Value* lookUp(const Scope* scope, std::string_view name)
{
    while (scope != nullptr && scope->name != name)
        scope = scope->outer;
    return scope != nullptr ? &scope->value : nullptr;
}

Value arithmetic(TokenKind op, const Number& left, const Number& right)
{
    switch (op) {
    case TokenKind::Plus: return Value::number(left + right);
    case TokenKind::Minus: return Value::number(left - right);
    case TokenKind::Star: return Value::number(left * right);
    case TokenKind::Slash: return Value::number(left / right);
    case TokenKind::Percent: return Value::number(left % right);
    case TokenKind::Less: return Value::boolean(left < right);
    case TokenKind::Greater: return Value::boolean(right < left);
    case TokenKind::LessOrEqual: return Value::boolean(left < right || left == right);
    default: return Value::boolean(right < left || left == right);
    }
}

std::string nameOf(const Expr& reference)
{
    std::string name(reference.name);
    for (const Expr* step : stepsOf(reference))
        name += step->kind == ExprKind::Attribute ? concat(".", step->name) : "[…]";
    return name;
}

/// Joins strings, and remembers where each was written.
struct TextBuilder {
    std::string text;
    TextMap map;
    bool isKnown = true;

    void append(const Value& whole, Span span)
    {
        isKnown = isKnown && whole.isPresent();
        const Value part = whole.draft();
        if (part.isUnknown()) {
            map.addComputed(text.size(), span, TextMap::Mark::Unknown);
            text += "(known after apply)";
        }
        if (part.text().empty())
            return;
        limits::checkTextSize(text.size() + part.text().size());
        part.addTo(map, text.size(), span);
        limits::checkCollectionSize(map.pieces().size());
        text += part.text();
    }

    Value finish() { return (isKnown ? Value::string : Value::unfinished)(std::move(text), std::move(map)); }
};

} // namespace

Value Evaluator::evaluate(const Expr& expr, const Scope* scope)
{
    m_place = expr.range;
    m_budget.spend();
    if (expr.kind == ExprKind::Literal)
        return expr.value;
    // The parser bounds each chain and each nesting, but not their sum.
    if (++m_budget.depth > 2 * limits::nesting)
        limits::checkNesting(m_budget.depth);
    Value value = dispatch(expr, scope);
    --m_budget.depth;
    if (m_dialect.probe != nullptr && m_dialect.probe->span == span(expr.range) && expr.kind != ExprKind::Subject)
        m_dialect.probe->values.push_back(value);
    return value.origin().range.isEmpty() ? std::move(value).at(span(expr.range)) : value;
}

Value Evaluator::evaluateAs(const Expr& expr, const Scope* scope, const Type& type, bool isNullable)
{
    return converted(evaluate(expr, scope), expr.range, type, isNullable);
}

Value Evaluator::evaluateAside(const Expr& expr, const Scope* scope, Diagnostics& diagnostics)
{
    Diagnostics* const usual = std::exchange(m_diagnostics, &diagnostics);
    Value value = evaluate(expr, scope);
    m_diagnostics = usual;
    return value;
}

Value Evaluator::converted(const Value& value, ByteRange range, const Type& type, bool isNullable)
{
    try {
        if (value.isNull() && !isNullable)
            fail("This needs a value of type %1, not null.", type.toString());
        if (!isPrimitive(value.kind()))
            m_budget.spend(value.weight());
        return convert(value, type);
    } catch (const Failure& failure) {
        refuse(Code::WrongType, range, failure.what());
        return Value::unknown(type);
    }
}

Value Evaluator::dispatch(const Expr& expr, const Scope* scope)
{
    switch (expr.kind) {
    case ExprKind::Reference: return reference(expr, scope);
    case ExprKind::Subject: return *lookUp(scope, splatItem);
    case ExprKind::Attribute: return attribute(expr, evaluate(expr.operands[0], scope));
    case ExprKind::Index: {
        const Value base = evaluate(expr.operands[0], scope);
        return index(expr, base, evaluate(expr.operands[1], scope));
    }
    case ExprKind::Splat: return splat(expr, scope);
    case ExprKind::Call: return call(expr, scope, *this);
    case ExprKind::Unary: return unary(expr, scope);
    case ExprKind::Binary: return binary(expr, scope);
    case ExprKind::Conditional: return conditional(expr, scope);
    case ExprKind::Parentheses:
    case ExprKind::Interpolation: return evaluate(expr.operands[0], scope);
    case ExprKind::Tuple: {
        Values items;
        items.reserve(expr.operands.size());
        for (const Expr& item : expr.operands)
            items.push_back(evaluate(item, scope));
        return Value::tuple(std::move(items));
    }
    case ExprKind::Object: return object(expr, scope);
    case ExprKind::ForTuple:
    case ExprKind::ForObject:
    case ExprKind::ForText: return loop(expr, scope);
    case ExprKind::Template: return text(expr, scope);
    default: return Value::unknown();
    }
}

Value Evaluator::reference(const Expr& expr, const Scope* scope)
{
    if (const Value* subject = lookUp(scope, expr.name))
        return follow(expr, *subject);
    return m_dialect.resolve ? m_dialect.resolve(expr, *m_diagnostics) : refuse(Code::NotConstant, expr.range);
}

Value Evaluator::follow(const Expr& reference, const Value& subject, size_t skipped)
{
    const std::vector<const Expr*> steps = stepsOf(reference);
    Value value = subject;
    for (const Expr* step : std::span(steps).subspan(skipped))
        value =
            step->kind == ExprKind::Attribute ? attribute(*step, value) : index(*step, value, step->operands[1].value);
    return value;
}

Value Evaluator::attribute(const Expr& step, const Value& base)
{
    if (base.isUnknown())
        return Value::unknown();
    if (const Value* found = base.find(step.name))
        return Value(*found).secretIf(base.isSecret());
    m_diagnostics->add(Code::UnknownAttribute, span(step.nameRange), base.describe(), step.name)
        .replaceWith(base.isSecret() ? "" : nearestName(step.name, base.keys()));
    return Value::unknown();
}

Value Evaluator::index(const Expr& step, const Value& base, const Value& key)
{
    const ByteRange range = step.operands[1].range;
    if (base.isUnknown())
        return Value::unknown();
    if (base.isNull() || isPrimitive(base.kind()) || base.kind() == Kind::Set)
        return refuse(Code::InvalidIndex, range, phrase("A %1 cannot be indexed.", base.describe()));
    const Value wanted = converted(key, range, isKeyed(base.kind()) ? Kind::String : Kind::Number, false);
    if (wanted.isUnknown())
        return Value::unknown();
    const bool isSecret = base.isSecret() || key.holdsSecret();
    if (const Value* found = base.find(wanted.text()))
        return Value(*found).secretIf(isSecret);
    const int64_t position = isKeyed(base.kind()) ? -1 : wanted.asNumber().toInt64().value_or(-1);
    if (position >= 0 && position < std::ssize(base.items()))
        return Value(base.items()[position]).secretIf(isSecret);
    if (isSecret)
        return refuse(Code::InvalidIndex, range,
                      phrase("There is no such item. The details are hidden, as they are sensitive."));
    if (isKeyed(base.kind())) {
        m_diagnostics
            ->add(Code::InvalidIndex, span(range),
                  phrase("This %1 has no key \"%2\".", base.describe(), abbreviated(wanted.text())))
            .suggestion = nearestName(wanted.text(), base.keys());
        return Value::unknown();
    }

    return refuse(Code::InvalidIndex, range,
                  phrase("There is no item %1: the %2 has %3, counted from 0.",
                         abbreviated(wanted.asNumber().toString()), base.describe(), base.items().size()));
}

Value Evaluator::splat(const Expr& expr, const Scope* scope)
{
    const Value source = evaluate(expr.operands[0], scope);
    if (source.isUnknown())
        return Value::unknown();
    if (source.isNull() && isSequence(source.kind()))
        return refuse(Code::WrongType, expr.operands[0].range,
                      phrase("A splat cannot go through a null %1.", kindName(source.kind())));
    const Values lone(source.isNull() ? 0 : 1, source);
    Values results;
    for (const Value& item : isSequence(source.kind()) ? source.items() : lone) {
        const Scope inner{splatItem, Value(item).secretIf(source.isSecret()), scope};
        results.push_back(evaluate(expr.operands[1], &inner));
    }
    if (source.kind() != Kind::List && source.kind() != Kind::Set)
        return Value::tuple(std::move(results));
    // An empty list still has an element type: follow the attribute steps through the types.
    std::function<Type(const Expr&)> typeOf = [&](const Expr& step) {
        const Type base = step.kind == ExprKind::Subject ? source.type() : typeOf(step.operands[0]);
        const size_t at = std::ranges::find(base.names(), step.name) - base.names().begin();
        const bool isFound = at < base.items().size() && base.kind() != Kind::Tuple;
        if (step.kind == ExprKind::Attribute && !isFound && base.kind() != Kind::Any)
            m_diagnostics->add(Code::UnknownAttribute, span(step.nameRange), kindName(base.kind()), step.name);
        return isFound ? base.items()[at] : Type();
    };
    const Type element = results.empty() ? typeOf(expr.operands[1]) : results.front().type();
    return Value::list(element, std::move(results));
}

Value Evaluator::unary(const Expr& expr, const Scope* scope)
{
    const bool isNot = expr.op == TokenKind::Not;
    Value operand = evaluateAs(expr.operands[0], scope, isNot ? Kind::Bool : Kind::Number);
    if (operand.isUnknown())
        return operand;
    return (isNot ? Value::boolean(!operand.isTrue()) : Value::number(-operand.asNumber()))
        .secretIf(operand.isSecret());
}

Value Evaluator::binary(const Expr& expr, const Scope* scope)
{
    using enum TokenKind;
    const bool isEquality = expr.op == Equal || expr.op == NotEqual;
    const bool isLogic = expr.op == And || expr.op == Or;
    const Kind operands = isLogic ? Kind::Bool : Kind::Number;
    if (isLogic && m_dialect.isTerraform)
        return shortCircuit(expr, scope);
    const Value left = evaluateAs(expr.operands[0], scope, isEquality ? Kind::Any : operands, isEquality);
    const Value right = evaluateAs(expr.operands[1], scope, isEquality ? Kind::Any : operands, isEquality);
    const bool isSecret = left.holdsSecret() || right.holdsSecret();
    if (!left.isWhollyKnown() || !right.isWhollyKnown())
        return Value::unknown(expr.op <= Percent ? Kind::Number : Kind::Bool);
    if (isEquality)
        return Value::boolean((left == right) == (expr.op == Equal)).secretIf(isSecret);
    if (isLogic)
        return Value::boolean(expr.op == And ? left.isTrue() && right.isTrue() : left.isTrue() || right.isTrue())
            .secretIf(isSecret);
    try {
        return arithmetic(expr.op, left.asNumber(), right.asNumber()).secretIf(isSecret);
    } catch (const Failure& failure) {
        return refuse(Code::WrongType, expr.range, failure.what());
    }
}

// Either side can decide, and then the other may be wrong. A null is not true.
Value Evaluator::shortCircuit(const Expr& expr, const Scope* scope)
{
    const bool decisive = expr.op == TokenKind::Or;
    Diagnostics all;
    bool isKnown = true;
    bool isSecret = false;
    for (const Expr& operand : expr.operands) {
        Diagnostics own;
        Diagnostics* const usual = std::exchange(m_diagnostics, &own);
        const Value side = evaluateAs(operand, scope, Kind::Bool, !decisive);
        m_diagnostics = usual;
        isSecret = isSecret || side.isSecret();
        if (!own.hasErrors() && !side.isUnknown() && side.isTrue() == decisive)
            return Value::boolean(decisive).secretIf(isSecret);
        isKnown = isKnown && side.isPresent();
        all.addAll(own);
    }
    m_diagnostics->addAll(all);
    return isKnown ? Value::boolean(!decisive).secretIf(isSecret) : Value::unknown(Kind::Bool);
}

Value Evaluator::conditional(const Expr& expr, const Scope* scope)
{
    const Value condition = evaluateAs(expr.operands[0], scope, Kind::Bool);
    if (condition.isUnknown())
        return Value::unknown();
    const Expr& chosenBranch = expr.operands[condition.isTrue() ? 1 : 2];
    Value chosen = evaluate(chosenBranch, scope).secretIf(condition.isSecret());
    // The other branch may be wrong, but its type still counts.
    Diagnostics ignored;
    const Value other = evaluateAside(expr.operands[condition.isTrue() ? 2 : 1], scope, ignored);
    if (other.kind() == Kind::Any || (chosen.kind() == other.kind() && isPrimitive(chosen.kind()))
        || !chosen.isWhollyKnown())
        return chosen;
    m_budget.spend(chosen.weight() + other.weight());
    const Type whenTrue = (condition.isTrue() ? chosen : other).type();
    const Type whenFalse = (condition.isTrue() ? other : chosen).type();
    const std::optional<Type> type = chosen.kind() == Kind::Any ? other.type() : unify({whenTrue, whenFalse});
    // Towards another branch's list or map of any, Nomad skips the step that would make the items alike.
    auto typed = chosen.items() | std::views::filter([](const Value& item) { return item.kind() != Kind::Any; });
    const bool staysUnlike = type && (other.is(Kind::List) || other.is(Kind::Map)) && isCollection(type->kind())
        && type->element().kind() == Kind::Any && !isCollection(chosen.kind())
        && std::ranges::adjacent_find(typed, std::not_equal_to(), &Value::type) != typed.end();
    if (!type || staysUnlike) {
        return refuse(Code::WrongType, {expr.operands[1].range.begin, expr.operands[2].range.end},
                      phrase("Both results of a condition need one type, and %1 and %2 have none in common.",
                             abbreviated(whenTrue.toString()), abbreviated(whenFalse.toString())));
    }
    return converted(chosen, chosenBranch.range, *type, true);
}

Value Evaluator::object(const Expr& expr, const Scope* scope)
{
    Entries entries;
    bool isKnown = true;
    bool isSecret = false;
    for (size_t at = 0; at < expr.operands.size(); at += 2) {
        const Expr& keyExpr = expr.operands[at];
        const Value key = keyExpr.kind == ExprKind::Reference
            ? refuse(Code::WrongType, keyExpr.range,
                     phrase("Put this key in quotes if it is a name, or in parentheses if it is a reference."))
            : evaluateAs(keyExpr, scope, Kind::String);
        isKnown = isKnown && key.isPresent();
        isSecret = isSecret || key.holdsSecret();
        entries.emplace_back(key.text(), evaluate(expr.operands[at + 1], scope));
    }
    return isKnown ? Value::object(std::move(entries)).secretIf(isSecret) : Value::unknown();
}

Value Evaluator::loop(const Expr& expr, const Scope* scope)
{
    const Value collection = evaluate(expr.operands[0], scope);
    if (collection.isUnknown())
        return Value::unknown(expr.kind == ExprKind::ForText ? Kind::String : Kind::Any);
    if (collection.isNull() || isPrimitive(collection.kind()))
        return refuse(Code::WrongType, expr.operands[0].range,
                      phrase("A for goes through a collection, not a %1.", collection.describe()));
    Values items;
    Entries entries;
    TextBuilder joined;
    bool isKnown = true;
    bool isSecret = collection.isSecret();
    for (size_t at = 0; at < collection.items().size(); ++at) {
        const Scope keyScope{
            expr.keyName, expr.keyName.empty() ? Value() : collection.keyAt(at).secretIf(collection.isSecret()), scope};
        const Scope inner{expr.name, Value(collection.items()[at]).secretIf(collection.isSecret()), &keyScope};
        if (expr.kind == ExprKind::ForText) {
            joined.append(evaluate(expr.operands[1], &inner), span(expr.operands[1].range));
            continue;
        }
        const Value isWanted = evaluateAs(expr.operands[2], &inner, Kind::Bool);
        isKnown = isKnown && isWanted.isPresent();
        isSecret = isSecret || isWanted.isSecret();
        if (isWanted.isTrue() && expr.kind == ExprKind::ForTuple) {
            items.push_back(evaluate(expr.operands[1], &inner));
        } else if (isWanted.isTrue()) {
            const Value key = evaluateAs(expr.operands[3], &inner, Kind::String);
            isKnown = isKnown && key.isPresent();
            isSecret = isSecret || key.holdsSecret();
            entries.emplace_back(key.text(), evaluate(expr.operands[1], &inner));
        }
    }
    m_place = expr.range;
    if (expr.kind == ExprKind::ForText)
        return joined.finish().secretIf(isSecret);
    if (!isKnown)
        return Value::unknown();
    return (expr.kind == ExprKind::ForTuple ? Value::tuple(std::move(items))
                                            : groupByKey(expr, std::move(entries), isSecret))
        .secretIf(isSecret);
}

Value Evaluator::groupByKey(const Expr& expr, Entries entries, bool isSecret)
{
    std::ranges::stable_sort(entries, {}, &Entries::value_type::first);
    Entries grouped;
    for (auto first = entries.begin(); first != entries.end();) {
        Values group;
        const std::string& key = first->first;
        for (; first != entries.end() && first->first == key; ++first)
            group.push_back(std::move(first->second));
        if (group.size() > 1 && !expr.expands)
            return refuse(Code::DuplicateKey, expr.operands[3].range, isSecret ? "…" : abbreviated(key));
        grouped.emplace_back(key, expr.expands ? Value::tuple(std::move(group)) : group.front());
    }
    return Value::object(std::move(grouped));
}

Value Evaluator::text(const Expr& expr, const Scope* scope)
{
    TextBuilder joined;
    for (const Expr& part : expr.operands) {
        const Value value = evaluate(part, scope);
        if (!value.isPresent() || isPrimitive(value.kind())) {
            joined.append(value.kind() == Kind::String && !value.isNull()
                              ? value
                              : converted(value, part.range, Kind::String, false),
                          span(part.range));
            continue;
        }

        m_diagnostics
            ->add(Code::NotText, span(part.range), part.kind == ExprKind::Reference ? nameOf(part) : "…",
                  value.describe(), isSequence(value.kind()) ? "join" : "jsonencode")
            .fix = asText(part.range, value);
        joined.append(Value::unknown(), span(part.range));
    }
    m_budget.spendOnText(joined.text.size() + (joined.map.pieces().size() * sizeof(TextMap::Piece)));
    return joined.finish();
}

std::vector<const Expr*> stepsOf(const Expr& reference)
{
    std::vector<const Expr*> steps;
    for (const Expr* step = reference.operands.data(); step->kind != ExprKind::Subject; step = step->operands.data())
        steps.push_back(step);
    std::ranges::reverse(steps);
    return steps;
}

void forEachFreeReference(const Expr& expr, const std::function<void(const Expr&)>& visit,
                          std::vector<std::string_view> bound)
{
    using enum ExprKind;
    if (expr.kind == Reference && std::ranges::find(bound, expr.name) == bound.end())
        visit(expr);
    for (const Expr& operand : expr.operands) {
        forEachFreeReference(operand, visit, bound);
        if (&operand == expr.operands.data()
            && (expr.kind == ForTuple || expr.kind == ForObject || expr.kind == ForText))
            bound.insert(bound.end(), {expr.name, expr.keyName});
    }
}

std::vector<TextEdit> asText(ByteRange expression, const Value& value)
{
    return {{{expression.begin, expression.begin}, isSequence(value.kind()) ? "join(\",\", " : "jsonencode("},
            {{expression.end, expression.end}, ")"}};
}

} // namespace jobwright::hcl
