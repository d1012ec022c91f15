#include "backend/golib/network.h"
#include "backend/hcl/function_table.h"
#include "backend/text/strings.h"

#include <arpa/inet.h>
#include <gmpxx.h>

#include <array>

namespace jobwright::hcl {
namespace {

mpz_class twoTo(int64_t exponent)
{
    return mpz_class(1) << static_cast<mp_bitcnt_t>(exponent);
}

struct Network {
    mpz_class first;
    int64_t prefix = 0;
    int64_t bits = 32;

    static Network parse(const std::string& text)
    {
        const std::optional<golib::Network> parsed = golib::parseNetwork(text);
        if (!parsed)
            fail("\"%1\" is not a network such as 10.0.0.0/16.", abbreviated(text));
        Network network{.prefix = parsed->prefix, .bits = parsed->bits};
        mpz_import(network.first.get_mpz_t(), static_cast<size_t>(network.bits / 8), 1, 1, 0, 0,
                   parsed->address.data());
        network.first -= network.first % network.size();
        return network;
    }

    [[nodiscard]] mpz_class size() const { return twoTo(bits - prefix); }

    /// Go takes an address such as ::ffff:10.0.0.1 for an IPv4 one in some steps, and not in others.
    [[nodiscard]] static bool isMapped(const mpz_class& address) { return address >> 32 == 0xFFFF; }

    [[nodiscard]] std::string format(const mpz_class& address) const
    {
        std::array<unsigned char, 16> bytes{};
        for (int64_t index = 0; index < bits / 8; ++index)
            bytes.at(index) =
                static_cast<unsigned char>(mpz_class(address / twoTo(bits - 8 - (8 * index)) % 256).get_ui());
        std::array<char, INET6_ADDRSTRLEN> buffer{};
        std::string text = inet_ntop(bits == 32 ? AF_INET : AF_INET6, bytes.data(), buffer.data(), buffer.size());
        if (bits == 32 || !contains(text, "."))
            return text;
        // The C library writes more IPv6 addresses with a dotted end than Go does.
        if (text.starts_with("::ffff:"))
            return text.substr(7);
        return concat("::", mpz_class(address / 65536).get_str(16), ":", mpz_class(address % 65536).get_str(16));
    }

    [[nodiscard]] Value subnet(const mpz_class& start, int64_t newBits) const
    {
        return Value::string(concat(format(start), "/", std::to_string(prefix + newBits - (isMapped(start) ? 96 : 0))));
    }

    [[nodiscard]] mpz_class subnetSize(int64_t newBits) const
    {
        if (newBits < -prefix || newBits > 32 || prefix + newBits > bits)
            fail("A /%1 network cannot be extended by %2 bits.", prefix, newBits);
        return twoTo(bits - prefix - newBits);
    }
};

Value host(const Call& call)
{
    const Network network = Network::parse(call.text(0));
    const mpz_class number = call.integer(1) < 0 ? network.size() + call.integer(1) : mpz_class(call.integer(1));
    if (number < 0 || number >= network.size())
        fail("A /%1 network has no host number %2.", network.prefix, call.integer(1));
    return Value::string(network.format(network.first + (Network::isMapped(network.first) ? number << 96 : number)));
}

Value netmask(const Call& call)
{
    const Network network = Network::parse(call.text(0));
    return Value::string(network.format(twoTo(network.bits) - network.size()));
}

Value subnet(const Call& call)
{
    const Network network = Network::parse(call.text(0));
    const int64_t newBits = call.integer(1);
    const mpz_class number = call.integer(2);
    const mpz_class offset = network.subnetSize(newBits) * number;
    // Nomad lets negative bits and numbers through, and drops the sign of what they make.
    const mpz_class start = abs(network.first | offset);
    if ((newBits >= 0 && abs(number) >= twoTo(newBits)) || start >= twoTo(network.bits))
        fail("%1 more bits leave no room for subnet number %2.", newBits, call.integer(2));
    return network.subnet(start, newBits);
}

Value subnets(const Call& call)
{
    const Network network = Network::parse(call.text(0));
    mpz_class next = network.first;
    Values results;
    for (size_t index = 1; index < call.arguments.size(); ++index) {
        const mpz_class size = network.subnetSize(call.integer(index));
        const mpz_class start = (next + size - 1) / size * size;
        next = start + size;
        // Nomad looks for room after the subnet before the first, which wraps round at address zero.
        if (call.integer(index) < 1 || network.first == 0 || Network::isMapped(start)
            || next > network.first + network.size())
            fail("The network has no room for subnet number %1.", index);
        results.push_back(network.subnet(start, call.integer(index)));
    }
    return Value::list(Kind::String, std::move(results));
}

constexpr auto functions = std::to_array<Function>({
    {"cidrhost(network string, host number)", "The address of a numbered host; a negative number counts from the end.",
     host},
    {"cidrnetmask(network string)", "The network's mask as an address.", netmask},
    {"cidrsubnet(network string, bits number, subnet number)",
     "A numbered subnet whose prefix is that many bits longer.", subnet},
    {"cidrsubnets(network string, bits... number)", "Consecutive subnets, each that many bits longer.", subnets},
});

} // namespace

std::span<const Function> networkFunctions()
{
    return functions;
}

} // namespace jobwright::hcl
