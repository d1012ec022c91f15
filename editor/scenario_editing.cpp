#include "editor/scenario_editing.h"

#include "backend/files/disk.h"
#include "backend/text/strings.h"
#include "backend/timeline/observed.h"
#include "editor/change_fields.h"
#include "editor/controls.h"
#include "editor/dialogs.h"
#include "model/document.h"
#include "model/run_order.h"

#include <QAction>
#include <QComboBox>
#include <QDir>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QSpinBox>

namespace jobwright::editor {
namespace {

using model::fromUtf8;
using timeline::Happening;
using timeline::Scenario;

std::optional<int64_t> durationIn(const QLineEdit& field)
{
    const std::string text = field.text().trimmed().toStdString();
    if (text.empty())
        return std::nullopt;
    const int64_t duration = golib::parseDuration(text).value_or(-1);
    if (duration < 0)
        fail("\"%1\" is not a duration such as 30s or 1m30s.", text);
    return duration;
}

std::string textOf(const std::optional<int64_t>& duration)
{
    return duration ? golib::formatDuration(*duration) : std::string();
}

} // namespace

QStringList ScenarioEditing::tasks() const
{
    QStringList paths;
    for (const workload::Process& process : m_order.document()->shown()->analysis->workload.processes)
        paths.append(fromUtf8(process.path()));
    return paths;
}

void ScenarioEditing::editHappening(size_t index, int64_t time)
{
    Scenario scenario = m_order.scenario();
    Happening& event = index < scenario.events.size()
        ? scenario.events[index]
        : scenario.events.emplace_back(Happening{.at = time, .lasts = 30 * golib::second});
    const QStringList changes = ChangeFields::kindNames();
    const auto dataKinds = static_cast<int>(changes.size());

    FormDialog form(tr("Event"), m_parent);
    QComboBox* kind =
        form.addChoice(tr("&What happens:"),
                       changes
                           + QStringList{tr("Stop the job"), tr("A task crashes"), tr("Consul is lost"),
                                         tr("Deploy a new version"), tr("Promote the canaries")},
                       event.kind == Happening::Kind::Data ? static_cast<int>(event.change.kind)
                                                           : dataKinds + static_cast<int>(event.kind) - 1);
    const QLineEdit* at = form.addLine(tr("Ti&me:"), textOf(event.at));
    ChangeFields fields(form, event.change);
    QComboBox* task = form.addChoice(tr("&Task:"), tasks(), static_cast<int>(tasks().indexOf(fromUtf8(event.task))));
    QLineEdit* lasts = form.addLine(tr("&For:"), textOf(event.lasts));
    const auto showKind = [&](int chosen) {
        event.kind = static_cast<Happening::Kind>(std::max(chosen - dataKinds + 1, 0));
        fields.setKind(chosen < dataKinds ? std::optional(static_cast<cluster::Change::Kind>(chosen)) : std::nullopt);
        form.showRow(task, event.kind == Happening::Kind::Crash);
        form.showRow(lasts, event.kind == Happening::Kind::LoseConsul);
    };
    QObject::connect(kind, &QComboBox::currentIndexChanged, &form, showKind);
    showKind(kind->currentIndex());
    if (form.run([&] {
            event = {durationIn(*at).value_or(0), event.kind,
                     event.kind == Happening::Kind::Data ? fields.change() : cluster::Change(),
                     event.kind == Happening::Kind::Crash ? task->currentText().toStdString() : "",
                     event.kind == Happening::Kind::LoseConsul ? durationIn(*lasts).value_or(0) : 0};
        }))
        m_order.document()->setScenario(scenario);
}

void ScenarioEditing::moveHappening(size_t index, int64_t time)
{
    Scenario scenario = m_order.scenario();
    if (index < scenario.events.size())
        scenario.events[index].at = time;
    m_order.document()->setScenario(scenario);
}

void ScenarioEditing::removeHappening(size_t index)
{
    Scenario scenario = m_order.scenario();
    if (index < scenario.events.size())
        scenario.events.erase(scenario.events.begin() + static_cast<ptrdiff_t>(index));
    m_order.document()->setScenario(scenario);
}

void ScenarioEditing::editBehaviour(const std::string& task)
{
    Scenario scenario = m_order.scenario();
    FormDialog form(tr("How a Task Behaves"), m_parent);
    const QComboBox* chosen = form.addChoice(tr("&Task:"), tasks(), static_cast<int>(tasks().indexOf(fromUtf8(task))));
    QLineEdit* startsIn = form.addLine(tr("&Starts in:"), {}, tr("At once"));
    QLineEdit* healthyAfter = form.addLine(tr("&Healthy after:"));
    QLineEdit* runsFor = form.addLine(tr("&Runs for:"), {}, tr("Until it is stopped"));
    auto* exitCode = new QSpinBox;
    exitCode->setRange(0, 255);
    form.addRow(tr("E&xit code:"), exitCode);
    const auto showTask = [&](const QString& path) {
        const timeline::Behaviour& behaviour = scenario.tasks[path.toStdString()];
        startsIn->setText(fromUtf8(textOf(behaviour.startsIn)));
        healthyAfter->setText(fromUtf8(textOf(behaviour.healthyAfter)));
        runsFor->setText(fromUtf8(textOf(behaviour.runsFor)));
        exitCode->setValue(behaviour.exitCode);
    };
    QObject::connect(chosen, &QComboBox::currentTextChanged, &form, showTask);
    showTask(chosen->currentText());
    if (form.run([&] {
            scenario.tasks[chosen->currentText().toStdString()] = {
                durationIn(*runsFor), exitCode->value(), durationIn(*healthyAfter).value_or(0), durationIn(*startsIn)};
        }))
        m_order.document()->setScenario(scenario);
}

void ScenarioEditing::editVersions()
{
    model::FileSettings settings = m_order.document()->settings();
    const timeline::Versions newest;
    FormDialog form(tr("Whose Rules Apply"), m_parent);
    const QLineEdit* nomad =
        form.addLine(tr("&Nomad:"), settings.nomadVersion.toStdString(), fromUtf8(newest.nomad.toString()));
    const QLineEdit* renderer = form.addLine(tr("&consul-template:"), settings.consulTemplateVersion.toStdString(),
                                             fromUtf8(newest.consulTemplate.toString()));
    if (form.run([&] {
            settings.nomadVersion = nomad->text().trimmed();
            settings.consulTemplateVersion = renderer->text().trimmed();
            for (const QString& text : {settings.nomadVersion, settings.consulTemplateVersion}) {
                if (!text.isEmpty() && !timeline::Version::parse(text.toStdString()))
                    fail("\"%1\" is not a version such as 1.11.3.", text.toStdString());
            }
        }))
        m_order.document()->setSettings(settings);
}

void ScenarioEditing::open()
{
    const QString path = QFileDialog::getOpenFileName(m_parent, tr("Open Scenario"),
                                                      m_order.document()->workingDirectory(), tr("Scenarios (*.json)"));
    if (path.isEmpty())
        return;
    const Outcome<std::string> text = files::read(path.toStdString());
    const Outcome<Scenario> scenario = text.value ? Scenario::fromJson(*text.value) : Outcome<Scenario>{{}, text.error};
    if (scenario.value)
        m_order.document()->setScenario(*scenario.value);
    else
        ask(m_parent, QMessageBox::Warning, tr("The scenario cannot be used."), fromUtf8(scenario.error));
}

void ScenarioEditing::fillMenu(QMenu& menu)
{
    for (size_t index = 0; const Happening& event : m_order.document()->scenario().events | std::views::take(20)) {
        QMenu* own = menu.addMenu(
            withoutMnemonic(fromUtf8(concat(timeline::formatTime(event.at), "  ", abbreviated(event.describe())))));
        own->addAction(tr("&Edit Event…"), m_parent, [this, index] { editHappening(index, 0); });
        own->addAction(tr("&Remove Event"), m_parent, [this, index] { removeHappening(index); });
        ++index;
    }
    menu.addSeparator();
    menu.addAction(tr("How &Tasks Behave…"), m_parent, [this] { editBehaviour({}); });
    menu.addAction(
            tr("Take the &Measured Durations"), m_parent,
            [this] { m_order.document()->setScenario(timeline::withMeasured(m_order.scenario(), m_order.observed())); })
        ->setEnabled(!m_order.observed().empty());
    menu.addAction(tr("&Versions…"), m_parent, [this] { editVersions(); });
    QAction* others = menu.addAction(tr("With the Other Open &Jobs"), &m_order, &model::RunOrder::setIncludesOthers);
    others->setCheckable(true);
    others->setChecked(m_order.includesOthers());
    menu.addSeparator();
    menu.addAction(tr("&Open…"), m_parent, [this] { open(); });
    menu.addAction(tr("&Save As…"), m_parent, [this] {
        saveAs(m_parent, QDir(m_order.document()->workingDirectory()).filePath(QStringLiteral("scenario.json")),
               tr("Scenarios (*.json)"), [this](const QString&) { return m_order.scenario().toJson(); });
    });
    menu.addAction(tr("&Back to the Assumptions"), m_parent, [this] { m_order.document()->setScenario({}); })
        ->setEnabled(!m_order.document()->scenario().isAssumed);
}

} // namespace jobwright::editor
