#include "backend/jobspec/job_text.h"

#include "backend/hcl/value_text.h"

namespace jobwright::jobspec {
namespace {

Span placeOf(const json::Node& node)
{
    return {{node.offset(), node.offset() + 1}};
}

Node readBlock(const json::Node& object, const Field& own)
{
    // Static ports are listed apart, but are written as any other.
    Node node{&own,
              own.name == "reserved_ports" ? "port" : (own.name.empty() ? "identity" : std::string_view(own.name)),
              own.isKeyed ? std::string(object.key()) : "", placeOf(object).range};
    for (const Field& field : own.schema->fields) {
        const json::Node& value = object[field.jsonName];
        if (value.isNull() || field.jsonName.empty())
            continue;
        if (field.takesLabel && node.label.empty())
            node.label = value.text();
        if (field.schema != nullptr && field.repeats) {
            for (const json::Node& item : value)
                node.children.push_back(readBlock(item, field));
        } else if (field.schema != nullptr) {
            node.children.push_back(readBlock(value, field));
        } else if (field.role != Field::Role::Output) {
            node.settings.push_back({&field, hcl::fromJson(value).at(placeOf(value)), placeOf(value).range});
        }
    }
    return node;
}

} // namespace

Node fromApiJson(std::string_view text)
{
    Node job = readBlock(json::Document(text).root(), jobField());
    job.index();
    return job;
}

} // namespace jobwright::jobspec
