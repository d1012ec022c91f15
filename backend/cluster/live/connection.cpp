#include "backend/cluster/live/connection.h"

#include "backend/files/disk.h"
#include "backend/golib/strconv.h"
#include "backend/text/strings.h"
#include "backend/text/unicode.h"

#include <QDir>
#include <QFileInfo>
#include <QSslCertificate>
#include <QSslKey>
#include <QSslSocket>

namespace jobwright::cluster {
namespace {

QByteArray contentsOf(const QString& path)
{
    return QByteArray::fromStdString(files::read(path.toStdString()).orThrow());
}

QList<QSslCertificate> certificatesIn(const QString& path)
{
    QList<QSslCertificate> certificates = QSslCertificate::fromData(contentsOf(path));
    if (certificates.isEmpty())
        fail("%1 holds no certificate in PEM form.", path.toStdString());
    return certificates;
}

QSslKey keyIn(const QString& path)
{
    // Qt has to be told the algorithm, and gives a null key for the wrong one.
    for (const QSsl::KeyAlgorithm algorithm : {QSsl::Ec, QSsl::Rsa}) {
        if (QSslKey key(contentsOf(path), algorithm); !key.isNull())
            return key;
    }
    fail("%1 holds no unencrypted EC or RSA key in PEM form.", path.toStdString());
}

AgentConnection readAgent(const Environment& environment, Agent agent)
{
    const auto setting = [&](std::string_view name) {
        const auto found = environment.find(concat(toUpper(agentName(agent)), "_", name));
        return found == environment.end() ? QString() : QString::fromStdString(found->second);
    };
    const auto flag = [&](std::string_view name, bool otherwise) {
        return golib::parseBool(setting(name).toStdString()).value_or(otherwise);
    };
    const bool isConsul = agent == Agent::Consul;
    AgentConnection connection{.address = setting(isConsul ? "HTTP_ADDR" : "ADDR"),
                               .token = setting(isConsul ? "HTTP_TOKEN" : "TOKEN").toUtf8(),
                               .basicAuth = setting("HTTP_AUTH").toUtf8(),
                               .location = agent == Agent::Nomad ? setting("REGION") : QString(),
                               .space = setting("NAMESPACE"),
                               .caFile = setting("CACERT"),
                               .caFolder = setting("CAPATH"),
                               .certificateFile = setting("CLIENT_CERT"),
                               .keyFile = setting("CLIENT_KEY"),
                               .serverName = setting("TLS_SERVER_NAME"),
                               .usesTlsByDefault = flag("HTTP_SSL", false),
                               .verifiesPeer = isConsul ? flag("HTTP_SSL_VERIFY", true) : !flag("SKIP_VERIFY", false)};
    if (isConsul && connection.address.isEmpty())
        connection.address = QStringLiteral("127.0.0.1:8500");
    if (const QString path = setting("HTTP_TOKEN_FILE"); !path.isEmpty()) {
        const Outcome<QByteArray> token = attempt([&] { return contentsOf(path).trimmed(); });
        connection.token = token.value.value_or(QByteArray());
        connection.problem = token.error;
    }
    return connection;
}

} // namespace

std::string AgentConnection::shownAddress() const
{
    const std::optional<QUrl> parsed = attempt([this] { return url(); }).value;
    return (parsed ? parsed->toString(QUrl::RemoveUserInfo | QUrl::RemoveQuery | QUrl::RemoveFragment)
                   : address.section(u'@', -1).section(u'?', 0, 0))
        .toStdString();
}

QUrl AgentConnection::url() const
{
    if (!problem.empty())
        throw Failure(problem);
    QString text = address.trimmed();
    if (text.startsWith(u':'))
        text.prepend(u"127.0.0.1");
    if (!text.contains(u"://"))
        text.prepend(usesTlsByDefault ? u"https://" : u"http://");
    QUrl parsed(text, QUrl::StrictMode);
    if (!parsed.isValid() || parsed.host().isEmpty() || (parsed.scheme() != u"http" && parsed.scheme() != u"https"))
        fail("The address must be host:port, or start with http:// or https://. Unix sockets are not supported.");
    if (std::ranges::any_of(token + space.toUtf8(), [](unsigned char c) { return c < ' '; }))
        fail("The token or namespace holds a line break or another control character.");
    return parsed;
}

QSslConfiguration AgentConnection::tls() const
{
    QSslConfiguration configuration = QSslConfiguration::defaultConfiguration();
    QList<QSslCertificate> authorities = caFile.isEmpty() ? QList<QSslCertificate>() : certificatesIn(caFile);
    if (caFile.isEmpty() && !caFolder.isEmpty()) {
        for (const QFileInfo& file : QDir(caFolder).entryInfoList(QDir::Files))
            authorities += certificatesIn(file.filePath());
    }
    if (!caFile.isEmpty() || !caFolder.isEmpty())
        configuration.setCaCertificates(authorities);
    if (!certificateFile.isEmpty()) {
        configuration.setLocalCertificateChain(certificatesIn(certificateFile));
        configuration.setPrivateKey(keyIn(keyFile.isEmpty() ? certificateFile : keyFile));
    }
    configuration.setPeerVerifyMode(verifiesPeer ? QSslSocket::VerifyPeer : QSslSocket::VerifyNone);
    return configuration;
}

Connection Connection::fromEnvironment(const Environment& environment, const Environment& preferred)
{
    Connection connection;
    Environment merged = preferred;
    merged.insert(environment.begin(), environment.end());
    for (const Agent agent : allAgents)
        connection[agent] =
            readAgent(preferred.contains(toUpper(agentName(agent)) + (agent == Agent::Consul ? "_HTTP_ADDR" : "_ADDR"))
                          ? preferred
                          : merged,
                      agent);
    return connection;
}

} // namespace jobwright::cluster
