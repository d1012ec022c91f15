#include "backend/golib/strconv.h"
#include "backend/gotemplate/printing.h"
#include "backend/render/functions/formats.h"

#include <fmt/core.h>
#include <fmt/format.h>

namespace jobwright::render {
namespace {

/// The parts of a slice, map or struct, each after its label and a colon if it has one.
template <typename Label, typename Print>
std::vector<std::string> partsOf(const Value& value, Label label, Print print)
{
    std::vector<std::string> parts;
    size_t size = 0;
    const auto add = [&](std::string part) {
        limits::checkTextSize(size += parts.emplace_back(std::move(part)).size());
    };
    for (const Value& item : value.items())
        add(print(item));
    for (const auto& [key, item] : value.entries())
        add(label(print(key), true) + print(item));
    for (const Type::Field& field : value.type().fields)
        add(label(std::string(field.name), false) + print(field.get(value)));
    return parts;
}

bool isCompound(const Value& value)
{
    return value.kind() >= Kind::Slice && value.kind() <= Kind::Struct && value.type().toString == nullptr;
}

std::string dump(const Value& value, size_t depth)
{
    limits::checkNesting(depth);
    if (value.isNil())
        return value.kind() == Kind::Pointer
            ? concat("(", value.type().name, ")(<nil>)")
            : concat("(", value.isNothing() ? types::any.name : value.type().name, ") <nil>");
    if (value.kind() == Kind::Pointer) {
        const std::string target = dump(value.indirect(), depth);
        return concat("(", value.type().name, ")(", gotemplate::sampleAddressText, ")(", cut(target, ") ").after, ")");
    }
    std::string text = concat("(", value.type().name, ") ");
    if (value.size() > 0)
        text += value.kind() == Kind::Slice ? fmt::format("(len={0} cap={0}) ", value.size())
                                            : fmt::format("(len={}) ", value.size());
    if (!isCompound(value))
        return text + (value.is(types::string) ? golib::quote(value.text()) : gotemplate::sprint(value));
    const std::string indent(depth + 1, ' ');
    const auto parts = partsOf(
        value, [](const std::string& label, bool) { return label + ": "; },
        [depth](const Value& part) { return dump(part, depth + 1); });
    return concat(text, "{\n", parts.empty() ? "" : concat(indent, join(parts, ",\n" + indent), "\n"), indent.substr(1),
                  "}");
}

std::string line(const Value& value, bool showsType, bool showsTypes, bool namesFields, size_t depth)
{
    limits::checkNesting(depth);
    const std::string type =
        showsType && showsTypes ? concat("(", value.isNothing() ? types::any.name : value.type().name, ")") : "";
    if (value.isNil())
        return type + "<nil>";
    if (value.kind() == Kind::Pointer)
        return (showsTypes ? type : "<*>") + line(value.indirect(), false, showsTypes, namesFields, depth + 1);
    if (!isCompound(value))
        return type + gotemplate::sprint(value);
    const bool isStruct = value.kind() == Kind::Struct;
    const auto label = [&](const std::string& name, bool isKey) {
        if (isKey && value.is(types::dictionary) && showsTypes)
            return concat(cut(name, ")").after, ":");
        return isKey || showsTypes || namesFields ? name + ":" : "";
    };
    const bool partsShowType = isStruct || value.type().element == &types::any;
    const auto print = [&](const Value& part) { return line(part, partsShowType, showsTypes, namesFields, depth + 1); };
    return concat(type, value.kind() == Kind::Map ? "map" : "", isStruct ? "{" : "[",
                  join(partsOf(value, label, print), " "), isStruct ? "}" : "]");
}

} // namespace

std::string spewDump(const Value& value)
{
    return dump(value, 0);
}

std::string spewInline(const Value& value, bool showsTypes, bool namesFields)
{
    return line(value, true, showsTypes, namesFields, 0);
}

} // namespace jobwright::render
