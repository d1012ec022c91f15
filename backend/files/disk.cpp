#include "backend/files/disk.h"

#include "backend/text/strings.h"

#include <QFile>
#include <QSaveFile>

#include <sys/stat.h>
#include <unistd.h>

#include <filesystem>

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
        QFile file(QString::fromStdString(path));
        if (!file.open(QIODevice::ReadOnly))
            fail("Cannot read %1: %2.", path, file.errorString().toStdString());
        if (static_cast<size_t>(file.size()) > mostBytes)
            fail("%1 is larger than %2 MB, the most that Jobwright reads.", path, mostBytes / limits::megabyte);
        const QByteArray bytes = file.readAll();
        if (file.error() != QFile::NoError)
            fail("Cannot read %1: %2.", path, file.errorString().toStdString());
        return bytes.toStdString();
    });
}

std::optional<std::string> write(const std::string& path, std::string_view bytes, std::optional<unsigned> permissions)
{
    QSaveFile file(QString::fromStdString(path));
    // The permissions are set before any byte is written, so that a secret is never readable by others.
    if (file.open(QIODevice::WriteOnly) && (!permissions || fchmod(file.handle(), *permissions) == 0)
        && file.write(bytes.data(), std::ssize(bytes)) == std::ssize(bytes) && file.commit())
        return std::nullopt;
    return phrase("Cannot write %1: %2.", path, file.errorString().toStdString());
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

} // namespace jobwright::files
