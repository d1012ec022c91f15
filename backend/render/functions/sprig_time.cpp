#include "backend/golib/strconv.h"
#include "backend/render/functions/fields.h"

#include <array>
#include <chrono>
#include <cmath>

namespace jobwright::render {
namespace {

using golib::Time;

const Time& timeOf(const Value& value)
{
    return value.object<Time>();
}

std::string timeText(const Value& self)
{
    return timeOf(self).format("2006-01-02 15:04:05.999999999 -0700 MST");
}

int64_t between(const Time& earlier, const Time& later)
{
    constexpr int64_t mostSeconds = 9'000'000'000;
    return (std::clamp(later.seconds - earlier.seconds, -mostSeconds, mostSeconds) * golib::second) + later.nanoseconds
        - earlier.nanoseconds;
}

template <int golib::Civil::* field>
Value civilField(const Call& call)
{
    return Value::integer(timeOf(call.self).civil().*field);
}

template <int64_t unit>
Value sinceEpoch(const Call& call)
{
    const Time& time = timeOf(call.self);
    return Value::integer(static_cast<int64_t>((static_cast<uint64_t>(time.seconds) * (golib::second / unit))
                                               + (time.nanoseconds / unit)),
                          types::int64);
}

template <int64_t unit>
Value inUnits(const Call& call)
{
    return Value::real(call.self.toReal() / unit);
}

const Type monthType{.name = "time.Month", .kind = Kind::Int, .toString = [](const Value& self) {
                         return Time::parse("1", std::to_string(self.toInt())).format("January");
                     }};
const Type weekdayType{.name = "time.Weekday", .kind = Kind::Int, .toString = [](const Value& self) {
                           return Time{(self.toInt() + 3) * 86400}.format("Monday");
                       }};

const gotemplate::FunctionTable durationMethods(std::vector<Function>{
    {"String()", "", [](const Call& c) { return Value::string(golib::formatDuration(c.self.toInt())); }},
    {"Hours()", "", inUnits<golib::hour>},
    {"Minutes()", "", inUnits<golib::minute>},
    {"Seconds()", "", inUnits<golib::second>},
});

/// Go takes a duration, or a constant.
Value add(const Call& call)
{
    const bool isWhole = call[0].kind() == Kind::Float && std::abs(call[0].toReal()) < 0x1p63
        && std::trunc(call[0].toReal()) == call[0].toReal();
    if (!call[0].is(durationType) && !call[0].is(types::integer) && !isWhole)
        fail("this needs a value of type %1, not %2", durationType.name, call[0].type().name);
    return timeValue(timeOf(call.self).plus(isWhole ? static_cast<int64_t>(call[0].toReal()) : call.integer(0)));
}

/// A day that the month lacks runs over into the next.
Value addDate(const Call& call)
{
    using namespace std::chrono;
    constexpr int64_t most = 10'000;
    if (std::ranges::any_of(call.arguments, [](const Value& count) { return std::abs(count.toReal()) > most; }))
        fail("Jobwright adds at most %1 years, months or days", most);
    Time time = timeOf(call.self);
    const golib::Civil civil = time.civil();
    const year_month from{year(civil.year), month(civil.month)};
    const days moved = sys_days((from + years(call.integer(0)) + months(call.integer(1))) / 1) - sys_days(from / 1);
    time.seconds += seconds(moved + days(call.integer(2))).count();
    return timeValue(time);
}

const gotemplate::FunctionTable timeMethods(std::vector<Function>{
    {"Format(layout string)", "", [](const Call& c) { return Value::string(timeOf(c.self).format(c.text(0))); }},
    {"String()", "", [](const Call& c) { return Value::string(timeText(c.self)); }},
    {"UTC|Local()", "", [](const Call& c) { return timeValue(timeOf(c.self).utc()); }},
    {"Unix()", "", sinceEpoch<golib::second>},
    {"UnixMilli()", "", sinceEpoch<1'000'000>},
    {"UnixMicro()", "", sinceEpoch<1000>},
    {"UnixNano()", "", sinceEpoch<1>},
    {"Year()", "", civilField<&golib::Civil::year>},
    {"Month()", "", [](const Call& c) { return civilField<&golib::Civil::month>(c).as(monthType); }},
    {"Day()", "", civilField<&golib::Civil::day>},
    {"Weekday()", "", [](const Call& c) { return civilField<&golib::Civil::weekday>(c).as(weekdayType); }},
    {"YearDay()", "", civilField<&golib::Civil::yearDay>},
    {"Hour()", "", civilField<&golib::Civil::hour>},
    {"Minute()", "", civilField<&golib::Civil::minute>},
    {"Second()", "", civilField<&golib::Civil::second>},
    {"Nanosecond()", "", [](const Call& c) { return Value::integer(timeOf(c.self).nanoseconds); }},
    {"IsZero()", "", [](const Call& c) { return Value::boolean(between(timeOf(c.self), {}) == 0); }},
    {"Add(duration any)", "", add},
    {"AddDate(years int, months int, days int)", "", addDate},
    {"Sub(earlier time.Time)", "",
     [](const Call& c) { return Value::integer(between(timeOf(c[0]), timeOf(c.self)), durationType); }},
    {"Before(other time.Time)", "",
     [](const Call& c) { return Value::boolean(between(timeOf(c.self), timeOf(c[0])) > 0); }},
    {"After(other time.Time)", "",
     [](const Call& c) { return Value::boolean(between(timeOf(c.self), timeOf(c[0])) < 0); }},
    {"Equal(other time.Time)", "",
     [](const Call& c) { return Value::boolean(between(timeOf(c.self), timeOf(c[0])) == 0); }},
});

Value parseTime(const Call& call)
{
    return timeValue(Time::parse(call.text(0), call.text(1)));
}

Value modify(const Call& call)
{
    const std::optional<int64_t> duration = golib::parseDuration(call.text(0));
    if (!duration)
        fail("\"%1\" is not a duration such as \"1h30m\"", call.text(0));
    return timeValue(timeOf(call[1]).plus(*duration));
}

const Time& now(const Call& call)
{
    return Pass::of(call).session().surroundings.now;
}

Value ago(const Call& call)
{
    const Time then =
        call[0].kind() == Kind::Int ? Time{call.integer(0)} : (call[0].is(timeType) ? timeOf(call[0]) : now(call));
    Value text = Value::string(golib::formatDuration(between(then, now(call)) / golib::second * golib::second));
    text.origin.isSample = true;
    return text;
}

Value duration(const Call& call)
{
    const int64_t seconds = call[0].is(types::int64) ? call.integer(0) : golib::parseInt(call.text(0)).value_or(0);
    return Value::string(golib::formatDuration(static_cast<int64_t>(static_cast<uint64_t>(seconds) * golib::second)));
}

Value roundDuration(const Call& call)
{
    constexpr int64_t day = 24 * golib::hour;
    constexpr std::array<std::pair<int64_t, const char*>, 6> units{{{365 * day, "y"},
                                                                    {30 * day, "mo"},
                                                                    {day, "d"},
                                                                    {golib::hour, "h"},
                                                                    {golib::minute, "m"},
                                                                    {golib::second, "s"}}};
    int64_t length = call[0].is(types::int64) ? call.integer(0) : golib::parseDuration(call.text(0)).value_or(0);
    length = call[0].is(timeType) ? between(timeOf(call[0]), now(call)) : length;
    for (const auto& [size, name] : units) {
        if (length > size || length < -size)
            return Value::string(std::to_string(std::abs(length / size)) + name);
    }
    return Value::string("0s");
}

constexpr auto rows = std::to_array<Function>({
    {"sprig_mustToDate(layout string, text string)",
     "Reads a time in a Go layout. A preview takes the client's zone to be UTC.", parseTime},
    {"sprig_toDate(layout string, text string)", "As sprig_mustToDate, but the zero time if the text does not fit.",
     [](const Call& c) { return attempt([&] { return parseTime(c); }).value.value_or(timeValue({})); }},
    {"sprig_mustDateModify|sprig_must_date_modify(duration string, time time.Time)", "The time moved by a duration.",
     modify},
    {"sprig_unixEpoch(time time.Time)", "The seconds since 1970, as a string.",
     [](const Call& c) { return Value::string(std::to_string(timeOf(c[0]).seconds)); }},
    {"sprig_ago(time any)", "How long ago the time was.", ago},
    {"sprig_duration(seconds any)", "Seconds, as an int64 or a string, in the form 1m35s.", duration},
    {"sprig_durationRound(duration any)", "A duration in its largest unit.", roundDuration},
});

} // namespace

const Type durationType{.name = "time.Duration",
                        .kind = Kind::Int,
                        .methods = &durationMethods,
                        .toString = [](const Value& self) { return golib::formatDuration(self.toInt()); }};
const Type timeType{.name = "time.Time",
                    .kind = Kind::Struct,
                    .methods = &timeMethods,
                    .toString = timeText,
                    .toJson = [](const Value& self) { return Value::string(timeOf(self).format(golib::rfc3339Nano)); },
                    .marshalsAsText = true};

Value timeValue(Time time)
{
    return Value::record(timeType, std::make_shared<const Time>(std::move(time)));
}

std::span<const Function> sprigTimeFunctions()
{
    return rows;
}

} // namespace jobwright::render
