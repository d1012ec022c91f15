#include "backend/golib/encoding.h"
#include "backend/golib/json_reader.h"
#include "backend/hcl/convert.h"
#include "backend/hcl/function_table.h"
#include "backend/hcl/functions/yaml.h"
#include "backend/hcl/value_text.h"
#include "backend/text/strings.h"
#include "backend/text/unicode.h"

#include <array>
#include <set>

namespace jobwright::hcl {
namespace {

Value decodeJson(const Call& call)
{
    try {
        return fromJson(json::Document(call.text(0)).root());
    } catch (const json::Error& error) {
        fail("The text is not JSON at byte %1: %2", error.offset, error.what());
    }
}

std::string readCsvField(std::string_view& rest)
{
    std::string field;
    const bool isQuoted = rest.starts_with('"');
    while (rest.starts_with('"')) {
        const auto [inside, after, isClosed] = cut(rest.substr(1), "\"");
        if (!isClosed)
            fail("A quoted field is never closed.");
        field.append(inside).append(after.starts_with('"') ? 1 : 0, '"');
        rest = after;
    }
    const std::string_view plain = rest.substr(0, rest.find_first_of(",\n"));
    if (isQuoted ? !plain.empty() : contains(plain, "\""))
        fail("A field with a quote in it must be quoted as a whole.");
    rest.remove_prefix(plain.size());
    return field.append(plain);
}

Value decodeCsv(const Call& call)
{
    const std::string text = replaceAll(withoutSuffix(call.text(0), "\r"), "\r\n", "\n");
    std::vector<std::vector<std::string>> rows;
    for (std::string_view rest = text; !rest.empty(); rest = withoutPrefix(rest, "\n")) {
        if (rest.starts_with('\n'))
            continue;
        std::vector<std::string>& row = rows.emplace_back(1, readCsvField(rest));
        while (rest.starts_with(',')) {
            rest.remove_prefix(1);
            row.push_back(readCsvField(rest));
        }
        if (row.size() != rows.front().size())
            fail("Row %1 has %2 fields, and the header has %3.", rows.size(), row.size(), rows.front().size());
    }
    if (rows.empty() || std::set(rows[0].begin(), rows[0].end()).size() < rows[0].size())
        fail("It needs a header row of distinct names.");
    Values records;
    for (const std::vector<std::string>& row : rows) {
        Entries entries;
        for (size_t index = 0; index < row.size(); ++index)
            entries.emplace_back(rows[0][index], Value::string(row[index]));
        records.push_back(Value::object(std::move(entries)));
    }
    return Value::list(records.front().type(), {records.begin() + 1, records.end()});
}

Value hash(const char* algorithm, const Call& call)
{
    call.evaluator.budget().spendOnText(call.text(0).size());
    return Value::string(golib::toHex(golib::digest(algorithm, call.text(0))));
}

std::string nextRandomCall(const Call& call)
{
    return concat(call.expr.name, std::to_string(call.runtime().randomCalls++));
}

Value bcrypt(const Call& call)
{
    constexpr int64_t usualCost = 10;
    const int64_t cost = call.arguments.size() > 1 && call.integer(1) >= 4 ? call.integer(1) : usualCost;
    if (call.arguments.size() > 2 || cost > 31)
        fail("It takes at most one cost, from 4 to 31.");
    call.evaluator.budget().spend(size_t{64} << static_cast<unsigned>(std::min<int64_t>(cost, limits::bcryptCost)));
    return Value::string(call.runtime().random->bcrypt(call.text(0), static_cast<int>(cost), nextRandomCall(call)));
}

Value nameBasedUuid(const Call& call)
{
    constexpr std::array<std::string_view, 5> standard{"dns", "url", "oid", "", "x500"};
    std::string digits = replaceAll(trimAny(withoutPrefix(toLower(call.text(0)), "urn:uuid:"), "{}"), "-", "");
    if (const auto* found = std::ranges::find(standard, call.text(0)); found != standard.end() && !found->empty())
        digits = concat("6ba7b81", std::to_string(found - standard.begin()), "9dad11d180b400c04fd430c8");
    if (!(digits.size() == 32 && digits.find_first_not_of("0123456789abcdef") == std::string::npos))
        fail("The namespace is dns, url, oid, x500 or a UUID.");
    std::string bytes;
    for (size_t at = 0; at < digits.size(); at += 2)
        bytes += static_cast<char>(toInteger<unsigned char>(digits.substr(at, 2), 16).value_or(0));
    return Value::string(golib::formatUuid(golib::digest("SHA1", bytes + call.text(1)), 5));
}

constexpr auto functions = std::to_array<Function>({
    {"base64decode(encoded string)", "The text that the Base64 stands for.",
     [](const Call& c) { return decodedText(golib::decode(c.text(0))); }},
    {"base64encode(text string)", "The text in Base64.",
     [](const Call& c) { return Value::string(golib::encode(c.text(0))); }},
    {"bcrypt(password string, cost... number)", "A salted bcrypt hash. Nomad makes a new one at each submission.",
     bcrypt},
    {"csvdecode(text string)", "A list with an object for each row below the header.", decodeCsv},
    {"jsondecode(text string)", "The value that the JSON stands for.", decodeJson},
    {"jsonencode(value any?)", "The value as JSON on one line.",
     [](const Call& c) { return Value::string(toJson(c[0])); }},
    {"md5(text string)", "The MD5 hash, in hexadecimal.", [](const Call& c) { return hash("MD5", c); }},
    {"rsadecrypt(encoded string, key string)", "Decrypts Base64 text with an RSA private key in PEM form.",
     [](const Call& c) { return decodedText(golib::rsaDecrypt(golib::decode(c.text(0)), c.text(1))); }},
    {"sha1(text string)", "The SHA-1 hash, in hexadecimal.", [](const Call& c) { return hash("SHA1", c); }},
    {"sha256(text string)", "The SHA-256 hash, in hexadecimal.", [](const Call& c) { return hash("SHA256", c); }},
    {"sha512(text string)", "The SHA-512 hash, in hexadecimal.", [](const Call& c) { return hash("SHA512", c); }},
    {"urlencode(text string)", "The text escaped for a URL's query.",
     [](const Call& c) { return Value::string(golib::queryEscape(c.text(0))); }},
    {"uuidv4()", "A random UUID. Nomad makes a new one at each submission.",
     [](const Call& c) { return Value::string(golib::formatUuid(c.runtime().random->bytes(nextRandomCall(c)), 4)); }},
    {"uuidv5(namespace string, name string)", "The UUID of a name within dns, url, oid, x500 or another UUID.",
     nameBasedUuid},
    {"yamldecode(text string)", "The value that the YAML stands for.",
     [](const Call& c) { return fromYaml(c.text(0)); }},
    {"yamlencode(value any?)", "The value as YAML.", [](const Call& c) { return Value::string(toYaml(c[0])); }},
});

} // namespace

std::span<const Function> encodingFunctions()
{
    return functions;
}

Value decodedText(std::string bytes)
{
    if (!isValidUtf8(bytes))
        fail("The result is not UTF-8 text.");
    return Value::string(std::move(bytes));
}

} // namespace jobwright::hcl
