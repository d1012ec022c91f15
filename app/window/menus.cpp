// The part of `MainWindow` that lays out its menus.

#include "app/window/cluster_actions.h"
#include "app/window/deployer.h"
#include "app/window/document_tabs.h"
#include "app/window/examples.h"
#include "app/window/main_window.h"
#include "app/window/refactorings.h"
#include "app/window/selectors.h"
#include "editor/assistant.h"
#include "editor/canvas.h"
#include "editor/cluster_panel.h"
#include "editor/controls.h"
#include "editor/dialogs.h"
#include "editor/document_panels.h"
#include "editor/files_panel.h"
#include "editor/find_bar.h"
#include "editor/preview_pane.h"
#include "editor/row_view.h"
#include "editor/theme.h"
#include "model/bundled.h"

#include <QActionGroup>
#include <QApplication>
#include <QDockWidget>
#include <QMenuBar>
#include <QSettings>
#include <QStackedWidget>

namespace jobwright::app {
namespace {

using editor::Canvas;
using editor::EditorPage;

constexpr auto ctrlShift = Qt::CTRL | Qt::SHIFT;

/// Null unless the cards are what the user is working in.
Canvas* activeCanvas(const EditorPage& page)
{
    return page.mode() == EditorPage::Mode::Visual || (page.canvas() != nullptr && page.canvas()->hasFocus())
        ? page.canvas()
        : nullptr;
}

/// Actions of which one is checked: that whose value the setting holds, or else the first.
void addChoices(QMenu& menu, const QString& setting, const std::vector<std::pair<QString, QString>>& choices,
                const std::function<void(const QString&)>& chosen)
{
    auto* group = new QActionGroup(&menu);
    for (const auto& [text, name] : choices) {
        QAction* action = group->addAction(menu.addAction(text, &menu, [setting, chosen, value = name] {
            QSettings().setValue(setting, value);
            chosen(value);
        }));
        action->setCheckable(true);
        action->setChecked(group->actions().size() == 1 || QSettings().value(setting) == name);
    }
}

} // namespace

QAction* MainWindow::addFileAction(QMenu* menu, const QString& text, const QKeySequence& keys,
                                   const std::function<void()>& action)
{
    return m_fileActions.emplace_back(menu->addAction(text, keys, this, action));
}

void MainWindow::addFileMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    QMenu* starters = menu->addMenu(tr("&New"));
    const auto addStarter = [&](const QString& text, const char* name) {
        return starters->addAction(text, this, [this, name] {
            m_documents->openText(tr("untitled.nomad.hcl"),
                                  model::bundledText(QStringLiteral("starters/%1.nomad.hcl").arg(name)));
        });
    };
    QAction* service = addStarter(tr("&Service Job"), "service");
    service->setShortcut(QKeySequence::New);
    service->setToolTip(tr("New Job"));
    addStarter(tr("&Batch Job"), "batch");
    addStarter(tr("&Periodic Job"), "periodic");
    addStarter(tr("S&ystem Job"), "system");
    starters->addAction(tr("&Empty File"), ctrlShift | Qt::Key_N, this,
                        [this] { m_documents->openText(tr("untitled.nomad.hcl"), ""); });
    m_welcomeActions << service
                     << menu->addAction(tr("&Open…"), QKeySequence::Open, m_documents, &DocumentTabs::chooseAndOpen)
                     << menu->addAction(tr("Open &Folder…"), m_files, &editor::FilesPanel::chooseFolder);

    QMenu* recent = menu->addMenu(tr("Open &Recent"));
    recent->setObjectName("recent");
    connect(recent, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& path : model::recentFiles())
            recent->addAction(editor::withoutMnemonic(path), this, [this, path] { open(path); });
        if (recent->isEmpty())
            recent->addAction(tr("Files that you open are listed here"))->setEnabled(false);
    });
    QMenu* examples = menu->addMenu(tr("Open &Example"));
    for (const Example& example : Example::all()) {
        examples->addAction(example.fixedFile.isEmpty() ? example.title : tr("%1: Faulty").arg(example.title), this,
                            [this, example] { openExample(example.file); });
        if (!example.fixedFile.isEmpty())
            examples->addAction(tr("%1: Fixed").arg(example.title), this,
                                [this, example] { openExample(example.fixedFile); });
    }

    menu->addSeparator();
    addFileAction(menu, tr("&Save"), QKeySequence::Save, [this] { m_documents->save(); });
    addFileAction(menu, tr("Save &As…"), ctrlShift | Qt::Key_S, [this] { m_documents->save(true); });
    QAction* formats =
        menu->addAction(tr("Forma&t on Save"), this, [](bool isOn) { QSettings().setValue("formatsOnSave", isOn); });
    formats->setCheckable(true);
    formats->setChecked(QSettings().value("formatsOnSave").toBool());
    menu->addSeparator();
    addFileAction(menu, tr("&Close"), Qt::CTRL | Qt::Key_W,
                  [this] { m_documents->closeTab(m_documents->currentIndex()); });
    menu->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
}

void MainWindow::addEditMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&Edit"));
    const auto addEdit = [&](const QString& text, const QKeySequence& keys, void (QsciScintilla::*command)(),
                             void (Canvas::*gesture)() = nullptr) {
        addFileAction(menu, text, keys, [this, command, gesture] {
            auto* focused = qobject_cast<QsciScintilla*>(focusWidget());
            if (Canvas* canvas = activeCanvas(*m_documents->currentPage());
                canvas != nullptr && gesture != nullptr && focused == nullptr)
                (canvas->*gesture)();
            else
                ((focused != nullptr ? focused : m_documents->current())->*command)();
        });
    };
    addEdit(tr("&Undo"), QKeySequence::Undo, &QsciScintilla::undo);
    addEdit(tr("&Redo"), ctrlShift | Qt::Key_Z, &QsciScintilla::redo);
    menu->addSeparator();
    addEdit(tr("Cu&t"), QKeySequence::Cut, &QsciScintilla::cut, &Canvas::cut);
    addEdit(tr("&Copy"), QKeySequence::Copy, &QsciScintilla::copy, &Canvas::copy);
    addEdit(tr("&Paste"), QKeySequence::Paste, &QsciScintilla::paste, &Canvas::paste);
    addFileAction(menu, tr("Select Ne&xt Occurrence, or Duplicate Card"), Qt::CTRL | Qt::Key_D, [this] {
        Canvas* canvas = activeCanvas(*m_documents->currentPage());
        canvas != nullptr ? canvas->duplicate() : m_documents->current()->selectNextOccurrence();
    });
    menu->addSeparator();
    const auto page = [this] { return m_documents->currentPage(); };
    addFileAction(menu, tr("&Find…"), QKeySequence::Find,
                  [page] { page()->findBar().open(false, activeCanvas(*page())); });
    addFileAction(menu, tr("R&eplace…"), Qt::CTRL | Qt::Key_H, [page] { page()->findBar().open(true, nullptr); });
    addFileAction(menu, tr("Find &Next"), Qt::Key_F3, [page] { page()->findBar().findNext(false); });
    addFileAction(menu, tr("Find Pre&vious"), Qt::SHIFT | Qt::Key_F3, [page] { page()->findBar().findNext(true); });
    menu->addSeparator();
    addFileAction(menu, tr("Toggle Co&mment"), Qt::CTRL | Qt::Key_Slash,
                  [this] { m_documents->current()->toggleComment(); });
    addFileAction(menu, tr("Format &Document"), ctrlShift | Qt::Key_I, [this] { formatDocument(); });
}

void MainWindow::addCodeMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("C&ode"));
    const auto add = [&](const QString& text, const QKeySequence& keys, void (Refactorings::*command)()) {
        addFileAction(menu, text, keys, [this, command] { (Refactorings(*m_documents->currentPage()).*command)(); });
    };
    addFileAction(menu, tr("&Complete"), Qt::CTRL | Qt::Key_Space,
                  [this] { m_documents->current()->assistant().complete(true); });
    addFileAction(menu, tr("&Quick Fix"), Qt::CTRL | Qt::Key_Period, [this] {
        if (m_problems->view().hasFocus() || !Refactorings(*m_documents->currentPage()).quickFix())
            m_problems->rowAction()->trigger();
    });
    menu->addSeparator();
    add(tr("Go to &Line…"), Qt::CTRL | Qt::Key_G, &Refactorings::goToLine);
    addFileAction(menu, tr("Go to &Symbol…"), ctrlShift | Qt::Key_O, [this] { showCommands(QStringLiteral("@")); });
    add(tr("Go to &Definition"), Qt::Key_F12, &Refactorings::goToDefinition);
    add(tr("Find &Uses"), Qt::SHIFT | Qt::Key_F12, &Refactorings::findUses);
    menu->addSeparator();
    addFileAction(menu, tr("&Rename…"), Qt::Key_F2, [this] {
        Canvas* canvas = activeCanvas(*m_documents->currentPage());
        canvas != nullptr ? canvas->rename() : Refactorings(*m_documents->currentPage()).rename();
    });
    add(tr("E&xtract to Variable…"), ctrlShift | Qt::Key_E, &Refactorings::extractVariable);
    add(tr("&Move Text to a File…"), {}, &Refactorings::moveToFile);
    add(tr("Move File into a &Heredoc"), {}, &Refactorings::inlineFile);
}

void MainWindow::addViewMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&View"));
    menu->addAction(tr("Co&mmands…"), ctrlShift | Qt::Key_P, this, [this] { showCommands({}); });
    menu->addSeparator();
    for (int mode = 0; const QString& text : {tr("Code"), tr("Visual"), tr("Split")}) {
        m_modes
            ->addAction(menu->addAction(text, Qt::ALT | static_cast<Qt::Key>(Qt::Key_1 + mode), this,
                                        [this, mode] { setMode(mode); }))
            ->setCheckable(true);
        ++mode;
    }
    addFileAction(menu, tr("&Source"), Qt::CTRL | Qt::Key_0, [this] { m_documents->currentPage()->setFocus(); });
    menu->addSeparator();
    const QStringList views{"renderedView",   "evaluatedView", "environmentView", "outlinePanel",  "problemsPanel",
                            "variablesPanel", "diffView",      "graphView",       "timelinePanel", "clusterPanel",
                            "runPanel",       "policyView",    "inspectorView",   "filesPanel",    "palettePanel"};
    for (int number = 1; const QString& name : views) {
        auto* view = findChild<QWidget*>(name);
        view = view != nullptr ? view : m_previews->findChild<QWidget*>(name);
        const int tab = m_previews->tabs().indexOf(view);
        menu->addAction(tab >= 0 ? m_previews->tabs().tabText(tab) : view->windowTitle(),
                        number <= 9 ? Qt::CTRL | static_cast<Qt::Key>(Qt::Key_0 + number)
                                    : Qt::ALT | static_cast<Qt::Key>(Qt::Key_0 + number - 6),
                        this, [this, name] { showView(name, true); });
        ++number;
    }
    menu->addSeparator();
    menu->addAction(tr("&Only the Preview"), Qt::Key_F11, this,
                    [this, panels = QByteArray()](bool isOn) mutable {
                        m_documents->setVisible(!isOn);
                        isOn ? void(panels = saveState()) : void(restoreState(panels));
                        for (QDockWidget* dock : isOn ? findChildren<QDockWidget*>() : QList<QDockWidget*>())
                            dock->hide();
                    })
        ->setCheckable(true);
    const auto zoom = [this](int step) {
        if (Canvas* canvas = activeCanvas(*m_documents->currentPage()))
            canvas->zoom(step);
        else
            step == 0 ? m_documents->current()->zoomTo(0) : m_documents->current()->zoomIn(step);
    };
    QMenu* zooms = menu->addMenu(tr("&Zoom"));
    addFileAction(zooms, tr("Zoom &In"), {}, [zoom] {
        zoom(1);
    })->setShortcuts({Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal});
    addFileAction(zooms, tr("Zoom &Out"), Qt::CTRL | Qt::Key_Minus, [zoom] { zoom(-1); });
    addFileAction(zooms, tr("&Fit"), Qt::ALT | Qt::Key_0, [zoom] { zoom(0); });
    addFileAction(menu, tr("&Fold or Unfold All"), {}, [this] { m_documents->current()->foldAll(true); });
    m_revealSecrets->setShortcut(ctrlShift | Qt::Key_R);
    menu->addAction(m_revealSecrets);
    addLanguageAndColours(*menu);
}

void MainWindow::addLanguageAndColours(QMenu& menu)
{
    const auto useColours = [](const QString& name) {
        QApplication::setPalette(name == u"system" ? QPalette() : editor::widgetPalette(name == u"dark"));
    };
    addChoices(*menu.addMenu(tr("&Colours")), QStringLiteral("colours"),
               {{tr("&System"), "system"}, {tr("&Light"), "light"}, {tr("&Dark"), "dark"}}, useColours);
    if (const QString name = QSettings().value("colours", "system").toString(); name != u"system")
        useColours(name);
    addChoices(*menu.addMenu(tr("&Language")), QStringLiteral("language"),
               {{tr("&System"), ""}, {"English", "en"}, {tr("Deutsch (model-translated)"), "de"}},
               [this](const QString&) {
                   editor::ask(this, QMessageBox::Information, tr("The language changes at the next start."), {});
               });
}

void MainWindow::addJobMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&Job"));
    m_deployActions << addFileAction(menu, tr("&Plan"), Qt::Key_F6, [this] { m_deployer->plan(*m_current, false); })
                    << addFileAction(menu, tr("&Run…"), Qt::Key_F7, [this] { m_deployer->plan(*m_current, true); })
                    << addFileAction(menu, tr("&Stop…"), Qt::SHIFT | Qt::Key_F7,
                                     [this] { m_deployer->stop(*m_current); });
    menu->addSeparator();
    addFileAction(menu, tr("Sets of &Var-Files…"), {}, [this] { m_variableSets->editSets(); });
    menu->addAction(m_variables->rowAction());
    addFileAction(menu, tr("&Working Directory…"), {}, [this] { chooseWorkingDirectory(); });
    menu->addSeparator();
    addFileAction(menu, tr("&Export the Picture…"), {}, [this] {
        if (const analysis::Analysis* job = m_documents->currentPage()->visual().evaluated();
            job != nullptr && m_documents->currentPage()->canBeVisual())
            editor::exportFigure(this, assist::draw(*job, m_documents->currentPage()->visual().state).whole(),
                                 QStringLiteral("job"));
    });
}

void MainWindow::addClusterAndHelpMenus()
{
    QMenu* menu = menuBar()->addMenu(tr("&Cluster"));
    m_welcomeActions << menu->addAction(tr("&Connect…"), Qt::CTRL | Qt::Key_K, this,
                                        [this] { m_cluster->chooseCluster(); });
    menu->addAction(tr("Open &Snapshot…"), m_cluster.get(), &ClusterActions::chooseSnapshot);
    menu->addAction(tr("S&ave a Snapshot…"), m_cluster.get(), &ClusterActions::saveSnapshot);
    menu->addAction(tr("&Refresh Data"), Qt::Key_F5, &m_library.data, &model::DataChoice::refresh);
    menu->addAction(tr("&What If…"), ctrlShift | Qt::Key_W, this, [this] { m_clusterPanel->propose({}); });
    menu->addSeparator();
    QAction* dev = menu->addAction(tr("Start &Dev Cluster"), ctrlShift | Qt::Key_D, this, [this] {
        showView(QStringLiteral("runPanel"));
        m_cluster->hasDevCluster() ? m_cluster->stopDevCluster() : m_cluster->startDevCluster();
    });
    connect(m_cluster.get(), &ClusterActions::devClusterChanged, dev, [this, dev] {
        dev->setText(m_cluster->hasDevCluster() ? tr("Stop &Dev Cluster") : tr("Start &Dev Cluster"));
    });

    QMenu* help = menuBar()->addMenu(tr("&Help"));
    help->addAction(tr("&Welcome Page"), Qt::Key_F1, this,
                    [this] { m_pages->setCurrentIndex(m_documents->count() > 0 ? 1 - m_pages->currentIndex() : 1); });
    help->addAction(tr("&About Jobwright"), this, [this] {
        editor::ask(this, QMessageBox::Information, tr("Jobwright %1").arg(QStringLiteral(JOBWRIGHT_VERSION)),
                    tr("A workbench for Nomad jobspecs and consul-template templates.\nFree software under the GNU "
                       "General Public License, version 3 or later."));
    });
}

} // namespace jobwright::app
