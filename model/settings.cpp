#include "model/settings.h"

#include <QSettings>
#include <QUrl>

namespace jobwright::model {
namespace {

constexpr int formatVersion = 1;
constexpr qsizetype mostRecentFiles = 10;

template <typename Value>
QMap<QString, Value> readGroup(QSettings& settings, const char* group)
{
    QMap<QString, Value> map;
    settings.beginGroup(group);
    for (const QString& key : settings.childKeys())
        map.insert(QUrl::fromPercentEncoding(key.toLatin1()), settings.value(key).value<Value>());
    settings.endGroup();
    return map;
}

template <typename Value>
void writeGroup(QSettings& settings, const char* group, const QMap<QString, Value>& map)
{
    settings.beginGroup(group);
    for (const auto& [name, value] : map.asKeyValueRange())
        settings.setValue(toKey(name), value);
    settings.endGroup();
}

} // namespace

FileSettings FileSettings::load(const QString& path)
{
    QSettings settings;
    settings.beginGroup("files/" + toKey(path));
    return {settings.value("workingDirectory").toString(),
            readGroup<QStringList>(settings, "variableSets"),
            settings.value("variableSet").toString(),
            readGroup<QString>(settings, "samples"),
            settings.value("node").toString(),
            settings.value("scenario").toString(),
            settings.value("nomadVersion").toString(),
            settings.value("consulTemplateVersion").toString()};
}

void FileSettings::store(const QString& path) const
{
    QSettings settings;
    noteFormat(settings);
    settings.beginGroup("files/" + toKey(path));
    settings.remove("");
    if (*this == FileSettings())
        return;
    settings.setValue("workingDirectory", workingDirectory);
    settings.setValue("variableSet", variableSet);
    settings.setValue("node", node);
    settings.setValue("scenario", scenario);
    settings.setValue("nomadVersion", nomadVersion);
    settings.setValue("consulTemplateVersion", consulTemplateVersion);
    writeGroup(settings, "variableSets", variableSets);
    writeGroup(settings, "samples", samples);
}

QString toKey(const QString& name)
{
    return QString::fromLatin1(QUrl::toPercentEncoding(name));
}

void noteFormat(QSettings& settings)
{
    settings.setValue("version", formatVersion);
}

QStringList recentFiles()
{
    return QSettings().value("recentFiles").toStringList();
}

void noteRecentFile(const QString& path)
{
    QStringList paths = recentFiles();
    paths.removeAll(path);
    paths.prepend(path);
    QSettings settings;
    noteFormat(settings);
    settings.setValue("recentFiles", paths.mid(0, mostRecentFiles));
}

} // namespace jobwright::model
