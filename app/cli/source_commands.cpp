// The commands that work on a file's own text: eval and fmt.
#include "app/cli/commands.h"

#include "backend/jobspec/job_text.h"

namespace jobwright::cli {

ExitStatus evaluate(const Arguments& arguments)
{
    Workspace workspace(arguments, Workspace::Data::OnRequest);
    analysis::Inputs inputs = workspace.inputsFor(onlyFile(arguments));
    if (inputs.kind == analysis::InputKind::Template)
        throw Refusal(phrase("%1 is a template, not a jobspec. Use render.", inputs.name));
    const bool isTerraform = inputs.kind == analysis::InputKind::Terraform;
    inputs.kind = isTerraform ? inputs.kind : analysis::InputKind::Jobspec;
    inputs.onlyEvaluates = true;
    // Never freed: the process is about to end, and taking a large job apart costs a tenth of the run.
    static const auto& result = **new Result(workspace.analyze(inputs));
    printDiagnostics(result.diagnostics, result.sources);
    if (result.count(Severity::Error) > 0 || (!result.job.root && !isTerraform))
        return InputHasErrors;
    if (isTerraform)
        print(terraform::toJson(result.terraform, inputs.showsSecrets));
    else if (arguments.isOn("hcl"))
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
            if (!onlyChecks)
                writeFile(path, *formatted);
            print(sources[mainFile].name() + "\n");
        }
    }
    return status;
}

} // namespace jobwright::cli
