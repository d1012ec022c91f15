#include "backend/checks/checks.h"
#include "backend/checks/rules.h"

#include <utility>

namespace jobwright::checks {
namespace {

void checkIdentifiers(const Node& job, const Settings& settings)
{
    const std::string_view id = settings.text("id", job.label);
    settings.refuseIf(id.empty(), {"id"}, "A job needs a name.");
    settings.refuseIf(contains(id, " ") || contains(id, {"\0", 1}), {"id"},
                      "A job's ID cannot hold a space or a null character.");
    settings.refuseIf(settings.text("name", "x").empty() || contains(settings.text("name"), {"\0", 1}), {"name"},
                      "A job's name cannot be empty or hold a null character.");
    const auto isEmpty = [](const hcl::Value& name) { return name.text().empty(); };
    settings.refuseIf(std::ranges::any_of(job["datacenters"].items(), isEmpty), {"datacenters"},
                      "A datacenter's name cannot be empty.");
}

void checkParameters(const Node& parameterized, Diagnostics& diagnostics)
{
    const Settings settings(diagnostics, parameterized);
    settings.checkChoice("payload");
    const hcl::Values& optional = parameterized["meta_optional"].items();
    for (const hcl::Value& key : parameterized["meta_required"].items())
        settings.refuseIf(std::ranges::find(optional, key) != optional.end(), {"meta_optional", "meta_required"},
                          "\"%1\" cannot be both required and optional.", key.text());
}

void checkOwnSettings(const Node& job, Diagnostics& diagnostics)
{
    const Settings settings(diagnostics, job);
    const std::string_view type = settings.text("type", "service");
    checkIdentifiers(job, settings);
    settings.checkChoice("type", false);
    settings.checkAtLeast("priority", 0);
    settings.checkAtMost("priority", 100);
    if (job.child("group") == nullptr)
        diagnostics.add(Code::MissingBlock, job.place(), job.type, "group");
    checkPlacement(job, type, diagnostics);

    for (const Node& block : job.children) {
        const Settings own(diagnostics, block);
        const bool launches = block.type == "parameterized" || (block.type == "periodic" && own.flag("enabled", true));
        own.refuseIf(launches && !isOneOf(type, {"batch", "sysbatch"}), {}, "Only a batch or sysbatch job can be %1.",
                     block.type);
        if (launches && block.type == "periodic")
            checkPeriodic(block, diagnostics);
        else if (launches)
            checkParameters(block, diagnostics);
        else if (block.type == "multiregion")
            diagnostics.add(Code::EnterpriseOnly, block.place(), block.type);
        own.refuseIf(block.type == "ui" && own.text("description").size() > 1000, {"description"},
                     "The description can be at most 1,000 bytes long.");
    }
}

} // namespace

void checkJob(const Node& job, Diagnostics& diagnostics)
{
    if (!job.isDamaged)
        checkOwnSettings(job, diagnostics);
    constexpr double mostAllocations = 50'000;
    double allocations = 0;
    UniqueNames groups(diagnostics, "group");
    for (const Node& group : job.all("group")) {
        const InIteration iteration(diagnostics, group);
        const GroupScope scope(job, group, diagnostics);
        for (const Node& task : group.all("task"))
            checkTaskParts(scope, task);
        if (job.isDamaged)
            continue;
        groups.add(group.label, group.labelPlace());
        if (!group.isDamaged)
            checkGroup(scope);
        const double before = std::exchange(allocations, allocations + static_cast<double>(scope.count()));
        Settings(diagnostics, group)
            .refuseIf(before <= mostAllocations && allocations > mostAllocations, {"count"},
                      "The groups' counts add up to more than 50,000, which is the servers' default limit.");
    }
}

} // namespace jobwright::checks
