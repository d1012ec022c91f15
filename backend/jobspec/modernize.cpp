#include "backend/jobspec/modernize.h"

#include "backend/text/strings.h"

namespace jobwright::jobspec {
namespace {

using Path = std::vector<const hcl::Block*>;

Path blocksAround(const hcl::SyntaxTree& tree, uint32_t offset)
{
    Path path;
    for (const hcl::Body* body = &tree.body;; body = &path.back()->body) {
        const auto found =
            std::ranges::find_if(body->blocks, [offset](const hcl::Block& b) { return b.range().contains(offset); });
        if (found == body->blocks.end())
            return path;
        path.push_back(&*found);
    }
}

std::vector<TextEdit> blockToMap(const Path& path)
{
    const hcl::Block& block = *path.back();
    const std::string_view parent = path.size() > 1 ? path[path.size() - 2]->type : "";
    const bool isInsideConfig =
        std::any_of(path.begin(), path.end() - 1, [](const hcl::Block* b) { return b->type == "config"; });
    const bool hasMapForm = isOneOf(block.type, {"env", "meta"}) && isOneOf(parent, {"job", "group", "task"});
    if (!block.labels.empty() || !block.body.blocks.empty() || !(isInsideConfig || hasMapForm))
        return {};
    return {{{block.typeRange.end, block.bodyRange.begin}, " = "}};
}

std::vector<TextEdit> mapToBlock(const hcl::SyntaxTree& tree, const hcl::Attribute& attribute)
{
    const hcl::Expr& map = attribute.expression;
    if (map.kind != hcl::ExprKind::Object)
        return {};
    const std::string asBlock = concat("block ", map.range.of(tree.text));
    if (hcl::parse(asBlock).diagnostics.hasErrors())
        return {};
    return {{{attribute.nameRange.end, map.range.begin}, " "}};
}

/// Moves the lines of `second` to the end of `first`, where both span lines and no argument is in both.
std::vector<TextEdit> merge(std::string_view text, const hcl::Block& first, const hcl::Block& second)
{
    const auto lineStart = [text](size_t offset) { return text.rfind('\n', offset) + 1; };
    const auto lineEnd = [text](size_t offset) { return std::min(text.find('\n', offset), text.size() - 1) + 1; };
    const auto spansLines = [&](const hcl::Block& b) { return lineStart(b.bodyRange.end - 1) > b.bodyRange.begin; };
    const auto isInFirst = [&](const hcl::Attribute& a) { return first.body.find(a.name) != nullptr; };
    if (!spansLines(first) || !spansLines(second) || !second.body.blocks.empty()
        || std::ranges::any_of(second.body.attributes, isInFirst))
        return {};
    const ByteRange moved = ByteRange::between(lineEnd(second.bodyRange.begin), lineStart(second.bodyRange.end - 1));
    const ByteRange removed = ByteRange::between(lineStart(second.typeRange.begin), lineEnd(second.bodyRange.end - 1));
    const std::string around =
        concat(ByteRange{removed.begin, moved.begin}.of(text), ByteRange{moved.end, removed.end}.of(text));
    if (around.find_first_of("#/") != std::string::npos)
        return {};
    const size_t target = lineStart(first.bodyRange.end - 1);
    return {{ByteRange::between(target, target), std::string(moved.of(text))}, {removed, ""}};
}

} // namespace

void addModernizingFix(Diagnostic& diagnostic, const hcl::SyntaxTree& tree)
{
    const Code code = diagnostic.code;
    if (tree.isJson || diagnostic.span.file != tree.file
        || (code != Code::QuotedArgumentName && code != Code::BlockExpected && code != Code::DuplicateBlock))
        return;
    const Path path = blocksAround(tree, diagnostic.span.range.begin);
    if (path.empty())
        return;
    if (code == Code::QuotedArgumentName && diagnostic.fix.empty()) {
        diagnostic.fix = blockToMap(path);
    } else if (code == Code::BlockExpected) {
        if (const hcl::Attribute* attribute = path.back()->body.find(diagnostic.arguments[0]))
            diagnostic.fix = mapToBlock(tree, *attribute);
    } else if (code == Code::DuplicateBlock && path.size() > 1 && path.back()->labels.empty()) {
        const hcl::Block& first =
            *std::ranges::find(path[path.size() - 2]->body.blocks, path.back()->type, &hcl::Block::type);
        if (&first != path.back())
            diagnostic.fix = merge(tree.text, first, *path.back());
    }
}

} // namespace jobwright::jobspec
