#pragma once

#include "backend/cluster/live/connection.h"

#include <QDialog>
#include <QMessageBox>

#include <array>

class QLineEdit;
class QTreeWidget;
class QTreeWidgetItem;

namespace jobwright::app {

/// A message box whose text is never read as markup.
QMessageBox::StandardButton ask(QWidget* parent, QMessageBox::Icon icon, const QString& text, const QString& detail,
                                QMessageBox::StandardButtons buttons = QMessageBox::Ok,
                                QMessageBox::StandardButton safest = QMessageBox::NoButton);

/// Addresses and tokens for a live cluster. TLS settings stay as the environment gave them.
class ConnectDialog : public QDialog {
    Q_OBJECT

public:
    ConnectDialog(cluster::Connection connection, QWidget* parent);

    [[nodiscard]] cluster::Connection connection() const;

private:
    cluster::Connection m_connection;
    std::array<QLineEdit*, 3> m_addresses{};
    std::array<QLineEdit*, 3> m_tokens{};
};

/// Named sets of var-files, such as staging and production.
class VariableSetsDialog : public QDialog {
    Q_OBJECT

public:
    VariableSetsDialog(const QMap<QString, QStringList>& sets, QString folder, QWidget* parent);

    [[nodiscard]] QMap<QString, QStringList> sets() const;

private:
    QTreeWidgetItem* addSet(const QString& name, const QStringList& paths);
    void addFiles(bool startsSet);

    QTreeWidget* m_tree;
    QString m_folder;
};

} // namespace jobwright::app
