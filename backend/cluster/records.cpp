#include "backend/cluster/records.h"

#include "backend/text/strings.h"

#include <algorithm>
#include <array>

namespace jobwright::cluster {

std::string_view aggregateStatus(const std::vector<Check>& checks)
{
    constexpr std::array<std::string_view, 4> ranked{"passing", "warning", "critical", "maintenance"};
    size_t worst = 0;
    for (const Check& check : checks) {
        const bool isMaintenance = check.id == "_node_maintenance" || check.id.starts_with("_service_maintenance:");
        const size_t rank =
            std::ranges::find(ranked, isMaintenance ? "maintenance" : std::string_view(check.status)) - ranked.begin();
        if (rank == ranked.size())
            return "";
        worst = std::max(worst, rank);
    }
    return ranked.at(worst);
}

std::string VaultMount::apiPath(const std::string& secret, bool isList) const
{
    if (!isVersioned || !(secret + "/").starts_with(path))
        return secret;
    const std::string_view rest = std::string_view(secret).substr(std::min(path.size(), secret.size()));
    const std::string_view first = cut(rest, "/").before;
    const bool isExplicit =
        isList ? first == "metadata" : isOneOf(first, {"data", "metadata", "subkeys"}) && first != rest;
    return isExplicit ? secret : concat(path, isList ? "metadata" : "data", rest.empty() ? "" : "/", rest);
}

} // namespace jobwright::cluster
