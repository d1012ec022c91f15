#include "backend/jobspec/job_text.h"

#include <algorithm>

namespace jobwright::jobspec {
namespace {

using hcl::Kind;
constexpr json::Writer::Style nomadStyle{.indent = 4};

class ApiWriter {
public:
    ApiWriter(json::Writer& writer, std::vector<LinkedText::Link>* links) : m_json(writer), m_links(links) {}

    void writeJob(const Node& job)
    {
        m_json.beginObject().key("Job");
        writeNode(job);
        m_json.endObject();
    }

private:
    template <typename Write>
    void linked(Span source, Write write)
    {
        const size_t begin = m_json.size();
        write();
        if (m_links != nullptr)
            m_links->push_back({ByteRange::between(begin, m_json.size()), source});
    }

    void writeScalar(const hcl::Value& value, const Field& field)
    {
        if (!value.isPresent())
            m_json.null();
        else if (value.kind() == Kind::String)
            m_json.string(value.text());
        else if (value.kind() == Kind::Bool)
            m_json.boolean(value.isTrue());
        else if (const std::optional<int64_t> whole = value.asNumber().toInt64())
            m_json.integer(*whole);
        else if (field.bounds)
            m_json.raw(value.asNumber().toString());
        else
            m_json.real(value.asNumber().toDouble());
    }

    void writeValue(const hcl::Value& value, const Field& field)
    {
        if (!value.isPresent() || isPrimitive(value.kind()))
            return linked(value.origin(), [&] { writeScalar(value, field); });
        const bool hasKeys = isKeyed(value.kind());
        hasKeys ? m_json.beginObject() : m_json.beginArray();
        for (size_t index = 0; index < value.items().size(); ++index) {
            if (hasKeys)
                m_json.key(value.keys()[index]);
            writeValue(value.items()[index], field);
        }
        hasKeys ? m_json.endObject() : m_json.endArray();
    }

    void writeBlocks(const Node& parent, const Field& field)
    {
        auto blocks = parent.children | std::views::filter([&](const Node& child) { return child.field == &field; });
        if (!field.repeats)
            return writeNode(blocks.front());
        if (!field.isKeyed) {
            m_json.beginArray();
            for (const Node& block : blocks)
                writeNode(block);
            m_json.endArray();
            return;
        }
        std::map<std::string_view, const Node*> byLabel;
        for (const Node& block : blocks)
            byLabel[block.label] = &block;
        m_json.beginObject();
        for (const auto& [label, block] : byLabel) {
            m_json.key(label);
            writeNode(*block);
        }
        m_json.endObject();
    }

    void writeNode(const Node& node)
    {
        m_json.beginObject();
        for (const Field& field : node.field->schema->fields) {
            const auto setting = std::ranges::find(node.settings, &field, &Setting::field);
            const bool hasBlocks = field.schema != nullptr
                && std::ranges::find(node.children, &field, &Node::field) != node.children.end();
            if (field.jsonName.empty() || (field.unset.empty() && !hasBlocks))
                continue;
            m_json.key(field.jsonName);
            if (setting != node.settings.end())
                writeValue(setting->value, field);
            else if (hasBlocks)
                writeBlocks(node, field);
            else if (field.takesLabel)
                linked({node.header}, [&] { m_json.string(node.label); });
            else if (field.name == "identity" && field.repeats && node.child("identity") != nullptr)
                m_json.raw("[]"); // Taking out the default identity leaves an empty list, not none.
            else
                m_json.raw(field.unset);
        }
        m_json.endObject();
    }

    json::Writer& m_json;
    std::vector<LinkedText::Link>* m_links;
};

} // namespace

void writeApiJson(const Node& job, const json::Writer::Sink& sink)
{
    json::Writer writer(nomadStyle, sink);
    ApiWriter(writer, nullptr).writeJob(job);
    sink(writer.take() + "\n");
}

LinkedText toApiJson(const Node& job)
{
    LinkedText result;
    json::Writer writer(nomadStyle);
    ApiWriter(writer, &result.links).writeJob(job);
    result.text = writer.take() + "\n";
    return result;
}

const LinkedText::Link* LinkedText::linkAt(size_t offset) const
{
    const auto after = std::ranges::upper_bound(links, offset, {}, [](const Link& link) { return link.range.begin; });
    return after != links.begin() && (after - 1)->range.contains(offset) ? &*(after - 1) : nullptr;
}

} // namespace jobwright::jobspec
