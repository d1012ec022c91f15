#include "backend/gotemplate/function_table.h"

#include "backend/text/strings.h"
#include "backend/text/wording.h"

namespace jobwright::gotemplate {
namespace {

FunctionTable::Parameter readParameter(std::string_view typeName)
{
    using namespace types;
    FunctionTable::Parameter parameter{typeName.ends_with("any") ? concat(withoutSuffix(typeName, "any"), any.name)
                                                                 : std::string(typeName)};
    for (const Type* type : {&string, &any, &integer, &int64, &boolean, &float64, &list, &stringList, &dictionary}) {
        if (type->name == parameter.typeName)
            parameter.type = type;
    }
    return parameter;
}

} // namespace

FunctionTable::FunctionTable(std::initializer_list<std::span<const Function>> groups)
{
    for (const std::span<const Function> group : groups)
        addAll(group);
}

FunctionTable::FunctionTable(std::vector<Function> functions) : m_owned(std::move(functions))
{
    addAll(m_owned);
}

void FunctionTable::addAll(std::span<const Function> functions)
{
    for (const Function& function : functions) {
        for (const std::string_view name : split(cut(function.signature, "(").before, "|"))
            define(std::string(name), function);
    }
}

void FunctionTable::define(std::string name, const Function& function)
{
    Entry& entry = m_entries[std::move(name)] = {.function = &function};
    const std::string_view list = withoutSuffix(cut(function.signature, "(").after, ")");
    for (const std::string_view parameter : split(list, ", ", list.empty() ? 0 : -1)) {
        const std::string_view type = cut(parameter, " ").after;
        entry.isVariadic = type.starts_with("...");
        entry.parameters.push_back(readParameter(withoutPrefix(type, "...")));
    }
}

const FunctionTable::Entry* FunctionTable::find(std::string_view name) const
{
    const auto found = m_entries.find(name);
    return found == m_entries.end() ? nullptr : &found->second;
}

std::string FunctionTable::Entry::wrongCount(std::string_view name, size_t count) const
{
    return phrase("%1(%2 cannot be called with %3 arguments", name, cut(function->signature, "(").after, count);
}

} // namespace jobwright::gotemplate
