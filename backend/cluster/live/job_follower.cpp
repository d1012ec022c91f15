#include "backend/cluster/live/job_follower.h"

#include "backend/text/line_diff.h"
#include "backend/text/strings.h"

#include <utility>

namespace jobwright::cluster {

std::vector<std::string> JobFollower::poll()
{
    // Each log is a request of its own.
    constexpr size_t mostLogged = 12;
    m_allocations = m_job.allocations();
    std::erase_if(m_allocations, [this](const Allocation& one) { return one.jobVersion < m_version; });
    std::vector<std::string> lines;
    size_t tasks = 0;
    for (const Allocation& allocation : m_allocations) {
        for (const TaskState& task : allocation.tasks) {
            Seen& seen = m_seen[allocation.id + task.name];
            const std::string name = allocation.labelOf(task);
            for (const TaskEvent& event : task.events) {
                if (event.time > seen.lastEvent)
                    lines.push_back(concat(name, " ", event.type, ": ", event.message));
                seen.lastEvent = std::max(seen.lastEvent, event.time);
            }
            if (std::ranges::count(task.events, "Started", &TaskEvent::type) + (seen.logged[0] > 0 ? 1 : 0)
                        + (task.state == "running" ? 1 : 0)
                    == 0
                || seen.hasEnded)
                continue;
            if (++tasks > mostLogged) {
                if (!std::exchange(m_saidTooMany, true))
                    lines.push_back(phrase("Logs are followed for %1 tasks at a time.", mostLogged));
                continue;
            }
            seen.hasEnded = task.state == "dead";
            for (const size_t stream : {0, 1}) {
                const std::string text = m_job.log(allocation, task.name, stream == 1, seen.logged.at(stream));
                seen.logged.at(stream) += text.size();
                for (const std::string_view line : splitLines(text))
                    lines.push_back(concat(name, " | ", trimRight(line)));
            }
        }
    }
    return lines;
}

} // namespace jobwright::cluster
