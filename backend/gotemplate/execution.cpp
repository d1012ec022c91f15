#include "backend/gotemplate/execution.h"

#include "backend/gotemplate/printing.h"
#include "backend/text/strings.h"

#include <ranges>
#include <utility>

namespace jobwright::gotemplate {

const Output::Piece* Output::pieceAt(size_t offset) const
{
    const auto found = std::ranges::upper_bound(pieces, offset, {}, [](const Piece& piece) { return piece.range.end; });
    return found == pieces.end() ? nullptr : &*found;
}

ByteRange Output::sourceOf(size_t offset) const
{
    offset = std::min(offset, text.size() - 1);
    const Piece* piece = pieceAt(offset);
    if (piece == nullptr || !piece->isLiteral)
        return piece != nullptr ? piece->source : ByteRange();
    const size_t begin = piece->source.begin + (offset - piece->range.begin);
    return ByteRange::between(begin, begin + 1);
}

Execution::~Execution()
{
    for (const auto& [address, map] : m_changedMaps)
        map.mapData()->entries.clear();
}

std::optional<Error> Execution::run()
{
    try {
        walkTemplate("", {});
        return std::nullopt;
    } catch (const Error& error) {
        return error;
    } catch (const LimitExceeded& limit) {
        return Error{concat(limit.what(), " ", phrase("Jobwright stops at that limit.")), m_place, m_place.begin};
    }
}

void Execution::refuse(ByteRange range, std::string message, Origin origin)
{
    throw Error{std::move(message),  range, range.begin, {}, origin.isSecret || origin.holdsSecret,
                origin.isPlaceholder};
}

Origin Execution::originOf(const Value& value) const
{
    Origin origin = value.origin;
    origin.holdsSecret = origin.holdsSecret || (m_storedSecret && gainedSecret(value));
    return origin;
}

void Execution::store(const Value& map, Value key, Value item)
{
    MapData* data = map.mapData();
    if (data == nullptr)
        fail("the map is nil");
    const Origin origin = originOf(item);
    if (key.origin.isSecret || origin.isSecret || origin.holdsSecret)
        m_storedSecret = data->gainedSecret = true;
    m_changedMaps.emplace(data, map);
    data->entries.insert_or_assign(std::move(key), std::move(item));
    limits::checkCollectionSize(data->entries.size());
}

Value Execution::renderAside(std::string_view name, const Value& dot)
{
    // As a failure of the call, so that a name which is secret is masked.
    if (m_template.find(name) == nullptr)
        fail("no template named \"%1\" is defined", name);
    Output outer = std::exchange(m_output, {});
    walkTemplate(name, dot);
    Output inner = std::exchange(m_output, std::move(outer));
    Value text = Value::string(std::move(inner.text));
    for (const Output::Piece& piece : inner.pieces)
        text.origin.derive(piece.origin);
    return text;
}

void Execution::walkTemplate(std::string_view name, const Value& dot)
{
    const std::vector<Node>* nodes = m_template.find(name);
    if (nodes == nullptr)
        refuse(m_place, phrase("no template named \"%1\" is defined", name));
    auto outer = std::exchange(m_variables, {{"$", dot}});
    walk(*nodes, dot);
    m_variables = std::move(outer);
}

Execution::Flow Execution::walk(const std::vector<Node>& nodes, const Value& dot)
{
    if (++m_depth > limits::templateDepth)
        throw LimitExceeded(phrase("Templates call each other more than %1 levels deep.", limits::templateDepth));
    Flow flow = Flow::Next;
    for (auto node = nodes.begin(); node != nodes.end() && flow == Flow::Next; ++node) {
        m_place = node->range;
        m_budget.spend();
        switch (node->kind) {
        case Node::Kind::Text:
            m_output.text += node->range.of(m_template.text());
            endPiece(m_output.text.size() - node->range.size(), node->range, {dot.origin.read, dot.origin.item}, true);
            break;
        case Node::Kind::Action: print(*node, evaluate(node->pipeline, dot)); break;
        case Node::Kind::If:
        case Node::Kind::With: flow = walkBranch(*node, dot); break;
        case Node::Kind::Range: flow = walkRange(*node, dot); break;
        case Node::Kind::Template: {
            const Value argument = evaluate(node->pipeline, dot);
            m_place = node->range;
            walkTemplate(node->templateName, argument);
            break;
        }
        case Node::Kind::Break: flow = Flow::Break; break;
        case Node::Kind::Continue: flow = Flow::Continue; break;
        }
    }
    --m_depth;
    return flow;
}

void Execution::endPiece(size_t begin, ByteRange source, Origin origin, bool isLiteral)
{
    if (begin == m_output.text.size())
        return;
    limits::checkTextSize(m_output.text.size());
    m_output.pieces.push_back({ByteRange::between(begin, m_output.text.size()), source, origin, isLiteral});
    m_budget.spendOnText(m_output.text.size() - begin);
}

void Execution::print(const Node& action, const Value& value)
{
    if (!action.pipeline.variables.empty())
        return;
    if (value.kind() == Kind::Channel)
        refuse(action.pipeline.range, phrase("a value of type %1 cannot be printed", value.type().name));
    const size_t begin = m_output.text.size();
    m_place = action.range;
    if (value.isNothing())
        m_output.text += "<no value>";
    else if (value.kind() == Kind::Pointer)
        appendValue(m_output.text, value.indirect());
    else
        appendValue(m_output.text, value);
    Origin origin;
    origin.derive(originOf(value));
    endPiece(begin, action.range, origin, false);
}

Execution::Flow Execution::walkBranch(const Node& node, const Value& dot)
{
    const size_t outer = m_variables.size();
    const Value value = evaluate(node.pipeline, dot);
    const bool isTrue = value.isTrue() || (value.mapData() != nullptr && value.mapData()->standIn);
    const Flow flow = isTrue ? walk(node.body, node.kind == Node::Kind::With ? value : dot) : walk(node.otherwise, dot);
    m_variables.resize(outer);
    return flow;
}

/// Runs the body once, and returns whether to go on.
bool Execution::iterate(const Node& node, const Value& key, const Value& item)
{
    m_budget.spend();
    const std::vector<std::string_view>& names = node.pipeline.variables;
    for (const std::string_view& name : names)
        variable(name) = &name == &names.back() ? item : key;
    const size_t outer = m_variables.size();
    const Flow flow = walk(node.body, item);
    m_variables.resize(outer);
    return flow != Flow::Break;
}

Execution::Flow Execution::walkRange(const Node& node, const Value& dot)
{
    const size_t outer = m_variables.size();
    constexpr size_t usualPieces = 8;
    const Value whole = evaluate(node.pipeline, dot).indirect();
    int64_t count = 0;
    if (whole.kind() == Kind::Slice) {
        // Growing by doubling would touch twice the memory.
        if (const size_t likely = whole.size() * std::min(node.body.size(), usualPieces);
            likely > m_output.pieces.capacity())
            m_output.pieces.reserve(likely + (2 * m_output.pieces.size()));
        while (count < std::ssize(whole.items())) {
            const Value index = Value::integer(count);
            if (!iterate(node, index, whole.inside(whole.items()[count++])))
                break;
        }
    } else if (whole.kind() == Kind::Map) {
        // The body may change the map.
        const std::vector<std::pair<Value, Value>> entries(whole.entries().begin(), whole.entries().end());
        m_budget.spend(entries.size());
        count = std::ssize(entries);
        std::ignore = std::ranges::all_of(
            entries, [&](const auto& e) { return iterate(node, whole.inside(e.first), whole.inside(e.second)); });
    } else if (whole.kind() == Kind::Channel) {
        for (const auto& counter = whole.object<Counter>(); counter.next < counter.end;) {
            if (!iterate(node, Value::integer(count++), whole.inside(Value::integer(counter.next++, types::int64))))
                break;
        }
    } else if ((whole.kind() == Kind::Int || whole.kind() == Kind::Uint) && node.pipeline.variables.size() < 2) {
        while (static_cast<double>(count) < whole.toReal()) {
            if (!iterate(node, {}, whole.inside(Value::integer(count++, whole.type()))))
                break;
        }
    } else if (!whole.isNothing()) {
        refuse(node.pipeline.range,
               whole.isNil() ? phrase("range cannot go through a nil %1", whole.type().name)
                             : phrase("range cannot go through a value of type %1 in this way", whole.type().name),
               {.isPlaceholder = whole.origin.isPlaceholder});
    }
    const Flow flow = count == 0 ? walk(node.otherwise, dot) : Flow::Next;
    m_variables.resize(outer);
    // Go catches a break in the else branch here, although it belongs to an outer range.
    return flow == Flow::Break ? Flow::Next : flow;
}

Value& Execution::variable(std::string_view name)
{
    for (auto& [known, value] : m_variables | std::views::reverse) {
        if (known == name)
            return value;
    }
    refuse(m_place, phrase("the variable %1 is not defined here", name));
}

} // namespace jobwright::gotemplate
