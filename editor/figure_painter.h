#pragma once

#include "backend/figure/figure.h"

#include <QColor>
#include <QPalette>
#include <QPointF>
#include <QRectF>

class QPainter;

namespace jobwright::editor {

[[nodiscard]] inline QPointF toQt(figure::Point point)
{
    return {point.x, point.y};
}
[[nodiscard]] inline QRectF toQt(const figure::Rect& rect)
{
    return {rect.x, rect.y, rect.width, rect.height};
}
[[nodiscard]] QColor colourOf(figure::Ink ink, const QPalette& palette, bool isFill = false);

/// Only what touches `exposed`, if that is given.
void paint(QPainter& painter, const figure::Figure& figure, const QPalette& palette, const QRectF& exposed = {});
/// On white, at twice its size unless that would be huge.
[[nodiscard]] std::string toPng(const figure::Figure& figure);

} // namespace jobwright::editor
