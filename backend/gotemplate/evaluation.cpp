// The half of `Execution` that computes values: pipelines, fields and calls.
#include "backend/gotemplate/execution.h"

#include "backend/text/strings.h"

#include <cmath>

namespace jobwright::gotemplate {
namespace {

using Parameter = FunctionTable::Parameter;

/// A constant takes the parameter's type if it can do so exactly.
std::optional<Value> fitConstant(const Value& constant, const Parameter& parameter)
{
    const Kind wanted = parameter.type != nullptr ? parameter.type->kind : Kind::Invalid;
    const bool isNumber = constant.kind() >= Kind::Int && constant.kind() <= Kind::Float;
    if (wanted == Kind::Float && isNumber)
        return Value::real(constant.toReal());
    if (wanted == Kind::Int && constant.kind() == Kind::Float && std::abs(constant.toReal()) < 0x1p63
        && std::trunc(constant.toReal()) == constant.toReal())
        return Value::integer(static_cast<int64_t>(constant.toReal()), *parameter.type);
    return wanted == constant.kind() ? std::optional(constant.as(*parameter.type)) : std::nullopt;
}

/// Go's assignability, and the pointer that templates follow for you. Nothing else converts.
std::optional<Value> fit(Value value, const Parameter& parameter)
{
    const Type* wanted = parameter.type;
    if (wanted == &types::any) {
        if (value.kind() == Kind::Interface)
            value = value.as(types::invalid);
        return value;
    }
    if (&value.type() == wanted)
        return value;
    if (value.kind() == Kind::Invalid) {
        const bool canBeNil = parameter.typeName.find_first_of("[*") != std::string::npos;
        return canBeNil ? std::optional(wanted != nullptr ? Value::zero(*wanted) : value) : std::nullopt;
    }
    if (wanted != nullptr && wanted->kind >= Kind::Slice && value.kind() == wanted->kind
        && value.type().element == wanted->element && value.type().key == wanted->key)
        return value.as(*wanted);
    if (value.type().name == parameter.typeName)
        return value;
    return value.indirect().type().name == parameter.typeName ? std::optional(value.indirect()) : std::nullopt;
}

std::string mismatch(const Value& value, const Parameter& parameter)
{
    return value.isNothing() ? phrase("this needs a value of type %1, and has no value", parameter.typeName)
                             : phrase("this needs a value of type %1, not %2", parameter.typeName, value.type().name);
}

std::string nearestMember(const Type& type, std::string_view name)
{
    NearestName nearest(name);
    for (const Type::Field& field : type.fields)
        nearest.consider(field.name);
    if (type.methods != nullptr) {
        for (const auto& [method, entry] : type.methods->entries())
            nearest.consider(method);
    }
    return nearest.best().empty() ? "" : "." + nearest.best();
}

} // namespace

Value Execution::evaluate(const Pipeline& pipeline, const Value& dot)
{
    Value value;
    for (const Command& command : pipeline.commands) {
        const bool isFirst = &command == pipeline.commands.data();
        value = evaluate(command.front(), dot, {std::span(command).subspan(1), isFirst ? nullptr : &value});
        if (value.kind() == Kind::Interface)
            value = value.as(types::invalid);
    }
    for (const std::string_view name : pipeline.variables) {
        if (pipeline.assigns)
            variable(name) = value;
        else
            m_variables.emplace_back(name, value);
    }
    return value;
}

Value Execution::evaluate(const Term& term, const Value& dot, Arguments arguments)
{
    m_place = term.range;
    m_budget.spend();
    const Arguments own = term.steps.empty() ? arguments : Arguments();
    if (own.size() > 0 && term.kind != Term::Kind::Function)
        refuse(term.range, phrase("this is not a function, so it takes no arguments"));
    Value value;
    switch (term.kind) {
    case Term::Kind::Nil: refuse(term.range, phrase("nil can only be an argument"));
    case Term::Kind::Constant:
        if (term.constant.kind() == Kind::Uint)
            refuse(term.range, phrase("%1 is too large for an int", term.name));
        return term.constant;
    case Term::Kind::Dot: break;
    case Term::Kind::Variable: value = variable(term.name); break;
    case Term::Kind::Function: {
        const ByteRange name{term.range.begin, term.range.begin + static_cast<uint32_t>(term.name.size())};
        value = call(*term.function, {term.name, {}, {}, *this}, name, dot, own);
        break;
    }
    case Term::Kind::Pipeline:
        ++m_depth;
        value = evaluate(term.inner.front(), dot);
        --m_depth;
        break;
    }
    // Copying a value is an atomic operation, and `.Name` is the commonest term by far.
    const Value* receiver = term.kind == Term::Kind::Dot ? &dot : &value;
    for (const Term::Step& step : term.steps) {
        value = field(*receiver, step, dot, &step == &term.steps.back() ? arguments : Arguments());
        receiver = &value;
    }
    if (receiver == &dot)
        return dot;
    return value;
}

Value Execution::mapItem(const Value& map, const Term::Step& step)
{
    if (const auto found = map.entries().find(step.name); found != map.entries().end())
        return map.inside(found->second);
    if (map.mapData() != nullptr && map.mapData()->standIn)
        return map.inside(*map.mapData()->standIn);
    constexpr size_t mostNoted = 20;
    const bool isNews = map.size() > 0 && m_missedKeys.size() < mostNoted
        && std::ranges::count(m_missedKeys, step.range, &Error::range) == 0;
    if (!m_failsOnMissingKey && !isNews)
        return map.inside(Value::zero(*map.type().element));
    NearestName nearest(step.name);
    for (const auto& [key, item] : map.entries()) {
        if (!map.origin.isSecret && !key.origin.isSecret)
            nearest.consider(key.text());
    }
    m_missedKeys.push_back({phrase("the map has no key \"%1\"", step.name), step.range, step.range.begin,
                            nearest.best().empty() ? "" : "." + nearest.best()});
    if (m_failsOnMissingKey)
        throw Error(m_missedKeys.back());
    return map.inside(Value::zero(*map.type().element));
}

Value Execution::field(const Value& receiver, const Term::Step& step, const Value& dot, Arguments arguments)
{
    if (receiver.kind() == Kind::Invalid && !m_failsOnMissingKey)
        return receiver;
    const Type& type = receiver.kind() == Kind::Pointer ? *receiver.type().element : receiver.type();
    const auto member = std::ranges::find(type.fields, step.name, &Type::Field::name);
    const FunctionTable::Entry* method = type.methods != nullptr ? type.methods->find(step.name) : nullptr;
    const bool hasNamedKeys = type.key == &types::string || type.key == &types::any;
    const Origin cause{.isPlaceholder = receiver.origin.isPlaceholder};
    if (member == type.fields.end() && method == nullptr && !hasNamedKeys && !receiver.isNothing()) {
        const std::string message = type.kind == Kind::Slice
                && !nearestMember(type.element->element != nullptr ? *type.element->element : *type.element, step.name)
                        .empty()
            ? phrase("a %1 is a list and has no field %2; range over it", receiver.type().name, step.name)
            : phrase("a %1 has no field %2", receiver.type().name, step.name);
        throw Error{message, step.range, step.range.begin, nearestMember(type, step.name), false, cause.isPlaceholder};
    }
    if (receiver.isNothing() || (receiver.kind() == Kind::Pointer && receiver.isNil()))
        refuse(step.range, phrase("there is no value here to take .%1 of", step.name), cause);
    if (method != nullptr)
        return call(*method, {step.name, receiver.indirect(), {}, *this}, step.range, dot, arguments);
    if (arguments.size() > 0)
        refuse(step.range, phrase("%1 is not a method, so it takes no arguments", step.name));
    return hasNamedKeys ? mapItem(receiver.indirect(), step) : receiver.inside(member->get(receiver));
}

Value Execution::argument(const Term& term, const Parameter& parameter, const Value& dot)
{
    const bool isConstant = term.kind == Term::Kind::Constant && parameter.type != &types::any;
    Value value = term.constant;
    if (!isConstant && term.kind != Term::Kind::Nil)
        value = evaluate(term, dot, {});
    std::optional<Value> fitted = isConstant ? fitConstant(value, parameter) : fit(value, parameter);
    if (!fitted)
        refuse(term.range, mismatch(value, parameter), {.isPlaceholder = value.origin.isPlaceholder});
    return std::move(*fitted);
}

/// `and` and `or`, which evaluate only as many arguments as it takes.
Value Execution::shortCircuit(bool stopsAt, const Value& dot, Arguments arguments)
{
    Value value;
    for (const Term& term : arguments.terms) {
        value = term.kind == Term::Kind::Nil ? Value() : evaluate(term, dot, {});
        if (value.isTrue() == stopsAt)
            return value;
    }
    return arguments.piped != nullptr ? *arguments.piped : value;
}

Value Execution::call(const FunctionTable::Entry& entry, Call call, ByteRange place, const Value& dot,
                      Arguments arguments)
{
    const std::vector<Parameter>& parameters = entry.parameters;
    if (!entry.takes(arguments.size()))
        refuse(place, entry.wrongCount(call.name, arguments.size()));
    if (entry.function->run == nullptr)
        return shortCircuit(call.name == "or", dot, arguments);

    const auto nextParameter = [&]() -> const Parameter& {
        return parameters[std::min(call.arguments.size(), parameters.size() - 1)];
    };
    call.arguments.reserve(arguments.size());
    for (const Term& term : arguments.terms)
        call.arguments.push_back(argument(term, nextParameter(), dot));
    if (arguments.piped != nullptr) {
        std::optional<Value> fitted = fit(*arguments.piped, nextParameter());
        if (!fitted)
            refuse(place, mismatch(*arguments.piped, nextParameter()),
                   {.isPlaceholder = arguments.piped->origin.isPlaceholder});
        call.arguments.push_back(std::move(*fitted));
    }
    const bool derives = entry.function->flow == Function::Flow::Derives;
    Origin inputs;
    for (const Value& input : call.arguments) {
        inputs.derive(derives ? originOf(input) : input.origin);
        m_budget.spendOnReading(input.text().size());
    }
    inputs.derive(call.self.origin);
    m_place = place;
    try {
        Value result = entry.function->run(call);
        if (derives) {
            result.origin.inherit(inputs);
            m_budget.spendOnText(result.kind() == Kind::String ? result.size() : result.size() * sizeof(void*));
        }
        return result;
    } catch (const Failure& failure) {
        refuse(place, concat(call.name, ": ", failure.what()), inputs);
    }
}

} // namespace jobwright::gotemplate
