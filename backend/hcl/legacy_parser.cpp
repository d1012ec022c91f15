// HCL1, on the tokens of HCL2's lexer.

#include "backend/hcl/token_reader.h"

#include "backend/golib/json_reader.h"
#include "backend/text/failure.h"
#include "backend/text/limits.h"
#include "backend/text/strings.h"

namespace jobwright::hcl {
namespace {

using enum TokenKind;

class LegacyParser {
public:
    explicit LegacyParser(SyntaxTree& tree)
        : m_tree(tree), m_reader(tree, tree.tokens, tree.text, 0), m_newlines(m_reader, false)
    {
    }

    void parseFile()
    {
        try {
            // The JSON form is one object, which differs from a body only in its braces and colons.
            m_tree.isJson = m_reader.accept(OpenBrace);
            parseItems(m_tree.body);
            if (m_tree.isJson)
                m_reader.expect(CloseBrace, "\"}\"");
            m_reader.expect(End, "an argument or a block");
        } catch (const SyntaxError&) {
            return; // It is reported, and the tree keeps what came before it.
        } catch (const LimitExceeded& limit) {
            m_reader.report(Code::Limit, m_reader.peek().range, limit.what());
        }
    }

private:
    void parseItems(Body& body)
    {
        while (!m_reader.at(CloseBrace) && !m_reader.at(End)) {
            const Label key = parseKey();
            const std::string_view name = m_tree.decodedNames.emplace_back(key.text);
            Block header{.type = name, .typeRange = key.range};
            while (m_reader.at(Identifier) || m_reader.at(OpenQuote))
                header.labels.push_back(parseKey());
            const bool assigns = header.labels.empty() && m_reader.accept(m_tree.isJson ? Colon : Assign);
            if (assigns && m_reader.at(OpenBracket) && m_reader.peek(1).kind == OpenBrace) {
                for (m_reader.next(); !m_reader.accept(CloseBracket); m_reader.accept(Comma))
                    parseBlock(body, header);
            } else if (assigns && !m_reader.at(OpenBrace)) {
                body.attributes.push_back({name, key.range, {.range = {m_reader.lastEnd(), m_reader.lastEnd()}}});
                body.attributes.back().expression = parseValue();
            } else {
                parseBlock(body, header);
            }
            m_reader.accept(Comma);
        }
    }

    void parseBlock(Body& parent, Block header)
    {
        const limits::Nested nested(m_reader.depth());
        header.bodyRange = m_reader.expect(OpenBrace, "\"=\" or \"{\"").range;
        Block& block = parent.blocks.emplace_back(std::move(header));
        block.bodyRange.end = static_cast<uint32_t>(m_tree.text.size());
        parseItems(block.body);
        block.bodyRange.end = m_reader.expect(CloseBrace, "\"}\"").range.end;
    }

    /// Passes the tokens that follow without a gap, as those of `a.b` and `0x10` do.
    ByteRange takeWord()
    {
        ByteRange word = m_reader.next().range;
        while ((m_reader.at(Identifier) || m_reader.at(Number) || m_reader.at(Dot))
               && m_reader.peek().range.begin == word.end)
            word.end = m_reader.next().range.end;
        return word;
    }

    Label parseKey()
    {
        if (m_reader.at(OpenQuote)) {
            const Expr key = parseValue();
            return {key.value.text(), key.range};
        }
        if (!m_reader.at(Identifier))
            m_reader.refuse("an argument or a block");
        const ByteRange word = takeWord();
        return {std::string(m_reader.text(word)), word};
    }

    Expr parseValue()
    {
        const limits::Nested nested(m_reader.depth());
        Expr expr{.kind = ExprKind::Literal, .range = m_reader.peek().range};
        if (m_reader.accept(OpenBracket)) {
            expr.kind = ExprKind::Tuple;
            while (!m_reader.accept(CloseBracket)) {
                expr.operands.push_back(parseValue());
                if (!m_reader.at(CloseBracket))
                    m_reader.expect(Comma, "\",\" or \"]\"");
            }
        } else if (m_reader.at(OpenQuote) || m_reader.at(OpenHeredoc)) {
            expr.value = m_reader.at(OpenQuote) ? parseQuoted() : parseHeredoc();
        } else if (m_reader.atKeyword("true") || m_reader.atKeyword("false")) {
            expr.value = Value::boolean(m_reader.text(m_reader.next().range) == "true");
        } else if (m_reader.at(Number) || m_reader.at(Minus)) {
            const ByteRange word = takeWord();
            const std::optional<int64_t> whole = golib::parseInt(m_reader.text(word), 0);
            const std::optional<hcl::Number> number =
                whole ? hcl::Number(*whole) : hcl::Number::parse(m_reader.text(word));
            if (!number)
                m_reader.report(Code::InvalidNumber, word, m_reader.text(word));
            expr.value = number ? Value::number(*number) : Value::unknown();
        } else {
            m_reader.refuse("a string, a number, true, false or a list");
        }
        expr.range.end = m_reader.lastEnd();
        expr.value = std::move(expr.value).at(m_reader.span(expr.range));
        return expr;
    }

    Value parseQuoted()
    {
        const ByteRange quote = m_reader.next().range;
        const ByteRange inside = m_reader.at(Text) ? m_reader.next().range : ByteRange{quote.end, quote.end};
        if (!m_reader.accept(CloseQuote)) {
            m_reader.report(Code::Unclosed, quote, phrase("string"));
            throw SyntaxError();
        }
        std::string text;
        TextMap map;
        for (uint32_t at = inside.begin; at < inside.end;) {
            const std::string_view rest = m_reader.text({at, inside.end});
            const ByteRange piece = ByteRange::between(
                at, at + (rest[0] == '\\' ? escapeSize(rest) : std::min(rest.find('\\'), rest.size())));
            const std::optional<std::string> decoded =
                rest[0] != '\\' ? std::string(m_reader.text(piece)) : decode(m_reader.text(piece));
            if (!decoded)
                m_reader.report(Code::InvalidEscape, piece, m_reader.text(piece));
            rest[0] == '\\' ? map.addComputed(text.size(), m_reader.span(piece))
                            : map.addCopy(text.size(), m_reader.span(piece));
            text += decoded.value_or("");
            at = piece.end;
        }
        return Value::verbatim(std::move(text), std::move(map));
    }

    static size_t escapeSize(std::string_view text)
    {
        const char kind = text.size() > 1 ? text[1] : ' ';
        const bool isPair =
            kind == 'u' && text.substr(std::min<size_t>(6, text.size())).starts_with("\\u") && isOneOf(text[2], "dD");
        return std::min<size_t>(
            text.size(),
            isPair ? 12 : (kind == 'U' ? 10 : (kind == 'u' ? 6 : (kind == 'x' || isAsciiDigit(kind) ? 4 : 2))));
    }

    [[nodiscard]] std::optional<std::string> decode(std::string_view escape) const
    {
        return m_tree.isJson ? attempt([&] { return json::Document(concat("\"", escape, "\"")).root().string(); }).value
                             : golib::unquote(escape, '"');
    }

    /// With `<<-`, the marker's own indent is taken off, provided that every line has it.
    Value parseHeredoc()
    {
        const ByteRange opening = m_reader.next().range;
        std::vector<ByteRange> lines;
        while (m_reader.at(Text))
            lines.push_back(m_reader.next().range);
        if (!m_reader.at(CloseHeredoc)) {
            m_reader.report(Code::Unclosed, opening, phrase("heredoc"));
            throw SyntaxError();
        }
        const std::string_view marker = m_reader.text(m_reader.next().range);
        const std::string_view indent = marker.substr(0, marker.find_first_not_of(" \t"));
        const bool unindents = m_reader.text(opening).starts_with("<<-")
            && std::ranges::all_of(lines, [&](ByteRange line) { return m_reader.text(line).starts_with(indent); });
        std::string text;
        TextMap map;
        for (ByteRange line : lines) {
            line.begin += unindents ? indent.size() : 0;
            map.addCopy(text.size(), m_reader.span(line));
            // HCL1 turns every CRLF into LF before it reads a file.
            text += replaceAll(m_reader.text(line), "\r\n", "\n");
        }
        return Value::verbatim(std::move(text), std::move(map));
    }

    SyntaxTree& m_tree;
    TokenReader m_reader;
    TokenReader::Newlines m_newlines;
};

} // namespace

SyntaxTree parseLegacy(std::string_view text, FileId file)
{
    SyntaxTree tree{.text = text, .file = file, .tokens = tokenize(text, LexMode::Legacy)};
    LegacyParser(tree).parseFile();
    return tree;
}

} // namespace jobwright::hcl
