#include "editor/field_row.h"

#include "backend/assist/refactoring.h"
#include "backend/golib/regexp.h"
#include "backend/hcl/value_text.h"
#include "backend/text/strings.h"
#include "editor/controls.h"
#include "editor/dialogs.h"

#include <QAction>

namespace jobwright::editor {
namespace {

using model::fromUtf8;
using Kind = FieldControl::Kind;

/// The help of a number ends by naming its unit.
QString unitOf(const jobspec::Field& field)
{
    const std::string help = jobspec::helpFor(field).text;
    const auto unit = field.type.kind() == hcl::Kind::Number ? golib::Regexp(R"( in (MHz|MB)\.$)").find(help)
                                                             : golib::Regexp::Groups();
    return unit.empty() ? QString() : fromUtf8(unit[1]);
}

} // namespace

FieldRow::FieldRow(VisualEditing& editing, const jobspec::Field& field, FieldPlace place)
    : m_editing(editing), m_field(field), m_place(std::move(place)), m_grid(new QGridLayout(this)), m_label(new QLabel),
      m_note(new Note)
{
    m_label->setFixedSize(labelWidth, fontMetrics().height() + 8);
    setToolTip(model::literalToolTip(fromUtf8(concat(field.name, "\n", jobspec::helpFor(field).text))));
    m_note->setObjectName("note " + fromUtf8(field.name));
    QToolButton* more =
        menuButton("⋯", tr("More about %1").arg(fromUtf8(field.name)), [this](QMenu& menu) { fillMenu(menu); });
    more->setObjectName("more " + fromUtf8(field.name));
    more->setFixedWidth(menuWidth);
    m_grid->setContentsMargins({});
    m_grid->setVerticalSpacing(2);
    m_grid->setHorizontalSpacing(spacing);
    m_grid->setColumnStretch(1, 1);
    m_grid->addWidget(m_label, 0, 0, Qt::AlignTop);
    if (const QString unit = unitOf(field); !unit.isEmpty())
        m_grid->addWidget(new QLabel(unit), 0, 2);
    m_grid->addWidget(more, 0, 3, Qt::AlignTop);
    m_grid->addWidget(m_note, 2, 1, 1, 3);
    present();
}

const hcl::Attribute* FieldRow::attribute() const
{
    const assist::Structure& structure = m_editing.structure();
    const hcl::Block* own = m_place.isOwn ? structure.find(m_place.path) : nullptr;
    return (own != nullptr ? own->body : structure.bodyOf(m_place.ownerPath())).find(m_place.name);
}

QStringList FieldRow::choices() const
{
    std::vector<std::string> names = m_field.choices;
    if (m_field.name == "driver")
        std::ranges::copy(jobspec::drivers() | std::views::keys, std::back_inserter(names));
    else if (names.empty() && m_control->kind() == Kind::Choice)
        names =
            m_editing.structure().labelsInGroup(m_place.path, contains(m_field.name, "port") ? "port" : m_field.name);
    QStringList all;
    std::ranges::transform(names, std::back_inserter(all), QString::fromStdString);
    return all;
}

void FieldRow::setControl(Kind kind)
{
    const bool hadFocus = m_control != nullptr && m_control->widget()->hasFocus();
    if (m_control != nullptr) {
        m_control->disconnect(this);
        m_control->widget()->hide();
        m_control->widget()->deleteLater();
    }
    m_control = new FieldControl(kind, m_field, m_editing.structure().isLegacy(), this);
    const bool isWide = isOneOf(m_field.name, {"data", "contents"});
    isWide ? m_grid->addWidget(m_control->widget(), 1, 0, 1, 4) : m_grid->addWidget(m_control->widget(), 0, 1);
    m_label->setBuddy(m_control->widget());
    setFocusProxy(m_control->widget());
    if (hadFocus)
        setFocus();
    connect(m_control, &FieldControl::committed, this, &FieldRow::commit);
    connect(m_control, &FieldControl::refused, this,
            [this](const QString& reason) { m_note->say(m_refusal = reason); });
    if (isWide && m_preview == nullptr) {
        m_preview = new TextView;
        m_preview->makePreview();
        m_preview->setObjectName("templatePreview");
        m_preview->setAccessibleName(tr("Rendered file"));
        m_preview->setFixedHeight(110);
        m_grid->addWidget(m_note, 2, 0, 1, 4);
        m_grid->addWidget(m_preview, 3, 0, 1, 4);
    }
}

void FieldRow::present()
{
    const hcl::Attribute* written = attribute();
    const std::string_view text = m_editing.structure().text();
    // Nothing is required of a block, such as `lifecycle`, that is not there.
    const bool isRequired =
        m_field.isRequired && (m_place.nested.empty() || m_editing.structure().find(m_place.ownerPath()) != nullptr);
    m_label->setText(
        fontMetrics().elidedText(fromUtf8(m_field.name) + (isRequired ? " *" : ""), Qt::ElideMiddle, labelWidth));
    const Kind kind = m_wantsExpression
        ? Kind::Expression
        : FieldControl::kindFor(m_field, written != nullptr ? &written->expression : nullptr, text);
    if (m_control == nullptr || m_control->kind() != kind)
        setControl(kind);
    m_control->present(written != nullptr ? &written->expression : nullptr, text, choices());
    showNote(written);
}

void FieldRow::commit(const std::string& source)
{
    m_refusal = m_editing
                    .attemptGesture([&](const assist::Gestures& gestures) {
                        return gestures.set(m_place.path, m_place.name, source, m_place.nested, m_place.isOwn);
                    })
                    .value_or(QString());
    m_note->say(m_refusal);
}

void FieldRow::showNote(const hcl::Attribute* written)
{
    m_note->say(m_refusal);
    if (m_preview != nullptr)
        showPreview();
    if (!m_refusal.isEmpty() || written == nullptr || !m_editing.editor().isAnalyzed())
        return;
    for (const Diagnostic& diagnostic : m_editing.editor().file().latest()->analysis->diagnostics) {
        if (diagnostic.span.file == mainFile && diagnostic.severity() != Severity::Hint
            && written->range().contains(diagnostic.span.range.begin))
            return m_note->say(fromUtf8(diagnostic.message()));
    }
    if (m_control->kind() != Kind::Expression || m_preview != nullptr
        || written->expression.kind == hcl::ExprKind::Literal)
        return;
    // A driver's config is one value of its task.
    const assist::Path owner = m_place.ownerPath();
    const jobspec::Node* node = m_editing.nodeAt(owner);
    const jobspec::Node* above = m_editing.nodeAt(assist::parentOf(owner));
    const hcl::Value* value = node != nullptr && node->find(m_place.name) != nullptr
        ? &(*node)[m_place.name]
        : (above != nullptr && !owner.empty() ? (*above)[owner.back().first].find(m_place.name) : nullptr);
    if (m_place.isOwn && m_place.name == "labels" && node != nullptr)
        m_note->say("= " + fromUtf8(hcl::quoted(node->label)), false);
    else if (value != nullptr && value->isWhollyKnown())
        m_note->say("= "
                        + fromUtf8(m_field.isDuration ? golib::formatDuration(value->asNumber().truncated())
                                                      : abbreviated(hcl::toSource(*value, true), 200)),
                    false);
}

void FieldRow::showPreview()
{
    const analysis::Analysis* evaluated = m_editing.evaluated();
    const jobspec::Node* node = m_editing.nodeAt(m_place.path);
    for (const render::Preview& preview : evaluated != nullptr && node != nullptr
             ? std::span(evaluated->previews)
             : std::span<const render::Preview>()) {
        if (preview.source->block != node)
            continue;
        m_preview->setBytes(preview.rendering.shownOutput(false).text);
        const render::Read* blocker = preview.rendering.blocker();
        if (m_refusal.isEmpty())
            m_note->say(blocker != nullptr
                            ? tr("Blocked on %1: %2")
                                  .arg(fromUtf8(blocker->shownName(false)), fromUtf8(blocker->shownWhy(false)))
                            : tr("It renders as:"),
                        false);
    }
}

void FieldRow::fillMenu(QMenu& menu)
{
    const hcl::Attribute* written = attribute();
    const bool canBePlain = FieldControl::kindFor(m_field, written != nullptr ? &written->expression : nullptr,
                                                  m_editing.structure().text())
        != Kind::Expression;
    QAction* expression = menu.addAction(tr("Edit as &Expression"), this, [this](bool isOn) {
        m_wantsExpression = isOn;
        present();
        setFocus();
    });
    expression->setCheckable(true);
    expression->setChecked(m_control->kind() == Kind::Expression);
    expression->setEnabled(canBePlain);
    menu.addAction(tr("&Promote to Variable…"), this, &FieldRow::promote)
        ->setEnabled(written != nullptr && m_editing.structure().kind() == analysis::InputKind::Jobspec);
    menu.addAction(tr("&Remove"), this, [this] { commit({}); })->setEnabled(written != nullptr);
}

void FieldRow::promote()
{
    FormDialog form(tr("Promote to Variable"), this);
    const QLineEdit* name = form.addLine(tr("&Name:"), m_place.name);
    form.run([&] {
        const auto refusal = m_editing.attemptGesture([&](const assist::Gestures&) {
            const uint32_t offset = attribute() != nullptr ? attribute()->nameRange.begin : 0;
            return assist::Gesture{
                assist::extractVariable(m_editing.structure(), {offset, offset}, name->text().toStdString())};
        });
        if (refusal)
            throw Failure(refusal->toStdString());
    });
}

} // namespace jobwright::editor
