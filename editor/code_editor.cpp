#include "editor/code_editor.h"

#include "backend/assist/cursor.h"
#include "backend/hcl/value_text.h"
#include "backend/text/strings.h"
#include "editor/assistant.h"
#include "editor/theme.h"

#include <QApplication>
#include <QDragLeaveEvent>
#include <QHelpEvent>
#include <QKeyCombination>
#include <QPainter>
#include <QRegularExpression>
#include <QToolTip>
#include <Qsci/qscicommandset.h>
#include <utility>

namespace jobwright::editor {
namespace {

using analysis::InputKind;

/// An error at the end of a line has no width of its own, so it takes the character before.
ByteRange markedRange(const Diagnostic& diagnostic)
{
    const ByteRange range = diagnostic.span.range;
    return range.isEmpty() ? ByteRange{range.begin - std::min(range.begin, 1U), std::max(range.end, 1U)} : range;
}

} // namespace

CodeEditor::CodeEditor(std::unique_ptr<model::Document> document, QWidget* parent)
    : TextView(parent), m_document(std::move(document)), m_assistant(new Assistant(*this))
{
    const std::string_view text = m_document->text();
    setAccessibleName(tr("Source code"));
    setBytes(text);
    SendScintilla(SCI_EMPTYUNDOBUFFER);
    // New lines follow the file's own habits; the bytes that are there are never converted.
    setEolMode(jobwright::cut(text, "\n").before.ends_with('\r') ? EolWindows : EolUnix);
    setIndentationsUseTabs(contains(text, "\n\t") && !contains(text, "\n  "));
    setIndentationWidth(indentationsUseTabs() ? 0 : 2);

    setBackspaceUnindents(true);
    setCaretLineVisible(true);
    setBraceMatching(SloppyBraceMatch);
    setFolding(PlainFoldStyle);
    setMarginWidth(1, 12);
    for (const Severity severity : {Severity::Warning, Severity::Error}) {
        const int marker =
            markerDefine(severity == Severity::Error ? Circle : RightTriangle, static_cast<int>(severity));
        setMarkerBackgroundColor(severity == Severity::Error ? accent::error : accent::warning, marker);
        setMarkerForegroundColor(severity == Severity::Error ? accent::error : accent::warning, marker);
    }
    for (const unsigned message : {SCI_SETMULTIPLESELECTION, SCI_SETADDITIONALSELECTIONTYPING, SCI_SETMULTIPASTE})
        SendScintilla(message, 1UL);
    // The window's own shortcuts.
    for (const Qt::Key key : {Qt::Key_D, Qt::Key_L, Qt::Key_T, Qt::Key_U, Qt::Key_Slash, Qt::Key_Plus, Qt::Key_Minus}) {
        if (QsciCommand* command = standardCommands()->boundTo(QKeyCombination(Qt::CTRL, key).toCombined()))
            command->setKey(0);
    }
    applyTheme();
    chooseSyntax();
    follow(m_document.get());
    connect(this, &QsciScintilla::textChanged, this,
            [this] { m_isApplying ? void() : m_document->setText(std::string(bytes())); });
    connect(this, &QsciScintillaBase::SCN_CHARADDED, this, &CodeEditor::indentAfter);
    connect(m_document.get(), &model::Document::stateChanged, this, &CodeEditor::chooseSyntax);
}

void CodeEditor::chooseSyntax()
{
    const QString& name = m_document->name();
    if (m_document->kind() == InputKind::Template)
        setSyntax(QStringLiteral("Go Template"));
    else if (m_document->isAccessory() && !name.endsWith(u"vars") && !name.endsWith(u".tf"))
        setSyntaxForFile(name.endsWith(u".tftpl") ? name.chopped(6) : name);
    else
        setSyntax(QStringLiteral("Nomad HCL"));
}

void CodeEditor::follow(model::Document* owner)
{
    if (m_owner)
        disconnect(m_owner, &model::Document::analyzed, this, nullptr);
    m_owner = owner;
    m_fileId.reset();
    connect(owner, &model::Document::analyzed, this, &CodeEditor::showDiagnostics);
}

void CodeEditor::showDiagnostics()
{
    m_fileId = m_owner == m_document.get() ? std::optional(mainFile) : m_owner->fileIdOf(m_document->path());
    clearMarks();
    // Each change of a marker repaints, so only those that differ are touched.
    std::map<int, unsigned> wanted;
    for (const Diagnostic& diagnostic : m_owner->latest()->analysis->diagnostics) {
        if (diagnostic.span.file != m_fileId)
            continue;
        mark(static_cast<Mark>(diagnostic.severity()), markedRange(diagnostic));
        if (diagnostic.severity() != Severity::Hint)
            wanted[lineAt(diagnostic.span.range.begin)] |= 1U << static_cast<unsigned>(diagnostic.severity());
    }
    for (int line = markerFindNext(0, 3); line >= 0; line = markerFindNext(line + 1, 3))
        wanted.try_emplace(line, 0);
    for (const auto& [line, markers] : wanted) {
        if (markersAtLine(line) == markers)
            continue;
        markerDelete(line);
        SendScintilla(SCI_MARKERADDSET, line, static_cast<long>(markers));
    }
    if (std::exchange(m_counts, m_fileId == mainFile ? m_owner->shown()->dynamicCounts : std::map<int, size_t>())
            != m_counts
        || m_owner->isStale())
        viewport()->update();
}

std::vector<const Diagnostic*> CodeEditor::diagnosticsAt(size_t offset, bool isWholeLine) const
{
    std::vector<const Diagnostic*> found;
    for (const Diagnostic& diagnostic : m_owner && m_owner->latest() != nullptr
             ? std::span(m_owner->latest()->analysis->diagnostics)
             : std::span<const Diagnostic>()) {
        if (diagnostic.span.file == m_fileId
            && (markedRange(diagnostic).contains(offset)
                || (isWholeLine && lineAt(diagnostic.span.range.begin) == lineAt(offset))))
            found.push_back(&diagnostic);
    }
    return found;
}

ByteRange CodeEditor::selection() const
{
    return ByteRange::between(SendScintilla(SCI_GETSELECTIONSTART), SendScintilla(SCI_GETSELECTIONEND));
}

void CodeEditor::goTo(ByteRange range)
{
    ensureLineVisible(lineAt(range.begin));
    scrollTo(std::min<size_t>(range.begin, length()));
    // The cursor goes to the start, so that a long heredoc does not scroll its beginning away.
    SendScintilla(SCI_SETSEL, static_cast<unsigned long>(range.end), static_cast<long>(range.begin));
    // Scintilla reports a move when it paints, which behind the cards it never does.
    if (!isVisible()) {
        int line = 0;
        int column = 0;
        getCursorPosition(&line, &column);
        emit cursorPositionChanged(line, column);
    }
}

void CodeEditor::selectNextOccurrence()
{
    SendScintilla(SCI_TARGETWHOLEDOCUMENT);
    SendScintilla(SCI_SETSEARCHFLAGS, SCFIND_MATCHCASE);
    SendScintilla(SCI_MULTIPLESELECTADDNEXT);
}

void CodeEditor::apply(const std::vector<TextEdit>& edits)
{
    // Each edit costs time in proportion to the whole text, so very many are made as one.
    constexpr size_t mostSeparate = 50;
    if (edits.empty())
        return;
    m_isApplying = true;
    beginUndoAction();
    for (const TextEdit& edit : edits.size() > mostSeparate
             ? std::vector{differingMiddle(bytes(), applyEdits(bytes(), edits))}
             : std::vector(edits.rbegin(), edits.rend()))
        replaceBytes(edit);
    endUndoAction();
    m_isApplying = false;
    m_document->setText(std::string(bytes()));
}

bool CodeEditor::format()
{
    std::vector<Diagnostic> errors;
    const bool isHcl = m_document->kind() != InputKind::Template
        && (!m_document->isAccessory() || m_document->name().endsWith(u"vars") || m_document->name().endsWith(u".hcl"));
    const std::optional<std::string> formatted = isHcl ? analysis::format(bytes(), errors) : std::nullopt;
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

void CodeEditor::toggleComment()
{
    const ByteRange range = selection();
    std::vector<TextEdit> adding;
    std::vector<TextEdit> removing;
    int indent = std::numeric_limits<int>::max();
    for (int line = lineAt(range.begin); line <= lineAt(range.isEmpty() ? range.end : range.end - 1); ++line) {
        const auto start = static_cast<uint32_t>(SendScintilla(SCI_POSITIONFROMLINE, line));
        const auto first = static_cast<uint32_t>(SendScintilla(SCI_GETLINEINDENTPOSITION, line));
        const std::string_view text =
            ByteRange{first, static_cast<uint32_t>(SendScintilla(SCI_GETLINEENDPOSITION, line))}.of(bytes());
        if (text.empty())
            continue;
        indent = std::min(indent, static_cast<int>(first - start));
        adding.push_back({{start, start}, "# "});
        if (text.starts_with('#'))
            removing.push_back({{first, first + (text.starts_with("# ") ? 2 : 1)}, ""});
    }
    for (TextEdit& edit : adding)
        edit.range = {edit.range.begin + indent, edit.range.begin + indent};
    apply(removing.size() == adding.size() ? removing : adding);
}

std::string CodeEditor::laidOut(std::string_view text) const
{
    const int line = lineAt(cursorOffset());
    const std::string_view indent =
        ByteRange::between(SendScintilla(SCI_POSITIONFROMLINE, line), SendScintilla(SCI_GETLINEINDENTPOSITION, line))
            .of(bytes());
    const std::string lineEnd = eolMode() == EolWindows ? "\r\n" : "\n";
    return replaceAll(
        replaceAll(replaceAll(text, "\n  ", indentationsUseTabs() ? "\n\t" : "\n  "), "\n", concat(lineEnd, indent)),
        concat("\n", indent, lineEnd), "\n" + lineEnd);
}

void CodeEditor::insertTemplateText(const QString& text)
{
    const assist::Structure structure(m_document->text(), m_document->kind());
    const std::string plain = text.toStdString();
    const std::string quoted = structure.isLegacy() ? golib::quote(plain) : hcl::quoted(plain);
    const std::string written = assist::Cursor(structure, selection().begin).isQuoted
        ? quoted.substr(1, quoted.size() - 2)
        : laidOut(m_document->kind() == InputKind::Jobspec ? replaceAll(replaceAll(plain, "${", "$${"), "%{", "%%{")
                                                           : plain);
    const ByteRange range = selection();
    apply({{range, written}});
    goTo(ByteRange::between(range.begin + written.size(), range.begin + written.size()));
    setFocus();
}

void CodeEditor::indentAfter(int character)
{
    const int line = lineAt(cursorOffset());
    const int step = indentationsUseTabs() ? tabWidth() : indentationWidth();
    const QString own = text(line).trimmed();
    const QString above = line > 0 ? text(line - 1).trimmed() : QString();
    if (character == '\n') {
        const bool opens =
            above.contains(QRegularExpression(R"([{\[(]$|<<-\w+$)")) && !own.startsWith(u'}') && !own.startsWith(u']');
        setIndentation(line, indentation(line - 1) + (opens ? step : 0));
        SendScintilla(SCI_GOTOPOS, SendScintilla(SCI_GETLINEINDENTPOSITION, line));
    } else if ((character == '}' || character == ']') && own.size() == 1) {
        SendScintilla(SCI_COLOURISE, SendScintilla(SCI_POSITIONFROMLINE, line), static_cast<long>(cursorOffset()));
        if (const long opening = SendScintilla(SCI_BRACEMATCH, cursorOffset() - 1, 0L); opening >= 0)
            setIndentation(line, indentation(lineAt(opening)));
    }
}

bool CodeEditor::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride && m_assistant->isOffering()
        && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        event->accept();
        return true;
    }
    return TextView::event(event);
}

bool CodeEditor::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return TextView::viewportEvent(event);
    const auto& help = static_cast<const QHelpEvent&>(*event);
    const std::optional<size_t> offset = offsetAt(help.pos());
    offset ? m_assistant->explain(*offset, help.globalPos()) : QToolTip::hideText();
    return true;
}

void CodeEditor::keyPressEvent(QKeyEvent* event)
{
    // These choose a view. One that is disabled for this file must not be typed into it instead.
    if (event->modifiers() == Qt::AltModifier && event->key() >= Qt::Key_0 && event->key() <= Qt::Key_9)
        return;
    if (m_assistant->handle(*event))
        return;
    TextView::keyPressEvent(event);
    m_assistant->follow(*event);
}

void CodeEditor::focusOutEvent(QFocusEvent* event)
{
    if (event->reason() != Qt::ActiveWindowFocusReason || !m_assistant->isOffering()
        || QApplication::applicationState() != Qt::ApplicationActive)
        m_assistant->dismiss();
    TextView::focusOutEvent(event);
}

void CodeEditor::dropEvent(QDropEvent* event)
{
    const auto offset =
        static_cast<size_t>(SendScintilla(SCI_POSITIONFROMPOINT, static_cast<unsigned long>(event->position().x()),
                                          static_cast<long>(event->position().y())));
    if (!event->mimeData()->hasFormat(model::templateTextType))
        return TextView::dropEvent(event);
    QDragLeaveEvent leave;
    dragLeaveEvent(&leave);
    goTo(ByteRange::between(offset, offset));
    insertTemplateText(event->mimeData()->text());
    event->acceptProposedAction();
}

void CodeEditor::paintEvent(QPaintEvent* event)
{
    TextView::paintEvent(event);
    if (m_counts.empty() || !m_owner || m_owner->isStale())
        return;
    QPainter painter(viewport());
    painter.setPen(palette().color(QPalette::PlaceholderText));
    const ByteRange visible = visibleRange();
    for (auto entry = m_counts.lower_bound(lineAt(visible.begin));
         entry != m_counts.end() && entry->first <= lineAt(visible.end); ++entry) {
        const QPoint end = pointAt(SendScintilla(SCI_GETLINEENDPOSITION, entry->first));
        if (SendScintilla(SCI_GETLINEVISIBLE, entry->first) != 0)
            painter.drawText(QRect(end + QPoint(14, -10), QSize(200, 20)), Qt::AlignVCenter,
                             QStringLiteral("×%1").arg(entry->second));
    }
}

} // namespace jobwright::editor
