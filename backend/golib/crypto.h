#pragma once

#include <map>
#include <mutex>
#include <string>
#include <string_view>

namespace jobwright::golib {

// `algorithm` is OpenSSL's name, such as "SHA256". Results are raw bytes; refusals are a `Failure`.
[[nodiscard]] std::string digest(const char* algorithm, std::string_view bytes);
[[nodiscard]] std::string hmac(const char* algorithm, std::string_view key, std::string_view bytes);
[[nodiscard]] std::string scrypt(std::string_view password, std::string_view salt);
[[nodiscard]] std::string rsaDecrypt(std::string_view cipherText, std::string_view pemKey);
/// AES-256-CBC with PKCS#7 padding.
[[nodiscard]] std::string aes(bool encrypts, std::string_view key, std::string_view iv, std::string_view bytes);
[[nodiscard]] bool isCertificate(std::string_view pem);
[[nodiscard]] bool isPrivateKey(std::string_view pem);
/// Sixteen bytes as a UUID of `version`.
[[nodiscard]] std::string formatUuid(std::string bytes, unsigned version);

/// Randomness that repeats for as long as this object lives, so that previews of one document do not flicker.
class StableRandom {
public:
    /// Thirty-two bytes, the same whenever `purpose` is the same.
    [[nodiscard]] std::string bytes(std::string_view purpose);
    /// Remembers its results, since bcrypt is slow by design.
    [[nodiscard]] std::string bcrypt(std::string_view password, int cost, std::string_view purpose);

private:
    std::mutex m_mutex;
    std::string m_seed;
    std::map<std::string, std::string> m_hashes;
};

} // namespace jobwright::golib
