#include "editor/figure_painter.h"

#include "editor/theme.h"
#include "model/presentation.h"

#include <QApplication>
#include <QBuffer>
#include <QImage>
#include <QPainter>
#include <QPainterPath>
#include <QPolygonF>
#include <cmath>

namespace jobwright::editor {
namespace {

using figure::Box;
using figure::Ink;

void paintBox(QPainter& painter, const Box& box, const QPalette& palette, const std::array<QFont, 2>& fonts)
{
    const QRectF rect = toQt(box.rect);
    // Smoothing is slow, and shows only on a large enough curve.
    const bool isRound = box.radius > 2;
    painter.setRenderHint(QPainter::Antialiasing, isRound);
    if (box.fill != Ink::None || box.stroke != Ink::None) {
        painter.setBrush(box.fill == Ink::None ? QBrush() : colourOf(box.fill, palette, true));
        painter.setPen(box.stroke == Ink::None
                           ? QPen(Qt::NoPen)
                           : QPen(colourOf(box.stroke, palette), 1, box.isDashed ? Qt::DashLine : Qt::SolidLine));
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
    QPainterPath path(toQt(line.points[0]));
    if (line.isCurve)
        path.cubicTo(toQt(line.points[1]), toQt(line.points[2]), toQt(line.points[3]));
    for (const figure::Point& point : std::span(line.points).subspan(line.isCurve ? 4 : 1))
        path.lineTo(toQt(point));
    QColor colour = colourOf(line.ink, palette);
    colour.setAlphaF(static_cast<float>(std::min(line.width, 1.0)));
    painter.setRenderHint(QPainter::Antialiasing, line.isCurve);
    painter.strokePath(path, QPen(colour, std::max(line.width, 1.0), line.isDashed ? Qt::DashLine : Qt::SolidLine));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    for (const auto& [tip, left, right] : line.heads())
        painter.drawConvexPolygon(QPolygonF{{toQt(tip), toQt(left), toQt(right)}});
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

} // namespace jobwright::editor
