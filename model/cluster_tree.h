#pragma once

#include "backend/cluster/overlay.h"
#include "model/row_model.h"

#include <QCoreApplication>
#include <QSet>
#include <functional>

namespace jobwright::model {

/// A cluster's data as rows. Only what is open, or matches the filter, is read.
class ClusterTree {
    Q_DECLARE_TR_FUNCTIONS(ClusterTree)

public:
    /// A row's key is its path in the tree, and `open` holds the keys of those that are expanded.
    ClusterTree(cluster::DataSource& source, QSet<QString> open, const QString& filter);

    std::vector<Row> rows;
    /// By row number: the what-if change that would leave that key or instance as it is.
    std::vector<cluster::Change> changes;

private:
    using Fill = std::function<void(Row&)>;

    [[nodiscard]] Row folder(const QString& key, const QString& name, const Fill& fill,
                             bool opensForFilter = true) const;
    /// An answer without a value, or with a caveat, gets a row that says so.
    [[nodiscard]] cluster::Answer read(const cluster::Query& query, Row& parent);
    /// Returns false once the parent is full.
    static bool add(Row& parent, Row row);
    [[nodiscard]] bool matches(std::string_view name) const;
    void addKeys(Row& parent, std::span<const std::string> names, size_t prefix);
    void addServices(Row& parent, const cluster::Query& query);
    void addInstances(Row& parent, const cluster::Query& query);
    void addSecrets(Row& parent, const cluster::VaultMount& mount, const std::string& path);

    cluster::DataSource& m_source;
    QSet<QString> m_open;
    std::string m_filter;
};

} // namespace jobwright::model
