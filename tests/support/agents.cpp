#include "tests/support/agents.h"

#include <QStandardPaths>
#include <QTcpServer>
#include <QTest>

namespace jobwright::test {
namespace {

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

} // namespace

Agents::~Agents()
{
    for (const auto& process : m_processes) {
        process->kill();
        process->waitForFinished();
    }
}

bool Agents::areInstalled()
{
    return std::ranges::none_of(QStringList{"consul", "nomad", "vault"},
                                [](const QString& name) { return QStandardPaths::findExecutable(name).isEmpty(); });
}

bool Agents::command(const QString& program, const QStringList& arguments) const
{
    return run(program, arguments, m_environment).status == 0;
}

bool Agents::start(const QString& program, const QStringList& arguments, const QStringList& probe)
{
    m_environment.insert("HOME", m_folder.path());
    QProcess& process = *m_processes.emplace_back(std::make_unique<QProcess>());
    process.setProcessEnvironment(m_environment);
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.setStandardOutputFile(m_folder.filePath(program + ".log"));
    process.start(program, arguments);
    const bool isUp = QTest::qWaitFor([&] { return command(program, probe); }, 60'000);
    if (!isUp)
        qWarning("%s", readFile(m_folder.filePath(program + ".log")).constData());
    return isUp;
}

bool Agents::startConsul()
{
    const QStringList ports = freePorts(3);
    m_environment.insert("CONSUL_HTTP_ADDR", "http://127.0.0.1:" + ports[0]);
    const QString settings =
        QStringLiteral("ports { http = %1, server = %2, serf_lan = %3, serf_wan = -1, dns = -1, grpc = -1 }")
            .arg(ports[0], ports[1], ports[2]);
    return start(
        "consul",
        {"agent", "-dev", "-bind=127.0.0.1", "-node=dev", "-hcl", "disable_update_check = true", "-hcl", settings},
        {"kv", "put", "ready", "yes"});
}

bool Agents::startNomad()
{
    const QStringList ports = freePorts(3);
    m_environment.insert("NOMAD_ADDR", "http://127.0.0.1:" + ports[0]);
    const QString settings = QStringLiteral(R"(
        data_dir = "%4"
        bind_addr = "127.0.0.1"
        disable_update_check = true
        ports { http = %1, rpc = %2, serf = %3 }
        advertise { http = "127.0.0.1", rpc = "127.0.0.1", serf = "127.0.0.1" }
        server { enabled = true, bootstrap_expect = 1 }
        consul { auto_advertise = false, server_auto_join = false, client_auto_join = false }
        client {
          enabled = false
          options = { "fingerprint.denylist" = "env_aws,env_gce,env_azure,env_digitalocean" }
        })")
                                 .arg(ports[0], ports[1], ports[2], m_folder.filePath("nomad"));
    return start("nomad", {"agent", "-config", writeFile(m_folder.filePath("nomad.hcl"), settings.toUtf8())},
                 {"var", "put", "-force", "ready", "is=yes"});
}

bool Agents::startVault()
{
    const QString address = "127.0.0.1:" + freePorts(1)[0];
    m_environment.insert("VAULT_ADDR", "http://" + address);
    m_environment.insert("VAULT_TOKEN", "test-root");
    return start(
        "vault",
        {"server", "-dev", "-dev-no-store-token", "-dev-root-token-id=test-root", "-dev-listen-address=" + address},
        {"kv", "put", "secret/ready", "is=yes"});
}

bool Agents::loadRegions() const
{
    return command("consul", {"kv", "put", "app/greeting", "hello"})
        && command("consul",
                   {"services", "register", "-name=web", "-id=web-1", "-address=10.0.0.1", "-port=81", "-tag=eu"})
        && command("consul",
                   {"services", "register", "-name=web", "-id=web-2", "-address=10.0.0.2", "-port=82", "-tag=us"});
}

} // namespace jobwright::test
