#include "backend/golib/yaml.h"

#include "backend/golib/encoding.h"
#include "backend/golib/regexp.h"
#include "backend/golib/strconv.h"
#include "backend/gotemplate/printing.h"
#include "backend/render/functions/formats.h"
#include "backend/text/unicode.h"

#include <array>
#include <cmath>
#include <ranges>

namespace jobwright::render {
namespace {

/// What a plain scalar means, if it is not a string.
std::optional<Value> resolve(std::string_view text)
{
    if (yaml::isNull(text))
        return Value();
    if (const std::optional<bool> truth = yaml::readBool(text))
        return Value::boolean(*truth);
    if (!isAsciiDigit(text[0]) && !isOneOf(text[0], "+-."))
        return std::nullopt;
    if (const std::optional<double> infinity = yaml::readInfinity(text);
        infinity || isOneOf(text, {".nan", ".NaN", ".NAN"}))
        return Value::real(infinity.value_or(std::nan("")));
    const std::string digits = text[0] == '.' ? std::string(text) : replaceAll(text, "_", "");
    if (const auto integer = golib::parseInt(digits, 0))
        return Value::integer(*integer);
    if (const auto large = golib::parseUint(digits, 0))
        return Value::unsignedInteger(*large);
    const auto real = yaml::looksLikeDecimal(digits) ? golib::parseFloat(digits) : std::nullopt;
    return real ? std::optional(Value::real(*real)) : std::nullopt;
}

Value readScalar(const yaml::Node& node)
{
    if (node.tag == "!!binary")
        return Value::string(golib::decode(node.text));
    if (node.tag.empty() ? node.style != yaml::Style::Plain
                         : !isOneOf(node.tag, {"!!int", "!!float", "!!bool", "!!null"}))
        return Value::string(node.text);
    Value value = resolve(node.text).value_or(Value::string(node.text));
    if (node.tag == "!!float" && value.kind() == Kind::Int)
        return Value::real(value.toReal());
    constexpr std::array<std::string_view, 5> tags{"!!null", "!!bool", "!!int", "!!int", "!!float"};
    if (!node.tag.empty() && (value.kind() > Kind::Float || tags.at(static_cast<size_t>(value.kind())) != node.tag))
        fail("\"%1\" cannot be read as %2", abbreviated(node.text), node.tag);
    return value;
}

Value read(const yaml::Node& node);

void readEntries(const yaml::Node& mapping, gotemplate::Entries& entries)
{
    if (mapping.kind != yaml::Node::Kind::Mapping)
        fail("only mappings can be merged with <<");
    for (size_t index = 0; index < mapping.children.size(); index += 2) {
        const yaml::Node& key = *mapping.children[index];
        const yaml::Node& value = *mapping.children[index + 1];
        if (key.kind != yaml::Node::Kind::Scalar)
            fail("a key must be a scalar");
        if (!key.isMergeKey()) {
            entries.insert_or_assign(read(key), read(value));
        } else if (value.kind != yaml::Node::Kind::Sequence) {
            readEntries(value, entries);
        } else {
            for (const auto& merged : value.children | std::views::reverse)
                readEntries(*merged, entries);
        }
    }
}

Value read(const yaml::Node& node)
{
    if (node.kind == yaml::Node::Kind::Scalar)
        return readScalar(node);
    if (node.kind == yaml::Node::Kind::Mapping) {
        gotemplate::Entries entries;
        readEntries(node, entries);
        return Value::map(types::mapOf(types::any, types::any), std::move(entries));
    }
    Values items;
    for (const auto& child : node.children)
        items.push_back(read(*child));
    return Value::slice(types::list, std::move(items));
}

/// Letters sort by code and after everything else; runs of digits sort as numbers.
bool precedesNaturally(std::u32string_view left, std::u32string_view right)
{
    const auto [l, r] = std::ranges::mismatch(left, right);
    if (l == left.end() || r == right.end())
        return left.size() < right.size();
    if (isLetter(*l) || isLetter(*r))
        return isLetter(*l) && isLetter(*r) ? *l < *r : isLetter(*r);
    const auto at = static_cast<size_t>(l - left.begin());
    // A zero inside a number is not a leading zero.
    const auto earlierDigits = left.substr(0, at) | std::views::reverse | std::views::take_while(isDigit);
    bool isInside = false;
    for (const char32_t digit : earlierDigits)
        isInside = isInside || (digit != '0' && (*l == '0' || *r == '0'));
    const auto rank = [&](std::u32string_view text) {
        uint64_t number = isInside ? 1 : 0;
        size_t end = at;
        for (; end < text.size() && isDigit(text[end]); ++end)
            number = (number * 10) + (text[end] - '0');
        return std::tuple(number, end, text[at]);
    };
    return rank(left) < rank(right);
}

bool keyPrecedes(const Value& left, const Value& right)
{
    const auto isNumeric = [](const Value& key) { return key.kind() >= Kind::Bool && key.kind() <= Kind::Float; };
    if (isNumeric(left) && isNumeric(right))
        return std::pair(left.toReal(), left.kind()) < std::pair(right.toReal(), right.kind());
    if (left.kind() != Kind::String || right.kind() != Kind::String)
        return std::tuple(left.kind() == Kind::String, left.isNothing(), left.kind())
            < std::tuple(right.kind() == Kind::String, right.isNothing(), right.kind());
    return precedesNaturally(toRunes(left.text()), toRunes(right.text()));
}

class YamlEncoder {
public:
    std::string encode(const Value& value)
    {
        write(value);
        return m_yaml.finish();
    }

private:
    void writeString(std::string_view text)
    {
        if (!isValidUtf8(text)) {
            constexpr size_t lineLength = 70;
            const std::string encoded = golib::encode(text);
            std::string wrapped;
            for (size_t at = 0; at < encoded.size(); at += lineLength)
                wrapped += encoded.substr(at, lineLength) + (encoded.size() >= lineLength ? "\n" : "");
            return m_yaml.scalar(wrapped, contains(wrapped, "\n") ? yaml::Style::Literal : yaml::Style::Plain,
                                 "tag:yaml.org,2002:binary");
        }
        const bool isSexagesimal =
            contains(text, ":") && golib::Regexp(R"(^[-+]?[0-9][0-9_]*(:[0-5]?[0-9])+(\.[0-9_]*)?$)").matches(text);
        if (contains(text, "\n"))
            m_yaml.scalar(text, yaml::Style::Literal);
        else
            m_yaml.scalar(text,
                          resolve(text) || yaml::readTimestamp(text) || isSexagesimal ? yaml::Style::Quoted
                                                                                      : yaml::Style::Plain);
    }

    void writeMapping(const Value& value)
    {
        std::vector<std::pair<Value, Value>> members(value.entries().begin(), value.entries().end());
        std::ranges::stable_sort(members, keyPrecedes, [](const auto& entry) { return entry.first; });
        for (const Type::Field& field : value.type().fields)
            members.emplace_back(Value::string(toLower(field.name)), field.get(value));
        m_yaml.beginMapping();
        for (const auto& [key, item] : members) {
            write(key);
            write(item);
        }
        m_yaml.endMapping();
    }

    void write(const Value& original)
    {
        const limits::Nested nested(m_depth);
        const Value value = original.indirect();
        if (value.isNothing() || value.kind() == Kind::Pointer)
            return m_yaml.scalar("null");
        if (value.is(timeType))
            return m_yaml.scalar(value.type().toJson(value).text());
        if (value.type().marshalsAsText || value.is(durationType))
            return writeString(value.type().toString(value));
        if (value.is(jsonNumberType))
            return write(resolve(value.text()).value_or(value.as(types::string)));
        switch (value.kind()) {
        case Kind::String: return writeString(value.text());
        case Kind::Map:
        case Kind::Struct: return writeMapping(value);
        case Kind::Slice:
            m_yaml.beginSequence();
            for (const Value& item : value.items())
                write(item);
            return m_yaml.endSequence();
        case Kind::Float:
            if (!std::isfinite(value.toReal()))
                return m_yaml.scalar(
                    concat(value.toReal() < 0 ? "-" : "", std::isnan(value.toReal()) ? ".nan" : ".inf"));
            return m_yaml.scalar(gotemplate::sprint(value));
        case Kind::Int: return m_yaml.scalar(std::to_string(value.toInt()));
        case Kind::Bool:
        case Kind::Uint: return m_yaml.scalar(gotemplate::sprint(value));
        default: fail("a %1 cannot be written as YAML", value.type().name);
        }
    }

    yaml::Writer m_yaml;
    size_t m_depth = 0;
};

} // namespace

Value fromYaml(std::string_view text)
{
    const auto documents = yaml::parse(text, 1);
    return documents.empty() ? Value() : read(*documents.front());
}

std::string toYaml(const Value& value)
{
    return YamlEncoder().encode(value);
}

} // namespace jobwright::render
