#pragma once

#include "backend/jobspec/job.h"
#include "backend/render/rendering.h"
#include "backend/workload/workload.h"

namespace jobwright::checks {

/// What `nomad job validate` refuses for reasons in the file, and what a client refuses in a driver's config.
void checkJob(const jobspec::Node& job, Diagnostics& diagnostics);

/// What became of a template: its error, what it waits for, what was not previewed, and faults in its output.
/// Without `hasData`, nothing is said about look-ups.
void checkTemplate(const workload::Template& source, const render::Rendering& rendering, bool hasData,
                   bool showsSecrets, Diagnostics& diagnostics);

struct OutputFault {
    std::string format;
    /// In the output.
    size_t offset = 0;
    std::string reason;
};

/// Parses `text` as the JSON, YAML or TOML that the extension of `destination` promises.
[[nodiscard]] std::optional<OutputFault> findOutputFault(std::string_view destination, std::string_view text);

} // namespace jobwright::checks
