#include "editor/syntax_lexer.h"

#include "backend/text/strings.h"
#include "backend/text/unicode.h"

#include <KSyntaxHighlighting/Definition>
#include <KSyntaxHighlighting/FoldingRegion>
#include <KSyntaxHighlighting/Format>
#include <Qsci/qsciscintilla.h>

namespace jobwright::editor {

using Sci = QsciScintillaBase;

void SyntaxLexer::setSyntax(const KSyntaxHighlighting::Definition& syntax)
{
    if (syntax == definition())
        return;
    setDefinition(syntax);
    m_states.resize(1);
    editor()->SendScintilla(Sci::SCI_STARTSTYLING, 0UL);
    editor()->viewport()->update();
}

void SyntaxLexer::styleText(int start, int end)
{
    const QsciScintilla& view = *editor();
    const auto first =
        std::min(static_cast<size_t>(view.SendScintilla(Sci::SCI_LINEFROMPOSITION, start)), m_states.size() - 1);
    const auto last = static_cast<size_t>(view.SendScintilla(Sci::SCI_LINEFROMPOSITION, std::max(end - 1, 0)));
    const auto lineStart = [&view](size_t line) {
        return static_cast<size_t>(view.SendScintilla(Sci::SCI_POSITIONFROMLINE, line));
    };
    const auto* text = static_cast<const char*>(view.SendScintillaPtrResult(Sci::SCI_GETCHARACTERPOINTER));
    m_states.resize(first + 1);
    m_styles.clear();
    for (size_t line = first; line <= last; ++line) {
        auto [state, before] = m_states.back();
        m_depth = before;
        styleLine({text + lineStart(line), lineStart(line + 1) - lineStart(line)}, state);
        m_states.emplace_back(std::move(state), m_depth);
        const long level =
            (Sci::SC_FOLDLEVELBASE + std::min(before, 1000)) | (m_depth > before ? Sci::SC_FOLDLEVELHEADERFLAG : 0);
        if (!view.isReadOnly())
            view.SendScintilla(Sci::SCI_SETFOLDLEVEL, line, level);
    }
    view.SendScintilla(Sci::SCI_STARTSTYLING, lineStart(first));
    view.SendScintilla(Sci::SCI_SETSTYLINGEX, m_styles.size(), m_styles.data());
}

void SyntaxLexer::styleLine(std::string_view line, KSyntaxHighlighting::State& state)
{
    // A longer line is data rather than code, and colouring all of it would stall typing.
    constexpr size_t longestColoured = 20'000;
    const size_t begin = m_styles.size();
    m_styles.append(line.size(), '\0');
    if (!definition().isValid())
        return;
    line = withoutSuffix(withoutSuffix(line, "\n"), "\r").substr(0, longestColoured);
    QString units;
    m_unitStarts.clear();
    for (size_t at = 0; at < line.size();) {
        const Rune rune = firstRune(line.substr(at));
        units.append(QStringView(QChar::fromUcs4(rune.code)));
        m_unitStarts.resize(static_cast<size_t>(units.size()), begin + at);
        at += rune.size;
    }
    m_unitStarts.push_back(begin + line.size());
    state = highlightLine(QStringView(units), state);
}

void SyntaxLexer::applyFormat(int offset, int length, const KSyntaxHighlighting::Format& format)
{
    const size_t begin = m_unitStarts[static_cast<size_t>(offset)];
    const size_t end = m_unitStarts[static_cast<size_t>(offset) + static_cast<size_t>(length)];
    std::fill_n(m_styles.data() + begin, end - begin, static_cast<char>(format.textStyle()));
}

void SyntaxLexer::applyFolding(int /*offset*/, int /*length*/, KSyntaxHighlighting::FoldingRegion region)
{
    m_depth = std::max(0, m_depth + (region.type() == KSyntaxHighlighting::FoldingRegion::Begin ? 1 : -1));
}

} // namespace jobwright::editor
