#include "app/window/dialogs.h"

#include "model/presentation.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace jobwright::app {
namespace {

QLabel* note(const QString& text)
{
    auto* label = new QLabel(text);
    label->setWordWrap(true);
    return label;
}

QDialogButtonBox* buttonsFor(QDialog* dialog)
{
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    return buttons;
}

} // namespace

QMessageBox::StandardButton ask(QWidget* parent, QMessageBox::Icon icon, const QString& text, const QString& detail,
                                QMessageBox::StandardButtons buttons, QMessageBox::StandardButton safest)
{
    // The informative text ignores the format, so both parts go into the main one.
    QMessageBox box(icon, QGuiApplication::applicationDisplayName(), text + QStringLiteral("\n\n") + detail, buttons,
                    parent);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(safest);
    return static_cast<QMessageBox::StandardButton>(box.exec());
}

ConnectDialog::ConnectDialog(cluster::Connection connection, QWidget* parent)
    : QDialog(parent), m_connection(std::move(connection))
{
    setWindowTitle(tr("Connect to a Cluster"));
    setMinimumWidth(460);
    auto* form = new QFormLayout(this);
    for (const cluster::Agent agent : cluster::allAgents) {
        const auto index = static_cast<size_t>(agent);
        const QString name = model::fromUtf8(cluster::agentName(agent));
        auto* address = m_addresses.at(index) = new QLineEdit(m_connection[agent].address);
        auto* token = m_tokens.at(index) = new QLineEdit(QString::fromUtf8(m_connection[agent].token));
        address->setObjectName(name.toLower() + "Address");
        address->setPlaceholderText(agent == cluster::Agent::Consul ? QStringLiteral("127.0.0.1:8500")
                                                                    : tr("Optional"));
        token->setEchoMode(QLineEdit::Password);
        token->setPlaceholderText(tr("Optional"));
        form->addRow(tr("%1 address:").arg(name), address);
        form->addRow(tr("%1 token:").arg(name), token);
    }
    form->addRow(note(tr("Jobwright only reads, and keeps tokens in memory alone. Certificates come from "
                         "CONSUL_CACERT, CONSUL_CLIENT_CERT and their kin.")));
    QDialogButtonBox* buttons = buttonsFor(this);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("Connect"));
    form->addRow(buttons);
    resize(minimumWidth(), form->totalHeightForWidth(minimumWidth()));
}

cluster::Connection ConnectDialog::connection() const
{
    cluster::Connection result = m_connection;
    for (size_t index = 0; index < result.agents.size(); ++index) {
        result.agents.at(index).address = m_addresses.at(index)->text().trimmed();
        result.agents.at(index).token = m_tokens.at(index)->text().trimmed().toUtf8();
    }
    if (result[cluster::Agent::Consul].address.isEmpty())
        result[cluster::Agent::Consul].address = m_addresses.front()->placeholderText();
    return result;
}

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
    grid->addWidget(note(tr("A set, such as staging or production, is a list of var-files in which later ones win. "
                            "Double-click a set to rename it.")),
                    0, 0, 1, 2);
    grid->addWidget(m_tree, 1, 0);
    grid->addWidget(actions, 1, 1);
    grid->addWidget(buttonsFor(this), 2, 0, 1, 2);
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
