#include "backend/timeline/scenario.h"

#include "backend/golib/json_reader.h"
#include "backend/golib/json_writer.h"
#include "backend/text/strings.h"
#include "backend/text/unicode.h"

#include <array>

namespace jobwright::timeline {
namespace {

using cluster::Change;

/// The changes to data come first, in the order of their kinds; the others follow in the order of theirs.
constexpr auto eventNames =
    std::to_array<std::string_view>({"kv_put", "kv_delete", "register", "deregister", "set_status", "variable_put",
                                     "stop", "crash", "lose_consul", "deploy", "promote"});
constexpr size_t changeKinds = 6;
constexpr int64_t assumedRun = 3 * golib::second;

void requireOnly(const json::Node& object, std::span<const std::string_view> names)
{
    if (object.kind() != json::Node::Kind::Object)
        throw json::Error(phrase("this needs an object"), object.offset());
    for (const json::Node& member : object) {
        if (std::ranges::count(names, member.key()) == 0)
            throw json::Error(phrase("\"%1\" is not one of %2", abbreviated(member.key()), join(names, ", ")),
                              member.offset());
    }
}

void requireOnly(const json::Node& object, std::initializer_list<std::string_view> names)
{
    requireOnly(object, std::span(names.begin(), names.end()));
}

std::optional<int64_t> durationIn(const json::Node& node)
{
    const std::optional<int64_t> duration = golib::parseDuration(node.text());
    if (!node.isNull() && (!duration || *duration < 0 || *duration > golib::eternity))
        throw json::Error(phrase("this needs a duration such as \"90s\", of at most a year"), node.offset());
    return duration;
}

int numberIn(const json::Node& node)
{
    const std::optional<uint16_t> number = node.isNull() ? 0 : toInteger<uint16_t>(node.text());
    if (!number)
        throw json::Error(phrase("This needs a whole number from %1 to %2.", 0, UINT16_MAX), node.offset());
    return *number;
}

Change readChange(Change::Kind kind, const json::Node& node)
{
    requireOnly(
        node,
        {"key", "value", "service", "id", "address", "port", "status", "tags", "path", "item", "namespace", "node"});
    Change change{kind,
                  concat(node["key"].text(), node["service"].text(), node["path"].text()),
                  concat(node["id"].text(), node["item"].text()),
                  concat(node["value"].text(), node["status"].text()),
                  node["address"].string(),
                  numberIn(node["port"]),
                  node["tags"].strings(),
                  node["namespace"].string(),
                  node["node"].string()};
    if (change.name.empty())
        throw json::Error(phrase("this event does not name its key, service or path"), node.offset());
    if (change.isAboutInstance() && !isOneOf(change.value, {"", "passing", "warning", "critical"}))
        throw json::Error(phrase("a status is passing, warning or critical"), node.offset());
    if (kind == Change::Kind::PutVariable && change.space.empty())
        change.space = "default";
    if (!node["service"].isNull() && change.id.empty())
        change.id = change.name;
    return change;
}

Happening readEvent(const json::Node& node)
{
    std::vector<std::string_view> names(eventNames.begin(), eventNames.end());
    names.emplace_back("at");
    requireOnly(node, names);
    const std::optional<int64_t> at = durationIn(node["at"]);
    if (!at || node.size() != 2)
        throw json::Error(phrase("an event has \"at\" and one thing that happens"), node.offset());
    const json::Node& what = (*node.begin()).key() == "at" ? *[&] {
        auto second = node.begin();
        ++second;
        return &*second;
    }()
                                                           : *node.begin();
    const size_t kind = std::ranges::find(eventNames, what.key()) - eventNames.begin();
    if (kind < changeKinds)
        return {*at, Happening::Kind::Data, readChange(static_cast<Change::Kind>(kind), what)};
    if (kind == eventNames.size())
        throw json::Error(phrase("an event has \"at\" and one thing that happens"), node.offset());
    requireOnly(what, {"task", "for"});
    return {*at,
            static_cast<Happening::Kind>(kind - changeKinds + 1),
            {},
            what["task"].string(),
            durationIn(what["for"]).value_or(0)};
}

void writeEvent(json::Writer& json, const Happening& event)
{
    const Change& change = event.change;
    const auto writeText = [&](std::string_view name, std::string_view text) {
        if (!text.empty())
            json.key(name).string(text);
    };
    const bool isData = event.kind == Happening::Kind::Data;
    json.beginObject().key("at").string(golib::formatDuration(event.at));
    json.key(eventNames.at(isData ? static_cast<size_t>(change.kind)
                                  : changeKinds + static_cast<size_t>(event.kind) - 1))
        .beginObject();
    const bool isVariable = change.kind == Change::Kind::PutVariable;
    const bool isService = change.isAboutInstance();
    writeText(isService ? "service" : (isVariable ? "path" : "key"), change.name);
    writeText(isVariable ? "item" : "id", change.id);
    writeText(isService ? "status" : "value", change.value);
    writeText("node", change.node);
    writeText("address", change.address);
    writeText("namespace", change.space);
    if (change.port != 0)
        json.key("port").integer(change.port);
    if (!change.tags.empty())
        json.key("tags").strings(change.tags);
    writeText("task", event.task);
    writeText("for", event.lasts > 0 ? golib::formatDuration(event.lasts) : "");
    json.endObject().endObject();
}

} // namespace

std::optional<Version> Version::parse(std::string_view text)
{
    const std::vector<std::string_view> parts = split(withoutPrefix(text, "v"), ".");
    std::array<int, 3> numbers{};
    for (size_t index = 0; index < parts.size(); ++index) {
        if (index == numbers.size() || !toInteger<uint16_t>(parts[index]))
            return std::nullopt;
        numbers.at(index) = *toInteger<uint16_t>(parts[index]);
    }
    return Version{numbers[0], numbers[1], numbers[2]};
}

std::string Version::toString() const
{
    return concat(std::to_string(major), ".", std::to_string(minor), ".", std::to_string(patch));
}

workload::Wait Versions::waitOf(const workload::Template& source) const
{
    // The default wait took effect with a fix in each of three series.
    const bool hasDefault = nomad >= Version{1, 7, 7}
        || (nomad.major == 1 && ((nomad.minor == 6 && nomad.patch >= 10) || (nomad.minor == 5 && nomad.patch >= 17)));
    return source.wait.value_or(hasDefault ? workload::Wait{5 * golib::second, 4 * golib::minute} : workload::Wait());
}

std::string Happening::describe() const
{
    switch (kind) {
    case Kind::Data: return change.describe();
    case Kind::Stop: return phrase("The job is stopped");
    case Kind::Crash: return phrase("%1 crashes", task);
    case Kind::LoseConsul: return phrase("Consul is away for %1", golib::formatDuration(lasts));
    case Kind::Deploy: return phrase("A new version is deployed");
    default: return phrase("The canaries are promoted");
    }
}

Outcome<Scenario> Scenario::fromJson(std::string_view text)
{
    text = withoutPrefix(text, byteOrderMark);
    return attempt([text] {
        try {
            const json::Document document(text);
            const json::Node& root = document.root();
            if (root["version"].integer() > formatVersion)
                fail("This scenario has format version %1, and this Jobwright reads up to version %2. Use a newer "
                     "Jobwright.",
                     root["version"].text(), formatVersion);
            requireOnly(root, {"version", "until", "kv", "tasks", "events"});
            for (const json::Node& part : root) {
                if (part.key() == "events" && part.kind() != json::Node::Kind::Array && !part.isNull())
                    throw json::Error(phrase("this needs a list"), part.offset());
                if (isOneOf(part.key(), {"kv", "tasks"}) && part.kind() != json::Node::Kind::Object && !part.isNull())
                    throw json::Error(phrase("this needs an object"), part.offset());
            }
            Scenario scenario{.until = durationIn(root["until"]), .isAssumed = false};
            for (const json::Node& key : root["kv"])
                scenario.keys[std::string(key.key())] = key.text();
            for (const json::Node& task : root["tasks"]) {
                requireOnly(task, {"runs_for", "exit_code", "healthy_after", "starts_in"});
                scenario.tasks[std::string(task.key())] = {durationIn(task["runs_for"]), numberIn(task["exit_code"]),
                                                           durationIn(task["healthy_after"]).value_or(0),
                                                           durationIn(task["starts_in"])};
            }
            for (const json::Node& event : root["events"])
                scenario.events.push_back(readEvent(event));
            return scenario;
        } catch (const json::Error& error) {
            fail("The scenario has a mistake at line %1: %2",
                 std::ranges::count(text.substr(0, error.offset), '\n') + 1, error.what());
        }
    });
}

std::string Scenario::toJson() const
{
    json::Writer json({.indent = 2, .escapesHtml = false, .deepestIndented = 2});
    const auto writeDuration = [&](std::string_view name, std::optional<int64_t> duration) {
        if (duration)
            json.key(name).string(golib::formatDuration(*duration));
    };
    json.beginObject().key("version").integer(formatVersion);
    writeDuration("until", until);
    json.key("kv").beginObject();
    for (const auto& [key, value] : keys)
        json.key(key).string(value);
    json.endObject().key("tasks").beginObject();
    for (const auto& [path, task] : tasks) {
        json.key(path).beginObject();
        writeDuration("starts_in", task.startsIn);
        writeDuration("healthy_after", task.healthyAfter > 0 ? std::optional(task.healthyAfter) : std::nullopt);
        writeDuration("runs_for", task.runsFor);
        if (task.runsFor || task.exitCode != 0)
            json.key("exit_code").integer(task.exitCode);
        json.endObject();
    }
    json.endObject().key("events").beginArray();
    for (const Happening& event : events)
        writeEvent(json, event);
    return json.endArray().endObject().take() + "\n";
}

Behaviour Scenario::of(const workload::Process& process) const
{
    if (const auto found = tasks.empty() ? tasks.end() : tasks.find(process.path()); found != tasks.end())
        return found->second;
    return isAssumed && process.isMeantToEnd ? Behaviour{assumedRun} : Behaviour();
}

Scenario Scenario::spelledOut(const workload::Workload& workload) const
{
    Scenario result = *this;
    result.isAssumed = false;
    for (const workload::Process& process : workload.processes) {
        if (of(process) != Behaviour())
            result.tasks[process.path()] = of(process);
    }
    return result;
}

int64_t timeToPass(const workload::Service& service, const Behaviour& behaviour)
{
    const int64_t interval = std::min(service.checkInterval, golib::eternity);
    return interval <= 0 ? 0 : (behaviour.healthyAfter + interval - 1) / interval * interval;
}

} // namespace jobwright::timeline
