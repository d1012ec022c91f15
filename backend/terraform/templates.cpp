#include "backend/terraform/module.h"

#include "backend/text/strings.h"

#include <utility>

namespace jobwright::terraform {
namespace {

using hcl::Value;

const Session::Template& parsed(Session& session, const Value& text)
{
    TextMap map;
    text.addTo(map, 0, text.origin());
    const Span first = map.pieces().front().source;
    const auto [entry, isNew] = session.templates.try_emplace({first.file, first.range.begin, text.text()});
    Session::Template& result = entry->second;
    if (isNew) {
        // The whole of a file is parsed where it is. A string is parsed as a source of its own, and mapped back.
        const bool isFile = map.pieces().size() == 1 && (*session.sources)[first.file].text() == text.text();
        result.tree.file = isFile ? first.file : session.sources->add("template", text.text());
        result.tree.text = (*session.sources)[result.tree.file].text();
        result.expr = hcl::parseFragment(result.tree, result.tree.text, 0, hcl::LexMode::Template);
        result.map = isFile ? TextMap() : map;
    }
    return result;
}

Span placeOf(const Session::Template& source, Span span)
{
    return span.file == source.tree.file && !source.map.isEmpty() ? source.map.toSource(span.range) : span;
}

Value relocated(const Value& value, const Session::Template& source, Span origin)
{
    const Value draft = value.draft();
    if (!draft.is(hcl::Kind::String) || source.map.isEmpty())
        return value;
    TextMap before;
    TextMap after;
    draft.addTo(before, 0, origin);
    for (const TextMap::Piece& piece : before.pieces())
        after.addComputed(piece.offset, placeOf(source, piece.source), piece.mark);
    return (value.isUnknown() ? Value::unfinished : Value::string)(draft.text(), after);
}

void reportUnpassed(const hcl::Expr& reference, const Value& variables, const Session::Template& source,
                    Diagnostics& diagnostics)
{
    const Span place{reference.range, source.tree.file};
    if (reference.name.starts_with("NOMAD_")
        || (isOneOf(reference.name, {"attr", "meta", "node"}) && reference.range != reference.nameRange))
        diagnostics.add(Code::UnescapedRuntimeName, place, reference.range.of(source.tree.text)).fix =
            escaped(source.tree.text, reference.range);
    else
        diagnostics
            .add(Code::UnknownReference, {reference.nameRange, place.file},
                 phrase("The template is not given \"%1\". If it is meant for a shell, write $${%1}.", reference.name))
            .replaceWith(variables.isSecret() ? "" : nearestName(reference.name, variables.keys()));
}

} // namespace

std::vector<TextEdit> escaped(std::string_view text, ByteRange reference)
{
    const std::string_view before = trimRight(text.substr(0, reference.begin));
    return before.ends_with("${")
        ? std::vector<TextEdit>{{ByteRange::between(before.size() - 2, before.size() - 2), "$"}}
        : std::vector<TextEdit>();
}

Value renderTemplate(const Value& text, const Value& variables, hcl::Evaluator& caller)
{
    if (!text.is(hcl::Kind::String) || variables.isUnknown())
        return Value::unknown();
    auto& session = static_cast<Session&>(*caller.dialect().runtime);
    const limits::Nested nested(session.depth);
    const Session::Template& source = parsed(session, text);
    Diagnostics found = source.tree.diagnostics;
    hcl::forEachFreeReference(source.expr, [&](const hcl::Expr& reference) {
        if (variables.find(reference.name) == nullptr)
            reportUnpassed(reference, variables, source, found);
    });
    Value result = Value::unknown();
    if (!found.hasErrors()) {
        std::deque<hcl::Scope> scopes;
        for (size_t index = 0; index < variables.keys().size(); ++index)
            scopes.push_back({variables.keys()[index], Value(variables.items()[index]).secretIf(variables.isSecret()),
                              index > 0 ? &scopes.back() : nullptr});
        hcl::Evaluator evaluator({caller.dialect().functions, &session, {}, true, session.probe}, source.tree.file,
                                 found, session.budget);
        result =
            relocated(evaluator.evaluate(source.expr, scopes.empty() ? nullptr : &scopes.back()), source, text.origin())
                .secretIf(text.holdsSecret());
    }
    for (Diagnostic diagnostic : found.all()) {
        if (std::exchange(diagnostic.span, placeOf(source, diagnostic.span)) != diagnostic.span)
            diagnostic.fix.clear();
        caller.diagnostics().add(text.holdsSecret()
                                     ? Diagnostic{Code::InvalidValue,
                                                  diagnostic.span,
                                                  {phrase("The details are hidden, as they are sensitive.")}}
                                     : diagnostic);
    }
    session.rendered.emplace(&result.draft().text(), result);
    return found.hasErrors() ? Value::unknown() : result;
}

} // namespace jobwright::terraform
