#include "backend/cluster/snapshot.h"

#include "backend/text/strings.h"
#include "backend/text/unicode.h"

namespace jobwright::cluster {
namespace {

using Kind = Query::Kind;

/// `source` with `records` in place of its own, keeping any note that it may be incomplete.
template <typename Record>
Answer narrowed(const Answer& source, std::vector<Record> records)
{
    Answer answer = source;
    if (source.hasValue())
        answer.records = std::make_shared<const Records>(std::move(records));
    return answer;
}

/// What a listing does not hold. If the token could see only a part of it, that proves nothing.
Answer missingFrom(const Answer& listing)
{
    return listing.cause == Answer::Cause::Denied ? Answer::failed(listing.cause, listing.why) : Answer::absent();
}

template <typename Record, typename Predicate>
std::vector<Record> where(const Answer& answer, Predicate keeps)
{
    std::vector<Record> kept;
    std::ranges::copy_if(answer.list<Record>(), std::back_inserter(kept), keeps);
    return kept;
}

Query like(Query query, Kind kind, std::string name = {})
{
    query.kind = kind;
    query.name = std::move(name);
    return query;
}

} // namespace

std::shared_ptr<Snapshot> Snapshot::empty()
{
    return std::make_shared<Snapshot>(
        Header(),
        Answers{{{Kind::Datacenters}, Answer::of(std::vector<std::string>{"dc1"})},
                {{Kind::Keys}, Answer::of(std::vector<KeyValue>())},
                {{Kind::Nodes}, Answer::of(std::vector<Node>())},
                {{Kind::Services}, Answer::of(std::vector<ServiceSummary>())},
                {{.kind = Kind::NomadServices, .space = "*"}, Answer::of(std::vector<ServiceSummary>())},
                {{.kind = Kind::NomadVariables, .space = "*"}, Answer::of(std::vector<NomadVariable>())}});
}

const Answer* Snapshot::recorded(const Query& query) const
{
    const auto found = m_answers.find(query);
    return found == m_answers.end() ? nullptr : &found->second;
}

std::vector<std::string> Snapshot::gaps() const
{
    std::vector<std::string> sentences;
    for (const auto& [query, answer] : m_answers) {
        if (!answer.why.empty())
            sentences.push_back(concat(kindName(query.kind), "(", query.name, "): ", answer.why));
    }
    return sentences;
}

Answer Snapshot::read(const Query& query)
{
    if (const Answer* answer = recorded(query))
        return *answer;
    constexpr size_t mostRemembered = 20'000;
    const std::lock_guard lock(m_mutex);
    if (const auto found = m_derived.find(query); found != m_derived.end())
        return found->second;
    if (m_derived.size() > mostRemembered)
        m_derived.clear();
    return m_derived[query] = derive(query).value_or(
               Answer::failed(Answer::Cause::NotCaptured, phrase("not captured in this snapshot")));
}

Snapshot::Derived Snapshot::derive(Query query) const
{
    const bool isConsul = query.agent() == Agent::Consul;
    if (const Answer* places =
            query.location.empty() ? nullptr : recorded({isConsul ? Kind::Datacenters : Kind::NomadRegions})) {
        const std::vector<std::string>& known = places->list<std::string>();
        if (isConsul && places->hasValue() && std::ranges::find(known, query.location) == known.end())
            return noSuchDatacenter(query.location, known);
        // Consul lists the nearest datacenter, its own, first.
        if (!known.empty() && known.front() == query.location && (isConsul || known.size() == 1))
            query.location.clear();
    }
    if (const Answer* answer = recorded(query))
        return *answer;
    if (query.options.erase("near") > 0) {
        Derived answer = derive(query);
        if (answer && answer->hasValue() && answer->why.empty())
            answer->why = phrase("distances are not in this snapshot, so the order is Consul's usual one");
        return answer;
    }
    if (query.kind >= Kind::Key && query.kind <= Kind::KeyNames)
        return deriveKeys(query);
    if (isConsul)
        return deriveCatalog(query);
    return query.agent() == Agent::Nomad ? deriveNomad(query) : deriveVault(query);
}

Snapshot::Derived Snapshot::deriveKeys(const Query& query) const
{
    for (size_t size = query.name.size() + 1; size-- > 0;) {
        const Answer* wider = recorded(like(query, Kind::Keys, query.name.substr(0, size)));
        if (wider == nullptr || !wider->hasValue())
            continue;
        const std::vector<KeyValue>& all = wider->list<KeyValue>();
        const auto first = std::ranges::lower_bound(all, query.name, {}, &KeyValue::key);
        if (query.kind == Kind::Key && first != all.end() && first->key == query.name)
            return Answer::of(std::vector{*first});
        if (query.kind == Kind::Key)
            return missingFrom(*wider);
        const auto last = std::partition_point(first, all.end(),
                                               [&](const KeyValue& pair) { return pair.key.starts_with(query.name); });
        if (query.kind == Kind::Keys)
            return narrowed(*wider, std::vector(first, last));
        std::vector<std::string> names;
        std::transform(first, last, std::back_inserter(names), [](const KeyValue& pair) { return pair.key; });
        return narrowed(*wider, std::move(names));
    }
    return std::nullopt;
}

Snapshot::Derived Snapshot::deriveCatalog(const Query& query) const
{
    const Answer* services = recorded(like(query, Kind::Services));
    if (services == nullptr || !services->hasValue() || query.kind < Kind::Node || query.kind > Kind::Connect)
        return std::nullopt;
    std::vector<Instance> instances;
    std::vector<std::string> names;
    for (const ServiceSummary& summary : services->list<ServiceSummary>())
        names.push_back(toLower(summary.name));
    std::ranges::sort(names);
    names.erase(std::unique(names.begin(), names.end()), names.end());
    if (query.kind == Kind::Service)
        return std::ranges::binary_search(names, query.name) ? Derived() : narrowed(*services, instances);
    for (const std::string& name : names) {
        const Answer* service = recorded(like(query, Kind::Service, name));
        if (service == nullptr || !service->hasValue())
            return std::nullopt;
        std::ranges::copy_if(service->list<Instance>(), std::back_inserter(instances), [&](const Instance& instance) {
            return equalsIgnoringCase(query.kind == Kind::Node ? instance.node.name : instance.service.connectsTo,
                                      query.name);
        });
    }
    if (query.kind == Kind::Connect)
        return narrowed(*services, std::move(instances));
    const Answer* nodes = recorded(like(query, Kind::Nodes));
    if (nodes == nullptr || !nodes->hasValue())
        return std::nullopt;
    const auto found = where<Node>(*nodes, [&](const Node& node) { return equalsIgnoringCase(node.name, query.name); });
    if (found.empty())
        return missingFrom(*nodes);
    NodeServices record{found.front()};
    for (const Instance& instance : instances)
        record.services.push_back(instance.service);
    return narrowed(*services, std::vector{std::move(record)});
}

Snapshot::Derived Snapshot::deriveNomad(const Query& query) const
{
    const bool isAboutVariables = query.kind >= Kind::NomadVariables;
    const Answer* all =
        recorded({isAboutVariables ? Kind::NomadVariables : Kind::NomadServices, "", query.location, "*"});
    if (all == nullptr || !all->hasValue() || query.kind < Kind::NomadServices)
        return std::nullopt;
    const auto isInSpace = [&](const auto& record) { return query.space == "*" || record.space == query.space; };
    if (query.kind == Kind::NomadServices)
        return narrowed(*all, where<ServiceSummary>(*all, isInSpace));
    if (query.kind == Kind::NomadService) {
        const auto listed =
            where<ServiceSummary>(*all, [&](const ServiceSummary& s) { return isInSpace(s) && s.name == query.name; });
        return listed.empty() ? narrowed(*all, std::vector<NomadService>()) : Derived();
    }
    auto listed = where<NomadVariable>(*all, [&](const NomadVariable& variable) {
        return isInSpace(variable)
            && (query.kind == Kind::NomadVariable ? variable.path == query.name
                                                  : variable.path.starts_with(query.name));
    });
    if (query.kind == Kind::NomadVariables)
        return narrowed(*all, std::move(listed));
    return listed.empty() ? missingFrom(*all) : Derived();
}

Snapshot::Derived Snapshot::deriveVault(const Query& query) const
{
    const std::string folder = query.name + "/";
    for (auto entry = m_answers.lower_bound({Kind::VaultMounts});
         entry != m_answers.end() && entry->first.kind <= Kind::VaultMount; ++entry) {
        for (const VaultMount& mount : entry->second.list<VaultMount>()) {
            if (!folder.starts_with(mount.path))
                continue;
            if (query.kind == Kind::VaultMount)
                return Answer::of(std::vector{mount});
            // A whole capture walks every folder, so what it lacks was not there, unless a folder was refused.
            const auto isRefusedFolder = [&](const Answers::value_type& other) {
                return other.first.kind == Kind::VaultList && !other.second.hasValue()
                    && (other.first.name + "/").starts_with(mount.path);
            };
            if (entry->first.kind == Kind::VaultMounts && mount.type == "kv"
                && std::ranges::none_of(m_answers, isRefusedFolder))
                return query.kind == Kind::VaultList ? Answer::of(std::vector<std::string>()) : Answer::absent();
        }
    }
    return std::nullopt;
}

} // namespace jobwright::cluster
