#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace jobwright::golib {

struct Network {
    /// An IPv4 address takes the first four bytes.
    std::array<unsigned char, 16> address{};
    int prefix = 0;
    int bits = 32;
};

/// Reads CIDR notation, such as `10.0.0.0/16`.
[[nodiscard]] std::optional<Network> parseNetwork(std::string_view text);

} // namespace jobwright::golib
