#pragma once

#include "backend/golib/crypto.h"
#include "backend/hcl/function_table.h"
#include "backend/jobspec/job.h"
#include "backend/text/host.h"

#include <stop_token>

namespace jobwright::hcl {
class FunctionTable;
struct Probe;
struct Runtime;
} // namespace jobwright::hcl

namespace jobwright::jobspec {

/// Everything besides the file itself that decides what a jobspec evaluates to.
struct Options {
    /// Paths, lowest precedence first.
    std::vector<std::string> varFiles;
    /// As `-var` gives them, lowest precedence first.
    std::vector<std::pair<std::string, std::string>> overrides;
    /// Gives `NOMAD_VAR_*` and `HOME`.
    Environment environment;
    std::string workingDirectory;
    /// Whether a value for an undeclared variable is an error.
    bool isStrict = true;
    std::shared_ptr<const FileReader> files;
    std::shared_ptr<golib::StableRandom> random = std::make_shared<golib::StableRandom>();
    hcl::Probe* probe = nullptr;

    [[nodiscard]] hcl::Runtime runtime(Sources& sources) const;
};

/// Evaluates the main file of `sources` as `nomad job run -output` does, adding the other files that it reads.
/// The errors reported are exactly the cases that Nomad refuses at that stage. Throws only `Cancelled`.
[[nodiscard]] Job evaluate(Sources& sources, const Options& options, Diagnostics& diagnostics,
                           const std::stop_token& stop = {});

[[nodiscard]] const hcl::FunctionTable& functions();

} // namespace jobwright::jobspec
