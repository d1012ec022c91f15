#include "model/library.h"

#include "backend/files/disk.h"
#include "backend/text/strings.h"
#include "model/document.h"

#include <filesystem>
#include <utility>

namespace jobwright::model {
namespace {

constexpr int recoveryDelayMs = 250;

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

Library::Library()
{
    m_soon.setSingleShot(true);
    connect(&m_soon, &QTimer::timeout, this, &Library::keepUnsaved);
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

void Library::keepUnsaved()
{
    std::vector<Unsaved> unsaved;
    for (const Document* document : std::as_const(m_documents)) {
        if (document->isModified())
            unsaved.push_back({document->path(), document->name(), document->text(), document->savedText()});
    }
    recovery.keep(std::move(unsaved));
}
} // namespace jobwright::model
