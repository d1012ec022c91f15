#pragma once

#include "backend/assist/refactoring.h"

#include <QCoreApplication>

namespace jobwright::editor {
class CodeEditor;
class EditorPage;
} // namespace jobwright::editor

namespace jobwright::app {

/// The commands that act on what is at the cursor. One that cannot be done says why, below the text.
class Refactorings {
    Q_DECLARE_TR_FUNCTIONS(Refactorings)
public:
    explicit Refactorings(editor::EditorPage& page);

    /// Returns false if nothing on the cursor's line has a fix.
    bool quickFix();
    void goToLine();
    void goToDefinition();
    void findUses();
    void rename();
    void extractVariable();
    void moveToFile();
    void inlineFile();

private:
    [[nodiscard]] std::optional<assist::Symbol> symbol() const;

    editor::EditorPage& m_page;
    editor::CodeEditor& m_code;
    /// A copy, since a dialog lets the file be reloaded meanwhile.
    std::string m_text;
    assist::Structure m_structure;
};

} // namespace jobwright::app
