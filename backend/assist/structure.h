#pragma once

#include "backend/analysis/analysis.h"
#include "backend/hcl/rewriter.h"

/// What the editors need to know about text that is being written: its structure, completions and refactorings.
namespace jobwright::assist {

/// Names a block from the top of the file: each step is a type, and a count among the blocks that make that type.
/// A dynamic block stands for its content, so a path outlives most edits.
using Path = std::vector<std::pair<std::string, size_t>>;

[[nodiscard]] Path parentOf(Path path);
/// The `dynamic` block's own arguments.
[[nodiscard]] const jobspec::Field& dynamicField();

/// A file's blocks and the schema of each. The text must outlive it, and may be half typed.
class Structure {
public:
    /// `evaluated` may be of slightly older text, or null. It only tells what an expression names as a task's driver.
    Structure(std::string_view text, analysis::InputKind kind, const analysis::Analysis* evaluated = nullptr);

    [[nodiscard]] const hcl::SyntaxTree& tree() const { return m_tree; }
    [[nodiscard]] std::string_view text() const { return m_tree.text; }
    [[nodiscard]] analysis::InputKind kind() const { return m_kind; }
    /// It is HCL1, in which nothing is evaluated.
    [[nodiscard]] bool isLegacy() const
    {
        return m_kind == analysis::InputKind::Config || m_kind == analysis::InputKind::Policy;
    }

    /// Of the innermost block whose header or body holds `offset`.
    [[nodiscard]] Path pathAt(size_t offset) const;
    /// As written, so perhaps a dynamic block. Null for the empty path, and if there is none.
    [[nodiscard]] const hcl::Block* find(const Path& path) const;
    /// What the block holds, or the file for the empty path; empty if there is none.
    [[nodiscard]] const hcl::Body& bodyOf(const Path& path) const;
    /// Null where the schema does not tell.
    [[nodiscard]] const jobspec::Field* fieldOf(const Path& path) const;
    /// The argument whose name or expression holds `offset`; null if there is none.
    [[nodiscard]] const hcl::Attribute* attributeAt(size_t offset) const;
    /// The labels of the ports or volumes of the group that `path` lies in.
    [[nodiscard]] std::vector<std::string> labelsInGroup(const Path& path, std::string_view type) const;

private:
    analysis::InputKind m_kind;
    hcl::SyntaxTree m_tree;
    const analysis::Analysis* m_evaluated;
};

/// The evaluated blocks that the block at `path` makes. Within a dynamic block, those of the instance that `chosen`
/// gives for its path, or else of the first.
[[nodiscard]] std::vector<const jobspec::Node*> instancesOf(const analysis::Analysis& analysis, const Path& path,
                                                            const std::map<Path, size_t>& chosen = {});
/// What the expression at `range` of the main file evaluates to, each time that it is evaluated.
[[nodiscard]] hcl::Values valuesOf(analysis::Inputs inputs, ByteRange range);

} // namespace jobwright::assist
