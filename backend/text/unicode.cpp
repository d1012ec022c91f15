#include "backend/text/unicode.h"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>

namespace jobwright {
namespace {

const utf8proc_uint8_t* bytesOf(std::string_view text)
{
    return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

utf8proc_int32_t point(char32_t code)
{
    return static_cast<utf8proc_int32_t>(code);
}

bool inCategories(char32_t code, utf8proc_category_t first, utf8proc_category_t last)
{
    const utf8proc_category_t category = utf8proc_category(point(code));
    return category >= first && category <= last;
}

template <typename Map>
std::string mapRunes(std::string_view text, Map map)
{
    std::string result;
    result.reserve(text.size());
    while (!text.empty()) {
        const Rune rune = firstRune(text);
        appendRune(result, map(rune.code));
        text.remove_prefix(rune.size);
    }
    return result;
}

} // namespace

Rune firstRune(std::string_view text)
{
    if (text.empty())
        return {};
    if (static_cast<unsigned char>(text[0]) < 0x80)
        return {static_cast<char32_t>(text[0]), 1};
    utf8proc_int32_t code = 0;
    const auto size = utf8proc_iterate(bytesOf(text), static_cast<utf8proc_ssize_t>(text.size()), &code);
    return size > 0 ? Rune{static_cast<char32_t>(code), static_cast<size_t>(size)} : Rune{replacementCharacter, 1};
}

Rune lastRune(std::string_view text)
{
    if (text.empty())
        return {};
    size_t size = 1;
    while (size < 4 && size < text.size() && isContinuationByte(text[text.size() - size]))
        ++size;
    const Rune rune = firstRune(text.substr(text.size() - size));
    return rune.size == size ? rune : Rune{replacementCharacter, 1};
}

std::u32string toRunes(std::string_view text)
{
    std::u32string runes;
    while (!text.empty()) {
        const Rune rune = firstRune(text);
        runes += rune.code;
        text.remove_prefix(rune.size);
    }
    return runes;
}

std::string fromRunes(std::u32string_view runes)
{
    std::string text;
    for (const char32_t code : runes)
        appendRune(text, code);
    return text;
}

void appendRune(std::string& text, char32_t code)
{
    std::array<utf8proc_uint8_t, 4> bytes{};
    const auto size = utf8proc_encode_char(point(isValidRune(code) ? code : replacementCharacter), bytes.data());
    text.append(reinterpret_cast<const char*>(bytes.data()), static_cast<size_t>(size));
}

bool isAscii(std::string_view text)
{
    unsigned char seen = 0;
    for (const char byte : text)
        seen |= static_cast<unsigned char>(byte);
    return seen < 0x80;
}

bool isValidUtf8(std::string_view text)
{
    if (isAscii(text))
        return true;
    while (!text.empty()) {
        const Rune rune = firstRune(text);
        if (rune.isInvalid())
            return false;
        text.remove_prefix(rune.size);
    }
    return true;
}

bool isValidRune(long long code)
{
    return code >= 0 && code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF);
}

std::string toNfc(std::string text)
{
    if (isAscii(text))
        return text;
    utf8proc_uint8_t* composed = nullptr;
    const auto size = utf8proc_map(bytesOf(text), static_cast<utf8proc_ssize_t>(text.size()), &composed,
                                   static_cast<utf8proc_option_t>(UTF8PROC_STABLE + UTF8PROC_COMPOSE));
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(composed, &std::free);
    if (size >= 0)
        text.assign(reinterpret_cast<const char*>(composed), static_cast<size_t>(size));
    return text;
}

std::vector<std::string_view> graphemes(std::string_view text)
{
    std::vector<std::string_view> clusters;
    utf8proc_int32_t state = 0;
    char32_t previous = 0;
    for (size_t at = 0; at < text.size();) {
        const Rune rune = firstRune(text.substr(at));
        if (at == 0 || utf8proc_grapheme_break_stateful(point(previous), point(rune.code), &state))
            clusters.push_back(text.substr(at, rune.size));
        else
            clusters.back() = {clusters.back().data(), clusters.back().size() + rune.size};
        previous = rune.code;
        at += rune.size;
    }
    return clusters;
}

size_t graphemeCount(std::string_view text)
{
    return isAscii(text) && text.find('\r') == std::string_view::npos ? text.size() : graphemes(text).size();
}

bool isSpace(char32_t code)
{
    if (code < 0x80)
        return code == ' ' || (code >= '\t' && code <= '\r');
    return code == 0x85 || inCategories(code, UTF8PROC_CATEGORY_ZS, UTF8PROC_CATEGORY_ZP);
}

bool isLetter(char32_t code)
{
    return inCategories(code, UTF8PROC_CATEGORY_LU, UTF8PROC_CATEGORY_LO);
}

bool isDigit(char32_t code)
{
    return utf8proc_category(point(code)) == UTF8PROC_CATEGORY_ND;
}

bool isUpper(char32_t code)
{
    return utf8proc_category(point(code)) == UTF8PROC_CATEGORY_LU;
}

bool isLower(char32_t code)
{
    return utf8proc_category(point(code)) == UTF8PROC_CATEGORY_LL;
}

bool isMark(char32_t code)
{
    return inCategories(code, UTF8PROC_CATEGORY_MN, UTF8PROC_CATEGORY_ME);
}

bool isPunctuation(char32_t code)
{
    return inCategories(code, UTF8PROC_CATEGORY_PC, UTF8PROC_CATEGORY_PO);
}

bool isPrintable(char32_t code)
{
    return code == ' ' || inCategories(code, UTF8PROC_CATEGORY_LU, UTF8PROC_CATEGORY_SO);
}

bool isIdentifierStart(char32_t code)
{
    return isLetter(code) || utf8proc_category(point(code)) == UTF8PROC_CATEGORY_NL;
}

bool isIdentifierPart(char32_t code)
{
    return isIdentifierStart(code) || isDigit(code) || code == 0xB7
        || inCategories(code, UTF8PROC_CATEGORY_MN, UTF8PROC_CATEGORY_MC)
        || utf8proc_category(point(code)) == UTF8PROC_CATEGORY_PC;
}

// Unicode gives the sharp s no one-letter capital, though utf8proc does.
constexpr char32_t sharpS = 0xDF;

char32_t toUpper(char32_t code)
{
    return code == sharpS ? code : static_cast<char32_t>(utf8proc_toupper(point(code)));
}

char32_t toLower(char32_t code)
{
    return static_cast<char32_t>(utf8proc_tolower(point(code)));
}

std::u32string toFullTitle(char32_t code)
{
    std::array<utf8proc_int32_t, 4> folded{};
    const utf8proc_ssize_t size = utf8proc_decompose_char(static_cast<utf8proc_int32_t>(code), folded.data(),
                                                          folded.size(), UTF8PROC_CASEFOLD, nullptr);
    std::u32string runes =
        size > 1 && isLower(code) ? std::u32string(folded.begin(), folded.begin() + size) : std::u32string(1, code);
    runes[0] = toTitle(runes[0]);
    return runes;
}

char32_t toTitle(char32_t code)
{
    return code == sharpS ? code : static_cast<char32_t>(utf8proc_totitle(point(code)));
}

std::string toUpper(std::string_view text)
{
    return mapRunes(text, [](char32_t code) { return toUpper(code); });
}

std::string toLower(std::string_view text)
{
    return mapRunes(text, [](char32_t code) { return toLower(code); });
}

std::string capitalizeWords(std::string_view text)
{
    bool atWordStart = true;
    return mapRunes(text, [&atWordStart](char32_t code) {
        const char32_t mapped = atWordStart ? toTitle(code) : code;
        atWordStart = code < 0x80 ? !isLetter(code) && !isDigit(code) && code != '_' : isSpace(code);
        return mapped;
    });
}

} // namespace jobwright
