#include "backend/assist/refactoring.h"

#include "backend/golib/regexp.h"
#include "backend/hcl/evaluator.h"
#include "backend/hcl/value_text.h"
#include "backend/text/strings.h"

namespace jobwright::assist {
namespace {

using hcl::Expr;

ByteRange withoutQuotes(ByteRange range, std::string_view name)
{
    return range.size() == name.size() + 2 ? ByteRange{range.begin + 1, range.end - 1} : range;
}

void gatherUses(const hcl::Body& body, std::map<std::string, Symbol>& symbols)
{
    for (const hcl::Attribute& attribute : body.attributes) {
        hcl::forEachFreeReference(attribute.expression, [&](const Expr& reference) {
            const std::vector<const Expr*> steps = hcl::stepsOf(reference);
            if (steps.empty() || !isOneOf(reference.name, {"var", "local"}))
                return;
            const bool isDotted = steps[0]->kind == hcl::ExprKind::Attribute;
            const std::string_view name = isDotted ? steps[0]->name : steps[0]->operands[1].value.text();
            symbols[concat(reference.name, ".", name)].uses.push_back(
                isDotted ? steps[0]->nameRange : withoutQuotes(steps[0]->operands[1].range, name));
        });
    }
    for (const hcl::Block& block : body.blocks)
        gatherUses(block.body, symbols);
}

std::map<std::string, Symbol> symbolsOf(const Structure& structure)
{
    std::map<std::string, Symbol> symbols;
    gatherUses(structure.tree().body, symbols);
    for (const hcl::Block& block : structure.tree().body.blocks) {
        if (block.type == "variable" && !block.labels.empty())
            symbols["var." + block.labels[0].text].definition =
                withoutQuotes(block.labels[0].range, block.labels[0].text);
        for (const hcl::Attribute& attribute : isOneOf(block.type, {"locals", "variables"})
                 ? std::span(block.body.attributes)
                 : std::span<const hcl::Attribute>())
            symbols[concat(block.type == "locals" ? "local." : "var.", attribute.name)].definition =
                attribute.nameRange;
    }
    return symbols;
}

void requireFree(const Structure& structure, std::string_view family, const std::string& name)
{
    if (structure.tree().diagnostics.hasErrors() || structure.kind() != analysis::InputKind::Jobspec)
        fail("This needs a jobspec without syntax errors.");
    if (!hcl::isIdentifier(name))
        fail("A variable's name starts with a letter or _, and goes on with letters, digits, _ and -.");
    if (symbolsOf(structure).contains(concat(family, ".", name)))
        fail("The name %1.%2 is taken.", family, name);
}

const Expr* exactly(const Expr& expr, ByteRange range)
{
    if (expr.range == range)
        return &expr;
    const auto inner =
        std::ranges::find_if(expr.operands, [&](const Expr& operand) { return operand.range.contains(range.begin); });
    // A piece of a string, or a step of a reference, is no expression of its own.
    const bool isPiece = inner != expr.operands.end()
        && ((expr.kind == hcl::ExprKind::Template && inner->kind == hcl::ExprKind::Literal)
            || expr.kind == hcl::ExprKind::Reference);
    return inner == expr.operands.end() || isPiece ? nullptr : exactly(*inner, range);
}

bool calls(const Expr& expr)
{
    return expr.kind == hcl::ExprKind::Call || std::ranges::any_of(expr.operands, calls);
}

const hcl::Attribute& attributeIn(const Structure& structure, size_t offset)
{
    const hcl::Attribute* attribute = structure.attributeAt(offset);
    if (attribute == nullptr || structure.tree().diagnostics.hasErrors() || structure.pathAt(offset).empty()
        || structure.pathAt(offset)[0].first != "job")
        fail("Put the cursor on an argument of the job, in a jobspec without syntax errors.");
    return *attribute;
}

/// The iterators that are in scope at `offset`.
std::set<std::string_view> iteratorsAt(const Structure& structure, size_t offset)
{
    std::set<std::string_view> names;
    for (Path path = structure.pathAt(offset); !path.empty(); path.pop_back()) {
        const hcl::Block& block = *structure.find(path);
        if (block.type == "dynamic")
            names.insert(hcl::iteratorOf(block));
    }
    return names;
}

hcl::Edits withValue(const Structure& structure, const hcl::Attribute& attribute, const std::string& source)
{
    const hcl::Block& block = *structure.find(structure.pathAt(attribute.nameRange.begin));
    return hcl::Rewriter(structure.text())
        .setAttribute(block.body.find(attribute.name) == &attribute ? block : hcl::contentOf(block), attribute.name,
                      source);
}

} // namespace

std::optional<Symbol> symbolAt(const Structure& structure, size_t offset)
{
    for (auto& [name, symbol] : symbolsOf(structure)) {
        const size_t family = name.find('.') + 1;
        const auto holds = [&](ByteRange range, size_t lead) {
            return range.begin <= offset + lead && offset <= range.end;
        };
        symbol.name = name;
        std::ranges::sort(symbol.uses, {}, &ByteRange::begin);
        if ((symbol.definition && holds(*symbol.definition, 0))
            || std::ranges::any_of(symbol.uses, [&](ByteRange use) { return holds(use, family); }))
            return symbol;
    }
    return std::nullopt;
}

hcl::Edits rename(const Structure& structure, const Symbol& symbol, const std::string& name)
{
    requireFree(structure, cut(symbol.name, ".").before, name);
    hcl::Edits edits;
    for (const ByteRange use : symbol.uses)
        edits.push_back({use, name});
    return hcl::combined(edits, symbol.definition ? hcl::Edits{{*symbol.definition, name}} : hcl::Edits());
}

hcl::Edits extractVariable(const Structure& structure, ByteRange range, const std::string& name)
{
    const hcl::Attribute& attribute = attributeIn(structure, range.begin);
    const Expr* expr = range.isEmpty() ? &attribute.expression : exactly(attribute.expression, range);
    if (expr == nullptr)
        fail("Select a whole expression, or nothing.");
    std::set<std::string_view> outside;
    hcl::forEachFreeReference(attribute.expression, [&](const Expr& reference) { outside.insert(reference.name); });
    bool isComputed = calls(*expr);
    hcl::forEachFreeReference(*expr, [&](const Expr& reference) {
        if (iteratorsAt(structure, range.begin).contains(reference.name) || !outside.contains(reference.name))
            fail("This depends on %1, which exists only here.", reference.name);
        isComputed = true;
    });
    requireFree(structure, isComputed ? "local" : "var", name);
    const std::string source = replaceAll(expr->range.of(structure.text()), "\r\n", "\n");
    // Without a type, a list's default would fix its length.
    const auto isText = [](const Expr& item) { return item.value.is(hcl::Kind::String); };
    std::string type =
        expr->kind == hcl::ExprKind::Literal && expr->value.isPresent() ? expr->value.type().toString() : "";
    type = expr->kind == hcl::ExprKind::Tuple && std::ranges::all_of(expr->operands, isText) ? "list(string)" : type;
    const std::string declaration = isComputed
        ? concat("locals {\n  ", name, " = ", source, "\n}")
        : concat("variable \"", name, "\" {\n", type.empty() ? "" : concat("  type    = ", type, "\n"),
                 "  default = ", source, "\n}");
    std::vector<Diagnostic> ignored;
    const std::string reference = concat(isComputed ? "local." : "var.", name);
    return hcl::combined(
        hcl::Rewriter(structure.text())
            .insertBefore(*structure.find({{"job", 0}}),
                          trimRight(analysis::format(declaration + "\n", ignored).value_or(declaration))),
        expr == &attribute.expression ? withValue(structure, attribute, reference)
                                      : hcl::Edits{{expr->range, reference}});
}

MovedText moveToFile(const Structure& structure, const analysis::Inputs& inputs, size_t offset, const std::string& path)
{
    const hcl::Attribute& attribute = attributeIn(structure, offset);
    const Expr& expr = attribute.expression;
    bool isComputed = calls(expr);
    hcl::forEachFreeReference(expr, [&](const Expr& reference) {
        isComputed = isComputed || isOneOf(reference.name, {"var", "local"})
            || iteratorsAt(structure, offset).contains(reference.name);
    });
    const hcl::Values values =
        expr.kind == hcl::ExprKind::Literal ? hcl::Values{expr.value} : valuesOf(inputs, expr.range);
    if (isComputed || values.empty() || !values[0].is(hcl::Kind::String))
        fail("Only text without variables can move, since file() loads a file as it is.");
    return {withValue(structure, attribute, concat("file(", hcl::quoted(path), ")")), values[0].text()};
}

hcl::Edits inlineFile(const Structure& structure, const analysis::Inputs& inputs, size_t offset)
{
    const hcl::Attribute& attribute = attributeIn(structure, offset);
    const hcl::Values values = attribute.expression.kind == hcl::ExprKind::Call && attribute.expression.name == "file"
        ? valuesOf(inputs, attribute.expression.range)
        : hcl::Values();
    if (values.empty() || !std::ranges::all_of(values, [&](const hcl::Value& value) {
            return value.isPresent() && value == values[0];
        }))
        fail("This argument is not a call of file() that loads one file.");
    // A heredoc takes its line ends from the jobspec.
    const std::string& text = values[0].text();
    const bool isCrLf = cut(structure.text(), "\n").before.ends_with('\r');
    const std::string plain = isCrLf ? replaceAll(text, "\r\n", "\n") : text;
    return withValue(structure, attribute,
                     isCrLf && replaceAll(plain, "\n", "\r\n") != text ? hcl::quoted(text) : literalFor(plain, false));
}

std::string literalFor(std::string_view text, bool isLegacy)
{
    const auto isControl = [](unsigned char c) { return c < ' ' && c != '\n' && c != '\t'; };
    if (!text.ends_with('\n') || std::ranges::any_of(text, isControl) || contains(text, "$${") || contains(text, "%%{"))
        return isLegacy ? golib::quote(text) : hcl::quoted(text);
    const std::string escaped = isLegacy ? std::string(text) : replaceAll(replaceAll(text, "${", "$${"), "%{", "%%{");
    std::string marker = "EOT";
    while (contains(text, marker))
        marker += "T";
    // Indenting is undone only if some line starts at the margin.
    if (isLegacy || !golib::Regexp(R"((?m)^\S)").matches(text) || contains(text, "~}"))
        return concat("<<", marker, "\n", escaped, marker);
    return concat("<<-", marker, "\n", golib::Regexp(R"((?m)^([ \t]*\S))").replaceAll(escaped, "  ${1}"), marker);
}

} // namespace jobwright::assist
