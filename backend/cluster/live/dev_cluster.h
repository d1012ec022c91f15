#pragma once

#include "backend/cluster/live/connection.h"
#include "backend/cluster/snapshot.h"

#include <QDeadlineTimer>
#include <QProcess>
#include <QTemporaryDir>

namespace jobwright::cluster {

class Transport;

/// Development agents from PATH, on free loopback ports. They contact nothing else, and end when this object or this
/// process does. Use it from the main thread: the agents' lives are tied to the thread that starts them.
class DevCluster : public QObject {
    Q_OBJECT

public:
    struct Options {
        std::vector<Agent> agents{Agent::Consul, Agent::Nomad};
        QString consulDatacenter = QStringLiteral("dc1");
        QString nomadDatacenter = QStringLiteral("dc1");
        /// Nomad's task drivers.
        QString drivers = QStringLiteral("raw_exec");
        /// For tests: further configuration for Consul, in HCL.
        QString consulSettings;
        QByteArray consulToken;
    };

    /// With the datacenter of `data`, and with Docker if that is installed.
    [[nodiscard]] static Options optionsFor(DataSource& data);

    explicit DevCluster(Options options, QObject* parent = nullptr);
    ~DevCluster() override;

    /// `ready` or `failed` follows. After `kill`, starts that agent again on the same ports, empty.
    void start();
    /// Runs this thread's events until then, and gives the failure or nothing.
    [[nodiscard]] std::optional<QString> startAndWait();
    /// `stopped` follows. Nomad ends its tasks first.
    void stop();
    void kill(Agent agent);

    [[nodiscard]] const Connection& connection() const { return m_connection; }
    /// The variables under which the agents' own commands find them.
    [[nodiscard]] Environment environment() const;
    [[nodiscard]] QString allocationsFolder() const { return m_folder.filePath(QStringLiteral("nomad/alloc")); }

signals:
    void ready();
    void failed(const QString& reason);
    void stopped();
    void logged(const QString& line);

private:
    [[nodiscard]] QStringList argumentsFor(Agent agent) const;
    void startNext();
    void probe(Agent agent, Transport* transport, QDeadlineTimer deadline);
    [[nodiscard]] bool isRunning() const;

    Options m_options;
    QTemporaryDir m_folder;
    QStringList m_ports;
    Connection m_connection;
    std::map<Agent, QProcess> m_processes;
    QString m_lastLine;
    bool m_isStopping = false;
};

/// Ports that nothing listens on now.
[[nodiscard]] QStringList freePorts(size_t count);
} // namespace jobwright::cluster
