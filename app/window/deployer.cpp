#include "app/window/deployer.h"

#include "backend/analysis/submission.h"
#include "backend/cluster/live/job_follower.h"
#include "backend/cluster/live/policy_store.h"
#include "backend/text/strings.h"
#include "editor/dialogs.h"
#include "editor/run_panel.h"
#include "editor/theme.h"

#include <QLineEdit>

namespace jobwright::app {
namespace {

using analysis::InputKind;
using cluster::Connection;
using cluster::NomadJob;
using model::fromUtf8;
namespace accent = editor::accent;

/// Anew, since what is on show may be of older text.
std::shared_ptr<const analysis::Analysis> soundAnalysis(const analysis::Inputs& inputs)
{
    auto result = analysis::analyze(inputs);
    const auto error = std::ranges::find(result->diagnostics, Severity::Error, &Diagnostic::severity);
    if (error != result->diagnostics.end())
        fail("Mend the errors under Problems first: %1", error->message());
    return result;
}

} // namespace

Deployer::Deployer(model::DataChoice& data, editor::RunPanel& panel) : m_data(data), m_panel(panel) {}

void Deployer::say(const QString& text, QRgb tint)
{
    m_panel.say(text, tint);
    emit spoke();
}

template <typename Work, typename Done>
void Deployer::perform(const Work& work, const Done& done)
{
    say(tr("Waiting for the cluster to answer…"), accent::information);
    m_working.run(
        [work, connection = m_connection](const std::stop_token&) { return attempt([&] { return work(connection); }); },
        [this, done](const auto& outcome) {
            say(fromUtf8(outcome.error), accent::error);
            if (outcome.value)
                done(*outcome.value);
        });
}

void Deployer::plan(const model::Document& document, bool runs)
{
    if (!m_data.connection())
        return say(tr("This needs a cluster."), accent::information);
    m_connection = *m_data.connection();
    analysis::Inputs inputs = document.inputs();
    // What-if changes and samples are no reason to refuse.
    inputs.data = inputs.kind == InputKind::Terraform ? m_data.base() : nullptr;
    perform([inputs](const Connection&) { return soundAnalysis(inputs); },
            [this, inputs, runs](const std::shared_ptr<const analysis::Analysis>& file) {
                if (file->kind == InputKind::Config)
                    return rehearse(file, runs);
                if (!file->terraform.policies.empty())
                    return planPolicies(file->terraform.policies, file->terraform.datacenter, runs);
                const Outcome<cluster::Submission> job = attempt([&] { return analysis::submissionOf(*file, inputs); });
                job.value ? planJob(*job.value, runs) : say(fromUtf8(job.error), accent::error);
            });
}

void Deployer::planJob(const cluster::Submission& job, bool runs)
{
    m_following.cancel();
    const auto work = [job](const Connection& connection) {
        NomadJob nomad(connection, job);
        return std::pair(nomad.plan(), nomad.question(false));
    };
    perform(work, [this, job, runs](const std::pair<cluster::Plan, std::string>& planned) {
        const cluster::Plan& plan = planned.first;
        m_panel.showPlan(plan);
        if (runs
            && editor::confirm(m_panel.window(), fromUtf8(planned.second), fromUtf8(cluster::describe(plan)),
                               tr("&Run")))
            perform([job, plan](const Connection& connection) { return NomadJob(connection, job).run(plan); },
                    [this, job](int64_t version) { follow(job, version); });
    });
}

void Deployer::follow(const cluster::Submission& job, int64_t version)
{
    constexpr int pauseMs = 400;
    say(tr("Submitted version %1 of %2.").arg(QString::number(version), fromUtf8(job.id)), accent::added);
    const auto work = [this, job, version, connection = m_connection](const std::stop_token& stop) {
        NomadJob nomad(connection, job);
        cluster::JobFollower follower(nomad, version);
        for (bool hasEnded = false; !hasEnded && !stop.stop_requested(); QThread::msleep(pauseMs)) {
            const Outcome<std::vector<std::string>> lines = attempt([&] { return follower.poll(); });
            if (!lines.value)
                return lines.error;
            const std::vector<cluster::Allocation>& all = follower.allocations();
            hasEnded =
                !all.empty() && std::ranges::count(all, "complete", &cluster::Allocation::status) == std::ssize(all);
            if (!lines.value->empty() || hasEnded)
                model::Background::post(stop, [this, id = job.id, all, text = fromUtf8(join(*lines.value, "\n"))] {
                    m_panel.showAllocations(all);
                    m_panel.log(text);
                    emit observed(id, all);
                });
        }
        return std::string();
    };
    m_following.run(work, [this](const std::string& error) {
        error.empty() ? m_panel.say(tr("The job has ended."), accent::information)
                      : m_panel.say(fromUtf8(error), accent::error);
    });
}

void Deployer::stop(const model::Document& document)
{
    if (m_rehearsal)
        return m_rehearsal->stop();
    if (!m_data.connection())
        return plan(document, false);
    m_connection = *m_data.connection();
    analysis::Inputs inputs = document.inputs();
    inputs.onlyEvaluates = true;
    const auto work = [inputs](const Connection& connection) {
        const cluster::Submission job = analysis::submissionOf(*soundAnalysis(inputs), inputs);
        return std::pair(job, NomadJob(connection, job).question(true));
    };
    perform(work, [this](const std::pair<cluster::Submission, std::string>& asked) {
        if (editor::ask(m_panel.window(), QMessageBox::Warning, fromUtf8(asked.second), {},
                        QMessageBox::Yes | QMessageBox::Cancel, QMessageBox::Cancel)
            != QMessageBox::Yes)
            return;
        const auto end = [job = asked.first](const Connection& connection) {
            NomadJob(connection, job).stop();
            return job.id;
        };
        perform(end, [this](const std::string& id) { say(tr("Stopped %1.").arg(fromUtf8(id)), accent::added); });
    });
}

void Deployer::applyRules(const std::string& rules)
{
    editor::FormDialog form(tr("Plan a Policy"), m_panel.window());
    const QLineEdit* name = form.addLine(tr("&Name:"));
    if (!form.run([name] { name->text().trimmed().isEmpty() ? fail("A name cannot be empty.") : void(); })
        || !m_data.connection())
        return;
    m_connection = *m_data.connection();
    planPolicies({{name->text().trimmed().toStdString(), {}, rules}}, {}, true);
}

void Deployer::planPolicies(const std::vector<acl::Policy>& policies, const std::string& datacenter, bool applies)
{
    using Steps = std::vector<cluster::PolicyStep>;
    const auto work = [policies, datacenter](const Connection& connection) {
        return cluster::PolicyStore(connection).plan(policies, datacenter);
    };
    perform(work, [this, applies](const Steps& steps) {
        const QString listing = fromUtf8(cluster::describe(steps));
        m_panel.log(listing);
        if (cluster::changesNothing(steps))
            return say(tr("Consul has these policies already."), accent::added);
        const QString question = fromUtf8(cluster::questionAboutPolicies(m_connection));
        if (!applies || !editor::confirm(m_panel.window(), question, listing, tr("&Write")))
            return;
        const auto write = [steps](const Connection& connection) {
            cluster::PolicyStore store(connection);
            for (const cluster::PolicyStep& step : steps)
                store.apply(step);
            return true;
        };
        perform(write, [this](bool) { say(tr("The policies are written."), accent::added); });
    });
}

void Deployer::rehearse(const std::shared_ptr<const analysis::Analysis>& config, bool runs)
{
    const QString listing = fromUtf8(join(analysis::Rehearsal::intentions(*config), "\n"));
    if (m_rehearsal)
        return say(tr("A rehearsal is running. Stop it first."), accent::information);
    if (!runs)
        return m_panel.log(listing);
    if (!editor::confirm(m_panel.window(), tr("Run this config on this machine? It will do the following, as you."),
                         listing, tr("&Rehearse")))
        return;
    m_rehearsal = new analysis::Rehearsal(config, m_connection, {}, this);
    say(tr("The rehearsal is running."), accent::added);
    connect(m_rehearsal, &analysis::Rehearsal::noted, &m_panel, &editor::RunPanel::log);
    connect(m_rehearsal, &analysis::Rehearsal::printed, &m_panel,
            [this](const QByteArray& text) { m_panel.log(QString::fromUtf8(text).trimmed()); });
    connect(m_rehearsal, &analysis::Rehearsal::finished, this, [this](int status) {
        say(tr("The rehearsal ended with status %1.").arg(status), status == 0 ? accent::information : accent::error);
        m_rehearsal->deleteLater();
    });
}

} // namespace jobwright::app
