#pragma once

#include "backend/assist/structure.h"

namespace jobwright::assist {

struct Completion {
    std::string label;
    /// A signature, a type or a value.
    std::string detail;
    std::string help;
    /// What goes before the cursor, if not the label, and what goes after it. Further lines start at the margin.
    std::string before;
    std::string after;
};

struct Completions {
    /// What has been typed of it, which a choice replaces.
    ByteRange range;
    /// Those that start with that come first.
    std::vector<Completion> items;
    /// The cluster has not answered yet.
    bool isPending = false;
};

/// `evaluated` is the last good analysis, or null.
[[nodiscard]] Completions complete(const analysis::Inputs& inputs, const analysis::Analysis* evaluated, size_t offset);
/// What the text at `offset` is, what it evaluates to, and what resolves it when. Plain text; empty for nothing.
[[nodiscard]] std::string explain(const analysis::Inputs& inputs, const analysis::Analysis* evaluated, size_t offset);

} // namespace jobwright::assist
