#include "backend/golib/encoding.h"

#include "backend/text/failure.h"
#include "backend/text/strings.h"

#include <fmt/core.h>

#include <array>
#include <fmt/format.h>

namespace jobwright::golib {
namespace {

struct Radix {
    std::string_view symbols;
    unsigned bits;
    size_t groupSize;
    std::array<signed char, 256> values{};

    constexpr Radix(std::string_view alphabet, unsigned symbolBits, size_t group)
        : symbols(alphabet), bits(symbolBits), groupSize(group)
    {
        values.fill(-1);
        for (size_t index = 0; index < symbols.size(); ++index)
            values[static_cast<unsigned char>(symbols[index])] = static_cast<signed char>(index);
    }
};

constexpr std::array radixes{Radix("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/", 6, 4),
                             Radix("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_", 6, 4),
                             Radix("ABCDEFGHIJKLMNOPQRSTUVWXYZ234567", 5, 8)};

} // namespace

std::string encode(std::string_view bytes, Alphabet alphabet)
{
    const Radix& radix = radixes.at(static_cast<size_t>(alphabet));
    std::string text;
    unsigned held = 0;
    unsigned count = 0;
    for (const char byte : bytes) {
        held = (held << 8U) | static_cast<unsigned char>(byte);
        for (count += 8; count >= radix.bits; count -= radix.bits)
            text += radix.symbols[(held >> (count - radix.bits)) % radix.symbols.size()];
    }
    if (count > 0)
        text += radix.symbols[(held << (radix.bits - count)) % radix.symbols.size()];
    return text.append((radix.groupSize - text.size() % radix.groupSize) % radix.groupSize, '=');
}

std::string decode(std::string_view text, Alphabet alphabet)
{
    const Radix& radix = radixes.at(static_cast<size_t>(alphabet));
    const auto refuse = [&](size_t at) {
        throw Failure(fmt::format("illegal base{} data at input byte {}", radix.symbols.size(), at));
    };
    std::string bytes;
    unsigned held = 0;
    unsigned count = 0;
    size_t symbols = 0;
    size_t padding = 0;
    for (size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '\n' || text[at] == '\r')
            continue;
        const signed char value = radix.values[static_cast<unsigned char>(text[at])];
        const bool mayPad =
            (value < 0 || padding > 0) && (symbols + padding) % radix.groupSize != 0 && count < radix.bits;
        if (text[at] == '=' && mayPad) {
            ++padding;
            continue;
        }
        if (padding > 0)
            refuse(mayPad ? at - 1 : at);
        if (value < 0)
            refuse(at);
        held = (held << radix.bits) | static_cast<unsigned char>(value);
        ++symbols;
        count += radix.bits;
        if (count >= 8) {
            count -= 8;
            bytes += static_cast<char>(held >> count);
        }
    }
    if (const size_t partial = (symbols + padding) % radix.groupSize; partial != 0)
        refuse(padding > 0 ? text.size() : text.size() - partial);
    return bytes;
}

std::string toHex(std::string_view bytes)
{
    constexpr std::string_view digits = "0123456789abcdef";
    std::string text;
    for (const unsigned char byte : bytes)
        text.append({digits[byte / 16], digits[byte % 16]});
    return text;
}

std::string percentEncode(std::string_view text, std::string_view kept)
{
    std::string result;
    for (const char c : text) {
        if (isAsciiWord(c) || isOneOf(c, "-.~") || isOneOf(c, kept))
            result += c;
        else
            result += fmt::format("%{:02X}", static_cast<unsigned char>(c));
    }
    return result;
}

std::string percentDecode(std::string_view text)
{
    std::string result;
    for (Halves halves = cut(text, "%");; halves = cut(halves.after.substr(2), "%")) {
        result += halves.before;
        if (!halves.found)
            return result;
        const auto byte = toInteger<unsigned char>(halves.after.substr(0, 2), 16);
        if (!byte || halves.after.size() < 2)
            fail("invalid URL escape \"%%1\"", halves.after.substr(0, 2));
        result += static_cast<char>(*byte);
    }
}

std::string queryEscape(std::string_view text)
{
    return replaceAll(percentEncode(text, " "), " ", "+");
}

} // namespace jobwright::golib
