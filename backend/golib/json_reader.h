#pragma once

#include "backend/text/failure.h"
#include "backend/text/source.h"

#include <functional>
#include <memory>

namespace jobwright::json {

class Error : public Failure {
public:
    Error(const std::string& reason, size_t place) : Failure(reason), offset(place) {}
    size_t offset;
};

/// A value inside a `Document`. Asking for what is not there gives a null, so look-ups chain.
class Node {
public:
    enum class Kind : uint8_t { Null, Bool, Number, String, Array, Object };

    class Iterator {
    public:
        explicit Iterator(const Node* node) : m_node(node) {}
        const Node& operator*() const { return *m_node; }
        void operator++() { m_node += m_node->m_descendants + 1; }
        bool operator==(const Iterator&) const = default;

    private:
        const Node* m_node;
    };

    [[nodiscard]] Kind kind() const { return m_kind; }
    [[nodiscard]] bool isNull() const { return m_kind == Kind::Null; }
    [[nodiscard]] bool isTrue() const { return m_kind == Kind::Bool && text() == "true"; }
    /// A string's content, or a number or a Boolean as written.
    [[nodiscard]] std::string_view text() const { return {m_text, m_textSize}; }
    [[nodiscard]] std::string string() const { return std::string(text()); }
    [[nodiscard]] int64_t integer() const;
    /// The name under which an object holds this value.
    [[nodiscard]] std::string_view key() const { return {m_key, m_keySize}; }
    /// Where this value starts in the document's text.
    [[nodiscard]] uint32_t offset() const { return m_offset; }

    [[nodiscard]] const Node& operator[](std::string_view key) const;
    [[nodiscard]] Iterator begin() const { return Iterator(this + 1); }
    [[nodiscard]] Iterator end() const { return Iterator(this + 1 + m_descendants); }
    [[nodiscard]] size_t size() const;
    [[nodiscard]] std::vector<std::string> strings() const;

private:
    friend class Document;

    const char* m_key = "";
    const char* m_text = "";
    uint32_t m_keySize = 0;
    uint32_t m_textSize = 0;
    uint32_t m_offset = 0;
    uint32_t m_descendants : 29 = 0;
    Kind m_kind : 3 = Kind::Null;
};

/// Parsed JSON that keeps number spellings, repeated keys, order and positions.
class Document {
public:
    using Visitor = std::function<void(const Node&)>;

    /// Throws `json::Error`. With `takeElement`, each element of a top-level array goes to it and is not kept, which
    /// spares the memory for a long list.
    explicit Document(std::string_view text, const Visitor& takeElement = {});
    ~Document();
    Document(const Document&) = delete;
    Document& operator=(const Document&) = delete;

    [[nodiscard]] const Node& root() const { return m_nodes.front(); }

private:
    struct Parser;
    std::unique_ptr<Parser> m_parser;
    std::vector<Node> m_nodes;
};

} // namespace jobwright::json
