#include "backend/golib/json_writer.h"

#include "backend/golib/json_reader.h"
#include "backend/golib/strconv.h"
#include "backend/text/strings.h"
#include "backend/text/unicode.h"

#include <fmt/core.h>

#include <cmath>

namespace jobwright::json {

void Writer::breakLine(size_t depth)
{
    if (isIndenting())
        m_text.append(1, '\n').append(depth * m_style.indent, ' ');
}

void Writer::beginItem()
{
    if (!m_followsKey && m_depth > 0) {
        if (!m_isFirstItem)
            m_text += m_style.indent > 0 && !isIndenting() ? ", " : ",";
        breakLine(m_depth);
    }
    m_isFirstItem = false;
    m_followsKey = false;
}

Writer& Writer::open(char bracket)
{
    beginItem();
    m_text += bracket;
    ++m_depth;
    m_isFirstItem = true;
    return *this;
}

Writer& Writer::close(char bracket)
{
    constexpr size_t pieceSize = size_t{64} * 1024;
    if (!m_isFirstItem)
        breakLine(m_depth - 1);
    --m_depth;
    m_text += bracket;
    m_isFirstItem = false;
    if (m_sink && m_text.size() > pieceSize) {
        m_sink(m_text);
        m_text.clear();
    }
    return *this;
}

Writer& Writer::key(std::string_view name)
{
    string(name);
    m_text += ':';
    if (m_style.indent > 0)
        m_text += ' ';
    m_followsKey = true;
    return *this;
}

Writer& Writer::string(std::string_view text)
{
    beginItem();
    appendQuoted(text);
    return *this;
}

Writer& Writer::raw(std::string_view json)
{
    beginItem();
    m_text += json;
    return *this;
}

Writer& Writer::real(double value)
{
    const double size = std::abs(value);
    if (size == 0 || (size >= 1e-6 && size < 1e21))
        return raw(golib::formatFloat(value, 'f'));
    return raw(replaceAll(golib::formatFloat(value, 'e'), "e-0", "e-"));
}

Writer& Writer::node(const Node& value)
{
    switch (value.kind()) {
    case Node::Kind::Null: return null();
    case Node::Kind::String: return string(value.text());
    case Node::Kind::Array:
        beginArray();
        for (const Node& element : value)
            node(element);
        return endArray();
    case Node::Kind::Object:
        beginObject();
        for (const Node& member : value)
            key(member.key()).node(member);
        return endObject();
    default: return raw(value.text());
    }
}

void Writer::appendQuoted(std::string_view text)
{
    constexpr std::string_view escaped = "\"\\\b\f\n\r\t";
    constexpr std::string_view letters = "\"\\bfnrt";
    const auto isPlain = [this](unsigned char c) {
        const bool isMarkup = c == '<' || c == '>' || c == '&';
        return c >= ' ' && c < 0x80 && c != '"' && c != '\\' && !(isMarkup && m_style.escapesHtml);
    };
    m_text += '"';
    while (true) {
        const size_t plain = std::ranges::find_if_not(text, isPlain) - text.begin();
        m_text.append(text.data(), plain);
        text.remove_prefix(plain);
        if (text.empty())
            break;
        const Rune rune = firstRune(text);
        if (const size_t index = escaped.find(text[0]); index != std::string_view::npos)
            m_text.append({'\\', letters[index]});
        else if (rune.size == 1 || rune.code == 0x2028 || rune.code == 0x2029)
            m_text += fmt::format("\\u{:04x}", static_cast<uint32_t>(rune.code));
        else
            m_text.append(text.data(), rune.size);
        text.remove_prefix(rune.size);
    }
    m_text += '"';
}

} // namespace jobwright::json
