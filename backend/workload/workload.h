#pragma once

#include "backend/text/text_map.h"

#include <functional>
#include <map>

/// The form that every kind of input is lowered to. Previews and checks are written against this alone.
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
};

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
};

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

    /// `group/task`, or nothing for a template on its own.
    [[nodiscard]] std::string path() const { return group.empty() ? name : group + "/" + name; }
};

struct Workload {
    std::vector<Process> processes;
    /// Functions that parse, but fail when called.
    std::vector<std::string> deniedFunctions;
    std::string nomadNamespace = "default";
    std::string nomadRegion = "global";
    /// Whether the node's facts are samples, so that one that is missing may yet exist.
    bool hasSampleNode = false;
};

} // namespace jobwright::workload
