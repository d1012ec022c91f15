#include "backend/workload/workload.h"

namespace jobwright::workload {

Workload onHost(const jobwright::Environment& host, const jobwright::Environment& samples)
{
    const auto variables = [host, samples] {
        Variables result;
        for (const auto& [name, value] : host)
            result[name] = {value, Variable::Source::Host};
        for (const auto& [name, value] : samples)
            result[name] = {value, Variable::Source::Host, {}, name};
        return result;
    };
    Workload result{.processes = {{.environment = std::make_shared<const Environment>(variables)}}};
    if (const auto space = host.find("NOMAD_NAMESPACE"); space != host.end() && !space->second.empty())
        result.nomadNamespace = space->second;
    return result;
}

TemplateText TemplateText::ofFile(std::string text, FileId file)
{
    TemplateText whole{std::move(text)};
    whole.map.addCopy(0, {ByteRange::between(0, whole.text.size()), file});
    return whole;
}

ChangeMode Workload::changeModeOf(const Template& source) const
{
    if (source.isOnce || !supervision)
        return source.isOnce ? ChangeMode::Noop : source.changeMode;
    if (supervision->child.words.empty())
        return source.command.words.empty() ? ChangeMode::Noop : ChangeMode::Script;
    return supervision->childReloadSignal.empty() ? ChangeMode::Restart : ChangeMode::Signal;
}

} // namespace jobwright::workload
