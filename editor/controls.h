#pragma once

#include <QEvent>
#include <QLabel>
#include <QMenu>
#include <QPaintEvent>
#include <QPainter>
#include <QToolButton>
#include <functional>

namespace jobwright::editor {

/// One line of plain text that asks for no room. What does not fit ends in an ellipsis, and is in its tip.
class ElidedLabel : public QLabel {
public:
    explicit ElidedLabel(const QString& text = {}, Qt::TextElideMode mode = Qt::ElideRight);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    Qt::TextElideMode m_mode;
};

/// A remark or a complaint below a field, as plain text. It takes no room while it has nothing to say.
class Note : public QLabel {
public:
    Note();

    void say(const QString& text, bool isProblem = true);
};

/// A label that wraps, and whose text is never read as markup.
[[nodiscard]] QLabel* plainLabel(const QString& text = {});
/// The same in bold, and `scale` times as large.
[[nodiscard]] QLabel* heading(const QString& text, double scale = 1);
/// What an empty view says in its middle.
void paintHint(QPainter& painter, const QWidget& viewport, const QString& text);
/// For a menu or a tab, where & would mark a shortcut.
[[nodiscard]] QString withoutMnemonic(QString text);

/// Stacks `widgets` in `parent` with no gaps; the one numbered `growing` takes the spare room.
void stack(QWidget* parent, std::initializer_list<QWidget*> widgets, int growing);
/// A row of small controls. A null among `widgets` pushes those after it to the right, as an `ElidedLabel` does.
[[nodiscard]] QWidget* controlRow(std::initializer_list<QWidget*> widgets);

/// A flat button. `name` is its tip and its accessible name, if its text is only a sign.
[[nodiscard]] QToolButton* toolButton(const QString& text, const QString& name, QObject* context = nullptr,
                                      const std::function<void()>& action = {});
/// One with a menu. If there is a `fill`, it makes the menu anew each time that it opens.
[[nodiscard]] QToolButton* menuButton(const QString& text, const QString& name,
                                      const std::function<void(QMenu&)>& fill = {});

/// The three buttons of a view that zooms. `zoom` is given -1 for out, 1 for in and 0 for all of it.
[[nodiscard]] QWidget* zoomButtons(const std::function<void(int)>& zoom);

} // namespace jobwright::editor
