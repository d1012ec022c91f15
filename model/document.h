#pragma once

#include "model/library.h"
#include "model/presentation.h"
#include "model/settings.h"

#include <QFileSystemWatcher>

namespace jobwright::model {

/// One open file: its bytes, how it is set up to be previewed, and the latest that is known about it.
class Document : public QObject {
    Q_OBJECT

public:
    /// What the window wants of every analysis.
    struct View {
        EvaluatedForm form = EvaluatedForm::None;
        bool showsSecrets = false;
        bool operator==(const View&) const = default;
    };

    /// `path` is empty for text that is in no file yet, which is then called `name`.
    /// A file that `isAccessory` only serves a job, as a var-file does, and is not analysed itself.
    Document(QString path, QString name, std::string text, Library& library, bool isAccessory = false);
    ~Document() override;

    [[nodiscard]] Library& library() const { return m_library; }
    [[nodiscard]] analysis::InputKind kind() const { return m_kind; }
    [[nodiscard]] const std::string& savedText() const { return m_savedText; }

    [[nodiscard]] const QString& path() const { return m_path; }
    [[nodiscard]] const QString& name() const { return m_name; }
    [[nodiscard]] const std::string& text() const { return m_text; }
    [[nodiscard]] bool isModified() const { return m_text != m_savedText; }
    [[nodiscard]] bool isAccessory() const { return m_isAccessory || m_kind == analysis::InputKind::Accessory; }
    void setText(std::string text);
    /// What its file is known to hold.
    void setSavedText(std::string text);

    /// Closing it would lose text: it is modified, or its file is gone.
    [[nodiscard]] bool isOnlyCopy() const;
    /// Whether its file now holds something other than what was last read or saved.
    [[nodiscard]] bool hasChangedOnDisk() const;
    /// Writes the bytes as they are, atomically. Returns the error, or nothing.
    [[nodiscard]] std::optional<QString> save(const QString& path);

    [[nodiscard]] const FileSettings& settings() const { return m_settings; }
    void setSettings(FileSettings settings);
    [[nodiscard]] QString workingDirectory() const;
    [[nodiscard]] bool hasOverride(const QString& variable) const { return m_overrides.contains(variable); }
    /// Nothing removes the override.
    void setOverride(const QString& variable, const std::optional<QString>& text);

    [[nodiscard]] const timeline::Scenario& scenario() const { return m_scenario; }
    void setScenario(const timeline::Scenario& scenario);
    /// All that an analysis of it takes; with `variableSet`, that set instead of its own, and no overrides.
    [[nodiscard]] analysis::Inputs inputs(const std::optional<QString>& variableSet = {}) const;
    /// For a config: the other files of its folder, which are read after it.
    void setMoreFiles(std::vector<std::string> paths);
    /// Where the file at `path` is among those that its latest analysis read.
    [[nodiscard]] std::optional<FileId> fileIdOf(const QString& path) const;

    /// Only a document that is on show follows the data. Showing one analyses it again, as its files may have changed.
    void show(View view);
    void hide() { m_isShown = false; }

    /// Of the text as it is, or of the last one before a keystroke that is still being worked on. Null at first.
    [[nodiscard]] const Presentation* latest() const { return m_latest.get(); }
    /// What previews show: the latest, unless that is broken or waits for data and there was a good one before.
    [[nodiscard]] const std::shared_ptr<const Presentation>& shown() const
    {
        return m_lastGood ? m_lastGood : m_latest;
    }
    [[nodiscard]] bool isStale() const { return shown() != m_latest; }
    [[nodiscard]] bool isAnalyzing() const { return m_background.isBusy(); }

signals:
    /// Its name, its settings or whether it is modified.
    void stateChanged();
    /// Something other than its text that its analysis depends on.
    void setUpChanged();
    void analyzed();
    /// Its file may have changed.
    void touchedOnDisk();

private:
    void analyze();
    void watchFile();
    void receive(std::shared_ptr<const Presentation> presentation);

    QString m_path;
    QString m_name;
    std::string m_text;
    std::string m_savedText;
    Library& m_library;
    analysis::InputKind m_kind;
    timeline::Scenario m_scenario;
    QFileSystemWatcher m_watcher;
    FileSettings m_settings;
    QMap<QString, QString> m_overrides;
    jobspec::Options m_options;
    std::vector<std::string> m_moreFiles;
    View m_view;
    Background m_background;
    std::shared_ptr<const Presentation> m_latest;
    std::shared_ptr<const Presentation> m_lastGood;
    bool m_isAccessory;
    bool m_isShown = false;
};

} // namespace jobwright::model
