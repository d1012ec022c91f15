#include "tests/support/fixtures.h"

#include "backend/cluster/snapshot.h"
#include "backend/files/disk.h"
#include "backend/files/saving.h"
#include "backend/jobspec/job_text.h"

#include <QByteArrayList>
#include <QFile>
#include <QJsonDocument>
#include <QProcess>
#include <QRandomGenerator>

namespace jobwright::test {

QString projectPath(const QString& path)
{
    return QStringLiteral(SOURCE_FOLDER "/") + path;
}

QByteArray readFile(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("cannot read %s", qPrintable(path));
    return file.readAll();
}

QString writeFile(const QString& path, const QByteArray& bytes)
{
    if (const auto error = files::write(path.toStdString(), bytes.toStdString()))
        qFatal("%s", error->c_str());
    return path;
}

QList<QJsonObject> recorded(const QString& name)
{
    QList<QJsonObject> cases;
    for (const QByteArray& line : readFile(projectPath("tests/data/" + name)).trimmed().split('\n'))
        cases.append(QJsonDocument::fromJson(line).object());
    return cases;
}

QByteArray example(const QString& name)
{
    return readFile(projectPath("resources/examples/" + name));
}

analysis::Inputs inputsFor(const QByteArray& text, const std::string& name)
{
    return {.name = name,
            .text = text.toStdString(),
            .kind = analysis::kindOf(name, text.toStdString()),
            .options = {.workingDirectory = SOURCE_FOLDER, .files = files::diskReader()}};
}

std::shared_ptr<cluster::DataSource> demoData()
{
    static const auto demo = cluster::Snapshot::fromJson(example("demo.snapshot.json").toStdString()).value.value();
    return demo;
}

Result analyzeWithDemo(const QByteArray& text, const std::string& name)
{
    analysis::Inputs inputs = inputsFor(text, name);
    inputs.data = demoData();
    return analysis::analyze(inputs);
}

QJsonObject apiJob(const analysis::Analysis& analysis)
{
    if (!analysis.job.root)
        return {};
    return QJsonDocument::fromJson(QByteArray::fromStdString(jobspec::toApiJson(*analysis.job.root).text))["Job"]
        .toObject();
}

QStringList findings(const analysis::Analysis& analysis)
{
    QStringList found;
    for (const Diagnostic& diagnostic : analysis.diagnostics)
        found.append(QString::fromStdString(std::string(diagnostic.id()) + ": "
                                            + std::string(analysis.sources.text(diagnostic.span))));
    return found;
}

QByteArray jobWithTask(const QByteArray& body)
{
    return "job \"j\" {\ngroup \"g\" {\ntask \"t\" {\ndriver = \"raw_exec\"\nconfig { command = \"true\" }\n" + body
        + "\n}\n}\n}\n";
}

QByteArray mangled(QByteArray text, quint32 seed)
{
    static const QByteArrayList pieces{"",  "\"", "{",  "}",    "${",       "%{", "{{",   "}}", "[",
                                       "(", ")",  "\n", "\r\n", "<<-EOT\n", "\\", "\xFF", "é",  " ",
                                       "#", "/*", "=",  ",",    ".",        "|",  "-",    "0"};
    QRandomGenerator random(seed);
    for (int edits = random.bounded(1, 4); edits > 0; --edits) {
        const qsizetype at = random.bounded(text.size());
        if (random.bounded(5) == 0)
            text.insert(at, text.mid(random.bounded(text.size()), random.bounded(40)));
        else
            text.replace(at, random.bounded(3), pieces[random.bounded(pieces.size())]);
    }
    return text;
}

QProcessEnvironment cleanEnvironment()
{
    QProcessEnvironment environment;
    environment.insert("PATH", qEnvironmentVariable("PATH"));
    environment.insert("LANG", "C.UTF-8");
    environment.insert("CHECKPOINT_DISABLE", "1");
    environment.insert("CONSUL_HTTP_ADDR", "127.0.0.1:1");
    return environment;
}

Run run(const QString& program, const QStringList& arguments, const QProcessEnvironment& environment)
{
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(program, arguments);
    process.closeWriteChannel();
    const bool hasExited = process.waitForFinished(60'000) && process.exitStatus() == QProcess::NormalExit;
    return {hasExited ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

Run cli(const QStringList& arguments, const QProcessEnvironment& environment)
{
    return run(CLI_PATH, arguments, environment);
}

} // namespace jobwright::test
