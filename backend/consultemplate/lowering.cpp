#include "backend/consultemplate/config.h"

#include "backend/checks/rules.h"
#include "backend/golib/path.h"
#include "backend/hcl/convert.h"
#include "backend/text/unicode.h"

namespace jobwright::consultemplate {
namespace {

using jobspec::Layers;
using jobspec::Node;

std::vector<std::string> stringsOf(const Node* block, std::initializer_list<std::string_view> names)
{
    std::vector<std::string> texts;
    for (const std::string_view name : block != nullptr ? names : std::initializer_list<std::string_view>())
        std::ranges::transform((*block)[name].items(), std::back_inserter(texts), &hcl::Value::text);
    return texts;
}

/// One string with spaces in it is for the shell.
workload::Command commandOf(const Node* exec, const Node* owner = nullptr)
{
    const Layers settings({exec, owner});
    const jobspec::Setting* written = settings.find("command");
    if (written == nullptr || !Layers({exec}).flag("enabled", true))
        return {};
    workload::Command command{
        .span = written->value.origin(),
        .timeout = Layers({exec}).number("timeout", Layers({owner}).number("command_timeout", 30 * golib::second))};
    for (const hcl::Value& word : written->value.items().empty() ? hcl::Values{written->value} : written->value.items())
        command.words.push_back(
            attempt([&] { return hcl::convert(word, hcl::Kind::String).text(); }).value.value_or(""));
    if (command.words.size() == 1 && command.words[0].find_first_of(" \t\n") != std::string::npos)
        command.words.insert(command.words.begin(), {"sh", "-c"});
    if (command.words.front().empty())
        return {};
    const Node* environment = exec != nullptr ? exec->child("env") : nullptr;
    command.isPristine = Layers({environment}).flag("pristine");
    command.allowed = stringsOf(environment, {"allowlist", "whitelist"});
    command.denied = stringsOf(environment, {"denylist", "blacklist"});
    command.custom = stringsOf(environment, {"custom"});
    return command;
}

std::optional<workload::Wait> waitOf(const Node* block, Diagnostics& diagnostics)
{
    if (block == nullptr || !Layers({block}).flag("enabled", true) || block->number("min") <= 0)
        return std::nullopt;
    const int64_t least = std::min(block->number("min"), golib::eternity);
    const workload::Wait wait{least, block->number("max", 4 * least)};
    checks::Settings(diagnostics, *block).refuseIf(wait.max < wait.min, {"min", "max"}, "min cannot be more than max.");
    return wait;
}

workload::Template lowerTemplate(const Node& block, const Node& config, const jobspec::Options& options,
                                 Sources& sources, Diagnostics& diagnostics)
{
    const checks::Settings settings(diagnostics, block);
    const Layers delimiters({config.child("default_delimiters")});
    const auto orDefault = [](std::string_view own, std::string_view shared, std::string_view usual) {
        return std::string(own.empty() ? (shared.empty() ? usual : shared) : own);
    };
    workload::Template result{
        .span = block.place(),
        .destination = block.text("destination"),
        .leftDelimiter = orDefault(block.text("left_delimiter"), delimiters.text("left"), "{{"),
        .rightDelimiter = orDefault(block.text("right_delimiter"), delimiters.text("right"), "}}"),
        .permissions = toInteger<unsigned>(block.text("perms"), 8).value_or(0644),
        .failsOnMissingKey = block.flag("error_on_missing_key"),
        .wait = waitOf(block.child("wait"), diagnostics),
        .block = &block,
        .command = commandOf(block.child("exec"), &block),
        .deniedFunctions = stringsOf(&block, {"function_denylist", "function_blacklist"}),
        .hasOwnPermissions = settings.has("perms"),
        .keepsBackup = block.flag("backup"),
        .makesFolders = settings.flag("create_dest_dirs", true),
        .errorIsFatal = settings.flag("error_fatal", Layers({&config}).flag("template_error_fatal", true))};
    if (!result.wait)
        result.wait = waitOf(config.child("wait"), diagnostics).value_or(workload::Wait());
    settings.refuseIf(!block.isDamaged && block.text("source").empty() == block.text("contents").empty(),
                      {"source", "contents"}, "A template has either source or contents.");
    settings.refuseIf(settings.has("perms") && !toInteger<unsigned>(block.text("perms"), 8), {"perms"},
                      "The permissions are an octal number such as \"0644\".");
    settings.require("destination");
    workload::TemplateText text;
    if (block.text("source").empty()) {
        text = {block.text("contents"), block["contents"].textMap(block.place("contents"))};
    } else {
        const std::string path = golib::resolvePath(options.workingDirectory, block.text("source"));
        const Outcome<std::string> read = options.files->read(path);
        if (!read.value) {
            result.note = read.error;
            return result;
        }
        text = workload::TemplateText::ofFile(*read.value, sources.add(path, *read.value));
    }
    result.text = std::make_shared<const workload::TemplateText>(std::move(text));
    return result;
}

void noteUnhonoured(const Node& block, Diagnostics& diagnostics)
{
    for (const jobspec::Setting& setting : block.settings) {
        const std::string& name = setting.field->name;
        if (isOneOf(name,
                    {"user", "group", "uid", "gid", "sandbox_path", "err_on_failed_lookup", "unwrap_token",
                     "ca_cert_bytes"})
            || name.starts_with("k8s_") || (name == "renew_token" && setting.value.isTrue()))
            diagnostics.add(Code::NotHonoured, {setting.nameRange, setting.value.origin().file}, name);
    }
    for (const Node& child : block.children) {
        if (isOneOf(child.type, {"deduplicate", "syslog", "log_file", "transport"})
            && Layers({&child}).flag("enabled", true))
            diagnostics.add(Code::NotHonoured, child.place(), child.type);
        noteUnhonoured(child, diagnostics);
    }
}

} // namespace

workload::Workload lower(const Node& config, const jobspec::Options& options, const Environment& samples,
                         Sources& sources, Diagnostics& diagnostics)
{
    const Layers top({&config});
    const Layers exec({config.child("exec")});
    workload::Workload result = workload::onHost(options.environment, samples);
    workload::Process& process = result.processes.front();
    process.name = "exec";
    process.span = exec.place();
    process.killTimeout = exec.number("kill_timeout", 30 * golib::second);
    process.killSignal = toUpper(exec.text("kill_signal", "SIGINT"));
    for (const Node& block : config.all("template"))
        process.templates.push_back(lowerTemplate(block, config, options, sources, diagnostics));
    result.supervision = {commandOf(config.child("exec")),
                          exec.number("splay"),
                          toUpper(exec.text("reload_signal")),
                          toUpper(top.text("reload_signal", "SIGHUP")),
                          toUpper(top.text("kill_signal", "SIGINT")),
                          config.text("pid_file")};
    const Layers retry({config.descendant({"consul", "retry"})});
    result.retry = {retry.flag("enabled", true) ? retry.number("attempts", result.retry.attempts) : -1,
                    retry.number("backoff", result.retry.backoff),
                    retry.number("max_backoff", result.retry.longestBackoff)};
    result.nomadNamespace = Layers({config.child("nomad")}).text("namespace", result.nomadNamespace);
    noteUnhonoured(config, diagnostics);
    return result;
}

} // namespace jobwright::consultemplate
