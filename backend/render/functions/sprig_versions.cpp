#include "backend/golib/regexp.h"
#include "backend/render/functions/fields.h"

#include <fmt/core.h>

#include <array>

namespace jobwright::render {
namespace {

struct Version {
    std::array<uint64_t, 3> numbers{};
    std::string prerelease;
    std::string metadata;
    std::string original;
    bool isBehindPointer = true;
    /// In a constraint, how many of the numbers are given rather than left out or written as x.
    size_t given = 0;

    [[nodiscard]] std::string text() const
    {
        return fmt::format("{}.{}.{}{}{}{}{}", numbers[0], numbers[1], numbers[2], prerelease.empty() ? "" : "-",
                           prerelease, metadata.empty() ? "" : "+", metadata);
    }
};

constexpr std::string_view suffixes =
    R"((?:-([0-9A-Za-z\-]+(?:\.[0-9A-Za-z\-]+)*))?(?:\+([0-9A-Za-z\-]+(?:\.[0-9A-Za-z\-]+)*))?)";

Version parseVersion(std::string_view text, bool takesWildcards = false)
{
    const std::string_view number = takesWildcards ? "([0-9]+|[xX*])" : "([0-9]+)";
    const golib::Regexp::Groups groups =
        golib::Regexp(concat("^v?", number, "(?:\\.", number, ")?(?:\\.", number, ")?", suffixes, "$")).find(text);
    if (groups.empty())
        fail("\"%1\" is not a semantic version", text);
    Version version{{}, std::string(groups[4]), std::string(groups[5]), std::string(text)};
    while (version.given < 3) {
        const std::optional<uint64_t> value = toInteger<uint64_t>(groups[version.given + 1]);
        if (!value)
            break;
        version.numbers.at(version.given++) = *value;
    }
    return version;
}

std::strong_ordering compare(const Version& left, const Version& right)
{
    // A release follows its prereleases; among their parts, numbers come before words.
    const auto rank = [](const Version& version) {
        std::vector<std::tuple<bool, uint64_t, std::string_view>> parts;
        for (const std::string_view part : split(version.prerelease, "."))
            parts.emplace_back(!toInteger<uint64_t>(part), toInteger<uint64_t>(part).value_or(0), part);
        return std::tuple(version.numbers, version.prerelease.empty(), parts);
    };
    return rank(left) <=> rank(right);
}

bool satisfies(const Version& version, std::string_view op, const Version& bound)
{
    const auto sharesFirst = [&](size_t count) {
        return std::equal(version.numbers.begin(), version.numbers.begin() + count, bound.numbers.begin());
    };
    const std::strong_ordering order = compare(version, bound);
    const bool isWithin = bound.given == 3 ? order == 0 : sharesFirst(bound.given);
    if (op == "!=" && bound.given == 3)
        return !isWithin;
    if (!version.prerelease.empty() && bound.prerelease.empty())
        return false;
    if (op == "!=")
        return !isWithin || (bound.given == 0 && order != 0);
    if (op == ">")
        return order > 0 && (bound.given == 0 || !isWithin);
    if (op == "<=" || op == "=<")
        return order <= 0 || (bound.given == 0 ? version.numbers[0] == 0 && version.numbers[1] == 0 : isWithin);
    if (op == "<" || op == ">=" || op == "=>")
        return (order < 0) == (op == "<");
    if (op == "^") {
        const size_t firstNonZero =
            std::ranges::find_if(bound.numbers, [](uint64_t n) { return n != 0; }) - bound.numbers.begin();
        return order >= 0 && sharesFirst(std::min(firstNonZero + 1, bound.given == 0 ? 3 : bound.given));
    }
    if (op.starts_with('~'))
        return order >= 0
            && ((bound.given == 3 && bound.numbers == std::array<uint64_t, 3>{})
                || sharesFirst(std::min<size_t>(bound.given, 2)));
    return isWithin && order >= 0;
}

Value meetsConstraint(const Call& call)
{
    const std::string ranges = golib::Regexp(R"(([^\s,|]+)\s+-\s+([^\s,|]+))").replaceAll(call.text(0), ">=$1,<=$2");
    const Version version = parseVersion(call.text(1));
    const golib::Regexp term(R"(^[\s,]*(!=|>=|=>|<=|=<|~>|[=><~^]|)\s*([^\s,]+)\s*)");
    bool meetsAny = false;
    for (std::string_view alternative : split(ranges, "||")) {
        bool meetsAll = true;
        do {
            const golib::Regexp::Groups groups = term.find(alternative);
            if (groups.empty())
                fail("\"%1\" is not a version constraint", call.text(0));
            meetsAll = satisfies(version, groups[1], parseVersion(groups[2], true)) && meetsAll;
            alternative.remove_prefix(groups[0].size());
        } while (!alternative.empty());
        meetsAny = meetsAny || meetsAll;
    }
    return Value::boolean(meetsAny);
}

Value versionValue(Version version);

const Version& self(const Call& call)
{
    return call.self.object<Version>();
}

/// For the methods that Go declares on the pointer alone.
const Version& pointedSelf(const Call& call)
{
    if (!self(call).isBehindPointer)
        fail("the result of IncMajor, IncMinor or IncPatch lacks this method; pass its String to sprig_semver");
    return self(call);
}

int orderOf(const Call& call)
{
    const std::strong_ordering order = compare(pointedSelf(call), call[0].object<Version>());
    return static_cast<int>(order > 0) - static_cast<int>(order < 0);
}

template <size_t place>
Value increment(const Call& call)
{
    Version next{self(call).numbers};
    if (place < 2 || self(call).prerelease.empty())
        ++next.numbers[place];
    std::fill(next.numbers.begin() + place + 1, next.numbers.end(), 0);
    next.original = concat(self(call).original.starts_with('v') ? "v" : "", next.text());
    next.isBehindPointer = false;
    return versionValue(next).indirect();
}

const gotemplate::FunctionTable versionMethods(std::vector<Function>{
    {"String()", "", [](const Call& c) { return Value::string(self(c).text()); }},
    {"Original()", "", [](const Call& c) { return Value::string(pointedSelf(c).original); }},
    {"Major()", "", [](const Call& c) { return Value::unsignedInteger(self(c).numbers[0]); }},
    {"Minor()", "", [](const Call& c) { return Value::unsignedInteger(self(c).numbers[1]); }},
    {"Patch()", "", [](const Call& c) { return Value::unsignedInteger(self(c).numbers[2]); }},
    {"Prerelease()", "", [](const Call& c) { return Value::string(self(c).prerelease); }},
    {"Metadata()", "", [](const Call& c) { return Value::string(self(c).metadata); }},
    {"IncMajor()", "", increment<0>},
    {"IncMinor()", "", increment<1>},
    {"IncPatch()", "", increment<2>},
    {"Compare(other *semver.Version)", "", [](const Call& c) { return Value::integer(orderOf(c)); }},
    {"Equal(other *semver.Version)", "", [](const Call& c) { return Value::boolean(orderOf(c) == 0); }},
    {"LessThan(other *semver.Version)", "", [](const Call& c) { return Value::boolean(orderOf(c) < 0); }},
    {"LessThanEqual(other *semver.Version)", "", [](const Call& c) { return Value::boolean(orderOf(c) <= 0); }},
    {"GreaterThan(other *semver.Version)", "", [](const Call& c) { return Value::boolean(orderOf(c) > 0); }},
    {"GreaterThanEqual(other *semver.Version)", "", [](const Call& c) { return Value::boolean(orderOf(c) >= 0); }},
});

const Type versionType{.name = "semver.Version",
                       .kind = Kind::Struct,
                       .methods = &versionMethods,
                       .toString = [](const Value& value) { return value.object<Version>().text(); },
                       .toJson = [](const Value& value) { return Value::string(value.object<Version>().text()); },
                       .marshalsAsText = true};

Value versionValue(Version version)
{
    return Value::record(types::pointerTo(versionType), std::make_shared<const Version>(std::move(version)));
}

constexpr auto rows = std::to_array<Function>({
    {"sprig_semver(text string)", "A semantic version, with Major, Minor, Patch, Compare and more.",
     [](const Call& c) { return versionValue(parseVersion(c.text(0))); }},
    {"sprig_semverCompare(constraint string, version string)",
     "Whether the version meets a constraint such as \">= 1.2, < 2\".", meetsConstraint},
});

} // namespace

std::span<const Function> sprigVersionFunctions()
{
    return rows;
}

} // namespace jobwright::render
