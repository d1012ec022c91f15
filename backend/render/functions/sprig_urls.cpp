#include "backend/golib/encoding.h"
#include "backend/golib/regexp.h"
#include "backend/render/pass.h"
#include "backend/text/unicode.h"

#include <array>

namespace jobwright::render {
namespace {

using golib::percentDecode;
using golib::percentEncode;

/// `user:password`, escaped as Go writes it whatever its spelling was.
std::string normalUser(std::string_view written)
{
    const auto [user, password, hasPassword] = cut(written, ":");
    const auto normal = [](std::string_view part) { return percentEncode(percentDecode(part), "$&+,;="); };
    return concat(normal(user), hasPassword ? ":" : "", normal(password));
}

Value parseUrl(const Call& call)
{
    static constexpr std::string_view shape =
        R"((?s)^(?:([A-Za-z][A-Za-z0-9+.\-]*):)?(?://(?:([^/?#]*)@)?([^/?#]*))?([^?#]*)(?:\?([^#]*))?(?:#(.*))?$)";
    const golib::Regexp::Groups parts = golib::Regexp(shape).find(call.text(0));
    const auto refuse = [&call] { fail("\"%1\" is not a URL", call.text(0)); };
    if (parts.empty() || golib::Regexp("^[^#]*[[:cntrl:]]").matches(call.text(0)))
        refuse();
    const std::string_view path = parts[4];
    const bool isOpaque = !parts[1].empty() && parts[3].data() == nullptr && !path.starts_with('/');
    const golib::Regexp::Groups host =
        golib::Regexp(R"(^(?:\[([^\]]*)\]|([^ :\[\\^`{|}]*))(?::\d*)?$)").find(parts[3].empty() ? "" : parts[3]);
    if (host.empty() || (parts[1].empty() && contains(cut(path, "/").before, ":")))
        refuse();
    gotemplate::Entries entries;
    const auto add = [&entries](const char* name, std::string text) {
        entries.emplace(Value::string(name), Value::string(std::move(text)));
    };
    add("scheme", toLower(parts[1]));
    add("userinfo", normalUser(parts[2]));
    add("host", percentDecode(parts[3]));
    add("hostname", percentDecode(concat(host[1], host[2])));
    add("path", isOpaque ? "" : percentDecode(path));
    add("opaque", std::string(isOpaque ? path : ""));
    add("query", std::string(parts[5]));
    add("fragment", percentDecode(parts[6]));
    return Value::map(types::dictionary, std::move(entries));
}

Value joinUrl(const Call& call)
{
    const auto part = [&call](std::string_view name) {
        const auto found = call[0].entries().find(name);
        if (found != call[0].entries().end() && found->second.kind() != Kind::String)
            fail("the entry \"%1\" must be a string", name);
        return found == call[0].entries().end() ? std::string_view() : found->second.text();
    };
    const auto marked = [](std::string_view before, std::string_view text, std::string_view after = {}) {
        return text.empty() ? std::string() : concat(before, text, after);
    };
    const std::string authority =
        marked("", normalUser(part("userinfo")), "@") + percentEncode(part("host"), "!$&'()*+,;=:[]<>\"");
    const std::string path = percentEncode(part("path"), "$&+,/:;=@");
    std::string url = marked("", part("scheme"), ":");
    if (!part("opaque").empty())
        url += part("opaque");
    else
        url += concat(!authority.empty() || (!url.empty() && !path.empty()) ? "//" : "", authority,
                      !part("host").empty() && !path.empty() && path[0] != '/' ? "/" : "", path);
    return Value::string(url + marked("?", part("query"))
                         + marked("#", percentEncode(part("fragment"), "$&+,/:;=?@!()*")));
}

constexpr auto rows = std::to_array<Function>({
    {"sprig_urlParse(url string)",
     "A map of a URL's scheme, userinfo, host, hostname, path, opaque, query and fragment.", parseUrl},
    {"sprig_urlJoin(parts map[string]any)", "The URL that such a map describes.", joinUrl},
});

} // namespace

std::span<const Function> sprigUrlFunctions()
{
    return rows;
}

} // namespace jobwright::render
