#include "backend/hcl/number.h"

#include "backend/text/failure.h"
#include "backend/text/limits.h"
#include "backend/text/strings.h"

#include <gmpxx.h>
#define MPFR_USE_NO_MACRO
#include <mpfr.h>

#include <cmath>
#include <limits>

namespace jobwright::hcl {

struct Number::Big {
    mpfr_t value;

    explicit Big(uint32_t precision) { mpfr_init2(value, precision); }
    ~Big() { mpfr_clear(value); }
    Big(const Big&) = delete;
    Big& operator=(const Big&) = delete;
};

namespace {

using golib::Decimal;
constexpr int64_t smallest = std::numeric_limits<int64_t>::min();

/// `mantissa` times two to the `exponent`, exactly.
Decimal exactDecimal(const mpz_class& mantissa, long exponent)
{
    mpz_class scale;
    mpz_ui_pow_ui(scale.get_mpz_t(), exponent < 0 ? 5 : 2, static_cast<unsigned long>(std::abs(exponent)));
    Decimal number{.digits = mpz_class(mantissa * scale).get_str()};
    number.point = std::ssize(number.digits) + std::min(exponent, 0L);
    number.roundDown(number.digits.size());
    return number;
}

/// Drops digits while the number stays within half a unit in its last place. Go takes that interval to be
/// symmetric even at a power of two and compares digit by digit, and both show in what Nomad prints.
void shorten(Decimal& number, const mpz_class& mantissa, long exponent)
{
    const Decimal lower = exactDecimal(2 * mantissa - 1, exponent - 1);
    const Decimal upper = exactDecimal(2 * mantissa + 1, exponent - 1);
    const bool boundsReadBack = mantissa % 2 == 0;
    const auto digitOf = [](const Decimal& d, size_t at) { return at < d.digits.size() ? d.digits[at] : '0'; };
    for (size_t count = 1; count <= number.digits.size(); ++count) {
        const char digit = number.digits[count - 1];
        const char high = digitOf(upper, count - 1);
        const bool mayRoundDown =
            digitOf(lower, count - 1) != digit || (boundsReadBack && count == lower.digits.size());
        const bool mayRoundUp = digit != high && (boundsReadBack || digit + 1 < high || count < upper.digits.size());
        if (mayRoundDown && mayRoundUp)
            return number.round(static_cast<long>(count));
        if (mayRoundDown || mayRoundUp)
            return mayRoundUp ? number.roundUp(count) : number.roundDown(count);
    }
}

} // namespace

Number Number::from(std::shared_ptr<Big> big)
{
    mpfr_srcptr value = big->value;
    if (mpfr_nan_p(value) != 0)
        fail("This has no numeric result.");
    if (mpfr_regular_p(value) != 0 && std::abs(mpfr_get_exp(value)) > limits::numberExponent)
        throw LimitExceeded(phrase("This number has more than %1 binary digits.", limits::numberExponent));
    Number number(0, static_cast<uint32_t>(mpfr_get_prec(value)));
    const bool isNegativeZero = mpfr_zero_p(value) != 0 && mpfr_signbit(value) != 0;
    if (number.m_precision >= countPrecision && mpfr_integer_p(value) != 0 && mpfr_fits_slong_p(value, MPFR_RNDN) != 0
        && !isNegativeZero)
        number.m_small = mpfr_get_si(value, MPFR_RNDN);
    else
        number.m_big = std::move(big);
    return number;
}

std::shared_ptr<const Number::Big> Number::big() const
{
    if (m_big)
        return std::static_pointer_cast<const Big>(m_big);
    auto result = std::make_shared<Big>(m_precision);
    mpfr_set_si(result->value, m_small, MPFR_RNDN);
    return result;
}

template <typename Operation>
Number Number::combine(const Number& other, Operation operation, uint32_t precision) const
{
    auto result = std::make_shared<Big>(precision);
    operation(result->value, big()->value, other.big()->value, MPFR_RNDN);
    return from(std::move(result));
}

template <typename Operation>
Number Number::transform(Operation operation) const
{
    auto result = std::make_shared<Big>(m_precision);
    operation(result->value, big()->value, MPFR_RNDN);
    return from(std::move(result));
}

std::optional<Number> Number::parse(std::string_view text)
{
    if (const auto small = toInteger<int64_t>(text); small && (*small != 0 || text[0] != '-'))
        return Number(*small, literalPrecision);
    const std::string_view unsignedText = text.starts_with('-') ? text.substr(1) : withoutPrefix(text, "+");
    const size_t mark = text.find_first_of("pP");
    const std::string mantissa(text.substr(0, mark));
    const auto powerOfTwo = mark == std::string_view::npos ? 0 : golib::parseInt(text.substr(mark + 1));
    const bool isInfinity = isOneOf(unsignedText, {"Inf", "inf"});
    const char* const allowed = mark == std::string_view::npos ? "0123456789.eE+-" : "0123456789.+-";
    auto result = std::make_shared<Big>(literalPrecision);
    if (!powerOfTwo || (!isInfinity && mantissa.find_first_not_of(allowed) != std::string::npos)
        || mpfr_set_str(result->value, mantissa.c_str(), 10, MPFR_RNDN) != 0)
        return std::nullopt;
    mpfr_mul_2si(result->value, result->value, *powerOfTwo, MPFR_RNDN);
    if (!isInfinity && mpfr_inf_p(result->value) != 0)
        return std::nullopt;
    return from(std::move(result));
}

std::optional<Number> Number::parseInteger(std::string_view text, int base)
{
    const bool isNegative = text.starts_with('-');
    std::string digits(isNegative ? text.substr(1) : withoutPrefix(text, "+"));
    for (char& digit : digits) {
        if (!isAsciiLetter(digit) && !isAsciiDigit(digit))
            return std::nullopt;
        // Go counts small letters before capitals, and GMP the other way round.
        if (isAsciiLetter(digit))
            digit = static_cast<char>(digit >= 'a' ? digit - 'a' + 'A' : digit - 'A' + 'a');
    }
    mpz_class integer;
    if (integer.set_str((isNegative ? "-" : "") + digits, base) != 0)
        return std::nullopt;
    const auto bits = static_cast<uint32_t>(mpz_sizeinbase(integer.get_mpz_t(), 2));
    auto result = std::make_shared<Big>(std::max(bits, countPrecision));
    mpfr_set_z(result->value, integer.get_mpz_t(), MPFR_RNDN);
    return from(std::move(result));
}

Number Number::fromDouble(double value)
{
    auto result = std::make_shared<Big>(std::numeric_limits<double>::digits);
    mpfr_set_d(result->value, value, MPFR_RNDN);
    return from(std::move(result));
}

bool Number::isInteger() const
{
    return !m_big || mpfr_integer_p(big()->value) != 0;
}

bool Number::isInfinite() const
{
    return m_big && mpfr_inf_p(big()->value) != 0;
}

int Number::sign() const
{
    return static_cast<int>(Number(0) < *this) - static_cast<int>(*this < Number(0));
}

std::optional<int64_t> Number::toInt64() const
{
    const bool fits = !m_big || (isInteger() && mpfr_fits_slong_p(big()->value, MPFR_RNDN) != 0);
    return fits ? std::optional(truncated()) : std::nullopt;
}

int64_t Number::truncated() const
{
    return m_big ? mpfr_get_si(big()->value, MPFR_RNDZ) : m_small;
}

double Number::toDouble() const
{
    return m_big ? mpfr_get_d(big()->value, MPFR_RNDN) : static_cast<double>(m_small);
}

std::string Number::toString() const
{
    return m_big ? format('f', -1) : std::to_string(m_small);
}

std::string Number::format(char format, int precision) const
{
    const auto number = big();
    const bool isNegative = mpfr_signbit(number->value) != 0;
    if (isInfinite())
        return isNegative ? "-Inf" : "+Inf";
    Decimal decimal;
    if (mpfr_zero_p(number->value) == 0) {
        mpz_class mantissa;
        const long exponent = mpfr_get_z_2exp(mantissa.get_mpz_t(), number->value);
        mantissa = abs(mantissa);
        decimal = exactDecimal(mantissa, exponent);
        if (precision < 0)
            shorten(decimal, mantissa, exponent);
    }
    decimal.isNegative = isNegative;
    return decimal.format(format, precision);
}

std::string Number::digits(int base) const
{
    mpz_class integer;
    mpfr_get_z(integer.get_mpz_t(), big()->value, MPFR_RNDZ);
    return integer.get_str(base);
}

Number Number::operator-() const
{
    return !m_big && m_small != 0 && m_small != smallest ? Number(-m_small, m_precision) : transform(mpfr_neg);
}

Number Number::operator+(const Number& other) const
{
    const uint32_t precision = std::max(m_precision, other.m_precision);
    int64_t sum = 0;
    if (!m_big && !other.m_big && !__builtin_add_overflow(m_small, other.m_small, &sum))
        return Number(sum, precision);
    return combine(other, mpfr_add, precision);
}

Number Number::operator-(const Number& other) const
{
    return *this + -other;
}

Number Number::operator*(const Number& other) const
{
    const uint32_t precision = std::max(m_precision, other.m_precision);
    int64_t small = 0;
    const bool isNegativeZero = (m_small == 0 || other.m_small == 0) && (m_small < 0 || other.m_small < 0);
    if (!m_big && !other.m_big && !isNegativeZero && !__builtin_mul_overflow(m_small, other.m_small, &small))
        return Number(small, precision);
    // A product is worked out in full precision, and then keeps as much of that as it needs.
    Number product = combine(other, mpfr_mul, literalPrecision);
    product.m_precision = std::max(precision, static_cast<uint32_t>(mpfr_min_prec(product.big()->value)));
    return product.transform(mpfr_set);
}

Number Number::operator/(const Number& other) const
{
    const uint32_t precision = std::max(m_precision, other.m_precision);
    if (!m_big && !other.m_big && other.m_small > 0 && m_small % other.m_small == 0)
        return Number(m_small / other.m_small, precision);
    return combine(other, mpfr_div, precision);
}

Number Number::operator%(const Number& other) const
{
    if (!m_big && !other.m_big && other.m_small > 0)
        return Number(m_small % other.m_small, m_precision);
    if (other.sign() == 0)
        return *this;
    const Number quotient = *this / other;
    Number whole = quotient.sign() < 0 ? quotient.ceiling() : quotient.floor();
    whole.m_precision = m_precision;
    whole = whole.m_big ? whole.transform(mpfr_set) : Number(whole.m_small).combine(Number(1), mpfr_mul, m_precision);
    return combine(other.combine(whole, mpfr_mul, m_precision), mpfr_sub, m_precision);
}

Number Number::absolute() const
{
    return !m_big && m_small != smallest ? Number(std::abs(m_small), m_precision) : transform(mpfr_abs);
}

// Adding zero turns a negative zero into a plain one, as passing through an integer does in cty.
Number Number::floor() const
{
    return m_big ? transform(mpfr_rint_floor).combine(Number(0), mpfr_add, m_precision) : *this;
}

Number Number::ceiling() const
{
    return m_big ? transform(mpfr_rint_ceil).combine(Number(0), mpfr_add, m_precision) : *this;
}

bool Number::operator==(const Number& other) const
{
    if (!m_big && !other.m_big)
        return m_small == other.m_small;
    if (isInteger() || other.isInteger() || m_precision == other.m_precision)
        return mpfr_equal_p(big()->value, other.big()->value) != 0;
    return toString() == other.toString();
}

bool Number::operator<(const Number& other) const
{
    return !m_big && !other.m_big ? m_small < other.m_small : mpfr_less_p(big()->value, other.big()->value) != 0;
}

} // namespace jobwright::hcl
