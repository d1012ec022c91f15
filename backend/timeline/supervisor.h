#pragma once

#include "backend/timeline/template_runner.h"

namespace jobwright::timeline {

/// What consul-template does around its runner: commands, and the `exec` child.
class Supervisor {
public:
    /// Real processes, or simulated ones.
    class Host {
    public:
        virtual ~Host() = default;
        /// `done` gets the reason if the command failed or ran out of time.
        virtual void run(const workload::Command& command, size_t templateIndex,
                         std::function<void(const std::string&)> done) = 0;
        virtual void spawnChild() = 0;
        virtual void signalChild(const std::string& signal) = 0;
        /// With the kill signal, and with SIGKILL after the timeout.
        virtual void killChild(Clock::Action done) = 0;
        virtual void finish(int status, const std::string& reason) = 0;
    };

    static constexpr int interrupted = 12;
    static constexpr int runnerFailed = 14;

    /// `workload` is that of a consul-template config, and must outlive this.
    Supervisor(Clock& clock, TemplateRunner::Desk& desk, Host& host, const workload::Workload& workload,
               Version version, bool isOnce);

    [[nodiscard]] TemplateRunner& runner() { return m_runner; }
    /// The child has ended by itself.
    void childExited(int status);
    /// Stops the child first.
    void end(int status, const std::string& reason);

private:
    void runCommands(std::vector<size_t> pending, std::string failure, Clock::Action then);
    void tendChild(bool hasWritten, bool isReady);

    Clock& m_clock;
    Host& m_host;
    const workload::Process& m_process;
    const workload::Supervision& m_supervision;
    bool m_isOnce;
    TemplateRunner m_runner;
    Plans m_plans;
    bool m_hasChild = false;
    bool m_hasEnded = false;
};

} // namespace jobwright::timeline
