#include "editor/evaluated_view.h"

#include "editor/controls.h"
#include "editor/text_view.h"

#include <QComboBox>

namespace jobwright::editor {

EvaluatedView::EvaluatedView(QWidget* parent) : QWidget(parent), m_form(new QComboBox), m_text(new TextView)
{
    m_form->setObjectName("evaluatedForm");
    m_form->setAccessibleName(tr("Form of the evaluated job"));
    m_form->addItems({tr("Expanded HCL"), tr("API JSON")});
    m_text->setObjectName("evaluated");
    m_text->setAccessibleName(tr("Evaluated job"));
    m_text->makePreview();
    m_text->setEmptyText(tr("Write a job block, and it appears here with every expression evaluated."));
    auto* hint = new ElidedLabel(tr("Click a value to see its source"));
    hint->setForegroundRole(QPalette::PlaceholderText);
    hint->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    stack(this, {controlRow({m_form, hint}), m_text}, 1);

    connect(m_form, &QComboBox::activated, this, &EvaluatedView::formChanged);
    connect(m_text, &TextView::activated, this, [this](size_t offset) {
        if (const jobspec::LinkedText::Link* link = m_shown ? m_shown->linkAt(offset) : nullptr)
            emit sourceRequested(link->source, false);
    });
}

model::EvaluatedForm EvaluatedView::form() const
{
    return m_form->currentIndex() == 0 ? model::EvaluatedForm::Hcl : model::EvaluatedForm::Json;
}

void EvaluatedView::present(std::shared_ptr<const model::Presentation> presentation)
{
    const jobspec::LinkedText* text = presentation ? &presentation->evaluated(form()) : nullptr;
    const analysis::InputKind kind = presentation ? presentation->analysis->kind : analysis::InputKind::Jobspec;
    m_form->setEnabled(kind == analysis::InputKind::Jobspec);
    m_shown = {std::move(presentation), text};
    m_text->setSyntax((form() == model::EvaluatedForm::Hcl && kind != analysis::InputKind::Terraform)
                              || kind == analysis::InputKind::Config
                          ? QStringLiteral("Nomad HCL")
                          : QStringLiteral("JSON"));
    m_text->setBytes(text != nullptr ? std::string_view(text->text) : "");
}

} // namespace jobwright::editor
