#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

/// The parts of Go's libraries whose exact behaviour shows in what Nomad and consul-template produce.
namespace jobwright::golib {

/// The number 0.`digits` times ten to the `point`. Zero has no digits, and no other has a zero at either end.
struct Decimal {
    std::string digits;
    long point = 0;
    bool isNegative = false;

    /// Reads `[-]d.ddde±dd`.
    [[nodiscard]] static Decimal fromScientific(std::string_view text);
    /// Rounds to `count` digits, ties to even.
    void round(long count);
    void roundUp(size_t count);
    void roundDown(size_t count);
    /// `format` is one of `eEfgG`. A negative `precision` writes the digits as they are.
    [[nodiscard]] std::string format(char format, int precision) const;
};

/// `strconv.FormatFloat` with the formats `beEfgGxX`. A negative `precision` gives the shortest form.
[[nodiscard]] std::string formatFloat(double value, char format, int precision = -1);

/// With base 0 these take Go's prefixes and underscores.
[[nodiscard]] std::optional<int64_t> parseInt(std::string_view text, int base = 10);
[[nodiscard]] std::optional<uint64_t> parseUint(std::string_view text, int base = 10);
[[nodiscard]] std::optional<double> parseFloat(std::string_view text);
[[nodiscard]] std::optional<bool> parseBool(std::string_view text);

[[nodiscard]] std::string quote(std::string_view text, char mark = '"', bool asciiOnly = false);
/// Reads the inside of a Go string or character literal that `mark` delimits.
[[nodiscard]] std::optional<std::string> unquote(std::string_view inside, char mark);

} // namespace jobwright::golib
