#include "backend/golib/encoding.h"
#include "backend/golib/regexp.h"
#include "backend/golib/strconv.h"
#include "backend/render/pass.h"
#include "backend/text/unicode.h"

#include <array>
#include <ranges>

namespace jobwright::render {
namespace {

using golib::Alphabet;

Value indent(const Call& call)
{
    if (call.integer(0) < 0)
        fail("the indent cannot be negative");
    const std::vector<std::string_view> lines = splitToList(call.text(1), "\n");
    limits::checkRepeatedText(call[0].toUint(), lines.size());
    const std::string spaces(call[0].toUint(), ' ');
    return Value::string(join(
        lines | std::views::transform([&](std::string_view line) { return concat(line.empty() ? "" : spaces, line); }),
        "\n"));
}

Value splitText(const Call& call)
{
    const std::string_view text = trimSpace(call.text(1));
    return Value::strings(splitToList(text, call.text(0), text.empty() ? 0 : -1));
}

Value splitToMap(const Call& call)
{
    gotemplate::Entries entries;
    for (const std::string_view item : splitToList(trimSpace(call.text(2)), call.text(0))) {
        if (const std::vector<std::string_view> halves = split(item, call.text(1), 2); halves.size() == 2)
            entries.insert_or_assign(Value::string(halves[0]), Value::string(halves[1]));
    }
    return Value::map(types::stringMap, std::move(entries));
}

/// Capitalises each word and leaves its other letters alone. Some punctuation inside a word does not end it.
Value title(const Call& call)
{
    constexpr std::u32string_view insideWords = U"'.:·‘’";
    std::u32string titled;
    bool isInWord = false;
    bool followsPunctuation = false;
    for (const char32_t rune : toRunes(call.text(0))) {
        const bool isCased = isUpper(rune) || isLower(rune);
        const bool isPunctuation = insideWords.find(rune) != std::u32string_view::npos;
        const bool continuesWord =
            isLetter(rune) || isDigit(rune) || isMark(rune) || rune == '_' || (isPunctuation && !followsPunctuation);
        titled += isCased && !isInWord ? toFullTitle(rune) : std::u32string(1, rune);
        isInWord = isCased || (isInWord && continuesWord);
        followsPunctuation = isPunctuation;
    }
    return Value::string(fromRunes(titled));
}

/// An empty string parses as the zero value.
template <typename Number>
Number parsed(const Call& call, std::optional<Number> number)
{
    if (!number && !call.text(0).empty())
        fail("%1 is not of that type, or is out of its range", golib::quote(abbreviated(call.text(0))));
    return number.value_or(Number());
}

Value hexDigest(const char* algorithm, const Call& call)
{
    return Value::string(golib::toHex(golib::digest(algorithm, call.text(0))));
}

Value joinStrings(const Call& call)
{
    size_t size = 0;
    for (const Value& item : call[1].items())
        limits::checkTextSize(size += item.size() + call.text(0).size());
    return Value::string(join(call[1].items() | std::views::transform(&Value::text), call.text(0)));
}

constexpr auto rows = std::to_array<Function>({
    {"base64Encode|sprig_b64enc(text string)", "The text in Base64.",
     [](const Call& c) { return Value::string(golib::encode(c.text(0))); }},
    {"base64Decode(encoded string)", "The text that the Base64 stands for.",
     [](const Call& c) { return Value::string(golib::decode(c.text(0))); }},
    {"base64URLEncode(text string)", "The text in URL-safe Base64.",
     [](const Call& c) { return Value::string(golib::encode(c.text(0), Alphabet::Base64Url)); }},
    {"base64URLDecode(encoded string)", "The text that the URL-safe Base64 stands for.",
     [](const Call& c) { return Value::string(golib::decode(c.text(0), Alphabet::Base64Url)); }},
    {"md5sum(text string)", "The MD5 hash, in hexadecimal.", [](const Call& c) { return hexDigest("MD5", c); }},
    {"sprig_sha1sum(text string)", "The SHA-1 hash, in hexadecimal.",
     [](const Call& c) { return hexDigest("SHA1", c); }},
    {"sha256Hex|sprig_sha256sum(text string)", "The SHA-256 hash, in hexadecimal.",
     [](const Call& c) { return hexDigest("SHA256", c); }},
    {"sprig_sha512sum(text string)", "The SHA-512 hash, in hexadecimal.",
     [](const Call& c) { return hexDigest("SHA512", c); }},
    {"hmacSHA256Hex(message string, key string)", "The HMAC-SHA-256, in hexadecimal.",
     [](const Call& c) { return Value::string(golib::toHex(golib::hmac("SHA256", c.text(1), c.text(0)))); }},
    {"indent(width int, text string)", "Puts spaces before each line that is not empty.", indent},
    {"join(separator string, items []string)", "The strings with the separator between them.", joinStrings},
    {"split(separator string, text string)", "The parts of the trimmed text; none if it is empty.", splitText},
    {"splitToMap(between string, within string, text string)", "A map from text such as \"a=1,b=2\".", splitToMap},
    {"trim|sprig_trimAll|sprig_trimall(characters string, text string)",
     "Removes any of the characters from both ends.",
     [](const Call& c) { return Value::string(trimAny(c.text(1), c.text(0))); }},
    {"trimPrefix|sprig_trimPrefix(prefix string, text string)", "Removes the prefix, if it is there.",
     [](const Call& c) { return Value::string(withoutPrefix(c.text(1), c.text(0))); }},
    {"trimSuffix|sprig_trimSuffix(suffix string, text string)", "Removes the suffix, if it is there.",
     [](const Call& c) { return Value::string(withoutSuffix(c.text(1), c.text(0))); }},
    {"trimSpace|sprig_trim(text string)", "Removes white space from both ends.",
     [](const Call& c) { return Value::string(trimSpace(c.text(0))); }},
    {"toLower|sprig_lower(text string)", "The text in small letters.",
     [](const Call& c) { return Value::string(toLower(c.text(0))); }},
    {"toUpper|sprig_upper(text string)", "The text in capitals.",
     [](const Call& c) { return Value::string(toUpper(c.text(0))); }},
    {"toTitle(text string)", "Capitalises the first letter of each word.", title},
    {"replaceAll|sprig_replace(old string, new string, text string)", "Replaces each occurrence of plain text.",
     [](const Call& c) { return Value::string(replaceAll(c.text(2), c.text(0), c.text(1))); }},
    {"regexMatch|sprig_mustRegexMatch(pattern string, text string)", "Whether an RE2 pattern matches anywhere.",
     [](const Call& c) { return Value::boolean(golib::Regexp(c.text(0)).matches(c.text(1))); }},
    {"regexReplaceAll(pattern string, replacement string, text string)",
     "Replaces each match of an RE2 pattern; $1 is a group.",
     [](const Call& c) { return Value::string(golib::Regexp(c.text(0)).replaceAll(c.text(2), c.text(1))); }},
    {"parseBool(text string)", "Reads true or false; \"\" is false.",
     [](const Call& c) { return Value::boolean(parsed(c, golib::parseBool(c.text(0)))); }},
    {"parseInt(text string)", "Reads an int64; \"\" is 0.",
     [](const Call& c) { return Value::integer(parsed(c, golib::parseInt(c.text(0))), types::int64); }},
    {"parseUint(text string)", "Reads a uint64; \"\" is 0.",
     [](const Call& c) { return Value::unsignedInteger(parsed(c, golib::parseUint(c.text(0)))); }},
    {"parseFloat(text string)", "Reads a float64; \"\" is 0.",
     [](const Call& c) { return Value::real(parsed(c, golib::parseFloat(c.text(0)))); }},
});

} // namespace

std::span<const Function> textFunctions()
{
    return rows;
}

std::vector<std::string_view> splitToList(std::string_view text, std::string_view separator, int64_t most)
{
    constexpr int64_t tooMany = limits::collectionSize + 1;
    std::vector<std::string_view> parts = split(text, separator, most < 0 ? tooMany : std::min(most, tooMany));
    limits::checkCollectionSize(parts.size());
    return parts;
}

} // namespace jobwright::render
