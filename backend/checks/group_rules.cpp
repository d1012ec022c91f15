#include "backend/checks/rules.h"

#include "backend/golib/regexp.h"

#include <utility>

namespace jobwright::checks {
namespace {

void checkVolume(const GroupScope& scope, const Node& node)
{
    const Settings volume(scope.diagnostics, node);
    const std::string_view mode = volume.text("access_mode");
    if (!isKeptVolume(node)) {
        if (!contains(volume.text("type"), "${"))
            scope.diagnostics.add(Code::IgnoredMistake, node.place("type"),
                                  phrase("A volume whose type is neither host nor csi is dropped."));
        return;
    }
    volume.require("source");
    volume.refuseIf(mode.ends_with("-reader-only") && !volume.flag("read_only"), {"access_mode", "read_only"},
                    "A reader-only volume needs read_only = true.");
    if (volume.flag("per_alloc")) {
        volume.refuseIf(scope.isSystem(), {"per_alloc"}, "A system or sysbatch job cannot have per_alloc volumes.");
        volume.refuseIf(scope.inherited("update").number("canary") > 0, {"per_alloc"},
                        "A group with canaries cannot have per_alloc volumes.");
        volume.refuseIf(volume.flag("sticky"), {"per_alloc", "sticky"},
                        "A volume cannot be both per_alloc and sticky.");
    }
    if (volume.text("type") == "host") {
        volume.refuseIf(node.child("mount_options") != nullptr, {}, "A host volume cannot have mount_options.");
        volume.refuseIf(!mode.empty() && !mode.starts_with("single-node-"), {"access_mode"},
                        "A host volume's access mode is one of the single-node ones.");
        volume.checkChoice("access_mode");
    } else if (volume.text("type") == "csi") {
        volume.require("attachment_mode");
        volume.require("access_mode");
        volume.refuseIf(volume.flag("sticky"), {"sticky"}, "A CSI volume cannot be sticky.");
        volume.refuseIf(volume.text("attachment_mode") == "block-device" && node.child("mount_options") != nullptr,
                        {"attachment_mode"}, "A block device cannot have mount_options.");

        const bool isExclusive = isOneOf(mode, {"single-node-reader-only", "single-node-writer"})
            || (mode == "multi-node-single-writer" && !volume.flag("read_only"));
        volume.refuseIf(isExclusive && scope.count() > 1 && !volume.flag("per_alloc"), {"access_mode"},
                        "With a count above 1, this access mode needs per_alloc = true.");
    }
}

void checkPort(const Node& port, std::set<std::pair<std::string, int64_t>>& reserved, Diagnostics& diagnostics)
{
    constexpr int64_t highestPort = 65535;
    const Settings settings(diagnostics, port);
    settings.checkAtMost("static", highestPort);
    settings.checkAtMost("to", highestPort);
    settings.checkAtLeast("to", -1);
    const bool isTaken = port.number("static") != 0
        && !reserved
                .emplace(settings.text("host_network").empty() ? "default" : port.text("host_network"),
                         port.number("static"))
                .second;
    settings.refuseIf(isTaken, {"static"}, "Port %1 is already reserved in this group.", port.number("static"));
}

void checkNetwork(const Node& network, Diagnostics& diagnostics)
{
    const Settings settings(diagnostics, network);
    const std::string_view hostname = settings.text("hostname");
    const bool isName = golib::Regexp(R"(^([^.]{1,63}\.)*[^.]{1,63}\.?$)").matches(hostname) && hostname.size() < 255;
    settings.refuseIf(!hostname.empty() && !isName, {"hostname"}, "This is not a valid host name.");
    for (const Node& port : network.all("port")) {
        Settings(diagnostics, port)
            .refuseIf(port.flag("ignore_collision") && !isOneOf(network.text("mode"), {"", "host"}),
                      {"ignore_collision"}, "Collisions can be ignored only in the host network mode.");
    }
    if (const Node* cni = network.child("cni")) {
        const hcl::Value& arguments = (*cni)["args"];
        for (size_t index = 0; index < arguments.keys().size(); ++index)
            Settings(diagnostics, *cni)
                .refuseIf(contains(arguments.keys()[index] + arguments.items()[index].text(), ";"), {"args"},
                          "A CNI argument cannot hold a semicolon.");
    }
}

bool hasGateway(const Node& group)
{
    return std::ranges::any_of(
        group.children, [](const Node& service) { return service.descendant({"connect", "gateway"}) != nullptr; });
}

void checkNetworks(const GroupScope& scope)
{
    UniqueNames labels(scope.diagnostics, "port");
    std::set<std::pair<std::string, int64_t>> reserved;
    const auto checkPorts = [&](const Node& owner) {
        for (const Node* port : jobspec::portsOf(owner)) {
            const InIteration iteration(scope.diagnostics, *port);
            // The ports of two tasks may share a label, but neither may share one with the group.
            if (scope.ports.contains(port->label))
                labels.add(port->label, port->labelPlace());
            checkPort(*port, reserved, scope.diagnostics);
        }
    };
    checkPorts(scope.group);
    for (const Node& network : scope.group.all("network"))
        checkNetwork(network, scope.diagnostics);
    for (const Node& task : scope.group.all("task")) {
        if (const Node* resources = task.child("resources"); resources != nullptr && !task.isDamaged)
            checkPorts(*resources);
    }
}

} // namespace

void checkGroup(const GroupScope& scope)
{
    const Node& group = scope.group;
    const Settings settings(scope.diagnostics, group);
    settings.refuseIf(group.label.empty() || contains(group.label, {"\0", 1}), {},
                      "A group's name cannot be empty or hold a null character.");
    settings.checkAtLeast("count", 0);
    settings.checkAtLeast("shutdown_delay", 0);
    settings.refuseIf(scope.jobType() == "system" && scope.count() > 1, {"count"},
                      "A system job runs once on each node, so its count cannot be above 1.");
    if (group.child("task") == nullptr && !hasGateway(group))
        scope.diagnostics.add(Code::MissingBlock, group.place(), group.type, "task");
    Settings(scope.diagnostics, {group.child("ephemeral_disk")}).checkAtLeast("size", 10);
    checkPlacement(group, scope.jobType(), scope.diagnostics);
    checkPolicies(scope);
    checkNetworks(scope);
    checkServices(scope, nullptr);

    std::map<std::string_view, const Node*> volumes;
    for (const Node& volume : group.all("volume"))
        volumes[volume.label] = &volume;
    for (const auto& [name, volume] : volumes)
        checkVolume(scope, *volume);

    UniqueNames tasks(scope.diagnostics, "task");
    bool hasLeader = false;
    for (const Node& task : group.all("task")) {
        const InIteration iteration(scope.diagnostics, task);
        tasks.add(task.label, task.labelPlace());
        Settings(scope.diagnostics, task)
            .refuseIf(task.flag("leader") && std::exchange(hasLeader, true), {"leader"},
                      "A group can have only one leader.");
        if (!task.isDamaged)
            checkTask(scope, task);
    }
}

} // namespace jobwright::checks
