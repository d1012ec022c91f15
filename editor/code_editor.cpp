#include "editor/code_editor.h"

#include "backend/text/strings.h"

#include <Qsci/qscilexer.h>

#include <ranges>

namespace jobwright::editor {
namespace {

/// An error at the end of a line has no width of its own, so it takes the character before.
ByteRange markedRange(const Diagnostic& diagnostic)
{
    const ByteRange range = diagnostic.span.range;
    return range.isEmpty() ? ByteRange{range.begin - std::min(range.begin, 1U), std::max(range.end, 1U)} : range;
}

} // namespace

CodeEditor::CodeEditor(std::unique_ptr<model::Document> document, QWidget* parent)
    : TextView(parent), m_document(std::move(document))
{
    const std::string_view text = m_document->text();
    setAccessibleName(tr("Source code"));
    setBytes(text);
    SendScintilla(SCI_EMPTYUNDOBUFFER);
    // New lines follow the file's own habits; the bytes that are there are never converted.
    setEolMode(jobwright::cut(text, "\n").before.ends_with('\r') ? EolWindows : EolUnix);
    setIndentationsUseTabs(contains(text, "\n\t") && !contains(text, "\n  "));
    setIndentationWidth(indentationsUseTabs() ? 0 : 2);
    setAutoIndent(true);
    lexer()->setAutoIndentStyle(AiMaintain);
    setBackspaceUnindents(true);
    setCaretLineVisible(true);
    setToolTipSource([this](size_t offset) { return describe(offset); });
    chooseSyntax();

    connect(this, &QsciScintilla::textChanged, this, [this] { m_document->setText(std::string(bytes())); });
    connect(m_document.get(), &model::Document::analyzed, this, &CodeEditor::showDiagnostics);
    connect(m_document.get(), &model::Document::stateChanged, this, &CodeEditor::chooseSyntax);
}

void CodeEditor::chooseSyntax()
{
    if (analysis::kindOf(m_document->name().toStdString()) == analysis::InputKind::Template)
        setSyntax(QStringLiteral("Go Template"));
    else if (m_document->isAccessory())
        setSyntaxForFile(m_document->name());
    else
        setSyntax(QStringLiteral("Nomad HCL"));
}

void CodeEditor::goTo(ByteRange range)
{
    scrollTo(std::min<size_t>(range.begin, length()));
    // The cursor goes to the start, so that a long heredoc does not scroll its beginning away.
    SendScintilla(SCI_SETSEL, static_cast<unsigned long>(range.end), static_cast<long>(range.begin));
}

void CodeEditor::apply(const std::vector<TextEdit>& edits)
{
    beginUndoAction();
    for (const TextEdit& edit : edits | std::views::reverse)
        replaceBytes(edit);
    endUndoAction();
}

bool CodeEditor::format()
{
    std::vector<Diagnostic> errors;
    const std::optional<std::string> formatted = analysis::format(bytes(), errors);
    if (!formatted || *formatted == bytes())
        return formatted.has_value();
    // Formatting keeps every line, so the cursor and the view can stay on theirs.
    int line = 0;
    int column = 0;
    getCursorPosition(&line, &column);
    const int topLine = firstVisibleLine();
    const int lengthBefore = lineLength(line);
    apply({differingMiddle(bytes(), *formatted)});
    setCursorPosition(line, column == 0 ? 0 : std::max(column + lineLength(line) - lengthBefore, 0));
    setFirstVisibleLine(topLine);
    return true;
}

void CodeEditor::showDiagnostics()
{
    clearMarks();
    for (const Diagnostic& diagnostic : m_document->latest()->analysis->diagnostics) {
        if (diagnostic.span.file == mainFile)
            mark(static_cast<Mark>(diagnostic.severity()), markedRange(diagnostic));
    }
}

QString CodeEditor::describe(size_t offset) const
{
    QStringList messages;
    if (m_document->latest() == nullptr)
        return {};
    for (const Diagnostic& diagnostic : m_document->latest()->analysis->diagnostics) {
        if (diagnostic.span.file == mainFile && markedRange(diagnostic).contains(offset))
            messages.append(QString::fromStdString(diagnostic.message()));
    }
    return messages.join(u'\n');
}

} // namespace jobwright::editor
