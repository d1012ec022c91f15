#include "backend/cluster/live/snapshot_loader.h"

#include "backend/cluster/live/endpoints.h"
#include "backend/golib/encoding.h"
#include "backend/golib/json_writer.h"

#include <set>
#include <utility>

namespace jobwright::cluster {
namespace {

void writeLabels(json::Writer& json, std::string_view name, const Labels& labels)
{
    json.key(name).beginObject();
    for (const auto& [key, value] : labels.value_or(Labels::value_type())) {
        // Consul keeps this prefix for itself.
        if (!key.starts_with("consul-"))
            json.key(key).string(value);
    }
    json.endObject();
}

json::Writer registration(const Node& node)
{
    json::Writer json;
    json.beginObject().key("Node").string(node.name).key("Address").string(node.address.empty() ? "127.0.0.1"
                                                                                                : node.address);
    writeLabels(json, "NodeMeta", node.meta);
    writeLabels(json, "TaggedAddresses", node.taggedAddresses);
    return json;
}

Request registering(const Instance& instance)
{
    json::Writer json = registration(instance.node);
    const Service& service = instance.service;
    json.key("Service").beginObject().key("ID").string(service.id).key("Service").string(service.name);
    json.key("Address").string(service.address).key("Port").integer(service.port);
    json.key("Tags").strings(service.tags.value_or(Tags::value_type()));
    writeLabels(json, "Meta", service.meta);
    if (service.weights.passing > 0)
        json.key("Weights")
            .beginObject()
            .key("Passing")
            .integer(service.weights.passing)
            .key("Warning")
            .integer(service.weights.warning)
            .endObject();
    json.endObject().key("Checks").beginArray();
    for (const Check& check : instance.checks) {
        // The leader removes a node that has a check of this name and is no member.
        json.beginObject()
            .key("CheckID")
            .string(check.id == "serfHealth" ? "node-health" : check.id)
            .key("Name")
            .string(check.name);
        json.key("Status")
            .string(check.status)
            .key("ServiceID")
            .string(check.serviceId)
            .key("Output")
            .string(check.output)
            .endObject();
    }
    return {"catalog/register", json.endArray().endObject().take(), "PUT"};
}

/// A transaction takes 64 operations and 512 KiB.
void addKeys(const std::map<std::string, const KeyValue*>& pairs, std::vector<Request>& requests)
{
    constexpr size_t mostOperations = 64;
    constexpr size_t largeValue = 4096;
    std::vector<std::string> operations;
    const auto flush = [&] {
        json::Writer json;
        json.beginArray();
        for (const std::string& operation : std::exchange(operations, {}))
            json.raw(operation);
        requests.push_back({"txn", json.endArray().take(), "PUT"});
    };
    for (const auto& [key, pair] : pairs) {
        if (pair->value.size() + key.size() > largeValue) {
            requests.push_back(
                {withParameters("kv/" + golib::percentEncode(key, "/"), {{"flags", std::to_string(pair->flags)}}),
                 pair->value, "PUT"});
            continue;
        }
        json::Writer json;
        json.beginObject().key("KV").beginObject().key("Verb").string("set").key("Key").string(key);
        json.key("Value").string(golib::encode(pair->value)).key("Flags").integer(pair->flags);
        operations.push_back(json.endObject().endObject().take());
        if (operations.size() == mostOperations)
            flush();
    }
    if (!operations.empty())
        flush();
}

void sendAll(Agent agent, const Connection& connection, const std::vector<Request>& requests)
{
    Transport transport(agent, connection[agent]);
    for (const Reply& reply : transport.hasAddress() ? transport.exchangeAll(requests) : std::vector<Reply>())
        std::ignore = transport.bodyOf(reply);
}

} // namespace

void loadSnapshot(const Snapshot& snapshot, const Connection& connection)
{
    std::map<std::string, const KeyValue*> pairs;
    std::vector<Request> consul;
    std::vector<Request> nomad;
    for (const auto& [query, answer] : snapshot.answers()) {
        if (!query.location.empty())
            continue;
        for (const KeyValue& pair : answer.list<KeyValue>())
            pairs[pair.key] = &pair;
        for (const Node& node : answer.list<Node>()) {
            if (query.kind == Query::Kind::Nodes && node.name != "jobwright-dev")
                consul.push_back({"catalog/register", registration(node).endObject().take(), "PUT"});
        }
        for (const Instance& instance : answer.list<Instance>()) {
            if (instance.service.name != "consul")
                consul.push_back(registering(instance));
        }
        for (const NomadVariable& variable : answer.list<NomadVariable>()) {
            if (answer.isRedacted || variable.items.empty() || variable.space != "default")
                continue;
            json::Writer json;
            writeLabels(json.beginObject(), "Items", variable.items);
            nomad.push_back({"var/" + golib::percentEncode(variable.path, "/"), json.endObject().take(), "PUT"});
        }
    }
    addKeys(pairs, consul);
    sendAll(Agent::Consul, connection, consul);
    sendAll(Agent::Nomad, connection, nomad);
}

} // namespace jobwright::cluster
