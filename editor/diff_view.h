#pragma once

#include "model/differ.h"
#include "model/row_model.h"

#include <QAction>
#include <QHideEvent>
#include <QResizeEvent>
#include <QShowEvent>
#include <QWidget>

class QLabel;

namespace jobwright::editor {

class Banner;
class DiffText;
class RowView;

/// What differs from a baseline, why, and what that does to each task.
class DiffView : public QWidget {
    Q_OBJECT
public:
    explicit DiffView(model::Library& library);

    [[nodiscard]] model::Differ& differ() { return m_differ; }

signals:
    void sourceRequested(jobwright::Span span, bool takesFocus);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* /*event*/) override { m_differ.setWanted(true); }
    void hideEvent(QHideEvent* /*event*/) override { m_differ.setWanted(false); }

private:
    void refresh();
    void showSelected();
    void step(int direction);
    void exportAll();
    [[nodiscard]] static std::vector<model::Row> rowsOf(const diff::Comparison& comparison);

    model::Differ m_differ;
    RowView* m_items;
    Banner* m_banner;
    QLabel* m_summary;
    DiffText* m_text;
    QAction* m_sideBySide = nullptr;
    /// Until then, the width decides.
    bool m_hasChosenLayout = false;
    QString m_shownKey;
    bool m_isReplacingRows = false;
};

} // namespace jobwright::editor
