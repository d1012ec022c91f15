#include "model/data_choice.h"

#include "backend/cluster/live/live_cluster.h"
#include "backend/files/disk.h"
#include "model/bundled.h"

#include <QFileInfo>
#include <utility>

namespace jobwright::model {

using cluster::LiveCluster;
using cluster::Snapshot;

DataChoice::DataChoice(QObject* parent) : QObject(parent) {}

DataChoice::~DataChoice()
{
    // Cancelled work may still hold the live source, which has to die on its own thread.
    m_loading.cancel();
    m_source.reset();
    m_base.reset();
    Background::finishComputing();
    m_network.quit();
    m_network.wait();
}

void DataChoice::use(Kind kind, std::shared_ptr<cluster::DataSource> base, const QString& origin)
{
    m_loading.cancel();
    if (live() != nullptr && base != m_base)
        live()->disconnect(this);
    m_kind = kind;
    m_origin = origin;
    m_source = m_changes.empty() || !base ? base : std::make_shared<cluster::Overlay>(base, m_changes);
    retire(std::exchange(m_base, std::move(base)));
    emit chosen();
    emit changed();
}

LiveCluster* DataChoice::live() const
{
    return m_kind == Kind::Live ? static_cast<LiveCluster*>(m_base.get()) : nullptr;
}

void DataChoice::useNone()
{
    use(Kind::None, nullptr);
}

void DataChoice::useEmpty()
{
    use(Kind::Empty, Snapshot::empty());
}

void DataChoice::useDemo()
{
    use(Kind::Demo, Snapshot::fromJson(bundledText(QStringLiteral("examples/demo.snapshot.json"))).orThrow());
}

void DataChoice::useSnapshot(const QString& path)
{
    m_loading.run(
        [path](const std::stop_token&) { return attempt([&] { return files::readSnapshot(path.toStdString()); }); },
        [this, path](const Outcome<std::shared_ptr<Snapshot>>& snapshot) {
            snapshot.value ? use(Kind::Snapshot, *snapshot.value, QFileInfo(path).absoluteFilePath())
                           : emit failed(QString::fromStdString(snapshot.error));
        });
}

void DataChoice::useLive(const cluster::Connection& connection, const QString& name)
{
    const std::shared_ptr<LiveCluster> cluster(new LiveCluster(connection),
                                               [](LiveCluster* done) { done->deleteLater(); });
    m_network.start();
    cluster->moveToThread(&m_network);
    cluster->follow();
    connect(cluster.get(), &LiveCluster::changed, this, [this] {
        // Keeping one read going shows a wrong address even if no template reads anything.
        if (live() != nullptr)
            std::ignore = live()->read({cluster::Query::Kind::Datacenters});
        emit changed();
    });
    std::ignore = cluster->read({cluster::Query::Kind::Datacenters});
    m_connection = connection;
    use(Kind::Live, cluster, name);
}

void DataChoice::refresh()
{
    if (m_kind == Kind::Snapshot)
        useSnapshot(m_origin);
    else if (live() != nullptr)
        live()->refresh();
}

void DataChoice::noteKeystroke()
{
    if (live() != nullptr)
        live()->noteKeystroke();
}

void DataChoice::setChanges(std::vector<cluster::Change> changes)
{
    m_changes = std::move(changes);
    m_kind == Kind::None ? useEmpty() : use(m_kind, m_base, m_origin);
}

void DataChoice::addChange(const cluster::Change& change)
{
    m_changes.push_back(change);
    setChanges(m_changes);
}

QString DataChoice::label() const
{
    return std::array{tr("No data"), tr("Empty cluster"), tr("Demo snapshot"), QFileInfo(m_origin).fileName(),
                      tr("Live: %1").arg(m_origin)}
        .at(static_cast<size_t>(m_kind));
}

QString DataChoice::trouble() const
{
    return live() != nullptr ? QString::fromStdString(live()->unreachable()) : QString();
}

} // namespace jobwright::model
