#include "backend/cluster/live/nomad_job.h"

#include "backend/cluster/live/endpoints.h"
#include "backend/golib/encoding.h"
#include "backend/golib/json_reader.h"
#include "backend/golib/json_writer.h"
#include "backend/text/strings.h"

#include <ranges>

namespace jobwright::cluster {

NomadJob::NomadJob(const Connection& connection, Submission job)
    : m_job(std::move(job)), m_transport(Agent::Nomad, connection[Agent::Nomad])
{
    if (!m_transport.hasAddress())
        fail("no address for %1 was given", agentName(Agent::Nomad));
}

std::string NomadJob::scoped(const std::string& path, std::map<std::string, std::string> parameters) const
{
    parameters["namespace"] = m_job.space.empty() ? m_transport.connection().space.toStdString() : m_job.space;
    parameters["region"] = m_job.region.empty() ? m_transport.connection().location.toStdString() : m_job.region;
    return withParameters(path, parameters);
}

std::string NomadJob::jobPath(std::string_view rest) const
{
    return scoped(concat("job/", golib::percentEncode(m_job.id), rest));
}

std::string NomadJob::question(bool stops)
{
    const Reply reply = m_transport.exchange({"agent/self"});
    const bool isDevAgent = reply.status == 200 && json::Document(reply.text()).root()["config"]["DevMode"].isTrue();
    const std::string address = m_transport.connection().shownAddress();
    return concat(stops ? phrase("Stop \"%1\" on Nomad at %2?", m_job.id, address)
                        : phrase("Run \"%1\" on Nomad at %2?", m_job.id, address),
                  " ", isDevAgent ? phrase("That is a dev agent.") : phrase("That is NOT a dev agent."));
}

Environment NomadJob::samplesOf(const Allocation& allocation)
{
    Environment samples{{"NOMAD_ALLOC_ID", allocation.id}, {"NOMAD_ALLOC_INDEX", std::to_string(allocation.index())}};
    const json::Document document(m_transport.require({scoped("allocation/" + golib::percentEncode(allocation.id))}));
    for (const json::Node& port : document.root()["AllocatedResources"]["Shared"]["Ports"]) {
        samples["NOMAD_HOST_PORT_" + replaceAll(port["Label"].text(), "-", "_")] = port["Value"].text();
        samples["attr.unique.network.ip-address"] = port["HostIP"].text();
    }
    return samples;
}

Plan NomadJob::plan()
{
    json::Writer body;
    body.beginObject().key("Diff").boolean(true).key("Job").raw(m_job.json).endObject();
    return readPlan(m_transport.require({jobPath("/plan"), body.take()}));
}

int64_t NomadJob::run(const Plan& plan)
{
    json::Writer body;
    body.beginObject()
        .key("EnforceIndex")
        .boolean(true)
        .key("JobModifyIndex")
        .integer(plan.index)
        .key("Job")
        .raw(m_job.json);
    body.key("Submission")
        .beginObject()
        .key("Source")
        .string(m_job.source)
        .key("Format")
        .string(m_job.isJsonSource ? "json" : "hcl2");
    body.key("Variables").string(m_job.variables).key("VariableFlags").beginObject();
    for (const auto& [name, value] : m_job.variableFlags)
        body.key(name).string(value);
    const Reply reply = m_transport.exchange({scoped("jobs"), body.endObject().endObject().endObject().take()});
    if (reply.status != 200 && contains(reply.text(), "Enforcing job modify index"))
        fail("The job has changed in Nomad since it was planned, so nothing was submitted. Plan it again.");
    std::ignore = m_transport.bodyOf(reply);
    const auto stored = attempt([this] { return deployed(); });
    if (!stored.value)
        fail("The job was submitted, but cannot be read back: %1", stored.error);
    return json::Document(stored.value->value_or("{}")).root()["Version"].integer();
}

void NomadJob::stop()
{
    m_transport.require({.target = jobPath(), .method = "DELETE"});
}

std::optional<std::string> NomadJob::deployed()
{
    const Reply reply = m_transport.exchange({jobPath()});
    return reply.status == 404 && contains(reply.text(), "job not found") ? std::nullopt
                                                                          : std::optional(m_transport.bodyOf(reply));
}

std::vector<Allocation> NomadJob::allocations()
{
    return readAllocations(m_transport.require({jobPath("/allocations")}));
}

std::string NomadJob::log(const Allocation& allocation, const std::string& task, bool isErrors, size_t offset)
{
    // Without gzip, Nomad would send an error as if it were the log; a frame of JSON cannot be taken for one.
    const Reply reply = m_transport.exchange({scoped("client/fs/logs/" + golib::percentEncode(allocation.id),
                                                     {{"task", task},
                                                      {"type", isErrors ? "stderr" : "stdout"},
                                                      {"origin", "start"},
                                                      {"offset", std::to_string(offset)}})});
    std::string text;
    for (const std::string_view frame :
         split(reply.status == 200 ? reply.text() : "", "\"Data\":\"") | std::views::drop(1))
        text += golib::decode(cut(frame, "\"").before);
    return text;
}

std::optional<std::string> NomadJob::file(const Allocation& allocation, const std::string& path)
{
    // `cat` can answer an error with status 200, so `stat` has to vouch for the file first.
    const auto ask = [&](const char* verb) {
        return m_transport.exchange(
            {scoped(concat("client/fs/", verb, "/", golib::percentEncode(allocation.id)), {{"path", path}})});
    };
    const Reply status = ask("stat");
    if (status.status == 404 && contains(status.text(), "no such file"))
        return std::nullopt;
    const int64_t size = json::Document(m_transport.bodyOf(status)).root()["Size"].integer();
    const Reply content = ask("cat");
    if (content.status == 200 && content.body.size() != size)
        fail("Nomad does not hand out this file: %1", content.complaint());
    return m_transport.bodyOf(content);
}

} // namespace jobwright::cluster
