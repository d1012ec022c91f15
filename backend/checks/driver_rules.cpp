#include "backend/checks/rules.h"

#include "backend/hcl/convert.h"
#include "backend/text/failure.h"

namespace jobwright::checks {
namespace {

using hcl::Value;

using jobspec::Field;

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
    ConfigRules(const Node& task, const jobspec::Driver& driver, Diagnostics& diagnostics)
        : m_task(task), m_driver(driver), m_diagnostics(diagnostics)
    {
    }

    void checkObject(const Value& object, const Field& block)
    {
        for (size_t index = 0; index < object.keys().size(); ++index) {
            const std::string& name = object.keys()[index];
            const Value& value = object.items()[index];
            if (block.schema == nullptr)
                checkType(name, value, block.type.element());
            else if (const Field* option = block.schema->find(name))
                option->isBlock() ? checkBlocks(value, *option) : checkType(name, value, option->type);
            else if (name != "dynamic")
                reportUnknown(name, value, block);
        }
    }

private:
    void reportUnknown(const std::string& name, const Value& value, const Field& block)
    {
        const std::string nearest = nearestName(name, block.schema->fields | std::views::transform(&Field::name));
        const hcl::Block* config = m_task.find("config")->block;
        const std::optional<ByteRange> written =
            value.origin().file == mainFile ? nameBefore(config->body, value.origin().range) : std::nullopt;
        Diagnostic& diagnostic =
            m_diagnostics.add(m_driver.isExternal ? Code::UnknownPluginOption : Code::UnknownDriverOption,
                              written ? Span{*written} : value.origin(), m_task.text("driver"), name);
        if (written)
            diagnostic.replaceWith(nearest);
        diagnostic.suggestion = nearest;
    }

    void refuse(const Value& value, const std::string& reason)
    {
        m_diagnostics.add(Code::InvalidDriverOption, value.origin(), m_task.text("driver"), reason);
    }

    void checkType(const std::string& name, const Value& value, const hcl::Type& type)
    {
        const std::string fault = hasReference(value) ? "" : attempt([&] { return hcl::convert(value, type); }).error;
        if (!fault.empty())
            refuse(value, concat(name, ": ", fault));
    }

    void checkBlocks(const Value& value, const Field& option)
    {
        const hcl::Values blocks = isKeyed(value.kind()) ? hcl::Values{value} : value.items();
        const auto isBlock = [](const Value& block) { return block.isPresent() && isKeyed(block.kind()); };
        if (isPrimitive(value.kind()) || !std::ranges::all_of(blocks, isBlock))
            return refuse(value, phrase("%1 is a block, or a list of objects.", option.name));
        if (blocks.size() > 1 && !option.repeats)
            refuse(blocks[1], phrase("there can be only one %1 block.", option.name));
        for (const Value& block : blocks)
            checkObject(block, option);
    }

    const Node& m_task;
    const jobspec::Driver& m_driver;
    Diagnostics& m_diagnostics;
};

} // namespace

void checkDriverConfig(const Node& task, Diagnostics& diagnostics)
{
    const auto found = jobspec::drivers().find(task.text("driver"));
    if (found == jobspec::drivers().end())
        return;
    const auto& [name, driver] = *found;
    const Value& config = task["config"];
    const size_t first = diagnostics.all().size();
    ConfigRules(task, driver, diagnostics).checkObject(config, driver.config);
    for (const Field& option : driver.config.schema->fields | std::views::filter(&Field::isRequired)) {
        const bool isMisspelt =
            std::ranges::count(std::span(diagnostics.all()).subspan(first), option.name, &Diagnostic::suggestion) > 0;
        if (config.find(option.name) == nullptr && !isMisspelt)
            diagnostics.add(Code::InvalidDriverOption, task.place("config"), name,
                            phrase("its config needs \"%1\".", option.name));
    }
}

} // namespace jobwright::checks
