#include "backend/analysis/submission.h"
#include "backend/cluster/live/nomad_job.h"
#include "backend/cluster/live/snapshot_loader.h"
#include "backend/cluster/snapshot.h"
#include "backend/diff/comparison.h"
#include "tests/support/agents.h"

#include <QByteArrayList>

using namespace jobwright;
using namespace jobwright::test;
using Effect = diff::Effect::Kind;

/// Jobs that really run on the dev cluster.
class DeployTest : public QObject {
    Q_OBJECT

    Agents m_agents{{cluster::Agent::Consul, cluster::Agent::Nomad}};
    QTemporaryDir m_folder;
    const QString m_path = projectPath("tests/data/running.nomad.hcl");
    const QByteArray m_text = readFile(m_path);

    [[nodiscard]] cluster::NomadJob jobOf(const QByteArray& text) const
    {
        const analysis::Inputs inputs = inputsFor(text);
        return {m_agents.connection(), analysis::submissionOf(*analysis::analyze(inputs), inputs)};
    }

private slots:
    void initTestCase()
    {
        REQUIRE_AGENTS()
        QVERIFY(m_agents.launch());
        cluster::loadSnapshot(**cluster::Snapshot::fromJson(example("demo.snapshot.json").toStdString()).value,
                              m_agents.connection());
        QCOMPARE(cli({"run", m_path}, m_agents.variables()).status, 1);
        QVERIFY(!jobOf(m_text).deployed());
        const Run result = cli({"run", "-yes", m_path}, m_agents.variables());
        QVERIFY2(result.status == 0 && result.output.contains("Task started"), result.output + result.errors);
    }

    void allocationHoldsThePreview()
    {
        const std::string id = jobOf(m_text).allocations().at(0).id;
        const QByteArray real =
            readFile(m_agents.allocationsFolder() + u'/' + QString::fromStdString(id) + "/app/local/app.conf");
        QVERIFY(real.contains("10.0.1.11:24310"));
        QCOMPARE(real.toStdString(), analyzeWithDemo(m_text)->previews.at(0).rendering.output.text);
    }

    void jobJustSubmittedHasNoDifferences()
    {
        for (const QStringList& side : {QStringList{"-from-deployed"}, QStringList{"-from-allocation", "any"}}) {
            const Run result = cli(QStringList{"diff"} + side + QStringList{m_path}, m_agents.variables());
            QVERIFY2(result.status == 0 && result.output.isEmpty(), result.output + result.errors);
        }
        QVERIFY(
            run("nomad", {"job", "inspect", "-hcl", "running"}, m_agents.variables()).output.contains("# Each edit"));
    }

    void effectEqualsNomadsPlan_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        const QByteArrayList edits = readFile(projectPath("tests/data/edits.txt")).trimmed().split('\n');
        for (const QByteArray& edit : edits) {
            const qsizetype arrow = edit.indexOf(" => ");
            QTest::newRow(edit) << edit.left(arrow) << edit.mid(arrow + 4).replace("\\n", "\n");
        }
        QVERIFY(edits.size() >= 30);
    }

    void effectEqualsNomadsPlan()
    {
        QFETCH(const QByteArray, before);
        QFETCH(const QByteArray, after);
        const QByteArray edited = QByteArray(m_text).replace(before, after);
        QVERIFY(edited != m_text);
        cluster::Plan::Updates real = jobOf(edited).plan().updates["web"];
        const diff::Comparison predicted =
            diff::compare({"", analyzeWithDemo(m_text)}, {"", analyzeWithDemo(edited)}, {});
        Effect effect = Effect::None;
        for (const diff::Effect& one : predicted.effects)
            effect = std::max(effect, one.task == "web/app" ? one.kind : Effect::None);
        QCOMPARE(diff::kindName(effect),
                 diff::kindName(real["DestructiveUpdate"] + real["Canary"] > 0
                                    ? Effect::Replaced
                                    : (real["InPlaceUpdate"] > 0 ? Effect::InPlace : Effect::None)));
    }

    void explainsWhatCannotBePlaced()
    {
        const Run result = cli({"plan",
                                writeFile(m_folder.filePath("far.nomad"),
                                          QByteArray(m_text).replace("# job", "datacenters = [\"mars\"]"))},
                               m_agents.variables());
        QCOMPARE(result.status, 1);
        QVERIFY2(result.output.contains("mars"), result.output);
        QVERIFY(cli({"check", "-live", m_folder.filePath("far.nomad")}, m_agents.variables())
                    .errors.contains("[unplaceable]"));
    }

    void stalePlanIsRefused()
    {
        cluster::NomadJob mine = jobOf(QByteArray(m_text).replace("# job", "priority = 60"));
        const cluster::Plan plan = mine.plan();
        cluster::NomadJob theirs = jobOf(QByteArray(m_text).replace("# job", "priority = 70"));
        theirs.run(theirs.plan());
        QVERIFY(QString::fromStdString(attempt([&] { return mine.run(plan); }).error)
                    .contains("changed in Nomad since it was planned"));
        QVERIFY(QString::fromStdString(*mine.deployed()).contains("\"Priority\":70"));
    }

    void stopEndsTheJob()
    {
        QCOMPARE(cli({"stop", m_path}, m_agents.variables()).status, 1);
        QVERIFY(jobOf(m_text).deployed().value_or("").find("\"Stop\":false") != std::string::npos);
        QCOMPARE(cli({"stop", "-yes", m_path}, m_agents.variables()).status, 0);
        QTRY_VERIFY_WITH_TIMEOUT(jobOf(m_text).allocations().at(0).hasEnded(), 20'000);
    }
};

QTEST_GUILESS_MAIN(DeployTest)
#include "deploy_test.moc"
