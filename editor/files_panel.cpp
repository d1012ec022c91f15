#include "editor/files_panel.h"

#include "editor/controls.h"

#include <QDir>
#include <QFileDialog>
#include <QFileInfo>
#include <QFileSystemModel>
#include <QToolButton>
#include <QTreeView>

namespace jobwright::editor {

FilesPanel::FilesPanel()
    : m_choose(toolButton(tr("Open Folder…"), tr("Choose a folder"), this, [this] { chooseFolder(); })),
      m_view(new QTreeView)
{
    m_choose->setMinimumWidth(40);
    m_view->setObjectName("files");
    m_view->setAccessibleName(tr("Files"));
    m_view->setFrameShape(QFrame::NoFrame);
    m_view->setHeaderHidden(true);
    m_view->setIndentation(14);
    stack(this, {controlRow({m_choose, nullptr}), m_view}, 1);
    setFocusProxy(m_view);
    connect(m_view, &QTreeView::activated, this, [this](const QModelIndex& index) {
        if (!m_model->isDir(index))
            emit fileChosen(m_model->filePath(index));
    });
}

void FilesPanel::setFolder(const QString& folder)
{
    if (folder.isEmpty())
        return;
    if (m_model == nullptr) {
        m_view->setModel(m_model = new QFileSystemModel(this));
        for (int column = 1; column < m_model->columnCount(); ++column)
            m_view->hideColumn(column);
    }
    m_folder = QFileInfo(folder).canonicalFilePath();
    m_view->setRootIndex(m_model->setRootPath(m_folder));
    m_choose->setText(withoutMnemonic(QDir(m_folder).dirName()));
}

void FilesPanel::chooseFolder()
{
    setFolder(QFileDialog::getExistingDirectory(this, tr("Open Folder"), m_folder));
}

} // namespace jobwright::editor
