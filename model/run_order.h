#pragma once

#include "backend/cluster/deployment.h"
#include "model/document.h"

#include <QPointer>
#include <QSet>

namespace jobwright::model {

/// The simulation of the document on show, which the graph and the timeline share. It runs only while one is visible.
class RunOrder : public QObject {
    Q_OBJECT

public:
    explicit RunOrder(Library& library, QObject* parent = nullptr);

    void setDocument(Document* document);
    void setWanted(const QObject* view, bool isWanted);
    /// Simulates the other open jobs along with it.
    void setIncludesOthers(bool includes);
    /// Of the job `id`, as it really runs.
    void setObserved(const std::string& id, std::vector<cluster::Allocation> allocations);

    [[nodiscard]] Document* document() const { return m_document; }
    [[nodiscard]] bool includesOthers() const { return m_includesOthers; }
    /// Null if the document has no run order.
    [[nodiscard]] const analysis::RunOrder* result() const { return m_result.get(); }
    /// Empty unless the document's own job has been run.
    [[nodiscard]] std::vector<cluster::Allocation> observed() const;
    /// The document's scenario, with its assumptions written out so that it can be edited.
    [[nodiscard]] timeline::Scenario scenario() const;

signals:
    void changed();

private:
    void simulate();

    Library& m_library;
    QPointer<Document> m_document;
    QSet<const QObject*> m_views;
    bool m_includesOthers = false;
    std::string m_observedId;
    std::vector<cluster::Allocation> m_observed;
    Background m_background;
    std::shared_ptr<const analysis::RunOrder> m_result;
};

} // namespace jobwright::model
