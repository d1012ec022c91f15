#include "backend/hcl/value_text.h"

#include "backend/golib/json_writer.h"
#include "backend/golib/regexp.h"
#include "backend/hcl/convert.h"
#include "backend/hcl/lexer.h"
#include "backend/text/failure.h"
#include "backend/text/strings.h"
#include "backend/text/unicode.h"

#include <fmt/core.h>
#include <fmt/format.h>

namespace jobwright::hcl {
namespace {

/// Whether HCL would take the start of `text` for an interpolation or a directive.
bool needsDoubling(std::string_view text, bool keepsReferences)
{
    if (!text.starts_with("${"))
        return text.starts_with("%{");
    // Only up to the next one, or a text of many references would be read once for each.
    const std::string_view own = text.substr(0, text.find('$', 1));
    return !keepsReferences || !golib::Regexp(R"(^\$\{[A-Za-z_][\w.\-]*\})").matches(own);
}

void writeJson(json::Writer& writer, const Value& value)
{
    if (!value.isPresent()) {
        writer.null();
    } else if (value.kind() == Kind::Bool) {
        writer.boolean(value.isTrue());
    } else if (value.kind() == Kind::String) {
        writer.string(value.text());
    } else if (value.kind() == Kind::Number) {
        if (value.asNumber().isInfinite())
            fail("JSON has no infinity.");
        writer.raw(value.asNumber().toString());
    } else {
        const bool hasKeys = isKeyed(value.kind());
        hasKeys ? writer.beginObject() : writer.beginArray();
        for (size_t index = 0; index < value.items().size(); ++index)
            writeJson(hasKeys ? writer.key(value.keys()[index]) : writer, value.items()[index]);
        hasKeys ? writer.endObject() : writer.endArray();
    }
}

} // namespace

std::string toJson(const Value& value)
{
    json::Writer writer;
    writeJson(writer, value);
    return writer.take();
}

std::string quoted(std::string_view text, bool keepsReferences)
{
    constexpr std::string_view escaped = "\"\\\n\r\t";
    std::string result = "\"";
    for (size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];

        if (const size_t index = escaped.find(c); index != std::string_view::npos)
            result.append({'\\', "\"\\nrt"[index]});
        else if (static_cast<unsigned char>(c) < ' ')
            result += fmt::format("\\u{:04x}", static_cast<int>(c));
        else
            result.append(needsDoubling(text.substr(at), keepsReferences) ? 2 : 1, c);
    }
    return result + '"';
}

std::string asHeredocText(std::string_view text)
{
    std::string result;
    for (size_t at = 0; at < text.size(); ++at)
        result.append(needsDoubling(text.substr(at), true) ? 2 : 1, text[at]);
    return result;
}

std::string toSource(const Value& value, bool keepsReferences)
{
    if (value.isUnknown())
        return phrase("(unknown)");
    if (value.is(Kind::String))
        return quoted(value.text(), keepsReferences);
    if (value.is(Kind::Number))
        return value.asNumber().toString();
    if (value.isNull() || value.kind() == Kind::Bool)
        return toJson(value);
    std::vector<std::string> parts;
    for (size_t index = 0; index < value.items().size(); ++index) {
        std::string& part = parts.emplace_back(toSource(value.items()[index], keepsReferences));
        if (isKeyed(value.kind())) {
            const std::string& key = value.keys()[index];
            part = concat(isIdentifier(key) && key != "for" ? key : quoted(key, keepsReferences), " = ", part);
        }
    }
    if (isKeyed(value.kind()))
        return parts.empty() ? "{}" : concat("{ ", join(parts, ", "), " }");
    return concat("[", join(parts, ", "), "]");
}

Value fromJson(const json::Node& node)
{
    using Kind = json::Node::Kind;
    switch (node.kind()) {
    case Kind::Null: return {};
    case Kind::Bool: return Value::boolean(node.isTrue());
    case Kind::Number: return convert(Value::string(node.string()), hcl::Kind::Number);
    case Kind::String: return Value::string(node.string());
    case Kind::Array: {
        Values items;
        for (const json::Node& element : node)
            items.push_back(fromJson(element));
        return Value::tuple(std::move(items));
    }
    default: {
        Entries entries;
        for (const json::Node& member : node)
            entries.emplace_back(toNfc(std::string(member.key())), fromJson(member));
        return Value::object(std::move(entries));
    }
    }
}

} // namespace jobwright::hcl
