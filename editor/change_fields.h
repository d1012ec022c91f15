#pragma once

#include "backend/cluster/overlay.h"
#include "editor/dialogs.h"

#include <QCoreApplication>
#include <QPlainTextEdit>

namespace jobwright::editor {

/// The fields of a what-if change, as rows of a form.
class ChangeFields {
    Q_DECLARE_TR_FUNCTIONS(ChangeFields)

public:
    ChangeFields(FormDialog& form, const cluster::Change& change);

    /// In the order of the kinds.
    [[nodiscard]] static QStringList kindNames();
    /// Shows the rows that this kind needs; none for nothing.
    void setKind(std::optional<cluster::Change::Kind> kind);
    /// Throws a `Failure`.
    [[nodiscard]] cluster::Change change() const;

private:
    FormDialog& m_form;
    cluster::Change m_change;
    QLineEdit* m_name;
    QLineEdit* m_id;
    QPlainTextEdit* m_value;
    QLineEdit* m_address;
    QLineEdit* m_tags;
    QComboBox* m_status;
};

/// Lets the user finish `change`. Nothing if they cancel.
[[nodiscard]] std::optional<cluster::Change> editChange(QWidget* parent, const cluster::Change& change);

} // namespace jobwright::editor
