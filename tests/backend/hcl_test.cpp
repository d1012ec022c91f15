#include "backend/hcl/syntax.h"
#include "tests/support/fixtures.h"

#include <QTest>

using namespace jobwright;
using namespace jobwright::test;

class HclTest : public QObject {
    Q_OBJECT

    static Result evaluate(const QString& expression)
    {
        analysis::Inputs inputs = inputsFor("job \"j\" {\nmeta {\nv = jsonencode(" + expression.toUtf8() + ")\n}\n}\n");
        inputs.onlyEvaluates = true;
        return analysis::analyze(inputs);
    }

private slots:
    void evaluatesAsNomadDid()
    {
        for (const QJsonObject& sample : recorded("expressions.jsonl")) {
            const QString expression = sample["expression"].toString();
            const Result result = evaluate(expression);
            const QString got = result->isBroken ? "an error" : apiJob(*result)["Meta"].toObject()["v"].toString();
            QCOMPARE(expression + " gives " + got, expression + " gives " + sample["json"].toString("an error"));
        }
    }

    void printingAParseGivesBackAnyText()
    {
        const QByteArray original = example("shop.nomad.hcl");
        for (quint32 seed = 0; seed < 2000; ++seed) {
            const std::string text = mangled(original, seed).toStdString();
            const hcl::SyntaxTree tree = hcl::parse(text);
            std::string printed;
            for (const hcl::Token& token : tree.tokens)
                printed += token.range.of(text);
            QVERIFY2(printed == text, qPrintable(QString::number(seed)));
        }
    }

    void formattingTwiceEqualsFormattingOnce()
    {
        const QByteArray original = example("shop.nomad.hcl");
        int formatted = 0;
        for (quint32 seed = 0; seed < 2000; ++seed) {
            std::vector<Diagnostic> errors;
            if (const auto once = analysis::format(mangled(original, seed).toStdString(), errors)) {
                QVERIFY2(analysis::format(*once, errors) == once, qPrintable(QString::number(seed)));
                ++formatted;
            }
        }
        QVERIFY(formatted > 200);
    }

    void formatAlignsAndIndents()
    {
        std::vector<Diagnostic> errors;
        QCOMPARE(analysis::format("job \"a\"{\nx=[1,-2] # c\nlonger=a?b:c\n}\n", errors).value_or("").c_str(),
                 "job \"a\" {\n  x      = [1, -2] # c\n  longer = a ? b : c\n}\n");
    }

    void everyDiagnosticOfMangledTextPointsIntoIt()
    {
        const QByteArray original = example("shop.nomad.hcl");
        for (quint32 seed = 0; seed < 1500; ++seed) {
            const QByteArray text = mangled(original, seed);
            const Result result = analyzeWithDemo(text);
            QVERIFY(!result->isBroken || result->count(Severity::Error) > 0);
            for (const Diagnostic& diagnostic : result->diagnostics) {
                const ByteRange range = diagnostic.span.range;
                QVERIFY2(range.begin <= range.end && range.end <= text.size(), qPrintable(QString::number(seed)));
                QVERIFY(!diagnostic.message().empty());
            }
        }
    }

    void recoveryReadsNoBlockTwice()
    {
        const std::string text =
            (QByteArray("a {\n]]\n").repeated(100) + QByteArray("} x\n").repeated(100)).toStdString();
        const hcl::SyntaxTree tree = hcl::parse(text);
        QCOMPARE(tree.body.blocks.size(), 1);
        QVERIFY(tree.diagnostics.errorCount() <= 200);
    }

    void namesWhatAnEditorDidToTheFile()
    {
        const auto complaint = [](const QByteArray& text) {
            return QString::fromStdString(analyzeWithDemo(text)->diagnostics.at(0).message());
        };
        QVERIFY(complaint(example("shop.nomad.hcl").replace('\n', '\r')).contains("CR alone"));
        QVERIFY(complaint(example("shop.nomad.hcl").replace("\n", " \n")).contains("heredoc"));
    }

    void refusesWhatIsPastALimit_data()
    {
        QTest::addColumn<QString>("expression");
        QTest::newRow("brackets") << QString(100'000, '[') + QString(100'000, ']');
        QTest::newRow("operators") << QString(100'000, '!') + "true";
        QTest::newRow("sum") << "1" + QString("+1").repeated(200'000);
        QTest::newRow("product") << "setproduct(range(1000), range(1000), range(1000))";
        QTest::newRow("loops") << "[for a in range(1000) : [for b in range(1000) : [for c in range(1000) : 1]]]";
        QTest::newRow("text") << "indent(2000000000, \"a\\nb\")";
    }

    void refusesWhatIsPastALimit()
    {
        QFETCH(const QString, expression);
        const Result result = evaluate(expression);
        QVERIFY(std::ranges::count(result->diagnostics, Code::Limit, &Diagnostic::code) > 0);
    }
};

QTEST_APPLESS_MAIN(HclTest)
#include "hcl_test.moc"
