#include "editor/canvas.h"
#include "editor/figure_painter.h"
#include "tests/support/agents.h"
#include "tests/support/window_driver.h"

#include <QComboBox>
#include <QImage>
#include <QJsonArray>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QRandomGenerator>
#include <QScrollBar>

using namespace jobwright;
using namespace jobwright::test;
using assist::Path;
using Part = assist::Picture::Part;

/// The canvas and the inspector, by mouse and keys.
class VisualWindowTest : public QObject, public WindowDriver {
    Q_OBJECT

    const Path m_job{{"job", 0}};
    const Path m_group{{"job", 0}, {"group", 0}};

    static Path below(Path path, const char* type, size_t number = 0)
    {
        path.emplace_back(type, number);
        return path;
    }

    [[nodiscard]] editor::Canvas* canvas() const { return m_window->documents().currentPage()->canvas(); }

    QPoint placeOf(const Path& path, Part::Kind kind = Part::Kind::Block,
                   workload::Stage stage = workload::Stage::Main) const
    {
        settle();
        for (const Part& part : canvas()->picture().parts) {
            if (part.path != path || part.kind != kind || part.stage != (kind == Part::Kind::Lane ? stage : part.stage))
                continue;
            const QRectF rect = editor::toQt(kind == Part::Kind::Block ? part.title : part.rect);
            canvas()->ensureVisible(rect, 0, 0);
            return canvas()->mapFromScene(kind == Part::Kind::Lane ? rect.topLeft() + QPointF(4, 4) : rect.center());
        }
        qFatal("nothing is drawn for a %s in:\n%s", path.back().first.c_str(), qPrintable(source()->text()));
    }

    void select(const Path& path) const
    {
        QTest::mouseClick(canvas()->viewport(), Qt::LeftButton, {}, placeOf(path));
        canvas()->setFocus();
        settle();
    }

    void add(const Path& path, const QString& piece) const
    {
        path.empty() ? void() : select(path);
        chooseInNextMenu(piece);
        press(Qt::Key_Insert, {});
        settle();
    }

    void set(const char* name, const QString& value) const
    {
        auto* field = find<QWidget>(QByteArray("field ") + name);
        QVERIFY2(field, name);
        fill(field, value);
        QTest::keyClick(field, Qt::Key_Tab);
        settle();
    }

    void rename(const Path& path, const QString& name) const
    {
        select(path);
        press(Qt::Key_F2, {});
        QTest::keyClicks(find<QLineEdit>("cardName"), name);
        QTest::keyClick(find<QLineEdit>("cardName"), Qt::Key_Return);
        settle();
    }

    void drag(QPoint from, QPoint to) const
    {
        QTest::mousePress(canvas()->viewport(), Qt::LeftButton, {}, from);
        QTest::mouseMove(canvas()->viewport(), to);
        QTest::mouseRelease(canvas()->viewport(), Qt::LeftButton, {}, to);
        settle();
    }

    void openVisually(const QByteArray& text) const
    {
        openText(text);
        press(Qt::Key_2, Qt::AltModifier);
        settle();
    }

private slots:
    void init()
    {
        openWindow();
        m_window->resize(1500, 1100);
    }
    void cleanup() { closeWindow(); }

    void paletteOffersTheBlocksOfTheKindOfFile()
    {
        const auto offers = [this](const char* block) {
            return !find<QListWidget>("palette")->findItems(block, Qt::MatchExactly).isEmpty();
        };
        m_window->documents().openText("config.hcl", example("pgpool-fixed.hcl").toStdString());
        QTRY_VERIFY(offers("exec") && !offers("group"));
        openVisually("");
        QTRY_VERIFY(offers("group") && !offers("exec"));
    }

    void buildsAJobThatNomadAccepts()
    {
        REQUIRE_AGENTS()
        const Path second = below(m_job, "group", 1);
        openVisually("");
        add({}, "job");
        add(m_job, "group");
        add(m_group, "Docker task");
        set("image", "example/web:2");
        add(m_group, "Migration prestart task");
        add(m_group, "port");
        add(m_group, "HTTP service with check");
        add(below(m_group, "task"), "Env template from Consul");
        rename(m_group, "web");
        set("count", "3");
        add(m_job, "group");
        add(second, "Docker task");
        select(second);
        chooseInNextMenu("Repeat for Each…");
        typeInNextDialog("[\"eu\", \"us\"]");
        QContextMenuEvent menu(QContextMenuEvent::Keyboard, {}, {});
        QApplication::sendEvent(canvas()->viewport(), &menu);
        settle();

        const QJsonArray groups = apiJob(*source()->file().latest()->analysis)["TaskGroups"].toArray();
        QVERIFY2(groups.size() == 3, qPrintable(source()->text()));
        QCOMPARE(groups[0]["Name"], "web");
        QCOMPARE(groups[0]["Count"], 3);
        QCOMPARE(groups[0]["Tasks"][0]["Config"]["image"], "example/web:2");
        QCOMPARE(groups[0]["Tasks"][0]["Templates"][0]["Envvars"], true);
        QCOMPARE(groups[0]["Tasks"][1]["Lifecycle"]["Hook"], "prestart");
        QCOMPARE(groups[0]["Services"][0]["Checks"][0]["Type"], "http");

        Agents agents({cluster::Agent::Consul, cluster::Agent::Nomad});
        QVERIFY(agents.launch());
        const QString path = writeFile(m_folder.filePath("built.nomad.hcl"), source()->text().toUtf8());
        const Run validation = run("nomad", {"job", "validate", path}, agents.variables());
        QVERIFY2(validation.status == 0, validation.errors);
        QVERIFY(agents.command("nomad", {"fmt", path}));
        QCOMPARE(readFile(path), source()->text().toUtf8());
    }

    void dragsATaskToAnotherLaneInOneStep()
    {
        const QByteArray job = jobWithTask("# keep me");
        openVisually(job);
        drag(placeOf(below(m_group, "task")), placeOf(m_group, Part::Kind::Lane, workload::Stage::Poststop));
        QCOMPARE(apiJob(*source()->file().latest()->analysis)["TaskGroups"][0]["Tasks"][0]["Lifecycle"]["Hook"],
                 "poststop");
        QVERIFY(source()->text().contains("# keep me"));
        press(Qt::Key_Z);
        QCOMPARE(source()->text(), job);
    }

    void dragsAServiceToAPort()
    {
        openVisually(readFile(projectPath("resources/starters/service.nomad.hcl"))
                         .replace("port \"http\" {", "port \"admin\" {}\n      port \"http\" {"));
        drag(placeOf(below(m_group, "service")), placeOf(below(below(m_group, "network"), "port")));
        QVERIFY(source()->text().contains("port = \"admin\""));
    }

    void cardsShareOutTheCanvas()
    {
        openVisually(jobWithTask(""));
        const auto share = [this] {
            return canvas()->picture().partFor(m_group)->rect.width / canvas()->viewport()->width();
        };
        QVERIFY(share() > 0.9);
        select(m_group);
        press(Qt::Key_D);
        settle();
        QVERIFY(share() > 0.4 && share() < 0.5);
        QCOMPARE(canvas()->horizontalScrollBar()->maximum(), 0);
    }

    void onlyAValidTargetTakesAPiece()
    {
        openVisually(jobWithTask(""));
        const auto drop = [this](const Path& path) {
            QMimeData piece;
            piece.setText("artifact {\n  source = \"x\"\n}");
            QDragEnterEvent enter(placeOf(path), Qt::CopyAction, &piece, Qt::LeftButton, {});
            QDropEvent event(placeOf(path), Qt::CopyAction, &piece, Qt::LeftButton, {});
            QApplication::sendEvent(canvas()->viewport(), &enter);
            QApplication::sendEvent(canvas()->viewport(), &event);
            return source()->text().contains("artifact");
        };
        QVERIFY(!drop(m_job));
        QVERIFY(drop(below(m_group, "task")));
    }

    void renamingAPortReachesIntoTemplates()
    {
        openVisually(example("shop.nomad.hcl"));
        rename(below(below(m_group, "network"), "port"), "web");
        QCOMPARE(source()->text(),
                 example("shop.nomad.hcl")
                     .replace("NOMAD_PORT_http", "NOMAD_PORT_web")
                     .replace("ports   = [\"http\"]", "ports   = [\"web\"]")
                     .replace("port \"http\" {}", "port \"web\" {}"));
    }

    void typedTextStaysTextAndBadInputIsExplained()
    {
        openVisually(jobWithTask("user = \"a\"\nkill_timeout = \"5s\""));
        select(below(m_group, "task"));
        set("user", "${x} %{y} \"z\"");
        QCOMPARE(apiJob(*source()->file().latest()->analysis)["TaskGroups"][0]["Tasks"][0]["User"], "${x} %{y} \"z\"");
        set("kill_timeout", "soon");
        QVERIFY(label("note kill_timeout").contains("duration"));
        QVERIFY(source()->text().contains("\"5s\""));
    }

    void anotherDriversOptionsCanBeRemoved()
    {
        openVisually(readFile(projectPath("resources/starters/service.nomad.hcl")));
        select(below(m_group, "task"));
        set("driver", "raw_exec");
        QTRY_VERIFY(find<QWidget>("field image") == nullptr);
        set("command", "sleep");
        for (const char* option : {"image", "ports"}) {
            QVERIFY(source()->text().contains(option));
            clickButton(find<QWidget>("inspectorView"), "Remove");
            QVERIFY(!source()->text().contains(option));
            settle();
        }
        QCOMPARE(rows("problems"), "");
    }

    void anExpressionShowsEachInstancesValue()
    {
        openVisually(example("shop.nomad.hcl"));
        select(below(m_job, "group", 1));
        QCOMPARE(find<QPlainTextEdit>("field count")->toPlainText(), "group.value.count");
        QTRY_COMPARE(label("note count"), "= 1");
        press(Qt::Key_Right, {});
        QTRY_COMPARE(label("note count"), "= 3");
        QVERIFY(!source()->file().isModified());
    }

    void aProblemLeadsToItsCard()
    {
        openVisually(jobWithTask("usr = 1"));
        QVERIFY(find<QWidget>("field driver") == nullptr);
        clickRow(find<editor::RowView>("problems"), 0);
        QTRY_VERIFY(find<QWidget>("field driver") != nullptr);
    }

    void copiesDuplicatesAndDeletesCards()
    {
        openVisually(jobWithTask(""));
        const auto tasks = [this] {
            settle();
            return source()->file().latest()->tasks.size();
        };
        select(below(m_group, "task"));
        press(Qt::Key_D);
        QCOMPARE(tasks(), 2);
        press(Qt::Key_C);
        press(Qt::Key_V);
        QCOMPARE(tasks(), 3);
        press(Qt::Key_Delete, {});
        QCOMPARE(tasks(), 2);
    }

    void eachRandomGestureIsOneStepOfUndo()
    {
        openVisually(example("shop.nomad.hcl").replace("\n", "\r\n"));
        QRandomGenerator random(1);
        QStringList history{source()->text()};
        for (int round = 0; round < 60; ++round) {
            const std::vector<Part>& parts = canvas()->picture().parts;
            const Part part = parts[random.bounded(static_cast<quint32>(parts.size()))];
            if (part.kind != Part::Kind::Block || part.path.size() < 3)
                continue;
            select(part.path);
            if (const int gesture = random.bounded(3); gesture == 0 && part.path.back().first == "task")
                rename(part.path, "name" + QString::number(round));
            else
                gesture == 1 ? press(Qt::Key_Delete, {}) : press(Qt::Key_D);
            settle();
            QVERIFY(source()->file().latest()->analysis->job.hasSoundSyntax);
            if (source()->text() != history.last())
                history << source()->text();
        }
        QVERIFY(history.size() > 5);
        for (history.removeLast(); !history.isEmpty();) {
            press(Qt::Key_Z);
            QCOMPARE(source()->text(), history.takeLast());
        }
    }

    void typingInSplitViewKeepsTheFocus()
    {
        openShop();
        press(Qt::Key_3, Qt::AltModifier);
        click(source(), "edge");
        QTest::keyClicks(source(), "w");
        settle();
        QVERIFY(source()->hasFocus());
        QVERIFY(QString::fromStdString(canvas()->picture().whole().toSvg()).contains("wedge"));
        QVERIFY(!QImage::fromData(QByteArray::fromStdString(editor::toPng(canvas()->picture().whole()))).isNull());
    }
};

QTEST_MAIN(VisualWindowTest)
#include "visual_window_test.moc"
