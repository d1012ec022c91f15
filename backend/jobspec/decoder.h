#pragma once

#include "backend/jobspec/namespace.h"

namespace jobwright::jobspec {

/// Evaluates the `job` block against the schema into `job`, expanding its dynamic blocks.
/// If a limit is met, `job` keeps what was done so far.
void decode(const hcl::Block& block, bool isJson, Namespace& names, Node& job);

/// Evaluates a block such as `config` or `env` to one object.
[[nodiscard]] hcl::Value decodeFreeForm(const hcl::Body& body, const Field& field, bool isJson, const hcl::Scope* scope,
                                        hcl::Evaluator& evaluator);

/// Evaluates an argument to the type of `field`. Durations become nanoseconds.
[[nodiscard]] hcl::Value decodeArgument(const hcl::Expr& expr, const Field& field, const hcl::Scope* scope,
                                        hcl::Evaluator& evaluator);

/// Applies what Nomad's parser does after decoding: inheritance, shorthands, static ports and scaling types.
void normalize(Node& job, Diagnostics& diagnostics);

} // namespace jobwright::jobspec
