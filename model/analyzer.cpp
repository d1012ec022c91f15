#include "model/analyzer.h"

#include <QThreadPool>

namespace jobwright::model {

Analyzer::~Analyzer()
{
    m_current.request_stop();
}

void Analyzer::request(analysis::Inputs inputs, EvaluatedForm form)
{
    std::exchange(m_current, {}).request_stop();
    QThreadPool::globalInstance()->start([this, inputs = std::move(inputs), form, stop = m_current.get_token()] {
        auto result = stop.stop_requested() ? nullptr : analysis::analyze(inputs, stop);
        if (!result || stop.stop_requested())
            return;
        auto presentation = std::make_shared<const Presentation>(std::move(result), inputs);
        std::ignore = presentation->evaluated(form);
        // Both a newer request and destruction ask for a stop, on the thread that runs this, so `this` is safe.
        const auto deliver = [this, presentation = std::move(presentation), stop] {
            if (!stop.stop_requested())
                emit finished(presentation);
        };
        QMetaObject::invokeMethod(QCoreApplication::instance(), deliver, Qt::QueuedConnection);
    });
}

void retire(std::shared_ptr<const Presentation> presentation)
{
    if (presentation.use_count() == 1)
        QThreadPool::globalInstance()->start([last = std::move(presentation)] {});
}

} // namespace jobwright::model
