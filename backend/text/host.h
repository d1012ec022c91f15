#pragma once

#include "backend/text/failure.h"

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace jobwright {

using Environment = std::map<std::string, std::string, std::less<>>;

/// What the backend's core may learn about files. It only reads, and any thread may call it.
class FileReader {
public:
    enum class Kind : uint8_t { Missing, File, Other };

    virtual ~FileReader() = default;

    [[nodiscard]] virtual Outcome<std::string> read(const std::string& path) const = 0;
    [[nodiscard]] virtual Kind kind(const std::string& path) const = 0;
    /// The regular files at most `depth` levels below `folder`, as paths relative to it.
    [[nodiscard]] virtual std::vector<std::string> list(const std::string& folder, size_t depth) const = 0;
};

} // namespace jobwright
