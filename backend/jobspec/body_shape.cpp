#include "backend/jobspec/body_shape.h"

#include "backend/jobspec/job.h"
#include "backend/jobspec/schema.h"
#include "backend/text/strings.h"

namespace jobwright::jobspec {
namespace {

bool lists(const std::vector<std::string_view>& names, std::string_view name)
{
    return std::ranges::find(names, name) != names.end();
}

/// Says where the item belongs if Nomad knows its name from elsewhere, and otherwise offers a near name.
void reportUnknown(Code code, std::string_view name, Span span, const BodyShape& shape, Diagnostics& diagnostics)
{
    constexpr size_t mostHomesToList = 4;
    const std::string nearest = nearestName(name, code == Code::UnknownBlock ? shape.blocks : shape.arguments);
    const std::vector<std::string_view> homes = blocksThatHold(name);
    if (shape.isInJob && nearest.empty() && !homes.empty() && homes.size() <= mostHomesToList)
        diagnostics.add(Code::MisplacedItem, span,
                        phrase("\"%1\" does not belong here. It goes in: %2.", name, join(homes, ", ")));
    else if (shape.blockType.empty())
        diagnostics.add(Code::MisplacedItem, span, phrase("\"%1\" cannot stand at the top of this file.", name))
            .replaceWith(nearest);
    else
        diagnostics.add(code, span, shape.blockType, name).replaceWith(nearest);
}

} // namespace

void reportUnknownArgument(const hcl::Attribute& attribute, const BodyShape& shape, FileId file,
                           Diagnostics& diagnostics)
{
    const Span span{attribute.nameRange, file};
    if (!lists(shape.blocks, attribute.name))
        return reportUnknown(Code::UnknownArgument, attribute.name, span, shape, diagnostics);
    diagnostics.add(Code::BlockExpected, span, attribute.name);
}

void reportUnknownBlock(const hcl::Block& block, const BodyShape& shape, FileId file, Diagnostics& diagnostics)
{
    const Span span{block.typeRange, file};
    if (!lists(shape.arguments, block.type))
        return reportUnknown(Code::UnknownBlock, block.type, span, shape, diagnostics);
    Diagnostic& diagnostic = diagnostics.add(Code::ArgumentExpected, span, block.type);
    if (block.labels.empty())
        diagnostic.fix = {{{block.typeRange.end, block.bodyRange.begin}, " = "}};
}

void checkShape(const hcl::Body& body, const BodyShape& shape, FileId file, Diagnostics& diagnostics)
{
    for (const hcl::Attribute& attribute : body.attributes) {
        if (!lists(shape.arguments, attribute.name))
            reportUnknownArgument(attribute, shape, file, diagnostics);
    }
    for (const hcl::Block& block : body.blocks) {
        if (!lists(shape.blocks, block.type))
            reportUnknownBlock(block, shape, file, diagnostics);
    }
}

bool checkLabels(const hcl::Block& block, size_t wanted, Diagnostics& diagnostics)
{
    if (block.labels.size() < wanted) {
        diagnostics.add(Code::WrongLabels, {block.header()},
                        phrase("A \"%1\" block needs a label, as in %1 \"name\" {.", block.type));
    } else if (block.labels.size() > wanted) {
        const ByteRange extra{block.labels[wanted].range.begin, block.header().end};
        const uint32_t kept = wanted == 0 ? block.typeRange.end : block.labels[wanted - 1].range.end;
        diagnostics
            .add(Code::WrongLabels, {extra},
                 wanted == 0 ? phrase("A \"%1\" block takes no label.", block.type)
                             : phrase("A \"%1\" block takes only one label.", block.type))
            .fix = {{{kept, extra.end}, ""}};
    }
    return block.labels.size() == wanted;
}

const hcl::Attribute* requireArgument(const hcl::Block& block, std::string_view name, Diagnostics& diagnostics)
{
    const hcl::Attribute* attribute = block.body.find(name);
    if (attribute == nullptr)
        diagnostics.add(Code::MissingArgument, {block.header()}, block.type, name);
    return attribute;
}

BodyShape shapeOf(const Node& node)
{
    BodyShape shape{node.type};
    for (const Field& field : node.field->schema->fields) {
        if (field.isArgument())
            shape.arguments.push_back(field.name);
        if (field.isBlock())
            shape.blocks.push_back(field.name);
    }
    return shape;
}

bool reportLoneCarriageReturns(const hcl::SyntaxTree& tree, Diagnostics& diagnostics)
{
    const size_t at = tree.text.find('\r');
    if (at == std::string_view::npos || contains(tree.text, "\n"))
        return false;
    diagnostics.add(
        Code::InvalidCharacter, {ByteRange::between(at, at + 1), tree.file},
        phrase("Lines end in CR alone, so the first comment hides the whole file. Save it with LF or CRLF."));
    return true;
}

} // namespace jobwright::jobspec
