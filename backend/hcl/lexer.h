#pragma once

#include "backend/text/source.h"

namespace jobwright::hcl {

// clang-format off
enum class TokenKind : uint8_t {
    Space, Newline, LineComment, BlockComment,
    Identifier, Number,
    OpenBrace, CloseBrace, OpenBracket, CloseBracket, OpenParen, CloseParen,
    OpenQuote, CloseQuote, OpenHeredoc, CloseHeredoc, Text, OpenInterpolation, OpenDirective, CloseSequence,
    Assign, Comma, Dot, Ellipsis, Arrow, Question, Colon, DoubleColon,
    Plus, Minus, Star, Slash, Percent, Not, And, Or, Equal, NotEqual, Less, LessOrEqual, Greater, GreaterOrEqual,
    /// Empty: marks where a string or heredoc should have been closed.
    Unterminated,
    Invalid, End,
};
// clang-format on

struct Token {
    TokenKind kind = TokenKind::End;
    ByteRange range;
};

/// How the text starts: as HCL; as the inside of a template, which is what a JSON string is; or as HCL1, whose strings
/// are plain text.
enum class LexMode : uint8_t { Code, Template, Legacy };

/// Never fails: every byte lands in exactly one token, and an `End` follows.
[[nodiscard]] std::vector<Token> tokenize(std::string_view text, LexMode mode = LexMode::Code);

[[nodiscard]] bool isIdentifier(std::string_view text);
/// 1 for a token that opens a bracket or a template sequence, -1 for one that closes it, otherwise 0.
[[nodiscard]] int bracketChange(TokenKind kind);

} // namespace jobwright::hcl
