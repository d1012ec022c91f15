#include "backend/golib/regexp.h"
#include "backend/render/functions/consul_types.h"
#include "backend/render/functions/fields.h"

#include <array>
#include <ranges>

namespace jobwright::render {
namespace {

using namespace cluster;
using QueryKind = Query::Kind;

const Type serviceType{
    .name = "dependency.NomadService",
    .kind = Kind::Struct,
    .fields = {
        {"ID", member<&NomadService::id>},
        {"Name", member<&NomadService::name>},
        {"Node", member<&NomadService::nodeId>},
        {"Address", member<&NomadService::address>},
        {"Port", member<&NomadService::port>},
        {"Datacenter", member<&NomadService::datacenter>},
        {"Tags", [](const Value& self) { return sortedTags(self, self.object<NomadService>().tags); }},
        {"JobID", member<&NomadService::jobId>},
        {"AllocID", member<&NomadService::allocId>},
    }};

const Type snippetType{
    .name = "dependency.NomadServicesSnippet",
    .kind = Kind::Struct,
    .fields = {
        {"Name", member<&ServiceSummary::name>},
        {"Tags", [](const Value& self) { return sortedTags(self, self.object<ServiceSummary>().tags); }},
    }};

golib::Time timeOf(const Value& nanoseconds)
{
    return golib::Time{0}.plus(nanoseconds.toInt());
}

const gotemplate::FunctionTable nanoTimeMethods(std::vector<Function>{
    {"Time()", "", [](const Call& c) { return timeValue(timeOf(c.self)); }}});
const Type nanoTimeType{.name = "dependency.nanoTime",
                        .kind = Kind::Int,
                        .methods = &nanoTimeMethods,
                        .toString = [](const Value& self) { return timeType.toString(timeValue(timeOf(self))); }};

std::vector<Type::Field> metadataFields()
{
    return {
        {"Namespace", member<&NomadVariable::space>},
        {"Path", member<&NomadVariable::path>},
        {"CreateIndex", member<&NomadVariable::createIndex>},
        {"ModifyIndex", member<&NomadVariable::modifyIndex>},
        {"CreateTime", [](const Value& self) { return member<&NomadVariable::createTime>(self).as(nanoTimeType); }},
        {"ModifyTime", [](const Value& self) { return member<&NomadVariable::modifyTime>(self).as(nanoTimeType); }}};
}

const Type metadataType{.name = "dependency.NomadVarMeta",
                        .kind = Kind::Struct,
                        .fields = metadataFields(),
                        .toString = [](const Value& self) { return self.object<NomadVariable>().path; }};

Value itemsOf(const Value& variable);

const gotemplate::FunctionTable variableMethods(std::vector<Function>{
    {"Metadata()", "", [](const Call& c) { return c.self.as(types::pointerTo(metadataType)); },
     Function::Flow::Carries}});
const Type variableType{.name = "dependency.NomadVariable",
                        .kind = Kind::Struct,
                        .fields =
                            [] {
                                std::vector<Type::Field> fields = metadataFields();
                                fields.push_back({"Items", itemsOf});
                                return fields;
                            }(),
                        .methods = &variableMethods};

struct Item {
    Value key = Value::string("");
    Value value = Value::string("");
    Value variable;
};

template <Value Item::* field>
Value ofItem(const Value& self)
{
    return self.object<Item>().*field;
}

/// `Parent` and `Metadata`, of an item or of all of them.
Value variableOf(const Call& call)
{
    const Value variable =
        call.self.mapData() != nullptr ? call.self.mapData()->source : call.self.object<Item>().variable;
    Value result = variable.as(types::pointerTo(call.name == "Parent" ? variableType : metadataType));
    result.origin.holdsSecret = call.name == "Parent";
    return result;
}

const gotemplate::FunctionTable itemMethods(std::vector<Function>{
    {"String()", "", [](const Call& c) { return ofItem<&Item::value>(c.self); }},
    {"Parent|Metadata()", "", variableOf, Function::Flow::Carries},
});
const Type itemType{.name = "dependency.NomadVarItem",
                    .kind = Kind::Struct,
                    .fields = {{"Key", ofItem<&Item::key>}, {"Value", ofItem<&Item::value>}},
                    .methods = &itemMethods,
                    .toString = [](const Value& self) { return std::string(self.object<Item>().value.text()); },
                    .toJson = ofItem<&Item::value>};
const Type tupleType{.name = "struct { K string; V string }",
                     .kind = Kind::Struct,
                     .fields = {{"K", ofItem<&Item::key>}, {"V", ofItem<&Item::value>}}};

template <typename Pick>
Value eachItem(const Call& call, const Type& type, Pick pick)
{
    Values values;
    for (const auto& [key, item] : call.self.entries())
        values.push_back(call.self.inside(pick(item)));
    return Value::slice(type, std::move(values));
}

Value itemsMap(const Call& call)
{
    gotemplate::Entries entries;
    for (const auto& [key, item] : call.self.entries())
        entries.emplace(key, call.self.inside(ofItem<&Item::value>(item)));
    return Value::map(types::dictionary, std::move(entries));
}

const gotemplate::FunctionTable itemsMethods(std::vector<Function>{
    {"Keys()", "", [](const Call& c) { return eachItem(c, types::stringList, ofItem<&Item::key>); },
     Function::Flow::Carries},
    {"Values()", "", [](const Call& c) { return eachItem(c, types::stringList, ofItem<&Item::value>); },
     Function::Flow::Carries},
    {"Tuples()", "",
     [](const Call& c) {
         return eachItem(c, types::sliceOf(tupleType), [](const Value& item) { return item.as(tupleType); });
     },
     Function::Flow::Carries},
    {"ItemsMap()", "", itemsMap, Function::Flow::Carries},
    {"Parent|Metadata()", "", variableOf, Function::Flow::Carries},
});
const Type itemsType{.name = "dependency.NomadVarItems",
                     .kind = Kind::Map,
                     .element = &itemType,
                     .key = &types::string,
                     .methods = &itemsMethods};

/// A variable whose origin says that it is a placeholder has the names of its items, but not their values.
Value itemsOf(const Value& variable)
{
    gotemplate::Entries entries;
    for (const auto& [key, text] : variable.object<NomadVariable>().items) {
        Value value = variable.origin.isPlaceholder ? Value::string(phrase("<not captured>")) : variable.part(text);
        value.origin.isPlaceholder = variable.origin.isPlaceholder;
        value.origin.isSecret = !variable.origin.isPlaceholder;
        Value item = Value::record(itemType, std::make_shared<const Item>(Item{variable.part(key), value, variable}));
        item.origin.holdsSecret = value.origin.isSecret;
        item.origin.isPlaceholder = value.origin.isPlaceholder;
        entries.emplace(variable.part(key), std::move(item));
    }
    Value items = Value::map(itemsType, std::move(entries));
    items.mapData()->source = variable;
    return items;
}

/// Reads `path@namespace.region` into a query, and gives consul-template's spelling of it.
std::string selectVariable(const Call& call, std::string_view text, Query& query)
{
    const workload::Workload& workload = Pass::of(call).session().workload;
    const bool isList = query.kind == QueryKind::NomadVariables;
    const golib::Regexp pattern(isList ? R"(^/?([^@]*)(?:@([\w\-]+|\*))?(?:\.([\w\-]+))?$)"
                                       : R"(^/?([^@]+)(?:@([\w\-]+))?(?:\.([\w\-]+))?$)");
    const golib::Regexp::Groups groups = pattern.find(isList ? trimSpace(text) : trimAny(trimSpace(text), "/"));
    if (groups.empty())
        fail("\"%1\" is not in the form path@namespace.region", text);
    query.name = groups[1];
    query.space = groups[2].empty() ? workload.nomadNamespace : groups[2];
    query.location = groups[3];
    return concat(query.name, "@", query.space, ".", query.location.empty() ? workload.nomadRegion : query.location);
}

std::optional<Value> readVariable(const Call& call, bool blocks)
{
    if (call.text(0).empty())
        return std::nullopt;
    Query query{QueryKind::NomadVariable};
    const std::string name =
        concat(blocks ? "nomad.var.block(" : "nomad.var.get(", selectVariable(call, call.text(0), query), ")");
    const auto present = [blocks, query](Read& read, DataSource& source) -> std::optional<Value> {
        if (read.answer.list<NomadVariable>().empty()) {
            const Answer all = source.read({QueryKind::NomadVariables, "", query.location, query.space});
            markEmpty(
                read,
                absent(read, query.name, all.list<NomadVariable>() | std::views::transform(&NomadVariable::path)));
            return blocks ? std::nullopt : std::optional(Value::boolean(false));
        }
        if (!blocks)
            return Value::boolean(true);
        Value variable = Value::record(variableType, {read.answer.records, read.answer.list<NomadVariable>().data()});
        variable.origin.isPlaceholder = read.answer.isRedacted;
        if (read.answer.isRedacted) {
            read.status = Read::Status::Withheld;
            read.why = phrase("The snapshot was taken without secret values, so the preview shows placeholders.");
        }
        return itemsOf(variable).as(types::pointerTo(itemsType));
    };
    return Pass::of(call).lookUp(call, {name, reading(query), present});
}

Value listVariables(const Call& call)
{
    if (call.arguments.size() > 1)
        fail("it takes at most one prefix");
    Query query{QueryKind::NomadVariables};
    const std::string name =
        concat("nomad.var.list(", selectVariable(call, call.arguments.empty() ? "" : call.text(0), query), ")");
    const auto present = [](Read& read, DataSource&) {
        if (read.answer.list<NomadVariable>().empty())
            markEmpty(read, phrase("absent, or hidden from this token"));
        return pointersTo(metadataType, read, addressesOf(read.answer.list<NomadVariable>()));
    };
    Value list = Pass::of(call).lookUp(call, {name, reading(query), present}).value_or(emptyListOf(metadataType));
    if (list.size() == 0 && call.name.ends_with("Safe"))
        Pass::of(call).waitFor(list);
    return list;
}

Value listServices(const Call& call)
{
    const std::string text = join(call.arguments | std::views::transform(&Value::text), "");
    if (!golib::Regexp(R"(^(@[\w.\-]+)?$)").matches(text))
        fail("\"%1\" is not in the form @region", text);
    const Query query{QueryKind::NomadServices, "", std::string(withoutPrefix(text, "@")),
                      Pass::of(call).session().workload.nomadNamespace};
    const auto present = [](Read& read, DataSource&) {
        return pointersTo(snippetType, read, addressesOf(read.answer.list<ServiceSummary>()));
    };
    return Pass::of(call)
        .lookUp(call, {text.empty() ? "nomad.services" : concat("nomad.services(", text, ")"), reading(query), present})
        .value_or(emptyListOf(snippetType));
}

/// The instance's rank in Nomad's rendezvous hashing for `key`.
std::string rankOf(const NomadService& service, std::string_view key)
{
    std::string port(8, '\0');
    port[6] = static_cast<char>(service.port / 256);
    port[7] = static_cast<char>(service.port % 256);
    return golib::digest("MD5",
                         concat(port, service.allocId, service.id, service.space, service.address, service.name,
                                join(service.tags, ""), key));
}

Value service(const Call& call)
{
    const bool chooses = call.arguments.size() == 3;
    if ((!chooses && call.arguments.size() != 1) || !call.arguments.back().is(types::string)
        || (chooses && (!call[0].is(types::integer) || !call[1].is(types::string))))
        fail("it takes a service; or a count of type int, a key and a service");
    const std::string text(call.arguments.back().text());
    const golib::Regexp::Groups groups = golib::Regexp(R"(^(?:([\w=:.\-]+)\.)?([\w\-]+)(?:@([\w.\-]+))?$)").find(text);
    if (groups.empty())
        fail("\"%1\" is not in the form tag.name@region", text);
    const Query query{QueryKind::NomadService, std::string(groups[2]), std::string(groups[3]),
                      Pass::of(call).session().workload.nomadNamespace};
    const std::string key(chooses ? call.text(1) : "");
    const auto present = [query, key, tag = std::string(groups[1]), count = chooses ? call.integer(0) : -1,
                          chooses](Read& read, DataSource& source) -> std::optional<Value> {
        std::vector<const NomadService*> instances = addressesOf(read.answer.list<NomadService>());
        if (chooses && (count < 0 || key.empty())) {
            read.why = phrase("Nomad refuses a negative count or an empty key");
            return std::nullopt;
        }
        if (chooses) {
            std::multimap<std::string, const NomadService*> ranked;
            for (const NomadService* instance : instances)
                ranked.emplace(rankOf(*instance, key), instance);
            std::ranges::copy(ranked | std::views::values, instances.begin());
            instances.resize(std::min<size_t>(instances.size(), count));
        }
        std::erase_if(instances, [&](const NomadService* s) {
            return !tag.empty() && std::ranges::find(s->tags, tag) == s->tags.end();
        });
        if (read.answer.list<NomadService>().empty()) {
            const Answer all = source.read({QueryKind::NomadServices, "", query.location, query.space});
            markEmpty(
                read,
                absent(read, query.name, all.list<ServiceSummary>() | std::views::transform(&ServiceSummary::name)));
        } else if (instances.empty()) {
            read.isUnknown = !chooses;
            markEmpty(read, phrase("no instance has the tag \"%1\"", tag));
        }
        return pointersTo(serviceType, read, instances);
    };
    const std::string name =
        concat("nomad.service(", text, chooses ? concat(":", std::to_string(call.integer(0)), "|", key) : "", ")");
    return Pass::of(call).lookUp(call, {name, reading(query), present}).value_or(emptyListOf(serviceType));
}

constexpr auto rows = std::to_array<Function>({
    {"nomadService(selector ...any)",
     "The instances of \"tag.name@region\"; with a count and a key first, a stable choice of them.", service},
    {"nomadServices(selector ...string)", "The Name and Tags of each Nomad service.", listServices},
    {"nomadVar(path string)", "The items of the variable \"path@namespace.region\". Waits until it exists.",
     [](const Call& c) { return readVariable(c, true).value_or(Value::zero(types::pointerTo(itemsType))); }},
    {"nomadVarExists(path string)", "Whether a Nomad variable exists.",
     [](const Call& c) { return readVariable(c, false).value_or(Value::boolean(false)); }},
    {"nomadVarList(prefix ...string)", "The variables whose paths start with the prefix, without their items.",
     listVariables},
    {"nomadVarListSafe(prefix ...string)", "As nomadVarList, but waits while there are none.", listVariables},
});

} // namespace

std::span<const Function> nomadFunctions()
{
    return rows;
}

const Type& nomadServiceRecord()
{
    return serviceType;
}

const Type& nomadSnippetRecord()
{
    return snippetType;
}

const Type& nomadItemsRecord()
{
    return itemsType;
}

const Type& nomadMetadataRecord()
{
    return metadataType;
}

} // namespace jobwright::render
