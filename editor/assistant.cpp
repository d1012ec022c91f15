#include "editor/assistant.h"

#include "backend/text/strings.h"
#include "editor/code_editor.h"
#include "editor/completion_popup.h"

#include <QToolTip>

namespace jobwright::editor {

Assistant::Assistant(CodeEditor& editor) : QObject(&editor), m_editor(editor)
{
    connect(&editor.file().library().data, &model::DataChoice::changed, this,
            [this] { m_awaitsData ? complete(true) : void(); });
    connect(&editor, &TextView::viewMoved, this, &Assistant::dismiss);
    connect(&editor, &TextView::activated, this, &Assistant::dismiss);
}

bool Assistant::isOffering() const
{
    return m_popup != nullptr && m_popup->isVisible();
}

void Assistant::dismiss()
{
    m_completing.cancel();
    m_awaitsData = false;
    if (m_popup != nullptr)
        m_popup->hide();
}

bool Assistant::handle(const QKeyEvent& event)
{
    return m_popup != nullptr && m_popup->handle(event);
}

void Assistant::follow(const QKeyEvent& event)
{
    const QChar typed =
        event.text().isEmpty() || event.modifiers().testFlag(Qt::ControlModifier) ? QChar() : event.text().back();
    if (typed.isLetterOrNumber() || QStringView(u"_.$\"/").contains(typed)
        || (event.key() == Qt::Key_Backspace && isOffering()))
        complete(false);
    else if (event.key() != Qt::Key_Shift && event.key() != Qt::Key_Control)
        dismiss();
}

void Assistant::complete(bool isAskedFor)
{
    const model::Document& file = m_editor.file();
    const size_t offset = m_editor.cursorOffset();
    if (m_editor.SendScintilla(QsciScintilla::SCI_GETSELECTIONS) > 1 || m_editor.isReadOnly())
        return;
    const auto work = [inputs = file.inputs(), known = file.shown() ? file.shown()->analysis : nullptr,
                       offset](const std::stop_token&) { return assist::complete(inputs, known.get(), offset); };
    m_completing.run(work, [this, isAskedFor, offset](assist::Completions found) {
        if (offset != m_editor.cursorOffset() || offset > m_editor.bytes().size())
            return dismiss();
        const std::string_view typed = found.range.of(m_editor.bytes());
        const bool isOpening = offset > 0 && isOneOf(m_editor.bytes()[offset - 1], ".\"");
        const bool isDone = std::ranges::any_of(found.items, [&](const assist::Completion& item) {
            return item.label == typed && item.before.size() <= typed.size();
        });
        if (!isAskedFor && ((typed.empty() && !isOpening) || isDone))
            found.items.clear();
        m_awaitsData = found.isPending;
        m_wordStart = found.range.begin;
        if (m_popup == nullptr) {
            m_popup = new CompletionPopup(&m_editor);
            connect(m_popup, &CompletionPopup::chosen, this, &Assistant::insert);
        }
        const int height = m_editor.textHeight(0);
        m_popup->offer(std::move(found.items),
                       {m_editor.viewport()->mapToGlobal(m_editor.pointAt(m_wordStart) - QPoint(0, height / 2)),
                        QSize(1, height)});
    });
}

void Assistant::insert(const assist::Completion& item)
{
    const std::string_view text = m_editor.bytes();
    const size_t end = m_editor.cursorOffset();
    const std::string_view rest = cut(text.substr(end), "\n").before;
    // In the middle of a line that is there already, only the name is wanted.
    const bool isBare = item.before.empty() || (contains(item.before, " ") && !trimSpace(rest).empty())
        || (item.before.ends_with('(') && rest.starts_with('('));
    const std::string before = isBare ? item.label : m_editor.laidOut(item.before);
    const size_t start = std::min(m_wordStart, end);
    m_editor.apply({{ByteRange::between(start, end), before + (isBare ? "" : m_editor.laidOut(item.after))}});
    m_editor.goTo(ByteRange::between(start + before.size(), start + before.size()));
    dismiss();
    if (before.ends_with('"') && !item.after.empty())
        complete(true);
}

void Assistant::explain(size_t offset, QPoint place)
{
    const model::Document& file = m_editor.file();
    const auto work = [inputs = file.inputs(), known = file.shown() ? file.shown()->analysis : nullptr,
                       offset](const std::stop_token&) { return assist::explain(inputs, known.get(), offset); };
    m_explaining.run(work, [this, offset, place](const std::string& explanation) {
        QStringList parts;
        for (const Diagnostic* diagnostic : m_editor.diagnosticsAt(offset))
            parts.append(model::fromUtf8(diagnostic->message()));
        if (!explanation.empty())
            parts.append(model::fromUtf8(explanation));
        QToolTip::showText(place, model::literalToolTip(parts.join(u"\n\n")), &m_editor);
    });
}

} // namespace jobwright::editor
