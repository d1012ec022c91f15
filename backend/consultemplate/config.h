#pragma once

#include "backend/jobspec/evaluate.h"
#include "backend/workload/workload.h"

/// consul-template's own configuration files.
namespace jobwright::consultemplate {

/// The whole file, as a block.
[[nodiscard]] const jobspec::Field& configField();

/// Reads the main file of `sources`, and then `others`, which it adds. Later values win, and templates add up.
[[nodiscard]] jobspec::Job read(Sources& sources, const std::vector<std::string>& others, const FileReader& files,
                                Diagnostics& diagnostics);
/// `config` must outlive the result. Template sources that are read are added to `sources`.
[[nodiscard]] workload::Workload lower(const jobspec::Node& config, const jobspec::Options& options,
                                       const Environment& samples, Sources& sources, Diagnostics& diagnostics);
/// The variables under which the agents' own commands would make the file's connection.
[[nodiscard]] Environment connectionOf(const jobspec::Node& config);

} // namespace jobwright::consultemplate
