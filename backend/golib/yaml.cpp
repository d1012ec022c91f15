#include "backend/golib/yaml.h"

#include "backend/golib/regexp.h"
#include "backend/text/limits.h"
#include "backend/text/strings.h"

#include <yaml.h>

#include <cmath>
#include <map>

namespace jobwright::yaml {
namespace {

using NodePointer = std::shared_ptr<const Node>;

std::string textOf(const yaml_char_t* text)
{
    return text == nullptr ? "" : reinterpret_cast<const char*>(text);
}

const yaml_char_t* bytesOf(const char* text)
{
    return reinterpret_cast<const yaml_char_t*>(text);
}

class Reader {
public:
    explicit Reader(std::string_view text)
    {
        yaml_parser_initialize(&m_parser);
        yaml_parser_set_input_string(&m_parser, bytesOf(text.empty() ? "" : text.data()), text.size());
    }
    ~Reader()
    {
        yaml_event_delete(&m_event);
        yaml_parser_delete(&m_parser);
    }
    Reader(const Reader&) = delete;
    Reader& operator=(const Reader&) = delete;

    std::vector<NodePointer> readDocuments(size_t most)
    {
        std::vector<NodePointer> documents;
        advance();
        while (documents.size() < most && advance() == YAML_DOCUMENT_START_EVENT) {
            advance();
            documents.push_back(readNode());
            advance();
        }
        return documents;
    }

private:
    yaml_event_type_t advance()
    {
        yaml_event_delete(&m_event);
        if (yaml_parser_parse(&m_parser, &m_event) == 0)
            throw Error(m_parser.problem, m_parser.problem_mark.line, m_parser.problem_mark.column);
        return m_event.type;
    }

    NodePointer readNode()
    {
        const limits::Nested nested(m_depth);
        if (m_event.type == YAML_ALIAS_EVENT) {
            const auto found = m_anchors.find(textOf(m_event.data.alias.anchor));
            if (found == m_anchors.end())
                throw Error(phrase("an alias names no earlier anchor"), m_event.start_mark.line,
                            m_event.start_mark.column);
            return found->second;
        }
        auto node = std::make_shared<Node>();
        // The events that start a node all begin with an anchor and a tag.
        const std::string anchor = textOf(m_event.data.scalar.anchor);
        node->tag = replaceAll(textOf(m_event.data.scalar.tag), "tag:yaml.org,2002:", "!!");
        if (m_event.type == YAML_SCALAR_EVENT)
            readScalar(*node);
        else
            readChildren(*node);
        if (!anchor.empty())
            m_anchors[anchor] = node;
        return node;
    }

    void readScalar(Node& node) const
    {
        const auto& scalar = m_event.data.scalar;
        node.text.assign(reinterpret_cast<const char*>(scalar.value), scalar.length);
        // Each alias of it is a copy in the end.
        node.weight += node.text.size() / 64;
        const bool isBlock = scalar.style == YAML_LITERAL_SCALAR_STYLE || scalar.style == YAML_FOLDED_SCALAR_STYLE;
        if (scalar.style != YAML_PLAIN_SCALAR_STYLE)
            node.style = isBlock ? Style::Literal : Style::Quoted;
    }

    void readChildren(Node& node)
    {
        const bool isMapping = m_event.type == YAML_MAPPING_START_EVENT;
        node.kind = isMapping ? Node::Kind::Mapping : Node::Kind::Sequence;
        while (advance() != (isMapping ? YAML_MAPPING_END_EVENT : YAML_SEQUENCE_END_EVENT)) {
            const Node& child = *node.children.emplace_back(readNode());
            node.weight += child.weight;
            node.depth = std::max(node.depth, child.depth + 1);
            limits::checkCollectionSize(node.weight);
            limits::checkNesting(node.depth);
        }
    }

    yaml_parser_t m_parser{};
    yaml_event_t m_event{};
    std::map<std::string, NodePointer> m_anchors;
    size_t m_depth = 0;
};

} // namespace

std::vector<NodePointer> parse(std::string_view text, size_t most)
{
    return Reader(text).readDocuments(most);
}

bool isNull(std::string_view text)
{
    return isOneOf(text, {"", "~", "null", "Null", "NULL"});
}

std::optional<bool> readBool(std::string_view text)
{
    if (isOneOf(text, {"y", "Y", "yes", "Yes", "YES", "true", "True", "TRUE", "on", "On", "ON"}))
        return true;
    if (isOneOf(text, {"n", "N", "no", "No", "NO", "false", "False", "FALSE", "off", "Off", "OFF"}))
        return false;
    return std::nullopt;
}

std::optional<double> readInfinity(std::string_view text)
{
    if (!isOneOf(text.starts_with('-') ? text.substr(1) : withoutPrefix(text, "+"), {".inf", ".Inf", ".INF"}))
        return std::nullopt;
    return text.starts_with('-') ? -HUGE_VAL : HUGE_VAL;
}

std::optional<golib::Time> readTimestamp(std::string_view text)
{
    if (text.size() < 8 || text[4] != '-' || !isAsciiDigit(text[0]))
        return std::nullopt;
    for (const std::string_view layout : {"2006-1-2", "2006-1-2T15:4:5.999999999Z07:00",
                                          "2006-1-2t15:4:5.999999999Z07:00", "2006-1-2 15:4:5.999999999"}) {
        if (auto time = attempt([&] { return golib::Time::parse(layout, text); }).value)
            return time;
    }
    return std::nullopt;
}

bool looksLikeDecimal(std::string_view text)
{
    return golib::Regexp(R"(^[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?$)").matches(text);
}

struct Writer::State {
    yaml_emitter_t emitter{};
    std::string text;
    bool hasFinalSeparator = false;

    template <typename Initialize, typename... Arguments>
    void send(Initialize initialize, Arguments... arguments)
    {
        yaml_event_t event;
        if (initialize(&event, arguments...) == 0 || yaml_emitter_emit(&emitter, &event) == 0)
            fail("This value cannot be written as YAML.");
        limits::checkTextSize(text.size());
    }
};

Writer::Writer() : m_state(std::make_unique<State>())
{
    yaml_emitter_initialize(&m_state->emitter);
    yaml_emitter_set_unicode(&m_state->emitter, 1);
    const auto append = [](void* text, unsigned char* bytes, size_t size) {
        static_cast<std::string*>(text)->append(reinterpret_cast<char*>(bytes), size);
        return 1;
    };
    yaml_emitter_set_output(&m_state->emitter, append, &m_state->text);
    m_state->send(yaml_stream_start_event_initialize, YAML_UTF8_ENCODING);
    m_state->send(yaml_document_start_event_initialize, nullptr, nullptr, nullptr, 1);
}

Writer::~Writer()
{
    yaml_emitter_delete(&m_state->emitter);
}

void Writer::scalar(std::string_view text, Style style, const char* tag)
{
    yaml_scalar_style_t wanted = style == Style::Literal ? YAML_LITERAL_SCALAR_STYLE : YAML_PLAIN_SCALAR_STYLE;
    if (style == Style::Quoted)
        wanted = YAML_DOUBLE_QUOTED_SCALAR_STYLE;
    m_state->hasFinalSeparator = m_state->hasFinalSeparator || text.ends_with("\u2028") || text.ends_with("\u2029");
    const int isImplicit = tag == nullptr ? 1 : 0;
    m_state->send(yaml_scalar_event_initialize, nullptr, bytesOf(tag), bytesOf(text.empty() ? "" : text.data()),
                  static_cast<int>(text.size()), isImplicit, isImplicit, wanted);
}

void Writer::beginSequence()
{
    m_state->send(yaml_sequence_start_event_initialize, nullptr, nullptr, 1, YAML_BLOCK_SEQUENCE_STYLE);
}

void Writer::endSequence()
{
    m_state->send(yaml_sequence_end_event_initialize);
}

void Writer::beginMapping()
{
    m_state->send(yaml_mapping_start_event_initialize, nullptr, nullptr, 1, YAML_BLOCK_MAPPING_STYLE);
}

void Writer::endMapping()
{
    m_state->send(yaml_mapping_end_event_initialize);
}

std::string Writer::finish()
{
    m_state->send(yaml_document_end_event_initialize, 1);
    yaml_emitter_flush(&m_state->emitter);
    // After a line or paragraph separator libyaml indents a closing quote, and Go's port of it does not.
    if (m_state->hasFinalSeparator)
        return golib::Regexp(R"(([\x{2028}\x{2029}]) +'\n)").replaceAll(m_state->text, "${1}'\n");
    return std::move(m_state->text);
}

} // namespace jobwright::yaml
