#pragma once

#include "backend/hcl/value.h"

namespace jobwright::hcl {

/// cty's conversion. Throws a `Failure` that says what was needed and where in the value.
[[nodiscard]] Value convert(const Value& value, const Type& to);

/// The one type that all of `types` convert to, if there is one.
[[nodiscard]] std::optional<Type> unify(const std::vector<Type>& types);
[[nodiscard]] std::optional<Type> unifyTypesOf(const Values& values);

} // namespace jobwright::hcl
