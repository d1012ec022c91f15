#include "backend/checks/rules.h"

#include "backend/golib/json_reader.h"
#include "backend/hcl/convert.h"

namespace jobwright::checks {
namespace {

using hcl::Kind;
using hcl::Value;

constexpr std::string_view driversText =
#include "embedded/drivers.json.inc"
    ;

hcl::Type typeNamed(std::string_view name)
{
    if (const auto [outer, inner, found] = cut(name, "("); found)
        return hcl::Type::collection(outer == "map" ? Kind::Map : Kind::List, typeNamed(withoutSuffix(inner, ")")));
    for (const Kind kind : {Kind::Bool, Kind::Number, Kind::String}) {
        if (name == kindName(kind))
            return kind;
    }
    return {};
}

/// The client interpolates before it converts, so a run-time reference may yet become any type.
bool hasReference(const Value& value)
{
    return contains(value.text(), "${") || std::ranges::any_of(value.items(), hasReference);
}

/// The name in the `config` block, at any depth, that belongs to the value written at `place`.
std::optional<ByteRange> nameBefore(const hcl::Body& body, ByteRange place)
{
    for (const hcl::Attribute& attribute : body.attributes) {
        if (attribute.expression.range == place)
            return attribute.nameRange;
    }
    for (const hcl::Block& block : body.blocks) {
        if (block.range().contains(place.begin))
            return block.header() == place ? block.typeRange : nameBefore(block.body, place);
    }
    return std::nullopt;
}

class ConfigRules {
public:
    ConfigRules(const Node& task, const json::Node& driver, Diagnostics& diagnostics)
        : m_task(task), m_driver(driver), m_diagnostics(diagnostics)
    {
    }

    void checkObject(const Value& object, const json::Node& options)
    {
        for (size_t index = 0; index < object.keys().size(); ++index) {
            const std::string& name = object.keys()[index];
            const Value& value = object.items()[index];
            if (options.kind() == json::Node::Kind::String)
                checkValue(name, value, options);
            else if (const json::Node& option = options[name]; !option.isNull())
                checkValue(name, value, option);
            else if (name != "dynamic")
                reportUnknown(name, value, options);
        }
    }

private:
    void reportUnknown(const std::string& name, const Value& value, const json::Node& options)
    {
        NearestName nearest(name);
        for (const json::Node& option : options)
            nearest.consider(option.key());
        const hcl::Block* config = m_task.find("config")->block;
        const std::optional<ByteRange> written =
            value.origin().file == mainFile ? nameBefore(config->body, value.origin().range) : std::nullopt;
        // A plugin has versions of its own, which may know more options than are listed.
        Diagnostic& diagnostic =
            m_diagnostics.add(m_driver["external"].isTrue() ? Code::UnknownPluginOption : Code::UnknownDriverOption,
                              written ? Span{*written} : value.origin(), m_driver.key(), name);
        if (written)
            diagnostic.replaceWith(nearest.best());
        diagnostic.suggestion = nearest.best();
    }

    void refuse(const Value& value, const std::string& reason)
    {
        m_diagnostics.add(Code::InvalidDriverOption, value.origin(), m_driver.key(), reason);
    }

    void checkValue(const std::string& name, const Value& value, const json::Node& option)
    {
        if (option.kind() == json::Node::Kind::String) {
            const std::string fault =
                hasReference(value) ? "" : attempt([&] { return hcl::convert(value, typeNamed(option.text())); }).error;
            if (!fault.empty())
                refuse(value, concat(name, ": ", fault));
            return;
        }
        const json::Node& shape = *option.begin();
        const hcl::Values blocks = isKeyed(value.kind()) ? hcl::Values{value} : value.items();
        const auto isBlock = [](const Value& block) { return block.isPresent() && isKeyed(block.kind()); };
        if (isPrimitive(value.kind()) || !std::ranges::all_of(blocks, isBlock))
            return refuse(value, phrase("%1 is a block, or a list of objects.", name));
        if (blocks.size() > 1 && shape.key() == "block")
            refuse(blocks[1], phrase("there can be only one %1 block.", name));
        for (const Value& block : blocks)
            checkObject(block, shape);
    }

    const Node& m_task;
    const json::Node& m_driver;
    Diagnostics& m_diagnostics;
};

} // namespace

void checkDriverConfig(const Node& task, Diagnostics& diagnostics)
{
    static const json::Document drivers(driversText);
    const json::Node& driver = drivers.root()[task.text("driver")];
    if (driver.isNull())
        return;
    const Value& config = task["config"];
    const size_t first = diagnostics.all().size();
    ConfigRules(task, driver, diagnostics).checkObject(config, driver["options"]);
    for (const json::Node& name : driver["required"]) {
        const bool isMisspelt =
            std::ranges::count(std::span(diagnostics.all()).subspan(first), name.text(), &Diagnostic::suggestion) > 0;
        if (config.find(name.text()) == nullptr && !isMisspelt)
            diagnostics.add(Code::InvalidDriverOption, task.place("config"), driver.key(),
                            phrase("its config needs \"%1\".", name.text()));
    }
}

} // namespace jobwright::checks
