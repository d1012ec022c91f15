#pragma once

#include "model/document.h"

#include <QComboBox>
#include <QPointer>

namespace jobwright::app {

/// Shows and chooses the cluster data.
class DataSelector : public QComboBox {
    Q_OBJECT

public:
    explicit DataSelector(model::DataChoice& data);

    void chooseSnapshot();
    void chooseCluster();

private:
    void showChoice();

    model::DataChoice& m_data;
};

/// Shows and chooses the current document's set of var-files.
class VariableSetSelector : public QComboBox {
    Q_OBJECT

public:
    VariableSetSelector();

    /// Null for none.
    void showDocument(model::Document* document);
    void editSets();

private:
    void choose(int index);

    QPointer<model::Document> m_document;
};

} // namespace jobwright::app
