#pragma once

#include "backend/hcl/syntax.h"

namespace jobwright::jobspec {

/// Gives `diagnostic` the fix for an HCL1 habit that only the surrounding blocks can decide, if one applies:
/// a block with quoted keys becomes a map, `config = {` a block, and a repeated block joins the first.
void addModernizingFix(Diagnostic& diagnostic, const hcl::SyntaxTree& tree);

} // namespace jobwright::jobspec
