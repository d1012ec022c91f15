#include "backend/render/functions/consul_types.h"

#include <array>

namespace jobwright::render {
namespace {

using namespace cluster;

/// A name that can be a template argument.
template <size_t size>
struct Name {
    std::array<char, size> letters{};

    constexpr Name(const char (&text)[size]) { std::copy_n(text, size, letters.begin()); } // NOLINT(*-avoid-c-arrays)
    [[nodiscard]] std::string_view view() const { return {letters.data(), size - 1}; }
};

/// A field of a record that is kept as JSON.
template <Name name, const Type& type>
Value jsonField(const Value& self)
{
    const auto& text = self.object<std::string>();
    const json::Document document(text.empty() ? "{}" : text);
    const json::Node& node = document.root()[name.view()];
    if (&type == &durationType)
        return Value::integer(golib::parseDuration(node.text()).value_or(0), type);
    if (type.kind == Kind::String)
        return Value::string(node.text());
    return Value::integer(type.kind == Kind::Bool ? static_cast<int64_t>(node.isTrue()) : node.integer(), type);
}

Value headerOf(const Value& self)
{
    const Type& type = types::mapOf(types::string, types::stringList);
    const auto& text = self.object<std::string>();
    const json::Document document(text.empty() ? "{}" : text);
    gotemplate::Entries entries;
    for (const json::Node& header : document.root()["Header"])
        entries.emplace(Value::string(header.key()), Value::strings(header.strings()));
    return entries.empty() ? Value::zero(type) : Value::map(type, std::move(entries));
}

const Type readableDurationType{"api.ReadableDuration", Kind::Int};

template <Name name>
Value readableDuration(const Value& self)
{
    return jsonField<name, durationType>(self).as(readableDurationType);
}

template <Name name>
Value durationText(const Value& self)
{
    return Value::string(golib::formatDuration(jsonField<name, durationType>(self).toInt()));
}

std::vector<Type::Field> definitionFields(bool isJson)
{
    std::vector<Type::Field> fields{
        {"HTTP", jsonField<"HTTP", types::string>},
        {"Header", headerOf},
        {"Method", jsonField<"Method", types::string>},
        {"Body", jsonField<"Body", types::string>},
        {"TLSServerName", jsonField<"TLSServerName", types::string>},
        {"TLSSkipVerify", jsonField<"TLSSkipVerify", types::boolean>},
        {"TCP", jsonField<"TCP", types::string>},
        {"TCPUseTLS", jsonField<"TCPUseTLS", types::boolean>},
        {"UDP", jsonField<"UDP", types::string>},
        {"GRPC", jsonField<"GRPC", types::string>},
        {"OSService", jsonField<"OSService", types::string>},
        {"GRPCUseTLS", jsonField<"GRPCUseTLS", types::boolean>},
    };
    if (isJson) {
        fields.insert(fields.begin(),
                      {{"Interval", durationText<"Interval">},
                       {"Timeout", durationText<"Timeout">},
                       {"DeregisterCriticalServiceAfter", durationText<"DeregisterCriticalServiceAfter">}});
        return fields;
    }
    fields.insert(
        fields.end(),
        {{"IntervalDuration", jsonField<"Interval", durationType>},
         {"TimeoutDuration", jsonField<"Timeout", durationType>},
         {"DeregisterCriticalServiceAfterDuration", jsonField<"DeregisterCriticalServiceAfter", durationType>},
         {"SessionName", jsonField<"SessionName", types::string>},
         {"Interval", readableDuration<"Interval">},
         {"Timeout", readableDuration<"Timeout">},
         {"DeregisterCriticalServiceAfter", readableDuration<"DeregisterCriticalServiceAfter">}});
    return fields;
}

const Type definitionJsonType{.kind = Kind::Struct, .fields = definitionFields(true)};
const Type definitionType{.name = "api.HealthCheckDefinition",
                          .kind = Kind::Struct,
                          .fields = definitionFields(false),
                          .toJson = [](const Value& self) { return self.as(definitionJsonType); }};

const Type checkType{
    .name = "api.HealthCheck",
    .kind = Kind::Struct,
    .fields = {
        {"Node", member<&Check::node>},
        {"CheckID", member<&Check::id>},
        {"Name", member<&Check::name>},
        {"Status", member<&Check::status>},
        {"Notes", member<&Check::notes>},
        {"Output", member<&Check::output>},
        {"ServiceID", member<&Check::serviceId>},
        {"ServiceName", member<&Check::serviceName>},
        {"ServiceTags", member<&Check::serviceTags>},
        {"Type", member<&Check::type>},
        {"Namespace", zero<types::string>, {}, true},
        {"Partition", zero<types::string>, {}, true},
        {"ExposedPort", member<&Check::exposedPort>},
        {"PeerName", zero<types::string>, {}, true},
        {"Definition", [](const Value& self) { return self.part(definitionType, &self.object<Check>().definition); }},
        {"CreateIndex", member<&Check::createIndex>},
        {"ModifyIndex", member<&Check::modifyIndex>},
    }};
const Type checkPointerType{"*api.HealthCheck", Kind::Pointer, &checkType};

const gotemplate::FunctionTable checkListMethods(std::vector<Function>{{"AggregatedStatus()", "", [](const Call& call) {
                                                                            std::vector<Check> checks;
                                                                            for (const Value& check : call.self.items())
                                                                                checks.push_back(check.object<Check>());
                                                                            return Value::string(
                                                                                aggregateStatus(checks));
                                                                        }}});
const Type checkListType{
    .name = "api.HealthChecks", .kind = Kind::Slice, .element = &checkPointerType, .methods = &checkListMethods};

Value checksOf(const Value& self)
{
    Values checks;
    for (const Check& check : self.object<Instance>().checks)
        checks.push_back(self.part(checkPointerType, &check));
    return Value::slice(checkListType, std::move(checks));
}

const Type weightsType{.name = "api.AgentWeights",
                       .kind = Kind::Struct,
                       .fields = {{"Passing", member<&Weights::passing>}, {"Warning", member<&Weights::warning>}}};
const Type endpointType{.name = "api.ServiceAddress",
                        .kind = Kind::Struct,
                        .fields = {{"Address", member<&Endpoint::address>}, {"Port", member<&Endpoint::port>}}};
const Type endpointMapType{"map[string]api.ServiceAddress", Kind::Map, &endpointType, &types::string};

Value endpointsOf(const Value& self)
{
    const auto& endpoints = self.object<Instance>().service.taggedAddresses;
    if (!endpoints)
        return Value::zero(endpointMapType);
    gotemplate::Entries entries;
    for (const auto& [name, endpoint] : *endpoints)
        entries.emplace(self.part(name), self.part(endpointType, &endpoint));
    return Value::map(endpointMapType, std::move(entries));
}

Value tagsOf(const Value& self, const Service& service)
{
    return service.tags ? sortedTags(self, *service.tags) : Value::slice(serviceTagsType, {});
}

const Type nodeServiceType{.name = "dependency.CatalogNodeService",
                           .kind = Kind::Struct,
                           .fields = {
                               {"ID", member<&Service::id>},
                               {"Service", member<&Service::name>},
                               {"Tags", [](const Value& self) { return tagsOf(self, self.object<Service>()); }},
                               {"Meta", member<&Service::meta>},
                               {"Port", member<&Service::port>},
                               {"Address", member<&Service::address>},
                               {"EnableTagOverride", member<&Service::enableTagOverride>},
                           }};

/// An unknown node is a record with no name.
Value servicesOf(const Value& self)
{
    const Type& pointer = types::pointerTo(nodeServiceType);
    std::vector<const Service*> services = addressesOf(self.object<NodeServices>().services);
    std::ranges::sort(services, {}, [](const Service* service) { return std::tie(service->name, service->id); });
    Values items;
    for (const Service* service : services)
        items.push_back(self.part(pointer, service));
    const bool isUnknown = self.object<NodeServices>().node.name.empty();
    return isUnknown ? Value::zero(types::sliceOf(pointer)) : Value::slice(types::sliceOf(pointer), std::move(items));
}

template <auto field>
Value stored(const Value& self)
{
    static const KeyValue zero;
    const KeyValue* pair = self.object<KeyPair>().stored;
    return present(self, (pair != nullptr ? *pair : zero).*field);
}

template <Name label>
Value samplePem(const Value& /*self*/)
{
    return Value::string(concat("-----BEGIN ", label.view(), "-----\n", phrase("<caLeaf: not previewed>"),
                                "\n-----END ", label.view(), "-----\n"));
}

} // namespace

const Type keyPairType{.name = "dependency.KeyPair",
                       .kind = Kind::Struct,
                       .fields = {
                           {"Path", stored<&KeyValue::key>},
                           {"Key", [](const Value& self) { return self.part(self.object<KeyPair>().name); }},
                           {"Value", stored<&KeyValue::value>},
                           {"CreateIndex", stored<&KeyValue::createIndex>},
                           {"ModifyIndex", stored<&KeyValue::modifyIndex>},
                           {"LockIndex", stored<&KeyValue::lockIndex>},
                           {"Flags", stored<&KeyValue::flags>},
                           {"Session", stored<&KeyValue::session>},
                       }};

const Type healthServiceType{
    .name = "dependency.HealthService",
    .kind = Kind::Struct,
    .fields = {
        {"Node", member<&Instance::node, &Node::name>},
        {"NodeID", member<&Instance::node, &Node::id>},
        {"NodeAddress", member<&Instance::node, &Node::address>},
        {"NodeTaggedAddresses", member<&Instance::node, &Node::taggedAddresses>},
        {"NodeMeta", member<&Instance::node, &Node::meta>},
        {"ServiceMeta", member<&Instance::service, &Service::meta>},
        {"Address",
         [](const Value& self) {
             const auto& instance = self.object<Instance>();
             return self.part(instance.service.address.empty() ? instance.node.address : instance.service.address);
         }},
        {"ServiceTaggedAddresses", endpointsOf},
        {"ID", member<&Instance::service, &Service::id>},
        {"Name", member<&Instance::service, &Service::name>},
        {"Tags", [](const Value& self) { return tagsOf(self, self.object<Instance>().service); }},
        {"Checks", checksOf},
        {"Status", [](const Value& self) { return self.part(aggregateStatus(self.object<Instance>().checks)); }},
        {"Port", member<&Instance::service, &Service::port>},
        {"Weights", [](const Value& self) { return self.part(weightsType, &self.object<Instance>().service.weights); }},
    }};

const Type catalogSnippetType{
    .name = "dependency.CatalogSnippet",
    .kind = Kind::Struct,
    .fields = {
        {"Name", member<&ServiceSummary::name>},
        {"Tags", [](const Value& self) { return sortedTags(self, self.object<ServiceSummary>().tags); }},
    }};

const Type nodeType{.name = "dependency.Node",
                    .kind = Kind::Struct,
                    .fields = {
                        {"ID", member<&Node::id>},
                        {"Node", member<&Node::name>},
                        {"Address", member<&Node::address>},
                        {"Datacenter", member<&Node::datacenter>},
                        {"TaggedAddresses", member<&Node::taggedAddresses>},
                        {"Meta", member<&Node::meta>},
                    }};

const Type catalogNodeType{.name = "dependency.CatalogNode",
                           .kind = Kind::Struct,
                           .fields = {
                               {"Node",
                                [](const Value& self) {
                                    const Node& node = self.object<NodeServices>().node;
                                    return node.name.empty() ? Value::zero(types::pointerTo(nodeType))
                                                             : self.part(types::pointerTo(nodeType), &node);
                                }},
                               {"Services", servicesOf},
                           }};

const Type caRootType{.name = "api.CARoot",
                      .kind = Kind::Struct,
                      .fields = {
                          {"ID", jsonField<"ID", types::string>},
                          {"Name", jsonField<"Name", types::string>},
                          {"RootCertPEM", jsonField<"RootCert", types::string>, "RootCert"},
                          {"Active", jsonField<"Active", types::boolean>},
                          {"CreateIndex", jsonField<"CreateIndex", types::uint64>},
                          {"ModifyIndex", jsonField<"ModifyIndex", types::uint64>},
                      }};

const Type leafCertificateType{.name = "api.LeafCert",
                               .kind = Kind::Struct,
                               .fields = {
                                   {"SerialNumber", zero<types::string>},
                                   {"CertPEM", samplePem<"CERTIFICATE">},
                                   {"PrivateKeyPEM", samplePem<"EC PRIVATE KEY">},
                                   {"Service", [](const Value& self) { return self.object<Value>(); }},
                                   {"ServiceURI", zero<types::string>},
                                   {"ValidAfter", [](const Value&) { return timeValue({}); }},
                                   {"ValidBefore", [](const Value&) { return timeValue({}); }},
                                   {"CreateIndex", zero<types::uint64>},
                                   {"ModifyIndex", zero<types::uint64>},
                               }};

Values keyPairs(const Value& owner, std::vector<KeyPair> pairs)
{
    const Type& pointer = types::pointerTo(keyPairType);
    const auto kept = std::make_shared<const std::pair<Value, std::vector<KeyPair>>>(owner, std::move(pairs));
    Values values;
    values.reserve(kept->second.size());
    for (const KeyPair& pair : kept->second)
        values.emplace_back(Value::record(pointer, {kept, &pair})).origin = owner.origin;
    return values;
}

} // namespace jobwright::render
