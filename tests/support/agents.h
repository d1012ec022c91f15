#pragma once

#include "backend/cluster/live/dev_cluster.h"
#include "tests/support/fixtures.h"

#include <QTest>

/// Leaves the test unless the real programs are at hand. In CI that is a failure.
#define REQUIRE_AGENTS()                                                                                               \
    if (!jobwright::test::Agents::areInstalled()) {                                                                    \
        QVERIFY2(!qEnvironmentVariableIsSet("CI"), "consul, nomad and vault must be on PATH in CI");                   \
        QSKIP("Put consul, nomad and vault on PATH, or install micromamba and run ./dev test");                        \
    }

namespace jobwright::test {

/// The product's own dev cluster, with what tests do to it.
class Agents : public cluster::DevCluster {
public:
    explicit Agents(std::vector<cluster::Agent> agents = {cluster::Agent::Consul})
        : DevCluster({.agents = std::move(agents)})
    {
    }
    explicit Agents(Options options) : DevCluster(std::move(options)) {}

    [[nodiscard]] static bool areInstalled();
    /// Returns once every agent answers, or false.
    [[nodiscard]] bool launch();

    /// Has their addresses and tokens, and nothing of this machine's.
    [[nodiscard]] QProcessEnvironment variables() const;
    /// Runs one of the agents' own commands, and says whether it succeeded.
    bool command(const QString& program, const QStringList& arguments) const;
    bool put(const QString& key, const QString& value) const { return command("consul", {"kv", "put", key, value}); }
    /// Gives Consul a key and two `web` instances, which tests/data/regions.nomad.hcl reads.
    [[nodiscard]] bool loadRegions() const;

private:
    QTemporaryDir m_home;
};

} // namespace jobwright::test
