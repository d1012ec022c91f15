#include "app/window/variable_sets_dialog.h"

#include "editor/controls.h"
#include "editor/dialogs.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFileInfo>
#include <QGridLayout>
#include <QGuiApplication>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>
#include <QTreeWidgetItem>

namespace jobwright::app {

VariableSetsDialog::VariableSetsDialog(const QMap<QString, QStringList>& sets, QString folder, QWidget* parent)
    : QDialog(parent), m_tree(new QTreeWidget), m_folder(std::move(folder))
{
    setWindowTitle(tr("Sets of Var-Files"));
    resize(560, 340);
    m_tree->setHeaderHidden(true);
    m_tree->setAccessibleName(tr("Sets of var-files"));
    m_tree->setTextElideMode(Qt::ElideLeft);
    for (const auto& [name, paths] : sets.asKeyValueRange())
        addSet(name, paths);

    auto* actions = new QDialogButtonBox(Qt::Vertical);
    connect(actions->addButton(tr("&New Set…"), QDialogButtonBox::ActionRole), &QPushButton::clicked, this,
            [this] { addFiles(true); });
    QPushButton* add = actions->addButton(tr("&Add Files…"), QDialogButtonBox::ActionRole);
    QPushButton* remove = actions->addButton(tr("&Remove"), QDialogButtonBox::ActionRole);
    connect(add, &QPushButton::clicked, this, [this] { addFiles(false); });
    connect(remove, &QPushButton::clicked, this, [this] { delete m_tree->currentItem(); });
    for (QPushButton* button : {add, remove}) {
        button->setEnabled(false);
        connect(m_tree, &QTreeWidget::currentItemChanged, button,
                [button](const QTreeWidgetItem* item) { button->setEnabled(item != nullptr); });
    }
    auto* grid = new QGridLayout(this);
    grid->addWidget(
        editor::plainLabel(tr("A set, such as staging or production, is a list of var-files in which later ones win. "
                              "Double-click a set to rename it.")),
        0, 0, 1, 2);
    grid->addWidget(m_tree, 1, 0);
    grid->addWidget(actions, 1, 1);
    grid->addWidget(editor::buttonsFor(this), 2, 0, 1, 2);
}

QTreeWidgetItem* VariableSetsDialog::addSet(const QString& name, const QStringList& paths)
{
    auto* set = new QTreeWidgetItem(m_tree, {name});
    set->setFlags(set->flags() | Qt::ItemIsEditable);
    set->setExpanded(true);
    for (const QString& path : paths)
        set->addChild(new QTreeWidgetItem(QStringList{path}));
    return set;
}

void VariableSetsDialog::addFiles(bool startsSet)
{
    const QStringList paths = QFileDialog::getOpenFileNames(this, tr("Choose Var-Files"), m_folder);
    if (paths.isEmpty())
        return;
    QTreeWidgetItem* set = startsSet ? addSet(QFileInfo(paths.last()).baseName(), {}) : m_tree->currentItem();
    set = set->parent() != nullptr ? set->parent() : set;
    for (const QString& path : paths)
        set->addChild(new QTreeWidgetItem(QStringList{path}));
    m_tree->setCurrentItem(set);
}

QMap<QString, QStringList> VariableSetsDialog::sets() const
{
    QMap<QString, QStringList> result;
    for (int index = 0; index < m_tree->topLevelItemCount(); ++index) {
        const QTreeWidgetItem& set = *m_tree->topLevelItem(index);
        // Two sets must not merge or vanish because of their names.
        const QString wanted = set.text(0).trimmed().isEmpty() ? tr("unnamed") : set.text(0).trimmed();
        QString name = wanted;
        for (int number = 2; result.contains(name); ++number)
            name = QStringLiteral("%1 %2").arg(wanted, QString::number(number));
        QStringList& paths = result[name];
        for (int child = 0; child < set.childCount(); ++child)
            paths.append(set.child(child)->text(0));
    }
    return result;
}

} // namespace jobwright::app
