#include "editor/theme.h"

#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>

namespace jobwright::editor {
namespace {

/// Fusion outlines a box with a darker shade of the window, which in the dark is no outline.
class OutlinedBoxes : public QProxyStyle {
public:
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element != PE_IndicatorCheckBox || !isDark(option->palette))
            return;
        painter->save();
        painter->setPen(option->palette.color(QPalette::PlaceholderText));
        painter->setBrush(Qt::NoBrush);
        painter->drawRect(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5));
        painter->restore();
    }
};

} // namespace

QStyle* makeWidgetStyle()
{
    return new OutlinedBoxes;
}

KSyntaxHighlighting::Repository& syntaxRepository()
{
    static KSyntaxHighlighting::Repository repository;
    return repository;
}

bool isDark(const QPalette& palette)
{
    return palette.color(QPalette::Base).lightness() < 128;
}

QColor legible(const QColor& text, const QPalette& palette)
{
    constexpr int darkestOnDark = 160;
    constexpr int lightestOnLight = 120;
    const int lightness =
        isDark(palette) ? std::max(text.lightness(), darkestOnDark) : std::min(text.lightness(), lightestOnLight);
    return QColor::fromHsl(text.hslHue(), std::min(text.hslSaturation(), 200), lightness);
}

KSyntaxHighlighting::Theme codeTheme(const QPalette& palette)
{
    using KSyntaxHighlighting::Repository;
    return syntaxRepository().defaultTheme(isDark(palette) ? Repository::DarkTheme : Repository::LightTheme);
}

QPalette widgetPalette(bool wantsDark)
{
    const QColor window(wantsDark ? 0x31363B : 0xEFF0F1);
    const QColor text(wantsDark ? 0xEFF0F1 : 0x232629);
    const QColor base(wantsDark ? 0x232629 : 0xFFFFFF);
    const QColor faint(wantsDark ? 0x8A9095 : 0x7F868C);
    QPalette palette(window, window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, faint);
    }
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::AlternateBase, window);
    palette.setColor(QPalette::ToolTipBase, base);
    palette.setColor(QPalette::PlaceholderText, faint);
    palette.setColor(QPalette::Highlight, QColor(0x2F78C4));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, QColor(accent::information));
    return palette;
}

} // namespace jobwright::editor
