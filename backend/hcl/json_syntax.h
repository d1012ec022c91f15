#pragma once

#include "backend/hcl/syntax.h"

#include <functional>
#include <span>

namespace jobwright::hcl {

/// What a JSON property is. JSON does not tell blocks from arguments, so a schema has to.
struct JsonRole {
    enum class Kind : uint8_t {
        /// An argument whose strings are templates.
        Expression,
        /// An argument whose strings are plain text.
        Constant,
        /// An argument whose string holds native syntax, such as a type.
        Source,
        Block,
    };

    Kind kind = Kind::Expression;
    size_t labels = 0;
};

/// Gives the role of property `name` inside the blocks of `path`, outermost first.
using JsonSchema = std::function<JsonRole(std::span<const Block* const> path, std::string_view name)>;

/// Nomad's test: the first byte after any spaces is an opening brace.
[[nodiscard]] bool looksLikeJson(std::string_view text);

/// Parses HCL's JSON syntax into the same tree as the native one.
[[nodiscard]] SyntaxTree parseJson(std::string_view text, FileId file, const JsonSchema& schema);

} // namespace jobwright::hcl
