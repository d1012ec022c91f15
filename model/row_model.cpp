#include "model/row_model.h"

#include <QFont>
#include <QHash>
#include <QIcon>

#include <algorithm>
#include <span>

namespace jobwright::model {

struct RowModel::Item {
    Row row;
    Item* parent = nullptr;
    int position = 0;
    std::vector<std::unique_ptr<Item>> children;

    /// Returns whether anything that is shown differs.
    bool assign(const Row& from)
    {
        const bool differs =
            row.cells != from.cells || row.icon != from.icon || row.isProvisional != from.isProvisional;
        row = {from.key,          from.cells,    from.icon,          from.toolTip, from.source,     from.number,
               from.editableCell, from.editText, from.isProvisional, {},           from.isExpanded, from.dragText};
        return differs;
    }

    void renumber()
    {
        for (int at = 0; const auto& child : children)
            child->position = at++;
    }

    void insert(size_t at, std::span<const Row> rows)
    {
        std::vector<std::unique_ptr<Item>> made;
        for (const Row& source : rows) {
            Item& item = *made.emplace_back(std::make_unique<Item>());
            item.assign(source);
            item.parent = this;
            item.insert(0, source.children);
        }
        children.insert(children.begin() + static_cast<ptrdiff_t>(at), std::make_move_iterator(made.begin()),
                        std::make_move_iterator(made.end()));
        renumber();
    }
};

RowModel::RowModel(QStringList headers, QObject* parent)
    : QAbstractItemModel(parent), m_headers(std::move(headers)), m_root(std::make_unique<Item>())
{
}

RowModel::~RowModel() = default;

void RowModel::setRows(const std::vector<Row>& rows)
{
    update(*m_root, {}, rows);
}

// An edit changes one place, so the rows before and after it match by key. Those between are kept as far as
// they go, which lets a row that is being renamed stay selected.
void RowModel::update(Item& item, const QModelIndex& at, const std::vector<Row>& rows)
{
    auto& children = item.children;
    const auto matches = [](const std::unique_ptr<Item>& child, const Row& row) { return child->row.key == row.key; };
    const auto shorter = static_cast<int>(std::min(children.size(), rows.size()));
    const auto head = static_cast<int>(
        std::mismatch(children.begin(), children.begin() + shorter, rows.begin(), matches).first - children.begin());
    const auto tail = static_cast<int>(
        std::mismatch(children.rbegin(), children.rbegin() + (shorter - head), rows.rbegin(), matches).first
        - children.rbegin());
    const int first = shorter - tail;
    const int added = static_cast<int>(rows.size()) - static_cast<int>(children.size());
    if (added > 0) {
        beginInsertRows(at, first, first + added - 1);
        item.insert(static_cast<size_t>(first),
                    std::span(rows).subspan(static_cast<size_t>(first), static_cast<size_t>(added)));
        endInsertRows();
    } else if (added < 0) {
        beginRemoveRows(at, first, first - added - 1);
        children.erase(children.begin() + first, children.begin() + first - added);
        item.renumber();
        endRemoveRows();
    }
    int firstChanged = -1;
    int lastChanged = -1;
    for (const auto& child : children) {
        const Row& row = rows[static_cast<size_t>(child->position)];
        if (child->assign(row)) {
            firstChanged = firstChanged < 0 ? child->position : firstChanged;
            lastChanged = child->position;
        }
        if (!row.children.empty() || !child->children.empty())
            update(*child, createIndex(child->position, 0, child.get()), row.children);
    }
    if (firstChanged >= 0)
        emit dataChanged(index(firstChanged, 0, at), index(lastChanged, columnCount() - 1, at));
}

RowModel::Item& RowModel::itemAt(const QModelIndex& index) const
{
    return index.isValid() ? *static_cast<Item*>(index.internalPointer()) : *m_root;
}

const Row* RowModel::rowAt(const QModelIndex& index) const
{
    return index.isValid() ? &itemAt(index).row : nullptr;
}

QModelIndex RowModel::index(int row, int column, const QModelIndex& parent) const
{
    return hasIndex(row, column, parent)
        ? createIndex(row, column, itemAt(parent).children[static_cast<size_t>(row)].get())
        : QModelIndex();
}

QModelIndex RowModel::parent(const QModelIndex& child) const
{
    const Item* above = itemAt(child).parent;
    return above == nullptr || above == m_root.get() ? QModelIndex() : createIndex(above->position, 0, above);
}

int RowModel::rowCount(const QModelIndex& parent) const
{
    return parent.column() > 0 ? 0 : static_cast<int>(itemAt(parent).children.size());
}

int RowModel::columnCount(const QModelIndex& /*parent*/) const
{
    return static_cast<int>(m_headers.size());
}

QVariant RowModel::data(const QModelIndex& index, int role) const
{
    const Row& row = itemAt(index).row;
    if (role == Qt::DisplayRole && index.isValid())
        return row.cells.value(index.column());
    if (role == Qt::EditRole && index.isValid())
        return row.editText;
    if (role == Qt::ToolTipRole && index.isValid())
        return literalToolTip(row.toolTip.isEmpty() ? row.cells.value(index.column()) : row.toolTip);
    if (role == Qt::DecorationRole && index.column() == 0 && !row.icon.isEmpty())
        return icon(row.icon);
    if (role == Qt::FontRole && row.isProvisional && index.column() > 0) {
        QFont font;
        font.setItalic(true);
        return font;
    }
    return {};
}

QVariant RowModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? m_headers.value(section) : QVariant();
}

Qt::ItemFlags RowModel::flags(const QModelIndex& index) const
{
    return QAbstractItemModel::flags(index)
        .setFlag(Qt::ItemIsEditable, index.isValid() && itemAt(index).row.editableCell == index.column())
        .setFlag(Qt::ItemIsDragEnabled, !itemAt(index).row.dragText.isEmpty());
}

QMimeData* RowModel::mimeData(const QModelIndexList& indexes) const
{
    auto* data = new QMimeData;
    data->setText(itemAt(indexes.first()).row.dragText);
    data->setData(templateTextType, {});
    return data;
}

bool RowModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    const Row row = itemAt(index).row;
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable) || value.toString() == row.editText)
        return false;
    emit edited(row.key, value.toString());
    return true;
}

QIcon icon(const QString& name)
{
    static QHash<QString, QIcon> icons;
    if (!icons.contains(name))
        icons.insert(name, QIcon(QStringLiteral(":/icons/%1.svg").arg(name)));
    return icons.value(name);
}

QString literalToolTip(const QString& text)
{
    constexpr qsizetype longest = 2000;
    // Qt wraps far too early, so only text that could be too wide is allowed to.
    constexpr qsizetype widest = 100;
    return text.isEmpty() ? text
                          : QStringLiteral("<p style='white-space:%1'>%2</p>")
                                .arg(text.size() > widest ? "pre-wrap" : "pre", text.left(longest).toHtmlEscaped());
}

} // namespace jobwright::model
