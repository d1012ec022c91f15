#pragma once

#include "editor/code_editor.h"
#include "editor/editor_page.h"

#include <QTabWidget>

namespace jobwright::app {

/// The open files: opening, saving and closing them without ever losing text unasked.
class DocumentTabs : public QTabWidget {
    Q_OBJECT
public:
    explicit DocumentTabs(model::Library& library);

    /// Each is null if no file is open.
    [[nodiscard]] editor::EditorPage* currentPage() const { return qobject_cast<editor::EditorPage*>(currentWidget()); }
    [[nodiscard]] editor::CodeEditor* current() const
    {
        return currentPage() != nullptr ? &currentPage()->code() : nullptr;
    }
    [[nodiscard]] editor::EditorPage& pageAt(int index) const
    {
        return *static_cast<editor::EditorPage*>(widget(index));
    }

    /// Shows the file, opening it if need be. Null, after telling the user why, if it cannot be read.
    editor::CodeEditor* open(const QString& path, bool isAccessory = false);
    /// Opens text that is in no file yet.
    void openText(const QString& name, const std::string& text);
    void chooseAndOpen();
    void reveal(const model::Document& document);
    /// Opens the text that a crash left unsaved.
    void recover();

    // Each returns false if the user cancelled, or it failed.
    bool save(bool asksForName = false);
    bool closeTab(int index);
    /// Asks about each file with unsaved changes.
    bool confirmClosingAll();

signals:
    /// Another tab is current, or the current one's name or state is another.
    void currentStateChanged();
    void cursorMoved(size_t offset);
    void inspectorRequested();

private:
    void add(std::unique_ptr<model::Document> document);
    void label(editor::EditorPage* page);
    bool confirmClosing(int index);

    model::Library& m_library;
};

} // namespace jobwright::app
