#include "editor/text_view.h"

#include "editor/controls.h"
#include "editor/syntax_lexer.h"
#include "editor/theme.h"
#include "model/row_model.h"

#include <KSyntaxHighlighting/Definition>

#include <QFontDatabase>
#include <QHelpEvent>
#include <QScrollBar>
#include <QToolTip>

#include <QPainter>
#include <array>
#include <utility>

namespace jobwright::editor {
namespace {

using KSyntaxHighlighting::Theme;

/// Indicators below this are reserved for lexers.
constexpr unsigned long firstIndicator = 8;

struct MarkStyle {
    QsciScintilla::IndicatorStyle shape;
    QRgb color;
    int alpha = 255;
};

constexpr std::array<MarkStyle, 8> markStyles{{{QsciScintilla::SquiggleIndicator, accent::error},
                                               {QsciScintilla::SquiggleIndicator, accent::warning},
                                               {QsciScintilla::DotsIndicator, accent::information},
                                               {QsciScintilla::FullBoxIndicator, accent::information, 55},
                                               {QsciScintilla::DashesIndicator, accent::warning},
                                               {QsciScintilla::StraightBoxIndicator, accent::secret, 60},
                                               {QsciScintilla::FullBoxIndicator, accent::error, 70},
                                               {QsciScintilla::FullBoxIndicator, accent::added, 80}}};

} // namespace

TextView::TextView(QWidget* parent) : QsciScintilla(parent), m_lexer(new SyntaxLexer(this))
{
    setUtf8(true);
    setLexer(m_lexer);
    setFrameShape(QFrame::NoFrame);
    setMarginWidth(1, 6);
    setScrollWidth(1);
    setScrollWidthTracking(true);
    setTabWidth(4);
    setExtraAscent(1);
    setExtraDescent(1);
    SendScintilla(SCI_SETIDLESTYLING, SC_IDLESTYLING_TOVISIBLE);
    // Otherwise every repaint measures each line anew, which for a very long one takes several frames.
    SendScintilla(SCI_SETLAYOUTCACHE, SC_CACHE_PAGE);
    applyTheme();
    fitMargin();
    connect(this, &QsciScintilla::linesChanged, this, &TextView::fitMargin);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &TextView::viewMoved);
}

void TextView::applyTheme()
{
    const Theme theme = codeTheme(palette());
    const QColor paper = palette().color(QPalette::Base);
    const QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    m_lexer->setDefaultPaper(paper);
    m_lexer->setPaper(paper);
    m_lexer->setFont(font);
    SendScintilla(SCI_STYLESETBACK, STYLE_DEFAULT, paper);
    for (int style = 0; style < SyntaxLexer::styleCount; ++style)
        m_lexer->setColor(legible(theme.textColor(static_cast<Theme::TextStyle>(style)), palette()), style);
    setMarginsFont(font);
    setMarginsBackgroundColor(paper);
    setMarginsForegroundColor(theme.editorColor(Theme::LineNumbers));
    setCaretForegroundColor(theme.textColor(Theme::Normal));
    setCaretLineBackgroundColor(theme.editorColor(Theme::CurrentLine));
    setSelectionBackgroundColor(theme.editorColor(Theme::TextSelection));
    resetSelectionForegroundColor();
    setFoldMarginColors(paper, paper);
    setMatchedBraceBackgroundColor(theme.editorColor(Theme::BracketMatching));
    setMatchedBraceForegroundColor(theme.textColor(Theme::Normal));
    setUnmatchedBraceBackgroundColor(paper);
    setUnmatchedBraceForegroundColor(accent::error);
    for (const int marker : {SC_MARKNUM_FOLDER, SC_MARKNUM_FOLDEROPEN}) {
        SendScintilla(SCI_MARKERDEFINE, marker, marker == SC_MARKNUM_FOLDER ? SC_MARK_ARROW : SC_MARK_ARROWDOWN);
        SendScintilla(SCI_MARKERSETFORE, marker, paper);
        SendScintilla(SCI_MARKERSETBACK, marker, QColor(theme.editorColor(Theme::LineNumbers)));
    }
    setWhitespaceForegroundColor(theme.editorColor(Theme::LineNumbers));
    for (int number = firstIndicator; const MarkStyle& style : markStyles) {
        QColor color(style.color);
        color.setAlpha(style.alpha);
        indicatorDefine(style.shape, number);
        setIndicatorForegroundColor(color, number);
        setIndicatorOutlineColor(color, number);
        setIndicatorDrawUnder(true, number++);
    }
}

void TextView::fitMargin()
{
    const int digits = std::max(static_cast<int>(QString::number(lines()).size()), 2);
    if (std::exchange(m_marginDigits, digits) != digits)
        setMarginWidth(0, QString(digits + 1, u'0'));
}

std::string_view TextView::bytes() const
{
    return {static_cast<const char*>(SendScintillaPtrResult(SCI_GETCHARACTERPOINTER)), static_cast<size_t>(length())};
}

void TextView::makePreview()
{
    setReadOnly(true);
    SendScintilla(SCI_SETUNDOCOLLECTION, 0UL);
    // With notifications on, QScintilla counts characters from the start of the text at every change.
    SendScintilla(SCI_SETMODEVENTMASK, 0UL);
}

void TextView::replaceBytes(const TextEdit& edit)
{
    SendScintilla(SCI_SETTARGETRANGE, static_cast<unsigned long>(edit.range.begin), static_cast<long>(edit.range.end));
    SendScintilla(SCI_REPLACETARGET, edit.replacement.size(), edit.replacement.data());
}

void TextView::setBytes(std::string_view text)
{
    const TextEdit edit = differingMiddle(bytes(), text);
    if (edit.range.isEmpty() && edit.replacement.empty())
        return;
    const bool wasReadOnly = isReadOnly();
    SendScintilla(SCI_SETREADONLY, 0UL);
    if (text.empty() || length() == 0)
        viewport()->update(); // For the hint.
    replaceBytes(edit);
    SendScintilla(SCI_SETREADONLY, wasReadOnly ? 1UL : 0UL);
    fitMargin();
}

void TextView::setEmptyText(const QString& text)
{
    if (std::exchange(m_emptyText, text) != text)
        viewport()->update();
}

void TextView::setSyntax(const QString& definitionName)
{
    m_syntaxFile.clear();
    m_lexer->setSyntax(syntaxRepository().definitionForName(definitionName));
}

void TextView::setSyntaxForFile(const QString& fileName)
{
    if (std::exchange(m_syntaxFile, fileName) != fileName)
        m_lexer->setSyntax(syntaxRepository().definitionForFileName(fileName));
}

void TextView::clearMarks()
{
    for (size_t kind = 0; kind < markStyles.size(); ++kind) {
        SendScintilla(SCI_SETINDICATORCURRENT, firstIndicator + kind);
        SendScintilla(SCI_INDICATORCLEARRANGE, 0UL, static_cast<long>(length()));
    }
}

void TextView::mark(Mark kind, ByteRange range)
{
    const auto size = static_cast<uint32_t>(length());
    const uint32_t begin = std::min(range.begin, size);
    SendScintilla(SCI_SETINDICATORCURRENT, firstIndicator + static_cast<size_t>(kind));
    SendScintilla(SCI_INDICATORFILLRANGE, static_cast<unsigned long>(begin),
                  static_cast<long>(std::min(range.end, size) - begin));
}

bool TextView::isMarked(Mark kind, size_t offset) const
{
    return SendScintilla(SCI_INDICATORVALUEAT, firstIndicator + static_cast<size_t>(kind), static_cast<long>(offset))
        != 0;
}

ByteRange TextView::visibleRange() const
{
    const auto startOf = [this](long shown) {
        return SendScintilla(SCI_POSITIONFROMLINE,
                             std::min<long>(SendScintilla(SCI_DOCLINEFROMVISIBLE, shown), lines()));
    };
    return ByteRange::between(startOf(firstVisibleLine()),
                              startOf(firstVisibleLine() + SendScintilla(SCI_LINESONSCREEN) + 1));
}

size_t TextView::cursorOffset() const
{
    return static_cast<size_t>(SendScintilla(SCI_GETCURRENTPOS));
}

QPoint TextView::pointAt(size_t offset) const
{
    const auto at = static_cast<long>(offset);
    return {static_cast<int>(SendScintilla(SCI_POINTXFROMPOSITION, 0UL, at)) + 2,
            static_cast<int>(SendScintilla(SCI_POINTYFROMPOSITION, 0UL, at)) + (textHeight(0) / 2)};
}

void TextView::scrollTo(size_t offset)
{
    if (!visibleRange().contains(offset))
        setFirstVisibleLine(static_cast<int>(std::max(
            SendScintilla(SCI_VISIBLEFROMDOCLINE, lineAt(offset)) - (SendScintilla(SCI_LINESONSCREEN) / 3), 0L)));
}

std::optional<size_t> TextView::offsetAt(QPoint point) const
{
    const long offset = SendScintilla(SCI_CHARPOSITIONFROMPOINTCLOSE, static_cast<unsigned long>(point.x()),
                                      static_cast<long>(point.y()));
    return offset < 0 ? std::nullopt : std::optional<size_t>(offset);
}

void TextView::changeEvent(QEvent* event)
{
    QsciScintilla::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        applyTheme();
}

void TextView::paintEvent(QPaintEvent* event)
{
    if (m_emptyText.isEmpty() || length() > 0)
        return QsciScintilla::paintEvent(event);
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), palette().base());
    paintHint(painter, *viewport(), m_emptyText);
}

void TextView::resizeEvent(QResizeEvent* event)
{
    QsciScintilla::resizeEvent(event);
    emit viewMoved();
}

void TextView::keyPressEvent(QKeyEvent* event)
{
    if (isReadOnly() && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        emit activated(cursorOffset());
    else
        QsciScintilla::keyPressEvent(event);
}

void TextView::mouseReleaseEvent(QMouseEvent* event)
{
    QsciScintilla::mouseReleaseEvent(event);
    const std::optional<size_t> offset = offsetAt(event->position().toPoint());
    if (offset && event->button() == Qt::LeftButton && SendScintilla(SCI_GETSELECTIONEMPTY) != 0)
        emit activated(*offset);
}

bool TextView::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip || !m_toolTipSource)
        return QsciScintilla::viewportEvent(event);
    const auto& help = static_cast<const QHelpEvent&>(*event);
    const std::optional<size_t> offset = offsetAt(help.pos());
    QToolTip::showText(help.globalPos(), offset ? model::literalToolTip(m_toolTipSource(*offset)) : QString(), this);
    return true;
}

} // namespace jobwright::editor
