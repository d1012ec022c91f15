#include "editor/completion_popup.h"

#include "editor/controls.h"
#include "model/presentation.h"

#include <QTreeWidgetItem>

namespace jobwright::editor {

using model::fromUtf8;

CompletionPopup::CompletionPopup(QWidget* editor)
    : QFrame(editor, Qt::ToolTip), m_list(new QTreeWidget), m_help(plainLabel())
{
    setObjectName("completions");
    setFrameShape(QFrame::StyledPanel);
    setAttribute(Qt::WA_ShowWithoutActivating);
    m_list->setAccessibleName(tr("Completions"));
    m_list->setColumnCount(2);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_help->setContentsMargins(6, 4, 6, 4);
    stack(this, {m_list, m_help}, 0);
    connect(m_list, &QTreeWidget::itemClicked, this, &CompletionPopup::choose);
    connect(m_list, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
        m_help->setText(item != nullptr ? item->data(0, Qt::UserRole).toString() : QString());
    });
}

void CompletionPopup::offer(std::vector<assist::Completion> items, const QRect& line)
{
    constexpr int mostRows = 9;
    m_items = std::move(items);
    m_list->clear();
    if (m_items.empty())
        return hide();
    for (const assist::Completion& item : m_items) {
        auto* row = new QTreeWidgetItem(m_list, {fromUtf8(item.label), fromUtf8(item.detail)});
        row->setForeground(1, palette().brush(QPalette::PlaceholderText));
        row->setData(0, Qt::UserRole, fromUtf8(item.help));
    }
    m_list->setCurrentItem(m_list->topLevelItem(0));
    m_list->setColumnWidth(0, 220);
    const bool hasHelp =
        std::ranges::any_of(m_items, [](const assist::Completion& item) { return !item.help.empty(); });
    m_help->setVisible(hasHelp);
    m_help->setFixedHeight((2 * fontMetrics().height()) + 10);
    setFixedSize(460,
                 (std::min(m_list->topLevelItemCount(), mostRows) * m_list->sizeHintForRow(0))
                     + (hasHelp ? m_help->height() : 0) + 4);
    const QRect room = parentWidget()->screen()->availableGeometry();
    move(std::min(line.left() - 4, room.right() - width()),
         line.bottom() + height() < room.bottom() ? line.bottom() + 2 : line.top() - height());
    show();
}

bool CompletionPopup::handle(const QKeyEvent& event)
{
    if (!isVisible() || (event.modifiers() & ~Qt::KeypadModifier) != Qt::NoModifier)
        return false;
    const int count = m_list->topLevelItemCount();
    switch (event.key()) {
    case Qt::Key_Up:
    case Qt::Key_Down:
        m_list->setCurrentItem(
            m_list->topLevelItem((m_list->currentIndex().row() + (event.key() == Qt::Key_Up ? count - 1 : 1)) % count));
        return true;
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Tab: choose(); return true;
    case Qt::Key_Escape: hide(); return true;
    default: return false;
    }
}

void CompletionPopup::choose()
{
    hide();
    emit chosen(assist::Completion(m_items[static_cast<size_t>(m_list->currentIndex().row())]));
}

} // namespace jobwright::editor
