#include "backend/gotemplate/printing.h"
#include "backend/render/pass.h"

#include <array>

namespace jobwright::render {
namespace {

using gotemplate::deepEqual;
using gotemplate::Entries;

Value list(Values items)
{
    return Value::slice(types::list, std::move(items));
}

std::span<const Value> listed(const Value& value)
{
    if (value.kind() != Kind::Slice)
        fail("it needs a list, not a %1", value.type().name);
    return value.items();
}

/// The items, each keeping its origin once it is in another list.
Values itemsOf(const Value& value)
{
    Values items(listed(value).begin(), listed(value).end());
    for (Value& item : items)
        item.origin.inherit(value.origin);
    return items;
}

template <bool atEnd>
Value insert(const Call& call)
{
    Values items = itemsOf(call[0]);
    items.insert(atEnd ? items.end() : items.begin(), call[1]);
    call.execution.budget().spend(items.size() / 8);
    return list(std::move(items));
}

template <bool atEnd>
Value endItem(const Call& call)
{
    const std::span<const Value> items = listed(call[0]);
    return items.empty() ? Value() : call[0].inside(atEnd ? items.back() : items.front());
}

template <bool atEnd>
Value withoutEnd(const Call& call)
{
    Values items = itemsOf(call[0]);
    if (items.empty())
        return Value::zero(types::list);
    items.erase(atEnd ? items.end() - 1 : items.begin());
    return list(std::move(items));
}

bool has(std::span<const Value> items, const Value& wanted, const Call& call)
{
    call.execution.budget().spend(items.size() / 4);
    return std::ranges::any_of(items, [&](const Value& item) { return deepEqual(item, wanted); });
}

/// `drops` sees an item and those kept so far.
template <typename Drops>
Value without(const Call& call, Drops drops)
{
    Values kept;
    for (Value& item : itemsOf(call[0])) {
        if (!drops(item, kept))
            kept.push_back(std::move(item));
    }
    return list(std::move(kept));
}

Value reverse(const Call& call)
{
    Values items = itemsOf(call[0]);
    std::ranges::reverse(items);
    return list(std::move(items));
}

Value slice(const Call& call)
{
    const Values items = itemsOf(call[0]);
    if (items.empty())
        return {};
    const int64_t start = call.arguments.size() > 1 ? sprigInteger(call[1]) : 0;
    const int64_t end = call.arguments.size() > 2 ? sprigInteger(call[2]) : std::ssize(items);
    if (start < 0 || start > end || end > std::ssize(items))
        fail("the positions are out of range");
    return Value::slice(call[0].type(), {items.begin() + start, items.begin() + end});
}

Value concatenate(const Call& call)
{
    Values items;
    for (const Value& argument : call.arguments)
        std::ranges::move(itemsOf(argument), std::back_inserter(items));
    return items.empty() ? Value::zero(types::list) : list(std::move(items));
}

Value chunk(const Call& call)
{
    const Values items = itemsOf(call[1]);
    const int64_t size = std::min(call.integer(0), std::ssize(items) + 1);
    if (size < 1)
        fail("the size must be at least 1");
    Values chunks;
    for (int64_t start = 0; start < std::ssize(items); start += size)
        chunks.push_back(list({items.begin() + start, items.begin() + std::min(start + size, std::ssize(items))}));
    return Value::slice(types::sliceOf(types::list), std::move(chunks));
}

Value dictionary(const Call& call)
{
    Entries entries;
    for (size_t at = 0; at < call.arguments.size(); at += 2) {
        Value key = Value::string(gotemplate::sprint(call[at]));
        key.origin.derive(call[at].origin);
        entries.insert_or_assign(std::move(key), at + 1 < call.arguments.size() ? call[at + 1] : Value::string(""));
    }
    return Value::map(types::dictionary, std::move(entries));
}

std::optional<Value> entryOf(const Value& map, const Value& key)
{
    const auto found = map.entries().find(key);
    return found == map.entries().end() ? std::nullopt : std::optional(key.inside(map.inside(found->second)));
}

Value set(const Call& call)
{
    call.execution.store(call[0], call[1], call[2]);
    return call[0];
}

Value unset(const Call& call)
{
    if (!call[0].isNil())
        call[0].mapData()->entries.erase(call[1]);
    return call[0];
}

Value pluck(const Call& call)
{
    Values items;
    for (const Value& map : call.from(1)) {
        if (std::optional<Value> item = entryOf(map, call[0]))
            items.push_back(std::move(*item));
    }
    return list(std::move(items));
}

/// Go gives these in a random order; a preview sorts them.
template <bool wantsKeys>
Value keysOrValues(const Call& call)
{
    Values items;
    for (const Value& map : call.arguments) {
        for (const auto& [key, item] : map.entries())
            items.push_back(map.inside(wantsKeys ? key : item));
    }
    return Value::slice(wantsKeys ? types::stringList : types::list, std::move(items));
}

template <bool keepsNamed>
Value select(const Call& call)
{
    Entries entries;
    for (const auto& [key, item] : call[0].entries()) {
        if (has(call.from(1), key, call) == keepsNamed)
            entries.emplace(call[0].inside(key), call[0].inside(item));
    }
    return Value::map(types::dictionary, std::move(entries));
}

Value dig(const Call& call)
{
    if (call.arguments.size() < 3)
        fail("it takes keys, a default and a map");
    Value value = call.arguments.back();
    for (const Value& key : std::span(call.arguments).first(call.arguments.size() - 2)) {
        if (!value.is(types::dictionary) || !key.is(types::string))
            fail("it goes by string keys through maps, not by a %1 through a %2", key.type().name, value.type().name);
        const std::optional<Value> next = entryOf(value, key);
        if (!next)
            return call[call.arguments.size() - 2];
        value = *next;
    }
    return value;
}

Value copyOf(const Value& value, const Call& call, size_t depth)
{
    limits::checkNesting(depth);
    call.execution.budget().spend();
    Values items;
    Entries entries;
    for (const Value& item : value.items())
        items.push_back(copyOf(item, call, depth + 1));
    for (const auto& [key, item] : value.entries())
        entries.emplace(key, copyOf(item, call, depth + 1));
    if (value.isNil() || (value.kind() != Kind::Slice && value.kind() != Kind::Map))
        return value;
    return value.inside(value.kind() == Kind::Slice ? Value::slice(value.type(), std::move(items))
                                                    : Value::map(value.type(), std::move(entries)));
}

std::string_view kindOf(const Value& value)
{
    constexpr std::array<std::string_view, 13> names{"invalid",    "bool",    "int64", "uint64", "float64",
                                                     "complex128", "string",  "slice", "map",    "struct",
                                                     "ptr",        "invalid", "chan"};
    const bool isBuiltIn = value.kind() >= Kind::Int && value.kind() <= Kind::Uint && !contains(value.type().name, ".");
    return isBuiltIn ? value.type().name : names.at(static_cast<size_t>(value.kind()));
}

Value firstNonEmpty(const Call& call)
{
    const auto found = std::ranges::find_if(call.arguments, &Value::isTrue);
    return found == call.arguments.end() ? Value() : *found;
}

constexpr Function::Flow carries = Function::Flow::Carries;
constexpr auto rows = std::to_array<Function>({
    {"sprig_list|sprig_tuple(items ...any)", "A list of the arguments.",
     [](const Call& c) { return list(c.arguments); }, carries},
    {"sprig_append|sprig_push|sprig_mustAppend|sprig_mustPush(items any, item any)",
     "A new list with the item at its end.", insert<true>, carries},
    {"sprig_prepend|sprig_mustPrepend(items any, item any)", "A new list with the item at its start.", insert<false>,
     carries},
    {"sprig_first|sprig_mustFirst(items any)", "The first item, or no value.", endItem<false>, carries},
    {"sprig_last|sprig_mustLast(items any)", "The last item, or no value.", endItem<true>, carries},
    {"sprig_rest|sprig_mustRest(items any)", "All but the first item.", withoutEnd<false>},
    {"sprig_initial|sprig_mustInitial(items any)", "All but the last item.", withoutEnd<true>},
    {"sprig_reverse|sprig_mustReverse(items any)", "The items in reverse order.", reverse},
    {"sprig_uniq|sprig_mustUniq(items any)", "The list without repeats.",
     [](const Call& c) {
         return without(c, [&](const Value& item, const Values& kept) { return has(kept, item, c); });
     }},
    {"sprig_without|sprig_mustWithout(items any, unwanted ...any)", "The list without those values.",
     [](const Call& c) {
         return without(c, [&](const Value& item, const Values&) { return has(c.from(1), item, c); });
     }},
    {"sprig_compact|sprig_mustCompact(items any)", "The list without its empty items.",
     [](const Call& c) { return without(c, [](const Value& item, const Values&) { return !item.isTrue(); }); }},
    {"sprig_has|sprig_mustHas(wanted any, items any)", "Whether the list holds the value.",
     [](const Call& c) { return Value::boolean(!c[1].isNothing() && has(listed(c[1]), c[0], c)); }},
    {"sprig_slice|sprig_mustSlice(items any, positions ...any)", "The items from a start to before an end.", slice},
    {"sprig_concat(lists ...any)", "The lists, one after another.", concatenate},
    {"sprig_chunk|sprig_mustChunk(size int, items any)", "The list cut into lists of at most that size.", chunk},
    {"sprig_dict(keysAndValues ...any)", "A map of the arguments, taken in pairs.", dictionary, carries},
    {"sprig_get(entries map[string]any, key string)", "The value at a key, or \"\".",
     [](const Call& c) { return entryOf(c[0], c[1]).value_or(Value::string("")); }, carries},
    {"sprig_set(entries map[string]any, key string, value any)", "Sets a key in the map itself, and gives the map.",
     set, carries},
    {"sprig_unset(entries map[string]any, key string)", "Removes a key from the map itself, and gives the map.", unset,
     carries},
    {"sprig_hasKey(entries map[string]any, key string)", "Whether the map has the key.",
     [](const Call& c) { return Value::boolean(entryOf(c[0], c[1]).has_value()); }},
    {"sprig_pluck(key string, maps ...map[string]any)", "The value at a key in each map that has it.", pluck},
    {"sprig_keys(maps ...map[string]any)", "The keys. The real order is random, so sort them.", keysOrValues<true>,
     carries},
    {"sprig_values(entries map[string]any)", "The values. The real order is random.", keysOrValues<false>},
    {"sprig_pick(entries map[string]any, keys ...string)", "A new map with only those keys.", select<true>},
    {"sprig_omit(entries map[string]any, keys ...string)", "A new map without those keys.", select<false>},
    {"sprig_dig(keysDefaultAndMap ...any)", "The value at a path of keys, or the default.", dig, carries},
    {"sprig_deepCopy|sprig_mustDeepCopy(value any)", "A copy that shares no map with the value.",
     [](const Call& c) {
         return c[0].isNothing() ? throw Failure(phrase("there is no value to copy")) : copyOf(c[0], c, 0);
     }},
    {"sprig_deepEqual(left any, right any)", "Whether the values have the same types and contents.",
     [](const Call& c) { return Value::boolean(deepEqual(c[0], c[1])); }},
    {"sprig_default(default any, value ...any)", "The value, or the default if it is empty.",
     [](const Call& c) { return c.arguments.size() > 1 && c[1].isTrue() ? c[1] : c[0]; }, carries},
    {"sprig_coalesce(values ...any)", "The first value that is not empty.", firstNonEmpty, carries},
    {"sprig_ternary(ifTrue any, ifFalse any, condition bool)", "One of two values.",
     [](const Call& c) { return c[c[2].isTrue() ? 0 : 1]; }},
    {"sprig_empty(value any)", "Whether the value is empty.",
     [](const Call& c) { return Value::boolean(!c[0].isTrue()); }},
    {"sprig_all(values ...any)", "Whether no value is empty.",
     [](const Call& c) { return Value::boolean(std::ranges::all_of(c.arguments, &Value::isTrue)); }},
    {"sprig_any(values ...any)", "Whether some value is not empty.",
     [](const Call& c) { return Value::boolean(std::ranges::any_of(c.arguments, &Value::isTrue)); }},
    {"sprig_typeOf(value any)", "The name of the value's Go type.",
     [](const Call& c) { return Value::string(c[0].type().name); }},
    {"sprig_typeIs(name string, value any)", "Whether the value has that Go type.",
     [](const Call& c) { return Value::boolean(c[1].type().name == c.text(0)); }},
    {"sprig_typeIsLike(name string, value any)", "Whether the value has that Go type, or points to it.",
     [](const Call& c) { return Value::boolean(isOneOf(c[1].type().name, {c.text(0), concat("*", c.text(0))})); }},
    {"sprig_kindOf(value any)", "The value's Go kind, such as slice or map.",
     [](const Call& c) { return Value::string(kindOf(c[0])); }},
    {"sprig_kindIs(kind string, value any)", "Whether the value is of that Go kind.",
     [](const Call& c) { return Value::boolean(kindOf(c[1]) == c.text(0)); }},
});

} // namespace

std::span<const Function> sprigCollectionFunctions()
{
    return rows;
}

} // namespace jobwright::render
