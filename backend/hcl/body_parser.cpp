#include "backend/hcl/token_reader.h"

#include "backend/text/failure.h"
#include "backend/text/limits.h"
#include "backend/text/strings.h"

namespace jobwright::hcl {
namespace {

using enum TokenKind;

class BodyParser {
public:
    explicit BodyParser(SyntaxTree& tree) : m_tree(tree), m_reader(tree, tree.tokens, tree.text, 0) {}

    void parseFile()
    {
        try {
            for (parseItems(m_tree.body); !m_reader.at(End); parseItems(m_tree.body)) {
                const ByteRange brace = m_reader.next().range;
                if (!m_tree.diagnostics.hasErrors())
                    m_reader.report(Code::Expected, brace, phrase("an argument or a block"), "\"}\"");
            }
        } catch (const LimitExceeded& limit) {
            m_reader.report(Code::Limit, m_reader.peek().range, limit.what());
        }
        if (m_tree.diagnostics.errorCount() == 0)
            return;
        // Recovery may have skipped a byte that explains everything else.
        for (const Token& token : m_tree.tokens) {
            if (token.kind == Invalid && static_cast<unsigned char>(m_tree.text[token.range.begin]) >= 0x80
                && token.range.size() == 1) {
                m_reader.report(Code::InvalidEncoding, token.range);
                break;
            }
        }
    }

private:
    /// Stops at a closing brace or the end.
    void parseItems(Body& body)
    {
        while (!m_reader.at(CloseBrace) && !m_reader.at(End)) {
            if (m_reader.accept(Newline))
                continue;
            size_t start = m_reader.position();
            try {
                if (parseItem(body)) {
                    endAttribute();
                } else if (!m_reader.at(End)) {
                    // Going back to before a block would read it twice, and those inside it four times, and so on.
                    start = m_reader.position();
                    m_reader.expect(Newline, "a new line after the block");
                }
            } catch (const SyntaxError&) {
                skipItem(start);
                if (!body.attributes.empty() && body.attributes.back().expression.range.isEmpty())
                    body.attributes.back().expression.range.end =
                        std::max(m_reader.lastEnd(), body.attributes.back().expression.range.begin);
            }
        }
        reportRepeats(body);
    }

    void reportRepeats(const Body& body)
    {
        if (body.attributes.size() < 2)
            return;
        std::vector<const Attribute*> sorted;
        sorted.reserve(body.attributes.size());
        for (const Attribute& attribute : body.attributes)
            sorted.push_back(&attribute);
        std::ranges::sort(sorted, {}, [](const Attribute* a) { return std::pair(a->name, a->nameRange.begin); });
        for (size_t index = 1; index < sorted.size(); ++index) {
            if (sorted[index]->name == sorted[index - 1]->name)
                m_reader.report(Code::DuplicateArgument, sorted[index]->nameRange, sorted[index]->name);
        }
    }

    /// Returns whether the item was an attribute.
    bool parseItem(Body& body)
    {
        const bool isQuoted =
            m_reader.at(OpenQuote) && m_reader.peek(2).kind == CloseQuote && m_reader.peek(3).kind == Assign;
        ByteRange nameRange =
            isQuoted ? parseLabel().range : m_reader.expect(Identifier, "an argument or a block").range;
        std::string_view name = m_reader.text(nameRange);
        if (isQuoted) {
            name = name.substr(1, name.size() - 2);
            Diagnostic& diagnostic = m_reader.report(Code::QuotedArgumentName, nameRange);
            if (isIdentifier(name))
                diagnostic.fix = {{nameRange, std::string(name)}};
        }
        if (!m_reader.accept(Assign)) {
            parseBlock(body, {.type = name, .typeRange = nameRange});
            return false;
        }
        const uint32_t start = m_reader.lastEnd();
        body.attributes.push_back({name, nameRange, {.range = {start, start}}});
        body.attributes.back().expression = parseExpression(m_reader);
        return true;
    }

    void endAttribute()
    {
        if (m_reader.at(Comma)) {
            const ByteRange comma = m_reader.next().range;
            const bool endsLine = m_reader.at(Newline) || m_reader.at(End);
            m_reader.report(Code::CommaAfterArgument, comma).fix = {
                endsLine ? TextEdit{comma, ""}
                         : TextEdit{{comma.begin, m_reader.peek().range.begin}, lineBreakAt(comma.begin)}};
        } else if (!m_reader.at(End)) {
            m_reader.expect(Newline, "a new line after the argument");
        }
    }

    /// A line end in the file's own style, and the indent of the line that holds `offset`.
    [[nodiscard]] std::string lineBreakAt(size_t offset) const
    {
        const std::string_view line = m_tree.text.substr(m_tree.text.rfind('\n', offset) + 1);
        const bool isCrLf = cut(m_tree.text, "\n").before.ends_with('\r');
        return concat(isCrLf ? "\r\n" : "\n", line.substr(0, line.find_first_not_of(" \t")));
    }

    Label parseLabel()
    {
        if (m_reader.at(Identifier)) {
            const ByteRange range = m_reader.next().range;
            return {std::string(m_reader.text(range)), range};
        }
        const Expr label = parseTemplate(m_reader);
        if (label.kind != ExprKind::Literal)
            m_reader.report(Code::InterpolatedLabel, label.range);
        return {label.value.text(), label.range};
    }

    void parseBlock(Body& parent, Block header)
    {
        const limits::Nested nested(m_reader.depth());
        while (m_reader.at(Identifier) || m_reader.at(OpenQuote))
            header.labels.push_back(parseLabel());
        header.bodyRange =
            m_reader.expect(OpenBrace, header.labels.empty() ? "\"=\" or \"{\"" : "\"{\" on the same line").range;
        Block& block = parent.blocks.emplace_back(std::move(header));
        if (!m_reader.at(Newline) && !m_reader.at(CloseBrace) && !m_reader.at(End))
            parseFirstLine(block);
        parseItems(block.body);
        if (!m_reader.accept(CloseBrace) && !m_tree.diagnostics.hasErrors())
            m_reader.report(Code::Unclosed, block.bodyRange, phrase("block"));
        block.bodyRange.end = m_reader.lastEnd();
    }

    /// Reads what follows the opening brace on its line, which may only be one argument and the closing brace.
    void parseFirstLine(Block& block)
    {
        const std::string lineBreak = lineBreakAt(block.typeRange.begin);
        std::vector<TextEdit> unfold;
        std::optional<ByteRange> offender;
        size_t start = m_reader.position();
        try {
            for (; !m_reader.at(CloseBrace) && !m_reader.at(Newline) && !m_reader.at(End);
                 start = m_reader.position()) {
                const uint32_t gap = m_reader.lastEnd();
                if (!unfold.empty() && !offender)
                    offender = m_reader.peek().range;
                if (!unfold.empty() && m_reader.accept(Comma) && (m_reader.at(CloseBrace) || m_reader.at(Newline))) {
                    unfold.push_back({{gap, m_reader.lastEnd()}, ""});
                    break;
                }
                const ByteRange name = m_reader.peek().range;
                unfold.push_back({{gap, name.begin}, lineBreak + "  "});
                if (!parseItem(block.body) && !offender)
                    offender = name;
            }
        } catch (const SyntaxError&) {
            return skipItem(start);
        }
        if (m_reader.at(CloseBrace))
            unfold.push_back({{m_reader.lastEnd(), m_reader.peek().range.begin}, lineBreak});
        else if (!offender)
            offender = ByteRange{m_reader.lastEnd(), m_reader.lastEnd()};
        if (offender)
            m_reader.report(Code::CrowdedBlock, *offender).fix = std::move(unfold);
    }

    /// Whether the line that starts here looks like an argument or a block.
    [[nodiscard]] bool atItem() const
    {
        const TokenKind second = m_reader.peek(1).kind;
        return m_reader.at(Identifier)
            && (second == Assign || second == OpenBrace || (second == OpenQuote && !m_reader.atKeyword("if")));
    }

    /// Moves past the broken item at `start`: to the end of its line, or of the brackets that it opens.
    /// Brackets left open end where the next item or the block's closing brace shows.
    void skipItem(size_t start)
    {
        m_reader.rewind(start);
        std::vector<TokenKind> open;
        for (TokenKind kind = m_reader.peek().kind; kind != End; kind = m_reader.peek().kind) {
            if (kind == Newline && open.empty() && m_reader.peek(1).kind != OpenBrace)
                return;
            const bool closes =
                bracketChange(kind) < 0 || kind == CloseQuote || kind == CloseHeredoc || kind == Unterminated;
            if (kind == CloseBrace) {
                while (!open.empty() && open.back() != OpenBrace)
                    open.pop_back();
                if (open.empty())
                    return;
            }
            m_reader.next();
            if (bracketChange(kind) > 0 || kind == OpenQuote || kind == OpenHeredoc)
                open.push_back(kind);
            else if (closes && !open.empty())
                open.pop_back();
            else if (kind == Newline && open.size() < limits::nesting && atItem()
                     && std::ranges::all_of(open, [](TokenKind k) { return k == OpenBracket || k == OpenParen; }))
                return;
        }
    }

    SyntaxTree& m_tree;
    TokenReader m_reader;
};

} // namespace

const Attribute* Body::find(std::string_view name) const
{
    const auto found = std::ranges::find(attributes, name, &Attribute::name);
    return found == attributes.end() ? nullptr : &*found;
}

SyntaxTree parse(std::string_view text, FileId file)
{
    SyntaxTree tree{.text = text, .file = file};
    if (text.size() > limits::fileSize) {
        tree.diagnostics.add(Code::Limit, {{}, file},
                             phrase("The file is larger than %1 MB.", limits::fileSize / limits::megabyte));
        return tree;
    }
    tree.tokens = tokenize(text);
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF"))
        tree.diagnostics.add(Code::InvalidEncoding, {{0, 2}, file});
    else
        BodyParser(tree).parseFile();
    return tree;
}

Expr parseFragment(SyntaxTree& tree, std::string_view text, size_t offset, LexMode mode)
{
    const std::vector<Token> tokens = tokenize(text, mode);
    TokenReader reader(tree, tokens, text, offset);
    const TokenReader::Newlines newlines(reader, false);
    try {
        Expr expr = mode == LexMode::Code ? parseExpression(reader) : parseTemplate(reader, false);
        reader.expect(End, "the end of the value");
        return expr;
    } catch (const SyntaxError&) {
        return {.range = ByteRange::between(offset, offset + text.size())};
    } catch (const LimitExceeded& limit) {
        reader.report(Code::Limit, reader.peek().range, limit.what());
        return {.range = ByteRange::between(offset, offset + text.size())};
    }
}

} // namespace jobwright::hcl
