#include "backend/hcl/function_table.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace jobwright::hcl {
namespace {

double real(const Call& call, size_t index)
{
    const Number number = call[index].asNumber();
    if (std::isinf(number.toDouble()) && !number.isInfinite())
        fail("Argument %1 is too large.", index + 1);
    return number.toDouble();
}

template <bool wantsLargest>
Value extreme(const Call& call)
{
    if (call.arguments.empty())
        fail("It needs at least one number.");
    const auto number = [](const Value& value) { return value.asNumber(); };
    return wantsLargest ? *std::ranges::max_element(call.arguments, std::less(), number)
                        : *std::ranges::min_element(call.arguments, std::less(), number);
}

Value parseInteger(const Call& call)
{
    const int64_t base = call.integer(1);
    if (!call[0].is(Kind::String) || base < 2 || base > 62)
        fail("It needs a string, and a base from 2 to 62.");
    const auto number = Number::parseInteger(call.text(0), static_cast<int>(base));
    if (!number)
        fail("\"%1\" is not a whole number in base %2.", call.text(0), base);
    return Value::number(*number);
}

/// The fdlibm series that Go uses. The C library's is more exact, and so differs in the last digit.
double logarithm(double value)
{
    if (value <= 0 || !std::isfinite(value))
        return std::log(value);
    constexpr double ln2High = 6.93147180369123816490e-01;
    constexpr double ln2Low = 1.90821492927058770002e-10;
    constexpr std::array<double, 7> c{6.666666666666735130e-01, 3.999999999940941908e-01, 2.857142874366239149e-01,
                                      2.222219843214978396e-01, 1.818357216161805012e-01, 1.531383769920937332e-01,
                                      1.479819860511658591e-01};
    int exponent = 0;
    double mantissa = std::frexp(value, &exponent);
    if (mantissa < M_SQRT1_2) {
        mantissa *= 2;
        --exponent;
    }
    const double f = mantissa - 1;
    const double s = f / (2 + f);
    const double s2 = s * s;
    const double s4 = s2 * s2;
    const double series =
        (s2 * (c[0] + s4 * (c[2] + s4 * (c[4] + s4 * c[6])))) + (s4 * (c[1] + s4 * (c[3] + s4 * c[5])));
    const double halfSquare = 0.5 * f * f;
    return (exponent * ln2High) - ((halfSquare - (s * (halfSquare + series) + exponent * ln2Low)) - f);
}

/// Go's exponential on x86: a Taylor series for a sixteenth of the reduced argument, squared four times.
double exponential(double power)
{
    constexpr double ln2High = 0.69314718055966295651160180568695068359375;
    constexpr double ln2Low = 0.28235290563031577122588448175013436025525412068e-12;
    const double twos = std::nearbyint(power * std::numbers::log2e);
    double x = std::fma(-twos, ln2Low, std::fma(-twos, ln2High, power)) / 16;
    double series = 0;
    for (const double factorial : {40320, 5040, 720, 120, 24, 6, 2, 1})
        series = std::fma(series, x, 1 / factorial);
    x *= series;
    for (int squarings = 1; squarings < 4; ++squarings)
        x *= x + 2;
    return std::ldexp(std::fma(x, x + 2, 1), static_cast<int>(twos));
}

/// Go multiplies squares of the base together for the whole part of the exponent, and the rounding shows.
double power(double base, double exponent)
{
    double whole = 0;
    double fraction = std::modf(std::abs(exponent), &whole);
    if (base == 0 || !std::isfinite(base) || whole >= 0x1p62 || (fraction != 0 && base < 0))
        return std::pow(base, exponent);
    if (std::abs(exponent) == 0.5)
        return exponent > 0 ? std::sqrt(base) : 1 / std::sqrt(base);
    if (fraction > 0.5) {
        fraction -= 1;
        whole += 1;
    }
    constexpr int hopelessScale = 1 << 12U;
    double mantissa = fraction == 0 ? 1 : exponential(fraction * logarithm(base));
    int scale = 0;
    int squareScale = 0;
    double square = std::frexp(base, &squareScale);
    for (auto bits = static_cast<uint64_t>(whole); bits != 0; bits /= 2) {
        if (bits % 2 == 1 || std::abs(squareScale) > hopelessScale) {
            mantissa *= square;
            scale += squareScale;
        }
        if (std::abs(squareScale) > hopelessScale)
            break;
        int carry = 0;
        square = std::frexp(square * square, &carry);
        squareScale = (2 * squareScale) + carry;
    }
    return exponent < 0 ? std::ldexp(1 / mantissa, -scale) : std::ldexp(mantissa, scale);
}

Value range(const Call& call)
{
    constexpr size_t mostItems = 1024;
    const size_t count = call.arguments.size();
    if (count < 1 || count > 3)
        fail("It takes an end; a start and an end; or those and a step.");
    const Number start = count == 1 ? Number(0) : call[0].asNumber();
    const Number end = call[count == 1 ? 0 : 1].asNumber();
    const Number step = count == 3 ? call[2].asNumber() : Number(end < start ? -1 : 1);
    const bool descends = step.sign() < 0;
    if (descends ? start < end : end < start)
        fail("The step leads away from the end.");
    Values items;
    for (Number next = start; (descends ? end < next : next < end) && !(next == end); next = next + step) {
        if (items.size() == mostItems)
            fail("Nomad refuses a range of more than %1 numbers.", mostItems);
        items.push_back(Value::number(next));
    }
    return Value::list(Kind::Number, std::move(items));
}

constexpr auto functions = std::to_array<Function>({
    {"abs(value number)", "The number without its sign.",
     [](const Call& c) { return Value::number(c[0].asNumber().absolute()); }},
    {"ceil(value number)", "The nearest whole number that is not smaller.",
     [](const Call& c) { return Value::number(c[0].asNumber().ceiling()); }},
    {"floor(value number)", "The nearest whole number that is not larger.",
     [](const Call& c) { return Value::number(c[0].asNumber().floor()); }},
    {"log(value number, base number)", "The logarithm, in double precision.",
     [](const Call& c) { return Value::number(Number::fromDouble(logarithm(real(c, 0)) / logarithm(real(c, 1)))); }},
    {"max(values... number)", "The largest of the numbers.", extreme<true>},
    {"min(values... number)", "The smallest of the numbers.", extreme<false>},
    {"parseint(text any, base number)", "Reads a whole number in a base from 2 to 62.", parseInteger},
    {"pow(base number, exponent number)", "The power, in double precision.",
     [](const Call& c) { return Value::number(Number::fromDouble(power(real(c, 0), real(c, 1)))); }},
    {"range(bounds... number)", "Up to 1,024 numbers from a start (0) to before an end, by a step (1).", range},
    {"signum(value number)", "-1, 0 or 1, by the sign of a whole number.",
     [](const Call& c) { return Value::integer(Number(c.integer(0)).sign()); }},
});

} // namespace

std::span<const Function> numberFunctions()
{
    return functions;
}

} // namespace jobwright::hcl
