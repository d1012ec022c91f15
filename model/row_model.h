#pragma once

#include "backend/text/source.h"

#include <QAbstractItemModel>
#include <QIcon>

#include <QMimeData>
#include <QModelIndexList>
#include <optional>

namespace jobwright::model {

/// What a view shows of one thing. Rows are plain values, so a worker thread can make them.
struct Row {
    /// Names it among its siblings from one analysis to the next, so that selection and expansion survive.
    QString key;
    QStringList cells;
    /// A name in resources/icons.
    QString icon;
    /// Plain text.
    QString toolTip;
    std::optional<Span> source;
    /// What the row stands for, as an index that its maker defines.
    int number = -1;
    /// The cell that the user can edit, or -1; and the text that editing starts from.
    int editableCell = -1;
    QString editText;
    /// Its value is a sample or a stand-in, and is shown as one.
    bool isProvisional = false;
    std::vector<Row> children;
    /// For a tree that its maker opens and closes.
    bool isExpanded = false;
    /// Template text that dragging it inserts; empty if it cannot be dragged.
    QString dragText;
};

inline constexpr const char* templateTextType = "application/x-jobwright-template-text";

/// Shows rows, and on a new set reports only what differs.
class RowModel : public QAbstractItemModel {
    Q_OBJECT

public:
    RowModel(QStringList headers, QObject* parent);
    ~RowModel() override;

    void setRows(const std::vector<Row>& rows);
    /// Without its children. Null for the invalid index.
    [[nodiscard]] const Row* rowAt(const QModelIndex& index) const;

    [[nodiscard]] QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    [[nodiscard]] QModelIndex parent(const QModelIndex& child) const override;
    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    [[nodiscard]] QMimeData* mimeData(const QModelIndexList& indexes) const override;
    /// Changes nothing itself: it emits `edited`, and the new value arrives with the next rows.
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    void edited(const QString& key, const QString& text);

private:
    struct Item;

    [[nodiscard]] Item& itemAt(const QModelIndex& index) const;
    void update(Item& item, const QModelIndex& at, const std::vector<Row>& rows);

    QStringList m_headers;
    std::unique_ptr<Item> m_root;
};

/// One of resources/icons.
[[nodiscard]] QIcon icon(const QString& name);

/// `text` as rich text that shows exactly it, for a tooltip.
[[nodiscard]] QString literalToolTip(const QString& text);

} // namespace jobwright::model
