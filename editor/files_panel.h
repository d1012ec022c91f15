#pragma once

#include <QWidget>

class QFileSystemModel;
class QToolButton;
class QTreeView;

namespace jobwright::editor {

/// The files of one folder.
class FilesPanel : public QWidget {
    Q_OBJECT
public:
    FilesPanel();

    [[nodiscard]] const QString& folder() const { return m_folder; }
    void setFolder(const QString& folder);
    void chooseFolder();

signals:
    /// A file or a folder to open.
    void pathChosen(const QString& path);

private:
    QString m_folder;
    QToolButton* m_choose;
    QTreeView* m_view;
    /// Null until there is a folder, since it starts a thread.
    QFileSystemModel* m_model = nullptr;
};

} // namespace jobwright::editor
