#pragma once

#include "backend/cluster/deployment.h"
#include "backend/cluster/live/transport.h"

namespace jobwright::cluster {

/// One job in a Nomad cluster. Each call waits for the network, and throws a `Failure` with Nomad's reason.
class NomadJob {
public:
    NomadJob(const Connection& connection, Submission job);

    /// What to ask before running or stopping it: it names the cluster, and says if that is not a dev agent.
    [[nodiscard]] std::string question(bool stops);
    [[nodiscard]] Plan plan();
    /// Refuses if the job has changed since `plan`. Gives the job's new version.
    int64_t run(const Plan& plan);
    void stop();
    /// The API's `Job` object; nothing if no such job is registered.
    [[nodiscard]] std::optional<std::string> deployed();
    [[nodiscard]] std::vector<Allocation> allocations();
    /// Its ID, index, address and ports, under the names of the samples that stand in for them.
    [[nodiscard]] Environment samplesOf(const Allocation& allocation);
    /// What the task has written from `offset` on; nothing yet is no failure.
    [[nodiscard]] std::string log(const Allocation& allocation, const std::string& task, bool isErrors, size_t offset);
    /// `path` starts at the allocation's folder. Nothing if there is no such file.
    [[nodiscard]] std::optional<std::string> file(const Allocation& allocation, const std::string& path);

private:
    [[nodiscard]] std::string scoped(const std::string& path, std::map<std::string, std::string> parameters = {}) const;
    [[nodiscard]] std::string jobPath(std::string_view rest = {}) const;

    Submission m_job;
    Transport m_transport;
};

} // namespace jobwright::cluster
