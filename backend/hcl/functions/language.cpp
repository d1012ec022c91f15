#include "backend/hcl/convert.h"
#include "backend/hcl/function_table.h"

#include <algorithm>
#include <array>

namespace jobwright::hcl {
namespace {

/// Nothing if evaluating `expr` meets an error.
std::optional<Value> attemptExpression(const Call& call, const Expr& expr, std::string& problem)
{
    Diagnostics aside;
    Value value = call.evaluator.evaluateAside(expr, call.scope, aside);
    if (!aside.hasErrors()) {
        call.evaluator.diagnostics().addAll(aside);
        return value;
    }
    problem = std::ranges::find(aside.all(), Severity::Error, &Diagnostic::severity)->message();
    return std::nullopt;
}

Value tryEach(const Call& call)
{
    std::string problem = phrase("There is none.");
    for (const Expr& expr : call.expr.operands) {
        if (auto value = attemptExpression(call, expr, problem))
            return value->isWhollyKnown() || value->draft().is(Kind::String) ? *value : Value::unknown();
    }
    fail("No expression succeeded. %1", problem);
}

Value can(const Call& call)
{
    std::string problem;
    const auto value = attemptExpression(call, call.expr.operands[0], problem);
    return value && !value->isWhollyKnown() ? Value::unknown(Kind::Bool) : Value::boolean(value.has_value());
}

Value convertTo(const Call& call)
{
    const Value value = call.evaluator.evaluate(call.expr.operands[0], call.scope);
    const std::optional<Type> type = readType(call.expr.operands[1], call.evaluator, true);
    call.evaluator.budget().spend(value.weight());
    return type && !value.isUnknown() ? convert(value, *type) : Value::unknown();
}

Value coalesce(const Call& call)
{
    const std::optional<Type> type = unifyTypesOf(call.arguments);
    const auto first = std::ranges::find_if(call.arguments, &Value::isPresent);
    if (first == call.arguments.end())
        fail("Every argument is null.");
    if (!type)
        fail("The arguments must all have one type.");
    return convert(*first, *type);
}

constexpr auto functions = std::to_array<Function>({
    {"can(attempt expression)", "Whether the expression evaluates without an error.", can},
    {"coalesce(values... any?)", "The first value that is not null. An empty string counts as a value.", coalesce},
    {"convert(value any?, type expression)", "The value converted to a type such as set(string).", convertTo},
    {"try(attempts... expression)", "The first expression that evaluates without an error.", tryEach},
});

} // namespace

std::span<const Function> languageFunctions()
{
    return functions;
}

} // namespace jobwright::hcl
