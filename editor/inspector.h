#pragma once

#include "editor/field_row.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QPointer>
#include <QScrollArea>
#include <QShowEvent>
#include <QTimer>
#include <QToolButton>
#include <QVBoxLayout>

namespace jobwright::editor {

/// A form for the selected block, made from the schema.
class Inspector : public QWidget {
    Q_OBJECT

public:
    Inspector();

    /// Null for none.
    void setEditing(VisualEditing* editing);
    void focusFirstField();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    /// Everything that decides which rows the form has.
    [[nodiscard]] QString shapeOf(const assist::Path& path) const;
    void rebuild(const assist::Path& path);
    void addName(const assist::Path& path);
    void addRow(const jobspec::Field& field, const FieldPlace& place);
    void addFields(const jobspec::Field& owner, const FieldPlace& place);
    void addTable(const jobspec::Field& field, const FieldPlace& place);
    void addBlocks(const assist::Path& path);
    void addStrays(const assist::Path& path);
    void addButtons(const assist::Path& path);
    void addHeading(const QString& text);
    [[nodiscard]] bool isShown(const jobspec::Field& field, const hcl::Body& body) const;

    QPointer<VisualEditing> m_editing;
    QToolButton* m_up;
    QLabel* m_title;
    QLineEdit* m_search;
    QCheckBox* m_showsAll;
    QScrollArea* m_scroll;
    QVBoxLayout* m_form = nullptr;
    assist::Path m_path;
    QString m_shape;
    std::vector<std::function<void()>> m_presenters;
    QTimer m_soon;
};

} // namespace jobwright::editor
