#include "backend/golib/time.h"

#include "backend/text/strings.h"

#include <fmt/core.h>

#include <array>
#include <limits>

namespace jobwright::golib {
namespace {

constexpr std::array<std::pair<std::string_view, int64_t>, 8> units{{{"ns", 1},
                                                                     {"us", 1000},
                                                                     {"µs", 1000},
                                                                     {"μs", 1000},
                                                                     {"ms", 1'000'000},
                                                                     {"s", second},
                                                                     {"m", minute},
                                                                     {"h", hour}}};

std::string_view takeWhile(std::string_view& text, bool (*takes)(char))
{
    const std::string_view taken = text.substr(0, std::ranges::find_if_not(text, takes) - text.begin());
    text.remove_prefix(taken.size());
    return taken;
}

/// `amount` divided by `unit`, a power of ten, with no trailing zeros.
std::string withFraction(uint64_t amount, uint64_t unit)
{
    std::string fraction = std::to_string(unit + (amount % unit)).substr(1);
    fraction.erase(fraction.find_last_not_of('0') + 1);
    return concat(std::to_string(amount / unit), fraction.empty() ? "" : ".", fraction);
}

} // namespace

std::optional<int64_t> parseDuration(std::string_view text)
{
    const bool isNegative = text.starts_with('-');
    text = isNegative ? text.substr(1) : withoutPrefix(text, "+");
    if (text == "0")
        return 0;
    const uint64_t most = uint64_t{std::numeric_limits<int64_t>::max()} + (isNegative ? 1 : 0);
    uint64_t total = 0;
    do {
        const std::string_view whole = takeWhile(text, isAsciiDigit);
        text = withoutPrefix(text, ".");
        const std::string_view fraction = takeWhile(text, isAsciiDigit).substr(0, 18);
        const std::string_view name = takeWhile(text, [](char c) { return c != '.' && !isAsciiDigit(c); });
        const auto* const unit = std::ranges::find(units, name, [](const auto& entry) { return entry.first; });
        const std::optional<uint64_t> count = whole.empty() ? 0 : toInteger<uint64_t>(whole);
        if (unit == units.end() || (whole.empty() && fraction.empty()) || !count || *count > most / unit->second)
            return std::nullopt;
        double scale = 1;
        for (size_t place = 0; place < fraction.size(); ++place)
            scale *= 10;
        const auto parts = static_cast<double>(toInteger<uint64_t>(fraction).value_or(0));
        const uint64_t amount =
            (*count * unit->second) + static_cast<uint64_t>(parts * (static_cast<double>(unit->second) / scale));
        if (amount > most - total)
            return std::nullopt;
        total += amount;
    } while (!text.empty());
    return static_cast<int64_t>(isNegative ? 0 - total : total);
}

std::string formatDuration(int64_t duration)
{
    const uint64_t size = duration < 0 ? 0 - static_cast<uint64_t>(duration) : static_cast<uint64_t>(duration);
    std::string text = duration < 0 ? "-" : "";
    if (size == 0)
        return "0s";
    if (size < 1000)
        return text + std::to_string(size) + "ns";
    if (size < 1'000'000)
        return text + withFraction(size, 1000) + "µs";
    if (size < second)
        return text + withFraction(size, 1'000'000) + "ms";
    if (size >= hour)
        text += fmt::format("{}h", size / hour);
    if (size >= minute)
        text += fmt::format("{}m", size % hour / minute);
    return text + withFraction(size % minute, second) + "s";
}

} // namespace jobwright::golib
