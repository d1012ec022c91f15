#pragma once

#include "backend/hcl/syntax.h"

namespace jobwright::jobspec {

/// The names that a block with a small, fixed vocabulary takes.
struct BodyShape {
    std::string_view blockType;
    std::vector<std::string_view> arguments;
    std::vector<std::string_view> blocks;
    /// A name that it lacks may then belong in another of a job's blocks.
    bool isInJob = true;
};

struct Node;
[[nodiscard]] BodyShape shapeOf(const Node& node);

/// Reports each item of `body` that `shape` does not list.
void checkShape(const hcl::Body& body, const BodyShape& shape, FileId file, Diagnostics& diagnostics);
void reportUnknownArgument(const hcl::Attribute& attribute, const BodyShape& shape, FileId file,
                           Diagnostics& diagnostics);
void reportUnknownBlock(const hcl::Block& block, const BodyShape& shape, FileId file, Diagnostics& diagnostics);

/// Whether `block` has `wanted` labels; reports it if not.
bool checkLabels(const hcl::Block& block, size_t wanted, Diagnostics& diagnostics);
/// The argument `name`, or null with a report.
const hcl::Attribute* requireArgument(const hcl::Block& block, std::string_view name, Diagnostics& diagnostics);

/// For a file that seems empty: reports line ends that explain it, and returns whether it has such.
bool reportLoneCarriageReturns(const hcl::SyntaxTree& tree, Diagnostics& diagnostics);

} // namespace jobwright::jobspec
