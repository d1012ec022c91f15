#include "backend/render/functions/fields.h"

#include "backend/render/functions/consul_types.h"

#include <array>

namespace jobwright::render {
namespace {

using namespace cluster;
using QueryKind = Query::Kind;

struct Secret {
    std::string requestId;
    int64_t leaseDuration = 0;
    bool isRenewable = false;
    Value data;
    Tags warnings;
};

const Type authType{"dependency.SecretAuth", Kind::Struct};
const Type authPointerType{"*dependency.SecretAuth", Kind::Pointer, &authType};
const Type wrapType{"dependency.SecretWrapInfo", Kind::Struct};
const Type wrapPointerType{"*dependency.SecretWrapInfo", Kind::Pointer, &wrapType};

const Type secretType{.name = "dependency.Secret",
                      .kind = Kind::Struct,
                      .fields = {
                          {"RequestID", member<&Secret::requestId>},
                          {"LeaseID", zero<types::string>},
                          {"LeaseDuration", member<&Secret::leaseDuration>},
                          {"Renewable", member<&Secret::isRenewable>},
                          {"Data", [](const Value& self) { return self.object<Secret>().data; }},
                          {"Warnings", member<&Secret::warnings>},
                          {"Auth", zero<authPointerType>},
                          {"WrapInfo", zero<wrapPointerType>},
                      }};

/// The names of fields are public and every value is secret, or a placeholder if the snapshot left it out.
Value secretData(const json::Node& node, bool isRedacted)
{
    if (node.kind() != json::Node::Kind::Object) {
        Value leaf = isRedacted ? Value::string(phrase("<not captured>")) : fromJson(node, true);
        leaf.origin.isPlaceholder = isRedacted;
        leaf.origin.isSecret = !isRedacted;
        return leaf;
    }
    gotemplate::Entries entries;
    for (const json::Node& field : node)
        entries.insert_or_assign(Value::string(field.key()), secretData(field, isRedacted));
    return Value::map(types::dictionary, std::move(entries));
}

Value secretValue(Secret secret)
{
    const gotemplate::Origin origin{.holdsSecret = secret.data.origin.holdsSecret};
    Value value = Value::record(types::pointerTo(secretType), std::make_shared<const Secret>(std::move(secret)));
    value.origin = origin;
    return value;
}

/// A map that answers every key with `text`.
Value anyField(const Value& text)
{
    Value map = Value::map(types::dictionary);
    map.mapData()->standIn = text;
    map.origin = text.origin;
    return map;
}

std::string pathOf(std::string_view written)
{
    const std::string_view path = trimAny(trimSpace(written), "/");
    if (path.empty())
        fail("the path is empty");
    return std::string(path);
}

/// Finds the mount first. One that makes credentials is never read, and is itself the answer.
auto readingVault(QueryKind kind, std::string path, std::string version = {})
{
    return [kind, path = std::move(path), version = std::move(version)](DataSource& source) {
        Answer mounts = source.read({QueryKind::VaultMount, path});
        const std::vector<VaultMount>& found = mounts.list<VaultMount>();
        if (found.empty() || (!found.front().isStatic() && kind == QueryKind::VaultSecret))
            return mounts;
        Query query{kind, found.front().apiPath(path, kind == QueryKind::VaultList)};
        if (!version.empty() && version != "0" && found.front().isVersioned)
            query.options["version"] = version;
        return source.read(query);
    };
}

std::string absentSecret(Read& read, const std::string& path, DataSource& source)
{
    const size_t slash = path.rfind('/');
    const Answer mounts = source.read({QueryKind::VaultMount, path});
    if (slash == std::string::npos || mounts.list<VaultMount>().empty())
        return phrase("absent");
    const VaultMount& mount = mounts.list<VaultMount>().front();
    std::string folder = path.substr(0, slash + 1);
    if (mount.isVersioned && folder.starts_with(mount.path + "data/"))
        folder.erase(mount.path.size(), 5);
    const Answer names = readingVault(QueryKind::VaultList, std::string(withoutSuffix(folder, "/")))(source);
    return absent(read, path.substr(slash + 1), names.list<std::string>());
}

std::optional<Value> presentSecret(const std::string& path, Read& read, DataSource& source)
{
    if (!read.answer.list<VaultMount>().empty()) {
        read.status = Read::Status::Withheld;
        read.why =
            phrase("Reading from a %1 engine can make Vault issue a credential, so a preview shows placeholders.",
                   read.answer.list<VaultMount>().front().type);
        Value text = Value::string(phrase("<%1: not previewed>", "secret"));
        text.origin.isPlaceholder = true;
        return secretValue({.data = anyField(text)});
    }
    if (read.answer.list<JsonRecord>().empty()) {
        read.why = absentSecret(read, path, source);
        return std::nullopt;
    }
    if (read.answer.isRedacted) {
        read.status = Read::Status::Withheld;
        read.why = phrase("The snapshot was taken without secret values, so the preview shows placeholders.");
    }
    const json::Document document(read.answer.list<JsonRecord>().front().json);
    const json::Node& reply = document.root();
    return secretValue({reply["request_id"].string(), reply["lease_duration"].integer(), reply["renewable"].isTrue(),
                        secretData(reply["data"], read.answer.isRedacted),
                        reply["warnings"].isNull() ? Tags() : reply["warnings"].strings()});
}

/// Returns whether any arguments follow the path, which makes the call a write.
bool hasPairs(const Call& call)
{
    for (const Value& pair : call.from(1)) {
        if (!pair.text().empty() && !contains(pair.text(), "="))
            fail("\"%1\" is not of the form key=value", pair.text());
    }
    return call.arguments.size() > 1;
}

Value secret(const Call& call)
{
    if (call.arguments.empty())
        return {};
    const std::string written = pathOf(call.text(0));
    if (hasPairs(call)) {
        const Value text = Pass::of(call).placeholder(
            call, phrase("secret with key=value arguments writes to Vault, so a preview shows placeholders."));
        return secretValue({.data = anyField(text)});
    }
    const auto [path, parameters, found] = cut(written, "?");
    const std::string version(cut(cut(concat("&", parameters), "&version=").after, "&").before);
    const std::string name = concat("vault.read(", path, version.empty() ? "" : ".v", version, ")");
    const auto present = [path = std::string(path)](Read& read, DataSource& source) {
        return presentSecret(path, read, source);
    };
    return Pass::of(call)
        .lookUp(call, {name, readingVault(QueryKind::VaultSecret, std::string(path), version), present})
        .value_or(Value());
}

Value secrets(const Call& call)
{
    if (call.text(0).empty())
        return Value::zero(types::stringList);
    const std::string path = pathOf(call.text(0));
    const auto present = [](Read& read, DataSource&) {
        std::vector<std::string> names = read.answer.list<std::string>();
        std::ranges::sort(names);
        if (names.empty())
            markEmpty(read, phrase("absent"));
        return names.empty() ? Value::zero(types::stringList) : Value::strings(names);
    };
    return Pass::of(call)
        .lookUp(call, {concat("vault.list(", path, ")"), readingVault(QueryKind::VaultList, path), present})
        .value_or(Value::zero(types::stringList));
}

Value pkiCertificate(const Call& call)
{
    if (call.arguments.empty())
        return {};
    hasPairs(call);
    const Value text = Pass::of(call).placeholder(
        call, phrase("pkiCert makes Vault issue a certificate, so a preview shows placeholders."));
    Value certificate = anyField(text);
    certificate.mapData()->entries = {{Value::string("Data"), anyField(text)},
                                      {Value::string("CAChain"), Value::slice(types::stringList, {text})}};
    return certificate;
}

constexpr auto rows = std::to_array<Function>({
    {"secret(pathAndPairs ...string)",
     "A Vault secret; its values are in .Data, or .Data.data for KV version 2. With key=value pairs it is a write, "
     "which a preview does not make.",
     secret},
    {"secrets(path string)", "The names in a folder of Vault.", secrets},
    {"pkiCert(pathAndPairs ...string)",
     "A certificate from Vault's PKI engine, with Cert, Key and CA. A preview shows placeholders.", pkiCertificate},
});

} // namespace

std::span<const Function> vaultFunctions()
{
    return rows;
}

const Type& secretRecord()
{
    return secretType;
}

} // namespace jobwright::render
