#include "backend/cluster/record_json.h"
#include "backend/cluster/snapshot.h"
#include "backend/text/strings.h"
#include "tests/support/fixtures.h"

#include <QJsonValue>
#include <QRandomGenerator>
#include <QTest>

using namespace jobwright;
using namespace jobwright::test;
using Status = render::Rendering::Status;

class RenderTest : public QObject {
    Q_OBJECT

    static QByteArray jobWithTemplate(const QByteArray& text, const QByteArray& destination = "local/a")
    {
        return jobWithTask("template {\ndestination = \"" + destination + "\"\ndata = <<-EOT\n    " + text
                           + "\n    EOT\n}");
    }

private slots:
    void rendersAsNomadDid()
    {
        for (const QJsonObject& sample : recorded("templates.jsonl")) {
            const QString text = sample["template"].toString();
            const Result result = analyzeWithDemo(text.toUtf8(), "a.tpl");
            const render::Rendering& rendering = result->previews.at(0).rendering;
            const QString got =
                rendering.status == Status::Failed ? "an error" : QString::fromStdString(rendering.output.text);
            QVERIFY2(got == sample["output"].toString("an error"), qPrintable(text + " gives " + got));
        }
    }

    void readsEnvFilesAsNomadDid()
    {
        for (const QJsonObject& sample : recorded("env-files.jsonl")) {
            analysis::Inputs inputs =
                inputsFor("variable \"text\" {}\n"
                          + jobWithTask("template {\ndestination = \"a\"\nenv = true\ndata = var.text\n}"));
            inputs.options.overrides = {{"text", sample["text"].toString().toStdString()}};
            const Result result = analysis::analyze(inputs);
            QJsonObject variables;
            for (const render::EnvEntry& entry : result->previews.at(0).rendering.environment)
                variables.insert(QString::fromStdString(entry.name), QString::fromStdString(entry.value));
            QCOMPARE(result->count(Severity::Error) > 0 ? QJsonValue() : QJsonValue(variables), sample["variables"]);
        }
    }

    void explainsAnEmptyOrBlockedRead_data()
    {
        QTest::addColumn<QString>("reason");
        QTest::newRow(R"({{ key "shop/domian" }})") << "shop/domain";
        QTest::newRow(R"({{ service "postgress" }})") << "postgres";
        QTest::newRow(R"({{ service "mars.api" }})") << "tag";
        QTest::newRow(R"({{ service "api@moon" }})") << "datacenter";
        QTest::newRow(R"({{ secret "secret/a" }})") << "snapshot";
    }

    void explainsAnEmptyOrBlockedRead()
    {
        QFETCH(const QString, reason);
        const Result result = analyzeWithDemo(QTest::currentDataTag(), "a.tpl");
        const QString why = QString::fromStdString(result->previews.at(0).rendering.reads.at(0).why);
        QVERIFY2(why.contains(reason), qPrintable(why));
    }

    void firstPassErrorsAreFinal()
    {
        const Result result = analyzeWithDemo(jobWithTemplate(R"({{ (index (service "api") 0).Port }})"));
        QCOMPARE(result->diagnostics.at(0).code, Code::TemplateFirstPass);
        const Result guarded =
            analyzeWithDemo(jobWithTemplate(R"({{ with service "api" }}{{ (index . 0).Port }}{{ end }})"));
        QCOMPARE(guarded->previews.at(0).rendering.output.text.c_str(), "24310\n");
    }

    void errorsPointThroughHeredocsAndEscapes()
    {
        QCOMPARE(findings(*analyzeWithDemo(jobWithTemplate("${upper(\"a\")}\n    $${b} {{ kye \"a\" }}"))),
                 {"template-syntax: kye"});
        QCOMPARE(findings(*analyzeWithDemo(
                     jobWithTask("template {\ndestination = \"local/a\"\ndata = \"\\u00e9\\n\\\"{{ kye }}\"\n}"))),
                 {"template-syntax: kye"});
    }

    void brokenOutputIsReportedAtItsCause()
    {
        const Result result = analyzeWithDemo(jobWithTemplate(R"({"a": {{ key "shop/domain" }}})", "local/a.json"));
        QCOMPARE(findings(*result), {R"(invalid-output: {{ key "shop/domain" }})"});
    }

    void outputKnowsTheInstanceThatMadeIt()
    {
        const Result result = analyzeWithDemo(example("shop.nomad.hcl"));
        const analysis::Preview& preview = result->previews.at(0);
        const gotemplate::Output& output = preview.rendering.output;
        const size_t offset = output.text.find("27115");
        QVERIFY(result->sources.text(preview.source->text->map.toSource(output.sourceOf(offset))) == "{{ .Port }}");
        QVERIFY(QString::fromStdString(preview.rendering.describe(output.pieceAt(offset)->origin, false))
                    .contains("worker-2"));
    }

    void secretsStayMasked_data()
    {
        QTest::addColumn<QByteArray>("use");
        for (const char* use :
             {"{{ .db_password }}", "{{ . }}", "{{ . | toJSON }}", "{{ printf \"%s\" .db_password | toLower }}",
              "{{ range .Tuples }}{{ .V }}{{ end }}", "{{ parseInt .db_password.Value }}",
              "{{ key .db_password.Value }}", "{{ sprig_list 1 .db_password | toYAML }}",
              "{{ scratch.Set \"a\" .db_password }}{{ scratch.Get \"a\" }}",
              "{{ $d := sprig_dict }}{{ $_ := sprig_set $d .db_password.Value 1 }}{{ $d }}",
              "{{ range split \",\" .db_password.Value }}{{ . }}{{ end }}", "{{ sprig_fail .db_password.Value }}"})
            QTest::newRow(use) << QByteArray(use);
        QTest::newRow("map in a list of lists")
            << QByteArray(R"({{ $m := sprig_dict }}{{ $c := sprig_chunk 1 (sprig_list $m) }})"
                          R"({{ $_ := sprig_set $m "k" .db_password }}{{ $c | toJSON }})");
        QTest::newRow("exploded into a shared map")
            << QByteArray(R"({{ $m := sprig_dict }}{{ $_ := explodeMap (sprig_dict "a" $m "a/k" .db_password) }})"
                          "{{ $m | toJSON }}");
    }

    void secretsStayMasked()
    {
        QFETCH(const QByteArray, use);
        const Result result =
            analyzeWithDemo(jobWithTemplate("{{ with nomadVar \"nomad/jobs/shop\" }}" + use + "{{ end }}"));
        const auto everything = [&](bool showsSecrets) {
            const render::Rendering& rendering = result->previews.at(0).rendering;
            std::string text = rendering.shownOutput(showsSecrets).text + rendering.shownError(showsSecrets);
            for (const render::Read& read : rendering.reads)
                text += read.shownName(showsSecrets) + read.shownWhy(showsSecrets);
            for (const Diagnostic& diagnostic : result->diagnostics)
                text += diagnostic.message();
            return QString::fromStdString(text);
        };
        QVERIFY2(everything(true).contains("made-up-password"), qPrintable(everything(true)));
        QVERIFY2(!everything(false).contains("made-up"), qPrintable(everything(false)));
    }

    void secretNameOfATemplateStaysMasked()
    {
        const Result result = analyzeWithDemo(
            R"({{ with nomadVar "nomad/jobs/shop" }}{{ executeTemplate .db_password.Value }}{{ end }})", "a.tpl");
        QVERIFY(QString::fromStdString(result->previews.at(0).rendering.shownError(true)).contains("made-up"));
        QVERIFY(!QString::fromStdString(result->diagnostics.at(0).message()).contains("made-up"));
    }

    void whatCannotBeReadIsReported()
    {
        QCOMPARE(findings(*analyzeWithDemo(R"({{ file "nowhere.txt" }})", "a.tpl")), {"template-blocked: file"});
        QCOMPARE(findings(*analyzeWithDemo("{{ partitions }}", "a.tpl")), {"not-previewed: partitions"});
        QCOMPARE(findings(*analyzeWithDemo(R"({{ printf "%d%%!" 100 }})", "a.tpl")), QStringList());
    }

    void runawayTemplatesEnd_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("pairs") << QByteArray("{{ $l := sprig_reverse (sprig_until 200000) }}{{ containsAll $l $l }}");
        QTest::newRow("reading") << QByteArray(
            R"({{ $b := sprig_repeat 10000000 "a" }}{{ range 1000000 }}{{ $_ := sprig_contains "b" $b }}{{ end }})");
        QTest::newRow("parts") << QByteArray(R"({{ sprig_repeat 60000000 "a" | split "" | len }})");
        QTest::newRow("joining") << QByteArray(
            R"({{ $b := sprig_repeat 10000000 "a" }}{{ $l := sprig_list }})"
            R"({{ range 1000 }}{{ $l = sprig_append $l $b }}{{ end }}{{ sprig_join "" $l }})");
        QTest::newRow("recursion") << QByteArray(R"({{ define "a" }}{{ template "a" }}{{ end }}{{ template "a" }})");
        QTest::newRow("steps") << QByteArray("{{ range 100000 }}{{ range 100000 }}{{ end }}{{ end }}");
        QTest::newRow("output") << QByteArray(R"({{ range 100000 }}{{ sprig_repeat 100000 "x" }}{{ end }})");
        QTest::newRow("nesting") << "{{ " + QByteArray(100'000, '(') + " }}";
    }

    void runawayTemplatesEnd()
    {
        QFETCH(const QByteArray, text);
        QCOMPARE(analyzeWithDemo(text, "a.tpl")->count(Severity::Error), 1);
    }

    void piecesCoverTheOutputOfMangledTemplates()
    {
        const std::string original = analyzeWithDemo(example("shop.nomad.hcl"))->previews.at(0).source->text->text;
        for (quint32 seed = 0; seed < 2000; ++seed) {
            const QByteArray text = mangled(original.c_str(), seed);
            const Result result = analyzeWithDemo(text, "a.tpl");
            const gotemplate::Output& output = result->previews.at(0).rendering.output;
            size_t covered = 0;
            for (const auto& piece : output.pieces) {
                QCOMPARE(piece.range.begin, covered);
                QVERIFY(piece.source.end <= text.size());
                covered = piece.range.end;
            }
            QCOMPARE(covered, output.text.size());
        }
    }

    void replyReadInPiecesEqualsTheWhole()
    {
        using Kind = cluster::Query::Kind;
        for (quint32 seed = 0; seed < 6; ++seed) {
            QRandomGenerator random(seed);
            std::string whole;
            // With an odd seed, a nested object opens as the records do.
            for (int index = 0; index < 3000; ++index)
                whole += concat(index == 0 ? "[" : ",", R"({"Node":{"Node":"n)", std::to_string(index),
                                R"("},"Checks":[{"Output":")", std::string(random.bounded(600), 'x'), R"("})",
                                seed % 2 == 1 ? R"(,{"Node":{}})" : "", "]}");
            whole += "]";
            cluster::Records records;
            std::string rest;
            for (size_t at = 0, size = 0; at < whole.size(); at += size) {
                rest += whole.substr(at, size = random.bounded(1, 400'000));
                rest.erase(1, cluster::readAhead(Kind::Service, rest, records));
            }
            QVERIFY(seed % 2 == 1 || rest.size() < whole.size() / 2);
            QVERIFY(cluster::readReply(Kind::Service, rest, records) == cluster::readReply(Kind::Service, whole));
        }
    }

    void snapshotOfVersionOneOpensWhole()
    {
        const std::string stored = readFile(projectPath("tests/data/snapshot-v1.json")).toStdString();
        const auto snapshot = cluster::Snapshot::fromJson(stored);
        QCOMPARE(snapshot.error.c_str(), "");
        QVERIFY((*snapshot.value)->toJson(true) == stored);
    }

    void damagedSnapshotNamesItsLine()
    {
        const QByteArray whole = example("demo.snapshot.json");
        for (const QByteArray& text :
             {whole.left(whole.size() / 2), QByteArray(whole).replace("consul.keys", "consul.kys")})
            QVERIFY(
                cluster::Snapshot::fromJson(text.toStdString()).error.starts_with("The snapshot is damaged at line"));
    }

    void snapshotFromALaterReleaseIsRefused()
    {
        const auto snapshot = cluster::Snapshot::fromJson(
            example("demo.snapshot.json").replace("\"version\": 1", "\"version\": 99").toStdString());
        QVERIFY2(QString::fromStdString(snapshot.error).contains("99"), snapshot.error.c_str());
    }
};

QTEST_APPLESS_MAIN(RenderTest)
#include "render_test.moc"
