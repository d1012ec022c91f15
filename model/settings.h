#pragma once

#include <QMap>
#include <QStringList>

/// What is remembered between runs. No token and no variable's value is ever stored.
namespace jobwright::model {

/// How the user has set one file up to be previewed.
struct FileSettings {
    /// Empty for the file's own folder.
    QString workingDirectory;
    /// Var-files by the name of their set.
    QMap<QString, QStringList> variableSets;
    /// Empty for none.
    QString variableSet;
    QMap<QString, QString> samples;
    /// The Nomad node whose facts to use; empty for the sample node.
    QString node;

    [[nodiscard]] static FileSettings load(const QString& path);
    void store(const QString& path) const;
    bool operator==(const FileSettings&) const = default;
};

/// Newest first.
[[nodiscard]] QStringList recentFiles();
void noteRecentFile(const QString& path);

} // namespace jobwright::model
