#pragma once

#include "backend/analysis/analysis.h"

#include <QJsonObject>
#include <QProcessEnvironment>

namespace jobwright::test {

using Result = std::shared_ptr<const analysis::Analysis>;

/// `path` is relative to the project's root.
[[nodiscard]] QString projectPath(const QString& path);
[[nodiscard]] QByteArray readFile(const QString& path);
QString writeFile(const QString& path, const QByteArray& bytes);
/// The lines of a file in tests/data.
[[nodiscard]] QList<QJsonObject> recorded(const QString& name);
[[nodiscard]] QByteArray example(const QString& name);

[[nodiscard]] analysis::Inputs inputsFor(const QByteArray& text, const std::string& name = "job.nomad.hcl");
[[nodiscard]] std::shared_ptr<cluster::DataSource> demoData();
[[nodiscard]] Result analyzeWithDemo(const QByteArray& text, const std::string& name = "job.nomad.hcl");
/// The `Job` object of the API's JSON.
[[nodiscard]] QJsonObject apiJob(const analysis::Analysis& analysis);
/// Each diagnostic as "code: the text that it points at".
[[nodiscard]] QStringList findings(const analysis::Analysis& analysis);
/// A job whose one task holds `body`.
[[nodiscard]] QByteArray jobWithTask(const QByteArray& body);
/// `text` with a few pieces cut, doubled or replaced by punctuation.
[[nodiscard]] QByteArray mangled(QByteArray text, quint32 seed);

struct Run {
    /// -1 if it crashed or hung.
    int status = -1;
    QByteArray output;
    QByteArray errors;
};

/// Has none of this machine's cluster settings, so a test reaches only the agents that it names.
[[nodiscard]] QProcessEnvironment cleanEnvironment();
Run run(const QString& program, const QStringList& arguments, const QProcessEnvironment& environment);
Run cli(const QStringList& arguments, const QProcessEnvironment& environment = cleanEnvironment());

} // namespace jobwright::test
