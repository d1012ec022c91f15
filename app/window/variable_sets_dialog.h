#pragma once

#include <QDialog>
#include <QMap>

#include <array>

class QTreeWidget;
class QTreeWidgetItem;

namespace jobwright::app {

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
