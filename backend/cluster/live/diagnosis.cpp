#include "backend/cluster/live/diagnosis.h"

#include "backend/cluster/live/endpoints.h"
#include "backend/text/failure.h"
#include "backend/text/strings.h"

namespace jobwright::cluster {
namespace {

using Kind = Query::Kind;

std::vector<std::string> placesOf(Transport& transport, Kind kind)
{
    const Answer answer = answerFrom({kind}, transport.exchange({targetOf({kind}, {})}));
    if (!answer.hasValue())
        throw Failure(answer.why);
    return answer.list<std::string>();
}

std::string tryConsul(Transport& transport)
{
    const std::vector<std::string> datacenters = placesOf(transport, Kind::Datacenters);
    const std::string wanted = transport.connection().location.toStdString();
    if (!wanted.empty() && std::ranges::find(datacenters, wanted) == datacenters.end())
        throw Failure(noSuchDatacenter(wanted, datacenters).why);
    const Reply rights = transport.exchange(askAbout({{"node_prefix", ""}, {"service_prefix", ""}}));
    if (rights.status == 403)
        fail("unknown token: Consul says \"%1\"", rights.complaint());
    if (!deniedIn(rights).empty())
        return phrase(
            "connected, but without node_prefix \"\" and service_prefix \"\" this token sees only part of the catalog");
    return phrase("connected; the datacenters are %1", join(datacenters, ", "));
}

std::string tryNomad(Transport& transport)
{
    const std::vector<std::string> regions = placesOf(transport, Kind::NomadRegions);
    const std::string wanted = transport.connection().location.toStdString();
    if (!wanted.empty() && std::ranges::find(regions, wanted) == regions.end())
        fail("no such region \"%1\"; this cluster has %2", wanted, join(regions, ", "));
    if (transport
            .exchange({withParameters("jobs?per_page=1", {{"namespace", transport.connection().space.toStdString()}})})
            .status
        == 403)
        fail("unknown token, or one that may not list jobs");
    return phrase("connected; the regions are %1", join(regions, ", "));
}

std::string tryVault(Transport& transport)
{
    const Reply reply = transport.exchange({"auth/token/lookup-self"});
    if (reply.status == 403)
        fail("unknown token: Vault says \"%1\"", reply.complaint());
    std::ignore = transport.bodyOf(reply);
    return phrase("connected");
}

} // namespace

std::vector<Verdict> diagnose(const Connection& connection)
{
    std::vector<Verdict> verdicts;
    for (const Agent agent : allAgents) {
        Transport transport(agent, connection[agent]);
        if (!transport.hasAddress())
            continue;
        const auto outcome = attempt(
            [&] { return std::array{tryConsul, tryNomad, tryVault}.at(static_cast<size_t>(agent))(transport); });
        verdicts.push_back({agent, outcome.value.has_value(), outcome.value.value_or(outcome.error)});
    }
    return verdicts;
}

} // namespace jobwright::cluster
