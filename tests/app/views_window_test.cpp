#include "app/window/language.h"
#include "backend/cluster/live/transport.h"
#include "editor/diff_view.h"
#include "editor/figure_painter.h"
#include "editor/graph_view.h"
#include "editor/timeline_chart.h"
#include "model/profiles.h"
#include "tests/support/agents.h"
#include "tests/support/window_driver.h"

#include <QComboBox>
#include <QDialog>
#include <QDir>
#include <QDockWidget>
#include <QFile>
#include <QFileDialog>
#include <QPainterPath>
#include <QPainterPathStroker>
#include <QPlainTextEdit>
#include <QTabBar>
#include <QTabWidget>
#include <QTranslator>

using namespace jobwright;
using namespace jobwright::test;
using editor::TextView;

/// The diff, the run order, what-if changes and real runs, in the window.
class ViewsWindowTest : public QObject, public WindowDriver {
    Q_OBJECT

    [[nodiscard]] QString moment() const { return find<QPlainTextEdit>("moment")->toPlainText(); }
    [[nodiscard]] QString log() const { return find<QPlainTextEdit>("log")->toPlainText(); }

    static void giveNextChange(const QString& key, const QString& value)
    {
        onNextDialog([=](QWidget* dialog) {
            key.isEmpty() ? void() : fill(fieldOf(dialog, "Name"), key);
            fill(fieldOf(dialog, "Value"), value);
            clickButton(dialog, "OK");
        });
    }

    void choose(const char* button, const QString& item) const
    {
        chooseInNextMenu(item);
        click(find<QWidget>(button));
    }

private slots:
    void init()
    {
        openWindow();
        checkModels();
    }
    void cleanup()
    {
        closeWindow();
        QSettings().clear();
    }

    void welcomePageOpensAnExampleAtItsView()
    {
        QVERIFY(find<QWidget>("welcome")->isVisible());
        click(find<QWidget>("pgpool-faulty.hcl"));
        QTRY_VERIFY(moment().contains("the child starts before pgpool.conf exists"));
        QVERIFY(rows("problems").contains("exec-before-render"));
    }

    void everyPreviewTabIsInSightBesideTheCards()
    {
        openShop();
        press(Qt::Key_2, Qt::AltModifier);
        settle();
        const QTabBar* tabs = find<QTabWidget>("previews")->tabBar();
        QVERIFY(tabs->sizeHint().width() <= tabs->width());
        m_window->resize(1024, 640);
        settle();
        QVERIFY(tabs->sizeHint().width() <= tabs->width());
        QCOMPARE(m_window->width(), 1024);
    }

    void bottomPanelTakesOnlyTheRoomThatItNeeds()
    {
        openShop();
        const int before = source()->height();
        press(Qt::Key_9);
        QTRY_VERIFY(source()->height() < before);
        press(Qt::Key_5);
        QTRY_COMPARE(source()->height(), before);

        m_window->resizeDocks({find<QDockWidget>("problemsPanel")}, {180}, Qt::Vertical);
        QTRY_VERIFY(source()->height() < before);
        const int chosen = source()->height();
        press(Qt::Key_9);
        settle();
        QCOMPARE(source()->height(), chosen);
    }

    void diffFollowsTypingAndLeadsToTheCause()
    {
        openShop();
        press(Qt::Key_7);
        typeAtEndOfLine("proxy_pass", " # new");
        auto* after = find<TextView>("diffAfter");
        QTRY_VERIFY2(rows("diffItems").contains("local/nginx.conf|+1 −1"), qPrintable(rows("diffItems")));
        QVERIFY2(rows("diffItems").contains("replaced"), qPrintable(rows("diffItems")));
        QTRY_VERIFY(after->text().contains("proxy_pass http://api; # new"));
        QVERIFY(after->isMarked(TextView::Mark::Added, after->bytes().find("new")));

        QTest::keyClick(source(), Qt::Key_Home, Qt::ControlModifier);
        click(after, "# new");
        QVERIFY(source()->text(source()->lineAt(source()->cursorOffset())).contains("proxy_pass"));
        QCOMPARE(after->text().count("proxy_pass"), 2);
        choose("diffOptions", "Side by Side");
        QTRY_VERIFY(find<TextView>("diffBefore")->text().contains("proxy_pass http://api;\n"));
    }

    void whatIfChangesThePreviewAndShowsItsEffect()
    {
        openShop();
        giveNextChange("shop/domain", "other.example");
        press(Qt::Key_W, Qt::ControlModifier | Qt::ShiftModifier);
        QTRY_VERIFY(rendered().contains("other.example"));
        press(Qt::Key_7);
        QTRY_VERIFY2(rows("diffItems").contains("signalled"), qPrintable(rows("diffItems")));
        QTRY_VERIFY(find<TextView>("diffAfter")->text().contains("shop/domain"));
        choose("diffData", "Same data");
        QTRY_VERIFY(find<editor::DiffView>("diffView")->differ().result() != nullptr);
        QCOMPARE(rows("diffItems"), "");
        choose("diffData", "Without what-if");
        QTRY_VERIFY(rows("diffItems").contains("signalled"));
        press(Qt::Key_4, Qt::AltModifier);
        click(find<QWidget>("undoChange"));
        QTRY_COMPARE(rows("diffItems"), "");
    }

    void blockedKeyCanBeGivenAValueWithNoCluster()
    {
        openText("{{ key \"a/b\" }}", "a.tpl");
        giveNextChange({}, "given");
        clickButton(find<QWidget>("templateStatus"), "Give This Key a Value…");
        QTRY_COMPARE(rendered(), "given");
    }

    void clusterDataIsFilteredAndInserted()
    {
        m_window->clusterData().useDemo();
        openText("", "a.tpl");
        press(Qt::Key_4, Qt::AltModifier);
        QTest::keyClicks(find<QWidget>("clusterFilter"), "domain");
        QTRY_VERIFY(rows("clusterData").contains("shop.example.com") && !rows("clusterData").contains("regions"));
        QVERIFY(!rows("clusterData").contains("Services"));
        auto* tree = find<editor::RowView>("clusterData");
        for (int row = 0; row < 5 && (tree->currentRow() == nullptr || tree->currentRow()->cells[0] != u"domain");
             ++row)
            QTest::keyClick(tree, Qt::Key_Down);
        const std::unique_ptr<QMimeData> dragged(tree->rows().mimeData({tree->currentIndex()}));
        QDragEnterEvent enter({60, 5}, Qt::CopyAction, dragged.get(), Qt::LeftButton, {});
        QDropEvent drop(QPointF(60, 5), Qt::CopyAction, dragged.get(), Qt::LeftButton, {});
        QApplication::sendEvent(source()->viewport(), &enter);
        QApplication::sendEvent(source()->viewport(), &drop);
        QTRY_COMPARE(rendered(), "shop.example.com");
    }

    void timelineShowsTheEnvironmentBesideTheFile()
    {
        m_window->openExample("zookeeper-faulty.nomad.hcl");
        const auto hasCycle = [this] {
            return std::ranges::any_of(find<editor::GraphView>("graphView")->figure().lines,
                                       [](const figure::Line& line) { return line.ink == figure::Ink::Red; });
        };
        QTRY_VERIFY(hasCycle());
        press(Qt::Key_9);
        QTRY_VERIFY(label("timelineSummary").startsWith("Up after"));
        auto* chart = find<editor::TimelineChart>("timeline");
        QTest::mouseClick(chart->viewport(), Qt::LeftButton, {},
                          QPointF(chart->view().xOf(8 * golib::second), chart->view().yOf(2)).toPoint());
        QVERIFY2(moment().contains("ZOO_SERVERS=\n") && moment().contains(QRegularExpression("ZOO_SERVERS=\"\\d")),
                 qPrintable(moment()));
    }

    void graphLabelsKeepClearOfEdges()
    {
        openShop();
        press(Qt::Key_8);
        const figure::Figure& graph = find<editor::GraphView>("graphView")->figure();
        QTRY_VERIFY(!graph.lines.empty());
        QPainterPath edges;
        for (const figure::Line& line : graph.lines) {
            edges.moveTo(editor::toQt(line.points[0]));
            edges.cubicTo(editor::toQt(line.points[1]), editor::toQt(line.points[2]), editor::toQt(line.points[3]));
        }
        const QPainterPath drawn = QPainterPathStroker().createStroke(edges);
        int labels = 0;
        for (const figure::Box& box : graph.boxes) {
            if (box.align != figure::Box::Align::Centre)
                continue;
            ++labels;
            QVERIFY2(!drawn.intersects(editor::toQt(box.rect)), box.text.c_str());
        }
        QVERIFY(labels > 5);
        QVERIFY(QString::fromStdString(graph.toSvg()).contains("waits for: shop/domain"));
    }

    void eventsAreAddedAndDragged()
    {
        openShop();
        press(Qt::Key_9);
        QTRY_VERIFY(!label("timelineSummary").isEmpty());
        onNextDialog([](QWidget* dialog) {
            fill(fieldOf(dialog, "Time"), "4s");
            fill(fieldOf(dialog, "Name"), "shop/domain");
            clickButton(dialog, "OK");
        });
        click(find<QWidget>("addEvent"));
        QCOMPARE(source()->file().scenario().events.at(0).at, 4 * golib::second);
        settle();
        QTest::qWait(100);
        auto* chart = find<editor::TimelineChart>("timeline");
        const auto at = [chart](int64_t seconds) {
            return QPointF(chart->view().xOf(seconds * golib::second), chart->view().yOf(0)).toPoint();
        };
        QTest::mousePress(chart->viewport(), Qt::LeftButton, {}, at(4));
        QTest::mouseMove(chart->viewport(), at(8));
        QTest::mouseRelease(chart->viewport(), Qt::LeftButton, {}, at(8));
        QVERIFY(std::abs(source()->file().scenario().events.at(0).at - (8 * golib::second)) < golib::second / 5);
    }

    void policyNamesWhatTemplatesRead()
    {
        openShop();
        press(Qt::Key_6, Qt::AltModifier);
        QTRY_VERIFY(find<TextView>("policy")->text().contains("key \"shop/domain\""));
    }

    void folderOfConfigsIsOneConfig()
    {
        QVERIFY(QDir(m_folder.path()).mkdir("conf.d"));
        writeFile(m_folder.filePath("conf.d/a.hcl"), "exec {\n command = \"app\"\n}\n");
        writeFile(m_folder.filePath("conf.d/b.json"),
                  "{\"template\": [{\"contents\": \"second\", \"destination\": \"b\"}]}");
        m_window->open(m_folder.filePath("conf.d"));
        QTRY_COMPARE(rendered(), "second");
        QCOMPARE(source()->file().name(), "a.hcl");
    }

    void terraformJobOpensAsAJobThatFollowsIt()
    {
        openText("resource \"nomad_job\" \"a\" {\njobspec = <<EOT\n" + jobWithTask("user = \"${upper(\"me\")}\"")
                     + "EOT\n}\n",
                 "a.tf");
        clickButton(find<QWidget>("templateStatus"), "Open as a Job");
        QTRY_COMPARE(source()->text(), jobWithTask("user = \"ME\""));

        editor::CodeEditor* job = source();
        const auto editModule = [this] {
            m_window->documents().setCurrentIndex(0);
            click(source(), "me\"");
            QTest::keyClicks(source(), "a");
            settle();
        };
        editModule();
        QTRY_COMPARE(job->text(), jobWithTask("user = \"AME\""));
        QVERIFY(!job->file().isModified());
        m_window->documents().setCurrentIndex(1);
        QTest::keyClicks(job, "#");
        const QString own = job->text();
        editModule();
        QCOMPARE(job->text(), own);
    }

    void profileKeepsItsTokenOutOfTheSettings()
    {
        onNextDialog([](QWidget* dialog) {
            fill(dialog->findChild<QComboBox*>("profile"), "staging");
            fill(dialog->findChild<QWidget*>("consulAddress"), "127.0.0.1:1");
            fill(dialog->findChild<QWidget*>("consulToken"), "very-secret");
            clickButton(dialog, "Test Connection");
            QTRY_VERIFY(dialog->findChild<QLabel*>("verdict")->text().contains("refused"));
            clickButton(dialog, "Connect");
        });
        press(Qt::Key_K);
        QCOMPARE(model::Profiles::names(), {"staging"});
        QCOMPARE((*m_window->clusterData().connection())[cluster::Agent::Consul].token, "very-secret");
        QSettings().sync();
        QVERIFY(readFile(QSettings().fileName()).contains("127.0.0.1:1")
                && !readFile(QSettings().fileName()).contains("very-secret"));
    }

    void speaksGermanDiagnosticsIncluded()
    {
        QSettings().setValue("language", "de");
        app::installTranslations();
        openWindow();
        openText(jobWithTask("usr = 1"));
        const QString said = rows("problems") + label("summary");
        qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>());
        QVERIFY2(said.contains("hat kein Argument") && said.contains("Fehler: 1"), qPrintable(said));
    }

    void runsOnTheDevClusterAndLaysTheRunBesideThePrediction()
    {
        REQUIRE_AGENTS()
        m_window->clusterData().useDemo();
        openText(jobWithTask("template {\ndestination = \"local/a\"\ndata = \"{{ key \\\"shop/domain\\\" }}\\n\"\n}")
                     .replace("config { command = \"true\" }",
                              "config {\ncommand = \"/bin/sh\"\nargs = [\"-c\", \"cat local/a; exec sleep 60\"]\n}"));
        press(Qt::Key_F7, {});
        clickButton(find<QWidget>("runStatus"), "Start Dev Cluster");
        QTRY_COMPARE_WITH_TIMEOUT(label("runStatus"), "The dev cluster is ready.", 60'000);
        onNextDialog([](QWidget* dialog) { clickButton(dialog, "Cancel"); });
        press(Qt::Key_F7, {});
        QTRY_COMPARE(awaitedDialogs(), 0);
        QTest::qWait(300);
        QCOMPARE(
            cluster::Transport(cluster::Agent::Nomad, (*m_window->clusterData().connection())[cluster::Agent::Nomad])
                .require({"jobs"}),
            "[]");
        onNextDialog([](QWidget* dialog) {
            QVERIFY(dialog->findChild<QLabel*>()->text().contains("That is a dev agent"));
            clickButton(dialog, "Run");
        });
        press(Qt::Key_F7, {});
        QTRY_VERIFY_WITH_TIMEOUT(log().contains("shop.example.com"), 30'000);
        QTRY_VERIFY(rows("plan").contains("running"));
        press(Qt::Key_9);
        QTRY_VERIFY(!label("timelineSummary").isEmpty());
        choose("scenario", "Take the Measured Durations");
        QVERIFY(source()->file().scenario().tasks.at("g/t").startsIn.has_value());
        answerNextQuestion(QMessageBox::Yes);
        clickButton(m_window.get(), "Stop…");
        QTRY_COMPARE_WITH_TIMEOUT(label("runStatus"), "The job has ended.", 30'000);
        press(Qt::Key_D, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(m_window->clusterData().kind(), model::DataChoice::Kind::Demo);
    }

    void rehearsesOnlyAfterAskingAndCapturesASnapshot()
    {
        REQUIRE_AGENTS()
        Agents agents;
        QVERIFY(agents.launch() && agents.put("a", "rehearsed"));
        m_window->open(writeFile(m_folder.filePath("config.hcl"),
                                 "template {\n contents = \"{{ key \\\"a\\\" }}\"\n destination = \"out\"\n}\nexec {\n "
                                 "command = \"cat out\"\n}\n"));
        connectTo(agents.connection()[cluster::Agent::Consul].address);
        QTRY_COMPARE(rendered(), "rehearsed");
        onNextDialog([this](QWidget* dialog) {
            QVERIFY(dialog->findChild<QPlainTextEdit*>()->toPlainText().contains("cat out"));
            QVERIFY(!QFile::exists(m_folder.filePath("out")));
            clickButton(dialog, "Rehearse");
        });
        press(Qt::Key_F7, {});
        QTRY_VERIFY2(log().contains("rehearsed"), qPrintable(log() + label("runStatus")));

        const QString path = m_folder.filePath("captured.json");
        onNextDialog([path](QWidget* palette) {
            QTest::keyClicks(palette->focusWidget(), "save a snapshot");
            QTest::keyClick(palette->focusWidget(), Qt::Key_Return);
            onNextDialog([path](QWidget* form) {
                clickButton(form, "OK");
                onNextDialog([path](QWidget* chooser) {
                    chooser->findChild<QLineEdit*>("fileNameEdit")->setText(path);
                    qobject_cast<QDialog*>(chooser)->accept();
                });
            });
        });
        press(Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier);
        QTRY_VERIFY(QFile::exists(path));
        QVERIFY(readFile(path).contains("rehearsed"));
        QVERIFY(!QFile::permissions(path).testAnyFlags(QFile::ReadGroup | QFile::ReadOther));
    }

    void staysOnScreenWhenConsulDies()
    {
        REQUIRE_AGENTS()
        Agents agents;
        QVERIFY(agents.launch() && agents.put("a", "first"));
        openText("{{ key \"a\" }}", "a.tpl");
        connectTo(agents.connection()[cluster::Agent::Consul].address);
        QTRY_COMPARE(rendered(), "first");
        agents.kill(cluster::Agent::Consul);
        QTRY_VERIFY(label("previewStatus").startsWith("Stale"));
        QCOMPARE(rendered(), "first");
        QVERIFY(agents.launch() && agents.put("a", "second"));
        QTRY_COMPARE_WITH_TIMEOUT(rendered(), "second", 30'000);
        QTRY_VERIFY(!find<QLabel>("previewStatus")->isVisible());
    }
};

QTEST_MAIN(ViewsWindowTest)
#include "views_window_test.moc"
