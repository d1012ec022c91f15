#include "backend/golib/encoding.h"
#include "backend/gotemplate/function_table.h"
#include "backend/gotemplate/printing.h"
#include "backend/text/limits.h"
#include "backend/text/strings.h"
#include "backend/text/unicode.h"

#include <fmt/core.h>

#include <array>
#include <fmt/format.h>

namespace jobwright::gotemplate {
namespace {

bool isInteger(const Value& value)
{
    return value.kind() == Kind::Int || value.kind() == Kind::Uint;
}

bool isBasic(const Value& value)
{
    return value.kind() >= Kind::Bool && value.kind() <= Kind::String;
}

std::strong_ordering compareIntegers(const Value& left, const Value& right)
{
    const auto isNegative = [](const Value& value) { return value.kind() == Kind::Int && value.toInt() < 0; };
    return std::pair(!isNegative(left), left.toUint()) <=> std::pair(!isNegative(right), right.toUint());
}

[[noreturn]] void refuseComparison(const Value& left, const Value& right)
{
    fail("a %1 cannot be compared with a %2", left.type().name, right.type().name);
}

bool isComparable(const Value& value)
{
    return value.kind() != Kind::Slice && value.kind() != Kind::Map
        && std::ranges::all_of(value.type().fields,
                               [&](const Type::Field& field) { return isComparable(field.get(value)); });
}

bool equal(const Value& left, const Value& right)
{
    if (isInteger(left) && isInteger(right))
        return compareIntegers(left, right) == 0;
    if (left.isNothing() || right.isNothing())
        return left.isNil() && right.isNil();
    if (left.kind() != right.kind())
        refuseComparison(left, right);
    if (isBasic(left))
        return deepEqual(left, right.as(left.type()));
    if (left.isNil() || right.isNil())
        return left.isNil() == right.isNil();
    if (!isComparable(right))
        refuseComparison(left, right);
    return left.kind() == Kind::Struct ? deepEqual(left, right) : left.address() == right.address();
}

bool less(const Value& left, const Value& right)
{
    if (isInteger(left) && isInteger(right))
        return compareIntegers(left, right) < 0;
    if (left.kind() != right.kind() || (left.kind() != Kind::Float && left.kind() != Kind::String))
        refuseComparison(left, right);
    return left.kind() == Kind::Float ? left.toReal() < right.toReal() : left.text() < right.text();
}

Value equalsAny(const Call& call)
{
    if (call.arguments.size() < 2)
        fail("there is nothing to compare with");
    return Value::boolean(std::ranges::any_of(call.from(1), [&](const Value& other) { return equal(call[0], other); }));
}

size_t position(const Value& index, size_t end)
{
    if (!isInteger(index))
        fail("a position is an integer, not a %1", index.type().name);
    if (index.toUint() >= end)
        fail("position %1 is out of range", sprint(index));
    return index.toUint();
}

Value itemOf(const Value& whole, const Value& index)
{
    if (whole.kind() == Kind::Slice)
        return whole.items()[position(index, whole.size())];
    if (whole.kind() == Kind::String)
        return Value::integer(static_cast<unsigned char>(whole.text()[position(index, whole.size())]), types::uint8);
    if (whole.kind() != Kind::Map)
        whole.isNil() ? fail("there is no value here to index") : fail("a %1 cannot be indexed", whole.type().name);
    const Type& keyType = *whole.type().key;
    const bool converts = keyType.kind == Kind::Int && isInteger(index);
    if (&keyType == &types::any ? !isComparable(index) : !index.is(keyType) && !converts)
        fail("this map's keys are of type %1, not %2", keyType.name, index.type().name);
    const auto found = whole.entries().find(converts ? index.as(keyType) : index);
    if (found != whole.entries().end() && (converts || index.is(found->first.type())))
        return found->second;
    const MapData* data = whole.mapData();
    return data != nullptr && data->standIn ? *data->standIn : Value::zero(*whole.type().element);
}

Value index(const Call& call)
{
    Value value = call[0];
    if (value.isNothing())
        fail("there is no value here to index");
    for (const Value& key : call.from(1)) {
        value = value.inside(itemOf(value.indirect(), key));
        value.origin.inherit(key.origin);
    }
    return value;
}

Value slice(const Call& call)
{
    const Value& whole = call[0];
    const bool isText = whole.kind() == Kind::String;
    if ((!isText && whole.kind() != Kind::Slice) || call.arguments.size() > (isText ? 3U : 4U))
        fail("a %1 cannot be sliced with %2 positions", whole.type().name, call.arguments.size() - 1);
    std::array<size_t, 3> bounds{0, whole.size(), whole.size()};
    for (size_t at = 1; at < call.arguments.size(); ++at)
        bounds.at(at - 1) = position(call[at], whole.size() + 1);
    if (!std::ranges::is_sorted(bounds))
        fail("the positions must not decrease");
    if (isText)
        return whole.part(whole.text().substr(bounds[0], bounds[1] - bounds[0])).as(whole.type());
    const auto kept = whole.items().subspan(bounds[0], bounds[1] - bounds[0]);
    return whole.isNil() ? whole : Value::slice(whole.type(), {kept.begin(), kept.end()});
}

Value length(const Call& call)
{
    const Value value = call[0].indirect();
    if (value.kind() != Kind::String && value.kind() != Kind::Slice && value.kind() != Kind::Map
        && value.kind() != Kind::Channel)
        value.isNil() ? fail("there is no value here to measure") : fail("a %1 has no length", value.type().name);
    return Value::integer(static_cast<int64_t>(value.size()));
}

Value printLine(const Call& call)
{
    std::vector<std::string> words;
    size_t size = 0;
    for (const Value& value : call.arguments)
        limits::checkTextSize(size += words.emplace_back(sprint(value)).size());
    return Value::string(join(words, " ") + "\n");
}

/// The arguments of an escaper, printed as an action would print them.
std::string escapable(const Call& call)
{
    Values values;
    for (const Value& value : call.arguments)
        values.push_back(value.isNothing() ? Value::string("<no value>") : value.indirect());
    return sprint(values);
}

Value escapeHtml(const Call& call)
{
    constexpr std::string_view special{"\"'&<>\0", 6};
    constexpr std::array entities{"&#34;", "&#39;", "&amp;", "&lt;", "&gt;", "\uFFFD"};
    std::string text;
    for (const char c : escapable(call))
        text += isOneOf(c, special) ? entities.at(special.find(c)) : std::string(1, c);
    return Value::string(text);
}

Value escapeJavaScript(const Call& call)
{
    const std::string plain = escapable(call);
    std::string text;
    for (std::string_view rest = plain; !rest.empty(); rest.remove_prefix(firstRune(rest).size)) {
        const Rune rune = firstRune(rest);
        if (isOneOf(rest[0], "\\'\""))
            text.append({'\\', rest[0]});
        else if (isOneOf(rest[0], "<>&=") || (!isPrintable(rune.code) && rune.code != 0x7F))
            text += fmt::format("\\u{:04X}", static_cast<uint32_t>(rune.code));
        else
            text += rest.substr(0, rune.size);
    }
    return Value::string(text);
}

constexpr auto functions = std::to_array<Function>({
    // These two have no body, because the execution evaluates their arguments one at a time.
    {"and(first any, others ...any)", "The first empty argument, or else the last.", nullptr},
    {"or(first any, others ...any)", "The first argument that is not empty, or else the last.", nullptr},
    {"not(value any)", "Whether the value is empty.", [](const Call& c) { return Value::boolean(!c[0].isTrue()); }},
    {"call(function any, arguments ...any)", "Calls a function value. No value in these templates is one.",
     [](const Call& c) -> Value { fail("a %1 is not a function", c[0].type().name); }},
    {"eq(value any, others ...any)", "Whether the value equals any of the others.", equalsAny},
    {"ne(left any, right any)", "Whether the values differ.",
     [](const Call& c) { return Value::boolean(!equal(c[0], c[1])); }},
    {"lt(left any, right any)", "Whether left is less than right.",
     [](const Call& c) { return Value::boolean(less(c[0], c[1])); }},
    {"le(left any, right any)", "Whether left is at most right.",
     [](const Call& c) { return Value::boolean(less(c[0], c[1]) || equal(c[0], c[1])); }},
    {"gt(left any, right any)", "Whether left is more than right.",
     [](const Call& c) { return Value::boolean(!less(c[0], c[1]) && !equal(c[0], c[1])); }},
    {"ge(left any, right any)", "Whether left is at least right.",
     [](const Call& c) { return Value::boolean(!less(c[0], c[1])); }},
    {"html(values ...any)", "The values as text, escaped for HTML.", escapeHtml},
    {"js(values ...any)", "The values as text, escaped for a JavaScript string.", escapeJavaScript},
    {"urlquery(values ...any)", "The values as text, escaped for a URL's query.",
     [](const Call& c) { return Value::string(golib::queryEscape(escapable(c))); }},
    {"index(whole any, keys ...any)", "The item of a list or map at each key in turn.", index, Function::Flow::Carries},
    {"slice(whole any, positions ...any)", "Part of a list or string, from a start to before an end.", slice},
    {"len(value any)", "The number of items, or of bytes in a string.", length},
    {"print(values ...any)", "The values as text, with spaces between those that are not strings.",
     [](const Call& c) { return Value::string(sprint(c.arguments)); }},
    {"printf(format string, values ...any)", "Fills the % verbs of a format, as Go's fmt does.",
     [](const Call& c) { return Value::string(sprintf(c.text(0), c.from(1))); }},
    {"println(values ...any)", "The values as text, with spaces between them and a line end.", printLine},
});

} // namespace

std::span<const Function> builtinFunctions()
{
    return functions;
}

} // namespace jobwright::gotemplate
