#include "backend/diff/fields.h"

#include "backend/golib/regexp.h"
#include "backend/golib/time.h"
#include "backend/hcl/value_text.h"
#include "backend/text/strings.h"
#include "backend/text/unicode.h"

#include <fmt/format.h>

namespace jobwright::diff {
namespace {

using jobspec::Field;
using jobspec::Node;

/// Defaults that depend on the job's type, as evaluated text: for a service job, and for a batch job.
const std::map<std::string_view, std::pair<std::string_view, std::string_view>> typedDefaults{
    {"RestartPolicy.attempts", {"2", "3"}},
    {"RestartPolicy.interval", {"30m0s", "24h0m0s"}},
    {"ReschedulePolicy.attempts", {"0", "1"}},
    {"ReschedulePolicy.interval", {"0s", "24h0m0s"}},
    {"ReschedulePolicy.delay", {"30s", "5s"}},
    {"ReschedulePolicy.delay_function", {"\"exponential\"", "\"constant\""}},
    {"ReschedulePolicy.max_delay", {"1h0m0s", "0s"}},
    {"ReschedulePolicy.unlimited", {"true", "false"}}};

bool isEmptyText(std::string_view text)
{
    return isOneOf(text, {"\"\"", "0", "0s", "false", "[]", "{}", "null"});
}

/// The servers add these for what the job uses.
bool isImplied(const Node& block, const Node& parent)
{
    if (block.type == "constraint")
        return golib::Regexp(
                   R"(^\$\{attr\.((consul|vault)\.(\S+\.)?(version|partition|grpc|connect)\}|nomad\.(service_discovery|bridge)|os\.signals|plugins\.(cni|secrets))|^\$\{attr\.nomad\.version\}>= 1\.4\.0$)")
            .matches(block.text("attribute") + block.text("value"));
    if (block.type == "identity")
        return parent.type == "service" ? block.text("name").starts_with("consul-service_")
                                        : isOneOf(block.text("name"), {"consul_default", "vault_default"});
    return (block.type == "task" && contains(block.text("kind"), "connect-"))
        || (block.type == "port" && block.label.starts_with("connect-"));
}

class Flattener {
public:
    Flattener(const Node& root, bool dropsImplied) : m_root(root), m_dropsImplied(dropsImplied) {}

    std::map<std::string, Fields> run()
    {
        for (const char* name : {"id", "name"}) {
            if (m_root.type == "job")
                m_scopes[""][name] = {hcl::quoted(m_root.label, true), m_root.place()};
        }
        flatten({&m_root}, "", m_scopes[""]);
        return std::move(m_scopes);
    }

private:
    /// Outermost first; an inner one's settings win.
    using Layers = std::vector<const Node*>;

    [[nodiscard]] std::string defaultOf(const Field& field, const Node& node)
    {
        const bool isBatch = m_root.text("type").ends_with("batch");
        if (field.takesLabel && &node != &m_root)
            return hcl::quoted(node.label, true);

        const auto [known, isNew] = m_defaults.try_emplace(&field);
        if (const auto typed = typedDefaults.find(concat(field.owner, ".", field.name));
            isNew && typed != typedDefaults.end()) {
            known->second = isBatch && (m_root.text("type") != "sysbatch" || field.owner == "RestartPolicy")
                ? typed->second.second
                : typed->second.first;
        } else if (isNew) {
            const std::string written = jobspec::helpFor(field).defaultValue;
            known->second = field.isDuration && !written.empty()
                ? golib::formatDuration(golib::parseDuration(trimAny(written, "\"")).value_or(0))
                : written;
        }
        return known->second;
    }

    void flattenSetting(const jobspec::Setting& setting, const Node& node, const std::string& prefix, Fields& fields)
    {
        const Field& field = *setting.field;
        const hcl::Value& value = setting.value;
        const std::string path = prefix + field.name;
        if (isKeyed(value.kind())) {
            for (size_t index = 0; index < value.keys().size(); ++index) {
                const Span place = value.items()[index].origin();
                fields[concat(path, ".", value.keys()[index])] = {hcl::toSource(value.items()[index], true),
                                                                  place.range.isEmpty() ? value.origin() : place};
            }
            return;
        }
        std::string text =
            field.isDuration ? golib::formatDuration(value.asNumber().truncated()) : hcl::toSource(value, true);
        if (field.name.ends_with("_signal"))
            text = toUpper(text);
        else if (field.name == "perms")
            text = fmt::format("\"{:04o}\"", toInteger<unsigned>(value.text(), 8).value_or(0644));
        const std::string usual = defaultOf(field, node);
        const bool isDefault = text == "\"\"" || (usual.empty() ? isEmptyText(text) : text == usual);
        // Nomad fills these in from elsewhere.
        const bool isFilled = (field.name == "change_signal" && text == "\"SIGHUP\"")
            || (field.owner == "Service" && (field.name == "name" || (field.name == "task" && m_task != nullptr)))
            || (field.owner == "ServiceCheck" && field.name == "name" && value.text().starts_with("service: \""))
            || (field.owner == "ServiceCheck" && field.name == "task" && m_task != nullptr)
            || (field.name == "cpu" && text == "0") || (field.name == "aud" && jobspec::isDefaultIdentity(node));
        if (isDefault || isFilled)
            fields.erase(path);
        else
            fields[path] = {contains(value.text(), "\n") ? value.text() : text, value.origin()};
    }

    [[nodiscard]] std::string nameOf(const Node& block, size_t number) const
    {
        std::string name = block.label;
        if (block.type == "service" && block.field->schema->find("provider") != nullptr)
            name = jobspec::serviceName(m_root, *m_group, m_task, block);
        else if (jobspec::isDefaultIdentity(block))
            name = "default";
        for (const char* setting : {"destination_name", "destination", "name", "attribute"})
            name = name.empty() && block.type != "check" && block.type != "artifact" ? block.text(setting) : name;
        if (!name.empty())
            return concat(block.type, " ", hcl::quoted(name, true));
        return block.field->repeats ? concat(block.type, "[", std::to_string(number), "]") : std::string(block.type);
    }

    /// The block of this type around `node` that it takes unset settings from.
    [[nodiscard]] Layers inherited(const Node& node, std::string_view type) const
    {
        const Node* from = nullptr;
        if (node.type == "group" && isOneOf(type, {"update", "reschedule", "migrate"}))
            from = m_root.child(type);
        else if (node.type == "task" && type == "restart")
            from = m_group->child(type);
        else if (node.type == "check" && type == "check_restart")
            from = m_service->child(type);
        // In a job that Nomad holds, which has no syntax, it is handed down already.
        return from != nullptr && from->block != nullptr ? Layers{from} : Layers();
    }

    void flatten(const Layers& layers, const std::string& prefix, Fields& fields)
    {
        const Node& node = *layers.back();
        m_service = node.type == "service" ? &node : m_service;
        if (const jobspec::Setting* shared = node.type == "check" ? m_service->find("on_update") : nullptr)
            flattenSetting(*shared, node, prefix, fields);
        for (const Node* layer : layers) {
            for (const jobspec::Setting& setting : layer->settings) {

                flattenSetting(setting, node, prefix, fields);
            }
        }
        for (const char* type : {"update", "reschedule", "migrate", "restart", "check_restart"}) {
            if (const Layers above = inherited(node, type); !above.empty() && node.child(type) == nullptr)
                flatten(above, concat(prefix, type, "."), fields);
        }
        std::map<std::string, size_t> counts;
        std::vector<std::string> order;
        for (const Node& child : node.children) {
            const bool isHandedDown = (&node == &m_root && isOneOf(child.type, {"update", "reschedule", "migrate"}))
                || (node.type == "group" && child.type == "restart")
                || (node.type == "service" && child.type == "check_restart");
            if (isHandedDown || (m_dropsImplied && isImplied(child, node)))
                continue;
            if (child.type == "group" || child.type == "task") {
                enter(child);
                continue;
            }
            std::string name = nameOf(child, counts[std::string(child.type)]++);
            if (const size_t repeats = counts[name + "#"]++; repeats > 0)
                name += concat("[", std::to_string(repeats), "]");
            Layers own = inherited(node, child.type);
            own.push_back(&child);
            flatten(own, concat(prefix, name, "."), fields);
            // Some blocks mean something by being there.
            if (isOneOf(child.type,
                        {"port", "service", "vault", "sidecar_service", "periodic", "parameterized", "device",
                         "transparent_proxy", "mesh"}))
                fields[prefix + name] = {"{}", child.place()};
            if (child.type == "template")
                order.push_back(hcl::quoted(child.text("destination"), true));
        }
        if (order.size() > 1)
            fields[prefix + "template.order"] = {concat("[", join(order, ", "), "]"), node.place()};
    }

    void enter(const Node& block)
    {
        (block.type == "group" ? m_group : m_task) = &block;
        flatten({&block}, "", m_scopes[block.type == "group" ? block.label : concat(m_group->label, "/", block.label)]);
        m_task = nullptr;
    }

    const Node& m_root;
    bool m_dropsImplied;
    const Node* m_group = nullptr;
    const Node* m_task = nullptr;
    const Node* m_service = nullptr;
    std::map<const Field*, std::string> m_defaults;
    std::map<std::string, Fields> m_scopes;
};

} // namespace

std::map<std::string, Fields> fieldsOf(const Node& root, bool dropsImplied)
{
    return Flattener(root, dropsImplied).run();
}

bool forcesReplacement(std::string_view path, bool isOfTask)
{
    const golib::Regexp ofGroup(R"(^(ephemeral_disk|network|volume|consul)\b|^service .*\.connect\b)");
    const golib::Regexp ofTask(
        R"(^(driver|user|config|env|artifact|vault|consul|template|csi_plugin|volume_mount|resources|identity|secret|logs\.(disabled|enabled)|restart\.render_templates)\b)");
    return (isOfTask ? ofTask : ofGroup).matches(path) && !path.ends_with(".sidecar_service.tags");
}

} // namespace jobwright::diff
