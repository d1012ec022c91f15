#pragma once

#include "backend/hcl/lexer.h"
#include "backend/hcl/value.h"
#include "backend/text/diagnostic.h"

#include <deque>

namespace jobwright::hcl {

enum class ExprKind : uint8_t {
    /// Text that did not parse; its error is already reported.
    Error,
    /// `value`.
    Literal,
    /// `name`, with the constant steps that follow it: operand 0 is the whole chain, ending in a `Subject`.
    Reference,
    /// What the enclosing `Reference` names, or the current item of the enclosing `Splat`.
    Subject,
    /// operand 0 `.name`.
    Attribute,
    /// operand 0 `[` operand 1 `]`.
    Index,
    /// Operand 1 for each item of operand 0.
    Splat,
    /// `name(operands)`; `expands` if the last is followed by `...`.
    Call,
    /// `op` operand 0.
    Unary,
    /// operand 0 `op` operand 1.
    Binary,
    Conditional,
    Parentheses,
    Tuple,
    /// Keys and values alternate.
    Object,
    /// `for keyName, name in` operand 0 `:` operand 1 `if` operand 2; `ForObject` has its key as operand 3.
    ForTuple,
    ForObject,
    /// The operands as strings, joined.
    Template,
    /// A string that is one `${...}` and nothing else, and so keeps that type.
    Interpolation,
    /// `%{ for keyName, name in` operand 0 `}` operand 1.
    ForText,
};

struct Expr {
    ExprKind kind = ExprKind::Error;
    TokenKind op = TokenKind::End;
    bool expands = false;
    ByteRange range;
    /// Of `name`; for a `Template`, of its opening quote or heredoc marker.
    ByteRange nameRange;
    std::string_view name;
    std::string_view keyName;
    Value value;
    std::vector<Expr> operands;
};

struct Attribute {
    std::string_view name;
    ByteRange nameRange;
    Expr expression;

    [[nodiscard]] ByteRange range() const { return {nameRange.begin, expression.range.end}; }
};

struct Label {
    std::string text;
    ByteRange range;
};

struct Block;

struct Body {
    std::vector<Attribute> attributes;
    std::vector<Block> blocks;

    [[nodiscard]] const Attribute* find(std::string_view name) const;
};

struct Block {
    std::string_view type;
    ByteRange typeRange;
    std::vector<Label> labels;
    /// From the opening brace to the closing one, both included.
    ByteRange bodyRange;
    Body body;

    [[nodiscard]] ByteRange range() const { return {typeRange.begin, bodyRange.end}; }
    [[nodiscard]] ByteRange header() const
    {
        return {typeRange.begin, labels.empty() ? typeRange.end : labels.back().range.end};
    }
};

/// A parsed file. It refers to its text, which must outlive it.
struct SyntaxTree {
    std::string_view text;
    FileId file = mainFile;
    /// Every byte of the text, in order. Empty for the JSON syntax.
    std::vector<Token> tokens;
    Body body;
    Diagnostics diagnostics;
    bool isJson = false;
    /// Names that had to be decoded, and so are no view of the text.
    std::deque<std::string> decodedNames;
};

/// Always gives a tree: whatever does not parse becomes an `Error` expression or is skipped, with a diagnostic.
[[nodiscard]] SyntaxTree parse(std::string_view text, FileId file = mainFile);

/// Parses HCL1, in which consul-template and Consul's ACLs are configured. Every expression is a constant.
[[nodiscard]] SyntaxTree parseLegacy(std::string_view text, FileId file = mainFile);
/// Parses `text`, which starts at `offset` in the tree's file, as one expression or as the inside of a template.
[[nodiscard]] Expr parseFragment(SyntaxTree& tree, std::string_view text, size_t offset, LexMode mode);

} // namespace jobwright::hcl
