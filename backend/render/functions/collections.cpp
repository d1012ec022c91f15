#include "backend/golib/strconv.h"
#include "backend/render/functions/consul_types.h"
#include "backend/text/unicode.h"

#include <fmt/core.h>

#include <array>
#include <fmt/format.h>
#include <ranges>

namespace jobwright::render {
namespace {

using gotemplate::Entries;

Value fieldOf(const Value& pointer, std::string_view name)
{
    const auto& fields = pointer.indirect().type().fields;
    const auto found = std::ranges::find(fields, name, &Type::Field::name);
    return found == fields.end() || pointer.isNil() ? Value() : pointer.inside(found->get(pointer));
}

/// Groups the items of `list` under each of the keys that `keysOf` gives for them.
template <typename KeysOf>
Value group(const Value& list, const Type& key, const Type& members, KeysOf keysOf)
{
    std::map<Value, Values, gotemplate::KeyOrder> groups;
    for (const Value& item : list.items()) {
        for (const Value& name : keysOf(item))
            groups[name].push_back(list.inside(item));
    }
    Entries entries;
    for (auto& [name, items] : groups)
        entries.emplace_hint(entries.end(), name, Value::slice(members, std::move(items)));
    return Value::map(types::mapOf(key, members), std::move(entries));
}

void requireListWith(const Value& list, std::string_view field)
{
    const Type* record = list.kind() == Kind::Slice ? list.type().element->element : nullptr;
    if (!list.isNothing()
        && (record == nullptr || std::ranges::find(record->fields, field, &Type::Field::name) == record->fields.end()))
        fail("it needs a list of services, not a %1", list.type().name);
}

Value byTag(const Call& call)
{
    requireListWith(call[0], "Tags");
    return group(call[0], types::string, types::list, [](const Value& item) {
        const Value tags = fieldOf(item, "Tags");
        return Values(tags.items().begin(), tags.items().end());
    });
}

Value byPort(const Call& call)
{
    requireListWith(call[0], "Port");
    return group(call[0], types::integer, types::list, [](const Value& item) { return Values{fieldOf(item, "Port")}; });
}

std::string metaPart(const Value& meta, std::string_view selector)
{
    const std::string_view name = cut(selector, "|").before;
    const auto found = meta.entries().find(name);
    const std::string_view text = found == meta.entries().end() ? "" : found->second.text();
    if (!selector.ends_with("|int"))
        return text.empty() ? concat("_no_", name, "_") : std::string(text);
    const std::optional<int64_t> number = text.empty() ? 0 : golib::parseInt(text);
    if (!number)
        fail("\"%1\" is not a number", text);
    return fmt::format("{:05}", *number);
}

Value byMeta(const Call& call)
{
    return group(call[1], types::string, emptyListOf(healthServiceType).type(), [&call](const Value& item) {
        const Value meta = fieldOf(item, "ServiceMeta");
        std::u32string key = toRunes(join(
            split(call.text(0), ",") | std::views::transform([&](auto selector) { return metaPart(meta, selector); }),
            "_"));
        std::ranges::replace_if(
            key, [](char32_t c) { return c > 0x7F || (!isAsciiWord(static_cast<char>(c)) && c != '-'); }, U'_');
        return Values{Value::string(fromRunes(key))};
    });
}

Value byKey(const Call& call)
{
    const Type& folderType = types::mapOf(types::string, types::pointerTo(keyPairType));
    std::map<std::string_view, Entries> folders;
    for (const Value& item : call[0].items()) {
        const auto& pair = item.object<KeyPair>();
        if (const auto [folder, name, found] = cut(pair.name, "/"); !name.empty())
            folders[folder].insert_or_assign(Value::string(name), keyPairs(item, {{pair.stored, name}}).front());
    }
    Entries entries;
    for (auto& [name, pairs] : folders)
        entries.emplace(Value::string(name), Value::map(folderType, std::move(pairs)));
    return Value::map(types::mapOf(types::string, folderType), std::move(entries));
}

void explodeInto(gotemplate::Execution& execution, Value map, const Value& path, const Value& leaf)
{
    const std::vector<std::string_view> names = split(path.text(), "/", limits::nesting + 1);
    limits::checkNesting(names.size());
    for (const std::string_view name : std::span(names).first(names.size() - 1)) {
        if (!map.entries().contains(name))
            execution.store(map, path.inside(Value::string(name)), Value::map(types::dictionary));
        map = Value(map.entries().find(name)->second);
        if (!map.is(types::dictionary))
            fail("\"%1\" has a value, so it cannot also hold \"%2\"", name, path.text());
    }
    if (!names.back().empty())
        execution.store(map, path.inside(Value::string(names.back())), leaf);
}

Value explode(const Call& call)
{
    Value result = Value::map(types::dictionary);
    for (const Value& pair : call[0].items())
        explodeInto(call.execution, result, call[0].inside(fieldOf(pair, "Key")),
                    call[0].inside(fieldOf(pair, "Value")));
    // The map may hold itself, and so grow on the way.
    for (const auto& [path, leaf] : Entries(call[0].entries()))
        explodeInto(call.execution, result, call[0].inside(path), call[0].inside(leaf));
    call.execution.budget().spend(call[0].size());
    return result;
}

void mergeInto(const Call& call, const Value& target, const Value& source, bool overwrites, size_t& depth)
{
    const limits::Nested nested(depth);
    for (const auto& [key, stored] : Entries(source.entries())) {
        call.execution.budget().spend();
        const Value incoming = source.inside(stored);
        const auto found = target.entries().find(key);
        const Value existing = found == target.entries().end() ? Value() : found->second;
        const bool bothAreMaps = existing.kind() == Kind::Map && incoming.kind() == Kind::Map && existing.size() > 0;
        if (bothAreMaps)
            mergeInto(call, existing, incoming, overwrites, depth);
        else if (overwrites || (!existing.isTrue() && !incoming.isNothing()))
            call.execution.store(target, source.inside(key), incoming);
    }
}

template <bool overwrites>
Value merge(const Call& call)
{
    Value target = call[0].isNil() ? Value::map(types::dictionary) : call[0];
    size_t depth = 0;
    for (const Value& source : call.from(1))
        mergeInto(call, target, source, overwrites, depth);
    return target;
}

/// Numbers match only within their kind, and nothing but numbers and strings ever matches.
bool holds(const Value& whole, const Value& wanted)
{
    if (whole.kind() == Kind::String && wanted.isNothing())
        fail("there is no value to look for");
    if (whole.kind() == Kind::String)
        return wanted.kind() == Kind::String && contains(whole.text(), wanted.text());
    return std::ranges::any_of(whole.items(), [&](const Value& item) {
        const bool canMatch = item.kind() == Kind::Int || item.kind() == Kind::Float || item.kind() == Kind::String;
        return canMatch && item.kind() == wanted.kind() && gotemplate::deepEqual(item, wanted.as(item.type()));
    });
}

size_t countHeld(const Call& call)
{
    call.execution.budget().spendOnText(call[0].size() * call[1].size() * sizeof(void*));
    return std::ranges::count_if(call[0].items(), [&](const Value& wanted) { return holds(call[1], wanted); });
}

constexpr auto rows = std::to_array<Function>({
    {"byKey(pairs []*dependency.KeyPair)", "Keys grouped by their first folder.", byKey},
    {"byMeta(names string, services []*dependency.HealthService)",
     "Instances grouped by the named service meta values; name|int sorts as a number.", byMeta},
    {"byPort(services any)", "Instances grouped by port.", byPort},
    {"byTag(services any)", "Services or instances grouped by tag.", byTag},
    {"explode(pairs []*dependency.KeyPair)", "Keys as nested maps, one level for each folder.", explode},
    {"explodeMap(entries map[string]any)", "A map with slashes in its keys as nested maps.", explode},
    {"mergeMap(target map[string]any, source map[string]any)",
     "Fills the target's missing and empty entries from the source, at every depth.", merge<false>},
    {"mergeMapWithOverride(target map[string]any, source map[string]any)",
     "Copies the source's entries into the target, at every depth.", merge<true>},
    {"sprig_merge|sprig_mustMerge(target map[string]any, sources ...map[string]any)",
     "As mergeMap, from several sources.", merge<false>},
    {"sprig_mergeOverwrite|sprig_mustMergeOverwrite(target map[string]any, sources ...map[string]any)",
     "As mergeMapWithOverride, from several sources.", merge<true>},
    {"contains(wanted any, whole any)", "Whether a list holds the value, or a string the text.",
     [](const Call& c) { return Value::boolean(holds(c[1], c[0])); }},
    {"in(whole any, wanted any)", "As contains, with the arguments the other way round.",
     [](const Call& c) { return Value::boolean(holds(c[0], c[1])); }},
    {"containsAll(wanted []any, whole any)", "Whether the list holds every wanted value.",
     [](const Call& c) { return Value::boolean(countHeld(c) == c[0].size()); }},
    {"containsAny(wanted []any, whole any)", "Whether the list holds some wanted value.",
     [](const Call& c) { return Value::boolean(countHeld(c) > 0); }},
    {"containsNone(wanted []any, whole any)", "Whether the list holds no wanted value.",
     [](const Call& c) { return Value::boolean(countHeld(c) == 0); }},
    {"containsNotAll(wanted []any, whole any)", "Whether the list lacks some wanted value.",
     [](const Call& c) { return Value::boolean(countHeld(c) < c[0].size()); }},
});

} // namespace

std::span<const Function> collectionFunctions()
{
    return rows;
}

} // namespace jobwright::render
