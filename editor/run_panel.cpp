#include "editor/run_panel.h"

#include "backend/text/strings.h"
#include "editor/banner.h"
#include "editor/row_view.h"
#include "editor/theme.h"
#include "model/presentation.h"

#include <QFontDatabase>
#include <QPlainTextEdit>
#include <QSplitter>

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

} // namespace

RunPanel::RunPanel()
    : m_banner(new Banner), m_tree(new RowView({tr("Name"), tr("State")}, 1)), m_log(new QPlainTextEdit)
{
    constexpr int mostLogLines = 5000;
    m_banner->setObjectName("runStatus");
    m_tree->setObjectName("plan");
    m_tree->setAccessibleName(tr("Plan and allocations"));
    m_tree->setEmptyText(tr("Plan shows what Nomad would do with the job, and Run does it. With no cluster, choose "
                            "Cluster > Start Dev Cluster."));
    m_tree->setHeaderHidden(true);
    m_tree->letRowsDecide();
    m_log->setObjectName("log");
    m_log->setAccessibleName(tr("Events and logs"));
    m_log->setPlaceholderText(tr("Events and logs"));
    m_log->setReadOnly(true);
    m_log->setFrameShape(QFrame::NoFrame);
    m_log->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_log->setMaximumBlockCount(mostLogLines);
    auto* splitter = new QSplitter;
    splitter->addWidget(m_tree);
    splitter->addWidget(m_log);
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

void RunPanel::log(const QString& lines)
{
    m_log->appendPlainText(lines);
}

} // namespace jobwright::editor
