#pragma once

#include "backend/gotemplate/function_table.h"
#include "backend/gotemplate/lexer.h"

namespace jobwright::gotemplate {

struct Pipeline;

/// An operand, with the `.Field` steps that follow it. `.Name` alone is dot with one step.
struct Term {
    enum class Kind : uint8_t { Constant, Nil, Dot, Variable, Function, Pipeline };
    struct Step {
        std::string_view name;
        ByteRange range;
    };

    Kind kind = Kind::Dot;
    ByteRange range;
    std::string_view name;
    /// In the type that it has when nothing asks for another.
    Value constant;
    const FunctionTable::Entry* function = nullptr;
    /// One, for a pipeline in parentheses.
    std::vector<Pipeline> inner;
    std::vector<Step> steps;
};

using Command = std::vector<Term>;

struct Pipeline {
    std::vector<std::string_view> variables;
    /// `=` rather than `:=`.
    bool assigns = false;
    std::vector<Command> commands;
    ByteRange range;
};

struct Node {
    enum class Kind : uint8_t { Text, Action, If, With, Range, Template, Break, Continue };

    Kind kind = Kind::Text;
    /// The text, or the opening action with its delimiters.
    ByteRange range;
    Pipeline pipeline;
    std::vector<Node> body;
    std::vector<Node> otherwise;
    std::string templateName;
};

struct Error {
    std::string message;
    ByteRange range;
    /// Where Go reports it, which for something left open is the end of the text.
    uint32_t reportedAt = 0;
    std::string suggestion;
    /// The message may quote a secret.
    bool isSecret = false;
    /// It came of computing with a placeholder, so the real data may well be fine.
    bool isPlaceholder = false;
};

/// A parsed template. It is immutable, so one serves any number of executions on any threads.
class Template {
public:
    /// `functions` must outlive it.
    Template(std::string text, const Delimiters& delimiters, const FunctionTable& functions);
    Template(const Template&) = delete;
    Template& operator=(const Template&) = delete;

    [[nodiscard]] std::string_view text() const { return m_text; }
    [[nodiscard]] const std::optional<Error>& error() const { return m_error; }
    [[nodiscard]] const auto& definitions() const { return m_definitions; }
    /// The template defined as `name`; the top level is "". Null if there is none.
    [[nodiscard]] const std::vector<Node>* find(std::string_view name) const;

private:
    std::string m_text;
    std::map<std::string, std::vector<Node>, std::less<>> m_definitions;
    std::optional<Error> m_error;
};

} // namespace jobwright::gotemplate
