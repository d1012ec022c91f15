#include "backend/checks/rules.h"

#include "backend/golib/regexp.h"

namespace jobwright::checks {
namespace {

void checkResources(const Node& node, std::string_view jobType, Diagnostics& diagnostics)
{
    const Settings resources(diagnostics, node);
    const int64_t memory = resources.number("memory", jobspec::defaults::memory);
    resources.refuseIf(resources.number("cores") > 0 && resources.number("cpu") > 0, {"cores", "cpu"},
                       "Ask for either cpu or cores, not both.");
    if (resources.number("cores") == 0)
        resources.checkAtLeast("cpu", 1);
    resources.refuseIf(resources.number("cores", 1) == 0 && !resources.has("cpu"), {"cores"},
                       "With cores = 0 there is no default cpu, so set one.");
    resources.checkAtLeast("memory", 10);
    if (resources.number("memory_max") != 0 && resources.number("memory_max") != -1)
        resources.checkAtLeast("memory_max", memory);
    resources.checkAtLeast("secrets", 0);
    resources.checkAtMost("secrets", memory);
    for (const Node& device : node.all("device")) {
        Settings(diagnostics, device)
            .refuseIf(device.label.empty(), {}, "A device needs a name, such as \"nvidia/gpu\".");
        checkPlacement(device, jobType == "system" ? "service" : jobType, diagnostics);
    }
    if (const Node* numa = node.child("numa")) {
        Settings(diagnostics, *numa).checkChoice("affinity");
        if (!isOneOf(numa->text("affinity"), {"", "none"}))
            diagnostics.add(Code::EnterpriseOnly, numa->place(), numa->type);
    }
}

void checkLogs(const GroupScope& scope, const Node& task)
{
    const Settings logs(scope.diagnostics, {task.child("logs")});
    const Settings disk(scope.diagnostics, {scope.group.child("ephemeral_disk")});
    logs.checkAtLeast("max_files", 1);
    logs.checkAtLeast("max_file_size", 1);
    const double needed =
        static_cast<double>(logs.number("max_files", 10)) * static_cast<double>(logs.number("max_file_size", 10));
    (logs.exists() ? logs : disk)
        .refuseIf(needed >= static_cast<double>(disk.number("size", 300)), {"max_files", "max_file_size", "size"},
                  "The logs of \"%1\" can take %2 files of %3 MB, which must be less than the ephemeral disk's %4 MB.",
                  task.label, logs.number("max_files", 10), logs.number("max_file_size", 10), disk.number("size", 300));
}

void checkChecksum(const Node& artifact, const Settings& settings)
{
    const hcl::Value* checksum = artifact["options"].find("checksum");
    if (checksum == nullptr || contains(checksum->text(), "${"))
        return;
    const golib::Regexp form(
        "^(file:.*|md5:[[:xdigit:]]{32}|sha1:[[:xdigit:]]{40}|sha256:[[:xdigit:]]{64}|sha512:[[:xdigit:]]{128})$");
    settings.refuseIf(!form.matches(trimSpace(checksum->text())), {"options"},
                      "A checksum is md5, sha1, sha256 or sha512, a colon, and the hash in hexadecimal.");
}

void checkArtifact(const Node& artifact, Diagnostics& diagnostics)
{
    const Settings settings(diagnostics, artifact);
    settings.require("source");
    settings.checkChoice("mode");
    settings.refuseIf(escapesAllocation(artifact.text("destination")), {"destination"},
                      "This path leaves the allocation's folder.");
    checkChecksum(artifact, settings);
}

void checkTemplateBlock(const Node& node, Diagnostics& diagnostics)
{
    const Settings settings(diagnostics, node);
    const std::string_view mode = settings.text("change_mode");
    if (settings.text("source").empty())
        settings.require("data");
    settings.require("destination");
    settings.refuseIf(escapesAllocation(settings.text("destination")), {"destination"},
                      "This path leaves the allocation's folder.");
    settings.checkChoice("change_mode", false);
    settings.refuseIf(mode == "signal" && settings.text("change_signal", "SIGHUP").empty(),
                      {"change_signal", "change_mode"}, "The signal mode needs a change_signal.");
    settings.refuseIf(mode == "signal" && settings.flag("env"), {"change_mode", "env"},
                      "A signal cannot give a process a new environment, so env = true cannot use the signal mode.");
    if (mode == "script" && node.child("change_script") == nullptr)
        diagnostics.add(Code::MissingBlock, node.place("change_mode"), node.type, "change_script");
    else if (mode == "script")
        Settings(diagnostics, {node.child("change_script")}).require("command");
    settings.checkAtLeast("splay", 0);
    settings.refuseIf(
        toInteger<unsigned>(settings.text("perms"), 8).value_or(settings.text("perms").empty() ? 0 : 010000) > 07777,
        {"perms"}, "The permissions are an octal number such as \"0644\".");
    const Settings wait(diagnostics, {node.child("wait")});
    wait.refuseIf(wait.has("min") && wait.has("max") && wait.number("min") > wait.number("max"), {"min", "max"},
                  "min cannot be more than max.");
}

void checkVault(const Node& vault, Diagnostics& diagnostics)
{
    const Settings settings(diagnostics, vault);
    settings.checkChoice("change_mode");
    settings.refuseIf(vault.text("change_mode") == "signal" && settings.text("change_signal", "SIGHUP").empty(),
                      {"change_signal", "change_mode"}, "The signal mode needs a change_signal.");
}

void checkMount(const GroupScope& scope, const Node& mount)
{
    const Settings settings(scope.diagnostics, mount);
    settings.require("volume");
    settings.checkChoice("propagation_mode");
    settings.checkChoice("selinux_label");
    if (const std::string& name = mount.text("volume"); !name.empty() && !scope.volumes.contains(name))
        scope.diagnostics.add(Code::UnknownName, mount.place("volume"), "volume", name).suggestion =
            nearestName(name, scope.volumes);
}

void checkSecret(const Node& secret, Diagnostics& diagnostics)
{
    const Settings settings(diagnostics, secret);
    const bool isBuiltIn = isOneOf(secret.text("provider"), {"nomad", "vault"});
    settings.require("provider");
    settings.require("path");
    settings.refuseIf(!golib::Regexp("^\\w{1,128}$").matches(secret.label), {},
                      "A secret's name has only letters, digits and _.");
    settings.refuseIf(!secret[isBuiltIn ? "env" : "config"].items().empty(), {isBuiltIn ? "env" : "config"},
                      "The nomad and vault providers take config, and plugins take env.");
}

using jobspec::isDefaultIdentity;

void checkIdentity(const Node& task, const Node& identity, Diagnostics& diagnostics)
{
    // A later default identity replaces this one unseen.
    if (isDefaultIdentity(identity)
        && std::any_of(&identity + 1, task.children.data() + task.children.size(), isDefaultIdentity))
        return;
    const Settings settings(diagnostics, identity);
    const std::string_view name = settings.text("name");

    settings.refuseIf(!name.empty() && !golib::Regexp("^[\\w-]{1,128}$").matches(name), {"name"},
                      "An identity's name has only letters, digits, - and _.");
    settings.checkChoice("change_mode");
    settings.checkAtLeast("ttl", 0);
    settings.refuseIf(!isDefaultIdentity(identity)
                          && std::ranges::count(identity["aud"].items(), "", &hcl::Value::text) > 0,
                      {"aud"}, "An audience cannot be empty.");
    settings.refuseIf((identity.text("change_mode") == "signal") == identity.text("change_signal").empty(),
                      {"change_signal", "change_mode"}, "change_signal and the signal mode go together.");
    settings.refuseIf(isDefaultIdentity(identity) && settings.number("ttl") > 0, {"ttl"},
                      "The default identity cannot have a ttl.");
    settings.refuseIf(!settings.text("filepath").empty() && !settings.flag("file"), {"filepath", "file"},
                      "filepath needs file = true.");
}

void checkBlock(const GroupScope& scope, const Node& task, const Node& block)
{
    Diagnostics& diagnostics = scope.diagnostics;
    const Settings settings(diagnostics, block);
    if (block.type == "resources") {
        checkResources(block, scope.jobType(), diagnostics);
    } else if (block.type == "artifact") {
        checkArtifact(block, diagnostics);
    } else if (block.type == "template") {
        checkTemplateBlock(block, diagnostics);
    } else if (block.type == "vault") {
        checkVault(block, diagnostics);
    } else if (block.type == "volume_mount") {
        checkMount(scope, block);
    } else if (block.type == "secret") {
        checkSecret(block, diagnostics);
    } else if (block.type == "identity") {
        checkIdentity(task, block, diagnostics);
    } else if (block.type == "lifecycle") {
        settings.checkChoice("hook", false);
    } else if (block.type == "dispatch_payload") {
        settings.refuseIf(escapesAllocation("local/" + block.text("file")), {"file"},
                          "This path leaves the allocation's folder.");
    } else if (block.type == "csi_plugin") {
        settings.require("id");
        settings.require("type");
        settings.checkChoice("type");
        const auto folder = [&](const char* name, const char* otherwise) {
            return block.text(name).empty() ? otherwise : block.text(name);
        };
        settings.refuseIf(
            folder("stage_publish_base_dir", "/local/csi").starts_with(folder("mount_dir", "/csi")),
            {"stage_publish_base_dir", "mount_dir"},
            "stage_publish_base_dir (by default /local/csi) cannot start with mount_dir (by default /csi).");
    } else if (block.type == "action") {
        settings.require("command");
        settings.refuseIf(!golib::Regexp("^[^\\x00\\s]{1,128}$").matches(block.label), {},
                          "An action's name has 1 to 128 characters and no spaces.");
    } else if (block.type == "schedule") {
        diagnostics.add(Code::EnterpriseOnly, block.place(), block.type);
    }
}

void checkName(const Settings& task, std::string_view name)
{
    task.refuseIf(name.empty() || name == "alloc"
                      || name.find_first_of(std::string_view("/\\\0", 3)) != std::string::npos,
                  {"name"}, "A task's name is also its folder's, so it cannot be empty or \"alloc\", or hold a slash.");
}

} // namespace

void checkSidecarTask(const GroupScope& scope, const Node& task)
{
    const Settings settings(scope.diagnostics, task);
    if (!task.text("name").empty())
        checkName(settings, task.text("name"));
    settings.checkAtLeast("kill_timeout", 0);
    settings.checkAtLeast("shutdown_delay", 0);
    const Settings resources(scope.diagnostics, {task.child("resources")});
    resources.refuseIf(resources.number("cores") > 0, {"cores"},
                       "A sidecar always asks for cpu, so it cannot ask for cores.");
    for (const Node& identity : task.all("identity"))
        checkIdentity(task, identity, scope.diagnostics);
    for (const Node& mount : task.all("volume_mount"))
        checkMount(scope, mount);
}

void checkTaskParts(const GroupScope& scope, const Node& task)
{
    const InIteration ofTask(scope.diagnostics, task);
    if (!task.isDamaged || (task["config"].isPresent() && task["config"].isWhollyKnown()))
        checkDriverConfig(task, scope.diagnostics);
    for (const Node& block : task.children) {
        const InIteration ofBlock(scope.diagnostics, block);
        if (!block.isDamaged && (block.type != "volume_mount" || !scope.group.isDamaged))
            checkBlock(scope, task, block);
    }
}

void checkTask(const GroupScope& scope, const Node& task)
{
    Diagnostics& diagnostics = scope.diagnostics;
    const Settings settings(diagnostics, task);
    checkName(settings, task.label);
    settings.require("driver");
    settings.checkAtLeast("kill_timeout", 0);
    settings.checkAtLeast("shutdown_delay", 0);
    const Settings update = scope.inherited("update");
    const int64_t deadline =
        update.number("progress_deadline", update.exists() || scope.jobType() == "service" ? 10 * golib::minute : 0);
    const int64_t timeout = settings.number("kill_timeout", 5 * golib::second);
    (settings.has("kill_timeout") ? settings : update)
        .refuseIf(deadline > 0 && timeout > deadline, {"kill_timeout", "progress_deadline"},
                  "The kill_timeout of \"%1\" (%2) cannot be more than progress_deadline (%3).", task.label,
                  golib::formatDuration(timeout), golib::formatDuration(deadline));
    checkPlacement(task, scope.jobType(), diagnostics);
    checkLogs(scope, task);
    checkServices(scope, &task);

    std::map<std::string_view, UniqueNames> names;
    for (const Node& block : task.children) {
        const InIteration iteration(diagnostics, block);
        if (block.type == "template" && !block.text("destination").empty())
            names.try_emplace(block.type, diagnostics, phrase("template destination"))
                .first->second.add(block.text("destination"), block.place("destination"));
        else if (block.type == "secret" || block.type == "action")
            names.try_emplace(block.type, diagnostics, std::string(block.type))
                .first->second.add(block.label, block.place());
    }
}

} // namespace jobwright::checks
