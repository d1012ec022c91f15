#pragma once

#include "backend/assist/structure.h"

namespace jobwright::assist {

struct Gesture {
    hcl::Edits edits;
    /// An offset in the new text, within the block to select; nothing to leave the selection alone.
    std::optional<size_t> selects;
};

/// Something that can be added to a job.
struct Piece {
    std::string name;
    /// The type of its block.
    std::string type;
    std::string source;
    std::string help;
};

[[nodiscard]] std::vector<Piece> readyPieces();
/// The least that a block of this kind needs.
[[nodiscard]] Piece pieceFor(const jobspec::Field& field);

/// What each gesture of the visual editor does to the text. One that cannot be made throws a `Failure` that says why.
class Gestures {
public:
    explicit Gestures(const Structure& structure);

    /// Where a block of `type` that is dropped on `target` belongs: there, in its group's network, or nowhere.
    [[nodiscard]] bool accepts(const Path& target, std::string_view type) const;
    /// `source` is one or more blocks. A label or destination that is taken gets a number. A task goes to `stage`.
    [[nodiscard]] Gesture add(const Path& target, const std::string& source,
                              std::optional<workload::Stage> stage = {}) const;
    [[nodiscard]] Gesture remove(const Path& path) const;
    [[nodiscard]] Gesture duplicate(const Path& path) const;
    [[nodiscard]] Gesture move(const Path& path, const Path& target, std::optional<workload::Stage> stage = {}) const;
    /// Also renames what refers to a port, volume, task or variable.
    [[nodiscard]] Gesture rename(const Path& path, const std::string& name) const;
    [[nodiscard]] Gesture repeat(const Path& path, const std::string& collection) const;
    /// A service or check to a port, or a mount to a volume.
    [[nodiscard]] Gesture connect(const Path& from, const Path& to) const;
    /// Sets an argument to source text; empty text removes it. With `nested`, in the block of that type inside, which
    /// is added if need be. With `isOwn`, among the arguments of a dynamic block itself.
    [[nodiscard]] Gesture set(const Path& path, const std::string& name, const std::string& source,
                              const std::string& nested = {}, bool isOwn = false) const;
    /// Gives an argument of a free-form block another name.
    [[nodiscard]] Gesture renameKey(const Path& path, const std::string& name, const std::string& newName) const;
    [[nodiscard]] std::string copy(const Path& path) const;
    /// Its label, or the argument that names a block without one; empty if that is computed.
    [[nodiscard]] std::string nameOf(const Path& path) const;

private:
    [[nodiscard]] const hcl::Block& block(const Path& path) const;
    [[nodiscard]] std::optional<Path> holderOf(const Path& target, std::string_view type) const;
    [[nodiscard]] std::string fitted(const Path& holder, const std::string& source,
                                     std::optional<workload::Stage> stage) const;
    [[nodiscard]] hcl::Edits renameReferences(const Path& path, const std::string& from, const std::string& to) const;

    const Structure& m_structure;
    hcl::Rewriter m_rewriter;
};

} // namespace jobwright::assist
