#include "app/cli/commands.h"

#include "backend/text/strings.h"
#include "backend/timeline/chart.h"
#include "backend/timeline/graph.h"

namespace jobwright::cli {

ExitStatus predict(const Arguments& arguments)
{
    if (arguments.files().empty())
        throw Refusal(phrase("This command needs at least one file or folder. See --help."));
    Workspace workspace(arguments, Workspace::Data::OnRequest);
    std::vector<Result> results;
    analysis::Inputs inputs;
    for (const std::string& path : arguments.files()) {
        inputs = workspace.inputsFor(path);
        const Result result = workspace.analyze(inputs);
        if (printErrors(*result) && (result->isBroken || !result->job.hasSoundSyntax))
            return InputHasErrors;
        if (result->hasRunOrder())
            results.push_back(result);
        for (const terraform::Text& text : result->terraform.texts | std::views::filter(&terraform::Text::isJobspec))
            results.push_back(workspace.analyze(analysis::inputsFor(text, inputs)));
    }
    if (results.empty())
        throw Refusal(phrase("Only a jobspec or a consul-template config has a run order."));
    analysis::RunOrder order;
    do
        order =
            analysis::runOrderOf(results, {workspace.data(), inputs.scenario, inputs.versions, inputs.showsSecrets});
    while (workspace.settle());
    if (arguments.isOn("graph") || arguments.isOn("svg"))
        print((arguments.isOn("graph") ? order.graph.layOut() : timeline::wholeChart(order.timeline)).toSvg());
    else
        print(arguments.isOn("json") ? order.timeline.toJson() : harmless(timeline::textChart(order.timeline)));
    return std::ranges::any_of(results, [](const Result& result) { return result->count(Severity::Error) > 0; })
        ? InputHasErrors
        : Fine;
}

} // namespace jobwright::cli
