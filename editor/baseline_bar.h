#pragma once

#include <QWidget>

class QMenu;
class QToolButton;

namespace jobwright::model {
class Differ;
}

namespace jobwright::editor {

/// Chooses the source, the variables and the data of a diff's old side.
class BaselineBar : public QWidget {
    Q_OBJECT
public:
    explicit BaselineBar(model::Differ& differ);

private:
    void fillSources(QMenu& menu);
    void fillGroups(QMenu& menu);
    void fillVariables(QMenu& menu);
    void fillData(QMenu& menu);
    void showBaseline();

    model::Differ& m_differ;
    QToolButton* m_source;
    QToolButton* m_variables;
    QToolButton* m_data;
};

} // namespace jobwright::editor
