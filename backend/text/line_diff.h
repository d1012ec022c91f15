#pragma once

#include "backend/text/source.h"

#include <functional>

namespace jobwright {

/// Each with its line end, so that a change in that alone shows.
using Lines = std::vector<std::string_view>;
[[nodiscard]] Lines splitLines(std::string_view text);

/// The old lines of one half-open range give way to the new lines of another.
struct Hunk {
    size_t oldBegin = 0;
    size_t oldEnd = 0;
    size_t newBegin = 0;
    size_t newEnd = 0;
};

/// In order. Close to the shortest, and near linear in time whatever the input.
[[nodiscard]] std::vector<Hunk> diffLines(const Lines& before, const Lines& after, bool ignoresSpace = false);
/// The words that differ, in each of two lines.
[[nodiscard]] std::pair<std::vector<ByteRange>, std::vector<ByteRange>> diffWords(std::string_view before,
                                                                                  std::string_view after);
/// The `@@` sections of a unified diff. `titleOf` gives what follows the header of a section that has this hunk.
[[nodiscard]] std::string unifiedHunks(const Lines& before, const Lines& after, const std::vector<Hunk>& hunks,
                                       const std::function<std::string(size_t)>& titleOf = {});

} // namespace jobwright
