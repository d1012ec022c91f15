#include "backend/analysis/live/capture.h"

#include "backend/cluster/live/live_cluster.h"

#include <QEventLoop>
#include <QTimer>

namespace jobwright::analysis {

namespace {

/// Passes reads on, and notes them.
struct Recorder : cluster::DataSource {
    std::shared_ptr<cluster::DataSource> source;
    std::set<cluster::Query> asked;

    cluster::Answer read(const cluster::Query& query) override { return source->read(*asked.insert(query).first); }
};

bool looksUpASecret(const std::shared_ptr<const Analysis>& file)
{
    return std::ranges::any_of(file->previews, [](const Preview& preview) {
        return std::ranges::any_of(preview.rendering.reads, &render::Read::hasSecretName);
    });
}

/// The name of a read may be made from a secret. Those that the files still ask for without the secrets are not.
std::shared_ptr<cluster::Snapshot> withoutSecretNames(const cluster::Snapshot& snapshot, std::vector<Inputs> files,
                                                      const std::stop_token& stop)
{
    const auto recorder = std::make_shared<Recorder>();
    recorder->source = cluster::Snapshot::fromJson(snapshot.toJson(false)).orThrow();
    for (Inputs& file : files) {
        file.data = recorder;
        std::ignore = analyze(file, stop);
    }
    cluster::Answers answers = snapshot.answers();
    std::erase_if(answers, [&](const auto& entry) { return !recorder->asked.contains(entry.first); });
    return std::make_shared<cluster::Snapshot>(snapshot.header(), std::move(answers));
}

} // namespace

Capture capture(const cluster::Connection& connection, std::vector<Inputs> files, bool includesSecrets,
                const std::stop_token& stop, const std::function<void(size_t, size_t)>& progress)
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
            if (!includesSecrets && std::ranges::any_of(result.analyses, looksUpASecret))
                result.snapshot = withoutSecretNames(*result.snapshot, std::move(files), stop);
            return result;
        }
    }
    throw Cancelled();
}

} // namespace jobwright::analysis
