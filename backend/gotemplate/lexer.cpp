#include "backend/gotemplate/lexer.h"

#include "backend/text/strings.h"
#include "backend/text/unicode.h"
#include "backend/text/wording.h"

#include <array>

namespace jobwright::gotemplate {
namespace {

using enum TokenKind;
constexpr std::string_view spaces = " \t\r\n";

class Lexer {
public:
    Lexer(std::string_view text, const Delimiters& delimiters)
        : m_text(text), m_left(delimiters.left), m_right(delimiters.right)
    {
    }

    Tokens run()
    {
        while (m_tokens.error.empty() && scanText()) {
            if (rest().starts_with("/*"))
                skipComment();
            else
                scanAction();
        }
        if (m_tokens.error.empty())
            take(End, 0);
        return std::move(m_tokens);
    }

private:
    [[nodiscard]] std::string_view rest(size_t skipped = 0) const
    {
        return m_text.substr(std::min(m_at + skipped, m_text.size()));
    }
    [[nodiscard]] char peek(size_t ahead) const { return m_at + ahead < m_text.size() ? m_text[m_at + ahead] : '\0'; }
    [[nodiscard]] size_t skip(size_t size, std::string_view characters) const
    {
        return std::min(m_text.find_first_not_of(characters, m_at + size), m_text.size()) - m_at;
    }

    void take(TokenKind kind, size_t size)
    {
        m_tokens.all.push_back({kind, ByteRange::between(m_at, m_at + size)});
        m_at += size;
    }

    void refuse(size_t size, std::string reason)
    {
        take(Error, std::min(size, rest().size()));
        m_tokens.error = std::move(reason);
    }

    /// Returns whether an action follows, having passed its opening delimiter.
    bool scanText()
    {
        const auto [text, after, found] = cut(rest(), m_left);
        const bool trims = after.size() > 1 && after[0] == '-' && isOneOf(after[1], spaces);
        const size_t end = m_at + text.size();
        if (const size_t size = trims ? text.find_last_not_of(spaces) + 1 : text.size(); size > 0)
            take(Text, size);
        m_at = end;
        if (found)
            take(Open, m_left.size() + (trims ? 2 : 0));
        return found;
    }

    /// The size of the closing delimiter that stands `ahead`, with its trim marker; zero if none does.
    [[nodiscard]] size_t closingSize(size_t ahead = 0) const
    {
        if (isOneOf(peek(ahead), spaces) && peek(ahead + 1) == '-' && rest(ahead + 2).starts_with(m_right))
            return 2 + m_right.size();
        return rest(ahead).starts_with(m_right) ? m_right.size() : 0;
    }

    void close()
    {
        const size_t size = closingSize();
        take(Close, size);
        if (size > m_right.size())
            m_at += skip(0, spaces);
    }

    void skipComment()
    {
        const size_t end = rest().find("*/", 2);
        if (end == std::string_view::npos)
            return refuse(2, phrase("this comment is never closed"));
        if (closingSize(end + 2) == 0)
            return refuse(end + 2, phrase("a comment must end right at the closing delimiter"));
        m_at += end + 2;
        close();
        m_tokens.all.resize(m_tokens.all.size() - 2);
    }

    void scanAction()
    {
        m_openParens = 0;
        while (m_tokens.error.empty() && closingSize() == 0)
            scanInsideAction();
        if (m_tokens.error.empty())
            m_openParens == 0 ? close() : refuse(closingSize(), phrase("a parenthesis is never closed"));
    }

    void scanInsideAction()
    {
        const char c = peek(0);
        if (rest().empty())
            return refuse(0, phrase("this action is never closed with %1", m_right));
        if (isOneOf(c, spaces)) {
            const size_t size = skip(0, spaces);
            return take(Space, closingSize(size - 1) > m_right.size() ? size - 1 : size);
        }
        if (isOneOf(c, "\"'`"))
            return scanQuoted(c);
        if (c == '$' || (c == '.' && !isAsciiDigit(peek(1))))
            return scanWord(c == '$' ? Variable : Field, 1);
        if (isAsciiDigit(c) || isOneOf(c, "+-."))
            return scanNumber();
        if (wordSize(0) > 0)
            return scanWord(Identifier, 0);
        if (c == ':')
            return peek(1) == '=' ? take(Declare, 2) : refuse(1, phrase("expected :="));
        m_openParens += (c == '(' ? 1 : 0) - (c == ')' ? 1 : 0);
        if (m_openParens < 0)
            return refuse(1, phrase("this parenthesis was never opened"));
        const size_t index = std::string_view("|()=,").find(c);
        take(index == std::string_view::npos ? Other : std::array{Pipe, OpenParen, CloseParen, Assign, Comma}.at(index),
             firstRune(rest()).size);
    }

    [[nodiscard]] size_t wordSize(size_t size) const
    {
        for (Rune rune = firstRune(rest(size)); rune.code == '_' || isLetter(rune.code) || isDigit(rune.code);
             rune = firstRune(rest(size)))
            size += rune.size;
        return size;
    }

    void scanWord(TokenKind kind, size_t start)
    {
        const size_t size = wordSize(start);
        if (rest(size).empty() || isOneOf(peek(size), " \t\r\n.,|:()") || rest(size).starts_with(m_right))
            return take(kind == Field && size == 1 ? Dot : kind, size);
        m_at += size;
        const std::string_view character = rest().substr(0, firstRune(rest()).size);
        refuse(character.size(),
               isOneOf(peek(0), "-[")
                   ? phrase("a name cannot go on with \"%1\"; use index for such keys and for items", character)
                   : phrase("a name cannot go on with \"%1\"", character));
    }

    void scanQuoted(char mark)
    {
        for (size_t size = 1; size < rest().size() && (mark == '`' || peek(size) != '\n'); ++size) {
            if (peek(size) == mark)
                return take(std::array{String, Character, RawString}.at(std::string_view("\"'`").find(mark)), size + 1);
            if (peek(size) == '\\' && mark != '`' && peek(size + 1) != '\n')
                ++size;
        }
        refuse(1, phrase("this string is never closed"));
    }

    [[nodiscard]] size_t numberEnd(size_t size) const
    {
        const auto accept = [&](std::string_view characters) {
            const bool isNext = isOneOf(peek(size), characters);
            size += isNext ? 1 : 0;
            return isNext;
        };
        accept("+-");
        std::string_view digits = "0123456789_";
        std::string_view exponent = "eE";
        if (accept("0") && isOneOf(peek(size), "xXoObB")) {
            exponent = isOneOf(peek(size), "xX") ? "pP" : "";
            digits = exponent.empty() ? "01234567_" : "0123456789abcdefABCDEF_";
            ++size;
        }
        size = skip(size, digits);
        if (accept("."))
            size = skip(size, digits);
        if (accept(exponent)) {
            accept("+-");
            size = skip(size, "0123456789_");
        }
        accept("i");
        return size;
    }

    void scanNumber()
    {
        size_t size = numberEnd(0);
        const bool isComplex = isOneOf(peek(size), "+-");
        if (isComplex)
            size = numberEnd(size);
        if (wordSize(size) > size || (isComplex && peek(size - 1) != 'i'))
            return refuse(wordSize(size), phrase("%1 is not a number", rest().substr(0, wordSize(size))));
        take(Number, size);
    }

    std::string_view m_text;
    std::string_view m_left;
    std::string_view m_right;
    size_t m_at = 0;
    int m_openParens = 0;
    Tokens m_tokens;
};

} // namespace

Tokens tokenize(std::string_view text, const Delimiters& delimiters)
{
    return Lexer(text, delimiters).run();
}

} // namespace jobwright::gotemplate
