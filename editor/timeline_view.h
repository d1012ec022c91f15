#pragma once

#include "backend/text/source.h"
#include "editor/scenario_editing.h"

#include <QHideEvent>
#include <QShowEvent>
#include <QWidget>

class QLabel;
class QPlainTextEdit;

namespace jobwright::editor {

class TimelineChart;

/// What starts when, beside the files and environments at the time cursor.
class TimelineView : public QWidget {
    Q_OBJECT
public:
    explicit TimelineView(model::RunOrder& order);

signals:
    void sourceRequested(jobwright::Span span, bool takesFocus);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void refresh();
    void showMoment();
    void showMenu(QPoint place, size_t happening);

    model::RunOrder& m_order;
    ScenarioEditing m_scenario;
    TimelineChart* m_chart;
    QPlainTextEdit* m_moment;
    QLabel* m_summary;
    QWidget* m_controls = nullptr;
};

} // namespace jobwright::editor
