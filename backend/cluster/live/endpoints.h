#pragma once

#include "backend/cluster/live/transport.h"

namespace jobwright::cluster {

/// `path` with the parameters that are not empty.
[[nodiscard]] std::string withParameters(std::string path, const std::map<std::string, std::string>& parameters);
/// Where the agent answers `query`. Without a location of its own, it is asked in the connection's.
[[nodiscard]] std::string targetOf(const Query& query, const AgentConnection& connection);
/// A path that the agent would read as another, which for Vault might be one that mints a credential.
[[nodiscard]] bool leadsElsewhere(const Query& query);
[[nodiscard]] Answer answerFrom(const Query& query, const Reply& reply, Records readSoFar = {});

/// A rule such as `key_prefix`, its name, and `read` or `write`.
struct Right {
    std::string rule;
    std::string name;
    std::string access = "read";
};
/// Asks Consul which of `rights` the token has, which is the only way to tell "hidden" from "not there".
[[nodiscard]] Request askAbout(const std::vector<Right>& rights);
/// Those that the reply to that denies, by their index.
[[nodiscard]] std::vector<size_t> deniedIn(const Reply& reply);

} // namespace jobwright::cluster
