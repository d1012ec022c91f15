#include "backend/text/strings.h"

#include "backend/text/limits.h"
#include "backend/text/unicode.h"

#include <numeric>

namespace jobwright {
namespace {

template <typename Predicate>
std::string_view dropFront(std::string_view text, Predicate drops)
{
    for (Rune rune = firstRune(text); rune.size > 0 && drops(rune.code); rune = firstRune(text))
        text.remove_prefix(rune.size);
    return text;
}

template <typename Predicate>
std::string_view dropBack(std::string_view text, Predicate drops)
{
    for (Rune rune = lastRune(text); rune.size > 0 && drops(rune.code); rune = lastRune(text))
        text.remove_suffix(rune.size);
    return text;
}

/// Insertions, deletions, substitutions and swaps of neighbours each count as one.
size_t editDistance(std::string_view left, std::string_view right)
{
    std::vector<size_t> older(right.size() + 1);
    std::vector<size_t> previous = older;
    std::vector<size_t> current = older;
    std::iota(previous.begin(), previous.end(), 0);
    for (size_t i = 1; i <= left.size(); ++i) {
        current[0] = i;
        for (size_t j = 1; j <= right.size(); ++j) {
            const size_t substitution = previous[j - 1] + (left[i - 1] == right[j - 1] ? 0 : 1);
            current[j] = std::min({previous[j] + 1, current[j - 1] + 1, substitution});
            if (i > 1 && j > 1 && left[i - 1] == right[j - 2] && left[i - 2] == right[j - 1])
                current[j] = std::min(current[j], older[j - 2] + 1);
        }
        older.swap(previous);
        previous.swap(current);
    }
    return previous.back();
}

} // namespace

Halves cut(std::string_view text, std::string_view separator)
{
    const size_t at = text.find(separator);
    if (at == std::string_view::npos)
        return {text, {}, false};
    return {text.substr(0, at), text.substr(at + separator.size()), true};
}

std::vector<std::string_view> split(std::string_view text, std::string_view separator, long long most)
{
    std::vector<std::string_view> parts;
    if (most == 0 || (separator.empty() && text.empty()))
        return parts;
    while (most < 0 || std::ssize(parts) + 1 < most) {
        const size_t at = separator.empty() ? firstRune(text).size : text.find(separator);
        if (at == std::string_view::npos || (separator.empty() && at == text.size()))
            break;
        parts.push_back(text.substr(0, at));
        text.remove_prefix(at + separator.size());
    }
    parts.push_back(text);
    return parts;
}

std::string replaceAll(std::string_view text, std::string_view from, std::string_view to)
{
    std::string result(from.empty() ? to : "");
    while (!text.empty()) {
        const size_t at = from.empty() ? firstRune(text).size : text.find(from);
        if (at == std::string_view::npos)
            break;
        limits::checkTextSize(result.size() + at + to.size());
        result.append(text.substr(0, at)).append(to);
        text.remove_prefix(at + from.size());
    }
    return result += text;
}

std::string_view trimLeft(std::string_view text)
{
    return dropFront(text, isSpace);
}

std::string_view trimRight(std::string_view text)
{
    return dropBack(text, isSpace);
}

std::string_view trimSpace(std::string_view text)
{
    return trimRight(trimLeft(text));
}

std::string_view trimAny(std::string_view text, std::string_view characters)
{
    const std::u32string runes = toRunes(characters);
    const auto drops = [&runes](char32_t code) { return runes.find(code) != std::u32string::npos; };
    return dropBack(dropFront(text, drops), drops);
}

std::string_view withoutPrefix(std::string_view text, std::string_view prefix)
{
    return text.starts_with(prefix) ? text.substr(prefix.size()) : text;
}

std::string_view withoutSuffix(std::string_view text, std::string_view suffix)
{
    return text.ends_with(suffix) ? text.substr(0, text.size() - suffix.size()) : text;
}

bool equalsIgnoringCase(std::string_view left, std::string_view right)
{
    return left == right || toLower(left) == toLower(right);
}

std::string abbreviated(std::string_view text, size_t size)
{
    size = std::min(size, text.substr(0, size).find_first_of("\r\n"));
    if (size >= text.size())
        return std::string(text);
    while (size > 0 && isContinuationByte(text[size]))
        --size;
    return concat(text.substr(0, size), "…");
}

NearestName::NearestName(std::string_view typed)
    : m_typed(toLower(typed)), m_distance(std::clamp<size_t>(typed.size() / 3, 1, 3) + 1)
{
}

void NearestName::consider(std::string_view candidate)
{
    constexpr size_t longestName = 200;
    const auto [shorter, longer] = std::minmax({candidate.size(), m_typed.size()});
    if (longer - shorter >= m_distance || longer > longestName)
        return;
    const size_t distance = editDistance(m_typed, toLower(candidate));
    if (distance < m_distance && distance < longer) {
        m_distance = distance;
        m_best = candidate;
    }
}

} // namespace jobwright
