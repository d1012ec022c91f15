#include "editor/graph_view.h"

#include "editor/banner.h"
#include "editor/controls.h"
#include "editor/dialogs.h"
#include "editor/figure_view.h"
#include "editor/theme.h"
#include "model/document.h"
#include "model/run_order.h"

#include <QToolButton>

namespace jobwright::editor {

GraphView::GraphView(model::RunOrder& order) : m_order(order), m_banner(new Banner), m_view(new FigureView)
{
    m_view->setObjectName("graph");
    m_view->setAccessibleName(tr("Run order"));
    m_view->setEmptyText(tr("The order of a job's tasks and templates appears here."));
    auto* key = new ElidedLabel(tr("Earlier is left. Hover over a box for what it waits for."));
    key->setForegroundRole(QPalette::PlaceholderText);
    m_controls = controlRow({key, zoomButtons([this](int direction) { m_view->zoom(direction); }),
                             toolButton(tr("Export…"), tr("Save as SVG or PNG"), this,
                                        [this] { exportFigure(this, m_figure, QStringLiteral("run-order")); })});
    stack(this, {m_controls, m_banner, m_view}, 2);
    setFocusProxy(m_view);
    connect(&order, &model::RunOrder::changed, this, &GraphView::refresh);
    connect(m_view, &FigureView::boxClicked, this, [this](size_t number) {
        if (const analysis::RunOrder* result = m_order.result();
            result != nullptr && result->graph.nodes.at(number).job == 0)
            emit sourceRequested(result->graph.nodes[number].source, false);
    });
}

void GraphView::showEvent(QShowEvent* /*event*/)
{
    m_order.setWanted(this, true);
    refresh();
}

void GraphView::hideEvent(QHideEvent* /*event*/)
{
    m_order.setWanted(this, false);
}

void GraphView::refresh()
{
    if (!isVisible())
        return;
    const analysis::RunOrder* result = m_order.result();
    m_controls->setEnabled(result != nullptr);
    const bool wasEmpty = m_figure.boxes.empty();
    m_figure = result != nullptr ? result->graph.layOut() : figure::Figure();
    result != nullptr ? m_view->setFigures({{{}, &m_figure}}) : m_view->setFigures({});
    if (wasEmpty && result != nullptr) {
        // As much of its width as can still be read.
        m_view->resetTransform();
        m_view->zoomBy(std::clamp((width() - 20) / m_figure.width, 0.8, 1.0));
    }
    if (result != nullptr && std::ranges::any_of(result->graph.edges, &timeline::Graph::Edge::isInCycle))
        m_banner->say(tr("There is a cycle: its arrows are red and dashed. The Timeline shows what comes of it."),
                      accent::warning);
    else
        m_banner->say(result != nullptr && result->graph.isCut ? tr("Only the first tasks of this large job are drawn.")
                                                               : QString(),
                      accent::information);
}

} // namespace jobwright::editor
