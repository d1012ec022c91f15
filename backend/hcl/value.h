#pragma once

#include "backend/hcl/number.h"
#include "backend/hcl/type.h"
#include "backend/text/text_map.h"

namespace jobwright::hcl {

class Value;
using Values = std::vector<Value>;
using Entries = std::vector<std::pair<std::string, Value>>;

/// An immutable cty value that knows where it was written. Copying one copies a pointer.
/// An unknown value stands in for whatever could not be evaluated, so that one mistake gives one error.
class Value {
public:
    /// A null of no particular type.
    Value() = default;

    [[nodiscard]] static Value null(const Type& type);
    [[nodiscard]] static Value unknown(const Type& type = {});
    [[nodiscard]] static Value boolean(bool value);
    [[nodiscard]] static Value number(const Number& value);
    [[nodiscard]] static Value integer(int64_t value) { return number(Number(value)); }
    /// Normalises to NFC, as cty does for every string.
    [[nodiscard]] static Value string(std::string text, TextMap map = {});
    /// Keeps the bytes, as HCL 1 does.
    [[nodiscard]] static Value verbatim(std::string text, TextMap map);
    /// An unknown string of which parts are known. `text` has stand-ins for the rest.
    [[nodiscard]] static Value unfinished(std::string text, TextMap map);
    [[nodiscard]] static Value tuple(Values items);
    /// Sorts the entries; of two with one key the later wins.
    [[nodiscard]] static Value object(Entries entries);
    /// The items of these three must all be of the type `element`.
    [[nodiscard]] static Value list(const Type& element, Values items);
    [[nodiscard]] static Value set(const Type& element, Values items);
    [[nodiscard]] static Value map(const Type& element, Entries entries);
    [[nodiscard]] static Value stringList(const std::vector<std::string_view>& texts);

    /// The kind of its type, for a null or an unknown too.
    [[nodiscard]] Kind kind() const { return m_kind; }
    [[nodiscard]] Type type() const;
    [[nodiscard]] bool isNull() const { return m_state == State::Null; }
    [[nodiscard]] bool isUnknown() const { return m_state == State::Unknown; }
    [[nodiscard]] bool isPresent() const { return m_state == State::Present; }
    [[nodiscard]] bool is(Kind kind) const { return isPresent() && m_kind == kind; }
    [[nodiscard]] bool isWhollyKnown() const;
    /// All of it is secret, rather than some of its items or some of its text.
    [[nodiscard]] bool isSecret() const { return m_secrecy == Secrecy::Whole; }
    [[nodiscard]] bool holdsSecret() const { return m_secrecy != Secrecy::None; }
    [[nodiscard]] Value secretIf(bool isSecret) &&
    {
        m_secrecy = isSecret ? Secrecy::Whole : m_secrecy;
        return std::move(*this);
    }
    /// The same value with no secret in it.
    [[nodiscard]] Value revealed() const;
    /// An unfinished string as far as it is known; anything else as it is.
    [[nodiscard]] Value draft() const;
    /// "null", or the name of its kind.
    [[nodiscard]] std::string_view describe() const { return isNull() ? "null" : kindName(m_kind); }

    // Each of these gives false, zero or nothing for a value of another kind.
    [[nodiscard]] bool isTrue() const { return is(Kind::Bool) && m_small != 0; }
    [[nodiscard]] Number asNumber() const;
    [[nodiscard]] const std::string& text() const;
    /// The elements, or the values of a map or object in the order of `keys`.
    [[nodiscard]] const Values& items() const;
    [[nodiscard]] const std::vector<std::string>& keys() const;
    [[nodiscard]] const Value* find(std::string_view key) const;
    [[nodiscard]] Entries entries() const;
    /// What `for` gives as the key of the item at `index`.
    [[nodiscard]] Value keyAt(size_t index) const;
    /// Roughly the work of visiting all of it.
    [[nodiscard]] size_t weight() const;

    [[nodiscard]] Span origin() const { return m_origin; }
    [[nodiscard]] Value at(Span origin) &&
    {
        m_origin = origin;
        return std::move(*this);
    }
    /// Notes in `map` where this string's bytes were written, as if they started at `offset`.
    void addTo(TextMap& map, size_t offset, Span otherwise) const;
    [[nodiscard]] TextMap textMap(Span otherwise) const;

    /// HCL's `==`: no conversion, and any two nulls are equal.
    [[nodiscard]] bool operator==(const Value& other) const;
    /// Equal values of one type have equal signatures, and sets order compound members by them.
    [[nodiscard]] std::string signature() const;

private:
    enum class State : uint8_t { Present, Null, Unknown };
    enum class Secrecy : uint8_t { None, Part, Whole };
    struct Text;
    struct Composite;

    Value(Kind kind, State state, std::shared_ptr<const void> payload = {})
        : m_payload(std::move(payload)), m_kind(kind), m_state(state)
    {
    }
    [[nodiscard]] static Value compose(Kind kind, const Type& element, std::vector<std::string> keys, Values items);
    [[nodiscard]] static Value composeKeyed(Kind kind, const Type& element, Entries entries);
    [[nodiscard]] const Composite* composite() const;

    /// A `Text`, a `Composite`, a big number, or the `Type` of a null or unknown compound.
    std::shared_ptr<const void> m_payload;
    int64_t m_small = 0;
    Span m_origin;
    uint16_t m_precision = 0;
    Kind m_kind = Kind::Any;
    State m_state : 2 = State::Null;
    Secrecy m_secrecy : 2 = Secrecy::None;
};

} // namespace jobwright::hcl
