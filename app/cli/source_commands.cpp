// The commands that work on a file's own text: eval, fmt and check.
#include "app/cli/commands.h"

#include "backend/files/disk.h"
#include "backend/jobspec/job_text.h"

namespace jobwright::cli {
namespace {

void writeDiagnostic(json::Writer& json, const Diagnostic& diagnostic, const SourceFile& file)
{
    const auto writeRange = [&](ByteRange range) {
        const Position begin = file.position(range.begin);
        const Position end = file.position(range.end);
        json.key("line")
            .integer(begin.line)
            .key("column")
            .integer(begin.column)
            .key("end_line")
            .integer(end.line)
            .key("end_column")
            .integer(end.column);
    };
    json.beginObject().key("file").string(file.name());
    writeRange(diagnostic.span.range);
    json.key("severity")
        .string(severityName(diagnostic.severity()))
        .key("code")
        .string(diagnostic.id())
        .key("message")
        .string(diagnostic.message());
    if (!diagnostic.fix.empty()) {
        json.key("fix").beginArray();
        for (const TextEdit& edit : diagnostic.fix) {
            json.beginObject();
            writeRange(edit.range);
            json.key("text").string(edit.replacement).endObject();
        }
        json.endArray();
    }
    json.endObject();
}

} // namespace

ExitStatus evaluate(const Arguments& arguments)
{
    const std::string& path = onlyFile(arguments);
    if (analysis::kindOf(path) != analysis::InputKind::Jobspec)
        throw Refusal(phrase("%1 is a template, not a jobspec. Use render.", path));
    // Never freed: the process is about to end, and taking a large job apart costs a tenth of the run.
    static const auto& result = **new std::shared_ptr(Workspace(arguments, Workspace::Data::None).analyze(path, true));
    printDiagnostics(result.diagnostics, result.sources);
    if (result.count(Severity::Error) > 0 || !result.job.root)
        return InputHasErrors;
    if (arguments.isOn("hcl"))
        print(jobspec::toExpandedHcl(*result.job.root).text);
    else
        jobspec::writeApiJson(*result.job.root, print);
    return Fine;
}

ExitStatus format(const Arguments& arguments)
{
    ExitStatus status = Fine;
    const bool onlyChecks = arguments.isOn("check");
    for (const std::string& path : expandFolders(arguments.files(), {".nomad", ".hcl"})) {
        Sources sources;
        const std::string_view text = sources[sources.add(path == "-" ? "<stdin>" : path, readInput(path))].text();
        std::vector<Diagnostic> diagnostics;
        const std::optional<std::string> formatted = analysis::format(text, diagnostics);
        printDiagnostics(diagnostics, sources);
        if (!formatted || (onlyChecks && *formatted != text))
            status = InputHasErrors;
        if (formatted && path == "-" && !onlyChecks) {
            print(*formatted);
        } else if (formatted && *formatted != text) {
            if (const auto error = onlyChecks ? std::nullopt : files::write(path, *formatted))
                throw Refusal(*error);
            print(sources[mainFile].name() + "\n");
        }
    }
    return status;
}

ExitStatus check(const Arguments& arguments)
{
    Workspace workspace(arguments, arguments.isOn("live") ? Workspace::Data::SnapshotOrLive : Workspace::Data::None);
    json::Writer json({.indent = 2, .escapesHtml = false});
    json.beginObject().key("diagnostics").beginArray();
    ExitStatus status = Fine;
    for (const std::string& path : expandFolders(arguments.files(), {".nomad", ".nomad.hcl", ".nomad.json"})) {
        const auto result = workspace.analyze(path);
        if (result->count(Severity::Error) > 0 || (arguments.isOn("strict") && result->count(Severity::Warning) > 0))
            status = InputHasErrors;
        if (!arguments.isOn("json"))
            printDiagnostics(result->diagnostics, result->sources);
        for (const Diagnostic& diagnostic : result->diagnostics)
            writeDiagnostic(json, diagnostic, result->sources[diagnostic.span.file]);
    }
    if (arguments.isOn("json"))
        print(json.endArray().endObject().take() + "\n");
    return status;
}

} // namespace jobwright::cli
