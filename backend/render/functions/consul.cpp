#include "backend/golib/regexp.h"
#include "backend/render/functions/consul_types.h"
#include "backend/text/unicode.h"

#include <array>
#include <ranges>

namespace jobwright::render {
namespace {

using namespace cluster;
using QueryKind = Query::Kind;

/// The argument of a Consul look-up: `tag.name?options@datacenter~near|filters`.
struct Selector {
    Query query;
    std::string tag;
    std::vector<std::string> filters;

    /// What follows the name in consul-template's name for the look-up.
    [[nodiscard]] std::string suffix() const
    {
        std::string text = query.location.empty() ? "" : "@" + query.location;
        for (const char* option : {"partition", "ns", "peer", "sameness-group"}) {
            if (const auto found = query.options.find(option); found != query.options.end())
                text += concat("@", option, "=", found->second);
        }
        const auto near = query.options.find("near");
        return near == query.options.end() ? text : concat(text, "~", near->second);
    }
};

// A pattern is these six groups in this order; a look-up that lacks a part has an empty group for it.
constexpr std::string_view none = "()";
constexpr std::string_view tagPart = R"((?:([\w=:.\-]+)\.)?)";
constexpr std::string_view optionsPart = R"((?:\?([\w\-=&]+))?)";
constexpr std::string_view datacenterPart = R"((?:@([\w.\-]+))?)";
constexpr std::string_view nearPart = R"((?:~([\w.\-]+))?)";
constexpr std::string_view filtersPart = R"((?:\|([\w,]+))?)";

Selector parseSelector(QueryKind kind, std::string_view text, std::string_view name)
{
    const bool isService = kind == QueryKind::Service || kind == QueryKind::Connect;
    const golib::Regexp pattern(concat("^", isService ? tagPart : none, name, optionsPart, datacenterPart,
                                       isService || kind == QueryKind::Nodes ? nearPart : none,
                                       isService ? filtersPart : none, "$"));
    const golib::Regexp::Groups groups = pattern.find(text);
    if (groups.empty())
        fail("\"%1\" is not in the form that this look-up takes", text);
    Selector selector{{kind, std::string(groups[2]), std::string(groups[4])}, std::string(groups[1])};
    for (const std::string_view option : split(groups[3], "&")) {
        const auto [key, value, found] = cut(option, "=");
        if (!option.empty() && !isOneOf(key, {"ns", "partition", "peer", "sameness-group"}))
            fail("\"%1\" is not one of the options ns, partition, peer and sameness-group", key);
        if (!value.empty())
            selector.query.options.emplace(key, value);
    }
    if (!groups[5].empty())
        selector.query.options["near"] = groups[5];
    for (const std::string_view filter : split(groups[6].empty() ? "passing" : groups[6], ",")) {
        if (!isOneOf(filter, {"any", "passing", "warning", "critical", "maintenance", ""}))
            fail("\"%1\" is not one of the filters any, passing, warning, critical and maintenance", filter);
        if (!filter.empty())
            selector.filters.emplace_back(filter);
    }
    std::ranges::sort(selector.filters);
    return selector;
}

/// Each pass, each loop and each keystroke asks for the same few again. The result lasts until the next call.
const Selector& select(QueryKind kind, std::string_view text, std::string_view name)
{
    constexpr size_t mostRemembered = 4096;
    thread_local std::map<QueryKind, std::map<std::string, Selector, std::less<>>> remembered;
    auto& known = remembered[kind];
    if (const auto found = known.find(text); found != known.end())
        return found->second;
    if (known.size() >= mostRemembered)
        known.clear();
    return known.emplace(text, parseSelector(kind, text, name)).first->second;
}

std::string joined(const Call& call, std::string_view separator)
{
    return join(call.arguments | std::views::transform(&Value::text), separator);
}

Query sibling(Query query, QueryKind kind, std::string name = {})
{
    query.kind = kind;
    query.name = std::move(name);
    query.options.erase("near");
    return query;
}

/// Looks for near names only within the key's top folder, so that a typo costs one modest request.
std::string absentKey(Read& read, const Query& query, DataSource& source)
{
    const auto [folder, rest, hasFolder] = cut(query.name, "/");
    const Answer names =
        source.read(sibling(query, QueryKind::KeyNames, std::string(hasFolder ? folder.substr(0, 1) : "")));
    return absent(read, query.name, names.list<std::string>());
}

/// The key's value, or untyped nil if it is absent and `blocks` is false.
std::optional<Value> readKey(const Call& call, bool blocks)
{
    if (call.text(0).empty())
        return std::nullopt;
    const Selector& selector = select(QueryKind::Key, call.text(0), R"(/?([^@?]+))");
    const auto present = [blocks, query = selector.query](Read& read, DataSource& source) -> std::optional<Value> {
        if (read.answer.list<KeyValue>().empty()) {
            markEmpty(read, absentKey(read, query, source));
            return blocks ? std::nullopt : std::optional(Value());
        }
        const Value pair = pointersTo(keyPairType, read, addressesOf(read.answer.list<KeyValue>())).items().front();
        return pair.inside(pair.part(pair.object<KeyValue>().value));
    };
    return Pass::of(call).lookUp(call,
                                 {concat(blocks ? "kv.block(" : "kv.get(", selector.query.name, selector.suffix(), ")"),
                                  reading(selector.query), present});
}

Value keyOrDefault(const Call& call)
{
    const Value value = readKey(call, false).value_or(Value());
    Value result = value.text().empty() ? call[1] : value;
    result.origin.inherit({value.origin.read, value.origin.item});
    return result;
}

Value keyExists(const Call& call)
{
    const Value value = readKey(call, false).value_or(Value());
    Value exists = Value::boolean(!value.isNothing());
    exists.origin = value.origin;
    return exists;
}

Value listKeys(const Call& call)
{
    if (call.text(0).empty())
        return emptyListOf(keyPairType);
    const Selector& selector = select(QueryKind::Keys, call.text(0), R"(/?([^@?]+))");
    const std::string& prefix = selector.query.name;
    Query query = selector.query;
    query.name = withoutPrefix(prefix, "/");
    const auto present = [query](Read& read, DataSource&) {
        read.isUnknown = read.answer.list<KeyValue>().empty();
        if (read.isUnknown)
            markEmpty(read, phrase("absent: no key starts with \"%1\"", query.name));
        return Value::record(keyPairType, {read.answer.records, &read.answer.list<KeyValue>()});
    };
    Pass& pass = Pass::of(call);
    const Value all = pass.lookUp(call, {concat("kv.list(", prefix, selector.suffix(), ")"), reading(query), present})
                          .value_or(Value());
    const auto& stored = all.object<std::vector<KeyValue>>();
    const bool isDeep = call.name == "tree" || call.name == "safeTree";
    std::vector<KeyPair> pairs;
    pairs.reserve(stored.size());
    for (const KeyValue& pair : stored) {
        std::string_view name = withoutPrefix(pair.key, prefix);
        name.remove_prefix(std::min(name.find_first_not_of('/'), name.size()));
        if (!name.empty() && (isDeep ? !name.ends_with('/') : !contains(name, "/")))
            pairs.push_back({&pair, name});
    }
    pass.budget().spend(stored.size());
    if (pairs.empty() && call.name.starts_with("safe"))
        pass.waitFor(all);
    Values items = keyPairs(all, std::move(pairs));
    for (Value& item : items)
        item.origin.item = static_cast<uint32_t>(item.object<KeyPair>().stored - stored.data() + 1);
    return all.inside(Value::slice(types::sliceOf(types::pointerTo(keyPairType)), std::move(items)));
}

/// The agent fills each gap with the last instance, which shows where nothing sorts them afterwards.
void dropUnhealthyAsConsulDoes(std::vector<const Instance*>& instances)
{
    for (size_t at = 0; at < instances.size();) {
        if (aggregateStatus(instances[at]->checks) == "passing") {
            ++at;
        } else {
            instances[at] = instances.back();
            instances.pop_back();
        }
    }
}

std::optional<Value> presentInstances(const Selector& selector, Read& read, DataSource& source)
{
    const auto accepts = [&](std::string_view filter) { return std::ranges::binary_search(selector.filters, filter); };
    const auto lacksTag = [&](const Instance* instance) {
        const auto& tags = instance->service.tags;
        return !tags || std::ranges::none_of(*tags, [&](const std::string& tag) {
            return equalsIgnoringCase(tag, selector.tag);
        });
    };
    const std::vector<Instance>& all = read.answer.list<Instance>();
    std::vector<const Instance*> instances = addressesOf(all);
    if (!selector.tag.empty())
        std::erase_if(instances, lacksTag);
    const size_t tagged = instances.size();
    const bool keepsOrder = selector.query.options.contains("near");
    if (keepsOrder && selector.filters.size() == 1 && accepts("passing"))
        dropUnhealthyAsConsulDoes(instances);
    else if (!accepts("any"))
        std::erase_if(instances, [&](const Instance* instance) { return !accepts(aggregateStatus(instance->checks)); });
    const auto order = [](const Instance* instance) { return std::tie(instance->node.name, instance->service.id); };
    if (!keepsOrder && !std::ranges::is_sorted(instances, {}, order))
        std::ranges::sort(instances, {}, order);

    if (all.empty()) {
        const Answer services = source.read(sibling(selector.query, QueryKind::Services));
        markEmpty(read,
                  absent(read, selector.query.name,
                         services.list<ServiceSummary>() | std::views::transform(&ServiceSummary::name)));
    } else if (tagged == 0) {
        NearestName nearest(selector.tag);
        for (const Instance& instance : all)
            std::ranges::for_each(instance.service.tags.value_or(std::vector<std::string>()),
                                  [&](const std::string& tag) { nearest.consider(tag); });
        read.isUnknown = true;
        read.nearName = nearest.best();
        markEmpty(read,
                  nearest.best().empty()
                      ? phrase("no instance has the tag \"%1\"", selector.tag)
                      : phrase("no instance has the tag \"%1\"; did you mean \"%2\"?", selector.tag, nearest.best()));
    } else if (instances.empty()) {
        markEmpty(read,
                  accepts("passing") ? phrase("all instances are unhealthy (%1)", tagged)
                                     : phrase("no instance is %1", join(selector.filters, ", ")));
    }
    return pointersTo(healthServiceType, read, instances);
}

Value service(const Call& call)
{
    if (call.arguments.empty() || call.text(0).empty())
        return emptyListOf(healthServiceType);
    const Selector& selector =
        select(call.name == "connect" ? QueryKind::Connect : QueryKind::Service, joined(call, "|"), R"(([\w\-]+))");
    const std::string name =
        concat("health.", call.name, "(", selector.tag, selector.tag.empty() ? "" : ".", selector.query.name,
               selector.suffix(), selector.filters.empty() ? "" : "|", join(selector.filters, ","), ")");
    Query query = selector.query;
    query.name = toLower(query.name);
    const auto present = [selector](Read& read, DataSource& source) {
        return presentInstances(selector, read, source);
    };
    return Pass::of(call).lookUp(call, {name, reading(query), present}).value_or(emptyListOf(healthServiceType));
}

/// `services` and `nodes`.
template <typename Record, QueryKind kind, const Type& type>
Value catalog(const Call& call)
{
    const Selector& selector = select(kind, joined(call, ""), none);
    const auto present = [keepsOrder = selector.query.options.contains("near")](Read& read, DataSource&) {
        std::vector<const Record*> records = addressesOf(read.answer.list<Record>());
        if (!keepsOrder)
            std::ranges::stable_sort(records, {}, &Record::name);
        if (records.empty())
            markEmpty(read, phrase("there are none"));
        return pointersTo(type, read, records);
    };
    const std::string name =
        concat("catalog.", call.name, selector.suffix().empty() ? "" : concat("(", selector.suffix(), ")"));
    return Pass::of(call).lookUp(call, {name, reading(selector.query), present}).value_or(emptyListOf(type));
}

Value node(const Call& call)
{
    const std::string text = joined(call, "");
    const Selector& selector = select(QueryKind::Node, text, text.empty() ? none : R"(([\w.\-]+))");
    const auto fetch = [query = selector.query](DataSource& source) {
        if (!query.name.empty())
            return source.read(query);
        const Answer agent = source.read({QueryKind::LocalAgent});
        return agent.list<Node>().empty() ? agent : source.read({QueryKind::Node, agent.list<Node>().front().name});
    };
    const auto present = [query = selector.query](Read& read, DataSource& source) {
        if (!read.answer.list<NodeServices>().empty())
            return pointersTo(catalogNodeType, read, addressesOf(read.answer.list<NodeServices>())).items().front();
        const Answer nodes = source.read(sibling(query, QueryKind::Nodes));
        markEmpty(read, absent(read, query.name, nodes.list<Node>() | std::views::transform(&Node::name)));
        return Value::record(types::pointerTo(catalogNodeType), std::make_shared<const NodeServices>());
    };
    const std::string name =
        text.empty() ? "catalog.node" : concat("catalog.node(", selector.query.name, selector.suffix(), ")");
    return Pass::of(call).lookUp(call, {name, fetch, present}).value_or(Value());
}

Value datacenters(const Call& call)
{
    if (call.arguments.size() > 1)
        fail("it takes at most one argument");
    const auto fetch = [skipsFailing = !call.arguments.empty() && call[0].isTrue()](DataSource& source) {
        const Answer all = source.read({QueryKind::Datacenters});
        std::vector<std::string> names;
        for (const std::string& name : all.list<std::string>()) {
            const Answer probe = skipsFailing ? source.read({.kind = QueryKind::Services, .location = name}) : all;
            if (probe.state == Answer::State::Pending || probe.cause == Answer::Cause::NotCaptured)
                return probe;
            if (probe.hasValue())
                names.push_back(name);
        }
        std::ranges::sort(names);
        return all.hasValue() ? Answer::of(std::move(names)) : all;
    };
    const auto present = [](Read& read, DataSource&) { return Value::strings(read.answer.list<std::string>()); };
    return Pass::of(call)
        .lookUp(call, {"catalog.datacenters", fetch, present})
        .value_or(Value::slice(types::stringList, {}));
}

Value caRoots(const Call& call)
{
    const auto present = [](Read& read, DataSource&) {
        return pointersTo(caRootType, read, addressesOf(read.answer.list<JsonRecord>()));
    };
    return Pass::of(call)
        .lookUp(call, {"connect.caroots", reading({QueryKind::CaRoots}), present})
        .value_or(emptyListOf(caRootType));
}

Value caLeaf(const Call& call)
{
    if (call.arguments.empty() || call.text(0).empty())
        return {};
    const Value standIn = Pass::of(call).placeholder(
        call, phrase("caLeaf makes Consul issue a certificate, so a preview shows a placeholder."));
    return standIn.inside(Value::record(types::pointerTo(leafCertificateType), std::make_shared<const Value>(call[0])));
}

Value unsupported(const Call& call)
{
    const std::string name =
        concat("list.", call.name, call.name.ends_with("Services") ? concat("(", joined(call, ""), ")") : "");
    const Read read{name,
                    Read::Status::Blocked,
                    phrase("%1 cannot be previewed", call.name),
                    {},
                    Answer::failed(Answer::Cause::NotCaptured, {})};
    return Pass::of(call).note(call, read, Value::slice(types::list, {}));
}

constexpr auto rows = std::to_array<Function>({
    {"key(path string)", "The value of a Consul key. Waits until the key exists.",
     [](const Call& c) { return readKey(c, true).value_or(Value::string("")); }},
    {"keyExists(path string)", "Whether a Consul key exists.", keyExists},
    {"keyOrDefault(path string, default string)", "The value of a Consul key, or the default if it is absent or empty.",
     keyOrDefault},
    {"ls(prefix string)", "The keys directly below a prefix, each with Key, Value and Path.", listKeys},
    {"safeLs(prefix string)", "As ls, but waits while there are none.", listKeys},
    {"tree(prefix string)", "All the keys below a prefix, each with Key, Value and Path.", listKeys},
    {"safeTree(prefix string)", "As tree, but waits while there are none.", listKeys},
    {"service(selector ...string)", "The healthy instances of \"tag.name@datacenter~near|filters\".", service},
    {"connect(selector ...string)", "As service, for the instances that take a service's Connect traffic.", service},
    {"services(selector ...string)", "The Name and Tags of each Consul service.",
     catalog<ServiceSummary, QueryKind::Services, catalogSnippetType>},
    {"nodes(selector ...string)", "The nodes in Consul's catalog.", catalog<Node, QueryKind::Nodes, nodeType>},
    {"node(selector ...string)", "A Node and its Services; without a name, the agent's own.", node},
    {"datacenters(skipFailing ...bool)", "The names of Consul's datacenters.", datacenters},
    {"caRoots(unused ...string)", "The root certificates of Connect's authority.", caRoots},
    {"caLeaf(service ...string)", "A service's Connect certificate. A preview shows a placeholder.", caLeaf},
    {"partitions(unused ...string)", "Consul's admin partitions. Cannot be previewed.", unsupported},
    {"peerings(selector ...string)", "Consul's cluster peerings. Cannot be previewed.", unsupported},
    {"exportedServices|importedServices(partition ...string)",
     "The services shared with or by other partitions. Cannot be previewed.", unsupported},
});

} // namespace

std::span<const Function> consulFunctions()
{
    return rows;
}

} // namespace jobwright::render
