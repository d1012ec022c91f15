#include "backend/golib/crypto.h"

#include "backend/golib/encoding.h"
#include "backend/text/failure.h"
#include "backend/text/limits.h"
#include "backend/text/strings.h"

#include <crypt.h>
#include <openssl/evp.h>
#include <openssl/hmac.h>
#include <openssl/pem.h>
#include <openssl/rand.h>

#include <array>
#include <memory>

namespace jobwright::golib {
namespace {

template <typename Type, auto release>
using Owned = std::unique_ptr<Type, decltype([](Type* object) { release(object); })>;

const unsigned char* in(std::string_view bytes)
{
    return reinterpret_cast<const unsigned char*>(bytes.data());
}

unsigned char* out(std::string& bytes)
{
    return reinterpret_cast<unsigned char*>(bytes.data());
}

/// Stops OpenSSL from asking for a pass phrase on the terminal.
int noPassPhrase(char* /*buffer*/, int /*size*/, int /*writing*/, void* /*context*/)
{
    return -1;
}

template <typename Read>
auto readPem(std::string_view pem, Read read)
{
    const Owned<BIO, BIO_free> text(BIO_new_mem_buf(pem.data(), static_cast<int>(pem.size())));
    return read(text.get(), nullptr, noPassPhrase, nullptr);
}

} // namespace

std::string digest(const char* algorithm, std::string_view bytes)
{
    std::string result(EVP_MAX_MD_SIZE, '\0');
    size_t size = 0;
    if (EVP_Q_digest(nullptr, algorithm, nullptr, bytes.data(), bytes.size(), out(result), &size) != 1)
        fail("OpenSSL on this machine does not offer %1.", algorithm);
    return result.substr(0, size);
}

std::string hmac(const char* algorithm, std::string_view key, std::string_view bytes)
{
    std::string result(EVP_MAX_MD_SIZE, '\0');
    unsigned size = 0;
    HMAC(EVP_get_digestbyname(algorithm), key.empty() ? "" : key.data(), static_cast<int>(key.size()), in(bytes),
         bytes.size(), out(result), &size);
    return result.substr(0, size);
}

std::string scrypt(std::string_view password, std::string_view salt)
{
    std::string key(64, '\0');
    EVP_PBE_scrypt(password.data(), password.size(), in(salt), salt.size(), 32768, 8, 2, 64 * limits::megabyte,
                   out(key), key.size());
    return key;
}

std::string rsaDecrypt(std::string_view cipherText, std::string_view pemKey)
{
    const Owned<EVP_PKEY, EVP_PKEY_free> key(readPem(pemKey, PEM_read_bio_PrivateKey));
    if (!key || !contains(pemKey, "BEGIN RSA PRIVATE KEY"))
        fail("The key is not an unencrypted RSA private key in PKCS #1 PEM form.");
    const Owned<EVP_PKEY_CTX, EVP_PKEY_CTX_free> context(EVP_PKEY_CTX_new(key.get(), nullptr));
    std::string plain(static_cast<size_t>(EVP_PKEY_get_size(key.get())), '\0');
    size_t size = plain.size();
    if (EVP_PKEY_decrypt_init(context.get()) != 1
        || EVP_PKEY_decrypt(context.get(), out(plain), &size, in(cipherText), cipherText.size()) != 1)
        fail("The text was not encrypted with this key.");
    return plain.substr(0, size);
}

std::string aes(bool encrypts, std::string_view key, std::string_view iv, std::string_view bytes)
{
    const Owned<EVP_CIPHER_CTX, EVP_CIPHER_CTX_free> context(EVP_CIPHER_CTX_new());
    std::string paddedKey(key);
    paddedKey.resize(32);
    std::string result(bytes.size() + EVP_MAX_BLOCK_LENGTH, '\0');
    int size = 0;
    int lastSize = 0;
    if (iv.size() != 16
        || EVP_CipherInit(context.get(), EVP_aes_256_cbc(), in(paddedKey), in(iv), encrypts ? 1 : 0) != 1
        || EVP_CipherUpdate(context.get(), out(result), &size, in(bytes), static_cast<int>(bytes.size())) != 1
        || EVP_CipherFinal(context.get(), out(result) + size, &lastSize) != 1)
        fail("The text was not encrypted with this key.");
    return result.substr(0, static_cast<size_t>(size) + static_cast<size_t>(lastSize));
}

bool isCertificate(std::string_view pem)
{
    return Owned<X509, X509_free>(readPem(pem, PEM_read_bio_X509)) != nullptr;
}

bool isPrivateKey(std::string_view pem)
{
    return Owned<EVP_PKEY, EVP_PKEY_free>(readPem(pem, PEM_read_bio_PrivateKey)) != nullptr;
}

std::string formatUuid(std::string bytes, unsigned version)
{
    bytes.resize(16);
    out(bytes)[6] = static_cast<unsigned char>((out(bytes)[6] & 0x0FU) | (version << 4U));
    out(bytes)[8] = static_cast<unsigned char>((out(bytes)[8] & 0x3FU) | 0x80U);
    std::string text = toHex(bytes);
    for (const size_t at : {20, 16, 12, 8})
        text.insert(at, "-");
    return text;
}

std::string StableRandom::bytes(std::string_view purpose)
{
    const std::lock_guard lock(m_mutex);
    if (m_seed.empty()) {
        std::string seed(32, '\0');
        if (RAND_bytes(out(seed), static_cast<int>(seed.size())) != 1)
            fail("This machine has no source of randomness.");
        m_seed = seed;
    }
    return hmac("SHA256", m_seed, purpose);
}

std::string StableRandom::bcrypt(std::string_view password, int cost, std::string_view purpose)
{
    constexpr size_t longestPassword = 72;
    constexpr size_t mostRemembered = 4096;
    if (password.size() > longestPassword || contains(password, std::string_view("\0", 1)))
        fail("A bcrypt password has at most %1 bytes, none of them zero.", longestPassword);
    if (cost > limits::bcryptCost)
        throw LimitExceeded(phrase("The bcrypt cost is above %1.", limits::bcryptCost));

    const std::string salt = bytes(concat(purpose, password));
    std::array<char, CRYPT_GENSALT_OUTPUT_SIZE> setting{};
    crypt_gensalt_rn("$2a$", static_cast<unsigned long>(cost), salt.data(), 16, setting.data(), setting.size());
    const std::lock_guard lock(m_mutex);
    if (m_hashes.size() > mostRemembered)
        m_hashes.clear();
    std::string& hash = m_hashes[setting.data()];
    if (hash.empty())
        hash = crypt_r(std::string(password).c_str(), setting.data(), std::make_unique<crypt_data>().get());
    return hash;
}

} // namespace jobwright::golib
