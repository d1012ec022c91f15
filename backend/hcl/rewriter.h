#pragma once

#include "backend/hcl/syntax.h"

namespace jobwright::hcl {

/// Sorted and disjoint.
using Edits = std::vector<TextEdit>;

/// A dynamic block's `content`; any other block as it is.
[[nodiscard]] const Block& contentOf(const Block& block);
/// The type of the blocks that it makes, which for a dynamic block is its label.
[[nodiscard]] std::string_view typeMadeBy(const Block& block);
/// What a dynamic block calls its current item.
[[nodiscard]] std::string_view iteratorOf(const Block& dynamic);
/// Puts edits that were made separately in order.
[[nodiscard]] Edits combined(Edits edits, const Edits& more = {});

/// Makes the smallest edits for a change to native syntax, in the file's own indentation and line ends. Where the lines
/// that it touches were laid out as `nomad fmt` does, they stay so.
/// New text is given with two-space indentation, starting at the margin, and with "\n" line ends.
class Rewriter {
public:
    explicit Rewriter(std::string_view text);

    /// Gives attribute `name` the source text `expression`, adding it if absent. Empty when nothing would change.
    [[nodiscard]] Edits setAttribute(const Block& block, std::string_view name, std::string_view expression) const;
    [[nodiscard]] Edits removeAttribute(const Block& block, std::string_view name) const;
    /// At the end of `parent`, or of the file if that is null.
    [[nodiscard]] Edits append(const Block* parent, std::string_view source) const;
    [[nodiscard]] Edits insertBefore(const Block& sibling, std::string_view source) const;
    [[nodiscard]] Edits insertAfter(const Block& sibling, std::string_view source) const;
    /// With the comments that belong to it.
    [[nodiscard]] Edits remove(const Block& block) const;
    [[nodiscard]] Edits removeKeepingComments(const Block& block) const;
    /// `edits`, which lie within `block`, widened to keep its `=` signs in line if they were.
    [[nodiscard]] Edits realigned(const Block& block, Edits edits) const;
    [[nodiscard]] Edits replace(const Block& block, std::string_view source) const;
    /// The block and its comments, as new text.
    [[nodiscard]] std::string sourceOf(const Block& block) const;

    /// `source` with each line moved right by two spaces, other than those whose place is part of a value.
    [[nodiscard]] static std::string indented(std::string_view source);

private:
    [[nodiscard]] size_t lineStart(size_t offset) const;
    [[nodiscard]] size_t nextLine(size_t offset) const;
    [[nodiscard]] std::string_view indentAt(size_t offset) const;
    [[nodiscard]] bool isBlankLine(size_t start) const;
    [[nodiscard]] bool isOnOneLine(const Block& block) const;
    [[nodiscard]] std::string innerIndent(const Block& block) const;
    /// Whole lines, from the comments above `item` to the end of its last line.
    [[nodiscard]] ByteRange extentOf(ByteRange item) const;
    [[nodiscard]] std::string placed(std::string_view source, std::string_view indent, bool startsLine = true) const;
    /// Gives a block on one line a line for each item, with `added` as the last.
    [[nodiscard]] Edits unfold(const Block& block, const std::string& added) const;

    std::string_view m_text;
    std::string m_lineEnd;
    std::string m_step;
};

} // namespace jobwright::hcl
