#pragma once

#include "backend/golib/json_reader.h"
#include "backend/hcl/value.h"

namespace jobwright::hcl {

/// As `jsonencode` writes it. Throws a `Failure` for an infinity.
[[nodiscard]] std::string toJson(const Value& value);

/// As `jsondecode` reads it.
[[nodiscard]] Value fromJson(const json::Node& node);
/// `text` as a quoted HCL string that evaluates to it. With `keepsReferences`, `${` is left as it is,
/// the way that people write Nomad's run-time references.
[[nodiscard]] std::string quoted(std::string_view text, bool keepsReferences = false);

/// One line of HCL that evaluates to `value`.
[[nodiscard]] std::string toSource(const Value& value, bool keepsReferences = false);

/// What to write in a heredoc for `text`. It keeps references for the client.
[[nodiscard]] std::string asHeredocText(std::string_view text);

} // namespace jobwright::hcl
