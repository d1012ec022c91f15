#pragma once

#include "backend/hcl/evaluator.h"
#include "backend/jobspec/job.h"

#include <set>

namespace jobwright::jobspec {

/// What a reference means in a jobspec: `var`, `local`, or text for the client to resolve.
class Namespace {
public:
    Namespace(const hcl::SyntaxTree& tree, const std::vector<Variable>& variables, hcl::Runtime& runtime,
              Diagnostics& diagnostics, limits::Budget& budget);
    Namespace(const Namespace&) = delete;
    Namespace& operator=(const Namespace&) = delete;

    void evaluateLocals();
    [[nodiscard]] hcl::Evaluator& evaluator() { return m_evaluator; }
    /// Whether the text being evaluated may be meant for another program, whose own `${...}` are no mistake.
    void setForeignText(bool isForeign) { m_isForeignText = isForeign; }

private:
    using Names = std::map<std::string_view, hcl::Value>;

    hcl::Value resolve(const hcl::Expr& reference, Diagnostics& diagnostics);
    hcl::Value passThrough(const hcl::Expr& reference, Diagnostics& diagnostics);
    void warnIfUnresolvable(const hcl::Expr& reference, Diagnostics& diagnostics) const;

    const hcl::SyntaxTree& m_tree;
    hcl::Evaluator m_evaluator;
    Names m_variables;
    Names m_locals;
    std::set<std::string_view> m_declaredLocals;
    /// `var` and `local` as whole objects, made when first needed.
    Names m_wholes;
    /// The declared locals that were asked for before they had a value.
    std::vector<std::string_view> m_awaited;
    bool m_isForeignText = true;
};

} // namespace jobwright::jobspec
