#include "backend/checks/checks.h"

#include "backend/text/strings.h"

namespace jobwright::checks {
namespace {

constexpr std::string_view marker = "jobwright:ignore";

/// The end of the argument or block that starts on `line`, or else of the line.
uint32_t endOfItemOn(const hcl::Body& body, ByteRange line)
{
    for (const hcl::Attribute& attribute : body.attributes) {
        if (line.contains(attribute.nameRange.begin))
            return attribute.range().end;
    }
    for (const hcl::Block& block : body.blocks) {
        if (block.range().overlaps(line))
            return line.contains(block.typeRange.begin) ? block.range().end : endOfItemOn(block.body, line);
    }
    return line.end;
}

} // namespace

void dropSuppressed(std::vector<Diagnostic>& diagnostics, const Sources& sources, const hcl::SyntaxTree* tree)
{
    for (FileId id = 0; id < sources.count() && !diagnostics.empty(); ++id) {
        const SourceFile& file = sources[id];
        const std::string_view text = file.text();
        for (size_t at = text.find(marker); at != std::string_view::npos; at = text.find(marker, at + 1)) {
            ByteRange reach = file.lineAround(at);
            const std::string codes = concat(replaceAll(text.substr(at, reach.end - at), ",", " "), " ");
            const size_t next = text.find('\n', at);
            if (trimAny(text.substr(reach.begin, at - reach.begin), " \t#/*{-").empty()
                && next != std::string_view::npos) {
                const ByteRange line = file.lineAround(next + 1);
                reach.end = tree != nullptr && id == mainFile ? endOfItemOn(tree->body, line) : line.end;
            }
            std::erase_if(diagnostics, [&](const Diagnostic& diagnostic) {
                return diagnostic.span.file == id && reach.contains(diagnostic.span.range.begin)
                    && contains(codes, concat(" ", diagnostic.id(), " "));
            });
        }
    }
}

} // namespace jobwright::checks
