#pragma once

#include "backend/cluster/live/connection.h"
#include "backend/cluster/overlay.h"
#include "model/background.h"

#include <QThread>

namespace jobwright::cluster {
class LiveCluster;
}

namespace jobwright::model {

/// The cluster data that every preview in the window is rendered against.
class DataChoice : public QObject {
    Q_OBJECT

public:
    enum class Kind : uint8_t { None, Empty, Demo, Snapshot, Live };

    explicit DataChoice(QObject* parent = nullptr);
    ~DataChoice() override;

    void useNone();
    void useEmpty();
    void useDemo();
    /// Loads off the UI thread. On `failed`, the choice stays as it was.
    void useSnapshot(const QString& path);
    /// `name` is that of its profile, or says what it is.
    void useLive(const cluster::Connection& connection, const QString& name);
    /// Reads a live cluster, or a snapshot's file, again.
    void refresh();
    void noteKeystroke();

    /// What-if changes stay when other data is chosen. With no data, they start from an empty cluster.
    void setChanges(std::vector<cluster::Change> changes);
    void addChange(const cluster::Change& change);
    [[nodiscard]] const std::vector<cluster::Change>& changes() const { return m_changes; }

    [[nodiscard]] Kind kind() const { return m_kind; }
    /// With the what-if changes, and without. Null for none.
    [[nodiscard]] const std::shared_ptr<cluster::DataSource>& source() const { return m_source; }
    [[nodiscard]] const std::shared_ptr<cluster::DataSource>& base() const { return m_base; }
    /// A snapshot's path, or a live cluster's name.
    [[nodiscard]] const QString& origin() const { return m_origin; }
    [[nodiscard]] QString label() const;
    /// Why a live cluster cannot be reached; empty if it can.
    [[nodiscard]] QString trouble() const;
    /// Nothing unless the data is live.
    [[nodiscard]] std::optional<cluster::Connection> connection() const
    {
        return m_kind == Kind::Live ? std::optional(m_connection) : std::nullopt;
    }

signals:
    /// The source is another, or has new answers. Whoever needs one reads it again.
    void changed();
    /// The source, or its what-if changes, are others.
    void chosen();
    void failed(const QString& reason);

private:
    void use(Kind kind, std::shared_ptr<cluster::DataSource> base, const QString& origin = {});
    [[nodiscard]] cluster::LiveCluster* live() const;

    Kind m_kind = Kind::None;
    QString m_origin;
    cluster::Connection m_connection;
    std::vector<cluster::Change> m_changes;
    Background m_loading;
    QThread m_network;
    std::shared_ptr<cluster::DataSource> m_base;
    std::shared_ptr<cluster::DataSource> m_source;
};

} // namespace jobwright::model
