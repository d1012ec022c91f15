#pragma once

#include "backend/assist/structure.h"

/// Those that can refuse throw a `Failure` that says why.
namespace jobwright::assist {

/// A variable or a local.
struct Symbol {
    /// Such as `var.region`.
    std::string name;
    /// The bare name, at each place.
    std::optional<ByteRange> definition;
    std::vector<ByteRange> uses;
};

[[nodiscard]] std::optional<Symbol> symbolAt(const Structure& structure, size_t offset);
[[nodiscard]] hcl::Edits rename(const Structure& structure, const Symbol& symbol, const std::string& name);
/// Makes a variable of the constant at `range`, or of the whole argument if that is empty. What is computed from other
/// variables becomes a local.
[[nodiscard]] hcl::Edits extractVariable(const Structure& structure, ByteRange range, const std::string& name);

struct MovedText {
    hcl::Edits edits;
    std::string content;
};
/// Replaces the string at `offset` by `file(path)`, and gives what that file has to hold.
[[nodiscard]] MovedText moveToFile(const Structure& structure, const analysis::Inputs& inputs, size_t offset,
                                   const std::string& path);
[[nodiscard]] hcl::Edits inlineFile(const Structure& structure, const analysis::Inputs& inputs, size_t offset);

/// Source that evaluates to `text`: a heredoc if it is lines, and otherwise a quoted string. `${` and `%{` stay text.
[[nodiscard]] std::string literalFor(std::string_view text, bool isLegacy);

} // namespace jobwright::assist
