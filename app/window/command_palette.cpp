#include "app/window/command_palette.h"

#include <QApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenuBar>
#include <QTreeWidget>
#include <QTreeWidgetItem>
#include <QVBoxLayout>

namespace jobwright::app {

CommandPalette::CommandPalette(const QMenuBar& menus, const std::vector<model::Row>& symbols, const QString& start,
                               QWidget* parent)
    : QDialog(parent), m_typed(new QLineEdit(start)), m_list(new QTreeWidget)
{
    setWindowTitle(tr("Commands and Symbols"));
    addCommands(menus.actions(), {});
    addSymbols(symbols, QStringLiteral("@"));
    m_typed->setPlaceholderText(tr("Type a command, or @ for a symbol"));
    m_typed->setAccessibleName(m_typed->placeholderText());
    m_list->setAccessibleName(windowTitle());
    m_list->setColumnCount(2);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_typed);
    layout->addWidget(m_list);
    resize(560, 380);
    connect(m_typed, &QLineEdit::textChanged, this, &CommandPalette::filter);
    connect(m_typed, &QLineEdit::returnPressed, this, &QDialog::accept);
    connect(m_list, &QTreeWidget::itemClicked, this, &QDialog::accept);
    filter(start);
    QMetaObject::invokeMethod(m_typed, &QLineEdit::deselect, Qt::QueuedConnection);
}

void CommandPalette::addCommands(const QList<QAction*>& actions, const QString& path)
{
    for (QAction* action : actions) {
        if (action->menu() != nullptr)
            addCommands(action->menu()->actions(), path + action->iconText() + QStringLiteral(" › "));
        else if (!action->isSeparator() && action->isEnabled())
            m_entries.push_back(
                {path + action->iconText(), action->shortcut().toString(QKeySequence::NativeText), action});
    }
}

void CommandPalette::addSymbols(const std::vector<model::Row>& rows, const QString& path)
{
    for (const model::Row& row : rows) {
        if (row.source)
            m_entries.push_back({path + row.cells.value(0), {}, nullptr, row.source});
        addSymbols(row.children, path + row.cells.value(0) + QStringLiteral(" › "));
    }
}

void CommandPalette::filter(const QString& typed)
{
    constexpr int mostShown = 200;
    const QStringList words = QString(typed).replace(u'@', QStringLiteral("@ ")).split(u' ', Qt::SkipEmptyParts);
    m_list->clear();
    for (size_t index = 0; index < m_entries.size() && m_list->topLevelItemCount() < mostShown; ++index) {
        const Entry& entry = m_entries[index];
        if (std::ranges::all_of(words,
                                [&](const QString& word) { return entry.text.contains(word, Qt::CaseInsensitive); }))
            (new QTreeWidgetItem(m_list, {entry.text, entry.detail}))
                ->setData(0, Qt::UserRole, QVariant::fromValue(index));
    }
    m_list->setCurrentItem(m_list->topLevelItem(0));
}

const CommandPalette::Entry* CommandPalette::choose()
{
    return exec() == Accepted && m_list->currentItem() != nullptr
        ? &m_entries[m_list->currentItem()->data(0, Qt::UserRole).value<size_t>()]
        : nullptr;
}

void CommandPalette::keyPressEvent(QKeyEvent* event)
{
    const int step = event->key() == Qt::Key_Down ? 1 : (event->key() == Qt::Key_Up ? -1 : 0);
    if (step == 0)
        QDialog::keyPressEvent(event);
    else if (QTreeWidgetItem* next = m_list->topLevelItem(m_list->currentIndex().row() + step))
        m_list->setCurrentItem(next);
}

} // namespace jobwright::app
