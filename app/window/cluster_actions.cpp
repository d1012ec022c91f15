#include "app/window/cluster_actions.h"

#include "app/window/connect_dialog.h"
#include "backend/analysis/live/capture.h"
#include "backend/cluster/live/snapshot_loader.h"
#include "backend/files/disk.h"
#include "backend/files/saving.h"
#include "backend/text/strings.h"
#include "editor/dialogs.h"
#include "model/document.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QFileInfo>
#include <QProgressDialog>
#include <utility>

namespace jobwright::app {
namespace {

using cluster::Snapshot;
using editor::ask;
using model::fromUtf8;
using Kind = model::DataChoice::Kind;

std::shared_ptr<Snapshot> withChanges(const std::shared_ptr<Snapshot>& base,
                                      const std::vector<cluster::Change>& changes)
{
    return changes.empty() ? base : cluster::Overlay(base, changes).appliedTo(*base);
}

} // namespace

ClusterActions::ClusterActions(model::Library& library, QWidget* window) : m_library(library), m_window(window)
{
    connect(&m_profiles, &model::Profiles::keptInMemory, this, [this](const QString& name) {
        emit noted(tr("There is no keychain, so the tokens of %1 last until you quit.").arg(name));
    });
    connect(&library.data, &model::DataChoice::failed, this, [this](const QString& reason) {
        ask(m_window, QMessageBox::Warning, tr("The snapshot cannot be used."), reason);
    });
}

void ClusterActions::chooseCluster(const Environment& offered)
{
    model::DataChoice& data = m_library.data;
    const bool isCurrent = offered.empty() && data.connection();
    ConnectDialog dialog(
        m_profiles,
        isCurrent ? *data.connection() : cluster::Connection::fromEnvironment(files::processEnvironment(), offered),
        isCurrent && model::Profiles::names().contains(data.origin()) ? data.origin() : QString(), m_window);
    if (dialog.exec() == QDialog::Accepted)
        data.useLive(dialog.connection(),
                     dialog.profile().isEmpty() ? fromUtf8(dialog.connection()[cluster::Agent::Consul].shownAddress())
                                                : dialog.profile());
}

void ClusterActions::useProfile(const QString& name)
{
    m_profiles.load(name, this,
                    [this, name](const cluster::Connection& connection) { m_library.data.useLive(connection, name); });
}

void ClusterActions::useAgain(Kind kind, const QString& origin)
{
    if (kind == Kind::Empty)
        m_library.data.useEmpty();
    else if (kind == Kind::Demo)
        m_library.data.useDemo();
    else if (kind == Kind::Snapshot && QFileInfo::exists(origin))
        m_library.data.useSnapshot(origin);
    else if (kind == Kind::Live && model::Profiles::names().contains(origin))
        useProfile(origin);
}

void ClusterActions::chooseSnapshot()
{
    if (const QString path = editor::chooseSnapshot(m_window); !path.isEmpty())
        m_library.data.useSnapshot(path);
}

void ClusterActions::saveSnapshot()
{
    if (m_library.data.kind() == Kind::None)
        return chooseCluster();
    editor::FormDialog form(tr("Save a Snapshot"), m_window);
    QComboBox* scope = form.addChoice(tr("&Capture:"), {tr("The whole cluster"), tr("Only what the open files read")});
    auto* secrets = new QCheckBox(tr("Include the &values of Nomad variables and Vault secrets"));
    form.addRow({}, secrets);
    form.showRow(scope, m_library.data.kind() == Kind::Live);
    const QString path = form.run([] {})
        ? QFileDialog::getSaveFileName(m_window, form.windowTitle(), QStringLiteral("snapshot.json"))
        : QString();
    std::vector<analysis::Inputs> files;
    for (const model::Document* document :
         scope->currentIndex() == 1 ? m_library.documents() : QList<model::Document*>())
        files.push_back(document->inputs());
    if (!path.isEmpty())
        capture(path, std::move(files), secrets->isChecked());
}

void ClusterActions::capture(const QString& path, std::vector<analysis::Inputs> files, bool includesSecrets)
{
    auto* progress = new QProgressDialog(tr("Reading the cluster…"), tr("Cancel"), 0, 0, m_window);
    progress->setAutoReset(false);
    progress->open();
    connect(progress, &QProgressDialog::canceled, this, [this, progress] {
        m_capturing.cancel();
        progress->deleteLater();
    });
    const auto work =
        [=, files = std::move(files), connection = m_library.data.connection(), changes = m_library.data.changes(),
         recorded = std::dynamic_pointer_cast<Snapshot>(m_library.data.base())](const std::stop_token& stop) {
            const auto report = [&](size_t done, size_t all) {
                model::Background::post(stop, [=] {
                    progress->setMaximum(static_cast<int>(all));
                    progress->setValue(static_cast<int>(done));
                });
            };
            return attempt([&] {
                const auto snapshot = withChanges(
                    recorded ? recorded : analysis::capture(*connection, files, includesSecrets, stop, report).snapshot,
                    changes);
                if (const auto error = files::write(path.toStdString(), snapshot->toJson(includesSecrets), 0600))
                    throw Failure(*error);
                return snapshot->gaps();
            });
        };
    m_capturing.run(work, [this, progress, path](const Outcome<std::vector<std::string>>& gaps) {
        progress->hide();
        progress->deleteLater();
        if (!gaps.value)
            ask(m_window, QMessageBox::Critical, tr("The snapshot was not saved."), fromUtf8(gaps.error));
        else if (!gaps.value->empty())
            ask(m_window, QMessageBox::Warning, tr("The snapshot was saved, with gaps."),
                fromUtf8(join(*gaps.value | std::views::take(10), "\n")));
        else
            emit noted(tr("Saved %1.").arg(path));
    });
}

void ClusterActions::startDevCluster()
{
    if (hasDevCluster())
        return;
    const auto recorded = std::dynamic_pointer_cast<Snapshot>(m_library.data.base());
    const std::shared_ptr<Snapshot> content = recorded ? recorded : Snapshot::empty();
    m_devCluster = new cluster::DevCluster(cluster::DevCluster::optionsFor(*content), this);
    connect(m_devCluster, &cluster::DevCluster::logged, this, &ClusterActions::logged);
    connect(m_devCluster, &cluster::DevCluster::ready, this, [this, content] { fillDevCluster(content); });
    connect(m_devCluster, &cluster::DevCluster::stopped, this, &ClusterActions::dropDevCluster);
    connect(
        m_devCluster, &cluster::DevCluster::failed, this,
        [this](const QString& reason) {
            dropDevCluster();
            ask(m_window, QMessageBox::Warning, tr("The dev cluster is not running."), reason);
        },
        Qt::QueuedConnection);
    emit devClusterChanged(tr("Starting the dev cluster…"));
    m_devCluster->start();
}

void ClusterActions::fillDevCluster(std::shared_ptr<Snapshot> content)
{
    const auto work = [content = std::move(content), changes = m_library.data.changes(),
                       connection = m_devCluster->connection()](const std::stop_token&) {
        return attempt([&] {
            cluster::loadSnapshot(*withChanges(content, changes), connection);
            return true;
        });
    };
    m_filling.run(work, [this](const Outcome<bool>& loaded) {
        m_dataBefore = {m_library.data.kind(), m_library.data.origin()};
        m_library.data.useLive(m_devCluster->connection(), tr("dev cluster"));
        emit devClusterChanged(loaded.value
                                   ? tr("The dev cluster is ready.")
                                   : tr("The dev cluster lacks some of the data: %1").arg(fromUtf8(loaded.error)));
    });
}

void ClusterActions::stopDevCluster()
{
    m_filling.cancel();
    if (m_library.data.connection() && m_library.data.origin() == tr("dev cluster")) {
        m_library.data.useNone();
        // Never back to a real cluster unasked: the next Run would go there.
        if (m_dataBefore.first != Kind::Live)
            useAgain(m_dataBefore.first, m_dataBefore.second);
    }
    m_devCluster->stop();
}

void ClusterActions::dropDevCluster()
{
    m_filling.cancel();
    if (m_devCluster != nullptr)
        std::exchange(m_devCluster, nullptr)->deleteLater();
    emit devClusterChanged(tr("The dev cluster has stopped."));
}

} // namespace jobwright::app
