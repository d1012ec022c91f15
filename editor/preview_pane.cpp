#include "editor/preview_pane.h"

#include "editor/banner.h"
#include "editor/controls.h"
#include "editor/diff_view.h"
#include "editor/environment_view.h"
#include "editor/evaluated_view.h"
#include "editor/graph_view.h"
#include "editor/inspector.h"
#include "editor/policy_view.h"
#include "editor/rendered_view.h"
#include "editor/theme.h"

#include <QApplication>
#include <QProxyStyle>
#include <QStyleOption>
#include <QTabBar>
#include <QTabWidget>

namespace jobwright::editor {
namespace {

/// The desktop's style with less padding around a tab's text, so that seven tabs fit in half a window.
class CompactTabs : public QProxyStyle {
public:
    explicit CompactTabs(QObject* owner) : QProxyStyle(QApplication::style()->name()) { setParent(owner); }

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override
    {
        const int usual = QProxyStyle::pixelMetric(metric, option, widget);
        return metric == PM_TabBarTabHSpace ? std::min(usual, 12) : usual;
    }
};

} // namespace

PreviewPane::PreviewPane(model::Library& library, model::RunOrder& order)
    : m_data(library.data), m_banner(new Banner), m_tabs(new QTabWidget), m_rendered(new RenderedView),
      m_evaluated(new EvaluatedView), m_environment(new EnvironmentView), m_diff(new DiffView(library)),
      m_graph(new GraphView(order)), m_policy(new PolicyView(m_data)), m_inspector(new Inspector)
{
    m_banner->setObjectName("previewStatus");
    m_tabs->setObjectName("previews");
    m_tabs->setDocumentMode(true);
    m_tabs->tabBar()->setStyle(new CompactTabs(this));
    m_tabs->setUsesScrollButtons(false);
    const auto add = [this](QWidget* view, const char* name, const QString& title) {
        view->setObjectName(name);
        m_tabs->addTab(view, title);
    };
    add(m_rendered, "renderedView", tr("Rendered"));
    add(m_evaluated, "evaluatedView", tr("Evaluated"));
    add(m_environment, "environmentView", tr("Environment"));
    add(m_diff, "diffView", tr("Diff"));
    add(m_graph, "graphView", tr("Run order"));
    add(m_policy, "policyView", tr("Policy"));
    add(m_inspector, "inspectorView", tr("Inspector"));
    // At the bottom, its coming and going as the user types does not move the text being read.
    stack(this, {m_tabs, m_banner}, 0);

    const auto forward = [this](Span span, bool takesFocus) {
        if (m_document && !m_document->isStale())
            emit sourceRequested(span, takesFocus);
    };
    connect(m_rendered, &RenderedView::sourceRequested, this, forward);
    connect(m_evaluated, &EvaluatedView::sourceRequested, this, forward);
    connect(m_environment, &EnvironmentView::sourceRequested, this, forward);
    connect(m_diff, &DiffView::sourceRequested, this, forward);
    connect(m_graph, &GraphView::sourceRequested, this, forward);
    connect(m_rendered, &RenderedView::taskSelected, m_environment, &EnvironmentView::selectTask);
    connect(m_evaluated, &EvaluatedView::formChanged, this, &PreviewPane::requestAnalysis);
    connect(m_tabs, &QTabWidget::currentChanged, this, &PreviewPane::requestAnalysis);
    connect(&m_data, &model::DataChoice::changed, this, &PreviewPane::showBanner);
    connect(m_environment, &EnvironmentView::sampleSet, this, [this](const QString& name, const QString& value) {
        model::FileSettings settings = m_document->settings();
        value.isEmpty() ? void(settings.samples.remove(name)) : void(settings.samples.insert(name, value));
        m_document->setSettings(settings);
    });
    connect(m_environment, &EnvironmentView::nodeChosen, this, [this](const QString& name) {
        model::FileSettings settings = m_document ? m_document->settings() : model::FileSettings();
        settings.node = name;
        if (m_document)
            m_document->setSettings(settings);
    });
}

void PreviewPane::setDocument(model::Document* document)
{
    if (m_document) {
        m_document->hide();
        m_document->disconnect(this);
    }
    m_document = document;
    m_rendered->present(nullptr, true);
    m_evaluated->present(nullptr);
    m_environment->present(nullptr, {});
    m_policy->present(nullptr);
    m_diff->differ().setDocument(document);
    showBanner();
    if (document != nullptr)
        connect(document, &model::Document::analyzed, this, &PreviewPane::refresh);
    requestAnalysis();
}

void PreviewPane::setShowsSecrets(bool showsSecrets)
{
    m_showsSecrets = showsSecrets;
    // A view that is not on top would otherwise still hold the secrets when it next appears.
    m_environment->present(nullptr, {});
    m_diff->differ().setBaseline(m_diff->differ().baseline());
    if (m_tabs->currentWidget() != m_rendered)
        m_rendered->forgetOutput();
    requestAnalysis();
}

void PreviewPane::followCursor(size_t offset)
{
    if (m_document && !m_document->isStale() && m_tabs->currentWidget() == m_rendered)
        m_rendered->followCursor(offset);
}

void PreviewPane::requestAnalysis()
{
    if (m_document)
        m_document->show({m_tabs->currentWidget() == m_evaluated ? m_evaluated->form() : model::EvaluatedForm::None,
                          m_showsSecrets});
}

void PreviewPane::refresh()
{
    const std::shared_ptr<const model::Presentation>& shown = m_document->shown();
    if (m_tabs->currentWidget() == m_rendered)
        m_rendered->present(shown, false);
    else if (m_tabs->currentWidget() == m_evaluated)
        m_evaluated->present(shown);
    else if (m_tabs->currentWidget() == m_environment)
        m_environment->present(shown, m_document->settings().node);
    else if (m_tabs->currentWidget() == m_policy)
        m_policy->present(shown);
    showBanner();
}

void PreviewPane::showBanner()
{
    const model::Presentation* latest = m_document ? m_document->latest() : nullptr;
    const bool isBroken = latest != nullptr && latest->analysis->isBroken;
    if (isBroken)
        m_banner->say(m_document->isStale()
                          ? tr("Stale: this is the last result before the errors listed under Problems.")
                          : tr("Incomplete: the file has errors, listed under Problems."),
                      accent::warning);
    else if (const QString trouble = m_data.trouble(); !trouble.isEmpty())
        m_banner->say(tr("Stale: %1. Jobwright keeps trying.").arg(trouble), accent::error);
    else if (latest != nullptr && m_document->isStale())
        m_banner->say(tr("Stale: waiting for the cluster to answer…"), accent::information);
    else if (m_document && m_document->isAccessory())
        m_banner->say(tr("Open the job that reads this file to see the effect of your edits."), accent::information);
    else if (latest != nullptr && !m_data.connection() && !latest->analysis->offeredConnection().empty())
        offerConnection();
    else
        m_banner->dismiss();
}

void PreviewPane::offerConnection()
{
    m_banner->say(tr("This file names a cluster of its own, which is not contacted."), accent::information);
    m_banner->offer(tr("Connect…"), [this] { emit connectionRequested(); });
}

} // namespace jobwright::editor
