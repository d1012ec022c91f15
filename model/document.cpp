#include "model/document.h"

#include "backend/files/disk.h"

#include <QDir>
#include <QFileInfo>

namespace jobwright::model {

Document::Document(QString path, QString name, std::string text, DataChoice& data, bool isAccessory)
    : m_path(std::move(path)), m_name(std::move(name)), m_text(std::move(text)), m_savedText(m_text), m_data(data),
      m_settings(m_path.isEmpty() ? FileSettings() : FileSettings::load(m_path)),
      m_options{.environment = files::processEnvironment(), .files = files::diskReader()}, m_isAccessory(isAccessory)
{
    connect(&m_analyzer, &Analyzer::finished, this, &Document::receive);
    connect(&data, &DataChoice::changed, this, &Document::analyze);
}

void Document::setText(std::string text)
{
    const bool wasModified = isModified();
    m_text = std::move(text);
    analyze();
    if (wasModified != isModified())
        emit stateChanged();
}

bool Document::hasChangedOnDisk() const
{
    return !m_path.isEmpty() && QFileInfo::exists(m_path) && files::read(m_path.toStdString()).value != m_savedText;
}

std::optional<QString> Document::save(const QString& path)
{
    if (const std::optional<std::string> error = files::write(path.toStdString(), m_text))
        return QString::fromStdString(*error);
    m_savedText = m_text;
    m_path = QFileInfo(path).canonicalFilePath();
    m_name = QFileInfo(path).fileName();
    noteRecentFile(m_path);
    setSettings(m_settings);
    return std::nullopt;
}

void Document::setSettings(FileSettings settings)
{
    m_settings = std::move(settings);
    if (!m_path.isEmpty())
        m_settings.store(m_path);
    analyze();
    emit stateChanged();
}

QString Document::workingDirectory() const
{
    if (!m_settings.workingDirectory.isEmpty())
        return m_settings.workingDirectory;
    return m_path.isEmpty() ? QDir::currentPath() : QFileInfo(m_path).absolutePath();
}

void Document::setOverride(const QString& variable, const std::optional<QString>& text)
{
    if (text)
        m_overrides.insert(variable, *text);
    else
        m_overrides.remove(variable);
    analyze();
}

void Document::show(View view)
{
    // What was rendered with secrets revealed must not linger as the last good picture once they are hidden.
    if (m_lastGood && m_lastGood->showsSecrets && !view.showsSecrets && isStale())
        m_lastGood.reset();
    m_view = view;
    m_isShown = true;
    analyze();
}

void Document::analyze()
{
    if (!m_isShown || m_isAccessory)
        return;
    analysis::Inputs inputs{.name = m_name.toStdString(),
                            .text = m_text,
                            .kind = analysis::kindOf(m_name.toStdString()),
                            .options = m_options,
                            .node = m_settings.node.toStdString(),
                            .data = m_data.source(),
                            .showsSecrets = m_view.showsSecrets};
    inputs.options.workingDirectory = workingDirectory().toStdString();
    for (const QString& path : m_settings.variableSets.value(m_settings.variableSet))
        inputs.options.varFiles.push_back(path.toStdString());
    for (const auto& [name, text] : std::as_const(m_overrides).asKeyValueRange())
        inputs.options.overrides.emplace_back(name.toStdString(), text.toStdString());
    for (const auto& [name, text] : std::as_const(m_settings.samples).asKeyValueRange())
        inputs.samples.emplace(name.toStdString(), text.toStdString());
    m_isAnalyzing = true;
    m_analyzer.request(std::move(inputs), m_view.form);
}

void Document::receive(std::shared_ptr<const Presentation> presentation)
{
    m_isAnalyzing = false;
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
    emit analyzed();
    retire(std::move(older));
}

} // namespace jobwright::model
