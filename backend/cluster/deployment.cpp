#include "backend/cluster/deployment.h"

#include "backend/golib/json_reader.h"
#include "backend/golib/strconv.h"
#include "backend/text/strings.h"

#include <array>

namespace jobwright::cluster {
namespace {

PlanItem::Kind kindOf(const json::Node& node)
{
    constexpr std::array<std::string_view, 4> names{"None", "Added", "Deleted", "Edited"};
    return static_cast<PlanItem::Kind>((std::ranges::find(names, node["Type"].text()) - names.begin()) % 4);
}

PlanItem readItem(const json::Node& node, std::string name, bool isBlock = true)
{
    PlanItem item{kindOf(node), std::move(name)};
    std::vector<std::string> notes = node["Annotations"].strings();
    for (const json::Node& update : node["Updates"])
        notes.push_back(concat(update.text(), " ", update.key()));
    if (const auto shown = [&](const char* side) { return golib::quote(abbreviated(node[side].text(), 120)); };
        !node["New"].isNull())
        notes.insert(notes.begin(),
                     item.kind == PlanItem::Kind::Edited ? concat(shown("Old"), " → ", shown("New"))
                                                         : shown(item.kind == PlanItem::Kind::Added ? "New" : "Old"));
    item.detail = join(notes, ", ");
    for (const auto& [list, prefix] : {std::pair("Fields", ""), std::pair("Objects", ""),
                                       std::pair("TaskGroups", "group "), std::pair("Tasks", "task ")}) {
        for (const json::Node& child : node[list]) {
            // Of something that comes or goes whole, only the groups and tasks are worth a line.
            const bool isWorthALine = *prefix != '\0'
                || (kindOf(child) != PlanItem::Kind::Same && (item.kind == PlanItem::Kind::Edited || !isBlock));
            if (isWorthALine)
                item.children.push_back(readItem(child, concat(prefix, child["Name"].text()), *prefix != '\0'));
        }
    }
    return item;
}

std::string explainFailure(const json::Node& metric)
{
    std::vector<std::string> reasons;
    if (metric["NodesEvaluated"].integer() == 0)
        reasons.push_back(phrase("no ready node is in the job's datacenters and node pool"));
    for (const json::Node& filter : metric["ConstraintFiltered"])
        reasons.push_back(filter.key() == "missing drivers"
                              ? phrase("nodes that lack a task's driver: %1", filter.text())
                              : phrase("nodes that do not meet %1: %2", filter.key(), filter.text()));
    for (const json::Node& filter : metric["ClassFiltered"])
        reasons.push_back(phrase("nodes of the class %1 that were ruled out: %2", filter.key(), filter.text()));
    for (const json::Node& dimension : metric["DimensionExhausted"])
        reasons.push_back(phrase("nodes that have run out of %1: %2", dimension.key(), dimension.text()));
    for (const std::string& quota : metric["QuotaExhausted"].strings())
        reasons.push_back(phrase("the quota is used up: %1", quota));
    return phrase("Group \"%1\" cannot be placed: %2.", metric.key(), join(reasons, "; "));
}

} // namespace

int64_t Allocation::index() const
{
    return toInteger<int64_t>(withoutSuffix(std::string_view(name).substr(name.rfind('[') + 1), "]")).value_or(0);
}

Plan readPlan(std::string_view json)
{
    const json::Document document(json);
    const json::Node& root = document.root();
    Plan plan{root["JobModifyIndex"].integer(), readItem(root["Diff"], concat("job ", root["Diff"]["ID"].text()))};
    for (const json::Node& group : root["Annotations"]["DesiredTGUpdates"]) {
        for (const json::Node& fate : group)
            plan.updates[std::string(group.key())][std::string(fate.key())] = fate.integer();
    }
    for (const json::Node& metric : root["FailedTGAllocs"])
        plan.failures.push_back(explainFailure(metric));
    plan.warnings = trimSpace(root["Warnings"].text());
    return plan;
}

std::vector<Allocation> readAllocations(std::string_view json)
{
    const json::Document document(json);
    std::vector<Allocation> allocations;
    for (const json::Node& node : document.root()) {
        Allocation& allocation = allocations.emplace_back(Allocation{
            node["ID"].string(), node["Name"].string(), node["TaskGroup"].string(), node["NodeName"].string(),
            node["ClientStatus"].string(), node["JobVersion"].integer(), node["CreateTime"].integer()});
        for (const json::Node& task : node["TaskStates"]) {
            TaskState& state = allocation.tasks.emplace_back(
                TaskState{std::string(task.key()), task["State"].string(), task["Failed"].isTrue()});
            for (const json::Node& event : task["Events"])
                state.events.push_back({event["Time"].integer(), event["Type"].string(),
                                        event["DisplayMessage"].string(),
                                        static_cast<int>(event["ExitCode"].integer())});
        }
        std::ranges::sort(allocation.tasks, {}, &TaskState::name);
    }
    std::ranges::sort(allocations, {}, [](const Allocation& a) { return std::tie(a.created, a.name); });
    return allocations;
}

std::string describe(const Plan& plan)
{
    std::string text;
    const std::function<void(const PlanItem&, size_t)> add = [&](const PlanItem& item, size_t depth) {
        text += concat(std::array{"  ", "+ ", "- ", "~ "}.at(static_cast<size_t>(item.kind)),
                       std::string(2 * depth, ' '), item.name, item.detail.empty() ? "" : ": ", item.detail, "\n");
        for (const PlanItem& child : item.children)
            add(child, depth + 1);
    };
    add(plan.changes, 0);
    for (const std::string& sentence : plan.failures)
        text += sentence + "\n";
    return text;
}

std::string Allocation::labelOf(const TaskState& task) const
{
    return concat(group, "/", task.name, "[", std::to_string(index()), "]");
}

} // namespace jobwright::cluster
