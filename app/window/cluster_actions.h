#pragma once

#include "backend/analysis/analysis.h"
#include "backend/cluster/live/dev_cluster.h"
#include "model/library.h"
#include "model/profiles.h"

#include <utility>

namespace jobwright::app {

/// What the Cluster menu does: connecting, capturing, and the dev cluster.
class ClusterActions : public QObject {
    Q_OBJECT
public:
    ClusterActions(model::Library& library, QWidget* window);

    /// `offered` is the connection that a file names, to start from.
    void chooseCluster(const Environment& offered = {});
    void useProfile(const QString& name);
    /// Goes back to an earlier choice, if its file or its profile is still there.
    void useAgain(model::DataChoice::Kind kind, const QString& origin);
    void chooseSnapshot();
    /// With the what-if changes.
    void saveSnapshot();
    void startDevCluster();
    void stopDevCluster();
    [[nodiscard]] bool hasDevCluster() const { return m_devCluster != nullptr; }

signals:
    void noted(const QString& sentence);
    void devClusterChanged(const QString& sentence);
    void logged(const QString& line);

private:
    void capture(const QString& path, std::vector<analysis::Inputs> files, bool includesSecrets);
    void fillDevCluster(std::shared_ptr<cluster::Snapshot> content);
    void dropDevCluster();

    model::Library& m_library;
    QWidget* m_window;
    model::Profiles m_profiles;
    cluster::DevCluster* m_devCluster = nullptr;
    /// The kind and the origin of the data that the dev cluster has replaced.
    std::pair<model::DataChoice::Kind, QString> m_dataBefore;
    model::Background m_capturing{model::Background::Kind::Waiting};
    model::Background m_filling{model::Background::Kind::Waiting};
};

} // namespace jobwright::app
