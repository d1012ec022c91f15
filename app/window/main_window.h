#pragma once

#include "model/document.h"

#include <QMainWindow>
#include <QPointer>

class QLabel;

namespace jobwright::editor {
class OutlinePanel;
class PreviewPane;
class ProblemsPanel;
class VariablesPanel;
} // namespace jobwright::editor

namespace jobwright::app {

class DataSelector;
class DocumentTabs;
class VariableSetSelector;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    /// Opens a bundled example, on the demo snapshot unless the user has chosen other data.
    void openExample(const QString& name = QStringLiteral("shop.nomad.hcl"));
    [[nodiscard]] DocumentTabs& documents() const { return *m_documents; }
    [[nodiscard]] model::DataChoice& clusterData() { return m_data; }

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    QDockWidget* addPanel(QWidget* panel, const QString& title, Qt::DockWidgetArea area);
    void addToolBarAndStatus();
    void addFileMenu();
    void addEditMenu();
    void addViewMenu();
    void addJobMenu();
    void addClusterAndHelpMenus();
    /// An action that is enabled only while a file is open.
    template <typename Slot>
    QAction* addFileAction(QMenu* menu, const QString& text, const QKeySequence& keys, Slot slot);

    void showCurrent();
    void showAnalysis();
    void showCursor(size_t offset);
    void showSource(Span span, bool takesFocus);
    void formatDocument();
    void chooseWorkingDirectory();

    model::DataChoice m_data;
    DocumentTabs* m_documents;
    editor::PreviewPane* m_previews;
    editor::OutlinePanel* m_outline;
    editor::ProblemsPanel* m_problems;
    editor::VariablesPanel* m_variables;
    DataSelector* m_dataSelector;
    VariableSetSelector* m_variableSets;
    QAction* m_revealSecrets;
    QLabel* m_summary;
    QLabel* m_position;
    QDockWidget* m_outlineDock = nullptr;
    QDockWidget* m_problemsDock = nullptr;
    QDockWidget* m_variablesDock = nullptr;
    QList<QAction*> m_fileActions;
    QPointer<model::Document> m_current;
    /// So that a template chosen by hand stays selected until the cursor moves.
    size_t m_followedOffset = 0;
    /// The Variables panel has been brought up for the current document's missing values.
    bool m_hasAskedForValues = false;
};

} // namespace jobwright::app
