#include "backend/golib/encoding.h"
#include "backend/render/functions/fields.h"
#include "backend/text/unicode.h"

#include <array>
#include <random>

namespace jobwright::render {
namespace {

golib::StableRandom& randomness(const Call& call)
{
    return *Pass::of(call).session().surroundings.random;
}

std::mt19937_64 generator(const Call& call)
{
    const std::string bytes = randomness(call).bytes(Pass::of(call).randomPurpose(call));
    std::seed_seq seed(bytes.begin(), bytes.end());
    return std::mt19937_64(seed);
}

/// The real renderer gives another value each time.
Value sample(Value value)
{
    value.origin.isSample = true;
    return value;
}

Value randomInteger(const Call& call)
{
    if (call.integer(1) <= call.integer(0))
        fail("the end must be above the start");
    std::mt19937_64 source = generator(call);
    return sample(Value::integer(std::uniform_int_distribution<int64_t>(call.integer(0), call.integer(1) - 1)(source)));
}

Value shuffle(const Call& call)
{
    std::u32string runes = toRunes(call.text(0));
    std::ranges::shuffle(runes, generator(call));
    return sample(Value::string(fromRunes(runes)));
}

/// Key stretching is slow by design, so it counts for many steps.
constexpr size_t stretchingSteps = 200'000;

std::string bcrypt(const Call& call, std::string_view password)
{
    call.execution.budget().spend(stretchingSteps);
    return randomness(call).bcrypt(password, 10, Pass::of(call).randomPurpose(call));
}

Value htpasswd(const Call& call)
{
    if (contains(call.text(0), ":"))
        return Value::string(concat("invalid username: ", call.text(0)));
    return sample(Value::string(concat(call.text(0), ":", bcrypt(call, call.text(1)))));
}

std::string bigEndian(uint64_t number)
{
    return {static_cast<char>(number >> 24U), static_cast<char>(number >> 16U), static_cast<char>(number >> 8U),
            static_cast<char>(number)};
}

/// The Master Password algorithm, whose patterns and character classes are part of its specification.
Value derivePassword(const Call& call)
{
    static const std::map<std::string_view, std::string_view> patterns{
        {"maximum", "anoxxxxxxxxxxxxxxxxx axxxxxxxxxxxxxxxxxno"},
        {"long",
         "CvcvnoCvcvCvcv CvcvCvcvnoCvcv CvcvCvcvCvcvno CvccnoCvcvCvcv CvccCvcvnoCvcv CvccCvcvCvcvno CvcvnoCvccCvcv "
         "CvcvCvccnoCvcv CvcvCvccCvcvno CvcvnoCvcvCvcc CvcvCvcvnoCvcc CvcvCvcvCvccno CvccnoCvccCvcv CvccCvccnoCvcv "
         "CvccCvccCvcvno CvcvnoCvccCvcc CvcvCvccnoCvcc CvcvCvccCvccno CvccnoCvcvCvcc CvccCvcvnoCvcc CvccCvcvCvccno"},
        {"medium", "CvcnoCvc CvcCvcno"},
        {"short", "Cvcn"},
        {"basic", "aaanaaan aannaaan aaannaaa"},
        {"pin", "nnnn"}};
    static const std::map<char, std::string_view> classes{
        {'C', "BCDFGHJKLMNPQRSTVWXYZ"},
        {'v', "aeiou"},
        {'c', "bcdfghjklmnpqrstvwxyz"},
        {'n', "0123456789"},
        {'a', "AEIOUaeiouBCDFGHJKLMNPQRSTVWXYZbcdfghjklmnpqrstvwxyz"},
        {'o', "@&%?,=[]_:-+*$#!'^~;()/."},
        {'x', "AEIOUaeiouBCDFGHJKLMNPQRSTVWXYZbcdfghjklmnpqrstvwxyz0123456789!@#$%^&*()"}};
    const auto found = patterns.find(call.text(1));
    if (found == patterns.end())
        return Value::string(concat("cannot find password template ", call.text(1)));
    call.execution.budget().spend(stretchingSteps);
    const auto scoped = [](std::string_view text) {
        return concat("com.lyndir.masterpassword", bigEndian(text.size()), text);
    };
    const std::string seed = golib::hmac("SHA256", golib::scrypt(call.text(2), scoped(call.text(3))),
                                         scoped(call.text(4)) + bigEndian(call[0].toUint()));
    const auto pick = [&seed](const auto& choices, size_t at) {
        return choices[static_cast<unsigned char>(seed[at]) % choices.size()];
    };
    std::string password;
    for (const char symbol : pick(split(found->second, " "), 0))
        password += pick(classes.at(symbol), password.size() + 1);
    return Value::string(password);
}

constexpr size_t aesBlock = 16;

Value encrypt(const Call& call)
{
    const std::string iv = randomness(call).bytes(Pass::of(call).randomPurpose(call)).substr(0, aesBlock);
    return call.text(1).empty()
        ? call[1]
        : sample(Value::string(golib::encode(iv + golib::aes(true, call.text(0), iv, call.text(1)))));
}

Value decrypt(const Call& call)
{
    const std::string bytes = golib::decode(call.text(1));
    return bytes.empty() ? call[1]
                         : Value::string(golib::aes(false, call.text(0), bytes.substr(0, aesBlock),
                                                    bytes.substr(std::min(aesBlock, bytes.size()))));
}

struct Certificate {
    std::string certificate;
    std::string key;
};

const Type certificateType{.name = "sprig.certificate",
                           .kind = Kind::Struct,
                           .fields = {{"Cert", member<&Certificate::certificate>}, {"Key", member<&Certificate::key>}}};

Value buildCertificate(const Call& call)
{
    Certificate pair{golib::decode(call.text(0)), golib::decode(call.text(1))};
    if (!golib::isCertificate(pair.certificate) || !golib::isPrivateKey(pair.key))
        fail("it needs a certificate and a private key, each as PEM in Base64");
    return Value::record(certificateType, std::make_shared<const Certificate>(std::move(pair)));
}

Value newKey(const Call& call)
{
    if (!isOneOf(call.text(0), {"", "rsa", "dsa", "ecdsa", "ed25519"}))
        return Value::string(concat("Unknown type ", call.text(0)));
    return Pass::of(call).placeholder(
        call, phrase("%1 makes a new key at each render, so a preview shows a placeholder.", call.name));
}

Value newCertificate(const Call& call)
{
    const Value text = newKey(call);
    return text.inside(Value::record(
        certificateType,
        std::make_shared<const Certificate>(Certificate{std::string(text.text()), std::string(text.text())})));
}

constexpr auto rows = std::to_array<Function>({
    {"sprig_randInt(start int, end int)", "A random int from the start to before the end.", randomInteger},
    {"sprig_shuffle(text string)", "The characters in a random order.", shuffle},
    {"sprig_bcrypt(password string)", "A salted bcrypt hash.",
     [](const Call& c) { return sample(Value::string(bcrypt(c, c.text(0)))); }},
    {"sprig_htpasswd(user string, password string)", "A line for an htpasswd file.", htpasswd},
    {"sprig_derivePassword(counter int, kind string, password string, user string, site string)",
     "A site's password, by the Master Password algorithm.", derivePassword},
    {"sprig_encryptAES(key string, text string)", "The text under AES-256-CBC, in Base64.", encrypt},
    {"sprig_decryptAES(key string, encoded string)", "Undoes sprig_encryptAES.", decrypt},
    {"sprig_buildCustomCert(certificate string, key string)", "A Cert and Key from their PEM in Base64.",
     buildCertificate},
    {"sprig_genPrivateKey(algorithm string)", "A new private key. A preview shows a placeholder.", newKey},
    {"sprig_genCA(name string, days int)", "A new authority. A preview shows placeholders.", newCertificate},
    {"sprig_genCAWithKey(name string, days int, key string)",
     "A new authority for a key. A preview shows placeholders.", newCertificate},
    {"sprig_genSelfSignedCert(name string, addresses []any, hosts []any, days int)",
     "A new certificate. A preview shows placeholders.", newCertificate},
    {"sprig_genSelfSignedCertWithKey(name string, addresses []any, hosts []any, days int, key string)",
     "A new certificate for a key. A preview shows placeholders.", newCertificate},
    {"sprig_genSignedCert(name string, addresses []any, hosts []any, days int, authority sprig.certificate)",
     "A new signed certificate. A preview shows placeholders.", newCertificate},
    {"sprig_genSignedCertWithKey(name string, addresses []any, hosts []any, days int, authority sprig.certificate, key "
     "string)",
     "A new signed certificate for a key. A preview shows placeholders.", newCertificate},
});

} // namespace

std::span<const Function> sprigCryptoFunctions()
{
    return rows;
}

} // namespace jobwright::render
