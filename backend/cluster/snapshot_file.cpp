#include "backend/cluster/record_json.h"
#include "backend/cluster/snapshot.h"
#include "backend/golib/encoding.h"
#include "backend/text/strings.h"
#include "backend/text/unicode.h"

#include <array>

namespace jobwright::cluster {
namespace {

constexpr std::string_view formatName = "jobwright-snapshot";
constexpr std::array<std::string_view, 4> stateNames{"value", "absent", "pending", "failed"};
constexpr std::array<std::string_view, 5> causeNames{"", "unreachable", "denied", "no-datacenter", "not-captured"};

template <typename Enum>
Enum named(std::span<const std::string_view> names, const json::Node& node)
{
    const auto found = std::ranges::find(names, node.text());
    if (found == names.end())
        throw json::Error(phrase("\"%1\" is not a known state or cause", abbreviated(node.text())), node.offset());
    return static_cast<Enum>(found - names.begin());
}

std::map<std::string, std::string> readMap(const json::Node& object)
{
    std::map<std::string, std::string> map;
    for (const json::Node& member : object)
        map.emplace(member.key(), member.text());
    return map;
}

void writeMap(json::Writer& writer, std::string_view name, const std::map<std::string, std::string>& map)
{
    if (map.empty())
        return;
    writer.key(name).beginObject();
    for (const auto& [key, value] : map)
        writer.key(key).string(value);
    writer.endObject();
}

Answers readAnswers(const json::Node& list)
{
    if (list.kind() != json::Node::Kind::Array)
        throw json::Error(phrase("it has no list of answers"), 0);
    Answers answers;
    for (const json::Node& entry : list) {
        const std::optional<Query::Kind> kind = kindNamed(entry["read"].text());
        if (!kind)
            throw json::Error(phrase("\"%1\" is not a known kind of read", abbreviated(entry["read"].text())),
                              entry.offset());
        Answer answer{named<Answer::State>(stateNames, entry["state"]),
                      named<Answer::Cause>(causeNames, entry["cause"]), entry["why"].string()};
        answer.isRedacted = entry["redacted"].isTrue();
        if (answer.state == Answer::State::Pending
            || (answer.hasValue() && entry["records"].kind() != json::Node::Kind::Array))
            throw json::Error(phrase("an answer has no records"), entry.offset());
        if (answer.hasValue()) {
            Records records = readRecords(*kind, entry["records"]);
            // Look-ups by prefix rely on the order, which an edit by hand may have upset.
            if (auto* pairs = std::get_if<std::vector<KeyValue>>(&records);
                pairs != nullptr && !std::ranges::is_sorted(*pairs, {}, &KeyValue::key))
                std::ranges::sort(*pairs, {}, &KeyValue::key);
            answer.records = std::make_shared<const Records>(std::move(records));
        }
        answers[{*kind, entry["name"].string(), entry["location"].string(), entry["namespace"].string(),
                 readMap(entry["options"])}] = std::move(answer);
    }
    return answers;
}

/// The file does not say which prefix was exported, so it is taken to cover only the folder that its keys share.
Answers readKeyExport(const json::Node& list)
{
    std::vector<KeyValue> pairs;
    for (const json::Node& entry : list) {
        const auto value = attempt([&] { return golib::decode(entry["value"].text()); }).value;
        if (entry["key"].text().empty() || !value)
            throw json::Error(phrase("an entry of a key export needs a key, and a value in Base64"), entry.offset());
        pairs.push_back({.key = entry["key"].string(),
                         .value = *value,
                         .flags = toInteger<uint64_t>(entry["flags"].text()).value_or(0)});
    }
    std::ranges::stable_sort(pairs, {}, &KeyValue::key);
    std::string folder;
    if (!pairs.empty())
        folder.assign(pairs.front().key.begin(), std::ranges::mismatch(pairs.front().key, pairs.back().key).in1);
    return {{{Query::Kind::Keys, folder.substr(0, folder.rfind('/') + 1)}, Answer::of(std::move(pairs))}};
}

/// Keeps the names in `node` and drops every value.
void writeShape(json::Writer& writer, const json::Node& node)
{
    if (node.kind() != json::Node::Kind::Object) {
        writer.null();
        return;
    }
    writer.beginObject();
    for (const json::Node& member : node)
        writeShape(writer.key(member.key()), member);
    writer.endObject();
}

/// A secret's reply without its request ID, which would make every capture differ.
JsonRecord storedSecret(const JsonRecord& secret, bool includesSecrets)
{
    const json::Document document(secret.json);
    json::Writer writer;
    writer.beginObject();
    for (const json::Node& member : document.root()) {
        if (member.key() == "data" && !includesSecrets)
            writeShape(writer.key("data"), member);
        else if (isOneOf(member.key(), {"data", "lease_duration", "renewable", "warnings"}))
            writer.key(member.key()).node(member);
    }
    return {writer.endObject().take()};
}

Answer stored(const Query& query, Answer answer, bool includesSecrets)
{
    if (query.kind == Query::Kind::VaultSecret && !answer.list<JsonRecord>().empty()) {
        answer.records =
            Answer::of(std::vector{storedSecret(answer.list<JsonRecord>().front(), includesSecrets)}).records;
        answer.isRedacted = answer.isRedacted || !includesSecrets;
    } else if (query.kind == Query::Kind::NomadVariable && answer.hasValue() && !includesSecrets) {
        std::vector<NomadVariable> variables = answer.list<NomadVariable>();
        for (NomadVariable& variable : variables)
            std::ranges::for_each(variable.items, [](auto& item) { item.second.clear(); });
        answer.records = Answer::of(std::move(variables)).records;
        answer.isRedacted = true;
    }
    return answer;
}

} // namespace

Outcome<std::shared_ptr<Snapshot>> Snapshot::fromJson(std::string_view text)
{
    text = withoutPrefix(text, byteOrderMark);
    return attempt([text] {
        try {
            const json::Document document(text);
            const json::Node& root = document.root();
            if (root.kind() == json::Node::Kind::Array)
                return std::make_shared<Snapshot>(Header(), readKeyExport(root));
            if (root["format"].text() != formatName || root["version"].integer() < 1)
                fail("This is not a Jobwright snapshot. Make one with: jobwright-cli snapshot -out FILE");
            if (root["version"].integer() > formatVersion)
                fail("This snapshot has format version %1, and this Jobwright reads up to version %2. Use a newer "
                     "Jobwright.",
                     root["version"].text(), formatVersion);
            return std::make_shared<Snapshot>(Header{root["taken"].string(), readMap(root["addresses"])},
                                              readAnswers(root["answers"]));
        } catch (const json::Error& error) {
            fail("The snapshot is damaged at line %1: %2", std::ranges::count(text.substr(0, error.offset), '\n') + 1,
                 error.what());
        }
    });
}

std::string Snapshot::toJson(bool includesSecrets) const
{
    json::Writer writer({.indent = 1, .escapesHtml = false, .deepestIndented = 4});
    writer.beginObject()
        .key("format")
        .string(formatName)
        .key("version")
        .integer(formatVersion)
        .key("taken")
        .string(m_header.taken);
    writeMap(writer, "addresses", m_header.addresses);
    writer.key("answers").beginArray();
    const auto writeText = [&writer](std::string_view name, std::string_view text) {
        if (!text.empty())
            writer.key(name).string(text);
    };
    for (const auto& [query, original] : m_answers) {
        const Answer answer = stored(query, original, includesSecrets);
        writer.beginObject();
        writeText("read", kindName(query.kind));
        writeText("name", query.name);
        writeText("location", query.location);
        writeText("namespace", query.space);
        writeMap(writer, "options", query.options);
        writeText("state", stateNames.at(static_cast<size_t>(answer.state)));
        writeText("cause", causeNames.at(static_cast<size_t>(answer.cause)));
        writeText("why", answer.why);
        if (answer.isRedacted)
            writer.key("redacted").boolean(true);
        if (answer.hasValue())
            writeRecords(writer.key("records"), *answer.records);
        writer.endObject();
    }
    return writer.endArray().endObject().take() + "\n";
}

} // namespace jobwright::cluster
