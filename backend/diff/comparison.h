#pragma once

#include "backend/analysis/analysis.h"
#include "backend/text/line_diff.h"

/// What differs between two sides, why, and what it will do to the tasks.
namespace jobwright::diff {

struct Side {
    std::string label;
    /// Null if the side is only files.
    std::shared_ptr<const analysis::Analysis> analysis;
    /// By the path that `render -out` would write. One that cannot be read has the reason; one that is absent is
    /// left out.
    std::map<std::string, Outcome<std::string>> files;
    /// Narrows it to one group, which is then compared with the other side's whatever their names.
    std::string group;
};

struct Cause {
    std::string text;
    /// In the sources of the side that `isOnOldSide` says.
    std::optional<Span> span;
    bool isOnOldSide = false;
};

struct Item {
    enum class Kind : uint8_t { Fields, File, Environment };
    enum class Change : uint8_t { Changed, Added, Removed, Unknown };

    Kind kind = Kind::File;
    Change change = Change::Changed;
    /// `group/task`, a group's name, or nothing for the job itself.
    std::string owner;
    /// A file's path from the folder of `render -out`.
    std::string path;
    /// As they are shown: secrets are masked, and line for line the same as in the real texts.
    std::string before;
    std::string after;
    std::vector<Hunk> hunks;
    /// For the first hunks, or all.
    std::vector<Cause> causes;
    /// Why a side has no text to compare.
    std::string trouble;
    bool isMasked = false;

    [[nodiscard]] std::string title() const;
    /// Lines added and removed.
    [[nodiscard]] std::pair<size_t, size_t> counts() const;
};

struct Effect {
    enum class Kind : uint8_t { None, InPlace, Script, Signalled, Restarted, Replaced, Added, Removed };

    std::string task;
    Kind kind = Kind::None;
    int64_t allocations = 0;
    std::string why;
    /// The process keeps variables that its files no longer hold.
    bool keepsOldEnvironment = false;

    [[nodiscard]] std::string describe() const;
};

[[nodiscard]] std::string_view kindName(Effect::Kind kind);

struct Comparison {
    Side before;
    Side after;
    std::vector<Item> items;
    std::vector<Effect> effects;
    /// Why the sides cannot be compared; empty if they can.
    std::string failure;

    [[nodiscard]] std::string summary() const;
};

struct Options {
    bool ignoresSpace = false;
    bool showsSecrets = false;
};

[[nodiscard]] Comparison compare(Side before, Side after, Options options);

/// A patch for the folder of `render -out`. Fields, environments and effects come first, as comments.
[[nodiscard]] std::string toUnified(const Comparison& comparison);
[[nodiscard]] std::string toMarkdown(const Comparison& comparison);
[[nodiscard]] std::string toJson(const Comparison& comparison);

} // namespace jobwright::diff
