#pragma once

#include <complex>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace jobwright::gotemplate {

class FunctionTable;
class Value;
using Values = std::vector<Value>;

enum class Kind : uint8_t {
    Invalid,
    Bool,
    Int,
    Uint,
    Float,
    Complex,
    String,
    Slice,
    Map,
    Struct,
    Pointer,
    Interface,
    Channel
};

/// A Go type. Types are compared by address, and live as long as the program.
struct Type {
    struct Field {
        std::string_view name;
        Value (*get)(const Value& self);
        /// Where JSON's name differs from Go's.
        std::string_view jsonName = {};
        bool isOmittedIfEmpty = false;
    };

    std::string name;
    Kind kind = Kind::Invalid;
    const Type* element = nullptr;
    const Type* key = nullptr;
    std::vector<Field> fields;
    const FunctionTable* methods = nullptr;
    /// Its `String` method, which printing uses.
    std::string (*toString)(const Value& self) = nullptr;
    /// What it is in JSON, if it has a say in that.
    Value (*toJson)(const Value& self) = nullptr;
    /// Whether YAML and TOML use `toJson` too.
    bool marshalsAsText = false;
};

namespace types {
extern const Type invalid, boolean, integer, int32, int64, uint8, uint64, float64, complex128, string, any;
/// `[]interface {}`, `[]string`, `map[string]interface {}` and `map[string]string`.
extern const Type list, stringList, dictionary, stringMap;

[[nodiscard]] const Type& sliceOf(const Type& element);
[[nodiscard]] const Type& mapOf(const Type& key, const Type& element);
[[nodiscard]] const Type& pointerTo(const Type& element);
} // namespace types

/// Where a value came from. The numbers mean something to whoever supplied the data.
struct Origin {
    /// One-based; zero for none.
    uint32_t read = 0;
    uint32_t item : 28 = 0;
    /// It is a secret, or was computed from one.
    bool isSecret : 1 = false;
    /// Its shape and keys are public, but something inside is secret.
    bool holdsSecret : 1 = false;
    /// A plausible value standing in for one that is only known at run time.
    bool isSample : 1 = false;
    /// Text standing in for data that a preview does not have; computing with it says nothing.
    bool isPlaceholder : 1 = false;

    /// Takes on what a part inherits from the whole that holds it.
    void inherit(Origin whole);
    /// Takes on what a result inherits from something that it was computed from.
    void derive(Origin input);
};

struct KeyOrder {
    using is_transparent = void;
    bool operator()(const Value& left, const Value& right) const;
    bool operator()(const Value& left, std::string_view right) const;
    bool operator()(std::string_view left, const Value& right) const;
};
using Entries = std::map<Value, Value, KeyOrder>;

struct MapData;

/// A Go value. Copying one copies a pointer, and copies of a map share it, as in Go.
class Value {
public:
    /// Go's untyped nil.
    Value() = default;

    [[nodiscard]] static Value boolean(bool value) { return integer(value ? 1 : 0, types::boolean); }
    [[nodiscard]] static Value integer(int64_t value, const Type& type = types::integer);
    [[nodiscard]] static Value unsignedInteger(uint64_t value)
    {
        return integer(static_cast<int64_t>(value), types::uint64);
    }
    [[nodiscard]] static Value real(double value);
    [[nodiscard]] static Value complex(std::complex<double> value);
    [[nodiscard]] static Value string(std::string text, const Type& type = types::string);
    [[nodiscard]] static Value string(std::string_view text) { return string(std::string(text)); }
    [[nodiscard]] static Value string(const char* text) { return string(std::string(text)); }
    [[nodiscard]] static Value slice(const Type& type, Values items);
    [[nodiscard]] static Value map(const Type& type, Entries entries = {});
    /// A struct, a pointer or a channel, backed by a C++ object that the type's fields know how to read.
    [[nodiscard]] static Value record(const Type& type, std::shared_ptr<const void> object);
    /// For a slice, map, pointer or interface this is its nil.
    [[nodiscard]] static Value zero(const Type& type);

    template <typename Range>
    [[nodiscard]] static Value strings(const Range& texts, const Type& type = types::stringList)
    {
        Values items;
        for (const auto& text : texts)
            items.push_back(string(std::string(text)));
        return slice(type, std::move(items));
    }

    /// A string or record that lies inside this value's own storage, and so needs no copy.
    [[nodiscard]] Value part(std::string_view text) const;
    [[nodiscard]] Value part(const Type& type, const void* object) const { return record(type, {m_data, object}); }
    /// The same data as another type: how pointers are taken and followed.
    [[nodiscard]] Value as(const Type& type) const;

    [[nodiscard]] const Type& type() const { return *m_type; }
    [[nodiscard]] Kind kind() const { return m_type->kind; }
    [[nodiscard]] bool is(const Type& type) const { return m_type == &type; }
    /// Untyped nil, or a nil inside an interface.
    [[nodiscard]] bool isNothing() const { return kind() == Kind::Invalid || kind() == Kind::Interface; }
    [[nodiscard]] bool isNil() const
    {
        return isNothing() || (kind() >= Kind::Slice && kind() != Kind::Struct && !m_data);
    }
    /// As `if` sees it.
    [[nodiscard]] bool isTrue() const;
    /// What a pointer points at; anything else, and a nil pointer, as it is.
    [[nodiscard]] Value indirect() const { return kind() == Kind::Pointer && m_data ? as(*m_type->element) : *this; }

    [[nodiscard]] int64_t toInt() const { return m_bits; }
    [[nodiscard]] uint64_t toUint() const { return static_cast<uint64_t>(m_bits); }
    /// For an integer or a float.
    [[nodiscard]] double toReal() const;
    [[nodiscard]] std::string_view text() const;
    [[nodiscard]] std::span<const Value> items() const;
    /// Changing them changes every copy of the slice, as in Go.
    [[nodiscard]] std::span<Value> sharedItems() const { return {const_cast<Value*>(items().data()), items().size()}; }
    [[nodiscard]] const Entries& entries() const;
    /// Null for a nil map.
    [[nodiscard]] MapData* mapData() const;
    /// Of a string, slice or map.
    [[nodiscard]] size_t size() const;
    [[nodiscard]] const void* address() const { return m_data.get(); }
    template <typename Object>
    [[nodiscard]] const Object& object() const
    {
        static const Object zero{};
        return m_data ? *static_cast<const Object*>(m_data.get()) : zero;
    }

    /// `inner`, an item or field of this value, with the origin that it inherits.
    [[nodiscard]] Value inside(Value inner) const;

    Origin origin;

private:
    [[nodiscard]] int64_t depth() const { return kind() == Kind::Slice || kind() == Kind::Map ? m_bits : 0; }

    const Type* m_type = &types::invalid;
    /// A number's bits, a string's size, or how deeply a slice or map was nested when it was made.
    int64_t m_bits = 0;
    std::shared_ptr<const void> m_data;
};

struct MapData {
    Entries entries;
    /// What every missing key gives, in a map that stands in for unknown data.
    std::optional<Value> standIn;
    /// The record that the map presents, for its type's methods.
    Value source;
    /// A secret was stored after the map was made, which copies of the value cannot know.
    bool gainedSecret = false;
};

// These run for every field of every item, so they are here for the compiler to inline.

inline void Origin::inherit(Origin whole)
{
    if (read == 0) {
        read = whole.read;
        item = item != 0 ? item : whole.item;
    }
    isSecret = isSecret || whole.isSecret;
    isSample = isSample || whole.isSample;
    isPlaceholder = isPlaceholder || whole.isPlaceholder;
}

inline void Origin::derive(Origin input)
{
    inherit(input);
    isSecret = isSecret || input.holdsSecret;
}

inline Value Value::integer(int64_t value, const Type& type)
{
    Value result;
    result.m_type = &type;
    result.m_bits = value;
    return result;
}

inline Value Value::part(std::string_view text) const
{
    Value result = integer(std::ssize(text), types::string);
    result.m_data = {m_data, text.data()};
    return result;
}

inline Value Value::record(const Type& type, std::shared_ptr<const void> object)
{
    Value result = integer(0, type);
    result.m_data = std::move(object);
    return result;
}

inline Value Value::zero(const Type& type)
{
    return integer(0, type);
}

inline Value Value::as(const Type& type) const
{
    Value result = *this;
    result.m_type = &type;
    return result;
}

inline std::string_view Value::text() const
{
    return kind() == Kind::String && m_data ? std::string_view(static_cast<const char*>(m_data.get()), toUint()) : "";
}

inline std::span<const Value> Value::items() const
{
    return kind() == Kind::Slice && m_data ? std::span(object<Values>()) : std::span<const Value>();
}

inline Value Value::inside(Value inner) const
{
    if (inner.kind() == Kind::Invalid)
        inner = zero(types::any);
    inner.origin.inherit(origin);
    return inner;
}

/// Go's `reflect.DeepEqual`.
[[nodiscard]] bool deepEqual(const Value& left, const Value& right);
/// Whether a secret was stored, at any depth, into a map inside `value`.
[[nodiscard]] bool gainedSecret(const Value& value);

} // namespace jobwright::gotemplate
