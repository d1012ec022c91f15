#include "backend/figure/figure.h"

#include "backend/text/strings.h"
#include "backend/text/unicode.h"

#include <cmath>
#include <fmt/format.h>
#include <functional>
#include <ranges>

namespace jobwright::figure {
namespace {

std::string escaped(std::string_view text)
{
    std::string result;
    for (const char32_t code : toRunes(text)) {
        if (code == '<' || code == '>' || code == '&' || code == '"')
            result += fmt::format("&#{};", static_cast<int>(code));
        else
            appendRune(result,
                       (code < ' ' && code != '\n') || code == 0xFFFE || code == 0xFFFF ? replacementCharacter : code);
    }
    return result;
}

std::string paint(std::string_view attribute, Ink ink)
{
    const uint32_t colour = colourOf(ink, attribute == "fill", false);
    return fmt::format(R"( {0}="#{1:06x}" {0}-opacity="{2:.2f}")", attribute, colour & 0xFFFFFFU,
                       (colour >> 24U) / 255.0);
}

std::string solid(Ink ink)
{
    return fmt::format(R"( fill="#{:06x}")", colourOf(ink, false, false) & 0xFFFFFFU);
}

std::string toSvg(const Box& box)
{
    const Rect& rect = box.rect;
    const std::string place = fmt::format(R"(<rect x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}" rx="{}")",
                                          rect.x, rect.y, rect.width, rect.height, box.radius);
    std::string svg = box.tip.empty() ? "<g>" : concat("<g><title>", escaped(box.tip), "</title>");
    if (box.fill != Ink::None || box.stroke != Ink::None)
        svg += concat(place, paint("fill", box.fill), paint("stroke", box.stroke),
                      box.isDashed ? R"( stroke-dasharray="4 3")" : "", "/>");
    if (box.isHatched)
        svg += place + R"svg( fill="url(#hatch)"/>)svg";
    const double room = rect.width - (2 * box.padding);
    const bool fits = widthOf(box.text, box.isBold) <= room + 1 || graphemeCount(box.text) == 1;
    if (!box.text.empty() && (fits || room > 2 * fontSize)) {
        const auto align = static_cast<size_t>(box.align);
        svg += fmt::format(
            R"(<text x="{:.1f}" y="{:.1f}" text-anchor="{}"{}{}>{}</text>)",
            std::array{rect.x + box.padding, rect.centre().x, rect.right() - box.padding}.at(align),
            rect.centre().y + (fontSize / 3), std::array{"start", "middle", "end"}.at(align), solid(box.textInk),
            box.isBold ? R"( font-weight="bold")" : "",
            escaped(fits ? box.text : abbreviated(box.text, static_cast<size_t>(room / widthOf("n", box.isBold)) - 1)));
    }
    return svg + "</g>\n";
}

std::string toSvg(const Line& line)
{
    std::string path;
    for (const Point& point : line.points)
        path += fmt::format("{}{:.1f},{:.1f}",
                            path.empty() ? "M" : (&point == &line.points[1] ? (line.isCurve ? "C" : "L") : " "),
                            point.x, point.y);
    std::string svg =
        fmt::format(R"(<path d="{}" fill="none"{} stroke-width="{}"{}/>)", path, paint("stroke", line.ink), line.width,
                    line.isDashed ? R"( stroke-dasharray="4 3")" : "");
    for (const auto& [tip, left, right] : line.heads())
        svg += fmt::format(R"(<path d="M{:.1f},{:.1f}L{:.1f},{:.1f} {:.1f},{:.1f}z"{}/>)", tip.x, tip.y, left.x, left.y,
                           right.x, right.y, solid(line.ink));
    return svg + "\n";
}

} // namespace

uint32_t colourOf(Ink ink, bool isFill, bool isDark)
{
    constexpr std::array<uint32_t, 11> light{0,        0x232629, 0x666D73, 0xB8BDC2, 0xFFFFFF, 0xF3F4F5,
                                             0x2570BE, 0x1E8449, 0xA86A00, 0xC7303F, 0x8548A0};
    constexpr std::array<uint32_t, 11> dark{0,        0xEFF0F1, 0xA1A7AC, 0x5B6268, 0x232629, 0x2E3236,
                                            0x6CB0F5, 0x55C987, 0xF0B43C, 0xF47B86, 0xC794DE};
    const uint32_t alpha = ink == Ink::None ? 0 : (isFill && ink >= Ink::Blue ? 0x2C : 0xFF);
    return (isDark ? dark : light).at(static_cast<size_t>(ink)) | (alpha << 24U);
}

double widthOf(std::string_view text, bool isBold)
{
    double width = 0;
    for (const char c : text) {
        if (static_cast<unsigned char>(c) >= 0x80)
            width += isContinuationByte(c) ? 0 : 11.5;
        else
            width += isOneOf(c, "iljtfr .,:;'/|!()[]-\"")
                ? 4.6
                : (isOneOf(c, "mwMW@%") ? 11.8 : (c >= 'A' && c <= 'Z' ? 8.8 : 7.7));
    }
    return width * (isBold ? 1.14 : 1);
}

Line curve(Point from, double fromLean, Point to, double toLean, Ink ink)
{
    return {{from, {from.x + fromLean, from.y}, {to.x + toLean, to.y}, to}, ink, 1.2, true};
}

std::vector<std::array<Point, 3>> Line::heads() const
{
    const auto head = [this](Point tip, Point from) {
        const double angle = std::atan2(from.y - tip.y, from.x - tip.x);
        const auto corner = [&](double turn) {
            return Point{tip.x + ((6 + width) * std::cos(angle + turn)),
                         tip.y + ((6 + width) * std::sin(angle + turn))};
        };
        return std::array{tip, corner(0.45), corner(-0.45)};
    };
    std::vector<std::array<Point, 3>> all;
    if (pointsToEnd)
        all.push_back(head(points.back(), points[points.size() - 2]));
    if (pointsToStart)
        all.push_back(head(points[0], points[1]));
    return all;
}

const Box* Figure::boxAt(Point point) const
{
    for (const Box& box : boxes | std::views::reverse) {
        if ((box.number || !box.tip.empty()) && box.rect.contains(point))
            return &box;
    }
    return nullptr;
}

void Figure::add(const Figure& other, Point offset)
{
    for (Box box : other.boxes) {
        box.rect = {box.rect.x + offset.x, box.rect.y + offset.y, box.rect.width, box.rect.height};
        boxes.push_back(std::move(box));
    }
    for (const Line& line : other.lines) {
        for (Point& point : lines.emplace_back(line).points)
            point = {point.x + offset.x, point.y + offset.y};
    }
    width = std::max(width, offset.x + other.width);
    height = std::max(height, offset.y + other.height);
}

std::string Figure::toSvg() const
{
    std::string svg = fmt::format(
        R"svg(<svg xmlns="http://www.w3.org/2000/svg" width="{0:.0f}" height="{1:.0f}" viewBox="0 0 {0:.0f} {1:.0f}" font-family="DejaVu Sans, sans-serif" font-size="{2}">
<defs><pattern id="hatch" width="6" height="6" patternUnits="userSpaceOnUse"><path d="M0,6L6,0" stroke="#666" stroke-opacity="0.35"/></pattern></defs>
<rect width="{0:.0f}" height="{1:.0f}" fill="#fff"/>
)svg",
        width, height, fontSize);
    for (const Box& box : boxes | std::views::filter(&Box::isBackdrop))
        svg += figure::toSvg(box);
    for (const Line& line : lines)
        svg += figure::toSvg(line);
    for (const Box& box : boxes | std::views::filter(std::not_fn(&Box::isBackdrop)))
        svg += figure::toSvg(box);
    return svg + "</svg>\n";
}

} // namespace jobwright::figure
