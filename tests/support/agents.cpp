#include "tests/support/agents.h"

#include <QStandardPaths>

namespace jobwright::test {

bool Agents::areInstalled()
{
    return std::ranges::none_of(QStringList{"consul", "nomad", "vault"},
                                [](const QString& name) { return QStandardPaths::findExecutable(name).isEmpty(); });
}

bool Agents::launch()
{
    const std::optional<QString> failure = startAndWait();
    if (failure)
        qWarning("%s", qPrintable(*failure));
    return !failure;
}

QProcessEnvironment Agents::variables() const
{
    QProcessEnvironment all = cleanEnvironment();
    all.insert("HOME", m_home.path());
    for (const auto& [name, value] : environment())
        all.insert(QString::fromStdString(name), QString::fromStdString(value));
    return all;
}

bool Agents::command(const QString& program, const QStringList& arguments) const
{
    return run(program, arguments, variables()).status == 0;
}

bool Agents::loadRegions() const
{
    return put("app/greeting", "hello")
        && command("consul",
                   {"services", "register", "-name=web", "-id=web-1", "-address=10.0.0.1", "-port=81", "-tag=eu"})
        && command("consul",
                   {"services", "register", "-name=web", "-id=web-2", "-address=10.0.0.2", "-port=82", "-tag=us"});
}

} // namespace jobwright::test
