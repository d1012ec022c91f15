// The rules of docs/security.md that need no agent. Those that do are tested beside the agents.

#include "backend/cluster/live/connection.h"
#include "backend/cluster/overlay.h"
#include "backend/files/disk.h"
#include "backend/files/saving.h"
#include "tests/support/fixtures.h"

#include <QDir>
#include <QFile>
#include <QHostAddress>
#include <QTcpServer>
#include <QTemporaryDir>
#include <QTest>

using namespace jobwright;
using namespace jobwright::test;
using cluster::Answer;
using cluster::Change;
using cluster::Query;

class SafetyTest : public QObject {
    Q_OBJECT

    const QString m_demo = projectPath("resources/examples/demo.snapshot.json");
    const QString m_shop = projectPath("resources/examples/shop.nomad.hcl");
    QTemporaryDir m_folder;

    static QByteArray jobWithTemplate(const QByteArray& text)
    {
        return jobWithTask("template {\ndestination = \"local/a\"\ndata = <<EOT\n" + text + "\nEOT\n}");
    }

private slots:
    void lookingAtAConfigRunsAndWritesNothing()
    {
        const QTemporaryDir folder;
        const QString config = writeFile(m_folder.filePath("runs.hcl"),
                                         QStringLiteral(R"(
            pid_file = "%1/pid"
            exec { command = "touch %1/child" }
            template {
              contents = "a"
              destination = "%1/file"
              command = "touch %1/command"
            })")
                                             .arg(folder.path())
                                             .toUtf8());
        for (const QStringList& words : {QStringList{"render"},
                                         {"check"},
                                         {"timeline"},
                                         {"policy", "-snapshot", m_demo},
                                         {"watch", "-once", "-dry"}}) {
            QCOMPARE(cli(words + QStringList{config}).status, 0);
            QVERIFY2(QDir(folder.path()).isEmpty(), qPrintable(words.first()));
        }
    }

    void addressInAFileIsDialledOnlyOnRequest()
    {
        QTcpServer elsewhere;
        QVERIFY(elsewhere.listen(QHostAddress::LocalHost));
        const QString folder = m_folder.filePath("policy");
        QVERIFY(QDir().mkpath(folder));
        writeFile(folder + "/main.tf",
                  "provider \"consul\" {\n address = \"127.0.0.1:" + QByteArray::number(elsewhere.serverPort())
                      + "\"\n}\nresource \"consul_acl_policy\" \"a\" {\n name = \"a\"\n rules = \"\"\n}\n");
        const QString config =
            writeFile(m_folder.filePath("dials.hcl"),
                      "consul {\n address = \"127.0.0.1:" + QByteArray::number(elsewhere.serverPort())
                          + "\"\n retry { enabled = false }\n}\ntemplate {\n contents = \"{{ key \\\"a\\\" }}\"\n "
                            "destination = \"a\"\n}\n");
        for (const QStringList& words : {QStringList{"plan", folder}, {"watch", "-once", "-dry", config}}) {
            QVERIFY(cli(words).errors.contains("127.0.0.1:1"));
            QVERIFY(!elsewhere.waitForNewConnection());
        }
    }

    void tokenGoesOnlyToTheAddressThatItWasGivenFor()
    {
        const auto connection =
            cluster::Connection::fromEnvironment({{"CONSUL_HTTP_TOKEN", "mine"}}, {{"CONSUL_HTTP_ADDR", "other:1"}});
        QCOMPARE(connection[cluster::Agent::Consul].token, "");
    }

    void credentialsAreInNoMessage()
    {
        QProcessEnvironment environment = cleanEnvironment();
        environment.insert("CONSUL_HTTP_ADDR", "http://user:hush@127.0.0.1:1?token=hush");
        environment.insert("CONSUL_HTTP_TOKEN", "hush");
        for (const QStringList& words : {QStringList{"connect"}, {"render", m_shop}}) {
            const Run result = cli(words, environment);
            const QByteArray all = result.output + result.errors;
            QVERIFY2(all.contains("127.0.0.1:1") && !all.contains("hush"), all);
        }
    }

    void tokensOfThisMachineAreMaskedInItsEnvironment()
    {
        analysis::Inputs inputs = inputsFor("text", "a.tpl");
        inputs.options.environment = {{"HOME", "/"}, {"VAULT_TOKEN", "hush"}};
        const Result result = analysis::analyze(inputs);
        const std::vector<analysis::FinalVariable> variables = result->environmentOf(result->workload.processes.at(0));
        QVERIFY(!variables.at(0).hasSecretValue && variables.at(1).hasSecretValue);
    }

    void noExportHoldsASecret()
    {
        for (const QStringList& words : {QStringList{"render", "-json"},
                                         {"timeline", "-json"},
                                         {"timeline", "-svg"},
                                         {"timeline", "-graph"},
                                         {"policy"}}) {
            const Run result = cli(words + QStringList{"-snapshot", m_demo, m_shop});
            QVERIFY2(!result.output.isEmpty() && !(result.output + result.errors).contains("made-up"),
                     qPrintable(words.join(' ')));
        }
        QVERIFY(cli({"timeline", "-json", "-show-secrets", "-snapshot", m_demo, m_shop}).output.contains("made-up"));
    }

    void diffMasksASecretThatOnlyTheOldFileHolds()
    {
        const QString before =
            writeFile(m_folder.filePath("old.nomad"),
                      jobWithTemplate(R"({{ with nomadVar "nomad/jobs/shop" }}{{ .db_password }}{{ end }})"));
        const QString after = writeFile(m_folder.filePath("new.nomad"), jobWithTemplate("plain"));
        QCOMPARE(cli({"render", "-snapshot", m_demo, "-out", m_folder.filePath("old"), before}).status, 0);
        const QStringList words{"diff", "-snapshot", m_demo, "-from-folder", m_folder.filePath("old"), after};
        QVERIFY(cli(words).output.contains("-••••••\n+plain"));
        QVERIFY(cli(words + QStringList{"-show-secrets"}).output.contains("-made-up-password\n+plain"));
    }

    void placeholderNeverReachesAFile()
    {
        const QString job = writeFile(m_folder.filePath("leaf.nomad"),
                                      jobWithTemplate(R"({{ with caLeaf "a" }}{{ .CertPEM }}{{ end }})"));
        QCOMPARE(cli({"render", "-snapshot", m_demo, "-out", m_folder.filePath("leaf"), job}).status, 1);
        QVERIFY(!QFile::exists(m_folder.filePath("leaf/g/t/local/a")));
    }

    void samplesAreMarkedAndCanBeSet()
    {
        const QString job =
            writeFile(m_folder.filePath("sample.nomad"), jobWithTemplate(R"({{ env "NOMAD_ALLOC_INDEX" }})"));
        QVERIFY(cli({"render", job}).errors.contains("sets: NOMAD_ALLOC_INDEX."));
        QVERIFY(cli({"render", "-sample", "NOMAD_ALLOC_INDEX=77", job}).output.contains("\n77\n"));
        QVERIFY(analyzeWithDemo(readFile(job))->previews.at(0).rendering.output.pieces.at(0).origin.isSample);
    }

    void savingNeverTouchesTheOldBytes()
    {
        QFile held(writeFile(m_folder.filePath("saved"), "old"));
        QVERIFY(held.open(QIODevice::ReadOnly));
        QVERIFY(!files::write(held.fileName().toStdString(), "new"));
        QCOMPARE(held.readAll(), "old");
        QCOMPARE(readFile(held.fileName()), "new");
    }

    void deniedIsNeverAbsent()
    {
        Answer partial = Answer::of(std::vector<cluster::NomadVariable>());
        partial.cause = Answer::Cause::Denied;
        const Query variable{Query::Kind::NomadVariable, "a", "", "default"};
        const auto snapshot = std::make_shared<cluster::Snapshot>(
            cluster::Snapshot::Header(),
            cluster::Answers{{{.kind = Query::Kind::NomadVariables, .space = "*"}, partial}});
        QCOMPARE(snapshot->read(variable).state, Answer::State::Failed);
        cluster::Overlay overlay(snapshot,
                                 {{.kind = Change::Kind::PutVariable, .name = "a", .id = "b", .space = "default"}});
        QCOMPARE(overlay.read(variable).state, Answer::State::Failed);
    }
};

QTEST_GUILESS_MAIN(SafetyTest)
#include "safety_test.moc"
