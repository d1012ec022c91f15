#include "editor/find_bar.h"

#include "backend/golib/regexp.h"
#include "backend/text/strings.h"
#include "editor/canvas.h"
#include "editor/code_editor.h"
#include "editor/controls.h"

namespace jobwright::editor {

FindBar::FindBar(CodeEditor& editor)
    : m_editor(editor), m_wanted(new QLineEdit), m_replacement(new QLineEdit),
      m_matchesCase(toolButton("Aa", tr("Match case"))), m_isPattern(toolButton(".*", tr("Regular expression"))),
      m_count(new QLabel)
{
    m_wanted->setObjectName("find");
    m_replacement->setObjectName("replacement");
    for (const auto& [line, name] : {std::pair(m_wanted, tr("Find")), {m_replacement, tr("Replace with")}}) {
        line->setPlaceholderText(name);
        line->setAccessibleName(name);
    }
    m_count->setTextFormat(Qt::PlainText);
    m_count->setMinimumWidth(70);
    QToolButton* all = toolButton(tr("Replace &All"), {}, this, [this] {
        m_editor.apply(matches());
        search(0, false);
    });
    m_replacing = controlRow({m_replacement, toolButton(tr("Replace"), {}, this, [this] { replaceOne(); }), all});
    stack(this,
          {controlRow({m_wanted, m_count, m_matchesCase, m_isPattern,
                       toolButton("↑", tr("Previous"), this, [this] { findNext(true); }),
                       toolButton("↓", tr("Next"), this, [this] { findNext(false); }),
                       toolButton("✕", tr("Close"), this, [this] { hide(); })}),
           m_replacing},
          0);
    setTabOrder(m_wanted, m_replacement);
    for (QToolButton* option : {m_matchesCase, m_isPattern}) {
        option->setCheckable(true);
        connect(option, &QToolButton::toggled, this, [this] { search(m_editor.selection().begin, false); });
    }
    connect(m_wanted, &QLineEdit::textEdited, this, [this] { search(m_editor.selection().begin, false); });
    hide();
}

void FindBar::open(bool replaces, Canvas* canvas)
{
    m_canvas = replaces ? nullptr : canvas;
    if (m_editor.hasSelectedText() && !m_editor.selectedText().contains(u'\n') && canvas == nullptr)
        m_wanted->setText(m_editor.selectedText());
    m_replacing->setVisible(replaces);
    show();
    m_wanted->setFocus();
    m_wanted->selectAll();
}

std::vector<TextEdit> FindBar::matches()
{
    const std::string wanted = m_wanted->text().toStdString();
    const std::string replacement = m_replacement->text().toStdString();
    const auto pattern = attempt([&] {
        return golib::Regexp(concat(m_matchesCase->isChecked() ? "(?m)" : "(?mi)",
                                    m_isPattern->isChecked() ? wanted : golib::Regexp::quote(wanted)));
    });
    std::vector<TextEdit> edits;
    if (!pattern.value || wanted.empty())
        return edits;
    const std::string_view text = m_editor.bytes();
    pattern.value->forEachMatch(text, [&](const golib::Regexp::Groups& groups) {
        const size_t begin = groups[0].data() - text.data();
        TextEdit& edit = edits.emplace_back(
            TextEdit{ByteRange::between(begin, begin + groups[0].size()), m_isPattern->isChecked() ? "" : replacement});
        if (m_isPattern->isChecked())
            pattern.value->expand(edit.replacement, replacement, groups);
        return true;
    });
    return edits;
}

void FindBar::search(size_t from, bool isBackwards)
{
    if (m_canvas != nullptr)
        return m_count->setText(m_canvas->find(m_wanted->text(), 0) ? QString() : tr("Not found"));
    const std::vector<TextEdit> all = matches();
    if (all.empty())
        return m_count->setText(m_wanted->text().isEmpty() ? QString() : tr("Not found"));
    const size_t next =
        std::ranges::lower_bound(all, from, {}, [](const TextEdit& edit) { return edit.range.begin; }) - all.begin();
    const size_t index = (next + (isBackwards ? all.size() - 1 : 0)) % all.size();
    m_editor.goTo(all[index].range);
    m_count->setText(tr("%1 of %2").arg(index + 1).arg(all.size()));
}

void FindBar::findNext(bool isBackwards)
{
    if (m_canvas != nullptr)
        m_canvas->find(m_wanted->text(), isBackwards ? -1 : 1);
    else
        search(m_editor.selection().begin + (isBackwards ? 0 : 1), isBackwards);
}

void FindBar::replaceOne()
{
    const std::vector<TextEdit> all = matches();
    const auto current = std::ranges::find(all, m_editor.selection(), &TextEdit::range);
    if (current != all.end())
        m_editor.apply({*current});
    search(current != all.end() ? current->range.begin + current->replacement.size() : m_editor.selection().begin,
           false);
}

void FindBar::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape) {
        hide();
        (m_canvas != nullptr ? static_cast<QWidget*>(m_canvas) : &m_editor)->setFocus();
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        m_replacement->hasFocus() ? replaceOne() : findNext(event->modifiers().testFlag(Qt::ShiftModifier));
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace jobwright::editor
