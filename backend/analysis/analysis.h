#pragma once

#include "backend/jobspec/lowering.h"
#include "backend/render/renderer.h"
#include "backend/terraform/terraform.h"
#include "backend/timeline/graph.h"
#include "backend/timeline/scenario.h"

/// The one entry point, which the window and the command line share so that they cannot disagree.
namespace jobwright::analysis {

enum class InputKind : uint8_t {
    Jobspec,
    Template,
    /// consul-template's own configuration.
    Config,
    /// A file of a Terraform folder, which is the working directory.
    Terraform,
    /// The rules of a Consul ACL policy.
    Policy,
    /// It only serves another file, as a var-file does.
    Accessory,
    /// A job as Nomad's API gives it.
    Deployed,
};

/// By the name's ending where that tells, and otherwise by the blocks at the top of the text.
[[nodiscard]] InputKind kindOf(std::string_view path, std::string_view text = {});

/// Whether the text is plainly a jobspec, a config or a policy, rather than HCL for some other program.
[[nodiscard]] bool isOfKnownKind(std::string_view text);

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
    /// For a config: further files, which are read after it.
    std::vector<std::string> moreFiles;
    /// What the checks of order and timing go by.
    timeline::Scenario scenario;
    timeline::Versions versions;
    /// Stop after evaluation, as `nomad job run -output` does.
    bool onlyEvaluates = false;
    /// Whether diagnostics may quote secrets.
    bool showsSecrets = false;
    /// Whether to ask Nomad if a node can take the job.
    bool checksPlacement = true;
};

using render::Preview;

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

    InputKind kind = InputKind::Jobspec;
    Sources sources;
    /// A config has its blocks here too, and a Terraform folder its variables.
    jobspec::Job job;
    terraform::Evaluation terraform;
    render::Surroundings surroundings;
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
    [[nodiscard]] bool hasRunOrder() const { return !workload.groups.empty() || workload.supervision; }
    /// The connection that the file itself names, as the variables of the agents' own commands. Never used unasked.
    [[nodiscard]] Environment offeredConnection() const;
    /// With what its `env = true` templates define, and without the node's facts. Sorted by name.
    [[nodiscard]] std::vector<FinalVariable> environmentOf(const workload::Process& process) const;
};

/// Reads files and cluster data only through `inputs`. Null if it was stopped.
[[nodiscard]] std::shared_ptr<const Analysis> analyze(const Inputs& inputs, const std::stop_token& stop = {});

struct RunOrder {
    timeline::Timeline timeline;
    timeline::Graph graph;
};

/// Simulates them together. Throws only `Cancelled`.
[[nodiscard]] RunOrder runOrderOf(const std::vector<std::shared_ptr<const Analysis>>& analyses,
                                  const timeline::Setup& setup, const std::stop_token& stop = {});

/// The inputs for the jobspec that a Terraform folder makes, given those of the folder. What is sensitive
/// in it is masked, unless they show secrets.
[[nodiscard]] Inputs inputsFor(const terraform::Text& jobspec, Inputs folder);

/// The text as `nomad fmt` writes it; nothing if it has syntax errors, which go to `diagnostics`.
[[nodiscard]] std::optional<std::string> format(std::string_view text, std::vector<Diagnostic>& diagnostics);

} // namespace jobwright::analysis
