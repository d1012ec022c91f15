#include "backend/golib/strconv.h"

#include "backend/text/strings.h"
#include "backend/text/unicode.h"

#include <fmt/core.h>

#include <array>
#include <bit>
#include <cmath>
#include <limits>

namespace jobwright::golib {
namespace {

constexpr std::string_view controlCharacters = "\a\b\f\n\r\t\v\\";
constexpr std::string_view controlLetters = "abfnrtv\\";

char digitAt(const Decimal& number, long index)
{
    return index >= 0 && index < std::ssize(number.digits) ? number.digits[index] : '0';
}

std::string fixedNotation(const Decimal& number, long decimals)
{
    std::string text = number.point > 0 ? "" : "0";
    for (long index = 0; index < number.point; ++index)
        text += digitAt(number, index);
    if (decimals > 0)
        text += '.';
    for (long index = 0; index < decimals; ++index)
        text += digitAt(number, number.point + index);
    return text;
}

std::string scientificNotation(Decimal number, long decimals, char letter)
{
    const long exponent = number.digits.empty() ? 0 : number.point - 1;
    number.point = 1;
    return fmt::format("{}{}{:+03}", fixedNotation(number, decimals), letter, exponent);
}

std::string binaryNotation(double value)
{
    constexpr unsigned fractionBits = 52;
    const auto bits = std::bit_cast<uint64_t>(std::abs(value));
    const auto exponent = static_cast<int>(bits >> fractionBits);
    const uint64_t implicitBit = uint64_t{1} << fractionBits;
    const uint64_t mantissa = (bits & (implicitBit - 1)) | (exponent > 0 ? implicitBit : 0);
    return fmt::format("{}{}p{:+}", std::signbit(value) ? "-" : "", mantissa, std::max(exponent, 1) - 1075);
}

std::string hexadecimalNotation(double value, int precision)
{
    const std::string text = precision < 0 ? fmt::format("{:a}", value) : fmt::format("{:.{}a}", value, precision);
    const auto [mantissa, exponent, found] = cut(text, "p");
    // fmt 10 gives zero the exponent of a subnormal number.
    int64_t power = value == 0 ? 0 : parseInt(exponent).value_or(0);
    std::string digits(mantissa);
    if (const size_t carry = digits.find("x2"); carry != std::string::npos) {
        digits[carry + 1] = '1';
        ++power;
    }
    return fmt::format("{}p{:+03}", digits, power);
}

/// Underscores may stand only between digits, or after a base prefix.
std::optional<std::string> withoutUnderscores(std::string_view digits, bool followsPrefix)
{
    if ((digits.starts_with('_') && !followsPrefix) || digits.ends_with('_') || contains(digits, "__"))
        return std::nullopt;
    return replaceAll(digits, "_", "");
}

} // namespace

Decimal Decimal::fromScientific(std::string_view text)
{
    const auto [mantissa, exponent, found] = cut(withoutPrefix(text, "-"), "e");
    Decimal number{replaceAll(mantissa, ".", ""), parseInt(exponent).value_or(0) + 1, text.starts_with('-')};
    number.roundDown(number.digits.size());
    return number;
}

void Decimal::roundDown(size_t count)
{
    digits.resize(std::min(count, digits.size()));
    digits.erase(digits.find_last_not_of('0') + 1);
    if (digits.empty())
        point = 0;
}

void Decimal::roundUp(size_t count)
{
    if (count >= digits.size())
        return;
    digits.resize(count);
    digits.erase(digits.find_last_not_of('9') + 1);
    if (digits.empty()) {
        digits = "1";
        ++point;
    } else {
        ++digits.back();
    }
}

void Decimal::round(long count)
{
    if (count < 0 || count >= std::ssize(digits))
        return;
    const bool isTie = digits[count] == '5' && count + 1 == std::ssize(digits);
    if (isTie ? digitAt(*this, count - 1) % 2 == 1 : digits[count] >= '5')
        roundUp(count);
    else
        roundDown(count);
}

std::string Decimal::format(char format, int precision) const
{
    const bool isShortest = precision < 0;
    const std::string sign = isNegative ? "-" : "";
    const char letter = format == 'E' || format == 'G' ? 'E' : 'e';
    Decimal number = *this;
    if (format == 'f') {
        if (!isShortest)
            number.round(point + precision);
        return sign + fixedNotation(number, isShortest ? std::ssize(digits) - point : precision);
    }
    if (format == 'e' || format == 'E') {
        if (!isShortest)
            number.round(precision + 1L);
        return sign + scientificNotation(number, isShortest ? std::ssize(digits) - 1 : precision, letter);
    }
    long widest = 6;
    if (!isShortest) {
        widest = std::max(precision, 1);
        number.round(widest);
    }
    const long count = std::ssize(number.digits);
    if (!isShortest && widest > count && count >= number.point)
        widest = count;
    const long exponent = number.point - 1;
    if (count > 0 && (exponent < -4 || exponent >= widest))
        return sign + scientificNotation(number, count - 1, letter);
    return sign + fixedNotation(number, count - number.point);
}

std::string formatFloat(double value, char format, int precision)
{
    if (std::isnan(value))
        return "NaN";
    if (std::isinf(value))
        return value > 0 ? "+Inf" : "-Inf";
    if (format == 'b')
        return binaryNotation(value);
    if (format == 'x' || format == 'X')
        return format == 'x' ? hexadecimalNotation(value, precision) : toUpper(hexadecimalNotation(value, precision));

    // No double has more significant digits than this, so the expansion is exact and is rounded only once.
    constexpr int allDigits = 767;
    std::array<char, allDigits + 16> buffer{};
    char* const end = buffer.data() + buffer.size();
    const auto written = precision < 0
        ? std::to_chars(buffer.data(), end, value, std::chars_format::scientific)
        : std::to_chars(buffer.data(), end, value, std::chars_format::scientific, allDigits);
    return Decimal::fromScientific({buffer.data(), written.ptr}).format(format, precision);
}

std::optional<uint64_t> parseUint(std::string_view text, int base)
{
    if (base != 0)
        return toInteger<uint64_t>(text, base);
    base = 10;
    if (text.size() > 1 && text[0] == '0') {
        base = isOneOf(text[1], "xX") ? 16 : 8;
        base = isOneOf(text[1], "bB") ? 2 : base;
        text.remove_prefix(isOneOf(text[1], "xXbBoO") ? 2 : 1);
    }
    const std::optional<std::string> digits = withoutUnderscores(text, base != 10);
    return digits ? toInteger<uint64_t>(*digits, base) : std::nullopt;
}

std::optional<int64_t> parseInt(std::string_view text, int base)
{
    const bool isNegative = text.starts_with('-');
    const auto size = parseUint(isNegative ? text.substr(1) : withoutPrefix(text, "+"), base);
    if (!size || *size > uint64_t{std::numeric_limits<int64_t>::max()} + (isNegative ? 1 : 0))
        return std::nullopt;
    return static_cast<int64_t>(isNegative ? 0 - *size : *size);
}

std::optional<double> parseFloat(std::string_view text)
{
    const bool isNegative = text.starts_with('-');
    const std::string lowered = toLower(isNegative ? text.substr(1) : withoutPrefix(text, "+"));
    const bool isHexadecimal = lowered.starts_with("0x");
    const std::string digits = withoutUnderscores(withoutPrefix(lowered, "0x"), isHexadecimal).value_or("");
    const auto hasAny = [&](std::initializer_list<std::string_view> parts) {
        return std::ranges::any_of(parts, [&](std::string_view part) { return contains(lowered, part); });
    };
    if (digits.starts_with('-') || hasAny({"(", "_.", "._", "_p", "p_", "+_", "-_"})
        || (isHexadecimal ? !contains(digits, "p") : hasAny({"_e", "e_", "i_", "n_", "a_"}))
        || (lowered == "nan" && text.size() > 3))
        return std::nullopt;
    double value = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value,
                                              isHexadecimal ? std::chars_format::hex : std::chars_format::general);
    const bool underflows = error == std::errc::result_out_of_range && contains(digits, "-");
    if (end != digits.data() + digits.size() || (error != std::errc() && !underflows))
        return std::nullopt;
    return isNegative ? -value : value;
}

std::optional<bool> parseBool(std::string_view text)
{
    if (isOneOf(text, {"1", "t", "T", "TRUE", "true", "True"}))
        return true;
    if (isOneOf(text, {"0", "f", "F", "FALSE", "false", "False"}))
        return false;
    return std::nullopt;
}

std::string quote(std::string_view text, char mark, bool asciiOnly)
{
    std::string result(1, mark);
    while (!text.empty()) {
        const Rune rune = firstRune(text);
        const auto code = static_cast<uint32_t>(rune.code);
        if (text[0] == mark)
            result.append({'\\', mark});
        else if (const size_t index = controlCharacters.find(text[0]); index != std::string_view::npos)
            result.append({'\\', controlLetters[index]});
        else if (rune.isInvalid() || code < ' ' || code == 0x7F)
            result += fmt::format("\\x{:02x}", static_cast<unsigned char>(text[0]));
        else if (isPrintable(rune.code) && (code < 0x80 || !asciiOnly))
            result += text.substr(0, rune.size);
        else
            result += code < 0x10000 ? fmt::format("\\u{:04x}", code) : fmt::format("\\U{:08x}", code);
        text.remove_prefix(rune.size);
    }
    return result + mark;
}

std::optional<std::string> unquote(std::string_view inside, char mark)
{
    std::string result;
    while (true) {
        const auto [plain, escape, found] = cut(inside, "\\");
        result += plain;
        if (!found)
            return result;
        if (escape.empty())
            return std::nullopt;
        const char letter = escape[0];
        inside = escape.substr(1);
        if (const size_t index = controlLetters.find(letter); index != std::string_view::npos || letter == mark) {
            result += letter == mark ? mark : controlCharacters[index];
            continue;
        }
        const bool isOctal = isAsciiDigit(letter);
        const size_t size = isOctal ? 3 : size_t{2} << std::min<size_t>(std::string_view("xuU").find(letter), 3);
        inside = isOctal ? escape : inside;
        const auto code = toInteger<uint32_t>(inside.substr(0, size), isOctal ? 8 : 16);
        const bool isByte = size < 4;
        if (!code || size > 8 || inside.size() < size || !isValidRune(*code) || (isByte && *code > 0xFF))
            return std::nullopt;
        if (isByte && mark == '"')
            result += static_cast<char>(*code);
        else
            appendRune(result, *code);
        inside.remove_prefix(size);
    }
}

} // namespace jobwright::golib
