#include "backend/render/env_file.h"
#include "backend/render/pass.h"

#include <utility>

namespace jobwright::render {
namespace {

using Status = Rendering::Status;

const Function deniedFunction{"denied(arguments ...string)", "",
                              [](const Call&) -> Value { fail("this function is disabled"); }};

/// A trailing `*` stands for any ending, as in consul-template's `function_denylist`.
bool isDenied(std::string_view name, const std::vector<std::string>& denied)
{
    return std::ranges::any_of(denied, [name](std::string_view pattern) {
        return pattern.ends_with('*') ? name.starts_with(withoutSuffix(pattern, "*")) : name == pattern;
    });
}

bool usesAny(const std::vector<Read>& reads, Read::Status status)
{
    return std::ranges::any_of(reads, [status](const Read& read) { return read.isUsed && read.status == status; });
}

/// Runs passes until one misses nothing new. An error in any pass is final.
void runPasses(const gotemplate::Template& parsed, const workload::Template& source, Session& session,
               limits::Budget& budget, Rendering& result)
{
    for (size_t count = 1;; ++count) {
        Pass pass(parsed, source.failsOnMissingKey, budget, session, false);
        result.error = pass.run();
        const bool missedAny = pass.fetchMissed();
        result.failedBeforeData = result.error && missedAny;
        if (!result.error && missedAny && count == limits::templatePasses)
            result.error = {
                phrase("Its look-ups lead to further ones more than %1 times. Jobwright stops at that limit.", count)};
        if (result.error || !missedAny) {
            result.output = pass.takeOutput();
            result.missedKeys = pass.takeMissedKeys();
            return;
        }
        // Going on with only part of a batch would be a pass that the real renderer need not make.
        if (usesAny(session.reads, Read::Status::Pending))
            return;
    }
}

/// Whether the same error stands when all data is there from the start.
bool failsAnyway(const gotemplate::Template& parsed, const workload::Template& source, const Session& failed,
                 limits::Budget& budget, ByteRange place)
{
    Session session{failed.workload, failed.process, failed.surroundings};
    const std::optional<gotemplate::Error> error = Pass(parsed, source.failsOnMissingKey, budget, session, true).run();
    return error && error->range == place && !usesAny(session.reads, Read::Status::Blocked)
        && !usesAny(session.reads, Read::Status::Pending);
}

} // namespace

Renderer::Renderer(const workload::Workload& workload, Surroundings surroundings, std::stop_token stop)
    : m_workload(workload), m_surroundings(std::move(surroundings)), m_stop(std::move(stop)),
      m_functions(functions(workload.deniedFunctions))
{
}

std::shared_ptr<const gotemplate::Template> Renderer::parsed(const workload::Template& source)
{
    if (!source.text)
        return nullptr;
    const gotemplate::Delimiters delimiters{source.leftDelimiter, source.rightDelimiter};
    const auto& functions = source.deniedFunctions.empty() ? m_functions : render::functions(source.deniedFunctions);
    if (&functions != &m_functions)
        return std::make_shared<const gotemplate::Template>(source.text->text, delimiters, functions);
    auto& known = m_parsed[{source.text->text, delimiters}];
    if (!known)
        known = std::make_shared<const gotemplate::Template>(source.text->text, delimiters, functions);
    return known;
}

Rendering Renderer::render(const workload::Process& process, const workload::Template& source, Memory* memory)
{
    const std::shared_ptr<const gotemplate::Template> text = parsed(source);
    if (text == nullptr)
        return {};
    if (text->error())
        return {.status = Status::Failed, .error = text->error(), .failedToParse = true};

    Rendering result{.parsed = text};
    Session session{m_workload, process, m_surroundings, memory};
    limits::Budget budget(std::min(limits::templateSteps, m_stepsLeft), m_stop);
    runPasses(*text, source, session, budget, result);
    if (result.error && result.failedBeforeData)
        result.failedBeforeData =
            budget.spent() < limits::templateSteps && !failsAnyway(*text, source, session, budget, result.error->range);
    m_stepsLeft -= std::min(m_stepsLeft, budget.spent());
    result.reads = std::move(session.reads);

    if (result.error)
        result.status = result.error->isPlaceholder ? Status::Blocked : Status::Failed;
    else if (usesAny(result.reads, Read::Status::Pending))
        result.status = Status::Pending;
    else
        result.status = usesAny(result.reads, Read::Status::Blocked) ? Status::Blocked : Status::Rendered;
    if (result.status == Status::Blocked && !result.error)
        result.draft = std::exchange(result.output, {});
    else if (result.status != Status::Rendered)
        result.output = {};
    else if (source.isEnvironment)
        readEnvironment(result);
    return result;
}

const gotemplate::FunctionTable& functions(const std::vector<std::string>& denied)
{
    static std::mutex mutex;
    static std::map<std::vector<std::string>, gotemplate::FunctionTable> tables;
    const std::lock_guard lock(mutex);
    if (const auto found = tables.find(denied); found != tables.end())
        return found->second;
    const std::initializer_list<std::span<const Function>> groups{gotemplate::builtinFunctions(),
                                                                  consulFunctions(),
                                                                  nomadFunctions(),
                                                                  vaultFunctions(),
                                                                  hostFunctions(),
                                                                  textFunctions(),
                                                                  collectionFunctions(),
                                                                  mathFunctions(),
                                                                  formatFunctions(),
                                                                  sprigTextFunctions(),
                                                                  sprigWordFunctions(),
                                                                  sprigCollectionFunctions(),
                                                                  sprigMathFunctions(),
                                                                  sprigTimeFunctions(),
                                                                  sprigCryptoFunctions(),
                                                                  sprigVersionFunctions(),
                                                                  sprigUrlFunctions()};
    gotemplate::FunctionTable& table = tables.try_emplace(denied, groups).first->second;
    const gotemplate::FunctionTable builtins{gotemplate::builtinFunctions()};
    for (const auto& [name, entry] : table.entries()) {
        if (isDenied(name, denied) && builtins.find(name) == nullptr)
            table.define(name, deniedFunction);
    }
    return table;
}

} // namespace jobwright::render
