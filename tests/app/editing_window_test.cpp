#include "editor/assistant.h"
#include "editor/preview_pane.h"
#include "tests/support/window_driver.h"

#include <QToolTip>

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QHelpEvent>
#include <QStandardPaths>
#include <csignal>

using namespace jobwright;
using namespace jobwright::test;

/// The code editor's commands, and what keeps unsaved text safe.
class EditingWindowTest : public QObject, public WindowDriver {
    Q_OBJECT

    void complete(const QString& keys) const
    {
        QTest::keyClicks(source(), keys);
        QTest::keyClick(source(), Qt::Key_Space, Qt::ControlModifier);
        QTRY_VERIFY(source()->assistant().isOffering());
        QTest::keyClick(source(), Qt::Key_Tab);
    }

private slots:
    void init() { openWindow(); }
    void cleanup()
    {
        closeWindow();
        QSettings().clear();
    }

    void completesInAllThreeLanguages_data()
    {
        QTest::addColumn<QByteArray>("line");
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("expected");
        QTest::newRow("argument") << QByteArray("driver = ") << "kill_ti" << "kill_timeout = ";
        QTest::newRow("driver option") << QByteArray("image   = ") << "network_m" << "network_mode = ";
        QTest::newRow("variable") << QByteArray("driver = ") << "user = var.ti" << "user = var.timeout";
        QTest::newRow("function") << QByteArray("driver = ") << "user = jsonenc" << "user = jsonencode(";
        QTest::newRow("key") << QByteArray("proxy_pass") << "{{ key \"shop/dom" << "{{ key \"shop/domain";
        QTest::newRow("field of dot") << QByteArray("server {{ .Address") << "{{ .NodeAd" << "{{ .NodeAddress";
        QTest::newRow("port variable") << QByteArray("proxy_pass") << "{{ env \"NOMAD_HOST_PO"
                                       << "NOMAD_HOST_PORT_http";
    }

    void completesInAllThreeLanguages()
    {
        QFETCH(const QByteArray, line);
        QFETCH(const QString, keys);
        QFETCH(const QString, expected);
        openShop();
        typeAtEndOfLine(line.toStdString(), {});
        QTest::keyClick(source(), Qt::Key_Return);
        complete(keys);
        QVERIFY2(source()->text().contains(expected),
                 qPrintable(source()->text(source()->lineAt(source()->cursorOffset()))));
    }

    void hoverGivesEachIterationsValue()
    {
        openShop();
        const QPoint point = reveal(source(), "count\n\n      network");
        QHelpEvent hover(QEvent::ToolTip, point, source()->viewport()->mapToGlobal(point));
        QApplication::sendEvent(source()->viewport(), &hover);
        QTRY_VERIFY(
            QToolTip::text().contains(QRegularExpression("1.*3.*2", QRegularExpression::DotMatchesEverythingOption)));
    }

    void quickFixMendsTheMistakeAtTheCursor()
    {
        openText(jobWithTask("usr = \"me\""));
        click(source(), "usr");
        press(Qt::Key_Period);
        QCOMPARE(source()->text(), jobWithTask("user = \"me\""));
    }

    void renamesAVariableEverywhereInOneStep()
    {
        openShop();
        const QString before = source()->text();
        click(source(), "timeout};");
        typeInNextDialog("patience");
        press(Qt::Key_F2, {});
        QCOMPARE(source()->text(),
                 QString(before).replace("var.timeout", "var.patience").replace("\"timeout\"", "\"patience\""));
        press(Qt::Key_F12, {});
        QCOMPARE(source()->text(source()->lineAt(source()->cursorOffset())), "variable \"patience\" {\n");
        press(Qt::Key_Z);
        QCOMPARE(source()->text(), before);
    }

    void extractsAVariable()
    {
        openShop();
        click(source(), "nginx:1.27");
        typeInNextDialog("proxy_image");
        press(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier);
        settle();
        QVERIFY(source()->text().contains("= var.proxy_image\n"));
        QVERIFY(rows("variables").contains("proxy_image|\"nginx:1.27\""));
    }

    void movesAHeredocToAFileWhoseUnsavedEditsFeedTheJob()
    {
        const QByteArray job = jobWithTask("template {\ndestination = \"local/a\"\ndata = <<-EOT\n  one $${x}\nEOT\n}");
        m_window->open(writeFile(m_folder.filePath("moved.nomad"), job));
        QTRY_COMPARE(rendered(), "one ${x}\n");
        click(source(), "one");
        onNextDialog([](QWidget* palette) {
            QTest::keyClicks(palette->focusWidget(), "move text");
            QTest::keyClick(palette->focusWidget(), Qt::Key_Return);
            typeInNextDialog("a.tpl");
        });
        press(Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(source()->text().contains("data = file(\"a.tpl\")"));
        QCOMPARE(readFile(m_folder.filePath("a.tpl")), "one ${x}\n");
        settle();
        m_window->open(m_folder.filePath("a.tpl"));
        QTest::keyClicks(source(), "2 ");
        QTRY_COMPARE(rendered(), "2 one ${x}\n");
        QVERIFY(rows("outline").contains("j|"));
    }

    void findsReplacesAndComments()
    {
        openText("a = 1\nb = 1\n");
        press(Qt::Key_H);
        QTest::keyClicks(m_window->focusWidget(), "1");
        fill(fieldOf(m_window.get(), "Replace with"), "2");
        clickButton(m_window.get(), "Replace All");
        QCOMPARE(source()->text(), "a = 2\nb = 2\n");
        press(Qt::Key_0);
        typeInNextDialog("2");
        press(Qt::Key_G);
        press(Qt::Key_Slash);
        QCOMPARE(source()->text(), "a = 2\n# b = 2\n");
    }

    void goesToASymbol()
    {
        openShop();
        typeInNextDialog("nginx");
        press(Qt::Key_O, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(source()->selectedText().contains("task \"nginx\""));
    }

    void startersAreCleanAndFormatted()
    {
        for (const QFileInfo& file : QDir(projectPath("resources/starters")).entryInfoList(QDir::Files)) {
            QCOMPARE(findings(*analyzeWithDemo(readFile(file.filePath()))), QStringList());
            QCOMPARE(cli({"fmt", "-check", file.filePath()}).status, 0);
        }
        press(Qt::Key_N);
        QVERIFY(source()->text().startsWith("job \"web\""));
    }

    void aChangeOnDiskReloadsACleanFileAndAsksOtherwise()
    {
        const QString path = writeFile(m_folder.filePath("watched.tpl"), "one");
        m_window->open(path);
        writeFile(path, "two");
        QTRY_COMPARE(source()->text(), "two");
        QTest::keyClicks(source(), "!");
        writeFile(path, "three");
        QTRY_VERIFY(find<QLabel>("conflict")->isVisible());
        QVERIFY(source()->text().contains("!"));
        answerNextQuestion(QMessageBox::Cancel);
        press(Qt::Key_S);
        QCOMPARE(readFile(path), "three");
    }

    void savingKeepsLinksAndPermissionsAndAFailureLosesNothing()
    {
        QVERIFY(QDir(m_folder.path()).mkdir("real"));
        const QString path = writeFile(m_folder.filePath("real/a.tpl"), "old");
        const auto permissions = QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner | QFile::ReadUser
            | QFile::WriteUser | QFile::ExeUser;
        QVERIFY(QFile::setPermissions(path, permissions) && QFile::link(path, m_folder.filePath("link.tpl")));
        m_window->open(m_folder.filePath("link.tpl"));
        QTest::keyClicks(source(), "1 ");
        press(Qt::Key_S);
        QCOMPARE(readFile(path), "1 old");
        QCOMPARE(QFile::permissions(path), permissions);
        QVERIFY(QFileInfo(m_folder.filePath("link.tpl")).isSymLink());

        QTest::keyClicks(source(), "2 ");
        QVERIFY(QDir(m_folder.filePath("real")).removeRecursively());
        answerNextQuestion(QMessageBox::Ok);
        press(Qt::Key_S);
        QCOMPARE(source()->text(), "1 2 old");
        QVERIFY(m_window->isWindowModified());
    }

    void tabsAndDataComeBack()
    {
        const QString path = writeFile(m_folder.filePath("kept.nomad"), example("shop.nomad.hcl"));
        QVERIFY(!m_window->restoreSession());
        m_window->clusterData().useDemo();
        m_window->open(path);
        press(Qt::Key_3, Qt::AltModifier);
        QVERIFY(m_window->close());
        openWindow();
        QVERIFY(m_window->restoreSession());
        QCOMPARE(source()->file().name(), "kept.nomad");
        QCOMPARE(m_window->documents().currentPage()->mode(), editor::EditorPage::Mode::Split);
        QTRY_VERIFY(rendered().contains("shop.example.com"));
    }

    void closingTheLastCopyOfADeletedFileAsks()
    {
        const QString path = writeFile(m_folder.filePath("deleted.tpl"), "only here");
        m_window->open(path);
        QVERIFY(QFile::remove(path));
        answerNextQuestion(QMessageBox::Save);
        press(Qt::Key_W);
        QCOMPARE(readFile(path), "only here");
    }

    void unsavedTextOfVersionOneComesBack()
    {
        const QString folder = QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/unsaved";
        QVERIFY(QDir().mkpath(folder));
        writeFile(folder + "/dead.json", readFile(projectPath("tests/data/unsaved-v1.json")));
        QVERIFY(m_window->restoreSession());
        QCOMPARE(source()->text(), "kept");
        QTRY_VERIFY(!QFile::exists(folder + "/dead.json"));
        QCOMPARE(QDir(folder).entryInfoList({"*.json"}).at(0).permissions() & (QFile::ReadGroup | QFile::ReadOther),
                 QFile::Permissions());
    }

    /// The half of the next test that runs in a process of its own.
    void typesAndIsKilled()
    {
        if (!qEnvironmentVariableIsSet("VICTIM_FILE"))
            return;
        qputenv("XDG_DATA_HOME", qgetenv("VICTIM_DATA"));
        openWindow();
        m_window->open(qEnvironmentVariable("VICTIM_FILE"));
        QTest::keyClicks(source(), "unsaved ");
        QTRY_VERIFY(!QDir(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/unsaved")
                         .entryList({"*.json"})
                         .isEmpty());
        std::ignore = std::raise(SIGKILL);
    }

    void unsavedTextSurvivesAKill()
    {
        const QString path = writeFile(m_folder.filePath("victim.tpl"), "saved");
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("VICTIM_FILE", path);
        environment.insert("VICTIM_DATA", m_folder.path());
        environment.insert("TMPDIR", m_folder.path());
        QCOMPARE(run(QCoreApplication::applicationFilePath(), {"typesAndIsKilled"}, environment).status, -1);
        QVERIFY(m_window->restoreSession());
        QCOMPARE(source()->text(), "unsaved saved");
        QCOMPARE(readFile(path), "saved");
        press(Qt::Key_S);
        QCOMPARE(readFile(path), "unsaved saved");
    }
};

QTEST_MAIN(EditingWindowTest)
#include "editing_window_test.moc"
