#include "tests/support/fixtures.h"

#include "backend/jobspec/job_text.h"

#include <QJsonArray>
#include <QJsonValue>
#include <QTemporaryDir>
#include <QTest>

using namespace jobwright;
using namespace jobwright::test;

class JobspecTest : public QObject {
    Q_OBJECT

    static QJsonValue firstTask(const Result& result) { return apiJob(*result).value("TaskGroups")[0]["Tasks"][0]; }

private slots:
    void expandedHclEvaluatesToTheSameJob()
    {
        const Result first = analyzeWithDemo(
            jobWithTask("env {\nA = \"$${B:-c} $${upper(1)} ${NOMAD_DC}\"\nD = \"$${E:-f} %%{g}\\n\"\n}"));
        const Result second = analyzeWithDemo(QByteArray::fromStdString(jobspec::toExpandedHcl(*first->job.root).text));
        QVERIFY(!second->isBroken);
        QCOMPARE(apiJob(*second), apiJob(*first));
    }

    void iteratorReachesConfigEnvAndMeta()
    {
        const Result result = analyzeWithDemo(example("iterator-fixed.nomad.hcl"));
        QCOMPARE(firstTask(result)["Config"]["image"].toString(), "example/app:1.9.0");
        QCOMPARE(firstTask(result)["Env"]["VERSION"].toString(), "1.9.0");
        QCOMPARE(apiJob(*result).value("TaskGroups")[1]["Meta"]["version"].toString(), "1.8.3");
    }

    void wrongIteratorPassesThroughWithAWarning()
    {
        const Result result = analyzeWithDemo(example("iterator-faulty.nomad.hcl"));
        QCOMPARE(firstTask(result)["Config"]["image"].toString(), "example/app:${group.value.version}");
        QCOMPARE(result->count(Severity::Error), 0);
        QCOMPARE(std::ranges::count(result->diagnostics, Code::UnresolvedReference, &Diagnostic::code), 3);
    }

    void refusesWhatNomadsServerRefused()
    {
        // The server looks at neither a driver's options nor a template's output.
        const auto isServerError = [](const Diagnostic& diagnostic) {
            return diagnostic.severity() == Severity::Error && diagnostic.code != Code::InvalidEnvFile
                && !diagnostic.id().ends_with("driver-option")
                && !diagnostic.message().starts_with("The task will fail");
        };
        for (const QJsonObject& sample : recorded("validation.jsonl")) {
            const Result result = analysis::analyze(inputsFor(sample["job"].toString().toUtf8()));
            QVERIFY2(std::ranges::any_of(result->diagnostics, isServerError) == sample["refusal"].isString(),
                     qPrintable(sample["refusal"].toString() + findings(*result).join(", ") + "\n"
                                + sample["job"].toString()));
        }
    }

    void pointsAtTheMistake_data()
    {
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QStringList>("expected");
        const auto row = [](const char* body, const QStringList& expected) {
            QTest::newRow(body) << QByteArray(body) << expected;
        };
        row("usr = \"a\"\nkill_timeout = \"soon\"", {"unknown-argument: usr", "wrong-type: \"soon\""});
        row("usr = \"a\"\nlifecycle { hook = \"x\" }", {"unknown-argument: usr", "invalid-choice: \"x\""});
        row("user = uper(\"a\")", {"unknown-function: uper"});
        row("lifecycle { hook = \"never\" }", {"invalid-choice: \"never\""});
        row("service { port = \"http\" }", {"unknown-port-label: \"http\""});
    }

    void pointsAtTheMistake()
    {
        QFETCH(const QByteArray, body);
        QTEST(findings(*analyzeWithDemo(jobWithTask(body))), "expected");
    }

    void fixesLeaveACleanJob_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("near miss") << jobWithTask("usr = \"a\"");
        QTest::newRow("function") << jobWithTask("user = uper(\"a\")");
        QTest::newRow("argument for a block") << jobWithTask("resources = {\ncpu = 100\n}");
        QTest::newRow("quoted names") << jobWithTask("env {\n\"A\" = \"b\"\n}");
        QTest::newRow("required driver option") << jobWithTask("").replace("command", "comand");
        QTest::newRow("driver option") << jobWithTask("").replace("config { command = \"true\" }",
                                                                  "config {\ncommand = \"true\"\narg = []\n}");
    }

    void fixesLeaveACleanJob()
    {
        QFETCH(const QByteArray, text);
        const Result result = analyzeWithDemo(text);
        QCOMPARE(result->diagnostics.size(), 1);
        const std::string fixed = applyEdits(text.toStdString(), result->diagnostics[0].fix);
        QCOMPARE(findings(*analyzeWithDemo(fixed.c_str())), QStringList());
    }

    void errorInADynamicBlockNamesTheIteration()
    {
        const Result result = analyzeWithDemo(readFile(projectPath("tests/data/regions.nomad.hcl"))
                                                  .replace("PLACE = group.value", "PLACE = { eu = 1 }[group.key]"));
        QCOMPARE(result->diagnostics.at(0).iteration.c_str(), "group[\"us\"]");
    }

    void laterSourcesOfAVariableWin()
    {
        const QTemporaryDir folder;
        analysis::Inputs inputs = inputsFor("variable \"v\" { default = \"default\" }\n" + jobWithTask("user = var.v"));
        const auto user = [&] { return firstTask(analysis::analyze(inputs))["User"].toString(); };
        QCOMPARE(user(), "default");
        inputs.options.environment["NOMAD_VAR_v"] = "environment";
        QCOMPARE(user(), "environment");
        inputs.options.varFiles = {writeFile(folder.filePath("a b.hcl"), "v = \"file\"\r\n").toStdString()};
        QCOMPARE(user(), "file");
        inputs.options.overrides = {{"v", "flag"}};
        QCOMPARE(user(), "flag");
    }

    void unsetVariableLeavesTheRestOfTheJob()
    {
        const Result result = analyzeWithDemo("variable \"v\" {}\n" + jobWithTask("user = var.v"));
        QCOMPARE(result->diagnostics.at(0).code, Code::UnsetVariable);
        QVERIFY(!result->isBroken);
        QCOMPARE(firstTask(result)["Driver"].toString(), "raw_exec");
    }

    void randomValuesAreStableWithinADocument()
    {
        const analysis::Inputs inputs = inputsFor(jobWithTask("user = uuidv4()"));
        const QJsonValue user = firstTask(analysis::analyze(inputs))["User"];
        QCOMPARE(firstTask(analysis::analyze(inputs))["User"], user);
        QVERIFY(firstTask(analyzeWithDemo(inputs.text.c_str()))["User"] != user);
    }

    void expandsTenThousandGroups()
    {
        const Result result = analyzeWithDemo(
            readFile(projectPath("tests/data/regions.nomad.hcl"))
                .replace(R"({ eu = "Europe", us = "America" })",
                         R"({ for p in setproduct(range(100), range(100)) : "g${p[0]}-${p[1]}" => 1 })"));
        QCOMPARE(result->count(Severity::Error), 0);
        QCOMPARE(result->previews.size(), 10'000);
    }

    void stopsWhenAsked()
    {
        std::stop_source source;
        source.request_stop();
        QVERIFY(!analysis::analyze(inputsFor(example("shop.nomad.hcl")), source.get_token()));
    }
};

QTEST_APPLESS_MAIN(JobspecTest)
#include "jobspec_test.moc"
