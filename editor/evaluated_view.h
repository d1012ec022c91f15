#pragma once

#include "model/presentation.h"

#include <QWidget>

class QComboBox;

namespace jobwright::editor {

class TextView;

/// The job as Nomad will receive it: expanded HCL, or the API's JSON.
class EvaluatedView : public QWidget {
    Q_OBJECT

public:
    explicit EvaluatedView(QWidget* parent = nullptr);

    /// Null for nothing.
    void present(std::shared_ptr<const model::Presentation> presentation);
    [[nodiscard]] model::EvaluatedForm form() const;

signals:
    void sourceRequested(jobwright::Span span, bool takesFocus);
    void formChanged();

private:
    QComboBox* m_form;
    TextView* m_text;
    /// Keeps its presentation alive.
    std::shared_ptr<const jobspec::LinkedText> m_shown;
};

} // namespace jobwright::editor
