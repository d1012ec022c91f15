#include "model/capture.h"

#include "backend/cluster/live/live_cluster.h"

#include <QEventLoop>
#include <QTimer>

namespace jobwright::model {

std::shared_ptr<cluster::Snapshot> capture(const cluster::Connection& connection, std::vector<analysis::Inputs> files,
                                           const std::stop_token& stop,
                                           const std::function<void(size_t, size_t)>& progress)
{
    const auto live = std::make_shared<cluster::LiveCluster>(connection);
    QEventLoop loop;
    QTimer ticks;
    QObject::connect(live.get(), &cluster::LiveCluster::settled, &loop, &QEventLoop::quit);
    QObject::connect(&ticks, &QTimer::timeout, &loop,
                     [&] { stop.stop_requested() ? loop.quit() : std::apply(progress, live->progress()); });
    ticks.start(50);
    while (!stop.stop_requested()) {
        for (analysis::Inputs& file : files) {
            file.data = live;
            std::ignore = analysis::analyze(file, stop);
        }
        if (files.empty())
            live->readEverything();
        if (const std::string trouble = live->unreachable(); !trouble.empty())
            throw Failure(trouble);
        if (!live->isBusy())
            return live->snapshot();
        loop.exec();
    }
    throw Cancelled();
}

} // namespace jobwright::model
