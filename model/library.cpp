#include "model/library.h"

#include "backend/files/disk.h"
#include "backend/files/saving.h"
#include "backend/text/strings.h"
#include "model/document.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QJsonValueConstRef>
#include <QStandardPaths>
#include <QUuid>
#include <filesystem>
#include <utility>

namespace jobwright::model {
namespace {

constexpr int recoveryFormat = 1;
constexpr int recoveryDelayMs = 250;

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

class UnsavedReader : public FileReader {
public:
    explicit UnsavedReader(std::map<std::string, std::string> texts) : m_texts(std::move(texts)) {}

    [[nodiscard]] Outcome<std::string> read(const std::string& path) const override
    {
        std::error_code ignored;
        const auto found = m_texts.find(std::filesystem::weakly_canonical(path, ignored));
        return found != m_texts.end() ? Outcome<std::string>{found->second} : m_disk->read(path);
    }
    [[nodiscard]] Kind kind(const std::string& path) const override { return m_disk->kind(path); }
    [[nodiscard]] std::vector<std::string> list(const std::string& folder, size_t depth) const override
    {
        return m_disk->list(folder, depth);
    }

private:
    std::map<std::string, std::string> m_texts;
    std::shared_ptr<const FileReader> m_disk = files::diskReader();
};

} // namespace

Library::Library() : m_recoveryFile(recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".json"))
{
    m_writer.setMaxThreadCount(1);
    m_soon.setSingleShot(true);
    connect(&m_soon, &QTimer::timeout, this, &Library::keepUnsaved);
}

Library::~Library()
{
    m_writer.waitForDone();
    QFile::remove(m_recoveryFile);
}

std::shared_ptr<const FileReader> Library::reader() const
{
    std::map<std::string, std::string> texts;
    for (const Document* document : m_documents) {
        if (!document->path().isEmpty() && document->isModified())
            texts[document->path().toStdString()] = document->text();
    }
    return texts.empty() ? files::diskReader() : std::make_shared<const UnsavedReader>(std::move(texts));
}

Document* Library::ownerOf(Document* file) const
{
    if (file == nullptr || file->path().isEmpty()
        || (!file->isAccessory() && file->kind() != analysis::InputKind::Template
            && file->kind() != analysis::InputKind::Config
            && (file->kind() != analysis::InputKind::Jobspec || contains(file->text(), "job "))))
        return file;
    const auto found = std::ranges::find_if(
        m_documents, [&](const Document* other) { return other != file && other->fileIdOf(file->path()); });
    return found != m_documents.end() ? *found : file;
}

void Library::remove(Document* document)
{
    m_documents.removeOne(document);
    if (document->isModified())
        noteEdit(document);
}

void Library::noteEdit(Document* document)
{
    if (!m_soon.isActive())
        m_soon.start(recoveryDelayMs);
    emit edited(document);
}

std::vector<Library::Recovered> Library::recover()
{
    std::vector<Recovered> found;
    for (const QFileInfo& file : recoveryFolder().entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        std::unique_ptr<QLockFile> lock = file.filePath() == m_recoveryFile ? nullptr : lockFor(file.filePath());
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
        m_recoveredFiles.append(file.filePath());
    }
    return found;
}

void Library::keepUnsaved()
{
    std::vector<Recovered> unsaved;
    for (const Document* document : std::as_const(m_documents)) {
        if (document->isModified())
            unsaved.push_back({document->path(), document->name(), document->text(), document->savedText()});
    }
    if (!unsaved.empty() && !QFileInfo::exists(m_recoveryFile + ".lock") && recoveryFolder().mkpath("."))
        m_locks.push_back(lockFor(m_recoveryFile));
    m_writer.start([unsaved = std::move(unsaved), path = m_recoveryFile, older = std::exchange(m_recoveredFiles, {})] {
        QJsonArray documents;
        const auto encoded = [](const std::string& bytes) {
            return QString::fromLatin1(QByteArray::fromStdString(bytes).toBase64());
        };
        for (const Recovered& one : unsaved)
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
