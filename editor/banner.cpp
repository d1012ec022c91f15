#include "editor/banner.h"

#include <QPainter>
#include <QPushButton>
#include <utility>

namespace jobwright::editor {

Banner::Banner(QWidget* parent) : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse);
    setMinimumWidth(1);
    hide();
}

void Banner::say(const QString& text, QRgb tint)
{
    constexpr qsizetype longest = 600;
    m_tint = tint;
    for (QPushButton* button : findChildren<QPushButton*>()) {
        button->setParent(nullptr);
        button->deleteLater();
    }
    setContentsMargins(10, 5, 8, 5);
    setText(text.left(longest));
    setVisible(!text.isEmpty());
    update();
}

void Banner::offer(const QString& text, const std::function<void()>& action)
{
    auto* button = new QPushButton(text, this);
    button->adjustSize();
    connect(button, &QPushButton::clicked, this, action, Qt::QueuedConnection);
    setContentsMargins(10, 9, contentsMargins().right() + button->width() + 6, 9);
    button->show();
    resizeEvent(nullptr);
}

bool Banner::hasOffers() const
{
    return findChild<QPushButton*>() != nullptr;
}

void Banner::resizeEvent(QResizeEvent* /*event*/)
{
    for (int x = width() - contentsMargins().right() + 6; QPushButton * button : findChildren<QPushButton*>())
        button->move(std::exchange(x, x + button->width() + 6), (height() - button->height()) / 2);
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

} // namespace jobwright::editor
