#pragma once

#include "backend/figure/figure.h"

#include <QGraphicsView>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QWheelEvent>

namespace jobwright::editor {

/// Figures that can be panned and zoomed, and whose boxes show their tips.
class FigureView : public QGraphicsView {
    Q_OBJECT

public:
    explicit FigureView(QWidget* parent = nullptr);

    /// Repaints only those that differ from the ones before.
    void setFigures(const std::vector<std::pair<figure::Point, const figure::Figure*>>& figures);
    void setEmptyText(const QString& text);
    void zoomBy(double factor);
    /// One step out for -1 and in for 1. For 0 it shows everything, but never larger than life.
    void zoom(int direction);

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
