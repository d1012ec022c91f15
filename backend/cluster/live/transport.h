#pragma once

#include "backend/cluster/live/connection.h"

#include <QNetworkRequest>
#include <QObject>

#include <QSslError>
#include <deque>
#include <functional>

class QNetworkAccessManager;
class QNetworkReply;

namespace jobwright::cluster {

struct Request {
    /// Percent-encoded, from after `/v1/`.
    std::string target;
    std::string body;
    /// Null for a GET, or a POST if there is a body.
    const char* method = nullptr;
    /// How long the agent may stay silent on purpose.
    int waitMs = 0;
    /// Sees a successful reply each time that more of it has come, and returns how many bytes after the first to drop.
    std::function<size_t(std::string_view)> consume;
};

struct Reply {
    /// Zero if no HTTP reply came; `error` then says why.
    int status = 0;
    QByteArray body;
    std::string error;
    /// Consul says that ACLs hid some of the results.
    bool isFiltered = false;
    /// What a blocking query waits on; zero if there is none.
    uint64_t index = 0;

    [[nodiscard]] std::string_view text() const { return {body.constData(), static_cast<size_t>(body.size())}; }
    /// The agent's own words for a failure, on one line.
    [[nodiscard]] std::string complaint() const;
};

/// HTTP to one agent, with Qt's unsafe defaults turned off: a redirect is never followed, so the token goes nowhere
/// else.
class Transport : public QObject {
    Q_OBJECT

public:
    using Callback = std::function<void(const Reply&)>;
    /// How many Qt opens to a host.
    static constexpr int connections = 6;

    Transport(Agent agent, AgentConnection connection, QObject* parent = nullptr);

    /// `done` is called later, once, in this object's thread.
    void send(Request request, Callback done);
    // These run the thread's events until the replies have come, so they are not for the UI thread.
    [[nodiscard]] Reply exchange(const Request& request);
    [[nodiscard]] std::vector<Reply> exchangeAll(const std::vector<Request>& requests);
    /// The body of a successful reply. Throws a `Failure` with the reason for any other.
    std::string require(const Request& request) { return bodyOf(exchange(request)); }
    [[nodiscard]] std::string bodyOf(const Reply& reply) const;

    [[nodiscard]] const AgentConnection& connection() const { return m_connection; }
    [[nodiscard]] bool hasAddress() const { return !m_connection.address.isEmpty(); }
    /// Whether a request would have a connection to itself.
    [[nodiscard]] bool hasRoom() const { return m_inFlight < connections; }

private:
    void prepare();
    void sendQueued();
    void finish(QNetworkReply& reply, QByteArray body, const Callback& done);
    [[nodiscard]] std::string causeOf(QNetworkReply& reply) const;

    Agent m_agent;
    AgentConnection m_connection;
    QNetworkAccessManager* m_manager = nullptr;
    QNetworkRequest m_prototype;
    QByteArray m_base;
    std::deque<std::pair<Request, Callback>> m_queue;
    bool m_isLoopback = false;
    int m_inFlight = 0;
    QList<QSslError> m_tlsErrors;
};

} // namespace jobwright::cluster
