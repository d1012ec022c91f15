#pragma once

#include "editor/canvas.h"

#include <QSplitter>

namespace jobwright::editor {

class Banner;
class FindBar;

/// One open file: its code and its cards, which are views of one text and one undo history.
class EditorPage : public QWidget {
    Q_OBJECT

public:
    enum class Mode : uint8_t { Code, Visual, Split };

    explicit EditorPage(std::unique_ptr<model::Document> document);

    [[nodiscard]] CodeEditor& code() const { return *m_code; }
    [[nodiscard]] VisualEditing& visual() const { return *m_visual; }
    /// Null until it has been shown.
    [[nodiscard]] Canvas* canvas() const { return m_canvas; }
    [[nodiscard]] FindBar& findBar() const { return *m_findBar; }
    [[nodiscard]] Mode mode() const { return m_mode; }
    [[nodiscard]] bool canBeVisual() const;
    void setMode(Mode mode);
    void say(const QString& text);
    /// Takes what its file holds now if nothing is unsaved, and otherwise asks.
    void checkDisk();
    /// Takes the output of the template that has `key` among the rows of `origin` whenever that changes, for as long
    /// as the user has neither edited nor saved this text.
    void followOutput(const model::Document& origin, const QString& key);

private:
    void replaceText(const std::string& text);
    void reload();

    CodeEditor* m_code;
    VisualEditing* m_visual;
    Canvas* m_canvas = nullptr;
    QSplitter* m_splitter;
    Banner* m_conflict;
    Banner* m_message;
    FindBar* m_findBar;
    Mode m_mode = Mode::Code;
};

} // namespace jobwright::editor
