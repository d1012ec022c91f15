#include "backend/jobspec/decoder.h"

#include "backend/hcl/value_text.h"
#include "backend/jobspec/body_shape.h"
#include "backend/text/failure.h"
#include "backend/text/strings.h"

#include <utility>

namespace jobwright::jobspec {
namespace {

using hcl::Scope;
using hcl::Value;

/// One block to decode: a plain one, or an instance of a dynamic one.
struct Instance {
    const Field& field;
    const hcl::Block& block;
    ByteRange header;
    std::string label;
    std::string iteration;
    const Scope* scope;
    const hcl::Block* dynamic = nullptr;
};

class Decoder {
public:
    Decoder(bool isJson, Namespace& names) : m_isJson(isJson), m_names(names), m_evaluator(names.evaluator()) {}

    void decodeBody(const hcl::Block& block, const Scope* scope, Node& node)
    {
        const size_t errorsBefore = diagnostics().errorCount();
        const size_t nestedBefore = m_errorsInGroupsAndTasks;
        node.settings.reserve(block.body.attributes.size());
        for (const hcl::Attribute& attribute : block.body.attributes)
            decodeAttribute(attribute, scope, node);
        for (const hcl::Block& nested : block.body.blocks) {
            if (nested.type == "dynamic")
                expand(nested, scope, node);
            else if (const Field* field = findBlock(nested, node);
                     field != nullptr && checkLabels(nested, field->isLabelled ? 1 : 0, diagnostics()))
                add({*field, nested, nested.header(), field->isLabelled ? nested.labels[0].text : "", {}, scope}, node);
        }
        for (const Field& field : node.field->schema->fields) {
            if (field.isRequired)
                requireArgument(block, field.name, diagnostics());
        }
        const size_t errors = diagnostics().errorCount() - errorsBefore;
        node.isDamaged = node.isDamaged || errors > m_errorsInGroupsAndTasks - nestedBefore;
        if (node.type == "group" || node.type == "task")
            m_errorsInGroupsAndTasks = nestedBefore + errors;
    }

private:
    Diagnostics& diagnostics() { return m_evaluator.diagnostics(); }

    void keep(Setting setting, Node& node)
    {
        node.isDamaged = node.isDamaged || !setting.value.isWhollyKnown();
        if (!setting.value.isNull())
            node.settings.push_back(std::move(setting));
    }

    void decodeAttribute(const hcl::Attribute& attribute, const Scope* scope, Node& node)
    {
        const Field* field = node.field->schema->find(attribute.name);
        if (field == nullptr || !field->isArgument())
            return reportUnknownArgument(attribute, shapeOf(node), mainFile, diagnostics());
        m_names.setForeignText(field->name == "data");
        Value value = decodeArgument(attribute.expression, *field, scope, m_evaluator);
        // Each instance of a dynamic block prints its values again, however cheap they were to evaluate.
        m_evaluator.budget().spend(value.weight());
        keep({field, std::move(value), attribute.nameRange, nullptr,
              attribute.expression.kind == hcl::ExprKind::Literal},
             node);
    }

    const Field* findBlock(const hcl::Block& block, const Node& parent)
    {
        const Field* field = parent.field->schema->find(block.type);
        if (field != nullptr && field->isBlock())
            return field;
        reportUnknownBlock(block, shapeOf(parent), mainFile, diagnostics());
        return nullptr;
    }

    void add(Instance instance, Node& parent)
    {
        const Field& field = instance.field;
        if (++m_blockCount > limits::blocks)
            throw LimitExceeded(phrase("The job has more than %1 blocks.", limits::blocks));
        if (!field.repeats && (parent.find(field.name) != nullptr || parent.child(field.name) != nullptr))
            diagnostics().add(Code::DuplicateBlock, {instance.header}, field.name);
        if (field.role == Field::Role::FreeForm) {
            m_names.setForeignText(false);
            Value value = decodeFreeForm(instance.block.body, field, m_isJson, instance.scope, m_evaluator);
            return keep({&field, std::move(value).at({instance.header}), instance.header, &instance.block}, parent);
        }
        Node& node = parent.children.emplace_back(
            Node{&field, field.name, std::move(instance.label), instance.header, std::move(instance.iteration)});
        node.block = instance.dynamic != nullptr ? instance.dynamic : &instance.block;
        if (field.name == "vault" && parent.type == "group")
            return decodeLeniently(instance, node);
        decodeBody(instance.block, instance.scope, node);
        parent.isDamaged = parent.isDamaged || (node.isDamaged && node.type != "group" && node.type != "task");
    }

    /// Nomad drops the errors in a group's `vault` block.
    void decodeLeniently(const Instance& instance, Node& node)
    {
        Diagnostics usual = std::exchange(diagnostics(), {});
        try {
            decodeBody(instance.block, instance.scope, node);
        } catch (const LimitExceeded&) {
            diagnostics() = std::move(usual);
            throw;
        }
        const Diagnostics ignored = std::exchange(diagnostics(), std::move(usual));
        for (const Diagnostic& mistake : ignored.all()) {
            Diagnostic& warning = diagnostics().add(Code::IgnoredMistake, mistake.span, mistake.message());
            warning.fix = mistake.fix;
        }
        std::erase_if(node.settings, [](const Setting& setting) { return !setting.value.isWhollyKnown(); });
        node.isDamaged = false;
    }

    const hcl::Block* contentOf(const hcl::Block& dynamic, const Field& field)
    {
        BodyShape shape{dynamic.type, {"for_each", "iterator"}, {"content"}};
        if (field.isLabelled)
            shape.arguments.emplace_back("labels");
        checkShape(dynamic.body, shape, mainFile, diagnostics());
        const hcl::Block* content = nullptr;
        for (const hcl::Block& block : dynamic.body.blocks) {
            if (block.type == "content" && content != nullptr)
                diagnostics().add(Code::DuplicateBlock, {block.header()}, block.type);
            else if (block.type == "content" && checkLabels(block, 0, diagnostics()))
                content = &block;
        }
        if (content == nullptr)
            diagnostics().add(Code::MissingBlock, {dynamic.header()}, dynamic.type, "content");
        const bool hasSource = requireArgument(dynamic, "for_each", diagnostics()) != nullptr;
        const bool hasLabels = !field.isLabelled || requireArgument(dynamic, "labels", diagnostics()) != nullptr;
        return hasSource && hasLabels ? content : nullptr;
    }

    std::string_view iteratorOf(const hcl::Block& dynamic)
    {
        const hcl::Attribute* iterator = dynamic.body.find("iterator");
        if (iterator == nullptr)
            return dynamic.labels[0].text;
        const hcl::Expr& name = iterator->expression;
        if (name.kind != hcl::ExprKind::Reference || name.range != name.nameRange) {
            Diagnostic& diagnostic = diagnostics().add(Code::InvalidDynamic, {name.range},
                                                       phrase("The iterator is a plain name, without quotes."));
            if (hcl::isIdentifier(name.value.text()))
                diagnostic.fix = {{name.range, name.value.text()}};
            return name.value.text();
        }
        return name.name;
    }

    /// Null if the labels are not written as a list of one.
    const hcl::Expr* labelOf(const hcl::Block& dynamic)
    {
        const hcl::Expr& labels = dynamic.body.find("labels")->expression;
        if (labels.kind == hcl::ExprKind::Tuple && labels.operands.size() == 1)
            return labels.operands.data();
        if (labels.kind != hcl::ExprKind::Error)
            diagnostics().add(Code::InvalidDynamic, {labels.range},
                              phrase("The labels are written out as a list of one: labels = [name]."));
        return nullptr;
    }

    void expand(const hcl::Block& dynamic, const Scope* scope, Node& parent)
    {
        if (!checkLabels(dynamic, 1, diagnostics()))
            return;
        const hcl::Label& type = dynamic.labels[0];
        const uint32_t quote = type.range.size() > type.text.size() ? 1 : 0;
        const Field* field = findBlock(
            {.type = type.text, .typeRange = {type.range.begin + quote, type.range.end - quote}, .labels = {type}},
            parent);
        const hcl::Block* content = field != nullptr ? contentOf(dynamic, *field) : nullptr;
        if (content == nullptr)
            return;
        const std::string_view iterator = iteratorOf(dynamic);
        const hcl::Expr* label = field->isLabelled ? labelOf(dynamic) : nullptr;
        const hcl::Expr& source = dynamic.body.find("for_each")->expression;
        m_names.setForeignText(false);
        const Value collection = m_evaluator.evaluate(source, scope);
        parent.isDamaged = parent.isDamaged || collection.isUnknown();
        if (collection.isNull() || (collection.isPresent() && isPrimitive(collection.kind())))
            diagnostics().add(Code::InvalidDynamic, {source.range},
                              phrase("for_each needs a list, set, map or object, not a %1.", collection.describe()));

        for (size_t index = 0; index < collection.items().size(); ++index) {
            const Value key = collection.keyAt(index);
            const Scope inner{iterator, Value::object({{"key", key}, {"value", collection.items()[index]}}), scope};
            const std::string iteration = concat(iterator, "[", abbreviated(hcl::toSource(key)), "]");
            const size_t firstDiagnostic = diagnostics().all().size();
            const Value name = label != nullptr ? m_evaluator.evaluateAs(*label, &inner, hcl::Kind::String) : Value();
            parent.isDamaged = parent.isDamaged || name.isUnknown();
            add({*field, *content, dynamic.header(), name.text(), iteration, &inner, &dynamic}, parent);
            diagnostics().nameIteration(firstDiagnostic, iteration);
        }
    }

    bool m_isJson;
    Namespace& m_names;
    hcl::Evaluator& m_evaluator;
    size_t m_blockCount = 0;
    size_t m_errorsInGroupsAndTasks = 0;
};

} // namespace

void decode(const hcl::Block& block, bool isJson, Namespace& names, Node& job)
{
    job.block = &block;
    Decoder(isJson, names).decodeBody(block, nullptr, job);
}

} // namespace jobwright::jobspec
