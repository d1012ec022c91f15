#include "editor/figure_view.h"

#include "editor/controls.h"
#include "editor/figure_painter.h"
#include "model/presentation.h"

#include <QGraphicsItem>
#include <QGraphicsScene>
#include <QHelpEvent>
#include <QPainter>
#include <QStyleOptionGraphicsItem>
#include <QToolTip>
#include <QTransform>
#include <cmath>

namespace jobwright::editor {

class FigureView::Item : public QGraphicsItem {
public:
    Item() { setFlag(ItemUsesExtendedStyleOption); }

    void setFigure(const figure::Figure& other)
    {
        if (figure == other)
            return;
        prepareGeometryChange();
        figure = other;
        // A card is painted once, and then only moved about.
        setCacheMode(figure.width * figure.height < 1e6 ? DeviceCoordinateCache : NoCache);
        update();
    }
    [[nodiscard]] QRectF boundingRect() const override { return {-1, -1, figure.width + 2, figure.height + 2}; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* /*widget*/) override
    {
        editor::paint(*painter, figure, scene()->views().first()->palette(), option->exposedRect);
    }

    figure::Figure figure;
};

FigureView::FigureView(QWidget* parent) : QGraphicsView(parent)
{
    setScene(new QGraphicsScene(this));
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    setFrameShape(QFrame::NoFrame);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setDragMode(ScrollHandDrag);
    setTransformationAnchor(AnchorUnderMouse);
}

void FigureView::setFigures(const std::vector<std::pair<figure::Point, const figure::Figure*>>& figures)
{
    for (; m_items.size() > figures.size(); m_items.pop_back())
        delete m_items.back();
    QRectF all(0, 0, 1, 1);
    for (size_t index = 0; index < figures.size(); ++index) {
        if (index == m_items.size())
            scene()->addItem(m_items.emplace_back(new Item));
        m_items[index]->setFigure(*figures[index].second);
        m_items[index]->setPos(toQt(figures[index].first));
        all |= m_items[index]->sceneBoundingRect();
    }
    setSceneRect(all.adjusted(0, 0, 0, 10));
    viewport()->update();
}

void FigureView::setEmptyText(const QString& text)
{
    m_emptyText = text;
}

void FigureView::zoomBy(double factor)
{
    const double size = std::clamp(transform().m11() * factor, 0.1, 4.0);
    setTransform(QTransform::fromScale(size, size));
}

void FigureView::zoom(int direction)
{
    const double fitting = std::min({1.0, (width() - 4) / sceneRect().width(), (height() - 4) / sceneRect().height()});
    zoomBy(direction == 0 ? fitting / transform().m11() : std::pow(1.25, direction));
}

figure::Point FigureView::pointAt(QPoint position) const
{
    const QPointF point = mapToScene(position);
    return {point.x(), point.y()};
}

const figure::Box* FigureView::boxAt(QPoint position) const
{
    const auto* item = static_cast<const Item*>(itemAt(position));
    const QPointF point = item != nullptr ? item->mapFromScene(mapToScene(position)) : QPointF();
    return item != nullptr ? item->figure.boxAt({point.x(), point.y()}) : nullptr;
}

void FigureView::drawForeground(QPainter* painter, const QRectF& /*rect*/)
{
    if (!m_items.empty())
        return;
    painter->resetTransform();
    paintHint(*painter, *viewport(), m_emptyText);
}

void FigureView::wheelEvent(QWheelEvent* event)
{
    event->modifiers().testFlag(Qt::ControlModifier) ? zoomBy(std::pow(1.0015, event->angleDelta().y()))
                                                     : QGraphicsView::wheelEvent(event);
}

void FigureView::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Plus || event->key() == Qt::Key_Minus)
        zoom(event->key() == Qt::Key_Plus ? 1 : -1);
    else
        QGraphicsView::keyPressEvent(event);
}

void FigureView::mouseReleaseEvent(QMouseEvent* event)
{
    QGraphicsView::mouseReleaseEvent(event);
    if (const figure::Box* box = boxAt(event->pos());
        box != nullptr && box->number && event->button() == Qt::LeftButton)
        emit boxClicked(*box->number);
}

void FigureView::changeEvent(QEvent* event)
{
    QGraphicsView::changeEvent(event);
    for (Item* item : event->type() == QEvent::PaletteChange ? m_items : std::vector<Item*>())
        item->update();
}

bool FigureView::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QGraphicsView::viewportEvent(event);
    const auto& help = static_cast<const QHelpEvent&>(*event);
    const figure::Box* box = boxAt(help.pos());
    QToolTip::showText(help.globalPos(), box != nullptr ? model::literalToolTip(model::fromUtf8(box->tip)) : QString(),
                       this);
    return true;
}

} // namespace jobwright::editor
