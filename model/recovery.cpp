#include "model/recovery.h"

#include "backend/files/disk.h"
#include "backend/files/saving.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>
#include <QUuid>

#include <QFile>
#include <QFileInfo>
#include <QJsonValueConstRef>
#include <utility>

namespace jobwright::model {

namespace {

constexpr int recoveryFormat = 1;

QDir recoveryFolder()
{
    return {QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/unsaved"};
}

std::unique_ptr<QLockFile> lockFor(const QString& file)
{
    auto lock = std::make_unique<QLockFile>(file + ".lock");
    lock->setStaleLockTime(0);
    return lock->tryLock() ? std::move(lock) : nullptr;
}

} // namespace

Recovery::Recovery() : m_file(recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".json"))
{
    m_writer.setMaxThreadCount(1);
}

Recovery::~Recovery()
{
    m_writer.waitForDone();
    QFile::remove(m_file);
}

std::vector<Unsaved> Recovery::takeOver()
{
    std::vector<Unsaved> found;
    for (const QFileInfo& file : recoveryFolder().entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        std::unique_ptr<QLockFile> lock = file.filePath() == m_file ? nullptr : lockFor(file.filePath());
        const QJsonObject root = lock
            ? QJsonDocument::fromJson(
                  QByteArray::fromStdString(
                      files::read(file.filePath().toStdString(), limits::snapshotSize).value.value_or("")))
                  .object()
            : QJsonObject();
        if (root["version"] != recoveryFormat)
            continue;
        for (const QJsonValueConstRef entry : root["documents"].toArray()) {
            const auto bytes = [&](const char* name) {
                return QByteArray::fromBase64(entry.toObject()[name].toString().toLatin1()).toStdString();
            };
            found.push_back({entry.toObject()["path"].toString(), entry.toObject()["name"].toString(), bytes("text"),
                             bytes("saved")});
        }
        m_locks.push_back(std::move(lock));
        m_takenOver.append(file.filePath());
    }
    return found;
}

void Recovery::keep(std::vector<Unsaved> unsaved)
{
    if (!unsaved.empty() && !QFileInfo::exists(m_file + ".lock") && recoveryFolder().mkpath("."))
        m_locks.push_back(lockFor(m_file));
    m_writer.start([unsaved = std::move(unsaved), path = m_file, older = std::exchange(m_takenOver, {})] {
        QJsonArray documents;
        const auto encoded = [](const std::string& bytes) {
            return QString::fromLatin1(QByteArray::fromStdString(bytes).toBase64());
        };
        for (const Unsaved& one : unsaved)
            documents.append(QJsonObject{{"path", one.path},
                                         {"name", one.name},
                                         {"text", encoded(one.text)},
                                         {"saved", encoded(one.savedText)}});
        if (unsaved.empty())
            QFile::remove(path);
        else if (files::write(path.toStdString(),
                              QJsonDocument(QJsonObject{{"version", recoveryFormat}, {"documents", documents}})
                                  .toJson()
                                  .toStdString(),
                              0600))
            return;
        for (const QString& file : older)
            QFile::remove(file);
    });
}

} // namespace jobwright::model
