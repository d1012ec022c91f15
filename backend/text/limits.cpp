#include "backend/text/limits.h"

#include "backend/text/failure.h"

#include <algorithm>

namespace jobwright::limits {

void checkTextSize(size_t size)
{
    if (size > textSize)
        throw LimitExceeded(phrase("This makes more than %1 MB of text.", textSize / megabyte));
}

void checkRepeatedText(size_t size, size_t times)
{
    checkTextSize(std::min(size, textSize + 1) * std::min(times, textSize + 1));
}

void checkCollectionSize(size_t size)
{
    if (size > collectionSize)
        throw LimitExceeded(phrase("This makes a collection of more than %1 values.", collectionSize));
}

void checkNesting(size_t depth)
{
    if (depth > nesting)
        throw LimitExceeded(phrase("This is nested more than %1 levels deep.", nesting));
}

void Budget::check()
{
    constexpr size_t stepsBetweenChecks = 1024;
    if (m_stop.stop_requested())
        throw Cancelled();
    if (m_spent > m_steps)
        throw LimitExceeded(phrase("This takes more than %1 steps.", m_steps));
    m_nextCheck = m_spent + stepsBetweenChecks;
}

} // namespace jobwright::limits
