#include "backend/golib/network.h"

#include "backend/text/strings.h"

#include <arpa/inet.h>

namespace jobwright::golib {

std::optional<Network> parseNetwork(std::string_view text)
{
    const auto [address, length, found] = cut(text, "/");
    const bool isVersion6 = contains(address, ":");
    Network network{.prefix = toInteger<uint8_t>(length).value_or(255), .bits = isVersion6 ? 128 : 32};
    const bool isAddress =
        inet_pton(isVersion6 ? AF_INET6 : AF_INET, std::string(address).c_str(), network.address.data()) == 1;
    return isAddress && network.prefix <= network.bits ? std::optional(network) : std::nullopt;
}

} // namespace jobwright::golib
