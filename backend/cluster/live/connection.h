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
    /// Consul's datacenter or Nomad's region; empty for the agent's own.
    QString location;
    /// The namespace.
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

    /// The address without what may be secret: a user name, a password or a query.
    [[nodiscard]] std::string shownAddress() const;
    /// Each throws a `Failure` that names the setting at fault.
    [[nodiscard]] QUrl url() const;
    [[nodiscard]] QSslConfiguration tls() const;
};

struct Connection {
    std::array<AgentConnection, 3> agents;

    /// From the variables that the agents' own command lines read. Only Consul has a default address.
    /// An agent for which `preferred` has an address takes all its settings from there, so that a token goes only to
    /// the address that it was given for.
    [[nodiscard]] static Connection fromEnvironment(const Environment& environment, const Environment& preferred = {});

    [[nodiscard]] AgentConnection& operator[](Agent agent) { return agents.at(static_cast<size_t>(agent)); }
    [[nodiscard]] const AgentConnection& operator[](Agent agent) const { return agents.at(static_cast<size_t>(agent)); }
};

inline constexpr std::array allAgents{Agent::Consul, Agent::Nomad, Agent::Vault};

} // namespace jobwright::cluster
