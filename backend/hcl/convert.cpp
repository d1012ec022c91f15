#include "backend/hcl/convert.h"

#include "backend/text/failure.h"
#include "backend/text/strings.h"

#include <array>

namespace jobwright::hcl {
namespace {

using Types = std::vector<Type>;

/// Skips repeats, so that a long tuple of like items costs little.
void addType(Types& types, const Type& type)
{
    constexpr ptrdiff_t lookBack = 8;
    if (std::find(types.end() - std::min(std::ssize(types), lookBack), types.end(), type) == types.end())
        types.push_back(type);
}

/// Whether a collection of `kind` can be made from a value of the kind `from`.
bool fills(Kind from, Kind kind)
{
    return kind == Kind::Map ? isKeyed(from) : isSequence(from);
}

/// The element type that `items` take in a collection of `wanted`.
std::optional<Type> elementTypeFor(const Types& items, Kind kind, const Type& wanted)
{
    if (wanted.kind() != Kind::Any || items.empty())
        return wanted;
    std::optional<Type> unified = unify(items);
    const bool allUntyped = std::ranges::all_of(items, [](const Type& type) { return type.kind() == Kind::Any; });
    return unified == Type() && !allUntyped && kind != Kind::Map ? std::nullopt : unified;
}

bool canConvert(const Type& from, const Type& to)
{
    if (from.kind() == Kind::Any || to.kind() == Kind::Any)
        return true;
    if (isPrimitive(to.kind()))
        return isPrimitive(from.kind()) && (from == to || from == Kind::String || to == Kind::String);
    if (isCollection(to.kind())) {
        const auto element = elementTypeFor(from.items(), to.kind(), to.element());
        return fills(from.kind(), to.kind()) && element
            && std::ranges::all_of(from.items(), [&](const Type& item) { return canConvert(item, *element); });
    }
    if (to.kind() == Kind::Tuple)
        return from.kind() == Kind::Tuple && std::ranges::equal(from.items(), to.items(), canConvert);
    for (size_t index = 0; index < to.items().size() && isKeyed(from.kind()); ++index) {
        const size_t at = std::ranges::find(from.names(), to.names()[index]) - from.names().begin();
        if (at >= from.items().size() || !canConvert(from.items()[at], to.items()[index]))
            return false;
    }
    return isKeyed(from.kind());
}

/// `type`, with each `any` in it filled in from `known` where that says more.
Type specialised(const Type& type, const Type& known)
{
    if (type.kind() == Kind::Any)
        return known;
    if (!isCollection(type.kind()) || known.items().empty())
        return type;
    return Type::collection(type.kind(), specialised(type.element(), unify(known.items()).value_or(Type())));
}

std::optional<Type> ifAllConvert(const Types& types, const Type& to)
{
    const bool all = std::ranges::all_of(types, [&](const Type& type) { return canConvert(type, to); });
    return all ? std::optional(to) : std::nullopt;
}

/// One collection of `kind` for the items of all `types`.
std::optional<Type> unifyAsCollection(const Types& types, Kind kind)
{
    Types items;
    for (const Type& type : types) {
        for (const Type& item : type.items())
            addType(items, item);
    }
    const auto element = unify(items);
    return element ? ifAllConvert(types, Type::collection(kind, *element)) : std::nullopt;
}

/// For tuples alone or objects alone: item by item if their shapes agree, otherwise as a list or map.
std::optional<Type> unifyStructures(const Types& types)
{
    const Type& first = types.front();
    const Kind fallback = first.kind() == Kind::Tuple ? Kind::List : Kind::Map;
    const auto sameShape = [&](const Type& t) {
        return t.items().size() == first.items().size() && t.names() == first.names();
    };
    if (!std::ranges::all_of(types, sameShape))
        return unifyAsCollection(types, fallback);
    Types items;
    for (size_t index = 0; index < first.items().size(); ++index) {
        Types column;
        for (const Type& type : types)
            addType(column, type.items()[index]);
        const auto item = unify(column);
        if (!item)
            return std::nullopt;
        items.push_back(*item);
    }
    const auto unified =
        ifAllConvert(types, fallback == Kind::List ? Type::tuple(items) : Type::object(first.names(), items));
    return unified ? unified : unifyAsCollection(types, fallback);
}

/// For lists with tuples, or maps with objects: the structures first become one collection.
std::optional<Type> unifyMixed(const Types& types, Kind collection)
{
    Types structures;
    Types rest;
    for (const Type& type : types)
        (isCollection(type.kind()) || type.kind() == Kind::Any ? rest : structures).push_back(type);
    const auto merged = unifyAsCollection(structures, collection);
    if (!merged)
        return std::nullopt;
    rest.push_back(*merged);
    const auto unified = unify(rest);
    return unified && unified->kind() == collection ? unified : std::nullopt;
}

/// Lower ranks are tried first as the type that the others convert to.
std::vector<int> rank(const Type& type)
{
    constexpr std::array order{Kind::String, Kind::Bool,   Kind::Number, Kind::List, Kind::Map,
                               Kind::Tuple,  Kind::Object, Kind::Set,    Kind::Any};
    std::vector<int> result{static_cast<int>(std::ranges::find(order, type.kind()) - order.begin())};
    for (const Type& item : type.items())
        std::ranges::copy(rank(item), std::back_inserter(result));
    return result;
}

[[noreturn]] void refuse(const Value& value, const Type& to)
{
    const std::string found = value.is(Kind::String) ? phrase("the string \"%1\"", abbreviated(value.text(), 40))
                                                     : phrase("a value of type %1", kindName(value.kind()));
    fail("This needs a value of type %1, not %2.", abbreviated(to.toString()), found);
}

Value convertPrimitive(const Value& value, const Type& to)
{
    if (to.kind() == Kind::String && value.kind() == Kind::Bool)
        return Value::string(value.isTrue() ? "true" : "false");
    if (to.kind() == Kind::String && value.kind() == Kind::Number)
        return Value::string(value.asNumber().toString());
    if (to.kind() == Kind::Bool && isOneOf(value.text(), {"true", "false", "1", "0"}))
        return Value::boolean(isOneOf(value.text(), {"true", "1"}));
    if (to.kind() == Kind::Number && value.kind() == Kind::String) {
        if (const auto number = Number::parse(value.text()))
            return Value::number(*number);
    }
    refuse(value, to);
}

Value convertItem(const Value& whole, size_t index, const Type& to)
{
    try {
        return convert(whole.items()[index], to);
    } catch (const Failure& failure) {
        fail("At [%1]: %2", isKeyed(whole.kind()) ? golib::quote(whole.keys()[index]) : std::to_string(index),
             failure.what());
    }
}

Value convertToCollection(const Value& value, const Type& to)
{
    std::optional<Type> element = to.element();
    if (element->kind() == Kind::Any)
        element = elementTypeFor(value.type().items(), to.kind(), *element);
    if (value.items().empty() && isCollection(value.kind()) && !canConvert(value.type(), to))
        refuse(value, to);
    Values items;
    items.reserve(value.items().size());
    for (size_t index = 0; element && index < value.items().size(); ++index)
        items.push_back(convertItem(value, index, *element));
    if (element && element->containsAny() && !items.empty()) {
        element = unifyTypesOf(items);
        // Nomad leaves out this step for a set.
        for (size_t index = 0; element && to.kind() != Kind::Set && index < items.size(); ++index)
            items[index] = convert(items[index], *element);
        // Untyped nulls can leave the items unlike even so.
        const auto typed = std::ranges::find_if(items, [](const Value& item) { return item.kind() != Kind::Any; });
        if (element && typed != items.end()) {
            element = typed->type();
            if (!std::ranges::all_of(items,
                                     [&](const Value& v) { return v.kind() == Kind::Any || v.type() == element; }))
                element.reset();
        }
    }
    if (!element)
        fail("The items of a %1 must all have one type.", kindName(to.kind()));
    if (to.kind() != Kind::Map)
        return to.kind() == Kind::List ? Value::list(*element, std::move(items))
                                       : Value::set(*element, std::move(items));
    Entries entries;
    for (size_t index = 0; index < items.size(); ++index)
        entries.emplace_back(value.keys()[index], std::move(items[index]));
    return Value::map(*element, std::move(entries));
}

Value convertToStructure(const Value& value, const Type& to)
{
    if (to.kind() == Kind::Tuple) {
        if (value.items().size() != to.items().size())
            fail("This needs a tuple of %1 items, not of %2.", to.items().size(), value.items().size());
        Values items;
        for (size_t index = 0; index < to.items().size(); ++index)
            items.push_back(convertItem(value, index, to.items()[index]));
        return Value::tuple(std::move(items));
    }
    Entries entries;
    for (size_t index = 0; index < to.items().size(); ++index) {
        const Value* item = value.find(to.names()[index]);
        if (item == nullptr)
            fail("This object needs the attribute \"%1\".", to.names()[index]);
        entries.emplace_back(to.names()[index], convertItem(value, item - value.items().data(), to.items()[index]));
    }
    return Value::object(std::move(entries));
}

Value convertAny(const Value& value, const Type& to)
{
    if (to.kind() == Kind::Any || (value.kind() == to.kind() && isPrimitive(to.kind())))
        return value;
    if (value.isUnknown())
        return Value::unknown(to).at(value.origin());
    if (value.isNull()) {
        if (!canConvert(value.type(), to))
            refuse(value, to);
        return Value::null(specialised(to, value.type())).at(value.origin());
    }
    if (isPrimitive(to.kind()))
        return convertPrimitive(value, to).at(value.origin());
    if (isCollection(to.kind())) {
        if (!fills(value.kind(), to.kind()))
            refuse(value, to);
        const bool isAlready = value.kind() == to.kind() && (to.element().kind() == Kind::Any || value.type() == to);
        if (isAlready)
            return value;
        if (!value.isWhollyKnown() && to.containsAny())
            return Value::unknown(to).at(value.origin());
        return convertToCollection(value, to).at(value.origin());
    }
    if (to.kind() == Kind::Tuple ? value.kind() != Kind::Tuple : !isKeyed(value.kind()))
        refuse(value, to);
    return convertToStructure(value, to).at(value.origin());
}

} // namespace

Value convert(const Value& value, const Type& to)
{
    if (!value.holdsSecret())
        return convertAny(value, to);
    try {
        Value result = convertAny(value, to);
        const bool isSecret = value.isSecret() || !result.holdsSecret();
        return std::move(result).secretIf(isSecret);
    } catch (const Failure&) {
        fail("This sensitive value does not convert to %1.", to.toString());
    }
}

std::optional<Type> unify(const Types& types)
{
    if (types.empty())
        return std::nullopt;
    if (std::ranges::all_of(types, [&](const Type& type) { return type == types.front(); }))
        return types.front();
    const auto count = [&](Kind kind) { return std::ranges::count(types, kind, &Type::kind); };
    const auto areAll = [&](auto... kinds) {
        return ((count(kinds) > 0) && ...) && (count(kinds) + ...) + count(Kind::Any) == std::ssize(types);
    };

    for (const Kind kind : {Kind::Map, Kind::List, Kind::Set, Kind::Object, Kind::Tuple}) {
        if (areAll(kind) && count(Kind::Any) > 0)
            return Type();
        if (areAll(kind))
            return isCollection(kind) ? unifyAsCollection(types, kind) : unifyStructures(types);
    }
    if (areAll(Kind::Map, Kind::Object) || areAll(Kind::List, Kind::Tuple)) {
        if (auto unified = unifyMixed(types, count(Kind::Map) > 0 ? Kind::Map : Kind::List))
            return unified;
    }
    if (count(Kind::Object) > 0 && count(Kind::Tuple) > 0)
        return std::nullopt;
    Types candidates = types;
    std::ranges::stable_sort(candidates, {}, rank);
    for (const Type& candidate : candidates) {
        if (ifAllConvert(types, candidate))
            return candidate;
    }
    return std::nullopt;
}

std::optional<Type> unifyTypesOf(const Values& values)
{
    Types types;
    for (const Value& value : values)
        addType(types, value.type());
    return unify(types);
}

} // namespace jobwright::hcl
