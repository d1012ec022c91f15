#include "backend/cluster/overlay.h"
#include "backend/cluster/snapshot.h"
#include "backend/diff/comparison.h"
#include "tests/support/fixtures.h"

#include <QDir>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

using namespace jobwright;
using namespace jobwright::test;
using cluster::Change;

class DiffTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    const QString m_demo = projectPath("resources/examples/demo.snapshot.json");
    const QByteArray m_shop = example("shop.nomad.hcl");

    static diff::Comparison afterChange(const QByteArray& job, const Change& change)
    {
        const Result before = analyzeWithDemo(job);
        analysis::Inputs inputs = inputsFor(job);
        inputs.data = std::make_shared<cluster::Overlay>(demoData(), std::vector{change});
        return diff::compare({"before", before}, {"after", analysis::analyze(inputs)}, {});
    }

    static QString said(const diff::Comparison& comparison)
    {
        return QString::fromStdString(diff::toUnified(comparison));
    }

    static int shell(const QString& command) { return run("sh", {"-ec", command}, cleanEnvironment()).status; }

private slots:
    void initTestCase() { QVERIFY(QDir::setCurrent(m_folder.path())); }

    void constraintThatTheServersCouldAddStillCounts()
    {
        const auto job = [](const QByteArray& version) {
            return analyzeWithDemo(
                jobWithTask("constraint {\nattribute = \"${attr.consul.version}\"\nversion = \"" + version + "\"\n}"));
        };
        QCOMPARE(diff::compare({"before", job("1.7")}, {"after", job("1.8")}, {}).items.size(), 1);
    }

    void whatIfReachesOnlyTheInstanceOnItsNode()
    {
        const cluster::Query web{cluster::Query::Kind::Service, "web"};
        const std::vector<cluster::Instance> alike{{{.name = "a"}, {"web", "web"}}, {{.name = "b"}, {"web", "web"}}};
        cluster::Overlay overlay(std::make_shared<cluster::Snapshot>(
                                     cluster::Snapshot::Header(), cluster::Answers{{web, cluster::Answer::of(alike)}}),
                                 {{.kind = Change::Kind::Deregister, .name = "web", .id = "web", .node = "a"}});
        QVERIFY(overlay.read(web) == cluster::Answer::of(std::vector{alike[1]}));
    }

    void applyingTheHunksGivesTheOtherSide()
    {
        QRandomGenerator random(1);
        const auto anyText = [&] {
            std::string text;
            for (int count = random.bounded(60); count > 0; --count)
                text += std::array{"a\n", "b\n", "c\r\n", "\n", "d", " a\n"}.at(random.bounded(6));
            return text;
        };
        for (int round = 0; round < 3000; ++round) {
            const std::string before = anyText();
            const std::string after =
                round % 2 == 0 ? anyText() : mangled(QByteArray::fromStdString(before + "x"), round).toStdString();
            Lines lines = splitLines(before);
            const Lines wanted = splitLines(after);
            const std::vector<Hunk> hunks = diffLines(lines, wanted);
            for (const Hunk& hunk : hunks | std::views::reverse)
                lines.insert(lines.erase(lines.begin() + hunk.oldBegin, lines.begin() + hunk.oldEnd),
                             wanted.begin() + hunk.newBegin, wanted.begin() + hunk.newEnd);
            QVERIFY(lines == wanted);
        }
    }

    void patchTurnsOneRenderedFolderIntoTheOther()
    {
        writeFile("old.nomad", m_shop);
        writeFile("new.nomad",
                  QByteArray(m_shop)
                      .replace("listen", "listen ssl")
                      .replace("    asia ", "    brazil ")
                      .replace("(env \"REGION\")", "\"us\"")
                      .replace("          }\n        EOT", "          }{{ \"\" -}}\n        EOT"));
        for (const QString& side : QStringList{"old", "new"})
            QCOMPARE(cli({"render", "-snapshot", m_demo, "-out", side, side + ".nomad"}).status, 0);
        writeFile("changes.diff", cli({"diff", "-show-secrets", "-snapshot", m_demo, "old.nomad", "new.nomad"}).output);
        QCOMPARE(shell("patch -d old -p1 < changes.diff; diff -r old new"), 0);
        QCOMPARE(cli({"diff", "-snapshot", m_demo, "-from-folder", "old", "new.nomad"}).output, "");
    }

    void revisionBringsTheFilesThatItLoads()
    {
        QCOMPARE(shell("git init -q repo"), 0);
        writeFile("repo/a.tpl", "one\n");
        writeFile("repo/a.nomad", jobWithTask("template {\ndestination = \"a\"\ndata = file(\"repo/a.tpl\")\n}"));
        QCOMPARE(shell("cd repo; git add .; git -c user.name=test -c user.email=test@example.test commit -qm first"),
                 0);
        writeFile("repo/a.tpl", "two\n");
        const Run result = cli({"diff", "-from-rev", "HEAD", "repo/a.nomad"});
        QVERIFY2(result.output.contains("\n-one\n+two\n"), result.output + result.errors);
    }

    void dataSignalsWhereAnEditReplaces()
    {
        const diff::Comparison byData =
            afterChange(m_shop, {Change::Kind::SetStatus, "api", "api-worker-1", "critical"});
        QCOMPARE(std::ranges::find(byData.effects, "edge/nginx", &diff::Effect::task)->kind,
                 diff::Effect::Kind::Signalled);
        QVERIFY2(said(byData).contains(QRegularExpression("@@.*worker-1.*critical")), qPrintable(said(byData)));
        const diff::Comparison byEdit = diff::compare(
            {"", analyzeWithDemo(m_shop)}, {"", analyzeWithDemo(QByteArray(m_shop).replace("\"30s\"", "\"9s\""))}, {});
        QCOMPARE(std::ranges::find(byEdit.effects, "edge/nginx", &diff::Effect::task)->kind,
                 diff::Effect::Kind::Replaced);
        QVERIFY2(said(byEdit).contains(QRegularExpression("@@.*timeout")), qPrintable(said(byEdit)));
    }

    void callsOutAnEnvironmentThatStaysOld()
    {
        const QByteArray job = jobWithTask("template {\ndestination = \"a\"\nenv = true\nchange_mode = \"noop\"\ndata "
                                           "= \"A={{ key `shop/domain` }}\"\n}");
        QVERIFY(afterChange(job, {Change::Kind::PutKey, "shop/domain", "", "x"}).effects.at(0).keepsOldEnvironment);
    }

    void changedSecretShowsAsChangedAndStaysMasked()
    {
        const diff::Comparison result = afterChange(m_shop,
                                                    {.kind = Change::Kind::PutVariable,
                                                     .name = "nomad/jobs/shop",
                                                     .id = "db_password",
                                                     .value = "new-password",
                                                     .space = "default"});
        QVERIFY(said(result).contains("-DB_PASSWORD=••••••\n+DB_PASSWORD=••••••\n"));
        for (const std::string& report : {diff::toUnified(result), diff::toMarkdown(result), diff::toJson(result)})
            QVERIFY(!QString::fromStdString(report).contains("-password"));
    }

    void blockedSideIsNoEmptyFile()
    {
        const diff::Comparison result = afterChange(m_shop, {Change::Kind::DeleteKey, "shop/domain"});
        QVERIFY(QString::fromStdString(result.items.at(0).trouble).contains("shop/domain"));
        QVERIFY(result.items.at(0).hunks.empty());
    }

    void comparesTwoInstancesOfADynamicGroup()
    {
        const Run result = cli({"diff", "-snapshot", m_demo, "-group", "api-us", "-to-group", "api-asia",
                                writeFile("shop.nomad", m_shop)});
        QVERIFY2(result.output.contains("-CURRENCY=USD\n+CURRENCY=JPY\n"), result.output + result.errors);
    }
};

QTEST_GUILESS_MAIN(DiffTest)
#include "diff_test.moc"
