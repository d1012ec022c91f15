#include "backend/golib/time.h"
#include "backend/hcl/convert.h"
#include "backend/hcl/function_table.h"
#include "backend/hcl/value_text.h"
#include "backend/text/strings.h"
#include "backend/text/unicode.h"

#include <array>

namespace jobwright::hcl {
namespace {

struct Verb {
    std::string_view flags;
    size_t width = 0;
    int precision = -1;
    char letter = 0;

    [[nodiscard]] bool has(char flag) const { return isOneOf(flag, flags); }
};

std::string padded(const Verb& verb, const std::string& text)
{
    const std::string padding(verb.width - std::min(verb.width, graphemeCount(text)), verb.has('0') ? '0' : ' ');
    return verb.has('-') ? text + padding : padding + text;
}

/// Zeros go between the sign or `prefix` and the digits; spaces outside.
std::string paddedNumber(const Verb& verb, std::string_view number, std::string_view prefix, bool takesZeros)
{
    std::string lead = verb.has('+') ? "+" : std::string(verb.has(' ') ? 1 : 0, ' ');
    if (number.starts_with('-') || (number.starts_with('+') && lead.empty()))
        lead = number[0];
    number.remove_prefix(isOneOf(number[0], "+-") ? 1 : 0);
    const size_t missing = verb.width - std::min(verb.width, lead.size() + prefix.size() + number.size());
    if (takesZeros && verb.has('0'))
        return concat(lead, prefix, std::string(missing, '0'), number);
    const std::string spaces(missing, ' ');
    return verb.has('-') ? concat(lead, prefix, number, spaces) : concat(spaces, lead, prefix, number);
}

std::string formatInteger(const Verb& verb, const Number& number)
{
    if (!number.isInteger())
        fail("%%1 needs a whole number.", std::string(1, verb.letter));
    const size_t style = std::string_view("dboxX").find(verb.letter);
    std::string digits = number.digits(std::array{10, 2, 8, 16, 16}.at(style));
    if (digits == "0" && verb.precision == 0)
        return "";
    const size_t sign = digits.starts_with('-') ? 1 : 0;
    if (const auto wanted = static_cast<size_t>(std::max(verb.precision, 0)); digits.size() - sign < wanted)
        digits = concat(digits.substr(0, sign), std::string(wanted + sign - digits.size(), '0'), digits.substr(sign));
    const std::string_view prefix = verb.has('#') ? std::array{"", "0b", "0", "0x", "0X"}.at(style) : "";
    return paddedNumber(verb, verb.letter == 'X' ? toUpper(digits) : digits, prefix,
                        verb.precision < 0 && !verb.has('-'));
}

std::string formatValue(const Verb& verb, const Value& value)
{
    if (verb.letter == 'v') {
        if (!verb.has('#') && (value.is(Kind::String) || value.is(Kind::Number)))
            return padded(verb, value.is(Kind::String) ? value.text() : value.asNumber().format('g', -1));
        return padded(verb, toJson(value));
    }
    if (value.isNull())
        fail("Only %v can format a null.");
    if (verb.letter == 't')
        return toJson(convert(value, Kind::Bool));
    if (isOneOf(verb.letter, "dboxX"))
        return formatInteger(verb, convert(value, Kind::Number).asNumber());
    if (isOneOf(verb.letter, "eEfgG")) {
        const Number number = convert(value, Kind::Number).asNumber();
        const int precision = verb.precision < 0 && isOneOf(verb.letter, "eEf") ? 6 : verb.precision;
        return paddedNumber(verb, number.format(verb.letter, precision), "", !number.isInfinite());
    }
    if (!isOneOf(verb.letter, "sq"))
        fail("There is no verb %%1.", std::string(1, verb.letter));
    std::string text = convert(value, Kind::String).text();
    if (verb.precision > 0) {
        std::vector<std::string_view> characters = graphemes(text);
        characters.resize(std::min<size_t>(characters.size(), verb.precision));
        text = join(characters, "");
    }
    return padded(verb, verb.letter == 'q' ? toJson(Value::string(text)) : text);
}

std::string_view take(std::string_view& text, std::string_view characters)
{
    const std::string_view taken = text.substr(0, text.find_first_not_of(characters));
    text.remove_prefix(taken.size());
    return taken;
}

size_t takeNumber(std::string_view& text)
{
    const std::string_view digits = take(text, "0123456789");
    const size_t number = digits.empty() ? 0 : toInteger<size_t>(digits).value_or(std::string::npos);
    limits::checkTextSize(number);
    return number;
}

std::string formatText(std::string_view pattern, std::span<const Value> values)
{
    std::string result;
    size_t next = 0;
    size_t used = 0;
    for (Halves halves = cut(pattern, "%"); result += halves.before, halves.found;
         halves = cut(pattern.substr(1), "%")) {
        pattern = halves.after;
        if (pattern.starts_with('%')) {
            result += '%';
            continue;
        }
        Verb verb{.flags = take(pattern, "0#-+ "), .width = takeNumber(pattern)};
        if (pattern.starts_with('.')) {
            pattern.remove_prefix(1);
            verb.precision = static_cast<int>(takeNumber(pattern));
        }
        if (pattern.starts_with('[')) {
            pattern.remove_prefix(1);
            next = pattern.starts_with('0') ? std::string::npos : takeNumber(pattern) - 1;
            pattern = pattern.starts_with(']') ? pattern.substr(1) : "";
        }
        if (pattern.empty() || !isAsciiLetter(pattern[0]))
            fail("The format has an unfinished % verb. Write %% for a percent sign.");
        verb.letter = pattern[0];
        if (next >= values.size())
            fail("The format needs more than the %1 values given.", values.size());
        result += formatValue(verb, values[next++]);
        limits::checkTextSize(result.size());
        used = std::max(used, next);
    }
    if (used < values.size())
        fail("The format uses only %1 of the %2 values given.", used, values.size());
    return result;
}

Value formatList(const Call& call)
{
    const auto isList = [](const Value& value) { return value.isPresent() && isSequence(value.kind()); };
    std::optional<size_t> count;
    for (const Value& value : call.from(1)) {
        if (isList(value) && count.value_or(value.items().size()) != value.items().size())
            fail("The lists must all have the same length.");
        count = isList(value) ? value.items().size() : count;
    }
    Values results;
    for (size_t index = 0; index < count.value_or(1); ++index) {
        Values values;
        for (const Value& value : call.from(1))
            values.push_back(isList(value) ? value.items()[index] : value);
        call.evaluator.budget().spendOnText(
            results.emplace_back(Value::string(formatText(call.text(0), values))).text().size());
    }
    return Value::list(Kind::String, std::move(results));
}

golib::Time readTimestamp(const std::string& text)
{
    // Stricter than Go's own reader, which takes a one-digit hour and a comma before the fraction.
    golib::Time time = golib::Time::parse(golib::rfc3339, text);
    if (text[13] != ':' || contains(text, ",") || std::abs(time.offset) >= 24 * 3600 || text.ends_with("60"))
        fail("\"%1\" is not an RFC 3339 timestamp.", text);
    return time;
}

std::string formatDateField(std::string_view field, const golib::Time& time)
{
    constexpr auto layouts = std::to_array<std::pair<std::string_view, std::string_view>>({
        {"YY", "06"}, {"YYYY", "2006"}, {"M", "1"},        {"MM", "01"},        {"MMM", "Jan"}, {"MMMM", "January"},
        {"D", "2"},   {"DD", "02"},     {"EEE", "Mon"},    {"EEEE", "Monday"},  {"hh", "15"},   {"H", "3"},
        {"HH", "03"}, {"AA", "PM"},     {"aa", "pm"},      {"m", "4"},          {"mm", "04"},   {"s", "5"},
        {"ss", "05"}, {"Z", "Z07:00"},  {"ZZZZ", "-0700"}, {"ZZZZZ", "-07:00"},
    });
    if (field == "h")
        return std::to_string(time.civil().hour);
    if (field == "ZZZ")
        return time.offset == 0 ? "UTC" : time.format("-0700");
    for (const auto& [name, layout] : layouts) {
        if (name == field)
            return time.format(layout);
    }
    fail("\"%1\" is not a date field. Put plain letters between single quotes.", field);
}

Value formatDate(const Call& call)
{
    const golib::Time time = readTimestamp(call.text(1));
    std::string result;
    bool isQuoted = false;
    for (std::string_view rest = call.text(0); !rest.empty();) {
        if (rest.starts_with("''")) {
            result += '\'';
            rest.remove_prefix(2);
        } else if (isAsciiLetter(rest[0]) && !isQuoted) {
            result += formatDateField(take(rest, rest.substr(0, 1)), time);
        } else {
            isQuoted = isQuoted != (rest[0] == '\'');
            result.append(rest[0] == '\'' ? 0 : 1, rest[0]);
            rest.remove_prefix(1);
        }
    }
    if (isQuoted)
        fail("A single quote in the format is never closed.");
    return Value::string(result);
}

Value addToTime(const Call& call)
{
    const std::optional<int64_t> duration = golib::parseDuration(call.text(1));
    if (!duration)
        fail("\"%1\" is not a duration such as \"1h30m\".", call.text(1));
    return Value::string(readTimestamp(call.text(0)).plus(*duration).format(golib::rfc3339));
}

constexpr auto functions = std::to_array<Function>({
    {"format(pattern string, values... any?)", "Fills the % verbs of a pattern, such as %s, %d and %v.",
     [](const Call& c) { return Value::string(formatText(c.text(0), c.from(1))); }},
    {"formatdate(pattern string, timestamp string)", "An RFC 3339 timestamp in a form such as YYYY-MM-DD.", formatDate},
    {"formatlist(pattern string, values... any?)", "As format, once for each item of the lists among the values.",
     formatList},
    {"timeadd(timestamp string, duration string)", "An RFC 3339 timestamp moved by a duration.", addToTime},
});

} // namespace

std::span<const Function> formatFunctions()
{
    return functions;
}

} // namespace jobwright::hcl
