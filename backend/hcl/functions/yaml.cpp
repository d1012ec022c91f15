#include "backend/hcl/functions/yaml.h"

#include "backend/golib/encoding.h"
#include "backend/golib/regexp.h"
#include "backend/golib/yaml.h"
#include "backend/hcl/convert.h"
#include "backend/text/strings.h"

namespace jobwright::hcl {
namespace {

std::optional<Number> readNumber(const std::string& text)
{
    if (const std::optional<double> infinity = yaml::readInfinity(text))
        return Number::fromDouble(*infinity);
    if (const auto groups = golib::Regexp("^0(?:o([0-7]+)|x([0-9a-fA-F]+))$").find(text); !groups.empty())
        return groups[1].empty() ? Number::parseInteger(groups[2], 16) : Number::parseInteger(groups[1], 8);
    return yaml::looksLikeDecimal(text) ? Number::parse(text) : std::nullopt;
}

Value readScalar(const yaml::Node& node)
{
    const std::string& text = node.text;
    if (node.tag == "!!binary") {
        std::ignore = golib::decode(text);
        return Value::string(text);
    }
    if (node.tag == "!!str" || node.tag == "!" || node.style == yaml::Style::Quoted
        || (node.tag.empty() && node.style != yaml::Style::Plain))
        return Value::string(text);
    const auto takes = [&](std::initializer_list<std::string_view> tags) {
        return node.tag.empty() || isOneOf(node.tag, tags);
    };
    if (takes({"!!null"}) && yaml::isNull(text))
        return {};
    if (const auto truth = yaml::readBool(text); truth && takes({"!!bool"}))
        return Value::boolean(*truth);
    if (const auto time = yaml::readTimestamp(text); time && takes({"!!timestamp"}))
        return Value::string(time->format(golib::rfc3339));
    if (const auto number = readNumber(text); number && takes({"!!int", "!!float"}))
        return Value::number(*number);
    if (!node.tag.empty() || isOneOf(text, {".nan", ".NaN", ".NAN"}))
        fail("\"%1\" cannot be read as %2.", abbreviated(text), node.tag.empty() ? "a number" : node.tag);
    return Value::string(text);
}

Value read(const yaml::Node& node)
{
    if (node.kind == yaml::Node::Kind::Scalar)
        return readScalar(node);
    if (!isOneOf(node.tag, {"", node.kind == yaml::Node::Kind::Mapping ? "!!map" : "!!seq"}))
        fail("The tag %1 is not supported.", node.tag);
    if (node.kind == yaml::Node::Kind::Sequence) {
        Values items;
        for (const auto& child : node.children)
            items.push_back(read(*child));
        return Value::tuple(std::move(items));
    }
    Entries entries;
    for (size_t index = 0; index < node.children.size(); index += 2) {
        const Value value = read(*node.children[index + 1]);
        if (node.children[index]->isMergeKey()) {
            if (!value.is(Kind::Object))
                fail("Only a mapping can be merged with <<.");
            std::ranges::move(value.entries(), std::back_inserter(entries));
            continue;
        }
        const Value key = convert(read(*node.children[index]), Kind::String);
        if (key.isNull())
            fail("A key cannot be null.");
        entries.emplace_back(key.text(), value);
    }
    return Value::object(std::move(entries));
}

void writeString(yaml::Writer& writer, const std::string& text)
{
    writer.scalar(text, contains(text, "\n") ? yaml::Style::Literal : yaml::Style::Quoted);
}

void write(yaml::Writer& writer, const Value& value)
{
    if (value.is(Kind::String))
        return writeString(writer, value.text());

    if (value.isNull() || isPrimitive(value.kind()))
        return writer.scalar(value.isNull() ? "null" : convert(value, Kind::String).text());
    const bool hasKeys = isKeyed(value.kind());
    hasKeys ? writer.beginMapping() : writer.beginSequence();
    for (size_t index = 0; index < value.items().size(); ++index) {
        if (hasKeys)
            writeString(writer, value.keys()[index]);
        write(writer, value.items()[index]);
    }
    hasKeys ? writer.endMapping() : writer.endSequence();
}

} // namespace

Value fromYaml(std::string_view text)
{
    const auto documents = yaml::parse(text, 2);
    if (documents.size() != 1)
        fail("It needs exactly one YAML document.");
    return read(*documents.front());
}

std::string toYaml(const Value& value)
{
    yaml::Writer writer;
    write(writer, value);
    const bool isPlainScalar = value.isNull() || value.kind() == Kind::Bool || value.kind() == Kind::Number;
    return writer.finish() + (isPlainScalar ? "...\n" : "");
}

} // namespace jobwright::hcl
