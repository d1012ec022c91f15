#include "backend/jobspec/decoder.h"

#include "backend/text/limits.h"
#include "backend/text/strings.h"
#include "backend/text/unicode.h"

#include <utility>

namespace jobwright::jobspec {
namespace {

using hcl::Value;

void set(Node& node, const Field* field, Value value, Span place)
{
    std::erase_if(node.settings, [field](const Setting& setting) { return setting.field == field; });
    node.settings.push_back({field, std::move(value).at(place), place.range});
}

void set(Node& node, std::string_view name, const std::string& text, Span place)
{
    set(node, node.field->schema->find(name), Value::string(text), place);
}

std::vector<Node> takeAll(Node& parent, std::string_view type)
{
    const auto taken =
        std::ranges::stable_partition(parent.children, [type](const Node& node) { return node.type != type; });
    std::vector<Node> nodes(std::make_move_iterator(taken.begin()), std::make_move_iterator(taken.end()));
    parent.children.erase(taken.begin(), taken.end());
    return nodes;
}

void adopt(Node& parent, Node child)
{
    child.field = parent.field->schema->find(child.type);
    parent.children.push_back(std::move(child));
}

/// Turns shorthands such as `version = ">= 1"` into an operator and a value. The last in the schema wins.
void expandShorthands(Node& rule, Diagnostics& diagnostics)
{
    for (const Field& field : rule.field->schema->fields) {
        const Setting* found = field.jsonName.empty() ? rule.find(field.name) : nullptr;
        if (found == nullptr || found->value.isUnknown())
            continue;
        const Setting shorthand = *found;
        const std::string value = shorthand.value.is(hcl::Kind::Bool)
            ? std::string(shorthand.value.isTrue() ? "true" : "false")
            : shorthand.value.text();
        if (rule.type == "constraint"
            && isOneOf(field.name, {"set_contains_all", "set_contains_any", "is_set", "is_not_set"})) {
            Diagnostic& diagnostic = diagnostics.add(Code::IgnoredShorthand, {shorthand.nameRange}, field.name);
            if (field.name.starts_with("is_") && value == "true" && rule.find("operator") == nullptr)
                diagnostic.fix = {{{shorthand.nameRange.begin, shorthand.value.origin().range.end},
                                   concat("operator = \"", field.name, "\"")}};
        } else if (!value.empty()) {
            set(rule, "operator", field.name, {shorthand.nameRange});
            set(rule, field.name == "distinct_property" ? "attribute" : "value", value, shorthand.value.origin());
        }
    }
    std::erase_if(rule.settings, [](const Setting& setting) {
        return setting.field->jsonName.empty()
            || (setting.field->name == "operator" && setting.value.is(hcl::Kind::String)
                && setting.value.text().empty());
    });
    if (rule["weight"].isPresent())
        set(rule, rule.field->schema->find("weight"), Value::integer(static_cast<int8_t>(rule.number("weight"))),
            rule.place("weight"));
}

void reserveStaticPorts(Node& owner)
{
    for (Node& network : owner.children) {
        if (network.type != "network" || network.child("port") == nullptr)
            continue;
        takeAll(network, "reserved_ports");
        for (Node& port : network.children) {
            if (port.type == "port" && port.number("static") > 0)
                port.field = network.field->schema->find("reserved_ports");
        }
    }
}

void typeScaling(Node& scaling, const std::string& type, Diagnostics& diagnostics)
{
    if (!scaling.text("type").empty() && scaling.text("type") != type) {
        const Span place = type == "horizontal" ? scaling.place("type") : scaling.place();
        diagnostics.add(Code::InvalidValue, place, phrase("This scaling block's type can only be \"%1\".", type));
    }
    set(scaling, "type", type, scaling.place("type"));
}

void normalizeTask(Node& task, Diagnostics& diagnostics)
{
    bool hasDefaultIdentity = false;
    std::set<std::string> scaled;
    for (Node& child : task.children) {
        if (child.type == "resources") {
            reserveStaticPorts(child);
        } else if (isDefaultIdentity(child) && !std::exchange(hasDefaultIdentity, true)) {
            child.field = task.field->schema->findJson("Identity");
        } else if (child.type == "scaling") {
            const std::string resource = toLower(child.label);
            if (!isOneOf(resource, {"cpu", "mem"}))
                diagnostics.add(Code::InvalidChoice, child.place(), child.label, "label", "cpu, mem");
            else if (!scaled.insert(resource).second)
                diagnostics.add(Code::DuplicateName, child.place(), "scaling block", resource);
            else
                typeScaling(child, "vertical_" + resource, diagnostics);
        }
    }
}

void handDown(Node& group, const std::vector<Node>& vaults, const std::vector<Node>& secrets, bool isFromGroup,
              size_t& handedDown)
{
    for (Node& task : group.children) {
        if (task.type != "task")
            continue;
        if (!vaults.empty() && task.child("vault") == nullptr)
            adopt(task, vaults.back());
        // A slip in Nomad: where the group has secrets, a task with its own gets those again instead.
        std::vector<Node> given = secrets;
        if (isFromGroup && !secrets.empty() && task.child("secret") != nullptr) {
            auto own = task.all("secret");
            given.assign(own.begin(), own.end());
        }
        handedDown += given.size();
        if (handedDown > limits::blocks)
            throw LimitExceeded(phrase("The job has more than %1 blocks.", limits::blocks));
        for (Node& secret : given)
            adopt(task, std::move(secret));
    }
}

void normalizeGroup(Node& group, size_t& handedDown, Diagnostics& diagnostics)
{
    reserveStaticPorts(group);
    std::map<std::string, const Node*> volumes;
    for (Node& child : group.children) {
        if (child.type == "task") {
            normalizeTask(child, diagnostics);
        } else if (child.type == "scaling") {
            typeScaling(child, "horizontal", diagnostics);
            if (child["max"].isNull())
                diagnostics.add(Code::MissingArgument, child.place(), child.type, "max");
        } else if (child.type == "volume") {
            if (const Node* earlier = std::exchange(volumes[child.label], &child))
                diagnostics.add(Code::OverriddenBlock, earlier->place(), child.type);
        }
    }
    if (group.child("vault") != nullptr || group.child("secret") != nullptr) {
        const std::vector<Node> vaults = takeAll(group, "vault");
        handDown(group, vaults, takeAll(group, "secret"), true, handedDown);
    }
}

void expandAllShorthands(Node& node, Diagnostics& diagnostics)
{
    if (node.type == "constraint" || node.type == "affinity")
        expandShorthands(node, diagnostics);
    for (Node& child : node.children)
        expandAllShorthands(child, diagnostics);
}

} // namespace

void normalize(Node& job, Diagnostics& diagnostics)
{
    expandAllShorthands(job, diagnostics);
    std::vector<Node> groups;
    for (Node& task : takeAll(job, "task")) {
        groups.push_back({job.field->schema->find("group"), "group", task.label, task.header});
        adopt(groups.back(), std::move(task));
    }
    const auto firstGroup = std::ranges::find(job.children, "group", &Node::type);
    job.children.insert(firstGroup, std::make_move_iterator(groups.begin()), std::make_move_iterator(groups.end()));

    const std::vector<Node> vaults = takeAll(job, "vault");
    const std::vector<Node> secrets = takeAll(job, "secret");
    size_t handedDown = 0;
    for (Node& child : job.children) {
        if (child.type == "group") {
            normalizeGroup(child, handedDown, diagnostics);
            handDown(child, vaults, secrets, false, handedDown);
        } else if (child.type == "periodic" && (child.find("cron") != nullptr || child.find("crons") != nullptr)) {
            set(child, child.field->schema->findJson("SpecType"), Value::string("cron"), child.place());
        }
    }
}

} // namespace jobwright::jobspec
