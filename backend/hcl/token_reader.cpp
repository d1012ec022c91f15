#include "backend/hcl/token_reader.h"

#include "backend/text/strings.h"
#include "backend/text/unicode.h"

#include <fmt/core.h>

namespace jobwright::hcl {
namespace {

std::string explainCharacter(std::string_view text)
{
    const char32_t code = firstRune(text).code;
    if (text == "/*")
        return phrase("This comment is never closed.");
    if (text == "'" || text == "`" || code == U'“' || code == U'”')
        return phrase("Strings are written between straight double quotes, not %1.", text);
    if (text == "\r")
        return phrase("A carriage return needs a line feed after it. Save the file with LF or CRLF line ends.");
    if (code == 0xA0)
        return phrase("This is a no-break space. Use a plain one.");
    if (text == "&" || text == "|")
        return phrase("There is no %1 operator. Did you mean %1%1?", text);
    if (text == ";")
        return phrase("Arguments are separated by line breaks, not semicolons.");
    return phrase("The character %1 has no meaning here.",
                  isPrintable(code) ? std::string(text) : fmt::format("U+{:04X}", static_cast<uint32_t>(code)));
}

} // namespace

size_t TokenReader::significantFrom(size_t index) const
{
    using enum TokenKind;
    for (;; ++index) {
        const TokenKind kind = m_tokens[index].kind;
        if (kind != Space && kind != LineComment && kind != BlockComment && (kind != Newline || m_newlinesMatter))
            return index;
    }
}

Token TokenReader::peek(size_t ahead) const
{
    size_t index = significantFrom(m_index);
    for (; ahead > 0 && m_tokens[index].kind != TokenKind::End; --ahead)
        index = significantFrom(index + 1);
    const Token& token = m_tokens[index];
    return {token.kind, {token.range.begin + m_offset, token.range.end + m_offset}};
}

Token TokenReader::next()
{
    m_index = significantFrom(m_index);
    const Token token = peek();
    m_index += token.kind == TokenKind::End ? 0 : 1;
    m_lastEnd = token.range.end;
    return token;
}

bool TokenReader::accept(TokenKind kind)
{
    return at(kind) && next().kind == kind;
}

bool TokenReader::acceptKeyword(std::string_view word)
{
    return atKeyword(word) && accept(TokenKind::Identifier);
}

Token TokenReader::expect(TokenKind kind, const char* what)
{
    if (!at(kind))
        refuse(what);
    return next();
}

void TokenReader::refuse(const char* what)
{
    const Token token = peek();
    const std::string_view found = text(token.range);
    if (token.kind == TokenKind::Invalid && !isValidUtf8(found))
        report(Code::InvalidEncoding, token.range);
    else if (token.kind == TokenKind::Invalid)
        report(Code::InvalidCharacter, token.range, explainCharacter(found));
    else if (m_text.substr(token.range.begin - m_offset).starts_with("<<"))
        report(
            Code::InvalidCharacter, token.range,
            phrase("A heredoc opens with <<NAME or <<-NAME, and nothing may follow on that line, not even a space."));
    else if (token.kind == TokenKind::Newline)
        report(Code::Expected, {token.range.begin, token.range.begin}, phrase(what), phrase("the end of the line"));
    else if (token.kind == TokenKind::End)
        report(Code::Expected, token.range, phrase(what), phrase("the end of the file"));
    else
        report(Code::Expected, token.range, phrase(what),
               found == "\"" ? phrase("a string") : concat("\"", abbreviated(found, 30), "\""));
    throw SyntaxError();
}

} // namespace jobwright::hcl
