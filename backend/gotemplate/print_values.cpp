#include "backend/gotemplate/printing.h"

#include "backend/golib/regexp.h"
#include "backend/text/limits.h"
#include "backend/text/strings.h"
#include "backend/text/unicode.h"

#include <array>
#include <utility>

namespace jobwright::gotemplate {
namespace {

// Where Go prints an address, which differs on every run.
constexpr uint64_t sampleAddress = 0xC000010000;

class ValuePrinter {
public:
    ValuePrinter(std::string& text, const Verb& verb) : m_text(text), m_verb(verb) {}

    void print(const Value& value)
    {
        const limits::Nested nested(m_depth);
        limits::checkTextSize(m_text.size());
        if (value.isNothing())
            return printNothing();
        if (printStringer(value))
            return;
        switch (value.kind()) {
        case Kind::Slice:
        case Kind::Map:
        case Kind::Struct: return printCompound(value);
        case Kind::Pointer:
        case Kind::Channel: return printPointer(value);
        default:
            if (!appendScalar(m_text, value, m_verb))
                printMismatch(value);
        }
    }

    void printMismatch(const Value& value)
    {
        m_text += "%!";
        appendRune(m_text, m_verb.letter);
        m_text += concat("(", value.type().name, value.isNothing() ? "" : "=");
        Verb plain = m_verb;
        plain.letter = 'v';
        ValuePrinter inner(m_text, plain);
        inner.m_usesMethods = false;
        if (!value.isNothing())
            inner.print(value);
        m_text += ')';
    }

private:
    void printNothing()
    {
        if (m_depth > 1)
            m_text += m_verb.writesGoSyntax ? "interface {}(nil)" : "<nil>";
        else
            m_verb.letter == 'v' ? appendPadded(m_text, "<nil>", m_verb) : printMismatch({});
    }

    bool printStringer(const Value& value)
    {
        const Value target = value.indirect();
        const bool suitsText = m_verb.letter < 0x80 && isOneOf(static_cast<char>(m_verb.letter), "vsxXq");
        return target.type().toString != nullptr && suitsText && !m_verb.writesGoSyntax && m_usesMethods
            && appendScalar(m_text, Value::string(target.type().toString(target)), m_verb);
    }

    void printCompound(const Value& value)
    {
        const bool isGoSyntax = m_verb.writesGoSyntax;
        const bool isStruct = value.kind() == Kind::Struct;
        if (isGoSyntax && value.isNil()) {
            m_text += value.type().name + "(nil)";
            return;
        }
        if (isGoSyntax)
            m_text += value.type().name;
        else if (value.kind() == Kind::Map)
            m_text += "map";
        m_text += isGoSyntax || isStruct ? '{' : '[';
        std::string_view separator;
        const auto separate = [&] { m_text += std::exchange(separator, isGoSyntax ? ", " : " "); };
        for (const Value& item : value.items()) {
            separate();
            print(item);
        }
        for (const auto& [key, item] : value.entries()) {
            separate();
            print(key);
            m_text += ':';
            print(item);
        }
        for (const Type::Field& field : value.type().fields) {
            separate();
            if (isGoSyntax || m_verb.namesFields)
                m_text.append(field.name).append(":");
            print(field.get(value));
        }
        m_text += isGoSyntax || isStruct ? '}' : ']';
    }

    void printPointer(const Value& pointer)
    {
        if (m_depth == 1 && pointer.kind() == Kind::Pointer && !pointer.isNil()) {
            m_text += '&';
            return print(pointer.indirect());
        }
        if (m_verb.writesGoSyntax)
            m_text += concat("(", pointer.type().name, ")(", pointer.isNil() ? "nil" : sampleAddressText, ")");
        else if (m_verb.letter == 'v')
            appendPadded(m_text, pointer.isNil() ? "<nil>" : sampleAddressText, m_verb);
        else if (m_verb.letter > 0x7F || !isOneOf(static_cast<char>(m_verb.letter), "bodxX"))
            printMismatch(pointer);
        else
            appendScalar(m_text, Value::unsignedInteger(pointer.isNil() ? 0 : sampleAddress), m_verb);
    }

    std::string& m_text;
    const Verb& m_verb;
    size_t m_depth = 0;
    bool m_usesMethods = true;
};

class Formatter {
public:
    Formatter(std::string_view format, std::span<const Value> values) : m_rest(format), m_values(values) {}

    std::string run()
    {
        for (Halves halves = cut(m_rest, "%"); m_text += halves.before, halves.found; halves = cut(m_rest, "%")) {
            m_rest = halves.after;
            printDirective();
            limits::checkTextSize(m_text.size());
        }
        if (!m_isReordered && m_next < m_values.size()) {
            std::vector<std::string> extra;
            for (const Value& value : m_values.subspan(m_next))
                extra.push_back(value.isNothing() ? "<nil>" : concat(value.type().name, "=", sprint(value)));
            m_text += concat("%!(EXTRA ", join(extra, ", "), ")");
        }
        return std::move(m_text);
    }

private:
    static constexpr int largestNumber = 1'000'000;

    bool accept(char c)
    {
        const bool found = m_rest.starts_with(c);
        m_rest.remove_prefix(found ? 1 : 0);
        return found;
    }

    std::optional<int> readNumber()
    {
        std::optional<int> number;
        for (; !m_rest.empty() && isAsciiDigit(m_rest[0]); m_rest.remove_prefix(1)) {
            if (number > largestNumber) {
                m_rest = {};
                return std::nullopt;
            }
            number = (number.value_or(0) * 10) + (m_rest[0] - '0');
        }
        return number;
    }

    /// The value that a `*` stands for.
    std::optional<int> takeNumber()
    {
        const Value value = m_next < m_values.size() ? m_values[m_next++] : Value();
        const bool fits =
            (value.kind() == Kind::Int || value.kind() == Kind::Uint) && std::abs(value.toReal()) <= largestNumber;
        return fits ? std::optional(static_cast<int>(value.toInt())) : std::nullopt;
    }

    /// Reads `[n]`, and returns whether a well-formed one was there.
    bool readIndex()
    {
        if (!m_rest.starts_with('['))
            return false;
        m_isReordered = true;
        const auto [inside, after, isClosed] = cut(m_rest.substr(1), "]");
        const bool isNumber = isClosed && toInteger<unsigned>(inside);
        const size_t index = isNumber ? toInteger<unsigned>(inside).value_or(0) : 0;
        m_rest = isClosed && m_rest.size() > 2 ? after : m_rest.substr(1);
        if (index >= 1 && index <= m_values.size())
            m_next = index - 1;
        else
            m_hasBadIndex = true;
        return isNumber;
    }

    void readFlags(Verb& verb)
    {
        for (; !m_rest.empty() && isOneOf(m_rest[0], "#0+- "); m_rest.remove_prefix(1))
            *std::array{&verb.sharp, &verb.zero, &verb.plus, &verb.minus, &verb.space}.at(
                std::string_view("#0+- ").find(m_rest[0])) = true;
    }

    void readSizes(Verb& verb)
    {
        bool followsIndex = readIndex();
        if (accept('*')) {
            verb.width = takeNumber();
            m_text += verb.width ? "" : "%!(BADWIDTH)";
            verb.minus = verb.minus || verb.width.value_or(0) < 0;
            verb.width = std::abs(verb.width.value_or(0));
            followsIndex = false;
        } else {
            verb.width = readNumber();
            m_hasBadIndex = m_hasBadIndex || (followsIndex && verb.width);
        }
        if (m_rest.size() > 1 && accept('.')) {
            m_hasBadIndex = m_hasBadIndex || followsIndex;
            followsIndex = readIndex();
            if (accept('*')) {
                verb.precision = takeNumber();
                verb.precision = verb.precision >= 0 ? verb.precision : std::nullopt;
                m_text += verb.precision ? "" : "%!(BADPREC)";
                followsIndex = false;
            } else {
                verb.precision = readNumber().value_or(0);
            }
        }
        if (!followsIndex)
            readIndex();
    }

    void printDirective()
    {
        Verb verb;
        m_hasBadIndex = false;
        readFlags(verb);
        readSizes(verb);
        const Rune letter = firstRune(m_rest);
        const std::string_view spelling = m_rest.substr(0, letter.size);
        m_rest.remove_prefix(letter.size);
        verb.letter = letter.code;
        if (spelling.empty() || spelling == "%") {
            m_text += spelling.empty() ? "%!(NOVERB)" : "%";
        } else if (m_hasBadIndex || m_next >= m_values.size()) {
            m_text += concat("%!", spelling, m_hasBadIndex ? "(BADINDEX)" : "(MISSING)");
        } else {
            if (verb.letter == 'v') {
                verb.writesGoSyntax = std::exchange(verb.sharp, false);
                verb.namesFields = std::exchange(verb.plus, false);
            }
            appendValue(m_text, m_values[m_next++], verb);
        }
    }

    std::string_view m_rest;
    std::span<const Value> m_values;
    std::string m_text;
    size_t m_next = 0;
    bool m_isReordered = false;
    bool m_hasBadIndex = false;
};

} // namespace

void appendValue(std::string& text, const Value& value, const Verb& verb)
{
    if (verb.letter == 'T' && value.isNothing())
        appendPadded(text, "<nil>", verb);
    else if (verb.letter == 'T')
        appendScalar(text, Value::string(value.type().name),
                     {'s', verb.width, verb.precision, false, verb.minus, false, false, verb.zero});
    else if (verb.letter == 'p' && value.kind() >= Kind::Slice && value.kind() != Kind::Struct)
        appendPadded(text, value.isNil() ? "0x0" : sampleAddressText, verb);
    else
        ValuePrinter(text, verb).print(value);
}

void appendValue(std::string& text, const Value& value)
{
    if (value.is(types::string))
        text += value.text();
    else if (value.is(types::integer))
        text += std::to_string(value.toInt());
    else
        appendValue(text, value, {});
}

std::string sprint(const Value& value)
{
    std::string text;
    appendValue(text, value);
    return text;
}

std::string sprint(std::span<const Value> values)
{
    std::string text;
    for (size_t index = 0; index < values.size(); ++index) {
        if (index > 0 && values[index].kind() != Kind::String && values[index - 1].kind() != Kind::String)
            text += ' ';
        appendValue(text, values[index]);
        limits::checkTextSize(text.size());
    }
    return text;
}

std::string sprintf(std::string_view format, std::span<const Value> values)
{
    return Formatter(format, values).run();
}

bool holdsFormatError(std::string_view text)
{
    return golib::Regexp(R"(%!.?\()").matches(text);
}

} // namespace jobwright::gotemplate
