#pragma once

#include <QMap>
#include <QSettings>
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
    /// As JSON; empty for none.
    QString scenario;
    /// Whose rules apply; empty for the newest.
    QString nomadVersion;
    QString consulTemplateVersion;

    [[nodiscard]] static FileSettings load(const QString& path);
    void store(const QString& path) const;
    bool operator==(const FileSettings&) const = default;
};

/// A slash in a name would otherwise start a group.
[[nodiscard]] QString toKey(const QString& name);
void noteFormat(QSettings& settings);

/// Newest first.
[[nodiscard]] QStringList recentFiles();
void noteRecentFile(const QString& path);

} // namespace jobwright::model
