// Mistakes of order and timing. Most describe a risk that a correct job may take knowingly, and so are hints.

#include "backend/checks/workload_rules.h"

#include "backend/golib/path.h"
#include "backend/golib/regexp.h"
#include "backend/hcl/json_syntax.h"
#include "backend/hcl/rewriter.h"
#include "backend/text/unicode.h"

namespace jobwright::checks {
namespace {

using render::Preview;
using render::Read;
using timeline::Version;
using workload::ChangeMode;
using workload::Stage;
using QueryKind = cluster::Query::Kind;

auto liveReads(const Preview& preview)
{
    return preview.rendering.reads | std::views::filter([once = preview.source->isOnce](const Read& read) {
               return !once && read.isUsed && read.query && !read.hasSecretName;
           });
}

bool reactsWith(const Preview& preview, ChangeMode mode)
{
    return preview.source->changeMode == mode && !liveReads(preview).empty();
}

/// Offers to give `block` the argument `name`, if the block is written out in the file.
void offer(Diagnostic& diagnostic, const Subject& subject, const Node* block, std::string_view name,
           std::string_view expression)
{
    if (block != nullptr && block->block != nullptr && !hcl::looksLikeJson(subject.sources[mainFile].text()))
        diagnostic.fix = hcl::Rewriter(subject.sources[mainFile].text())
                             .setAttribute(hcl::contentOf(*block->block), name, expression);
}

std::string durationText(int64_t duration)
{
    return concat("\"", golib::formatDuration((duration + golib::second - 1) / golib::second * golib::second), "\"");
}

class Hazards {
public:
    explicit Hazards(const ProcessScope& scope)
        : m_scope(scope), m_process(scope.process), m_diagnostics(scope.diagnostics)
    {
    }

    void checkTask()
    {
        for (const Preview& preview : m_scope.previews) {
            for (const Read& read : liveReads(preview)) {
                if (read.query->kind == QueryKind::Service || read.query->kind == QueryKind::NomadService)
                    checkServiceRead(preview, read);
            }
            if (reactsWith(preview, ChangeMode::Restart))
                checkRestarting(preview);
        }
        checkTogether();
        if (m_process.killTimeout > 30 * golib::second)
            m_diagnostics.add(Code::CappedKillTimeout, m_process.block->place("kill_timeout"));
    }

    void checkSupervisor(const workload::Supervision& supervision)
    {
        const auto waits = [](const Preview& preview) {
            return preview.source->wait.value_or(workload::Wait()).min > 0 && !liveReads(preview).empty();
        };
        const auto waiting = std::ranges::count_if(m_scope.previews, waits);
        const Version version = m_scope.subject.versions.consulTemplate;
        if (!supervision.child.words.empty() && waiting > 0 && version == Version{0, 20, 0})
            m_diagnostics.add(Code::ExecBeforeRender, supervision.child.span,
                              phrase("With wait set, version 0.20.0 starts this child before its files exist."));
        if (!supervision.child.words.empty() && waiting > 1 && version < Version{0, 20, 0})
            m_diagnostics.add(Code::ExecBeforeRender, supervision.child.span,
                              phrase("With two waiting templates, this version never starts the child."));
        for (const workload::Template& source : m_process.templates) {
            const std::string line = join(source.command.words, " ");
            if (!line.empty() && !supervision.child.words.empty() && !contains(line, "||")
                && source.command.timeout > 0)
                m_diagnostics.add(Code::FragileCommand, source.command.span,
                                  golib::formatDuration(source.command.timeout));
        }
    }

    void checkPairs()
    {
        const Preview* certificate = nullptr;
        const Preview* key = nullptr;
        for (const Preview& preview : m_scope.previews) {
            const std::string_view text = preview.source->text ? std::string_view(preview.source->text->text) : "";
            const bool reacts = m_scope.group != nullptr ? preview.source->changeMode != ChangeMode::Noop
                                                         : !preview.source->command.words.empty();
            if (const size_t at = text.find("timestamp"); at != std::string_view::npos && m_scope.previews.size() > 1
                && reacts && !liveReads(preview).empty()
                && golib::Regexp(R"((\{\{|\(|:=)-? *timestamp\b)").matches(text))
                m_diagnostics.add(Code::SelfChangingOutput, preview.placeOf(ByteRange::between(at, at + 9)));
            if (!reacts || preview.source->isOnce
                || !contains(text, m_scope.group != nullptr ? "secret" : preview.source->leftDelimiter))
                continue;
            const std::string name = toLower(golib::baseName(preview.source->destination));
            if (name.ends_with(".key") || name.ends_with("key.pem"))
                key = &preview;
            else if (name.ends_with(".crt") || name.ends_with("cert.pem"))
                certificate = &preview;
        }
        if (certificate != nullptr && key != nullptr)
            m_diagnostics.add(Code::SplitPair, key->source->span, certificate->source->destination);
    }

private:
    void checkServiceRead(const Preview& preview, const Read& read)
    {
        const workload::Template& source = *preview.source;
        const Span place = preview.placeOf(read.place);
        const auto isRead = [&](const workload::Service& service) {
            return service.isNomads == (read.query->kind == QueryKind::NomadService)
                && equalsIgnoringCase(service.name, read.query->name);
        };
        const int64_t wait = m_scope.subject.versions.waitOf(source).min;
        if (const auto own = std::ranges::find_if(m_process.services, isRead); own != m_process.services.end()) {
            if (source.changeMode == ChangeMode::Noop && source.isEnvironment)
                m_diagnostics.add(Code::OwnService, place, own->name);
            else if (source.changeMode == ChangeMode::Restart
                     && (wait == 0
                         || (!own->isNomads
                             && timeline::timeToPass(*own, m_scope.subject.scenario.of(m_process)) > wait)))
                m_diagnostics.add(Code::RestartLoop, place, own->name);
            return;
        }
        const auto [first, last] = m_scope.services.equal_range(toLower(read.query->name));
        const auto registered =
            std::find_if(first, last, [&](const auto& entry) { return isRead(*entry.second.first); });
        if (registered == last)
            return;
        const bool isThereFirst = std::ranges::any_of(
            m_scope.group->services, [&](const workload::Service& s) { return isRead(s) && s.checkInterval == 0; });
        const auto tasks = m_scope.subject.workload.processesOf(*m_scope.group);
        const bool isGated = std::ranges::any_of(
            tasks, [](const workload::Process& p) { return p.stage == Stage::Prestart && !p.isSidecar; });
        if (source.isEnvironment && !isThereFirst && !isGated && !contains(source.text->text, "else"))
            m_diagnostics.add(Code::EmptyAtStart, place, read.query->name);

        const auto [service, delay] = registered->second;
        if (const int64_t lag = wait + source.splay;
            !source.isEnvironment && source.changeMode != ChangeMode::Noop && delay == 0 && service->checkInterval > 0)
            m_diagnostics.add(Code::NoShutdownDelay, service->span, source.destination, service->name,
                              golib::formatDuration(lag));
    }

    void checkRestarting(const Preview& preview)
    {
        const workload::Template& source = *preview.source;
        const Span place = source.block->place("change_mode");
        const Read& read = liveReads(preview).front();
        if (m_process.isOneShot()) {
            if (source.block->find("change_mode") != nullptr)
                offer(m_diagnostics.add(Code::OneShotRestart, place), m_scope.subject, source.block, "once", "true");
            return;
        }
        if (m_scope.group->count > 1 && !m_process.services.empty() && source.splay <= 5 * golib::second
            && m_scope.group->block->child("update") != nullptr)
            offer(m_diagnostics.add(Code::SimultaneousRestart, place, read.name, m_scope.group->count,
                                    golib::formatDuration(source.splay)),
                  m_scope.subject, source.block, "splay", "\"2m\"");
        if (m_process.shutdownDelay > 0 && !m_process.services.empty())
            m_diagnostics.add(Code::SkippedDelay, place);
        if (!source.isEnvironment || m_scope.subject.versions.waitOf(source).min == 0)
            return;
        for (const Read& own : liveReads(preview)) {
            const auto [entry, isFirst] = m_restartingReads.emplace(*own.query, &source);
            if (!isFirst && entry->second != &source)
                m_diagnostics.add(Code::DroppedRestart, source.span, entry->second->destination, own.name);
        }
    }

    void checkTogether()
    {
        const std::span<const Preview> previews = m_scope.previews;
        const auto isNoop = [](const Preview& p) { return p.source->changeMode == ChangeMode::Noop; };
        const auto liveEnvironment = std::ranges::find_if(
            previews, [](const Preview& p) { return p.source->isEnvironment && !liveReads(p).empty(); });
        if (liveEnvironment != previews.end() && std::ranges::all_of(previews, isNoop)
            && !m_process.restart.rendersTemplates && !m_process.isOneShot())
            offer(m_diagnostics.add(Code::FrozenEnvironment, liveEnvironment->source->block->place("change_mode")),
                  m_scope.subject, liveEnvironment->source->block, "change_mode", "\"restart\"");

        const auto signalling =
            std::ranges::find_if(previews, [](const Preview& p) { return reactsWith(p, ChangeMode::Signal); });
        if (signalling != previews.end() && m_scope.subject.versions.nomad < Version{2, 0, 3})
            m_diagnostics.add(Code::SignalBetweenRestarts, signalling->source->block->place("change_mode"));

        const auto& templates = m_process.templates;
        const auto once = std::ranges::find_if(templates, &workload::Template::isOnce);
        const auto watched = std::ranges::find_if_not(templates, &workload::Template::isOnce);
        if (once != templates.end() && watched != templates.end()
            && std::ranges::any_of(templates, &workload::Template::isEnvironment))
            offer(m_diagnostics.add(Code::MixedOnce, once->block->place("once")), m_scope.subject, once->block, "once",
                  "false");
    }

    const ProcessScope& m_scope;
    const workload::Process& m_process;
    Diagnostics& m_diagnostics;
    std::map<cluster::Query, const workload::Template*> m_restartingReads;
};

} // namespace

void checkHazards(const ProcessScope& scope)
{
    Hazards hazards(scope);
    if (scope.group != nullptr)
        hazards.checkTask();
    if (const auto& supervision = scope.subject.workload.supervision)
        hazards.checkSupervisor(*supervision);
    hazards.checkPairs();
}

void checkGroupHazards(const Subject& subject, const workload::Group& group, Diagnostics& diagnostics)
{
    const auto checkPatience = [&](const workload::Service& service, int64_t needed) {
        if (service.patience && *service.patience < needed)
            diagnostics.add(Code::ShortGrace, service.patiencePlace, golib::formatDuration(*service.patience),
                            golib::formatDuration(needed));
    };
    int64_t prestart = 0;
    int64_t passing = 0;
    int64_t healthy = 0;
    const workload::Process* checkedSidecar = nullptr;
    const workload::Process* firstMain = nullptr;
    bool isGated = false;
    for (const workload::Process& process : subject.workload.processesOf(group)) {
        const timeline::Behaviour behaviour = subject.scenario.of(process);
        const bool gates = process.stage == Stage::Prestart && !process.isSidecar;
        isGated = isGated || gates;
        prestart = std::max(prestart, gates ? behaviour.runsFor.value_or(0) : 0);
        healthy = std::max(healthy, behaviour.healthyAfter);
        for (const workload::Service& service : process.services) {
            passing = std::max(passing, timeline::timeToPass(service, behaviour));
            checkPatience(service, behaviour.healthyAfter);
            checkedSidecar = process.stage == Stage::Prestart && process.isSidecar && service.checkInterval > 0
                ? &process
                : checkedSidecar;
        }
        firstMain = firstMain == nullptr && process.stage == Stage::Main ? &process : firstMain;
    }
    if (checkedSidecar != nullptr && firstMain != nullptr && !isGated)
        diagnostics.add(Code::UngatedStart, checkedSidecar->span, firstMain->name, checkedSidecar->name);
    for (const workload::Service& service : group.services) {
        checkPatience(service, prestart + healthy);
        passing = std::max(passing, service.checkInterval > 0 ? healthy : 0);
    }
    const workload::UpdatePolicy& update = group.update;
    const int64_t needed =
        prestart + (update.waitsForChecks ? passing : 0) + std::min(update.minHealthyTime, golib::eternity);
    if (update.maxParallel > 0 && needed > update.healthyDeadline && update.minHealthyTime < update.healthyDeadline)
        offer(diagnostics.add(Code::ShortDeadline, update.deadlinePlace, golib::formatDuration(needed),
                              golib::formatDuration(update.healthyDeadline)),
              subject, group.block->child("update"), "healthy_deadline", durationText(needed + (needed / 2)));
}

} // namespace jobwright::checks
