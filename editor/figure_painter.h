#pragma once

#include "backend/figure/figure.h"

#include <QGraphicsView>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QWheelEvent>

class QPainter;

namespace jobwright::editor {

[[nodiscard]] inline QRectF toQt(const figure::Rect& rect)
{
    return {rect.x, rect.y, rect.width, rect.height};
}
[[nodiscard]] QColor colourOf(figure::Ink ink, const QPalette& palette, bool isFill = false);

/// Only what touches `exposed`, if that is given.
void paint(QPainter& painter, const figure::Figure& figure, const QPalette& palette, const QRectF& exposed = {});
/// On white, at twice its size unless that would be huge.
[[nodiscard]] std::string toPng(const figure::Figure& figure);

/// Figures that can be panned and zoomed, and whose boxes show their tips.
class FigureView : public QGraphicsView {
    Q_OBJECT

public:
    explicit FigureView(QWidget* parent = nullptr);

    /// Repaints only those that differ from the ones before.
    void setFigures(const std::vector<std::pair<figure::Point, const figure::Figure*>>& figures);
    void setEmptyText(const QString& text);
    void zoomBy(double factor);
    /// Never larger than life.
    void zoomToFit();

signals:
    void boxClicked(size_t number);

protected:
    [[nodiscard]] figure::Point pointAt(QPoint position) const;
    void drawForeground(QPainter* painter, const QRectF& rect) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void changeEvent(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    class Item;

    [[nodiscard]] const figure::Box* boxAt(QPoint position) const;

    std::vector<Item*> m_items;
    QString m_emptyText;
};

} // namespace jobwright::editor
