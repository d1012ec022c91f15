#pragma once

#include "backend/assist/structure.h"
#include "backend/figure/figure.h"

namespace jobwright::assist {

/// What the visual editor draws of a file. The same text always gives the same picture, and an edit within a group
/// moves only what is below it in its own column.
struct Picture {
    static constexpr double narrowestCard = 288;
    static constexpr double gap = 12;
    static constexpr double twoColumns = (2 * narrowestCard) + (3 * gap);

    /// Something that can be pointed at.
    struct Part {
        enum class Kind : uint8_t { Block, Lane, Add, Fold, Previous, Next };

        Kind kind = Kind::Block;
        /// Of its block; for a lane, of its group.
        Path path;
        figure::Rect rect;
        /// Where its name is drawn.
        figure::Rect title;
        /// What a screen reader says, and what a search looks in.
        std::string text;
        workload::Stage stage = workload::Stage::Main;
        /// How many blocks a dynamic one makes.
        size_t instances = 1;
    };
    struct Card {
        figure::Point position;
        figure::Figure figure;
    };
    struct State {
        /// The room that the cards share out among them.
        double width = twoColumns;
        std::set<Path> folded;
        /// Which instance of each dynamic block is on top.
        std::map<Path, size_t> chosen;
    };

    std::vector<Card> cards;
    /// In reading order. One that lies inside another comes after it.
    std::vector<Part> parts;

    /// The innermost; null if there is none.
    [[nodiscard]] const Part* partAt(figure::Point point) const;
    /// The block at `path`, or else the nearest around it that is drawn; null if there is none.
    [[nodiscard]] const Part* partFor(Path path) const;
    [[nodiscard]] figure::Figure whole() const;
};

/// `analysis` has a syntax tree.
[[nodiscard]] Picture draw(const analysis::Analysis& analysis, const Picture::State& state);

} // namespace jobwright::assist
