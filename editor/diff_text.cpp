#include "editor/diff_text.h"

#include "editor/controls.h"
#include "editor/text_view.h"
#include "editor/theme.h"
#include "model/presentation.h"

#include <QScrollBar>
#include <QSplitter>
#include <utility>

namespace jobwright::editor {
namespace {

using Kind = model::DiffLayout::Line::Kind;

ByteRange rangeOfLine(const TextView& view, long line)
{
    return ByteRange::between(view.SendScintilla(QsciScintilla::SCI_POSITIONFROMLINE, line),
                              view.SendScintilla(QsciScintilla::SCI_GETLINEENDPOSITION, line));
}

} // namespace

DiffText::DiffText()
{
    auto* splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    for (const size_t pane : {0, 1}) {
        TextView* view = m_panes.at(pane) = new TextView;
        view->setObjectName(pane == 0 ? "diffBefore" : "diffAfter");
        view->setAccessibleName(pane == 0 ? tr("Before") : tr("After"));
        view->makePreview();
        view->setMarginType(0, QsciScintilla::TextMarginRightJustified);

        for (const auto& [kind, tint] :
             std::initializer_list<std::pair<Kind, QRgb>>{{Kind::Removed, accent::error},
                                                          {Kind::Added, accent::added},
                                                          {Kind::Filler, 0x808080},
                                                          {Kind::Fold, 0x808080},
                                                          {Kind::Cause, accent::information}}) {
            view->markerDefine(QsciScintilla::Background, static_cast<int>(kind));
            view->setMarkerBackgroundColor(QColor(qRed(tint), qGreen(tint), qBlue(tint), 34), static_cast<int>(kind));
        }
        splitter->addWidget(view);
        connect(view, &TextView::viewMoved, this, [this, pane] { markVisible(pane); });
        connect(view, &TextView::activated, this, [this, pane](size_t offset) { activate(pane, offset); });
    }
    for (const size_t pane : {0, 1}) {
        connect(m_panes.at(pane)->verticalScrollBar(), &QScrollBar::valueChanged, this, [this, pane](int line) {
            m_options.isUnified ? void() : m_panes.at(1 - pane)->setFirstVisibleLine(line);
        });
        connect(m_panes.at(pane)->horizontalScrollBar(), &QScrollBar::valueChanged,
                m_panes.at(1 - pane)->horizontalScrollBar(), &QScrollBar::setValue);
    }
    stack(this, {splitter}, 0);
    setFocusProxy(m_panes[1]);
}

void DiffText::present(std::shared_ptr<const diff::Item> item, bool isOther)
{
    m_item = std::move(item);
    if (isOther)
        m_options.opened.clear();
    layOut(isOther);
}

void DiffText::setUnified(bool isUnified)
{
    m_options.isUnified = isUnified;
    m_panes[0]->setVisible(!isUnified);
    layOut(true);
}

void DiffText::layOut(bool isOther)
{
    const auto work = [item = m_item, options = m_options](const std::stop_token&) {
        return std::make_shared<const model::DiffLayout>(item ? model::DiffLayout::of(*item, options)
                                                              : model::DiffLayout());
    };
    m_background.run(work, [this, isOther](std::shared_ptr<const model::DiffLayout> layout) {
        model::retire(std::exchange(m_layout, nullptr));
        m_shown = m_item;
        const QString file = m_item && m_item->kind == diff::Item::Kind::File ? model::fromUtf8(m_item->path)
                                                                              : QStringLiteral("rendered.env");
        for (const size_t pane : {0, 1}) {
            TextView& view = *m_panes.at(pane);
            view.markerDeleteAll();
            view.setSyntaxForFile(file);
            view.setBytes(layout->panes.at(pane).text);
            view.setEolVisibility(layout->differsInLineEnds);
            const auto& lines = layout->panes.at(pane).lines;
            const uint32_t most =
                lines.empty() ? 0 : std::ranges::max(lines, {}, &model::DiffLayout::Line::number).number;
            view.setMarginWidth(0, QString::number(most) + "000");
            if (isOther)
                view.setFirstVisibleLine(0);
        }
        m_layout = std::move(layout);
        m_marked = {};
        markVisible(0);
        markVisible(1);
    });
}

// Only what is on screen is marked, so that a huge diff costs no more than a small one.
void DiffText::markVisible(size_t pane)
{
    if (!m_layout)
        return;
    TextView& view = *m_panes.at(pane);
    const std::vector<model::DiffLayout::Line>& lines = m_layout->panes.at(pane).lines;
    const ByteRange visible = view.visibleRange();
    const std::pair wanted(view.lineAt(visible.begin),
                           std::min(view.lineAt(visible.end) + 1, static_cast<int>(lines.size())));
    if (std::exchange(m_marked.at(pane), wanted) == wanted)
        return;
    view.clearMarks();
    for (int number = wanted.first; number < wanted.second; ++number) {
        const model::DiffLayout::Line& line = lines[number];
        const bool isChanged = line.kind == Kind::Removed || line.kind == Kind::Added;
        if (line.kind != Kind::Same && view.markersAtLine(number) == 0)
            view.markerAdd(number, static_cast<int>(line.kind));
        const QString sign =
            isChanged ? (line.kind == Kind::Added ? QStringLiteral(" +") : QStringLiteral(" −")) : QStringLiteral("  ");
        view.setMarginText(number, line.number == 0 ? QString() : QString::number(line.number) + sign,
                           QsciScintilla::STYLE_LINENUMBER);
        const size_t otherPane = m_options.isUnified ? pane : 1 - pane;
        const auto& others = m_layout->panes.at(otherPane).lines;
        if (!isChanged || line.partner >= others.size()
            || others[line.partner].kind != (line.kind == Kind::Added ? Kind::Removed : Kind::Added))
            continue;
        const ByteRange own = rangeOfLine(view, number);
        const std::string_view other =
            rangeOfLine(*m_panes.at(otherPane), line.partner).of(m_layout->panes.at(otherPane).text);
        for (const ByteRange word : diffWords(own.of(m_layout->panes.at(pane).text), other).first)
            view.mark(line.kind == Kind::Added ? TextView::Mark::Added : TextView::Mark::Removed,
                      {own.begin + word.begin, own.begin + word.end});
    }
}

void DiffText::activate(size_t pane, size_t offset)
{
    const auto number = static_cast<size_t>(m_panes.at(pane)->lineAt(offset));
    if (!m_layout || number >= m_layout->panes.at(pane).lines.size())
        return;
    const model::DiffLayout::Line line = m_layout->panes.at(pane).lines[number];
    if (line.kind == Kind::Fold) {
        m_options.opened.insert(line.hunk);
        layOut(false);
    } else if (line.kind != Kind::Same && line.hunk < m_shown->causes.size()) {
        emit causeChosen(m_shown->causes[line.hunk]);
    }
}

bool DiffText::step(int direction)
{
    if (!m_layout)
        return false;
    TextView& view = *m_panes[1];
    const int line = view.lineAt(view.cursorOffset());
    const std::vector<int>& starts = m_layout->starts;
    const auto found = direction > 0 ? std::ranges::upper_bound(starts, line) : std::ranges::lower_bound(starts, line);
    if (found == (direction > 0 ? starts.end() : starts.begin()))
        return false;
    const int target = direction > 0 ? *found : *std::prev(found);
    view.setCursorPosition(target, 0);
    view.setFirstVisibleLine(std::max(target - 3, 0));
    return true;
}

} // namespace jobwright::editor
