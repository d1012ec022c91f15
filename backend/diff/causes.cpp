#include "backend/diff/causes.h"

#include "backend/golib/path.h"
#include "backend/text/strings.h"

#include <unordered_map>

namespace jobwright::diff {
namespace {

using cluster::Instance;
using cluster::KeyValue;
using render::Read;

/// Tells how the data behind one side's output differs on the other side.
class Witness {
public:
    Witness(const Rendered& own, const Rendered& other, bool isOld) : m_own(own), m_other(other), m_isOld(isOld)
    {
        for (const Read& read : other.preview.rendering.reads)
            m_otherReads[read.name] = &read;
    }

    /// Of the first piece from `offset` to `end` whose data differs.
    [[nodiscard]] std::optional<Cause> inData(size_t offset, size_t end)
    {
        constexpr size_t mostPieces = 40;
        const gotemplate::Output& output = m_own.preview.rendering.output;
        const gotemplate::Output::Piece* first = offset < end ? output.pieceAt(offset) : nullptr;
        for (const auto& piece : first != nullptr
                 ? std::span(first, output.pieces.data() + output.pieces.size()) | std::views::take(mostPieces)
                 : std::span(first, 0)) {
            const Read* read = m_own.preview.rendering.readOf(piece.origin);
            if (piece.range.begin >= end)
                break;
            if (const std::string text = read != nullptr ? difference(*read, piece.origin.item) : ""; !text.empty())
                return Cause{text, m_own.preview.placeOf(read->place), m_isOld};
        }
        return std::nullopt;
    }

    [[nodiscard]] Cause inTemplate(size_t offset) const
    {
        const Span place = m_own.preview.placeOf(m_own.preview.rendering.output.sourceOf(offset));
        const std::string variable = changedVariableAt(place, m_own.analysis, m_other.analysis);
        const SourceFile& file = m_own.analysis.sources[place.file];
        return {variable.empty() ? phrase("the template changed at %1:%2", golib::baseName(file.name()),
                                          file.line(place.range.begin))
                                 : phrase("the variable %1 changed", variable),
                place, m_isOld};
    }

    /// Any read at all that differs, for output that depends on it without printing it.
    [[nodiscard]] std::optional<Cause> inAnyRead()
    {
        for (const Read& read : m_own.preview.rendering.reads) {
            if (const std::string text = difference(read, 0); !text.empty())
                return Cause{text, m_own.preview.placeOf(read.place), m_isOld};
        }
        return std::nullopt;
    }

private:
    struct Counterpart {
        bool isSame = true;
        std::unordered_map<std::string, const Instance*> instances;
    };

    std::string difference(const Read& read, size_t item)
    {
        const auto other = m_otherReads.find(read.name);
        if (other == m_otherReads.end())
            return {};
        if (read.name.starts_with("env(") && !read.hasSecretName) {
            const std::string name(withoutSuffix(cut(read.name, "(").after, ")"));
            const auto valueIn = [&](const Rendered& side) {
                const workload::Variables& variables = side.preview.process->environment->variables();
                return variables.contains(name) ? variables.at(name).value : "";
            };
            return valueIn(m_own) == valueIn(m_other) ? "" : phrase("%1 changed in the environment", name);
        }
        const cluster::Answer& theirs = other->second->answer;
        const auto [entry, isNew] = m_counterparts.try_emplace(&read);
        if (isNew) {
            entry->second.isSame = read.answer == theirs;
            for (const Instance& instance :
                 entry->second.isSame ? std::span<const Instance>() : theirs.list<Instance>())
                entry->second.instances[instance.node.name + instance.service.id] = &instance;
        }
        if (entry->second.isSame)
            return {};
        if (item > 0 && item <= read.answer.list<Instance>().size() && !read.hasSecretName)
            return ofInstance(read.answer.list<Instance>()[item - 1], entry->second);
        if (item > 0 && item <= read.answer.list<KeyValue>().size() && !read.hasSecretName)
            return ofKey(read.answer.list<KeyValue>()[item - 1], theirs.list<KeyValue>());
        return phrase("%1 changed", read.shownName(false));
    }

    [[nodiscard]] std::string cameOrWent(const std::string& what) const
    {
        return m_isOld ? phrase("%1 was removed", what) : phrase("%1 was added", what);
    }

    [[nodiscard]] std::string ofKey(const KeyValue& pair, const std::vector<KeyValue>& others) const
    {
        const auto other = std::ranges::lower_bound(others, pair.key, {}, &KeyValue::key);
        const std::string what = phrase("key %1", pair.key);
        if (other == others.end() || other->key != pair.key)
            return cameOrWent(what);
        return other->value == pair.value ? "" : phrase("%1 changed", what);
    }

    [[nodiscard]] std::string ofInstance(const Instance& instance, const Counterpart& counterpart) const
    {
        const auto other = counterpart.instances.find(instance.node.name + instance.service.id);
        const std::string what =
            phrase("instance %1 of %2 on %3", instance.service.id, instance.service.name, instance.node.name);
        if (other == counterpart.instances.end())
            return cameOrWent(what);
        if (aggregateStatus(instance.checks) != aggregateStatus(other->second->checks))
            return phrase("%1 went %2", what, aggregateStatus((m_isOld ? *other->second : instance).checks));
        return instance.service == other->second->service && instance.node == other->second->node
            ? ""
            : phrase("%1 changed", what);
    }

    const Rendered& m_own;
    const Rendered& m_other;
    bool m_isOld;
    std::map<std::string_view, const Read*> m_otherReads;
    std::map<const Read*, Counterpart> m_counterparts;
};

ByteRange bytesOf(const Rendered& side, size_t begin, size_t end)
{
    const std::string& text = side.preview.rendering.output.text;
    const auto offset = [&](size_t line) {
        return line < side.lines.size() ? side.lines[line].data() - text.data() : text.size();
    };
    return ByteRange::between(offset(begin), offset(end));
}

} // namespace

std::string changedVariableAt(Span span, const analysis::Analysis& own, const analysis::Analysis& other)
{
    for (const jobspec::Variable& variable : own.job.variables) {
        const auto theirs = std::ranges::find(other.job.variables, variable.name, &jobspec::Variable::name);
        const Span origin = variable.value.origin();
        if (theirs != other.job.variables.end() && theirs->value != variable.value
            && ((origin.file == span.file && origin.range.overlaps(span.range))
                || contains(own.sources.text(span), "var." + variable.name)))
            return variable.name;
    }
    return {};
}

std::vector<Cause> causesOf(const Rendered& before, const Rendered& after, const std::vector<Hunk>& hunks)
{
    constexpr size_t mostCauses = 5000;
    Witness old(before, after, true);
    Witness now(after, before, false);
    const bool isSameTemplate = before.preview.source->text->text == after.preview.source->text->text;
    const std::optional<Cause> anyRead = isSameTemplate ? now.inAnyRead() : std::nullopt;
    std::vector<Cause> causes;
    for (const Hunk& hunk : hunks | std::views::take(mostCauses)) {
        const ByteRange gone = bytesOf(before, hunk.oldBegin, hunk.oldEnd);
        const ByteRange come = bytesOf(after, hunk.newBegin, hunk.newEnd);
        const size_t same =
            differingMiddle(gone.of(before.preview.rendering.output.text), come.of(after.preview.rendering.output.text))
                .range.begin;
        std::optional<Cause> cause = now.inData(come.begin + same, come.end);
        cause = cause ? cause : old.inData(gone.begin + same, gone.end);
        cause = cause || !isSameTemplate ? cause : now.inData(come.begin, come.end);
        cause = cause ? cause : anyRead;
        causes.push_back(cause ? *cause
                               : (come.isEmpty() ? old.inTemplate(gone.begin)
                                                 : now.inTemplate(std::min<size_t>(come.begin + same, come.end - 1))));
    }
    return causes;
}

} // namespace jobwright::diff
