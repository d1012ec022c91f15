#include "backend/golib/time.h"

#include "backend/text/failure.h"
#include "backend/text/strings.h"
#include "backend/text/unicode.h"

#include <fmt/core.h>

#include <array>
#include <chrono>
#include <span>

namespace jobwright::golib {
namespace {

constexpr std::array<std::string_view, 12> monthNames{"January",   "February", "March",    "April",
                                                      "May",       "June",     "July",     "August",
                                                      "September", "October",  "November", "December"};
constexpr std::array<std::string_view, 7> dayNames{"Sunday",   "Monday", "Tuesday", "Wednesday",
                                                   "Thursday", "Friday", "Saturday"};
constexpr int64_t secondsPerDay = 86400;

/// The elements of a layout, each ahead of any that it starts with.
constexpr auto elements = std::to_array<std::string_view>(
    {"January", "Jan",       "Monday",  "Mon",    "MST",   "2006", "002",       "__2",     "_2",     "01",    "02",
     "03",      "04",        "05",      "06",     "15",    "1",    "2",         "3",       "4",      "5",     "PM",
     "pm",      "-07:00:00", "-070000", "-07:00", "-0700", "-07",  "Z07:00:00", "Z070000", "Z07:00", "Z0700", "Z07"});

/// The element that `layout` starts with, or nothing if it starts with plain text.
std::string_view elementAt(std::string_view layout)
{
    if (layout.size() > 1 && isOneOf(layout[0], ".,") && isOneOf(layout[1], "09")) {
        const size_t end = std::min(layout.find_first_not_of(layout[1], 1), layout.size());
        return end < layout.size() && isAsciiDigit(layout[end]) ? "" : layout.substr(0, end);
    }
    for (const std::string_view element : elements) {
        if (!layout.starts_with(element) || layout.starts_with("_2006"))
            continue;
        const bool startsWord =
            (element == "Jan" || element == "Mon") && layout.size() > 3 && layout[3] >= 'a' && layout[3] <= 'z';
        return startsWord ? "" : element;
    }
    return "";
}

struct NumericElement {
    std::string_view element;
    int Civil::* field;
    int width;
    char padding;
};

constexpr auto numericElements = std::to_array<NumericElement>({
    {"2006", &Civil::year, 4, '0'},
    {"06", &Civil::year, 2, '0'},
    {"01", &Civil::month, 2, '0'},
    {"1", &Civil::month, 2, 0},
    {"02", &Civil::day, 2, '0'},
    {"_2", &Civil::day, 2, ' '},
    {"2", &Civil::day, 2, 0},
    {"002", &Civil::yearDay, 3, '0'},
    {"__2", &Civil::yearDay, 3, ' '},
    {"15", &Civil::hour, 2, '0'},
    {"03", &Civil::hour, 2, '0'},
    {"3", &Civil::hour, 2, 0},
    {"04", &Civil::minute, 2, '0'},
    {"4", &Civil::minute, 2, 0},
    {"05", &Civil::second, 2, '0'},
    {"5", &Civil::second, 2, 0},
});

const NumericElement* findNumeric(std::string_view element)
{
    const auto* const found = std::ranges::find(numericElements, element, &NumericElement::element);
    return found == numericElements.end() ? nullptr : found;
}

std::string formatOffset(std::string_view element, int offset)
{
    if (element[0] == 'Z' && offset == 0)
        return "Z";
    const int size = std::abs(offset);
    const std::string_view colon = contains(element, ":") ? ":" : "";
    std::string text = fmt::format("{}{:02}", offset < 0 ? '-' : '+', size / 3600);
    if (element.size() > 3)
        text += fmt::format("{}{:02}", colon, size / 60 % 60);
    if (element.size() > 6)
        text += fmt::format("{}{:02}", colon, size % 60);
    return text;
}

std::string formatElement(std::string_view element, const Time& time, const Civil& civil)
{
    if (const NumericElement* numeric = findNumeric(element)) {
        int value = civil.*numeric->field;
        value = element == "06" ? value % 100 : value;
        value = element.ends_with('3') ? ((value + 11) % 12) + 1 : value;
        const int width = numeric->padding == 0 ? 1 : numeric->width;
        return numeric->padding == '0' ? fmt::format("{:0{}}", value, width) : fmt::format("{:{}}", value, width);
    }
    const size_t nameSize = element.size() == 3 ? 3 : std::string_view::npos;
    if (element.starts_with("Jan"))
        return std::string(monthNames.at(civil.month - 1).substr(0, nameSize));
    if (element.starts_with("Mon"))
        return std::string(dayNames.at(civil.weekday).substr(0, nameSize));
    if (element == "PM" || element == "pm")
        return civil.hour >= 12 ? std::string(element) : replaceAll(replaceAll(element, "P", "A"), "p", "a");
    if (element == "MST")
        return time.zone.empty() ? formatOffset("-0700", time.offset) : time.zone;
    if (element[0] == '-' || element[0] == 'Z')
        return formatOffset(element, time.offset);
    std::string fraction = fmt::format("{:09}", time.nanoseconds).substr(0, element.size() - 1);
    if (element[1] == '9')
        fraction.erase(fraction.find_last_not_of('0') + 1);
    return fraction.empty() ? "" : element[0] + fraction;
}

class TimeParser {
public:
    TimeParser(std::string_view layout, std::string_view text) : m_layout(layout), m_whole(text), m_text(text) {}

    Time parse()
    {
        for (std::string_view layout = m_layout; !layout.empty();) {
            const std::string_view element = elementAt(layout);
            if (element.empty())
                readPlain(layout[0]);
            layout.remove_prefix(std::max<size_t>(element.size(), 1));
            if (!element.empty())
                readElement(element, elementAt(layout));
        }
        require(m_text.empty());
        return finish();
    }

private:
    void require(bool holds) const
    {
        if (!holds)
            fail("\"%1\" is not a valid time of the form %2.", abbreviated(m_whole), m_layout);
    }

    bool accept(std::string_view prefix)
    {
        const bool found = m_text.starts_with(prefix);
        m_text = withoutPrefix(m_text, prefix);
        return found;
    }

    void readPlain(char expected)
    {
        if (expected != ' ') {
            require(accept({&expected, 1}));
        } else if (!m_afterSpace) {
            require(m_text.empty() || m_text[0] == ' ');
            m_text.remove_prefix(std::min(m_text.find_first_not_of(' '), m_text.size()));
        }
        m_afterSpace = expected == ' ';
    }

    int readNumber(size_t fewest, size_t most)
    {
        const size_t size = std::min<size_t>(std::ranges::find_if_not(m_text, isAsciiDigit) - m_text.begin(), most);
        require(size >= fewest);
        const int value = toInteger<int>(m_text.substr(0, size)).value_or(0);
        m_text.remove_prefix(size);
        return value;
    }

    int readName(std::span<const std::string_view> names, bool isShort)
    {
        for (size_t index = 0; index < names.size(); ++index) {
            const std::string_view name = names[index].substr(0, isShort ? 3 : std::string_view::npos);
            if (equalsIgnoringCase(m_text.substr(0, name.size()), name)) {
                m_text.remove_prefix(name.size());
                return static_cast<int>(index);
            }
        }
        require(false);
        return 0;
    }

    /// With `exactly` 0, any fraction or none.
    void readFraction(size_t exactly)
    {
        if (m_text.size() < 2 || !isOneOf(m_text[0], ".,") || !isAsciiDigit(m_text[1]))
            return require(exactly == 0);
        m_text.remove_prefix(1);
        const size_t available = std::ranges::find_if_not(m_text, isAsciiDigit) - m_text.begin();
        require(available >= exactly);
        std::string digits(m_text.substr(0, exactly > 0 ? exactly : available));
        m_text.remove_prefix(digits.size());
        digits.resize(9, '0');
        m_time.nanoseconds = toInteger<int64_t>(digits).value_or(0);
    }

    void readOffset(std::string_view element)
    {
        if (element[0] == 'Z' && accept("Z"))
            return;
        const bool isWest = accept("-");
        require(isWest || accept("+"));
        std::array<int, 3> parts{readNumber(2, 2)};
        for (size_t index = 1; index < parts.size() && element.size() > 3 * index; ++index) {
            require(!contains(element, ":") || accept(":"));
            parts.at(index) = readNumber(2, 2);
        }
        require(parts[0] <= 24 && parts[1] <= 60 && parts[2] <= 60);
        m_time.offset = (parts[0] * 3600 + parts[1] * 60 + parts[2]) * (isWest ? -1 : 1);
        if (m_time.offset != 0 && m_time.zone == "UTC")
            m_time.zone.clear();
    }

    void readNumeric(const NumericElement& numeric, std::string_view next)
    {
        for (int spaces = 1; numeric.padding == ' ' && spaces < numeric.width; ++spaces)
            accept(" ");
        const auto width = static_cast<size_t>(numeric.width);
        int value = readNumber(numeric.padding == '0' && numeric.element != "15" ? width : 1, width);
        if (numeric.element == "06")
            value += value >= 69 ? 1900 : 2000;
        require(!numeric.element.ends_with('3') || value <= 12);
        m_civil.*numeric.field = value;
        if (numeric.field == &Civil::second && !next.starts_with('.') && !next.starts_with(','))
            readFraction(0);
    }

    void readElement(std::string_view element, std::string_view next)
    {
        m_afterSpace = false;
        if (const NumericElement* numeric = findNumeric(element)) {
            readNumeric(*numeric, next);
        } else if (element.starts_with("Jan")) {
            m_civil.month = readName(monthNames, element.size() == 3) + 1;
        } else if (element.starts_with("Mon")) {
            readName(dayNames, element.size() == 3);
        } else if (element == "PM" || element == "pm") {
            m_isAfternoon = accept(element);
            require(*m_isAfternoon || accept(element == "PM" ? "AM" : "am"));
        } else if (element == "MST") {
            m_time.zone = m_text.substr(0, m_text.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ"));
            require(m_time.zone.size() >= 3 && m_time.zone.size() <= 5 && accept(m_time.zone));
        } else if (element[0] == '-' || element[0] == 'Z') {
            readOffset(element);
        } else {
            readFraction(element[1] == '0' ? element.size() - 1 : 0);
        }
    }

    Time finish()
    {
        using namespace std::chrono;
        const year_month_day date = year(m_civil.year) / m_civil.month / m_civil.day;
        require(date.ok() && m_civil.hour < 24 && m_civil.minute < 60 && m_civil.second < 60);
        require(m_civil.yearDay >= 1 && m_civil.yearDay <= (date.year().is_leap() ? 366 : 365));
        if (m_isAfternoon && m_civil.hour <= 12)
            m_civil.hour = (m_civil.hour % 12) + (*m_isAfternoon ? 12 : 0);
        const bool hasDate = m_civil.month != 1 || m_civil.day != 1;
        const int64_t dayCount = sys_days(date).time_since_epoch().count() + (hasDate ? 0 : m_civil.yearDay - 1);
        m_time.seconds =
            dayCount * secondsPerDay + m_civil.hour * 3600L + m_civil.minute * 60L + m_civil.second - m_time.offset;
        return m_time;
    }

    std::string_view m_layout;
    std::string_view m_whole;
    std::string_view m_text;
    Civil m_civil{.year = 0};
    Time m_time;
    std::optional<bool> m_isAfternoon;
    bool m_afterSpace = false;
};

} // namespace

Time Time::parse(std::string_view layout, std::string_view text)
{
    return TimeParser(layout, text).parse();
}

Civil Time::civil() const
{
    using namespace std::chrono;
    const sys_seconds local{std::chrono::seconds(seconds + offset)};
    const sys_days midnight = floor<days>(local);
    const year_month_day date(midnight);
    const auto ofDay = static_cast<int>((local - midnight).count());
    return {.year = static_cast<int>(date.year()),
            .month = static_cast<int>(static_cast<unsigned>(date.month())),
            .day = static_cast<int>(static_cast<unsigned>(date.day())),
            .hour = ofDay / 3600,
            .minute = ofDay / 60 % 60,
            .second = ofDay % 60,
            .weekday = static_cast<int>(weekday(midnight).c_encoding()),
            .yearDay = static_cast<int>((midnight - sys_days(date.year() / 1 / 1)).count()) + 1};
}

std::string Time::format(std::string_view layout) const
{
    const Civil fields = civil();
    std::string text;
    while (!layout.empty()) {
        const std::string_view element = elementAt(layout);
        text += element.empty() ? std::string(1, layout[0]) : formatElement(element, *this, fields);
        layout.remove_prefix(std::max<size_t>(element.size(), 1));
    }
    return text;
}

Time Time::plus(int64_t duration) const
{
    Time later = *this;
    const int64_t fraction = nanoseconds + (duration % second) + second;
    later.seconds += (duration / second) + (fraction / second) - 1;
    later.nanoseconds = fraction % second;
    return later;
}

} // namespace jobwright::golib
