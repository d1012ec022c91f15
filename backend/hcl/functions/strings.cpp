#include "backend/text/strings.h"
#include "backend/golib/regexp.h"
#include "backend/hcl/function_table.h"
#include "backend/text/unicode.h"

#include <array>
#include <ranges>

namespace jobwright::hcl {
namespace {

Value text(std::string_view result)
{
    return Value::string(std::string(result));
}

/// A part of the first argument, which keeps its place in the source.
Value partOf(const Call& call, std::string_view part)
{
    TextMap map;
    if (part.data() == call.text(0).data())
        call[0].addTo(map, 0, call.evaluator.span(call.expr.range));
    return Value::string(std::string(part), std::move(map));
}

Value indent(const Call& call)
{
    const int64_t width = call.integer(0);
    if (width < 0)
        fail("The indent cannot be negative.");
    limits::checkRepeatedText(static_cast<size_t>(width),
                              static_cast<size_t>(std::ranges::count(call.text(1), '\n')) + 1);
    return text(replaceAll(call.text(1), "\n", "\n" + std::string(static_cast<size_t>(width), ' ')));
}

Value joinLists(const Call& call)
{
    if (call.arguments.size() < 2)
        fail("It needs at least one list.");
    std::vector<std::string_view> parts;
    for (const Value& list : call.from(1)) {
        for (const Value& item : list.items()) {
            if (item.isNull())
                fail("A null cannot be joined.");
            parts.push_back(item.text());
        }
    }
    limits::checkRepeatedText(call.text(0).size(), parts.size());
    return text(join(parts, call.text(0)));
}

Value reverse(const Call& call)
{
    const std::vector<std::string_view> characters = graphemes(call.text(0));
    return text(join(characters | std::views::reverse, ""));
}

Value substring(const Call& call)
{
    const std::vector<std::string_view> characters = graphemes(call.text(0));
    const int64_t offset = call.integer(1);
    const int64_t length = call.integer(2);
    if (offset >= 0 && length == 0)
        return text("");
    const int64_t first =
        std::clamp<int64_t>(offset < 0 ? offset + std::ssize(characters) : offset, 0, std::ssize(characters));
    const int64_t available = std::ssize(characters) - first;
    return text(join(std::span(characters).subspan(first, length > 0 ? std::min(length, available) : available), ""));
}

constexpr auto functions = std::to_array<Function>({
    {"chomp(text string)", "The text without its final line ends.",
     [](const Call& c) {
         return partOf(c, std::string_view(c.text(0)).substr(0, c.text(0).find_last_not_of("\r\n") + 1));
     }},
    {"indent(width number, text string)", "Adds spaces after each line end, so not to the first line.", indent},
    {"join(separator string, lists... list(string))", "The items of the lists with the separator between them.",
     joinLists},
    {"lower(text string)", "The text in small letters.", [](const Call& c) { return text(toLower(c.text(0))); }},
    {"regex_replace(text string, pattern string, replacement string)",
     "Replaces each match of an RE2 pattern; $1 is a group.",
     [](const Call& c) { return text(golib::Regexp(c.text(1)).replaceAll(c.text(0), c.text(2))); }},
    {"replace(text string, old string, new string)", "Replaces each occurrence of plain text.",
     [](const Call& c) { return text(replaceAll(c.text(0), c.text(1), c.text(2))); }},
    {"reverse(text string)", "The characters of a string in reverse order. It does not take lists.", reverse},
    {"split(separator string, text string)", "The list of the parts between separators.",
     [](const Call& c) { return Value::stringList(split(c.text(1), c.text(0))); }},
    {"strlen(text string)", "The number of characters as a reader counts them.",
     [](const Call& c) { return Value::integer(static_cast<int64_t>(graphemeCount(c.text(0)))); }},
    {"strrev(text string)", "The characters of a string in reverse order.", reverse},
    {"substr(text string, offset number, length number)",
     "Part of a string. A negative offset counts from the end; a length of -1 takes the rest.", substring},
    {"title(text string)", "Capitalises the first letter of each word.",
     [](const Call& c) { return text(capitalizeWords(c.text(0))); }},
    {"trim(text string, characters string)", "Removes any of the characters from both ends.",
     [](const Call& c) { return partOf(c, trimAny(c.text(0), c.text(1))); }},
    {"trimprefix(text string, prefix string)", "Removes the prefix, if it is there.",
     [](const Call& c) { return partOf(c, withoutPrefix(c.text(0), c.text(1))); }},
    {"trimspace(text string)", "Removes white space from both ends.",
     [](const Call& c) { return partOf(c, trimSpace(c.text(0))); }},
    {"trimsuffix(text string, suffix string)", "Removes the suffix, if it is there.",
     [](const Call& c) { return partOf(c, withoutSuffix(c.text(0), c.text(1))); }},
    {"upper(text string)", "The text in capitals.", [](const Call& c) { return text(toUpper(c.text(0))); }},
});

} // namespace

std::span<const Function> stringFunctions()
{
    return functions;
}

} // namespace jobwright::hcl
