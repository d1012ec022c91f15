#pragma once

#include "tests/support/fixtures.h"

#include <QProcess>
#include <QTemporaryDir>

/// Leaves the test unless the real programs are at hand. In CI that is a failure.
#define REQUIRE_AGENTS()                                                                                               \
    if (!jobwright::test::Agents::areInstalled()) {                                                                    \
        QVERIFY2(!qEnvironmentVariableIsSet("CI"), "consul, nomad and vault must be on PATH in CI");                   \
        QSKIP("Put consul, nomad and vault on PATH, or install micromamba and run ./dev test");                        \
    }

namespace jobwright::test {

/// Real development agents on free loopback ports. They contact nothing else, and stop with this object.
class Agents {
public:
    Agents() = default;
    ~Agents();

    [[nodiscard]] static bool areInstalled();

    /// Each returns once its agent answers, or false.
    [[nodiscard]] bool startConsul();
    /// A server alone: with no client, it runs nothing and probes nothing.
    [[nodiscard]] bool startNomad();
    [[nodiscard]] bool startVault();

    /// Has the addresses of the agents that were started.
    [[nodiscard]] const QProcessEnvironment& environment() const { return m_environment; }
    /// Runs one of the agents' own commands, and says whether it succeeded.
    bool command(const QString& program, const QStringList& arguments) const;
    /// Gives Consul a key and two `web` instances, which tests/data/regions.nomad.hcl reads.
    [[nodiscard]] bool loadRegions() const;

private:
    bool start(const QString& program, const QStringList& arguments, const QStringList& probe);

    QTemporaryDir m_folder;
    QProcessEnvironment m_environment = cleanEnvironment();
    std::vector<std::unique_ptr<QProcess>> m_processes;
};

} // namespace jobwright::test
