#include "backend/checks/rules.h"

#include "backend/golib/regexp.h"
#include "backend/golib/strconv.h"
#include "backend/text/unicode.h"

namespace jobwright::checks {
namespace {

class ServiceRules {
public:
    ServiceRules(const GroupScope& scope, const Node* task)
        : m_scope(scope), m_task(task), m_diagnostics(scope.diagnostics)
    {
    }

    void run()
    {
        UniqueNames services(m_diagnostics, phrase("service on this port"));
        for (const Node& service : (m_task != nullptr ? *m_task : m_scope.group).all("service")) {
            const InIteration iteration(m_diagnostics, service);
            const std::string name = jobspec::serviceName(m_scope.job, m_scope.group, m_task, service);
            services.add(name, service.place("name"), service.text("port"));
            checkService(service, name);
            UniqueNames checks(m_diagnostics, "check");
            for (const Node& check : service.all("check")) {
                const InIteration inner(m_diagnostics, check);
                if (m_task != nullptr)
                    checks.add(check.text("name").empty() ? concat("service: \"", name, "\" check")
                                                          : check.text("name"),
                               check.place("name"));
                checkCheck(service, check);
            }
        }
    }

private:
    [[nodiscard]] static std::string_view providerOf(const Node& service)
    {
        return service.text("provider").empty() ? "consul" : std::string_view(service.text("provider"));
    }

    /// The first service of the group, its tasks' included, whose provider the others must share.
    [[nodiscard]] const Node* firstService() const
    {
        for (const Node& child : m_scope.group.children) {
            if (const Node* service = child.type == "service" ? &child : child.child("service");
                service != nullptr && isOneOf(child.type, {"service", "task"}))
                return service;
        }
        return nullptr;
    }

    void checkService(const Node& service, const std::string& name)
    {
        const Settings settings(m_diagnostics, service);
        const std::string plain = golib::Regexp(R"(\$\{[\w\-.]+\})").replaceAll(name, "ENV-VAR", true);
        settings.refuseIf(!golib::Regexp("(?i)^[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?$").matches(plain), {"name"},
                          "The service's name \"%1\" must be at most 63 letters, digits and inner dashes.",
                          abbreviated(name, 80));
        for (const char* choice : {"address_mode", "on_update", "provider", "kind"})
            settings.checkChoice(choice);
        settings.refuseIf(!settings.text("address").empty() && !isOneOf(settings.text("address_mode"), {"", "auto"}),
                          {"address", "address_mode"}, "With an address, the address_mode must be \"auto\".");
        settings.refuseIf(providerOf(service) != providerOf(*firstService()), {"provider"},
                          "All the services of a group must use the same provider.");
        if (const Node* identity = service.child("identity"))
            Settings(m_diagnostics, *identity).require("aud");
        checkAddress(service, service.text("port"));
        checkTaskName(service);
        if (const Node* connect = service.child("connect")) {
            const Settings own(m_diagnostics, *connect);
            own.refuseIf(m_task != nullptr, {}, "Only a group's service can have a connect block.");
            own.refuseIf(providerOf(service) == "nomad", {},
                         "A service with the nomad provider cannot have a connect block.");
            if (m_task == nullptr)
                checkConnect(m_scope, service);
        }
    }

    void checkTaskName(const Node& owner)
    {
        const std::string& name = owner.text("task");

        if (m_task != nullptr)
            Settings(m_diagnostics, owner)
                .refuseIf(owner.type == "service" && !name.empty() && name != m_task->label, {"task"},
                          "Inside a task, this can only name that task.");
        else if (!name.empty() && owner.type == "check" && !m_scope.tasks.contains(name))
            m_diagnostics.add(Code::UnknownName, owner.place("task"), "task", name).suggestion =
                nearestName(name, m_scope.tasks);
    }

    /// `owner` is a service or a check, and `port` the label that it ends up with.
    void checkAddress(const Node& owner, const std::string& port)
    {
        const Settings settings(m_diagnostics, owner);
        const std::string_view mode = settings.text("address_mode");
        settings.refuseIf(m_task == nullptr && mode == "driver", {"address_mode"},
                          "The address mode \"driver\" is only for a task's services.");
        settings.refuseIf(m_task != nullptr && mode.starts_with("alloc"), {"address_mode"},
                          "The address mode \"%1\" is only for a group's services.", mode);
        if (m_task == nullptr || port.empty() || (mode == "driver" && golib::parseInt(port)))
            return;
        std::vector<std::string_view> labels = portLabels(m_task->child("resources"));
        if (m_scope.ports.contains(port) || std::ranges::find(labels, port) != labels.end())
            return;
        labels.insert(labels.end(), m_scope.ports.begin(), m_scope.ports.end());
        m_diagnostics.add(Code::UnknownPortLabel, owner.place("port"), port).suggestion = nearestName(port, labels);
    }

    void checkCheck(const Node& service, const Node& check)
    {
        const Settings settings(m_diagnostics, check);
        const std::string type = toLower(check.text("type"));
        const bool needsPort = type == "http" || type == "tcp" || type == "grpc";
        settings.require("type");
        if (!needsPort && type != "script")
            settings.checkChoice("type");
        if (type == "http" || type == "script")
            settings.require(type == "http" ? "path" : "command");
        settings.refuseIf(type == "http" && golib::Regexp("^[A-Za-z][A-Za-z0-9+.-]*:").matches(check.text("path")),
                          {"path"}, "The path is relative, such as \"/health\", not a whole URL.");
        for (const char* name : {"interval", "timeout"})
            settings.has(name) ? settings.checkAtLeast(name, golib::second) : settings.require(name);
        for (const char* name : {"initial_status", "address_mode", "on_update"})
            settings.checkChoice(name);
        settings.refuseIf(needsPort && check.text("port").empty() && service.text("port").empty(), {},
                          "A %1 check needs a port, on itself or on its service.", type);
        const bool inheritsPort = check.text("port").empty();
        if (needsPort && (!inheritsPort || service.text("address_mode") == "driver"))
            checkAddress(check, inheritsPort ? service.text("port") : check.text("port"));
        else
            checkAddress(check, "");
        checkTaskName(check);
        checkRestartPolicy(service, check);
        providerOf(service) == "nomad" ? checkForNomad(settings, type) : checkForConsul(service, settings, type);
    }

    void checkRestartPolicy(const Node& service, const Node& check)
    {
        const Settings restart(m_diagnostics, {check.child("check_restart"), service.child("check_restart")});
        const std::string& onUpdate =
            check.text("on_update").empty() ? service.text("on_update") : check.text("on_update");
        restart.checkAtLeast("limit", 0);
        restart.checkAtLeast("grace", 0);
        restart.refuseIf(restart.exists() && onUpdate == "ignore", {},
                         "check_restart cannot go with on_update = \"ignore\".");
        restart.refuseIf(restart.exists() && onUpdate == "ignore_warnings" && !restart.flag("ignore_warnings"), {},
                         "With on_update = \"ignore_warnings\", check_restart needs ignore_warnings = true.");
        restart.refuseIf(providerOf(service) == "nomad" && restart.flag("ignore_warnings"), {"ignore_warnings"},
                         "Nomad's own checks have no warnings to ignore.");
        Settings(m_diagnostics, {&check, &service})
            .refuseIf(providerOf(service) == "nomad" && onUpdate == "ignore_warnings", {"on_update"},
                      "Nomad's own checks have no warnings to ignore.");
    }

    static void checkForNomad(const Settings& check, std::string_view type)
    {
        check.refuseIf(type == "grpc" || type == "script", {"type"},
                       "With the nomad provider, a check is of type http or tcp.");
        check.refuseIf(
            type == "http"
                && !isOneOf(check.text("method"),
                            {"", "GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "CONNECT", "OPTIONS", "TRACE"}),
            {"method"}, "This is not an HTTP method.");
        check.refuseIf(check.text("address_mode") == "driver", {"address_mode"},
                       "Only a Consul check can have this address mode.");
        for (const char* name : {"expose", "tls_server_name", "success_before_passing", "failures_before_critical",
                                 "failures_before_warning"})
            check.refuseIf(check.flag(name) || check.number(name) != 0 || !check.text(name).empty(), {name},
                           "Only a Consul check can have %1.", name);
    }

    void checkForConsul(const Node& service, const Settings& check, std::string_view type) const
    {
        for (const char* name : {"success_before_passing", "failures_before_critical", "failures_before_warning"}) {
            if (name != std::string_view("failures_before_warning"))
                check.checkAtLeast(name, 0);
            check.refuseIf(check.number(name) > 0 && type == "script", {name, "type"}, "A script check cannot have %1.",
                           name);
        }
        check.refuseIf(check.flag("expose") && type != "http" && type != "grpc", {"expose", "type"},
                       "Only an http or grpc check can be exposed.");
        check.refuseIf(check.flag("expose")
                           && (m_task != nullptr || service.descendant({"connect", "sidecar_service"}) == nullptr),
                       {"expose"}, "Only a check of a group's service with a Connect sidecar can be exposed.");
        check.refuseIf(type == "tcp" && service.descendant({"connect", "sidecar_service"}) != nullptr, {"type"},
                       "A service with a Connect sidecar cannot have a tcp check.");
        check.refuseIf(m_task == nullptr && !check.text("task").empty() && type != "script" && type != "grpc",
                       {"task", "type"}, "Only a script or grpc check can name a task.");
    }

    const GroupScope& m_scope;
    const Node* m_task;
    Diagnostics& m_diagnostics;
};

} // namespace

void checkServices(const GroupScope& scope, const Node* task)
{
    ServiceRules(scope, task).run();
}

} // namespace jobwright::checks
