#pragma once

#include <cstddef>
#include <cstdint>
#include <stop_token>

/// What the backend refuses to go beyond, each far above real use. docs/limits.md lists them.
namespace jobwright::limits {

inline constexpr size_t megabyte = size_t{1} << 20U;

inline constexpr size_t fileSize = 32 * megabyte;
inline constexpr size_t snapshotSize = 1024 * megabyte;
inline constexpr size_t textSize = 64 * megabyte;
inline constexpr size_t nesting = 500;
inline constexpr size_t collectionSize = 2'000'000;
inline constexpr size_t blocks = 1'000'000;
inline constexpr size_t evaluationSteps = 20'000'000;
inline constexpr size_t templateSteps = 20'000'000;
inline constexpr size_t stepsOfAllTemplates = 100'000'000;
inline constexpr size_t templateDepth = 2000;
inline constexpr size_t templatePasses = 200;
inline constexpr size_t templateReads = 50'000;
inline constexpr size_t simulationSteps = 20'000'000;
inline constexpr size_t simulationEvents = 500'000;
inline constexpr size_t simulationLanes = 100'000;
inline constexpr int64_t simulatedAllocations = 50;
inline constexpr size_t diagnostics = 1000;
inline constexpr long numberExponent = 1L << 15U;
inline constexpr int bcryptCost = 14;

/// Each throws `LimitExceeded`.
void checkTextSize(size_t size);
void checkRepeatedText(size_t size, size_t times);
void checkCollectionSize(size_t size);
void checkNesting(size_t depth);

/// Counts work, and is where long computations notice that they were cancelled.
class Budget {
public:
    Budget(size_t steps, std::stop_token stop) : m_steps(steps), m_stop(std::move(stop)) {}

    void spend(size_t steps = 1)
    {
        m_spent += steps;
        if (m_spent > m_nextCheck)
            check();
    }
    /// Making text costs a step for every few bytes, which bounds memory as well as time.
    void spendOnText(size_t bytes) { spend(1 + (bytes / bytesPerStep)); }
    /// Only looking at text takes no memory, and so costs less.
    void spendOnReading(size_t bytes) { spend(bytes / (8 * bytesPerStep)); }
    [[nodiscard]] size_t spent() const { return m_spent; }

    /// How deep all who share this budget are nested in each other.
    size_t depth = 0;

private:
    static constexpr size_t bytesPerStep = 32;
    void check();

    size_t m_steps;
    size_t m_spent = 0;
    size_t m_nextCheck = 0;
    std::stop_token m_stop;
};

/// Tracks one level of recursion for as long as it lives.
class Nested {
public:
    explicit Nested(size_t& depth) : m_depth(depth)
    {
        checkNesting(m_depth + 1);
        ++m_depth;
    }
    ~Nested() { --m_depth; }
    Nested(const Nested&) = delete;
    Nested& operator=(const Nested&) = delete;

private:
    size_t& m_depth;
};

} // namespace jobwright::limits
