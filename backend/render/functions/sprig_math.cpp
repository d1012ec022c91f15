#include "backend/golib/regexp.h"
#include "backend/golib/strconv.h"
#include "backend/gotemplate/printing.h"
#include "backend/render/pass.h"

#include <gmpxx.h>
#define MPFR_USE_NO_MACRO
#include <mpfr.h>

#include <array>
#include <cmath>
#include <limits>

namespace jobwright::render {
namespace {

Value int64Value(uint64_t bits)
{
    return Value::integer(static_cast<int64_t>(bits), types::int64);
}

uint64_t bitsOf(const Value& value)
{
    return static_cast<uint64_t>(sprigInteger(value));
}

double realOf(const Value& value)
{
    if (value.kind() == Kind::String)
        return golib::parseFloat(value.text()).value_or(0);
    return value.kind() >= Kind::Bool && value.kind() <= Kind::Float ? value.toReal() : 0;
}

template <typename Combine>
Value foldIntegers(const Call& call, uint64_t start, Combine combine)
{
    for (const Value& operand : call.arguments)
        start = combine(start, bitsOf(operand));
    return int64Value(start);
}

template <bool wantsRemainder>
Value divide(const Call& call)
{
    const int64_t divisor = sprigInteger(call[1]);
    if (divisor == 0)
        fail("integer divide by zero");
    if (divisor == -1)
        return int64Value(wantsRemainder ? 0 : 0 - bitsOf(call[0]));
    return Value::integer(wantsRemainder ? sprigInteger(call[0]) % divisor : sprigInteger(call[0]) / divisor,
                          types::int64);
}

mpz_class tenTo(long exponent)
{
    mpz_class power;
    mpz_ui_pow_ui(power.get_mpz_t(), 10, static_cast<unsigned long>(std::max(exponent, 0L)));
    return power;
}

/// The number that a float's shortest digits spell, which is what sprig's float arithmetic works on.
mpq_class decimalOf(const Value& value)
{
    if (!std::isfinite(realOf(value)))
        fail("it needs finite numbers");
    const auto digits = golib::Decimal::fromScientific(golib::formatFloat(realOf(value), 'e'));
    const long exponent = digits.point - std::ssize(digits.digits);
    mpq_class number(mpz_class("0" + digits.digits, 10) * tenTo(exponent) * (digits.isNegative ? -1 : 1),
                     tenTo(-exponent));
    number.canonicalize();
    return number;
}

mpq_class roundedQuotient(const mpq_class& dividend, const mpq_class& divisor)
{
    if (divisor == 0)
        fail("decimal division by 0");
    const mpq_class scaled = dividend / divisor * tenTo(16);
    return mpq_class(mpz_class(abs(scaled) + mpq_class(1, 2)) * sgn(scaled)) / tenTo(16);
}

template <typename Combine>
Value foldDecimals(std::span<const Value> operands, mpq_class result, Combine combine)
{
    for (const Value& operand : operands)
        result = combine(result, decimalOf(operand));
    mpfr_t nearest;
    mpfr_init2(nearest, std::numeric_limits<double>::digits);
    mpfr_set_q(nearest, result.get_mpq_t(), MPFR_RNDN);
    const double value = mpfr_get_d(nearest, MPFR_RNDN);
    mpfr_clear(nearest);
    return Value::real(value);
}

Value round(const Call& call)
{
    const double scale = std::pow(10.0, static_cast<double>(call.integer(1)));
    const double scaled = scale * realOf(call[0]);
    const double threshold = call.arguments.size() > 2 ? call[2].toReal() : 0.5;
    return Value::real((scaled - std::trunc(scaled) >= threshold ? std::ceil(scaled) : std::floor(scaled)) / scale);
}

Values steps(int64_t start, int64_t stop, int64_t step)
{
    Values numbers;
    for (int64_t next = start; step != 0 && (step > 0 ? next < stop : next > stop);) {
        numbers.push_back(Value::integer(next));
        limits::checkCollectionSize(numbers.size());
        if (__builtin_add_overflow(next, step, &next))
            break;
    }
    return numbers;
}

Value integerList(Values numbers)
{
    return Value::slice(types::sliceOf(types::integer), std::move(numbers));
}

Value sequence(const Call& call)
{
    const size_t count = call.arguments.size();
    if (count < 1 || count > 3)
        return Value::string("");
    const int64_t start = count == 1 ? 1 : call.integer(0);
    const int64_t end = call.integer(count - 1);
    const int64_t direction = end < start ? -1 : 1;
    const Values numbers =
        steps(start, static_cast<int64_t>(call[count - 1].toUint() + static_cast<uint64_t>(direction)),
              count == 3 ? call.integer(1) : direction);
    return Value::string(gotemplate::sprint(numbers));
}

/// sprig drops the error, and keeps the nearest int that Go gives with it.
Value clampedInteger(const Call& call)
{
    const std::string_view text = call.text(0);
    if (const std::optional<int64_t> number = golib::parseInt(text))
        return Value::integer(*number);
    if (!golib::Regexp(R"(^[-+]?\d+$)").matches(text))
        return Value::integer(0);
    return Value::integer(text.starts_with('-') ? INT64_MIN : INT64_MAX);
}

constexpr auto rows = std::to_array<Function>({
    {"sprig_atoi(text string)", "The decimal int in the text, or 0.", clampedInteger},
    {"sprig_int(value any)", "The value as an int, or 0.",
     [](const Call& c) { return Value::integer(sprigInteger(c[0])); }},
    {"sprig_int64(value any)", "The value as an int64, or 0.", [](const Call& c) { return int64Value(bitsOf(c[0])); }},
    {"sprig_float64(value any)", "The value as a float64, or 0.",
     [](const Call& c) { return Value::real(realOf(c[0])); }},
    {"sprig_toDecimal(octal any)", "Reads an octal number, or gives 0.",
     [](const Call& c) {
         return Value::integer(golib::parseInt(gotemplate::sprint(c[0]), 8).value_or(0), types::int64);
     }},
    {"sprig_add(values ...any)", "The sum, as an int64.",
     [](const Call& c) { return foldIntegers(c, 0, std::plus()); }},
    {"sprig_add1(value any)", "One more.", [](const Call& c) { return int64Value(bitsOf(c[0]) + 1); }},
    {"sprig_sub(a any, b any)", "a - b.", [](const Call& c) { return int64Value(bitsOf(c[0]) - bitsOf(c[1])); }},
    {"sprig_mul(first any, others ...any)", "The product, as an int64.",
     [](const Call& c) { return foldIntegers(c, 1, std::multiplies()); }},
    {"sprig_div(a any, b any)", "a / b, without the remainder.", divide<false>},
    {"sprig_mod(a any, b any)", "The remainder of a / b.", divide<true>},
    {"sprig_max|sprig_biggest(first any, others ...any)", "The largest, as an int64.",
     [](const Call& c) { return int64Value(bitsOf(std::ranges::max(c.arguments, {}, sprigInteger))); }},
    {"sprig_min(first any, others ...any)", "The smallest, as an int64.",
     [](const Call& c) { return int64Value(bitsOf(std::ranges::min(c.arguments, {}, sprigInteger))); }},
    {"sprig_maxf(first any, others ...any)", "The largest, as a float64.",
     [](const Call& c) { return Value::real(realOf(std::ranges::max(c.arguments, {}, realOf))); }},
    {"sprig_minf(first any, others ...any)", "The smallest, as a float64.",
     [](const Call& c) { return Value::real(realOf(std::ranges::min(c.arguments, {}, realOf))); }},
    {"sprig_addf(values ...any)", "The sum, in decimal arithmetic.",
     [](const Call& c) { return foldDecimals(c.arguments, 0, std::plus<mpq_class>()); }},
    {"sprig_add1f(value any)", "One more, in decimal arithmetic.",
     [](const Call& c) { return foldDecimals(c.arguments, 1, std::plus<mpq_class>()); }},
    {"sprig_subf(first any, others ...any)", "The first less the others, in decimal arithmetic.",
     [](const Call& c) { return foldDecimals(c.from(1), decimalOf(c[0]), std::minus<mpq_class>()); }},
    {"sprig_mulf(first any, others ...any)", "The product, in decimal arithmetic.",
     [](const Call& c) { return foldDecimals(c.arguments, 1, std::multiplies<mpq_class>()); }},
    {"sprig_divf(first any, others ...any)", "The first divided by the others, to 16 decimal places.",
     [](const Call& c) { return foldDecimals(c.from(1), decimalOf(c[0]), roundedQuotient); }},
    {"sprig_ceil(value any)", "Rounds up.", [](const Call& c) { return Value::real(std::ceil(realOf(c[0]))); }},
    {"sprig_floor(value any)", "Rounds down.", [](const Call& c) { return Value::real(std::floor(realOf(c[0]))); }},
    {"sprig_round(value any, places int, threshold ...float64)", "Rounds to decimal places.", round},
    {"sprig_until(end int)", "The numbers from 0 to before the end.",
     [](const Call& c) { return integerList(steps(0, c.integer(0), c.integer(0) < 0 ? -1 : 1)); }},
    {"sprig_untilStep(start int, end int, step int)", "The numbers from the start to before the end.",
     [](const Call& c) { return integerList(steps(c.integer(0), c.integer(1), c.integer(2))); }},
    {"sprig_seq(bounds ...int)", "The numbers as the seq command counts them, with spaces between.", sequence},
});

} // namespace

int64_t sprigInteger(const Value& value)
{
    if (value.kind() == Kind::String) {
        const auto [whole, fraction, found] = cut(value.text(), ".");
        const bool isWhole = !fraction.empty() && fraction.find_first_not_of('0') == std::string_view::npos;
        return golib::parseInt(isWhole ? whole : value.text(), 0).value_or(0);
    }
    if (value.kind() == Kind::Float)
        return std::abs(value.toReal()) < 0x1p63 ? static_cast<int64_t>(value.toReal())
                                                 : std::numeric_limits<int64_t>::min();
    return value.kind() >= Kind::Bool && value.kind() <= Kind::Uint ? value.toInt() : 0;
}

std::span<const Function> sprigMathFunctions()
{
    return rows;
}

} // namespace jobwright::render
