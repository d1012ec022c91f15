#include "model/document.h"

#include "backend/files/disk.h"
#include "backend/files/saving.h"

#include <QDir>
#include <QFileInfo>
#include <utility>

namespace jobwright::model {

Document::Document(QString path, QString name, std::string text, Library& library, bool isAccessory)
    : m_path(std::move(path)), m_name(std::move(name)), m_text(std::move(text)), m_savedText(m_text),
      m_library(library), m_kind(analysis::kindOf(m_name.toStdString(), m_text)),
      m_settings(m_path.isEmpty() ? FileSettings() : FileSettings::load(m_path)),
      m_options{.environment = files::processEnvironment()}, m_isAccessory(isAccessory)
{
    m_scenario = timeline::Scenario::fromJson(m_settings.scenario.toStdString()).value.value_or(timeline::Scenario());
    library.add(this);
    connect(&library.data, &DataChoice::changed, this, &Document::analyze);
    connect(&library, &Library::edited, this, &Document::analyze);
    // A program that saves by renaming is done a moment later, and the watch has to move to its new file.
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, [this] {
        QTimer::singleShot(100, this, [this] {
            watchFile();
            emit touchedOnDisk();
        });
    });
    watchFile();
}

Document::~Document()
{
    m_isShown = false;
    m_library.remove(this);
}

void Document::watchFile()
{
    if (QFileInfo::exists(m_path) && !m_watcher.files().contains(m_path))
        m_watcher.addPath(m_path);
}

void Document::setText(std::string text)
{
    const auto before = std::pair(isModified(), m_kind);
    m_text = std::move(text);
    m_kind = analysis::kindOf(m_name.toStdString(), m_text);
    m_library.data.noteKeystroke();
    m_library.noteEdit(this);
    if (before != std::pair(isModified(), m_kind))
        emit stateChanged();
}

void Document::setSavedText(std::string text)
{
    m_savedText = std::move(text);
    emit setUpChanged();
    m_library.noteEdit(this);
    emit stateChanged();
}

void Document::setScenario(const timeline::Scenario& scenario)
{
    m_scenario = scenario;
    m_settings.scenario = scenario.isAssumed ? QString() : fromUtf8(scenario.toJson());
    setSettings(m_settings);
}

void Document::setMoreFiles(std::vector<std::string> paths)
{
    m_moreFiles = std::move(paths);
    emit setUpChanged();
    analyze();
}

std::optional<FileId> Document::fileIdOf(const QString& path) const
{
    for (FileId id = 1; m_latest && id < m_latest->analysis->sources.count(); ++id) {
        if (const QFileInfo file(fromUtf8(m_latest->analysis->sources[id].name()));
            file.isAbsolute() && file.canonicalFilePath() == path)
            return id;
    }
    return std::nullopt;
}

bool Document::isOnlyCopy() const
{
    return isModified() || (!m_path.isEmpty() && !QFileInfo::exists(m_path));
}

bool Document::hasChangedOnDisk() const
{
    return !m_path.isEmpty() && QFileInfo::exists(m_path) && files::read(m_path.toStdString()).value != m_savedText;
}

std::optional<QString> Document::save(const QString& path)
{
    if (const std::optional<std::string> error = files::write(path.toStdString(), m_text))
        return QString::fromStdString(*error);
    m_path = QFileInfo(path).canonicalFilePath();
    m_name = QFileInfo(path).fileName();
    m_kind = analysis::kindOf(m_name.toStdString(), m_text);
    noteRecentFile(m_path);
    watchFile();
    m_settings.store(m_path);
    setSavedText(m_text);
    return std::nullopt;
}

void Document::setSettings(FileSettings settings)
{
    m_settings = std::move(settings);
    if (!m_path.isEmpty())
        m_settings.store(m_path);
    emit setUpChanged();
    analyze();
    emit stateChanged();
}

QString Document::workingDirectory() const
{
    if (!m_settings.workingDirectory.isEmpty())
        return m_settings.workingDirectory;
    // Terraform would read whatever other files the current folder has.
    if (m_path.isEmpty() && m_kind == analysis::InputKind::Terraform)
        return QDir::current().filePath(m_name);
    return m_path.isEmpty() ? QDir::currentPath() : QFileInfo(m_path).absolutePath();
}

void Document::setOverride(const QString& variable, const std::optional<QString>& text)
{
    if (text)
        m_overrides.insert(variable, *text);
    else
        m_overrides.remove(variable);
    emit setUpChanged();
    analyze();
}

void Document::show(View view)
{
    // What was rendered with secrets revealed must not linger as the last good picture once they are hidden.
    if (m_lastGood && m_lastGood->showsSecrets && !view.showsSecrets && isStale())
        m_lastGood.reset();
    m_view = view;
    m_isShown = true;
    watchFile();
    analyze();
}

analysis::Inputs Document::inputs(const std::optional<QString>& variableSet) const
{
    analysis::Inputs inputs{
        .name = m_name.toStdString(),
        .text = m_text,
        .kind = m_isAccessory && m_kind != analysis::InputKind::Template ? analysis::InputKind::Accessory : m_kind,
        .options = m_options,
        .node = m_settings.node.toStdString(),
        .data = m_library.data.source(),
        .moreFiles = m_moreFiles,
        .scenario = m_scenario,
        .showsSecrets = m_view.showsSecrets};
    inputs.versions = {timeline::Version::parse(m_settings.nomadVersion.toStdString()).value_or(inputs.versions.nomad),
                       timeline::Version::parse(m_settings.consulTemplateVersion.toStdString())
                           .value_or(inputs.versions.consulTemplate)};
    inputs.options.files = m_library.reader();
    inputs.options.workingDirectory = workingDirectory().toStdString();
    for (const QString& path : m_settings.variableSets.value(variableSet.value_or(m_settings.variableSet)))
        inputs.options.varFiles.push_back(path.toStdString());
    const QMap<QString, QString> overrides = variableSet ? QMap<QString, QString>() : m_overrides;
    for (const auto& [name, text] : overrides.asKeyValueRange())
        inputs.options.overrides.emplace_back(name.toStdString(), text.toStdString());
    for (const auto& [name, text] : std::as_const(m_settings.samples).asKeyValueRange())
        inputs.samples.emplace(name.toStdString(), text.toStdString());
    return inputs;
}

void Document::analyze()
{
    if (!m_isShown)
        return;
    const auto work = [own = inputs(), form = m_view.form](const std::stop_token& stop) {
        auto result = analysis::analyze(own, stop);
        if (!result || stop.stop_requested())
            throw Cancelled();
        auto presentation = std::make_shared<const Presentation>(std::move(result), own);
        std::ignore = presentation->evaluated(form);
        return presentation;
    };
    m_background.run(work,
                     [this](std::shared_ptr<const Presentation> presentation) { receive(std::move(presentation)); });
}

void Document::receive(std::shared_ptr<const Presentation> presentation)
{
    // The override of a variable that was renamed or removed would be an error with no row to undo it from.
    const auto isGone = [&](const QMap<QString, QString>::iterator entry) {
        return std::ranges::find(presentation->variables, entry.key(), &Row::key) == presentation->variables.end();
    };
    if (presentation->analysis->job.hasSoundSyntax && presentation->analysis->job.root
        && m_overrides.removeIf(isGone) > 0)
        return analyze();
    std::shared_ptr<const Presentation> older = std::exchange(m_latest, std::move(presentation));
    if (!m_latest->analysis->isBroken && !m_latest->analysis->isPending)
        retire(std::exchange(m_lastGood, m_latest));
    else if (m_lastGood && m_lastGood->showsSecrets && !m_latest->showsSecrets)
        m_lastGood.reset();
    emit analyzed();
    retire(std::move(older));
}

} // namespace jobwright::model
