#include "backend/gotemplate/template.h"

#include "backend/golib/strconv.h"
#include "backend/text/limits.h"
#include "backend/text/strings.h"
#include "backend/text/unicode.h"

#include <ranges>
#include <utility>

namespace jobwright::gotemplate {
namespace {

using Definitions = std::map<std::string, std::vector<Node>, std::less<>>;

std::optional<Value> readComplex(std::string_view text)
{
    size_t split = text.find_last_of("+-");
    if (split != std::string_view::npos && split > 0 && isOneOf(text[split - 1], "eEpP"))
        split = text.find_last_of("+-", split - 1);
    split = split == std::string_view::npos ? 0 : split;
    const auto real = split == 0 ? 0.0 : golib::parseFloat(text.substr(0, split));
    const auto imaginary = golib::parseFloat(withoutSuffix(text.substr(split), "i"));
    return real && imaginary ? std::optional(Value::complex({*real, *imaginary})) : std::nullopt;
}

std::optional<Value> readNumber(std::string_view text)
{
    if (text.ends_with('i'))
        return readComplex(text);
    if (const auto integer = golib::parseInt(text, 0)) {
        // Go means to read 0xE as an integer, but overlooks a sign in front.
        const bool readsAsFloat = isOneOf(text[0], "+-") && text.find_first_of("eE") != std::string_view::npos;
        return readsAsFloat ? Value::real(static_cast<double>(*integer)) : Value::integer(*integer);
    }
    if (const auto large = golib::parseUint(text, 0))
        return Value::unsignedInteger(*large);
    const auto real = text.find_first_of(".eEpP") == std::string_view::npos ? std::nullopt : golib::parseFloat(text);
    return real ? std::optional(Value::real(*real)) : std::nullopt;
}

class Parser {
public:
    Parser(std::string_view text, const Delimiters& delimiters, const FunctionTable& functions,
           Definitions& definitions)
        : m_text(text), m_tokens(tokenize(text, delimiters)), m_functions(functions), m_definitions(definitions)
    {
    }

    /// Throws `Error`.
    void parse()
    {
        try {
            std::vector<Node> nodes = parseList();
            if (peek().kind != TokenKind::End)
                refuse(m_tokens.all[m_next + 1 + (m_tokens.all[m_next + 1].kind == TokenKind::Space ? 1 : 0)].range,
                       phrase("this has no if, with, range or define to belong to"));
            define("", std::move(nodes), {});
        } catch (const LimitExceeded& limit) {
            refuse(m_action, limit.what());
        }
    }

private:
    using enum TokenKind;

    [[noreturn]] static void refuse(ByteRange range, std::string message, std::string suggestion = {})
    {
        throw gotemplate::Error{std::move(message), range, range.begin, std::move(suggestion)};
    }

    [[noreturn]] void unexpected(Token token) const
    {
        if (token.kind == Error && token.range.isEmpty())
            throw gotemplate::Error{m_tokens.error, m_action, token.range.begin};
        refuse(token.range,
               token.kind == Error ? m_tokens.error
                                   : phrase("\"%1\" cannot stand here", abbreviated(trimSpace(text(token)), 30)));
    }

    [[nodiscard]] std::string_view text(Token token) const { return token.range.of(m_text); }
    [[nodiscard]] Token peek() const { return m_tokens.all[m_next]; }

    Token next()
    {
        const Token token = peek();
        m_next += token.kind < Error ? 1 : 0;
        m_lastEnd = token.kind == Space ? m_lastEnd : token.range.end;
        return token;
    }

    Token peekPastSpace()
    {
        while (peek().kind == Space)
            next();
        return peek();
    }

    bool accept(TokenKind kind) { return peekPastSpace().kind == kind && next().kind == kind; }
    bool acceptWord(std::string_view word)
    {
        return peekPastSpace().kind == Identifier && text(peek()) == word && accept(Identifier);
    }

    void expect(TokenKind kind)
    {
        if (!accept(kind))
            unexpected(peek());
    }

    /// Passes `{{ word` if that comes next.
    bool acceptAction(std::string_view word)
    {
        const size_t before = m_next;
        const ByteRange open = peek().range;
        if (accept(Open) && acceptWord(word)) {
            m_action = open;
            return true;
        }
        m_next = before;
        return false;
    }

    /// Stops before an `else` or `end` action, or at the end of the text.
    std::vector<Node> parseList()
    {
        const limits::Nested nested(m_depth);
        std::vector<Node> nodes;
        while (peek().kind != End) {
            const size_t before = m_next;
            if (peek().kind == Text) {
                nodes.push_back({.range = next().range});
            } else if (acceptAction("end") || acceptAction("else")) {
                m_next = before;
                break;
            } else if (m_depth == 1 && acceptAction("define")) {
                const ByteRange open = m_action;
                const std::string name = parseName();
                expect(Close);
                parseDefinition(name, {open.begin, m_lastEnd});
            } else {
                nodes.push_back(parseAction());
            }
        }
        return nodes;
    }

    void expectEnd(ByteRange opening)
    {
        if (peek().kind == End)
            throw gotemplate::Error{phrase("this is never closed with an end"), opening, peek().range.begin};
        if (!acceptAction("end"))
            refuse(peek().range, phrase("an end is needed here, not another else"));
        expect(Close);
    }

    void define(const std::string& name, std::vector<Node> nodes, ByteRange place)
    {
        const auto isBlank = [this](const std::vector<Node>& list) {
            return std::ranges::all_of(list, [this](const Node& n) {
                return n.kind == Node::Kind::Text && trimSpace(n.range.of(m_text)).empty();
            });
        };
        std::vector<Node>& defined = m_definitions[name];
        if (isBlank(defined))
            defined = std::move(nodes);
        else if (!isBlank(nodes))
            refuse(place, phrase("the template \"%1\" is defined twice", name));
    }

    void parseDefinition(const std::string& name, ByteRange opening)
    {
        auto outerVariables = std::exchange(m_variables, {"$"});
        const size_t outerLoops = std::exchange(m_loops, 0);
        std::vector<Node> nodes = parseList();
        expectEnd(opening);
        m_variables = std::move(outerVariables);
        m_loops = outerLoops;
        define(name, std::move(nodes), opening);
    }

    std::string parseName()
    {
        if (peekPastSpace().kind != String && peek().kind != RawString)
            unexpected(peek());
        return unquoted(next());
    }

    Node parseAction()
    {
        m_action = peek().range;
        expect(Open);
        Node node{.kind = Node::Kind::Action, .range = m_action};
        const Token first = peekPastSpace();
        if (acceptWord("if") || acceptWord("with") || acceptWord("range"))
            return parseControl(text(first), node.range.begin);
        if (acceptWord("break") || acceptWord("continue")) {
            node.kind = text(first) == "break" ? Node::Kind::Break : Node::Kind::Continue;
            expect(Close);
            if (m_loops == 0)
                refuse(first.range, phrase("%1 is only allowed inside a range", text(first)));
        } else if (acceptWord("template") || acceptWord("block")) {
            node.kind = Node::Kind::Template;
            node.templateName = parseName();
            if (text(first) == "block" || !accept(Close))
                node.pipeline = parsePipeline(Close);
        } else {
            node.pipeline = parsePipeline(Close);
        }
        node.range.end = m_lastEnd;
        if (text(first) == "block")
            parseDefinition(node.templateName, node.range);
        return node;
    }

    Node parseControl(std::string_view keyword, uint32_t begin)
    {
        const limits::Nested nested(m_depth);
        const bool isLoop = keyword == "range";
        const size_t outerVariables = m_variables.size();
        Node node{.kind = keyword == "if" ? Node::Kind::If : Node::Kind::With,
                  .pipeline = parsePipeline(Close, isLoop)};
        node.kind = isLoop ? Node::Kind::Range : node.kind;
        node.range = {begin, m_lastEnd};
        m_loops += isLoop ? 1 : 0;
        node.body = parseList();
        m_loops -= isLoop ? 1 : 0;
        const bool hasElse = acceptAction("else");
        if (hasElse && !isLoop && acceptWord(keyword)) {
            node.otherwise.push_back(parseControl(keyword, m_action.begin));
        } else {
            if (hasElse) {
                expect(Close);
                node.otherwise = parseList();
            }
            expectEnd(node.range);
        }
        m_variables.resize(outerVariables);
        return node;
    }

    void parseDeclarations(Pipeline& pipeline, bool allowsTwo)
    {
        while (peekPastSpace().kind == Variable) {
            const size_t before = m_next;
            const Token variable = next();
            const TokenKind following = peekPastSpace().kind;
            if (following != Declare && following != Assign && following != Comma) {
                m_next = before;
                return;
            }
            pipeline.assigns = next().kind == Assign;
            m_variables.push_back(pipeline.variables.emplace_back(text(variable)));
            if (following != Comma)
                return;
            if (!allowsTwo || pipeline.variables.size() > 1 || peekPastSpace().kind != Variable)
                refuse(variable.range, phrase("only a range can set two variables, and nothing can set more"));
        }
    }

    Pipeline parsePipeline(TokenKind end, bool allowsTwoVariables = false)
    {
        const limits::Nested nested(m_depth);
        Pipeline pipeline{.range = peekPastSpace().range};
        parseDeclarations(pipeline, allowsTwoVariables);
        while (peekPastSpace().kind != end) {
            const Term& first = pipeline.commands.emplace_back(parseCommand()).front();
            if (pipeline.commands.size() > 1 && first.kind <= Term::Kind::Dot && first.steps.empty())
                refuse(first.range, phrase("what follows | must be a function"));
            pipeline.range.end = pipeline.commands.back().back().range.end;
        }
        if (pipeline.commands.empty())
            refuse(peek().range, phrase("a value is missing here"));
        next();
        return pipeline;
    }

    Command parseCommand()
    {
        Command command;
        do {
            if (!command.empty() && peek().kind != Space)
                unexpected(peek());
            if (peekPastSpace().kind == Pipe || peek().kind == Close || peek().kind == CloseParen)
                break;
            command.push_back(parseOperand());
        } while (peek().kind != Pipe && peek().kind != Close && peek().kind != CloseParen);
        if (command.empty())
            unexpected(peek());
        accept(Pipe);
        return command;
    }

    Term parseOperand()
    {
        const bool startsWithField = peek().kind == Field;
        Term term = startsWithField ? Term{.range = peek().range} : parseTerm();
        while (peek().kind == Field) {
            const Token field = next();
            if (term.kind <= Term::Kind::Dot && !startsWithField)
                unexpected(field);
            term.steps.push_back({text(field).substr(1), field.range});
        }
        term.range.end = m_lastEnd;
        return term;
    }

    [[nodiscard]] std::string unquoted(Token token) const
    {
        const std::string_view inside = text(token).substr(1, token.range.size() - 2);
        const auto decoded =
            token.kind == RawString ? replaceAll(inside, "\r", "") : golib::unquote(inside, text(token)[0]);
        if (!decoded)
            refuse(token.range,
                   phrase("this string has a backslash that starts no escape; double it, or use `backquotes`"));
        return *decoded;
    }

    Term parseTerm()
    {
        const Token token = next();
        Term term{.kind = Term::Kind::Constant, .range = token.range, .name = text(token)};
        if (token.kind == Identifier) {
            readName(term);
        } else if (token.kind == String || token.kind == RawString) {
            term.constant = Value::string(unquoted(token));
        } else if (token.kind == Character) {
            const std::u32string runes = toRunes(unquoted(token));
            if (runes.size() != 1)
                refuse(token.range, phrase("single quotes hold one character; strings take double quotes"));
            term.constant = Value::integer(runes[0]);
        } else if (token.kind == Number) {
            term.constant = readNumber(term.name).value_or(Value());
            if (term.constant.isNothing())
                refuse(token.range, phrase("%1 is not a number that fits 64 bits", term.name));
        } else if (token.kind == Variable) {
            term.kind = Term::Kind::Variable;
            if (std::ranges::find(m_variables | std::views::reverse, term.name) == m_variables.rend())
                refuse(token.range, phrase("the variable %1 is not defined here", term.name),
                       nearestName(term.name, m_variables));
        } else if (token.kind == OpenParen) {
            term.kind = Term::Kind::Pipeline;
            term.inner.push_back(parsePipeline(CloseParen));
        } else if (token.kind == Dot) {
            term.kind = Term::Kind::Dot;
        } else {
            unexpected(token);
        }
        return term;
    }

    void readName(Term& term) const
    {
        if (term.name == "true" || term.name == "false") {
            term.constant = Value::boolean(term.name == "true");
            return;
        }
        term.kind = term.name == "nil" ? Term::Kind::Nil : Term::Kind::Function;
        term.function = m_functions.find(term.name);
        if (isOneOf(term.name,
                    {"block", "break", "continue", "define", "else", "end", "if", "range", "template", "with"}))
            unexpected({Identifier, term.range});
        if (term.function != nullptr || term.kind == Term::Kind::Nil)
            return;
        NearestName nearest(term.name);
        std::string prefixed;
        for (const auto& [name, entry] : m_functions.entries()) {
            nearest.consider(name);
            prefixed = cut(name, "_").after == term.name ? name : prefixed;
        }
        refuse(term.range, phrase("there is no function named \"%1\"", term.name),
               prefixed.empty() ? nearest.best() : prefixed);
    }

    std::string_view m_text;
    Tokens m_tokens;
    const FunctionTable& m_functions;
    Definitions& m_definitions;
    std::vector<std::string_view> m_variables{"$"};
    /// The opening delimiter of the action being read.
    ByteRange m_action;
    size_t m_next = 0;
    uint32_t m_lastEnd = 0;
    size_t m_depth = 0;
    size_t m_loops = 0;
};

} // namespace

Template::Template(std::string text, const Delimiters& delimiters, const FunctionTable& functions)
    : m_text(std::move(text))
{
    try {
        Parser(m_text, delimiters, functions, m_definitions).parse();
    } catch (const Error& error) {
        m_error = error;
    }
}

const std::vector<Node>* Template::find(std::string_view name) const
{
    const auto found = m_definitions.find(name);
    return found == m_definitions.end() ? nullptr : &found->second;
}

} // namespace jobwright::gotemplate
