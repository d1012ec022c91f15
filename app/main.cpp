#include "app/window/language.h"
#include "app/window/main_window.h"
#include "editor/theme.h"

#include <QApplication>
#include <QCommandLineOption>
#include <QCommandLineParser>
#include <QGuiApplication>

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    QApplication::setOrganizationName(QStringLiteral("jobwright"));
    QApplication::setApplicationName(QStringLiteral("jobwright"));
    QApplication::setApplicationDisplayName(QStringLiteral("Jobwright"));
    QApplication::setApplicationVersion(QStringLiteral(JOBWRIGHT_VERSION));

    QGuiApplication::setDesktopFileName(QStringLiteral("org.jobwright.Jobwright"));
    QApplication::setStyle(jobwright::editor::makeWidgetStyle());
    jobwright::app::installTranslations();

    QCommandLineParser parser;
    const QCommandLineOption snapshot(QStringLiteral("snapshot"),
                                      QApplication::translate("main", "Renders against this snapshot."),
                                      QStringLiteral("file"));
    parser.setApplicationDescription(
        QApplication::translate("main", "A workbench for Nomad jobspecs and consul-template templates."));
    parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    parser.addPositionalArgument(QStringLiteral("files"),
                                 QApplication::translate("main", "Jobspecs, templates, configs or folders."),
                                 QStringLiteral("[files...]"));
    parser.addOption(snapshot);
    parser.addHelpOption();
    parser.addVersionOption();
    parser.process(application);

    auto window = std::make_unique<jobwright::app::MainWindow>();
    if (!window->restoreSession() && parser.positionalArguments().isEmpty())
        window->openExample();
    if (parser.isSet(snapshot))
        window->clusterData().useSnapshot(parser.value(snapshot));
    window->show();
    for (const QString& path : parser.positionalArguments())
        window->open(path);
    const int status = QApplication::exec();
    window.reset();
    // A thread may still wait for the network, and must not see Qt being taken apart.
    std::quick_exit(status);
}
