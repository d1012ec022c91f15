#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace jobwright::json {

class Node;

/// Writes JSON byte for byte as Go's encoding/json does.
class Writer {
public:
    struct Style {
        /// Spaces a level; 0 puts everything on one line.
        size_t indent = 0;
        bool escapesHtml = true;
        /// Levels below this stay on one line, which makes a record a line.
        size_t deepestIndented = std::string::npos;
    };
    using Sink = std::function<void(std::string_view)>;

    Writer() = default;
    /// With a `sink`, text is handed over in pieces as it grows, and `take` gives only the rest.
    explicit Writer(Style style, Sink sink = {}) : m_style(style), m_sink(std::move(sink)) {}

    Writer& beginObject() { return open('{'); }
    Writer& endObject() { return close('}'); }
    Writer& beginArray() { return open('['); }
    Writer& endArray() { return close(']'); }
    Writer& key(std::string_view name);
    Writer& string(std::string_view text);
    /// Text that is JSON already.
    Writer& raw(std::string_view json);
    Writer& null() { return raw("null"); }
    Writer& boolean(bool value) { return raw(value ? "true" : "false"); }
    /// `value` must be finite.
    Writer& real(double value);
    Writer& node(const Node& value);

    template <typename Integer>
    Writer& integer(Integer value)
    {
        return raw(std::to_string(value));
    }

    template <typename Range>
    Writer& strings(const Range& texts)
    {
        beginArray();
        for (const auto& text : texts)
            string(text);
        return endArray();
    }

    [[nodiscard]] std::string take() { return std::move(m_text); }
    [[nodiscard]] size_t size() const { return m_text.size(); }

private:
    Writer& open(char bracket);
    Writer& close(char bracket);
    void beginItem();
    void breakLine(size_t depth);
    void appendQuoted(std::string_view text);
    [[nodiscard]] bool isIndenting() const { return m_style.indent > 0 && m_depth <= m_style.deepestIndented; }

    Style m_style;
    Sink m_sink;
    std::string m_text;
    size_t m_depth = 0;
    bool m_isFirstItem = true;
    bool m_followsKey = false;
};

} // namespace jobwright::json
