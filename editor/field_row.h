#pragma once

#include "editor/field_editors.h"

#include <QGridLayout>
#include <QLabel>
#include <QMenu>

namespace jobwright::editor {

class Note;

/// One argument in the inspector: its name, its control, and below them its value or what is wrong with it.
class FieldRow : public QWidget {
    Q_OBJECT

public:
    static constexpr int labelWidth = 140;
    static constexpr int spacing = 4;
    static constexpr int menuWidth = 24;

    FieldRow(VisualEditing& editing, const jobspec::Field& field, FieldPlace place);

    void present();

private:
    [[nodiscard]] const hcl::Attribute* attribute() const;
    [[nodiscard]] QStringList choices() const;
    void setControl(FieldControl::Kind kind);
    void commit(const std::string& source);
    void showNote(const hcl::Attribute* written);
    void showPreview();
    void fillMenu(QMenu& menu);
    void promote();

    VisualEditing& m_editing;
    const jobspec::Field& m_field;
    FieldPlace m_place;
    QGridLayout* m_grid;
    QLabel* m_label;
    Note* m_note;
    FieldControl* m_control = nullptr;
    TextView* m_preview = nullptr;
    bool m_wantsExpression = false;
    QString m_refusal;
};

} // namespace jobwright::editor
