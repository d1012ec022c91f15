#include "backend/checks/rules.h"

#include "backend/golib/regexp.h"
#include "backend/text/unicode.h"

#include <array>

namespace jobwright::checks {
namespace {

struct CronField {
    const char* name;
    /// One value, as a pattern.
    std::string_view value;
    int mostStep;
    /// Further forms that only this field has, with `%` for a value.
    std::string_view special = "";
};

constexpr std::array<CronField, 7> cronFields{{
    {"second", "0?[0-9]|[1-5][0-9]", 59},
    {"minute", "0?[0-9]|[1-5][0-9]", 59},
    {"hour", "0?[0-9]|1[0-9]|2[0-3]", 23},
    {"day of the month", "0?[1-9]|[12][0-9]|3[01]", 31, "|l|lw|%w"},
    {"month",
     "0?[1-9]|1[012]|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|january|february|march|april|june|july|august|"
     "september|october|november|december",
     12},
    {"day of the week", "0?[0-7]|sun|mon|tue|wed|thu|fri|sat|sunday|monday|tuesday|wednesday|thursday|friday|saturday",
     6, "|%l|%#[1-5]"},
    {"year", "19[789][0-9]|20[0-9]{2}", 2099},
}};

bool isCronEntry(std::string_view entry, const CronField& field)
{
    const auto [span, step, hasStep] = cut(entry, "/");
    const int stride = toInteger<int>(step).value_or(0);
    const std::string forms = concat("^(?:\\*|%|%-%", hasStep ? "" : concat("|\\?", field.special), ")$");
    const auto [first, last, isRange] = cut(span, "-");
    const bool runsBackwards =
        isRange && field.mostStep != 6 && toInteger<int>(first) > toInteger<int>(last).value_or(9999);
    return (!hasStep || (stride >= 1 && stride <= field.mostStep)) && !runsBackwards
        && golib::Regexp(replaceAll(forms, "%", concat("(?:", field.value, ")"))).matches(span);
}

/// What is wrong with a cron expression; empty if nothing is.
std::string cronFault(std::string_view expression)
{
    const std::string text = toLower(expression);
    if (isOneOf(trimSpace(expression), {"@yearly", "@annually", "@monthly", "@weekly", "@daily", "@hourly"}))
        return {};
    const std::vector<std::string_view> parts = golib::Regexp("\\S+").findAll(text, cronFields.size());
    if (parts.size() < 5)
        return phrase("it needs five fields (minute, hour, day, month, weekday), or a name such as @daily");
    for (size_t index = 0; index < parts.size(); ++index) {
        const CronField& field = cronFields.at(index + (parts.size() == cronFields.size() ? 0 : 1));
        for (const std::string_view entry : split(parts[index], ",")) {
            if (!isCronEntry(entry, field))
                return phrase("\"%1\" is not a valid %2", entry, field.name);
        }
    }
    return {};
}

} // namespace

void checkPeriodic(const Node& periodic, Diagnostics& diagnostics)
{
    const Settings settings(diagnostics, periodic);
    hcl::Values expressions = periodic["crons"].items();
    settings.refuseIf(!expressions.empty() && !periodic.text("cron").empty(), {"cron", "crons"},
                      "Use either cron or crons, not both.");
    if (!periodic.text("cron").empty())
        expressions.push_back(periodic["cron"]);
    else
        settings.require("crons");
    for (const hcl::Value& expression : expressions) {
        if (const std::string fault = cronFault(expression.text()); !fault.empty())
            diagnostics.add(Code::InvalidValue, expression.origin(),
                            phrase("This is not a cron expression: %1.", fault));
    }
    // Which zones exist is up to the server's own database; only their form is in the file.
    const golib::Regexp zone(
        R"(^(|[A-Z][\w+\-]*|(Africa|America|Antarctica|Arctic|Asia|Atlantic|Australia|Brazil|Canada|Chile|Etc|Europe|Indian|Mexico|Pacific|US)(/[A-Z][\w+\-]*)+)$)");
    settings.refuseIf(!zone.matches(periodic.text("time_zone")), {"time_zone"},
                      "This is not a time zone such as \"UTC\" or \"Europe/Berlin\".");
}

} // namespace jobwright::checks
