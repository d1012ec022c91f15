#include "backend/hcl/lexer.h"

#include "backend/text/strings.h"
#include "backend/text/unicode.h"

#include <array>
#include <utility>

namespace jobwright::hcl {
namespace {

using enum TokenKind;

/// Longer ones come first.
constexpr auto operators = std::to_array<std::pair<std::string_view, TokenKind>>({
    {"==", Equal},       {"=>", Arrow}, {"=", Assign},          {"[", OpenBracket}, {"]", CloseBracket},
    {"...", Ellipsis},   {".", Dot},    {",", Comma},           {"(", OpenParen},   {")", CloseParen},
    {"::", DoubleColon}, {":", Colon},  {"?", Question},        {"!=", NotEqual},   {"!", Not},
    {"<=", LessOrEqual}, {"<", Less},   {">=", GreaterOrEqual}, {">", Greater},     {"&&", And},
    {"||", Or},          {"+", Plus},   {"-", Minus},           {"*", Star},        {"/", Slash},
    {"%", Percent},
});

size_t identifierSize(std::string_view text)
{
    size_t size = 0;
    while (size < text.size()) {
        const char c = text[size];
        if (isAsciiLetter(c) || c == '_' || (size > 0 && (isAsciiDigit(c) || c == '-'))) {
            ++size;
            continue;
        }
        const Rune rune = firstRune(text.substr(size));
        if (rune.size == 1 || !(size == 0 ? isIdentifierStart(rune.code) : isIdentifierPart(rune.code)))
            break;
        size += rune.size;
    }
    return size;
}

size_t newlineSize(std::string_view text)
{
    if (text.starts_with('\n'))
        return 1;
    return text.starts_with("\r\n") ? 2 : 0;
}

/// The size of the first line without its line end.
size_t lineSize(std::string_view text)
{
    const size_t end = text.find('\n');
    if (end == std::string_view::npos)
        return text.size();
    return end > 0 && text[end - 1] == '\r' ? end - 1 : end;
}

size_t numberSize(std::string_view text)
{
    const auto at = [text](size_t index) { return index < text.size() ? text[index] : '\0'; };
    size_t size = 0;
    for (size_t index = 0;; ++index) {
        if (at(index) == 'e' || at(index) == 'E') {
            index += at(index + 1) == '+' || at(index + 1) == '-' ? 2 : 1;
            if (!isAsciiDigit(at(index)))
                return size;
        }
        if (isAsciiDigit(at(index)))
            size = index + 1;
        else if (at(index) != '.')
            return size;
    }
}

class Lexer {
public:
    Lexer(std::string_view text, LexMode mode) : m_rest(text), m_isLegacy(mode == LexMode::Legacy)
    {
        m_tokens.reserve(text.size() / 3);
        m_contexts.push_back({mode == LexMode::Template ? Mode::Bare : Mode::Code});
        if (mode != LexMode::Template && text.starts_with(byteOrderMark))
            take(Space, byteOrderMark.size());
    }

    std::vector<Token> run()
    {
        while (!m_rest.empty()) {
            if (m_contexts.back().mode == Mode::Code)
                scanCode();
            else
                scanTemplate();
        }
        if (m_contexts.back().mode == Mode::Quoted || m_contexts.back().mode == Mode::Heredoc)
            take(Unterminated, 0);
        take(End, 0);
        return std::move(m_tokens);
    }

private:
    enum class Mode : uint8_t { Code, Quoted, Heredoc, Bare };

    struct Context {
        Mode mode = Mode::Code;
        std::string_view marker;
        size_t openBraces = 0;
        bool atLineStart = true;
    };

    void take(TokenKind kind, size_t size)
    {
        m_tokens.push_back({kind, ByteRange::between(m_offset, m_offset + size)});
        m_offset += size;
        m_rest.remove_prefix(size);
    }

    void enter(TokenKind kind, size_t size, Context context)
    {
        take(kind, size);
        m_contexts.push_back(context);
    }

    void leave(TokenKind kind, size_t size)
    {
        take(kind, size);
        m_contexts.pop_back();
    }

    void scanCode()
    {
        const char c = m_rest[0];
        if (c == ' ' || c == '\t')
            return take(Space,
                        std::ranges::find_if(m_rest, [](char b) { return b != ' ' && b != '\t'; }) - m_rest.begin());
        if (const size_t size = newlineSize(m_rest))
            return take(Newline, size);
        if (const size_t size = identifierSize(m_rest))
            return take(Identifier, size);
        if (c == '"')
            return enter(OpenQuote, 1, {Mode::Quoted});
        if (c == '{' || c == '}' || m_rest.starts_with("~}"))
            return scanBrace();
        if (isAsciiDigit(c))
            return take(Number, numberSize(m_rest));
        if (c == '#' || m_rest.starts_with("//"))
            return take(LineComment, lineSize(m_rest));
        if (m_rest.starts_with("/*") && !m_lacksCommentEnd) {
            const size_t end = m_rest.find("*/", 2);
            m_lacksCommentEnd = end == std::string_view::npos;
            return m_lacksCommentEnd ? take(Invalid, 2) : take(BlockComment, end + 2);
        }
        if (m_rest.starts_with("<<") && scanHeredocStart())
            return;
        for (const auto& [spelling, kind] : operators) {
            if (spelling[0] == c && m_rest.starts_with(spelling))
                return take(kind, spelling.size());
        }
        take(Invalid, firstRune(m_rest).size);
    }

    void scanBrace()
    {
        size_t& open = m_contexts.back().openBraces;
        const size_t size = m_rest[0] == '~' ? 2 : 1;
        if (m_rest[0] == '{') {
            ++open;
            take(OpenBrace, 1);
        } else if (open == 0 && m_contexts.size() > 1) {
            leave(CloseSequence, size);
        } else {
            open -= open > 0 ? 1 : 0;
            take(size == 1 ? CloseBrace : Invalid, size);
        }
    }

    bool scanHeredocStart()
    {
        const size_t start = m_rest.starts_with("<<-") ? 3 : 2;
        const std::string_view marker = m_rest.substr(start, identifierSize(m_rest.substr(start)));
        const size_t newline = newlineSize(m_rest.substr(start + marker.size()));
        if (marker.empty() || newline == 0)
            return false;
        enter(OpenHeredoc, start + marker.size() + newline, {Mode::Heredoc, marker});
        return true;
    }

    void scanTemplate()
    {
        Context& context = m_contexts.back();
        if (context.mode == Mode::Heredoc && std::exchange(context.atLineStart, false)) {
            const size_t size = lineSize(m_rest);
            if ((size < m_rest.size() || m_isLegacy) && trimSpace(m_rest.substr(0, size)) == context.marker)
                return leave(CloseHeredoc, size);
        }
        if (!m_isLegacy && (m_rest.starts_with("${") || m_rest.starts_with("%{")))
            return enter(m_rest[0] == '$' ? OpenInterpolation : OpenDirective, m_rest.substr(2, 1) == "~" ? 3 : 2, {});
        if (context.mode == Mode::Quoted && isOneOf(m_rest[0], "\"\r\n"))
            return m_rest[0] == '"' ? leave(CloseQuote, 1) : leave(Unterminated, 0);
        if (m_rest[0] == '\r' && newlineSize(m_rest) == 0)
            return take(Invalid, 1);
        const size_t size = textSize(context.mode == Mode::Quoted);
        context.atLineStart = m_rest[size - 1] == '\n';
        take(Text, size);
    }

    /// Literal text runs to the next sequence, and never past the end of its line.
    [[nodiscard]] size_t textSize(bool isQuoted) const
    {
        for (size_t size = 0; size < m_rest.size(); ++size) {
            const char c = m_rest[size];
            if (m_isLegacy && isQuoted && m_rest.substr(size).starts_with("${")) {
                // HCL1 lets quotes stand inside ${...}.
                const size_t end = m_rest.find_first_of("}\n", size);
                size = end != std::string_view::npos && m_rest[end] == '}' ? end : size;
            } else if (!m_isLegacy && (c == '$' || c == '%')) {
                const std::string_view next = m_rest.substr(size + 1, 2);
                if (next.starts_with('{'))
                    return size;
                size += next.size() == 2 && next[0] == c && next[1] == '{' ? 2 : 0;
            } else if (c == '\n' || c == '\r') {
                return isQuoted ? size : size + newlineSize(m_rest.substr(size));
            } else if (isQuoted && c == '"') {
                return size;
            } else if (isQuoted && c == '\\' && size + 1 < m_rest.size() && !isOneOf(m_rest[size + 1], "\r\n")) {
                ++size;
            }
        }
        return m_rest.size();
    }

    std::string_view m_rest;
    bool m_isLegacy;
    size_t m_offset = 0;
    std::vector<Token> m_tokens;
    std::vector<Context> m_contexts;
    bool m_lacksCommentEnd = false;
};

} // namespace

std::vector<Token> tokenize(std::string_view text, LexMode mode)
{
    return Lexer(text, mode).run();
}

bool isIdentifier(std::string_view text)
{
    return !text.empty() && identifierSize(text) == text.size();
}

int bracketChange(TokenKind kind)
{
    switch (kind) {
    case OpenBrace:
    case OpenBracket:
    case OpenParen:
    case OpenInterpolation:
    case OpenDirective: return 1;
    case CloseBrace:
    case CloseBracket:
    case CloseParen:
    case CloseSequence: return -1;
    default: return 0;
    }
}

} // namespace jobwright::hcl
