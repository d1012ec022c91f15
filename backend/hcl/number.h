#pragma once

#include "backend/golib/strconv.h"

#include <compare>
#include <memory>

namespace jobwright::hcl {

/// cty's number: a binary float whose precision travels with it. Integers that fit 64 bits never touch MPFR.
/// Arithmetic with no defined result throws a `Failure`.
class Number {
public:
    static constexpr uint32_t countPrecision = 64;
    static constexpr uint32_t literalPrecision = 512;

    explicit Number(int64_t value = 0, uint32_t precision = countPrecision) : m_small(value), m_precision(precision) {}

    [[nodiscard]] static std::optional<Number> parse(std::string_view text);
    [[nodiscard]] static std::optional<Number> parseInteger(std::string_view text, int base);
    [[nodiscard]] static Number fromDouble(double value);

    [[nodiscard]] bool isInteger() const;
    [[nodiscard]] bool isInfinite() const;
    [[nodiscard]] int sign() const;
    /// Nothing unless it is whole and fits.
    [[nodiscard]] std::optional<int64_t> toInt64() const;
    /// Cut towards zero and held within 64 bits.
    [[nodiscard]] int64_t truncated() const;
    [[nodiscard]] double toDouble() const;
    /// The shortest digits that read back as this number, with no exponent.
    [[nodiscard]] std::string toString() const;
    /// `format` is one of `eEfgG`; a negative `precision` gives the shortest form.
    [[nodiscard]] std::string format(char format, int precision) const;
    /// For a whole number.
    [[nodiscard]] std::string digits(int base) const;

    [[nodiscard]] Number operator-() const;
    [[nodiscard]] Number operator+(const Number& other) const;
    [[nodiscard]] Number operator-(const Number& other) const;
    [[nodiscard]] Number operator*(const Number& other) const;
    [[nodiscard]] Number operator/(const Number& other) const;
    [[nodiscard]] Number operator%(const Number& other) const;
    [[nodiscard]] Number absolute() const;
    [[nodiscard]] Number floor() const;
    [[nodiscard]] Number ceiling() const;

    /// Fractions are equal when they print the same, whatever their precisions.
    [[nodiscard]] bool operator==(const Number& other) const;
    [[nodiscard]] bool operator<(const Number& other) const;

private:
    friend class Value;
    struct Big;

    [[nodiscard]] static Number from(std::shared_ptr<Big> big);
    [[nodiscard]] std::shared_ptr<const Big> big() const;
    template <typename Operation>
    [[nodiscard]] Number combine(const Number& other, Operation operation, uint32_t precision) const;
    template <typename Operation>
    [[nodiscard]] Number transform(Operation operation) const;

    int64_t m_small;
    uint32_t m_precision;
    /// A `Big`, or null for a small integer. Untyped so that `Value` can hold it without a cast.
    std::shared_ptr<const void> m_big;
};

} // namespace jobwright::hcl
