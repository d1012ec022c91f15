#include "model/data_choice.h"

#include "backend/cluster/live/live_cluster.h"
#include "backend/files/disk.h"

#include <QCoreApplication>
#include <QFile>
#include <QFileInfo>
#include <QPointer>
#include <QThreadPool>

namespace jobwright::model {

using cluster::LiveCluster;
using cluster::Snapshot;

DataChoice::DataChoice(QObject* parent)
    : QObject(parent), m_connection(cluster::Connection::fromEnvironment(files::processEnvironment()))
{
    useNone();
}

DataChoice::~DataChoice()
{
    // A cancelled analysis may still hold the live source, which has to die on its own thread.
    m_source.reset();
    QThreadPool::globalInstance()->waitForDone();
    m_network.quit();
    m_network.wait();
}

void DataChoice::use(Kind kind, std::shared_ptr<cluster::DataSource> source, const QString& label)
{
    ++m_generation;
    m_kind = kind;
    m_source = std::move(source);
    m_label = label;
    emit changed();
}

void DataChoice::useNone()
{
    use(Kind::None, nullptr, tr("No data"));
}

void DataChoice::useDemo()
{
    QFile file(QStringLiteral(":/examples/demo.snapshot.json"));
    const auto snapshot = Snapshot::fromJson(file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : "");
    use(Kind::Demo, snapshot.value.value_or(nullptr), tr("Demo snapshot"));
}

void DataChoice::useSnapshot(const QString& path)
{
    QThreadPool::globalInstance()->start([self = QPointer(this), path, generation = ++m_generation] {
        const Outcome<std::string> text = files::read(path.toStdString(), limits::snapshotSize);
        const auto snapshot =
            text.value ? Snapshot::fromJson(*text.value) : Outcome<std::shared_ptr<Snapshot>>{{}, text.error};
        const auto deliver = [self, path, generation, snapshot] {
            if (!self || self->m_generation != generation)
                return;
            if (!snapshot.value)
                return emit self->failed(QString::fromStdString(snapshot.error));
            self->m_snapshotPath = path;
            self->use(Kind::Snapshot, *snapshot.value, QFileInfo(path).fileName());
        };
        QMetaObject::invokeMethod(QCoreApplication::instance(), deliver, Qt::QueuedConnection);
    });
}

void DataChoice::useLive(const cluster::Connection& connection)
{
    const std::shared_ptr<LiveCluster> live(new LiveCluster(connection),
                                            [](LiveCluster* done) { done->deleteLater(); });
    m_network.start();
    live->moveToThread(&m_network);
    connect(live.get(), &LiveCluster::settled, this, &DataChoice::changed);
    // Asking at once shows a wrong address even if no template reads anything.
    std::ignore = live->read({cluster::Query::Kind::Datacenters});
    m_connection = connection;
    use(Kind::Live, live, tr("Live: %1").arg(connection[cluster::Agent::Consul].address.section(u'@', -1)));
}

void DataChoice::refresh()
{
    if (m_kind == Kind::Snapshot)
        useSnapshot(m_snapshotPath);
    if (m_kind != Kind::Live)
        return;
    std::ignore = m_source->read({cluster::Query::Kind::Datacenters});
    static_cast<LiveCluster&>(*m_source).refresh();
}

QString DataChoice::trouble() const
{
    return m_kind == Kind::Live ? QString::fromStdString(static_cast<const LiveCluster&>(*m_source).unreachable())
                                : QString();
}

} // namespace jobwright::model
