#include "backend/golib/path.h"

#include "backend/text/strings.h"

namespace jobwright::golib {

std::string cleanPath(std::string_view path)
{
    const bool isAbsolute = path.starts_with('/');
    std::vector<std::string_view> kept;
    for (const std::string_view part : split(path, "/")) {
        if (part == ".." && !kept.empty() && kept.back() != "..")
            kept.pop_back();
        else if (!part.empty() && part != "." && !(part == ".." && isAbsolute))
            kept.push_back(part);
    }
    return kept.empty() && !isAbsolute ? "." : concat(isAbsolute ? "/" : "", join(kept, "/"));
}

std::string baseName(std::string_view path)
{
    if (path.empty())
        return ".";
    path = path.substr(0, path.find_last_not_of('/') + 1);
    return path.empty() ? "/" : std::string(path.substr(path.rfind('/') + 1));
}

std::string directoryName(std::string_view path)
{
    return cleanPath(path.substr(0, path.rfind('/') + 1));
}

std::string_view extension(std::string_view path)
{
    const size_t at = path.find_last_of("./");
    return at != std::string_view::npos && path[at] == '.' ? path.substr(at) : "";
}

std::string resolvePath(std::string_view folder, std::string_view path)
{
    return cleanPath(path.starts_with('/') || folder.empty() ? std::string(path) : concat(folder, "/", path));
}

bool isWithin(std::string_view folder, std::string_view path)
{
    return path == folder || path.starts_with(concat(withoutSuffix(folder, "/"), "/"));
}

} // namespace jobwright::golib
