#include "backend/terraform/terraform.h"

#include "backend/golib/json_writer.h"
#include "backend/hcl/value_text.h"
#include "backend/render/rendering.h"

namespace jobwright::terraform {
namespace {

void writeValue(json::Writer& json, const hcl::Value& value, bool showsSecrets)
{
    const bool hasKeys = isKeyed(value.kind());
    if (!showsSecrets && (value.isSecret() || (value.holdsSecret() && isPrimitive(value.kind())))) {
        json.string(render::mask);
    } else if (value.isUnknown()) {
        json.string(value.draft().isPresent() ? value.draft().text() : "(known after apply)");
    } else if (value.isNull() || isPrimitive(value.kind())) {
        value.is(hcl::Kind::String) ? json.string(value.text())
                                    : json.raw(attempt([&] { return hcl::toJson(value); }).value.value_or("null"));
    } else {
        hasKeys ? json.beginObject() : json.beginArray();
        for (size_t index = 0; index < value.items().size(); ++index)
            writeValue(hasKeys ? json.key(value.keys()[index]) : json, value.items()[index], showsSecrets);
        hasKeys ? json.endObject() : json.endArray();
    }
}

} // namespace

std::string toJson(const Evaluation& evaluation, bool showsSecrets)
{
    json::Writer json({.indent = 2, .escapesHtml = false});
    json.beginObject().key("outputs").beginObject();
    for (const auto& [name, value] : evaluation.outputs)
        writeValue(json.key(name), value, showsSecrets);
    return json.endObject().endObject().take() + "\n";
}

gotemplate::Output toOutput(const hcl::Value& text, const TextMap& map)
{
    gotemplate::Output output{text.draft().text()};
    const std::vector<TextMap::Piece>& pieces = map.pieces();
    for (size_t index = 0; index < pieces.size(); ++index) {
        const size_t end = index + 1 < pieces.size() ? pieces[index + 1].offset : output.text.size();
        const ByteRange range = ByteRange::between(std::min<size_t>(pieces[index].offset, output.text.size()),
                                                   std::min(end, output.text.size()));
        const TextMap::Mark mark = pieces[index].mark;
        if (!range.isEmpty())
            output.pieces.push_back(
                {range,
                 range,
                 {.isSecret = mark == TextMap::Mark::Secret, .isPlaceholder = mark == TextMap::Mark::Unknown},
                 pieces[index].isCopy});
    }
    return output;
}

} // namespace jobwright::terraform
