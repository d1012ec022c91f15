#pragma once

#include "backend/assist/assist.h"
#include "model/background.h"

#include <QKeyEvent>

namespace jobwright::editor {

class CodeEditor;
class CompletionPopup;

/// Completion and hover for one editor, both worked out off the UI thread.
class Assistant : public QObject {
    Q_OBJECT

public:
    explicit Assistant(CodeEditor& editor);

    /// Unless `isAskedFor`, it keeps quiet where nothing has been typed of a word, or all of it has.
    void complete(bool isAskedFor);
    void explain(size_t offset, QPoint place);
    /// Returns whether the key was for the list of completions.
    bool handle(const QKeyEvent& event);
    /// After the editor has dealt with the key.
    void follow(const QKeyEvent& event);
    void dismiss();
    [[nodiscard]] bool isOffering() const;

private:
    void insert(const assist::Completion& item);

    CodeEditor& m_editor;
    CompletionPopup* m_popup = nullptr;
    model::Background m_completing;
    model::Background m_explaining;
    size_t m_wordStart = 0;
    bool m_awaitsData = false;
};

} // namespace jobwright::editor
