#include "editor/environment_view.h"

#include "editor/controls.h"
#include "editor/row_view.h"

#include <QComboBox>

namespace jobwright::editor {

EnvironmentView::EnvironmentView(QWidget* parent)
    : QWidget(parent), m_task(new QComboBox), m_node(new QComboBox),
      m_variables(new RowView({tr("Name"), tr("Value"), tr("From")}, 1))
{
    for (QComboBox* box : {m_task, m_node}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMinimumContentsLength(14);
    }
    m_task->setObjectName("task");
    m_task->setAccessibleName(tr("Task"));
    m_node->setObjectName("node");
    m_node->setAccessibleName(tr("Node"));
    m_node->setToolTip(tr("Where node attributes come from. Real nodes are listed when the data includes Nomad."));
    m_node->addItem(tr("Sample node"));
    m_variables->setObjectName("environment");
    m_variables->setAccessibleName(tr("Environment"));
    m_variables->setEmptyText(tr("Add a task to the job, and its environment appears here."));
    stack(this, {controlRow({m_task, nullptr, m_node}), m_variables}, 1);

    connect(m_task, &QComboBox::textActivated, this, &EnvironmentView::selectTask);
    connect(m_node, &QComboBox::activated, this,
            [this](int index) { emit nodeChosen(index == 0 ? QString() : m_node->itemText(index)); });
    connect(m_variables, &RowView::sourceRequested, this, &EnvironmentView::sourceRequested);
    connect(&m_variables->rows(), &model::RowModel::edited, this, &EnvironmentView::sampleSet);
}

void EnvironmentView::present(std::shared_ptr<const model::Presentation> presentation, const QString& node)
{
    m_presentation = std::move(presentation);
    const QStringList tasks = m_presentation ? m_presentation->tasks : QStringList();
    QStringList nodes = m_presentation ? m_presentation->nodes : QStringList();
    if (!node.isEmpty() && !nodes.contains(node))
        nodes.append(node);
    if (std::exchange(m_tasks, tasks) != tasks) {
        m_task->clear();
        m_task->addItems(tasks);
    }
    if (std::exchange(m_nodes, nodes) != nodes) {
        m_node->model()->removeRows(1, m_node->count() - 1);
        m_node->addItems(nodes);
    }
    m_task->setEnabled(!tasks.isEmpty());
    m_node->setCurrentIndex(static_cast<int>(nodes.indexOf(node)) + 1);
    showTask();
}

void EnvironmentView::selectTask(const QString& path)
{
    m_wantedTask = path;
    if (isVisible())
        showTask();
}

void EnvironmentView::showTask()
{
    const qsizetype index = std::max<qsizetype>(m_tasks.indexOf(m_wantedTask), 0);
    m_task->setCurrentIndex(static_cast<int>(index));
    m_variables->setRows(
        m_tasks.isEmpty()
            ? std::vector<model::Row>()
            : m_presentation->environmentOf(m_presentation->analysis->workload.processes[static_cast<size_t>(index)]));
    for (int group = 0; group < m_variables->rows().rowCount(); ++group)
        m_variables->setFirstColumnSpanned(group, {}, true);
}

} // namespace jobwright::editor
