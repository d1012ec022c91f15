// The two clocks: timeline predicts, and watch runs.

#include "app/cli/commands.h"

#include "backend/text/strings.h"
#include "backend/timeline/chart.h"
#include "backend/timeline/graph.h"
#include "backend/timeline/live/rehearsal.h"

#include <QEventLoop>
#include <csignal>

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

ExitStatus watch(const Arguments& arguments)
{
    using timeline::Rehearsal;
    startEventLoop();
    std::unique_ptr<Rehearsal> rehearsal;
    std::optional<workload::Supervision> supervision;
    bool reloads = false;
    const auto passOn = [&](int number) {
        reloads = number == Rehearsal::signalNumber(supervision->reloadSignal);
        const bool hasNoChild = supervision->child.words.empty() && (number == SIGINT || number == SIGTERM);
        if (reloads || hasNoChild || number == Rehearsal::signalNumber(supervision->killSignal))
            rehearsal->stop();
        else
            rehearsal->signalChild(concat("SIG", sigabbrev_np(number)));
    };
    onSignals({SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGWINCH}, passOn);
    int status = 0;
    do {
        rehearsal.reset();
        const Result config = Workspace(arguments, Workspace::Data::OnRequest).analyze(onlyFile(arguments));
        if (config->kind != analysis::InputKind::Config)
            throw Refusal(phrase("%1 is not a consul-template config.", onlyFile(arguments)));
        printDiagnostics(config->diagnostics, config->sources);
        if (config->count(Severity::Error) > 0
            || std::ranges::any_of(config->previews, [](const render::Preview& p) { return !p.source->text; }))
            return InputHasErrors;
        supervision = config->workload.supervision;
        rehearsal = std::make_unique<Rehearsal>(
            config, connectionFor(arguments, config.get()),
            Rehearsal::Options{arguments.isOn("once"), arguments.isOn("dry"), arguments.isOn("show-secrets"), true});
        QObject::connect(rehearsal.get(), &Rehearsal::noted,
                         [](const QString& sentence) { printNote("jobwright-cli: " + sentence.toStdString()); });
        QObject::connect(rehearsal.get(), &Rehearsal::printed, [](const QByteArray& text) {
            print(text.toStdString());
            std::ignore = std::fflush(stdout);
        });
        QEventLoop loop;
        QObject::connect(rehearsal.get(), &Rehearsal::finished, &loop, &QEventLoop::exit);
        reloads = false;
        status = loop.exec();
    } while (reloads);
    return static_cast<ExitStatus>(status);
}

} // namespace jobwright::cli
