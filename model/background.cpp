#include "model/background.h"

#include <QCoreApplication>
#include <QThreadPool>
#include <utility>

namespace jobwright::model {

namespace {

/// Not Qt's global pool: painting waits for that. Never destroyed: quitting must not wait for a request that hangs.
QThreadPool* poolFor(Background::Kind kind)
{
    static auto* const computing = new QThreadPool;
    static QThreadPool* const waiting = [] {
        auto* pool = new QThreadPool;
        pool->setMaxThreadCount(16);
        return pool;
    }();
    return kind == Background::Kind::Waiting ? waiting : computing;
}

} // namespace

void Background::finishComputing()
{
    poolFor(Kind::Computing)->waitForDone();
}

void Background::cancel()
{
    std::exchange(m_current, {}).request_stop();
    m_isBusy = false;
}

void Background::start(std::function<void()> task) const
{
    poolFor(m_kind)->start([task = std::move(task)] {
        try {
            task();
        } catch (const Cancelled&) {
            return; // Nobody wants the result.
        }
    });
}

// Cancelling happens on the thread that runs `action`, so whatever that refers to is still there.
void Background::post(const std::stop_token& stop, std::function<void()> action)
{
    if (stop.stop_requested())
        return;
    QMetaObject::invokeMethod(
        QCoreApplication::instance(), [stop, action = std::move(action)] { stop.stop_requested() ? void() : action(); },
        Qt::QueuedConnection);
}

void retire(std::shared_ptr<const void> value)
{
    if (value.use_count() == 1)
        poolFor(Background::Kind::Computing)->start([last = std::move(value)] {});
}

} // namespace jobwright::model
