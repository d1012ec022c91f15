#include "app/window/document_tabs.h"

#include "backend/files/disk.h"
#include "editor/controls.h"
#include "editor/dialogs.h"
#include "editor/visual_editing.h"

#include <QDir>
#include <QFileDialog>
#include <QFileInfo>
#include <QSettings>

namespace jobwright::app {

using editor::ask;
using editor::CodeEditor;
using editor::EditorPage;

DocumentTabs::DocumentTabs(model::Library& library) : m_library(library)
{
    setDocumentMode(true);
    setTabsClosable(true);
    setMovable(true);
    connect(this, &QTabWidget::tabCloseRequested, this, &DocumentTabs::closeTab);
    connect(this, &QTabWidget::currentChanged, this, &DocumentTabs::currentStateChanged);
}

void DocumentTabs::add(std::unique_ptr<model::Document> document)
{
    auto* page = new EditorPage(std::move(document));
    connect(&page->code().file(), &model::Document::stateChanged, this, [this, page] { label(page); });
    connect(&page->code(), &QsciScintilla::cursorPositionChanged, this,
            [this, page] { page == currentPage() ? emit cursorMoved(page->code().cursorOffset()) : void(); });
    connect(&page->visual(), &editor::VisualEditing::inspectorRequested, this, &DocumentTabs::inspectorRequested);
    setCurrentIndex(addTab(page, {}));
    label(page);
    page->setFocus();
}

void DocumentTabs::label(EditorPage* page)
{
    const model::Document& file = page->code().file();
    setTabText(indexOf(page),
               editor::withoutMnemonic(file.name()) + (file.isModified() ? QStringLiteral(" •") : QString()));
    setTabToolTip(indexOf(page), model::literalToolTip(file.path()));
    emit currentStateChanged();
}

void DocumentTabs::reveal(const model::Document& document)
{
    for (int index = 0; index < count(); ++index) {
        if (&pageAt(index).code().file() == &document)
            setCurrentIndex(index);
    }
}

void DocumentTabs::recover()
{
    for (const model::Unsaved& found : m_library.recovery.takeOver()) {
        // A file that is gone, or that two windows had edited, comes back as text of its own.
        if (!QFileInfo::exists(found.path) || open(found.path) == nullptr || current()->file().isModified())
            openText(found.name, found.savedText);
        current()->apply({differingMiddle(current()->bytes(), found.text)});
        current()->file().setSavedText(found.savedText);
        currentPage()->checkDisk();
        currentPage()->say(tr("This unsaved text was recovered. Undo shows it as it was saved."));
    }
    m_library.keepUnsaved();
}

CodeEditor* DocumentTabs::open(const QString& path, bool isAccessory)
{
    const QFileInfo file(path);
    for (int index = 0; index < count(); ++index) {
        if (file.exists() && pageAt(index).code().file().path() == file.canonicalFilePath()) {
            setCurrentIndex(index);
            return current();
        }
    }
    Outcome<std::string> text = files::read(path.toStdString());
    if (!text.value) {
        ask(this, QMessageBox::Warning, tr("The file cannot be opened."), QString::fromStdString(text.error));
        return nullptr;
    }
    if (!isAccessory)
        model::noteRecentFile(file.canonicalFilePath());
    add(std::make_unique<model::Document>(file.canonicalFilePath(), file.fileName(), std::move(*text.value), m_library,
                                          isAccessory));
    return current();
}

void DocumentTabs::openText(const QString& name, const std::string& text)
{
    add(std::make_unique<model::Document>(QString(), name, text, m_library));
}

void DocumentTabs::chooseAndOpen()
{
    const QString filter = tr("Jobspecs and templates (*.nomad *.hcl *.job *.nomad.json *.tf *.tfvars *.tftpl *.tpl "
                              "*.ctmpl *.tmpl);;All files (*)");
    for (const QString& path : QFileDialog::getOpenFileNames(
             this, tr("Open"), current() != nullptr ? current()->file().workingDirectory() : QString(), filter))
        open(path);
}

bool DocumentTabs::save(bool asksForName)
{
    model::Document& file = current()->file();
    QString path = file.path();
    if (asksForName || path.isEmpty()) {
        path = QFileDialog::getSaveFileName(
            this, tr("Save As"), path.isEmpty() ? QDir(file.workingDirectory()).filePath(file.name()) : path);
    } else if (file.hasChangedOnDisk()
               && ask(this, QMessageBox::Warning, tr("%1 has changed on disk since it was opened.").arg(file.name()),
                      tr("Saving replaces those changes with your text."), QMessageBox::Save | QMessageBox::Cancel,
                      QMessageBox::Cancel)
                   != QMessageBox::Save) {
        return false;
    }
    if (path.isEmpty())
        return false;
    if (QSettings().value("formatsOnSave").toBool())
        current()->format();
    const std::optional<QString> error = file.save(path);
    if (error)
        ask(this, QMessageBox::Critical, tr("The file was not saved. Your text is still in the editor."), *error);
    return !error;
}

bool DocumentTabs::confirmClosing(int index)
{
    if (!pageAt(index).code().file().isOnlyCopy())
        return true;
    setCurrentIndex(index);
    const auto choice = ask(this, QMessageBox::Question, tr("Save the changes to %1?").arg(current()->file().name()),
                            tr("Otherwise they are lost."),
                            QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    return choice == QMessageBox::Discard || (choice == QMessageBox::Save && save());
}

bool DocumentTabs::closeTab(int index)
{
    if (!confirmClosing(index))
        return false;
    const std::unique_ptr<QWidget> closed(widget(index));
    removeTab(index);
    return true;
}

bool DocumentTabs::confirmClosingAll()
{
    for (int index = 0; index < count(); ++index) {
        if (!confirmClosing(index))
            return false;
    }
    return true;
}

} // namespace jobwright::app
