// The commands about a cluster as a whole: snapshot, connect and dev-cluster.

#include "app/cli/edges/commands.h"

#include "backend/analysis/live/capture.h"
#include "backend/cluster/live/dev_cluster.h"
#include "backend/cluster/live/diagnosis.h"
#include "backend/cluster/live/snapshot_loader.h"
#include "backend/files/disk.h"
#include "backend/text/strings.h"

#include <QEventLoop>
#include <csignal>

namespace jobwright::cli {

ExitStatus snapshot(const Arguments& arguments)
{
    const std::string path = arguments.last("out");
    if (path.empty())
        throw Refusal(phrase("snapshot needs -out FILE."));
    const Workspace workspace(arguments, Workspace::Data::OnRequest);
    std::vector<analysis::Inputs> inputs;
    for (const std::string& file : arguments.files())
        inputs.push_back(workspace.inputsFor(file));
    const auto [captured, analyses] =
        analysis::capture(connectionFor(arguments), std::move(inputs), arguments.isOn("include-secrets"));
    for (const Result& result : analyses) {
        printDiagnostics(result->diagnostics, result->sources);
        if (result->isBroken)
            return InputHasErrors;
    }
    for (const std::string& gap : captured->gaps())
        printNote(phrase("warning: %1", gap));
    writeFile(path, captured->toJson(arguments.isOn("include-secrets")), 0600);
    printNote(phrase("wrote %1", path));
    return Fine;
}

ExitStatus testConnection(const Arguments& arguments)
{
    cluster::Connection connection = connectionFor(arguments);
    connection[cluster::Agent::Consul].location = QString::fromStdString(arguments.last("datacenter"));
    ExitStatus status = Fine;
    for (const cluster::Verdict& verdict : cluster::diagnose(connection)) {
        print(harmless(concat(agentName(verdict.agent), ": ", verdict.text, "\n")));
        status = verdict.isFine ? status : CannotRun;
    }
    return status;
}

ExitStatus devCluster(const Arguments& arguments)
{
    const std::shared_ptr<cluster::Snapshot> data =
        arguments.has("snapshot") ? files::readSnapshot(arguments.last("snapshot")) : cluster::Snapshot::empty();
    startEventLoop();
    cluster::DevCluster::Options options = cluster::DevCluster::optionsFor(*data);
    if (arguments.has("datacenter"))
        options.nomadDatacenter = QString::fromStdString(arguments.last("datacenter"));
    if (arguments.has("drivers"))
        options.drivers = QString::fromStdString(arguments.last("drivers"));
    cluster::DevCluster agents(options);
    if (!arguments.isOn("quiet"))
        QObject::connect(&agents, &cluster::DevCluster::logged,
                         [](const QString& line) { printNote(line.toStdString()); });
    if (const std::optional<QString> failure = agents.startAndWait())
        throw Refusal(failure->toStdString());
    cluster::loadSnapshot(*data, agents.connection());

    QEventLoop loop;
    onSignals({SIGHUP, SIGINT, SIGTERM}, [&](int) { loop.exit(Fine); });
    QObject::connect(&agents, &cluster::DevCluster::failed, [&](const QString& reason) {
        printNote(reason.toStdString());
        loop.exit(CannotRun);
    });
    for (const auto& [name, value] : agents.environment())
        print(concat("export ", name, "=", value, "\n"));
    printNote(phrase("The dev cluster is ready. Ctrl+C stops it."));
    return static_cast<ExitStatus>(loop.exec());
}

} // namespace jobwright::cli
