#include "backend/checks/checks.h"

#include "backend/text/strings.h"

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
    Diagnostic& diagnostic = diagnostics.add(code, place, message);
    if (place.range.size() == error.range.size())
        diagnostic.replaceWith(error.suggestion);
    diagnostic.suggestion = error.suggestion;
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

} // namespace

void checkTemplate(const workload::Template& source, const Rendering& rendering, bool hasData, bool showsSecrets,
                   Diagnostics& diagnostics)
{
    if (!source.note.empty())
        diagnostics.add(Code::NotPreviewed, source.span, source.note);
    if (!source.text)
        return;
    if (rendering.error)
        reportError(*source.text, rendering, showsSecrets, diagnostics);
    else if (rendering.status == Rendering::Status::Rendered)
        reportOutput(source, rendering, showsSecrets, diagnostics);
    for (const Read& read : rendering.reads) {
        const Span place = source.text->map.toSource(read.place);
        if (read.isUsed && read.status == Read::Status::Withheld)
            diagnostics.add(Code::NotPreviewed, place, read.why);
        else if (read.isUsed && read.status == Read::Status::Blocked && hasData && !rendering.error)
            diagnostics.add(Code::TemplateBlocked, place, read.shownName(showsSecrets), read.shownWhy(showsSecrets));
    }
}

} // namespace jobwright::checks
