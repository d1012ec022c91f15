#include "backend/hcl/token_reader.h"

#include "backend/text/limits.h"
#include "backend/text/strings.h"
#include "backend/text/unicode.h"

#include <span>
#include <utility>

namespace jobwright::hcl {
namespace {

/// Literal text: a copy of `range`, or the one character that the escape there stands for.
struct Run {
    ByteRange range;
    std::optional<char32_t> escape;
};

struct Part {
    enum class Kind : uint8_t { Text, Value, If, For, Else, EndIf, EndFor };

    Kind kind = Kind::Text;
    ByteRange range;
    /// Text owns the runs from `first` to `last`; the parts with an expression have it at index `first`.
    size_t first = 0;
    size_t last = 0;
};

/// Reads a template as a flat list of parts, since strip markers and `<<-` work on neighbours
/// whatever their nesting, and then builds the tree.
class TemplateParser {
public:
    explicit TemplateParser(TokenReader& reader) : m_reader(reader) {}

    Expr parse(bool isDelimited)
    {
        const Token open =
            isDelimited ? m_reader.next() : Token{.range = {m_reader.peek().range.begin, m_reader.peek().range.begin}};
        m_hasEscapes = open.kind == TokenKind::OpenQuote;
        readParts();
        if (isDelimited && (m_reader.at(TokenKind::Unterminated) || m_reader.at(TokenKind::End))) {
            m_reader.report(Code::Unclosed,
                            {open.range.begin,
                             open.range.begin + static_cast<uint32_t>(trimRight(m_reader.text(open.range)).size())},
                            m_hasEscapes ? phrase("string") : phrase("heredoc"));
            throw SyntaxError();
        }
        if (isDelimited)
            m_reader.expect(m_hasEscapes ? TokenKind::CloseQuote : TokenKind::CloseHeredoc, "more text");
        if (m_reader.text(open.range).starts_with("<<-"))
            removeIndent();

        const bool isLoneValue = m_parts.size() == 1 && m_parts[0].kind == Part::Kind::Value;
        Expr whole = build();
        if (m_next < m_parts.size())
            refuseDirective(m_parts[m_next], phrase("This directive has no matching start."));
        if (isLoneValue)
            whole.kind = ExprKind::Interpolation;
        whole.range = {open.range.begin, std::max(open.range.end, m_reader.lastEnd())};
        whole.nameRange = open.range;
        whole.value = std::move(whole.value).at(m_reader.span(whole.range));
        return whole;
    }

private:
    void readParts()
    {
        bool stripsNext = false;
        while (true) {
            const Token token = m_reader.peek();
            if (token.kind == TokenKind::Text) {
                readText(m_reader.next().range);
                if (std::exchange(stripsNext, false))
                    stripStart(m_parts.back(), std::string_view::npos);
            } else if (token.kind == TokenKind::OpenInterpolation || token.kind == TokenKind::OpenDirective) {
                if (token.range.size() == 3 && !m_parts.empty() && m_parts.back().kind == Part::Kind::Text)
                    stripEnd(m_parts.back());
                stripsNext = readSequence();
            } else {
                return;
            }
        }
    }

    void readText(ByteRange range)
    {
        const std::string_view text = m_reader.text(range);
        if (!isValidUtf8(text))
            m_reader.report(Code::InvalidEncoding, range);
        const size_t first = m_runs.size();
        const auto within = [range](size_t begin, size_t end) {
            return ByteRange::between(range.begin + begin, range.begin + end);
        };
        size_t copied = 0;
        for (size_t at = 0; at < text.size(); ++at) {
            const char c = text[at];
            const bool isDoubled =
                (c == '$' || c == '%') && at + 2 < text.size() && text[at + 1] == c && text[at + 2] == '{';
            if (!isDoubled && (c != '\\' || !m_hasEscapes))
                continue;
            m_runs.push_back({within(copied, at)});
            m_runs.push_back(isDoubled ? Run{within(at, at + 2), c} : readEscape(within(at, text.size())));
            copied = at + m_runs.back().range.size();
            at = copied - 1;
        }
        m_runs.push_back({within(copied, text.size())});
        m_parts.push_back({Part::Kind::Text, range, first, m_runs.size()});
    }

    Run readEscape(ByteRange rest)
    {
        const std::string_view text = m_reader.text(rest);
        const char letter = text.size() > 1 ? text[1] : '\0';
        size_t size = 1 + firstRune(text.substr(1)).size;
        if (letter == 'u' || letter == 'U')
            size = std::min(
                {text.find_first_not_of("0123456789abcdefABCDEF", 2), text.size(), size_t{letter == 'u' ? 6U : 10U}});
        const ByteRange range = ByteRange::between(rest.begin, rest.begin + size);
        const auto decoded = isOneOf(letter, "nrt\"\\uU") ? golib::unquote(text.substr(0, size), '"') : std::nullopt;
        if (!decoded)
            m_reader.report(Code::InvalidEscape, range, text.substr(0, size)).fix = {
                {{range.begin, range.begin}, "\\"}};
        return {range, firstRune(decoded.value_or("?")).code};
    }

    /// Returns whether the sequence ends in a strip marker.
    bool readSequence()
    {
        const TokenReader::Newlines newlines(m_reader, false);
        const Token open = m_reader.next();
        const std::string_view mark = m_reader.text(open.range).substr(0, 1);
        Part part{.kind = Part::Kind::Value, .range = open.range, .first = m_expressions.size()};
        if (open.kind == TokenKind::OpenInterpolation) {
            m_expressions.push_back(parseExpression(m_reader));
        } else if (m_reader.acceptKeyword("if")) {
            part.kind = Part::Kind::If;
            m_expressions.push_back(parseExpression(m_reader));
        } else if (m_reader.acceptKeyword("for")) {
            part.kind = Part::Kind::For;
            parseLoopHead(m_reader, m_expressions.emplace_back(Expr{.kind = ExprKind::ForText}));
        } else if (m_reader.acceptKeyword("else")) {
            part.kind = Part::Kind::Else;
        } else if (m_reader.acceptKeyword("endif")) {
            part.kind = Part::Kind::EndIf;
        } else if (m_reader.acceptKeyword("endfor")) {
            part.kind = Part::Kind::EndFor;
        } else {
            m_reader
                .report(Code::InvalidDirective, {open.range.begin, m_reader.peek().range.end},
                        phrase("%{ starts an if, else, endif, for or endfor. Write %%{ to keep it as text."))
                .fix = {{{open.range.begin, open.range.begin}, "%"}};
            throw SyntaxError();
        }
        if (mark == "$" && !m_reader.at(TokenKind::CloseSequence)) {
            refuseInterpolation(open);
        }
        const Token close = m_reader.expect(TokenKind::CloseSequence, "\"}\"");
        part.range.end = close.range.end;
        m_parts.push_back(part);
        return close.range.size() == 2;
    }

    [[noreturn]] void refuseInterpolation(Token open)
    {
        const Token found = m_reader.peek();
        const ByteRange before{m_reader.lastEnd(), found.range.begin};
        if (found.kind == TokenKind::End || found.kind == TokenKind::OpenQuote || contains(m_reader.text(before), "\n"))
            m_reader.report(Code::Unclosed, open.range, "${");
        else
            m_reader.report(Code::InvalidInterpolation, found.range).fix = {
                {{open.range.begin, open.range.begin}, "$"}};
        throw SyntaxError();
    }

    [[noreturn]] void refuseDirective(const Part& part, const std::string& reason)
    {
        m_reader.report(Code::InvalidDirective, part.range, reason);
        throw SyntaxError();
    }

    /// Removes at most `most` leading white-space characters.
    void stripStart(Part& part, size_t most)
    {
        for (; part.first < part.last; ++part.first) {
            Run& run = m_runs[part.first];
            if (run.escape && !isSpace(*run.escape))
                return;
            for (; !run.escape && !run.range.isEmpty(); --most) {
                const Rune rune = firstRune(m_reader.text(run.range));
                if (most == 0 || !isSpace(rune.code))
                    return;
                run.range.begin += static_cast<uint32_t>(rune.size);
            }
        }
    }

    void stripEnd(Part& part)
    {
        for (; part.first < part.last; --part.last) {
            Run& run = m_runs[part.last - 1];
            if (!run.escape)
                run.range.end = run.range.begin + static_cast<uint32_t>(trimRight(m_reader.text(run.range)).size());
            if (run.escape ? !isSpace(*run.escape) : !run.range.isEmpty())
                return;
        }
    }

    void removeIndent()
    {
        std::vector<Part*> indented;
        size_t smallest = std::string_view::npos;
        bool atLineStart = true;
        for (Part& part : m_parts) {
            const bool hasText = part.kind == Part::Kind::Text && part.first < part.last;
            const bool endsLine = hasText && m_reader.text(m_runs[part.last - 1].range).ends_with('\n');
            const std::string_view start = hasText ? m_reader.text(m_runs[part.first].range) : "";
            const std::string_view indent = start.substr(0, start.size() - trimLeft(start).size());
            if (std::exchange(atLineStart, endsLine) && !indent.ends_with('\n')) {
                smallest = std::min(smallest, graphemeCount(indent));
                indented.push_back(&part);
            }
        }
        for (Part* part : indented) {
            if (smallest > 0)
                stripStart(*part, smallest);
        }
    }

    [[nodiscard]] bool nextIs(Part::Kind kind) const { return m_next < m_parts.size() && m_parts[m_next].kind == kind; }

    Expr buildText()
    {
        std::string text;
        TextMap map;
        ByteRange range = m_next < m_parts.size() ? m_parts[m_next].range : ByteRange();
        for (; nextIs(Part::Kind::Text); ++m_next) {
            const Part& part = m_parts[m_next];
            range.end = part.range.end;
            for (const Run& run : std::span(m_runs).subspan(part.first, part.last - part.first)) {
                if (run.escape) {
                    map.addComputed(text.size(), m_reader.span(run.range));
                    appendRune(text, *run.escape);
                } else if (!run.range.isEmpty()) {
                    map.addCopy(text.size(), m_reader.span(run.range));
                    text += m_reader.text(run.range);
                }
            }
        }
        return {.kind = ExprKind::Literal, .range = range, .value = Value::string(std::move(text), std::move(map))};
    }

    Expr buildDirective(const Part& start)
    {
        const limits::Nested nested(m_reader.depth());
        const bool isLoop = start.kind == Part::Kind::For;
        Expr directive{.kind = ExprKind::Conditional};
        if (isLoop)
            directive = std::move(m_expressions[start.first]);
        else
            directive.operands.push_back(std::move(m_expressions[start.first]));
        directive.operands.push_back(build());
        if (!isLoop) {
            const bool hasElse = nextIs(Part::Kind::Else);
            m_next += hasElse ? 1 : 0;
            directive.operands.push_back(hasElse ? build()
                                                 : Expr{.kind = ExprKind::Literal, .value = Value::string("")});
        }
        if (!nextIs(isLoop ? Part::Kind::EndFor : Part::Kind::EndIf)) {
            refuseDirective(m_next < m_parts.size() ? m_parts[m_next] : start,
                            phrase("The directive needs %1 to end it.", isLoop ? "%{ endfor }" : "%{ endif }"));
        }
        directive.range = {start.range.begin, m_parts[m_next++].range.end};
        return directive;
    }

    /// Builds parts up to one that ends the enclosing directive.
    Expr build()
    {
        Expr joined{.kind = ExprKind::Template};
        while (m_next < m_parts.size() && m_parts[m_next].kind < Part::Kind::Else) {
            const Part& part = m_parts[m_next];
            if (part.kind == Part::Kind::Text) {
                Expr text = buildText();
                if (joined.operands.empty() && (m_next == m_parts.size() || m_parts[m_next].kind >= Part::Kind::Else))
                    return text;
                joined.operands.push_back(std::move(text));
            } else {
                ++m_next;
                joined.operands.push_back(part.kind == Part::Kind::Value ? std::move(m_expressions[part.first])
                                                                         : buildDirective(part));
            }
        }
        if (joined.operands.empty())
            return buildText();
        joined.range = {joined.operands.front().range.begin, joined.operands.back().range.end};
        return joined;
    }

    TokenReader& m_reader;
    std::vector<Run> m_runs;
    std::vector<Part> m_parts;
    std::vector<Expr> m_expressions;
    size_t m_next = 0;
    bool m_hasEscapes = false;
};

} // namespace

Expr parseTemplate(TokenReader& reader, bool isDelimited)
{
    return TemplateParser(reader).parse(isDelimited);
}

} // namespace jobwright::hcl
