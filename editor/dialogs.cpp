#include "editor/dialogs.h"

#include "backend/files/disk.h"
#include "backend/files/saving.h"
#include "backend/text/strings.h"
#include "editor/figure_painter.h"
#include "model/presentation.h"

#include <QFileDialog>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QLayout>
#include <QPushButton>
#include <QVBoxLayout>

namespace jobwright::editor {

using cluster::Change;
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

QLabel* plainLabel(const QString& text)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    return label;
}

QDialogButtonBox* buttonsFor(QDialog* dialog)
{
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    return buttons;
}

QString withoutMnemonic(QString text)
{
    return text.replace(u'&', QStringLiteral("&&"));
}

FormDialog::FormDialog(const QString& title, QWidget* parent)
    : QDialog(parent), m_form(new QFormLayout), m_complaint(plainLabel())
{
    setWindowTitle(title);
    m_complaint->setObjectName("complaint");
    m_complaint->hide();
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
    m_complaint->setText("⚠ " + fromUtf8(taken.error));
    taken.value ? QDialog::accept() : m_complaint->show();
}

ChangeFields::ChangeFields(FormDialog& form, const Change& change)
    : m_form(form), m_change(change), m_name(form.addLine(tr("&Name:"), change.name)),
      m_id(form.addLine(tr("&Instance or item:"), change.id)), m_value(new QPlainTextEdit)
{
    const bool isInstance = change.kind >= Change::Kind::Register && change.kind != Change::Kind::PutVariable;
    m_value->setPlainText(isInstance ? QString() : fromUtf8(change.value));
    m_value->setTabChangesFocus(true);
    m_value->setFixedHeight(90);
    m_value->selectAll();
    form.addRow(tr("&Value:"), m_value);
    m_address = form.addLine(tr("&Address:"),
                             change.address.empty() ? "" : concat(change.address, ":", std::to_string(change.port)),
                             QStringLiteral("10.0.0.1:8080"));
    m_tags = form.addLine(tr("&Tags:"), join(change.tags, ", "), tr("Separated by commas"));
    const QStringList statuses{"passing", "warning", "critical"};
    m_status = form.addChoice(tr("&Status:"), statuses, static_cast<int>(statuses.indexOf(fromUtf8(change.value))));
    setKind(change.kind);
    if (!change.name.empty() && !isInstance)
        (change.kind == Change::Kind::PutVariable && change.id.empty() ? static_cast<QWidget*>(m_id) : m_value)
            ->setFocus();
}

QStringList ChangeFields::kindNames()
{
    return {tr("Set a key"),
            tr("Delete a key"),
            tr("Add an instance"),
            tr("Remove an instance"),
            tr("Change an instance's health"),
            tr("Set an item of a Nomad variable")};
}

void ChangeFields::setKind(std::optional<Change::Kind> kind)
{
    using enum Change::Kind;
    m_change.kind = kind.value_or(PutKey);
    m_form.showRow(m_name, kind.has_value());
    m_form.showRow(m_id, kind >= Register);
    m_form.showRow(m_value, kind == PutKey || kind == PutVariable);
    m_form.showRow(m_address, kind == Register);
    m_form.showRow(m_tags, kind == Register);
    m_form.showRow(m_status, kind == Register || kind == SetStatus);
}

Change ChangeFields::change() const
{
    using enum Change::Kind;
    const bool isKey = m_change.kind <= DeleteKey;
    Change result{m_change.kind, m_name->text().trimmed().toStdString(),
                  isKey ? "" : m_id->text().trimmed().toStdString()};
    result.space = isKey ? "" : (result.kind == PutVariable && m_change.space.empty() ? "default" : m_change.space);
    if (result.name.empty() || (!isKey && result.id.empty()))
        fail("A name cannot be empty.");
    if (result.kind != DeleteKey && result.kind != Deregister)
        result.value =
            (result.kind == PutKey || result.kind == PutVariable ? m_value->toPlainText() : m_status->currentText())
                .toStdString();
    if (result.kind != Register)
        return result;
    result.address = m_address->text().section(u':', 0, -2).trimmed().toStdString();
    result.port = m_address->text().section(u':', -1).toUShort();
    if (result.address.empty() || result.port == 0)
        fail("An address is a host and a port, such as 10.0.0.1:8080.");
    for (const QString& tag : m_tags->text().split(u',', Qt::SkipEmptyParts))
        result.tags.push_back(tag.trimmed().toStdString());
    return result;
}

std::optional<Change> editChange(QWidget* parent, const Change& change)
{
    FormDialog form(ChangeFields::tr("What If"), parent);
    QComboBox* kind =
        form.addChoice(ChangeFields::tr("&Change:"), ChangeFields::kindNames(), static_cast<int>(change.kind));
    ChangeFields fields(form, change);
    QObject::connect(kind, &QComboBox::currentIndexChanged, &form,
                     [&](int index) { fields.setKind(static_cast<Change::Kind>(index)); });
    Change result;
    return form.run([&] { result = fields.change(); }) ? std::optional(result) : std::nullopt;
}

bool saveAs(QWidget* parent, const QString& suggestion, const QString& filter,
            const std::function<std::string(const QString&)>& content, std::optional<unsigned> permissions)
{
    const QString path = QFileDialog::getSaveFileName(parent, FormDialog::tr("Save As"), suggestion, filter);
    const std::optional<std::string> error =
        path.isEmpty() ? std::nullopt : files::write(path.toStdString(), content(path), permissions);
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
