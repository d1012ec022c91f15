#include "backend/checks/rules.h"

#include "backend/jobspec/lowering.h"

#include <cmath>
#include <utility>

namespace jobwright::checks {
namespace {

using golib::formatDuration;
using golib::hour;
using golib::second;

void checkRestart(const GroupScope& scope)
{
    const Settings restart(scope.diagnostics, {scope.group.child("restart")});
    const auto [attempts, interval, delay, fails, renders] = jobspec::restartPolicyOf(scope.job, restart);
    restart.checkChoice("mode", false);
    restart.checkAtLeast("interval", 5 * second);
    restart.refuseIf(attempts == 0 && restart.text("mode") == "delay", {"attempts", "mode"},
                     "With no attempts, the mode must be \"fail\".");
    restart.refuseIf(static_cast<double>(attempts) * static_cast<double>(delay) > static_cast<double>(interval),
                     {"interval", "attempts", "delay"},
                     "%1 restarts with a delay of %2 do not fit into an interval of %3.", attempts,
                     formatDuration(delay), formatDuration(interval));
}

/// The time that `attempts` reschedules take, by Nomad's own estimate.
double timeForAttempts(std::string_view function, int64_t attempts, double delay, double most)
{
    if (function == "constant")
        return static_cast<double>(attempts) * delay;
    double total = 0;
    double previous = delay;
    double next = delay;
    for (int64_t count = 0; count < std::min<int64_t>(attempts, 10'000); ++count) {
        if (function == "exponential") {
            const double doubled = std::ldexp(delay, static_cast<int>(count));
            total = doubled > most ? total + most : doubled;
        } else if (count < 2 || next >= most) {
            total = count < 2 ? delay : total + most;
        } else {
            previous = std::exchange(next, previous + next);
            total = next > most ? total + most : next;
            next = std::min(next, most);
        }
    }
    return total;
}

void checkReschedule(const GroupScope& scope)
{
    const Settings policy = scope.inherited("reschedule");
    const bool isService = scope.jobType() == "service";
    const int64_t attempts = policy.number("attempts", isService ? 0 : 1);
    const bool isUnlimited = policy.flag("unlimited", isService);
    policy.refuseIf(policy.exists() && scope.isSystem(), {}, "A %1 job cannot have a reschedule block.",
                    scope.jobType());
    if (!policy.exists() || scope.isSystem() || (attempts <= 0 && !isUnlimited))
        return;
    const int64_t interval = policy.number("interval", isService ? 0 : 24 * hour);
    const int64_t delay = policy.number("delay", (isService ? 30 : 5) * second);
    const int64_t mostDelay = policy.number("max_delay", isService ? hour : 0);
    const std::string_view function = policy.text("delay_function", isService ? "exponential" : "constant");
    const size_t errors = scope.diagnostics.errorCount();
    policy.refuseIf(attempts > 0 && isUnlimited, {"attempts", "unlimited"},
                    "With a number of attempts, set unlimited = false.");
    policy.checkAtLeast("delay", 5 * second);
    policy.checkChoice("delay_function", false);
    policy.refuseIf(function != "constant" && mostDelay < delay, {"max_delay", "delay", "delay_function"},
                    "max_delay (%1) must be at least the delay (%2).", formatDuration(mostDelay),
                    formatDuration(delay));
    policy.refuseIf(!isUnlimited && interval < 15 * second, {"interval", "attempts"},
                    "With a number of attempts, the interval must be at least 15s.");
    if (!isUnlimited && errors == scope.diagnostics.errorCount()) {
        policy.refuseIf(timeForAttempts(function, attempts, static_cast<double>(delay), static_cast<double>(mostDelay))
                            > static_cast<double>(interval),
                        {"interval", "attempts"}, "%1 attempts with these delays do not fit into an interval of %2.",
                        attempts, formatDuration(interval));
    }
}

void checkUpdate(const GroupScope& scope)
{
    const Settings update = scope.inherited("update");
    if (!update.exists())
        return;
    update.refuseIf(isOneOf(scope.jobType(), {"batch", "sysbatch"}), {}, "A %1 job cannot have an update block.",
                    scope.jobType());
    update.checkChoice("health_check", false);
    for (const char* name : {"max_parallel", "canary", "min_healthy_time", "progress_deadline"})
        update.checkAtLeast(name, 0);
    update.checkAtLeast("healthy_deadline", 1);
    update.checkAtLeast("stagger", 1);
    update.refuseIf(update.flag("auto_promote") && update.number("canary") == 0, {"auto_promote", "canary"},
                    "auto_promote needs at least one canary.");
    const int64_t deadline = update.number("healthy_deadline", jobspec::defaults::healthyDeadline);
    const int64_t progress = update.number("progress_deadline", jobspec::defaults::progressDeadline);
    const int64_t healthy = update.number("min_healthy_time", jobspec::defaults::minHealthyTime);
    update.refuseIf(healthy >= deadline, {"min_healthy_time", "healthy_deadline"},
                    "min_healthy_time (%1) must be less than healthy_deadline (%2).", formatDuration(healthy),
                    formatDuration(deadline));
    update.refuseIf(progress != 0 && deadline >= progress, {"healthy_deadline", "progress_deadline"},
                    "healthy_deadline (%1) must be less than progress_deadline (%2).", formatDuration(deadline),
                    formatDuration(progress));
}

void checkMigrate(const GroupScope& scope)
{
    const Settings migrate = scope.inherited("migrate");
    if (scope.jobType() != "service")
        return migrate.refuseIf(migrate.exists(), {}, "Only a service job can have a migrate block.");
    migrate.checkChoice("health_check", migrate.number("max_parallel", 1) == 0);
    for (const char* name : {"max_parallel", "min_healthy_time", "healthy_deadline"})
        migrate.checkAtLeast(name, 0);
    migrate.refuseIf(migrate.number("min_healthy_time", jobspec::defaults::minHealthyTime)
                         > migrate.number("healthy_deadline", jobspec::defaults::healthyDeadline),
                     {"min_healthy_time", "healthy_deadline"},
                     "min_healthy_time cannot be more than healthy_deadline.");
}

void checkDisconnect(const GroupScope& scope)
{
    const Settings disconnect(scope.diagnostics, {scope.group.child("disconnect")});
    const int64_t stopAfter = disconnect.number("stop_on_client_after");
    disconnect.checkAtLeast("lost_after", 0);
    disconnect.checkAtLeast("stop_on_client_after", 0);
    disconnect.checkChoice("reconcile");
    disconnect.refuseIf(stopAfter != 0 && scope.isSystem(), {"stop_on_client_after"},
                        "Only a service or batch job can have stop_on_client_after.");
    disconnect.refuseIf(disconnect.has("stop_on_client_after") && disconnect.number("lost_after") > 0,
                        {"stop_on_client_after", "lost_after"},
                        "Use either lost_after or stop_on_client_after, not both.");
}

void checkScaling(const GroupScope& scope)
{
    const Settings scaling(scope.diagnostics, {scope.group.child("scaling")});
    if (!scaling.exists())
        return;
    const int64_t least = scaling.number("min", scope.count());
    scaling.checkAtLeast("min", 0);
    scaling.checkAtLeast("max", least);
    Settings(scope.diagnostics, scope.group)
        .refuseIf(scope.count() < least || scope.count() > scaling.number("max"), {"count"},
                  "The count must lie within the scaling block's %1 to %2.", least, scaling.number("max"));
}

} // namespace

void checkPolicies(const GroupScope& scope)
{
    checkRestart(scope);
    checkReschedule(scope);
    checkUpdate(scope);
    checkMigrate(scope);
    checkDisconnect(scope);
    checkScaling(scope);
}

} // namespace jobwright::checks
