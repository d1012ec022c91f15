// What Terraform has and Nomad lacks, and the functions that differ under one name.

#include "backend/terraform/module.h"

#include "backend/golib/encoding.h"
#include "backend/golib/network.h"
#include "backend/golib/regexp.h"
#include "backend/hcl/convert.h"
#include "backend/text/strings.h"
#include "backend/text/unicode.h"

namespace jobwright::terraform {
namespace {

using hcl::Call;
using hcl::Function;
using hcl::Kind;
using hcl::Type;
using hcl::Value;
using hcl::Values;

Value asNomadDoes(std::string_view name, const Call& call, Values arguments)
{
    return jobspec::functions().entries().at(name).function->run(
        {std::move(arguments), call.expr, call.scope, call.evaluator});
}

const Values& sequence(const Value& value)
{
    if (!isSequence(value.kind()))
        fail("It needs a list, set or tuple, not a %1.", value.describe());
    return value.items();
}

Value length(const Call& call)
{
    if (isPrimitive(call[0].kind()) && call[0].kind() != Kind::String)
        fail("It needs a string or a collection, not a %1.", call[0].describe());
    return Value::integer(call[0].kind() == Kind::String ? static_cast<int64_t>(graphemeCount(call.text(0)))
                                                         : std::ssize(call[0].items()));
}

Value position(const Call& call)
{
    const auto found = std::ranges::find(sequence(call[0]), call[1]);
    if (found == call[0].items().end() || call[0].kind() == Kind::Set)
        fail("The list has no such item.");
    return Value::integer(found - call[0].items().begin());
}

Value reverse(const Call& call)
{
    Values items(sequence(call[0]).rbegin(), call[0].items().rend());
    return call[0].kind() == Kind::Tuple ? Value::tuple(std::move(items))
                                         : Value::list(call[0].type().element(), std::move(items));
}

Value replace(const Call& call)
{
    const std::string& old = call.text(1);
    if (old.size() > 1 && old.starts_with('/') && old.ends_with('/'))
        return asNomadDoes("regex_replace", call, {call[0], Value::string(old.substr(1, old.size() - 2)), call[2]});
    return asNomadDoes("replace", call, call.arguments);
}

Value coalesce(const Call& call)
{
    const std::optional<Type> type = hcl::unifyTypesOf(call.arguments);
    if (!type)
        fail("The arguments must all have one type.");
    for (const Value& argument : call.arguments) {
        if (Value value = hcl::convert(argument, *type);
            value.isPresent() && !(value.is(Kind::String) && value.text().empty()))
            return value;
    }
    fail("Every argument is null or empty.");
}

Value lookUp(const Call& call)
{
    if (!isKeyed(call[0].kind()) || call.arguments.size() > 3)
        fail("It takes a map, a key and at most one default.");
    Value otherwise = call.arguments.size() == 3
        ? hcl::convert(call[2], call[0].kind() == Kind::Map ? call[0].type().element() : Type())
        : Value();
    if (const Value* found = call[0].find(call.text(1)))
        return *found;
    if (call.arguments.size() < 3)
        fail("This %1 has no key \"%2\".", call[0].describe(), abbreviated(call.text(1)));
    return otherwise;
}

Value countTrue(const Call& call, bool wantsAll)
{
    const Value flags = hcl::convert(call[0], Type::collection(Kind::List, Kind::Bool));
    return Value::boolean(wantsAll ? std::ranges::all_of(flags.items(), &Value::isTrue)
                                   : std::ranges::any_of(flags.items(), &Value::isTrue));
}

Value sum(const Call& call)
{
    if (sequence(call[0]).empty() || std::ranges::any_of(call[0].items(), &Value::isNull))
        fail("It needs at least one number, and no null.");
    std::optional<hcl::Number> total;
    for (const Value& item : call[0].items()) {
        const hcl::Number number = hcl::convert(item, Kind::Number).asNumber();
        total = total ? *total + number : number;
    }
    return Value::number(*total);
}

Value one(const Call& call)
{
    if (sequence(call[0]).size() > 1)
        fail("It needs a collection of at most one item.");
    return call[0].items().empty() ? Value() : call[0].items()[0];
}

Value transpose(const Call& call)
{
    const Type names = Type::collection(Kind::List, Kind::String);
    std::map<std::string, Values> inverse;
    for (const auto& [key, list] : hcl::convert(call[0], Type::collection(Kind::Map, names)).entries()) {
        if (list.isNull() || std::ranges::any_of(list.items(), &Value::isNull))
            fail("It cannot take a null.");
        for (const Value& item : list.items())
            inverse[item.text()].push_back(Value::string(key));
    }
    hcl::Entries entries;
    for (auto& [key, items] : inverse)
        entries.emplace_back(key, Value::list(Kind::String, std::move(items)));
    return Value::map(names, std::move(entries));
}

std::pair<Value, Value> unified(const Value& left, const Value& right)
{
    const std::optional<Type> type = hcl::unifyTypesOf({left, right});
    if (!type)
        fail("The arguments must all have one type.");
    return {hcl::convert(left, *type), hcl::convert(right, *type)};
}

Value matchKeys(const Call& call)
{
    if (call[0].items().size() != call[1].items().size())
        fail("It needs as many keys as values.");
    const auto [keys, wanted] = unified(call[1], call[2]);
    call.evaluator.budget().spend(keys.items().size() * wanted.items().size());
    Values items;
    for (size_t index = 0; index < keys.items().size(); ++index) {
        if (std::ranges::count(wanted.items(), keys.items()[index]) > 0)
            items.push_back(call[0].items()[index]);
    }
    return Value::list(call[0].type().element(), std::move(items));
}

Value subtract(const Call& call)
{
    const auto [all, unwanted] = unified(call[0], call[1]);
    // A signature keeps only ten digits of a number.
    std::multimap<std::string, const Value*> alike;
    for (const Value& item : unwanted.items())
        alike.emplace(item.signature(), &item);
    Values items = all.items();
    std::erase_if(items, [&](const Value& item) {
        const auto [first, last] = alike.equal_range(item.signature());
        call.evaluator.budget().spend(std::distance(first, last));
        return std::any_of(first, last, [&](const auto& other) { return *other.second == item; });
    });
    return Value::set(all.type().element(), std::move(items));
}

/// The whole match if the pattern has no groups; otherwise its groups, by name if they have names.
Values matches(const Call& call, bool wantsAll)
{
    const golib::Regexp pattern(call.text(0));
    const std::vector<std::string> names = pattern.groupNames();
    const auto unnamed = std::ranges::count(names, "");
    if (unnamed > 0 && unnamed < std::ssize(names))
        fail("Either all of the pattern's groups have names, or none has.");
    Values found;
    pattern.forEachMatch(call.text(1), [&](const golib::Regexp::Groups& groups) {
        hcl::Entries entries;
        Values items;
        for (size_t index = 1; index < groups.size(); ++index)
            entries.emplace_back(names[index - 1],
                                 items.emplace_back(groups[index].data() == nullptr
                                                        ? Value::null(Kind::String)
                                                        : Value::string(std::string(groups[index]))));
        found.push_back(names.empty()
                            ? Value::string(std::string(groups[0]))
                            : (unnamed > 0 ? Value::tuple(std::move(items)) : Value::object(std::move(entries))));
        call.evaluator.budget().spend();
        return wantsAll;
    });
    if (found.empty() && !wantsAll)
        fail("The pattern matches nothing in the text.");
    return found;
}

/// Terraform still reads the leading zeros that Go has come to refuse.
Value ofNetwork(const Call& call)
{
    Values arguments = call.arguments;
    if (!contains(call.text(0), ":"))
        arguments[0] = Value::string(golib::Regexp(R"(\b0+(\d))").replaceAll(call.text(0), "${1}"));
    else if (call.expr.name.ends_with("netmask"))
        fail("Only an IPv4 network has a mask.");
    return asNomadDoes(withoutPrefix(call.expr.name, "core::"), call, std::move(arguments));
}

Value containsAddress(const Call& call)
{
    const std::string& inner = call.text(1);
    const auto outside = golib::parseNetwork(call.text(0));
    const auto inside =
        golib::parseNetwork(contains(inner, "/") ? inner : inner + (contains(inner, ":") ? "/128" : "/32"));
    if (!outside || !inside || outside->bits != inside->bits)
        fail("It needs a network, and an address or a network of the same family.");
    bool isInside = inside->prefix >= outside->prefix;
    for (int bit = 0; bit < outside->prefix; ++bit)
        isInside =
            isInside && ((outside->address.at(bit / 8) ^ inside->address.at(bit / 8)) & (0x80 >> (bit % 8))) == 0;
    return Value::boolean(isInside);
}

Value compareTimes(const Call& call)
{
    const auto moment = [&](size_t index) {
        const golib::Time time = golib::Time::parse(golib::rfc3339, call.text(index));
        return std::pair(time.seconds, time.nanoseconds);
    };
    return Value::integer(moment(0) == moment(1) ? 0 : (moment(0) < moment(1) ? -1 : 1));
}

/// The name says it all: `filebase64sha256` is the SHA-256 hash of a file, in Base64.
Value hash(const Call& call)
{
    const std::string_view name = withoutPrefix(withoutPrefix(call.expr.name, "core::"), "file");
    const std::string bytes = !contains(call.expr.name, "file")
        ? call.text(0)
        : golib::decode(asNomadDoes("filebase64", call, call.arguments).text());
    const std::string digest = golib::digest(toUpper(withoutPrefix(name, "base64")).c_str(), bytes);
    return Value::string(name.starts_with("base64") ? golib::encode(digest) : golib::toHex(digest));
}

Value evaluated(const Call& call, size_t index)
{
    return call.evaluator.evaluate(call.expr.operands[index], call.scope);
}

Value render(const Call& call)
{
    const Value first = call.evaluator.evaluateAs(call.expr.operands[0], call.scope, Kind::String);
    const Value variables = evaluated(call, 1);
    if (variables.isNull() || (variables.isPresent() && !isKeyed(variables.kind())))
        fail("Its variables are a map or an object, not a %1.", variables.describe());
    if (!variables.isSecret() && !std::ranges::all_of(variables.keys(), hcl::isIdentifier))
        fail("A variable's name starts with a letter or _, and goes on with letters, digits, _ and -.");
    if (!call.expr.name.ends_with("file") || !first.isPresent())
        return renderTemplate(first, variables, call.evaluator);
    const Outcome<Value> text = attempt([&] { return asNomadDoes("file", call, {first}); });
    if (!text.value && first.holdsSecret())
        fail("The details are hidden, as they are sensitive.");
    return renderTemplate(text.orThrow(), variables, call.evaluator);
}

template <Kind kind>
Value converted(const Call& call)
{
    return hcl::convert(call[0], isPrimitive(kind) ? Type(kind) : Type::collection(kind, {}));
}

Value afterApply(const Call& /*call*/)
{
    return Value::unknown(Kind::String);
}

constexpr auto own = std::to_array<Function>({
    {"alltrue(flags any)", "Whether every item is true.", [](const Call& c) { return countTrue(c, true); }},
    {"anytrue(flags any)", "Whether any item is true.", [](const Call& c) { return countTrue(c, false); }},
    {"base64gunzip(encoded string)", "The text that gzip and Base64 stand for.",
     [](const Call& c) { return hcl::decodedText(golib::gunzip(golib::decode(c.text(0)))); }},
    {"base64gzip(text string)", "The text compressed with gzip, in Base64.",
     [](const Call& c) { return Value::string(golib::encode(golib::gzip(c.text(0)))); }},
    {"base64sha256(text string)", "The hash, in Base64.", hash},
    {"base64sha512(text string)", "The hash, in Base64.", hash},
    {"cidrcontains(network string, address string)", "Whether the network holds an address or another network.",
     containsAddress},
    {"cidrhost(network string, host number)", "The address of a numbered host; a negative number counts from the end.",
     ofNetwork},
    {"cidrnetmask(network string)", "The network's mask as an address.", ofNetwork},
    {"cidrsubnet(network string, bits number, subnet number)",
     "A numbered subnet whose prefix is that many bits longer.", ofNetwork},
    {"coalesce(values... any?)", "The first value that is neither null nor an empty string.", coalesce},
    {"endswith(text string, suffix string)", "Whether the text ends with the suffix.",
     [](const Call& c) { return Value::boolean(c.text(0).ends_with(c.text(1))); }},
    {"ephemeralasnull(value any?)", "The value, since a preview has no ephemeral ones.",
     [](const Call& c) { return c[0]; }},
    {"filebase64sha256(path string)", "The hash of a file, in Base64.", hash},
    {"filebase64sha512(path string)", "The hash of a file, in Base64.", hash},
    {"filemd5(path string)", "The hash of a file, in hexadecimal.", hash},
    {"filesha1(path string)", "The hash of a file, in hexadecimal.", hash},
    {"filesha256(path string)", "The hash of a file, in hexadecimal.", hash},
    {"filesha512(path string)", "The hash of a file, in hexadecimal.", hash},
    {"index(items any, wanted any)", "The position of the first item that equals the value.", position},
    {"issensitive(value expression)", "Whether the value is sensitive.",
     [](const Call& c) {
         const Value v = evaluated(c, 0);
         return Value::boolean(v.isSecret() || (v.holdsSecret() && isPrimitive(v.kind())));
     }},
    {"length(items any)", "How many items, or characters, there are.", length},
    {"lookup(entries any, key string, default... any?)", "The value under a key, or the default if there is one.",
     lookUp},
    {"matchkeys(values list, keys list, wanted list)", "The values whose keys are among those wanted.", matchKeys},
    {"nonsensitive(value expression)", "The value, no longer sensitive.",
     [](const Call& c) { return evaluated(c, 0).revealed(); }},
    {"one(items any)", "The only item, or null if there is none.", one},
    {"plantimestamp()", "The time of the run, which a preview cannot know.", afterApply},
    {"regex(pattern string, text string)", "The first match, or its groups.",
     [](const Call& c) { return matches(c, false).front(); }},
    {"regexall(pattern string, text string)", "Every match, or the groups of each.",
     [](const Call& c) {
         const Values all = matches(c, true);
         return Value::list(all.empty() ? Kind::String : all[0].type(), all);
     }},
    {"replace(text string, old string, new string)",
     "Replaces each occurrence of a string, or of a pattern between slashes.", replace},
    {"reverse(items any)", "The items, last first.", reverse},
    {"sensitive(value expression)", "The value, marked as sensitive.",
     [](const Call& c) { return evaluated(c, 0).secretIf(true); }},
    {"setsubtract(first set, second set)", "The items of the first set that the second lacks.", subtract},
    {"startswith(text string, prefix string)", "Whether the text starts with the prefix.",
     [](const Call& c) { return Value::boolean(c.text(0).starts_with(c.text(1))); }},
    {"strcontains(text string, part string)", "Whether the text holds the part.",
     [](const Call& c) { return Value::boolean(contains(c.text(0), c.text(1))); }},
    {"sum(numbers any)", "The total of the numbers.", sum},
    {"templatefile(path expression, variables expression)", "What a template file renders with these variables.",
     render},
    {"templatestring(template expression, variables expression)",
     "What a template in a string renders with these variables.", render},
    {"textdecodebase64(encoded string, encoding string)", "The text that Base64 in another encoding stands for.",
     [](const Call& c) { return Value::string(golib::recode(golib::decode(c.text(0)), c.text(1), "UTF-8")); }},
    {"textencodebase64(text string, encoding string)", "The text in another encoding, in Base64.",
     [](const Call& c) { return Value::string(golib::encode(golib::recode(c.text(0), "UTF-8", c.text(1)))); }},
    {"timecmp(first string, second string)", "-1, 0 or 1, as the first time is before, at or after the second.",
     compareTimes},
    {"timestamp()", "The time of the run, which a preview cannot know.", afterApply},
    {"tobool(value any?)", "The value, converted.", converted<Kind::Bool>},
    {"tolist(value any?)", "The value, converted.", converted<Kind::List>},
    {"tomap(value any?)", "The value, converted.", converted<Kind::Map>},
    {"tonumber(value any?)", "The value, converted.", converted<Kind::Number>},
    {"toset(value any?)", "The value, converted.", converted<Kind::Set>},
    {"tostring(value any?)", "The value, converted.", converted<Kind::String>},
    {"transpose(lists any)", "A map of lists with its keys and items swapped.", transpose},
    {"urldecode(text string)", "The text that a URL's query stands for.",
     [](const Call& c) { return hcl::decodedText(golib::percentDecode(replaceAll(c.text(0), "+", " "))); }},
    {"uuid()", "A random UUID, which a preview cannot know.", afterApply},
});

Value pairs(const Call& call)
{
    if (call.arguments.size() % 2 != 0)
        fail("It needs a value for each key.");
    hcl::Entries entries;
    for (size_t at = 0; at < call.arguments.size(); at += 2)
        entries.emplace_back(hcl::convert(call[at], Kind::String).text(), call[at + 1]);
    return Value::object(std::move(entries));
}

constexpr auto legacy = std::to_array<Function>({
    {"list(items... any?)", "The arguments as a list.", [](const Call& c) { return Value::tuple(c.arguments); }},
    {"map(pairs... any?)", "Keys and values in turn, as a map.", pairs},
});

hcl::FunctionTable tableWith(std::span<const Function> more)
{
    hcl::FunctionTable table = jobspec::functions();
    table.remove({"strlen", "regex_replace", "convert", "uuidv4"});
    table.add(own);
    table.add(more);
    return table;
}

} // namespace

const hcl::FunctionTable& functions(bool isLegacy)
{
    static const std::array tables{tableWith({}), tableWith(legacy)};
    return tables.at(isLegacy ? 1 : 0);
}

} // namespace jobwright::terraform
