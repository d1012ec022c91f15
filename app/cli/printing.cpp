#include "app/cli/commands.h"

#include "backend/text/strings.h"
#include "backend/text/unicode.h"

#include <fmt/core.h>

#include <cstdio>
#include <fmt/format.h>

namespace jobwright::cli {
namespace {

/// The line around `range`, cut to a width that a terminal can show, with carets below.
std::string excerpt(const SourceFile& file, ByteRange range)
{
    constexpr uint32_t mostBefore = 80;
    constexpr uint32_t mostAfter = 120;
    const std::string_view text = file.text();
    const ByteRange line = file.lineAround(range.begin);
    const uint32_t at = std::clamp(range.begin, line.begin, line.end);
    uint32_t begin = at - std::min(at - line.begin, mostBefore);
    while (begin < at && isContinuationByte(text[begin]))
        ++begin;
    const std::string shown = abbreviated(ByteRange{begin, line.end}.of(text), at - begin + mostAfter);
    std::string carets;
    for (const std::string_view character : graphemes(ByteRange{begin, at}.of(text)))
        carets += character == "\t" ? '\t' : ' ';
    const size_t width =
        graphemeCount(ByteRange{at, std::clamp(range.end, at, std::min(line.end, at + mostAfter))}.of(text));
    return concat("  ", shown, "\n  ", carets, std::string(std::max<size_t>(width, 1), '^'));
}

} // namespace

void print(std::string_view text)
{
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size())
        throw Refusal(phrase("Cannot write to standard output."));
}

std::string harmless(std::string_view text)
{
    std::u32string runes = toRunes(text);
    std::ranges::replace_if(
        runes, [](char32_t c) { return (c < ' ' && c != '\n' && c != '\t') || (c >= 0x7F && c < 0xA0); },
        replacementCharacter);
    return fromRunes(runes);
}

void printNote(std::string_view text)
{
    std::ignore = std::fflush(stdout);
    std::ignore = std::fputs((harmless(text) + "\n").c_str(), stderr);
}

bool printErrors(const analysis::Analysis& result)
{
    std::vector<Diagnostic> errors = result.diagnostics;
    std::erase_if(errors, [](const Diagnostic& diagnostic) { return diagnostic.severity() != Severity::Error; });
    printDiagnostics(errors, result.sources);
    return !errors.empty();
}

void printDiagnostics(const std::vector<Diagnostic>& diagnostics, const Sources& sources)
{
    for (const Diagnostic& diagnostic : diagnostics) {
        const SourceFile& file = sources[diagnostic.span.file];
        const Position position = file.position(diagnostic.span.range.begin);
        printNote(fmt::format("{}:{}:{}: {}: {} [{}]\n{}", file.name(), position.line, position.column,
                              severityName(diagnostic.severity()), diagnostic.message(), diagnostic.id(),
                              excerpt(file, diagnostic.span.range)));
    }
}

} // namespace jobwright::cli
