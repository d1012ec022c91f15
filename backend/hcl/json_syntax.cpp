#include "backend/hcl/json_syntax.h"

#include "backend/golib/json_reader.h"
#include "backend/text/strings.h"

namespace jobwright::hcl {
namespace {

using json::Node;

class Lowering {
public:
    Lowering(SyntaxTree& tree, const JsonSchema& schema) : m_tree(tree), m_schema(schema) {}

    void lowerBody(const Node& object, Body& body)
    {
        forEachProperty(object, [&](const Node& property) {
            if (property.key() == "//")
                return;
            const std::string_view name = keep(property.key());
            const JsonRole role = m_schema(m_path, name);
            if (role.kind == JsonRole::Kind::Block)
                return lowerBlocks(property, {.type = name, .typeRange = keyRange(property)}, role.labels, body);
            if (body.find(name) != nullptr)
                m_tree.diagnostics.add(Code::DuplicateArgument, {keyRange(property), m_tree.file}, name);
            body.attributes.push_back({name, keyRange(property), lowerValue(property, role.kind)});
        });
    }

private:
    std::string_view keep(std::string_view text) { return m_tree.decodedNames.emplace_back(text); }

    /// An array of objects stands for one object with all their properties.
    template <typename Visit>
    void forEachProperty(const Node& node, Visit visit)
    {
        const auto visitObject = [&](const Node& object) {
            if (object.kind() != Node::Kind::Object)
                return refuse(object, phrase("an object"));
            for (const Node& property : object)
                visit(property);
        };
        if (node.kind() == Node::Kind::Array) {
            for (const Node& element : node)
                visitObject(element);
        } else if (!node.isNull()) {
            visitObject(node);
        }
    }

    void refuse(const Node& node, const std::string& wanted)
    {
        m_tree.diagnostics.add(Code::Expected, {rangeOf(node), m_tree.file}, wanted,
                               abbreviated(rangeOf(node).of(m_tree.text), 30));
    }

    void lowerBlocks(const Node& node, const Block& header, size_t labels, Body& parent)
    {
        if (labels > 0) {
            if (node.begin() == node.end())
                refuse(node, phrase("an object whose keys are the block's labels"));
            return forEachProperty(node, [&](const Node& property) {
                Block labelled = header;
                labelled.labels.push_back({std::string(property.key()), keyRange(property)});
                lowerBlocks(property, labelled, labels - 1, parent);
            });
        }
        const auto addBlock = [&](const Node& object) {
            Block& block = parent.blocks.emplace_back(header);
            block.bodyRange = rangeOf(object);
            m_path.push_back(&block);
            lowerBody(object, block.body);
            m_path.pop_back();
        };
        if (node.kind() == Node::Kind::Array) {
            for (const Node& element : node)
                addBlock(element);
        } else if (!node.isNull()) {
            addBlock(node);
        }
    }

    Expr lowerString(std::string_view text, ByteRange range, JsonRole::Kind role)
    {
        if (role == JsonRole::Kind::Constant)
            return literal(Value::string(std::string(text)), range);
        return parseFragment(m_tree, keep(text), range.begin + 1,
                             role == JsonRole::Kind::Source ? LexMode::Code : LexMode::Template);
    }

    Expr lowerValue(const Node& node, JsonRole::Kind role)
    {
        const ByteRange range = rangeOf(node);
        switch (node.kind()) {
        case Node::Kind::Null: return literal({}, range);
        case Node::Kind::Bool: return literal(Value::boolean(node.isTrue()), range);
        case Node::Kind::Number: {
            const std::optional<Number> number = Number::parse(node.text());
            if (!number)
                refuse(node, phrase("a number within range"));
            return literal(Value::number(number.value_or(Number())), range);
        }
        case Node::Kind::String: return lowerString(node.text(), range, role);
        default: break;
        }
        const bool isObject = node.kind() == Node::Kind::Object;
        Expr whole{.kind = isObject ? ExprKind::Object : ExprKind::Tuple, .range = range};
        for (const Node& child : node) {
            if (isObject)
                whole.operands.push_back(lowerString(child.key(), keyRange(child), role));
            whole.operands.push_back(lowerValue(child, role));
        }
        return whole;
    }

    [[nodiscard]] Expr literal(Value value, ByteRange range) const
    {
        return {.kind = ExprKind::Literal, .range = range, .value = std::move(value).at({range, m_tree.file})};
    }

    [[nodiscard]] ByteRange rangeOf(const Node& node) const
    {
        const std::string_view text = m_tree.text;
        size_t end = node.offset() + (node.isNull() ? 4 : node.text().size());
        if (node.kind() == Node::Kind::String) {
            for (end = node.offset() + 1; text[end] != '"';)
                end += text[end] == '\\' ? 2 : 1;
            ++end;
        } else if (node.kind() >= Node::Kind::Array) {
            const Node* last = nullptr;
            for (const Node& child : node)
                last = &child;
            end = text.find_first_of("]}", last != nullptr ? rangeOf(*last).end : node.offset()) + 1;
        }
        return ByteRange::between(node.offset(), end);
    }

    /// The quoted key that precedes a property's value.
    [[nodiscard]] ByteRange keyRange(const Node& property) const
    {
        const std::string_view text = m_tree.text;
        const size_t close = text.rfind('"', property.offset() - 1);
        size_t open = text.rfind('"', close - 1);
        while (text[open - 1] == '\\')
            open = text.rfind('"', open - 1);
        return ByteRange::between(open, close + 1);
    }

    SyntaxTree& m_tree;
    const JsonSchema& m_schema;
    std::vector<const Block*> m_path;
};

} // namespace

bool looksLikeJson(std::string_view text)
{
    return text.substr(std::min(text.find_first_not_of(' '), text.size())).starts_with('{');
}

SyntaxTree parseJson(std::string_view text, FileId file, const JsonSchema& schema)
{
    SyntaxTree tree{.text = text, .file = file, .isJson = true};
    try {
        const json::Document document(text);
        Lowering(tree, schema).lowerBody(document.root(), tree.body);
    } catch (const json::Error& error) {
        tree.diagnostics.add(Code::InvalidJson, {ByteRange::between(error.offset, error.offset), file}, error.what());
    } catch (const LimitExceeded& limit) {
        tree.diagnostics.add(Code::Limit, {{}, file}, limit.what());
    }
    return tree;
}

} // namespace jobwright::hcl
