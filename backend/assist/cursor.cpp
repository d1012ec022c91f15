#include "backend/assist/cursor.h"

#include "backend/render/typing.h"
#include "backend/text/strings.h"

namespace jobwright::assist {
namespace {

using enum hcl::TokenKind;

/// A bracket, string or block that is still open, and the item that is being written inside it.
struct Frame {
    hcl::TokenKind opener = OpenBrace;
    bool isBody = true;
    uint32_t start = 0;
    std::string_view item;
    bool hasAssign = false;
};

} // namespace

Cursor::Cursor(const Structure& structure, size_t at) : offset(at), path(structure.pathAt(at))
{
    const std::string_view source = structure.text();
    std::vector<Frame> frames(1);
    for (const hcl::Token& token : structure.tree().tokens) {
        const bool isComment = token.kind == LineComment || token.kind == BlockComment;
        if (isComment && token.range.begin < at && at <= token.range.end - (token.kind == BlockComment ? 1 : 0))
            kind = Kind::Comment;
        // The word that ends at the cursor is still being typed.
        if (token.range.end > at || (token.range.end == at && (token.kind == Identifier || token.range.isEmpty())))
            break;
        Frame& top = frames.back();
        if (bracketChange(token.kind) > 0 || token.kind == OpenQuote || token.kind == OpenHeredoc)
            frames.push_back({token.kind, token.kind == OpenBrace && top.isBody && !top.hasAssign, token.range.end});
        else if ((bracketChange(token.kind) < 0 || token.kind == CloseQuote || token.kind == CloseHeredoc
                  || token.kind == Unterminated)
                 && frames.size() > 1)
            frames.pop_back();
        else if (token.kind == Newline)
            top = {top.opener, top.isBody, top.start};
        else if (token.kind == Assign)
            top.hasAssign = true;
        else if (token.kind == Identifier && top.item.empty())
            top.item = token.range.of(source);
    }
    const auto innermostFirst = frames | std::views::reverse;
    const Frame& body = *std::ranges::find_if(innermostFirst, &Frame::isBody);
    item = body.item;
    const hcl::Block* block = structure.find(path);
    if (block != nullptr && at <= block->bodyRange.begin) {
        path = parentOf(path);
        block = structure.find(path);
    }
    isBesideContent = block != nullptr && block->type == "dynamic"
        && (&hcl::contentOf(*block) == block || !hcl::contentOf(*block).bodyRange.contains(at - 1));
    const bool isBare = structure.kind() == analysis::InputKind::Template;
    if (kind == Kind::Comment)
        return;
    if (isBare || frames.back().opener == OpenQuote || frames.back().opener == OpenHeredoc) {
        kind = body.hasAssign || isBare ? Kind::Text : Kind::Label;
        text = source.substr(frames.back().start, at - frames.back().start);
        isQuoted = frames.back().opener == OpenQuote;
    } else if (!body.item.empty()) {
        kind = body.hasAssign ? Kind::Expression : Kind::Label;
    }
    if (kind != Kind::Text
        || (!isBare && (path.empty() || path.back().first != "template" || !isOneOf(item, {"data", "contents"}))))
        return;
    delimiters.emplace();
    for (const auto& [name, delimiter] :
         {std::pair("left_delimiter", &delimiters->left), {"right_delimiter", &delimiters->right}}) {
        if (const hcl::Attribute* own = structure.bodyOf(path).find(name);
            own != nullptr && !own->expression.value.text().empty())
            *delimiter = own->expression.value.text();
    }
    if (const size_t open = text.rfind(delimiters->left);
        open != std::string_view::npos && !contains(text.substr(open), delimiters->right))
        action = open;
}

// The template so far, the term on its own, and as many ends as it takes to parse.
const gotemplate::Type* Cursor::typeOfTerm(std::string_view term) const
{
    constexpr int mostOpen = 16;
    const auto decoded = [this](std::string_view part) {
        return isQuoted ? replaceAll(part, "\\\"", "\"") : std::string(part);
    };
    std::string repaired = concat(decoded(text.substr(0, action.value_or(0))), delimiters->left, " ");
    const ByteRange place = ByteRange::between(repaired.size(), repaired.size() + decoded(term).size());
    repaired += concat(decoded(term), " ", delimiters->right);
    for (int ends = 0; ends < mostOpen; ++ends, repaired += concat(delimiters->left, "end", delimiters->right)) {
        const gotemplate::Template parsed(repaired, *delimiters, render::functions());
        if (parsed.error())
            continue;
        const std::vector<render::Typing::Known> known = render::inferTypes(parsed).known;
        const auto found = std::ranges::find(known, place, &render::Typing::Known::range);
        return found == known.end() ? nullptr : found->type;
    }
    return nullptr;
}

std::string_view lastWord(std::string_view text, std::string_view more)
{
    const auto backwards = text | std::views::reverse;
    return text.substr(backwards.end()
                       - std::ranges::find_if(backwards, [&](char c) { return !isAsciiWord(c) && !isOneOf(c, more); }));
}

const workload::Process* processAt(const analysis::Analysis* analysis, size_t offset)
{
    const workload::Process* found = nullptr;
    for (const workload::Process& process :
         analysis != nullptr ? std::span(analysis->workload.processes) : std::span<const workload::Process>()) {
        if (found == nullptr
            || (process.span.range.begin <= offset && process.span.range.begin > found->span.range.begin))
            found = &process;
    }
    return found;
}

const hcl::FunctionTable* functionsFor(analysis::InputKind kind)
{
    if (kind == analysis::InputKind::Terraform)
        return &terraform::functions();
    return kind == analysis::InputKind::Jobspec ? &jobspec::functions() : nullptr;
}

} // namespace jobwright::assist
