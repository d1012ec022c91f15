#pragma once

#include "backend/analysis/live/rehearsal.h"
#include "backend/cluster/live/nomad_job.h"
#include "model/background.h"
#include "model/document.h"

namespace jobwright::editor {
class RunPanel;
}

namespace jobwright::app {

/// All that changes something outside: running a job, writing policies, rehearsing a config. Each asks first.
class Deployer : public QObject {
    Q_OBJECT
public:
    Deployer(model::DataChoice& data, editor::RunPanel& panel);

    /// Plans whatever the document is, and with `runs` goes on to do it.
    void plan(const model::Document& document, bool runs);
    void stop(const model::Document& document);
    void applyRules(const std::string& rules);

signals:
    /// The panel has something to show.
    void spoke();
    void observed(const std::string& job, const std::vector<jobwright::cluster::Allocation>& allocations);

private:
    /// Runs `work`, which may throw a `Failure`, with the connection and off the UI thread.
    template <typename Work, typename Done>
    void perform(const Work& work, const Done& done);
    void say(const QString& text, QRgb tint);
    void planJob(const cluster::Submission& job, bool runs);
    void follow(const cluster::Submission& job, int64_t version);
    void planPolicies(const std::vector<acl::Policy>& policies, const std::string& datacenter, bool applies);
    void rehearse(const std::shared_ptr<const analysis::Analysis>& config, bool runs);

    model::DataChoice& m_data;
    editor::RunPanel& m_panel;
    /// The one that a plan was made for, which its run goes to even if the user has chosen another since.
    cluster::Connection m_connection;
    model::Background m_working{model::Background::Kind::Waiting};
    model::Background m_following{model::Background::Kind::Waiting};
    QPointer<analysis::Rehearsal> m_rehearsal;
};

} // namespace jobwright::app
