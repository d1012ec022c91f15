#include "editor/run_panel.h"

#include "backend/text/strings.h"
#include "editor/banner.h"
#include "editor/controls.h"
#include "editor/row_view.h"
#include "editor/theme.h"
#include "model/presentation.h"

#include <QFontDatabase>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QSplitter>
#include <QTabWidget>

namespace jobwright::editor {
namespace {

using model::fromUtf8;
using model::Row;

Row rowOf(const cluster::PlanItem& item, size_t depth)
{
    Row row{.key = fromUtf8(item.name),
            .cells = {fromUtf8(concat(std::array{"", "+ ", "− ", "~ "}.at(static_cast<size_t>(item.kind)), item.name)),
                      fromUtf8(item.detail)},
            .toolTip = fromUtf8(item.detail),
            .isExpanded = depth < 2 || item.kind == cluster::PlanItem::Kind::Edited};
    for (const cluster::PlanItem& child : item.children)
        row.children.push_back(rowOf(child, depth + 1));
    return row;
}

QPlainTextEdit* logView(const char* name)
{
    constexpr int mostLines = 5000;
    auto* view = new QPlainTextEdit;
    view->setObjectName(name);
    view->setReadOnly(true);
    view->setFrameShape(QFrame::NoFrame);
    view->setLineWrapMode(QPlainTextEdit::NoWrap);
    view->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    view->setMaximumBlockCount(mostLines);
    return view;
}

/// The view follows, unless the user is reading in it.
void append(QPlainTextEdit& view, const QString& lines)
{
    view.appendPlainText(lines);
    if (!view.hasFocus() && !view.underMouse())
        view.verticalScrollBar()->setValue(view.verticalScrollBar()->maximum());
}

} // namespace

RunPanel::RunPanel()
    : m_banner(new Banner), m_tree(new RowView({tr("Name"), tr("State")}, 1)), m_log(logView("log")),
      m_agentsLog(logView("agentsLog"))
{
    m_banner->setObjectName("runStatus");
    m_tree->setObjectName("plan");
    m_tree->setAccessibleName(tr("Plan and allocations"));
    m_tree->setEmptyText(tr("Plan shows what Nomad would do with the job, and Run does it. With no cluster, choose "
                            "Cluster > Start Dev Cluster."));
    m_tree->setHeaderHidden(true);
    m_tree->letRowsDecide();
    auto* logs = new QTabWidget;
    logs->setDocumentMode(true);
    for (const auto& [view, title] : {std::pair(m_log, tr("Events and logs")), {m_agentsLog, tr("Dev agents")}}) {
        view->setAccessibleName(title);
        logs->addTab(view, title);
    }
    auto* splitter = new QSplitter;
    splitter->addWidget(m_tree);
    splitter->addWidget(logs);
    splitter->setSizes({1000, 1200});
    stack(this, {m_banner, splitter}, 1);
    setFocusProxy(m_tree);
}

void RunPanel::showPlan(const cluster::Plan& plan)
{
    m_tree->setRows({rowOf(plan.changes, 0)});
    const QString trouble = fromUtf8(concat(join(plan.failures, "\n"), "\n", plan.warnings)).trimmed();
    trouble.isEmpty() ? say(tr("Nomad can place every allocation."), accent::added) : say(trouble, accent::warning);
}

void RunPanel::showAllocations(const std::vector<cluster::Allocation>& allocations)
{
    std::vector<Row> rows;
    for (const cluster::Allocation& allocation : allocations) {
        Row& row = rows.emplace_back(
            Row{.key = fromUtf8(allocation.id),
                .cells = {fromUtf8(concat(allocation.name, "  ", allocation.id.substr(0, 8))),
                          tr("%1 on %2").arg(fromUtf8(allocation.status), fromUtf8(allocation.node))},
                .icon = allocation.status == "failed" ? "error" : (allocation.status == "pending" ? "pending" : "fine"),
                .isExpanded = true});
        for (const cluster::TaskState& task : allocation.tasks)
            row.children.push_back(
                {.key = fromUtf8(task.name),
                 .cells = {fromUtf8(task.name),
                           fromUtf8(concat(task.state, task.events.empty() ? "" : ": " + task.events.back().message))},
                 .icon = task.hasFailed ? "error" : "task"});
    }
    m_tree->setRows(rows);
}

void RunPanel::say(const QString& text, QRgb tint)
{
    m_banner->say(text, tint);
}

void RunPanel::offerClusters()
{
    m_banner->offer(tr("Connect…"), [this] { emit connectionRequested(); });
    m_banner->offer(tr("Start Dev Cluster"), [this] { emit devClusterRequested(); });
}

void RunPanel::withdrawOffers()
{
    if (m_banner->hasOffers())
        m_banner->dismiss();
}

void RunPanel::log(const QString& lines)
{
    append(*m_log, lines);
}

void RunPanel::logAgents(const QString& line)
{
    append(*m_agentsLog, line);
}

} // namespace jobwright::editor
