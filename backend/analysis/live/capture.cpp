#include "backend/analysis/live/capture.h"

#include "backend/cluster/live/live_cluster.h"

#include <QEventLoop>
#include <QTimer>

namespace jobwright::analysis {

Capture capture(const cluster::Connection& connection, std::vector<Inputs> files, const std::stop_token& stop,
                const std::function<void(size_t, size_t)>& progress)
{
    constexpr int tickMs = 50;
    const auto live = std::make_shared<cluster::LiveCluster>(connection);
    for (Inputs& file : files) {
        file.data = live;
        // Only what the files read: that check would ask Nomad for its nodes.
        file.checksPlacement = false;
    }
    QEventLoop loop;
    QTimer ticks;
    QObject::connect(live.get(), &cluster::LiveCluster::settled, &loop, &QEventLoop::quit);
    QObject::connect(&ticks, &QTimer::timeout, &loop,
                     [&] { stop.stop_requested() ? loop.quit() : std::apply(progress, live->progress()); });
    ticks.start(tickMs);
    while (!stop.stop_requested()) {
        Capture result;
        for (const Inputs& file : files)
            result.analyses.push_back(analyze(file, stop));
        if (files.empty())
            live->readEverything();
        if (const std::string trouble = live->unreachable(); !trouble.empty())
            throw Failure(trouble);
        if (live->isBusy()) {
            loop.exec();
        } else if (!stop.stop_requested()) {
            result.snapshot = live->snapshot();
            return result;
        }
    }
    throw Cancelled();
}

} // namespace jobwright::analysis
