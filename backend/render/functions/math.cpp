#include "backend/golib/strconv.h"
#include "backend/render/pass.h"

#include <array>

namespace jobwright::render {
namespace {

enum class Operation : uint8_t { Add, Subtract, Multiply, Divide, Modulo };

/// Throws unless both are numbers.
bool hasFloat(const Call& call)
{
    for (const Value& operand : call.arguments) {
        if (operand.kind() < Kind::Int || operand.kind() > Kind::Float)
            fail("it needs numbers, not a %1; parseInt reads one from a string", operand.type().name);
    }
    return call[0].kind() == Kind::Float || call[1].kind() == Kind::Float;
}

template <Operation operation, typename Number>
Number apply(Number left, Number right)
{
    if constexpr (operation == Operation::Add)
        return left + right;
    else if constexpr (operation == Operation::Subtract)
        return left - right;
    else if constexpr (operation == Operation::Multiply)
        return left * right;
    else if constexpr (operation == Operation::Divide)
        return left / right;
    else if constexpr (std::is_integral_v<Number>)
        return left % right;
    else
        fail("it needs whole numbers");
}

/// The second argument is the left operand, so that a piped value reads naturally. Integers wrap, as in Go.
template <Operation operation>
Value arithmetic(const Call& call)
{
    const Value& left = call[1];
    const Value& right = call[0];
    if (hasFloat(call))
        return Value::real(apply<operation>(left.toReal(), right.toReal()));
    const bool divides = operation == Operation::Divide || operation == Operation::Modulo;
    if (divides && right.toInt() == 0)
        fail("integer divide by zero");
    if (left.kind() == Kind::Uint && right.kind() == Kind::Uint)
        return Value::unsignedInteger(apply<operation>(left.toUint(), right.toUint()));
    if (divides && right.toInt() == -1)
        return Value::integer(operation == Operation::Divide ? static_cast<int64_t>(0 - left.toUint()) : 0,
                              types::int64);
    return Value::integer(divides ? apply<operation>(left.toInt(), right.toInt())
                                  : static_cast<int64_t>(apply<operation>(left.toUint(), right.toUint())),
                          types::int64);
}

template <bool wantsLarger>
Value extreme(const Call& call)
{
    const auto isLess = [&](const Value& a, const Value& b) {
        if (hasFloat(call))
            return a.toReal() < b.toReal();
        return a.kind() == Kind::Uint && b.kind() == Kind::Uint ? a.toUint() < b.toUint() : a.toInt() < b.toInt();
    };
    const Value& chosen = (wantsLarger ? isLess(call[0], call[1]) : isLess(call[1], call[0])) ? call[1] : call[0];
    return chosen.kind() == Kind::Float ? chosen : chosen.as(chosen.kind() == Kind::Int ? types::int64 : types::uint64);
}

int64_t loopBound(const Value& bound)
{
    if (bound.kind() == Kind::Int || bound.kind() == Kind::Uint)
        return bound.toInt();
    const std::optional<int64_t> number = bound.text().empty() ? 0 : golib::parseInt(bound.text());
    if (bound.kind() != Kind::String || !number)
        fail("it needs whole numbers, or strings of them, not a %1", bound.type().name);
    return *number;
}

const gotemplate::Type channelType{"<-chan int64", Kind::Channel, &types::int64};

Value loop(const Call& call)
{
    if (call.arguments.empty() || call.arguments.size() > 2)
        fail("it takes an end, or a start and an end");
    const gotemplate::Counter counter{call.arguments.size() == 2 ? loopBound(call[0]) : 0,
                                      loopBound(call.arguments.back())};
    return Value::record(channelType, std::make_shared<gotemplate::Counter>(counter));
}

constexpr auto rows = std::to_array<Function>({
    {"add(b any, a any)", "a + b.", arithmetic<Operation::Add>},
    {"subtract(b any, a any)", "a - b: the first argument is taken from the second.", arithmetic<Operation::Subtract>},
    {"multiply(b any, a any)", "a * b.", arithmetic<Operation::Multiply>},
    {"divide(b any, a any)", "a / b: the second argument is divided by the first.", arithmetic<Operation::Divide>},
    {"modulo(b any, a any)", "The remainder of a / b.", arithmetic<Operation::Modulo>},
    {"minimum(b any, a any)", "The smaller number.", extreme<false>},
    {"maximum(b any, a any)", "The larger number.", extreme<true>},
    {"loop(bounds ...any)", "The numbers from a start (0) to before an end, for range.", loop},
});

} // namespace

std::span<const Function> mathFunctions()
{
    return rows;
}

} // namespace jobwright::render
