#pragma once

#include "backend/text/source.h"

/// Drawings as plain data. Layout makes them; the window paints them, and either program writes them as SVG.
#include <array>
#include <optional>

namespace jobwright::figure {

struct Point {
    double x = 0;
    double y = 0;

    bool operator==(const Point&) const = default;
};

struct Rect {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;

    [[nodiscard]] double right() const { return x + width; }
    [[nodiscard]] double bottom() const { return y + height; }
    [[nodiscard]] Point centre() const { return {x + (width / 2), y + (height / 2)}; }
    [[nodiscard]] bool contains(Point point) const
    {
        return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
    }
    bool operator==(const Rect&) const = default;
};

/// A colour by its role. As a fill, the five accents are pale.
enum class Ink : uint8_t { None, Text, Faint, Line, Paper, Panel, Blue, Green, Amber, Red, Violet };

/// As 0xAARRGGBB.
[[nodiscard]] uint32_t colourOf(Ink ink, bool isFill, bool isDark);

inline constexpr double fontSize = 12;

struct Box {
    enum class Align : uint8_t { Left, Centre, Right };

    Rect rect;
    /// Plain text on one line. What does not fit is cut.
    std::string text;
    Ink textInk = Ink::Text;
    Ink fill = Ink::None;
    Ink stroke = Ink::None;
    Align align = Align::Left;
    double radius = 0;
    double padding = 0;
    bool isBold = false;
    bool isDashed = false;
    bool isHatched = false;
    /// Lines are drawn over it.
    bool isBackdrop = false;
    std::string tip;
    /// What it stands for, as an index that its maker defines.
    std::optional<size_t> number;

    bool operator==(const Box&) const = default;
};

struct Line {
    /// With `isCurve`, the four points of a Bézier curve.
    std::vector<Point> points;
    Ink ink = Ink::Line;
    double width = 1;
    bool isCurve = false;
    bool isDashed = false;
    bool pointsToEnd = false;
    bool pointsToStart = false;

    /// The three corners of each arrowhead.
    [[nodiscard]] std::vector<std::array<Point, 3>> heads() const;
    bool operator==(const Line&) const = default;
};

struct Figure {
    double width = 0;
    double height = 0;
    std::vector<Box> boxes;
    std::vector<Line> lines;

    /// The topmost box at `point` that stands for something or has a tip; null if there is none.
    [[nodiscard]] const Box* boxAt(Point point) const;
    void add(const Figure& other, Point offset);
    [[nodiscard]] std::string toSvg() const;
    bool operator==(const Figure&) const = default;
};

/// A generous guess, since layout has no fonts.
[[nodiscard]] double widthOf(std::string_view text, bool isBold = false);
/// A curve that leaves `from` and reaches `to` level, each in the direction of its `lean`.
[[nodiscard]] Line curve(Point from, double fromLean, Point to, double toLean, Ink ink);

} // namespace jobwright::figure
