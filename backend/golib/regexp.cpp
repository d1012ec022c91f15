#include "backend/golib/regexp.h"

#include "backend/text/failure.h"
#include "backend/text/limits.h"
#include "backend/text/strings.h"
#include "backend/text/unicode.h"

#include <re2/re2.h>

#include <map>

namespace jobwright::golib {
namespace {

/// Go also takes `(?<name>`, which this RE2 knows only as `(?P<name>`.
std::string withPythonGroupNames(std::string_view pattern)
{
    std::string result;
    bool inClass = false;
    for (size_t at = 0; at < pattern.size(); ++at) {
        result += pattern[at];
        if (pattern[at] == '\\' && at + 1 < pattern.size()) {
            result += pattern[++at];
        } else if (pattern[at] == '[' || pattern[at] == ']') {
            inClass = pattern[at] == '[';
        } else if (!inClass && pattern.substr(at).starts_with("(?<")) {
            result += "?P";
            ++at;
        }
    }
    return result;
}

/// Go takes a byte that is not UTF-8 for a character, and RE2 matches nothing against it.
std::string withSubstitutes(std::string_view text)
{
    std::string result(text);
    for (size_t at = 0; at < text.size(); at += firstRune(text.substr(at)).size) {
        if (static_cast<unsigned char>(text[at]) > 0x7F && firstRune(text.substr(at)).size == 1)
            result[at] = '\x1A';
    }
    return result;
}

} // namespace

Regexp::Regexp(std::string_view pattern)
{
    constexpr size_t mostRemembered = 256;
    thread_local std::map<std::string, std::shared_ptr<const RE2>, std::less<>> remembered;
    auto found = remembered.find(pattern);
    if (found == remembered.end()) {
        if (remembered.size() >= mostRemembered)
            remembered.clear();
        found = remembered.emplace(pattern, std::make_shared<RE2>(withPythonGroupNames(pattern), RE2::Quiet)).first;
    }
    m_compiled = found->second;
    if (!m_compiled->ok())
        fail("error parsing regexp: %1", m_compiled->error());
}

bool Regexp::matches(std::string_view text) const
{
    return isValidUtf8(text) ? RE2::PartialMatch({text.data(), text.size()}, *m_compiled) : !find(text).empty();
}

void Regexp::forEachMatch(std::string_view text, const std::function<bool(const Groups&)>& visit) const
{
    std::vector<re2::StringPiece> pieces(static_cast<size_t>(m_compiled->NumberOfCapturingGroups()) + 1);
    Groups groups(pieces.size());
    const std::string substituted = isValidUtf8(text) ? "" : withSubstitutes(text);
    const char* const searched = substituted.empty() ? text.data() : substituted.data();
    const auto inText = [&](re2::StringPiece piece) {
        return piece.data() == nullptr ? std::string_view() : text.substr(piece.data() - searched, piece.size());
    };
    size_t previousEnd = std::string_view::npos;
    for (size_t at = 0; at <= text.size();) {
        if (!m_compiled->Match({searched, text.size()}, at, text.size(), RE2::UNANCHORED, pieces.data(),
                               static_cast<int>(pieces.size())))
            return;
        std::ranges::transform(pieces, groups.begin(), inText);
        const size_t end = groups[0].data() + groups[0].size() - text.data();
        // An empty match right after another match does not count.
        if (end != previousEnd && !visit(groups))
            return;
        previousEnd = end;
        at = groups[0].empty() ? end + std::max<size_t>(firstRune(text.substr(end)).size, 1) : end;
    }
}

Regexp::Groups Regexp::find(std::string_view text) const
{
    Groups first;
    forEachMatch(text, [&first](const Groups& groups) {
        first = groups;
        return false;
    });
    return first;
}

std::vector<std::string_view> Regexp::findAll(std::string_view text, long long most) const
{
    std::vector<std::string_view> found;
    if (most != 0) {
        forEachMatch(text, [&](const Groups& groups) {
            found.push_back(groups[0]);
            return std::ssize(found) != most;
        });
    }
    return found;
}

std::vector<std::string_view> Regexp::split(std::string_view text, long long most) const
{
    if (most == 0)
        return {};
    if (text.empty() && !m_compiled->pattern().empty())
        return {text};
    std::vector<std::string_view> parts;
    size_t begin = 0;
    size_t lastMatch = 0;
    for (const std::string_view match : findAll(text, most)) {
        if (std::ssize(parts) + 1 == most)
            break;
        lastMatch = match.data() - text.data();
        if (lastMatch + match.size() > 0)
            parts.push_back(text.substr(begin, lastMatch - begin));
        begin = lastMatch + match.size();
    }
    if (lastMatch != text.size())
        parts.push_back(text.substr(begin));
    return parts;
}

void Regexp::expand(std::string& result, std::string_view replacement, const Groups& groups) const
{
    while (true) {
        const auto [plain, rest, found] = cut(replacement, "$");
        result += plain;
        if (!found)
            return;
        const size_t braces = rest.starts_with('{') ? 1 : 0;
        size_t end = braces;
        for (Rune rune = firstRune(rest.substr(end)); isLetter(rune.code) || isDigit(rune.code) || rune.code == '_';
             rune = firstRune(rest.substr(end)))
            end += rune.size;
        const std::string name(rest.substr(braces, end - braces));
        if (name.empty() || (braces > 0 && !rest.substr(end).starts_with('}'))) {
            result += '$';
            replacement = withoutPrefix(rest, "$");
            continue;
        }
        replacement = rest.substr(end + braces);
        const auto& named = m_compiled->NamedCapturingGroups();
        std::optional<size_t> index = name.size() > 1 && name[0] == '0' ? std::nullopt : toInteger<size_t>(name);
        if (!index && named.contains(name))
            index = named.at(name);
        if (index && *index < groups.size())
            result += groups[*index];
        limits::checkTextSize(result.size());
    }
}

std::string Regexp::replaceAll(std::string_view text, std::string_view replacement, bool isLiteral) const
{
    std::string result;
    size_t copied = 0;
    forEachMatch(text, [&](const Groups& groups) {
        const size_t begin = groups[0].data() - text.data();
        result += text.substr(copied, begin - copied);
        if (isLiteral)
            result += replacement;
        else
            expand(result, replacement, groups);
        limits::checkTextSize(result.size());
        copied = begin + groups[0].size();
        return true;
    });
    return result.append(text, copied);
}

std::string Regexp::quote(std::string_view text)
{
    std::string result;
    for (const char c : text)
        result.append(isOneOf(c, "\\.+*?()|[]{}^$") ? 1 : 0, '\\').append(1, c);
    return result;
}

std::vector<std::string> Regexp::groupNames() const
{
    std::vector<std::string> names(m_compiled->NumberOfCapturingGroups());
    for (const auto& [number, name] : m_compiled->CapturingGroupNames())
        names[number - 1] = name;
    return names;
}

} // namespace jobwright::golib
