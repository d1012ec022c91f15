#pragma once

#include "model/presentation.h"

#include <QObject>

namespace jobwright::model {

/// Runs analyses on the thread pool. A new request cancels the one before, whose result is never delivered.
class Analyzer : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;
    ~Analyzer() override;

    void request(analysis::Inputs inputs, EvaluatedForm form);

signals:
    void finished(std::shared_ptr<const jobwright::model::Presentation> presentation);

private:
    std::stop_source m_current;
};

/// Lets go of `presentation` on another thread, since taking a large one apart would stall this one.
void retire(std::shared_ptr<const Presentation> presentation);

} // namespace jobwright::model
