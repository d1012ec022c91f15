#include "app/window/refactorings.h"

#include "backend/files/disk.h"
#include "backend/files/saving.h"
#include "backend/text/strings.h"
#include "editor/code_editor.h"
#include "editor/dialogs.h"
#include "editor/editor_page.h"

#include <QDir>
#include <QFileInfo>
#include <QLineEdit>
#include <QSpinBox>

namespace jobwright::app {
namespace {

/// Throws a `Failure` if the text is no longer `before`, which the edits were made for.
void applyTo(editor::CodeEditor& code, std::string_view before, const hcl::Edits& edits)
{
    if (code.bytes() != before)
        fail("The file has changed meanwhile.");
    code.apply(edits);
}

} // namespace

Refactorings::Refactorings(editor::EditorPage& page)
    : m_page(page), m_code(page.code()), m_text(m_code.file().text()), m_structure(m_text, m_code.file().kind())
{
}

bool Refactorings::quickFix()
{
    for (const bool isWholeLine : {false, true}) {
        for (const Diagnostic* diagnostic : m_code.diagnosticsAt(m_code.cursorOffset(), isWholeLine)) {
            if (!diagnostic->fix.empty() && m_code.isAnalyzed()) {
                m_code.apply(std::vector(diagnostic->fix));
                return true;
            }
        }
    }
    return false;
}

void Refactorings::goToLine()
{
    editor::FormDialog form(tr("Go to Line"), &m_page);
    auto* line = new QSpinBox;
    line->setRange(1, m_code.lines());
    line->setValue(m_code.lineAt(m_code.cursorOffset()) + 1);
    line->selectAll();
    form.addRow(tr("&Line:"), line);
    if (!form.run([line] { line->interpretText(); }))
        return;
    const auto offset =
        static_cast<size_t>(m_code.SendScintilla(QsciScintilla::SCI_GETLINEINDENTPOSITION, line->value() - 1));
    m_code.goTo(ByteRange::between(offset, offset));
}

std::optional<assist::Symbol> Refactorings::symbol() const
{
    std::optional<assist::Symbol> found = assist::symbolAt(m_structure, m_code.cursorOffset());
    m_page.say(found ? QString() : tr("Put the cursor on a variable or a local first."));
    return found;
}

void Refactorings::goToDefinition()
{
    if (const std::optional<assist::Symbol> found = symbol())
        found->definition ? m_code.goTo(*found->definition)
                          : m_page.say(tr("This file does not declare %1.").arg(model::fromUtf8(found->name)));
}

void Refactorings::findUses()
{
    if (const std::optional<assist::Symbol> found = symbol()) {
        const auto next = std::ranges::upper_bound(found->uses, m_code.cursorOffset(), {},
                                                   [](ByteRange use) -> size_t { return use.begin; });
        if (!found->uses.empty())
            m_code.goTo(next != found->uses.end() ? *next : found->uses.front());
        QStringList lines;
        for (const ByteRange use : found->uses) {
            m_code.mark(editor::TextView::Mark::Related, use);
            lines << QString::number(m_code.lineAt(use.begin) + 1);
        }
        m_page.say((lines.isEmpty()
                        ? tr("Nothing uses %1.").arg(model::fromUtf8(found->name))
                        : tr("Lines that use %1: %2").arg(model::fromUtf8(found->name), lines.join(u", "))));
    }
}

void Refactorings::rename()
{
    const std::optional<assist::Symbol> found = symbol();
    if (!found)
        return;
    editor::FormDialog form(tr("Rename"), &m_page);
    const QLineEdit* name = form.addLine(tr("&Name:"), std::string(cut(found->name, ".").after));
    form.run(
        [&] { applyTo(m_code, m_text, assist::rename(m_structure, *found, name->text().trimmed().toStdString())); });
}

void Refactorings::extractVariable()
{
    const hcl::Attribute* argument = m_structure.attributeAt(m_code.cursorOffset());
    editor::FormDialog form(tr("Extract to Variable"), &m_page);
    const QLineEdit* name = form.addLine(tr("&Name:"), argument != nullptr ? std::string(argument->name) : "");
    form.run([&] {
        applyTo(m_code, m_text,
                assist::extractVariable(m_structure, m_code.selection(), name->text().trimmed().toStdString()));
    });
}

void Refactorings::moveToFile()
{
    editor::FormDialog form(tr("Move Text to a File"), &m_page);
    const QLineEdit* name = form.addLine(tr("&File:"), "template.tpl");
    form.run([&] {
        const QString path = QDir(m_code.file().workingDirectory()).filePath(name->text().trimmed());
        const assist::MovedText moved = assist::moveToFile(m_structure, m_code.file().inputs(), m_code.cursorOffset(),
                                                           name->text().trimmed().toStdString());
        if (QFileInfo::exists(path))
            fail("%1 exists already.", path.toStdString());
        QFileInfo(path).dir().mkpath(QStringLiteral("."));
        if (const std::optional<std::string> error = files::write(path.toStdString(), moved.content))
            throw Failure(*error);
        applyTo(m_code, m_text, moved.edits);
    });
}

void Refactorings::inlineFile()
{
    const Outcome<hcl::Edits> edits =
        attempt([this] { return assist::inlineFile(m_structure, m_code.file().inputs(), m_code.cursorOffset()); });
    edits.value ? m_code.apply(*edits.value) : m_page.say(model::fromUtf8(edits.error));
}

} // namespace jobwright::app
