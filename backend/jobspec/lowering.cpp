#include "backend/jobspec/lowering.h"

#include "backend/golib/path.h"
#include "backend/text/strings.h"
#include "backend/text/unicode.h"

#include <array>

namespace jobwright::jobspec {
namespace {

using workload::TemplateText;

using workload::ChangeMode;
using workload::Stage;

workload::Service lowerService(const Node& job, const Node& group, const Node* task, const Node& block)
{
    workload::Service service{serviceName(job, group, task, block), block.place(), block.text("provider") == "nomad"};
    for (const hcl::Value& tag : block["tags"].items())
        service.tags.push_back(tag.text());
    service.hasSidecar = block.descendant({"connect", "sidecar_service"}) != nullptr;
    service.portLabel = block.text("port");
    for (const Node& network : group.all("network")) {
        for (const Node& port : network.all("port"))
            service.port = port.label == service.portLabel ? port.number("static") : service.port;
    }
    for (const Node& check : block.all("check")) {
        service.checkInterval = std::max(service.checkInterval, check.number("interval"));
        const Layers restart({check.child("check_restart"), block.child("check_restart")});
        if (restart.number("limit") <= 0)
            continue;
        const double patience = static_cast<double>(restart.number("grace", golib::second))
            + (static_cast<double>(check.number("interval")) * static_cast<double>(restart.number("limit") - 1));
        service.patience = std::min(service.patience.value_or(golib::eternity),
                                    static_cast<int64_t>(std::min<double>(patience, golib::eternity)));
        service.patiencePlace = restart.place({"grace"});
    }
    return service;
}

void lowerLifecycle(const TaskSite& site, workload::Process& process)
{
    const Node& task = site.task;
    const bool isBatch = site.job.text("type").ends_with("batch");
    const Layers lifecycle({task.child("lifecycle")});
    process.stage = workload::stageOf(lifecycle.text("hook"));
    process.isSidecar = lifecycle.flag("sidecar") && process.stage != Stage::Main && process.stage != Stage::Poststop;
    process.isMeantToEnd = process.isOneShot() || (isBatch && process.stage == Stage::Main);
    process.isLeader = task.flag("leader");
    process.restart = restartPolicyOf(site.job, Layers({task.child("restart"), site.group.child("restart")}));
    process.shutdownDelay = task.number("shutdown_delay");
    process.killTimeout = task.number("kill_timeout", process.killTimeout);
    process.killSignal = toUpper(task.text("kill_signal"));
    for (const Node& service : task.all("service"))
        process.services.push_back(lowerService(site.job, site.group, &task, service));
}

workload::Group lowerGroup(const Node& job, const Node& group, size_t firstProcess)
{
    workload::Group result{group.label, &group, firstProcess, 0, countOf(group), group.number("shutdown_delay")};
    for (const Node& service : group.all("service"))
        result.services.push_back(lowerService(job, group, nullptr, service));
    result.span = group.place();
    const Layers update({group.child("update"), job.child("update")});
    if (isOneOf(job.text("type"), {"", "service"}))
        result.update = {update.number("max_parallel", 1),
                         update.number("canary"),
                         update.flag("auto_promote"),
                         update.text("health_check", "checks") == "checks",
                         update.number("min_healthy_time", defaults::minHealthyTime),
                         update.number("healthy_deadline", defaults::healthyDeadline),
                         update.exists() ? update.place({"healthy_deadline"}) : group.place()};
    return result;
}

void lowerReaction(const Node& block, workload::Template& result)
{
    constexpr std::array<std::string_view, 4> modes{"restart", "signal", "script", "noop"};
    result.changeMode =
        static_cast<ChangeMode>((std::ranges::find(modes, block.text("change_mode")) - modes.begin()) % 4);
    if (!block.text("change_signal").empty())
        result.signal = toUpper(block.text("change_signal"));
    result.splay = block.number("splay", result.splay);
    result.isOnce = block.flag("once");
    if (const Node* wait = block.child("wait"))
        result.wait = {wait->number("min", 5 * golib::second), wait->number("max", 4 * golib::minute)};
    result.block = &block;
}

class Lowering {
public:
    Lowering(const Options& options, Sources& sources) : m_options(options), m_sources(sources) {}

    workload::Process lowerTask(const TaskSite& site)
    {
        workload::Process process{site.group.label, site.task.label, site.task.place()};
        process.environment = std::make_shared<const workload::Environment>([site] { return site.variables(); });
        process.block = &site.task;
        process.sandbox = concat(site.allocationFolder(), "/", site.task.label);
        process.iteration =
            concat(site.group.iteration, site.group.iteration.empty() || site.task.iteration.empty() ? "" : ", ",
                   site.task.iteration);
        for (const Node& block : site.task.all("template"))
            process.templates.push_back(lowerTemplate(block, process));
        return process;
    }

private:
    /// A path of a template block, relative to the task's folder. Even an absolute one lies inside it.
    static std::string taskPath(const std::string& written, const workload::Process& process)
    {
        std::string path = written;
        for (const auto& [name, folder] :
             {std::pair("${NOMAD_TASK_DIR}", "local"), std::pair("${NOMAD_SECRETS_DIR}", "secrets"),
              std::pair("${NOMAD_ALLOC_DIR}", "../alloc")}) {
            if (path.starts_with(name))
                path = concat(folder, withoutPrefix(path, name));
        }
        if (contains(path, "${"))
            path = interpolate(path, process.environment->variables()).value;
        return golib::cleanPath("./" + path);
    }

    workload::Template lowerTemplate(const Node& block, const workload::Process& process)
    {
        workload::Template result{.span = block.place(),
                                  .destination = taskPath(block.text("destination"), process),
                                  .failsOnMissingKey = block.flag("error_on_missing_key"),
                                  .isEnvironment = block.flag("env")};
        lowerReaction(block, result);
        result.permissions = toInteger<unsigned>(block.text("perms"), 8).value_or(result.permissions);
        if (!block.text("left_delimiter").empty())
            result.leftDelimiter = block.text("left_delimiter");
        if (!block.text("right_delimiter").empty())
            result.rightDelimiter = block.text("right_delimiter");
        if (block.isDamaged)
            result.note = phrase("This template cannot be previewed until the values in its block are known.");
        else if (!block.text("source").empty() && block.text("data").empty())
            readSource(taskPath(block.text("source"), process), result);
        else
            result.text = textOf(block["data"]);
        return result;
    }

    /// The instances of a dynamic block usually share one string, and then share this too.
    std::shared_ptr<const TemplateText> textOf(const hcl::Value& data)
    {
        std::shared_ptr<const TemplateText>& known = m_texts[&data.text()];
        if (!known)
            known = std::make_shared<const TemplateText>(TemplateText{data.text(), data.textMap(data.origin())});
        return known;
    }

    /// The real file is in the task's folder on the client. A copy in the working directory stands in for it.
    void readSource(const std::string& path, workload::Template& result)
    {
        for (const std::string& candidate : {path, golib::baseName(path)}) {
            const std::string local = golib::resolvePath(m_options.workingDirectory, candidate);
            std::shared_ptr<const TemplateText>& known = m_files[local];
            if (!known && !candidate.starts_with("..")) {
                if (const std::optional<std::string> text = m_options.files->read(local).value)
                    known =
                        std::make_shared<const TemplateText>(TemplateText::ofFile(*text, m_sources.add(local, *text)));
            }
            if (known) {
                result.text = known;
                result.note =
                    phrase("Previewed from %1. Nomad reads %2 in the task's folder, where an artifact has to put it.",
                           local, path);
                return;
            }
        }
        result.note = phrase("The source %1 exists only in the task's folder on the client. To preview it, put a copy "
                             "named %2 in the working directory.",
                             path, golib::baseName(path));
    }

    const Options& m_options;
    Sources& m_sources;
    std::map<const std::string*, std::shared_ptr<const TemplateText>> m_texts;
    std::map<std::string, std::shared_ptr<const TemplateText>> m_files;
};

} // namespace

workload::Workload lower(const Node& job, const Placement& placement, const Options& options, Sources& sources)
{
    workload::Workload result{.deniedFunctions = {"executeTemplate", "plugin", "writeToFile"},
                              .hasSampleNode = !placement.node};
    if (!job.text("namespace").empty())
        result.nomadNamespace = job.text("namespace");
    if (!job.text("region").empty())
        result.nomadRegion = job.text("region");
    const auto shared = std::make_shared<const Placement>(placement);
    Lowering lowering(options, sources);

    for (const Node& group : job.all("group")) {
        workload::Group& lowered = result.groups.emplace_back(lowerGroup(job, group, result.processes.size()));
        for (const Node& task : group.all("task")) {
            const TaskSite site{job, group, task, shared};
            lowerLifecycle(site, result.processes.emplace_back(lowering.lowerTask(site)));
            ++lowered.processCount;
        }
    }
    return result;
}

workload::RestartPolicy restartPolicyOf(const Node& job, const Layers& restart)
{
    const bool isBatch = job.text("type").ends_with("batch");
    return {restart.number("attempts", isBatch ? 3 : 2),
            restart.number("interval", isBatch ? 24 * golib::hour : 30 * golib::minute),
            restart.number("delay", 15 * golib::second), restart.text("mode") != "delay",
            restart.flag("render_templates")};
}

} // namespace jobwright::jobspec
