#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "backend/text/strings.h"

namespace re2 {
class RE2;
}

namespace jobwright::golib {

/// Go's `regexp` package, on RE2.
class Regexp {
public:
    /// The whole match and then each group; one that took no part is empty.
    using Groups = std::vector<std::string_view>;

    /// Throws a `Failure`. Compiled patterns are remembered, so this is cheap in a loop.
    explicit Regexp(std::string_view pattern);

    [[nodiscard]] bool matches(std::string_view text) const;
    /// Empty when there is no match.
    [[nodiscard]] Groups find(std::string_view text) const;
    /// At most `most` whole matches; negative means all.
    [[nodiscard]] std::vector<std::string_view> findAll(std::string_view text, long long most) const;
    [[nodiscard]] std::vector<std::string_view> split(std::string_view text, long long most) const;
    /// Unless `isLiteral`, `$1`, `${1}` and `$name` in the replacement stand for groups.
    [[nodiscard]] std::string replaceAll(std::string_view text, std::string_view replacement,
                                         bool isLiteral = false) const;
    [[nodiscard]] static std::string quote(std::string_view text);

    /// Empty for a group without one.
    [[nodiscard]] std::vector<std::string> groupNames() const;
    /// Stops when `visit` returns false.
    void forEachMatch(std::string_view text, const std::function<bool(const Groups&)>& visit) const;

    /// Appends `replacement`, with the groups of one match filled in.
    void expand(std::string& result, std::string_view replacement, const Groups& groups) const;

private:
    std::shared_ptr<const re2::RE2> m_compiled;
};

} // namespace jobwright::golib
