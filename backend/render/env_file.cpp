#include "backend/render/env_file.h"

#include "backend/golib/json_reader.h"
#include "backend/text/strings.h"
#include "backend/text/unicode.h"

namespace jobwright::render {
namespace {

/// The reason never quotes the line, which may hold a secret.
struct BadLine {
    std::string reason;
    const char* place;
};

std::string_view readName(std::string_view written)
{
    const std::string_view name = withoutPrefix(trimSpace(written), "export ");
    if (name.empty())
        throw BadLine{phrase("there is no name before \"=\""), written.data()};
    const auto* bad = std::ranges::find_if(name, [](char c) { return !isAsciiWord(c) && c != '.' && c != '/'; });
    if (!isAsciiLetter(name[0]) && name[0] != '_')
        bad = name.begin();
    if (bad != name.end())
        throw BadLine{phrase("a name starts with a letter or _, and goes on with letters, digits, _, . and /"), bad};
    return name;
}

/// Passes the quoted piece that `rest` starts with, and gives its text.
std::string takeQuoted(std::string_view& rest)
{
    const char mark = rest[0];
    size_t end = 1;
    while (end < rest.size() && rest[end] != mark)
        end += mark == '"' && rest[end] == '\\' ? 2 : 1;
    if (end >= rest.size())
        throw BadLine{phrase("a quote is not closed on this line; toJSON writes any value safely"), rest.data()};
    const std::string_view quoted = rest.substr(0, end + 1);
    rest.remove_prefix(quoted.size());
    if (mark == '\'' || !contains(quoted, "\\"))
        return std::string(quoted.substr(1, end - 1));
    const auto text = attempt([quoted] { return json::Document(quoted).root().string(); }).value;
    // JSON's reader lets half a surrogate pair through as U+FFFD, and Nomad's does not.
    const auto hasReplacement = [](std::string_view part) { return contains(part, "\uFFFD"); };
    if (!text || (hasReplacement(*text) && !hasReplacement(quoted) && !contains(toLower(quoted), "\\ufffd")))
        throw BadLine{phrase("between double quotes, only JSON's escapes are allowed"),
                      quoted.data() + quoted.find('\\')};
    return *text;
}

std::string readValue(std::string_view rest)
{
    std::string value;
    size_t significant = 0;
    while (!rest.empty() && rest[0] != '#') {
        const std::string_view before = rest;
        const size_t size = value.size();
        if (isOneOf(rest[0], "\"'")) {
            value += takeQuoted(rest);
        } else {
            value += rest[0];
            rest.remove_prefix(1);
        }
        const std::string_view passed = before.substr(0, before.size() - rest.size());
        if (const auto* control = std::ranges::find_if(passed, [](unsigned char c) { return c < ' '; });
            control != passed.end())
            throw BadLine{phrase("a value cannot hold a tab or another control character"), control};
        // Nomad counts one byte too few after a character outside ASCII, which a comment then cuts off.
        if (passed != " " && value.size() > size)
            significant =
                value.size() - (static_cast<unsigned char>(value.back()) > 0x7F && !contains(passed, "\\u") ? 1 : 0);
    }
    return rest.empty() ? value : value.substr(0, significant);
}

bool isSecretWithin(const gotemplate::Output& output, std::string_view part)
{
    const size_t begin = part.data() - output.text.data();
    const auto* const end = output.pieces.data() + output.pieces.size();
    for (const auto* piece = output.pieceAt(begin);
         piece != nullptr && piece != end && piece->range.begin < begin + part.size(); ++piece) {
        if (piece->origin.isSecret)
            return true;
    }
    return false;
}

EnvEntry readLine(const gotemplate::Output& output, std::string_view line)
{
    constexpr size_t longestLine = (size_t{64} * 1024) - 1;
    const auto [name, value, found] = cut(trimSpace(line), "=");
    if (line.size() > longestLine || !found)
        throw BadLine{found ? phrase("the line is longer than 64 KB") : phrase("there is no \"=\""),
                      trimSpace(line).data()};
    const size_t begin = line.data() - output.text.data();
    EnvEntry entry{std::string(readName(name)), readValue(trimSpace(value)),
                   ByteRange::between(begin, begin + line.size()), isSecretWithin(output, name),
                   isSecretWithin(output, line)};
    if (!isValidUtf8(entry.value))
        throw BadLine{phrase("the value is not UTF-8, or Nomad cuts its last character in two at the comment"),
                      value.data()};
    return entry;
}

} // namespace

void readEnvironment(Rendering& rendering)
{
    const gotemplate::Output& output = rendering.output;
    std::map<std::string, EnvEntry> entries;
    size_t number = 0;
    try {
        for (const std::string_view line : split(output.text, "\n")) {
            ++number;
            if (trimSpace(line).empty() || trimSpace(line).starts_with('#'))
                continue;
            EnvEntry entry = readLine(output, line);
            entries[entry.name] = entry;
        }
    } catch (const BadLine& bad) {
        const size_t offset = bad.place - output.text.data();
        const ByteRange place = output.sourceOf(offset);
        rendering.status = Rendering::Status::Failed;
        rendering.error = {phrase("line %1 of the rendered file is not a variable: %2", number, bad.reason), place,
                           place.begin};
        return;
    }
    for (auto& [name, entry] : entries)
        rendering.environment.push_back(std::move(entry));
}

} // namespace jobwright::render
