// The commands about a cluster as a whole: snapshot, connect and dev-cluster.

#include "app/cli/commands.h"

#include "backend/cluster/live/dev_cluster.h"
#include "backend/cluster/live/diagnosis.h"
#include "backend/cluster/live/live_cluster.h"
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
    // Never freed: the process is about to end.
    static auto& workspace = *new Workspace(arguments, Workspace::Data::SnapshotOrLive);
    cluster::LiveCluster& live = *workspace.live();
    for (const std::string& file : arguments.files()) {
        const Result result = workspace.analyze(file);
        printDiagnostics(result->diagnostics, result->sources);
        if (result->isBroken)
            return InputHasErrors;
    }
    if (arguments.files().empty()) {
        do
            live.readEverything();
        while (workspace.settle());
    }
    const std::shared_ptr<cluster::Snapshot> captured = live.snapshot();
    for (const std::string& gap : captured->gaps())
        printNote(phrase("warning: %1", gap));
    if (const auto error = files::write(path, captured->toJson(arguments.isOn("include-secrets")), 0600))
        throw Refusal(*error);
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
        arguments.has("snapshot") ? readSnapshot(arguments.last("snapshot")) : cluster::Snapshot::empty();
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
