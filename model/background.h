#pragma once

#include "backend/text/failure.h"

#include <functional>
#include <memory>
#include <stop_token>

namespace jobwright::model {

/// Runs work off the UI thread. New work cancels the one before, whose result is never delivered; so does destruction.
class Background {
public:
    /// Work that waits for the network or a process has threads of its own, so that it never holds up a preview.
    enum class Kind : uint8_t { Computing, Waiting };

    explicit Background(Kind kind = Kind::Computing) : m_kind(kind) {}
    ~Background() { cancel(); }
    Background(const Background&) = delete;
    Background& operator=(const Background&) = delete;

    /// `work` takes a `std::stop_token`. `done` gets its result on the UI thread.
    template <typename Work, typename Done>
    void run(Work work, Done done)
    {
        cancel();
        m_isBusy = true;
        start([this, work = std::move(work), done = std::move(done), stop = m_current.get_token()] {
            if (stop.stop_requested())
                return;
            const auto result = std::make_shared<decltype(work(stop))>(work(stop));
            post(stop, [this, done, result] {
                m_isBusy = false;
                done(std::move(*result));
            });
        });
    }

    void cancel();
    [[nodiscard]] bool isBusy() const { return m_isBusy; }

    /// Waits for all such work, cancelled or not.
    static void finishComputing();
    /// From the work: runs `action` on the UI thread, unless the work has been cancelled by then.
    static void post(const std::stop_token& stop, std::function<void()> action);

private:
    void start(std::function<void()> task) const;

    Kind m_kind;
    std::stop_source m_current;
    bool m_isBusy = false;
};

/// Lets go of `value` on another thread, since taking a large result apart would stall this one.
void retire(std::shared_ptr<const void> value);

} // namespace jobwright::model
