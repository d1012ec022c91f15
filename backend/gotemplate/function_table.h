#pragma once

#include "backend/gotemplate/value.h"
#include "backend/text/failure.h"

namespace jobwright::gotemplate {

class Execution;

/// A call whose arguments already have the types in its function's signature.
struct Call {
    /// As the template spelt it.
    std::string_view name;
    /// The receiver, for a method.
    Value self;
    Values arguments;
    Execution& execution;

    const Value& operator[](size_t index) const { return arguments[index]; }
    [[nodiscard]] std::string_view text(size_t index) const { return arguments[index].text(); }
    [[nodiscard]] int64_t integer(size_t index) const { return arguments[index].toInt(); }
    [[nodiscard]] std::span<const Value> from(size_t index) const { return std::span(arguments).subspan(index); }
};

struct Function {
    enum class Flow : uint8_t {
        /// The result comes from all the arguments, and is secret if any of them is or holds one.
        Derives,
        /// The result is a look-up, or is put together from values that keep their own origins.
        Carries,
    };

    /// Such as `join(separator string, items []string)`, in Go's types. `|` separates several names for it.
    std::string_view signature;
    std::string_view help;
    /// Throws a `Failure`.
    Value (*run)(const Call& call);
    Flow flow = Flow::Derives;
};

class FunctionTable {
public:
    struct Parameter {
        /// As Go prints it.
        std::string typeName;
        /// Null for a type that only the functions' owner knows, which is matched by name.
        const Type* type = nullptr;
    };
    struct Entry {
        const Function* function = nullptr;
        std::vector<Parameter> parameters;
        bool isVariadic = false;

        [[nodiscard]] bool takes(size_t count) const
        {
            return isVariadic ? count + 1 >= parameters.size() : count == parameters.size();
        }
        /// Says that it does not take `count` arguments.
        [[nodiscard]] std::string wrongCount(std::string_view name, size_t count) const;
    };

    /// The functions must outlive the table. Of two with one name the later wins.
    FunctionTable(std::initializer_list<std::span<const Function>> groups);
    /// Owns its functions.
    explicit FunctionTable(std::vector<Function> functions);
    FunctionTable(const FunctionTable&) = delete;
    FunctionTable& operator=(const FunctionTable&) = delete;

    /// `function` must outlive the table.
    void define(std::string name, const Function& function);
    [[nodiscard]] const Entry* find(std::string_view name) const;
    [[nodiscard]] const std::map<std::string, Entry, std::less<>>& entries() const { return m_entries; }

private:
    void addAll(std::span<const Function> functions);

    std::vector<Function> m_owned;
    std::map<std::string, Entry, std::less<>> m_entries;
};

/// What every Go template has: `printf`, `index`, `eq` and so on.
[[nodiscard]] std::span<const Function> builtinFunctions();

} // namespace jobwright::gotemplate
