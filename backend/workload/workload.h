#pragma once

#include "backend/golib/time.h"
#include "backend/text/host.h"
#include "backend/text/text_map.h"

#include <algorithm>
#include <array>
#include <functional>
#include <map>
#include <span>

namespace jobwright::jobspec {
struct Node;
}

/// The form that every kind of input is lowered to. Previews, diffs and timelines are written against this.
namespace jobwright::workload {

struct Variable {
    enum class Source : uint8_t { Nomad, Port, Meta, EnvBlock, Node, Template, Host };

    std::string value;
    Source source = Source::Nomad;
    /// Where it is set, if a file sets it.
    std::optional<Span> span;
    /// The name under which the user can set it, if it is a sample or is made from one.
    std::string sample;
};

using Variables = std::map<std::string, Variable, std::less<>>;

/// What a process's templates can read with `env`. All but the node's facts are also its environment.
class Environment {
public:
    /// `make` runs at most once, and only if someone asks: most of a large job's tasks are never looked at.
    explicit Environment(std::function<Variables()> make) : m_make(std::move(make)) {}

    [[nodiscard]] const Variables& variables() const
    {
        std::call_once(m_made, [this] { m_variables = m_make(); });
        return m_variables;
    }

private:
    std::function<Variables()> m_make;
    mutable std::once_flag m_made;
    mutable Variables m_variables;
};

struct TemplateText {
    std::string text;
    TextMap map;

    /// The whole of `file`, which holds `text`.
    [[nodiscard]] static TemplateText ofFile(std::string text, FileId file);
};

enum class ChangeMode : uint8_t { Restart, Signal, Script, Noop };

/// A change is written once there has been no other for `min`, and at the latest after `max`. Off if `min` is zero.
struct Wait {
    int64_t min = 0;
    int64_t max = 0;
};

/// A program that consul-template runs.
struct Command {
    /// Empty for none.
    std::vector<std::string> words;
    Span span;
    /// Zero means that nobody waits for it.
    int64_t timeout = 30 * golib::second;
    /// Its environment: the runner's own unless pristine, filtered by patterns, and then `custom`.
    bool isPristine = false;
    std::vector<std::string> allowed;
    std::vector<std::string> denied;
    std::vector<std::string> custom;
};

/// Durations here and below are nanoseconds.
struct Template {
    /// Null if the text is not to be had here; `note` then says why.
    std::shared_ptr<const TemplateText> text;
    std::string note;
    Span span;
    /// Relative to the process's folder.
    std::string destination;
    std::string leftDelimiter = "{{";
    std::string rightDelimiter = "}}";
    unsigned permissions = 0644;
    bool failsOnMissingKey = false;
    /// Its output is read as environment variables.
    bool isEnvironment = false;
    bool isOnce = false;
    ChangeMode changeMode = ChangeMode::Restart;
    std::string signal = "SIGHUP";
    int64_t splay = 5 * golib::second;
    /// Nothing for the default, which depends on Nomad's version.
    std::optional<Wait> wait;
    /// Its block, if it has one.
    const jobspec::Node* block = nullptr;

    // For consul-template alone:
    Command command;
    std::vector<std::string> deniedFunctions;
    bool hasOwnPermissions = true;
    bool keepsBackup = false;
    bool makesFolders = true;
    bool errorIsFatal = true;
};

struct Service {
    std::string name;
    Span span;
    /// Registered in Nomad rather than in Consul.
    bool isNomads = false;
    std::vector<std::string> tags;
    bool hasSidecar = false;
    std::string portLabel;
    /// Zero unless the port is static.
    int64_t port = 0;
    /// The longest of its checks' intervals; zero if it has none.
    int64_t checkInterval = 0;
    /// How long after registration `check_restart` acts on checks that never pass; nothing if it does not.
    std::optional<int64_t> patience;
    Span patiencePlace;
};

struct RestartPolicy {
    int64_t attempts = 0;
    int64_t interval = 0;
    int64_t delay = 0;
    /// Otherwise it waits for the next interval.
    bool fails = true;
    bool rendersTemplates = false;
};

enum class Stage : uint8_t { Prestart, Main, Poststart, Poststop };

/// As `lifecycle` spells them, by stage.
inline constexpr std::array<std::string_view, 4> hooks{"prestart", "", "poststart", "poststop"};

[[nodiscard]] constexpr std::string_view hookOf(Stage stage)
{
    return hooks.at(static_cast<size_t>(stage));
}

[[nodiscard]] constexpr Stage stageOf(std::string_view hook)
{
    const auto* const found = std::ranges::find(hooks, hook);
    return found != hooks.end() ? static_cast<Stage>(found - hooks.begin()) : Stage::Main;
}

struct Process {
    std::string group;
    std::string name;
    Span span;
    std::vector<Template> templates;
    std::shared_ptr<const Environment> environment;
    /// The folder to which `file` is confined; empty if it is not.
    std::string sandbox;
    /// Which instance of dynamic blocks it is, such as `group["eu"]`.
    std::string iteration;
    /// Its block, if it has one.
    const jobspec::Node* block = nullptr;
    Stage stage = Stage::Main;
    bool isSidecar = false;
    bool isLeader = false;
    /// An exit with 0 is final.
    bool isMeantToEnd = false;
    RestartPolicy restart;
    std::vector<Service> services;
    int64_t shutdownDelay = 0;
    int64_t killTimeout = 5 * golib::second;
    std::string killSignal;

    [[nodiscard]] bool isOneShot() const { return stage != Stage::Main && !isSidecar; }

    /// `group/task`, or nothing for a template on its own.
    [[nodiscard]] std::string path() const { return group.empty() ? name : group + "/" + name; }
};

struct UpdatePolicy {
    /// Zero if there are no deployments.
    int64_t maxParallel = 0;
    int64_t canaries = 0;
    bool promotesItself = false;
    bool waitsForChecks = true;
    int64_t minHealthyTime = 0;
    int64_t healthyDeadline = 0;
    Span deadlinePlace;
};

struct Group {
    std::string name;
    const jobspec::Node* block = nullptr;
    /// Which of the workload's processes are its tasks.
    size_t firstProcess = 0;
    size_t processCount = 0;
    int64_t count = 1;
    int64_t shutdownDelay = 0;
    std::vector<Service> services;
    UpdatePolicy update;
    Span span;
};

/// What consul-template does besides rendering. Its templates are those of the one process, "exec".
struct Supervision {
    Command child;
    int64_t splay = 0;
    /// Empty if a change restarts the child.
    std::string childReloadSignal;
    std::string reloadSignal = "SIGHUP";
    std::string killSignal = "SIGINT";
    std::string pidFile;
};

/// How long consul-template sleeps after each failed read.
struct Retry {
    /// Zero for no limit; negative for no retry.
    int64_t attempts = 12;
    int64_t backoff = golib::second / 4;
    int64_t longestBackoff = golib::minute;
};

struct Workload {
    std::vector<Process> processes;
    std::vector<Group> groups;
    /// Only for a consul-template config.
    std::optional<Supervision> supervision;
    Retry retry;

    /// Functions that parse, but fail when called.
    std::vector<std::string> deniedFunctions;
    std::string nomadNamespace = "default";
    std::string nomadRegion = "global";
    /// Whether the node's facts are samples, so that one that is missing may yet exist.
    bool hasSampleNode = false;

    /// What a new rendering of `source` does to its process.
    [[nodiscard]] ChangeMode changeModeOf(const Template& source) const;
    [[nodiscard]] std::span<const Process> processesOf(const Group& group) const
    {
        return std::span(processes).subspan(group.firstProcess, group.processCount);
    }
};

/// One nameless process, without templates, in this machine's own environment.
[[nodiscard]] Workload onHost(const jobwright::Environment& host, const jobwright::Environment& samples);

} // namespace jobwright::workload
