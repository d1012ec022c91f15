#pragma once

#include "backend/text/source.h"

#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace jobwright::editor {

class Canvas;
class CodeEditor;

/// Find and replace, in the code or, while only that is on show, among the cards.
class FindBar : public QWidget {
    Q_OBJECT

public:
    explicit FindBar(CodeEditor& editor);

    /// `canvas` is null to search the code.
    void open(bool replaces, Canvas* canvas);
    void findNext(bool isBackwards);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// Each match, with what would replace it.
    [[nodiscard]] std::vector<TextEdit> matches();
    void search(size_t from, bool isBackwards);
    void replaceOne();

    CodeEditor& m_editor;
    Canvas* m_canvas = nullptr;
    QLineEdit* m_wanted;
    QLineEdit* m_replacement;
    QToolButton* m_matchesCase;
    QToolButton* m_isPattern;
    QLabel* m_count;
    QWidget* m_replacing;
};

} // namespace jobwright::editor
