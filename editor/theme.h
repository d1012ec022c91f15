#pragma once

#include <KSyntaxHighlighting/Repository>
#include <KSyntaxHighlighting/Theme>

#include <QPalette>
#include <QStyle>

namespace jobwright::editor {

/// Holds our own definitions too, which it finds among the resources.
[[nodiscard]] KSyntaxHighlighting::Repository& syntaxRepository();

[[nodiscard]] bool isDark(const QPalette& palette);
/// The colours for code on a widget with this palette.
[[nodiscard]] KSyntaxHighlighting::Theme codeTheme(const QPalette& palette);
/// A whole palette for widgets, for users whose desktop does not give them the one they want.
[[nodiscard]] QPalette widgetPalette(bool wantsDark);

/// The desktop's style, with check boxes that show on a dark palette. The caller owns it.
[[nodiscard]] QStyle* makeWidgetStyle();

/// Accents that read on light and on dark, and match the icons.
namespace accent {
inline constexpr QRgb error = 0xDA4453;
inline constexpr QRgb warning = 0xE09B00;
inline constexpr QRgb information = 0x3D8EE0;
inline constexpr QRgb added = 0x27AE60;
inline constexpr QRgb secret = 0x9B59B6;
} // namespace accent

/// The same hue, far enough from the background to read.
[[nodiscard]] QColor legible(const QColor& text, const QPalette& palette);

} // namespace jobwright::editor
