#include "backend/render/functions/formats.h"

#include "backend/golib/json_writer.h"
#include "backend/golib/regexp.h"
#include "backend/gotemplate/printing.h"
#include "backend/text/unicode.h"

#include <array>
#include <cmath>

namespace jobwright::render {
namespace {

class JsonEncoder {
public:
    explicit JsonEncoder(json::Writer& writer) : m_json(writer) {}

    void write(const Value& original)
    {
        const limits::Nested nested(m_depth);
        limits::checkTextSize(m_json.size());
        const Value value = original.indirect();
        if (value.type().key == &types::any || value.kind() == Kind::Channel || value.kind() == Kind::Complex)
            fail("a %1 cannot be written as JSON", value.type().name);
        if (value.isNil())
            m_json.null();
        else if (value.type().toJson != nullptr)
            write(value.type().toJson(value));
        else if (value.kind() == Kind::Slice)
            writeArray(value);
        else if (value.kind() == Kind::Map || value.kind() == Kind::Struct)
            writeObject(value);
        else
            writeScalar(value);
    }

private:
    void writeScalar(const Value& value)
    {
        if (value.kind() == Kind::Float && !std::isfinite(value.toReal()))
            fail("JSON has no %1", gotemplate::sprint(value));
        switch (value.kind()) {
        case Kind::Bool: m_json.boolean(value.isTrue()); break;
        case Kind::Int: m_json.integer(value.toInt()); break;
        case Kind::Uint: m_json.integer(value.toUint()); break;
        case Kind::Float: m_json.real(value.toReal()); break;
        default: value.is(jsonNumberType) ? m_json.raw(value.text()) : m_json.string(value.text());
        }
    }

    void writeArray(const Value& value)
    {
        m_json.beginArray();
        for (const Value& item : value.items())
            write(item);
        m_json.endArray();
    }

    void writeObject(const Value& value)
    {
        std::vector<std::pair<std::string, Value>> members;
        for (const auto& [key, item] : value.entries())
            members.emplace_back(gotemplate::sprint(key), item);
        if (value.type().key != &types::string)
            std::ranges::sort(members, {}, [](const auto& entry) { return entry.first; });
        for (const Type::Field& field : value.type().fields) {
            if (Value item = field.get(value); item.isTrue() || !field.isOmittedIfEmpty)
                members.emplace_back(field.jsonName.empty() ? field.name : field.jsonName, std::move(item));
        }
        m_json.beginObject();
        for (const auto& [name, item] : members) {
            m_json.key(name);
            write(item);
        }
        m_json.endObject();
    }

    json::Writer& m_json;
    size_t m_depth = 0;
};

Value parseJson(const Call& call)
{
    call.execution.budget().spendOnText(call.text(0).size() * 4);
    try {
        const std::string_view text = call.text(0);
        return fromJson(json::Document(isValidUtf8(text) ? text : fromRunes(toRunes(text))).root());
    } catch (const json::Error& error) {
        fail("the text is not JSON at byte %1: %2", error.offset, error.what());
    }
}

template <size_t indent, bool escapesHtml>
Value asJson(const Call& call)
{
    return Value::string(toJson(call[0], indent, escapesHtml));
}

/// sprig's plain functions drop the errors that their "must" twins report.
template <Value (*run)(const Call&), bool givesText>
Value ignoringErrors(const Call& call)
{
    return attempt([&] { return run(call); }).value.value_or(givesText ? Value::string("") : Value());
}

Value spewDumpAll(const Call& call)
{
    std::string text;
    for (const Value& value : call.arguments)
        text += spewDump(value) + "\n";
    return Value::string(text);
}

/// go-spew takes over `%v` and leaves every other verb to `fmt`.
Value spewFormat(const Call& call)
{
    std::string format(call.text(0));
    Values values(call.from(1).begin(), call.from(1).end());
    size_t next = 0;
    for (const std::string_view verb : golib::Regexp(R"(%[-+# 0-9.]*[^-+# 0-9.])").findAll(call.text(0), -1)) {
        if (verb.back() == 'v' && next < values.size()) {
            values[next] = Value::string(spewInline(values[next], contains(verb, "#"), contains(verb, "+")));
            // spew ignores the width, and dashes do nothing without one.
            format.replace(verb.data() + 1 - call.text(0).data(), verb.size() - 1,
                           std::string(verb.size() - 2, '-') + 's');
        }
        next += verb.back() == '%' ? 0 : 1;
    }
    return Value::string(gotemplate::sprintf(format, values));
}

constexpr auto rows = std::to_array<Function>({
    {"parseJSON(text string)", "The value that the JSON stands for; numbers are float64, and \"\" is an empty map.",
     [](const Call& c) { return c.text(0).empty() ? Value::map(types::dictionary) : parseJson(c); }},
    {"sprig_mustFromJson(text string)", "The value that the JSON stands for.", parseJson},
    {"sprig_fromJson(text string)", "The value that the JSON stands for, or no value if it is not JSON.",
     ignoringErrors<parseJson, false>},
    {"parseYAML(text string)", "The value that the YAML stands for; \"\" is an empty map.",
     [](const Call& c) { return c.text(0).empty() ? Value::map(types::dictionary) : fromYaml(c.text(0)); }},
    {"toJSON|sprig_mustToJson(value any)", "The value as JSON on one line.", asJson<0, true>},
    {"toJSONPretty|sprig_mustToPrettyJson(value any)", "The value as indented JSON.", asJson<2, true>},
    {"toUnescapedJSON|sprig_toRawJson|sprig_mustToRawJson(value any)", "As toJSON, leaving <, > and & as they are.",
     asJson<0, false>},
    {"toUnescapedJSONPretty(value any)", "As toJSONPretty, leaving <, > and & as they are.", asJson<2, false>},
    {"sprig_toJson(value any)", "As toJSON, but \"\" for what JSON cannot hold.",
     ignoringErrors<asJson<0, true>, true>},
    {"sprig_toPrettyJson(value any)", "As toJSONPretty, but \"\" for what JSON cannot hold.",
     ignoringErrors<asJson<2, true>, true>},
    {"toYAML(value any)", "The value as YAML.", [](const Call& c) { return Value::string(trimSpace(toYaml(c[0]))); }},
    {"toTOML(value any)", "The value as TOML.", [](const Call& c) { return Value::string(trimSpace(toToml(c[0]))); }},
    {"spew_sdump(values ...any)", "The values with their types and sizes, for debugging.", spewDumpAll},
    {"spew_sprintf(format string, values ...any)", "As printf, but %v follows pointers and %#v shows types.",
     spewFormat},
    {"spew_dump(values ...any)", "Writes to the renderer's log, and gives \"\".",
     [](const Call&) { return Value::string(""); }},
    {"spew_printf(format string, values ...any)", "Writes to the renderer's log, and gives \"\".",
     [](const Call&) { return Value::string(""); }},
});

} // namespace

std::string toJson(const Value& value, size_t indent, bool escapesHtml)
{
    json::Writer writer({indent, escapesHtml});
    JsonEncoder(writer).write(value);
    return writer.take();
}

std::span<const Function> formatFunctions()
{
    return rows;
}

} // namespace jobwright::render
