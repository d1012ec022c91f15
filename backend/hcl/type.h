#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace jobwright::hcl {

enum class Kind : uint8_t { Any, Bool, Number, String, List, Set, Map, Tuple, Object };

/// A cty type. `Any` is the type of a bare `null`, and stands for "whatever fits" in a conversion.
class Type {
public:
    Type(Kind kind = Kind::Any) : m_kind(kind) {}

    /// `kind` is `List`, `Set` or `Map`.
    [[nodiscard]] static Type collection(Kind kind, Type element);
    [[nodiscard]] static Type tuple(std::vector<Type> items);
    /// `names` are sorted.
    [[nodiscard]] static Type object(std::vector<std::string> names, std::vector<Type> items);

    [[nodiscard]] Kind kind() const { return m_kind; }
    [[nodiscard]] const Type& element() const { return items().front(); }
    [[nodiscard]] const std::vector<Type>& items() const;
    [[nodiscard]] const std::vector<std::string>& names() const;
    [[nodiscard]] bool containsAny() const;
    /// As written in HCL, such as `list(string)`.
    [[nodiscard]] std::string toString() const;

    bool operator==(const Type& other) const;

private:
    struct Parts;
    Type(Kind kind, std::vector<std::string> names, std::vector<Type> items);

    Kind m_kind;
    std::shared_ptr<const Parts> m_parts;
};

[[nodiscard]] std::string_view kindName(Kind kind);
[[nodiscard]] constexpr bool isPrimitive(Kind kind)
{
    return kind == Kind::Bool || kind == Kind::Number || kind == Kind::String;
}
[[nodiscard]] constexpr bool isCollection(Kind kind)
{
    return kind == Kind::List || kind == Kind::Set || kind == Kind::Map;
}
[[nodiscard]] constexpr bool isSequence(Kind kind)
{
    return kind == Kind::List || kind == Kind::Set || kind == Kind::Tuple;
}
[[nodiscard]] constexpr bool isKeyed(Kind kind)
{
    return kind == Kind::Map || kind == Kind::Object;
}

} // namespace jobwright::hcl
