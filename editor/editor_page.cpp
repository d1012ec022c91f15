#include "editor/editor_page.h"

#include "backend/files/disk.h"
#include "editor/banner.h"
#include "editor/controls.h"
#include "editor/find_bar.h"
#include "editor/theme.h"

#include <QPointer>

namespace jobwright::editor {

EditorPage::EditorPage(std::unique_ptr<model::Document> document)
    : m_code(new CodeEditor(std::move(document))), m_visual(new VisualEditing(*m_code)),
      m_splitter(new QSplitter(Qt::Vertical)), m_conflict(new Banner), m_message(new Banner),
      m_findBar(new FindBar(*m_code))
{
    m_conflict->setObjectName("conflict");
    m_message->setObjectName("message");
    m_splitter->addWidget(m_code);
    m_splitter->setChildrenCollapsible(false);
    stack(this, {m_conflict, m_splitter, m_message, m_findBar}, 1);
    setFocusProxy(m_code);
    connect(&m_code->file(), &model::Document::touchedOnDisk, this, &EditorPage::checkDisk);
    connect(&m_code->file(), &model::Document::stateChanged, this,
            [this] { m_code->file().isModified() ? void() : m_conflict->dismiss(); });
    connect(m_visual, &VisualEditing::refused, this, &EditorPage::say);
    connect(m_code, &QsciScintilla::textChanged, m_message, &Banner::dismiss);
    connect(m_visual, &VisualEditing::changed, this, [this] {
        const model::Presentation* latest = m_code->file().latest();
        if (m_mode != Mode::Code && latest != nullptr && !latest->analysis->job.hasSoundSyntax)
            say(tr("The cards are from before the syntax errors listed under Problems."));
    });
}

bool EditorPage::canBeVisual() const
{
    const model::Document& file = m_code->file();
    return !file.isAccessory()
        && (file.kind() == analysis::InputKind::Jobspec || file.kind() == analysis::InputKind::Config);
}

void EditorPage::setMode(Mode mode)
{
    m_mode = canBeVisual() ? mode : Mode::Code;
    if (m_mode != Mode::Code && m_canvas == nullptr) {
        m_splitter->insertWidget(0, m_canvas = new Canvas(*m_visual));
        m_splitter->setSizes({1000, 1000});
    }
    if (m_canvas != nullptr)
        m_canvas->setVisible(m_mode != Mode::Code);
    m_code->setVisible(m_mode != Mode::Visual);
    setFocusProxy(m_mode == Mode::Visual ? static_cast<QWidget*>(m_canvas) : m_code);
    setFocus();
}

void EditorPage::say(const QString& text)
{
    m_message->say(text, accent::warning);
}

void EditorPage::checkDisk()
{
    model::Document& file = m_code->file();
    if (!file.hasChangedOnDisk())
        return m_conflict->dismiss();
    if (!file.isModified())
        return reload();
    m_conflict->say(tr("This file has changed on disk, and you have unsaved changes."), accent::warning);
    m_conflict->offer(tr("Reload"), [this] { reload(); });
    m_conflict->offer(tr("Keep Mine"), [this] { m_conflict->dismiss(); });
}

void EditorPage::followOutput(const model::Document& origin, const QString& key)
{
    const auto follow = [this, key, source = QPointer<const model::Document>(&origin)] {
        if (!source || m_code->file().isModified() || !m_code->file().path().isEmpty())
            return;
        const model::Presentation& shown = *source->shown();
        const auto row = std::ranges::find(shown.templates, key, &model::Row::key);
        if (row == shown.templates.end())
            return;
        const render::Rendering& rendering = shown.analysis->previews[static_cast<size_t>(row->number)].rendering;
        const std::string text = rendering.shownOutput(shown.showsSecrets).text;
        if (!text.empty() && text != m_code->bytes())
            replaceText(text);
    };
    // Queued, since an edit here starts another analysis there.
    connect(&origin, &model::Document::analyzed, this, follow, Qt::QueuedConnection);
}

// As an edit, so that Undo brings back what was there.
void EditorPage::replaceText(const std::string& text)
{
    m_code->apply({differingMiddle(m_code->bytes(), text)});
    m_code->file().setSavedText(text);
}

void EditorPage::reload()
{
    const Outcome<std::string> text = files::read(m_code->file().path().toStdString());
    if (!text.value)
        return say(model::fromUtf8(text.error));
    replaceText(*text.value);
    m_conflict->dismiss();
}

} // namespace jobwright::editor
