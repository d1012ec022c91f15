#pragma once

#include "backend/figure/figure.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <functional>

namespace jobwright::editor {

class Note;

/// A message box whose text is never read as markup.
QMessageBox::StandardButton ask(QWidget* parent, QMessageBox::Icon icon, const QString& text, const QString& detail,
                                QMessageBox::StandardButtons buttons = QMessageBox::Ok,
                                QMessageBox::StandardButton safest = QMessageBox::NoButton);
/// Shows `listing` below the question. Cancel is the default.
[[nodiscard]] bool confirm(QWidget* parent, const QString& question, const QString& listing, const QString& action);
[[nodiscard]] QDialogButtonBox* buttonsFor(QDialog* dialog);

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
    Note* m_complaint;
    std::function<void()> m_take;
};

/// Asks for a name, and writes what `content` gives for it. Says so if that fails.
bool saveAs(QWidget* parent, const QString& suggestion, const QString& filter,
            const std::function<std::string(const QString&)>& content);
/// As SVG or PNG, by the name that the user chooses.
void exportFigure(QWidget* parent, const figure::Figure& figure, const QString& suggestion);

/// Empty if the user cancels.
[[nodiscard]] QString chooseSnapshot(QWidget* parent);

} // namespace jobwright::editor
