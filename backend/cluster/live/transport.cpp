#include "backend/cluster/live/transport.h"

#include "backend/text/strings.h"

#include <QHostAddress>
#include <QNetworkProxy>
#include <QNetworkReply>

namespace jobwright::cluster {
namespace {

/// Qt opens six connections to a host. More requests than that would only run down their deadlines in its queue.
constexpr int mostInFlight = 6;
constexpr int silenceLimitMs = 15'000;

/// Told "no proxy", Qt reads a reply's headers with one system call for each byte. Told to use the default, it
/// buffers, and never takes a proxy to a loopback address anyway.
class BufferedLoopback : public QNetworkProxyFactory {
    QList<QNetworkProxy> queryProxy(const QNetworkProxyQuery& /*query*/) override { return {QNetworkProxy()}; }
};

} // namespace

Transport::Transport(Agent agent, AgentConnection connection, QObject* parent)
    : QObject(parent), m_agent(agent), m_connection(std::move(connection))
{
}

std::string Transport::shownAddress() const
{
    const std::optional<QUrl> url = attempt([this] { return m_connection.url(); }).value;
    return (url ? url->toString(QUrl::RemoveUserInfo) : m_connection.address.section(u'@', -1)).toStdString();
}

void Transport::prepare()
{
    const QUrl url = m_connection.url();
    const bool isLoopback = url.host() == u"localhost" || QHostAddress(url.host()).isLoopback();
    m_base = url.toEncoded(QUrl::StripTrailingSlash | QUrl::RemoveQuery | QUrl::RemoveFragment) + "/v1/";
    m_prototype.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    m_prototype.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
    m_prototype.setAttribute(QNetworkRequest::CookieLoadControlAttribute, QNetworkRequest::Manual);
    m_prototype.setAttribute(QNetworkRequest::CookieSaveControlAttribute, QNetworkRequest::Manual);
    m_prototype.setTransferTimeout(silenceLimitMs);
    // Large, repetitive KV replies trip Qt's guard against compression bombs at its default.
    m_prototype.setDecompressedSafetyCheckThreshold(qint64{1024} * 1024 * 1024);
    if (isLoopback)
        m_prototype.setRawHeader("Accept-Encoding", "identity");
    const QByteArray header = "X-" + QByteArray::fromStdString(std::string(agentName(m_agent)));
    if (!m_connection.token.isEmpty())
        m_prototype.setRawHeader(header + "-Token", m_connection.token);
    if (!m_connection.space.isEmpty())
        m_prototype.setRawHeader(header + "-Namespace", m_connection.space.toUtf8());
    if (!m_connection.basicAuth.isEmpty())
        m_prototype.setRawHeader("Authorization", "Basic " + m_connection.basicAuth.toBase64());
    if (url.scheme() == u"https") {
        m_prototype.setSslConfiguration(m_connection.tls());
        m_prototype.setPeerVerifyName(m_connection.serverName);
    }
    m_manager = new QNetworkAccessManager(this);
    if (isLoopback)
        m_manager->setProxyFactory(new BufferedLoopback);
}

void Transport::send(Request request, Callback done)
{
    try {
        if (m_manager == nullptr)
            prepare();
    } catch (const Failure& failure) {
        QMetaObject::invokeMethod(
            this, [done, reply = Reply{.error = failure.what()}] { done(reply); }, Qt::QueuedConnection);
        return;
    }
    m_queue.emplace_back(std::move(request), std::move(done));
    sendQueued();
}

void Transport::sendQueued()
{
    for (; m_inFlight < mostInFlight && !m_queue.empty(); m_queue.pop_front(), ++m_inFlight) {
        auto& [request, done] = m_queue.front();
        QNetworkRequest outgoing = m_prototype;
        outgoing.setUrl(QUrl::fromEncoded(m_base + request.target.c_str()));
        if (!request.body.isEmpty())
            outgoing.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
        QNetworkReply* reply =
            request.body.isEmpty() ? m_manager->get(outgoing) : m_manager->post(outgoing, request.body);
        connect(reply, &QNetworkReply::finished, this,
                [this, reply, callback = std::move(done)] { finish(*reply, callback); });
    }
}

void Transport::finish(QNetworkReply& reply, const Callback& done)
{
    reply.deleteLater();
    --m_inFlight;
    // Errors below 200 are those of the connection. A reply that broke off has a status, but is no answer.
    const bool isComplete =
        reply.error() == QNetworkReply::NoError || reply.error() >= QNetworkReply::ContentAccessDenied;
    const int status = isComplete ? reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt() : 0;
    if (status != 0) {
        sendQueued();
        return done({status, reply.readAll(), {}, reply.rawHeader("X-Consul-Results-Filtered-By-ACLs") == "true"});
    }
    const bool timedOut = reply.error() == QNetworkReply::OperationCanceledError;
    const Reply failure{.error = phrase("cannot reach %1 at %2: %3", agentName(m_agent), shownAddress(),
                                        timedOut ? phrase("no reply in %1 seconds", silenceLimitMs / 1000)
                                                 : reply.errorString().toStdString())};
    // Those still waiting would each take as long to fail in the same way.
    const auto waiting = std::exchange(m_queue, {});
    done(failure);
    for (const auto& [request, callback] : waiting)
        callback(failure);
}

} // namespace jobwright::cluster
