#include "app/window/selectors.h"

#include "app/window/dialogs.h"

#include <QFileDialog>

namespace jobwright::app {

using Kind = model::DataChoice::Kind;

DataSelector::DataSelector(model::DataChoice& data) : m_data(data)
{
    setObjectName("data");
    setSizeAdjustPolicy(AdjustToContents);
    connect(&data, &model::DataChoice::changed, this, &DataSelector::showChoice);
    connect(&data, &model::DataChoice::failed, this, [this](const QString& reason) {
        ask(window(), QMessageBox::Warning, tr("The snapshot cannot be used."), reason);
    });
    connect(this, &QComboBox::activated, this, [this](int index) {
        const QVariant kind = itemData(index);
        showChoice();
        if (!kind.isValid())
            return;
        switch (static_cast<Kind>(kind.toInt())) {
        case Kind::None: return m_data.useNone();
        case Kind::Demo: return m_data.useDemo();
        case Kind::Snapshot: return chooseSnapshot();
        case Kind::Live: return chooseCluster();
        }
    });
    showChoice();
}

void DataSelector::showChoice()
{
    const bool isOwn = m_data.kind() == Kind::Snapshot || m_data.kind() == Kind::Live;
    clear();
    addItem(tr("No data"), static_cast<int>(Kind::None));
    addItem(tr("Demo snapshot"), static_cast<int>(Kind::Demo));
    if (isOwn)
        addItem(m_data.label());
    setCurrentIndex(isOwn ? count() - 1 : static_cast<int>(m_data.kind()));
    insertSeparator(count());
    addItem(tr("Open snapshot…"), static_cast<int>(Kind::Snapshot));
    addItem(tr("Connect to a cluster…"), static_cast<int>(Kind::Live));
}

void DataSelector::chooseSnapshot()
{
    if (const QString path =
            QFileDialog::getOpenFileName(window(), tr("Open Snapshot"), {}, tr("Snapshots (*.json);;All files (*)"));
        !path.isEmpty())
        m_data.useSnapshot(path);
}

void DataSelector::chooseCluster()
{
    if (ConnectDialog dialog(m_data.lastConnection(), window()); dialog.exec() == QDialog::Accepted)
        m_data.useLive(dialog.connection());
}

VariableSetSelector::VariableSetSelector()
{
    setObjectName("variableSet");
    setSizeAdjustPolicy(AdjustToContents);
    connect(this, &QComboBox::activated, this, &VariableSetSelector::choose);
}

void VariableSetSelector::showDocument(model::Document* document)
{
    m_document = document;
    const model::FileSettings settings = document != nullptr ? document->settings() : model::FileSettings();
    const QStringList names = settings.variableSets.keys();
    setEnabled(document != nullptr);
    clear();
    addItem(tr("Defaults"));
    addItems(names);
    insertSeparator(count());
    addItem(tr("Edit sets of var-files…"));
    setCurrentIndex(static_cast<int>(names.indexOf(settings.variableSet)) + 1);
}

void VariableSetSelector::choose(int index)
{
    if (index == count() - 1)
        return editSets();
    model::FileSettings settings = m_document->settings();
    settings.variableSet = index == 0 ? QString() : itemText(index);
    m_document->setSettings(settings);
}

void VariableSetSelector::editSets()
{
    showDocument(m_document);
    model::FileSettings settings = m_document->settings();
    VariableSetsDialog dialog(settings.variableSets, m_document->workingDirectory(), window());
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QMap<QString, QStringList> before = std::exchange(settings.variableSets, dialog.sets());
    // Whoever has just made a set wants to see it.
    for (const QString& name : settings.variableSets.keys())
        settings.variableSet = before.contains(name) ? settings.variableSet : name;
    m_document->setSettings(settings);
}

} // namespace jobwright::app
