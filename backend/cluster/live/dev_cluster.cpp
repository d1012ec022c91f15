#include "backend/cluster/live/dev_cluster.h"

#include "backend/cluster/live/transport.h"
#include "backend/files/disk.h"
#include "backend/files/saving.h"
#include "backend/files/signals.h"
#include "backend/hcl/value_text.h"
#include "backend/text/unicode.h"

#include <QDeadlineTimer>
#include <QEventLoop>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTcpServer>
#include <QTimer>
#include <QUuid>

#include <QHostAddress>
#include <QProcessEnvironment>
#include <csignal>
#include <ranges>
#include <sys/prctl.h>
#include <unistd.h>

namespace jobwright::cluster {
namespace {

constexpr int startLimitMs = 60'000;
constexpr int stopLimitMs = 15'000;
constexpr int probePauseMs = 50;

/// Nomad can end before its tasks and its helpers do. This passes SIGTERM on, waits, and then ends what is left.
/// It also removes the cluster's folder, where as root Nomad leaves its tasks' secrets mounted.
constexpr const char* sweeper = R"sh(
below() { for child in $(cat /proc/$1/task/*/children 2>/dev/null); do echo $child; below $child; done; }
folder=$1
shift
"$@" &
agent=$!
trap 'trap "" TERM; rest=$(below $agent); kill $agent' TERM
wait $agent
wait $agent
kill -KILL $rest 2>/dev/null
umount --lazy "$folder"/nomad/alloc/*/*/secrets "$folder"/nomad/alloc/*/*/private 2>/dev/null
rm -rf --one-file-system "$folder"
kill -KILL 0
)sh";

QString programOf(Agent agent)
{
    return QString::fromStdString(toLower(agentName(agent)));
}

QString quoted(const QString& text)
{
    return QString::fromStdString(hcl::quoted(text.toStdString(), true));
}

} // namespace

QStringList freePorts(size_t count)
{
    // Held together, so that they differ.
    std::vector<QTcpServer> servers(count);
    QStringList ports;
    for (QTcpServer& server : servers) {
        server.listen(QHostAddress::LocalHost);
        ports.append(QString::number(server.serverPort()));
    }
    return ports;
}

DevCluster::Options DevCluster::optionsFor(DataSource& data)
{
    Options options;
    if (const Answer known = data.read({Query::Kind::Datacenters}); !known.list<std::string>().empty())
        options.consulDatacenter = QString::fromStdString(known.list<std::string>().front());
    if (!QStandardPaths::findExecutable("docker").isEmpty())
        options.drivers += ",docker";
    return options;
}

DevCluster::DevCluster(Options options, QObject* parent)
    : QObject(parent), m_options(std::move(options)), m_ports(freePorts(7))
{
    for (const Agent agent : m_options.agents)
        m_connection[agent].address = "http://127.0.0.1:" + m_ports[static_cast<int>(agent) * 3];
    m_connection[Agent::Consul].token = m_options.consulToken;
    if (!m_connection[Agent::Vault].address.isEmpty())
        m_connection[Agent::Vault].token = QUuid::createUuid().toByteArray(QUuid::Id128);
}

DevCluster::~DevCluster()
{
    blockSignals(true);
    m_isStopping = true;
    for (auto& [agent, process] : m_processes | std::views::reverse) {
        process.disconnect(this);
        agent == Agent::Nomad ? process.terminate() : process.kill();
        if (!process.waitForFinished(stopLimitMs))
            files::sendSignal(process, SIGKILL);
    }
}

Environment DevCluster::environment() const
{
    Environment variables;
    for (const Agent agent : m_options.agents) {
        const std::string prefix = toUpper(agentName(agent)) + (agent == Agent::Consul ? "_HTTP_" : "_");
        variables[prefix + "ADDR"] = m_connection[agent].address.toStdString();
        if (!m_connection[agent].token.isEmpty())
            variables[prefix + "TOKEN"] = m_connection[agent].token.toStdString();
    }
    return variables;
}

QStringList DevCluster::argumentsFor(Agent agent) const
{
    if (agent == Agent::Vault)
        return {"server", "-dev", "-dev-no-store-token", "-dev-listen-address=127.0.0.1:" + m_ports[6]};
    const QString consul = QStringLiteral(R"(
        datacenter = %1
        disable_update_check = true
        ports { http = %2, server = %3, serf_lan = %4, serf_wan = -1, dns = -1, grpc = -1 }
        )")
                               .arg(quoted(m_options.consulDatacenter), m_ports[0], m_ports[1], m_ports[2]);
    if (agent == Agent::Consul)
        return {"agent",
                "-dev",
                "-bind=127.0.0.1",
                "-node=jobwright-dev",
                "-log-level=info",
                "-hcl",
                consul,
                "-hcl",
                m_options.consulSettings + "\n"};
    // Left to its defaults, Nomad probes the metadata addresses of four clouds.
    const QString nomad = QStringLiteral(R"(
        name = "jobwright-dev"
        datacenter = %1
        data_dir = %2
        bind_addr = "127.0.0.1"
        log_level = "INFO"
        disable_update_check = true
        ports { http = %3, rpc = %4, serf = %5 }
        consul { address = "127.0.0.1:%6", auto_advertise = false, server_auto_join = false, client_auto_join = false }
        client {
          cpu_total_compute = 1000000
          memory_total_mb = 1000000
          options = {
            "fingerprint.denylist" = "env_aws,env_gce,env_azure,env_digitalocean"
            "driver.allowlist" = %7
            "driver.raw_exec.enable" = "true"
          }
        }
        )")
                              .arg(quoted(m_options.nomadDatacenter), quoted(m_folder.filePath("nomad")), m_ports[3],
                                   m_ports[4], m_ports[5], m_ports[0], quoted(m_options.drivers));
    const QString path = m_folder.filePath("nomad.hcl");
    if (const auto error = files::write(path.toStdString(), nomad.toStdString()))
        throw Failure(*error);
    return {"agent", "-dev", "-config", path};
}

void DevCluster::start()
{
    m_isStopping = false;
    QMetaObject::invokeMethod(this, &DevCluster::startNext, Qt::QueuedConnection);
}

void DevCluster::startNext()
{
    if (!m_folder.isValid())
        return emit failed(m_folder.errorString());
    for (const Agent agent : m_options.agents) {
        if (QStandardPaths::findExecutable(programOf(agent)).isEmpty())
            return emit failed(
                QString::fromStdString(phrase("%1 is not on PATH. Install it from developer.hashicorp.com/%1/install, "
                                              "or with: micromamba install -c conda-forge %1",
                                              programOf(agent).toStdString())));
    }
    const auto next = std::ranges::find_if(
        m_options.agents, [this](Agent agent) { return m_processes[agent].state() == QProcess::NotRunning; });
    if (next == m_options.agents.end())
        return emit ready();
    const Agent agent = *next;
    const Outcome<QStringList> arguments = attempt([&] { return argumentsFor(agent); });
    if (!arguments.value)
        return emit failed(QString::fromStdString(arguments.error));

    // The agents and their tasks must not inherit the way to a real cluster.
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const QString& name : environment.keys().filter(QRegularExpression("^(CONSUL|NOMAD|VAULT)_")))
        environment.remove(name);
    environment.insert("CHECKPOINT_DISABLE", "1");
    if (agent == Agent::Vault)
        environment.insert("VAULT_DEV_ROOT_TOKEN_ID", m_connection[agent].token);
    QProcess& process = m_processes[agent];
    process.disconnect(this);
    process.setProcessEnvironment(environment);
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.setChildProcessModifier([] {
        // Without a group of its own, the sweeper would end ours.
        if (setsid() < 0)
            _exit(1);
        prctl(PR_SET_PDEATHSIG, SIGTERM);
        // Nomad has to outlive the reader of its log, to end its tasks.
        std::ignore = std::signal(SIGPIPE, SIG_IGN);
    });
    connect(&process, &QProcess::readyRead, this, [this, &process, agent] {
        while (process.canReadLine()) {
            const QString line = QString::fromUtf8(process.readLine()).trimmed();
            m_lastLine = line.isEmpty() ? m_lastLine : line;
            emit logged(programOf(agent) + ": " + line);
        }
    });
    connect(&process, &QProcess::errorOccurred, this, [this, &process, agent](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            emit failed(QString::fromStdString(
                phrase("%1 cannot be started: %2", agentName(agent), process.errorString().toStdString())));
    });
    connect(&process, &QProcess::finished, this, [this, agent] {
        if (!m_isStopping)
            emit failed(QString::fromStdString(phrase("%1 has ended: %2", agentName(agent), m_lastLine.toStdString())));
        else if (!isRunning())
            emit stopped();
    });
    agent == Agent::Nomad
        ? process.start("/bin/sh",
                        QStringList{"-c", sweeper, "sh", m_folder.path(), programOf(agent)} + *arguments.value)
        : process.start(programOf(agent), *arguments.value);
    probe(agent, new Transport(agent, m_connection[agent], this), QDeadlineTimer(startLimitMs));
}

void DevCluster::probe(Agent agent, Transport* transport, QDeadlineTimer deadline)
{
    constexpr std::array<std::pair<const char*, const char*>, 3> signs{
        {{"catalog/service/consul", "jobwright-dev"}, {"nodes", R"("Status":"ready")"}, {"sys/mounts", "secret/"}}};
    const auto [path, sign] = signs.at(static_cast<size_t>(agent));
    transport->send({path}, [=, this, sign = sign](const Reply& reply) {
        const bool isUp = reply.status == 200 && reply.body.contains(sign);
        const bool isAlive = m_processes[agent].state() != QProcess::NotRunning && !m_isStopping;
        if (!isUp && isAlive && !deadline.hasExpired())
            return QTimer::singleShot(probePauseMs, this, [=, this] { probe(agent, transport, deadline); });
        transport->deleteLater();
        if (isUp && isAlive)
            startNext();
        else if (isAlive)
            emit failed(QString::fromStdString(
                phrase("%1 did not become ready: %2", agentName(agent), m_lastLine.toStdString())));
    });
}

std::optional<QString> DevCluster::startAndWait()
{
    QEventLoop loop;
    std::optional<QString> failure;
    connect(this, &DevCluster::ready, &loop, &QEventLoop::quit);
    connect(this, &DevCluster::failed, &loop, [&](const QString& reason) {
        failure = reason;
        loop.quit();
    });
    start();
    loop.exec();
    return failure;
}

bool DevCluster::isRunning() const
{
    return std::ranges::any_of(m_processes,
                               [](const auto& entry) { return entry.second.state() != QProcess::NotRunning; });
}

void DevCluster::stop()
{
    m_isStopping = true;
    if (!isRunning())
        return emit stopped();
    for (auto& [agent, process] : m_processes)
        process.terminate();
}

void DevCluster::kill(Agent agent)
{
    QProcess& process = m_processes[agent];
    process.disconnect(this);
    files::sendSignal(process, SIGKILL);
    process.waitForFinished();
}

} // namespace jobwright::cluster
