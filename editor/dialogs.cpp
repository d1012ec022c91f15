#include "editor/dialogs.h"

#include "backend/files/disk.h"
#include "backend/files/saving.h"
#include "editor/controls.h"
#include "editor/figure_painter.h"
#include "model/presentation.h"

#include <QFileDialog>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QLayout>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace jobwright::editor {

using model::fromUtf8;

QMessageBox::StandardButton ask(QWidget* parent, QMessageBox::Icon icon, const QString& text, const QString& detail,
                                QMessageBox::StandardButtons buttons, QMessageBox::StandardButton safest)
{
    // The informative text ignores the format, so both parts go into the main one.
    QMessageBox box(icon, QGuiApplication::applicationDisplayName(), (text + QStringLiteral("\n\n") + detail).trimmed(),
                    buttons, parent);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(safest);
    return static_cast<QMessageBox::StandardButton>(box.exec());
}

bool confirm(QWidget* parent, const QString& question, const QString& listing, const QString& action)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(QString(action).remove(u'&'));
    auto* layout = new QVBoxLayout(&dialog);
    auto* text = new QPlainTextEdit(listing);
    text->setReadOnly(true);
    text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    text->setTabChangesFocus(true);
    QDialogButtonBox* buttons = buttonsFor(&dialog);
    buttons->button(QDialogButtonBox::Ok)->setText(action);
    layout->addWidget(plainLabel(question));
    layout->addWidget(text);
    layout->addWidget(buttons);
    buttons->button(QDialogButtonBox::Cancel)->setDefault(true);
    buttons->button(QDialogButtonBox::Cancel)->setFocus();
    dialog.resize(640, 380);
    return dialog.exec() == QDialog::Accepted;
}

QDialogButtonBox* buttonsFor(QDialog* dialog)
{
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    return buttons;
}

FormDialog::FormDialog(const QString& title, QWidget* parent)
    : QDialog(parent), m_form(new QFormLayout), m_complaint(new Note)
{
    setWindowTitle(title);
    m_complaint->setObjectName("complaint");
    auto* layout = new QVBoxLayout(this);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addStrut(440);
    layout->addLayout(m_form);
    layout->addWidget(m_complaint);
    layout->addWidget(buttonsFor(this));
}

void FormDialog::addRow(const QString& label, QWidget* field)
{
    field->setAccessibleName(QString(label).remove(u'&').remove(u':'));
    label.isEmpty() ? m_form->addRow(field) : m_form->addRow(label, field);
    if (m_form->rowCount() == 1)
        field->setFocus();
}

QLineEdit* FormDialog::addLine(const QString& label, const std::string& text, const QString& placeholder)
{
    auto* line = new QLineEdit(fromUtf8(text));
    line->setPlaceholderText(placeholder);
    line->selectAll();
    addRow(label, line);
    return line;
}

QComboBox* FormDialog::addChoice(const QString& label, const QStringList& choices, int current)
{
    auto* box = new QComboBox;
    box->addItems(choices);
    box->setCurrentIndex(std::max(current, 0));
    addRow(label, box);
    return box;
}

bool FormDialog::run(const std::function<void()>& take)
{
    m_take = take;
    return exec() == Accepted;
}

void FormDialog::accept()
{
    const Outcome<bool> taken = attempt([this] {
        m_take();
        return true;
    });
    taken.value ? QDialog::accept() : m_complaint->say(fromUtf8(taken.error));
}

bool saveAs(QWidget* parent, const QString& suggestion, const QString& filter,
            const std::function<std::string(const QString&)>& content)
{
    const QString path = QFileDialog::getSaveFileName(parent, FormDialog::tr("Save As"), suggestion, filter);
    const std::optional<std::string> error =
        path.isEmpty() ? std::nullopt : files::write(path.toStdString(), content(path));
    if (error)
        ask(parent, QMessageBox::Critical, FormDialog::tr("The file was not saved."), fromUtf8(*error));
    return !path.isEmpty() && !error;
}

void exportFigure(QWidget* parent, const figure::Figure& figure, const QString& suggestion)
{
    saveAs(parent, suggestion + ".svg", FormDialog::tr("Pictures (*.svg *.png)"), [&](const QString& path) {
        return path.endsWith(u".png", Qt::CaseInsensitive) ? toPng(figure) : figure.toSvg();
    });
}

QString chooseSnapshot(QWidget* parent)
{
    return QFileDialog::getOpenFileName(parent, FormDialog::tr("Open Snapshot"), {},
                                        FormDialog::tr("Snapshots (*.json);;All files (*)"));
}

} // namespace jobwright::editor
