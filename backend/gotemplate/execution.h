#pragma once

#include "backend/gotemplate/template.h"
#include "backend/text/limits.h"

namespace jobwright::gotemplate {

/// Rendered text that knows what made each piece of it.
struct Output {
    struct Piece {
        ByteRange range;
        /// In the template: the literal text, or the action that printed it.
        ByteRange source;
        Origin origin;
        bool isLiteral = false;
    };

    std::string text;
    /// In order, covering all the text.
    std::vector<Piece> pieces;

    [[nodiscard]] const Piece* pieceAt(size_t offset) const;
    /// In the template: the very character of literal text, or the action that printed the byte at `offset`.
    [[nodiscard]] ByteRange sourceOf(size_t offset) const;
};

/// The channel that a function may return for `range` to drain: the numbers from `next` to before `end`.
struct Counter {
    mutable int64_t next = 0;
    int64_t end = 0;
};

/// One run of a template. Whoever supplies functions derives from it, to give them their context.
class Execution {
public:
    /// Without `failsOnMissingKey`, a missing map key gives the element's zero.
    Execution(const Template& parsed, bool failsOnMissingKey, limits::Budget& budget)
        : m_template(parsed), m_failsOnMissingKey(failsOnMissingKey), m_budget(budget)
    {
    }
    virtual ~Execution();
    Execution(const Execution&) = delete;
    Execution& operator=(const Execution&) = delete;

    /// Throws only `Cancelled`.
    [[nodiscard]] std::optional<Error> run();
    /// The first few names that a map was asked for and lacked, each as the error that it could have been.
    [[nodiscard]] std::vector<Error> takeMissedKeys() { return std::move(m_missedKeys); }
    [[nodiscard]] Output takeOutput() { return std::move(m_output); }

    // For functions:
    /// What the template `name` renders for `dot`.
    [[nodiscard]] Value renderAside(std::string_view name, const Value& dot);
    /// The only way to change a map that others may hold.
    void store(const Value& map, Value key, Value item);
    [[nodiscard]] limits::Budget& budget() { return m_budget; }
    /// The call being made.
    [[nodiscard]] ByteRange place() const { return m_place; }

private:
    enum class Flow : uint8_t { Next, Break, Continue };
    /// The arguments written after a function, and the one piped into it.
    struct Arguments {
        std::span<const Term> terms;
        const Value* piped = nullptr;

        [[nodiscard]] size_t size() const { return terms.size() + (piped != nullptr ? 1 : 0); }
    };

    Flow walk(const std::vector<Node>& nodes, const Value& dot);
    Flow walkBranch(const Node& node, const Value& dot);
    Flow walkRange(const Node& node, const Value& dot);
    bool iterate(const Node& node, const Value& key, const Value& item);
    void walkTemplate(std::string_view name, const Value& dot);
    void print(const Node& action, const Value& value);
    void endPiece(size_t begin, ByteRange source, Origin origin, bool isLiteral);

    Value evaluate(const Pipeline& pipeline, const Value& dot);
    Value evaluate(const Term& term, const Value& dot, Arguments arguments);
    Value field(const Value& receiver, const Term::Step& step, const Value& dot, Arguments arguments);
    Value mapItem(const Value& map, const Term::Step& step);
    Value call(const FunctionTable::Entry& entry, Call call, ByteRange place, const Value& dot, Arguments arguments);
    Value shortCircuit(bool stopsAt, const Value& dot, Arguments arguments);
    Value argument(const Term& term, const FunctionTable::Parameter& parameter, const Value& dot);
    Value& variable(std::string_view name);
    [[nodiscard]] Origin originOf(const Value& value) const;
    [[noreturn]] static void refuse(ByteRange range, std::string message, Origin origin = {});

    const Template& m_template;
    bool m_failsOnMissingKey;
    limits::Budget& m_budget;
    Output m_output;
    std::vector<Error> m_missedKeys;
    std::vector<std::pair<std::string_view, Value>> m_variables;
    ByteRange m_place;
    size_t m_depth = 0;
    /// Maps that were stored into. They may hold each other, so they are emptied at the end.
    std::map<const void*, Value> m_changedMaps;
    bool m_storedSecret = false;
};

} // namespace jobwright::gotemplate
