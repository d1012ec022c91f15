#include "app/window/main_window.h"

#include "app/window/document_tabs.h"
#include "app/window/selectors.h"
#include "editor/document_panels.h"
#include "editor/preview_pane.h"

#include <QCloseEvent>
#include <QDockWidget>
#include <QFileDialog>
#include <QLabel>
#include <QScreen>
#include <QSplitter>
#include <QStatusBar>
#include <QToolBar>
#include <QToolButton>

namespace jobwright::app {

MainWindow::MainWindow()
    : m_documents(new DocumentTabs(m_data)), m_previews(new editor::PreviewPane(m_data)),
      m_outline(new editor::OutlinePanel), m_problems(new editor::ProblemsPanel),
      m_variables(new editor::VariablesPanel), m_dataSelector(new DataSelector(m_data)),
      m_variableSets(new VariableSetSelector), m_revealSecrets(new QAction(tr("Reveal &Secrets"), this)),
      m_summary(new QLabel), m_position(new QLabel)
{
    setWindowIcon(model::icon(QStringLiteral("job")));
    auto* splitter = new QSplitter;
    splitter->addWidget(m_documents);
    splitter->addWidget(m_previews);
    splitter->setChildrenCollapsible(false);
    splitter->setSizes({5500, 4500});
    setCentralWidget(splitter);

    m_outlineDock = addPanel(m_outline, tr("Outline"), Qt::LeftDockWidgetArea);
    m_problemsDock = addPanel(m_problems, tr("Problems"), Qt::BottomDockWidgetArea);
    m_variablesDock = addPanel(m_variables, tr("Variables"), Qt::BottomDockWidgetArea);
    setTabPosition(Qt::BottomDockWidgetArea, QTabWidget::North);
    setDocumentMode(true);
    tabifyDockWidget(m_problemsDock, m_variablesDock);
    // Their tabs name them already.
    m_problemsDock->setTitleBarWidget(new QWidget);
    m_variablesDock->setTitleBarWidget(new QWidget);
    m_problemsDock->raise();

    m_revealSecrets->setObjectName("revealSecrets");
    m_revealSecrets->setCheckable(true);
    addToolBarAndStatus();
    addFileMenu();
    addEditMenu();
    addViewMenu();
    addJobMenu();
    addClusterAndHelpMenus();

    connect(m_documents, &DocumentTabs::currentStateChanged, this, &MainWindow::showCurrent);
    connect(m_documents, &DocumentTabs::cursorMoved, this, &MainWindow::showCursor);
    connect(m_previews, &editor::PreviewPane::sourceRequested, this, &MainWindow::showSource);
    connect(m_revealSecrets, &QAction::toggled, m_previews, &editor::PreviewPane::setShowsSecrets);
    connect(m_problems, &editor::ProblemsPanel::fixRequested, this,
            [this](const std::vector<TextEdit>& edits) { m_documents->current()->apply(edits); });
    for (const editor::RowView* view : {&m_outline->view(), &m_problems->view(), &m_variables->view()})
        connect(view, &editor::RowView::sourceRequested, this, &MainWindow::showSource);

    resize(QSize(1366, 740).boundedTo(screen()->availableSize()));
    resizeDocks({m_outlineDock}, {200}, Qt::Horizontal);
    resizeDocks({m_problemsDock}, {110}, Qt::Vertical);
    showCurrent();
}

MainWindow::~MainWindow()
{
    // The documents and previews refer to the data, which as a member would go before them.
    m_documents->disconnect(this);
    delete takeCentralWidget();
}

QDockWidget* MainWindow::addPanel(QWidget* panel, const QString& title, Qt::DockWidgetArea area)
{
    auto* dock = new QDockWidget(title, this);
    dock->setFeatures(QDockWidget::DockWidgetClosable);
    dock->setWidget(panel);
    addDockWidget(area, dock);
    return dock;
}

void MainWindow::addToolBarAndStatus()
{
    QToolBar* bar = addToolBar(tr("Preview settings"));
    bar->setMovable(false);
    bar->toggleViewAction()->setVisible(false);
    const auto addLabelled = [bar](const QString& text, QWidget* control) {
        auto* label = new QLabel(text);
        label->setBuddy(control);
        label->setContentsMargins(8, 0, 4, 0);
        bar->addWidget(label);
        bar->addWidget(control);
    };
    addLabelled(tr("&Data:"), m_dataSelector);
    addLabelled(tr("Va&riables:"), m_variableSets);
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(gap);
    m_revealSecrets->setIcon(model::icon(QStringLiteral("secret")));
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->setIconSize({16, 16});
    bar->addAction(m_revealSecrets);

    m_summary->setObjectName("summary");
    m_summary->setContentsMargins(6, 0, 0, 0);
    statusBar()->addWidget(m_summary);
    auto* fix = new QToolButton;
    fix->setDefaultAction(m_problems->rowAction());
    fix->setAutoRaise(true);
    fix->hide();
    connect(m_problems->rowAction(), &QAction::enabledChanged, fix, &QWidget::setVisible);
    statusBar()->addPermanentWidget(fix);
    statusBar()->addPermanentWidget(m_position);
}

void MainWindow::openExample(const QString& name)
{
    QFile file(QStringLiteral(":/examples/") + name);
    if (m_data.kind() == model::DataChoice::Kind::None)
        m_data.useDemo();
    if (file.open(QIODevice::ReadOnly))
        m_documents->openText(name, file.readAll().toStdString());
}

void MainWindow::showCurrent()
{
    model::Document* document = m_documents->current() != nullptr ? &m_documents->current()->file() : nullptr;
    if (document != m_current || document == nullptr) {
        if (m_current)
            m_current->disconnect(this);
        m_current = document;
        m_hasAskedForValues = false;
        m_previews->setDocument(document);
        for (editor::DocumentPanel* panel :
             std::initializer_list<editor::DocumentPanel*>{m_outline, m_problems, m_variables})
            panel->setDocument(document);
        for (QAction* action : std::as_const(m_fileActions))
            action->setEnabled(document != nullptr);
        if (document != nullptr)
            connect(document, &model::Document::analyzed, this, &MainWindow::showAnalysis);
        showAnalysis();
    }
    m_variableSets->showDocument(document);
    setWindowTitle(document != nullptr
                       ? QString(document->name()).replace(QStringLiteral("[*]"), QStringLiteral("[*][*]"))
                           + QStringLiteral("[*]")
                       : QString());
    setWindowModified(document != nullptr && document->isModified());
}

void MainWindow::showAnalysis()
{
    if (!m_current || m_current->latest() == nullptr) {
        m_summary->setText(m_current ? QString() : tr("Open a jobspec with Ctrl+O, or choose File > Open Example."));
        m_position->clear();
        return;
    }
    const analysis::Analysis& result = *m_current->latest()->analysis;
    const auto rendered = std::ranges::count(result.previews, render::Rendering::Status::Rendered,
                                             [](const auto& p) { return p.rendering.status; });
    QStringList parts{tr("Errors: %1").arg(result.count(Severity::Error)),
                      tr("Warnings: %1").arg(result.count(Severity::Warning))};
    if (!result.previews.empty())
        parts.append(tr("Templates rendered: %1 of %2").arg(rendered).arg(result.previews.size()));
    m_summary->setText(parts.join(QStringLiteral("    ")));
    const bool lacksValues =
        std::ranges::find(result.diagnostics, Code::UnsetVariable, &Diagnostic::code) != result.diagnostics.end();
    if (lacksValues && !m_current->isModified() && !std::exchange(m_hasAskedForValues, true))
        m_variablesDock->raise();
    showCursor(m_documents->current()->cursorOffset());
}

void MainWindow::showCursor(size_t offset)
{
    int line = 0;
    int column = 0;
    m_documents->current()->getCursorPosition(&line, &column);
    m_position->setText(tr("Line %1, column %2").arg(line + 1).arg(column + 1));
    // The analysis of a keystroke is followed by its own call, with ranges that match the text.
    if (!m_current->isAnalyzing() && (std::exchange(m_followedOffset, offset) != offset))
        m_previews->followCursor(offset);
}

void MainWindow::showSource(Span span, bool takesFocus)
{
    editor::CodeEditor* editor = m_documents->current();
    if (span.file != mainFile) {
        const Sources& sources = m_current->latest()->analysis->sources;
        const QString path =
            span.file < sources.count() ? QString::fromStdString(sources[span.file].name()) : QString();
        if (!QFileInfo(path).isAbsolute())
            return m_variablesDock->raise(); // A value that was typed in, or came from the environment.
        editor = m_documents->open(path, true);
    }
    if (editor == nullptr)
        return;
    editor->goTo(span.range);
    if (takesFocus)
        editor->setFocus();
}

void MainWindow::formatDocument()
{
    const bool isTemplate = analysis::kindOf(m_current->name().toStdString()) == analysis::InputKind::Template;
    if (isTemplate || !m_documents->current()->format())
        statusBar()->showMessage(tr("Not formatted: only HCL without syntax errors can be."), 5000);
}

void MainWindow::chooseWorkingDirectory()
{
    model::FileSettings settings = m_current->settings();
    settings.workingDirectory =
        QFileDialog::getExistingDirectory(this, tr("Folder in Which file() Looks"), m_current->workingDirectory());
    if (!settings.workingDirectory.isEmpty())
        m_current->setSettings(settings);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(m_documents->confirmClosingAll());
}

} // namespace jobwright::app
