#pragma once

#include "backend/figure/figure.h"
#include "backend/text/source.h"

#include <QHideEvent>
#include <QShowEvent>
#include <QWidget>

namespace jobwright::model {
class RunOrder;
}

namespace jobwright::editor {

class Banner;
class FigureView;

/// What waits for, restarts or registers what.
class GraphView : public QWidget {
    Q_OBJECT
public:
    explicit GraphView(model::RunOrder& order);

    [[nodiscard]] const figure::Figure& figure() const { return m_figure; }

signals:
    void sourceRequested(jobwright::Span span, bool takesFocus);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void refresh();

    model::RunOrder& m_order;
    Banner* m_banner;
    FigureView* m_view;
    QWidget* m_controls = nullptr;
    figure::Figure m_figure;
};

} // namespace jobwright::editor
