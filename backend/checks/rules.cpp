#include "backend/checks/rules.h"

#include "backend/golib/path.h"

namespace jobwright::checks {

void Settings::checkChoice(std::string_view name, bool allowsEmpty) const
{
    const jobspec::Setting* setting = find(name);
    if (setting == nullptr || (allowsEmpty && setting->value.text().empty()))
        return;
    const std::string& value = setting->value.text();
    const std::vector<std::string>& choices = setting->field->choices;
    if (std::ranges::find(choices, value) != choices.end())
        return;
    Diagnostic& diagnostic =
        m_diagnostics.add(Code::InvalidChoice, place({name}), abbreviated(value), name, join(choices, ", "));
    diagnostic.suggestion = nearestName(value, choices);
    // Only a plain string is replaced; an expression is the author's to mend.
    if (!diagnostic.suggestion.empty() && setting->isLiteral)
        diagnostic.fix = {{diagnostic.span.range, concat("\"", diagnostic.suggestion, "\"")}};
}

void Settings::reportRange(std::string_view name, const char* sentence, int64_t bound) const
{
    const bool isDuration = find(name)->field->isDuration;
    m_diagnostics.add(Code::OutOfRange, place({name}),
                      phrase(sentence, name, isDuration ? golib::formatDuration(bound) : std::to_string(bound)));
}

void Settings::checkAtLeast(std::string_view name, int64_t least) const
{
    if (number(name, least) < least)
        reportRange(name, "%1 must be at least %2.", least);
}

void Settings::checkAtMost(std::string_view name, int64_t most) const
{
    if (number(name, most) > most)
        reportRange(name, "%1 can be at most %2.", most);
}

void Settings::require(std::string_view name) const
{
    const jobspec::Setting* setting = find(name);
    if (exists()
        && (setting == nullptr
            || (setting->value.text().empty() && setting->value.items().empty()
                && setting->value.asNumber().sign() == 0)))
        m_diagnostics.add(Code::MissingSetting, place({name}),
                          phrase("This \"%1\" block needs a value for \"%2\".", m_layers.front()->type, name));
}

void UniqueNames::add(const std::string& name, Span place, std::string_view qualifier)
{
    if (!m_seen.insert(concat(name, "\n", qualifier)).second)
        m_diagnostics.add(Code::DuplicateName, place, m_what, name);
}

GroupScope::GroupScope(const Node& ofJob, const Node& node, Diagnostics& found)
    : job(ofJob), group(node), diagnostics(found)
{
    std::ranges::copy(portLabels(&group), std::inserter(ports, ports.end()));
    for (const Node& volume : group.all("volume") | std::views::filter(isKeptVolume))
        volumes.insert(volume.label);
    for (const Node& task : group.all("task"))
        tasks.insert(task.label);
}

bool escapesAllocation(std::string_view path)
{
    return !golib::isWithin("/data/allocation", golib::cleanPath(concat("/data/allocation/task/", path)));
}

std::vector<std::string_view> portLabels(const Node* owner)
{
    std::vector<std::string_view> labels;
    if (owner == nullptr)
        return labels;
    for (const Node* port : jobspec::portsOf(*owner))
        labels.emplace_back(port->label);
    return labels;
}

} // namespace jobwright::checks
