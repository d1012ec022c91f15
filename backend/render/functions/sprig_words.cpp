#include "backend/render/pass.h"
#include "backend/text/unicode.h"

#include <array>
#include <utility>

namespace jobwright::render {
namespace {

bool isConnector(char32_t rune)
{
    return rune == '-' || rune == '_' || isSpace(rune);
}

enum class Class : uint8_t { Connector, Punctuation, Number, Capitalised, Small, Other };

Class classOf(char32_t rune)
{
    constexpr char32_t firstIdeograph = 0x3400;
    if (isConnector(rune))
        return Class::Connector;
    if (isPunctuation(rune) || isDigit(rune))
        return isDigit(rune) ? Class::Number : Class::Punctuation;
    if (isUpper(rune))
        return Class::Capitalised;
    return isLetter(rune) && (rune < firstIdeograph || rune > 0x9FCC) ? Class::Small : Class::Other;
}

/// Runs of one class, except that a capital takes the small letters after it, leaving an acronym before it whole.
std::vector<std::pair<Class, std::u32string>> wordsOf(const std::u32string& runes)
{
    std::vector<std::pair<Class, std::u32string>> words;
    for (size_t at = 0; at < runes.size(); ++at) {
        const Class kind = classOf(runes[at]);
        const Class previous = at > 0 ? classOf(runes[at - 1]) : kind;
        const bool startsName =
            kind == Class::Capitalised && at + 1 < runes.size() && classOf(runes[at + 1]) == Class::Small;
        if (at == 0 || startsName || (kind != previous && !(kind == Class::Small && previous == Class::Capitalised)))
            words.emplace_back(kind, U"");
        words.back().second += runes[at];
    }
    return words;
}

template <char32_t connector>
Value separateWords(const Call& call)
{
    const auto words = wordsOf(toRunes(call.text(0)));
    std::u32string result;
    for (size_t at = 0; at < words.size(); ++at) {
        const Class kind = words[at].first;
        const Class previous = at > 0 ? words[at - 1].first : Class::Connector;
        // A number goes with the word before it, unless small letters follow it, as in "http_2xx".
        const bool leadsSmall = at + 1 < words.size() && words[at + 1].first == Class::Small;
        const bool followsNumber =
            previous == Class::Number || (previous == Class::Small && at > 1 && words[at - 2].first == Class::Number);
        const bool isAttached = (kind == Class::Number && (!leadsSmall || followsNumber))
            || (kind == Class::Small && previous == Class::Number);
        if (kind > Class::Punctuation && previous > Class::Punctuation && !isAttached)
            result += connector;
        for (const char32_t rune : words[at].second)
            result += kind == Class::Connector ? connector : toLower(rune);
    }
    return Value::string(fromRunes(result));
}

Value joinWords(const Call& call)
{
    const std::u32string runes = toRunes(call.text(0));
    std::u32string result;
    bool hasWord = false;
    bool isInCapitals = false;
    for (size_t at = 0; at < runes.size(); ++at) {
        const char32_t rune = runes[at];
        if (isConnector(rune)) {
            if (!hasWord || at + 1 == runes.size() || isConnector(runes[at + 1]))
                result += rune;
            continue;
        }
        const bool startsWord = !std::exchange(hasWord, true) || isConnector(runes[at - 1]);
        isInCapitals = isUpper(rune) && (startsWord || isInCapitals);
        result += startsWord ? toUpper(rune) : (isInCapitals ? toLower(rune) : rune);
    }
    // sprig repeats the last character of a text that is nothing but connectors.
    return Value::string(fromRunes(hasWord || runes.empty() ? result : result + runes.back()));
}

/// Maps each character, telling `map` whether it starts a word; zero drops it.
template <typename Map>
Value mapCharacters(const Call& call, Map map)
{
    std::u32string result;
    bool startsWord = true;
    for (const char32_t rune : toRunes(call.text(0))) {
        if (const char32_t mapped = map(rune, std::exchange(startsWord, isSpace(rune))); mapped != 0)
            result += mapped;
    }
    return Value::string(fromRunes(result));
}

/// These two of sprig's go byte by byte, which garbles what is not ASCII.
template <typename Keeps>
Value keepBytes(const Call& call, Keeps keeps)
{
    std::u32string result;
    bool startsWord = true;
    for (const unsigned char byte : call.text(0)) {
        if (keeps(std::exchange(startsWord, isSpace(byte))) && !isSpace(byte))
            result += byte;
    }
    return result.size() == call.text(0).size() ? call[0] : Value::string(fromRunes(result));
}

std::string wrap(std::string_view text, int64_t width, std::string_view lineEnd, bool breaksWords)
{
    const auto most = static_cast<size_t>(std::max<int64_t>(width, 1));
    std::string result;
    while (text.size() > most) {
        if (text[0] == ' ') {
            text.remove_prefix(1);
            continue;
        }
        size_t end = text.rfind(' ', most);
        const bool isHardBreak = end == std::string_view::npos && breaksWords;
        end = end != std::string_view::npos ? end : (breaksWords ? most : text.find(' ', most));
        if (end == std::string_view::npos)
            break;
        result.append(text.substr(0, end)).append(lineEnd.empty() ? "\n" : lineEnd);
        limits::checkTextSize(result.size());
        text.remove_prefix(end + (isHardBreak ? 0 : 1));
    }
    return result.append(text);
}

constexpr auto rows = std::to_array<Function>({
    {"sprig_title(text string)", "Capitalises the first letter of each word.",
     [](const Call& c) { return Value::string(capitalizeWords(c.text(0))); }},
    {"sprig_untitle(text string)", "Makes the first letter of each word small.",
     [](const Call& c) { return mapCharacters(c, [](char32_t r, bool starts) { return starts ? toLower(r) : r; }); }},
    {"sprig_swapcase(text string)", "Swaps capitals and small letters.",
     [](const Call& c) {
         return mapCharacters(c, [](char32_t r, bool) { return isLower(r) ? toUpper(r) : toLower(r); });
     }},
    {"sprig_nospace(text string)", "The text without its white space.",
     [](const Call& c) { return keepBytes(c, [](bool) { return true; }); }},
    {"sprig_initials(text string)", "The first letter of each word.",
     [](const Call& c) { return keepBytes(c, [](bool starts) { return starts; }); }},
    {"sprig_snakecase(text string)", "The words as max_idle_conns.", separateWords<U'_'>},
    {"sprig_kebabcase(text string)", "The words as max-idle-conns.", separateWords<U'-'>},
    {"sprig_camelcase(text string)", "The words as MaxIdleConns.", joinWords},
    {"sprig_wrap(width int, text string)", "Breaks lines at spaces.",
     [](const Call& c) { return Value::string(wrap(c.text(1), c.integer(0), "", false)); }},
    {"sprig_wrapWith(width int, lineEnd string, text string)", "Breaks lines, and words that are too long.",
     [](const Call& c) { return Value::string(wrap(c.text(2), c.integer(0), c.text(1), true)); }},
});

} // namespace

std::span<const Function> sprigWordFunctions()
{
    return rows;
}

} // namespace jobwright::render
