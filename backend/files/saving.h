#pragma once

#include <optional>
#include <string>

namespace jobwright::files {

/// Replaces the file whole or not at all, through any symbolic link. Without `permissions` an existing file keeps
/// its own. Returns the error, or nothing.
[[nodiscard]] std::optional<std::string> write(const std::string& path, std::string_view bytes,
                                               std::optional<unsigned> permissions = {});

} // namespace jobwright::files
