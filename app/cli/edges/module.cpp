#include "app/cli/edges/commands.h"

#include "backend/cluster/live/live_cluster.h"
#include "backend/files/disk.h"
#include "backend/files/saving.h"

namespace jobwright::cli {
namespace {

LiveData connect(const Environment& environment)
{
    startEventLoop();
    const auto live = std::make_shared<cluster::LiveCluster>(cluster::Connection::fromEnvironment(environment));
    const auto wait = [live] {
        const bool isBusy = live->isBusy();
        live->waitUntilSettled();
        return isBusy;
    };
    return {live, wait, [live] { return live->unreachable(); }};
}

} // namespace

extern "C" const Edges jobwrightEdges{.connect = connect,
                                      .write = files::write,
                                      .snapshot = snapshot,
                                      .testConnection = testConnection,
                                      .devCluster = devCluster,
                                      .compare = compare,
                                      .watch = watch,
                                      .derivePolicy = derivePolicy,
                                      .plan = plan,
                                      .run = run,
                                      .stop = stop};

} // namespace jobwright::cli
