#pragma once

#include "backend/gotemplate/value.h"

/// Go's `fmt` package.
namespace jobwright::gotemplate {

/// What every pointer prints as.
inline constexpr const char* sampleAddressText = "0xc000010000";

/// As `%v`.
void appendValue(std::string& text, const Value& value);
[[nodiscard]] std::string sprint(const Value& value);
/// Puts spaces between operands when neither is a string.
[[nodiscard]] std::string sprint(std::span<const Value> values);
[[nodiscard]] std::string sprintf(std::string_view format, std::span<const Value> values);

/// Whether `text` has what `sprintf` prints for a verb that does not fit, such as `%!d(string=a)`.
[[nodiscard]] bool holdsFormatError(std::string_view text);

/// One `%` directive.
struct Verb {
    char32_t letter = 'v';
    std::optional<int> width;
    std::optional<int> precision;
    bool plus = false;
    bool minus = false;
    bool sharp = false;
    bool space = false;
    bool zero = false;
    /// `%+v` and `%#v`, whose flags mean something else than with other verbs.
    bool namesFields = false;
    bool writesGoSyntax = false;
};

void appendValue(std::string& text, const Value& value, const Verb& verb);
/// For a Boolean, number or string. Returns false, adding nothing, if the verb does not suit it.
bool appendScalar(std::string& text, const Value& value, const Verb& verb);
void appendPadded(std::string& text, std::string_view piece, const Verb& verb);

} // namespace jobwright::gotemplate
