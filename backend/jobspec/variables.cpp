#include "backend/jobspec/variables.h"

#include "backend/golib/path.h"
#include "backend/hcl/function_table.h"
#include "backend/hcl/json_syntax.h"
#include "backend/jobspec/body_shape.h"
#include "backend/text/strings.h"
#include "backend/text/unicode.h"

namespace jobwright::jobspec {
namespace {

using Origin = Variable::Origin;

bool looksLikeSentence(std::string_view text)
{
    const char32_t first = firstRune(trimSpace(text)).code;
    return !trimSpace(text).empty() && (!isLetter(first) || isUpper(first)) && isOneOf(trimSpace(text).back(), ".?!");
}

class VariableReader {
public:
    VariableReader(const Options& options, hcl::Runtime& runtime, Diagnostics& diagnostics, limits::Budget& budget)
        : m_options(options), m_runtime(runtime), m_diagnostics(diagnostics), m_budget(budget)
    {
    }

    std::vector<Variable> read(const hcl::SyntaxTree& tree)
    {
        for (const hcl::Block& block : tree.body.blocks) {
            if (block.type == "variable" && checkLabels(block, 1, m_diagnostics))
                declare(block);
            else if (block.type == "variables" && checkLabels(block, 0, m_diagnostics))
                declareDefaults(block);
        }
        for (const auto& [name, text] : m_options.environment) {
            if (Variable* variable = name.starts_with("NOMAD_VAR_") ? find(withoutPrefix(name, "NOMAD_VAR_")) : nullptr)
                assignText(*variable, Origin::Environment, name, text);
        }
        for (const std::string& path : m_options.varFiles)
            readVarFile(path);
        readOverrides();
        for (const auto& [index, rule] : m_validations)
            validate(m_variables[index], *rule);
        for (const Variable& variable : m_variables) {
            if (variable.origin == Origin::Unset)
                m_diagnostics.add(Code::UnsetVariable, {variable.header}, variable.name);
        }
        return std::move(m_variables);
    }

private:
    hcl::Evaluator constants(FileId file) { return {{}, file, m_diagnostics, m_budget}; }

    Variable* find(std::string_view name)
    {
        const auto found = m_indexes.find(name);
        return found == m_indexes.end() ? nullptr : &m_variables[found->second];
    }

    void add(Variable variable, const hcl::Attribute* defaultValue)
    {
        if (defaultValue != nullptr) {
            assign(variable, Origin::Default, defaultValue->expression, mainFile);
            if (!variable.type)
                variable.type = variable.value.type();
        }
        if (!m_indexes.emplace(variable.name, m_variables.size()).second)
            m_diagnostics.add(Code::DuplicateName, {variable.header}, "variable", variable.name);
        m_variables.push_back(std::move(variable));
    }

    void declareDefaults(const hcl::Block& block)
    {
        for (const hcl::Attribute& attribute : block.body.attributes)
            add({.name = std::string(attribute.name), .header = attribute.nameRange}, &attribute);
        for (const hcl::Block& nested : block.body.blocks)
            reportUnknownBlock(nested, {block.type, {nested.type}}, mainFile, m_diagnostics);
    }

    void declare(const hcl::Block& block)
    {
        checkShape(block.body, {block.type, {"type", "default", "description"}, {"validation"}}, mainFile,
                   m_diagnostics);
        Variable variable{.name = block.labels[0].text, .header = block.header()};
        if (!hcl::isIdentifier(variable.name))
            m_diagnostics.add(
                Code::InvalidValue, {block.labels[0].range},
                phrase("A variable's name starts with a letter or _, and goes on with letters, digits, _ and -."));
        hcl::Evaluator evaluator = constants(mainFile);
        if (const hcl::Attribute* description = block.body.find("description"))
            variable.description = evaluator.evaluateAs(description->expression, nullptr, hcl::Kind::String).text();
        if (const hcl::Attribute* type = block.body.find("type"))
            variable.type = hcl::readType(type->expression, evaluator, false).value_or(hcl::Type());
        for (const hcl::Block& rule : block.body.blocks) {
            if (rule.type == "validation" && checkLabels(rule, 0, m_diagnostics))
                m_validations.emplace_back(m_variables.size(), &rule);
        }
        add(std::move(variable), block.body.find("default"));
    }

    void assign(Variable& variable, Origin origin, const hcl::Expr& expr, FileId file)
    {
        variable.value = constants(file).evaluateAs(expr, nullptr, variable.type.value_or(hcl::Type()), true);
        variable.origin = origin;
    }

    /// The text becomes a source of its own, called `name`, so that a mistake in it has a place.
    void assignText(Variable& variable, Origin origin, const std::string& name, const std::string& text)
    {
        const FileId file = m_runtime.sources->add(name, text);
        hcl::SyntaxTree tree{.text = (*m_runtime.sources)[file].text(), .file = file};
        const ByteRange whole = ByteRange::between(0, text.size());
        const hcl::Expr expr = takesPlainText(variable) ? hcl::Expr{.kind = hcl::ExprKind::Literal,
                                                                    .range = whole,
                                                                    .value = hcl::Value::string(text).at({whole, file})}
                                                        : hcl::parseFragment(tree, tree.text, 0, hcl::LexMode::Code);
        m_diagnostics.addAll(tree.diagnostics);
        assign(variable, origin, expr, file);
    }

    void reportUndeclared(std::string_view name, Span span)
    {
        if (m_options.isStrict)
            m_diagnostics.add(Code::UndeclaredVariable, span, name).suggestion =
                nearestName(name, m_indexes | std::views::keys);
    }

    void readVarFile(const std::string& path)
    {
        const FileId file =
            addSource(*m_runtime.sources, path,
                      m_options.files->read(golib::resolvePath(m_options.workingDirectory, path)), m_diagnostics);
        const hcl::SyntaxTree tree = parseVarFile((*m_runtime.sources)[file].text(), file, m_diagnostics);
        for (const hcl::Attribute& attribute : tree.body.attributes) {
            if (Variable* variable = find(attribute.name))
                assign(*variable, Origin::VarFile, attribute.expression, file);
            else
                reportUndeclared(attribute.name, {attribute.nameRange, file});
        }
    }

    void readOverrides()
    {
        // Only the last value for a name is ever looked at.
        const std::map<std::string, std::string> last(m_options.overrides.rbegin(), m_options.overrides.rend());
        for (const auto& [name, text] : last) {
            if (Variable* variable = find(name))
                assignText(*variable, Origin::Override, "-var " + name, text);
            else
                reportUndeclared(
                    name,
                    {ByteRange::between(0, name.size()), m_runtime.sources->add("-var", concat(name, "=", text))});
        }
    }

    /// Whether the condition refers to its own variable and to nothing else; reports it if not.
    bool checkReferences(const Variable& variable, const hcl::Expr& condition)
    {
        std::optional<ByteRange> offender;
        bool refersToItself = false;
        hcl::forEachFreeReference(condition, [&](const hcl::Expr& reference) {
            const std::vector<const hcl::Expr*> steps = hcl::stepsOf(reference);
            if (reference.name == "var" && !steps.empty() && steps[0]->name == variable.name)
                refersToItself = true;
            else
                offender = reference.range;
        });
        if (offender || !refersToItself) {
            m_diagnostics.add(Code::InvalidValidation, {offender.value_or(condition.range)},
                              phrase("The condition must refer to var.%1, and to nothing else.", variable.name));
        }
        return refersToItself && !offender;
    }

    void validate(const Variable& variable, const hcl::Block& rule)
    {
        checkShape(rule.body, {rule.type, {"condition", "error_message"}, {}}, mainFile, m_diagnostics);
        const hcl::Attribute* condition = requireArgument(rule, "condition", m_diagnostics);
        const hcl::Attribute* message = requireArgument(rule, "error_message", m_diagnostics);
        if (condition == nullptr || message == nullptr)
            return;
        const hcl::Value sentence = constants(mainFile).evaluateAs(message->expression, nullptr, hcl::Kind::String);
        if (sentence.isPresent() && !looksLikeSentence(sentence.text()))
            m_diagnostics.add(Code::InvalidValidation, {message->expression.range},
                              phrase("The message must start with a capital and end in \".\", \"?\" or \"!\"."));
        if (!checkReferences(variable, condition->expression))
            return;
        hcl::Runtime withoutFiles{
            .workingDirectory = m_runtime.workingDirectory, .home = m_runtime.home, .random = m_runtime.random};
        hcl::Evaluator evaluator({&functions(), &withoutFiles}, mainFile, m_diagnostics, m_budget);
        const hcl::Scope scope{"var", hcl::Value::object({{variable.name, variable.value}})};
        const hcl::Value holds = evaluator.evaluateAs(condition->expression, &scope, hcl::Kind::Bool);
        if (holds.isPresent() && !holds.isTrue())
            m_diagnostics.add(Code::ValidationFailed, variable.value.origin(), variable.name, sentence.text());
    }

    const Options& m_options;
    hcl::Runtime& m_runtime;
    Diagnostics& m_diagnostics;
    limits::Budget& m_budget;
    std::vector<Variable> m_variables;
    std::map<std::string, size_t, std::less<>> m_indexes;
    std::vector<std::pair<size_t, const hcl::Block*>> m_validations;
};

} // namespace

std::vector<Variable> readVariables(const hcl::SyntaxTree& tree, const Options& options, hcl::Runtime& runtime,
                                    Diagnostics& diagnostics, limits::Budget& budget)
{
    return VariableReader(options, runtime, diagnostics, budget).read(tree);
}

bool takesPlainText(const Variable& variable)
{
    return !variable.type || variable.type == hcl::Kind::String || variable.type == hcl::Kind::Number;
}

hcl::SyntaxTree parseVarFile(std::string_view text, FileId file, Diagnostics& diagnostics)
{
    const auto constant = [](auto, auto) { return hcl::JsonRole{hcl::JsonRole::Kind::Constant}; };
    hcl::SyntaxTree tree = hcl::looksLikeJson(text) ? hcl::parseJson(text, file, constant) : hcl::parse(text, file);
    diagnostics.addAll(tree.diagnostics);
    for (const hcl::Block& block : tree.body.blocks)
        diagnostics.add(Code::MisplacedItem, {block.typeRange, file},
                        phrase("A var-file holds only lines of the form name = value."));
    return tree;
}

} // namespace jobwright::jobspec
