#include "tests/support/fixtures.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QJsonValue>
#include <QMap>
#include <QRegularExpression>
#include <QRegularExpressionMatch>
#include <QTemporaryDir>
#include <QTest>

using namespace jobwright;
using namespace jobwright::test;

class ChecksTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    /// The manual's example, in the place that it names.
    static Result analyzeIn(const QString& place, const QByteArray& text)
    {
        const QByteArray job = jobWithTask("#task").replace("\n}\n}\n}\n", "\n}\n#group\n}\n#job\n}\n#jobspec\n");
        const QMap<QString, const char*> names{{"a whole file", "a.nomad"},
                                               {"a JSON jobspec", "a.nomad.json"},
                                               {"a config", "a.hcl"},
                                               {"a policy", "a.hcl"},
                                               {"Terraform", "main.tf"}};
        if (names.contains(place))
            return analyzeWithDemo(text + "\n", names[place]);
        if (place == u"a template")
            return analyzeIn("a task", "template {\ndestination = \"local/a\"\ndata = <<EOT\n" + text + "\nEOT\n}");
        return analyzeWithDemo(QByteArray(job).replace("#" + place.mid(2).toUtf8() + "\n", text + "\n"));
    }

    static bool has(const Result& result, std::string_view id)
    {
        return std::ranges::count(result->diagnostics, id, &Diagnostic::id) > 0;
    }

private slots:
    void manualHasATrueExampleOfEachCode()
    {
        const QString manual = readFile(projectPath("docs/checks.md"));
        for (const Code code : allCodes()) {
            const Diagnostic sample{code};
            const QByteArray id = QByteArray::fromStdString(std::string(sample.id()));
            const QRegularExpressionMatch row =
                QRegularExpression("\\| `" + id + "` \\| (\\w+) \\| (.*?) \\| (`*) ?(.*?) ?\\3 \\|\n").match(manual);
            QVERIFY2(row.captured(1).toStdString() == severityName(sample.severity()), id);
            QVERIFY2(row.captured(2).isEmpty()
                         || has(analyzeIn(row.captured(2), row.captured(4).replace(" ↵ ", "\n").toUtf8()), sample.id()),
                     id);
        }
    }

    void timingChecksGoByTheScenario()
    {
        analysis::Inputs inputs = inputsFor(readFile(projectPath("resources/starters/service.nomad.hcl"))
                                                .replace("count = 2", "update {\nhealthy_deadline = \"20s\"\n}")
                                                .replace("check {", "check_restart {\nlimit = 1\n}\ncheck {"));
        QVERIFY(!has(analysis::analyze(inputs), "short-deadline"));
        inputs.scenario.tasks["web/server"].healthyAfter = golib::minute;
        QVERIFY(has(analysis::analyze(inputs), "short-deadline") && has(analysis::analyze(inputs), "short-grace"));
    }

    void correctExamplesAreQuiet()
    {
        for (const char* name : {"shop.nomad.hcl", "iterator-fixed.nomad.hcl", "zookeeper-fixed.nomad.hcl",
                                 "pgpool-fixed.hcl", "policy-fixed/main.tf", "servers-fixed/main.tf"})
            QCOMPARE(findings(*analyzeWithDemo(example(name), QFileInfo(name).fileName().toStdString())),
                     QStringList());
    }

    void commentSilencesOnePlace()
    {
        QCOMPARE(findings(*analyzeIn(
                     "a task", "env {\n# jobwright:ignore unresolved-reference\nA = \"${a.b}\"\nB = \"${c.d}\"\n}")),
                 {"unresolved-reference: c.d"});
    }

    void fixAppliesOnlyWhatIsNoGuess()
    {
        const QString path =
            writeFile(m_folder.filePath("a.nomad"), jobWithTask("usr = \"a\"\nresources = {\ncpu = 100\n}"));
        QCOMPARE(cli({"check", "-fix", m_folder.path()}).status, 1);
        QCOMPARE(readFile(path), jobWithTask("usr = \"a\"\nresources {\ncpu = 100\n}"));
        const QJsonValue result =
            QJsonDocument::fromJson(cli({"check", "-sarif", path}).output)["runs"][0]["results"][0];
        QCOMPARE(result["ruleId"], "unknown-argument");
        QCOMPARE(result["locations"][0]["physicalLocation"]["region"]["startLine"], 6);
    }
};

QTEST_GUILESS_MAIN(ChecksTest)
#include "checks_test.moc"
