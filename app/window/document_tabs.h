#pragma once

#include "editor/code_editor.h"

#include <QTabWidget>

namespace jobwright::app {

/// The open files: opening, saving and closing them without ever losing text unasked.
class DocumentTabs : public QTabWidget {
    Q_OBJECT

public:
    explicit DocumentTabs(model::DataChoice& data, QWidget* parent = nullptr);

    /// Null if no file is open.
    [[nodiscard]] editor::CodeEditor* current() const { return qobject_cast<editor::CodeEditor*>(currentWidget()); }
    /// Shows the file, opening it if need be. Null, after telling the user why, if it cannot be read.
    editor::CodeEditor* open(const QString& path, bool isAccessory = false);
    /// Opens text that is in no file yet.
    void openText(const QString& name, const std::string& text);
    void chooseAndOpen();

    // Each returns false if the user cancelled, or it failed.
    bool save(bool asksForName = false);
    bool closeTab(int index);
    /// Asks about each file with unsaved changes.
    bool confirmClosingAll();

signals:
    /// Another tab is current, or the current one's name or state is another.
    void currentStateChanged();
    void cursorMoved(size_t offset);

private:
    [[nodiscard]] editor::CodeEditor& editorAt(int index) const
    {
        return *static_cast<editor::CodeEditor*>(widget(index));
    }
    void add(std::unique_ptr<model::Document> document);
    void label(editor::CodeEditor* editor);
    bool confirmClosing(int index);

    model::DataChoice& m_data;
};

} // namespace jobwright::app
