#include "editor/banner.h"

#include <QBoxLayout>
#include <QPainter>

namespace jobwright::editor {

Banner::Banner(QWidget* parent) : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse);
    setContentsMargins(10, 5, 8, 5);
    setMinimumWidth(1);
    hide();
}

void Banner::say(const QString& text, QRgb tint)
{
    constexpr qsizetype longest = 600;
    m_tint = tint;
    setText(text.left(longest));
    setVisible(!text.isEmpty());
    update();
}

void Banner::paintEvent(QPaintEvent* event)
{
    {
        QPainter painter(this);
        QColor tint(m_tint);
        painter.fillRect(0, 0, 3, height(), tint);
        tint.setAlpha(45);
        painter.fillRect(rect(), tint);
    }
    QLabel::paintEvent(event);
}

void stack(QWidget* parent, std::initializer_list<QWidget*> widgets, int growing)
{
    auto* layout = new QVBoxLayout(parent);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (QWidget* widget : widgets)
        layout->addWidget(widget, layout->count() == growing ? 1 : 0);
}

QWidget* controlRow(std::initializer_list<QWidget*> widgets)
{
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(6, 3, 6, 3);
    for (QWidget* widget : widgets)
        widget != nullptr ? layout->addWidget(widget) : layout->addStretch();
    return row;
}

} // namespace jobwright::editor
