#pragma once

#include "backend/acl/policy.h"
#include "backend/jobspec/evaluate.h"

/// A previewer of Terraform folders, with no providers and no state.
namespace jobwright::terraform {

/// Text that a template or a heredoc made.
struct Text {
    /// Such as `template_file.boot[1]`, and the attribute that holds it.
    std::string address;
    std::string attribute;
    /// It may be unfinished.
    hcl::Value value;
    Span span;
    /// It is the `jobspec` of a `nomad_job`.
    bool isJobspec = false;
};

struct Evaluation {
    std::map<std::string, hcl::Value> outputs;
    std::vector<Text> texts;
    std::vector<acl::Policy> policies;
    /// The settings of `provider "consul"`, under the names of Consul's own variables; and its datacenter.
    Environment consul;
    std::string datacenter;
    /// Each datacenter that a policy or the provider names.
    std::vector<std::pair<std::string, Span>> datacenters;
};

/// Evaluates the folder `options.workingDirectory`. If the main file of `sources` is one of its files, that text is
/// used. `job` gets that file's syntax, and the root module's variables. Throws only `Cancelled`.
[[nodiscard]] Evaluation evaluate(Sources& sources, const jobspec::Options& options, jobspec::Job& job,
                                  Diagnostics& diagnostics, const std::stop_token& stop);

/// As `terraform output -json` has the values, under "outputs".
[[nodiscard]] std::string toJson(const Evaluation& evaluation, bool showsSecrets);
/// The text as the output of a template, with what is unknown marked as a placeholder.
[[nodiscard]] gotemplate::Output toOutput(const hcl::Value& text, const TextMap& map);

/// `isLegacy` adds what only Terraform 0.11 had.
[[nodiscard]] const hcl::FunctionTable& functions(bool isLegacy = false);

} // namespace jobwright::terraform
