#include "backend/jobspec/lowering.h"

#include "backend/golib/path.h"
#include "backend/text/strings.h"

namespace jobwright::jobspec {
namespace {

using workload::TemplateText;

class Lowering {
public:
    Lowering(const Options& options, Sources& sources) : m_options(options), m_sources(sources) {}

    workload::Process lowerTask(const TaskSite& site)
    {
        workload::Process process{site.group.label, site.task.label, site.task.place()};
        process.environment = std::make_shared<const workload::Environment>([site] { return site.variables(); });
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
        if (!known) {
            TemplateText text{data.text()};
            data.addTo(text.map, 0, data.origin());
            known = std::make_shared<const TemplateText>(std::move(text));
        }
        return known;
    }

    /// The real file is in the task's folder on the client. A copy in the working directory stands in for it.
    void readSource(const std::string& path, workload::Template& result)
    {
        for (const std::string& candidate : {path, golib::baseName(path)}) {
            const std::string local = golib::resolvePath(m_options.workingDirectory, candidate);
            std::shared_ptr<const TemplateText>& known = m_files[local];
            if (!known && !candidate.starts_with("..")) {
                if (const std::optional<std::string> text = m_options.files->read(local).value) {
                    TemplateText read{*text};
                    read.map.addCopy(0, {ByteRange::between(0, text->size()), m_sources.add(local, *text)});
                    known = std::make_shared<const TemplateText>(std::move(read));
                }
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
        for (const Node& task : group.all("task"))
            result.processes.push_back(lowering.lowerTask({job, group, task, shared}));
    }
    return result;
}

} // namespace jobwright::jobspec
