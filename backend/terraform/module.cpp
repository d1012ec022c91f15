#include "backend/terraform/module.h"

#include "backend/golib/path.h"
#include "backend/hcl/value_text.h"
#include "backend/jobspec/body_shape.h"
#include "backend/text/strings.h"

namespace jobwright::terraform {

using hcl::Kind;
using hcl::Value;

Module::Module(Session& session, const Folder& folder, std::string prefix, Inputs inputs)
    : m_session(session), m_folder(folder), m_prefix(std::move(prefix)), m_inputs(std::move(inputs))
{
}

hcl::Evaluator Module::evaluatorFor(FileId file)
{
    const auto resolver = [this, file](const hcl::Expr& reference, Diagnostics& diagnostics) {
        return resolve(reference, file, diagnostics);
    };
    return {{&functions(m_folder.isLegacy), &m_session, resolver, true, m_session.probe},
            file,
            m_session.diagnostics,
            m_session.budget};
}

void Module::finish()
{
    const limits::Nested nested(m_session.depth);
    for (const std::string& address : m_folder.order) {
        std::ignore = valueOf(address);
        const Declaration& declaration = m_folder.declarations.at(address);
        if (declaration.attribute == nullptr || declaration.attribute == declaration.block->body.attributes.data())
            checkDeclared(declaration.block->body, declaration.file);
        if (declaration.block->type != "variable")
            continue;
        // A condition may refer to whatever uses its variable, so it waits until that has its value.
        hcl::Evaluator evaluator = evaluatorFor(declaration.file);
        checkConditions(*declaration.block, "validation", declaration.block->labels[0].text, nullptr, evaluator);
    }
    for (const auto& [address, expansion] : m_calls)
        std::ranges::for_each(expansion.modules, &Module::finish);
}

// Even in code that is never evaluated.
void Module::checkDeclared(const hcl::Body& body, FileId file)
{
    for (const hcl::Attribute& attribute : body.attributes) {
        hcl::forEachFreeReference(attribute.expression, [&](const hcl::Expr& reference) {
            Diagnostics ignored;
            if (isOneOf(reference.name, {"var", "local"}))
                std::ignore = resolve(reference, file, ignored);
        });
    }
    for (const hcl::Block& block : body.blocks)
        checkDeclared(block.body, file);
}

Value Module::valueOf(const std::string& address)
{
    const Declaration& declaration = m_folder.declarations.at(address);
    const auto [entry, isNew] = m_values.try_emplace(address);
    if (isNew) {
        const limits::Nested nested(m_session.depth);
        entry->second = compute(address, declaration);
    } else if (!entry->second) {
        m_session.diagnostics.add(
            Code::DependencyCycle,
            {declaration.attribute != nullptr ? declaration.attribute->nameRange : declaration.block->header(),
             declaration.file},
            address);
    }
    return entry->second.value_or(Value::unknown());
}

// A name that is not declared is an error even where `try` or a condition would hide others.
Value Module::resolve(const hcl::Expr& reference, FileId file, Diagnostics& diagnostics)
{
    hcl::Evaluator follower({}, file, diagnostics, m_session.budget);
    if (reference.name == "path")
        return follower.follow(reference,
                               Value::object({{"module", Value::string(m_folder.path)},
                                              {"root", Value::string(".")},
                                              {"cwd", Value::string(m_session.workingDirectory)}}));
    if (reference.name == "terraform" || reference.name == "tofu")
        return follower.follow(reference, Value::object({{"workspace", Value::string("default")}}));
    const std::vector<const hcl::Expr*> steps = hcl::stepsOf(reference);
    const size_t parts =
        std::min<size_t>(steps.size(), reference.name == "data" || reference.name == "ephemeral" ? 2 : 1);
    std::string address(reference.name);
    for (const hcl::Expr* step : std::span(steps).first(parts))
        address += concat(".", step->kind == hcl::ExprKind::Attribute ? step->name : step->operands[1].value.text());
    if (!m_folder.declarations.contains(address) || isOneOf(reference.name, {"output", "provider"})) {
        const Span place{{reference.range.begin, parts > 0 ? steps[parts - 1]->range.end : reference.range.end}, file};
        const std::string written(m_session.sources->text({reference.range, file}));
        if (reference.name.starts_with("NOMAD_") || isOneOf(reference.name, {"attr", "meta", "node"}))
            m_session.diagnostics.add(Code::UnescapedRuntimeName, {reference.range, file}, written).fix =
                escaped((*m_session.sources)[file].text(), reference.range);
        else if (isOneOf(reference.name, {"count", "each", "self"}))
            m_session.diagnostics.add(
                Code::UnknownReference, place,
                phrase("There is no \"%1\" here: it needs count, for_each or a provisioner.", reference.name));
        else
            m_session.diagnostics
                .add(Code::UnknownReference, place, phrase("This module does not declare %1.", address))
                .replaceWith(nearestName(address, m_folder.order));
        return Value::unknown();
    }
    // Two modules may feed each other, so one output is not made to wait for all.
    if (reference.name == "module" && steps.size() > 1 && call(address).kind == Expansion::Kind::Single
        && !call(address).modules.empty()) {
        Module& callee = *call(address).modules.front();
        if (const std::string wanted = concat("output.", steps[1]->name); callee.m_folder.declarations.contains(wanted))
            return follower.follow(reference, callee.valueOf(wanted), 2);
    }
    return follower.follow(reference, valueOf(address), parts);
}

Value Module::compute(const std::string& address, const Declaration& declaration)
{
    const std::string_view type = declaration.block->type;
    if (declaration.attribute != nullptr)
        return evaluatorFor(declaration.file).evaluate(declaration.attribute->expression);
    if (type == "variable")
        return variable(declaration);
    if (type == "output")
        return output(address, declaration);
    if (type != "module")
        return resource(address, declaration);
    const Expansion& expansion = call(address);
    hcl::Values values;
    std::ranges::transform(expansion.modules, std::back_inserter(values), &Module::outputs);
    return expansion.gather(std::move(values));
}

Value Module::variable(const Declaration& declaration)
{
    hcl::Evaluator constants({.isTerraform = true}, declaration.file, m_session.diagnostics, m_session.budget);
    jobspec::Variable settled =
        settleVariable(*declaration.block, m_inputs(declaration.block->labels[0].text), m_folder.isLegacy, constants);
    settled.file = declaration.file;
    return m_variables.emplace_back(std::move(settled)).value;
}

Value Module::output(const std::string& address, const Declaration& declaration)
{
    const hcl::Block& block = *declaration.block;
    hcl::Evaluator evaluator = evaluatorFor(declaration.file);
    jobspec::checkShape(block.body,
                        {block.type,
                         {"value", "description", "sensitive", "depends_on", "ephemeral", "deprecated"},
                         {"precondition"},
                         false},
                        declaration.file, m_session.diagnostics);
    checkConditions(block, "precondition", address, nullptr, evaluator);
    const hcl::Attribute* written = block.body.find("value");
    const hcl::Attribute* sensitive = block.body.find("sensitive");
    if (written == nullptr)
        return evaluator.refuse(Code::MissingArgument, block.header(), block.type, "value");
    const bool isSensitive =
        sensitive != nullptr && evaluator.evaluateAs(sensitive->expression, nullptr, Kind::Bool).isTrue();
    const Value value = evaluator.evaluate(written->expression);
    if (m_prefix.empty() && value.holdsSecret() && !isSensitive)
        evaluator.refuse(Code::InvalidValue, block.header(),
                         phrase("This output holds a sensitive value, so it needs sensitive = true."));
    if (m_prefix.empty() && value.is(Kind::Number) && value.asNumber().isInfinite())
        evaluator.refuse(Code::InvalidValue, written->expression.range, phrase("This number is too large for JSON."));
    // Marking it does not make the parts of a text that are known to be public secret.
    Value marked = Value(value).secretIf(isSensitive && !(value.holdsSecret() && value.kind() == Kind::String));
    if (m_prefix.empty() && !value.isNull()) {
        m_session.result.outputs[block.labels[0].text] = marked;
        noteText(address, "value", marked, evaluator.span(block.header()));
    }
    return marked;
}

Value Module::outputs()
{
    hcl::Entries entries;
    for (const std::string& address : m_folder.order) {
        if (address.starts_with("output."))
            entries.emplace_back(withoutPrefix(address, "output."), valueOf(address));
    }
    return Value::object(std::move(entries));
}

void Module::checkConditions(const hcl::Block& owner, std::string_view type, const std::string& name,
                             const hcl::Scope* scope, hcl::Evaluator& evaluator)
{
    for (const hcl::Block& rule : owner.body.blocks) {
        const hcl::Attribute* condition = rule.body.find("condition");
        const hcl::Attribute* message = rule.body.find("error_message");
        if (rule.type != type)
            continue;
        if (condition == nullptr || message == nullptr) {
            evaluator.refuse(Code::MissingArgument, rule.header(), rule.type,
                             condition == nullptr ? "condition" : "error_message");
        } else if (const Value holds = evaluator.evaluateAs(condition->expression, scope, Kind::Bool);
                   holds.isPresent() && !holds.isTrue()) {
            const Value sentence = evaluator.evaluateAs(message->expression, scope, Kind::String);
            evaluator.refuse(Code::ValidationFailed, condition->expression.range, name,
                             sentence.holdsSecret() ? render::mask : sentence.text());
        }
    }
}

Value Module::Expansion::gather(hcl::Values values) const
{
    if (kind == Kind::Unknown)
        return Value::unknown();
    if (kind != Kind::Keyed)
        return kind == Kind::Single ? values.front() : Value::tuple(std::move(values));
    hcl::Entries entries;
    for (size_t index = 0; index < values.size(); ++index)
        entries.emplace_back(instances[index].key, std::move(values[index]));
    return Value::object(std::move(entries));
}

Module::Expansion Module::expand(const hcl::Block& block, hcl::Evaluator& evaluator)
{
    const hcl::Attribute* count = block.body.find("count");
    const hcl::Attribute* each = block.body.find("for_each");
    if (count == nullptr && each == nullptr)
        return {Expansion::Kind::Single, {{}}};
    const hcl::Expr& expr = (count != nullptr ? count : each)->expression;
    const Value source =
        count != nullptr ? evaluator.evaluateAs(expr, nullptr, Kind::Number) : evaluator.evaluate(expr);
    const auto refuse = [&](const std::string& reason) {
        evaluator.refuse(Code::InvalidValue, expr.range, reason);
        return Expansion{Expansion::Kind::Unknown};
    };
    if (count != nullptr && each != nullptr)
        return refuse(phrase("A block has either count or for_each, not both."));
    if (source.isUnknown() || (source.kind() == Kind::Set && !source.isWhollyKnown()))
        return {Expansion::Kind::Unknown};
    Expansion expansion{count != nullptr ? Expansion::Kind::Counted : Expansion::Kind::Keyed};
    if (count != nullptr) {
        const int64_t size = source.asNumber().toInt64().value_or(-1);
        if (size < 0)
            return refuse(phrase("count is a whole number, and not negative."));
        limits::checkCollectionSize(size);
        for (int64_t index = 0; index < size; ++index)
            expansion.instances.push_back({concat("[", std::to_string(index), "]"),
                                           {},
                                           {"count", Value::object({{"index", Value::integer(index)}})}});
        return expansion;
    }
    const bool isStringSet = source.is(Kind::Set)
        && std::ranges::all_of(source.items(), [](const Value& item) { return item.is(Kind::String); });
    if (source.isSecret() || (isStringSet && source.holdsSecret()))
        return refuse(phrase("for_each cannot be sensitive, since its keys name the instances."));
    if (!source.isPresent() || (!isKeyed(source.kind()) && !isStringSet))
        return refuse(phrase("for_each needs a map, or a set of strings, not a %1. toset() makes a set of a list.",
                             source.describe()));
    for (size_t index = 0; index < source.items().size(); ++index) {
        const Value key = source.keyAt(index);
        expansion.instances.push_back({concat("[", hcl::toSource(key), "]"),
                                       key.text(),
                                       {"each", Value::object({{"key", key}, {"value", source.items()[index]}})}});
    }
    return expansion;
}

const Module::Expansion& Module::call(const std::string& address)
{
    const auto [entry, isNew] = m_calls.try_emplace(address, Expansion{Expansion::Kind::Unknown});
    if (!isNew)
        return entry->second;
    const Declaration& declaration = m_folder.declarations.at(address);
    const hcl::Block& block = *declaration.block;
    hcl::Evaluator evaluator = evaluatorFor(declaration.file);
    const hcl::Attribute* written = block.body.find("source");
    const std::string source =
        written != nullptr ? evaluator.evaluateAs(written->expression, nullptr, Kind::String).text() : "";
    if (!source.starts_with("./") && !source.starts_with("../")) {
        written == nullptr
            ? evaluator.refuse(Code::MissingArgument, block.header(), block.type, "source")
            : evaluator.refuse(Code::NotPreviewed, written->expression.range,
                               phrase("Only a local module can be previewed, so this one's outputs are unknown."));
        return entry->second;
    }
    const Folder& folder = m_session.folderAt(golib::cleanPath(concat(m_folder.path, "/", source)),
                                              evaluator.span(written->expression.range));
    for (const hcl::Attribute& argument : block.body.attributes) {
        if (!isOneOf(argument.name, {"source", "version", "count", "for_each", "providers", "depends_on"})
            && !folder.declarations.contains(concat("var.", argument.name)))
            evaluator.refuse(Code::UndeclaredVariable, argument.nameRange, argument.name);
    }
    Expansion& expansion = entry->second = expand(block, evaluator);
    for (const Instance& instance : expansion.instances) {
        m_session.budget.spend(folder.order.size() + 100);
        expansion.modules.push_back(std::make_unique<Module>(
            m_session, folder, concat(m_prefix, address, instance.suffix, "."),
            [this, &declaration, &instance](const std::string& name) {
                const hcl::Attribute* argument = declaration.block->body.find(name);
                return argument == nullptr
                    ? std::nullopt
                    : std::optional(evaluatorFor(declaration.file).evaluate(argument->expression, &instance.scope));
            }));
    }
    return expansion;
}

} // namespace jobwright::terraform
