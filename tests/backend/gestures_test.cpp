#include "backend/assist/assist.h"
#include "backend/assist/gestures.h"
#include "backend/assist/picture.h"
#include "backend/assist/refactoring.h"
#include "backend/hcl/lexer.h"
#include "tests/support/fixtures.h"

#include <QDir>
#include <QDirIterator>
#include <QFileInfo>
#include <QJsonArray>
#include <QRandomGenerator>
#include <QTest>
#include <cmath>

using namespace jobwright;
using namespace jobwright::test;
using assist::Path;

/// Random visual edits. MORE_JOBSPECS names a folder of further files to try them on.
class GesturesTest : public QObject {
    Q_OBJECT

    static QStringList commentsIn(std::string_view text)
    {
        QStringList comments;
        for (const hcl::Token& token : hcl::tokenize(text)) {
            if (token.kind == hcl::TokenKind::LineComment || token.kind == hcl::TokenKind::BlockComment)
                comments << QString::fromStdString(std::string(token.range.of(text))).simplified();
        }
        comments.sort();
        return comments;
    }

    static QJsonObject evaluated(const std::string& text, const QString& folder)
    {
        analysis::Inputs inputs = inputsFor(QByteArray::fromStdString(text));
        inputs.onlyEvaluates = true;
        inputs.options.workingDirectory = folder.toStdString();
        const Result result = analysis::analyze(inputs);
        return !result->isBroken ? apiJob(*result) : QJsonObject();
    }

    /// Applies `change` to the group's or the task's object.
    static QJsonObject changed(QJsonObject job, qsizetype group, std::optional<qsizetype> task,
                               const std::function<void(QJsonObject&)>& change)
    {
        const auto within = [](QJsonObject& owner, const char* key, qsizetype index,
                               const std::function<void(QJsonObject&)>& action) {
            QJsonArray all = owner[key].toArray();
            QJsonObject one = all[index].toObject();
            action(one);
            all[index] = one;
            owner[key] = all;
        };
        within(job, "TaskGroups", group,
               [&](QJsonObject& own) { task ? within(own, "Tasks", *task, change) : change(own); });
        return job;
    }

private slots:
    void editsChangeJustWhatTheyMean_data()
    {
        QTest::addColumn<QByteArray>("original");
        QTest::addColumn<QString>("folder");
        const QByteArray commented = readFile(projectPath("tests/data/running.nomad.hcl"))
                                         .replace(" {\n", " { # a\n")
                                         .replace("      config", "      /* b */\n      config");
        QTest::newRow("shop") << example("shop.nomad.hcl") << "";
        QTest::newRow("comments") << commented << "";
        QTest::newRow("CRLF") << QByteArray(commented).replace("\n", "\r\n") << "";
        QTest::newRow("tabs") << QByteArray(commented).replace("  ", "\t") << "";
        QTest::newRow("flat") << jobWithTask("env { A = \"b\" }") << "";
        for (QDirIterator more(qEnvironmentVariable("MORE_JOBSPECS", "/nonexistent"), {"*.nomad", "*.hcl", "*.job"},
                               QDir::Files, QDirIterator::Subdirectories);
             more.hasNext();) {
            const QFileInfo file = more.nextFileInfo();
            const std::string text = readFile(file.filePath()).toStdString();
            // Text that changes by itself cannot be compared.
            if (const QJsonObject job = evaluated(text, file.path());
                !job["TaskGroups"].toArray().isEmpty() && job == evaluated(text, file.path()))
                QTest::newRow(qPrintable(file.filePath())) << readFile(file.filePath()) << file.path();
        }
    }

    void editsChangeJustWhatTheyMean()
    {
        QFETCH(const QByteArray, original);
        QFETCH(const QString, folder);
        QRandomGenerator random(1);
        std::string text = original.toStdString();
        for (int round = 0; round < 25; ++round) {
            const assist::Structure structure(text, analysis::InputKind::Jobspec);
            const assist::Gestures gestures(structure);
            const QJsonObject job = evaluated(text, folder);
            // The first group and task, since instances of a dynamic block would shift the later ones.
            const Path group{{"job", 0}, {"group", 0}};
            const Path task{{"job", 0}, {"group", 0}, {"task", 0}};
            if (structure.find(task) == nullptr || structure.find({{"job", 0}, {"task", 0}}) != nullptr
                || structure.find(group)->type == "dynamic" || structure.find(task)->type == "dynamic")
                QSKIP("Its first task is dynamic, or outside a group.");
            const QString word =
                QStringList{"a b", "${x}", "%{ y }", "\"q\" \\", "é\t", "# no comment"}[random.bounded(6)]
                + QString::number(round);
            assist::Gesture gesture;
            QJsonObject expected;
            const int kind = random.bounded(6);
            if (kind == 0) {
                gesture = gestures.set(group, "count", std::to_string(round));
                expected = changed(job, 0, {}, [&](QJsonObject& own) { own["Count"] = round; });
            } else if (kind == 1) {
                gesture = gestures.set(task, "user", assist::literalFor(word.toStdString(), false));
                expected = changed(job, 0, 0, [&](QJsonObject& own) { own["User"] = word; });
            } else if (kind == 2) {
                gesture = gestures.set(task, "user", "");
                expected = changed(job, 0, 0, [&](QJsonObject& own) { own["User"] = ""; });
            } else if (kind == 3) {
                gesture = gestures.rename(group, "g" + std::to_string(round));
                expected = changed(job, 0, {}, [&](QJsonObject& own) { own["Name"] = "g" + QString::number(round); });
            } else {
                // A block is added, or doubled, and then taken away again.
                gesture = kind == 4 ? gestures.add(group, assist::readyPieces()[0].source) : gestures.duplicate(task);
                const std::string larger = applyEdits(text, gesture.edits);
                const assist::Structure grown(larger, analysis::InputKind::Jobspec);
                QCOMPARE(evaluated(larger, folder)["TaskGroups"][0]["Tasks"].toArray().size(),
                         job["TaskGroups"][0]["Tasks"].toArray().size() + 1);
                const std::string smaller =
                    applyEdits(larger, assist::Gestures(grown).remove(grown.pathAt(*gesture.selects)).edits);
                gesture.edits = {differingMiddle(text, smaller)};
                expected = job;
            }
            const std::string after = applyEdits(text, gesture.edits);
            QVERIFY2(evaluated(after, folder) == expected, after.c_str());
            QCOMPARE(commentsIn(after), commentsIn(text));
            QCOMPARE(QByteArray::fromStdString(after).count("\r\n") == QByteArray::fromStdString(after).count('\n'),
                     original.count("\r\n") == original.count('\n'));
            const TextEdit whole = differingMiddle(text, after);
            const ByteRange bounds = structure.find(kind == 1 || kind == 2 ? task : group)->range();
            QVERIFY(text == after || (whole.range.begin >= bounds.begin && whole.range.end <= bounds.end));
            text = after;
        }
    }

    void everyFieldHasHelp()
    {
        std::set<const jobspec::Field*> seen;
        QStringList missing;
        const std::function<void(const jobspec::Field&)> visit = [&](const jobspec::Field& owner) {
            for (const jobspec::Field& field : owner.schema != nullptr && seen.insert(&owner).second
                     ? std::span(owner.schema->fields)
                     : std::span<const jobspec::Field>()) {
                if (!field.name.empty() && jobspec::helpFor(field).text.empty())
                    missing << QString::fromStdString(owner.name + "." + field.name);
                visit(field);
            }
        };
        for (const auto kind : {analysis::InputKind::Jobspec, analysis::InputKind::Config, analysis::InputKind::Policy})
            visit(*assist::Structure("", kind).fieldOf({}));
        for (const jobspec::Driver& driver : jobspec::drivers() | std::views::values)
            visit(driver.config);
        QVERIFY2(missing.isEmpty() && seen.size() > 50, qPrintable(missing.join(u' ')));
    }

    void helpCopesWithHalfTypedText()
    {
        const QByteArray shop = example("shop.nomad.hcl");
        const Result known = analyzeWithDemo(shop);
        QRandomGenerator random(1);
        for (quint32 seed = 0; seed < 600; ++seed) {
            const analysis::Inputs inputs = inputsFor(mangled(shop, seed));
            const size_t offset = random.bounded(static_cast<quint32>(inputs.text.size()));
            QVERIFY(assist::complete(inputs, known.get(), offset).range.end <= inputs.text.size());
            QVERIFY(assist::explain(inputs, known.get(), offset).size() < 10'000);
            if (const Result result = analysis::analyze(inputs); result->job.hasSoundSyntax && result->job.syntax)
                QVERIFY(std::isfinite(assist::draw(*result, {}).whole().height));
        }
    }
};

QTEST_GUILESS_MAIN(GesturesTest)
#include "gestures_test.moc"
