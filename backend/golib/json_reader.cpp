#include "backend/golib/json_reader.h"

#include "backend/golib/regexp.h"
#include "backend/text/limits.h"
#include "backend/text/strings.h"

#include <simdjson.h>

#include <cstring>

namespace jobwright::json {

int64_t Node::integer() const
{
    return toInteger<int64_t>(text()).value_or(0);
}

size_t Node::size() const
{
    size_t count = 0;
    for (Iterator child = begin(); child != end(); ++child)
        ++count;
    return count;
}

const Node& Node::operator[](std::string_view key) const
{
    static const Node absent;
    for (const Node& child : *this) {
        // Most names differ in their size or first letter, which spares a call.
        if (child.m_keySize == key.size() && (key.empty() || *child.m_key == key.front()) && child.key() == key)
            return child;
    }
    return absent;
}

std::vector<std::string> Node::strings() const
{
    std::vector<std::string> result;
    for (const Node& child : *this)
        result.emplace_back(child.text());
    return result;
}

namespace {

bool isPlainInteger(std::string_view text)
{
    return text == "0" || (!text.starts_with('0') && std::ranges::all_of(text, isAsciiDigit));
}

/// Go reads half a surrogate pair as U+FFFD, where simdjson refuses it.
void replaceLoneSurrogates(std::string& text)
{
    if (!contains(text, "\\ud") && !contains(text, "\\uD"))
        return;
    constexpr size_t escapeSize = 6;
    const golib::Regexp escapes(R"(\\(?i:ud[89ab]\w\w\\ud[c-f]\w\w|ud[89a-f][[:xdigit:]]{2}|.))");
    for (const std::string_view escape : escapes.findAll(text, -1)) {
        if (escape.size() == escapeSize)
            std::ranges::copy(std::string_view("\\uFFFD"), text.begin() + (escape.data() - text.data()));
    }
}

} // namespace

struct Document::Parser {
    /// The input inside brackets: simdjson walks a lone scalar by another interface than a nested one.
    std::string wrapped;
    simdjson::ondemand::parser parser;
    size_t lastOffset = 0;
    Visitor takeElement;

    /// The string whose first character is at `start`, unless it has an escape. Most have none, and need no copy.
    static std::optional<std::string_view> plainAt(const char* start)
    {
        const size_t size = std::strcspn(start, "\"\\");
        return start[size] == '"' ? std::optional(std::string_view(start, size)) : std::nullopt;
    }

    void read(simdjson::ondemand::value value, std::string_view key, size_t depth, std::vector<Node>& nodes)
    {
        using simdjson::ondemand::json_type;
        if (depth > limits::nesting)
            throw Error(phrase("it is nested more than %1 levels deep", limits::nesting), lastOffset);
        const std::string_view token = value.raw_json_token();
        lastOffset = token.data() - wrapped.data() - 1;
        const size_t index = nodes.size();
        nodes.emplace_back().m_offset = static_cast<uint32_t>(lastOffset);

        const auto spelling = [token] {
            const auto isSpace = [](char c) { return c == ' ' || c == '\n' || c == '\t' || c == '\r'; };
            return std::string_view(token.begin(), std::find_if_not(token.rbegin(), token.rend(), isSpace).base());
        };
        Node::Kind kind = Node::Kind::Null;
        std::string_view text = "";
        switch (value.type().value()) {
        case json_type::array:
            kind = Node::Kind::Array;
            for (auto element : value.get_array()) {
                read(element.value(), "", depth + 1, nodes);
                if (depth == 0 && takeElement) {
                    takeElement(nodes[1]);
                    nodes.resize(1);
                }
            }
            break;
        case json_type::object:
            kind = Node::Kind::Object;
            for (auto field : value.get_object()) {
                const auto plain = plainAt(field.key().value().raw());
                const std::string_view name = plain ? *plain : field.unescaped_key().value();
                read(field.value().value(), name, depth + 1, nodes);
            }
            break;
        case json_type::string:
            kind = Node::Kind::String;
            if (const auto plain = plainAt(token.data() + 1))
                text = *plain;
            else
                text = value.get_string();
            break;
        case json_type::number:
            kind = Node::Kind::Number;
            text = spelling();
            // HCL takes numbers that a double cannot hold.
            if (!isPlainInteger(text) && value.get_double().error() != simdjson::SUCCESS
                && !golib::Regexp(R"(^-?(0|[1-9]\d*)(\.\d+)?([eE][-+]?\d+)?$)").matches(text))
                throw simdjson::simdjson_error(simdjson::NUMBER_ERROR);
            break;
        default:
            if (!isOneOf(spelling(), {"true", "false", "null"}))
                throw simdjson::simdjson_error(simdjson::TAPE_ERROR);
            if (spelling() != "null") {
                kind = Node::Kind::Bool;
                text = spelling();
            }
        }
        Node& node = nodes[index];
        node.m_kind = kind;
        node.m_key = key.data();
        node.m_keySize = static_cast<uint32_t>(key.size());
        node.m_text = text.data();
        node.m_textSize = static_cast<uint32_t>(text.size());
        node.m_descendants = static_cast<uint32_t>(nodes.size() - index - 1);
    }
};

Document::Document(std::string_view text, const Visitor& takeElement) : m_parser(std::make_unique<Parser>())
{
    constexpr size_t typicalBytesPerValue = 12;
    std::string& wrapped = m_parser->wrapped;
    wrapped.reserve(text.size() + 2 + simdjson::SIMDJSON_PADDING);
    wrapped.append("[").append(text).append("]");
    replaceLoneSurrogates(wrapped);
    m_nodes.reserve(takeElement ? 0 : text.size() / typicalBytesPerValue);
    m_parser->takeElement = takeElement;

    simdjson::ondemand::document document;
    if (const auto error = m_parser->parser.iterate(wrapped, wrapped.capacity()).get(document))
        throw Error(simdjson::error_message(error), 0);
    const auto place = [&] {
        const char* location = nullptr;
        const bool isKnown = document.current_location().get(location) == simdjson::SUCCESS;
        return isKnown ? std::min<size_t>(location - wrapped.data() - 1, text.size()) : m_parser->lastOffset;
    };
    try {
        for (auto value : document.get_array()) {
            if (!m_nodes.empty())
                throw Error(phrase("there is more after the first value"), place());
            m_parser->read(value.value(), "", 0, m_nodes);
        }
    } catch (const simdjson::simdjson_error&) {
        throw Error(phrase("a comma, a quote, a bracket or a value is missing or misplaced"), place());
    }
    if (m_nodes.empty())
        throw Error(phrase("it is empty"), 0);
    if (document.current_location().error() == simdjson::SUCCESS)
        throw Error(phrase("there is more after the first value"), place());
}

Document::~Document() = default;

} // namespace jobwright::json
