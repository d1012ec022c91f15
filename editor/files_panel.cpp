#include "editor/files_panel.h"

#include "editor/controls.h"

#include <QDir>
#include <QFileDialog>
#include <QFileInfo>
#include <QFileSystemModel>
#include <QPaintEvent>
#include <QPainter>
#include <QToolButton>
#include <QTreeView>

namespace jobwright::editor {
namespace {

class FileTree : public QTreeView {
protected:
    void paintEvent(QPaintEvent* event) override
    {
        QTreeView::paintEvent(event);
        QPainter painter(viewport());
        if (model() == nullptr)
            paintHint(painter, *viewport(), FilesPanel::tr("Open a folder, and its files appear here."));
    }
};

} // namespace

FilesPanel::FilesPanel()
    : m_choose(toolButton(tr("Open Folder…"), tr("Choose a folder"), this, [this] { chooseFolder(); })),
      m_view(new FileTree)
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
            emit pathChosen(m_model->filePath(index));
    });
}

void FilesPanel::setFolder(const QString& folder)
{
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
    if (const QString folder = QFileDialog::getExistingDirectory(this, tr("Open Folder"), m_folder); !folder.isEmpty())
        emit pathChosen(folder);
}

} // namespace jobwright::editor
