#pragma once

#include "backend/hcl/syntax.h"

namespace jobwright::hcl {

/// The text of an error-free native tree as `nomad fmt` writes it. Only spacing changes.
[[nodiscard]] std::string format(const SyntaxTree& tree);

} // namespace jobwright::hcl
