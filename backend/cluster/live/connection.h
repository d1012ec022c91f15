#pragma once

#include "backend/cluster/data_source.h"
#include "backend/text/host.h"

#include <QSslConfiguration>
#include <QUrl>

#include <array>

namespace jobwright::cluster {

/// How to reach one agent.
struct AgentConnection {
    /// Empty if the user named none, and then nothing is ever sent.
    QString address;
    QByteArray token;
    /// `user:password`, for a proxy in front of the agent.
    QByteArray basicAuth;
    /// The Consul or Vault Enterprise namespace.
    QString space;
    QString caFile;
    QString caFolder;
    QString certificateFile;
    QString keyFile;
    QString serverName;
    bool usesTlsByDefault = false;
    bool verifiesPeer = true;
    /// Why the settings cannot be used, if reading them already showed that.
    std::string problem;

    /// Each throws a `Failure` that names the setting at fault.
    [[nodiscard]] QUrl url() const;
    [[nodiscard]] QSslConfiguration tls() const;
};

struct Connection {
    std::array<AgentConnection, 3> agents;

    /// From the variables that the agents' own command lines read. Only Consul has a default address.
    [[nodiscard]] static Connection fromEnvironment(const Environment& environment);

    [[nodiscard]] AgentConnection& operator[](Agent agent) { return agents.at(static_cast<size_t>(agent)); }
    [[nodiscard]] const AgentConnection& operator[](Agent agent) const { return agents.at(static_cast<size_t>(agent)); }
};

inline constexpr std::array allAgents{Agent::Consul, Agent::Nomad, Agent::Vault};

} // namespace jobwright::cluster
