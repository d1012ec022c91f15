#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace jobwright {

inline constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
inline constexpr char32_t replacementCharacter = 0xFFFD;

/// A decoded code point. A byte that is not UTF-8 reads as U+FFFD with size 1, as in Go.
struct Rune {
    char32_t code = 0;
    size_t size = 0;

    [[nodiscard]] bool isInvalid() const { return code == replacementCharacter && size == 1; }
};

[[nodiscard]] Rune firstRune(std::string_view text);
[[nodiscard]] Rune lastRune(std::string_view text);
[[nodiscard]] std::u32string toRunes(std::string_view text);
[[nodiscard]] std::string fromRunes(std::u32string_view runes);
void appendRune(std::string& text, char32_t code);

[[nodiscard]] inline bool isContinuationByte(char byte)
{
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80;
}
[[nodiscard]] bool isAscii(std::string_view text);
[[nodiscard]] bool isValidUtf8(std::string_view text);
[[nodiscard]] bool isValidRune(long long code);
[[nodiscard]] std::string toNfc(std::string text);
[[nodiscard]] std::vector<std::string_view> graphemes(std::string_view text);
[[nodiscard]] size_t graphemeCount(std::string_view text);

// Classes and case mappings are those of Go's unicode package: one code point to one.
[[nodiscard]] bool isSpace(char32_t code);
[[nodiscard]] bool isLetter(char32_t code);
[[nodiscard]] bool isDigit(char32_t code);
[[nodiscard]] bool isUpper(char32_t code);
[[nodiscard]] bool isLower(char32_t code);
[[nodiscard]] bool isMark(char32_t code);
[[nodiscard]] bool isPunctuation(char32_t code);
[[nodiscard]] bool isPrintable(char32_t code);
[[nodiscard]] bool isIdentifierStart(char32_t code);
[[nodiscard]] bool isIdentifierPart(char32_t code);
[[nodiscard]] char32_t toUpper(char32_t code);
[[nodiscard]] char32_t toLower(char32_t code);
[[nodiscard]] char32_t toTitle(char32_t code);
/// The exception: ß becomes Ss, and a ligature its letters.
[[nodiscard]] std::u32string toFullTitle(char32_t code);
[[nodiscard]] std::string toUpper(std::string_view text);
[[nodiscard]] std::string toLower(std::string_view text);
/// Go's `strings.Title`: the first letter of each word, where `_` and digits do not end a word.
[[nodiscard]] std::string capitalizeWords(std::string_view text);

} // namespace jobwright
