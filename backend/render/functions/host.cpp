#include "backend/golib/path.h"
#include "backend/render/functions/fields.h"

#include <array>
#include <ranges>

namespace jobwright::render {
namespace {

/// Untyped nil if the variable is not set.
Value variable(const Call& call)
{
    Pass& pass = Pass::of(call);
    const workload::Variables& variables = pass.session().process.environment->variables();
    const std::string_view name = call.text(0);
    Read read{concat("env(", name, ")"), Read::Status::Found};
    if (const auto found = variables.find(name); found != variables.end()) {

        read.sample = found->second.sample;
        return pass.note(call, read, Value::string(found->second.value));
    }
    read.status = Read::Status::Empty;
    read.why = absent(read, name, variables | std::views::keys);
    if (pass.session().workload.hasSampleNode && (name.starts_with("attr.") || name.starts_with("meta."))) {
        read.sample = name;
        read.why = phrase("it depends on the node; set a sample value or choose a real node");
    }
    return pass.note(call, read, {});
}

Value variableOr(const Call& call, const Value& otherwise)
{
    const Value value = variable(call);
    return value.isNothing() ? value.inside(otherwise) : value;
}

Value requiredVariable(const Call& call)
{
    Value value = variable(call);
    if (value.text().empty() && !value.origin.isSample)
        fail("the variable %1 is empty or not set", call.text(0));
    return value.isNothing() ? value.inside(Value::string("")) : value;
}

Value file(const Call& call)
{
    const std::string_view path = trimSpace(call.text(0));
    if (call.text(0).empty())
        return call[0];
    Pass& pass = Pass::of(call);
    const Session& session = pass.session();
    Read read{concat("file(", path, ")"), Read::Status::Blocked};
    if (const std::string& sandbox = session.process.sandbox; !sandbox.empty()) {
        // The agent's own working directory is not known, so only an absolute path can be judged.
        if (path.starts_with('/') && !contains(path, "/alloc/") && !golib::isWithin(sandbox, golib::cleanPath(path)))
            fail("%1 is outside the task's folder. The path is one on the client, not in the container", path);
        read.why = phrase("the file is in the task's folder on the client, so it cannot be previewed");
        read.answer = cluster::Answer::failed(cluster::Answer::Cause::NotCaptured, {});
        return pass.note(call, read, Value::string(""));
    }
    const auto fetch = [&surroundings = session.surroundings, path = std::string(path)](cluster::DataSource&) {
        const Outcome<std::string> text =
            surroundings.files->read(golib::resolvePath(surroundings.workingDirectory, path));
        return text.value ? cluster::Answer::of(std::vector{*text.value}) : cluster::Answer::failed({}, text.error);
    };
    const auto present = [](Read& found, cluster::DataSource&) {
        return Value::string(found.answer.list<std::string>().front());
    };
    return pass.lookUp(call, {read.name, fetch, present}).value_or(Value::string(""));
}

Value timestamp(const Call& call)
{
    if (call.arguments.size() > 1)
        fail("it takes at most one layout");
    const golib::Time now = Pass::of(call).session().surroundings.now;
    const std::string_view layout = call.arguments.empty() ? golib::rfc3339 : call.text(0);
    Value text = Value::string(layout == "unix" ? std::to_string(now.seconds) : now.format(layout));
    text.origin.isSample = true;
    return text;
}

Value executeTemplate(const Call& call)
{
    if (call.arguments.size() > 2)
        fail("it takes a name and at most one value");
    return call.execution.renderAside(call.text(0), call.arguments.size() > 1 ? call[1] : Value());
}

Value writeToFile(const Call& call)
{
    return Pass::of(call).note(
        call,
        {"writeToFile", Read::Status::Withheld, phrase("A preview writes no files, so writeToFile does nothing here.")},
        Value::string(""));
}

const Value& store(const Call& call)
{
    return Pass::of(call).scratch;
}

Value stored(const Value& map, const Value& key)
{
    const auto found = map.entries().find(key);
    return found == map.entries().end() ? Value() : found->second;
}

/// The methods whose names end in X leave an existing entry alone.
Value setIn(const Call& call, const Value& map, size_t keyIndex)
{
    if (!call.name.ends_with('X') || !map.entries().contains(call[keyIndex]))
        call.execution.store(map, call[keyIndex], call[keyIndex + 1]);
    return Value::string("");
}

Value mapSet(const Call& call)
{
    if (!store(call).entries().contains(call[0]))
        call.execution.store(store(call), call[0], Value::map(types::dictionary));
    const Value map = stored(store(call), call[0]);
    if (!map.is(types::dictionary))
        fail("\"%1\" is not a map", call.text(0));
    return setIn(call, map, 1);
}

Value mapValues(const Call& call)
{
    const Value map = stored(store(call), call[0]);
    if (!map.is(types::dictionary))
        return Value::zero(types::list);
    Values values;
    for (const auto& [key, value] : map.entries())
        values.push_back(map.inside(value));
    return Value::slice(types::list, std::move(values));
}

const gotemplate::FunctionTable scratchMethods(std::vector<Function>{
    {"Key(key string)", "", [](const Call& c) { return Value::boolean(store(c).entries().contains(c[0])); }},
    {"Get(key string)", "", [](const Call& c) { return c[0].inside(stored(store(c), c[0])); }, Function::Flow::Carries},
    {"Set|SetX(key string, value any)", "", [](const Call& c) { return setIn(c, store(c), 0); }},
    {"MapSet|MapSetX(map string, key string, value any)", "", mapSet},
    {"MapValues(map string)", "", mapValues, Function::Flow::Carries},
});
const Type scratchType{.name = "template.Scratch", .kind = Kind::Struct, .methods = &scratchMethods};

constexpr auto rows = std::to_array<Function>({
    {"env(name string)", "A variable of the environment, or \"\".",
     [](const Call& c) { return variableOr(c, Value::string("")); }},
    {"envOrDefault(name string, default string)", "A variable of the environment, or the default if it is not set.",
     [](const Call& c) { return variableOr(c, c[1]); }},
    {"mustEnv(name string)", "A variable of the environment; an error if it is empty.", requiredVariable},
    {"file(path string)", "The text of a file. In a job it is on the client, and cannot be previewed.", file},
    {"timestamp(layout ...string)", "The time now, in UTC: RFC 3339, a Go layout, or \"unix\".", timestamp},
    {"scratch()", "A store for this pass, with Key, Get, Set, SetX, MapSet, MapSetX and MapValues.",
     [](const Call& c) { return store(c).part(types::pointerTo(scratchType), store(c).address()); }},
    {"executeTemplate(name string, dot ...any)",
     "What a defined template renders, as a string. Nomad denies it by default.", executeTemplate,
     Function::Flow::Carries},
    {"plugin(program string, arguments ...string)",
     "The output of a program. A preview shows a placeholder; Nomad denies it by default.",
     [](const Call& c) {
         return Pass::of(c).placeholder(c, phrase("A preview runs no programs, so plugin gives a placeholder."));
     }},
    {"sockaddr(template ...string)", "An address of the client's network interfaces. A preview shows a placeholder.",
     [](const Call& c) {
         return Pass::of(c).placeholder(
             c, phrase("sockaddr looks at the client's network interfaces, so a preview shows a placeholder."));
     }},
    {"writeToFile(path string, user string, group string, permissions string, rest ...string)",
     "Writes a file. A preview does not; Nomad denies it by default.", writeToFile},
});

} // namespace

std::span<const Function> hostFunctions()
{
    return rows;
}

} // namespace jobwright::render
