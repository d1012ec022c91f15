#include "backend/timeline/world.h"

#include "backend/text/strings.h"

#include <utility>

namespace jobwright::timeline {
namespace {

using cluster::Answer;
using cluster::Query;

constexpr int64_t open = -1;
constexpr auto isLater = [](const auto& left, const auto& right) {
    return std::tie(left.time, left.order) > std::tie(right.time, right.order);
};

} // namespace

World::World(const Setup& setup, Luck luck, const std::stop_token& stop)
    : setup(setup), m_luck(luck), m_budget(limits::simulationSteps, stop),
      m_data(setup.data ? setup.data : cluster::Snapshot::empty())
{
    for (const auto& [key, value] : setup.scenario.keys)
        m_data.apply({.name = key, .value = value});
}

void World::schedule(int64_t delay, int64_t spread, Action action)
{
    m_heap.push_back(
        {m_now + std::clamp<int64_t>(delay, 0, golib::eternity), m_scheduled++, spread, m_cause, std::move(action)});
    std::ranges::push_heap(m_heap, isLater);
}

void World::after(int64_t delay, Action action)
{
    schedule(delay, m_spread, std::move(action));
}

void World::between(int64_t least, int64_t most, Action action)
{
    least = std::clamp<int64_t>(least, 0, golib::eternity);
    most = std::clamp(most, least, golib::eternity);
    const int64_t half = (most - least) / 2;
    if (half == 0 || m_luck == Luck::Even)
        schedule(least + half, std::min(m_spread + half, golib::eternity), std::move(action));
    else
        schedule((m_draws++ % 2 == 0) == (m_luck == Luck::EarlyFirst) ? least : most, m_spread, std::move(action));
    hasDrawn = hasDrawn || half > 0;
}

bool World::toss(bool usual)
{
    hasDrawn = true;
    return m_luck == Luck::Even ? usual : m_luck == Luck::EarlyFirst;
}

void World::run(int64_t until)
{
    while (!m_heap.empty() && m_heap.front().time <= until && !m_isHalted) {
        m_budget.spend();
        std::ranges::pop_heap(m_heap, isLater);
        const Due due = std::move(m_heap.back());
        m_heap.pop_back();
        m_now = due.time;
        m_spread = due.spread;
        m_cause = due.cause;
        due.action();
    }
}

Answer World::read(const Query& query)
{
    if (!hasConsul() && query.agent() == cluster::Agent::Consul)
        return Answer::failed(Answer::Cause::Unreachable, phrase("Consul cannot be reached"));
    Answer answer = m_data.read(query);
    // What nobody has captured, a simulation can still register.
    const bool isService = query.kind == Query::Kind::Service || query.kind == Query::Kind::NomadService;
    if (isService && answer.cause == Answer::Cause::NotCaptured)
        return query.kind == Query::Kind::Service ? Answer::of(std::vector<cluster::Instance>())
                                                  : Answer::of(std::vector<cluster::NomadService>());
    return answer;
}

void World::watch(const Query& query, SimulatedDesk& desk, size_t index)
{
    m_watchers[query].try_emplace({desk.laneOf(0), index}, &desk);
}

void World::apply(const cluster::Change& change)
{
    const Query own = change.query();
    const bool isService = own.kind == Query::Kind::Service || own.kind == Query::Kind::NomadService;
    const Answer before = isService ? Answer() : m_data.read(own);
    m_data.apply(change);
    const auto valueOf = [](const Answer& answer) {
        return answer.list<cluster::KeyValue>().empty() ? std::nullopt
                                                        : std::optional(answer.list<cluster::KeyValue>()[0].value);
    };
    if (own.kind == Query::Kind::Key && valueOf(before) == valueOf(m_data.read(own)))
        return;
    std::vector<SimulatedDesk*> desks;
    const auto tell = [&](const Query& first, bool isByName) {
        for (auto entry = m_watchers.lower_bound(first); entry != m_watchers.end() && entry->first.kind == first.kind
             && (!isByName || entry->first.name == first.name);
             ++entry) {
            if (!change.mayAffect(entry->first))
                continue;
            for (const auto& [place, desk] : entry->second) {
                m_budget.spend();
                for (TemplateRunner* runner : desk->runners)
                    runner->invalidate(place.second);
                desks.push_back(desk);
            }
        }
    };
    tell({own.kind, own.name}, true);
    for (const Query::Kind listing :
         {Query::Kind::Keys, Query::Kind::Services, Query::Kind::NomadServices, Query::Kind::NomadVariables})
        tell({listing}, false);
    desks.erase(std::unique(desks.begin(), desks.end()), desks.end());
    // An instance may be filtered out of what a template sees, and a deleted key keeps its value there.
    const bool isCertain = !isService && change.kind != cluster::Change::Kind::DeleteKey;
    for (SimulatedDesk* desk : desks) {
        after(0, [desk, isCertain] {
            for (TemplateRunner* runner : desk->runners)
                runner->dataChanged(isCertain);
        });
    }
}

void World::loseConsul(int64_t duration)
{
    m_consulReturns = std::max(m_consulReturns, m_now + duration);
    for (const auto& [query, watchers] : m_watchers) {
        for (const auto& [place, desk] : watchers) {
            for (TemplateRunner* runner : desk->runners)
                after(0, [runner] { runner->dataChanged(false); });
        }
    }
}

size_t World::addLane(Lane lane)
{
    m_budget.spend(limits::simulationSteps / limits::simulationLanes);
    timeline.lanes.push_back(std::move(lane));
    return timeline.lanes.size() - 1;
}

Event& World::record(size_t lane, Event::Kind kind, std::string why)
{
    m_budget.spend(limits::simulationSteps / limits::simulationEvents);
    timeline.lanes[lane].events.push_back(timeline.events.size());
    return timeline.events.emplace_back(
        Event{m_now, m_spread, kind, lane, std::exchange(m_cause, timeline.events.size()), std::move(why)});
}

void World::enter(size_t lane, Stretch::Phase phase, std::string why)
{
    leave(lane);
    timeline.lanes[lane].stretches.push_back({m_now, open, phase, std::move(why)});
}

void World::leave(size_t lane)
{
    std::vector<Stretch>& stretches = timeline.lanes[lane].stretches;
    if (stretches.empty() || stretches.back().end != open)
        return;
    stretches.back().end = m_now;
    if (stretches.back().begin == m_now)
        stretches.pop_back();
}

void World::note(const std::string& text)
{
    constexpr size_t mostNotes = 20;
    if (timeline.notes.size() < mostNotes && std::ranges::count(timeline.notes, text) == 0)
        timeline.notes.push_back(text);
}

SimulatedDesk::SimulatedDesk(World& world, render::Renderer& renderer, const workload::Process& process, size_t lane)
    : m_world(world), m_renderer(renderer), m_process(process), m_lane(lane), m_files(process.templates.size())
{
    for (const workload::Template& source : process.templates) {
        const Lane& owner = world.timeline.lanes[lane];
        world.addLane(
            {Lane::Kind::Template, owner.task, source.destination, owner.job, source.span, {}, {}, owner.path});
    }
}

render::Rendering SimulatedDesk::render(size_t index, render::Memory& memory)
{
    m_renderer.setTime(golib::Time{1'700'000'000}.plus(m_world.now()));
    const workload::Template& source = m_process.templates[index];
    render::Rendering rendering = m_renderer.render(m_process, source, &memory);
    for (const render::Read& read : rendering.reads) {
        if (!read.query)
            continue;
        m_world.watch(*read.query, *this, index);
        m_readsConsul = m_readsConsul || read.query->agent() == cluster::Agent::Consul;
    }
    // What a preview cannot know must not pass for something that holds the task up.
    const render::Read* blocker = rendering.blocker();
    if (rendering.status == render::Rendering::Status::Blocked
        && (blocker == nullptr || blocker->answer.cause == Answer::Cause::NotCaptured)) {
        m_world.note(
            phrase("Assumed: %1 renders at once, though it cannot be previewed with this data.", source.destination));
        return {.status = render::Rendering::Status::Rendered, .output = std::move(rendering.draft)};
    }
    return rendering;
}

bool SimulatedDesk::write(size_t index, const render::Rendering& rendering)
{
    File& file = m_files[index];
    m_world.leave(laneOf(index));
    if (file.text == rendering.output.text)
        return false;
    file = {rendering.output.text};
    const bool shows = m_world.setup.showsSecrets;
    for (const render::EnvEntry& entry : rendering.environment)
        file.variables.emplace_back(entry.shownName(shows), entry.shownValue(shows));
    m_world.spendOnText(file.text->size());
    m_world.record(laneOf(index), Event::Kind::Rendered).content =
        shows || !rendering.hasSecrets() ? rendering.output.text : rendering.shownOutput(false).text;
    return true;
}

std::string SimulatedDesk::outage() const
{
    return m_world.hasConsul() || !m_readsConsul ? std::string() : phrase("Consul cannot be reached");
}

void SimulatedDesk::noteBlocked(size_t index, const render::Read& read)
{
    const std::string why =
        concat(read.shownName(m_world.setup.showsSecrets), ": ", read.shownWhy(m_world.setup.showsSecrets));
    const size_t cause = m_world.cause();
    m_world.record(laneOf(index), Event::Kind::Blocked, why);
    m_world.setCause(cause);
    m_world.enter(laneOf(index), Stretch::Phase::Blocked, why);
}

void SimulatedDesk::noteWaiting(size_t index)
{
    m_world.enter(laneOf(index), Stretch::Phase::Waiting, phrase("its wait lets the data settle"));
}

SimulatedDesk::Variables SimulatedDesk::variables(bool ofOnce) const
{
    std::map<std::string, std::string> merged;
    for (size_t index = 0; index < m_files.size(); ++index) {
        for (const auto& [name, value] : m_process.templates[index].isOnce == ofOnce
                 ? std::span(m_files[index].variables)
                 : std::span<const Variables::value_type>())
            merged[name] = value;
    }
    return {merged.begin(), merged.end()};
}

void SimulatedDesk::leaveLanes()
{
    for (size_t index = 0; index < m_files.size(); ++index)
        m_world.leave(laneOf(index));
}

} // namespace jobwright::timeline
