#include "tests/support/agents.h"

#include "backend/cluster/live/policy_store.h"

#include <QDir>
#include <QHostAddress>
#include <QRegularExpression>
#include <QRegularExpressionMatch>
#include <QTcpServer>
#include <QTcpSocket>

using namespace jobwright;
using namespace jobwright::test;

/// A real Consul with mutual TLS, and ACLs that deny by default.
class SecureConsulTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    std::unique_ptr<Agents> m_agents;
    QProcessEnvironment m_secure;
    int m_policies = 0;

    [[nodiscard]] QProcessEnvironment with(const QString& name, const QString& value) const
    {
        QProcessEnvironment environment = m_secure;
        environment.insert(name, value);
        return environment;
    }

    QProcessEnvironment withRules(const QByteArray& rules)
    {
        const QString name = QStringLiteral("test-%1").arg(++m_policies);
        m_agents->command("consul", {"acl", "policy", "create", "-name", name, "-rules", rules});
        const QString token =
            run("consul", {"acl", "token", "create", "-policy-name", name}, m_agents->variables()).output;
        return with("CONSUL_HTTP_TOKEN", QRegularExpression("SecretID: +(\\S+)").match(token).captured(1));
    }

    [[nodiscard]] QByteArray policies() const
    {
        return run("consul", {"acl", "policy", "list"}, m_agents->variables()).output;
    }

private slots:
    void initTestCase()
    {
        REQUIRE_AGENTS()
        QVERIFY(QDir::setCurrent(m_folder.path()));
        for (const QString& words : QStringList{"ca create", "cert create -server", "cert create -cli"})
            QCOMPARE(run("consul", ("tls " + words).split(u' '), cleanEnvironment()).status, 0);
        const QString port = cluster::freePorts(1)[0];
        m_agents = std::make_unique<Agents>(Agents::Options{
            .agents = {cluster::Agent::Consul},
            .consulSettings =
                QStringLiteral(
                    "acl { enabled = true, default_policy = \"deny\", tokens { master = \"root\", agent = \"root\" } "
                    "}\n"
                    "ca_file = \"%1/consul-agent-ca.pem\"\ncert_file = \"%1/dc1-server-consul-0.pem\"\n"
                    "key_file = \"%1/dc1-server-consul-0-key.pem\"\nverify_incoming_https = true\nports { https = %2 }")
                    .arg(m_folder.path(), port),
            .consulToken = "root"});
        QVERIFY(m_agents->launch() && m_agents->loadRegions());
        m_secure = m_agents->variables();
        m_secure.insert("CONSUL_HTTP_ADDR", "https://127.0.0.1:" + port);
        m_secure.insert("CONSUL_CACERT", "consul-agent-ca.pem");
        m_secure.insert("CONSUL_CLIENT_CERT", "dc1-cli-consul-0.pem");
        m_secure.insert("CONSUL_CLIENT_KEY", "dc1-cli-consul-0-key.pem");
        QTRY_VERIFY(cli({"render", projectPath("tests/data/regions.nomad.hcl")}, m_secure).output.contains("10.0.0.2"));
    }

    void namesTheRealCause_data()
    {
        QTest::addColumn<QStringList>("settings");
        QTest::addColumn<QByteArray>("cause");
        const QString address = m_secure.value("CONSUL_HTTP_ADDR");
        QTest::newRow("refused") << QStringList{"CONSUL_HTTP_ADDR", "127.0.0.1:1"} << QByteArray("refused");
        QTest::newRow("plain") << QStringList{"CONSUL_HTTP_ADDR", QString(address).replace("https", "http")}
                               << QByteArray("speaks TLS");
        QTest::newRow("authority") << QStringList{"CONSUL_CACERT", ""} << QByteArray("unknown CA");
        QTest::newRow("host") << QStringList{"CONSUL_TLS_SERVER_NAME", "other.test"} << QByteArray("wrong host name");
        QTest::newRow("client") << QStringList{"CONSUL_CLIENT_CERT", "", "CONSUL_CLIENT_KEY", ""}
                                << QByteArray("client certificate");
        QTest::newRow("token") << QStringList{"CONSUL_HTTP_TOKEN", "wrong"} << QByteArray("unknown token");
    }

    void namesTheRealCause()
    {
        QFETCH(const QStringList, settings);
        QFETCH(const QByteArray, cause);
        QProcessEnvironment environment = m_secure;
        for (int index = 0; index < settings.size(); index += 2)
            environment.insert(settings[index], settings[index + 1]);
        const Run result = cli({"connect"}, environment);
        QVERIFY2(result.status == 2 && result.output.contains(cause), result.output + result.errors);
    }

    void takesAnRsaKey()
    {

        for (const QString& words :
             QStringList{"req -new -newkey rsa:2048 -nodes -subj /CN=cli -keyout rsa.key -out rsa.csr",
                         "x509 -req -in rsa.csr -CA consul-agent-ca.pem -CAkey consul-agent-ca-key.pem -set_serial 9 "
                         "-days 1 -out rsa.pem"})
            QCOMPARE(run("openssl", words.split(u' '), cleanEnvironment()).status, 0);
        QProcessEnvironment environment = with("CONSUL_CLIENT_CERT", "rsa.pem");
        environment.insert("CONSUL_CLIENT_KEY", "rsa.key");
        QCOMPARE(cli({"connect"}, environment).status, 0);
    }

    void mistypedDatacenterIsNeverEmptyData()
    {
        QVERIFY(cli({"connect", "-datacenter", "dc11"}, m_secure).output.contains("this cluster has dc1"));
        const Run result =
            cli({"render", writeFile("typo.tpl", "{{ range service \"web@dc11\" }}x{{ end }}")}, m_secure);
        QCOMPARE(result.status, 1);
        QVERIFY2(result.errors.contains("this cluster has dc1"), result.errors);
    }

    void tokenWithoutNodeReadIsToldSo()
    {
        const Run result = cli({"check", "-live", writeFile("web.tpl", "{{ range service \"web\" }}x{{ end }}")},
                               withRules("service \"web\" { policy = \"read\" }"));
        QVERIFY2(result.errors.contains("node_prefix"), result.errors);
    }

    void derivedPolicyIsEnoughAndNoMore()
    {
        QVERIFY(m_agents->put("tree/a", "1") && m_agents->put("pointer", "app/greeting"));
        const QString file = writeFile("reads.tpl",
                                       "{{ with key \"pointer\" }}{{ key . }}{{ end }} {{ range ls \"tree\" }}{{ "
                                       ".Value }}{{ end }} {{ range service \"web\" }}{{ .Port }}{{ end }}");
        const QByteArray policy = cli({"policy", file}, m_secure).output;
        QCOMPARE(cli({"render", file}, m_secure).output, "hello 1 8182");
        QCOMPARE(cli({"render", file}, withRules(policy)).output, "hello 1 8182");
        int count = 0;
        for (const QRegularExpressionMatch& rule :
             QRegularExpression("\\w+ \"[^\"]*\" \\{[^}]*\\}").globalMatch(policy)) {
            const QProcessEnvironment lesser = withRules(QString(policy).remove(rule.captured()).toUtf8());
            QVERIFY2(cli({"render", file}, lesser).output != "hello 1 8182", qPrintable(rule.captured()));
            QVERIFY(cli({"policy", file}, lesser).errors.contains("this token lacks"));
            ++count;
        }
        QCOMPARE(count, 5);
    }

    void mistypedDatacenterCreatesNoPolicy()
    {
        const Run faulty = cli({"run", "-yes", projectPath("resources/examples/policy-faulty")}, m_secure);
        QVERIFY2(faulty.status != 0 && faulty.errors.contains("No datacenter \"dc11\"; this cluster has dc1"),
                 faulty.errors);
        const QString fixed = projectPath("resources/examples/policy-fixed");
        QCOMPARE(cli({"run", fixed}, m_secure).status, 1);
        QVERIFY(!policies().contains("shop"));
        QVERIFY(cli({"run", "-yes", fixed}, m_secure).output.contains("Create"));
        QVERIFY(cli({"run", "-yes", fixed}, m_secure).output.contains("unchanged"));
        QCOMPARE(policies().count("shop:"), 1);

        const Run denied = cli({"run", "-yes", fixed}, with("CONSUL_HTTP_TOKEN", "wrong"));
        QVERIFY2(denied.status != 0 && !denied.output.contains("Create"), denied.output);
        QVERIFY(QDir().mkdir("changed"));
        writeFile("changed/main.tf", readFile(fixed + "/main.tf").replace("\"read\"", "\"write\""));
        QVERIFY(cli({"run", "-yes", "changed"}, m_secure).output.contains("+  policy = \"write\""));
        QVERIFY(cli({"plan", "changed"}, m_secure).output.contains("unchanged"));
    }

    void policyChangedSinceThePlanIsNotWritten()
    {
        cluster::PolicyStore store(m_agents->connection());
        const auto plan = [&](const char* description) {
            return store.plan({{"race", description, "operator = \"read\""}}, {}).at(0);
        };
        store.apply(plan("first"));
        const cluster::PolicyStep stale = plan("stale");
        store.apply(plan("other"));
        QVERIFY_THROWS_EXCEPTION(Failure, store.apply(stale));
    }

    void tokenNeverFollowsARedirectOrAnAddressInAFile()
    {
        QTcpServer redirecting;
        QTcpServer elsewhere;
        QVERIFY(redirecting.listen(QHostAddress::LocalHost) && elsewhere.listen(QHostAddress::LocalHost));
        const QByteArray target = "127.0.0.1:" + QByteArray::number(elsewhere.serverPort());
        QByteArray heard;
        connect(&redirecting, &QTcpServer::newConnection, this, [&] {
            QTcpSocket* socket = redirecting.nextPendingConnection();
            connect(socket, &QTcpSocket::readyRead, socket, [&, socket] {
                heard += socket->readAll();
                socket->write("HTTP/1.1 307 Moved\r\nLocation: http://" + target
                              + "/v1/kv/a\r\nContent-Length: 0\r\n\r\n");
            });
        });
        QProcess process;
        process.setProcessEnvironment(
            with("CONSUL_HTTP_ADDR", QStringLiteral("http://127.0.0.1:%1").arg(redirecting.serverPort())));
        process.start(CLI_PATH,
                      {"render",
                       writeFile("config.hcl",
                                 "consul {\n address = \"" + target
                                     + "\"\n}\ntemplate {\n contents = \"{{ key `a` }}\"\n destination = \"a\"\n}\n")});
        QTRY_COMPARE(process.state(), QProcess::NotRunning);
        QVERIFY(process.exitCode() != 0 && heard.contains("root"));
        QVERIFY(!elsewhere.waitForNewConnection(50) && !elsewhere.hasPendingConnections());
    }
};

QTEST_GUILESS_MAIN(SecureConsulTest)
#include "secure_consul_test.moc"
