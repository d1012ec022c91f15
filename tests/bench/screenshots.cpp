// Writes the manual's pictures into docs/.

#include "tests/support/window_driver.h"

#include <QImage>

using namespace jobwright;

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    test::WindowDriver user;
    const auto start = [&](const char* example) {
        user.openWindow();
        user.m_window->openExample(example);
        user.settle();
    };
    const auto save = [&](const QString& name) {
        QTest::qWait(500);
        user.m_window->grab()
            .toImage()
            .convertToFormat(QImage::Format_RGB888)
            .save(test::projectPath("docs/" + name + ".png"), nullptr, 0);
    };

    start("shop.nomad.hcl");
    test::WindowDriver::click(user.source(), "range service");
    save("window");
    test::WindowDriver::click(user.source(), "task \"nginx\"");
    user.press(Qt::Key_2, Qt::AltModifier);
    save("visual");

    start("shop.nomad.hcl");
    user.m_window->clusterData().addChange({cluster::Change::Kind::SetStatus, "api", "api-worker-1", "critical"});
    user.press(Qt::Key_7);
    user.press(Qt::Key_4, Qt::AltModifier);
    save("diff");

    start("zookeeper-faulty.nomad.hcl");
    user.press(Qt::Key_9);
    QTest::qWait(300);
    for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Down, Qt::Key_Right, Qt::Key_Right, Qt::Key_Right})
        user.press(key, {});
    save("run-order");
}
