#include "backend/gotemplate/printing.h"

#include "backend/golib/encoding.h"
#include "backend/golib/strconv.h"
#include "backend/text/strings.h"
#include "backend/text/unicode.h"

#include <array>

namespace jobwright::gotemplate {
namespace {

bool isVerb(const Verb& verb, std::string_view letters)
{
    return verb.letter < 0x80 && isOneOf(static_cast<char>(verb.letter), letters);
}

Verb withoutZeros(Verb verb)
{
    verb.zero = false;
    return verb;
}

std::string digitsOf(uint64_t size, int base, size_t fewest)
{
    std::array<char, 64> buffer{};
    const std::string digits(buffer.data(),
                             std::to_chars(buffer.data(), buffer.data() + buffer.size(), size, base).ptr);
    return std::string(fewest - std::min(fewest, digits.size()), '0') + digits;
}

std::string_view signOf(bool isNegative, const Verb& verb)
{
    if (isNegative || verb.plus)
        return isNegative ? "-" : "+";
    return verb.space ? " " : "";
}

void appendCharacter(std::string& text, uint64_t code, const Verb& verb)
{
    std::string character;
    const bool isValid = code <= 0x10FFFF;
    appendRune(character, isValid ? static_cast<char32_t>(code) : replacementCharacter);
    if (verb.letter != 'U')
        return appendPadded(text, verb.letter == 'q' ? golib::quote(character, '\'', verb.plus) : character, verb);
    const bool showsIt = verb.sharp && isValid && isPrintable(static_cast<char32_t>(code));
    const std::string digits = toUpper(digitsOf(code, 16, std::max(4, verb.precision.value_or(0))));
    appendPadded(text, concat("U+", digits, showsIt ? concat(" '", character, "'") : ""), withoutZeros(verb));
}

bool appendInteger(std::string& text, const Value& value, Verb verb)
{
    if (isVerb(verb, "cqU")) {
        appendCharacter(text, value.toUint(), verb);
        return true;
    }
    if (verb.writesGoSyntax && value.kind() == Kind::Uint) {
        verb.letter = 'x';
        verb.sharp = true;
    }
    if (!isVerb(verb, "vdboOxX"))
        return false;
    const size_t style = std::string_view("vdboOxX").find(static_cast<char>(verb.letter));
    const bool isNegative = value.kind() == Kind::Int && value.toInt() < 0;
    const std::string_view sign = signOf(isNegative, verb);
    const int width = verb.zero && !verb.minus ? verb.width.value_or(0) - static_cast<int>(sign.size()) : 0;
    std::string digits =
        digitsOf(isNegative ? 0 - value.toUint() : value.toUint(), std::array{10, 10, 2, 8, 8, 16, 16}.at(style),
                 static_cast<size_t>(std::max(verb.precision.value_or(width), 0)));
    const std::string_view prefix = verb.sharp ? std::array{"", "", "0b", "0", "0", "0x", "0X"}.at(style) : "";
    digits = concat(sign, verb.letter == 'O' ? "0o" : "", prefix == "0" && digits[0] == '0' ? "" : prefix,
                    verb.letter == 'X' ? toUpper(digits) : digits);
    appendPadded(text, verb.precision == 0 && value.toInt() == 0 ? "" : digits, withoutZeros(verb));
    return true;
}

/// The `#` flag: always a point, and with `%g` the trailing zeros too.
std::string withPoint(const std::string& number, char letter, int precision)
{
    const size_t tail = std::min(number.find_first_of(isOneOf(letter, "xX") ? "pP" : "eE"), number.size());
    std::string head = number.substr(0, tail);
    const std::string significant =
        replaceAll(head.substr(std::min(head.find_first_not_of("0."), head.size() - 1)), ".", "");
    if (!contains(head, "."))
        head += '.';
    const int wanted = precision < 0 ? 6 : precision;
    if (isOneOf(letter, "gGx"))
        head.append(static_cast<size_t>(std::max(wanted - static_cast<int>(significant.size()), 0)), '0');
    return head + number.substr(tail);
}

bool appendFloat(std::string& text, double value, const Verb& verb)
{
    if (!isVerb(verb, "vbgGxXfFeE"))
        return false;
    char letter = isVerb(verb, "v") ? 'g' : static_cast<char>(verb.letter);
    letter = letter == 'F' ? 'f' : letter;
    const int precision = verb.precision.value_or(isOneOf(letter, "feE") ? 6 : -1);
    const std::string formatted = golib::formatFloat(value, letter, precision);
    std::string_view sign = signOf(formatted[0] == '-', verb);
    std::string number(withoutPrefix(withoutPrefix(formatted, "-"), "+"));
    if (!isAsciiDigit(number[0])) {
        appendPadded(text, concat(sign.empty() && number == "Inf" ? "+" : sign, number), withoutZeros(verb));
        return true;
    }
    if (verb.sharp && letter != 'b')
        number = withPoint(number, letter, precision);
    const int missing =
        verb.zero && !verb.minus ? verb.width.value_or(0) - static_cast<int>(sign.size() + number.size()) : 0;
    appendPadded(text, concat(sign, std::string(static_cast<size_t>(std::max(missing, 0)), '0'), number), verb);
    return true;
}

bool appendComplex(std::string& text, std::complex<double> value, Verb verb)
{
    std::string parts;
    if (!appendFloat(parts, value.real(), verb))
        return false;
    verb.plus = true;
    appendFloat(parts, value.imag(), verb);
    text += concat("(", parts, "i)");
    return true;
}

std::string hexadecimal(std::string_view bytes, const Verb& verb)
{
    std::string result;
    for (const char& byte : bytes.substr(0, verb.precision ? static_cast<size_t>(*verb.precision) : bytes.size())) {
        const bool startsWord = result.empty() || verb.space;
        result += concat(verb.space && !result.empty() ? " " : "", verb.sharp && startsWord ? "0x" : "",
                         golib::toHex({&byte, 1}));
    }
    return verb.letter == 'X' ? toUpper(result) : result;
}

bool appendString(std::string& text, std::string_view value, const Verb& verb)
{
    if (isVerb(verb, "xX")) {
        appendPadded(text, hexadecimal(value, verb), verb);
        return true;
    }
    if (!isVerb(verb, "vsq"))
        return false;
    if (verb.precision) {
        size_t size = 0;
        for (int count = 0; count < *verb.precision && size < value.size(); ++count)
            size += firstRune(value.substr(size)).size;
        value = value.substr(0, size);
    }
    const auto needsEscape = [](unsigned char c) { return c == '`' || c == 0x7F || (c < ' ' && c != '\t'); };
    if (verb.letter != 'q' && !verb.writesGoSyntax)
        appendPadded(text, value, verb);
    else if (verb.sharp && isValidUtf8(value) && !contains(value, byteOrderMark)
             && std::ranges::none_of(value, needsEscape))
        appendPadded(text, concat("`", value, "`"), verb);
    else
        appendPadded(text, golib::quote(value, '"', verb.plus), verb);
    return true;
}

} // namespace

void appendPadded(std::string& text, std::string_view piece, const Verb& verb)
{
    const auto width = static_cast<size_t>(verb.width.value_or(0));
    const size_t missing = width == 0 ? 0 : width - std::min(width, toRunes(piece).size());
    if (verb.minus)
        text.append(piece).append(missing, ' ');
    else
        text.append(missing, verb.zero ? '0' : ' ').append(piece);
}

bool appendScalar(std::string& text, const Value& value, const Verb& verb)
{
    switch (value.kind()) {
    case Kind::Bool:
        return isVerb(verb, "tv")
            && appendString(text, value.isTrue() ? "true" : "false",
                            {.width = verb.width, .minus = verb.minus, .zero = verb.zero});
    case Kind::Float: return appendFloat(text, value.toReal(), verb);
    case Kind::Complex: return appendComplex(text, value.object<std::complex<double>>(), verb);
    case Kind::String: return appendString(text, value.text(), verb);
    default: return appendInteger(text, value, verb);
    }
}

} // namespace jobwright::gotemplate
