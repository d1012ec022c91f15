#include "backend/render/rendering.h"

#include "backend/golib/path.h"
#include "backend/text/strings.h"

namespace jobwright::render {
namespace {

template <typename Record>
const Record* itemOf(const Read& read, uint32_t item)
{
    const std::vector<Record>& records = read.answer.list<Record>();
    return item > 0 && item <= records.size() ? &records[item - 1] : nullptr;
}

} // namespace

std::string Read::shownName(bool showsSecrets) const
{
    return hasSecretName && !showsSecrets ? concat(cut(name, "(").before, "(", mask, ")") : name;
}

std::string Read::shownWhy(bool showsSecrets) const
{
    return hasSecretName && !showsSecrets && !why.empty()
        ? phrase("the reason is hidden, as the name derives from a secret")
        : why;
}

bool Rendering::hasSecrets() const
{
    return std::ranges::any_of(output.pieces, [](const auto& piece) { return piece.origin.isSecret; });
}

bool Rendering::hasPlaceholders() const
{
    return std::ranges::any_of(output.pieces, [](const auto& piece) { return piece.origin.isPlaceholder; });
}

gotemplate::Output Rendering::shownOutput(bool showsSecrets) const
{
    if (showsSecrets || !hasSecrets())
        return output;
    gotemplate::Output masked;
    for (gotemplate::Output::Piece piece : output.pieces) {
        const size_t begin = masked.text.size();
        masked.text += piece.origin.isSecret ? mask : piece.range.of(output.text);
        piece.range = ByteRange::between(begin, masked.text.size());
        masked.pieces.push_back(piece);
    }
    return masked;
}

std::string Rendering::shownError(bool showsSecrets) const
{
    if (!error || showsSecrets || !error->isSecret)
        return error ? error->message : "";
    return phrase("%1: the details are hidden, as they derive from a secret", cut(error->message, ": ").before);
}

const Read* Rendering::readOf(gotemplate::Origin origin) const
{
    return origin.read > 0 && origin.read <= reads.size() ? &reads[origin.read - 1] : nullptr;
}

std::string Rendering::describe(gotemplate::Origin origin, bool showsSecrets) const
{
    const Read* read = readOf(origin);
    if (read == nullptr || (read->hasSecretName && !showsSecrets))
        return read == nullptr ? "" : read->shownName(false);
    if (const auto* pair = itemOf<cluster::KeyValue>(*read, origin.item))
        return phrase("key %1", pair->key);
    if (const auto* instance = itemOf<cluster::Instance>(*read, origin.item))
        return phrase("instance %1 of %2 on %3", instance->service.id, instance->service.name, instance->node.name);
    if (const auto* service = itemOf<cluster::NomadService>(*read, origin.item))
        return phrase("instance of %1 at %2:%3", service->name, service->address, service->port);
    if (const auto* summary = itemOf<cluster::ServiceSummary>(*read, origin.item))
        return phrase("service %1", summary->name);
    if (const auto* node = itemOf<cluster::Node>(*read, origin.item))
        return phrase("node %1", node->name);
    return read->name;
}

const Read* Rendering::blocker() const
{
    const auto found = std::ranges::find_if(
        reads, [](const Read& read) { return read.isUsed && read.status == Read::Status::Blocked; });
    return found == reads.end() ? nullptr : &*found;
}

std::string Preview::outputPath() const
{
    return golib::cleanPath(concat("./", process->path(), "/", source->destination));
}

} // namespace jobwright::render
