#include "editor/baseline_bar.h"

#include "editor/controls.h"
#include "editor/dialogs.h"
#include "model/differ.h"
#include "model/document.h"

#include <QComboBox>
#include <QFileDialog>
#include <QFileInfo>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QToolButton>
#include <utility>

namespace jobwright::editor {

using model::Baseline;
using Source = Baseline::Source;

BaselineBar::BaselineBar(model::Differ& differ, const model::DataChoice& data)
    : m_differ(differ),
      m_source(menuButton({}, tr("Source of the old side"), [this](QMenu& menu) { fillSources(menu); })),
      m_variables(menuButton({}, tr("Variables of the old side"), [this](QMenu& menu) { fillVariables(menu); })),
      m_data(menuButton({}, tr("Data of the old side"), [this](QMenu& menu) { fillData(menu); }))
{
    m_source->setObjectName("diffSource");
    m_variables->setObjectName("diffVariables");
    m_data->setObjectName("diffData");
    for (QToolButton* button : {m_source, m_variables, m_data})
        button->setMinimumWidth(40);
    stack(this, {controlRow({new QLabel(tr("Against:")), m_source, m_variables, m_data, nullptr})}, 0);
    connect(&differ, &model::Differ::changed, this, &BaselineBar::showBaseline);
    // Queued, since the differ takes a new baseline for each document, and must not get another in the middle of that.
    const auto follow = [this, &data] { followWhatIf(!data.changes().empty()); };
    connect(&differ, &model::Differ::changed, this, follow, Qt::QueuedConnection);
    connect(&data, &model::DataChoice::chosen, this, follow);
    showBaseline();
}

void BaselineBar::followWhatIf(bool hasChanges)
{
    Baseline baseline = m_differ.baseline();
    const auto wanted = hasChanges ? Baseline::Data::WithoutChanges : Baseline::Data::Same;
    m_hasChosenData = m_hasChosenData && (hasChanges || baseline.data == Baseline::Data::Snapshot);
    // Two groups are compared on the same data.
    if (!m_hasChosenData && baseline.source != Source::Group && std::exchange(baseline.data, wanted) != wanted)
        m_differ.setBaseline(baseline);
}

void BaselineBar::showBaseline()
{
    const Baseline& baseline = m_differ.baseline();
    const QString name = QFileInfo(baseline.argument).fileName();
    setEnabled(m_differ.document() != nullptr);
    m_source->setText(withoutMnemonic(std::array{tr("This text"), tr("Saved file"),
                                                 tr("Revision %1").arg(baseline.argument), name, tr("Deployed job"),
                                                 tr("Running allocation"), name, tr("Group %1").arg(baseline.argument)}
                                          .at(static_cast<size_t>(baseline.source))));
    m_variables->setText(!baseline.variableSet                 ? tr("Same variables")
                             : baseline.variableSet->isEmpty() ? tr("Defaults")
                                                               : withoutMnemonic(*baseline.variableSet));
    m_data->setText(
        std::array{tr("Same data"), tr("Without what-if"), withoutMnemonic(QFileInfo(baseline.snapshot).fileName())}.at(
            static_cast<size_t>(baseline.data)));
}

void BaselineBar::fillSources(QMenu& menu)
{
    const auto use = [this](Source source, const QString& argument = {}) {
        Baseline baseline = m_differ.baseline();
        baseline.source = source;
        baseline.argument = argument;
        m_differ.setBaseline(baseline);
    };
    const auto usePath = [use](Source source, const QString& path) { path.isEmpty() ? void() : use(source, path); };
    const QString folder = m_differ.document()->workingDirectory();
    menu.addAction(tr("&This Text"), this, [use] { use(Source::Editor); });
    menu.addAction(tr("The &Saved File"), this, [use] { use(Source::Saved); });
    menu.addAction(tr("The Last &Commit"), this, [use] { use(Source::Revision, QStringLiteral("HEAD")); });
    menu.addAction(tr("A Git &Revision…"), this, [this, use] {
        FormDialog form(tr("Compare with a Revision"), this);
        const QLineEdit* revision = form.addLine(tr("&Revision:"), "HEAD~1");
        if (form.run([] {}))
            use(Source::Revision, revision->text().trimmed());
    });
    menu.addAction(tr("Another &File…"), this, [this, usePath, folder] {
        usePath(Source::File, QFileDialog::getOpenFileName(this, tr("Compare with a File"), folder));
    });
    menu.addSeparator();
    menu.addAction(tr("The Job &Deployed in Nomad"), this, [use] { use(Source::Deployed); });
    menu.addAction(tr("The Files of a Running &Allocation"), this, [use] { use(Source::Allocation); });
    menu.addAction(tr("A F&older of Rendered Files…"), this, [this, usePath, folder] {
        usePath(Source::Folder, QFileDialog::getExistingDirectory(this, tr("Compare with a Folder"), folder));
    });
    fillGroups(menu);
}

void BaselineBar::fillGroups(QMenu& menu)
{
    QStringList groups;
    if (const auto& shown = m_differ.document()->shown()) {
        for (const workload::Group& group : shown->analysis->workload.groups)
            groups.append(model::fromUtf8(group.name));
    }
    menu.addAction(tr("One &Group Against Another…"), this,
                   [this, groups] {
                       FormDialog form(tr("Compare Two Groups"), this);
                       const QComboBox* before = form.addChoice(tr("&Old side:"), groups);
                       const QComboBox* after = form.addChoice(tr("&New side:"), groups, 1);
                       if (form.run([] {}))
                           m_differ.setBaseline({Source::Group, before->currentText(), after->currentText()});
                   })
        ->setEnabled(groups.size() > 1);
}

void BaselineBar::fillVariables(QMenu& menu)
{
    const auto offer = [&](const QString& text, const std::optional<QString>& set) {
        menu.addAction(text, this, [this, set] {
            Baseline baseline = m_differ.baseline();
            baseline.variableSet = set;
            m_differ.setBaseline(baseline);
        });
    };
    offer(tr("Same variables"), std::nullopt);
    offer(tr("Defaults"), QString());
    for (const QString& name : m_differ.document()->settings().variableSets.keys())
        offer(withoutMnemonic(name), name);
}

void BaselineBar::fillData(QMenu& menu)
{
    const auto use = [this](Baseline::Data choice, const QString& snapshot = {}) {
        Baseline baseline = m_differ.baseline();
        baseline.data = choice;
        baseline.snapshot = snapshot;
        m_hasChosenData = true;
        m_differ.setBaseline(baseline);
    };
    menu.addAction(tr("Same data"), this, [use] { use(Baseline::Data::Same); });
    menu.addAction(tr("Without what-if"), this, [use] { use(Baseline::Data::WithoutChanges); });
    menu.addAction(tr("A &Snapshot…"), this, [this, use] {
        if (const QString path = chooseSnapshot(this); !path.isEmpty())
            use(Baseline::Data::Snapshot, path);
    });
}

} // namespace jobwright::editor
