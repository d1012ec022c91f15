// Whether the files that a task's templates write are the ones that it reads.

#include "backend/checks/workload_rules.h"

#include "backend/golib/path.h"
#include "backend/golib/regexp.h"

namespace jobwright::checks {
namespace {

/// Something other than a template may put files in the task's folder.
bool hasOtherFiles(const ProcessScope& scope, std::string_view path)
{
    const Node& task = *scope.process.block;
    const bool isShared = contains(path, "alloc/") || contains(path, "NOMAD_ALLOC_DIR") || path.starts_with("..");
    return task.child("artifact") != nullptr || task.child("dispatch_payload") != nullptr
        || (isShared && scope.group->processCount > 1);
}

void checkSource(const ProcessScope& scope, const Node& block)
{
    const std::string& source = block.text("source");
    const auto writesIt = [&](const workload::Template& other) { return source.ends_with(other.destination); };
    if (source.empty() || source.starts_with('/') || !block.text("data").empty() || hasOtherFiles(scope, source)
        || std::ranges::any_of(scope.process.templates, writesIt))
        return;
    const jobspec::Setting& setting = *block.find("source");
    const ByteRange value = setting.value.origin().range;
    scope.diagnostics.add(Code::MissingSource, {value}, source).fix = {
        {setting.nameRange, "data"}, {{value.begin, value.begin}, "file("}, {{value.end, value.end}, ")"}};
}

void checkDestination(const ProcessScope& scope, const workload::Template& source)
{
    const Node& task = *scope.process.block;
    const hcl::Value& written = (*source.block)["destination"];
    const std::string name = golib::baseName(source.destination);
    const std::string_view top = cut(source.destination, "/").before;
    if (isOneOf(source.destination, {"local", "secrets", "tmp", "."}) && !written.text().empty()) {
        Settings(scope.diagnostics, *source.block)
            .refuseIf(true, {"destination"}, "The task will fail, because this is a folder. Name the file to write.");
    } else if (source.isEnvironment) {
        return;
    } else if (name.ends_with(".env") && top != ".." && !mentions(task, name, &written)
               && !mentions(task, concat(top, ":")) && !mentions(task, concat(top, "/:"))) {
        scope.diagnostics.add(
            Code::TemplatePath, written.origin(),
            phrase("Nothing in the task names this file. To make its lines the task's variables, set env = true."));
    } else if (isOneOf(task.text("driver"), {"docker", "podman"}) && !isOneOf(top, {"local", "secrets", "alloc", ".."})
               && !contains(written.text(), "${")) {
        bool isMounted = false;
        forEachText(task["config"], [&](const hcl::Value& text) {
            const std::string mounted = golib::cleanPath(concat("./", cut(text.text(), ":").before));
            isMounted = isMounted
                || (!text.text().starts_with('/') && !text.text().empty()
                    && (mounted == "." || golib::isWithin(mounted, source.destination)));
        });
        if (!isMounted && !mentions(task, concat("/../", top)))
            scope.diagnostics.add(Code::TemplatePath, written.origin(),
                                  phrase("This is %1 in the task's folder on the client, and a container sees only "
                                         "local, secrets and alloc of that. Write it below local/, and mount it.",
                                         source.destination));
    }
}

/// A file in the config that is nearly the one that a template writes, while nothing names that one.
void checkUses(const ProcessScope& scope)
{
    const Node& task = *scope.process.block;
    std::vector<std::string> unnamed;
    for (const workload::Template& source : scope.process.templates) {
        if (!source.isEnvironment && !mentions(task, source.destination, &(*source.block)["destination"]))
            unnamed.push_back(source.destination);
    }
    if (unnamed.empty() || hasOtherFiles(scope, ""))
        return;
    forEachText(task["config"], [&](const hcl::Value& text) {
        for (const std::string_view found :
             golib::Regexp(R"((^|[\s=])/?(local|secrets)/[\w./\-]+\.\w+)").findAll(text.text(), -1)) {
            const std::string_view path = trimAny(found, " \t\n=/");
            const auto isNamesake = [&](const std::string& other) {
                return golib::baseName(other) == golib::baseName(path);
            };
            const auto namesake = std::ranges::find_if(unnamed, isNamesake);
            const std::string meant = namesake != unnamed.end() ? *namesake : nearestName(path, unnamed);
            if (!meant.empty()
                && std::ranges::count(scope.process.templates, path, &workload::Template::destination) == 0)
                scope.diagnostics.add(Code::TemplatePath, text.origin(), phrase("No template writes %1.", path))
                    .suggestion = meant;
        }
    });
}

} // namespace

void checkPaths(const ProcessScope& scope)
{
    // Each template is compared with the whole task.
    constexpr size_t mostTemplates = 50;
    if (scope.process.templates.size() > mostTemplates)
        return;
    for (const workload::Template& source : scope.process.templates) {
        checkSource(scope, *source.block);
        checkDestination(scope, source);
    }
    checkUses(scope);
}

} // namespace jobwright::checks
