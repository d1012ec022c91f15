#include "backend/hcl/rewriter.h"

#include "backend/hcl/formatter.h"
#include "backend/text/strings.h"
#include "backend/text/unicode.h"

namespace jobwright::hcl {
namespace {

/// Gives each line of `source` to `change` with whether it is code, or else the inside of a `<<-` heredoc. Lines
/// whose leading spaces are part of a value or a comment stay as they are.
template <typename Change>
std::string eachLine(std::string_view source, Change change)
{
    enum class Place : uint8_t { Code, Flush, Fixed };
    std::vector<std::pair<ByteRange, Place>> stretches;
    size_t depth = 0;
    for (const Token& token : tokenize(source)) {
        if (token.kind == TokenKind::OpenHeredoc && depth++ == 0)
            stretches.emplace_back(ByteRange{token.range.end, token.range.end},
                                   token.range.of(source).starts_with("<<-") ? Place::Flush : Place::Fixed);
        else if (token.kind == TokenKind::CloseHeredoc && --depth == 0)
            stretches.back().first.end = token.range.end;
        else if (token.kind == TokenKind::BlockComment && depth == 0)
            stretches.emplace_back(ByteRange{token.range.begin + 1, token.range.end}, Place::Fixed);
    }
    // After a strip marker a line keeps its whole indent.
    for (auto& [range, place] : stretches)
        place = contains(range.of(source), "~}") ? Place::Fixed : place;
    std::string result;
    auto stretch = stretches.begin();
    for (const std::string_view line : split(source, "\n")) {
        const size_t offset = line.data() - source.data();
        while (stretch != stretches.end() && stretch->first.end <= offset)
            ++stretch;
        const Place place =
            stretch != stretches.end() && stretch->first.contains(offset) ? stretch->second : Place::Code;
        result += offset == 0 ? "" : "\n";
        result += place == Place::Fixed || trimSpace(line).empty() ? std::string(line)
                                                                   : change(line, place == Place::Code, offset == 0);
    }
    return result;
}

std::string_view leadingSpace(std::string_view line)
{
    return line.substr(0, line.find_first_not_of(" \t"));
}

std::string formatted(std::string_view text)
{
    const SyntaxTree tree = parse(text);
    return tree.diagnostics.hasErrors() ? std::string() : format(tree);
}

} // namespace

const Block& contentOf(const Block& block)
{
    const auto content = std::ranges::find(block.body.blocks, "content", &Block::type);
    return block.type == "dynamic" && content != block.body.blocks.end() ? *content : block;
}

std::string_view typeMadeBy(const Block& block)
{
    return block.type == "dynamic" && !block.labels.empty() ? block.labels[0].text : block.type;
}

std::string_view iteratorOf(const Block& dynamic)
{
    const Attribute* iterator = dynamic.body.find("iterator");
    return iterator != nullptr ? iterator->expression.name : typeMadeBy(dynamic);
}

Edits combined(Edits edits, const Edits& more)
{
    edits.insert(edits.end(), more.begin(), more.end());
    std::ranges::stable_sort(edits, {},
                             [](const TextEdit& edit) { return std::pair(edit.range.begin, edit.range.end); });
    return edits;
}

Rewriter::Rewriter(std::string_view text)
    : m_text(text), m_lineEnd(cut(text, "\n").before.ends_with('\r') ? "\r\n" : "\n"), m_step("  ")
{
    const size_t brace = text.find("{" + m_lineEnd);
    const size_t first = brace == std::string_view::npos ? brace : text.find_first_not_of(" \t\r\n", brace + 1);
    if (first != std::string_view::npos && indentAt(first).size() > indentAt(brace).size())
        m_step = indentAt(first).substr(indentAt(brace).size());
}

size_t Rewriter::lineStart(size_t offset) const
{
    const size_t start = offset == 0 ? 0 : m_text.rfind('\n', offset - 1) + 1;
    return start == 0 && m_text.starts_with(byteOrderMark) ? byteOrderMark.size() : start;
}

size_t Rewriter::nextLine(size_t offset) const
{
    return std::min(m_text.find('\n', offset), m_text.size() - 1) + 1;
}

std::string_view Rewriter::indentAt(size_t offset) const
{
    return leadingSpace(m_text.substr(lineStart(offset)));
}

bool Rewriter::isBlankLine(size_t start) const
{
    return start < m_text.size() && trimSpace(m_text.substr(start, nextLine(start) - start)).empty();
}

bool Rewriter::isOnOneLine(const Block& block) const
{
    const size_t close = block.bodyRange.end - 1;
    return lineStart(close) + indentAt(close).size() != close
        || (!block.body.attributes.empty()
            && block.body.attributes[0].nameRange.begin < nextLine(block.bodyRange.begin));
}

std::string Rewriter::innerIndent(const Block& block) const
{
    if (!isOnOneLine(block) && !block.body.attributes.empty())
        return std::string(indentAt(block.body.attributes[0].nameRange.begin));
    return block.body.blocks.empty() ? concat(indentAt(block.typeRange.begin), m_step)
                                     : std::string(indentAt(block.body.blocks[0].typeRange.begin));
}

ByteRange Rewriter::extentOf(ByteRange item) const
{
    size_t begin = lineStart(item.begin);
    if (begin + indentAt(begin).size() != item.begin)
        return {item.begin, item.end};
    while (begin > lineStart(0)) {
        const size_t above = lineStart(begin - 1);
        const std::string_view line = trimSpace(m_text.substr(above, begin - above));
        if (!line.starts_with('#') && !line.starts_with("//"))
            break;
        begin = above;
    }
    // A comment that starts on the last line and goes on below it stays where it is.
    const std::string_view rest =
        m_text.substr(item.end, nextLine(item.end) - std::min<size_t>(item.end, nextLine(item.end)));
    return ByteRange::between(begin, contains(rest, "/*") && !contains(rest, "*/") ? item.end : item.end + rest.size());
}

std::string Rewriter::placed(std::string_view source, std::string_view indent, bool startsLine) const
{
    const std::string moved = eachLine(source, [&](std::string_view line, bool isCode, bool isFirst) {
        std::string result(isFirst && !startsLine ? "" : indent);
        for (; isCode && m_step != "  " && line.starts_with("  "); line.remove_prefix(2))
            result += m_step;
        return result.append(line);
    });
    return replaceAll(replaceAll(moved, "\r\n", "\n"), "\n", m_lineEnd);
}

std::string Rewriter::indented(std::string_view source)
{
    return eachLine(source, [](std::string_view line, bool, bool) { return concat("  ", line); });
}

std::string Rewriter::sourceOf(const Block& block) const
{
    const std::string_view indent = indentAt(block.typeRange.begin);
    const std::string source = replaceAll(trimRight(extentOf(block.range()).of(m_text)), "\r\n", "\n");
    // A heredoc's lines can only move left together.
    bool canMoveHeredocs = true;
    std::ignore = eachLine(source, [&](std::string_view line, bool isCode, bool) {
        canMoveHeredocs = canMoveHeredocs && (isCode || line.starts_with(indent));
        return std::string();
    });
    return eachLine(source, [&](std::string_view line, bool isCode, bool) {
        line = isCode || canMoveHeredocs ? withoutPrefix(line, indent) : line;
        std::string result;
        for (; isCode && line.starts_with(m_step); line.remove_prefix(m_step.size()))
            result += "  ";
        return result.append(line);
    });
}

Edits Rewriter::unfold(const Block& block, const std::string& added) const
{
    const ByteRange inside{block.bodyRange.begin + 1, block.bodyRange.end - 1};
    const std::string_view content = trimSpace(inside.of(m_text));
    const size_t begin = content.empty() ? inside.begin : content.data() - m_text.data();
    const std::string tail = concat(m_lineEnd, added, added.empty() ? "" : m_lineEnd, indentAt(block.typeRange.begin));
    if (content.empty())
        return {{inside, tail}};
    return {{ByteRange::between(inside.begin, begin), m_lineEnd + innerIndent(block)},
            {ByteRange::between(begin + content.size(), inside.end), tail}};
}

// Formatting keeps every line, so the block can be compared line by line.
Edits Rewriter::realigned(const Block& block, Edits edits) const
{
    const ByteRange whole = block.range();
    const auto codeOnly = [](std::string_view text) {
        return eachLine(
            text, [](std::string_view line, bool isCode, bool) { return std::string(isCode ? trimLeft(line) : line); });
    };
    Edits local = edits;
    for (TextEdit& edit : local)
        edit.range = {edit.range.begin - whole.begin, edit.range.end - whole.begin};
    const std::string before = concat(whole.of(m_text), m_lineEnd);
    const std::string after = applyEdits(before, local);
    const std::string tidy = formatted(after);
    if (tidy.empty() || codeOnly(tidy) == codeOnly(after) || codeOnly(formatted(before)) != codeOnly(before))
        return edits;
    const std::vector<std::string_view> ours = split(after, "\n");
    std::string result;
    for (size_t index = 0; const std::string_view line : split(tidy, "\n")) {
        result += concat(index == 0 ? "" : "\n",
                         trimLeft(line) == trimLeft(ours[index]) ? std::string(ours[index])
                                                                 : concat(leadingSpace(ours[index]), trimLeft(line)));
        ++index;
    }
    TextEdit edit = differingMiddle(before, result);
    edit.range = {edit.range.begin + whole.begin, edit.range.end + whole.begin};
    return {edit};
}

Edits Rewriter::setAttribute(const Block& block, std::string_view name, std::string_view expression) const
{
    const std::string indent = innerIndent(block);
    const std::string value(withoutSuffix(placed(concat(expression, "\n"), indent, false), m_lineEnd));
    if (const Attribute* attribute = block.body.find(name)) {
        const ByteRange range = attribute->expression.range;
        if (range.of(m_text) == value)
            return {};
        // Nothing may follow a heredoc's marker on its line.
        const bool isHeredoc = value.starts_with("<<");
        const bool isFollowed = !trimSpace(m_text.substr(range.end, nextLine(range.end) - range.end)).empty();
        if (isHeredoc && isOnOneLine(block))
            return realigned(block, combined(unfold(block, ""), {{range, value}}));
        return realigned(block, {{range, isHeredoc && isFollowed ? value + m_lineEnd + indent : value}});
    }
    const std::string line = concat(indent, name, " = ", value);
    if (isOnOneLine(block))
        return realigned(block, unfold(block, line));
    // With the other arguments at the top, and ahead of a heredoc, which reads best last.
    size_t at = nextLine(block.bodyRange.begin);
    bool isFirst = true;
    for (const Attribute& attribute : block.body.attributes) {
        if ((!block.body.blocks.empty() && attribute.nameRange.begin > block.body.blocks[0].typeRange.begin)
            || (attribute.expression.range.of(m_text).starts_with("<<") && !value.starts_with("<<")))
            break;
        at = nextLine(attribute.range().end);
        isFirst = false;
    }
    const bool needsGap = isFirst && block.body.attributes.empty() && !block.body.blocks.empty() && !isBlankLine(at);
    return realigned(block, {{ByteRange::between(at, at), concat(line, m_lineEnd, needsGap ? m_lineEnd : "")}});
}

Edits Rewriter::removeAttribute(const Block& block, std::string_view name) const
{
    const Attribute* attribute = block.body.find(name);
    if (attribute == nullptr)
        return {};
    const ByteRange range = attribute->range();
    const size_t next = nextLine(range.end);
    // Its comments stay, since they may be about the lines that follow too.
    if (isOnOneLine(block) || !trimSpace(m_text.substr(range.end, next - range.end)).empty())
        return realigned(block, {{ByteRange::between(range.begin, m_text.find_first_not_of(" \t", range.end)), ""}});
    const size_t begin = lineStart(range.begin);
    const bool leavesGap =
        isBlankLine(next) && (begin == nextLine(block.bodyRange.begin) || isBlankLine(lineStart(begin - 1)));
    return realigned(block, {{ByteRange::between(begin, leavesGap ? nextLine(next) : next), ""}});
}

Edits Rewriter::append(const Block* parent, std::string_view source) const
{
    if (parent == nullptr) {
        const bool needsGap = !trimSpace(m_text).empty() && !isBlankLine(lineStart(m_text.size() - 1));
        return {{ByteRange::between(m_text.size(), m_text.size()),
                 concat(m_text.empty() || m_text.ends_with('\n') ? "" : m_lineEnd, needsGap ? m_lineEnd : "",
                        placed(source, ""), m_lineEnd)}};
    }
    const std::string text = placed(source, innerIndent(*parent));
    if (isOnOneLine(*parent))
        return unfold(*parent, concat(parent->body.attributes.empty() ? "" : m_lineEnd, text));
    const size_t at = lineStart(parent->bodyRange.end - 1);
    const bool needsGap = at != nextLine(parent->bodyRange.begin) && !isBlankLine(lineStart(at - 1));
    return {{ByteRange::between(at, at), concat(needsGap ? m_lineEnd : "", text, m_lineEnd)}};
}

Edits Rewriter::insertBefore(const Block& sibling, std::string_view source) const
{
    const uint32_t at = extentOf(sibling.range()).begin;
    return {{{at, at}, concat(placed(source, indentAt(sibling.typeRange.begin)), m_lineEnd, m_lineEnd)}};
}

Edits Rewriter::insertAfter(const Block& sibling, std::string_view source) const
{
    const uint32_t at = extentOf(sibling.range()).end;
    return {{{at, at},
             concat(m_text[at - 1] == '\n' ? "" : m_lineEnd, m_lineEnd,
                    placed(source, indentAt(sibling.typeRange.begin)), m_lineEnd)}};
}

Edits Rewriter::remove(const Block& block) const
{
    ByteRange range = extentOf(block.range());
    // One of the gaps around it goes too.
    const size_t above = range.begin > lineStart(0) ? lineStart(range.begin - 1) : range.begin;
    if (above < range.begin && isBlankLine(above)
        && (isBlankLine(range.end) || trimLeft(m_text.substr(range.end)).starts_with('}')
            || range.end == m_text.size()))
        range.begin = static_cast<uint32_t>(above);
    else if (isBlankLine(range.end)
             && (above == range.begin || trimRight(m_text.substr(0, range.begin)).ends_with('{')))
        range.end = static_cast<uint32_t>(nextLine(range.end));
    return {{range, ""}};
}

Edits Rewriter::removeKeepingComments(const Block& block) const
{
    const std::string source = sourceOf(block);
    std::vector<std::string_view> comments;
    for (const Token& token : tokenize(source)) {
        if (token.kind == TokenKind::LineComment || token.kind == TokenKind::BlockComment)
            comments.push_back(token.range.of(source));
    }
    return comments.empty() ? remove(block) : replace(block, join(comments, "\n"));
}

Edits Rewriter::replace(const Block& block, std::string_view source) const
{
    const ByteRange range = extentOf(block.range());
    const std::string_view old = range.of(m_text);
    TextEdit edit = differingMiddle(
        old, concat(placed(source, indentAt(block.typeRange.begin)), old.ends_with('\n') ? m_lineEnd : ""));
    edit.range = {edit.range.begin + range.begin, edit.range.end + range.begin};
    return {edit};
}

} // namespace jobwright::hcl
