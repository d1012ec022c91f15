#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace jobwright::golib {

/// Durations are nanoseconds, as in Go.
inline constexpr int64_t second = 1'000'000'000;
inline constexpr int64_t minute = 60 * second;
inline constexpr int64_t hour = 60 * minute;
/// Stands for "never" in sums of durations, which then cannot overflow.
inline constexpr int64_t eternity = hour * 24 * 365;

[[nodiscard]] std::optional<int64_t> parseDuration(std::string_view text);
[[nodiscard]] std::string formatDuration(int64_t duration);

inline constexpr std::string_view rfc3339 = "2006-01-02T15:04:05Z07:00";
inline constexpr std::string_view rfc3339Nano = "2006-01-02T15:04:05.999999999Z07:00";

/// The fields of a time as a clock in its zone shows them.
struct Civil {
    int year = 1;
    int month = 1;
    int day = 1;
    int hour = 0;
    int minute = 0;
    int second = 0;
    int weekday = 0;
    int yearDay = 1;
};

/// Go's `time.Time`, with fixed zones only.
struct Time {
    /// Since 1970. The default is Go's zero time, the start of year 1.
    int64_t seconds = -62'135'596'800;
    int64_t nanoseconds = 0;
    int offset = 0;
    std::string zone = "UTC";

    /// `layout` is written with Go's reference date. Throws a `Failure`.
    [[nodiscard]] static Time parse(std::string_view layout, std::string_view text);
    [[nodiscard]] std::string format(std::string_view layout) const;
    [[nodiscard]] Civil civil() const;
    [[nodiscard]] Time plus(int64_t duration) const;
    [[nodiscard]] Time utc() const { return {seconds, nanoseconds}; }
};

} // namespace jobwright::golib
