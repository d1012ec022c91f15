#include "backend/jobspec/namespace.h"

#include "backend/hcl/function_table.h"
#include "backend/jobspec/body_shape.h"
#include "backend/jobspec/evaluate.h"
#include "backend/text/strings.h"

#include <deque>

namespace jobwright::jobspec {

Namespace::Namespace(const hcl::SyntaxTree& tree, const std::vector<Variable>& variables, hcl::Runtime& runtime,
                     Diagnostics& diagnostics, limits::Budget& budget)
    : m_tree(tree),
      m_evaluator({&functions(), &runtime, [this](const hcl::Expr& e, Diagnostics& d) { return resolve(e, d); }, false,
                   runtime.probe},
                  mainFile, diagnostics, budget)
{
    for (const Variable& variable : variables)
        m_variables.emplace(variable.name, variable.value);
}

// Nomad tries the locals in order and comes back to those that failed, which `try()` can observe.
// Here one that failed waits for the local that it missed, so a long chain still takes linear time.
void Namespace::evaluateLocals()
{
    Diagnostics& diagnostics = m_evaluator.diagnostics();
    std::deque<const hcl::Attribute*> queue;
    for (const hcl::Block& block : m_tree.body.blocks) {
        if (block.type != "locals" || !checkLabels(block, 0, diagnostics))
            continue;
        for (const hcl::Attribute& local : block.body.attributes)
            m_declaredLocals.insert(queue.emplace_back(&local)->name);
        for (const hcl::Block& nested : block.body.blocks)
            reportUnknownBlock(nested, {block.type, {nested.type}}, mainFile, diagnostics);
    }
    std::multimap<std::string_view, const hcl::Attribute*> waiting;
    for (; !queue.empty(); queue.pop_front()) {
        const hcl::Attribute& local = *queue.front();
        Diagnostics aside;
        m_awaited.clear();
        hcl::Value value = m_evaluator.evaluateAside(local.expression, nullptr, aside);
        if (aside.hasErrors() && !m_awaited.empty()) {
            waiting.emplace(m_awaited.back(), &local);
            continue;
        }
        diagnostics.addAll(aside);
        m_locals[local.name] = std::move(value);
        m_wholes.erase("local");
        for (auto found = waiting.find(local.name); found != waiting.end(); found = waiting.find(local.name))
            queue.push_back(waiting.extract(found).mapped());
    }
    std::map<std::string_view, std::string_view> waitsFor;
    for (const auto& [name, local] : waiting)
        waitsFor[local->name] = name;
    for (const auto& [name, local] : waiting) {
        // One that only waits for a cycle is not at fault itself.
        std::string_view next = name;
        for (size_t steps = 0; steps < std::min(waiting.size(), limits::nesting) && next != local->name; ++steps)
            next = waitsFor[next];
        if (next == local->name || waiting.size() > limits::nesting)
            diagnostics.add(Code::LocalCycle, {local->nameRange}, local->name);
        m_locals[local->name] = hcl::Value::unknown();
    }
}

hcl::Value Namespace::resolve(const hcl::Expr& reference, Diagnostics& diagnostics)
{
    const bool isLocal = reference.name == "local";
    if (!isLocal && reference.name != "var")
        return passThrough(reference, diagnostics);
    const Names& names = isLocal ? m_locals : m_variables;
    const std::vector<const hcl::Expr*> steps = hcl::stepsOf(reference);
    if (steps.empty()) {
        hcl::Value& whole = m_wholes[reference.name];
        if (whole.isNull())
            whole = hcl::Value::object({names.begin(), names.end()});
        for (const std::string_view name : m_declaredLocals) {
            if (isLocal && m_locals.size() < m_declaredLocals.size() && !m_locals.contains(name))
                m_awaited.push_back(name);
        }
        return whole;
    }
    const hcl::Expr& step = *steps.front();
    const bool isDotted = step.kind == hcl::ExprKind::Attribute;
    const std::string_view name = isDotted ? step.name : step.operands[1].value.text();
    if (const auto found = names.find(name); found != names.end())
        return m_evaluator.follow(reference, found->second, 1);

    const ByteRange range = isDotted ? step.nameRange : step.operands[1].range;
    // Each suggestion looks at every name.
    constexpr size_t mostWithSuggestions = 100;
    Diagnostic& diagnostic = diagnostics.add(isLocal ? Code::UnknownLocal : Code::UnknownVariable, {range}, name);
    if (isLocal && m_declaredLocals.contains(name))
        m_awaited.push_back(name);
    else if (isDotted && diagnostics.all().size() < mostWithSuggestions)
        diagnostic.replaceWith(isLocal ? nearestName(name, m_declaredLocals)
                                       : nearestName(name, m_variables | std::views::keys));
    return hcl::Value::unknown();
}

// Nomad rebuilds the reference from the source text around it. After the reference it looks on, through
// spaces, for closing braces, and for each one that it finds repeats the text so far.
hcl::Value Namespace::passThrough(const hcl::Expr& reference, Diagnostics& diagnostics)
{
    warnIfUnresolvable(reference, diagnostics);
    const std::string_view source = m_tree.text;
    const ByteRange range = reference.range;
    const std::string_view before = source.substr(0, source.find_last_not_of(' ', range.begin - 1) + 1);
    if (!before.ends_with("${"))
        return hcl::Value::string(concat("${", range.of(source), "}"));

    const size_t start = before.size() - 2;
    std::string text(source.substr(start, range.end - start));
    const size_t stop = source.find_first_not_of("} ", range.end + 1);
    for (size_t at = range.end + 1; at < std::min(stop, source.size()); ++at) {
        if (source[at] == '}')
            text += source.substr(range.end, at - range.end);
        limits::checkTextSize(text.size());
    }
    text.append(stop == std::string_view::npos ? 0 : 1, '}');
    if (std::ranges::count(text, '}') > std::ranges::count(range.of(source), '}') + 1) {
        const ByteRange opening = ByteRange::between(start, start);
        diagnostics.add(Code::DoubledBrace, {range}, abbreviated(text)).fix = {{opening, "$"}};
    }
    return hcl::Value::string(std::move(text));
}

void Namespace::warnIfUnresolvable(const hcl::Expr& reference, Diagnostics& diagnostics) const
{
    const std::string_view name = reference.name;
    if (name.starts_with("NOMAD_") || isOneOf(name, {"attr", "meta", "node", "env", "device", "secret"}))
        return;
    const std::vector<const hcl::Expr*> steps = hcl::stepsOf(reference);
    const std::string_view next = steps.empty() ? "" : steps.front()->name;
    const std::string_view written = reference.range.of(m_tree.text);
    std::string meant;
    if (steps.empty() && (m_variables.contains(name) || m_declaredLocals.contains(name)))
        meant = concat(m_variables.contains(name) ? "var." : "local.", name);
    else if (isOneOf(name, {"vars", "variable", "variables", "locals"}) && !steps.empty())
        meant = concat(name == "locals" ? "local" : "var", written.substr(name.size()));
    // A name in capitals is an environment variable, which the client or a shell may well supply.
    const bool isEnvironment = steps.empty() && std::ranges::none_of(name, [](char c) { return c >= 'a' && c <= 'z'; });
    if (!isEnvironment && (!meant.empty() || isOneOf(next, {"key", "value"}) || (!steps.empty() && !m_isForeignText)))
        diagnostics.add(Code::UnresolvedReference, {reference.range}, written).replaceWith(meant);
}

} // namespace jobwright::jobspec
