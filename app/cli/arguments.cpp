#include "app/cli/arguments.h"

#include "backend/golib/strconv.h"
#include "backend/text/strings.h"
#include "backend/text/wording.h"

#include <ranges>

namespace jobwright::cli {

Arguments::Arguments(std::span<const std::string> words, const std::vector<Flag>& flags)
{
    for (auto word = words.begin(); word != words.end(); ++word) {
        if (*word == "--") {
            m_files.insert(m_files.end(), word + 1, words.end());
            break;
        }
        if (!word->starts_with('-') || *word == "-") {
            m_files.push_back(*word);
            continue;
        }
        const auto [name, attached, isAttached] = cut(withoutPrefix(std::string_view(*word).substr(1), "-"), "=");
        const auto flag = std::ranges::find(flags, name, &Flag::name);
        if (flag == flags.end()) {
            const std::string nearest = nearestName(name, flags | std::views::transform(&Flag::name));
            throw Refusal(nearest.empty() ? phrase("There is no flag -%1. See --help.", name)
                                          : phrase("There is no flag -%1. Did you mean -%2?", name, nearest));
        }
        std::vector<std::string>& values = m_values[std::string(name)];
        if (flag->value.empty()) {
            const std::optional<bool> isSet = isAttached ? golib::parseBool(attached) : true;
            if (!isSet)
                throw Refusal(phrase("-%1 is true or false, not \"%2\".", name, attached));
            values.emplace_back(*isSet ? "true" : "false");
        } else if (isAttached || word + 1 != words.end()) {
            values.emplace_back(isAttached ? attached : *++word);
        } else {
            throw Refusal(phrase("-%1 needs a value: %2.", name, flag->value));
        }
    }
}

std::vector<std::string> Arguments::all(std::string_view name) const
{
    const auto found = m_values.find(name);
    return found == m_values.end() ? std::vector<std::string>() : found->second;
}

} // namespace jobwright::cli
