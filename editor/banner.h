#pragma once

#include <QLabel>
#include <QPaintEvent>
#include <QResizeEvent>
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
    [[nodiscard]] bool hasOffers() const;
    void dismiss() { say({}, m_tint); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QRgb m_tint = 0;
};

} // namespace jobwright::editor
