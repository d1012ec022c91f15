#pragma once

#include "backend/hcl/value.h"

namespace jobwright::hcl {

/// `yamldecode` and `yamlencode`. Each throws a `Failure`.
[[nodiscard]] Value fromYaml(std::string_view text);
[[nodiscard]] std::string toYaml(const Value& value);

} // namespace jobwright::hcl
