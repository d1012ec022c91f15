#pragma once

#include "backend/diff/comparison.h"
#include "model/document.h"

#include <QPointer>

namespace jobwright::model {

/// The old side of a diff: a source, a variable set and a data source. The new side is the document as it is previewed.
struct Baseline {
    enum class Source : uint8_t { Editor, Saved, Revision, File, Deployed, Allocation, Folder, Group };
    enum class Data : uint8_t { Same, WithoutChanges, Snapshot };

    Source source = Source::Saved;
    /// The revision, path or group; and the group that it is compared with.
    QString argument;
    QString otherGroup;
    /// Nothing for the document's own; empty for the defaults.
    std::optional<QString> variableSet;
    Data data = Data::Same;
    QString snapshot;
};

/// Compares the document on show with a baseline, again whenever either changes.
class Differ : public QObject {
    Q_OBJECT

public:
    explicit Differ(Library& library, QObject* parent = nullptr);

    void setDocument(Document* document);
    void setWanted(bool isWanted);
    void setBaseline(const Baseline& baseline);
    void setIgnoresSpace(bool ignores);
    /// Asks git, Nomad or the disk again.
    void reload();

    [[nodiscard]] Document* document() const { return m_document; }
    [[nodiscard]] const Baseline& baseline() const { return m_baseline; }
    /// Null until there is one.
    [[nodiscard]] const std::shared_ptr<const diff::Comparison>& result() const { return m_result; }

signals:
    void changed();

private:
    /// What comes from outside, and so is not fetched at every keystroke.
    struct Fetched {
        /// For a side that is evaluated.
        std::optional<analysis::Inputs> inputs;
        diff::Side side;
        std::shared_ptr<cluster::DataSource> snapshot;
        /// What a real allocation has in place of the samples.
        Environment samples;
        std::string node;
    };

    void compare();
    [[nodiscard]] analysis::Inputs oldInputs() const;
    [[nodiscard]] std::string oldLabel() const;
    void forgetOld();
    void publish(std::shared_ptr<const diff::Comparison> result);

    Library& m_library;
    QPointer<Document> m_document;
    Baseline m_baseline;
    bool m_isWanted = false;
    bool m_ignoresSpace = false;
    Background m_fetching{Background::Kind::Waiting};
    Background m_comparing;
    std::optional<Outcome<Fetched>> m_fetched;
    /// Kept while only the editor's text changes.
    std::shared_ptr<const analysis::Analysis> m_old;
    std::shared_ptr<const diff::Comparison> m_result;
};

} // namespace jobwright::model
