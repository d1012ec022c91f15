#pragma once

#include "backend/cluster/records.h"
#include "backend/golib/json_reader.h"
#include "backend/golib/time.h"
#include "backend/render/pass.h"

/// How C++ records appear to templates as Go values.
namespace jobwright::render {

using gotemplate::Type;

extern const Type serviceTagsType, durationType, timeType, jsonNumberType;

// `owner` holds the storage of what is presented.
[[nodiscard]] Value present(const Value& owner, const std::string& text);
[[nodiscard]] Value present(const Value& owner, int64_t number);
[[nodiscard]] Value present(const Value& owner, uint64_t number);
[[nodiscard]] Value present(const Value& owner, bool flag);
[[nodiscard]] Value present(const Value& owner, const cluster::Labels& labels);
[[nodiscard]] Value present(const Value& owner, const cluster::Tags& tags);
[[nodiscard]] Value sortedTags(const Value& owner, const std::vector<std::string>& tags);
[[nodiscard]] Value timeValue(golib::Time time);
/// As Go decodes JSON into an interface. With `keepsNumbers` they are `json.Number`, not `float64`.
[[nodiscard]] Value fromJson(const json::Node& node, bool keepsNumbers = false);

template <typename Record, typename Member>
const Record& recordOf(const Value& self, Member Record::* /*member*/)
{
    return self.object<Record>();
}

/// A field's getter: the member that `first` and then `rest` lead to.
template <auto first, auto... rest>
[[nodiscard]] Value member(const Value& self)
{
    return present(self, ((recordOf(self, first).*first).*....*rest));
}

/// A getter for a field that a preview always has empty.
template <const Type& type>
[[nodiscard]] Value zero(const Value& /*self*/)
{
    return Value::zero(type);
}

/// A slice of pointers to `records`, each numbered by its place in the answer of `read`.
template <typename Record>
[[nodiscard]] Value pointersTo(const Type& type, const Read& read, const std::vector<const Record*>& records)
{
    const Type& pointer = types::pointerTo(type);
    Values items;
    items.reserve(records.size());
    for (const Record* record : records) {
        Value& item = items.emplace_back(Value::record(pointer, {read.answer.records, record}));
        item.origin.item = static_cast<uint32_t>(record - read.answer.list<Record>().data() + 1);
    }
    return Value::slice(types::sliceOf(pointer), std::move(items));
}

template <typename Record>
[[nodiscard]] std::vector<const Record*> addressesOf(const std::vector<Record>& records)
{
    std::vector<const Record*> addresses;
    addresses.reserve(records.size());
    for (const Record& record : records)
        addresses.push_back(&record);
    return addresses;
}

[[nodiscard]] Value emptyListOf(const Type& type);

/// Says that `read` found nothing. A reason that the source gave, such as a missing right, comes first.
void markEmpty(Read& read, const std::string& why);

[[nodiscard]] std::function<cluster::Answer(cluster::DataSource&)> reading(cluster::Query query);

} // namespace jobwright::render
