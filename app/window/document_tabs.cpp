#include "app/window/document_tabs.h"

#include "app/window/dialogs.h"
#include "backend/files/disk.h"

#include <QDir>
#include <QFileDialog>

namespace jobwright::app {

using editor::CodeEditor;

DocumentTabs::DocumentTabs(model::DataChoice& data, QWidget* parent) : QTabWidget(parent), m_data(data)
{
    setDocumentMode(true);
    setTabsClosable(true);
    setMovable(true);
    connect(this, &QTabWidget::tabCloseRequested, this, &DocumentTabs::closeTab);
    connect(this, &QTabWidget::currentChanged, this, &DocumentTabs::currentStateChanged);
}

void DocumentTabs::add(std::unique_ptr<model::Document> document)
{
    auto* editor = new CodeEditor(std::move(document));
    connect(&editor->file(), &model::Document::stateChanged, this, [this, editor] { label(editor); });
    connect(editor, &QsciScintilla::cursorPositionChanged, this,
            [this, editor] { emit cursorMoved(editor->cursorOffset()); });
    setCurrentIndex(addTab(editor, {}));
    label(editor);
    editor->setFocus();
}

void DocumentTabs::label(CodeEditor* editor)
{
    const model::Document& file = editor->file();
    setTabText(indexOf(editor),
               QString(file.name()).replace(u'&', QStringLiteral("&&"))
                   + (file.isModified() ? QStringLiteral(" •") : QString()));
    setTabToolTip(indexOf(editor), model::literalToolTip(file.path()));
    emit currentStateChanged();
}

CodeEditor* DocumentTabs::open(const QString& path, bool isAccessory)
{
    const QFileInfo file(path);
    for (int index = 0; index < count(); ++index) {
        if (file.exists() && editorAt(index).file().path() == file.canonicalFilePath()) {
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
    add(std::make_unique<model::Document>(file.canonicalFilePath(), file.fileName(), std::move(*text.value), m_data,
                                          isAccessory));
    return current();
}

void DocumentTabs::openText(const QString& name, const std::string& text)
{
    add(std::make_unique<model::Document>(QString(), name, text, m_data));
}

void DocumentTabs::chooseAndOpen()
{
    const QString filter =
        tr("Jobspecs and templates (*.nomad *.hcl *.job *.nomad.json *.tpl *.ctmpl *.tmpl);;All files (*)");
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
    const std::optional<QString> error = file.save(path);
    if (error)
        ask(this, QMessageBox::Critical, tr("The file was not saved. Your text is still in the editor."), *error);
    return !error;
}

bool DocumentTabs::confirmClosing(int index)
{
    if (!editorAt(index).file().isModified())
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
