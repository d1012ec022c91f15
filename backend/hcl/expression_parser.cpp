#include "backend/hcl/token_reader.h"

#include "backend/text/limits.h"
#include "backend/text/strings.h"

namespace jobwright::hcl {
namespace {

using enum TokenKind;

/// Zero for a token that is no binary operator.
int precedence(TokenKind kind)
{
    switch (kind) {
    case Or: return 1;
    case And: return 2;
    case Equal:
    case NotEqual: return 3;
    case Less:
    case LessOrEqual:
    case Greater:
    case GreaterOrEqual: return 4;
    case Plus:
    case Minus: return 5;
    case Star:
    case Slash:
    case Percent: return 6;
    default: return 0;
    }
}

class ExpressionParser {
public:
    explicit ExpressionParser(TokenReader& reader) : m_reader(reader) {}

    Expr parseConditional()
    {
        const limits::Nested nested(m_reader.depth());
        Expr condition = parseBinary(1);
        if (!m_reader.accept(Question))
            return condition;
        Expr choice = around(ExprKind::Conditional, std::move(condition));
        choice.operands.push_back(parseConditional());
        m_reader.expect(Colon, "\":\" and the value for a false condition");
        choice.operands.push_back(parseConditional());
        return finished(std::move(choice));
    }

private:
    static Expr around(ExprKind kind, Expr first)
    {
        Expr outer{.kind = kind, .range = first.range};
        outer.operands.push_back(std::move(first));
        return outer;
    }

    [[nodiscard]] Expr finished(Expr expr) const
    {
        expr.range.end = m_reader.lastEnd();
        return expr;
    }

    [[nodiscard]] Expr literal(Value value, ByteRange range) const
    {
        return {.kind = ExprKind::Literal, .range = range, .value = std::move(value).at(m_reader.span(range))};
    }

    Expr parseBinary(int weakest)
    {
        Expr left = parseOperand();
        // A chain grows the tree without recursing here, so its length counts as nesting.
        for (size_t length = 1; precedence(m_reader.peek().kind) >= weakest; ++length) {
            limits::checkNesting(m_reader.depth() + length);
            left = around(ExprKind::Binary, std::move(left));
            left.op = m_reader.next().kind;
            left.operands.push_back(parseBinary(precedence(left.op) + 1));
            left.range.end = m_reader.lastEnd();
        }
        return left;
    }

    Expr parseOperand()
    {
        if (!m_reader.at(Minus) && !m_reader.at(Not))
            return parseSteps(parseTerm());
        const limits::Nested nested(m_reader.depth());
        const Token op = m_reader.next();
        Expr unary{.kind = ExprKind::Unary, .op = op.kind, .range = op.range};
        unary.operands.push_back(parseOperand());
        return finished(std::move(unary));
    }

    /// Adds an attribute or index step to `base`. Constant steps stay inside a reference, because
    /// Nomad passes an undefined one through together with them.
    void addStep(Expr& base, Expr step, bool isConstant) const
    {
        const bool extendsReference = isConstant && base.kind == ExprKind::Reference;
        Expr& inner = extendsReference ? base.operands[0] : base;
        step.range = {inner.range.begin, m_reader.lastEnd()};
        step.operands.insert(step.operands.begin(), std::move(inner));
        inner = std::move(step);
        base.range.end = m_reader.lastEnd();
    }

    void parseDotStep(Expr& base)
    {
        m_reader.next();
        if (m_reader.at(Number) && !contains(m_reader.text(m_reader.peek().range), ".")) {
            Expr step{.kind = ExprKind::Index};
            step.operands.push_back(parseNumber());
            return addStep(base, std::move(step), true);
        }
        const ByteRange name = m_reader.expect(Identifier, "an attribute's name").range;
        addStep(base, {.kind = ExprKind::Attribute, .nameRange = name, .name = m_reader.text(name)}, true);
    }

    void parseIndexStep(Expr& base)
    {
        const TokenReader::Newlines newlines(m_reader, false);
        m_reader.next();
        Expr step{.kind = ExprKind::Index};
        const bool isConstant = step.operands.emplace_back(parseConditional()).kind == ExprKind::Literal;
        m_reader.expect(CloseBracket, "\"]\"");
        addStep(base, std::move(step), isConstant);
    }

    /// `[*]` applies every later step to each item; the older `.*` only those written with a dot.
    Expr parseSplat(Expr source)
    {
        const limits::Nested nested(m_reader.depth());
        const bool isFull = m_reader.next().kind == OpenBracket;
        Expr each{.kind = ExprKind::Subject, .range = m_reader.next().range};
        if (isFull) {
            m_reader.expect(CloseBracket, "\"]\"");
            each = parseSteps(std::move(each));
        }
        for (size_t length = 1; !isFull && m_reader.at(Dot); ++length) {
            limits::checkNesting(length);
            parseDotStep(each);
        }
        Expr splat = around(ExprKind::Splat, std::move(source));
        splat.operands.push_back(std::move(each));
        return finished(std::move(splat));
    }

    Expr parseSteps(Expr base)
    {
        for (size_t length = 1; m_reader.at(Dot) || m_reader.at(OpenBracket); ++length) {
            limits::checkNesting(m_reader.depth() + length);
            if (m_reader.peek(1).kind == Star)
                base = parseSplat(std::move(base));
            else if (m_reader.at(Dot))
                parseDotStep(base);
            else
                parseIndexStep(base);
        }
        return base;
    }

    Expr parseNumber()
    {
        const ByteRange range = m_reader.next().range;
        const auto number = hcl::Number::parse(m_reader.text(range));
        if (!number) {
            m_reader.report(Code::InvalidNumber, range, abbreviated(m_reader.text(range))).fix = {
                {range, concat("\"", m_reader.text(range), "\"")}};
            return {.range = range};
        }
        return literal(Value::number(*number), range);
    }

    Expr parseTerm()
    {
        switch (m_reader.peek().kind) {
        case Number: return parseNumber();
        case Identifier: return parseName();
        case OpenQuote:
        case OpenHeredoc: return parseTemplate(m_reader);
        case OpenBracket: return parseTuple();
        case OpenBrace: return parseObject();
        case OpenParen: {
            const TokenReader::Newlines newlines(m_reader, false);
            Expr group{.kind = ExprKind::Parentheses, .range = m_reader.next().range};
            group.operands.push_back(parseConditional());
            m_reader.expect(CloseParen, "\")\"");
            return finished(std::move(group));
        }
        default: m_reader.refuse("a value");
        }
    }

    Expr parseName()
    {
        ByteRange range = m_reader.next().range;
        if (m_reader.at(DoubleColon) || m_reader.at(OpenParen)) {
            while (m_reader.accept(DoubleColon))
                range.end = m_reader.expect(Identifier, "a function's name").range.end;
            return parseCall(range);
        }
        const std::string_view name = m_reader.text(range);
        if (name == "true" || name == "false" || name == "null")
            return literal(name == "null" ? Value() : Value::boolean(name == "true"), range);
        Expr reference = around(ExprKind::Reference, {.kind = ExprKind::Subject, .range = range, .name = name});
        reference.name = name;
        reference.nameRange = range;
        return reference;
    }

    Expr parseCall(ByteRange name)
    {
        Expr call{.kind = ExprKind::Call, .range = name, .nameRange = name, .name = m_reader.text(name)};
        m_reader.expect(OpenParen, "\"(\"");
        const TokenReader::Newlines newlines(m_reader, false);
        while (!m_reader.at(CloseParen)) {
            call.operands.push_back(parseConditional());
            call.expands = m_reader.accept(Ellipsis);
            if (call.expands || !m_reader.accept(Comma))
                break;
        }
        m_reader.expect(CloseParen, call.expands ? "\")\"" : "\",\" or \")\"");
        return finished(std::move(call));
    }

    Expr parseTuple()
    {
        const TokenReader::Newlines newlines(m_reader, false);
        Expr tuple{.kind = ExprKind::Tuple, .range = m_reader.next().range};
        if (m_reader.acceptKeyword("for"))
            return parseFor({.kind = ExprKind::ForTuple, .range = tuple.range});
        while (!m_reader.at(CloseBracket)) {
            tuple.operands.push_back(parseConditional());
            if (!m_reader.accept(Comma))
                break;
        }
        m_reader.expect(CloseBracket, "\",\" or \"]\"");
        return finished(std::move(tuple));
    }

    Expr parseKey()
    {
        const Token first = m_reader.peek();
        Expr key = parseConditional();
        if (first.kind == Identifier && key.range == first.range)
            return literal(Value::string(std::string(m_reader.text(key.range))), key.range);
        return key;
    }

    Expr parseObject()
    {
        const TokenReader::Newlines outer(m_reader, false);
        Expr object{.kind = ExprKind::Object, .range = m_reader.next().range};
        if (m_reader.acceptKeyword("for"))
            return parseFor({.kind = ExprKind::ForObject, .range = object.range});
        const TokenReader::Newlines inner(m_reader, true);
        while (!m_reader.accept(CloseBrace)) {
            if (m_reader.accept(Newline))
                continue;
            object.operands.push_back(parseKey());
            if (!m_reader.accept(Colon))
                m_reader.expect(Assign, "\"=\" and a value for this key");
            object.operands.push_back(parseConditional());
            if (!m_reader.at(CloseBrace) && !m_reader.accept(Comma))
                m_reader.expect(Newline, "\",\", a new line or \"}\"");
        }
        return finished(std::move(object));
    }

    Expr parseFor(Expr loop)
    {
        const bool isObject = loop.kind == ExprKind::ForObject;
        parseLoopHead(m_reader, loop);
        m_reader.expect(Colon, "\":\"");
        Expr key;
        if (isObject) {
            key = parseConditional();
            m_reader.expect(Arrow, "\"=>\" and a value");
        }
        loop.operands.push_back(parseConditional());
        loop.expands = isObject && m_reader.accept(Ellipsis);
        loop.operands.push_back(m_reader.acceptKeyword("if") ? parseConditional()
                                                             : literal(Value::boolean(true), loop.range));
        if (isObject)
            loop.operands.push_back(std::move(key));
        m_reader.expect(isObject ? CloseBrace : CloseBracket, isObject ? "\"if\" or \"}\"" : "\"if\" or \"]\"");
        return finished(std::move(loop));
    }

    TokenReader& m_reader;
};

} // namespace

Expr parseExpression(TokenReader& reader)
{
    return ExpressionParser(reader).parseConditional();
}

void parseLoopHead(TokenReader& reader, Expr& loop)
{
    loop.name = reader.text(reader.expect(Identifier, "a name for the loop's variable").range);
    if (reader.accept(Comma)) {
        loop.keyName = loop.name;
        loop.name = reader.text(reader.expect(Identifier, "a name for the loop's variable").range);
    }
    if (!reader.acceptKeyword("in"))
        reader.refuse("\"in\"");
    loop.operands.push_back(parseExpression(reader));
}

} // namespace jobwright::hcl
