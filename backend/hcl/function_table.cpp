#include "backend/hcl/function_table.h"

#include "backend/hcl/convert.h"
#include "backend/text/strings.h"

namespace jobwright::hcl {
namespace {

Type parameterType(std::string_view name)
{
    if (name == "list(string)")
        return Type::collection(Kind::List, Kind::String);
    if (name == "list" || name == "set")
        return Type::collection(name == "list" ? Kind::List : Kind::Set, {});
    if (name == "string" || name == "number")
        return name == "string" ? Kind::String : Kind::Number;
    return {};
}

/// Terraform's functions that only move items about, and so do not mind one that is unknown or sensitive.
bool onlyMovesItems(const Call& call)
{
    return call.evaluator.dialect().isTerraform
        && isOneOf(call.expr.name,
                   {"merge", "lookup", "length", "keys", "values", "concat", "element", "slice", "one", "reverse"});
}

/// Returns false if an argument is unknown or was refused.
bool gatherArguments(Call& call, const FunctionTable::Entry& entry)
{
    const std::vector<Expr>& written = call.expr.operands;
    for (const Expr& argument : written)
        call.arguments.push_back(call.evaluator.evaluate(argument, call.scope));
    if (call.expr.expands) {
        const Value last = std::move(call.arguments.back());
        call.arguments.pop_back();
        if (last.isNull() || (last.isPresent() && !isSequence(last.kind())))
            call.evaluator.refuse(Code::WrongType, written.back().range,
                                  phrase("Only a list, set or tuple can be followed by \"...\"."));
        if (!last.isPresent() || !isSequence(last.kind()))
            return false;
        for (Value item : last.items())
            call.arguments.push_back(std::move(item).secretIf(last.isSecret()));
    }
    const size_t fixed = entry.parameters.size() - (entry.isVariadic ? 1 : 0);
    if (call.arguments.size() < fixed || (call.arguments.size() > fixed && !entry.isVariadic)) {
        call.evaluator.refuse(Code::ArgumentCount, call.expr.range, entry.function->signature);
        return false;
    }
    bool isComplete = true;
    for (size_t index = 0; index < call.arguments.size(); ++index) {
        const auto& parameter = entry.parameters[std::min(index, entry.parameters.size() - 1)];
        Value& argument = call.arguments[index];
        try {
            if (argument.isNull() && !parameter.isNullable)
                fail("This argument cannot be null.");
            if (argument.kind() != parameter.type.kind() && parameter.type.kind() != Kind::Any)
                call.evaluator.budget().spend(argument.weight());
            argument = convert(argument, parameter.type);
        } catch (const Failure& failure) {
            argument = call.evaluator.refuse(Code::FunctionFailed, written[std::min(index, written.size() - 1)].range,
                                             call.expr.name, failure.what());
        }
        isComplete = isComplete && (argument.isWhollyKnown() || (argument.isPresent() && onlyMovesItems(call)));
    }
    return isComplete;
}

} // namespace

int64_t Call::integer(size_t index) const
{
    const std::optional<int64_t> whole = arguments[index].asNumber().toInt64();
    if (!whole)
        fail("Argument %1 must be a whole number that fits 64 bits.", index + 1);
    return *whole;
}

FunctionTable::FunctionTable(std::initializer_list<std::span<const Function>> groups)
{
    for (const std::span<const Function> group : groups)
        add(group);
}

void FunctionTable::remove(std::initializer_list<std::string_view> names)
{
    for (const std::string_view name : names)
        m_entries.erase(name);
}

void FunctionTable::add(std::span<const Function> functions)
{
    for (const Function& function : functions) {
        Entry& entry = m_entries[function.name()] = {.function = &function};
        const std::string_view list = withoutSuffix(cut(function.signature, "(").after, ")");
        for (const std::string_view parameter : split(list, ", ", list.empty() ? 0 : -1)) {
            const auto [name, type, found] = cut(parameter, " ");
            entry.parameters.push_back({parameterType(withoutSuffix(type, "?")), type.ends_with('?')});
            entry.isVariadic = name.ends_with("...");
            entry.takesExpressions = type == "expression";
        }
    }
}

Value call(const Expr& expr, const Scope* scope, Evaluator& evaluator)
{
    const FunctionTable* table = evaluator.dialect().functions;
    if (table == nullptr)
        return evaluator.refuse(Code::NotConstant, expr.range);
    const auto found = table->entries().find(withoutPrefix(expr.name, evaluator.dialect().isTerraform ? "core::" : ""));
    if (found == table->entries().end()) {
        NearestName nearest(expr.name);
        for (const auto& [name, entry] : table->entries())
            nearest.consider(name);
        evaluator.diagnostics()
            .add(Code::UnknownFunction, evaluator.span(expr.nameRange), expr.name,
                 evaluator.dialect().isTerraform ? "Terraform" : "Nomad")
            .replaceWith(nearest.best());
        return Value::unknown();
    }
    const FunctionTable::Entry& entry = found->second;
    Call invocation{{}, expr, scope, evaluator};
    if (entry.takesExpressions && !entry.isVariadic && expr.operands.size() != entry.parameters.size())
        return evaluator.refuse(Code::ArgumentCount, expr.range, entry.function->signature);
    if (!entry.takesExpressions && !gatherArguments(invocation, entry))
        return Value::unknown();
    const bool isSecret = std::ranges::any_of(invocation.arguments, [&](const Value& argument) {
        return argument.holdsSecret()
            && (argument.isSecret() || isPrimitive(argument.kind()) || !onlyMovesItems(invocation));
    });
    for (const Value& argument : invocation.arguments)
        evaluator.budget().spendOnReading(argument.text().size());
    try {
        Value result = entry.function->run(invocation).secretIf(isSecret);
        evaluator.budget().spend(result.items().size());
        evaluator.budget().spendOnText(result.text().size());
        return result;
    } catch (const Failure& failure) {
        return evaluator.refuse(Code::FunctionFailed, expr.range, expr.name,
                                isSecret ? phrase("The details are hidden, as they are sensitive.") : failure.what());
    }
}

} // namespace jobwright::hcl
