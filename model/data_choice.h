#pragma once

#include "backend/cluster/live/connection.h"

#include <QObject>
#include <QThread>

namespace jobwright::cluster {
class LiveCluster;
}

namespace jobwright::model {

/// The cluster data that every preview in the window is rendered against.
class DataChoice : public QObject {
    Q_OBJECT

public:
    enum class Kind : uint8_t { None, Demo, Snapshot, Live };

    explicit DataChoice(QObject* parent = nullptr);
    ~DataChoice() override;

    void useNone();
    void useDemo();
    /// Loads off the UI thread. On `failed`, the choice stays as it was.
    void useSnapshot(const QString& path);
    void useLive(const cluster::Connection& connection);
    /// Reads a live cluster, or a snapshot's file, again.
    void refresh();

    [[nodiscard]] Kind kind() const { return m_kind; }
    /// Null for none.
    [[nodiscard]] std::shared_ptr<cluster::DataSource> source() const { return m_source; }
    [[nodiscard]] QString label() const { return m_label; }
    /// Why a live cluster cannot be reached; empty if it can.
    [[nodiscard]] QString trouble() const;
    [[nodiscard]] const cluster::Connection& lastConnection() const { return m_connection; }

signals:
    /// The source is another, or has new answers.
    void changed();
    void failed(const QString& reason);

private:
    void use(Kind kind, std::shared_ptr<cluster::DataSource> source, const QString& label);

    Kind m_kind = Kind::None;
    QString m_label;
    QString m_snapshotPath;
    cluster::Connection m_connection;
    /// Counts choices, so that a snapshot that was slow to load cannot undo a later one.
    int m_generation = 0;
    QThread m_network;
    std::shared_ptr<cluster::DataSource> m_source;
};

} // namespace jobwright::model
