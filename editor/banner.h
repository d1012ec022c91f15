#pragma once

#include <QLabel>

namespace jobwright::editor {

/// A tinted line of plain text above a view. It takes no room while it has nothing to say.
class Banner : public QLabel {
    Q_OBJECT

public:
    explicit Banner(QWidget* parent = nullptr);

    void say(const QString& text, QRgb tint);
    void dismiss() { say({}, m_tint); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QRgb m_tint = 0;
};

/// Stacks `widgets` in `parent` with no gaps; the one numbered `growing` takes the spare room.
void stack(QWidget* parent, std::initializer_list<QWidget*> widgets, int growing);
/// A row of small controls. A null among `widgets` pushes those after it to the right.
[[nodiscard]] QWidget* controlRow(std::initializer_list<QWidget*> widgets);

} // namespace jobwright::editor
