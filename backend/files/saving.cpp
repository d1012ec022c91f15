#include "backend/files/saving.h"

#include "backend/text/wording.h"

#include <QSaveFile>

#include <sys/stat.h>

namespace jobwright::files {

std::optional<std::string> write(const std::string& path, std::string_view bytes, std::optional<unsigned> permissions)
{
    QSaveFile file(QString::fromStdString(path));
    // The permissions are set before any byte is written, so that a secret is never readable by others.
    if (file.open(QIODevice::WriteOnly) && (!permissions || fchmod(file.handle(), *permissions) == 0)
        && file.write(bytes.data(), std::ssize(bytes)) == std::ssize(bytes) && file.commit())
        return std::nullopt;
    return phrase("Cannot write %1: %2.", path, file.errorString().toStdString());
}

} // namespace jobwright::files
