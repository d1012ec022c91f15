#include "backend/timeline/supervisor.h"

#include <utility>

namespace jobwright::timeline {
namespace {

TemplateRunner::Rules rulesFor(const workload::Workload& workload, Version version, bool isOnce)
{
    TemplateRunner::Rules rules{{}, version, workload.retry, isOnce};
    for (const workload::Template& source : workload.processes.front().templates)
        rules.templates.push_back(
            {rules.templates.size(), source.wait.value_or(workload::Wait()), source.errorIsFatal});
    return rules;
}

} // namespace

Supervisor::Supervisor(Clock& clock, TemplateRunner::Desk& desk, Host& host, const workload::Workload& workload,
                       Version version, bool isOnce)
    : m_clock(clock), m_host(host), m_process(workload.processes.front()), m_supervision(*workload.supervision),
      m_isOnce(isOnce), m_runner(clock, desk, rulesFor(workload, version, isOnce),
                                 {[this](const std::vector<size_t>& written, bool isReady) {
                                      m_runner.pause();
                                      runCommands(written, {}, [this, hasWritten = !written.empty(), isReady] {
                                          tendChild(hasWritten, isReady);
                                      });
                                  },
                                  [this](const std::string& reason) { end(runnerFailed, reason); }})
{
}

// One at a time, and equal ones once. After a failure the rest still run.
void Supervisor::runCommands(std::vector<size_t> pending, std::string failure, Clock::Action then)
{
    std::erase_if(pending, [this](size_t index) { return m_process.templates[index].command.words.empty(); });
    if (m_hasEnded)
        return;
    if (pending.empty())
        return failure.empty() ? then() : end(runnerFailed, failure);
    const size_t first = pending.front();
    const workload::Command& command = m_process.templates[first].command;
    std::erase_if(pending, [&](size_t index) { return m_process.templates[index].command.words == command.words; });
    m_host.run(command, first,
               [this, pending, failure = std::move(failure), then = std::move(then)](const std::string& reason) {
                   runCommands(pending, failure.empty() ? reason : failure, then);
               });
}

void Supervisor::tendChild(bool hasWritten, bool isReady)
{
    const bool wantsChild = !m_supervision.child.words.empty();
    if (!wantsChild && isReady && m_isOnce)
        return end(0, phrase("every template has rendered"));
    if (m_hasChild && hasWritten) {
        return m_clock.between(0, m_supervision.splay, m_plans.unlessCancelled([this] {
            if (!m_supervision.childReloadSignal.empty()) {
                m_host.signalChild(m_supervision.childReloadSignal);
                return m_runner.resume();
            }
            m_hasChild = false;
            m_host.killChild(m_plans.unlessCancelled([this] { tendChild(false, true); }));
        }));
    }
    if (wantsChild && isReady && !std::exchange(m_hasChild, true))
        m_host.spawnChild();
    m_runner.resume();
}

void Supervisor::childExited(int status)
{
    m_hasChild = false;
    end(status, phrase("the child has exited with %1", status));
}

void Supervisor::end(int status, const std::string& reason)
{
    if (std::exchange(m_hasEnded, true))
        return;
    m_runner.stop();
    m_plans.cancel();
    m_host.killChild([this, status, reason] { m_host.finish(status, reason); });
}

} // namespace jobwright::timeline
