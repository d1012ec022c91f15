#include "backend/gotemplate/value.h"

#include "backend/text/limits.h"
#include "backend/text/strings.h"

#include <bit>
#include <mutex>
#include <set>

namespace jobwright::gotemplate {
namespace types {

const Type invalid{"<nil>"};
const Type boolean{"bool", Kind::Bool};
const Type integer{"int", Kind::Int};
const Type int32{"int32", Kind::Int};
const Type int64{"int64", Kind::Int};
const Type uint8{"uint8", Kind::Uint};
const Type uint64{"uint64", Kind::Uint};
const Type float64{"float64", Kind::Float};
const Type complex128{"complex128", Kind::Complex};
const Type string{"string", Kind::String};
const Type any{"interface {}", Kind::Interface};
const Type list{"[]interface {}", Kind::Slice, &any};
const Type stringList{"[]string", Kind::Slice, &string};
const Type dictionary{"map[string]interface {}", Kind::Map, &any, &string};
const Type stringMap{"map[string]string", Kind::Map, &string, &string};

namespace {

const Type& intern(Type type)
{
    for (const Type* common : {&list, &stringList, &dictionary, &stringMap}) {
        if (common->name == type.name)
            return *common;
    }
    static std::mutex mutex;
    static std::map<std::string, Type> made;
    const std::lock_guard lock(mutex);
    return made.try_emplace(type.name, type).first->second;
}

} // namespace

const Type& sliceOf(const Type& element)
{
    return intern({"[]" + element.name, Kind::Slice, &element});
}

const Type& mapOf(const Type& key, const Type& element)
{
    return intern({concat("map[", key.name, "]", element.name), Kind::Map, &element, &key});
}

const Type& pointerTo(const Type& element)
{
    return intern({"*" + element.name, Kind::Pointer, &element});
}

} // namespace types

bool KeyOrder::operator()(const Value& left, const Value& right) const
{
    if (left.kind() != right.kind())
        return left.kind() < right.kind();
    if (left.kind() == Kind::String)
        return left.text() < right.text();
    return left.kind() == Kind::Int ? left.toInt() < right.toInt()
                                    : std::strong_order(left.toReal(), right.toReal()) < 0;
}

bool KeyOrder::operator()(const Value& left, std::string_view right) const
{
    return left.kind() == Kind::String ? left.text() < right : left.kind() < Kind::String;
}

bool KeyOrder::operator()(std::string_view left, const Value& right) const
{
    return right.kind() == Kind::String ? left < right.text() : Kind::String < right.kind();
}

Value Value::real(double value)
{
    return integer(std::bit_cast<int64_t>(value), types::float64);
}

Value Value::complex(std::complex<double> value)
{
    return record(types::complex128, std::make_shared<const std::complex<double>>(value));
}

Value Value::string(std::string text, const Type& type)
{
    limits::checkTextSize(text.size());
    Value result = integer(std::ssize(text), type);
    if (!text.empty()) {
        const auto owner = std::make_shared<const std::string>(std::move(text));
        result.m_data = {owner, owner->data()};
    }
    return result;
}

Value Value::slice(const Type& type, Values items)
{
    limits::checkCollectionSize(items.size());
    Value result = integer(1, type);
    for (const Value& item : items) {
        result.m_bits = std::max(result.m_bits, item.depth() + 1);
        result.origin.holdsSecret = result.origin.holdsSecret || item.origin.isSecret || item.origin.holdsSecret;
    }
    limits::checkNesting(result.toUint());
    result.m_data = std::make_shared<Values>(std::move(items));
    return result;
}

Value Value::map(const Type& type, Entries entries)
{
    Value result = integer(1, type);
    for (const auto& [key, item] : entries) {
        result.m_bits = std::max(result.m_bits, item.depth() + 1);
        result.origin.holdsSecret =
            result.origin.holdsSecret || key.origin.isSecret || item.origin.isSecret || item.origin.holdsSecret;
    }
    limits::checkNesting(result.toUint());
    result.m_data = std::make_shared<MapData>(MapData{std::move(entries)});
    return result;
}

bool Value::isTrue() const
{
    switch (kind()) {
    case Kind::Bool:
    case Kind::Int:
    case Kind::Uint: return m_bits != 0;
    case Kind::Float: return toReal() != 0;
    case Kind::Complex: return object<std::complex<double>>() != 0.0;
    case Kind::String:
    case Kind::Slice:
    case Kind::Map: return size() > 0;
    default: return !isNil();
    }
}

double Value::toReal() const
{
    if (kind() == Kind::Float)
        return std::bit_cast<double>(m_bits);
    return kind() == Kind::Uint ? static_cast<double>(toUint()) : static_cast<double>(m_bits);
}

MapData* Value::mapData() const
{
    // A map is made mutable and only held as const, since all kinds of value share one pointer.
    return kind() == Kind::Map ? static_cast<MapData*>(const_cast<void*>(m_data.get())) : nullptr;
}

const Entries& Value::entries() const
{
    static const Entries none;
    const MapData* data = mapData();
    return data != nullptr ? data->entries : none;
}

size_t Value::size() const
{
    return text().size() + items().size() + entries().size();
}

namespace {

bool deepEqual(const Value& left, const Value& right, size_t& depth, limits::Budget& budget)
{
    const limits::Nested nested(depth);
    budget.spend();
    const auto same = [&](const Value& a, const Value& b) { return deepEqual(a, b, depth, budget); };
    if (left.isNil() || right.isNil())
        return (left.isNothing() && right.isNothing()) || (left.isNil() == right.isNil() && left.is(right.type()));
    if (!left.is(right.type()))
        return false;
    if (left.kind() >= Kind::Slice && left.address() == right.address())
        return true;
    switch (left.kind()) {
    case Kind::Float: return left.toReal() == right.toReal();
    case Kind::Complex: return left.object<std::complex<double>>() == right.object<std::complex<double>>();
    case Kind::String: return left.text() == right.text();
    case Kind::Slice: return std::ranges::equal(left.items(), right.items(), same);
    case Kind::Map:
        return std::ranges::equal(left.entries(), right.entries(), [&](const auto& a, const auto& b) {
            return same(a.first, b.first) && same(a.second, b.second);
        });
    case Kind::Pointer: return same(left.indirect(), right.indirect());
    case Kind::Struct:
        if (left.type().fields.empty() && left.type().toString != nullptr)
            return left.type().toString(left) == left.type().toString(right);
        return std::ranges::all_of(left.type().fields,
                                   [&](const Type::Field& f) { return same(f.get(left), f.get(right)); });
    case Kind::Channel: return false;
    default: return left.toInt() == right.toInt();
    }
}

} // namespace

bool deepEqual(const Value& left, const Value& right)
{
    size_t depth = 0;
    limits::Budget budget(limits::templateSteps, {});
    return deepEqual(left, right, depth, budget);
}

bool gainedSecret(const Value& value)
{
    std::set<const void*> seen;
    std::vector<const Value*> pending{&value};
    while (!pending.empty()) {
        const Value& next = *pending.back();
        pending.pop_back();
        const Kind inner = next.kind() == Kind::Slice ? next.type().element->kind : Kind::Invalid;
        const bool mayHoldMap =
            next.kind() == Kind::Map || inner == Kind::Interface || inner == Kind::Slice || inner == Kind::Map;
        if (!mayHoldMap || !seen.insert(next.address()).second)
            continue;
        if (next.mapData() != nullptr && next.mapData()->gainedSecret)
            return true;
        for (const Value& item : next.items())
            pending.push_back(&item);
        for (const auto& [key, item] : next.entries())
            pending.push_back(&item);
    }
    return false;
}

} // namespace jobwright::gotemplate
