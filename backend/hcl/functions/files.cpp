#include "backend/golib/encoding.h"
#include "backend/golib/path.h"
#include "backend/golib/regexp.h"
#include "backend/hcl/function_table.h"
#include "backend/text/strings.h"
#include "backend/text/unicode.h"

#include <array>

namespace jobwright::hcl {
namespace {

const FileReader& files(const Call& call)
{
    if (call.runtime().files == nullptr)
        fail("Files cannot be read here.");
    return *call.runtime().files;
}

std::string withHome(const Call& call)
{
    const std::string& path = call.text(0);
    if (!path.starts_with('~'))
        return path;
    if (path.size() > 1 && path[1] != '/')
        fail("Only the current user's home can be written as ~.");
    return golib::cleanPath(concat(call.runtime().home, "/", path.substr(1)));
}

std::string fullPath(const Call& call)
{
    return golib::resolvePath(call.runtime().workingDirectory, withHome(call));
}

std::string contents(const Call& call)
{
    return files(call).read(fullPath(call)).orThrow();
}

Value file(const Call& call)
{
    Runtime& runtime = call.runtime();
    const std::string path = fullPath(call);
    if (const auto known = runtime.filesRead.find(path); known != runtime.filesRead.end() && runtime.files != nullptr)
        return known->second;
    std::string text = contents(call);
    if (!isValidUtf8(text))
        fail("%1 is not UTF-8 text. Use filebase64() for other files.", path);
    TextMap map;
    map.addCopy(0, {ByteRange::between(0, text.size()), runtime.sources->add(path, text)});
    return runtime.filesRead[path] = Value::string(std::move(text), std::move(map));
}

Value fileExists(const Call& call)
{
    const FileReader::Kind kind = files(call).kind(fullPath(call));
    if (kind == FileReader::Kind::Other)
        fail("%1 is not a regular file.", fullPath(call));
    return Value::boolean(kind == FileReader::Kind::File);
}

std::string globToRegexp(std::string_view glob)
{
    std::string pattern;
    size_t alternatives = 0;
    for (size_t at = 0; at < glob.size(); ++at) {
        const char c = glob[at];
        const std::string_view rest = glob.substr(at);
        if ((at == 0 || glob[at - 1] == '/') && (rest.starts_with("**/") || rest == "**")) {
            pattern += rest == "**" ? ".*" : "(?:.*/)?";
            at += 2;
        } else if (c == '*' || c == '?') {
            pattern += c == '*' ? "[^/]*" : "[^/]";
        } else if (c == '[') {
            const std::string_view set = rest.substr(0, std::min(rest.find(']'), rest.size() - 1) + 1);
            pattern += set;
            at += set.size() - 1;
        } else if (c == '{') {
            ++alternatives;
            pattern += "(?:";
        } else if (alternatives > 0 && (c == ',' || c == '}')) {
            alternatives -= c == '}' ? 1 : 0;
            pattern += c == '}' ? ')' : '|';
        } else {
            at += c == '\\' ? 1 : 0;
            pattern += golib::Regexp::quote(glob.substr(at, 1));
        }
    }
    return concat("(?s)^", pattern, "$");
}

Value fileSet(const Call& call)
{
    // Only the part from the first wildcard on needs a search.
    const std::string pattern = golib::cleanPath("./" + call.text(1));
    const size_t fixed = pattern.substr(0, pattern.find_first_of("*?[{\\")).rfind('/') + 1;
    const std::string glob = pattern.substr(fixed);
    const size_t depth = contains(glob, "**") ? limits::nesting : static_cast<size_t>(std::ranges::count(glob, '/'));
    const std::string folder =
        golib::resolvePath(golib::resolvePath(call.runtime().workingDirectory, call.text(0)), pattern.substr(0, fixed));
    const golib::Regexp matcher(globToRegexp(glob));
    Values found;
    for (const std::string& path : files(call).list(folder, depth)) {
        call.evaluator.budget().spend();
        if (matcher.matches(path))
            found.push_back(Value::string(pattern.substr(0, fixed) + path));
    }
    return Value::set(Kind::String, std::move(found));
}

constexpr auto functions = std::to_array<Function>({
    {"abspath(path string)", "The path from the root, starting in the working directory.",
     [](const Call& c) { return Value::string(golib::resolvePath(c.runtime().workingDirectory, c.text(0))); }},
    {"basename(path string)", "The last part of a path.",
     [](const Call& c) { return Value::string(golib::baseName(c.text(0))); }},
    {"dirname(path string)", "A path without its last part.",
     [](const Call& c) { return Value::string(golib::directoryName(c.text(0))); }},
    {"file(path string)", "The text of a file. The path starts in the working directory.", file},
    {"filebase64(path string)", "The bytes of a file, in Base64.",
     [](const Call& c) { return Value::string(golib::encode(contents(c))); }},
    {"fileexists(path string)", "Whether there is a file at the path.", fileExists},
    {"fileset(folder string, pattern string)", "The files below a folder that match a pattern with *, **, ?, [] or {}.",
     fileSet},
    {"pathexpand(path string)", "Replaces a leading ~ with the home folder.",
     [](const Call& c) { return Value::string(withHome(c)); }},
});

} // namespace

std::span<const Function> fileFunctions()
{
    return functions;
}

} // namespace jobwright::hcl
