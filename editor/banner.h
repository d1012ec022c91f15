#pragma once

#include <QLabel>
#include <QMenu>
#include <QPaintEvent>
#include <QResizeEvent>
#include <QToolButton>
#include <functional>

namespace jobwright::editor {

/// A tinted line of plain text above a view. It takes no room while it has nothing to say.
class Banner : public QLabel {
    Q_OBJECT

public:
    explicit Banner(QWidget* parent = nullptr);

    void say(const QString& text, QRgb tint);
    /// Adds a button, which stays until it says something else.
    void offer(const QString& text, const std::function<void()>& action);
    void dismiss() { say({}, m_tint); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QRgb m_tint = 0;
};

/// Stacks `widgets` in `parent` with no gaps; the one numbered `growing` takes the spare room.
void stack(QWidget* parent, std::initializer_list<QWidget*> widgets, int growing);
/// A row of small controls. A null among `widgets` pushes those after it to the right.
[[nodiscard]] QWidget* controlRow(std::initializer_list<QWidget*> widgets);

/// A flat button. `name` is its tip and its accessible name, if its text is only a sign.
[[nodiscard]] QToolButton* toolButton(const QString& text, const QString& name, QObject* context = nullptr,
                                      const std::function<void()>& action = {});
/// One whose menu is filled each time that it opens.
[[nodiscard]] QToolButton* menuButton(const QString& text, const QString& name,
                                      const std::function<void(QMenu&)>& fill);

} // namespace jobwright::editor
