#pragma once

#include <algorithm>
#include <charconv>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace jobwright {

[[nodiscard]] constexpr bool isAsciiDigit(char c)
{
    return c >= '0' && c <= '9';
}
[[nodiscard]] constexpr bool isAsciiLetter(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}
[[nodiscard]] constexpr bool isAsciiWord(char c)
{
    return isAsciiDigit(c) || isAsciiLetter(c) || c == '_';
}
[[nodiscard]] inline bool contains(std::string_view text, std::string_view part)
{
    return text.find(part) != std::string_view::npos;
}
[[nodiscard]] inline bool isOneOf(std::string_view text, std::initializer_list<std::string_view> choices)
{
    return std::ranges::find(choices, text) != choices.end();
}
[[nodiscard]] inline bool isOneOf(char c, std::string_view choices)
{
    return choices.find(c) != std::string_view::npos;
}

template <typename... Parts>
[[nodiscard]] std::string concat(const Parts&... parts)
{
    std::string text;
    ((text += parts), ...);
    return text;
}

template <typename Range>
[[nodiscard]] std::string join(const Range& parts, std::string_view separator)
{
    std::string text;
    bool isFirst = true;
    for (const auto& part : parts) {
        text.append(isFirst ? "" : separator).append(part);
        isFirst = false;
    }
    return text;
}

/// The whole of `text` as an integer, or nothing.
template <typename Integer>
[[nodiscard]] std::optional<Integer> toInteger(std::string_view text, int base = 10)
{
    Integer value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value, base);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(value) : std::nullopt;
}

struct Halves {
    std::string_view before;
    std::string_view after;
    bool found = false;
};

/// Splits around the first `separator`. Without one, everything is `before`.
[[nodiscard]] Halves cut(std::string_view text, std::string_view separator);
/// An empty separator splits into code points. `most` caps the count; negative means no cap.
[[nodiscard]] std::vector<std::string_view> split(std::string_view text, std::string_view separator,
                                                  long long most = -1);
/// An empty `from` matches before each code point and at the end.
[[nodiscard]] std::string replaceAll(std::string_view text, std::string_view from, std::string_view to);
[[nodiscard]] std::string_view trimLeft(std::string_view text);
[[nodiscard]] std::string_view trimRight(std::string_view text);
[[nodiscard]] std::string_view trimSpace(std::string_view text);
[[nodiscard]] std::string_view trimAny(std::string_view text, std::string_view characters);
[[nodiscard]] std::string_view withoutPrefix(std::string_view text, std::string_view prefix);
[[nodiscard]] std::string_view withoutSuffix(std::string_view text, std::string_view suffix);
[[nodiscard]] bool equalsIgnoringCase(std::string_view left, std::string_view right);
/// At most `size` bytes of one line of `text`, with an ellipsis where something was left out.
[[nodiscard]] std::string abbreviated(std::string_view text, size_t size = 60);

/// Finds the name that a mistyped one most likely meant.
class NearestName {
public:
    explicit NearestName(std::string_view typed);

    void consider(std::string_view candidate);
    /// Empty when nothing came close.
    [[nodiscard]] const std::string& best() const { return m_best; }

private:
    std::string m_typed;
    std::string m_best;
    size_t m_distance;
};

template <typename Range>
[[nodiscard]] std::string nearestName(std::string_view typed, const Range& candidates)
{
    NearestName nearest(typed);
    for (const auto& candidate : candidates)
        nearest.consider(candidate);
    return nearest.best();
}

} // namespace jobwright
