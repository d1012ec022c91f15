#include "backend/render/pass.h"

#include <utility>

namespace jobwright::render {
namespace {

using cluster::Answer;

/// Passes reads on, and notes the first.
class Witness : public cluster::DataSource {
public:
    Witness(cluster::DataSource* source, Read& read) : m_source(source), m_read(read) {}

    Answer read(const cluster::Query& query) override
    {
        if (!m_read.query)
            m_read.query = query;
        return m_source != nullptr ? m_source->read(query)
                                   : Answer::failed(Answer::Cause::NotCaptured, phrase("no data source is chosen"));
    }

private:
    cluster::DataSource* m_source;
    Read& m_read;
};

void recall(Memory& memory, Read& read)
{
    if (read.answer.hasValue() || (read.answer.state == Answer::State::Absent && !contains(read.name, ".block(")))
        memory[read.name] = read.answer;
    else if (const auto found = memory.find(read.name); found != memory.end())
        read.answer = found->second;
}

bool isFromSecret(const Call& call)
{
    return std::ranges::any_of(call.arguments, [](const Value& argument) { return argument.origin.isSecret; });
}

} // namespace

Pass::Pass(const gotemplate::Template& parsed, bool failsOnMissingKey, limits::Budget& budget, Session& session,
           bool fetchesAtOnce)
    : Execution(parsed, failsOnMissingKey, budget), m_session(session), m_fetchesAtOnce(fetchesAtOnce)
{
    for (Read& read : session.reads)
        read.isUsed = false;
}

size_t Pass::use(const Call& call, const std::string& name)
{
    const auto [entry, isNew] = m_session.indexes.try_emplace(name, m_session.reads.size());
    if (isNew) {
        // A read costs memory here and a request at the agent, far more than an ordinary step.
        budget().spend(limits::templateSteps / limits::templateReads);
        m_session.reads.push_back({.name = name});
    }
    Read& read = m_session.reads[entry->second];
    if (!std::exchange(read.isUsed, true))
        read.place = place();
    read.hasSecretName = read.hasSecretName || isFromSecret(call);
    return entry->second;
}

void Pass::fetch(size_t index, const Dependency& dependency)
{
    Read& read = m_session.reads[index];
    Witness witness(m_session.surroundings.data.get(), read);
    read.answer = dependency.fetch(witness);
    if (m_session.memory != nullptr)
        recall(*m_session.memory, read);
    read.status = read.answer.state == Answer::State::Pending ? Read::Status::Pending : Read::Status::Blocked;
    read.why = read.answer.why;
}

std::optional<Value> Pass::lookUp(const Call& call, const Dependency& dependency)
{
    const size_t known = m_session.reads.size();
    const size_t index = use(call, dependency.name);
    if (index == known && m_fetchesAtOnce)
        fetch(index, dependency);
    else if (index == known)
        m_missed.emplace(index, dependency);
    const auto [entry, isFirst] = m_presented.try_emplace(index);
    std::optional<Value>& value = entry->second;
    Read& read = m_session.reads[index];
    if (isFirst && (read.answer.hasValue() || read.answer.state == Answer::State::Absent)) {
        read.status = Read::Status::Found;
        read.why = read.answer.why;
        Witness witness(m_session.surroundings.data.get(), read);
        value = dependency.present(read, witness);
        if (value) {
            value->origin.read = static_cast<uint32_t>(index + 1);
            budget().spend(value->size());
        } else {
            read.status = Read::Status::Blocked;
        }
    }
    return value;
}

bool Pass::fetchMissed()
{
    for (const auto& [index, dependency] : m_missed)
        fetch(index, dependency);
    return !m_missed.empty();
}

Value Pass::note(const Call& call, Read read, Value value)
{
    const size_t index = use(call, read.name);
    Read& stored = m_session.reads[index];
    read.place = stored.place;
    read.hasSecretName = stored.hasSecretName;
    read.isUsed = true;
    value.origin.read = static_cast<uint32_t>(index + 1);
    value.origin.isSample = !read.sample.empty();
    stored = std::move(read);
    return value;
}

void Pass::waitFor(const Value& value)
{
    if (value.origin.read == 0)
        return;
    Read& read = m_session.reads[value.origin.read - 1];
    read.status = Read::Status::Blocked;
    read.why = read.why.empty() ? phrase("absent") : read.why;
}

Value Pass::placeholder(const Call& call, const std::string& why)
{
    Value text = Value::string(phrase("<%1: not previewed>", call.name));
    text.origin.isPlaceholder = true;
    return note(call, {std::string(call.name), Read::Status::Withheld, why}, std::move(text));
}

std::string Pass::randomPurpose(const Call& call)
{
    return concat(m_session.process.path(), call.name, std::to_string(m_randomCalls++));
}

} // namespace jobwright::render
