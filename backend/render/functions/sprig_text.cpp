#include "backend/golib/encoding.h"
#include "backend/golib/path.h"
#include "backend/golib/regexp.h"
#include "backend/golib/strconv.h"
#include "backend/gotemplate/printing.h"
#include "backend/render/pass.h"
#include "backend/text/unicode.h"

#include <zlib.h>

#include <array>

namespace jobwright::render {
namespace {

using golib::Regexp;
using gotemplate::sprint;

/// A list's items as text, without its nils; anything else is a list of one.
std::vector<std::string> textsOf(const Value& value)
{
    std::vector<std::string> texts;
    size_t size = 0;
    for (const Value& item : value.kind() == Kind::Slice ? value.items() : std::span(&value, 1)) {
        if (!item.isNothing())
            limits::checkTextSize(size += texts.emplace_back(sprint(item)).size());
    }
    return texts;
}

template <typename Wrap>
Value wrapEach(const Call& call, Wrap wrap)
{
    std::vector<std::string> texts = textsOf(Value::slice(types::list, call.arguments));
    std::ranges::transform(texts, texts.begin(), wrap);
    return Value::string(join(texts, " "));
}

std::string abbreviate(std::string_view text, int64_t offset, int64_t width)
{
    const int64_t size = std::ssize(text);
    if (size <= width)
        return std::string(text);
    offset = std::min(offset, size - (width - 3));
    if (offset <= 4)
        return concat(text.substr(0, width - 3), "...");
    if (width < 7)
        return "";
    return concat("...",
                  offset + width - 3 < size ? abbreviate(text.substr(offset), 0, width - 3)
                                            : std::string(text.substr(size - (width - 3))));
}

Value truncate(const Call& call)
{
    const std::string_view text = call.text(1);
    const int64_t size = std::clamp(call.integer(0), -std::ssize(text), std::ssize(text));
    return Value::string(size < 0 ? text.substr(text.size() + size) : text.substr(0, size));
}

Value substring(const Call& call)
{
    const std::string_view text = call.text(2);
    const int64_t start = std::max<int64_t>(call.integer(0), 0);
    const bool runsToEnd = call.integer(0) >= 0 && (call.integer(1) < 0 || call.integer(1) > std::ssize(text));
    const int64_t end = runsToEnd ? std::ssize(text) : call.integer(1);
    if (start > end || end > std::ssize(text))
        fail("the positions are out of range");
    return Value::string(text.substr(start, end - start));
}

Value repeat(const Call& call)
{
    if (call.integer(0) < 0)
        fail("the count cannot be negative");
    limits::checkRepeatedText(call.text(1).size(), call[0].toUint());
    std::string text;
    while (text.size() < call.text(1).size() * call[0].toUint())
        text += call.text(1);
    return Value::string(text);
}

Value indent(const Call& call)
{
    const std::string spaces(repeat({{}, {}, {call[0], Value::string(" ")}, call.execution}).text());
    return Value::string(
        concat(call.name == "sprig_nindent" ? "\n" : "", spaces, replaceAll(call.text(1), "\n", "\n" + spaces)));
}

Value numberedParts(const std::vector<std::string_view>& parts)
{
    gotemplate::Entries entries;
    for (const std::string_view part : parts)
        entries.emplace(Value::string("_" + std::to_string(entries.size())), Value::string(part));
    return Value::map(types::stringMap, std::move(entries));
}

Value sortAlphabetically(const Call& call)
{
    // sprig sorts a []string where it lies, so a variable that holds it changes too.
    if (call[0].is(types::stringList))
        std::ranges::sort(call[0].sharedItems(), {}, &Value::text);
    std::vector<std::string> texts = call[0].kind() == Kind::Slice ? textsOf(call[0]) : std::vector{sprint(call[0])};
    std::ranges::sort(texts);
    return Value::strings(texts);
}

/// sprig gives a decoding error as the result.
Value decodeOrComplain(const Call& call, golib::Alphabet alphabet)
{
    const Outcome<std::string> decoded = attempt([&] { return golib::decode(call.text(0), alphabet); });
    return Value::string(decoded.value.value_or(decoded.error));
}

Value orNil(const std::vector<std::string_view>& texts)
{
    return texts.empty() ? Value::zero(types::stringList) : Value::strings(texts);
}

Value checksum(const Call& call)
{
    return Value::string(
        std::to_string(adler32_z(1, reinterpret_cast<const Bytef*>(call.text(0).data()), call.text(0).size())));
}

Value joinAny(const Call& call)
{
    limits::checkRepeatedText(call.text(0).size(), call[1].size());
    return Value::string(join(textsOf(call[1]), call.text(0)));
}

constexpr auto rows = std::to_array<Function>({
    {"sprig_hello()", "\"Hello!\".", [](const Call&) { return Value::string("Hello!"); }},
    {"sprig_fail(message string)", "Stops the render with an error.",
     [](const Call& c) -> Value { throw Failure(std::string(c.text(0))); }},
    {"sprig_abbrev(width int, text string)", "Shortens the text to a width with \"...\".",
     [](const Call& c) { return c.integer(0) < 4 ? c[1] : Value::string(abbreviate(c.text(1), 0, c.integer(0))); }},
    {"sprig_abbrevboth(offset int, width int, text string)", "Shortens the text at both ends with \"...\".",
     [](const Call& c) {
         return c.integer(1) < (c.integer(0) > 0 ? 7 : 4)
             ? c[2]
             : Value::string(abbreviate(c.text(2), c.integer(0), c.integer(1)));
     }},
    {"sprig_trunc(size int, text string)", "The first bytes of the text; the last if the size is negative.", truncate},
    {"sprig_substr(start int, end int, text string)", "The bytes from the start to before the end.", substring},
    {"sprig_repeat(count int, text string)", "The text several times over.", repeat},
    {"sprig_indent(width int, text string)", "Puts spaces before every line.", indent},
    {"sprig_nindent(width int, text string)", "As sprig_indent, after a line end.", indent},
    {"sprig_contains(part string, text string)", "Whether the text holds the part.",
     [](const Call& c) { return Value::boolean(contains(c.text(1), c.text(0))); }},
    {"sprig_hasPrefix(prefix string, text string)", "Whether the text starts with the prefix.",
     [](const Call& c) { return Value::boolean(c.text(1).starts_with(c.text(0))); }},
    {"sprig_hasSuffix(suffix string, text string)", "Whether the text ends with the suffix.",
     [](const Call& c) { return Value::boolean(c.text(1).ends_with(c.text(0))); }},
    {"sprig_quote(values ...any)", "Each value in double quotes, with Go's escapes.",
     [](const Call& c) { return wrapEach(c, [](const std::string& t) { return golib::quote(t); }); }},
    {"sprig_squote(values ...any)", "Each value in single quotes, with no escapes.",
     [](const Call& c) { return wrapEach(c, [](const std::string& t) { return concat("'", t, "'"); }); }},
    {"sprig_cat(values ...any)", "The values with spaces between them.",
     [](const Call& c) { return wrapEach(c, std::identity()); }},
    {"sprig_plural(one string, many string, count int)", "The first word if the count is 1, otherwise the second.",
     [](const Call& c) { return c[c.integer(2) == 1 ? 0 : 1]; }},
    {"sprig_toString(value any)", "The value as text.", [](const Call& c) { return Value::string(sprint(c[0])); }},
    {"sprig_toStrings(items any)", "A list's items as strings.",
     [](const Call& c) { return Value::strings(textsOf(c[0])); }},
    {"sprig_join(separator string, items any)", "Any list's items with the separator between them.", joinAny},
    {"sprig_sortAlpha(items any)", "A list's items as sorted strings.", sortAlphabetically},
    {"sprig_splitList(separator string, text string)", "The parts of the text.",
     [](const Call& c) { return Value::strings(splitToList(c.text(1), c.text(0))); }},
    {"sprig_split(separator string, text string)", "The parts of the text, under the keys _0, _1 and so on.",
     [](const Call& c) { return numberedParts(splitToList(c.text(1), c.text(0))); }},
    {"sprig_splitn(separator string, most int, text string)", "As sprig_split, into at most that many parts.",
     [](const Call& c) { return numberedParts(splitToList(c.text(2), c.text(0), c.integer(1))); }},
    {"sprig_adler32sum(text string)", "The Adler-32 checksum, in decimal.", checksum},
    {"sprig_b64dec(encoded string)", "The text that the Base64 stands for, or the error as text.",
     [](const Call& c) { return decodeOrComplain(c, golib::Alphabet::Base64); }},
    {"sprig_b32enc(text string)", "The text in Base32.",
     [](const Call& c) { return Value::string(golib::encode(c.text(0), golib::Alphabet::Base32)); }},
    {"sprig_b32dec(encoded string)", "The text that the Base32 stands for, or the error as text.",
     [](const Call& c) { return decodeOrComplain(c, golib::Alphabet::Base32); }},
    {"sprig_base|sprig_osBase(path string)", "The last part of a path.",
     [](const Call& c) { return Value::string(golib::baseName(c.text(0))); }},
    {"sprig_dir|sprig_osDir(path string)", "A path without its last part.",
     [](const Call& c) { return Value::string(golib::directoryName(c.text(0))); }},
    {"sprig_clean|sprig_osClean(path string)", "A path without needless dots and slashes.",
     [](const Call& c) { return Value::string(golib::cleanPath(c.text(0))); }},
    {"sprig_ext|sprig_osExt(path string)", "A path's extension, with its dot.",
     [](const Call& c) { return Value::string(golib::extension(c.text(0))); }},
    {"sprig_isAbs|sprig_osIsAbs(path string)", "Whether a path starts at the root.",
     [](const Call& c) { return Value::boolean(c.text(0).starts_with('/')); }},
    {"sprig_regexMatch(pattern string, text string)", "Whether the pattern matches; false if it is not a pattern.",
     [](const Call& c) {
         return Value::boolean(attempt([&] { return Regexp(c.text(0)).matches(c.text(1)); }).value.value_or(false));
     }},
    {"sprig_regexFind|sprig_mustRegexFind(pattern string, text string)", "The first match, or \"\".",
     [](const Call& c) { return Value::string(join(Regexp(c.text(0)).findAll(c.text(1), 1), "")); }},
    {"sprig_regexFindAll|sprig_mustRegexFindAll(pattern string, text string, most int)", "The matches; -1 for all.",
     [](const Call& c) { return orNil(Regexp(c.text(0)).findAll(c.text(1), c.integer(2))); }},
    {"sprig_regexSplit|sprig_mustRegexSplit(pattern string, text string, most int)",
     "The parts between matches; -1 for all.",
     [](const Call& c) {
         return c.integer(2) == 0 ? orNil({}) : Value::strings(Regexp(c.text(0)).split(c.text(1), c.integer(2)));
     }},
    {"sprig_regexReplaceAll|sprig_mustRegexReplaceAll(pattern string, text string, replacement string)",
     "Replaces each match; $1 is a group.",
     [](const Call& c) { return Value::string(Regexp(c.text(0)).replaceAll(c.text(1), c.text(2))); }},
    {"sprig_regexReplaceAllLiteral|sprig_mustRegexReplaceAllLiteral(pattern string, text string, replacement string)",
     "Replaces each match with plain text.",
     [](const Call& c) { return Value::string(Regexp(c.text(0)).replaceAll(c.text(1), c.text(2), true)); }},
    {"sprig_regexQuoteMeta(text string)", "A pattern that matches just this text.",
     [](const Call& c) { return Value::string(Regexp::quote(c.text(0))); }},
});

} // namespace

std::span<const Function> sprigTextFunctions()
{
    return rows;
}

} // namespace jobwright::render
