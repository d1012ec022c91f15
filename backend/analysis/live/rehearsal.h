#pragma once

#include "backend/analysis/analysis.h"
#include "backend/cluster/live/live_cluster.h"
#include "backend/timeline/supervisor.h"

#include <QElapsedTimer>
#include <QPointer>
#include <QProcess>

namespace jobwright::analysis {

/// Runs a consul-template config on this machine: the simulator's state machine, on the real clock, with real files
/// and processes. It starts once the event loop runs. Its processes end with it.
class Rehearsal : public QObject,
                  private timeline::Clock,
                  private timeline::TemplateRunner::Desk,
                  private timeline::Supervisor::Host {
    Q_OBJECT

public:
    struct Options {
        bool isOnce = false;
        /// Prints each file instead of writing it, and runs nothing.
        bool isDry = false;
        bool showsSecrets = false;
        /// Processes use this program's own standard streams; otherwise what they print comes as `printed`.
        bool sharesStreams = false;
    };

    /// `config` is the analysis of a config without errors.
    Rehearsal(std::shared_ptr<const Analysis> config, const cluster::Connection& connection, Options options,
              QObject* parent = nullptr);
    ~Rehearsal() override;

    /// Ends the child as the config says, and then `finished` follows.
    void stop();
    void signalChild(const std::string& signal) override;

    /// What it will write and run, a sentence each.
    [[nodiscard]] static std::vector<std::string> intentions(const Analysis& config);
    /// Zero if there is no such signal.
    [[nodiscard]] static int signalNumber(std::string_view name);

signals:
    void noted(const QString& sentence);
    void printed(const QByteArray& text);
    void finished(int status);

private:
    [[nodiscard]] int64_t now() const override { return m_clock.nsecsElapsed(); }
    void after(int64_t delay, Action action) override;
    void between(int64_t least, int64_t most, Action action) override;

    [[nodiscard]] render::Rendering render(size_t index, render::Memory& memory) override;
    bool write(size_t index, const render::Rendering& rendering) override;
    [[nodiscard]] std::string outage() const override { return m_live->unreachable(); }
    void noteBlocked(size_t index, const render::Read& read) override;
    void noteWaiting(size_t /*index*/) override {}

    void run(const workload::Command& command, size_t templateIndex,
             std::function<void(const std::string&)> done) override;
    void spawnChild() override;
    void killChild(Action done) override;
    void finish(int status, const std::string& reason) override;

    void begin();
    void renderAgain();
    void note(const std::string& sentence) { emit noted(QString::fromStdString(sentence)); }
    [[nodiscard]] QProcess* prepare(const workload::Command& command);
    [[nodiscard]] std::string pathOf(const std::string& written) const;

    std::shared_ptr<const Analysis> m_config;
    /// Without its child and commands in a dry run.
    workload::Workload m_workload;
    Options m_options;
    std::shared_ptr<cluster::LiveCluster> m_live;
    QElapsedTimer m_clock;
    timeline::Supervisor m_supervisor;
    std::vector<std::optional<std::string>> m_dryFiles;
    QPointer<QProcess> m_child;
    bool m_hasPidFile = false;
    bool m_readsFiles = false;
};

} // namespace jobwright::analysis
