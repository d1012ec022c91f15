#pragma once

#include "backend/text/host.h"
#include "backend/text/limits.h"

#include <memory>

namespace jobwright::cluster {
class Snapshot;
} // namespace jobwright::cluster

/// The backend's edge towards the file system and the process. Errors are sentences that name the path.
namespace jobwright::files {

/// Refuses what is not a regular file, so that a device or a pipe cannot hang the reader.
[[nodiscard]] Outcome<std::string> read(const std::string& path, size_t mostBytes = limits::fileSize);

[[nodiscard]] std::shared_ptr<const FileReader> diskReader();
[[nodiscard]] Environment processEnvironment();

/// Throws a `Failure` that names the file.
[[nodiscard]] std::shared_ptr<cluster::Snapshot> readSnapshot(const std::string& path);

} // namespace jobwright::files
