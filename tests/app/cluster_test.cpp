#include "tests/support/agents.h"

#include <QTest>

using namespace jobwright::test;
using jobwright::cluster::Agent;

/// The command line beside real Consul, Nomad and Vault.
class ClusterTest : public QObject {
    Q_OBJECT

    Agents m_agents{{Agent::Consul, Agent::Nomad, Agent::Vault}};
    QTemporaryDir m_folder;
    const QString m_regions = projectPath("tests/data/regions.nomad.hcl");

private slots:
    void initTestCase()
    {
        REQUIRE_AGENTS()
        QVERIFY(m_agents.launch() && m_agents.loadRegions());
        QVERIFY(m_agents.command("nomad", {"var", "put", "app", "word=nomad-secret"}));
        QVERIFY(m_agents.command("vault", {"kv", "put", "secret/app", "word=vault-secret"}));
    }

    void evalPrintsNomadsBytes()
    {
        for (const QString& path : {m_regions, projectPath("resources/examples/shop.nomad.hcl"),
                                    projectPath("resources/examples/iterator-faulty.nomad.hcl")}) {
            const Run real = run("nomad", {"job", "run", "-output", path}, m_agents.variables());
            QCOMPARE(real.status, 0);
            QCOMPARE(cli({"eval", path}).output, real.output);
        }
    }

    void rendersTheSameLiveAndFromASnapshot()
    {
        const QByteArray expected = "==> eu/app: local/app.conf <==\nhello Europe\n10.0.0.1:81\n\n"
                                    "==> us/app: local/app.conf <==\nhello America\n10.0.0.2:82\n\n";
        QTRY_COMPARE(cli({"render", m_regions}, m_agents.variables()).output, expected);
        const QString snapshot = m_folder.filePath("snapshot.json");
        for (const QStringList& scope : {QStringList(), QStringList{m_regions}}) {
            QCOMPARE(cli(QStringList{"snapshot", "-out", snapshot} + scope, m_agents.variables()).status, 0);
            QCOMPARE(cli({"render", "-snapshot", snapshot, m_regions}).output, expected);
        }
    }

    void secretsEnterOutputAndSnapshotsOnlyOnRequest()
    {
        const QString file = writeFile(
            m_folder.filePath("secrets.tpl"),
            R"({{ with secret "secret/app" }}{{ .Data.data.word }}{{ end }} {{ with nomadVar "app" }}{{ .word }}{{ end }})");
        QCOMPARE(cli({"render", file}, m_agents.variables()).output, "•••••• ••••••");
        QCOMPARE(cli({"render", "-show-secrets", file}, m_agents.variables()).output, "vault-secret nomad-secret");

        const QString snapshot = m_folder.filePath("secrets.json");
        QCOMPARE(cli({"snapshot", "-out", snapshot, file}, m_agents.variables()).status, 0);
        QVERIFY(!readFile(snapshot).contains("vault-secret") && !readFile(snapshot).contains("nomad-secret"));
        QCOMPARE(cli({"snapshot", "-include-secrets", "-out", snapshot, file}, m_agents.variables()).status, 0);
        QVERIFY(!readFile(snapshot).contains(m_agents.variables().value("VAULT_TOKEN").toUtf8()));
        QCOMPARE(cli({"render", "-show-secrets", "-snapshot", snapshot, file}).output, "vault-secret nomad-secret");
    }

    void loopbackAgentIsNeverReachedThroughAProxy()
    {
        QProcessEnvironment environment = m_agents.variables();
        for (const char* name : {"http_proxy", "all_proxy"})
            environment.insert(name, "http://127.0.0.1:1");
        QVERIFY(cli({"render", m_regions}, environment).output.contains("hello Europe"));
    }

    void neverWritesToVault()
    {
        QVERIFY(m_agents.command("vault", {"secrets", "enable", "-path=plain", "kv"}));
        const QString file =
            writeFile(m_folder.filePath("write.tpl"), R"({{ with secret "plain/new" "a=b" }}{{ end }})");
        QCOMPARE(cli({"render", file}, m_agents.variables()).status, 0);
        QVERIFY(!m_agents.command("vault", {"read", "plain/new"}));
    }

    void deniedReadIsNotTakenForAbsence()
    {
        QProcessEnvironment environment = m_agents.variables();
        environment.insert("VAULT_TOKEN", "wrong");
        const Run result =
            cli({"render", writeFile(m_folder.filePath("denied.tpl"), R"({{ secret "secret/app" }})")}, environment);
        QCOMPARE(result.status, 1);
        QVERIFY2(result.errors.contains("denied"), result.errors);
    }
};

QTEST_GUILESS_MAIN(ClusterTest)
#include "cluster_test.moc"
