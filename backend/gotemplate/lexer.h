#pragma once

#include "backend/text/source.h"

namespace jobwright::gotemplate {

// clang-format off
enum class TokenKind : uint8_t {
    Text, Open, Close, Space, Identifier, Field, Variable, Dot, Number, Character, String, RawString,
    Pipe, OpenParen, CloseParen, Declare, Assign, Comma, Other, Error, End,
};
// clang-format on

struct Token {
    TokenKind kind = TokenKind::End;
    ByteRange range;
};

struct Delimiters {
    std::string left = "{{";
    std::string right = "}}";

    auto operator<=>(const Delimiters&) const = default;
};

/// Comments and trimmed white space are left out. The last token is `End`, or `Error` for `error`.
struct Tokens {
    std::vector<Token> all;
    std::string error;
};

[[nodiscard]] Tokens tokenize(std::string_view text, const Delimiters& delimiters);

} // namespace jobwright::gotemplate
