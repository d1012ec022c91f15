#include "backend/render/functions/fields.h"

#include "backend/golib/strconv.h"

namespace jobwright::render {
namespace {

template <typename Number>
Number orFail(std::optional<Number> number, const Call& call)
{
    if (!number)
        fail("%1 is no such number", call.self.text());
    return *number;
}

const gotemplate::FunctionTable jsonNumberMethods(std::vector<Function>{
    {"String()", "", [](const Call& c) { return c.self.as(types::string); }},
    {"Int64()", "",
     [](const Call& c) { return Value::integer(orFail(golib::parseInt(c.self.text()), c), types::int64); }},
    {"Float64()", "", [](const Call& c) { return Value::real(orFail(golib::parseFloat(c.self.text()), c)); }},
});

} // namespace

const Type serviceTagsType{"dependency.ServiceTags", Kind::Slice, &types::string};
const Type jsonNumberType{.name = "json.Number", .kind = Kind::String, .methods = &jsonNumberMethods};

Value present(const Value& owner, const std::string& text)
{
    return owner.part(text);
}

Value present(const Value& /*owner*/, int64_t number)
{
    return Value::integer(number);
}

Value present(const Value& /*owner*/, uint64_t number)
{
    return Value::unsignedInteger(number);
}

Value present(const Value& /*owner*/, bool flag)
{
    return Value::boolean(flag);
}

Value present(const Value& owner, const cluster::Labels& labels)
{
    if (!labels)
        return Value::zero(types::stringMap);
    gotemplate::Entries entries;
    for (const auto& [name, text] : *labels)
        entries.emplace_hint(entries.end(), owner.part(name), owner.part(text));
    return Value::map(types::stringMap, std::move(entries));
}

Value present(const Value& /*owner*/, const cluster::Tags& tags)
{
    return tags ? Value::strings(*tags) : Value::zero(types::stringList);
}

Value sortedTags(const Value& owner, const std::vector<std::string>& tags)
{
    Values items;
    items.reserve(tags.size());
    for (const std::string& tag : tags)
        items.push_back(owner.part(tag));
    std::ranges::sort(items, {}, &Value::text);
    return Value::slice(serviceTagsType, std::move(items));
}

static double realOf(const json::Node& node)
{
    const std::optional<double> real = golib::parseFloat(node.text());
    if (!real)
        fail("the number %1 is too large for a float64", abbreviated(node.text()));
    return *real;
}

Value fromJson(const json::Node& node, bool keepsNumbers)
{
    using Json = json::Node::Kind;
    switch (node.kind()) {
    case Json::Null: return {};
    case Json::Bool: return Value::boolean(node.isTrue());
    case Json::String: return Value::string(node.text());
    case Json::Number: return keepsNumbers ? Value::string(node.string(), jsonNumberType) : Value::real(realOf(node));
    case Json::Array: {
        Values items;
        for (const json::Node& element : node)
            items.push_back(fromJson(element, keepsNumbers));
        return Value::slice(types::list, std::move(items));
    }
    default: {
        gotemplate::Entries entries;
        for (const json::Node& entry : node)
            entries.insert_or_assign(Value::string(entry.key()), fromJson(entry, keepsNumbers));
        return Value::map(types::dictionary, std::move(entries));
    }
    }
}

Value emptyListOf(const Type& type)
{
    return Value::slice(types::sliceOf(types::pointerTo(type)), {});
}

void markEmpty(Read& read, const std::string& why)
{
    read.status = Read::Status::Empty;
    if (read.answer.cause != cluster::Answer::Cause::Denied)
        read.why = why;
}

std::function<cluster::Answer(cluster::DataSource&)> reading(cluster::Query query)
{
    return [query = std::move(query)](cluster::DataSource& source) { return source.read(query); };
}

} // namespace jobwright::render
