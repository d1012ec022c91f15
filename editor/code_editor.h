#pragma once

#include "editor/text_view.h"
#include "model/document.h"

namespace jobwright::editor {

/// Edits one document, which it owns. Scintilla's history is the only one.
class CodeEditor : public TextView {
    Q_OBJECT

public:
    explicit CodeEditor(std::unique_ptr<model::Document> document, QWidget* parent = nullptr);

    [[nodiscard]] model::Document& file() const { return *m_document; }
    /// Selects `range`, as far as the text still has it, and brings it into view.
    void goTo(ByteRange range);
    /// One step of undo. `edits` are sorted and disjoint.
    void apply(const std::vector<TextEdit>& edits);
    /// Returns false, changing nothing, if the text has syntax errors.
    bool format();

private:
    void chooseSyntax();
    void showDiagnostics();
    [[nodiscard]] QString describe(size_t offset) const;

    std::unique_ptr<model::Document> m_document;
};

} // namespace jobwright::editor
