#pragma once

#include "backend/hcl/syntax.h"
#include "backend/text/limits.h"

#include <functional>

namespace jobwright::hcl {

class FunctionTable;
struct Runtime;

/// A name in scope, and the scope around it. Scopes live on the stack of whoever opens them.
struct Scope {
    std::string_view name;
    Value value;
    const Scope* outer = nullptr;
};

/// Collects what one expression evaluates to, each time that it is evaluated.
struct Probe {
    Span span;
    Values values;
};

/// What the application around HCL decides.
struct Dialect {
    /// Null where calls are not allowed.
    const FunctionTable* functions = nullptr;
    Runtime* runtime = nullptr;
    /// Gives the value of a reference whose name no scope holds; unset where references are not allowed.
    std::function<Value(const Expr& reference, Diagnostics&)> resolve;
    /// Terraform's HCL is newer than Nomad's: `&&` and `||` short-circuit, and a type may be `optional`.
    bool isTerraform = false;
    Probe* probe = nullptr;
};

/// Evaluates expressions of one file. A mistake becomes a diagnostic and an unknown value, and evaluation
/// goes on. Only `LimitExceeded` and `Cancelled` are thrown.
class Evaluator {
public:
    Evaluator(Dialect dialect, FileId file, Diagnostics& diagnostics, limits::Budget& budget)
        : m_dialect(std::move(dialect)), m_file(file), m_diagnostics(&diagnostics), m_budget(budget)
    {
    }

    [[nodiscard]] Value evaluate(const Expr& expr, const Scope* scope = nullptr);
    /// Also converts; a null is an error unless `isNullable`.
    [[nodiscard]] Value evaluateAs(const Expr& expr, const Scope* scope, const Type& type, bool isNullable = false);
    /// Sends diagnostics to `diagnostics`, for a caller that may not want them.
    [[nodiscard]] Value evaluateAside(const Expr& expr, const Scope* scope, Diagnostics& diagnostics);
    /// Applies the constant steps of `reference` to `subject`, leaving out the first `skipped`.
    [[nodiscard]] Value follow(const Expr& reference, const Value& subject, size_t skipped = 0);

    [[nodiscard]] Span span(ByteRange range) const { return {range, m_file}; }
    [[nodiscard]] Diagnostics& diagnostics() { return *m_diagnostics; }
    [[nodiscard]] limits::Budget& budget() { return m_budget; }
    [[nodiscard]] const Dialect& dialect() const { return m_dialect; }
    /// The expression last entered: where a limit was met.
    [[nodiscard]] Span place() const { return span(m_place); }

    /// Reports, and gives the unknown value that stands in for the result.
    template <typename... Arguments>
    Value refuse(Code code, ByteRange range, const Arguments&... arguments)
    {
        m_diagnostics->add(code, span(range), arguments...);
        return Value::unknown();
    }

private:
    Value dispatch(const Expr& expr, const Scope* scope);
    Value reference(const Expr& expr, const Scope* scope);
    Value attribute(const Expr& step, const Value& base);
    Value index(const Expr& step, const Value& base, const Value& key);
    Value splat(const Expr& expr, const Scope* scope);
    Value unary(const Expr& expr, const Scope* scope);
    Value binary(const Expr& expr, const Scope* scope);
    Value shortCircuit(const Expr& expr, const Scope* scope);
    Value conditional(const Expr& expr, const Scope* scope);
    Value object(const Expr& expr, const Scope* scope);
    Value loop(const Expr& expr, const Scope* scope);
    Value groupByKey(const Expr& expr, Entries entries, bool isSecret);
    Value text(const Expr& expr, const Scope* scope);
    Value converted(const Value& value, ByteRange range, const Type& type, bool isNullable);

    Dialect m_dialect;
    FileId m_file;
    Diagnostics* m_diagnostics;
    limits::Budget& m_budget;
    ByteRange m_place;
};

/// The edits that make text of an expression that gives the collection `value`.
[[nodiscard]] std::vector<TextEdit> asText(ByteRange expression, const Value& value);
/// Calls `visit` for each reference in `expr` that no `for` inside it binds.
void forEachFreeReference(const Expr& expr, const std::function<void(const Expr&)>& visit,
                          std::vector<std::string_view> bound = {});
/// The constant steps of a reference, first to last.
[[nodiscard]] std::vector<const Expr*> stepsOf(const Expr& reference);

/// Reads an expression such as `list(string)` as a type; nothing, with a diagnostic, if it is none.
[[nodiscard]] std::optional<Type> readType(const Expr& expr, Evaluator& evaluator, bool allowsAny);

} // namespace jobwright::hcl
