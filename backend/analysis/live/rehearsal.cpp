#include "backend/analysis/live/rehearsal.h"

#include "backend/files/disk.h"
#include "backend/files/saving.h"
#include "backend/files/signals.h"
#include "backend/golib/path.h"
#include "backend/text/strings.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>
#include <QFile>
#include <QProcessEnvironment>
#include <QRandomGenerator>
#include <QTimer>
#include <csignal>
#include <cstring>
#include <filesystem>
#include <fnmatch.h>
#include <sys/prctl.h>
#include <unistd.h>
#include <utility>

namespace jobwright::analysis {
namespace {

using files::sendSignal;
using timeline::Supervisor;

constexpr int64_t millisecond = golib::second / 1000;
constexpr int filePollMs = 2000;

workload::Workload withoutProcesses(workload::Workload workload)
{
    workload.supervision->child = {};
    workload.supervision->pidFile.clear();
    for (workload::Template& source : workload.processes.front().templates)
        source.command = {};
    return workload;
}

QProcessEnvironment environmentFor(const workload::Command& command)
{
    QProcessEnvironment environment =
        command.isPristine ? QProcessEnvironment() : QProcessEnvironment::systemEnvironment();
    for (const QString& name : environment.keys()) {
        const auto matches = [&](const std::string& pattern) {
            return fnmatch(pattern.c_str(), qPrintable(name), 0) == 0;
        };
        if (std::ranges::any_of(command.denied, matches)
            || (!command.allowed.empty() && std::ranges::none_of(command.allowed, matches)))
            environment.remove(name);
    }
    for (const std::string& entry : command.custom)
        environment.insert(QString::fromStdString(entry).section(u'=', 0, 0),
                           QString::fromStdString(entry).section(u'=', 1));
    return environment;
}

int statusOf(const QProcess& process)
{
    constexpr int bySignal = 128;
    return process.exitStatus() == QProcess::NormalExit ? process.exitCode() : bySignal + process.exitCode();
}

} // namespace

Rehearsal::Rehearsal(std::shared_ptr<const Analysis> config, const cluster::Connection& connection, Options options,
                     QObject* parent)
    : QObject(parent), m_config(std::move(config)),
      m_workload(options.isDry ? withoutProcesses(m_config->workload) : m_config->workload), m_options(options),
      m_live(std::make_shared<cluster::LiveCluster>(connection)),
      m_supervisor(*this, *this, *this, m_workload, timeline::Versions().consulTemplate, options.isOnce),
      m_dryFiles(m_workload.processes.front().templates.size())
{
    m_clock.start();
    QMetaObject::invokeMethod(this, &Rehearsal::begin, Qt::QueuedConnection);
}

Rehearsal::~Rehearsal()
{
    for (QProcess* process : findChildren<QProcess*>()) {
        process->disconnect();
        sendSignal(*process, SIGKILL);
        process->waitForFinished();
    }
    if (m_hasPidFile)
        QFile::remove(QString::fromStdString(pathOf(m_workload.supervision->pidFile)));
}

std::vector<std::string> Rehearsal::intentions(const Analysis& config)
{
    const auto pathOf = [&](const std::string& written) {
        return golib::resolvePath(config.surroundings.workingDirectory, written);
    };
    const workload::Supervision& supervision = *config.workload.supervision;
    std::vector<std::string> sentences;
    for (const workload::Template& source : config.workload.processes.front().templates) {
        sentences.push_back(phrase("Write %1", pathOf(source.destination)));
        if (!source.command.words.empty())
            sentences.push_back(phrase("Run %1", join(source.command.words, " ")));
    }
    if (!supervision.pidFile.empty())
        sentences.push_back(phrase("Write %1", pathOf(supervision.pidFile)));
    if (!supervision.child.words.empty())
        sentences.push_back(phrase("Run %1", join(supervision.child.words, " ")));
    return sentences;
}

int Rehearsal::signalNumber(std::string_view name)
{
    for (int number = 1; number < SIGRTMIN; ++number) {
        if (const char* known = sigabbrev_np(number); known != nullptr && name == concat("SIG", known))
            return number;
    }
    return 0;
}

std::string Rehearsal::pathOf(const std::string& written) const
{
    return golib::resolvePath(m_config->surroundings.workingDirectory, written);
}

void Rehearsal::begin()
{
    for (const workload::Template& source : m_workload.processes.front().templates) {
        if (!source.text)
            return m_supervisor.end(Supervisor::runnerFailed, source.note);
    }
    if (const std::string& pidFile = m_workload.supervision->pidFile; !pidFile.empty()) {
        if (const auto error = files::write(pathOf(pidFile), std::to_string(QCoreApplication::applicationPid())))
            return m_supervisor.end(Supervisor::runnerFailed, *error);
        m_hasPidFile = true;
    }
    connect(m_live.get(), &cluster::LiveCluster::changed, this, &Rehearsal::renderAgain, Qt::QueuedConnection);
    auto* poll = new QTimer(this);
    connect(poll, &QTimer::timeout, this, [this] { m_readsFiles ? renderAgain() : void(); });
    poll->start(filePollMs);
    m_live->follow();
    m_supervisor.runner().start();
}

void Rehearsal::renderAgain()
{
    for (size_t index = 0; index < m_dryFiles.size(); ++index)
        m_supervisor.runner().invalidate(index);
    m_supervisor.runner().dataChanged(false);
}

void Rehearsal::stop()
{
    m_supervisor.end(Supervisor::interrupted, phrase("it is stopped"));
}

void Rehearsal::after(int64_t delay, Action action)
{
    const int64_t wait =
        std::clamp<int64_t>((delay + millisecond - 1) / millisecond, 0, std::numeric_limits<int>::max());
    QTimer::singleShot(static_cast<int>(wait), Qt::PreciseTimer, this, std::move(action));
}

void Rehearsal::between(int64_t least, int64_t most, Action action)
{
    after(least + (most > least ? QRandomGenerator::global()->bounded(static_cast<qint64>(most - least)) : 0),
          std::move(action));
}

render::Rendering Rehearsal::render(size_t index, render::Memory& memory)
{
    render::Surroundings surroundings = m_config->surroundings;
    surroundings.data = m_live;
    surroundings.files = files::diskReader();
    surroundings.now = {QDateTime::currentSecsSinceEpoch()};
    const workload::Process& process = m_workload.processes.front();
    render::Rendering rendering =
        render::Renderer(m_workload, surroundings, {}).render(process, process.templates[index], &memory);
    for (const render::Read& read : rendering.reads) {
        m_readsFiles = m_readsFiles || read.name.starts_with("file(");
        // A placeholder must never reach a real file.
        if (read.isUsed && read.status == render::Read::Status::Withheld)
            return {.status = render::Rendering::Status::Failed,
                    .error = {{phrase("Jobwright cannot run %1 for real", read.shownName(false))}}};
    }
    return rendering;
}

bool Rehearsal::write(size_t index, const render::Rendering& rendering)
{
    const workload::Template& source = m_workload.processes.front().templates[index];
    const std::string path = pathOf(source.destination);
    const std::string& text = rendering.output.text;
    const std::optional<std::string> before =
        m_options.isDry ? std::exchange(m_dryFiles[index], text) : files::read(path, limits::textSize).value;
    if (before == text)
        return false;
    if (m_options.isDry) {
        emit printed(QByteArray::fromStdString(
            concat("> ", source.destination, "\n", rendering.shownOutput(m_options.showsSecrets).text)));
        return true;
    }
    if (source.makesFolders)
        QDir().mkpath(QString::fromStdString(golib::directoryName(path)));
    std::error_code ignored;
    const auto present = static_cast<unsigned>(std::filesystem::status(path, ignored).permissions()) & 0777U;
    std::optional<std::string> error =
        before && source.keepsBackup ? files::write(path + ".bak", *before, present) : std::nullopt;
    error =
        error ? error : files::write(path, text, before && !source.hasOwnPermissions ? present : source.permissions);
    if (error)
        throw Failure(*error);
    note(phrase("wrote %1", path));
    return true;
}

void Rehearsal::noteBlocked(size_t index, const render::Read& read)
{
    note(phrase("%1 waits for %2: %3", m_workload.processes.front().templates[index].destination, read.shownName(false),
                read.shownWhy(false)));
}

QProcess* Rehearsal::prepare(const workload::Command& command)
{
    auto* process = new QProcess(this);
    QStringList words;
    std::ranges::transform(command.words, std::back_inserter(words), QString::fromStdString);
    process->setProgram(words.takeFirst());
    process->setArguments(words);
    process->setWorkingDirectory(QString::fromStdString(m_config->surroundings.workingDirectory));
    process->setProcessEnvironment(environmentFor(command));
    process->setProcessChannelMode(m_options.sharesStreams ? QProcess::ForwardedChannels : QProcess::MergedChannels);
    process->setInputChannelMode(m_options.sharesStreams ? QProcess::ForwardedInputChannel
                                                         : QProcess::ManagedInputChannel);
    process->setChildProcessModifier([isShell = words.value(0) == u"-c"] {
        prctl(PR_SET_PDEATHSIG, SIGTERM);
        // As in consul-template, so that signals reach what the shell has started.
        if (isShell)
            setpgid(0, 0);
    });
    connect(process, &QProcess::readyRead, this, [this, process] { emit printed(process->readAll()); });
    connect(process, &QProcess::finished, process, &QObject::deleteLater);
    note(phrase("runs %1", join(command.words, " ")));
    return process;
}

void Rehearsal::run(const workload::Command& command, size_t /*templateIndex*/,
                    std::function<void(const std::string&)> done)
{
    QProcess* process = prepare(command);
    const std::string line = abbreviated(join(command.words, " "));
    const auto report = [this, process, done = std::move(done)](const std::string& failure) {
        if (!process->property("isReported").toBool() && !process->setProperty("isReported", true))
            after(0, [done, failure] { done(failure); });
    };
    connect(process, &QProcess::finished, this, [=] {
        report(statusOf(*process) == 0 ? "" : phrase("the command %1 has exited with %2", line, statusOf(*process)));
    });
    process->start();
    if (!process->waitForStarted())
        return report(phrase("%1 cannot be started: %2", line, process->errorString().toStdString()));
    if (command.timeout <= 0)
        return report({});
    after(command.timeout, [process = QPointer(process), report, line] {
        if (!process)
            return;
        report(phrase("the command %1 has run out of time", line));
        sendSignal(*process, SIGKILL);
    });
}

void Rehearsal::spawnChild()
{
    m_child = prepare(m_workload.supervision->child);
    connect(m_child, &QProcess::finished, this,
            [this] { m_supervisor.childExited(statusOf(*std::exchange(m_child, nullptr))); });
    m_child->start();
    if (!m_child->waitForStarted())
        m_supervisor.end(
            Supervisor::runnerFailed,
            phrase("%1 cannot be started: %2", m_child->program().toStdString(), m_child->errorString().toStdString()));
}

void Rehearsal::signalChild(const std::string& signal)
{
    if (!m_child || m_child->processId() <= 0)
        return;
    note(phrase("sends %1 to the child", signal));
    sendSignal(*m_child, signalNumber(signal));
}

void Rehearsal::killChild(Action done)
{
    if (!m_child || m_child->state() == QProcess::NotRunning)
        return done();
    const workload::Process& process = m_workload.processes.front();
    disconnect(m_child, &QProcess::finished, this, nullptr);
    connect(m_child, &QProcess::finished, this, std::move(done));
    signalChild(process.killSignal);
    after(process.killTimeout, [child = m_child] { child ? sendSignal(*child, SIGKILL) : void(); });
}

void Rehearsal::finish(int status, const std::string& reason)
{
    note(phrase("ends: %1", reason));
    emit finished(status);
}

} // namespace jobwright::analysis
