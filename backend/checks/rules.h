#pragma once

#include "backend/golib/time.h"
#include "backend/jobspec/job.h"
#include "backend/text/strings.h"

#include <set>

/// The vocabulary in which Nomad's validation rules are written.
namespace jobwright::checks {

using jobspec::Node;

/// Layers, with the rules that apply to any setting.
class Settings : public jobspec::Layers {
public:
    Settings(Diagnostics& diagnostics, std::initializer_list<const Node*> layers)
        : Layers(layers), m_diagnostics(diagnostics)
    {
    }
    Settings(Diagnostics& diagnostics, const Node& node) : Settings(diagnostics, {&node}) {}

    // Each of these three passes an argument that is not set.
    /// The schema lists the choices. With `allowsEmpty`, "" means the default.
    void checkChoice(std::string_view name, bool allowsEmpty = true) const;
    void checkAtLeast(std::string_view name, int64_t least) const;
    void checkAtMost(std::string_view name, int64_t most) const;
    /// Reports `name` if it is not set, or is empty.
    void require(std::string_view name) const;
    /// Reports `sentence` at the first of `names` that is set, if the rule is broken.
    template <typename... Arguments>
    void refuseIf(bool isBroken, std::initializer_list<std::string_view> names, const char* sentence,
                  const Arguments&... arguments) const
    {
        if (isBroken)
            m_diagnostics.add(names.size() > 1 ? Code::ConflictingSettings : Code::InvalidValue, place(names),
                              phrase(sentence, arguments...));
    }

private:
    void reportRange(std::string_view name, const char* sentence, int64_t bound) const;

    Diagnostics& m_diagnostics;
};

/// Reports each name that is offered a second time.
class UniqueNames {
public:
    UniqueNames(Diagnostics& diagnostics, std::string what) : m_diagnostics(diagnostics), m_what(std::move(what)) {}

    /// Names that differ in `qualifier` do not clash.
    void add(const std::string& name, Span place, std::string_view qualifier = {});

private:
    Diagnostics& m_diagnostics;
    std::string m_what;
    std::set<std::string> m_seen;
};

/// Names the iteration in the diagnostics added while it lives, if a dynamic block made `node`.
class InIteration {
public:
    InIteration(Diagnostics& diagnostics, const Node& node)
        : m_diagnostics(diagnostics), m_node(node), m_first(diagnostics.all().size())
    {
    }
    ~InIteration()
    {
        if (!m_node.iteration.empty())
            m_diagnostics.nameIteration(m_first, m_node.iteration);
    }
    InIteration(const InIteration&) = delete;
    InIteration& operator=(const InIteration&) = delete;

private:
    Diagnostics& m_diagnostics;
    const Node& m_node;
    size_t m_first;
};

/// A group, with what its rules need to know of the job.
struct GroupScope {
    const Node& job;
    const Node& group;
    Diagnostics& diagnostics;
    std::set<std::string_view> ports;
    std::set<std::string_view> volumes;
    std::set<std::string_view> tasks;

    GroupScope(const Node& ofJob, const Node& node, Diagnostics& found);

    [[nodiscard]] std::string_view jobType() const
    {
        return job.find("type") != nullptr ? std::string_view(job.text("type")) : "service";
    }
    [[nodiscard]] bool isSystem() const { return isOneOf(jobType(), {"system", "sysbatch"}); }
    [[nodiscard]] int64_t count() const { return jobspec::countOf(group); }
    [[nodiscard]] Settings inherited(std::string_view block) const
    {
        return {diagnostics, {group.child(block), job.child(block)}};
    }
};

/// Whether a path relative to a task's folder leaves the allocation's.
[[nodiscard]] bool escapesAllocation(std::string_view path);

void checkPlacement(const Node& owner, std::string_view jobType, Diagnostics& diagnostics);
void checkPeriodic(const Node& periodic, Diagnostics& diagnostics);
void checkGroup(const GroupScope& scope);
void checkPolicies(const GroupScope& scope);

void checkTask(const GroupScope& scope, const Node& task);
/// The driver's config and the blocks that stand alone. A mistake elsewhere in the job cannot mislead these rules.
void checkTaskParts(const GroupScope& scope, const Node& task);
void checkSidecarTask(const GroupScope& scope, const Node& task);
/// The services of `task`, or of the group itself if that is null.
void checkServices(const GroupScope& scope, const Node* task);
void checkConnect(const GroupScope& scope, const Node& service);
void checkDriverConfig(const Node& task, Diagnostics& diagnostics);

/// The labels of the ports in the `network` blocks of `owner`.
[[nodiscard]] std::vector<std::string_view> portLabels(const Node* owner);

/// Nomad's agent drops a volume of any other type before the job is validated.
[[nodiscard]] inline bool isKeptVolume(const Node& volume)
{
    return volume.text("type") == "host" || volume.text("type") == "csi";
}

} // namespace jobwright::checks
