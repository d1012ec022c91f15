#include "backend/golib/strconv.h"
#include "backend/gotemplate/printing.h"
#include "backend/render/functions/formats.h"

#include <fmt/core.h>

#include <cmath>
#include <utility>

namespace jobwright::render {
namespace {

using Members = std::vector<std::pair<std::string, Value>>;

bool isTable(const Value& value)
{
    const Value target = value.indirect();
    return (target.kind() == Kind::Map || target.kind() == Kind::Struct) && !target.type().marshalsAsText;
}

bool isTableArray(const Value& value)
{
    if (std::ranges::any_of(value.items(), &Value::isNil))
        fail("TOML cannot hold a list with nil in it");
    return !value.items().empty() && std::ranges::all_of(value.items(), isTable);
}

std::string quoted(std::string_view text)
{
    constexpr std::string_view escaped = "\"\\\b\t\n\f\r";
    std::string result = "\"";
    for (const char c : text) {
        if (isOneOf(c, escaped))
            result.append({'\\', "\"\\btnfr"[escaped.find(c)]});
        else
            result +=
                (c >= 0 && c < ' ') || c == 0x7F ? fmt::format("\\u{:04x}", static_cast<int>(c)) : std::string(1, c);
    }
    return result + '"';
}

std::string keyText(std::string_view key)
{
    return !key.empty() && std::ranges::all_of(key, [](char c) { return isAsciiWord(c) || c == '-'; })
        ? std::string(key)
        : quoted(key);
}

/// Without nils, and with plain values ahead of tables.
Members membersOf(const Value& value)
{
    const Value table = value.indirect();
    if (table.kind() == Kind::Map && table.type().key != &types::string)
        fail("TOML needs string keys, which a %1 does not have", table.type().name);
    Members members;
    for (const auto& [key, item] : table.entries())
        members.emplace_back(keyText(key.text()), item);
    for (const Type::Field& field : table.type().fields)
        members.emplace_back(field.name, field.get(table));
    std::erase_if(members, [](const auto& entry) { return entry.second.isNil(); });
    std::ranges::stable_partition(
        members, [](const auto& entry) { return !isTable(entry.second) && !isTableArray(entry.second); });
    return members;
}

std::string floatText(double number)
{
    if (!std::isfinite(number))
        return concat(number < 0 ? "-" : "", std::isnan(number) ? "nan" : "inf");
    const std::string text = golib::formatFloat(number, 'f');
    return contains(text, ".") ? text : text + ".0";
}

class TomlEncoder {
public:
    std::string encode(const Value& value)
    {
        if (value.isNothing() || isTableArray(value))
            fail("this value cannot be a TOML document");
        isTable(value) ? writeTable(value, "") : writeInline(value);
        return std::move(m_text);
    }

private:
    void writeInline(const Value& original)
    {
        const limits::Nested nested(m_depth);
        limits::checkTextSize(m_text.size());
        const Value value = original.indirect();
        std::string_view separator;
        if (value.kind() == Kind::Slice) {
            std::ignore = isTableArray(value);
            m_text += '[';
            for (const Value& item : value.items()) {
                m_text += std::exchange(separator, ", ");
                writeInline(item);
            }
            m_text += ']';
        } else if (isTable(value)) {
            m_text += '{';
            for (const auto& [key, item] : membersOf(value)) {
                m_text += concat(std::exchange(separator, ", "), key, " = ");
                writeInline(item);
            }
            m_text += '}';
        } else {
            m_text += scalarText(value);
        }
    }

    static std::string scalarText(const Value& value)
    {
        if (value.is(timeType))
            return std::string(value.type().toJson(value).text());
        if (value.type().marshalsAsText || value.is(durationType))
            return quoted(value.type().toString(value));
        if (value.is(jsonNumberType))
            return golib::parseInt(value.text()) ? std::string(value.text())
                                                 : floatText(golib::parseFloat(value.text()).value_or(0));
        switch (value.kind()) {
        case Kind::String: return quoted(value.text());
        case Kind::Float: return floatText(value.toReal());
        case Kind::Int: return std::to_string(value.toInt());
        case Kind::Bool:
        case Kind::Uint: return gotemplate::sprint(value);
        default: fail("a %1 cannot be written as TOML", value.type().name);
        }
    }

    void writeTable(const Value& table, const std::string& path)
    {
        const std::string indent(2 * m_depth, ' ');
        const limits::Nested nested(m_depth);
        for (const auto& [key, item] : membersOf(table)) {
            const std::string name = path + key;
            if (isTable(item)) {
                m_text += concat(path.empty() ? "\n" : "", indent, "[", name, "]\n");
                writeTable(item, name + ".");
            } else if (isTableArray(item)) {
                for (const Value& element : item.items()) {
                    m_text += concat("\n", indent, "[[", name, "]]\n");
                    writeTable(element, name + ".");
                }
            } else {
                m_text += concat(indent, key, " = ");
                writeInline(item);
                m_text += '\n';
            }
            limits::checkTextSize(m_text.size());
        }
    }

    std::string m_text;
    size_t m_depth = 0;
};

} // namespace

std::string toToml(const Value& value)
{
    return TomlEncoder().encode(value);
}

} // namespace jobwright::render
