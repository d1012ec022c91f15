#include "backend/timeline/template_runner.h"

#include "backend/text/strings.h"

#include <cmath>
#include <utility>

namespace jobwright::timeline {
namespace {

using Status = render::Rendering::Status;

/// Before this, timers were armed right after the initial pass, when no data had come yet.
constexpr Version armsAfterFirstRender{0, 20, 1};
/// This version alone takes a template that waits on its timer for rendered.
constexpr Version countsWaitingAsRendered{0, 20, 0};
/// Before this, a timer's pass started the other timers.
constexpr Version timersKeepApart{0, 40, 0};

bool readsCluster(const render::Rendering& rendering)
{
    return std::ranges::any_of(rendering.reads, [](const render::Read& read) { return read.query.has_value(); });
}

} // namespace

TemplateRunner::TemplateRunner(Clock& clock, Desk& desk, const Rules& rules, Listener listener)
    : m_clock(clock), m_desk(desk), m_version(rules.version), m_retry(rules.retry), m_isOnce(rules.isOnce),
      m_listener(std::move(listener))
{
    for (const Rules::Template& one : rules.templates)
        m_states.push_back({one});
}

void TemplateRunner::start()
{
    stop();
    for (State& state : m_states)
        state = {state.rules};
    m_memory.clear();
    m_isRunning = true;
    m_isArmed = false;
    refresh();
    if (m_version < armsAfterFirstRender) {
        pass(nullptr, true);
        m_isArmed = true;
    }
    if (m_isPaused)
        m_deferred.emplace_back([this] { pass(); });
    else
        pass();
}

void TemplateRunner::stop()
{
    m_isRunning = m_isPaused = m_isRetrying = m_hasRetryTimer = false;
    m_deferred.clear();
    m_plans.cancel();
}

void TemplateRunner::invalidate(size_t index)
{
    const auto found =
        std::ranges::lower_bound(m_states, index, {}, [](const State& state) { return state.rules.index; });
    if (found != m_states.end() && found->rules.index == index)
        found->isOutdated = true;
}

void TemplateRunner::dataChanged(bool isCertain)
{
    if (m_isPaused) {
        m_deferred.emplace_back([this, isCertain] { dataChanged(isCertain); });
        return;
    }
    if (!m_isRunning || m_isRetrying)
        return;
    const bool isWatched = std::ranges::any_of(m_states, &State::isOutdated);
    if (refresh() || (isCertain && isWatched))
        pass();
    else if (!trouble().empty())
        retry(0);
}

void TemplateRunner::resume()
{
    m_isPaused = false;
    for (const Clock::Action& action : std::exchange(m_deferred, {}))
        m_isPaused ? m_deferred.push_back(action) : action();
}

bool TemplateRunner::refresh()
{
    bool isNew = false;
    for (State& state : m_states) {
        if (!std::exchange(state.isOutdated, false) || (m_isOnce && state.hasRendered))
            continue;
        render::Rendering rendering = m_desk.render(state.rules.index, m_memory);
        isNew =
            isNew || rendering.status != state.rendering.status || rendering.output.text != state.rendering.output.text;
        state.rendering = std::move(rendering);
    }
    return isNew;
}

void TemplateRunner::pass(const State* fired, bool isInitial)
{
    std::vector<size_t> written;
    bool allNow = true;
    bool allOrWaiting = true;
    for (State& state : m_states) {
        const render::Rendering& rendering = state.rendering;
        const bool isThere = rendering.status == Status::Rendered;
        const bool waits = m_isArmed && !m_isOnce && state.rules.wait.min > 0 && &state != fired;
        if (!m_isRunning)
            return;
        if (rendering.status == Status::Failed && state.rules.errorIsFatal)
            return fail(rendering.shownError(false));
        if (const render::Read* blocker = rendering.blocker(); blocker != nullptr && rendering.status == Status::Blocked
            && std::exchange(state.blockedOn, blocker->name) != blocker->name)
            m_desk.noteBlocked(state.rules.index, *blocker);
        if (!isThere || (isInitial && readsCluster(rendering)) || waits) {
            if (isThere && waits && (fired == nullptr || m_version < timersKeepApart))
                tick(state);
            allNow = false;
            allOrWaiting = allOrWaiting && (state.hasRendered || (isThere && waits));
            continue;
        }
        const Outcome<bool> differs = attempt([&] { return m_desk.write(state.rules.index, rendering); });
        if (!differs.value)
            return fail(differs.error);
        if (*differs.value)
            written.push_back(state.rules.index);
        state.hasRendered = true;
        state.blockedOn.clear();
    }
    const bool allOnce = std::ranges::all_of(m_states, &State::hasRendered);
    m_isArmed = m_isArmed || allOnce;
    if (!m_isRetrying && !trouble().empty())
        retry(0);
    if (m_isRunning)
        m_listener.passEnded(written,
                             m_version < countsWaitingAsRendered
                                 ? allNow
                                 : (m_version == countsWaitingAsRendered ? allOrWaiting : allOnce));
}

void TemplateRunner::tick(State& state)
{
    const bool isNew = !state.firstChange;
    state.firstChange = state.firstChange.value_or(m_clock.now());
    const auto [least, most] = state.rules.wait;
    state.due = std::min(m_clock.now() + std::min(least, golib::eternity),
                         *state.firstChange + std::clamp(most, std::min(least, golib::eternity), golib::eternity));
    if (!isNew)
        return;
    m_desk.noteWaiting(state.rules.index);
    awaitTimer(state);
}

void TemplateRunner::awaitTimer(State& state)
{
    m_clock.after(state.due - m_clock.now(), m_plans.unlessCancelled([this, &state] {
        if (m_isPaused) {
            m_deferred.emplace_back([this, &state] { awaitTimer(state); });
        } else if (m_clock.now() < state.due) {
            awaitTimer(state);
        } else {
            state.firstChange.reset();
            pass(&state);
        }
    }));
}

// A key that is absent is waited for without end. A failed request is not, nor is a secret that is absent.
std::string TemplateRunner::trouble() const
{
    for (const State& state : m_states) {
        if (m_isOnce && state.hasRendered)
            continue;
        if (std::string outage = m_desk.outage(); !outage.empty() && readsCluster(state.rendering))
            return outage;
        const render::Read* read = state.rendering.blocker();
        if (read != nullptr && read->query && read->answer.cause != cluster::Answer::Cause::NotCaptured
            && (read->answer.state == cluster::Answer::State::Failed || read->query->agent() == cluster::Agent::Vault))
            return concat(read->shownName(false), ": ", read->shownWhy(false));
    }
    return {};
}

void TemplateRunner::retry(int64_t attempt)
{
    if (m_retry.attempts != 0 && attempt >= m_retry.attempts)
        return fail(phrase("its retries have run out: %1", trouble()));
    // Only an outage keeps other changes from arriving.
    m_isRetrying = !m_desk.outage().empty();
    if (attempt == 0 && std::exchange(m_hasRetryTimer, true))
        return;
    const double sleep =
        static_cast<double>(m_retry.backoff) * std::pow(2.0, static_cast<double>(std::min<int64_t>(attempt, 60)));
    const int64_t longest =
        m_retry.longestBackoff > 0 ? std::min(m_retry.longestBackoff, golib::eternity) : golib::eternity;
    m_clock.after(static_cast<int64_t>(std::clamp<double>(sleep, 1e6, std::max<double>(1e6, longest))),
                  m_plans.unlessCancelled([this, attempt] {
                      if (m_desk.outage().empty()) {
                          m_isRetrying = false;
                          std::ranges::for_each(m_states, [](State& state) { state.isOutdated = true; });
                          dataChanged(false);
                      }
                      m_hasRetryTimer = m_isRunning && !trouble().empty();
                      if (m_hasRetryTimer)
                          retry(attempt + 1);
                  }));
}

void TemplateRunner::fail(const std::string& reason)
{
    stop();
    m_listener.failed(reason);
}

} // namespace jobwright::timeline
