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
    return setting != nullptr ? setting->value.origin() : Span{header};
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

} // namespace jobwright::jobspec
