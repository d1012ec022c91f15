#include "backend/files/disk.h"

#include "backend/cluster/snapshot.h"
#include "backend/text/strings.h"

#include <unistd.h>

#include <filesystem>
#include <fstream>

namespace jobwright::files {
namespace {

namespace fs = std::filesystem;

class DiskReader : public FileReader {
public:
    [[nodiscard]] Outcome<std::string> read(const std::string& path) const override { return files::read(path); }

    [[nodiscard]] Kind kind(const std::string& path) const override
    {
        std::error_code error;
        const fs::file_status status = fs::status(path, error);
        if (!fs::exists(status))
            return Kind::Missing;
        return fs::is_regular_file(status) ? Kind::File : Kind::Other;
    }

    [[nodiscard]] std::vector<std::string> list(const std::string& folder, size_t depth) const override
    {
        constexpr size_t mostEntries = 200'000;
        std::vector<std::string> paths;
        std::error_code error;
        size_t seen = 0;
        for (fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, error), end;
             entry != end; entry.increment(error)) {
            if (++seen > mostEntries)
                throw LimitExceeded(phrase("The folder holds more than %1 entries.", mostEntries));
            if (static_cast<size_t>(entry.depth()) >= depth)
                entry.disable_recursion_pending();
            if (entry->is_regular_file(error))
                paths.push_back(entry->path().lexically_relative(folder));
        }
        return paths;
    }
};

} // namespace

Outcome<std::string> read(const std::string& path, size_t mostBytes)
{
    return attempt([&] {
        const FileReader::Kind kind = DiskReader().kind(path);
        if (kind != FileReader::Kind::File)
            kind == FileReader::Kind::Missing ? fail("There is no file at %1.", path)
                                              : fail("%1 is not a regular file.", path);
        std::ifstream file(path, std::ios::binary);
        std::string bytes;
        // A byte more than its size finds the end in one round. Files in /proc claim to be empty, and take more.
        std::error_code error;
        for (size_t room = fs::file_size(path, error) + 1; file; room = (bytes.size() * 2) + 1) {
            if (room > mostBytes + 1)
                fail("%1 is larger than %2 MB, the most that Jobwright reads.", path, mostBytes / limits::megabyte);
            const size_t filled = bytes.size();
            bytes.resize(room);
            file.read(bytes.data() + filled, static_cast<std::streamsize>(room - filled));
            bytes.resize(filled + static_cast<size_t>(file.gcount()));
        }
        if (!file.eof())
            fail("Cannot read %1: %2.", path, std::generic_category().message(errno));
        return bytes;
    });
}

std::shared_ptr<const FileReader> diskReader()
{
    return std::make_shared<const DiskReader>();
}

Environment processEnvironment()
{
    Environment environment;
    for (char* const* entry = environ; *entry != nullptr; ++entry) {
        const Halves halves = cut(*entry, "=");
        environment.emplace(halves.before, halves.after);
    }
    return environment;
}

std::shared_ptr<cluster::Snapshot> readSnapshot(const std::string& path)
{
    return cluster::Snapshot::fromJson(read(path, limits::snapshotSize).orThrow()).orThrow(path + ": ");
}

} // namespace jobwright::files
