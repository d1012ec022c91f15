#include "backend/hcl/convert.h"
#include "backend/hcl/function_table.h"

#include <algorithm>
#include <array>
#include <unordered_map>

namespace jobwright::hcl {
namespace {

Value ordered(const Value& value)
{
    if (!value.is(Kind::List) && !value.is(Kind::Tuple))
        fail("It needs a list or a tuple, not a %1.", value.describe());
    return value;
}

Value sequence(const Value& value)
{
    if (!value.isPresent() || !isSequence(value.kind()))
        fail("It needs a list, a set or a tuple, not a %1.", value.describe());
    return value;
}

Value keyed(const Value& value)
{
    if (!isKeyed(value.kind()))
        fail("It needs a map or an object, not a %1.", value.describe());
    return value;
}

/// A list like `model` if that is a list or a map, otherwise a tuple.
Value like(const Value& model, Values items)
{
    return isCollection(model.kind()) ? Value::list(model.type().element(), std::move(items))
                                      : Value::tuple(std::move(items));
}

Value chunk(const Call& call)
{
    const Values& items = call[0].items();
    if (call.integer(1) < 0)
        fail("The size cannot be negative.");
    const int64_t size = call.integer(1) == 0 ? std::ssize(items) : std::min(call.integer(1), std::ssize(items));
    Values chunks;
    for (int64_t first = 0; first < std::ssize(items); first += size)
        chunks.push_back(
            like(call[0], {items.begin() + first, items.begin() + std::min(first + size, std::ssize(items))}));
    return Value::list(call[0].type(), std::move(chunks));
}

Value firstNonEmpty(const Call& call)
{
    for (const Value& list : call.arguments) {
        if (list.kind() != Kind::List && list.kind() != Kind::Tuple)
            ordered(list);
    }
    const auto found = std::ranges::find_if(call.arguments, [](const Value& list) { return !list.items().empty(); });
    if (found == call.arguments.end())
        fail("Every list is empty.");
    return *found;
}

Value compact(const Call& call)
{
    Values items = call[0].items();
    std::erase_if(items, [](const Value& item) { return item.text().empty(); });
    return like(call[0], std::move(items));
}

Value concatenate(const Call& call)
{
    if (call.arguments.empty())
        fail("It needs at least one list.");
    const bool areLists = std::ranges::all_of(call.arguments, [](const Value& v) { return v.kind() == Kind::List; });
    const std::optional<Type> type = areLists ? unifyTypesOf(call.arguments) : std::nullopt;
    Values items;
    for (const Value& argument : call.arguments) {
        const Value list = type ? convert(argument, *type) : ordered(argument);
        items.insert(items.end(), list.items().begin(), list.items().end());
        limits::checkCollectionSize(items.size());
    }
    return type ? Value::list(type->element(), std::move(items)) : Value::tuple(std::move(items));
}

Value containsItem(const Call& call)
{
    const Values& items = sequence(call[0]).items();
    call.evaluator.budget().spend(items.size() / 16);
    return Value::boolean(std::ranges::find(items, call[1]) != items.end());
}

Value distinct(const Call& call)
{
    std::unordered_map<std::string, Values> seen;
    Values items;
    call.evaluator.budget().spend(call[0].weight());
    for (const Value& item : call[0].items()) {
        Values& alike = seen[item.signature()];
        if (std::ranges::find(alike, item) == alike.end())
            items.push_back(alike.emplace_back(item));
    }
    return like(call[0], std::move(items));
}

Value element(const Call& call)
{
    const Values& items = ordered(call[0]).items();
    if (items.empty())
        fail("The list is empty.");
    return items[((call.integer(1) % std::ssize(items)) + std::ssize(items)) % std::ssize(items)];
}

void flattenInto(Values& items, const Value& nested)
{
    for (const Value& item : nested.items()) {
        if (item.isPresent() && isSequence(item.kind()))
            flattenInto(items, item);
        else
            items.push_back(item);
    }
}

Value flatten(const Call& call)
{
    Values items;
    flattenInto(items, sequence(call[0]));
    return Value::tuple(std::move(items));
}

Value itemAt(const Call& call)
{
    const Value& key = call[1];
    if (call[0].kind() == Kind::Map && key.is(Kind::String) && call[0].find(key.text()) != nullptr)
        return *call[0].find(key.text());
    const int64_t position = key.is(Kind::Number) ? key.asNumber().toInt64().value_or(-1) : -1;
    if (call[0].kind() == Kind::Map || position < 0 || position >= std::ssize(ordered(call[0]).items()))
        fail("There is no item at that position. In Nomad, index() looks up by position; it does not search.");
    return call[0].items()[position];
}

Value length(const Call& call)
{
    if (call[0].kind() == Kind::String)
        fail("In Nomad it does not take a string. Use strlen().");
    if (call[0].kind() == Kind::Object)
        fail("In Nomad it does not take an object. Use length(keys(...)).");
    return Value::integer(std::ssize((call[0].kind() == Kind::Map ? call[0] : sequence(call[0])).items()));
}

Value lookUp(const Call& call)
{
    const Value otherwise = keyed(call[0]).kind() == Kind::Map ? convert(call[2], call[0].type().element()) : call[2];
    const Value* found = call[0].find(call.text(1));
    return found != nullptr ? *found : otherwise;
}

Value merge(const Call& call)
{
    Entries entries;
    bool areLikeMaps = !call.arguments.empty();
    for (const Value& argument : call.arguments) {
        areLikeMaps = areLikeMaps && argument.kind() == Kind::Map && argument.type() == call[0].type();
        if (argument.kind() != Kind::Any)
            std::ranges::move(keyed(argument).entries(), std::back_inserter(entries));
    }
    return areLikeMaps ? Value::map(call[0].type().element(), std::move(entries)) : Value::object(std::move(entries));
}

template <bool isUnion>
Value combineSets(const Call& call)
{
    std::vector<Type> types;
    for (const Value& set : call.arguments) {
        if (!set.items().empty() || set.type().element().kind() != Kind::Any)
            types.push_back(set.type().element());
    }
    const std::optional<Type> element = types.empty() ? Type() : unify(types);
    const auto isTyped = [](const Type& type) { return type.kind() != Kind::Any; };
    if (!element || (!isTyped(*element) && std::ranges::any_of(types, isTyped)))
        fail("The sets' items must all have one type.");
    std::unordered_map<std::string, std::vector<std::pair<Value, size_t>>> counts;
    Values items;
    for (const Value& argument : call.arguments) {
        const Value set = convert(argument, Type::collection(Kind::Set, *element));
        call.evaluator.budget().spend(set.weight());
        for (const Value& item : set.items()) {
            auto& alike = counts[item.signature()];
            auto found = std::ranges::find_if(alike, [&](const auto& entry) { return entry.first == item; });
            if (found == alike.end())
                found = alike.emplace(found, item, 0);
            if (++found->second == (isUnion ? 1 : call.arguments.size()))
                items.push_back(item);
        }
    }
    return Value::set(*element, std::move(items));
}

Value product(const Call& call)
{
    if (call.arguments.size() < 2)
        fail("It needs at least two collections.");
    Values factors;
    std::vector<Type> types;
    size_t count = 1;
    for (const Value& argument : call.arguments) {
        const Value& factor = factors.emplace_back(convert(sequence(argument), Type::collection(Kind::List, {})));
        types.push_back(factor.type().element());
        count *= factor.items().size();
        limits::checkCollectionSize(count * (call.arguments.size() + 1));
    }
    Values items;
    for (size_t number = 0; number < count; ++number) {
        Values choice(factors.size());
        for (size_t index = factors.size(), rest = number; index-- > 0; rest /= factors[index].items().size())
            choice[index] = factors[index].items()[rest % factors[index].items().size()];
        items.push_back(Value::tuple(std::move(choice)));
    }
    const bool hasSet = std::ranges::find(call.arguments, Kind::Set, &Value::kind) != call.arguments.end();
    return hasSet ? Value::set(Type::tuple(types), std::move(items))
                  : Value::list(Type::tuple(types), std::move(items));
}

Value slice(const Call& call)
{
    const Values& items = ordered(call[0]).items();
    if (call.integer(1) < 0 || call.integer(1) > call.integer(2) || call.integer(2) > std::ssize(items))
        fail("The start and the end must lie, in that order, from 0 to %1.", items.size());
    return like(call[0], {items.begin() + call.integer(1), items.begin() + call.integer(2)});
}

Value sort(const Call& call)
{
    Values items = call[0].items();
    if (std::ranges::any_of(items, &Value::isNull))
        fail("A null cannot be sorted.");
    std::ranges::sort(items, {}, &Value::text);
    return like(call[0], std::move(items));
}

Value keys(const Call& call)
{
    Values names;
    for (const std::string& key : keyed(call[0]).keys())
        names.push_back(Value::string(key));
    return call[0].kind() == Kind::Map ? Value::list(Kind::String, std::move(names)) : Value::tuple(std::move(names));
}

Value zip(const Call& call)
{
    const Values& names = call[0].items();
    if (names.size() != ordered(call[1]).items().size())
        fail("There are %1 keys but %2 values.", names.size(), call[1].items().size());
    Entries entries;
    for (size_t index = 0; index < names.size(); ++index) {
        if (names[index].isNull())
            fail("A key cannot be null.");
        entries.emplace_back(names[index].text(), call[1].items()[index]);
    }
    return call[1].kind() == Kind::List ? Value::map(call[1].type().element(), std::move(entries))
                                        : Value::object(std::move(entries));
}

constexpr auto functions = std::to_array<Function>({
    {"chunklist(items list, size number)", "The list cut into lists of at most that size.", chunk},
    {"coalescelist(lists... any?)", "The first list that is not empty.", firstNonEmpty},
    {"compact(items list(string))", "The list without its nulls and empty strings.", compact},
    {"concat(lists... any)", "The lists, one after another.", concatenate},
    {"contains(items any, wanted any)", "Whether a list or set holds the value.", containsItem},
    {"distinct(items list)", "The list without repeats, in its order.", distinct},
    {"element(items any, position number)", "The item at a position, wrapping round at either end.", element},
    {"flatten(items any)", "The items of nested lists as one list.", flatten},
    {"index(items any, key any)", "The item of a list or map at a position or key. It does not search.", itemAt},
    {"keys(entries any)", "The sorted keys of a map or object.", keys},
    {"length(items any)", "The number of items in a list, set, tuple or map. Not for strings or objects.", length},
    {"lookup(entries any, key string, default any)", "The value at a key, or the default.", lookUp},
    {"merge(maps... any?)", "All the entries of the maps; a later one wins.", merge},
    {"setintersection(first set, others... set)", "The items that all the sets hold.", combineSets<false>},
    {"setproduct(collections... any)", "Every way to take one item from each collection.", product},
    {"setunion(first set, others... set)", "The items that any of the sets holds.", combineSets<true>},
    {"slice(items any, start number, end number)", "The items from the start to before the end.", slice},
    {"sort(items list(string))", "The strings in the order of their bytes.", sort},
    {"values(entries any)", "The values of a map or object, in the order of its keys.",
     [](const Call& c) { return like(c[0], keyed(c[0]).items()); }},
    {"zipmap(keys list(string), values any)", "A map from a list of keys and a list of values.", zip},
});

} // namespace

std::span<const Function> collectionFunctions()
{
    return functions;
}

} // namespace jobwright::hcl
