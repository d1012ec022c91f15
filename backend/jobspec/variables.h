#pragma once

#include "backend/hcl/evaluator.h"
#include "backend/jobspec/evaluate.h"

namespace jobwright::jobspec {

/// The job's variables in source order, each with the value that wins, converted and validated.
/// `runtime` serves the functions that `validation` blocks call.
[[nodiscard]] std::vector<Variable> readVariables(const hcl::SyntaxTree& tree, const Options& options,
                                                  hcl::Runtime& runtime, Diagnostics& diagnostics,
                                                  limits::Budget& budget);

/// In either syntax. Reports whatever is not an argument.
[[nodiscard]] hcl::SyntaxTree parseVarFile(std::string_view text, FileId file, Diagnostics& diagnostics);

/// Whether `-var` takes the variable's value as plain text rather than as HCL.
[[nodiscard]] bool takesPlainText(const Variable& variable);

} // namespace jobwright::jobspec
