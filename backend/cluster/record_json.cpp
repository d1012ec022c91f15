#include "backend/cluster/record_json.h"

#include "backend/golib/encoding.h"
#include "backend/text/limits.h"
#include "backend/text/strings.h"
#include "backend/text/unicode.h"

namespace jobwright::cluster {
namespace {

using Kind = Query::Kind;

/// Small enough for the parser's tables to stay in the cache.
constexpr size_t batchSize = limits::megabyte / 4;

// Each `describe` lists a record's fields once, for the reader and the writer alike.
// clang-format off
void describe(auto& io, Node& r)
{
    io("Node", r.name)("ID", r.id)("Address", r.address)("Datacenter", r.datacenter)("TaggedAddresses", r.taggedAddresses)("Meta", r.meta);
}
void describe(auto& io, Check& r)
{
    io("CheckID", r.id)("Status", r.status)("Node", r.node)("Name", r.name)("Notes", r.notes)("Output", r.output)
      ("ServiceID", r.serviceId)("ServiceName", r.serviceName)("ServiceTags", r.serviceTags)("Type", r.type)
      ("ExposedPort", r.exposedPort)("CreateIndex", r.createIndex)("ModifyIndex", r.modifyIndex).raw("Definition", r.definition);
}
void describe(auto& io, Endpoint& r) { io("Address", r.address)("Port", r.port); }
void describe(auto& io, Weights& r) { io("Passing", r.passing)("Warning", r.warning); }
void describe(auto& io, Service& r)
{
    io("ID", r.id)("Service", r.name)("Address", r.address)("Port", r.port)("Tags", r.tags)("Meta", r.meta)
      ("TaggedAddresses", r.taggedAddresses)("Weights", r.weights)("EnableTagOverride", r.enableTagOverride)("ConnectsTo", r.connectsTo);
}
void describe(auto& io, Instance& r) { io("Service", r.service)("Node", r.node)("Checks", r.checks); }
void describe(auto& io, NodeServices& r) { io("Node", r.node)("Services", r.services); }
void describe(auto& io, ServiceSummary& r) { io("ServiceName", r.name)("Tags", r.tags)("Namespace", r.space); }
void describe(auto& io, KeyValue& r)
{
    io("Key", r.key).bytes(r.value)("Flags", r.flags)("Session", r.session)("LockIndex", r.lockIndex)
      ("CreateIndex", r.createIndex)("ModifyIndex", r.modifyIndex);
}
void describe(auto& io, NomadService& r)
{
    io("ID", r.id)("ServiceName", r.name)("Address", r.address)("Port", r.port)("Tags", r.tags)("Namespace", r.space)
      ("NodeID", r.nodeId)("Datacenter", r.datacenter)("JobID", r.jobId)("AllocID", r.allocId);
}
void describe(auto& io, NomadVariable& r)
{
    io("Path", r.path)("Namespace", r.space)("Items", r.items)("CreateIndex", r.createIndex)("ModifyIndex", r.modifyIndex)
      ("CreateTime", r.createTime)("ModifyTime", r.modifyTime);
}
void describe(auto& io, NomadNode& r) { io("Name", r.name)("ID", r.id)("Facts", r.facts); }
void describe(auto& io, VaultMount& r) { io("path", r.path)("type", r.type)("versioned", r.isVersioned); }
// clang-format on

template <typename Type>
constexpr bool isMap = requires { typename Type::mapped_type; };
template <typename Type>
constexpr bool isOptional = requires(Type value) { value.has_value(); };
template <typename Type>
constexpr bool isVector = requires(Type value) { value.emplace_back(); };

struct Reader {
    const json::Node& object;

    template <typename Type>
    static void read(const json::Node& node, Type& target)
    {
        if constexpr (std::is_same_v<Type, std::string>) {
            target = node.text();
        } else if constexpr (std::is_same_v<Type, bool>) {
            target = node.isTrue();
        } else if constexpr (std::is_integral_v<Type>) {
            target = toInteger<Type>(node.text()).value_or(0);
        } else if constexpr (std::is_same_v<Type, JsonRecord>) {
            target.json = json::Writer().node(node).take();
        } else if constexpr (isOptional<Type>) {
            if (!node.isNull())
                read(node, target.emplace());
        } else if constexpr (isMap<Type>) {
            for (const json::Node& member : node)
                read(member, target[std::string(member.key())]);
        } else if constexpr (isVector<Type>) {
            target.reserve(node.size());
            for (const json::Node& element : node)
                read(element, target.emplace_back());
        } else {
            Reader reader{node};
            describe(reader, target);
            complete(node, target);
        }
    }

    /// Fills the fields that a snapshot states and an agent's reply only implies.
    static void complete(const json::Node& /*node*/, const auto& /*record*/) {}

    static void complete(const json::Node& node, Service& service)
    {
        if (node["Kind"].text() == "connect-proxy")
            service.connectsTo = node["Proxy"]["DestinationServiceName"].text();
        else if (node["Connect"]["Native"].isTrue())
            service.connectsTo = service.name;
    }

    static void complete(const json::Node& node, VaultMount& mount)
    {
        mount.path = mount.path.empty() ? node.key() : mount.path;
        mount.isVersioned = mount.isVersioned || node["options"]["version"].text() == "2";
    }

    static void complete(const json::Node& node, NomadNode& record)
    {
        if (node["Datacenter"].isNull())
            return;
        for (const json::Node& attribute : node["Attributes"])
            record.facts[concat("attr.", attribute.key())] = attribute.text();
        for (const json::Node& entry : node["Meta"])
            record.facts[concat("meta.", entry.key())] = entry.text();
        record.facts.insert({{"node.unique.id", record.id},
                             {"node.unique.name", record.name},
                             {"node.datacenter", node["Datacenter"].string()},
                             {"node.class", node["NodeClass"].string()},
                             {"node.pool", node["NodePool"].string()}});
    }

    Reader& operator()(std::string_view name, auto& target)
    {
        read(object[name], target);
        return *this;
    }

    Reader& raw(std::string_view name, std::string& target)
    {
        if (const json::Node& node = object[name]; node.size() > 0)
            target = json::Writer().node(node).take();
        return *this;
    }

    Reader& bytes(std::string& target)
    {
        const json::Node& encoded = object["Value"];
        target = encoded.isNull() ? object["Text"].string() : golib::decode(encoded.text());
        return *this;
    }
};

/// Leaves out what is empty or zero, which reads back the same.
struct Writer {
    json::Writer& json;

    template <typename Type>
    void write(const Type& value)
    {
        if constexpr (std::is_same_v<Type, std::string>) {
            json.string(value);
        } else if constexpr (std::is_same_v<Type, bool>) {
            json.boolean(value);
        } else if constexpr (std::is_integral_v<Type>) {
            json.integer(value);
        } else if constexpr (std::is_same_v<Type, JsonRecord>) {
            json.raw(value.json);
        } else if constexpr (isOptional<Type>) {
            if (value)
                write(*value);
        } else if constexpr (isVector<Type>) {
            json.beginArray();
            for (const auto& element : value)
                write(element);
            json.endArray();
        } else {
            json.beginObject();
            writeMembers(value);
            json.endObject();
        }
    }

    template <typename Type>
    void writeMembers(const Type& value)
    {
        if constexpr (isMap<Type>) {
            for (const auto& [name, member] : value) {
                json.key(name);
                write(member);
            }
        } else {
            describe(*this, const_cast<Type&>(value)); // Only the reader changes it.
        }
    }

    template <typename Type>
    Writer& operator()(std::string_view name, const Type& value)
    {
        if constexpr (requires { value.empty(); }) {
            if (value.empty())
                return *this;
        } else if constexpr (std::is_constructible_v<bool, Type>) {
            if (!value)
                return *this;
        }
        json.key(name);
        write(value);
        return *this;
    }

    Writer& raw(std::string_view name, const std::string& text)
    {
        if (!text.empty())
            json.key(name).raw(text);
        return *this;
    }

    /// Text stays readable in a diff; only other bytes need Base64.
    Writer& bytes(const std::string& value)
    {
        return isValidUtf8(value) ? (*this)("Text", value) : (*this)("Value", golib::encode(value));
    }
};

template <typename Record>
Records readList(const json::Node& node, bool isSingle)
{
    std::vector<Record> records;
    if (isSingle)
        Reader::read(node, records.emplace_back());
    else
        Reader::read(node, records);
    return records;
}

/// Adds those of the JSON list `text`, or none if it is not one.
template <typename Record>
void append(std::string_view text, Records& target)
{
    // Room costs nothing until it is written, and growing by doubling would touch twice the memory.
    constexpr size_t manyRecords = 50'000;
    auto& records = std::holds_alternative<std::vector<Record>>(target) ? std::get<std::vector<Record>>(target)
                                                                        : target.emplace<std::vector<Record>>();
    if (text.size() >= batchSize / 2)
        records.reserve(manyRecords);
    const size_t before = records.size();
    try {
        const json::Document document(text,
                                      [&](const json::Node& node) { Reader::read(node, records.emplace_back()); });
        if (document.root().kind() != json::Node::Kind::Array && !document.root().isNull())
            fail("it is not a list");
    } catch (const Failure&) {
        records.resize(before);
        throw;
    }
}

void appendKind(Kind kind, std::string_view text, Records& target)
{
    kind == Kind::Keys ? append<KeyValue>(text, target) : append<Instance>(text, target);
}

Records readKind(Kind kind, const json::Node& node, bool isSingle)
{
    switch (kind) {
    case Kind::Key:
    case Kind::Keys: return readList<KeyValue>(node, isSingle);
    case Kind::LocalAgent:
    case Kind::Nodes: return readList<Node>(node, isSingle);
    case Kind::Node: return readList<NodeServices>(node, isSingle);
    case Kind::Services:
    case Kind::NomadServices: return readList<ServiceSummary>(node, isSingle);
    case Kind::Service:
    case Kind::Connect: return readList<Instance>(node, isSingle);
    case Kind::NomadNodes:
    case Kind::NomadNode: return readList<NomadNode>(node, isSingle);
    case Kind::NomadService: return readList<NomadService>(node, isSingle);
    case Kind::NomadVariables:
    case Kind::NomadVariable: return readList<NomadVariable>(node, isSingle);
    case Kind::VaultMounts:
    case Kind::VaultMount: return readList<VaultMount>(node, isSingle);
    case Kind::CaRoots:
    case Kind::VaultSecret: return readList<JsonRecord>(node, isSingle);
    default: return readList<std::string>(node, isSingle);
    }
}

/// Consul and Nomad list services, and their tags, in no fixed order.
Answer sortedSummaries(std::vector<ServiceSummary> summaries)
{
    for (ServiceSummary& summary : summaries)
        std::ranges::sort(summary.tags);
    std::ranges::sort(summaries, {}, [](const ServiceSummary& s) { return std::tie(s.name, s.space); });
    return Answer::of(std::move(summaries));
}

} // namespace

Records readRecords(Kind kind, const json::Node& array)
{
    return readKind(kind, array, false);
}

bool mayBeLong(Kind kind)
{
    return kind == Kind::Keys || kind == Kind::Service;
}

size_t readAhead(Kind kind, std::string_view start, Records& records)
{
    // Each record opens as the first does, up to its first value. Should something else too, the batch does not parse.
    const size_t colon = start.find(':');
    if (start.size() < batchSize || !start.starts_with('[') || colon == std::string_view::npos)
        return 0;
    const std::string opening = concat(",", start.substr(1, colon + 1));
    size_t taken = 0;
    for (size_t end = 0; (end = start.find(opening, taken + batchSize)) != std::string_view::npos; taken = end) {
        const std::string batch = concat("[", start.substr(taken + 1, end - taken - 1), "]");
        const auto read = attempt([&] {
            appendKind(kind, batch, records);
            return true;
        });
        if (!read.value)
            break;
    }
    return taken;
}

Answer readReply(Kind kind, std::string_view body, Records readSoFar)
{
    if (mayBeLong(kind)) {
        appendKind(kind, body, readSoFar);
        return {.state = Answer::State::Value, .records = std::make_shared<const Records>(std::move(readSoFar))};
    }
    const json::Document document(body);
    const json::Node& root = document.root();
    const auto from = [kind](const json::Node& node, bool isSingle) {
        return isSingle && node.isNull()
            ? Answer::absent()
            : Answer{.state = Answer::State::Value,
                     .records = std::make_shared<const Records>(readKind(kind, node, isSingle))};
    };
    std::vector<ServiceSummary> summaries;
    switch (kind) {
    case Kind::LocalAgent:
        return Answer::of(std::vector{
            Node{.name = root["Config"]["NodeName"].string(), .datacenter = root["Config"]["Datacenter"].string()}});
    case Kind::Services:
        for (const json::Node& service : root)
            summaries.push_back({std::string(service.key()), service.strings()});
        return sortedSummaries(std::move(summaries));
    case Kind::NomadServices:
        for (const json::Node& space : root) {
            for (const json::Node& service : space["Services"])
                summaries.push_back(
                    {service["ServiceName"].string(), service["Tags"].strings(), space["Namespace"].string()});
        }
        return sortedSummaries(std::move(summaries));
    case Kind::CaRoots: return from(root["Roots"], false);
    case Kind::VaultMounts: return from(root["data"]["secret"], false);
    case Kind::VaultMount: return from(root["data"], true);
    case Kind::VaultList: return from(root["data"]["keys"], false);
    case Kind::Node:
    case Kind::NomadNode:
    case Kind::NomadVariable:
    case Kind::VaultSecret: return from(root, true);
    default: return from(root, false);
    }
}

void writeRecords(json::Writer& writer, const Records& records)
{
    std::visit([&writer](const auto& list) { Writer{writer}.write(list); }, records);
}

} // namespace jobwright::cluster
