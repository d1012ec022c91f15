// The part of `MainWindow` that brings back what was open the last time.

#include "app/window/cluster_actions.h"
#include "app/window/document_tabs.h"
#include "app/window/main_window.h"
#include "editor/files_panel.h"
#include "editor/preview_pane.h"

#include <QFileInfo>
#include <QSettings>
#include <QSplitter>

namespace jobwright::app {
namespace {

using Kind = model::DataChoice::Kind;

/// By kind.
const QStringList& dataNames()
{
    static const QStringList names{"none", "empty", "demo", "snapshot", "live"};
    return names;
}

} // namespace

void MainWindow::storeSession() const
{
    QSettings settings;
    model::noteFormat(settings);
    settings.beginGroup("session");
    settings.remove("");
    settings.setValue("geometry", saveGeometry());
    settings.setValue("panels", m_documents->isHidden() ? QByteArray() : saveState());
    settings.setValue("split", m_splitter->saveState());
    settings.setValue("folder", m_files->folder());
    settings.setValue("data", dataNames()[static_cast<int>(m_library.data.kind())]);
    settings.setValue("origin", m_library.data.origin());
    settings.setValue("current", m_documents->current() != nullptr ? m_documents->current()->file().path() : QString());
    settings.beginWriteArray("tabs");
    for (int index = 0; index < m_documents->count(); ++index) {
        const editor::EditorPage& page = m_documents->pageAt(index);
        settings.setArrayIndex(index);
        settings.setValue("path", page.code().file().path());
        settings.setValue("mode", static_cast<int>(page.mode()));
        settings.setValue("cursor", static_cast<uint>(page.code().cursorOffset()));
        settings.setValue("isAccessory", page.code().file().isAccessory());
    }
    settings.endArray();
}

bool MainWindow::restoreSession()
{
    QSettings settings;
    settings.beginGroup("session");
    restoreGeometry(settings.value("geometry").toByteArray());
    restoreState(settings.value("panels").toByteArray());
    m_splitter->restoreState(settings.value("split").toByteArray());
    if (const QString folder = settings.value("folder").toString(); QFileInfo(folder).isDir())
        m_files->setFolder(folder);

    m_cluster->useAgain(static_cast<Kind>(dataNames().indexOf(settings.value("data", "none").toString())),
                        settings.value("origin").toString());

    const QString current = settings.value("current").toString();
    const bool hasRunBefore = settings.contains("data");
    for (int index = 0, count = settings.beginReadArray("tabs"); index < count; ++index) {
        settings.setArrayIndex(index);
        const QString path = settings.value("path").toString();
        if (editor::CodeEditor* code =
                QFileInfo::exists(path) ? m_documents->open(path, settings.value("isAccessory").toBool()) : nullptr) {
            code->goTo({settings.value("cursor").toUInt(), settings.value("cursor").toUInt()});
            m_documents->currentPage()->setMode(
                static_cast<editor::EditorPage::Mode>(std::clamp(settings.value("mode").toInt(), 0, 2)));
        }
    }
    if (QFileInfo::exists(current))
        m_documents->open(current);
    m_documents->recover();
    m_keepsSession = true;
    showCurrent();
    return hasRunBefore || m_documents->count() > 0;
}

} // namespace jobwright::app
