#include "backend/cluster/overlay.h"

#include "backend/text/strings.h"
#include "backend/text/unicode.h"
#include "backend/text/wording.h"

#include <set>

namespace jobwright::cluster {
namespace {

using Kind = Query::Kind;

/// A list can be changed if it is there, or if the data below just does not cover it.
bool isChangeable(const Answer& below)
{
    return below.hasValue() || below.cause == Answer::Cause::NotCaptured;
}

template <typename Record>
Answer changed(const Answer& below, std::vector<Record> records)
{
    Answer answer = Answer::of(std::move(records));
    answer.why = below.cause == Answer::Cause::NotCaptured ? phrase("only the what-if changes are known") : below.why;
    answer.cause = below.hasValue() ? below.cause : answer.cause;
    return answer;
}

std::vector<Check> checksFor(const Change& change, const std::string& node)
{
    return {{.node = node,
             .id = "service:" + change.id,
             .name = "what-if",
             .status = change.value.empty() ? "passing" : change.value,
             .serviceId = change.id,
             .serviceName = change.name}};
}

std::string madeUpNode(const Change& change)
{
    return "node-" + change.id;
}

Instance instanceFor(const Change& change)
{
    const Node node{.name = change.node.empty() ? madeUpNode(change) : change.node, .address = change.address};
    return {node,
            {.id = change.id,
             .name = change.name,
             .address = change.address,
             .port = change.port,
             .tags = change.tags,
             .weights = {1, 1}},
            checksFor(change, node.name)};
}

} // namespace

std::string Change::describe() const
{
    switch (kind) {
    case Kind::PutKey: return phrase("Key %1 is set to \"%2\"", name, abbreviated(value));
    case Kind::DeleteKey: return phrase("Key %1 is deleted", name);
    case Kind::Register: return phrase("Instance %1 of %2 is registered at %3:%4", id, name, address, port);
    case Kind::Deregister: return phrase("Instance %1 of %2 is removed", id, name);
    case Kind::SetStatus: return phrase("Instance %1 of %2 turns %3", id, name, value);
    default: return phrase("Item %1 of the variable %2 is set", id, name);
    }
}

Query Change::query() const
{
    if (kind == Kind::PutKey || kind == Kind::DeleteKey)
        return {Query::Kind::Key, name};
    if (kind == Kind::PutVariable)
        return {Query::Kind::NomadVariable, name, "", space};
    return space.empty() ? Query{Query::Kind::Service, toLower(name)}
                         : Query{Query::Kind::NomadService, name, "", space};
}

bool Change::mayAffect(const Query& other) const
{
    using enum Query::Kind;
    const Query own = query();
    if (other.kind == own.kind)
        return other.name == own.name;
    const bool isListing = (own.kind == Key && (other.kind == Keys || other.kind == KeyNames))
        || (own.kind == Service && other.kind == Services) || (own.kind == NomadService && other.kind == NomadServices)
        || (own.kind == NomadVariable && other.kind == NomadVariables);
    return isListing && own.name.starts_with(other.name);
}

Overlay::Overlay(std::shared_ptr<DataSource> base, const std::vector<Change>& changes) : m_base(std::move(base))
{
    for (const Change& change : changes)
        apply(change);
}

void Overlay::apply(const Change& change)
{
    if (change.kind == Change::Kind::PutKey || change.kind == Change::Kind::DeleteKey) {
        m_keys[change.name] = change.kind == Change::Kind::PutKey ? std::optional(change.value) : std::nullopt;
    } else if (change.kind == Change::Kind::PutVariable) {
        m_variables[{change.space, change.name}][change.id] = change.value;
    } else {
        Instances& instances = m_services[{change.space, change.query().name}];
        const bool isOnMadeUpNode = change.node == madeUpNode(change) && instances.contains({change.id, ""});
        const auto [entry, isNew] = instances.try_emplace({change.id, isOnMadeUpNode ? "" : change.node}, change);
        if (change.kind == Change::Kind::SetStatus)
            entry->second.value = change.value;
        else if (!isNew)
            entry->second = change;
    }
}

bool Overlay::isLocal(const Query& query) const
{
    if (query.location.empty())
        return true;
    const Answer places = m_base->read({query.agent() == Agent::Consul ? Kind::Datacenters : Kind::NomadRegions});
    return !places.list<std::string>().empty() && places.list<std::string>().front() == query.location;
}

Answer Overlay::read(const Query& query)
{
    if (!isLocal(query))
        return m_base->read(query);
    if (const auto found = query.kind == Kind::Key ? m_keys.find(query.name) : m_keys.end(); found != m_keys.end())
        return found->second ? Answer::of(std::vector{KeyValue{query.name, *found->second}}) : Answer::absent();
    Answer below = m_base->read(query);
    switch (query.kind) {
    case Kind::Keys:
    case Kind::KeyNames: return readKeys(query, below);
    case Kind::Service:
    case Kind::NomadService: return readInstances(query, below);
    case Kind::Services:
    case Kind::NomadServices: return readServices(query, below);
    case Kind::NomadVariable:
    case Kind::NomadVariables: return readVariables(query, below);
    default: return below;
    }
}

Answer Overlay::readKeys(const Query& query, const Answer& below) const
{
    auto change = m_keys.lower_bound(query.name);
    if (!isChangeable(below) || change == m_keys.end() || !change->first.starts_with(query.name))
        return below;
    std::vector<KeyValue> pairs = below.list<KeyValue>();
    for (const std::string& name : below.list<std::string>())
        pairs.push_back({name});
    std::erase_if(pairs, [this](const KeyValue& pair) { return m_keys.contains(pair.key); });
    const auto kept = std::ssize(pairs);
    for (; change != m_keys.end() && change->first.starts_with(query.name); ++change) {
        if (change->second)
            pairs.push_back({change->first, *change->second});
    }
    std::ranges::inplace_merge(pairs, pairs.begin() + kept, {}, &KeyValue::key);
    if (query.kind == Kind::Keys)
        return changed(below, std::move(pairs));
    std::vector<std::string> names;
    std::ranges::transform(pairs, std::back_inserter(names), &KeyValue::key);
    return changed(below, std::move(names));
}

Answer Overlay::readInstances(const Query& query, const Answer& below) const
{
    const auto found = m_services.find({query.space, query.name});
    if (found == m_services.end() || !isChangeable(below))
        return below;
    const Instances& changes = found->second;
    const auto changeTo = [&](const std::string& id, const std::string& node) -> const Change* {
        const auto own = changes.find({id, node});
        const auto change = own != changes.end() ? own : changes.find({id, ""});
        return change != changes.end() ? &change->second : nullptr;
    };
    const auto replaces = [](const Change* change) {
        return change != nullptr && change->kind != Change::Kind::SetStatus;
    };
    std::vector<Instance> instances = below.list<Instance>();
    std::vector<NomadService> nomads = below.list<NomadService>();
    std::erase_if(instances, [&](const Instance& instance) {
        return replaces(changeTo(instance.service.id, instance.node.name));
    });
    std::erase_if(nomads, [&](const NomadService& service) { return replaces(changeTo(service.id, "")); });
    for (Instance& instance : instances) {
        if (const Change* change = changeTo(instance.service.id, instance.node.name))
            instance.checks = checksFor(*change, instance.node.name);
    }
    for (const auto& [key, change] : changes) {
        if (change.kind == Change::Kind::Register && query.kind == Kind::Service)
            instances.push_back(instanceFor(change));
        else if (change.kind == Change::Kind::Register)
            nomads.push_back({.id = change.id,
                              .name = change.name,
                              .space = change.space,
                              .address = change.address,
                              .port = change.port,
                              .tags = change.tags});
    }
    return query.kind == Kind::Service ? changed(below, std::move(instances)) : changed(below, std::move(nomads));
}

Answer Overlay::readServices(const Query& query, const Answer& below)
{
    if (m_services.empty() || !isChangeable(below))
        return below;
    std::vector<ServiceSummary> summaries = below.list<ServiceSummary>();
    for (const auto& [scoped, changes] : m_services) {
        const std::string& space = scoped.first;
        if (space != query.space && (query.space != "*" || space.empty()))
            continue;
        const Change& any = changes.begin()->second;
        const Answer now = read(any.query());
        if (!now.hasValue())
            return now;
        std::erase_if(summaries, [&](const ServiceSummary& s) {
            return s.space == space && equalsIgnoringCase(s.name, any.name);
        });
        std::set<std::string> tags;
        for (const Instance& instance : now.list<Instance>())
            std::ranges::copy(instance.service.tags.value_or(std::vector<std::string>()),
                              std::inserter(tags, tags.end()));
        for (const NomadService& service : now.list<NomadService>())
            tags.insert(service.tags.begin(), service.tags.end());
        if (!now.list<Instance>().empty() || !now.list<NomadService>().empty())
            summaries.push_back({any.name, {tags.begin(), tags.end()}, space});
    }
    std::ranges::stable_sort(summaries, {}, &ServiceSummary::name);
    return changed(below, std::move(summaries));
}

Answer Overlay::readVariables(const Query& query, const Answer& below) const
{
    std::vector<NomadVariable> variables = below.list<NomadVariable>();
    const bool isList = query.kind == Kind::NomadVariables;
    bool hasChanged = false;
    for (const auto& [scoped, items] : m_variables) {
        const std::string& space = scoped.first;
        const std::string& path = scoped.second;
        if ((query.space != space && query.space != "*")
            || (isList ? !path.starts_with(query.name) : path != query.name))
            continue;
        hasChanged = true;
        const auto found =
            std::ranges::find_if(variables, [&](const NomadVariable& v) { return v.space == space && v.path == path; });
        NomadVariable& variable =
            found != variables.end() ? *found : variables.emplace_back(NomadVariable{space, path});
        for (auto& [name, value] : variable.items)
            value = below.isRedacted ? phrase("<not captured>") : value;
        for (const auto& [name, value] : isList ? std::map<std::string, std::string>() : items)
            variable.items[name] = value;
    }
    std::ranges::stable_sort(variables, {}, &NomadVariable::path);
    return hasChanged && (isChangeable(below) || below.state == Answer::State::Absent)
        ? changed(below, std::move(variables))
        : below;
}

std::shared_ptr<Snapshot> Overlay::appliedTo(const Snapshot& base)
{
    Answers answers = base.answers();
    for (const auto& [key, value] : m_keys)
        answers[{Kind::Key, key}];
    for (const auto& [scoped, changes] : m_services)
        answers[changes.begin()->second.query()];
    for (const auto& [scoped, items] : m_variables)
        answers[{Kind::NomadVariable, scoped.second, "", scoped.first}];
    for (auto& [query, answer] : answers)
        answer = read(query);
    std::erase_if(answers, [](const auto& entry) { return entry.second.state == Answer::State::Pending; });
    return std::make_shared<Snapshot>(base.header(), std::move(answers));
}

} // namespace jobwright::cluster
