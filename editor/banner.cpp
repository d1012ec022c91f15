#include "editor/banner.h"

#include "model/row_model.h"

#include <QBoxLayout>
#include <QHBoxLayout>
#include <QPainter>
#include <QPushButton>
#include <QVBoxLayout>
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

QToolButton* toolButton(const QString& text, const QString& name, QObject* context, const std::function<void()>& action)
{
    auto* button = new QToolButton;
    button->setText(text);
    button->setAutoRaise(true);
    button->setToolTip(model::literalToolTip(name));
    button->setAccessibleName(name);
    if (action)
        QObject::connect(button, &QToolButton::clicked, context, action);
    return button;
}

QToolButton* menuButton(const QString& text, const QString& name, const std::function<void(QMenu&)>& fill)
{
    QToolButton* button = toolButton(text, name);
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, fill] {
        qDeleteAll(menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
        menu->clear();
        fill(*menu);
    });
    return button;
}

} // namespace jobwright::editor
