#include "editor/controls.h"

#include "editor/theme.h"
#include "model/row_model.h"

#include <QCoreApplication>
#include <QHBoxLayout>
#include <QStyleOptionToolButton>
#include <QVBoxLayout>

namespace jobwright::editor {
namespace {

/// Has its arrow after its text. Styles put theirs in a corner, on top of the last letter.
class MenuButton : public QToolButton {
public:
    [[nodiscard]] QSize sizeHint() const override
    {
        return QToolButton::sizeHint() + QSize(fontMetrics().horizontalAdvance(arrow()), 0);
    }

protected:
    void initStyleOption(QStyleOptionToolButton* option) const override
    {
        QToolButton::initStyleOption(option);
        option->features.setFlag(QStyleOptionToolButton::HasMenu, false);
        // A button that is squeezed keeps the start of its text.
        const int room = width() - fontMetrics().horizontalAdvance(arrow()) - 6;
        option->text = fontMetrics().elidedText(text(), Qt::ElideRight, room, Qt::TextShowMnemonic) + arrow();
    }

private:
    [[nodiscard]] QString arrow() const { return text().size() > 1 ? QStringLiteral(" ▾") : QString(); }
};

QToolButton* labelled(QToolButton* button, const QString& text, const QString& name)
{
    button->setText(text);
    button->setAutoRaise(true);
    button->setToolTip(model::literalToolTip(name));
    button->setAccessibleName(name);
    return button;
}

} // namespace

ElidedLabel::ElidedLabel(const QString& text, Qt::TextElideMode mode) : QLabel(text), m_mode(mode)
{
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

bool ElidedLabel::event(QEvent* event)
{
    if (event->type() == QEvent::ToolTip)
        setToolTip(fontMetrics().horizontalAdvance(text()) > width() ? model::literalToolTip(text()) : QString());
    return QLabel::event(event);
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.drawText(rect(), static_cast<int>(alignment()), fontMetrics().elidedText(text(), m_mode, width()));
}

Note::Note()
{
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setMinimumWidth(1);
    hide();
}

void Note::say(const QString& text, bool isProblem)
{
    QPalette colours;
    colours.setColor(QPalette::WindowText,
                     isProblem ? legible(accent::error, colours) : colours.color(QPalette::PlaceholderText));
    setPalette(colours);
    setText(text);
    setVisible(!text.isEmpty());
}

QLabel* plainLabel(const QString& text)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    return label;
}

QLabel* heading(const QString& text, double scale)
{
    QLabel* label = plainLabel(text);
    QFont font = label->font();
    font.setPointSizeF(font.pointSizeF() * scale);
    font.setBold(true);
    label->setFont(font);
    return label;
}

void paintHint(QPainter& painter, const QWidget& viewport, const QString& text)
{
    painter.setPen(viewport.palette().color(QPalette::PlaceholderText));
    painter.drawText(viewport.rect().adjusted(12, 0, -12, 0), static_cast<int>(Qt::AlignCenter) | Qt::TextWordWrap,
                     text);
}

QString withoutMnemonic(QString text)
{
    return text.replace(u'&', QStringLiteral("&&"));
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
    for (QWidget* widget : widgets) {
        if (widget == nullptr)
            layout->addStretch();
        else
            layout->addWidget(widget, widget->sizePolicy().horizontalPolicy() == QSizePolicy::Ignored ? 1 : 0);
    }
    return row;
}

QToolButton* toolButton(const QString& text, const QString& name, QObject* context, const std::function<void()>& action)
{
    QToolButton* button = labelled(new QToolButton, text, name);
    if (action)
        QObject::connect(button, &QToolButton::clicked, context, action);
    return button;
}

QToolButton* menuButton(const QString& text, const QString& name, const std::function<void(QMenu&)>& fill)
{
    QToolButton* button = labelled(new MenuButton, text, name);
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    if (!fill)
        return button;
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, fill] {
        qDeleteAll(menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
        menu->clear();
        fill(*menu);
    });
    return button;
}

QWidget* zoomButtons(const std::function<void(int)>& zoom)
{
    QWidget* row = controlRow({});
    row->layout()->setContentsMargins({});
    const auto add = [&](const QString& text, const QString& name, int direction) {
        row->layout()->addWidget(toolButton(text, name, row, [zoom, direction] { zoom(direction); }));
    };
    add(QStringLiteral("−"), QCoreApplication::translate("Zoom", "Zoom out"), -1);
    add(QStringLiteral("+"), QCoreApplication::translate("Zoom", "Zoom in"), 1);
    add(QCoreApplication::translate("Zoom", "Fit"), QCoreApplication::translate("Zoom", "Show all of it"), 0);
    return row;
}

} // namespace jobwright::editor
