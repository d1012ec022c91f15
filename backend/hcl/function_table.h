#pragma once

#include "backend/golib/crypto.h"
#include "backend/hcl/evaluator.h"
#include "backend/text/host.h"

#include <span>

namespace jobwright::hcl {

/// The world outside an evaluation, for the few functions that need it.
struct Runtime {
    /// Null where files may not be read.
    const FileReader* files = nullptr;
    std::string workingDirectory;
    std::string home;
    /// Files that are read are added here, so that their text keeps its place.
    Sources* sources = nullptr;
    golib::StableRandom* random = nullptr;
    Probe* probe = nullptr;
    size_t randomCalls = 0;
    std::map<std::string, Value> filesRead;
};

/// A call whose arguments are known and already converted to the types in its function's signature.
struct Call {
    Values arguments;
    const Expr& expr;
    const Scope* scope;
    Evaluator& evaluator;

    const Value& operator[](size_t index) const { return arguments[index]; }
    [[nodiscard]] const std::string& text(size_t index) const { return arguments[index].text(); }
    /// Throws a `Failure` unless the number is whole.
    [[nodiscard]] int64_t integer(size_t index) const;
    [[nodiscard]] std::span<const Value> from(size_t index) const { return std::span(arguments).subspan(index); }
    [[nodiscard]] Runtime& runtime() const { return *evaluator.dialect().runtime; }
};

struct Function {
    /// Such as `join(separator string, lists... list(string))`. A type is `string`, `number`, `list(string)`,
    /// `list`, `set` or `any`, with `?` if it may be null; or `expression`, which the function evaluates itself.
    std::string_view signature;
    std::string_view help;
    /// Throws a `Failure`.
    Value (*run)(const Call& call);

    [[nodiscard]] std::string_view name() const { return signature.substr(0, signature.find('(')); }
};

class FunctionTable {
public:
    struct Parameter {
        Type type;
        bool isNullable = false;
    };
    struct Entry {
        const Function* function = nullptr;
        std::vector<Parameter> parameters;
        bool isVariadic = false;
        bool takesExpressions = false;
    };

    FunctionTable(std::initializer_list<std::span<const Function>> groups);

    /// One of a name that is taken replaces the earlier.
    void add(std::span<const Function> functions);
    void remove(std::initializer_list<std::string_view> names);
    [[nodiscard]] const std::map<std::string_view, Entry>& entries() const { return m_entries; }

private:
    std::map<std::string_view, Entry> m_entries;
};

/// Evaluates the call `expr`.
[[nodiscard]] Value call(const Expr& expr, const Scope* scope, Evaluator& evaluator);

/// Throws a `Failure` unless the bytes are UTF-8.
[[nodiscard]] Value decodedText(std::string bytes);

[[nodiscard]] std::span<const Function> collectionFunctions();
[[nodiscard]] std::span<const Function> encodingFunctions();
[[nodiscard]] std::span<const Function> fileFunctions();
[[nodiscard]] std::span<const Function> formatFunctions();
[[nodiscard]] std::span<const Function> languageFunctions();
[[nodiscard]] std::span<const Function> networkFunctions();
[[nodiscard]] std::span<const Function> numberFunctions();
[[nodiscard]] std::span<const Function> stringFunctions();

} // namespace jobwright::hcl
