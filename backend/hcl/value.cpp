#include "backend/hcl/value.h"

#include "backend/text/limits.h"
#include "backend/text/strings.h"
#include "backend/text/unicode.h"

#include <cmath>

namespace jobwright::hcl {

struct Value::Text {
    std::string text;
    TextMap map;
};

struct Value::Composite {
    Type element;
    std::vector<std::string> keys;
    Values items;
    size_t weight = 1;
    size_t depth = 1;
    bool isWhollyKnown = true;
};

namespace {

/// A set tells -0 from 0, though they are equal.
bool isNegativeZero(const Value& value)
{
    return value.is(Kind::Number) && value.asNumber().sign() == 0 && std::signbit(value.asNumber().toDouble());
}

bool precedesInSet(const Value& left, const Value& right)
{
    if (!left.isPresent() || !right.isPresent())
        return left.isPresent() && !right.isPresent();
    if (left.kind() == Kind::Number)
        return left.asNumber() < right.asNumber() || (isNegativeZero(left) && !isNegativeZero(right) && left == right);
    return left.kind() == Kind::String ? left.text() < right.text() : !left.isTrue() && right.isTrue();
}

/// Pieces past the end of a text would fall among those of the next one joined to it.
TextMap clamped(const TextMap& map, size_t size)
{
    TextMap result;
    for (const TextMap::Piece& piece : map.pieces()) {
        const size_t offset = std::min<size_t>(piece.offset, size);
        piece.isCopy ? result.addCopy(offset, piece.source) : result.addComputed(offset, piece.source, piece.mark);
    }
    return result;
}

} // namespace

Value Value::null(const Type& type)
{
    const bool hasParts = type.kind() != Kind::Any && !isPrimitive(type.kind());
    return {type.kind(), State::Null, hasParts ? std::make_shared<const Type>(type) : nullptr};
}

Value Value::unknown(const Type& type)
{
    Value value = null(type);
    value.m_state = State::Unknown;
    return value;
}

Value Value::boolean(bool value)
{
    Value result(Kind::Bool, State::Present);
    result.m_small = value ? 1 : 0;
    return result;
}

Value Value::number(const Number& value)
{
    Value result(Kind::Number, State::Present, value.m_big);
    result.m_small = value.m_small;
    result.m_precision = static_cast<uint16_t>(value.m_precision);
    return result;
}

Value Value::string(std::string text, TextMap map)
{
    if (isAscii(text))
        return verbatim(std::move(text), std::move(map));
    std::string normal = toNfc(text);
    // The map's pieces have then moved, and only masking all of it is safe.
    const bool hasMoved = normal != text;
    Value result = verbatim(normal, hasMoved ? clamped(map, normal.size()) : std::move(map));
    const bool isSecret = hasMoved && result.holdsSecret();
    return std::move(result).secretIf(isSecret);
}

Value Value::verbatim(std::string text, TextMap map)
{
    limits::checkTextSize(text.size());
    const bool holdsSecret = std::ranges::count(map.pieces(), TextMap::Mark::Secret, &TextMap::Piece::mark) > 0;
    Value result(Kind::String, State::Present, std::make_shared<const Text>(Text{std::move(text), std::move(map)}));
    result.m_secrecy = holdsSecret ? Secrecy::Part : Secrecy::None;
    return result;
}

Value Value::unfinished(std::string text, TextMap map)
{
    Value result = string(std::move(text), std::move(map));
    result.m_state = State::Unknown;
    return result;
}

Value Value::draft() const
{
    Value result = *this;
    if (isUnknown() && m_kind == Kind::String && m_payload)
        result.m_state = State::Present;
    return result;
}

Value Value::revealed() const
{
    if (!holdsSecret())
        return *this;
    if (is(Kind::String))
        return string(text());
    Value result = *this;
    if (const Composite* whole = composite()) {
        Values items = whole->items;
        std::ranges::transform(items, items.begin(), &Value::revealed);
        result = compose(m_kind, whole->element, whole->keys, std::move(items));
    }
    result.m_secrecy = Secrecy::None;
    return result;
}

Value Value::compose(Kind kind, const Type& element, std::vector<std::string> keys, Values items)
{
    auto whole = std::make_shared<Composite>(Composite{element, std::move(keys), std::move(items)});
    for (const Value& item : whole->items) {
        whole->weight += item.weight();
        whole->isWhollyKnown = whole->isWhollyKnown && item.isWhollyKnown();
        if (const Composite* part = item.composite())
            whole->depth = std::max(whole->depth, part->depth + 1);
    }
    // Shared parts count each time, because printing or converting the value visits them each time.
    limits::checkCollectionSize(whole->weight);
    limits::checkNesting(whole->depth);
    const bool holdsSecret = std::ranges::any_of(whole->items, &Value::holdsSecret);
    Value result(kind, State::Present, std::move(whole));
    result.m_secrecy = holdsSecret ? Secrecy::Part : Secrecy::None;
    return result;
}

Value Value::composeKeyed(Kind kind, const Type& element, Entries entries)
{
    std::ranges::stable_sort(entries, {}, &Entries::value_type::first);
    std::vector<std::string> keys;
    Values items;
    keys.reserve(entries.size());
    items.reserve(entries.size());
    for (auto& [key, item] : entries) {
        if (!keys.empty() && keys.back() == key) {
            items.back() = std::move(item);
        } else {
            keys.push_back(std::move(key));
            items.push_back(std::move(item));
        }
    }
    return compose(kind, element, std::move(keys), std::move(items));
}

Value Value::tuple(Values items)
{
    return compose(Kind::Tuple, {}, {}, std::move(items));
}

Value Value::object(Entries entries)
{
    return composeKeyed(Kind::Object, {}, std::move(entries));
}

Value Value::list(const Type& element, Values items)
{
    return compose(Kind::List, element, {}, std::move(items));
}

Value Value::map(const Type& element, Entries entries)
{
    return composeKeyed(Kind::Map, element, std::move(entries));
}

Value Value::set(const Type& element, Values items)
{
    if (isPrimitive(element.kind())) {
        std::ranges::stable_sort(items, precedesInSet);
        const auto isSame = [](const Value& a, const Value& b) {
            return a == b && isNegativeZero(a) == isNegativeZero(b);
        };
        items.erase(std::unique(items.begin(), items.end(), isSame), items.end());
        return compose(Kind::Set, element, {}, std::move(items));
    }
    Entries members;
    for (Value& item : items)
        members.emplace_back(item.signature(), std::move(item));
    std::ranges::stable_sort(members, {}, &Entries::value_type::first);
    items.clear();
    size_t firstAlike = 0;
    for (size_t index = 0; index < members.size(); ++index) {
        if (index == 0 || members[index].first != members[index - 1].first)
            firstAlike = items.size();
        if (std::find(items.begin() + static_cast<ptrdiff_t>(firstAlike), items.end(), members[index].second)
            == items.end())
            items.push_back(members[index].second);
    }
    return compose(Kind::Set, element, {}, std::move(items));
}

Value Value::stringList(const std::vector<std::string_view>& texts)
{
    limits::checkCollectionSize(texts.size());
    Values items;
    for (const std::string_view text : texts)
        items.push_back(string(std::string(text)));
    return list(Kind::String, std::move(items));
}

const Value::Composite* Value::composite() const
{
    return isPresent() && !isPrimitive(m_kind) ? static_cast<const Composite*>(m_payload.get()) : nullptr;
}

Type Value::type() const
{
    const Composite* whole = composite();
    if (whole == nullptr)
        return !isPresent() && !isPrimitive(m_kind) && m_payload ? *static_cast<const Type*>(m_payload.get())
                                                                 : Type(m_kind);
    if (isCollection(m_kind))
        return Type::collection(m_kind, whole->element);
    std::vector<Type> types;
    for (const Value& item : whole->items)
        types.push_back(item.type());
    return m_kind == Kind::Tuple ? Type::tuple(std::move(types)) : Type::object(whole->keys, std::move(types));
}

bool Value::isWhollyKnown() const
{
    const Composite* whole = composite();
    return whole != nullptr ? whole->isWhollyKnown : !isUnknown();
}

Number Value::asNumber() const
{
    if (!is(Kind::Number))
        return Number();
    Number number(m_small, m_precision);
    number.m_big = m_payload;
    return number;
}

const std::string& Value::text() const
{
    static const std::string none;
    return is(Kind::String) ? static_cast<const Text*>(m_payload.get())->text : none;
}

const Values& Value::items() const
{
    static const Values none;
    const Composite* whole = composite();
    return whole != nullptr ? whole->items : none;
}

const std::vector<std::string>& Value::keys() const
{
    static const std::vector<std::string> none;
    const Composite* whole = composite();
    return whole != nullptr ? whole->keys : none;
}

const Value* Value::find(std::string_view key) const
{
    const auto& names = keys();
    const auto found = std::lower_bound(names.begin(), names.end(), key);
    return found != names.end() && *found == key ? &items()[found - names.begin()] : nullptr;
}

Entries Value::entries() const
{
    Entries result;
    for (size_t index = 0; index < keys().size(); ++index)
        result.emplace_back(keys()[index], items()[index]);
    return result;
}

Value Value::keyAt(size_t index) const
{
    if (m_kind == Kind::Set)
        return items()[index];
    return (isKeyed(m_kind) ? string(keys()[index]) : integer(static_cast<int64_t>(index))).at(items()[index].origin());
}

size_t Value::weight() const
{
    constexpr size_t bytesPerUnit = 64;
    const Composite* whole = composite();
    return whole != nullptr ? whole->weight : 1 + (text().size() / bytesPerUnit);
}

void Value::addTo(TextMap& map, size_t offset, Span otherwise) const
{
    const auto* payload = is(Kind::String) ? static_cast<const Text*>(m_payload.get()) : nullptr;
    if (isSecret())
        map.addComputed(offset, otherwise, TextMap::Mark::Secret);
    else if (payload != nullptr && !payload->map.isEmpty())
        map.addAll(offset, payload->map);
    else
        map.addComputed(offset, otherwise);
}

TextMap Value::textMap(Span otherwise) const
{
    TextMap map;
    addTo(map, 0, otherwise);
    return map;
}

bool Value::operator==(const Value& other) const
{
    if (!isPresent() || !other.isPresent())
        return isNull() && other.isNull();
    if (m_kind != other.m_kind)
        return false;
    if (m_kind == Kind::Number)
        return asNumber() == other.asNumber();
    if (isPrimitive(m_kind))
        return m_small == other.m_small && text() == other.text();
    const auto sameItem = [](const Value& a, const Value& b) {
        return a == b && (a.isPresent() || a.type() == b.type());
    };
    return composite()->element == other.composite()->element && keys() == other.keys()
        && std::ranges::equal(items(), other.items(), sameItem);
}

std::string Value::signature() const
{
    if (!isPresent())
        return isNull() ? "~" : "?";
    if (m_kind == Kind::Bool)
        return isTrue() ? "T" : "F";
    if (m_kind == Kind::Number)
        return asNumber().format('g', 10);
    if (m_kind == Kind::String)
        return golib::quote(text());
    const std::string_view brackets = isCollection(m_kind) ? std::string_view(m_kind == Kind::Map ? "{}" : "[]") : "<>";
    std::string result(1, brackets[0]);
    for (size_t index = 0; index < items().size(); ++index)
        result += concat(m_kind == Kind::Map ? golib::quote(keys()[index]) + ":" : "", items()[index].signature(), ";");
    return result + brackets[1];
}

} // namespace jobwright::hcl
