#include "model/profiles.h"

#include "backend/text/unicode.h"
#include "model/settings.h"

#include <QByteArrayList>
#include <QCoreApplication>
#include <qt6keychain/keychain.h>
#include <utility>

namespace jobwright::model {
namespace {

using cluster::AgentConnection;

constexpr auto texts = std::to_array<std::pair<const char*, QString AgentConnection::*>>(
    {{"address", &AgentConnection::address},
     {"location", &AgentConnection::location},
     {"namespace", &AgentConnection::space},
     {"caFile", &AgentConnection::caFile},
     {"caFolder", &AgentConnection::caFolder},
     {"certificateFile", &AgentConnection::certificateFile},
     {"keyFile", &AgentConnection::keyFile},
     {"serverName", &AgentConnection::serverName}});

QString groupOf(const QString& name, cluster::Agent agent)
{
    return QStringLiteral("profiles/%1/%2/").arg(toKey(name), QString::fromStdString(toLower(agentName(agent))));
}

QString tokensFlagOf(const QString& name)
{
    return QStringLiteral("profiles/%1/hasTokens").arg(toKey(name));
}

template <typename Job>
Job* keychainJob(const QString& name)
{
    auto* job = new Job(QCoreApplication::organizationName());
    job->setKey("profile " + name);
    return job;
}

} // namespace

QStringList Profiles::names()
{
    QSettings settings;
    settings.beginGroup("profiles");
    QStringList names = settings.childGroups();
    for (QString& name : names)
        name = QUrl::fromPercentEncoding(name.toLatin1());
    return names;
}

void Profiles::load(const QString& name, QObject* context, const std::function<void(const cluster::Connection&)>& done)
{
    const auto finish = [name, done](const QByteArray& tokens) {
        const QSettings settings;
        cluster::Connection connection;
        QByteArrayList lines = tokens.split('\n');
        for (const cluster::Agent agent : cluster::allAgents) {
            for (const auto& [key, member] : texts)
                connection[agent].*member = settings.value(groupOf(name, agent) + key).toString();
            connection[agent].verifiesPeer = settings.value(groupOf(name, agent) + "verifies", true).toBool();
            connection[agent].token = lines.value(2 * static_cast<int>(agent));
            connection[agent].basicAuth = lines.value((2 * static_cast<int>(agent)) + 1);
        }
        done(connection);
    };
    if (m_tokens.contains(name) || !QSettings().value(tokensFlagOf(name)).toBool())
        return finish(m_tokens.value(name));
    auto* job = keychainJob<QKeychain::ReadPasswordJob>(name);
    connect(job, &QKeychain::Job::finished, context, [job, finish] { finish(job->textData().toUtf8()); });
    job->start();
}

void Profiles::store(const QString& name, const cluster::Connection& connection)
{
    QSettings settings;
    noteFormat(settings);
    QByteArrayList tokens;
    for (const cluster::Agent agent : cluster::allAgents) {
        // A password in the address is a secret too.
        AgentConnection own = connection[agent];
        const QUrl url = attempt([&] { return own.url(); }).value.value_or(QUrl());
        own.address = own.address.isEmpty() ? QString() : QString::fromStdString(own.shownAddress());
        for (const auto& [key, member] : texts)
            settings.setValue(groupOf(name, agent) + key, own.*member);
        settings.setValue(groupOf(name, agent) + "verifies", own.verifiesPeer);
        tokens << own.token << (url.userInfo().isEmpty() ? own.basicAuth : url.userInfo(QUrl::FullyDecoded).toUtf8());
    }
    const bool hasTokens = !tokens.join().isEmpty();
    if (!hasTokens && settings.value(tokensFlagOf(name)).toBool())
        keychainJob<QKeychain::DeletePasswordJob>(name)->start();
    settings.setValue(tokensFlagOf(name), hasTokens);
    if (std::exchange(m_tokens[name], tokens.join('\n')) == tokens.join('\n') || !hasTokens)
        return;
    auto* job = keychainJob<QKeychain::WritePasswordJob>(name);
    job->setTextData(QString::fromUtf8(tokens.join('\n')));
    connect(job, &QKeychain::Job::finished, this,
            [this, job, name] { job->error() == QKeychain::NoError ? void() : emit keptInMemory(name); });
    job->start();
}

void Profiles::remove(const QString& name)
{
    if (QSettings().value(tokensFlagOf(name)).toBool())
        keychainJob<QKeychain::DeletePasswordJob>(name)->start();
    QSettings().remove("profiles/" + toKey(name));
    m_tokens.remove(name);
}

} // namespace jobwright::model
