#pragma once

#include "backend/text/source.h"

#include <Qsci/qsciscintilla.h>

#include <QKeyEvent>
#include <QMouseEvent>
#include <QPaintEvent>
#include <QResizeEvent>
#include <functional>
#include <optional>

namespace jobwright::editor {

class SyntaxLexer;

/// A Scintilla widget that deals in bytes and byte ranges, and follows the palette.
class TextView : public QsciScintilla {
    Q_OBJECT

public:
    enum class Mark : uint8_t { Error, Warning, Hint, Related, Sample, Secret, Removed, Added };

    explicit TextView(QWidget* parent = nullptr);

    /// Valid until the next change.
    [[nodiscard]] std::string_view bytes() const;
    /// Makes it a preview, which the user cannot edit and which keeps no history.
    void makePreview();
    /// Replaces only what differs, so the scroll position stays.
    void setBytes(std::string_view text);
    /// What a preview says while it has no text.
    void setEmptyText(const QString& text);
    void setSyntax(const QString& definitionName);
    /// By the file's name; plain if no definition claims it.
    void setSyntaxForFile(const QString& fileName);

    void clearMarks();
    void mark(Mark kind, ByteRange range);
    [[nodiscard]] bool isMarked(Mark kind, size_t offset) const;
    [[nodiscard]] ByteRange visibleRange() const;
    [[nodiscard]] size_t cursorOffset() const;
    [[nodiscard]] int lineAt(size_t offset) const
    {
        return static_cast<int>(SendScintilla(SCI_LINEFROMPOSITION, offset));
    }
    /// The middle of the character at `offset`, in the viewport.
    [[nodiscard]] QPoint pointAt(size_t offset) const;
    void scrollTo(size_t offset);
    /// Gives the plain text to show when the pointer rests on a byte; empty for none.
    void setToolTipSource(std::function<QString(size_t)> source) { m_toolTipSource = std::move(source); }

signals:
    /// A click that selected nothing, or Enter in a preview.
    void activated(size_t offset);
    /// Other lines have come into view.
    void viewMoved();

protected:
    void replaceBytes(const TextEdit& edit);
    void changeEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    bool viewportEvent(QEvent* event) override;

    void applyTheme();
    [[nodiscard]] std::optional<size_t> offsetAt(QPoint point) const;

private:
    void fitMargin();

    SyntaxLexer* m_lexer;
    std::function<QString(size_t)> m_toolTipSource;
    QString m_syntaxFile;
    QString m_emptyText;
    int m_marginDigits = 0;
};

} // namespace jobwright::editor
