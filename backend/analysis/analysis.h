#pragma once

#include "backend/jobspec/lowering.h"
#include "backend/render/renderer.h"

/// The one entry point, which the window and the command line share so that they cannot disagree.
namespace jobwright::analysis {

enum class InputKind : uint8_t { Jobspec, Template };

/// By the name's extension: `.tpl`, `.ctmpl` and `.tmpl` are templates, and anything else is a jobspec.
[[nodiscard]] InputKind kindOf(std::string_view path);

/// How a template on its own is rendered. In a jobspec, its block says.
struct TemplateOptions {
    std::string leftDelimiter = "{{";
    std::string rightDelimiter = "}}";
    bool failsOnMissingKey = false;
    /// Without it: Nomad's default for a jobspec, and none for a template on its own.
    std::optional<std::vector<std::string>> deniedFunctions;
};

struct Inputs {
    std::string name;
    std::string text;
    InputKind kind = InputKind::Jobspec;
    jobspec::Options options;
    TemplateOptions templates;
    /// The user's values for samples, by variable name.
    Environment samples;
    /// The name or ID of a Nomad node in `data`, whose facts replace the sample node's.
    std::string node;
    /// Null to work offline.
    std::shared_ptr<cluster::DataSource> data;
    /// Stop after evaluation, as `nomad job run -output` does.
    bool onlyEvaluates = false;
    /// Whether diagnostics may quote secrets.
    bool showsSecrets = false;
};

struct Preview {
    const workload::Process* process = nullptr;
    const workload::Template* source = nullptr;
    render::Rendering rendering;
};

/// A variable that a process starts with.
struct FinalVariable : workload::Variable {
    std::string name;
    bool hasSecretName = false;
    bool hasSecretValue = false;
};

/// Everything known about one input. Its parts point into each other, so it is shared and never copied.
struct Analysis {
    Analysis() = default;
    Analysis(const Analysis&) = delete;
    Analysis& operator=(const Analysis&) = delete;

    Sources sources;
    jobspec::Job job;
    workload::Workload workload;
    /// One for each template, in the order of the workload.
    std::vector<Preview> previews;
    /// In source order.
    std::vector<Diagnostic> diagnostics;
    /// Nomad would not parse it, so what is here is partial. A variable without a value does not count.
    bool isBroken = false;
    /// Some data had not arrived. Analyse again when it has.
    bool isPending = false;

    [[nodiscard]] size_t count(Severity severity) const;
    /// With what its `env = true` templates define, and without the node's facts. Sorted by name.
    [[nodiscard]] std::vector<FinalVariable> environmentOf(const workload::Process& process) const;
};

/// Reads files and cluster data only through `inputs`. Null if it was stopped.
[[nodiscard]] std::shared_ptr<const Analysis> analyze(const Inputs& inputs, const std::stop_token& stop = {});

/// The text as `nomad fmt` writes it; nothing if it has syntax errors, which go to `diagnostics`.
[[nodiscard]] std::optional<std::string> format(std::string_view text, std::vector<Diagnostic>& diagnostics);

} // namespace jobwright::analysis
