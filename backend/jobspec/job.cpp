#include "backend/jobspec/job.h"

#include "backend/text/strings.h"

#include <algorithm>

namespace jobwright::jobspec {

const Setting* Node::find(std::string_view name) const
{
    const auto found = std::ranges::find_if(settings, [name](const Setting& s) { return s.field->name == name; });
    return found == settings.end() || name.empty() ? nullptr : &*found;
}

const hcl::Value& Node::operator[](std::string_view name) const
{
    static const hcl::Value unset;
    const Setting* setting = find(name);
    return setting != nullptr ? setting->value : unset;
}

int64_t Node::number(std::string_view name, int64_t otherwise) const
{
    const hcl::Value& value = (*this)[name];
    return value.is(hcl::Kind::Number) ? value.asNumber().truncated() : otherwise;
}

Span Node::place(std::string_view name) const
{
    const Setting* setting = find(name);
    return setting != nullptr ? setting->value.origin() : Span{header, file};
}

Span Node::labelPlace() const
{
    const hcl::Attribute* labels = iteration.empty() || block == nullptr ? nullptr : block->body.find("labels");
    return {labels != nullptr ? labels->expression.range : header};
}

void Node::index()
{
    constexpr size_t few = 16;
    for (Node& node : children)
        node.index();
    for (size_t at = 0; children.size() > few && at < children.size(); ++at) {
        const auto found = std::ranges::find(stretches, children[at].type,
                                             [this](auto stretch) { return children[stretch.first].type; });
        (found != stretches.end() ? *found : stretches.emplace_back(at, at)).second = at + 1;
    }
}

std::span<const Node> Node::stretchOf(std::string_view childType) const
{
    for (const auto& [begin, end] : stretches) {
        if (children[begin].type == childType)
            return std::span(children).subspan(begin, end - begin);
    }
    return std::span(children).first(stretches.empty() ? children.size() : 0);
}

const Node* Node::child(std::string_view childType) const
{
    auto found = all(childType);
    return found.empty() ? nullptr : &found.front();
}

const Node* Node::descendant(std::initializer_list<std::string_view> path) const
{
    const Node* node = this;
    for (const std::string_view step : path)
        node = node != nullptr ? node->child(step) : nullptr;
    return node;
}

bool isDefaultIdentity(const Node& block)
{
    return block.type == "identity" && isOneOf(block.text("name"), {"", "default"});
}

Layers::Layers(std::initializer_list<const Node*> layers) : m_layers(layers)
{
    std::erase(m_layers, nullptr);
}

const Setting* Layers::find(std::string_view name) const
{
    for (const Node* layer : m_layers) {
        if (const Setting* setting = layer->find(name))
            return setting;
    }
    return nullptr;
}

int64_t Layers::number(std::string_view name, int64_t otherwise) const
{
    const Setting* setting = find(name);
    return setting != nullptr ? setting->value.asNumber().truncated() : otherwise;
}

std::string_view Layers::text(std::string_view name, std::string_view otherwise) const
{
    const Setting* setting = find(name);
    return setting != nullptr ? setting->value.text() : otherwise;
}

bool Layers::flag(std::string_view name, bool otherwise) const
{
    const Setting* setting = find(name);
    return setting != nullptr ? setting->value.isTrue() : otherwise;
}

Span Layers::place(std::initializer_list<std::string_view> names) const
{
    for (const std::string_view name : names) {
        if (const Setting* setting = find(name))
            return setting->value.origin();
    }
    return m_layers.empty() ? Span() : m_layers.front()->place();
}

int64_t countOf(const Node& group)
{
    const Node* scaling = group.child("scaling");
    return group.number("count", scaling != nullptr ? scaling->number("min", 1) : 1);
}

std::string serviceName(const Node& job, const Node& group, const Node* task, const Node& service)
{
    std::string name = service.text("name");
    if (!name.empty() && !contains(name, "${"))
        return name;
    const std::string jobName = job.text("name").empty() ? job.label : job.text("name");
    const std::string taskName = task != nullptr ? task->label : "group";
    const std::string base = concat(jobName, "-", group.label, "-", taskName);
    if (name.empty())
        return task != nullptr ? base : concat(jobName, "-", group.label);
    for (const auto& [from, to] : {std::pair("${JOB}", jobName), std::pair("${TASKGROUP}", group.label),
                                   std::pair("${TASK}", taskName), std::pair("${BASE}", base)})
        name = replaceAll(name, from, to);
    return name;
}

const std::string& idOf(const Node& job)
{
    return job.text("id").empty() ? job.label : job.text("id");
}

std::vector<const Node*> portsOf(const Node& owner)
{
    std::vector<const Node*> ports;
    for (const Node& network : owner.all("network")) {
        for (const Node& port : network.children) {
            if (port.field->isLabelled)
                ports.push_back(&port);
        }
    }
    return ports;
}

} // namespace jobwright::jobspec
