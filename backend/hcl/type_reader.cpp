#include "backend/hcl/evaluator.h"

#include "backend/text/strings.h"

#include <map>

namespace jobwright::hcl {
namespace {

std::optional<Type> readStructure(const Expr& parts, Evaluator& evaluator, bool allowsAny)
{
    const bool isObject = parts.kind == ExprKind::Object;
    std::map<std::string, Type> attributes;
    std::vector<Type> items;
    for (size_t at = 0; at < parts.operands.size(); ++at) {
        const Expr* key = isObject ? &parts.operands[at++] : nullptr;
        // A quoted key is a template, and so has a `nameRange`.
        if (key != nullptr
            && (!key->value.is(Kind::String) || !key->nameRange.isEmpty() || attributes.contains(key->value.text()))) {
            evaluator.refuse(Code::InvalidType, key->range,
                             phrase("An object type's attributes are distinct, unquoted names."));
            return std::nullopt;
        }
        const Expr& written = parts.operands[at];
        const bool isOptional = isObject && evaluator.dialect().isTerraform && written.kind == ExprKind::Call
            && written.name == "optional" && !written.operands.empty();
        const std::optional<Type> item = readType(isOptional ? written.operands[0] : written, evaluator, allowsAny);
        if (!item)
            return std::nullopt;
        if (key != nullptr)
            attributes[key->value.text()] = *item;
        else
            items.push_back(*item);
    }
    std::vector<std::string> names;
    for (const auto& [name, type] : attributes) {
        names.push_back(name);
        items.push_back(type);
    }
    return isObject ? Type::object(names, items) : Type::tuple(items);
}

} // namespace

std::optional<Type> readType(const Expr& expr, Evaluator& evaluator, bool allowsAny)
{
    const bool isWord = expr.kind == ExprKind::Reference && expr.range == expr.nameRange;
    const bool isCall = expr.kind == ExprKind::Call && expr.operands.size() == 1;
    for (const Kind kind : {Kind::Bool, Kind::Number, Kind::String, Kind::Any}) {
        if (isWord && expr.name == kindName(kind) && (allowsAny || kind != Kind::Any))
            return kind;
    }
    for (const Kind kind : {Kind::List, Kind::Set, Kind::Map}) {
        if (isCall && expr.name == kindName(kind)) {
            const std::optional<Type> element = readType(expr.operands[0], evaluator, allowsAny);
            return element ? std::optional(Type::collection(kind, *element)) : std::nullopt;
        }
    }
    if (isCall
        && ((expr.name == "tuple" && expr.operands[0].kind == ExprKind::Tuple)
            || (expr.name == "object" && expr.operands[0].kind == ExprKind::Object)))
        return readStructure(expr.operands[0], evaluator, allowsAny);

    Diagnostic& diagnostic =
        evaluator.diagnostics().add(Code::InvalidType, evaluator.span(expr.range),
                                    isOneOf(expr.name, {"any", "optional"}) && !evaluator.dialect().isTerraform
                                        ? phrase("Nomad does not allow \"%1\" in a variable's type.", expr.name)
                                        : phrase("This is not a type. Write string, number, bool, list(T), "
                                                 "set(T), map(T), tuple([T]) or object({a = T})."));
    if (isOneOf(expr.value.text(), {"string", "number", "bool"}))
        diagnostic.fix = {{expr.range, expr.value.text()}};
    else if (isOneOf(isWord ? expr.name : expr.value.text(), {"list", "map", "set"}))
        diagnostic.fix = {{expr.range, concat(isWord ? expr.name : expr.value.text(), "(string)")}};
    return std::nullopt;
}

} // namespace jobwright::hcl
