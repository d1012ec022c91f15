#include "tests/support/agents.h"
#include "tests/support/window_driver.h"

#include <QDir>
#include <QFileInfo>
#include <QHelpEvent>
#include <QToolTip>

using namespace jobwright;
using namespace jobwright::test;
using editor::RowView;
using editor::TextView;

class WindowTest : public QObject, public WindowDriver {
    Q_OBJECT

private slots:
    void init()
    {
        openWindow();
        checkModels();
    }

    void cleanup() { closeWindow(); }

    void previewFollowsTyping()
    {
        openShop();
        typeAtEndOfLine("proxy_pass", " # {{ key \"shop/regions/us/currency\" }}");
        QTRY_VERIFY(rendered().contains("proxy_pass http://api; # USD\n"));
    }

    void brokenTextKeepsAStalePreviewAndProblemsJumpToIt()
    {
        openShop();
        typeAtEndOfLine("change_mode", " ]");
        QTRY_VERIFY(find<QLabel>("previewStatus")->text().startsWith("Stale"));
        QVERIFY(rendered().contains("upstream api"));
        QTest::keyClick(source(), Qt::Key_Home, Qt::ControlModifier);
        clickRow(find<RowView>("problems"), 0);
        QCOMPARE(source()->selectedText(), "]");
        QTest::keyClick(source(), Qt::Key_Delete);
        QTRY_VERIFY(!find<QLabel>("previewStatus")->isVisible());
    }

    void outputLeadsToItsSourceAndBack()
    {
        openShop();
        auto* output = find<TextView>("rendered");
        const QPoint point = reveal(output, "7115");
        QHelpEvent hover(QEvent::ToolTip, point, output->viewport()->mapToGlobal(point));
        QApplication::sendEvent(output->viewport(), &hover);
        QVERIFY2(QToolTip::text().contains("worker-2"), qPrintable(QToolTip::text()));
        click(output, "7115");
        QCOMPARE(source()->selectedText(), "{{ .Port }}");
        click(source(), "shop/domain");
        QTRY_VERIFY(output->isMarked(TextView::Mark::Related, output->bytes().find("shop.example.com")));
    }

    void outlineSelectsOnlyWhatHoldsTheCursor()
    {
        openShop();
        const auto* outline = find<RowView>("outline");
        const auto current = [outline] {
            return outline->currentRow() != nullptr ? outline->currentRow()->cells[0] : "";
        };
        click(source(), "proxy_pass");
        QTRY_COMPARE(current(), "nginx.conf");
        click(source(), "nginx:1.27");
        QTRY_COMPARE(current(), "nginx");
        click(source(), "variable \"timeout\"");
        QTRY_COMPARE(current(), "");
    }

    void evaluatedValueLeadsToItsSource()
    {
        openShop();
        press(Qt::Key_2);
        auto* evaluated = find<TextView>("evaluated");
        QTRY_VERIFY(evaluated->text().contains("group \"api-europe\""));
        click(evaluated, "shop-api:2.5.0");
        QVERIFY2(source()->selectedText().contains("${group.value.version}"), qPrintable(source()->selectedText()));
    }

    void secretsAreMaskedUntilRevealed()
    {
        openShop();
        clickRow(find<RowView>("templates"), 1);
        QVERIFY(rendered().contains("DB_PASSWORD=••••••"));
        find<QAction>("revealSecrets")->trigger();
        QTRY_VERIFY(rendered().contains("made-up-password"));
        press(Qt::Key_3);
        QTRY_VERIFY(rows("environment").contains("made-up-password"));
        find<QAction>("revealSecrets")->trigger();
        QTRY_VERIFY(rows("environment").contains("DB_PASSWORD") && !rows("environment").contains("made-up"));
        press(Qt::Key_1);
        QTRY_VERIFY2(rendered().contains("DB_PASSWORD=••••••"), qPrintable(rendered()));
    }

    void missingVariableIsAskedFor()
    {
        m_window->documents().openText(
            "a.nomad",
            ("variable \"who\" {}\n" + jobWithTask("template {\ndestination = \"a\"\ndata = \"hi ${var.who}\"\n}"))
                .toStdString());
        auto* variables = find<RowView>("variables");
        QTRY_COMPARE(variables->rows().rowCount(), 1);
        QTRY_VERIFY(!variables->viewport()->visibleRegion().isEmpty());
        clickRow(variables, 0);
        QTest::keyClick(variables, Qt::Key_Return);
        auto* field = variables->findChild<QLineEdit*>();
        QVERIFY(field);
        QTest::keyClicks(field, "you");
        QTest::keyClick(field, Qt::Key_Return);
        QTRY_COMPARE(rendered(), "hi you");
    }

    void formatIsOneStepOfUndo()
    {
        m_window->documents().openText("a.nomad", "job \"a\"{\ntype=\"batch\"\n}\n");
        press(Qt::Key_I, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(source()->text(), "job \"a\" {\n  type = \"batch\"\n}\n");
        press(Qt::Key_Z);
        QCOMPARE(source()->text(), "job \"a\"{\ntype=\"batch\"\n}\n");
    }

    void savingKeepsBytesAndLineEnds()
    {
        const QByteArray original = "\xEF\xBB\xBF# \xFF\r\njob \"a\" {}\r\n";
        const QString path = writeFile(m_folder.filePath("my job.nomad"), original);
        m_window->documents().open(path);
        press(Qt::Key_End);
        QTest::keyClicks(source(), "# more");
        QTest::keyClick(source(), Qt::Key_Return);
        press(Qt::Key_S);
        QCOMPARE(readFile(path), original + "# more\r\n");
        QCOMPARE(model::recentFiles().value(0), QFileInfo(path).canonicalFilePath());
    }

    void asksBeforeUnsavedWorkIsLost()
    {
        openShop();
        QTest::keyClicks(source(), "#");
        answerNextQuestion(QMessageBox::Cancel);
        QVERIFY(!m_window->close());
        answerNextQuestion(QMessageBox::Discard);
        press(Qt::Key_W);
        QCOMPARE(m_window->documents().count(), 0);
    }

    void settingsOfVersionOneOpenWhole()
    {
        QSettings().sync();
        QDir().mkpath(QFileInfo(QSettings().fileName()).path());
        writeFile(QSettings().fileName(), readFile(projectPath("tests/data/settings-v1.conf")));
        QSettings().sync();
        const model::FileSettings expected{
            "/jobs", {{"staging", {"/jobs/a.hcl", "/jobs/b.hcl"}}}, "staging", {{"meta.rack", "r1"}}, "worker-1"};
        QVERIFY(model::FileSettings::load("/jobs/shop.nomad") == expected);
        QCOMPARE(model::recentFiles(), {"/jobs/shop.nomad"});
    }

    void rendersFromARealConsulAndItsSnapshot()
    {
        REQUIRE_AGENTS()
        Agents agents;
        QVERIFY(agents.launch() && agents.loadRegions());
        const QString job = projectPath("tests/data/regions.nomad.hcl");
        QTRY_VERIFY(cli({"render", job}, agents.variables()).output.contains("10.0.0.1"));
        const QString snapshot = m_folder.filePath("snapshot.json");
        QCOMPARE(cli({"snapshot", "-out", snapshot}, agents.variables()).status, 0);

        m_window->documents().open(job);
        connectTo(agents.variables().value("CONSUL_HTTP_ADDR"));
        QTRY_COMPARE(rendered(), "hello Europe\n10.0.0.1:81\n");
        QVERIFY(agents.command("consul", {"kv", "put", "app/greeting", "bye"}));
        QTRY_COMPARE(rendered(), "bye Europe\n10.0.0.1:81\n");
        m_window->clusterData().useSnapshot(snapshot);
        QTRY_COMPARE(rendered(), "hello Europe\n10.0.0.1:81\n");
    }

    void saysWhenConsulIsUnreachable()
    {
        openShop();
        connectTo("127.0.0.1:1");
        QTRY_VERIFY(find<QLabel>("previewStatus")->text().contains("127.0.0.1:1"));
    }
};

QTEST_MAIN(WindowTest)
#include "window_test.moc"
