#pragma once

#include <cstdint>
#include <functional>

namespace jobwright::timeline {

/// Time for the state machines: virtual to predict, real to rehearse. Durations are nanoseconds.
class Clock {
public:
    using Action = std::function<void()>;

    virtual ~Clock() = default;
    [[nodiscard]] virtual int64_t now() const = 0;
    virtual void after(int64_t delay, Action action) = 0;
    /// After a random delay from `least` to `most`.
    virtual void between(int64_t least, int64_t most, Action action) = 0;
};

/// Lets its owner call off whatever it has scheduled. It must outlive the clock's use of it.
class Plans {
public:
    [[nodiscard]] Clock::Action unlessCancelled(Clock::Action action)
    {
        return [this, generation = m_generation, action = std::move(action)] {
            if (generation == m_generation)
                action();
        };
    }
    void cancel() { ++m_generation; }

private:
    uint64_t m_generation = 0;
};

} // namespace jobwright::timeline
