#include "app/cli/commands.h"

#include "backend/cluster/live/live_cluster.h"
#include "backend/files/disk.h"

namespace jobwright::cli {

ExitStatus snapshot(const Arguments& arguments)
{
    const std::string path = arguments.last("out");
    if (path.empty())
        throw Refusal(phrase("snapshot needs -out FILE."));
    Workspace workspace(arguments, Workspace::Data::SnapshotOrLive);
    cluster::LiveCluster& live = *workspace.live();
    for (const std::string& file : arguments.files()) {
        const auto result = workspace.analyze(file);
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

} // namespace jobwright::cli
