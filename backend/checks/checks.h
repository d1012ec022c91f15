#pragma once

#include "backend/jobspec/job.h"
#include "backend/render/rendering.h"
#include "backend/timeline/scenario.h"

namespace jobwright::checks {

/// What `nomad job validate` refuses for reasons in the file, and what a client refuses in a driver's config.
void checkJob(const jobspec::Node& job, Diagnostics& diagnostics);
/// Variables and locals that nothing refers to.
void checkUnused(const hcl::SyntaxTree& tree, Diagnostics& diagnostics);

/// A workload, and what its templates rendered.
struct Subject {
    const Sources& sources;
    /// Null unless it is a job.
    const jobspec::Node* job = nullptr;
    const workload::Workload& workload;
    std::span<const render::Preview> previews;
    /// Null offline, and then nothing is said about look-ups.
    cluster::DataSource* data = nullptr;
    const timeline::Scenario& scenario;
    timeline::Versions versions;
    bool showsSecrets = false;
    bool checksPlacement = true;
};

/// What shows only when it runs, or never. Returns false if it needs data that has not arrived.
bool checkWorkload(const Subject& subject, Diagnostics& diagnostics);

/// Drops what a comment of the form `jobwright:ignore CODE...` suppresses: on its own line, or, if it stands alone,
/// in the argument or block that follows. `tree` is that of the main file, or null.
void dropSuppressed(std::vector<Diagnostic>& diagnostics, const Sources& sources, const hcl::SyntaxTree* tree);

struct OutputFault {
    std::string format;
    /// In the output.
    size_t offset = 0;
    std::string reason;
};

/// Parses `text` as the JSON, YAML or TOML that the extension of `destination` promises.
[[nodiscard]] std::optional<OutputFault> findOutputFault(std::string_view destination, std::string_view text);

} // namespace jobwright::checks
