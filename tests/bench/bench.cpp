#include "app/window/document_tabs.h"
#include "app/window/main_window.h"
#include "tests/support/fixtures.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QEventLoop>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

#include <cstdio>

using namespace jobwright;
using namespace jobwright::test;

namespace {

void measure(const char* name, int runs, const std::function<void()>& work)
{
    std::vector<double> times;
    for (int run = 0; run < runs; ++run) {
        QElapsedTimer timer;
        timer.start();
        work();
        times.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(times);
    std::printf("%-58s median %7.2f ms, 95%% %7.2f ms\n", name, times[times.size() / 2],
                times[times.size() * 95 / 100]);
}

QByteArray jobOfGroups(int hundreds)
{
    return example("shop.nomad.hcl")
        .replace("for_each = var.regions",
                 "for_each = { for p in setproduct(range(100), range(" + QByteArray::number(hundreds)
                     + ")) : \"${p[0]}-${p[1]}\" => var.regions.us }")
        .replace("REGION = group.key", "REGION = \"us\"");
}

QByteArray snapshotOfInstances(int count)
{
    QByteArray snapshot = example("demo.snapshot.json");
    const qsizetype begin = snapshot.indexOf(R"({"Service": {"ID": "api-worker-1")");
    const QByteArray instance = snapshot.mid(begin, snapshot.indexOf('\n', begin) - begin);
    QByteArray more;
    for (int number = 0; number < count; ++number)
        more += QByteArray(instance)
                    .replace("worker-1", "n" + QByteArray::number(number))
                    .replace("24310", QByteArray::number(20000 + number));
    return snapshot.insert(begin, more);
}

/// From the key going down to the window being painted with the new result.
void measureTyping(const char* name, app::MainWindow& window, const QByteArray& text, int runs)
{
    window.documents().openText("bench.nomad.hcl", text.toStdString());
    editor::CodeEditor& editor = *window.documents().current();
    const size_t offset = editor.bytes().find("upstream api");
    editor.goTo(ByteRange::between(offset, offset));
    const auto settle = [&] {
        QEventLoop loop;
        QObject::connect(&editor.file(), &model::Document::analyzed, &loop, &QEventLoop::quit);
        while (editor.file().isAnalyzing())
            loop.exec();
        QApplication::processEvents();
    };
    settle();
    measure(name, runs, [&, isAdding = false]() mutable {
        isAdding = !isAdding;
        QTest::keyClick(&editor, isAdding ? Qt::Key_X : Qt::Key_Backspace);
        settle();
    });
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    const QTemporaryDir folder;
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, folder.path());

    for (const int hundreds : {1, 10, 100}) {
        const QString path = writeFile(folder.filePath("groups.nomad"), jobOfGroups(hundreds));
        measure(qPrintable(QStringLiteral("command line: eval, %1 groups").arg(hundreds * 100)), 5,
                [&] { cli({"eval", path}); });
    }

    app::MainWindow window;
    window.resize(1366, 768);
    window.show();
    window.clusterData().useDemo();
    measureTyping("window: keystroke to preview, the example", window, example("shop.nomad.hcl"), 200);
    measureTyping("window: keystroke to preview, 100 groups", window, jobOfGroups(1), 50);
    measureTyping("window: keystroke to preview, 1,000 groups", window, jobOfGroups(10), 20);

    window.clusterData().useSnapshot(writeFile(folder.filePath("large.json"), snapshotOfInstances(10'000)));
    if (!QTest::qWaitFor([&] { return window.clusterData().kind() == model::DataChoice::Kind::Snapshot; }, 60'000))
        return 1;
    analysis::Inputs inputs = inputsFor(example("shop.nomad.hcl"));
    inputs.data = window.clusterData().source();
    measure("backend: render again, 10,000 instances", 50, [&] { std::ignore = analysis::analyze(inputs); });
    measureTyping("window: keystroke to preview, 10,000 instances", window, example("shop.nomad.hcl"), 50);
    auto* output = window.findChild<editor::TextView*>("rendered");
    measure(qPrintable(QStringLiteral("window: page down in %1 rendered lines").arg(output->lines())), 200, [&] {
        QTest::keyClick(output, Qt::Key_PageDown);
        QApplication::processEvents();
    });
}
