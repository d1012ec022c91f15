#include "app/window/main_window.h"

#include "app/window/cluster_actions.h"
#include "app/window/command_palette.h"
#include "app/window/deployer.h"
#include "app/window/document_tabs.h"
#include "app/window/examples.h"
#include "app/window/selectors.h"
#include "app/window/welcome_page.h"
#include "backend/files/disk.h"
#include "editor/cluster_panel.h"
#include "editor/document_panels.h"
#include "editor/files_panel.h"
#include "editor/inspector.h"
#include "editor/policy_view.h"
#include "editor/preview_pane.h"
#include "editor/rendered_view.h"
#include "editor/row_view.h"
#include "editor/run_panel.h"
#include "editor/theme.h"
#include "editor/timeline_view.h"
#include "model/bundled.h"

#include <QActionGroup>
#include <QCloseEvent>
#include <QDir>
#include <QDockWidget>
#include <QFileDialog>
#include <QFileInfo>
#include <QLabel>
#include <QMenuBar>
#include <QScreen>
#include <QSplitter>
#include <QStackedWidget>
#include <QStatusBar>
#include <QStyle>
#include <QToolBar>
#include <QToolButton>
#include <utility>

namespace jobwright::app {

using analysis::InputKind;
using editor::EditorPage;

/// Of the bottom panels with their tabs: a list of problems needs little room, and the others more.
constexpr int lowHeight = 100;
constexpr int roomyHeight = 250;

MainWindow::MainWindow()
    : m_documents(new DocumentTabs(m_library)), m_previews(new editor::PreviewPane(m_library, m_order)),
      m_files(new editor::FilesPanel), m_outline(new editor::OutlinePanel), m_problems(new editor::ProblemsPanel),
      m_variables(new editor::VariablesPanel), m_clusterPanel(new editor::ClusterPanel(m_library.data)),
      m_runPanel(new editor::RunPanel), m_cluster(std::make_unique<ClusterActions>(m_library, this)),
      m_deployer(std::make_unique<Deployer>(m_library.data, *m_runPanel)), m_variableSets(new VariableSetSelector),
      m_pages(new QStackedWidget), m_splitter(new QSplitter), m_revealSecrets(new QAction(tr("Reveal &Secrets"), this)),
      m_modes(new QActionGroup(this)), m_summary(new QLabel), m_position(new QLabel)
{
    setWindowIcon(model::icon(QStringLiteral("jobwright")));
    m_splitter->addWidget(m_documents);
    m_splitter->addWidget(m_previews);
    m_splitter->setChildrenCollapsible(false);
    m_splitter->setSizes({5000, 5000});
    m_revealSecrets->setObjectName("revealSecrets");
    m_revealSecrets->setCheckable(true);

    addPanels();
    addFileMenu();
    addEditMenu();
    addCodeMenu();
    addViewMenu();
    addJobMenu();
    addClusterAndHelpMenus();
    addToolBarAndStatus();
    auto* welcome = new WelcomePage(m_welcomeActions);
    m_pages->addWidget(m_splitter);
    m_pages->addWidget(welcome);
    setCentralWidget(m_pages);
    connect(welcome, &WelcomePage::exampleChosen, this, &MainWindow::openExample);
    connect(welcome, &WelcomePage::fileChosen, this, &MainWindow::open);
    connectViews();
    connectRunPanel();

    resize(QSize(1366, 740).boundedTo(screen()->availableSize()));
    resizeDocks({findChild<QDockWidget*>("outlinePanel")}, {212}, Qt::Horizontal);
    resizeDocks({findChild<QDockWidget*>("problemsPanel")}, {lowHeight}, Qt::Vertical);
    showCurrent();
}

MainWindow::~MainWindow()
{
    // The views refer to members, which would otherwise go before them.
    m_documents->disconnect(this);
    m_deployer.reset();
    m_cluster.reset();
    delete takeCentralWidget();
    qDeleteAll(findChildren<QDockWidget*>());
}

void MainWindow::addPanels()
{
    m_palette = new editor::Palette;
    auto* timeline = new editor::TimelineView(m_order);
    std::map<Qt::DockWidgetArea, QDockWidget*> first;
    const auto add = [&](QWidget* panel, const char* name, const QString& title, Qt::DockWidgetArea area) {
        auto* dock = new QDockWidget(title, this);
        dock->setObjectName(name);
        dock->setFeatures(QDockWidget::DockWidgetClosable);
        dock->setWidget(panel);
        panel->setMinimumHeight(60);
        dock->setTitleBarWidget(new QWidget); // Its tab names it already.
        addDockWidget(area, dock);
        if (const auto [other, isFirst] = first.try_emplace(area, dock); !isFirst)
            tabifyDockWidget(other->second, dock);
    };
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    setDocumentMode(true);
    add(m_outline, "outlinePanel", tr("Outline"), Qt::LeftDockWidgetArea);
    add(m_files, "filesPanel", tr("Files"), Qt::LeftDockWidgetArea);
    add(m_palette, "palettePanel", tr("Palette"), Qt::LeftDockWidgetArea);
    add(m_problems, "problemsPanel", tr("Problems"), Qt::BottomDockWidgetArea);
    add(m_variables, "variablesPanel", tr("Variables"), Qt::BottomDockWidgetArea);
    add(timeline, "timelinePanel", tr("Timeline"), Qt::BottomDockWidgetArea);
    add(m_clusterPanel, "clusterPanel", tr("Cluster data"), Qt::BottomDockWidgetArea);
    add(m_runPanel, "runPanel", tr("Run"), Qt::BottomDockWidgetArea);
    for (QDockWidget* dock : first | std::views::values)
        dock->raise();

    connect(timeline, &editor::TimelineView::sourceRequested, this, &MainWindow::showSource);
    connect(m_palette, &editor::Palette::chosen, this, [this](const std::string& source) {
        if (EditorPage* page = m_documents->currentPage(); page != nullptr && page->canBeVisual())
            page->visual().addNearSelection(source);
    });

    connect(this, &QMainWindow::tabifiedDockWidgetActivated, this,
            [this](const QDockWidget* dock) { showView(dock->objectName()); });
}

void MainWindow::addToolBarAndStatus()
{
    QToolBar* bar = addToolBar(tr("Preview settings"));
    bar->setObjectName("toolBar");
    bar->setMovable(false);
    bar->toggleViewAction()->setVisible(false);
    const auto addLabelled = [bar](const QString& text, QWidget* control) {
        auto* label = new QLabel(text);
        label->setBuddy(control);
        label->setContentsMargins(8, 0, 4, 0);
        bar->addWidget(label);
        bar->addWidget(control);
    };
    addLabelled(tr("&Data:"), new DataSelector(m_library.data, *m_cluster));
    addLabelled(tr("Va&riables:"), m_variableSets);
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(gap);
    m_revealSecrets->setIcon(model::icon(QStringLiteral("secret")));
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->setIconSize({16, 16});
    bar->addAction(m_revealSecrets);
    bar->addSeparator();
    bar->addActions(m_deployActions);

    auto* modes = new QToolBar;
    modes->addActions(m_modes->actions());
    modes->layout()->setContentsMargins({});
    m_documents->setCornerWidget(modes);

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

void MainWindow::connectViews()
{
    connect(m_documents, &DocumentTabs::currentStateChanged, this, &MainWindow::showCurrent);
    connect(m_documents, &DocumentTabs::cursorMoved, this, &MainWindow::showCursor);
    connect(m_documents, &DocumentTabs::inspectorRequested, this, [this] {
        showView(QStringLiteral("inspectorView"));
        m_previews->inspector().focusFirstField();
    });
    connect(m_files, &editor::FilesPanel::pathChosen, this, &MainWindow::open);
    connect(m_previews, &editor::PreviewPane::sourceRequested, this, &MainWindow::showSource);
    connect(m_previews, &editor::PreviewPane::connectionRequested, this,
            [this] { m_cluster->chooseCluster(m_current->latest()->analysis->offeredConnection()); });
    connect(&m_previews->rendered(), &editor::RenderedView::changeProposed, m_clusterPanel,
            &editor::ClusterPanel::propose);
    connect(&m_previews->rendered(), &editor::RenderedView::jobRequested, this,
            [this](const QString& name, const std::string& text, const QString& key) {
                const model::Document& module = *m_current;
                m_documents->openText(name, text);
                m_documents->currentPage()->followOutput(module, key);
            });
    connect(&m_previews->policy(), &editor::PolicyView::applyRequested, m_deployer.get(), &Deployer::applyRules);
    connect(m_revealSecrets, &QAction::toggled, m_previews, &editor::PreviewPane::setShowsSecrets);
    connect(m_problems, &editor::ProblemsPanel::fixRequested, this, [this](const std::vector<TextEdit>& edits) {
        m_documents->reveal(*m_current);
        m_documents->current()->apply(edits);
    });
    for (const editor::RowView* view : {&m_outline->view(), &m_problems->view(), &m_variables->view()})
        connect(view, &editor::RowView::sourceRequested, this, &MainWindow::showSource);
    connect(m_clusterPanel, &editor::ClusterPanel::saveRequested, m_cluster.get(), &ClusterActions::saveSnapshot);
    connect(m_clusterPanel, &editor::ClusterPanel::insertRequested, this, [this](const QString& text) {
        if (m_documents->current() != nullptr)
            m_documents->current()->insertTemplateText(text);
    });
    connect(m_cluster.get(), &ClusterActions::noted, this,
            [this](const QString& sentence) { statusBar()->showMessage(sentence, 8000); });
}

void MainWindow::connectRunPanel()
{
    connect(m_cluster.get(), &ClusterActions::logged, m_runPanel, &editor::RunPanel::logAgents);
    connect(m_cluster.get(), &ClusterActions::devClusterChanged, m_runPanel,
            [this](const QString& sentence) { m_runPanel->say(sentence, editor::accent::information); });
    connect(m_deployer.get(), &Deployer::observed, &m_order, &model::RunOrder::setObserved);
    connect(m_deployer.get(), &Deployer::spoke, this, [this] {
        showView(QStringLiteral("runPanel"));
        if (!m_library.data.connection() && !m_cluster->hasDevCluster())
            m_runPanel->offerClusters();
    });
    connect(m_runPanel, &editor::RunPanel::connectionRequested, this, [this] { m_cluster->chooseCluster(); });
    connect(m_runPanel, &editor::RunPanel::devClusterRequested, m_cluster.get(), &ClusterActions::startDevCluster);
    connect(&m_library.data, &model::DataChoice::chosen, m_runPanel, &editor::RunPanel::withdrawOffers);
}

void MainWindow::open(const QString& path)
{
    if (!QFileInfo(path).isDir()) {
        m_documents->open(path);
        return;
    }
    m_files->setFolder(path);
    showView(QStringLiteral("filesPanel"));
    const QDir folder(path);
    if (const QStringList files = folder.entryList({"*.tf"}, QDir::Files); !files.isEmpty()) {
        m_documents->open(folder.filePath(files.contains(u"main.tf") ? QStringLiteral("main.tf") : files.front()));
        return;
    }
    // A folder of nothing but configs is one config, as it is for consul-template.
    std::vector<std::string> configs;
    for (const QFileInfo& file : folder.entryInfoList(QDir::Files, QDir::Name)) {
        const std::string& name = configs.emplace_back(file.canonicalFilePath().toStdString());
        if (analysis::kindOf(name, files::read(name).value.value_or("")) != InputKind::Config)
            return;
    }
    if (editor::CodeEditor* first =
            configs.empty() ? nullptr : m_documents->open(QString::fromStdString(configs.front())))
        first->file().setMoreFiles({configs.begin() + 1, configs.end()});
}

void MainWindow::openExample(const QString& name)
{
    if (m_library.data.kind() == model::DataChoice::Kind::None)
        m_library.data.useDemo();
    m_documents->openText(QFileInfo(name).fileName(), model::bundledText("examples/" + name));
    for (const Example& example : Example::all()) {
        if (name == example.file)
            m_current->setSettings({.consulTemplateVersion = example.consulTemplateVersion});
        if (name == example.file || name == example.fixedFile)
            showView(example.view);
    }
}

void MainWindow::showView(const QString& name, bool takesFocus)
{
    auto* view = findChild<QWidget*>(name);
    if (auto* dock = qobject_cast<QDockWidget*>(view)) {
        dock->show();
        dock->raise();
        view = dock->widget();
        if (dockWidgetArea(dock) == Qt::BottomDockWidgetArea)
            fitBottomPanel(*dock);
    } else {
        m_previews->tabs().setCurrentWidget(view);
    }
    if (takesFocus)
        view->setFocus();
}

void MainWindow::fitBottomPanel(QDockWidget& dock)
{
    // A dock's own height leaves out its tabs, and is out of date while another is on top.
    const int present = statusBar()->y() - m_pages->geometry().bottom() - 1
        - style()->pixelMetric(QStyle::PM_DockWidgetSeparatorExtent);
    const int roomy = std::min(roomyHeight, height() * 7 / 20);
    const bool isUsersChoice = present > lowHeight && present != roomy && present != m_panelHeight;
    if (isUsersChoice)
        return;
    m_panelHeight = dock.widget() == m_problems || dock.widget() == m_variables ? lowHeight : roomy;
    resizeDocks({&dock}, {m_panelHeight}, Qt::Vertical);
}

void MainWindow::showCurrent()
{
    EditorPage* page = m_documents->currentPage();
    model::Document* own = page != nullptr ? &page->code().file() : nullptr;
    model::Document* document = m_library.ownerOf(own);
    if (page != m_currentPage || document != m_current || page == nullptr) {
        m_currentPage = page;
        m_pages->setCurrentIndex(page != nullptr ? 0 : 1);
        m_previews->inspector().setEditing(
            page != nullptr && !own->isAccessory() && own->kind() != InputKind::Template ? &page->visual() : nullptr);
        if (page != nullptr) {
            page->code().follow(document);
            page->checkDisk();
        }
        if (m_current)
            m_current->disconnect(this);
        if (std::exchange(m_current, document) != document || document == nullptr) {
            m_hasAskedForValues = false;
            m_order.setDocument(document);
            m_previews->setDocument(document);
            for (editor::DocumentPanel* panel :
                 std::initializer_list<editor::DocumentPanel*>{m_outline, m_problems, m_variables})
                panel->setDocument(document);
        } else {
            m_previews->requestAnalysis();
        }
        for (QAction* action : std::as_const(m_fileActions))
            action->setEnabled(document != nullptr);
        if (document != nullptr)
            connect(document, &model::Document::analyzed, this, &MainWindow::showAnalysis);
        if (m_keepsSession)
            storeSession();
        showAnalysis();
    }
    m_modes->setEnabled(page != nullptr && page->canBeVisual());
    m_modes->actions()[page != nullptr ? static_cast<int>(page->mode()) : 0]->setChecked(true);
    m_deployActions[1]->setText(document != nullptr && document->kind() == InputKind::Config ? tr("&Rehearse…")
                                                                                             : tr("&Run…"));
    m_variableSets->showDocument(document);
    setWindowTitle(own != nullptr ? QString(own->name()).replace(QStringLiteral("[*]"), QStringLiteral("[*][*]"))
                           + QStringLiteral("[*]")
                                  : QString());
    setWindowModified(own != nullptr && own->isModified());
    m_palette->setForConfig(own != nullptr && own->kind() == analysis::InputKind::Config);
}

void MainWindow::showAnalysis()
{
    if (!m_current || m_current->latest() == nullptr) {
        m_summary->clear();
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
        showView(QStringLiteral("variablesPanel"));
    showCursor(m_documents->current()->cursorOffset());
}

void MainWindow::showCursor(size_t offset)
{
    if (!m_current || m_documents->current() == nullptr)
        return;
    int line = 0;
    int column = 0;
    m_documents->current()->getCursorPosition(&line, &column);
    m_position->setText(tr("Line %1, column %2").arg(line + 1).arg(column + 1));
    // The analysis of a keystroke is followed by its own call, with ranges that match the text.
    if (m_current != &m_documents->current()->file() || m_current->isAnalyzing()
        || std::exchange(m_followedOffset, offset) == offset)
        return;
    m_previews->followCursor(offset);
    m_outline->followCursor(offset);
}

void MainWindow::showSource(Span span, bool takesFocus)
{
    if (span.file == mainFile) {
        m_documents->reveal(*m_current);
    } else {
        const Sources& sources = m_current->latest()->analysis->sources;
        const QString path =
            span.file < sources.count() ? QString::fromStdString(sources[span.file].name()) : QString();
        if (!QFileInfo(path).isAbsolute())
            return showView(
                QStringLiteral("variablesPanel")); // A value that was typed in, or came from the environment.
        if (m_documents->open(path, !path.endsWith(u".tf")) == nullptr)
            return;
    }
    m_documents->current()->goTo(span.range);
    if (takesFocus)
        m_documents->currentPage()->setFocus();
}

void MainWindow::showCommands(const QString& start)
{
    std::vector<model::Row> symbols;
    if (m_current && m_current->shown()) {
        symbols = m_current->shown()->outline;
        symbols.insert(symbols.end(), m_current->shown()->variables.begin(), m_current->shown()->variables.end());
    }
    CommandPalette palette(*menuBar(), symbols, start, this);
    if (const CommandPalette::Entry* chosen = palette.choose())
        chosen->action != nullptr ? chosen->action->trigger() : showSource(*chosen->source, true);
}

void MainWindow::setMode(int mode)
{
    const bool wasCode = m_documents->currentPage()->mode() == EditorPage::Mode::Code;
    m_documents->currentPage()->setMode(static_cast<EditorPage::Mode>(mode));
    if (wasCode == (mode == 0))
        return;
    // Two columns of cards, if that leaves the inspector enough.
    constexpr int leastForInspector = 460;
    const int wanted = qRound(assist::Picture::twoColumns) + style()->pixelMetric(QStyle::PM_ScrollBarExtent) + 8;
    if (wasCode && m_documents->width() < wanted && m_splitter->width() - wanted >= leastForInspector)
        m_splitter->setSizes({wanted, m_splitter->width() - wanted});
    showView(wasCode ? QStringLiteral("palettePanel") : QStringLiteral("outlinePanel"));
    if (wasCode || m_previews->tabs().currentWidget() == &m_previews->inspector())
        showView(wasCode ? QStringLiteral("inspectorView") : QStringLiteral("renderedView"));
    m_documents->currentPage()->setFocus();
}

void MainWindow::formatDocument()
{
    if (!m_documents->current()->format())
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
    if (event->isAccepted() && m_keepsSession)
        storeSession();
}

} // namespace jobwright::app
