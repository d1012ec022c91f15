// The half of `MainWindow` that lays out its menus.
#include "app/window/dialogs.h"
#include "app/window/document_tabs.h"
#include "app/window/main_window.h"
#include "app/window/selectors.h"
#include "editor/document_panels.h"
#include "editor/preview_pane.h"
#include "editor/theme.h"

#include <QActionGroup>
#include <QApplication>
#include <QDockWidget>
#include <QMenuBar>
#include <QSettings>

namespace jobwright::app {

template <typename Slot>
QAction* MainWindow::addFileAction(QMenu* menu, const QString& text, const QKeySequence& keys, Slot slot)
{
    return m_fileActions.emplace_back(menu->addAction(text, keys, this, slot));
}

void MainWindow::addFileMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    menu->addAction(tr("&New"), QKeySequence::New, this, [this] {
        m_documents->openText(tr("untitled.nomad.hcl"),
                              "job \"example\" {\n  group \"app\" {\n    task \"app\" {\n      driver = \"docker\"\n\n"
                              "      config {\n        image = \"nginx:1.27\"\n      }\n    }\n  }\n}\n");
    });
    menu->addAction(tr("&Open…"), QKeySequence::Open, m_documents, &DocumentTabs::chooseAndOpen);
    QMenu* recent = menu->addMenu(tr("Open &Recent"));
    recent->setObjectName("recent");
    connect(recent, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& path : model::recentFiles())
            recent->addAction(QString(path).replace(u'&', QStringLiteral("&&")), this,
                              [this, path] { m_documents->open(path); });
        if (recent->isEmpty())
            recent->addAction(tr("Files that you open are listed here"))->setEnabled(false);
    });
    QMenu* examples = menu->addMenu(tr("Open &Example"));
    examples->addAction(tr("A Shop in Three Regions"), this, [this] { openExample(); });
    examples->addAction(tr("Unevaluated Iterator: Faulty"), this,
                        [this] { openExample(QStringLiteral("iterator-faulty.nomad.hcl")); });
    examples->addAction(tr("Unevaluated Iterator: Fixed"), this,
                        [this] { openExample(QStringLiteral("iterator-fixed.nomad.hcl")); });
    menu->addSeparator();
    addFileAction(menu, tr("&Save"), QKeySequence::Save, [this] { m_documents->save(); });
    addFileAction(menu, tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, [this] { m_documents->save(true); });
    menu->addSeparator();
    addFileAction(menu, tr("&Close"), Qt::CTRL | Qt::Key_W,
                  [this] { m_documents->closeTab(m_documents->currentIndex()); });
    menu->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
}

void MainWindow::addEditMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&Edit"));
    const auto addEdit = [this, menu](const QString& text, const QKeySequence& keys, void (QsciScintilla::*command)()) {
        addFileAction(menu, text, keys, [this, command] {
            auto* focused = qobject_cast<QsciScintilla*>(focusWidget());
            ((focused != nullptr ? focused : m_documents->current())->*command)();
        });
    };
    addEdit(tr("&Undo"), QKeySequence::Undo, &QsciScintilla::undo);
    addEdit(tr("&Redo"), Qt::CTRL | Qt::SHIFT | Qt::Key_Z, &QsciScintilla::redo);
    menu->addSeparator();
    addEdit(tr("Cu&t"), QKeySequence::Cut, &QsciScintilla::cut);
    addEdit(tr("&Copy"), QKeySequence::Copy, &QsciScintilla::copy);
    addEdit(tr("&Paste"), QKeySequence::Paste, &QsciScintilla::paste);
    menu->addSeparator();
    addFileAction(menu, tr("Format &Document"), Qt::CTRL | Qt::SHIFT | Qt::Key_I, &MainWindow::formatDocument);
    m_problems->rowAction()->setShortcut(Qt::CTRL | Qt::Key_Period);
    menu->addAction(m_problems->rowAction());
}

void MainWindow::addViewMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&View"));
    addFileAction(menu, tr("&Source"), Qt::CTRL | Qt::Key_0, [this] { m_documents->current()->setFocus(); });
    QTabWidget* tabs = &m_previews->tabs();
    int key = Qt::Key_1;
    for (int index = 0; index < tabs->count(); ++index)
        menu->addAction(tabs->tabText(index), Qt::CTRL | static_cast<Qt::Key>(key++), this, [tabs, index] {
            tabs->setCurrentIndex(index);
            tabs->setFocus();
        });
    menu->addSeparator();
    for (QDockWidget* dock : {m_outlineDock, m_problemsDock, m_variablesDock}) {
        menu->addAction(dock->windowTitle(), Qt::CTRL | static_cast<Qt::Key>(key++), this, [dock] {
            dock->show();
            dock->raise();
            dock->widget()->setFocus();
        });
    }
    menu->addSeparator();
    m_revealSecrets->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_R);
    menu->addAction(m_revealSecrets);

    QMenu* colours = menu->addMenu(tr("&Colours"));
    auto* choices = new QActionGroup(colours);
    const std::array<std::pair<QString, QString>, 3> themes{
        {{tr("&System"), "system"}, {tr("&Light"), "light"}, {tr("&Dark"), "dark"}}};
    for (const auto& [text, name] : themes) {
        QAction* action = choices->addAction(colours->addAction(text, this, [theme = name] {
            QSettings().setValue("colours", theme);
            QApplication::setPalette(theme == u"system" ? QPalette() : editor::widgetPalette(theme == u"dark"));
        }));
        action->setCheckable(true);
        action->setChecked(name == u"system");
        if (name != u"system" && QSettings().value("colours") == name)
            action->trigger();
    }
}

void MainWindow::addJobMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&Job"));
    addFileAction(menu, tr("Sets of &Var-Files…"), {}, [this] { m_variableSets->editSets(); });
    menu->addAction(m_variables->rowAction());
    menu->addSeparator();
    addFileAction(menu, tr("&Working Directory…"), {}, &MainWindow::chooseWorkingDirectory);
}

void MainWindow::addClusterAndHelpMenus()
{
    QMenu* cluster = menuBar()->addMenu(tr("&Cluster"));
    cluster->addAction(tr("&Connect…"), Qt::CTRL | Qt::Key_K, m_dataSelector, &DataSelector::chooseCluster);
    cluster->addAction(tr("Open &Snapshot…"), m_dataSelector, &DataSelector::chooseSnapshot);
    cluster->addAction(tr("&Refresh Data"), Qt::Key_F5, &m_data, &model::DataChoice::refresh);
    menuBar()->addMenu(tr("&Help"))->addAction(tr("&About Jobwright"), this, [this] {
        ask(this, QMessageBox::Information, tr("Jobwright %1").arg(QStringLiteral(JOBWRIGHT_VERSION)),
            tr("A workbench for Nomad jobspecs and consul-template templates.\nFree software under the GNU General "
               "Public License, version 3 or later."));
    });
}

} // namespace jobwright::app
