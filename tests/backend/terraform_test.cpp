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

    void namesLineEndsThatHideTheFile()
    {
        QCOMPARE(findings(*analyze(example("servers-fixed/main.tf").replace('\n', '\r'))), {"invalid-character: "});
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
