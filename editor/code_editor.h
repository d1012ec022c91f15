#pragma once

#include "editor/text_view.h"
#include "model/document.h"

#include <QDropEvent>
#include <QFocusEvent>
#include <QKeyEvent>
#include <QPaintEvent>
#include <QPointer>

namespace jobwright::editor {

class Assistant;

/// Edits one document, which it owns. Scintilla's history is the only one.
class CodeEditor : public TextView {
    Q_OBJECT

public:
    explicit CodeEditor(std::unique_ptr<model::Document> document, QWidget* parent = nullptr);

    [[nodiscard]] model::Document& file() const { return *m_document; }
    [[nodiscard]] Assistant& assistant() const { return *m_assistant; }
    /// Marks what the analysis of `owner`, which is its own document or one that loads it, says of its text.
    void follow(model::Document* owner);
    /// Those that mark `offset`; with `isWholeLine`, any part of its line.
    [[nodiscard]] std::vector<const Diagnostic*> diagnosticsAt(size_t offset, bool isWholeLine = false) const;
    /// Whether their ranges describe the text as it is now.
    [[nodiscard]] bool isAnalyzed() const { return m_owner && m_owner->latest() != nullptr && !m_owner->isAnalyzing(); }

    [[nodiscard]] ByteRange selection() const;
    /// Selects `range`, as far as the text still has it, and brings it into view.
    void goTo(ByteRange range);
    void selectNextOccurrence();
    /// One step of undo. `edits` are sorted and disjoint.
    void apply(const std::vector<TextEdit>& edits);
    /// Returns false, changing nothing, if the text is not HCL or has syntax errors.
    bool format();
    void toggleComment();
    /// `text`, whose further lines start at the margin, as it has to be written at the cursor.
    [[nodiscard]] std::string laidOut(std::string_view text) const;
    /// Template text, escaped if the cursor is in a quoted string.
    void insertTemplateText(const QString& text);

protected:
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

    void dropEvent(QDropEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void chooseSyntax();
    void showDiagnostics();
    void indentAfter(int character);

    std::unique_ptr<model::Document> m_document;
    Assistant* m_assistant;
    QPointer<model::Document> m_owner;
    std::optional<FileId> m_fileId;
    /// By line: how many blocks the dynamic one there makes.
    std::map<int, size_t> m_counts;
    bool m_isApplying = false;
};

} // namespace jobwright::editor
