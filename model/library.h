#pragma once

#include "model/data_choice.h"
#include "model/recovery.h"

#include <QTimer>

namespace jobwright::model {

class Document;

/// What the open documents share: the cluster data, each other's unsaved text, and a place where that text outlives a
/// crash.
class Library : public QObject {
    Q_OBJECT

public:
    Library();

    [[nodiscard]] const QList<Document*>& documents() const { return m_documents; }
    /// The disk, with what is unsaved in its place. It does not follow later edits, so any thread may use it.
    [[nodiscard]] std::shared_ptr<const FileReader> reader() const;
    /// The other document whose analysis reads `file`, if that is only a part of it; otherwise `file` itself.
    [[nodiscard]] Document* ownerOf(Document* file) const;

    /// Brings the copies of unsaved text up to date now, rather than in a moment.
    void keepUnsaved();

    // For documents:
    void add(Document* document) { m_documents.append(document); }
    void remove(Document* document);
    void noteEdit(Document* document);

    DataChoice data;
    Recovery recovery;

signals:
    /// What `reader` gives for the file of `document` is another text.
    void edited(jobwright::model::Document* document);

private:
    QList<Document*> m_documents;
    QTimer m_soon;
};

} // namespace jobwright::model
