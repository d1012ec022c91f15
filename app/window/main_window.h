#pragma once

#include "editor/palette.h"
#include "model/document.h"
#include "model/run_order.h"

#include <QAction>
#include <QCloseEvent>
#include <QMainWindow>
#include <QMenu>
#include <QPointer>

class QActionGroup;
class QDockWidget;
class QLabel;
class QSplitter;
class QStackedWidget;

namespace jobwright::editor {
class ClusterPanel;
class FilesPanel;
class OutlinePanel;
class PreviewPane;
class ProblemsPanel;
class RunPanel;
class VariablesPanel;
} // namespace jobwright::editor

namespace jobwright::app {

class ClusterActions;
class Deployer;
class DocumentTabs;
class VariableSetSelector;

class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    MainWindow();
    ~MainWindow() override;

    /// Brings back the tabs, layout, data and unsaved text of the last run, and keeps those of this one. Returns false
    /// if there was none.
    bool restoreSession();
    /// A file, or a folder for the Files panel.
    void open(const QString& path);
    /// Opens a bundled example, on the demo snapshot unless the user has chosen other data.
    void openExample(const QString& name = QStringLiteral("shop.nomad.hcl"));
    /// Brings up the preview or panel with this object name.
    void showView(const QString& name, bool takesFocus = false);

    [[nodiscard]] DocumentTabs& documents() const { return *m_documents; }
    [[nodiscard]] model::DataChoice& clusterData() { return m_library.data; }

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void addPanels();
    void addToolBarAndStatus();
    void connectViews();
    void connectRunPanel();
    void storeSession() const;

    void addFileMenu();
    void addEditMenu();
    void addCodeMenu();
    void addViewMenu();
    void addLanguageAndColours(QMenu& menu);
    void addJobMenu();
    void addClusterAndHelpMenus();
    /// An action that is enabled only while a file is open.
    QAction* addFileAction(QMenu* menu, const QString& text, const QKeySequence& keys,
                           const std::function<void()>& action);

    /// Gives it the height that it needs, unless the user has chosen one.
    void fitBottomPanel(QDockWidget& dock);
    void showCurrent();
    void showAnalysis();
    void showCursor(size_t offset);
    void showSource(Span span, bool takesFocus);
    void showCommands(const QString& start);
    void setMode(int mode);
    void formatDocument();
    void chooseWorkingDirectory();

    model::Library m_library;
    model::RunOrder m_order{m_library};
    DocumentTabs* m_documents;
    editor::PreviewPane* m_previews;
    editor::FilesPanel* m_files;
    editor::OutlinePanel* m_outline;
    editor::ProblemsPanel* m_problems;
    editor::VariablesPanel* m_variables;
    editor::ClusterPanel* m_clusterPanel;
    editor::RunPanel* m_runPanel;
    editor::Palette* m_palette = nullptr;
    std::unique_ptr<ClusterActions> m_cluster;
    std::unique_ptr<Deployer> m_deployer;
    VariableSetSelector* m_variableSets;
    QStackedWidget* m_pages;
    QSplitter* m_splitter;
    QAction* m_revealSecrets;
    QActionGroup* m_modes;
    /// Plan, Run and Stop.
    QList<QAction*> m_deployActions;
    QList<QAction*> m_welcomeActions;
    QList<QAction*> m_fileActions;
    QLabel* m_summary;
    QLabel* m_position;
    /// What the previews are of: the current document, or the one that loads it.
    QPointer<model::Document> m_current;
    QPointer<QWidget> m_currentPage;
    /// So that a template chosen by hand stays selected until the cursor moves.
    size_t m_followedOffset = 0;
    /// The Variables panel has been brought up for the current document's missing values.
    bool m_hasAskedForValues = false;
    /// What `fitBottomPanel` last asked for.
    int m_panelHeight = 0;
    bool m_keepsSession = false;
};

} // namespace jobwright::app
