// Values that Nomad accepts, and that hardly anyone can mean.

#include "backend/checks/workload_rules.h"

#include "backend/golib/regexp.h"
#include "backend/text/unicode.h"

#include <array>

namespace jobwright::checks {
namespace {

constexpr auto signalNames = std::to_array<std::string_view>(
    {"SIGABRT", "SIGALRM", "SIGBUS",  "SIGCONT", "SIGFPE",  "SIGHUP",   "SIGILL",  "SIGINT", "SIGIO",   "SIGIOT",
     "SIGKILL", "SIGNULL", "SIGPIPE", "SIGPROF", "SIGQUIT", "SIGSEGV",  "SIGSTOP", "SIGSYS", "SIGTERM", "SIGTRAP",
     "SIGTSTP", "SIGTTIN", "SIGTTOU", "SIGUSR1", "SIGUSR2", "SIGWINCH", "SIGXCPU", "SIGXFSZ"});

void replaceText(Diagnostic& diagnostic, const jobspec::Setting& setting, const std::string& text)
{
    diagnostic.suggestion = text;
    if (setting.isLiteral && !text.empty())
        diagnostic.fix = {{setting.value.origin().range, concat("\"", text, "\"")}};
}

void checkSetting(const Node& node, const jobspec::Setting& setting, Diagnostics& diagnostics)
{
    constexpr int64_t millisecond = 1'000'000;
    const std::string& name = setting.field->name;
    const Span place = setting.value.origin();
    const int64_t number = setting.value.is(hcl::Kind::Number) ? setting.value.asNumber().truncated() : 0;
    if (setting.field->isDuration && number > 1 && number < millisecond) {
        replaceText(
            diagnostics.add(Code::ImplausibleValue, place,
                            phrase("%1 is %2: a bare number counts nanoseconds.", name, golib::formatDuration(number))),
            setting, std::to_string(number) + "s");
    } else if (node.type == "resources" && name.starts_with("memory") && number >= 4'000'000) {
        diagnostics.add(Code::ImplausibleValue, place,
                        phrase("%1 counts megabytes, so this asks for %2 terabytes.", name, number / 1'000'000));
    } else if (node.type == "resources" && name == "cpu" && ((number > 0 && number <= 4) || number == 8)) {
        diagnostics.add(
            Code::ImplausibleValue, place,
            phrase("cpu counts megahertz, so this is a sliver of one core. To ask for cores, write cores = %1.",
                   number));
    } else if (name.ends_with("_signal") && !setting.value.text().empty()) {
        const std::string signal = toUpper(setting.value.text());
        if (std::ranges::count(signalNames, signal) == 0 && !signal.starts_with("CTRL_"))
            replaceText(diagnostics.add(Code::ImplausibleValue, place,
                                        phrase("No node has a signal named \"%1\", so the job cannot be placed.",
                                               abbreviated(signal))),
                        setting, nearestName(signal.starts_with("SIG") ? signal : "SIG" + signal, signalNames));
    } else if (name == "perms" && (toInteger<unsigned>(setting.value.text(), 8).value_or(0400) & 0400U) == 0) {
        diagnostics.add(Code::ImplausibleValue, place,
                        phrase("With these permissions the file's owner cannot read it."));
    }
}

void checkDriverName(const Node& task, Diagnostics& diagnostics)
{
    // Any other name may be a plugin's.
    const std::string& name = task.text("driver");
    const std::string nearest = nearestName(name, jobspec::drivers() | std::views::keys);
    if (!nearest.empty() && nearest != name)
        replaceText(diagnostics.add(Code::UnknownDriver, task.place("driver"), name), *task.find("driver"), nearest);
}

void checkPorts(const ProcessScope& scope, const Node& task)
{
    const std::vector<std::string_view> labels = portLabels(scope.group->block);
    const auto require = [&](const std::string& label, Span place) {
        if (!label.empty() && !contains(label, "${") && std::ranges::count(labels, label) == 0)
            scope.diagnostics.add(Code::UnknownPortLabel, place, label).suggestion = nearestName(label, labels);
    };
    const hcl::Value* published = task["config"].find("ports");
    const bool isContainer = isOneOf(task.text("driver"), {"docker", "podman"});
    for (const hcl::Value& label :
         isContainer&& published != nullptr && !labels.empty() ? published->items() : hcl::Values())
        require(label.text(), label.origin());
    for (const Node& service : scope.group->block->all("service")) {
        if (!toInteger<uint16_t>(service.text("port")) && !service.text("port").starts_with("connect-")
            && service.child("connect") == nullptr)
            require(service.text("port"), service.place("port"));
        for (const Node& check : service.all("check")) {
            if (!toInteger<uint16_t>(check.text("port")) && !check.flag("expose") && check.text("type") != "script"
                && !check.text("port").starts_with("connect-"))
                require(check.text("port"), check.place("port"));
        }
    }
    const Node* network = scope.group->block->child("network");
    const bool hasOwnNetwork = isContainer && network != nullptr && isOneOf(network->text("mode"), {"", "host"})
        && task["config"].find("network_mode") == nullptr && task["config"].find("port_map") == nullptr;
    for (const Node& service : task.all("service")) {
        const std::string& label = service.text("port");
        const bool isPublished =
            published != nullptr && std::ranges::count(published->items(), label, &hcl::Value::text) > 0;
        if (hasOwnNetwork && !isPublished && std::ranges::count(labels, label) > 0
            && isOneOf(service.text("address_mode"), {"", "auto", "host"}))
            scope.diagnostics.add(Code::IneffectiveSetting, service.place("port"),
                                  phrase("The container does not publish this port, so nothing answers there. Add "
                                         "\"%1\" to ports in its config.",
                                         label));
    }
}

void checkCommand(const ProcessScope& scope, const Node& task)
{
    const hcl::Value& config = task["config"];
    const hcl::Value* command = config.find("command");
    if (command != nullptr && isOneOf(task.text("driver"), {"exec", "raw_exec", "exec2"})
        && golib::Regexp(R"(^[^\s\\]+ +(-|\S+$))").matches(command->text())
        && (contains(command->text(), " -") || !contains(cut(command->text(), " ").after, "/")))
        scope.diagnostics.add(Code::ImplausibleValue, command->origin(),
                              phrase("All of this is taken for the program's name. Its arguments go in args."));
    if (scope.process.stage != workload::Stage::Prestart || scope.process.isSidecar)
        return;
    std::string line;
    for (const char* part : {"entrypoint", "command", "args"}) {
        if (const hcl::Value* words = config.find(part))
            forEachText(*words, [&](const hcl::Value& word) { line += word.text() + " "; });
    }
    const hcl::Value* image = config.find("image");
    const bool loops = golib::Regexp(R"(\bsleep +(inf|\d{4,}|\d+[hd]\b)|\btail +(-\w+ +)*-[fF]\b)").matches(line)
        || (golib::Regexp(R"(\bwhile +(true|:) *[;\n])").matches(line)
            && !golib::Regexp(R"(\b(break|exit)\b)").matches(line));
    const bool isDaemon = line.empty() && image != nullptr
        && golib::Regexp("(^|/"
                         ")(nginx|redis|envoy|haproxy|traefik|postgres|mysql|memcached|fluent-bit|fluentd|promtail|"
                         "vector|filebeat)(:|$)")
               .matches(image->text());
    if (loops || isDaemon || std::ranges::any_of(scope.process.services, &workload::Service::checkInterval))
        scope.diagnostics.add(Code::NeverExits, task.child("lifecycle")->place("hook"), task.label);
}

void checkTemplateSettings(const Node& block, Diagnostics& diagnostics)
{
    const std::string_view mode = block.text("change_mode");
    if (const jobspec::Setting* setting = block.find("change_mode");
        mode == "signal" && block.find("change_signal") == nullptr && !block.flag("env"))
        diagnostics.add(Code::DefaultSignal, setting->value.origin());
    // Many jobs carry a spare change_signal beside a mode that they chose; one with no mode at all was meant to signal.
    if (mode.empty() && !block.text("change_signal").empty())
        diagnostics.add(
            Code::IneffectiveSetting, block.place("change_signal"),
            phrase("Without change_mode = \"signal\" the task is restarted, and this signal is never sent."));
    if (const Node* script = block.child("change_script"); script != nullptr && mode != "script")
        diagnostics.add(Code::IneffectiveSetting, script->place(),
                        phrase("Without change_mode = \"script\" this never runs."));
    if (block.text("left_delimiter").empty() != block.text("right_delimiter").empty())
        diagnostics.add(Code::IneffectiveSetting,
                        jobspec::Layers({&block}).place({"left_delimiter", "right_delimiter"}),
                        phrase("Only one of the two delimiters is changed."));
    Settings(diagnostics, block)
        .refuseIf(!block.text("source").empty() && !block.text("data").empty(), {"source", "data"},
                  "The task will fail, because a template cannot have both source and data.");
}

} // namespace

void checkImplausibleValues(const Node& node, Diagnostics& diagnostics)
{
    const InIteration iteration(diagnostics, node);
    for (const jobspec::Setting& setting : node.settings)
        checkSetting(node, setting, diagnostics);
    for (const Node& child : node.children)
        checkImplausibleValues(child, diagnostics);
}

void checkPlausibility(const ProcessScope& scope)
{
    const Node& task = *scope.process.block;
    checkDriverName(task, scope.diagnostics);
    checkPorts(scope, task);
    checkCommand(scope, task);
    for (const Node& block : task.all("template"))
        checkTemplateSettings(block, scope.diagnostics);
    if (const Node* lifecycle = task.child("lifecycle");
        lifecycle != nullptr && lifecycle->flag("sidecar") && lifecycle->text("hook") == "poststop")
        scope.diagnostics.add(Code::IneffectiveSetting, lifecycle->place("sidecar"),
                              phrase("A poststop task runs once, after all others, so it cannot be a sidecar."));
    if (scope.process.isLeader && scope.process.isOneShot() && scope.process.stage != workload::Stage::Poststop)
        scope.diagnostics.add(
            Code::IneffectiveSetting, task.place("leader"),
            phrase(
                "When the leader exits, every other task is stopped, and this one exits as soon as its work is done."));
}

} // namespace jobwright::checks
