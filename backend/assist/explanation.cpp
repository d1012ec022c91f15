#include "backend/assist/assist.h"

#include "backend/assist/cursor.h"
#include "backend/hcl/value_text.h"
#include "backend/text/strings.h"

namespace jobwright::assist {
namespace {

using jobspec::Field;

template <typename Function>
std::string describe(std::string_view name, const Function& function)
{
    return concat(name, "(", cut(function.signature, "(").after, "\n", phrase(std::string(function.help).c_str()));
}

std::string describe(const Field* field)
{
    if (field == nullptr)
        return {};
    const jobspec::Help help = jobspec::helpFor(*field);
    std::vector<std::string> lines{help.text};
    if (!field->choices.empty())
        lines.push_back(phrase("One of: %1", join(field->choices, ", ")));
    if (!help.defaultValue.empty())
        lines.push_back(phrase("Default: %1", help.defaultValue));
    return join(lines, "\n");
}

/// The innermost reference or call that holds `offset`; otherwise `expr` itself.
const hcl::Expr& partAt(const hcl::Expr& expr, size_t offset, const hcl::Expr* best)
{
    const bool counts = expr.kind == hcl::ExprKind::Reference || expr.kind == hcl::ExprKind::Call;
    for (const hcl::Expr& operand :
         expr.kind == hcl::ExprKind::Reference ? std::span<const hcl::Expr>() : expr.operands) {
        if (operand.range.contains(offset))
            return partAt(operand, offset, counts ? &expr : best);
    }
    return counts ? expr : *best;
}

std::string describe(const hcl::Values& values, bool showsSecrets)
{
    constexpr size_t mostShown = 8;
    const bool allAlike = std::ranges::all_of(values, [&](const hcl::Value& value) { return value == values.front(); });
    std::vector<std::string> lines;
    for (const hcl::Value& value : values | std::views::take(allAlike ? 1 : mostShown)) {
        const std::string text = value.holdsSecret() && !showsSecrets
            ? std::string(render::mask)
            : (value.isWhollyKnown() ? abbreviated(hcl::toSource(value, true), 120) : phrase("not known yet"));
        lines.push_back(allAlike ? "= " + text : concat(std::to_string(lines.size() + 1), ": ", text));
    }
    if (!allAlike && values.size() > mostShown)
        lines.push_back(phrase("and %1 more", values.size() - mostShown));
    return join(lines, "\n");
}

std::string explainAction(const Cursor& cursor)
{
    const std::string_view term = lastWord(cursor.text, ".$");
    std::string text;
    if (const auto* entry = render::functions().find(term))
        text = describe(term, *entry->function) + "\n";
    else if (const gotemplate::Type* type =
                 term.starts_with('.') || term.starts_with('$') ? cursor.typeOfTerm(term) : nullptr)
        text = concat(term, ": ", type->name, "\n");
    return text + phrase("consul-template renders this before the task starts, and again when its data changes.");
}

std::string explainExpression(const analysis::Inputs& inputs, const analysis::Analysis* evaluated,
                              const hcl::Attribute& attribute, size_t offset)
{
    const hcl::Expr& expr = partAt(attribute.expression, offset, &attribute.expression);
    const hcl::FunctionTable* functions = functionsFor(inputs.kind);
    if (functions == nullptr || expr.kind == hcl::ExprKind::Literal
        || (&expr == &attribute.expression && expr.range.of(inputs.text).starts_with("<<")))
        return {};
    const hcl::Values values = valuesOf(inputs, expr.range);
    std::vector<std::string> lines;
    if (const auto entry = functions->entries().find(expr.name);
        expr.kind == hcl::ExprKind::Call && entry != functions->entries().end())
        lines.push_back(describe(expr.name, *entry->second.function));
    const std::string_view written = expr.range.of(inputs.text);
    if (expr.kind == hcl::ExprKind::Reference && !values.empty() && values[0].text().starts_with("${")
        && contains(values[0].text(), written)) {
        const workload::Process* process = processAt(evaluated, offset);
        if (process != nullptr && process->environment->variables().contains(written))
            lines.push_back(phrase("For example: %1", process->environment->variables().find(written)->second.value));
        lines.push_back(attribute.name == "data" ? phrase("Nothing resolves this in a template, so it stays text.")
                                                 : phrase("The client resolves this when the task starts."));
        return join(lines, "\n");
    }
    if (!values.empty())
        lines.push_back(describe(values, inputs.showsSecrets));
    lines.push_back(inputs.kind == analysis::InputKind::Jobspec
                        ? phrase("HCL evaluates this when the job is submitted.")
                        : phrase("Terraform evaluates this when it plans."));
    return join(lines, "\n");
}

} // namespace

std::string explain(const analysis::Inputs& inputs, const analysis::Analysis* evaluated, size_t offset)
{
    const Structure structure(inputs.text, inputs.kind, evaluated);
    const std::string_view rest = std::string_view(inputs.text).substr(std::min(offset, inputs.text.size()));
    if (const Cursor cursor(structure, offset + (std::ranges::find_if_not(rest, isAsciiWord) - rest.begin()));
        cursor.action)
        return explainAction(cursor);
    const Path path = structure.pathAt(offset);
    const hcl::Block* block = structure.find(path);
    if (const hcl::Attribute* attribute = structure.attributeAt(offset)) {
        if (!attribute->nameRange.contains(offset))
            return explainExpression(inputs, evaluated, *attribute, offset);
        const bool isDynamics =
            block != nullptr && block->type == "dynamic" && block->body.find(attribute->name) == attribute;
        const Field* owner = isDynamics ? &dynamicField() : structure.fieldOf(path);
        return describe(owner != nullptr && owner->schema != nullptr ? owner->schema->find(attribute->name) : nullptr);
    }
    if (block != nullptr && block->type == "dynamic" && hcl::contentOf(*block).typeRange.contains(offset)
        && &hcl::contentOf(*block) != block)
        return describe(dynamicField().schema->find("content"));
    if (block == nullptr || !block->header().contains(offset))
        return {};
    return describe(block->type == "dynamic" && block->typeRange.contains(offset) ? &dynamicField()
                                                                                  : structure.fieldOf(path));
}

} // namespace jobwright::assist
