// What became of a template with the data at hand.

#include "backend/checks/workload_rules.h"

#include "backend/golib/regexp.h"
#include "backend/gotemplate/printing.h"
#include "backend/text/strings.h"
#include "backend/text/unicode.h"

namespace jobwright::checks {
namespace {

using render::Read;
using render::Rendering;

void reportError(const workload::TemplateText& text, const Rendering& rendering, bool showsSecrets,
                 Diagnostics& diagnostics)
{
    const gotemplate::Error& error = *rendering.error;
    const Span place = text.map.toSource(error.range);
    const std::string shown = rendering.shownError(showsSecrets);
    const std::string_view message = withoutSuffix(shown, ".");
    if (error.isPlaceholder) {
        diagnostics.add(Code::NotPreviewed, place,
                        phrase("The rest cannot be previewed, because this computes with a placeholder: %1.", message));
        return;
    }
    Code code = rendering.failedBeforeData ? Code::TemplateFirstPass : Code::TemplateFailed;
    if (rendering.failedToParse || !rendering.output.text.empty())
        code = rendering.failedToParse ? Code::TemplateSyntax : Code::InvalidEnvFile;
    diagnostics.add(code, place, message).suggest(error.suggestion, error.range.size());
}

void reportOutput(const workload::Template& source, const Rendering& rendering, bool showsSecrets,
                  Diagnostics& diagnostics)
{
    const gotemplate::Output& output = rendering.output;
    // A placeholder is not what will be there, so it proves nothing about the file.
    const std::optional<OutputFault> fault =
        rendering.hasPlaceholders() ? std::nullopt : findOutputFault(source.destination, output.text);
    if (!fault)
        return;
    const bool hidesReason = rendering.hasSecrets() && !showsSecrets && fault->format == "TOML";
    diagnostics.add(Code::InvalidOutput, source.text->map.toSource(output.sourceOf(fault->offset)), fault->format,
                    std::ranges::count(std::string_view(output.text).substr(0, fault->offset), '\n') + 1,
                    hidesReason ? phrase("the details are hidden, as they may quote a secret") : fault->reason);
}

/// What Go prints where a value is missing or does not fit. In a draft, the missing data explains some of them.
void reportMarkers(const ProcessScope& scope, const render::Preview& preview)
{
    const bool isDraft = preview.rendering.status != Rendering::Status::Rendered;
    const gotemplate::Output& output = isDraft ? preview.rendering.draft : preview.rendering.output;
    for (const std::string_view marker : {"%!", "<no value>", "<nil>", "[0xc0"}) {
        for (size_t at = output.text.find(marker); at != std::string::npos;
             at = output.text.find(marker, output.pieceAt(at)->range.end)) {
            const gotemplate::Output::Piece& piece = *output.pieceAt(at);
            const std::string_view action = piece.source.of(preview.source->text->text);
            const bool isData = marker == "%!"
                && (!contains(action, "printf") || !gotemplate::holdsFormatError(piece.range.of(output.text)));
            if (piece.isLiteral || isData || piece.origin.isPlaceholder
                || (isDraft && (marker != "%!" || contains(piece.range.of(output.text), "<nil>"))))
                continue;
            const bool hides = piece.origin.isSecret && !scope.subject.showsSecrets;
            scope.diagnostics.add(
                Code::SuspiciousOutput, preview.placeOf(piece.source),
                phrase("This prints %1.", hides ? std::string(marker) : abbreviated(piece.range.of(output.text))));
            break;
        }
    }
    const auto upstream = !isDraft && contains(output.text, "upstream")
        ? golib::Regexp(R"((?m)^\s*(upstream)\s+\S+\s*\{\s*\})").find(output.text)
        : golib::Regexp::Groups();
    if (!upstream.empty())
        scope.diagnostics.add(
            Code::SuspiciousOutput, preview.placeOf(output.sourceOf(upstream[1].data() - output.text.data())),
            phrase("This upstream has no server, which nginx refuses. Give the range an {{ else }}."));
}

void reportMissedKeys(const ProcessScope& scope, const render::Preview& preview, const render::Typing& typing)
{
    for (const gotemplate::Error& miss : preview.rendering.missedKeys) {
        if (std::ranges::count(typing.printedSteps, miss.range) == 0)
            continue;
        scope.diagnostics
            .add(Code::UnknownData, preview.placeOf(miss.range),
                 phrase("This prints nothing useful, because %1.", miss.message))
            .suggest(miss.suggestion, miss.range.size());
    }
}

void reportRead(const ProcessScope& scope, const render::Preview& preview, const Read& read)
{
    using Kind = cluster::Query::Kind;
    const Span place = preview.placeOf(read.place);
    const bool showsSecrets = scope.subject.showsSecrets;
    const std::string_view call = read.place.of(preview.source->text->text);
    if (read.status == Read::Status::Withheld) {
        scope.diagnostics.add(Code::NotPreviewed, place, read.why);
    } else if (read.status == Read::Status::Empty && call == "env" && !read.hasSecretName) {
        const std::string_view name = withoutSuffix(cut(read.name, "(").after, ")");
        const bool isOwn =
            scope.group != nullptr && std::ranges::any_of(scope.previews, [&](const render::Preview& other) {
                return other.source->isEnvironment && other.source->text
                    && contains(concat("\n", other.source->text->text), concat("\n", name, "="));
            });
        if (const auto meant = unsetRuntimeName(scope, name))
            scope.diagnostics.add(Code::UnsetRuntimeName, place, name).suggestion = *meant;
        else if (isOwn)
            scope.diagnostics.add(
                Code::WrongLayer, place,
                phrase("%1 is set by a template, and templates do not see each other's variables.", name));
        else if (scope.group != nullptr && !read.nearName.empty() && (read.sample.empty() || name.starts_with("attr."))
                 && scope.process.block->text("driver") != "raw_exec")
            scope.diagnostics.add(Code::UnsetRuntimeName, place, name).suggestion = read.nearName;
    } else if (read.status == Read::Status::Blocked && !read.query && !preview.rendering.error) {
        if (read.answer.cause == cluster::Answer::Cause::NotCaptured)
            scope.diagnostics.add(Code::NotPreviewed, place,
                                  concat(read.shownName(showsSecrets), ": ", read.shownWhy(showsSecrets), "."));
        else
            scope.diagnostics.add(Code::TemplateBlocked, place, read.shownName(showsSecrets),
                                  read.shownWhy(showsSecrets));
    } else if (scope.subject.data == nullptr || !read.query || preview.rendering.error) {
        return;
    } else if (read.status == Read::Status::Blocked) {
        scope.diagnostics.add(Code::TemplateBlocked, place, read.shownName(showsSecrets), read.shownWhy(showsSecrets));
    } else if (read.status == Read::Status::Empty) {
        const bool isService = read.query->kind == Kind::Service || read.query->kind == Kind::NomadService
            || read.query->kind == Kind::Connect;
        const bool isOptional = read.query->kind == Kind::Key || read.query->kind == Kind::NomadVariable;
        if ((isService && scope.services.contains(toLower(read.query->name))) || (isOptional && read.nearName.empty()))
            return;
        if (read.isUnknown)
            scope.diagnostics.add(
                Code::UnknownData, place,
                phrase("%1 finds nothing: %2", read.shownName(showsSecrets), read.shownWhy(showsSecrets)));
        else
            scope.diagnostics.add(Code::EmptyLookup, place, read.shownName(showsSecrets), read.shownWhy(showsSecrets));
    }
}

} // namespace

void checkRendering(const ProcessScope& scope, const render::Preview& preview, const render::Typing* typing)
{
    const workload::Template& source = *preview.source;
    const Rendering& rendering = preview.rendering;
    if (!source.note.empty())
        scope.diagnostics.add(Code::NotPreviewed, source.span, source.note);
    if (!source.text)
        return;
    if (rendering.error)
        reportError(*source.text, rendering, scope.subject.showsSecrets, scope.diagnostics);
    else if (rendering.status == Rendering::Status::Rendered)
        reportOutput(source, rendering, scope.subject.showsSecrets, scope.diagnostics);
    if (typing != nullptr && !rendering.error) {
        reportMissedKeys(scope, preview, *typing);
        reportMarkers(scope, preview);
    }
    for (const Read& read : rendering.reads | std::views::filter(&Read::isUsed))
        reportRead(scope, preview, read);
}

} // namespace jobwright::checks
