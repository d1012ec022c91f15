#pragma once

#include "backend/cluster/live/connection.h"

#include <QNetworkAccessManager>
#include <QNetworkRequest>

#include <deque>
#include <functional>

namespace jobwright::cluster {

struct Request {
    /// Percent-encoded, from after `/v1/`.
    std::string target;
    /// Makes it a POST.
    QByteArray body;
};

struct Reply {
    /// Zero if no HTTP reply came; `error` then says why.
    int status = 0;
    QByteArray body;
    std::string error;
    /// Consul says that ACLs hid some of the results.
    bool isFiltered = false;
};

/// HTTP to one agent, with Qt's unsafe defaults turned off: a redirect is never followed, so the token goes nowhere
/// else.
class Transport : public QObject {
    Q_OBJECT

public:
    using Callback = std::function<void(const Reply&)>;

    Transport(Agent agent, AgentConnection connection, QObject* parent);

    /// `done` is called later, once, in this object's thread.
    void send(Request request, Callback done);
    [[nodiscard]] bool hasAddress() const { return !m_connection.address.isEmpty(); }
    /// The address without any user name or password.
    [[nodiscard]] std::string shownAddress() const;

private:
    void prepare();
    void sendQueued();
    void finish(QNetworkReply& reply, const Callback& done);

    Agent m_agent;
    AgentConnection m_connection;
    QNetworkAccessManager* m_manager = nullptr;
    QNetworkRequest m_prototype;
    QByteArray m_base;
    std::deque<std::pair<Request, Callback>> m_queue;
    int m_inFlight = 0;
};

} // namespace jobwright::cluster
