#pragma once

#include "model/data_choice.h"

#include <QLockFile>
#include <QThreadPool>
#include <QTimer>

namespace jobwright::model {

class Document;

/// What the open documents share: the cluster data, each other's unsaved text, and a place where that text outlives a
/// crash.
class Library : public QObject {
    Q_OBJECT

public:
    /// The unsaved text of a document whose program did not end in good order.
    struct Recovered {
        QString path;
        QString name;
        std::string text;
        /// What its file held when the text was last read or saved.
        std::string savedText;
    };

    Library();
    ~Library() override;

    [[nodiscard]] const QList<Document*>& documents() const { return m_documents; }
    /// The disk, with what is unsaved in its place. It does not follow later edits, so any thread may use it.
    [[nodiscard]] std::shared_ptr<const FileReader> reader() const;
    /// The other document whose analysis reads `file`, if that is only a part of it; otherwise `file` itself.
    [[nodiscard]] Document* ownerOf(Document* file) const;

    /// The old copies go once `keepUnsaved` has written new ones.
    [[nodiscard]] std::vector<Recovered> recover();
    /// Brings the copies of unsaved text up to date now, rather than in a moment.
    void keepUnsaved();

    // For documents:
    void add(Document* document) { m_documents.append(document); }
    void remove(Document* document);
    void noteEdit(Document* document);

    DataChoice data;

signals:
    /// What `reader` gives for the file of `document` is another text.
    void edited(jobwright::model::Document* document);

private:
    QList<Document*> m_documents;
    QString m_recoveryFile;
    /// Tells other instances that this one is alive, and that it has taken over those of the dead.
    std::vector<std::unique_ptr<QLockFile>> m_locks;
    QStringList m_recoveredFiles;
    QTimer m_soon;
    /// One thread, so that the copies are written in order.
    QThreadPool m_writer;
};

} // namespace jobwright::model
