#include "tests/support/fixtures.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonValue>
#include <QTemporaryDir>
#include <QTest>

using namespace jobwright;
using namespace jobwright::test;

class TerraformTest : public QObject {
    Q_OBJECT

    static Result analyze(const QByteArray& text) { return analyzeWithDemo(text, "main.tf"); }

private slots:
    void agreesWithTofu()
    {
        for (const QJsonObject& recording : recorded("terraform.jsonl")) {
            const QTemporaryDir folder;
            const QJsonObject files = recording["files"].toObject();
            for (const QString& name : files.keys()) {
                QVERIFY(QFileInfo(folder.filePath(name)).dir().mkpath("."));
                writeFile(folder.filePath(name), files[name].toString().toUtf8());
            }
            analysis::Inputs inputs = inputsFor(files["main.tf"].toString().toUtf8(), "main.tf");
            inputs.options.workingDirectory = folder.path().toStdString();
            const Result result = analysis::analyze(inputs);
            const QByteArray name = recording["name"].toString().toUtf8();
            QVERIFY2((result->count(Severity::Error) > 0) == recording.contains("error"), name);
            const QJsonValue outputs = QJsonDocument::fromJson(
                QByteArray::fromStdString(terraform::toJson(result->terraform, true)))["outputs"];
            QVERIFY2(recording.contains("error") || outputs == recording["outputs"], name);
        }
    }

    void listInVarsIsAnErrorWhoseFixGivesEachScript()
    {
        const QByteArray faulty = example("servers-faulty/main.tf");
        const Result result = analyze(faulty);
        QCOMPARE(findings(*result), {"not-text: var.addresses"});
        const Result fixed =
            analyze(QByteArray::fromStdString(applyEdits(faulty.toStdString(), result->diagnostics[0].fix)));
        QCOMPARE(findings(*fixed), QStringList());
        QCOMPARE(fixed->previews.back().rendering.output.text,
                 "#!/bin/sh\nexec server -id 2 -join 10.0.3.1,10.0.3.2,10.0.3.3\n");
        QCOMPARE(analyze(example("servers-fixed/main.tf"))->previews.back().rendering.output.text,
                 fixed->previews.back().rendering.output.text);
    }

    void unknownAndSensitivePartsAreMarkedAndTheRestEvaluates()
    {
        const Result result =
            analyze("variable \"word\" {\n default = \"hush\"\n sensitive = true\n}\nresource \"a_b\" \"c\" {}\n"
                    "resource \"a_b\" \"d\" {\n script = <<EOT\n${1 + 1} ${a_b.c.id} ${upper(var.word)}\nEOT\n}\n");
        QCOMPARE(result->previews.at(0).rendering.shownOutput(false).text, "2 (known after apply) ••••••\n");
    }

    void sensitiveValueShowsNowhere_data()
    {
        QTest::addColumn<QByteArray>("use");
        QTest::newRow("path") << QByteArray("output \"o\" { value = templatefile(var.word, {}) }");
        QTest::newRow("key") << QByteArray("output \"o\" { value = [for k, v in { (var.word) = 1 } : tonumber(k)] }");
        QTest::newRow("normalised") << QByteArray(
            "resource \"a_b\" \"c\" { text = \"\u212A\u212A\u212A\u212A\\n${var.word}\" }");
        QTest::newRow("job") << QByteArray(
            "resource \"nomad_job\" \"j\" { jobspec = \"job \\\"${var.word}\\\" {\\n}\" }");
    }

    void sensitiveValueShowsNowhere()
    {
        QFETCH(const QByteArray, use);
        const Result result = analyze("variable \"word\" {\n default = \"hush\"\n sensitive = true\n}\n" + use + "\n");
        std::string shown;
        for (const Diagnostic& diagnostic : result->diagnostics)
            shown += diagnostic.message();
        for (const analysis::Preview& preview : result->previews)
            shown += preview.rendering.shownOutput(false).text;
        for (const terraform::Text& text : result->terraform.texts)
            shown += analysis::inputsFor(text, {}).text;
        QVERIFY2(!shown.empty() && !QString::fromStdString(shown).contains("hush"), shown.c_str());
    }

    void longChainOfDeepLocalsEndsInADiagnostic()
    {
        QByteArray text = "locals {\nl400 = \"a\"\n";
        for (int index = 0; index < 400; ++index)
            text += "l" + QByteArray::number(index) + " = " + QByteArray("upper(").repeated(30) + "local.l"
                + QByteArray::number(index + 1) + QByteArray(30, ')') + "\n";
        QCOMPARE(analyze(text + "}\n")->diagnostics.at(0).code, Code::Limit);
    }

    void setsubtractTellsLongNumbersApart()
    {
        const Result result =
            analyze("output \"o\" { value = one(setsubtract([123456789012, 123456789013], [123456789012])) }");
        QCOMPARE(result->terraform.outputs.at("o").asNumber().toString(), "123456789013");
    }

    void namesLineEndsThatHideTheFile()
    {
        QCOMPARE(findings(*analyze(example("servers-fixed/main.tf").replace('\n', '\r'))), {"invalid-character: \r"});
    }

    void mangledFoldersEndInDiagnostics()
    {
        for (quint32 seed = 0; seed < 1500; ++seed) {
            const QByteArray text = mangled(
                example(std::array{"servers-fixed/main.tf", "policy-fixed/main.tf", "pgpool-faulty.hcl"}.at(seed % 3)),
                seed);
            const Result result = analyzeWithDemo(text, seed % 3 == 2 ? "config.hcl" : "main.tf");
            for (const Diagnostic& diagnostic : result->diagnostics)
                QVERIFY2(diagnostic.span.range.end <= result->sources[diagnostic.span.file].text().size(), text);
        }
    }
};

QTEST_GUILESS_MAIN(TerraformTest)
#include "terraform_test.moc"
