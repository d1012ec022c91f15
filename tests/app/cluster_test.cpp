#include "tests/support/agents.h"

#include <QJsonArray>
#include <QJsonDocument>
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

    void nameMadeFromASecretStaysOutOfSnapshots()
    {
        const QString file =
            writeFile(m_folder.filePath("named.tpl"),
                      R"({{ with nomadVar "app" }}{{ keyOrDefault .word.Value "" }}{{ end }}{{ keyExists "public" }})");
        const QString snapshot = m_folder.filePath("named.json");
        const Run result = cli({"snapshot", "-out", snapshot, file}, m_agents.variables());
        QVERIFY(readFile(snapshot).contains("public")
                && !(readFile(snapshot) + result.errors).contains("nomad-secret"));
    }

    void capturingAJobNeedsNoNomadThatItDoesNotRead()
    {
        QProcessEnvironment environment = m_agents.variables();
        environment.insert("NOMAD_ADDR", "http://127.0.0.1:1");
        QCOMPARE(cli({"snapshot", "-out", m_folder.filePath("consul.json"), m_regions}, environment).status, 0);
    }

    void hundredsOfReadsEachGetTheirOwnAnswer()
    {
        QJsonArray pairs;
        QByteArray expected;
        for (int index = 0; index < 300; ++index) {
            pairs.append(QJsonObject{{"key", "many/" + QString::number(index)},
                                     {"value", QString(QByteArray::number(index * 7).toBase64())}});
            expected += QByteArray::number(index * 7) + " ";
        }
        QVERIFY(m_agents.command(
            "consul",
            {"kv", "import", "@" + writeFile(m_folder.filePath("many.json"), QJsonDocument(pairs).toJson())}));
        const QString file =
            writeFile(m_folder.filePath("many.tpl"), R"({{ range 300 }}{{ key (print "many/" .) }} {{ end }})");
        QCOMPARE(cli({"render", file}, m_agents.variables()).output, expected);
    }

    void longRepliesAreReadWhole()
    {
        // The keys hold what a record opens with, which must not mislead the reader.
        QJsonArray pairs;
        QByteArray expected;
        for (int index = 0; index < 40; ++index) {
            const QByteArray value = QByteArray(45'000, 'x') + QByteArray::number(index);
            pairs.append(QJsonObject{{"key", "long/" + QString::number(100 + index) + R"(,{"LockIndex":0)"},
                                     {"value", QString(value.toBase64())}});
            expected += value;
        }
        QVERIFY(m_agents.command(
            "consul",
            {"kv", "import", "@" + writeFile(m_folder.filePath("long.json"), QJsonDocument(pairs).toJson())}));
        const QString file = writeFile(m_folder.filePath("long.tpl"), R"({{ range ls "long" }}{{ .Value }}{{ end }})");
        QVERIFY(cli({"render", file}, m_agents.variables()).output == expected);
    }

    void withoutAclsNoRightIsLacking()
    {
        const Run result = cli({"policy", m_regions}, m_agents.variables());
        QVERIFY2(result.status == 0 && result.errors.isEmpty(), result.errors);
    }

    void neverMintsACredential()
    {
        // Each read of this engine makes a new code.
        QVERIFY(m_agents.command("vault", {"secrets", "enable", "totp"}));
        QVERIFY(m_agents.command("vault", {"write", "totp/keys/a", "generate=true", "issuer=a", "account_name=a"}));
        for (const char* text : {R"({{ with secret "totp/code/a" }}{{ .Data.code }}{{ end }})",
                                 R"({{ with pkiCert "pki/issue/a" "common_name=a" }}{{ .Cert }}{{ end }})",
                                 R"({{ with caLeaf "a" }}{{ .CertPEM }}{{ end }})"}) {
            const QString file = writeFile(m_folder.filePath("mint.tpl"), text);
            QVERIFY2(cli({"render", "-show-secrets", file}, m_agents.variables()).output.contains("not previewed"),
                     text);
        }
        const QString roundabout = writeFile(m_folder.filePath("mint.tpl"), R"({{ secret "secret/../totp/code/a" }})");
        QVERIFY(cli({"render", roundabout}, m_agents.variables()).errors.contains("would read another"));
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
