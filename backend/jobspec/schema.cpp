#include "backend/jobspec/schema.h"

#include "backend/golib/json_reader.h"
#include "backend/golib/json_writer.h"
#include "backend/text/strings.h"

#include <limits>
#include <set>

namespace jobwright::jobspec {
namespace {

using Schemas = std::map<std::string, BlockSchema, std::less<>>;

constexpr std::string_view schemaText =
#include "embedded/jobspec.json.inc"
    ;

hcl::Type readType(std::string_view name, Field& field)
{
    using hcl::Kind;
    if (const auto [outer, inner, found] = cut(name, "("); found)
        return hcl::Type::collection(outer == "map" ? Kind::Map : Kind::List,
                                     readType(withoutSuffix(inner, ")"), field));
    if (name == "string" || name == "bool")
        return name == "string" ? Kind::String : Kind::Bool;
    field.isDuration = name == "duration";
    if (const auto [sign, width, found] = cut(field.isDuration ? "int" : name, "int"); found) {
        const uint64_t most = std::numeric_limits<uint64_t>::max() >> (64 - toInteger<unsigned>(width).value_or(64));
        field.bounds =
            sign == "u" ? Field::Bounds{0, most} : Field::Bounds{-static_cast<int64_t>(most / 2) - 1, most / 2};
    }
    return name == "any" ? Kind::Any : Kind::Number;
}

Field readField(const json::Node& row, Schemas& schemas)
{
    Field field{.name = row["argument"].string() + row["block"].string(),
                .jsonName = row["json"].string(),
                .unset = row["omitted"].isTrue() ? "" : json::Writer().node(row["unset"]).take(),
                .choices = row["choices"].strings(),
                .isNullable = row["nullable"].isTrue(),
                .isRequired = row["required"].isTrue(),
                .isLabelled = row["labelled"].isTrue(),
                .repeats = row["repeats"].isTrue(),
                .isKeyed = row["keyed"].isTrue(),
                .isAlsoArgument = row["alsoArgument"].isTrue(),
                .takesLabel = row["takesLabel"].isTrue()};
    if (!row["of"].isNull())
        field.schema = &schemas[row["of"].string()];
    if (!row["type"].isNull())
        field.type = readType(row["type"].text(), field);
    if (!row["argument"].isNull())
        field.role = Field::Role::Argument;
    else if (!row["block"].isNull())
        field.role = field.schema != nullptr ? Field::Role::Block : Field::Role::FreeForm;
    return field;
}

const Schemas& schemas()
{
    static const Schemas all = [] {
        Schemas result;
        const json::Document document(schemaText);
        for (const json::Node& block : document.root()) {
            BlockSchema& schema = result[std::string(block.key())];
            for (const json::Node& row : block)
                schema.fields.push_back(readField(row, result));
        }
        return result;
    }();
    return all;
}

} // namespace

const Field* BlockSchema::find(std::string_view name) const
{
    const auto found = std::ranges::find(fields, name, &Field::name);
    return found == fields.end() || name.empty() ? nullptr : &*found;
}

const Field* BlockSchema::findJson(std::string_view jsonName) const
{
    const auto found = std::ranges::find(fields, jsonName, &Field::jsonName);
    return found == fields.end() ? nullptr : &*found;
}

const Field& jobField()
{
    static const Field job{.role = Field::Role::Block,
                           .name = "job",
                           .jsonName = "Job",
                           .schema = &schemas().at("Job"),
                           .isLabelled = true};
    return job;
}

std::vector<std::string_view> blocksThatHold(std::string_view name)
{
    std::set<std::string_view> names;
    const auto consider = [&](const Field& field) {
        if (field.role == Field::Role::Block && field.schema->find(name) != nullptr)
            names.insert(field.name);
    };
    consider(jobField());
    for (const auto& [type, schema] : schemas())
        std::ranges::for_each(schema.fields, consider);
    return {names.begin(), names.end()};
}

} // namespace jobwright::jobspec
