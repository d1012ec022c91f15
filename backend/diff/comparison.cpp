#include "backend/diff/causes.h"
#include "backend/diff/fields.h"
#include "backend/text/strings.h"

#include <utility>

namespace jobwright::diff {
namespace {

using render::Preview;

using Status = render::Rendering::Status;

/// A text to compare, as it is and as it may be shown.
struct Version {
    std::string_view real;
    std::string shown;
    std::string trouble;
    const Preview* preview = nullptr;
};

/// Keeps the line ends, so that the masked text has the lines of the real one.
std::string maskedByLine(const gotemplate::Output& output)
{
    std::string text;
    for (const gotemplate::Output::Piece& piece : output.pieces) {
        if (!piece.origin.isSecret) {
            text += piece.range.of(output.text);
            continue;
        }
        for (const std::string_view line : splitLines(piece.range.of(output.text)))
            text += concat(render::mask, line.ends_with('\n') ? "\n" : "");
    }
    return text;
}

template <typename Left, typename Right>
std::set<std::string> keysOf(const Left& left, const Right& right)
{
    std::set<std::string> keys;
    std::ranges::copy(left | std::views::keys, std::inserter(keys, keys.end()));
    std::ranges::copy(right | std::views::keys, std::inserter(keys, keys.end()));
    return keys;
}

/// A side's parts, under the names by which they are matched.
struct Parts {
    std::map<std::string, Fields> fields;
    std::map<std::string, const workload::Process*> processes;
    std::map<std::string, const Preview*> previews;
    std::map<std::string, int64_t> counts;

    Parts(const Side& side, const std::string& sharedGroup, bool dropsImplied)
    {
        if (!side.analysis)
            return;
        const auto renamed = [&](const std::string& path) -> std::optional<std::string> {
            if (side.group.empty())
                return path;
            return path == side.group || path.starts_with(side.group + "/")
                ? std::optional(sharedGroup + path.substr(side.group.size()))
                : std::nullopt;
        };
        for (auto& [scope, own] :
             side.analysis->job.root ? fieldsOf(*side.analysis->job.root, dropsImplied) : decltype(fields)()) {
            if (const auto name = renamed(scope))
                fields[*name] = std::move(own);
        }
        for (const workload::Process& process : side.analysis->workload.processes) {
            if (const auto name = renamed(process.path()))
                processes[*name] = &process;
        }
        for (const Preview& preview : side.analysis->previews) {
            if (const auto name = renamed(preview.outputPath()))
                previews[*name] = &preview;
        }
        for (const workload::Group& group : side.analysis->workload.groups)
            counts[renamed(group.name).value_or("")] = group.count;
    }
};

bool isDeployed(const Side& side)
{
    return side.analysis && side.analysis->kind == analysis::InputKind::Deployed;
}

class Comparer {
public:
    Comparer(Comparison& result, Options options)
        : m_result(result), m_options(options), m_old(result.before, result.after.group, isDeployed(result.before)),
          m_new(result.after, result.after.group, isDeployed(result.before))
    {
    }

    void run()
    {
        const bool hasJobs = m_result.before.analysis && m_result.after.analysis;
        for (const std::string& scope : hasJobs ? keysOf(m_old.fields, m_new.fields) : std::set<std::string>())
            compareFields(scope);
        for (const std::string& path : keysOf(m_old.previews, m_new.previews))
            compareFile(path);
        // Of a file that no template writes, only the name is known to be safe to show.
        for (const auto& [path, text] : m_result.before.files) {
            if (!m_new.previews.contains(path))
                m_result.items.push_back({.change = Item::Change::Removed, .path = path});
        }
        for (const std::string& task : hasJobs ? keysOf(m_old.processes, m_new.processes) : std::set<std::string>()) {
            compareEnvironment(task);
            if (m_result.after.analysis->kind != analysis::InputKind::Template
                && m_result.after.analysis->kind != analysis::InputKind::Terraform && m_result.after.group.empty())
                m_result.effects.push_back(effectOn(task));
        }
        std::ranges::stable_sort(m_result.items, {}, &Item::owner);
    }

private:
    /// Null if nothing differs.
    Item* add(Item item, std::optional<Version> before, std::optional<Version> after)
    {
        item.change = before && after ? Item::Change::Changed : (after ? Item::Change::Added : Item::Change::Removed);
        Version old = std::move(before).value_or(Version());
        Version now = std::move(after).value_or(Version());
        if (!old.trouble.empty() || !now.trouble.empty()) {
            item.change = Item::Change::Unknown;
            item.trouble = old.trouble == now.trouble
                ? phrase("On both sides: %1", now.trouble)
                : (now.trouble.empty() ? concat(m_result.before.label, ": ", old.trouble)
                                       : concat(m_result.after.label, ": ", now.trouble));
            return &m_result.items.emplace_back(std::move(item));
        }
        if (item.change == Item::Change::Changed && old.real == now.real)
            return nullptr;
        const Lines oldLines = splitLines(old.real);
        const Lines newLines = splitLines(now.real);
        item.hunks = diffLines(oldLines, newLines, m_options.ignoresSpace);
        if (item.change == Item::Change::Changed && item.hunks.empty())
            return nullptr;
        if (old.preview != nullptr && now.preview != nullptr)
            item.causes = causesOf({*m_result.before.analysis, *old.preview, oldLines},
                                   {*m_result.after.analysis, *now.preview, newLines}, item.hunks);
        const bool hasForeignSide = !m_result.before.analysis || !m_result.after.analysis;
        item.isMasked = old.shown != old.real || now.shown != now.real || (hasForeignSide && !m_options.showsSecrets);
        item.before = std::move(old.shown);
        item.after = std::move(now.shown);
        if (item.isMasked && item.kind == Item::Kind::File)
            maskAlike(item, old.preview == nullptr, now.preview == nullptr);
        return &m_result.items.emplace_back(std::move(item));
    }

    /// A line that both sides have shows masked if either masks it. Of a file from elsewhere it is not known where the
    /// secrets are, so its other lines are masked whole.
    static void maskAlike(Item& item, bool isOldForeign, bool isNewForeign)
    {
        const std::array<Lines, 2> lines{splitLines(item.before), splitLines(item.after)};
        std::array<std::string, 2> texts;
        std::array<size_t, 2> at{};
        std::vector<Hunk> hunks = item.hunks;
        hunks.push_back({lines[0].size(), lines[0].size(), lines[1].size(), lines[1].size()});
        for (const Hunk& hunk : hunks) {
            for (; at[0] < hunk.oldBegin; ++at[0], ++at[1]) {
                const std::string_view shared =
                    contains(lines[0][at[0]], render::mask) ? lines[0][at[0]] : lines[1][at[1]];
                texts[0] += shared;
                texts[1] += shared;
            }
            for (const size_t side : {0, 1}) {
                for (; at.at(side) < (side == 0 ? hunk.oldEnd : hunk.newEnd); ++at.at(side)) {
                    const std::string_view line = lines.at(side)[at.at(side)];
                    texts.at(side) += (side == 0 ? isOldForeign : isNewForeign)
                        ? concat(render::mask, line.ends_with('\n') ? "\n" : "")
                        : std::string(line);
                }
            }
        }
        item.before = std::move(texts[0]);
        item.after = std::move(texts[1]);
    }

    void compareFields(const std::string& scope)
    {
        std::array<std::string, 2> real;
        std::array<std::optional<Version>, 2> versions;
        std::array<std::vector<Span>, 2> places;
        for (const size_t side : {0, 1}) {
            const auto& scopes = (side == 0 ? m_old : m_new).fields;
            if (!scopes.contains(scope))
                continue;
            Version& version = versions.at(side).emplace();
            for (const auto& [path, value] : scopes.at(scope)) {
                const bool isSecret =
                    !m_options.showsSecrets && (path.ends_with(".token") || path.ends_with("password"));
                for (const std::string_view line : split(withoutSuffix(value.text, "\n"), "\n")) {
                    const std::string start = concat(path, contains(value.text, "\n") ? " | " : " = ");
                    real.at(side) += concat(start, line, "\n");
                    version.shown += concat(start, isSecret ? render::mask : line, "\n");
                    places.at(side).push_back(value.span);
                }
            }
            version.real = real.at(side);
        }
        Item* item = add({.kind = Item::Kind::Fields, .owner = scope}, versions[0], versions[1]);
        m_hasJobChanged = m_hasJobChanged || (m_old.fields.contains(scope) != m_new.fields.contains(scope))
            || m_old.fields[scope] != m_new.fields[scope];
        for (const Hunk& hunk : item != nullptr ? std::span(item->hunks) : std::span<Hunk>()) {
            const bool isOld = hunk.newBegin == hunk.newEnd;
            const Span place = isOld ? places[0][hunk.oldBegin] : places[1][hunk.newBegin];
            const std::string variable =
                isOld ? "" : changedVariableAt(place, *m_result.after.analysis, *m_result.before.analysis);
            item->causes.push_back({variable.empty() ? "" : phrase("the variable %1 changed", variable), place, isOld});
        }
    }

    [[nodiscard]] std::optional<Version> versionOf(const std::string& path, const Side& side, const Parts& parts) const
    {
        if (const auto file = side.files.find(path); file != side.files.end())
            return file->second.value ? Version{*file->second.value, *file->second.value}
                                      : Version{.trouble = file->second.error};
        const auto found = parts.previews.find(path);
        if (found == parts.previews.end())
            return std::nullopt;
        const render::Rendering& rendering = found->second->rendering;
        const bool shows = m_options.showsSecrets;
        if (rendering.status == Status::Rendered)
            return Version{rendering.output.text,
                           shows || !rendering.hasSecrets() ? rendering.output.text : maskedByLine(rendering.output),
                           {},
                           found->second};
        if (rendering.error)
            return Version{.trouble = phrase("it fails: %1", rendering.shownError(shows))};
        if (const render::Read* read = rendering.blocker())
            return Version{.trouble = phrase("it is blocked on %1: %2", read->shownName(shows), read->shownWhy(shows))};
        return Version{.trouble = rendering.status == Status::Pending ? phrase("its data has not arrived")
                                                                      : found->second->source->note};
    }

    void compareFile(const std::string& path)
    {
        const Preview& any = *(m_new.previews.contains(path) ? m_new : m_old).previews.at(path);
        std::optional<Version> before = versionOf(path, m_result.before, m_old);
        std::optional<Version> after = versionOf(path, m_result.after, m_new);
        Item* item = add({.owner = m_result.after.group.empty() ? any.process->path()
                                                                : concat(m_result.after.group, "/", any.process->name),
                          .path = path},
                         std::move(before), std::move(after));
        if (item != nullptr && item->change == Item::Change::Changed && m_new.previews.contains(path))
            m_changedFiles[any.process].push_back(any.source);
    }

    void compareEnvironment(const std::string& task)
    {
        if (!m_old.processes.contains(task) || !m_new.processes.contains(task)
            || m_result.after.analysis->workload.groups.empty())
            return;
        const auto isUnknown = [&](const Item& item) {
            return item.change == Item::Change::Unknown && item.owner == task;
        };
        if ((!m_hasJobChanged && !m_changedFiles.contains(m_new.processes.at(task)) && m_result.after.group.empty())
            || std::ranges::any_of(m_result.items, isUnknown))
            return;
        std::array<std::string, 2> real;
        std::array<std::optional<Version>, 2> versions{Version(), Version()};
        for (const size_t side : {0, 1}) {
            const analysis::Analysis& analysis = *(side == 0 ? m_result.before : m_result.after).analysis;
            for (const analysis::FinalVariable& variable :
                 analysis.environmentOf(*(side == 0 ? m_old : m_new).processes.at(task))) {
                const std::string value = replaceAll(variable.value, "\n", "\\n");
                real.at(side) += concat(variable.name, "=", value, "\n");
                versions.at(side)->shown +=
                    concat(variable.hasSecretName && !m_options.showsSecrets ? render::mask : variable.name, "=",
                           variable.hasSecretValue && !m_options.showsSecrets ? render::mask : value, "\n");
            }
            versions.at(side)->real = real.at(side);
        }
        add({.kind = Item::Kind::Environment, .owner = task}, versions[0], versions[1]);
    }

    /// The first field that makes Nomad replace the group's allocations; empty if none does.
    std::string replacementCause(const std::string& group)
    {
        const auto [known, isNew] = m_replacements.try_emplace(group);
        const auto consider = [&](const std::string& scope, bool isTask) {
            for (const std::string& path : keysOf(m_old.fields[scope], m_new.fields[scope])) {
                if (known->second.empty() && forcesReplacement(path, isTask)
                    && valueOf(m_old, scope, path) != valueOf(m_new, scope, path))
                    known->second = phrase("%1 changed in %2", path, scope);
            }
        };
        if (!isNew)
            return known->second;
        consider(group, false);
        for (const Parts* parts : {&m_old, &m_new}) {
            for (auto task = parts->processes.lower_bound(group + "/");
                 task != parts->processes.end() && task->first.starts_with(group + "/"); ++task) {
                if (!m_old.processes.contains(task->first) || !m_new.processes.contains(task->first))
                    return known->second = phrase("the group's tasks are others");
                consider(task->first, true);
                if (known->second.empty() && metaOf(m_old, group, task->first) != metaOf(m_new, group, task->first))
                    known->second = phrase("%1 changed in %2", "meta", task->first);
            }
        }
        return known->second;
    }

    static std::string valueOf(Parts& parts, const std::string& scope, const std::string& path)
    {
        const auto found = parts.fields[scope].find(path);
        return found == parts.fields[scope].end() ? "" : found->second.text;
    }

    static Fields metaOf(Parts& parts, const std::string& group, const std::string& task)
    {
        Fields meta;
        for (const std::string& scope : {task, group, std::string()})
            std::ranges::copy_if(parts.fields[scope], std::inserter(meta, meta.end()),
                                 [](const auto& field) { return field.first.starts_with("meta."); });
        return meta;
    }

    Effect effectOn(const std::string& task)
    {
        const workload::Process& process = *(m_new.processes.contains(task) ? m_new : m_old).processes.at(task);
        const auto& supervision = m_result.after.analysis->workload.supervision;
        const std::string& group = process.group;
        if (!m_old.processes.contains(task) || !m_new.processes.contains(task))
            return {task, m_new.processes.contains(task) ? Effect::Kind::Added : Effect::Kind::Removed,
                    (m_new.processes.contains(task) ? m_new : m_old).counts[group]};
        Effect effect{task, Effect::Kind::None, supervision ? 1 : std::min(m_old.counts[group], m_new.counts[group])};
        if (!supervision && m_hasJobChanged) {
            effect.why = replacementCause(group);
            effect.kind = effect.why.empty() ? Effect::Kind::InPlace : Effect::Kind::Replaced;
        }
        for (const workload::Template* source : effect.kind == Effect::Kind::Replaced
                 ? std::vector<const workload::Template*>()
                 : m_changedFiles[&process]) {
            const Effect::Kind kind =
                std::array{Effect::Kind::Restarted, Effect::Kind::Signalled, Effect::Kind::Script, Effect::Kind::None}
                    .at(static_cast<size_t>(m_result.after.analysis->workload.changeModeOf(*source)));
            effect.keepsOldEnvironment = effect.keepsOldEnvironment || source->isEnvironment;
            if (kind > effect.kind || effect.why.empty())
                effect.why = source->isOnce ? phrase("%1 is rendered only once", source->destination)
                                            : phrase("%1 changed", source->destination);
            effect.kind = std::max(kind, effect.kind);
        }
        effect.keepsOldEnvironment = effect.keepsOldEnvironment && effect.kind < Effect::Kind::Restarted;
        return effect;
    }

    Comparison& m_result;
    Options m_options;
    Parts m_old;
    Parts m_new;
    bool m_hasJobChanged = false;
    std::map<const workload::Process*, std::vector<const workload::Template*>> m_changedFiles;
    std::map<std::string, std::string> m_replacements;
};

} // namespace

Comparison compare(Side before, Side after, Options options)
{
    Comparison result{std::move(before), std::move(after)};
    for (const Side* side : {&result.before, &result.after}) {
        if (!side->analysis)
            continue;
        const auto isFatal = [&](const Diagnostic& d) {
            return d.code == Code::UnsetVariable || (side->analysis->isBroken && d.severity() == Severity::Error);
        };
        if (const auto error = std::ranges::find_if(side->analysis->diagnostics, isFatal);
            error != side->analysis->diagnostics.end())
            result.failure = phrase("The side \"%1\" does not evaluate: %2", side->label, error->message());
    }
    if (result.failure.empty())
        Comparer(result, options).run();
    return result;
}

} // namespace jobwright::diff
