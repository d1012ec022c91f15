#include "backend/checks/checks.h"

#include "backend/golib/json_reader.h"
#include "backend/golib/path.h"
#include "backend/golib/yaml.h"
#include "backend/text/strings.h"
#include "backend/text/unicode.h"

#define TOML_ENABLE_FORMATTERS 0
#include <toml++/toml.h>

namespace jobwright::checks {
namespace {

/// The offset of a zero-based line and column, counted in code points.
size_t offsetOf(std::string_view text, size_t line, size_t column)
{
    size_t offset = 0;
    for (; line > 0 && text.find('\n', offset) != std::string_view::npos; --line)
        offset = text.find('\n', offset) + 1;
    for (; column > 0 && offset < text.size() && text[offset] != '\n'; --column)
        offset += firstRune(text.substr(offset)).size;
    return offset;
}

} // namespace

std::optional<OutputFault> findOutputFault(std::string_view destination, std::string_view text)
{
    const std::string extension = toLower(golib::extension(destination));
    try {
        if (extension == ".json" && !trimSpace(text).empty())
            std::ignore = json::Document(text).root();
        else if (extension == ".yaml" || extension == ".yml")
            std::ignore = yaml::parse(text, limits::collectionSize);
        else if (extension == ".toml")
            std::ignore = toml::parse(text);
    } catch (const json::Error& error) {
        return OutputFault{"JSON", error.offset, error.what()};
    } catch (const yaml::Error& error) {
        return OutputFault{"YAML", offsetOf(text, error.line, error.column), error.what()};
    } catch (const toml::parse_error& error) {
        return OutputFault{"TOML", offsetOf(text, error.source().begin.line - 1, error.source().begin.column - 1),
                           std::string(error.description())};
    } catch (const LimitExceeded&) {
        return std::nullopt; // Too large to judge, which is no fault of the file.
    }
    return std::nullopt;
}

} // namespace jobwright::checks
