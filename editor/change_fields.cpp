#include "editor/change_fields.h"

#include "backend/text/strings.h"
#include "model/presentation.h"

namespace jobwright::editor {

using cluster::Change;
using model::fromUtf8;

ChangeFields::ChangeFields(FormDialog& form, const Change& change)
    : m_form(form), m_change(change), m_name(form.addLine(tr("&Name:"), change.name)),
      m_id(form.addLine(tr("&Instance or item:"), change.id)), m_value(new QPlainTextEdit)
{
    const bool isInstance = change.isAboutInstance();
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
    if (result.isAboutInstance() && result.id == m_change.id && result.name == m_change.name)
        result.node = m_change.node;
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

} // namespace jobwright::editor
