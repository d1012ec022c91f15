#include "backend/checks/rules.h"

#include "backend/golib/regexp.h"
#include "backend/text/failure.h"

namespace jobwright::checks {
namespace {

void checkTarget(const Settings& rule)
{
    static const std::vector<std::string_view> nodeFacts{"${node.unique.id}", "${node.unique.name}",
                                                         "${node.datacenter}", "${node.class}", "${node.pool}"};
    const std::string_view target = rule.text("attribute");
    const bool isOpenFamily =
        target.starts_with("${attr.") || target.starts_with("${meta.") || target.starts_with("${device.");
    rule.refuseIf(target.starts_with('$') && !(isOpenFamily && target.ends_with('}'))
                      && std::ranges::find(nodeFacts, target) == nodeFacts.end(),
                  {"attribute"}, "A constraint's attribute is ${attr...}, ${meta...}, ${device...} or one of %1.",
                  join(nodeFacts, ", "));
}

bool isVersionConstraint(std::string_view text, bool isSemver)
{
    const std::string_view version = isSemver ? R"(v?\d+(\.\d+)*(-[0-9A-Za-z\-~]+(\.[0-9A-Za-z\-~]+)*)?)"
                                              : R"(v?\d+(\.\d+)*(-?[0-9A-Za-z\-~]+(\.[0-9A-Za-z\-~]+)*)?)";
    const golib::Regexp term(concat(R"(^\s*(|=|!=|>|<|>=|<=)", isSemver ? "" : "|~>", R"()\s*)", version,
                                    R"((\+[0-9A-Za-z\-~]+(\.[0-9A-Za-z\-~]+)*)?\s*$)"));
    return std::ranges::all_of(split(text, ","), [&](std::string_view part) { return term.matches(part); });
}

void checkComparison(const Node& node, Diagnostics& diagnostics)
{
    const Settings rule(diagnostics, node);
    const std::string_view op = rule.text("operator", "=");
    const std::string_view value = rule.text("value");
    rule.checkChoice("operator");
    if (op != "distinct_hosts")
        rule.require("attribute");
    if (node.type == "constraint" && op != "distinct_hosts")
        checkTarget(rule);
    if (op == "regexp") {
        const std::string fault = attempt([value] { return golib::Regexp(value); }).error;
        rule.refuseIf(!fault.empty(), {"value"}, "This is not a regular expression: %1.", fault);
    } else if (op == "version" || op == "semver") {
        rule.refuseIf(!isVersionConstraint(value, op == "semver"), {"value"},
                      "This is not a %1 constraint such as \">= 1.2.3\".", op);
    } else if (op == "distinct_property") {
        rule.refuseIf(!value.empty() && toInteger<uint64_t>(value).value_or(0) < 1, {"value"},
                      "The value of distinct_property is a count of at least 1.");
    } else if (op == "is_set" || op == "is_not_set") {
        rule.refuseIf(!value.empty(), {"value", "operator"}, "The operator %1 takes no value.", op);
    } else if (op != "distinct_hosts") {
        rule.require("value");
    }
    if (node.type == "affinity") {
        rule.refuseIf(rule.number("weight", 1) == 0, {"weight"}, "An affinity's weight cannot be zero.");
        rule.checkAtLeast("weight", -100);
        rule.checkAtMost("weight", 100);
    }
}

void checkSpread(const Node& spread, Diagnostics& diagnostics)
{
    const Settings settings(diagnostics, spread);
    settings.require("attribute");
    settings.checkAtLeast("weight", 1);
    settings.checkAtMost("weight", 100);
    UniqueNames targets(diagnostics, "target");
    int64_t total = 0;
    for (const Node& target : spread.children) {
        targets.add(target.label, target.place());
        total += target.number("percent");
    }
    settings.refuseIf(total > 100, {}, "The targets' percentages add up to %1, which is more than 100.", total);
}

} // namespace

void checkPlacement(const Node& owner, std::string_view jobType, Diagnostics& diagnostics)
{
    for (const Node& rule : owner.children) {
        if (!isOneOf(rule.type, {"constraint", "affinity", "spread"}))
            continue;
        const InIteration iteration(diagnostics, rule);
        const Settings settings(diagnostics, rule);
        settings.refuseIf(isOneOf(owner.type, {"task", "device"}) && settings.text("operator").starts_with("distinct_"),
                          {"operator"}, "%1 belongs on a job or a group.", settings.text("operator"));
        if (rule.type != "constraint" && jobType == "system")
            settings.refuseIf(true, {}, "A system job runs on every node, so it cannot have a \"%1\" block.",
                              rule.type);
        else if (rule.type == "spread")
            checkSpread(rule, diagnostics);
        else
            checkComparison(rule, diagnostics);
    }
}

} // namespace jobwright::checks
