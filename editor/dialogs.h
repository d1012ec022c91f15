#pragma once

#include "backend/cluster/overlay.h"
#include "backend/figure/figure.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <functional>

namespace jobwright::editor {

/// A message box whose text is never read as markup.
QMessageBox::StandardButton ask(QWidget* parent, QMessageBox::Icon icon, const QString& text, const QString& detail,
                                QMessageBox::StandardButtons buttons = QMessageBox::Ok,
                                QMessageBox::StandardButton safest = QMessageBox::NoButton);
/// Shows `listing` below the question. Cancel is the default.
[[nodiscard]] bool confirm(QWidget* parent, const QString& question, const QString& listing, const QString& action);
/// A label that wraps, and whose text is never read as markup.
[[nodiscard]] QLabel* plainLabel(const QString& text = {});
[[nodiscard]] QDialogButtonBox* buttonsFor(QDialog* dialog);
/// For a menu or a tab, where & would mark a shortcut.
[[nodiscard]] QString withoutMnemonic(QString text);

/// A few labelled fields. It stays open, and says why, for as long as what they hold is refused.
class FormDialog : public QDialog {
    Q_OBJECT

public:
    FormDialog(const QString& title, QWidget* parent);

    QLineEdit* addLine(const QString& label, const std::string& text = {}, const QString& placeholder = {});
    QComboBox* addChoice(const QString& label, const QStringList& choices, int current = 0);
    void addRow(const QString& label, QWidget* field);
    void showRow(QWidget* field, bool isShown) { m_form->setRowVisible(field, isShown); }
    /// `take` reads the fields, and throws a `Failure` to refuse them. Returns false if the user cancelled.
    bool run(const std::function<void()>& take);

    void accept() override;

private:
    QFormLayout* m_form;
    QLabel* m_complaint;
    std::function<void()> m_take;
};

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
/// Asks for a name, and writes what `content` gives for it. Says so if that fails.
bool saveAs(QWidget* parent, const QString& suggestion, const QString& filter,
            const std::function<std::string(const QString&)>& content, std::optional<unsigned> permissions = {});
/// As SVG or PNG, by the name that the user chooses.
void exportFigure(QWidget* parent, const figure::Figure& figure, const QString& suggestion);

/// Empty if the user cancels.
[[nodiscard]] QString chooseSnapshot(QWidget* parent);

} // namespace jobwright::editor
