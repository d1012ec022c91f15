#include "backend/text/diagnostic.h"

#include "backend/text/limits.h"
#include "backend/text/strings.h"

#include <algorithm>
#include <array>

namespace jobwright {
namespace {

struct Entry {
    std::string_view id;
    Severity severity;
    const char* sentence;
};

constexpr std::array catalogue{
#define DIAGNOSTIC(name, id, severity, sentence) Entry{id, Severity::severity, sentence},
#include "backend/text/catalogue.def"
#undef DIAGNOSTIC
};

const Entry& entryFor(Code code)
{
    return catalogue.at(static_cast<size_t>(code));
}

/// Several rules can have something to say about one block, and differ only in their arguments.
std::string ruleOf(const Diagnostic& diagnostic)
{
    const bool isAboutBlock = diagnostic.code == Code::MissingArgument || diagnostic.code == Code::MissingSetting
        || diagnostic.code == Code::ConflictingSettings || diagnostic.code == Code::TemplateBlocked
        || diagnostic.code == Code::NotText;
    return isAboutBlock ? join(diagnostic.arguments, "\n") : std::string();
}

} // namespace

Diagnostic& Diagnostic::replaceWith(const std::string& name)
{
    suggestion = name;
    if (!name.empty())
        fix = {{span.range, name}};
    return *this;
}

Severity Diagnostic::severity() const
{
    return entryFor(code).severity;
}

std::string_view Diagnostic::id() const
{
    return entryFor(code).id;
}

std::string Diagnostic::message() const
{
    std::string text = word(entryFor(code).sentence, arguments);
    if (!suggestion.empty())
        text += concat(text.ends_with('.') ? " " : ". ", phrase("Did you mean \"%1\"?", suggestion));
    if (!iteration.empty())
        text += " " + phrase("(in %1)", iteration);
    return text;
}

bool Diagnostic::hasSafeFix() const
{
    using enum Code;
    constexpr std::array safe{QuotedArgumentName, CommaAfterArgument, CrowdedBlock,        BlockExpected,
                              ArgumentExpected,   InvalidType,        InvalidDynamic,      InvalidInterpolation,
                              DoubledBrace,       DefaultSignal,      UnescapedRuntimeName};
    return !fix.empty() && suggestion.empty() && std::ranges::find(safe, code) != safe.end();
}

std::vector<Code> allCodes()
{
    std::vector<Code> codes(catalogue.size());
    std::ranges::generate(codes, [next = 0]() mutable { return static_cast<Code>(next++); });
    return codes;
}

std::string_view severityName(Severity severity)
{
    constexpr std::array<std::string_view, 3> names{"error", "warning", "hint"};
    return names.at(static_cast<size_t>(severity));
}

Diagnostic& Diagnostics::add(Diagnostic diagnostic)
{
    const bool isError = diagnostic.severity() == Severity::Error;
    m_errorCount += isError ? 1 : 0;
    // Errors have their own allowance, so that a flood of warnings cannot hide them.
    if ((isError ? m_keptErrors : m_all.size() - m_keptErrors) >= limits::diagnostics) {
        m_overflowed = m_overflowed || isError;
        return m_dropped;
    }
    if (!m_places.emplace(diagnostic.code, diagnostic.span.file, diagnostic.span.range.begin, ruleOf(diagnostic))
             .second)
        return m_dropped;
    m_keptErrors += isError ? 1 : 0;
    return m_all.emplace_back(std::move(diagnostic));
}

void Diagnostics::addAll(const Diagnostics& others)
{
    for (const Diagnostic& diagnostic : others.m_all)
        add(diagnostic);
    m_overflowed = m_overflowed || others.m_overflowed;
}

void Diagnostics::nameIteration(size_t first, std::string_view iteration)
{
    for (size_t index = first; index < m_all.size(); ++index) {
        std::string& named = m_all[index].iteration;
        named = concat(iteration, named.empty() ? "" : ", ", named);
    }
}

std::vector<Diagnostic> Diagnostics::sorted() const
{
    std::vector<Diagnostic> result = m_all;
    std::ranges::stable_sort(result, {},
                             [](const Diagnostic& d) { return std::pair(d.span.file, d.span.range.begin); });
    if (m_overflowed) {
        const std::string reason = phrase("There are more than %1 errors.", limits::diagnostics);
        result.push_back({.code = Code::Limit, .span = result.back().span, .arguments = {reason}});
    }
    return result;
}

void Diagnostic::suggest(const std::string& name, size_t size)
{
    if (span.range.size() == size)
        replaceWith(name);
    suggestion = name;
}

FileId addSource(Sources& sources, std::string name, Outcome<std::string> text, Diagnostics& diagnostics)
{
    const FileId file = sources.add(std::move(name), std::move(text.value).value_or(""));
    if (!text.error.empty())
        diagnostics.add(Code::InvalidValue, {{}, file}, text.error);
    return file;
}

} // namespace jobwright
