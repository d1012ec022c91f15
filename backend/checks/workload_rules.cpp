#include "backend/checks/workload_rules.h"

#include "backend/text/unicode.h"

namespace jobwright::checks {
namespace {

class WorkloadRules {
public:
    WorkloadRules(const Subject& subject, Diagnostics& diagnostics)
        : m_subject(subject), m_diagnostics(diagnostics), m_rest(subject.previews)
    {
        for (const workload::Group& group : subject.workload.groups) {
            for (const workload::Service& service : group.services)
                m_services.emplace(toLower(service.name), std::pair(&service, group.shutdownDelay));
            for (const workload::Process& process : subject.workload.processesOf(group)) {
                for (const workload::Service& service : process.services)
                    m_services.emplace(toLower(service.name),
                                       std::pair(&service, std::max(process.shutdownDelay, group.shutdownDelay)));
            }
        }
    }

    /// Processes must come in the workload's order.
    void check(const workload::Group* group, const workload::Process& process)
    {
        const ProcessScope scope{m_subject,  group,        process, m_rest.first(process.templates.size()),
                                 m_services, m_diagnostics};
        m_rest = m_rest.subspan(process.templates.size());
        const size_t first = m_diagnostics.all().size();
        for (const render::Preview& preview : scope.previews) {
            // The instances of a dynamic block share their text, and so its faults.
            const gotemplate::Template* parsed = preview.rendering.parsed.get();
            const auto [typing, isNew] = m_typings.try_emplace(parsed);
            if (isNew && parsed != nullptr) {
                typing->second = render::inferTypes(*parsed);
                checkTemplateText(scope, preview, typing->second);
            }
            checkRendering(scope, preview, parsed != nullptr ? &typing->second : nullptr);
        }
        if (group != nullptr && !process.block->isDamaged && !group->block->isDamaged) {
            checkReferences(scope);
            checkPlausibility(scope);
            checkPaths(scope);
        }
        checkHazards(scope);
        if (!process.iteration.empty())
            m_diagnostics.nameIteration(first, process.iteration);
    }

private:
    const Subject& m_subject;
    Diagnostics& m_diagnostics;
    std::span<const render::Preview> m_rest;
    std::multimap<std::string, std::pair<const workload::Service*, int64_t>> m_services;
    std::map<const gotemplate::Template*, render::Typing> m_typings;
};

} // namespace

void forEachText(const hcl::Value& value, const std::function<void(const hcl::Value&)>& visit)
{
    if (value.is(hcl::Kind::String))
        visit(value);
    for (const hcl::Value& item : value.items())
        forEachText(item, visit);
}

bool mentions(const Node& task, std::string_view text, const hcl::Value* except)
{
    bool isFound = false;
    for (const jobspec::Setting& setting : task.settings)
        forEachText(setting.value, [&](const hcl::Value& value) {
            isFound = isFound || (&value != except && contains(value.text(), text));
        });
    return isFound
        || std::ranges::any_of(task.children, [&](const Node& child) { return mentions(child, text, except); });
}

Span placeWithin(const hcl::Value& value, ByteRange range)
{
    return value.textMap(value.origin()).toSource(range);
}

bool checkWorkload(const Subject& subject, Diagnostics& diagnostics)
{
    WorkloadRules rules(subject, diagnostics);
    if (subject.job == nullptr) {
        for (const workload::Process& process : subject.workload.processes)
            rules.check(nullptr, process);
        return true;
    }
    for (const workload::Group& group : subject.workload.groups) {
        for (const workload::Process& process : subject.workload.processesOf(group))
            rules.check(&group, process);
        const InIteration iteration(diagnostics, *group.block);
        checkGroupHazards(subject, group, diagnostics);
    }
    checkImplausibleValues(*subject.job, diagnostics);
    return !subject.checksPlacement || checkNodes(subject, diagnostics);
}

} // namespace jobwright::checks
