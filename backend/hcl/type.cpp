#include "backend/hcl/type.h"

#include "backend/text/strings.h"

#include <array>

namespace jobwright::hcl {

struct Type::Parts {
    std::vector<std::string> names;
    std::vector<Type> items;
};

Type::Type(Kind kind, std::vector<std::string> names, std::vector<Type> items)
    : m_kind(kind), m_parts(std::make_shared<const Parts>(Parts{std::move(names), std::move(items)}))
{
}

Type Type::collection(Kind kind, Type element)
{
    return {kind, {}, {std::move(element)}};
}

Type Type::tuple(std::vector<Type> items)
{
    return {Kind::Tuple, {}, std::move(items)};
}

Type Type::object(std::vector<std::string> names, std::vector<Type> items)
{
    return {Kind::Object, std::move(names), std::move(items)};
}

const std::vector<Type>& Type::items() const
{
    static const std::vector<Type> none;
    return m_parts ? m_parts->items : none;
}

const std::vector<std::string>& Type::names() const
{
    static const std::vector<std::string> none;
    return m_parts ? m_parts->names : none;
}

bool Type::containsAny() const
{
    return m_kind == Kind::Any || std::ranges::any_of(items(), &Type::containsAny);
}

bool Type::operator==(const Type& other) const
{
    return m_kind == other.m_kind
        && (m_parts == other.m_parts || (names() == other.names() && items() == other.items()));
}

std::string Type::toString() const
{
    std::vector<std::string> parts;
    parts.reserve(items().size());
    for (size_t index = 0; index < items().size(); ++index)
        parts.push_back((m_kind == Kind::Object ? names()[index] + " = " : "") + items()[index].toString());
    if (m_kind == Kind::Tuple)
        return concat("tuple([", join(parts, ", "), "])");
    if (m_kind == Kind::Object)
        return concat("object({", join(parts, ", "), "})");
    return parts.empty() ? std::string(kindName(m_kind)) : concat(kindName(m_kind), "(", parts[0], ")");
}

std::string_view kindName(Kind kind)
{
    constexpr std::array<std::string_view, 9> names{"any", "bool", "number", "string", "list",
                                                    "set", "map",  "tuple",  "object"};
    return names.at(static_cast<size_t>(kind));
}

} // namespace jobwright::hcl
