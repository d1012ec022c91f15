#pragma once

#include "backend/assist/gestures.h"
#include "backend/assist/picture.h"
#include "editor/code_editor.h"

#include <QMenu>

namespace jobwright::editor {

/// What the canvas and the inspector of one document share. The selection is no state of its own: it is the block that
/// the code's cursor is in, so it survives any edit and is the same in every view.
class VisualEditing : public QObject {
    Q_OBJECT

public:
    using Gesture = std::function<assist::Gesture(const assist::Gestures&)>;

    explicit VisualEditing(CodeEditor& editor);

    [[nodiscard]] CodeEditor& editor() const { return m_editor; }
    /// Of the text as it is now. Valid until the next edit.
    [[nodiscard]] const assist::Structure& structure();
    /// The last analysis whose blocks are the ones that the author meant; null if there has been none.
    [[nodiscard]] const analysis::Analysis* evaluated() const { return m_evaluated.get(); }
    /// The instance of the block that is on show; null if there is none.
    [[nodiscard]] const jobspec::Node* nodeAt(const assist::Path& path) const;
    [[nodiscard]] assist::Path selection();
    void select(const assist::Path& path);

    /// One step of undo. Returns why it cannot be made, or nothing.
    std::optional<QString> attemptGesture(const Gesture& gesture);
    /// The same, but a refusal is emitted.
    void perform(const Gesture& gesture);
    /// The blocks that `path` can take, the usual ones first.
    void fillAddMenu(QMenu& menu, const assist::Path& path, std::optional<workload::Stage> stage = {});
    /// To the selected block, or the nearest around it that takes it.
    void addNearSelection(const std::string& source);

    assist::Picture::State state;

signals:
    /// There is a new analysis, or `state` is another.
    void changed();
    void selectionChanged();
    void inspectorRequested();
    /// Empty after a gesture that was made.
    void refused(const QString& reason);

private:
    CodeEditor& m_editor;
    std::string m_text;
    std::optional<assist::Structure> m_structure;
    std::shared_ptr<const analysis::Analysis> m_evaluated;
};

/// The type of the first block in `source`; empty if there is none.
[[nodiscard]] std::string typeIn(const std::string& source);

} // namespace jobwright::editor
