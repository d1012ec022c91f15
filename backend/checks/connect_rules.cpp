#include "backend/checks/rules.h"
#include "backend/golib/network.h"
#include "backend/golib/regexp.h"

#include <array>

namespace jobwright::checks {
namespace {

void checkListener(const Node& listener, Diagnostics& diagnostics)
{
    const Settings settings(diagnostics, listener);
    const bool isTcp = isOneOf(listener.text("protocol"), {"", "tcp"});
    settings.require("port");
    settings.checkAtLeast("port", 0);
    if (listener.child("service") == nullptr)
        diagnostics.add(Code::MissingBlock, listener.place(), listener.type, "service");
    for (const Node& service : listener.all("service")) {
        const Settings own(diagnostics, service);
        const bool hasHosts = !service["hosts"].items().empty();
        own.require("name");
        own.refuseIf(isTcp && service.text("name") == "*", {"name"}, "A tcp listener cannot route to \"*\".");
        own.refuseIf(hasHosts && (isTcp || service.text("name") == "*"), {"hosts"},
                     "Only a named service of an HTTP listener can have hosts.");
    }
}

void checkLinkedService(const Node& service, Diagnostics& diagnostics)
{
    const Settings settings(diagnostics, service);
    const auto has = [&service](const char* name) { return !service.text(name).empty(); };
    settings.require("name");
    settings.refuseIf(has("cert_file") != has("key_file"), {"cert_file", "key_file"},
                      "cert_file and key_file go together.");
    settings.refuseIf((has("cert_file") || has("sni")) && !has("ca_file"), {"cert_file", "sni"},
                      "This needs a ca_file too.");
}

void checkGateway(const Node& gateway, Diagnostics& diagnostics)
{
    const auto kinds = std::ranges::count_if(gateway.children, [](const Node& child) { return child.type != "proxy"; });
    Settings(diagnostics, gateway)
        .refuseIf(kinds != 1, {}, "A gateway has exactly one of the blocks ingress, terminating and mesh.");
    for (const Node& block : gateway.children) {
        const std::string_view part = block.type == "ingress" ? "listener" : "service";
        if (isOneOf(block.type, {"ingress", "terminating"}) && block.child(part) == nullptr)
            diagnostics.add(Code::MissingBlock, block.place(), block.type, part);
        Settings(diagnostics, block).checkChoice("envoy_dns_discovery_type");
        for (const Node& child : block.children) {
            if (child.type == "listener") {
                checkListener(child, diagnostics);
            } else if (child.type == "service") {
                checkLinkedService(child, diagnostics);
            } else if (child.type == "envoy_gateway_bind_addresses") {
                Settings(diagnostics, child).require("address");
                Settings(diagnostics, child).require("port");
            }
        }
    }
}

void checkUpstreams(const GroupScope& scope)
{
    UniqueNames listeners(scope.diagnostics, phrase("upstream that listens at the address"));
    for (const Node& service : scope.group.all("service")) {
        const Node* proxy = service.descendant({"connect", "sidecar_service", "proxy"});
        if (proxy == nullptr)
            continue;
        for (const Node& upstream : proxy->all("upstreams")) {
            const std::string& socket = upstream.text("local_bind_socket_path");
            const std::string address =
                concat(upstream.text("local_bind_address"), ":", std::to_string(upstream.number("local_bind_port")));
            listeners.add(socket.empty() ? address : socket, upstream.place("local_bind_port"));
        }
    }
}

void checkTransparentProxy(const Node& proxy, Diagnostics& diagnostics)
{
    const Settings settings(diagnostics, proxy);
    const auto isUser = [](std::string_view id) { return toInteger<uint16_t>(id).has_value(); };
    settings.refuseIf(!proxy.text("uid").empty() && !isUser(proxy.text("uid")), {"uid"},
                      "A user ID is a number up to 65535.");
    for (const hcl::Value& id : proxy["exclude_uids"].items())
        settings.refuseIf(!isUser(id.text()), {"exclude_uids"}, "A user ID is a number up to 65535.");
    for (const hcl::Value& network : proxy["exclude_outbound_cidrs"].items())
        settings.refuseIf(!golib::parseNetwork(network.text()), {"exclude_outbound_cidrs"},
                          "\"%1\" is not a network such as 10.0.0.0/16.", network.text());
}

void checkNetworkMode(const GroupScope& scope, const Node& connect)
{
    const bool isGateway = connect.child("gateway") != nullptr;
    const auto networks = std::ranges::distance(scope.group.all("network"));
    const std::string_view mode = networks == 1 ? scope.group.child("network")->text("mode") : std::string_view();
    const bool fits = mode == "bridge" || mode.starts_with("cni/")
        || (isGateway && networks == 1 && (mode == "host" || mode.empty()));
    Settings(scope.diagnostics, connect)
        .refuseIf(!fits, {},
                  isGateway ? "A gateway needs exactly one network in its group, in bridge, host or cni mode."
                            : "A sidecar needs exactly one network in its group, in bridge or cni mode.");
}

} // namespace

void checkConnect(const GroupScope& scope, const Node& service)
{
    const Node& connect = *service.child("connect");
    const Settings settings(scope.diagnostics, connect);
    if (const Node* proxy = connect.descendant({"sidecar_service", "proxy", "transparent_proxy"}))
        checkTransparentProxy(*proxy, scope.diagnostics);
    const Node* gateway = connect.child("gateway");
    const bool hasSidecar = connect.child("sidecar_service") != nullptr;
    settings.refuseIf(std::ranges::count(std::array{connect.flag("native"), hasSidecar, gateway != nullptr}, true) != 1,
                      {}, "A connect block has exactly one of native = true, sidecar_service and gateway.");
    if (hasSidecar || gateway != nullptr)
        checkNetworkMode(scope, connect);
    if (gateway != nullptr)
        checkGateway(*gateway, scope.diagnostics);
    if (hasSidecar)
        checkUpstreams(scope);
    if (const Node* task = connect.child("sidecar_task"); task != nullptr && (hasSidecar || gateway != nullptr))
        checkSidecarTask(scope, *task);
    if (connect.flag("native")) {
        auto tasks = scope.group.all("task");
        const std::string& name = service.text("task");
        const bool isClear = name.empty() ? std::ranges::distance(tasks) == 1
                                          : std::ranges::find(tasks, name, &Node::label) != tasks.end();
        Settings(scope.diagnostics, service)
            .refuseIf(!isClear, {"task"},
                      "A native Connect service must name one of the group's tasks, unless there is only one.");
    }
}

} // namespace jobwright::checks
