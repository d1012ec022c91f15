#include "editor/figure_painter.h"

#include "editor/theme.h"
#include "model/presentation.h"

#include <QApplication>
#include <QBuffer>
#include <QGraphicsItem>
#include <QGraphicsScene>
#include <QHelpEvent>
#include <QImage>
#include <QPainter>
#include <QPainterPath>
#include <QPolygonF>
#include <QStyleOptionGraphicsItem>
#include <QToolTip>
#include <QTransform>
#include <cmath>

namespace jobwright::editor {
namespace {

using figure::Box;
using figure::Ink;

QPointF toPoint(figure::Point point)
{
    return {point.x, point.y};
}

void paintBox(QPainter& painter, const Box& box, const QPalette& palette, const std::array<QFont, 2>& fonts)
{
    const QRectF rect = toQt(box.rect);
    // Smoothing is slow, and shows only on a large enough curve.
    const bool isRound = box.radius > 2;
    painter.setRenderHint(QPainter::Antialiasing, isRound);
    if (box.fill != Ink::None || box.stroke != Ink::None) {
        painter.setBrush(box.fill == Ink::None ? QBrush() : colourOf(box.fill, palette, true));
        painter.setPen(box.stroke == Ink::None ? QPen(Qt::NoPen)
                                               : QPen(colourOf(box.stroke, palette), isRound ? 1 : 0,
                                                      box.isDashed ? Qt::DashLine : Qt::SolidLine));
        isRound ? painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), box.radius, box.radius)
                : painter.drawRect(rect);
    }
    if (box.isHatched)
        painter.fillRect(rect, QBrush(colourOf(box.stroke, palette), Qt::BDiagPattern));
    if (box.text.empty() || painter.transform().m11() < 0.3)
        return;
    const QRectF room = rect.adjusted(box.padding, 0, -box.padding, 0);
    const QString text = model::fromUtf8(box.text).replace(u'\n', u' ');
    painter.setFont(fonts.at(box.isBold ? 1 : 0));
    painter.setPen(colourOf(box.textInk, palette));
    painter.drawText(
        room,
        static_cast<int>(std::array{Qt::AlignLeft, Qt::AlignHCenter, Qt::AlignRight}.at(static_cast<size_t>(box.align))
                         | Qt::AlignVCenter)
            | Qt::TextDontClip,
        text.size() > 1 ? painter.fontMetrics().elidedText(text, Qt::ElideRight, qCeil(room.width())) : text);
}

void paintLine(QPainter& painter, const figure::Line& line, const QPalette& palette)
{
    QPainterPath path(toPoint(line.points[0]));
    if (line.isCurve)
        path.cubicTo(toPoint(line.points[1]), toPoint(line.points[2]), toPoint(line.points[3]));
    for (const figure::Point& point : std::span(line.points).subspan(line.isCurve ? 4 : 1))
        path.lineTo(toPoint(point));
    QColor colour = colourOf(line.ink, palette);
    colour.setAlphaF(static_cast<float>(std::min(line.width, 1.0)));
    painter.setRenderHint(QPainter::Antialiasing, line.isCurve);
    painter.strokePath(path, QPen(colour, std::max(line.width, 1.0), line.isDashed ? Qt::DashLine : Qt::SolidLine));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    for (const auto& [tip, left, right] : line.heads())
        painter.drawConvexPolygon(QPolygonF{{toPoint(tip), toPoint(left), toPoint(right)}});
}

} // namespace

QColor colourOf(Ink ink, const QPalette& palette, bool isFill)
{
    return QColor::fromRgba(figure::colourOf(ink, isFill, isDark(palette)));
}

void paint(QPainter& painter, const figure::Figure& figure, const QPalette& palette, const QRectF& exposed)
{
    std::array fonts{QApplication::font(), QApplication::font()};
    for (QFont& font : fonts)
        font.setPixelSize(static_cast<int>(figure::fontSize));
    fonts[1].setBold(true);
    const auto paintBoxes = [&](bool areBackdrops) {
        for (const Box& box : figure.boxes) {
            if (box.isBackdrop == areBackdrops
                && (exposed.isNull() || exposed.intersects(toQt(box.rect).adjusted(-2, -2, 2, 2))))
                paintBox(painter, box, palette, fonts);
        }
    };
    paintBoxes(true);
    for (const figure::Line& line : figure.lines)
        paintLine(painter, line, palette);
    paintBoxes(false);
}

std::string toPng(const figure::Figure& figure)
{
    constexpr double mostPixels = 60e6;
    constexpr double longestSide = 32000;
    const double scale = std::min({2.0, std::sqrt(mostPixels / (figure.width * figure.height + 1)),
                                   longestSide / std::max({figure.width, figure.height, 1.0})});
    QImage image(qCeil(figure.width * scale) + 1, qCeil(figure.height * scale) + 1, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.scale(scale, scale);
    paint(painter, figure, widgetPalette(false));
    painter.end();
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data().toStdString();
}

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
        m_items[index]->setPos(toPoint(figures[index].first));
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
    const double zoom = std::clamp(transform().m11() * factor, 0.1, 4.0);
    setTransform(QTransform::fromScale(zoom, zoom));
}

void FigureView::zoomToFit()
{
    zoomBy(std::min({1.0, (width() - 4) / sceneRect().width(), (height() - 4) / sceneRect().height()})
           / transform().m11());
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
    painter->setPen(palette().color(QPalette::PlaceholderText));
    painter->drawText(viewport()->rect().adjusted(24, 0, -24, 0), static_cast<int>(Qt::AlignCenter) | Qt::TextWordWrap,
                      m_emptyText);
}

void FigureView::wheelEvent(QWheelEvent* event)
{
    event->modifiers().testFlag(Qt::ControlModifier) ? zoomBy(std::pow(1.0015, event->angleDelta().y()))
                                                     : QGraphicsView::wheelEvent(event);
}

void FigureView::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Plus || event->key() == Qt::Key_Minus)
        zoomBy(event->key() == Qt::Key_Plus ? 1.25 : 0.8);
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
