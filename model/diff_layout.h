#pragma once

#include "backend/diff/comparison.h"

namespace jobwright::model {

/// One item of a comparison as two texts whose lines match up, or as one.
struct DiffLayout {
    struct Line {
        enum class Kind : uint8_t { Same, Removed, Added, Filler, Fold, Cause };

        Kind kind = Kind::Same;
        /// One-based, in its own side's text; zero for none.
        uint32_t number = 0;
        /// The line on show that it replaces or is replaced by; itself if there is none.
        uint32_t partner = 0;
        /// Its hunk; for a fold, the hunk that follows.
        uint32_t hunk = 0;
    };
    struct Pane {
        std::string text;
        std::vector<Line> lines;
    };
    struct Options {
        bool isUnified = false;
        bool foldsSame = true;
        /// Folds that are open, by the hunk that follows.
        std::set<size_t> opened;
    };

    /// A unified layout has only the second.
    std::array<Pane, 2> panes;
    /// The line on show at which each hunk starts.
    std::vector<int> starts;
    /// One side has line ends that the other lacks.
    bool differsInLineEnds = false;

    [[nodiscard]] static DiffLayout of(const diff::Item& item, const Options& options);
};

} // namespace jobwright::model
