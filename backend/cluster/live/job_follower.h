#pragma once

#include "backend/cluster/live/nomad_job.h"

namespace jobwright::cluster {

/// Tells what has happened to the allocations of one version of a job since it was last asked.
class JobFollower {
public:
    JobFollower(NomadJob& job, int64_t version) : m_job(job), m_version(version) {}

    /// New task events and log lines, each with its task in front. It waits for the network, and throws a `Failure`.
    [[nodiscard]] std::vector<std::string> poll();
    [[nodiscard]] const std::vector<Allocation>& allocations() const { return m_allocations; }

private:
    struct Seen {
        int64_t lastEvent = 0;
        std::array<size_t, 2> logged{};
        bool hasEnded = false;
    };

    NomadJob& m_job;
    int64_t m_version;
    std::vector<Allocation> m_allocations;
    std::map<std::string, Seen> m_seen;
    bool m_saidTooMany = false;
};

} // namespace jobwright::cluster
