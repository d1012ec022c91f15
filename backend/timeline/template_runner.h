#pragma once

#include "backend/render/renderer.h"
#include "backend/timeline/clock.h"
#include "backend/timeline/scenario.h"

namespace jobwright::timeline {

/// consul-template's runner, which Nomad has too: passes, waits and retries. Templates are known by their index.
class TemplateRunner {
public:
    /// Where templates are rendered and written, and who hears of it.
    class Desk {
    public:
        virtual ~Desk() = default;
        [[nodiscard]] virtual render::Rendering render(size_t index, render::Memory& memory) = 0;
        /// Returns whether the file now differs. Throws a `Failure`.
        virtual bool write(size_t index, const render::Rendering& rendering) = 0;
        /// Why the cluster cannot be reached; empty if it can.
        [[nodiscard]] virtual std::string outage() const = 0;
        virtual void noteBlocked(size_t index, const render::Read& read) = 0;
        virtual void noteWaiting(size_t index) = 0;
    };
    struct Listener {
        /// `isReady` once every template counts as rendered.
        std::function<void(const std::vector<size_t>& written, bool isReady)> passEnded;
        std::function<void(const std::string& reason)> failed;
    };
    struct Rules {
        struct Template {
            size_t index = 0;
            workload::Wait wait;
            bool errorIsFatal = true;
        };

        std::vector<Template> templates;
        Version version;
        workload::Retry retry;
        bool isOnce = false;
    };

    TemplateRunner(Clock& clock, Desk& desk, const Rules& rules, Listener listener);

    void start();
    void stop();
    /// Something that template `index` read may have changed.
    void invalidate(size_t index);
    /// Runs a pass if that changes any output, or in any case if `isCertain` that a watched value is another.
    void dataChanged(bool isCertain);
    /// No pass runs while paused; what falls due is done on resuming.
    void pause() { m_isPaused = true; }
    void resume();

private:
    struct State {
        Rules::Template rules;
        render::Rendering rendering;
        bool isOutdated = true;
        bool hasRendered = false;
        std::string blockedOn;
        /// While its timer runs: when the first change came, and when the timer fires.
        std::optional<int64_t> firstChange;
        int64_t due = 0;
    };

    /// Returns whether any output or status is new.
    bool refresh();
    void pass(const State* fired = nullptr, bool isInitial = false);
    void tick(State& state);
    void awaitTimer(State& state);
    [[nodiscard]] std::string trouble() const;
    void retry(int64_t attempt);
    void fail(const std::string& reason);

    Clock& m_clock;
    Desk& m_desk;
    Version m_version;
    workload::Retry m_retry;
    bool m_isOnce;
    Listener m_listener;
    std::vector<State> m_states;
    render::Memory m_memory;
    Plans m_plans;
    std::vector<Clock::Action> m_deferred;
    bool m_isRunning = false;
    bool m_isPaused = false;
    bool m_isArmed = false;
    bool m_isRetrying = false;
    bool m_hasRetryTimer = false;
};

} // namespace jobwright::timeline
