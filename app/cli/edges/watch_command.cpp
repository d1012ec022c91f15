#include "app/cli/edges/commands.h"

#include "backend/analysis/live/rehearsal.h"
#include "backend/text/strings.h"

#include <QEventLoop>

#include <csignal>
#include <cstring>

namespace jobwright::cli {

ExitStatus watch(const Arguments& arguments)
{
    using analysis::Rehearsal;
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
