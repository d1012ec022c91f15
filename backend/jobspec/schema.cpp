#include "backend/jobspec/schema.h"

#include "backend/golib/json_reader.h"
#include "backend/golib/json_writer.h"
#include "backend/text/strings.h"

#include <deque>
#include <limits>
#include <set>

namespace jobwright::jobspec {
namespace {

constexpr std::string_view driversText =
#include "embedded/drivers.json.inc"
    ;
constexpr std::string_view helpText =
#include "embedded/help.json.inc"
    ;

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
    static const Schemas all = readSchemas(schemaText);
    return all;
}

/// An option is a type's name, or a `block` or `blocks` of further options.
Field readOption(std::string_view name, const std::string& owner, const json::Node& shape,
                 std::deque<BlockSchema>& store)
{
    Field field{.role = Field::Role::Argument, .name = std::string(name), .owner = owner};
    if (shape.kind() == json::Node::Kind::String) {
        field.type = readType(shape.text(), field);
        return field;
    }
    const json::Node& options = shape["options"].isNull() ? *shape.begin() : shape["options"];
    field.repeats = options.key() == "blocks";
    field.isAlsoArgument = true;
    if (options.kind() == json::Node::Kind::String) {
        field.role = Field::Role::FreeForm;
        field.type = hcl::Type::collection(hcl::Kind::Map, readType(options.text(), field));
        return field;
    }
    BlockSchema& schema = store.emplace_back();
    for (const json::Node& option : options) {
        schema.fields.push_back(readOption(option.key(), concat(owner, ".", name), option, store));
        schema.fields.back().isRequired = std::ranges::count(shape["required"].strings(), option.key()) > 0;
    }
    field.role = Field::Role::Block;
    field.schema = &schema;
    return field;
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

Schemas readSchemas(std::string_view json)
{
    Schemas result;
    const json::Document document(json);
    for (const json::Node& block : document.root()) {
        BlockSchema& schema = result[std::string(block.key())];
        for (const json::Node& row : block)
            schema.fields.emplace_back(readField(row, result)).owner = block.key();
    }
    return result;
}

const std::map<std::string, Driver, std::less<>>& drivers()
{
    static std::deque<BlockSchema> store;
    static const auto all = [] {
        std::map<std::string, Driver, std::less<>> result;
        const json::Document document(driversText);
        for (const json::Node& driver : document.root())
            result[std::string(driver.key())] = {readOption("config", std::string(driver.key()), driver, store),
                                                 driver["external"].isTrue()};
        return result;
    }();
    return all;
}

Help helpFor(const Field& field)
{
    static const json::Document document(helpText);
    // Drivers share the options that mean the same in each, and any block those that mean the same everywhere.
    for (const std::string& owner :
         {field.owner, concat("*.", replaceAll(cut(field.owner, ".").after, ".mounts", ".mount")), std::string("*")}) {
        const json::Node& block = document.root()[owner];
        const std::vector<std::string> row = block[field.name].strings();
        if (!row.empty())
            return {phrase(row[0].c_str()), row.size() > 1 ? row[1] : "",
                    field.isRequired || std::ranges::count(document.root()[field.owner][""].strings(), field.name) > 0};
    }
    return {};
}

} // namespace jobwright::jobspec
