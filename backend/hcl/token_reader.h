#pragma once

#include "backend/hcl/syntax.h"

namespace jobwright::hcl {

/// Unwinds to the enclosing argument or block, after the error has been reported.
struct SyntaxError {};

/// The parsers' shared view of the tokens: skips spaces and comments, and newlines too where they mean nothing.
class TokenReader {
public:
    /// `tokens` are those of `text`, which starts at `offset` in the tree's file.
    TokenReader(SyntaxTree& tree, const std::vector<Token>& tokens, std::string_view text, size_t offset)
        : m_tree(tree), m_tokens(tokens), m_text(text), m_offset(static_cast<uint32_t>(offset))
    {
    }

    /// Decides, for as long as it lives, whether newlines are tokens.
    class Newlines {
    public:
        Newlines(TokenReader& reader, bool matter) : m_reader(reader), m_before(reader.m_newlinesMatter)
        {
            reader.m_newlinesMatter = matter;
        }
        ~Newlines() { m_reader.m_newlinesMatter = m_before; }
        Newlines(const Newlines&) = delete;
        Newlines& operator=(const Newlines&) = delete;

    private:
        TokenReader& m_reader;
        bool m_before;
    };

    [[nodiscard]] Token peek(size_t ahead = 0) const;
    [[nodiscard]] bool at(TokenKind kind) const { return peek().kind == kind; }
    [[nodiscard]] bool atKeyword(std::string_view word) const
    {
        return at(TokenKind::Identifier) && text(peek().range) == word;
    }
    Token next();
    bool accept(TokenKind kind);
    bool acceptKeyword(std::string_view word);
    /// `what` is an untranslated phrase for the error.
    Token expect(TokenKind kind, const char* what);
    /// Reports that the next token is not `what`, and throws.
    [[noreturn]] void refuse(const char* what);

    [[nodiscard]] std::string_view text(ByteRange range) const
    {
        return m_text.substr(range.begin - m_offset, range.size());
    }
    [[nodiscard]] uint32_t lastEnd() const { return m_lastEnd; }
    [[nodiscard]] Span span(ByteRange range) const { return {range, m_tree.file}; }
    [[nodiscard]] size_t& depth() { return m_depth; }
    [[nodiscard]] size_t position() const { return m_index; }
    void rewind(size_t position) { m_index = position; }

    template <typename... Arguments>
    Diagnostic& report(Code code, ByteRange range, const Arguments&... arguments)
    {
        return m_tree.diagnostics.add(code, span(range), arguments...);
    }

private:
    [[nodiscard]] size_t significantFrom(size_t index) const;

    SyntaxTree& m_tree;
    const std::vector<Token>& m_tokens;
    std::string_view m_text;
    uint32_t m_offset;
    uint32_t m_lastEnd = 0;
    size_t m_index = 0;
    size_t m_depth = 0;
    bool m_newlinesMatter = true;
};

// Each throws `SyntaxError`.
[[nodiscard]] Expr parseExpression(TokenReader& reader);
/// Starts at the opening quote or heredoc marker; with none, runs to the end of the tokens.
[[nodiscard]] Expr parseTemplate(TokenReader& reader, bool isDelimited = true);
/// Reads `k, v in collection` into `loop`.
void parseLoopHead(TokenReader& reader, Expr& loop);

} // namespace jobwright::hcl
