#pragma once

#include "backend/diff/comparison.h"

namespace jobwright::diff {

/// One side of a rendered file.
struct Rendered {
    const analysis::Analysis& analysis;
    const render::Preview& preview;
    const Lines& lines;
};

/// For each of the first hunks, what made it: a key, an instance, a variable or a line of the template.
[[nodiscard]] std::vector<Cause> causesOf(const Rendered& before, const Rendered& after,
                                          const std::vector<Hunk>& hunks);
/// The variable of `own` that the text at `span` came from, if `other` has another value for it; otherwise empty.
[[nodiscard]] std::string changedVariableAt(Span span, const analysis::Analysis& own, const analysis::Analysis& other);

} // namespace jobwright::diff
