#pragma once

#include "model/presentation.h"

#include <QWidget>

class QComboBox;

namespace jobwright::editor {

class RowView;

/// The variables that a task starts with, and where each came from.
class EnvironmentView : public QWidget {
    Q_OBJECT

public:
    explicit EnvironmentView(QWidget* parent = nullptr);

    /// Null for nothing. `node` is the chosen Nomad node, or empty for the sample one.
    void present(std::shared_ptr<const model::Presentation> presentation, const QString& node);
    void selectTask(const QString& path);

signals:
    void sourceRequested(jobwright::Span span, bool takesFocus);
    /// An empty value means Jobwright's own sample.
    void sampleSet(const QString& name, const QString& value);
    void nodeChosen(const QString& name);

private:
    void showTask();

    QComboBox* m_task;
    QComboBox* m_node;
    RowView* m_variables;
    QStringList m_tasks;
    QStringList m_nodes;
    QString m_wantedTask;
    std::shared_ptr<const model::Presentation> m_presentation;
};

} // namespace jobwright::editor
