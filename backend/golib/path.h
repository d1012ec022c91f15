#pragma once

#include <string>
#include <string_view>

/// Go's `path` package: purely textual, with `/` as the separator.
namespace jobwright::golib {

[[nodiscard]] std::string cleanPath(std::string_view path);
[[nodiscard]] std::string baseName(std::string_view path);
[[nodiscard]] std::string directoryName(std::string_view path);
[[nodiscard]] std::string_view extension(std::string_view path);
/// `path` itself if it is absolute, otherwise the same below `folder`; cleaned.
[[nodiscard]] std::string resolvePath(std::string_view folder, std::string_view path);
/// Whether the clean `path` is `folder` or lies below it.
[[nodiscard]] bool isWithin(std::string_view folder, std::string_view path);

} // namespace jobwright::golib
