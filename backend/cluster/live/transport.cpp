#include "backend/cluster/live/transport.h"

#include "backend/golib/json_reader.h"
#include "backend/text/strings.h"

#include <QCoreApplication>
#include <QEventLoop>
#include <QHostAddress>
#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkProxyFactory>
#include <QNetworkProxyQuery>
#include <QNetworkReply>
#include <utility>

namespace jobwright::cluster {
namespace {

constexpr int silenceLimitMs = 15'000;
/// How many requests Qt puts on one connection.
constexpr int pipelineDepth = 4;

/// Told "no proxy", Qt reads a reply's headers with one system call for each byte. Told to use the default, it
/// buffers, and never takes a proxy to a loopback address anyway.
class BufferedLoopback : public QNetworkProxyFactory {
    QList<QNetworkProxy> queryProxy(const QNetworkProxyQuery& /*query*/) override { return {QNetworkProxy()}; }
};

void consumeAsItComes(QNetworkReply& reply, QByteArray& body, std::function<size_t(std::string_view)> consume)
{
    static constexpr qint64 bufferSize = qint64{1} << 19U;
    reply.setReadBufferSize(bufferSize);
    QObject::connect(&reply, &QNetworkReply::readyRead, &reply,
                     [&reply, &body, consume = std::move(consume), due = bufferSize]() mutable {
                         body += reply.readAll();
                         if (body.size() < due || reply.attribute(QNetworkRequest::HttpStatusCodeAttribute) != 200)
                             return;
                         body.remove(
                             1, static_cast<qsizetype>(consume({body.constData(), static_cast<size_t>(body.size())})));
                         // What cannot be consumed must not be searched again for each packet.
                         due = std::max(bufferSize, 2 * body.size());
                     });
}

} // namespace

Transport::Transport(Agent agent, AgentConnection connection, QObject* parent)
    : QObject(parent), m_agent(agent), m_connection(std::move(connection))
{
}

std::string Reply::complaint() const
{
    const std::string_view start = text().substr(0, 4096);
    const auto errors = attempt([&] { return join(json::Document(start).root()["errors"].strings(), "; "); }).value;
    return abbreviated(replaceAll(replaceAll(trimSpace(errors ? *errors : start), "\n", " "), "\t", ""), 600);
}

void Transport::prepare()
{
    const QUrl url = m_connection.url();
    m_isLoopback = url.host() == u"localhost" || QHostAddress(url.host()).isLoopback();
    m_base = url.toEncoded(QUrl::StripTrailingSlash | QUrl::RemoveQuery | QUrl::RemoveFragment) + "/v1/";
    m_prototype.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    m_prototype.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
    m_prototype.setAttribute(QNetworkRequest::CookieLoadControlAttribute, QNetworkRequest::Manual);
    m_prototype.setAttribute(QNetworkRequest::CookieSaveControlAttribute, QNetworkRequest::Manual);

    // Large, repetitive KV replies trip Qt's guard against compression bombs at its default.
    m_prototype.setDecompressedSafetyCheckThreshold(qint64{1024} * 1024 * 1024);
    if (m_isLoopback)
        m_prototype.setRawHeader("Accept-Encoding", "identity");
    const QByteArray header = "X-" + QByteArray::fromStdString(std::string(agentName(m_agent)));
    if (!m_connection.token.isEmpty())
        m_prototype.setRawHeader(header + "-Token", m_connection.token);
    if (!m_connection.space.isEmpty() && m_agent != Agent::Nomad)
        m_prototype.setRawHeader(header + "-Namespace", m_connection.space.toUtf8());
    if (!m_connection.basicAuth.isEmpty())
        m_prototype.setRawHeader("Authorization", "Basic " + m_connection.basicAuth.toBase64());
    if (url.scheme() == u"https") {
        m_prototype.setSslConfiguration(m_connection.tls());
        m_prototype.setPeerVerifyName(m_connection.serverName);
    }
    m_manager = new QNetworkAccessManager(this);
    connect(m_manager, &QNetworkAccessManager::sslErrors, this,
            [this](QNetworkReply*, const QList<QSslError>& errors) { m_tlsErrors = errors; });
    if (m_isLoopback)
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
    // More than are on the wire would only run down their deadlines in Qt's queue.
    const int mostInFlight = connections * (m_isLoopback ? pipelineDepth : 1);
    for (; m_inFlight < mostInFlight && !m_queue.empty(); m_queue.pop_front(), ++m_inFlight) {
        auto& [request, done] = m_queue.front();
        QNetworkRequest outgoing = m_prototype;
        outgoing.setUrl(QUrl::fromEncoded(m_base + request.target.c_str()));
        outgoing.setTransferTimeout(silenceLimitMs + request.waitMs);
        const bool isRead = request.method == nullptr && request.body.empty();
        // Pipelining saves a fifth of the CPU time. The agents handle it, but a proxy on the way might not.
        outgoing.setAttribute(QNetworkRequest::HttpPipeliningAllowedAttribute,
                              m_isLoopback && isRead && request.waitMs == 0);
        if (!isRead)
            outgoing.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
        QNetworkReply* reply = isRead
            ? m_manager->get(outgoing)
            : m_manager->sendCustomRequest(outgoing, request.method != nullptr ? request.method : "POST",
                                           QByteArray::fromStdString(request.body));
        const auto body = std::make_shared<QByteArray>();
        if (request.consume)
            consumeAsItComes(*reply, *body, std::move(request.consume));
        connect(reply, &QNetworkReply::finished, this,
                [this, reply, body, callback = std::move(done)] { finish(*reply, std::move(*body), callback); });
    }
}

void Transport::finish(QNetworkReply& reply, QByteArray body, const Callback& done)
{
    reply.deleteLater();
    --m_inFlight;
    // Errors below 200 are those of the connection. A reply that broke off has a status, but is no answer.
    const bool isComplete =
        reply.error() == QNetworkReply::NoError || reply.error() >= QNetworkReply::ContentAccessDenied;
    const int status = isComplete ? reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt() : 0;
    body += isComplete ? reply.readAll() : QByteArray();
    const bool isPlainToTls = status == 400 && body.left(64).contains("HTTP request to an HTTPS server");
    if (status != 0 && !isPlainToTls) {
        sendQueued();
        return done({status,
                     std::move(body),
                     {},
                     reply.rawHeader("X-Consul-Results-Filtered-By-ACLs") == "true",
                     reply.rawHeader(m_agent == Agent::Nomad ? "X-Nomad-Index" : "X-Consul-Index").toULongLong()});
    }
    const Reply failure{.error = phrase("cannot reach %1 at %2: %3", agentName(m_agent), m_connection.shownAddress(),
                                        isPlainToTls
                                            ? phrase("this port speaks TLS, so the address must start with https://")
                                            : causeOf(reply))};
    // Those still waiting would each take as long to fail in the same way.
    const auto waiting = std::exchange(m_queue, {});
    done(failure);
    for (const auto& [request, callback] : waiting)
        callback(failure);
}

std::string Transport::causeOf(QNetworkReply& reply) const
{
    const auto met = [this](QSslError::SslError error) {
        return std::ranges::count(m_tlsErrors, error, &QSslError::error) > 0;
    };
    const QString text = reply.errorString();
    if (reply.error() == QNetworkReply::OperationCanceledError)
        return phrase("no reply in %1 seconds", reply.request().transferTimeout() / 1000);
    if (reply.error() == QNetworkReply::ConnectionRefusedError)
        return phrase("the connection was refused, so nothing listens there");
    if (reply.url().scheme() != u"https" || reply.error() == QNetworkReply::HostNotFoundError)
        return text.toStdString();
    if (met(QSslError::UnableToGetLocalIssuerCertificate) || met(QSslError::SelfSignedCertificate)
        || met(QSslError::SelfSignedCertificateInChain))
        return phrase("its certificate is from an unknown CA; give that CA's certificate");
    if (met(QSslError::HostNameMismatch))
        return phrase("wrong host name: its certificate is for %1; give one of those as the server name",
                      QStringList(m_tlsErrors.first().certificate().subjectAlternativeNames().values())
                          .join(u", ")
                          .toStdString());
    if (text.contains(u"wrong version number"))
        return phrase("this port does not speak TLS, so the address must start with http://");
    // An agent that wants a certificate says so only after the handshake, with an alert or by hanging up.
    if (m_tlsErrors.isEmpty() && m_connection.certificateFile.isEmpty())
        return phrase("it hung up, which it does when the client certificate is missing (%1)", text.toStdString());
    return text.toStdString();
}

std::vector<Reply> Transport::exchangeAll(const std::vector<Request>& requests)
{
    std::vector<Reply> replies(requests.size());
    size_t outstanding = requests.size();
    QEventLoop loop;
    for (size_t index = 0; index < requests.size(); ++index) {
        send(requests[index], [&, index](const Reply& reply) {
            replies[index] = reply;
            --outstanding;
        });
    }
    // Anything may ask the thread's loops to quit, and the callbacks must not outlive this call.
    while (outstanding > 0)
        loop.processEvents(QEventLoop::WaitForMoreEvents);
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    return replies;
}

Reply Transport::exchange(const Request& request)
{
    return exchangeAll({request}).front();
}

std::string Transport::bodyOf(const Reply& reply) const
{
    if (reply.status == 0)
        throw Failure(reply.error);
    if (reply.status != 200)
        fail("%1 answered %2: %3", agentName(m_agent), reply.status, reply.complaint());
    return std::string(reply.text());
}

} // namespace jobwright::cluster
