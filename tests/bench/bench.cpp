// Times each feature through the window and the command line. docs/performance.md has the figures.

#include "backend/cluster/live/snapshot_loader.h"
#include "backend/cluster/live/transport.h"
#include "backend/cluster/snapshot.h"
#include "editor/canvas.h"
#include "editor/diff_view.h"
#include "editor/timeline_chart.h"
#include "tests/bench/inputs.h"
#include "tests/support/agents.h"
#include "tests/support/window_driver.h"

#include <QScrollBar>

#include <QElapsedTimer>
#include <QEventLoop>
#include <cstdio>

using namespace jobwright;
using namespace jobwright::test;

namespace {

void measure(const QString& name, int runs, const std::function<void()>& work)
{
    std::vector<double> times;
    for (int run = 0; run < runs; ++run) {
        QElapsedTimer timer;
        timer.start();
        work();
        times.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(times);
    std::printf("%-64s median %8.2f ms, 95%% %8.2f ms\n", qPrintable(name), times[times.size() / 2],
                times[times.size() * 95 / 100]);
    std::ignore = std::fflush(stdout);
}

/// Knows the longest time that the UI thread has spent on one event.
class TimedApplication : public QApplication {
public:
    using QApplication::QApplication;

    bool notify(QObject* receiver, QEvent* event) override
    {
        QElapsedTimer timer;
        timer.start();
        const bool result = QApplication::notify(receiver, event);
        if (QThread::currentThread() == thread())
            longestMs = std::max(longestMs, static_cast<double>(timer.nsecsElapsed()) / 1e6);
        return result;
    }

    static inline double longestMs = 0;
};

/// Without the sleeps of Qt Test's own waits.
void until(const std::function<bool()>& isDone)
{
    while (!isDone())
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    QApplication::processEvents();
}

double megabytes()
{
    return QRegularExpression("VmRSS:\\s*(\\d+)").match(readFile("/proc/self/status")).captured(1).toDouble() / 1024;
}

class Bench : public WindowDriver {
public:
    void commandLine() const
    {
        const QString demo = projectPath("resources/examples/demo.snapshot.json");
        for (const auto& [name, text] : shapes()) {
            const QString path = writeFile(m_folder.filePath("job.nomad"), text);
            const QString other =
                writeFile(m_folder.filePath("other.nomad"), QByteArray(text).replace("upstream api", "upstream web"));
            for (const QStringList& words : {QStringList{"eval", path},
                                             {"check", path},
                                             {"render", "-snapshot", demo, path},
                                             {"diff", "-snapshot", demo, path, other},
                                             {"timeline", "-snapshot", demo, path}})
                measure(words[0] + ": " + name, 5, [&] { cli(words); });
        }
        const QString large = writeFile(m_folder.filePath("large.json"), snapshotOfInstances(10'000));
        measure("render: a snapshot of 10,000 instances", 5,
                [&] { cli({"render", "-snapshot", large, projectPath("resources/examples/shop.nomad.hcl")}); });
    }

    void typing()
    {
        for (const auto& [name, text] : shapes()) {
            start(text);
            type("keystroke: " + name);
        }
        start(example("shop.nomad.hcl"));
        m_window->clusterData().useSnapshot(writeFile(m_folder.filePath("large.json"), snapshotOfInstances(10'000)));
        until([&] { return m_window->clusterData().kind() == model::DataChoice::Kind::Snapshot; });
        type("keystroke: 10,000 instances");
        measure("page down: 10,000 instances", 100, [&] {
            QTest::keyClick(find<QWidget>("rendered"), Qt::Key_PageDown);
            QApplication::processEvents();
        });
        start(example("shop.nomad.hcl"));
        for (int file = 0; file < 100; ++file)
            m_window->openExample();
        type("keystroke: 100 open files");
    }

    void canvas()
    {
        start(jobOfLines(300));
        press(Qt::Key_3, Qt::AltModifier);
        type("keystroke to canvas and inspector: 300 lines");
        start(jobOfLines(200 * linesPerGroup));
        press(Qt::Key_2, Qt::AltModifier);
        pan("pan the canvas: 200 groups", m_window->documents().currentPage()->canvas()->verticalScrollBar(), 40);
    }

    void diff()
    {
        for (const auto& [name, every] : {std::pair("1%", 100), {"all", 1}}) {
            const QByteArray text = "{{ range $i := loop 100000 }}line {{ $i }}{{ if eq (modulo "
                + QByteArray::number(every) + " $i) 0 }} upstream api{{ end }}\n{{ end }}";
            start(text, "a.tpl");
            press(Qt::Key_7);
            auto* view = find<editor::DiffView>("diffView");
            auto* after = find<editor::TextView>("diffAfter");
            type(QStringLiteral("keystroke: a render of 100,000 lines, %1 changing").arg(name), 5);
            until([&] { return after->length() > 0; });
            measure(QStringLiteral("compare and show: 100,000 lines, %1 changed").arg(name), 5, [&] {
                after->setBytes("");
                view->differ().setIgnoresSpace(false);
                until([&] { return after->length() > 0; });
            });
        }
    }

    void timeline()
    {
        const Result ordinary = analyzeWithDemo(example("shop.nomad.hcl"));
        measure("simulate: the example", 100, [&] { std::ignore = analysis::runOrderOf({ordinary}, {demoData()}); });
        const QByteArray text = jobOfLines(200 * linesPerGroup);
        timeline::Scenario hour{.until = 60 * golib::minute, .isAssumed = false};
        for (int change = 0; change < 25; ++change)
            hour.events.push_back({.at = (change + 1) * 140 * golib::second,
                                   .change = {.name = "shop/domain", .value = std::to_string(change)}});
        const Result large = analyzeWithDemo(text);
        const size_t events = analysis::runOrderOf({large}, {demoData(), hour}).timeline.events.size();
        measure(QStringLiteral("simulate: an hour of 200 tasks, %1 events").arg(events), 5,
                [&] { std::ignore = analysis::runOrderOf({large}, {demoData(), hour}); });
        start(text);
        source()->file().setScenario(hour);
        press(Qt::Key_9);
        until([&] { return !label("timelineSummary").isEmpty(); });
        auto* chart = find<editor::TimelineChart>("timeline");
        chart->zoomBy(2);
        pan("pan its timeline", chart->horizontalScrollBar(), 9);
    }

    void memory()
    {
        start(example("shop.nomad.hcl"));
        for (const int runs : {1000, 10'000}) {
            type(QStringLiteral("%1 keystrokes").arg(runs), runs);
            std::printf("    memory is then %.0f MB\n", megabytes());
        }
    }

    void firstPreview()
    {
        m_window = std::make_unique<app::MainWindow>();
        m_window->openExample();
        m_window->show();
        until([this] { return !rendered().isEmpty(); });
        m_folder.remove();
        std::_Exit(0);
    }

    void live()
    {
        Agents agents;
        if (!Agents::areInstalled() || !agents.launch())
            return;
        start(example("shop.nomad.hcl"));
        cluster::loadSnapshot(dynamic_cast<cluster::Snapshot&>(*demoData()), agents.connection());
        m_window->clusterData().useLive(agents.connection(), "bench");
        cluster::Transport consul(cluster::Agent::Consul, agents.connection()[cluster::Agent::Consul]);
        int serial = 0;
        const auto change = [&] {
            const std::string value = "name-" + std::to_string(++serial) + ";";
            consul.require({"kv/shop/domain", value, "PUT"});
            return QString::fromStdString(value);
        };
        measure("a change in Consul to the preview", 20,
                [&] { until([this, value = change()] { return rendered().contains(value); }); });
        for (const int changes : {1000, 10'000}) {
            for (int count = 0; count < changes; ++count)
                change();
            std::printf("    after %d more changes, memory is %.0f MB\n", changes, megabytes());
        }
        QEventLoop loop;
        std::clock_t before = 0;
        QTimer::singleShot(2000, &loop, [&] { before = std::clock(); });
        QTimer::singleShot(12'000, &loop, &QEventLoop::quit);
        loop.exec();
        std::printf("    idle, it uses %.2f%% of a core\n",
                    static_cast<double>(std::clock() - before) * 10 / CLOCKS_PER_SEC);
    }

private:
    void start(const QByteArray& text, const QString& name = "job.nomad.hcl")
    {
        openWindow();
        m_window->clusterData().useDemo();
        openText(text, name);
    }

    /// From the key going down to the window being painted with the new result.
    void type(const QString& name, int runs = 40) const
    {
        const size_t offset = source()->bytes().find("upstream api") + 8;
        const auto finish = [this] { until([this] { return source()->isAnalyzed(); }); };
        source()->goTo(ByteRange::between(offset, offset));
        finish();
        QTest::qWait(300);
        std::vector<double> stalls;
        measure(name, runs, [&, isAdding = false]() mutable {
            isAdding = !isAdding;
            TimedApplication::longestMs = 0;
            QTest::keyClick(source(), isAdding ? Qt::Key_X : Qt::Key_Backspace);
            finish();
            stalls.push_back(TimedApplication::longestMs);
        });
        std::ranges::sort(stalls);
        std::printf("    its longest stall of the UI thread: 95%% %.2f ms\n", stalls[stalls.size() * 95 / 100]);
        QTest::keyClick(source(), Qt::Key_Y);
    }

    static void pan(const QString& name, QScrollBar* bar, int step)
    {
        QTest::qWait(100);
        measure(name, 100, [&] {
            bar->setValue(bar->value() + step);
            QApplication::processEvents();
        });
    }
};

} // namespace

/// Arguments name the parts to run; the default is all.
int main(int argc, char** argv)
{
    const TimedApplication application(argc, argv);
    Bench bench;
    if (QApplication::arguments().contains(u"first-preview"))
        bench.firstPreview();
    const std::vector<std::pair<QString, std::function<void()>>> parts{
        {"memory", [&] { bench.memory(); }},
        {"live", [&] { bench.live(); }},
        {"start",
         [] {
             measure("process start to first preview", 20,
                     [] { QProcess::execute(QApplication::applicationFilePath(), {"first-preview"}); });
         }},
        {"commands", [&] { bench.commandLine(); }},
        {"typing", [&] { bench.typing(); }},
        {"canvas", [&] { bench.canvas(); }},
        {"diff", [&] { bench.diff(); }},
        {"timeline", [&] { bench.timeline(); }}};
    for (const auto& [name, part] : parts) {
        if (argc == 1 || QApplication::arguments().contains(name))
            part();
    }
}
