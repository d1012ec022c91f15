#include "model/run_order.h"

#include "backend/timeline/observed.h"

#include <utility>

namespace jobwright::model {

RunOrder::RunOrder(Library& library, QObject* parent) : QObject(parent), m_library(library) {}

void RunOrder::setDocument(Document* document)
{
    if (m_document)
        m_document->disconnect(this);
    m_document = document;
    m_background.cancel();
    m_result.reset();
    emit changed();
    if (document != nullptr)
        connect(document, &Document::analyzed, this, &RunOrder::simulate);
}

void RunOrder::setWanted(const QObject* view, bool isWanted)
{
    isWanted ? void(m_views.insert(view)) : void(m_views.remove(view));
    simulate();
}

void RunOrder::setIncludesOthers(bool includes)
{
    m_includesOthers = includes;
    simulate();
}

void RunOrder::setObserved(const std::string& id, std::vector<cluster::Allocation> allocations)
{
    m_observedId = id;
    m_observed = std::move(allocations);
    simulate();
}

std::vector<cluster::Allocation> RunOrder::observed() const
{
    const jobspec::Node* job = m_document && m_document->shown() && m_document->shown()->analysis->job.root
        ? &*m_document->shown()->analysis->job.root
        : nullptr;
    return job != nullptr && jobspec::idOf(*job) == m_observedId ? m_observed : std::vector<cluster::Allocation>();
}

timeline::Scenario RunOrder::scenario() const
{
    return m_document->scenario().spelledOut(m_document->shown()->analysis->workload);
}

void RunOrder::simulate()
{
    if (m_views.isEmpty() || !m_document || !m_document->shown())
        return;
    std::vector<analysis::Inputs> others;
    for (const Document* other : m_includesOthers ? m_library.documents() : QList<Document*>()) {
        if (other != m_document && !other->isAccessory())
            others.push_back(other->inputs());
    }
    const analysis::Inputs own = m_document->inputs();
    const auto work =
        [first = m_document->shown()->analysis, others, real = observed(),
         setup = timeline::Setup{own.data, own.scenario, own.versions, own.showsSecrets}](const std::stop_token& stop) {
            std::vector analyses{first};
            for (const analysis::Inputs& inputs : others) {
                if (auto other = analysis::analyze(inputs, stop); other && other->hasRunOrder() && !other->isBroken)
                    analyses.push_back(std::move(other));
            }
            auto order = first->hasRunOrder()
                ? std::make_shared<analysis::RunOrder>(analysis::runOrderOf(analyses, setup, stop))
                : nullptr;
            if (order && !real.empty())
                order->timeline = timeline::withObserved(std::move(order->timeline), real);
            return order;
        };
    m_background.run(work, [this](std::shared_ptr<const analysis::RunOrder> order) {
        retire(std::exchange(m_result, std::move(order)));
        emit changed();
    });
}

} // namespace jobwright::model
