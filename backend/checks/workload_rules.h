#pragma once

#include "backend/checks/checks.h"
#include "backend/checks/rules.h"
#include "backend/render/typing.h"

namespace jobwright::checks {

/// One process, with what its rules need to know of the rest.
struct ProcessScope {
    const Subject& subject;
    /// Null outside a job.
    const workload::Group* group = nullptr;
    const workload::Process& process;
    std::span<const render::Preview> previews;
    /// Every service that the workload registers, by its name in small letters.
    const std::multimap<std::string, std::pair<const workload::Service*, int64_t>>& services;
    Diagnostics& diagnostics;
};

/// Calls `visit` for each string in `value`.
void forEachText(const hcl::Value& value, const std::function<void(const hcl::Value&)>& visit);
/// Whether a string of the task, other than in `except`, holds `text`.
[[nodiscard]] bool mentions(const Node& task, std::string_view text, const hcl::Value* except = nullptr);
/// Where the bytes of `range` in the string `value` were written.
[[nodiscard]] Span placeWithin(const hcl::Value& value, ByteRange range);
/// Whether Nomad would have to set this name, and does not. Gives the one that was meant, which may be empty.
[[nodiscard]] std::optional<std::string> unsetRuntimeName(const ProcessScope& scope, std::string_view name);

void checkReferences(const ProcessScope& scope);
void checkPlausibility(const ProcessScope& scope);
void checkPaths(const ProcessScope& scope);
void checkHazards(const ProcessScope& scope);
void checkGroupHazards(const Subject& subject, const workload::Group& group, Diagnostics& diagnostics);
/// Units and signals, in `node` and all below it.
void checkImplausibleValues(const Node& node, Diagnostics& diagnostics);
/// Returns false if it needs data that has not arrived.
bool checkNodes(const Subject& subject, Diagnostics& diagnostics);

/// What holds of a template's text whatever the data.
void checkTemplateText(const ProcessScope& scope, const render::Preview& preview, const render::Typing& typing);
/// Its error, its reads and its output. `typing` is null if it does not parse.
void checkRendering(const ProcessScope& scope, const render::Preview& preview, const render::Typing* typing);

} // namespace jobwright::checks
