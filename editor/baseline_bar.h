#pragma once

#include <QWidget>

class QMenu;
class QToolButton;

namespace jobwright::model {
class DataChoice;
class Differ;
} // namespace jobwright::model

namespace jobwright::editor {

/// Chooses the source, the variables and the data of a diff's old side.
class BaselineBar : public QWidget {
    Q_OBJECT
public:
    BaselineBar(model::Differ& differ, const model::DataChoice& data);

private:
    void fillSources(QMenu& menu);
    void fillGroups(QMenu& menu);
    void fillVariables(QMenu& menu);
    void fillData(QMenu& menu);
    void showBaseline();
    void followWhatIf(bool hasChanges);

    model::Differ& m_differ;
    QToolButton* m_source;
    QToolButton* m_variables;
    QToolButton* m_data;
    /// Until then, the old side is without the what-if changes whenever there are any.
    bool m_hasChosenData = false;
};

} // namespace jobwright::editor
