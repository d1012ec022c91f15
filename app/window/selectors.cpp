#include "app/window/selectors.h"

#include "app/window/cluster_actions.h"
#include "app/window/variable_sets_dialog.h"

#include <utility>

namespace jobwright::app {

using Kind = model::DataChoice::Kind;

DataSelector::DataSelector(model::DataChoice& data, ClusterActions& actions) : m_data(data), m_actions(actions)
{
    setObjectName("data");
    setSizeAdjustPolicy(AdjustToContents);
    setMaximumWidth(44 * fontMetrics().averageCharWidth());
    connect(&data, &model::DataChoice::chosen, this, &DataSelector::showChoice);
    connect(this, &QComboBox::activated, this, [this](int index) {
        const std::function<void()> choose = m_choices.at(index);
        showChoice();
        if (choose)
            choose();
    });
    showChoice();
}

void DataSelector::showPopup()
{
    showChoice();
    QComboBox::showPopup();
}

void DataSelector::showChoice()
{
    const auto offer = [this](const QString& text, std::function<void()> choose) {
        text.isEmpty() ? insertSeparator(count()) : addItem(text);
        m_choices.push_back(std::move(choose));
    };
    clear();
    m_choices.clear();
    offer(tr("No data"), [this] { m_data.useNone(); });
    offer(tr("Empty cluster"), [this] { m_data.useEmpty(); });
    offer(tr("Demo snapshot"), [this] { m_data.useDemo(); });
    if (m_data.kind() >= Kind::Snapshot)
        offer(m_data.label(), {});
    setCurrentIndex(std::min(static_cast<int>(m_data.kind()), count() - 1));
    if (!m_data.changes().empty() && m_data.kind() != Kind::None)
        setItemText(currentIndex(), tr("%1, with what-if").arg(currentText()));
    for (const QString& name : model::Profiles::names()) {
        if (m_data.kind() != Kind::Live || name != m_data.origin())
            offer(tr("Live: %1").arg(name), [this, name] { m_actions.useProfile(name); });
    }
    offer({}, {});
    offer(tr("Open snapshot…"), [this] { m_actions.chooseSnapshot(); });
    offer(tr("Connect to a cluster…"), [this] { m_actions.chooseCluster(); });
}

VariableSetSelector::VariableSetSelector()
{
    setObjectName("variableSet");
    // Not as wide as its last item, which would push Run and Stop off a small window.
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(9);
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
