#include "backend/render/typing.h"

#include "backend/gotemplate/printing.h"
#include "backend/render/functions/consul_types.h"

#include <ranges>
#include <set>

namespace jobwright::render {
namespace {

using gotemplate::Node;
using gotemplate::Pipeline;
using gotemplate::Term;
/// Null where the type is not known.
using Guess = const Type*;

// A secret in a versioned mount keeps its values one level further down.
const Type versionedDataType{.name = "KV version 2 secret",
                             .kind = Kind::Struct,
                             .fields = {{"data", zero<types::dictionary>}, {"metadata", zero<types::dictionary>}}};

const Type& versionedSecret()
{
    static const Type type = secretRecord();
    return type;
}

Guess listOf(const Type& type)
{
    return &types::sliceOf(types::pointerTo(type));
}

Guess resultOf(std::string_view function)
{
    static const std::map<std::string_view, Guess> results = [] {
        const std::initializer_list<std::pair<std::string_view, Guess>> rows{
            {"service connect", listOf(healthServiceType)},
            {"ls tree safeLs safeTree", listOf(keyPairType)},
            {"services", listOf(catalogSnippetType)},
            {"nodes", listOf(nodeType)},
            {"node", &types::pointerTo(catalogNodeType)},
            {"caRoots", listOf(caRootType)},
            {"nomadService", listOf(nomadServiceRecord())},
            {"nomadServices", listOf(nomadSnippetRecord())},
            {"nomadVar", &types::pointerTo(nomadItemsRecord())},
            {"nomadVarList nomadVarListSafe", listOf(nomadMetadataRecord())},
            {"secret", &types::pointerTo(secretRecord())},
            {"byTag", &types::mapOf(types::string, types::list)},
            {"datacenters secrets split", &types::stringList},
            {"key keyOrDefault env envOrDefault mustEnv file timestamp print printf println join toJSON toJSONPretty "
             "toYAML toLower toUpper "
             "trimSpace replaceAll regexReplaceAll base64Encode base64Decode sockaddr",
             &types::string},
            {"keyExists nomadVarExists parseBool eq ne lt le gt ge not contains in regexMatch", &types::boolean},
            {"parseInt", &types::int64},
            {"parseFloat", &types::float64},
            {"len", &types::integer}};
        std::map<std::string_view, Guess> all;
        for (const auto& [names, type] : rows) {
            for (const std::string_view name : split(names, " "))
                all[name] = type;
        }
        return all;
    }();
    const auto found = results.find(function);
    return found == results.end() ? nullptr : found->second;
}

const Type& behind(const Type& type)
{
    return type.kind == Kind::Pointer ? *type.element : type;
}

Guess certain(Guess type)
{
    return type == nullptr || type->kind == Kind::Interface || type->kind == Kind::Invalid ? nullptr : type;
}

Guess typeOfField(const Type& type, const Type::Field& field)
{
    return certain(&field.get(Value::record(type, nullptr)).type());
}

bool isNumber(Guess type)
{
    return type != nullptr && type->kind >= Kind::Int && type->kind <= Kind::Float;
}

class Inference {
public:
    Typing run(const gotemplate::Template& parsed)
    {
        for (const auto& [name, nodes] : parsed.definitions())
            findAssigned(nodes);
        for (const auto& [name, nodes] : parsed.definitions())
            walk(nodes, nullptr);
        return std::move(m_result);
    }

private:
    struct Argument {
        Guess type = nullptr;
        ByteRange range;
        const Term* constant = nullptr;
    };

    void findAssigned(const std::vector<Node>& nodes)
    {
        for (const Node& node : nodes) {
            if (node.pipeline.assigns)
                m_assigned.insert(node.pipeline.variables.begin(), node.pipeline.variables.end());
            findAssigned(node.body);
            findAssigned(node.otherwise);
        }
    }

    void declare(std::string_view name, Guess type)
    {
        m_variables.emplace_back(name, m_assigned.contains(name) ? nullptr : type);
    }

    void walk(const std::vector<Node>& nodes, Guess dot)
    {
        const size_t outer = m_variables.size();
        for (const Node& node : nodes) {
            if (node.kind == Node::Kind::Text)
                m_result.texts.push_back(&node);
            else if (!node.pipeline.commands.empty())
                walkAction(node, dot);
        }
        m_variables.resize(outer);
    }

    void walkAction(const Node& node, Guess dot)
    {
        const Pipeline& pipeline = node.pipeline;
        const size_t outer = m_variables.size();
        Guess type = typeOf(pipeline, dot);
        if (node.kind == Node::Kind::Range) {
            if (type != nullptr && type != &versionedDataType
                && (type->kind == Kind::String || behind(*type).kind == Kind::Struct))
                fault(pipeline.range, phrase("A range cannot go through a %1.", type->name));
            const Type* whole = type != nullptr ? &behind(*type) : nullptr;
            if (pipeline.variables.size() == 2)
                declare(pipeline.variables[0],
                        whole != nullptr && whole->kind == Kind::Slice
                            ? &types::integer
                            : (whole != nullptr ? certain(whole->key) : nullptr));
            type = whole != nullptr ? certain(whole->element) : nullptr;
        }
        if (!pipeline.variables.empty())
            declare(pipeline.variables.back(), type);
        if (node.kind == Node::Kind::Action)
            return pipeline.variables.empty() ? notePrinted(pipeline, type) : void();
        walk(node.body, node.kind == Node::Kind::If ? dot : type);
        walk(node.otherwise, dot);
        m_variables.resize(outer);
    }

    void notePrinted(const Pipeline& pipeline, Guess type)
    {
        if (type != nullptr && type->kind == Kind::Slice && type->element->kind == Kind::Pointer
            && type->element->element->toString == nullptr)
            fault(pipeline.range,
                  phrase("This is a list of records, which prints as memory addresses. Go through it with range."));
        const auto givesDefault = [](const gotemplate::Command& command) {
            return isOneOf(command.front().name, {"or", "sprig_default", "sprig_coalesce"});
        };
        if (const Term& first = pipeline.commands.front().front();
            !first.steps.empty() && std::ranges::none_of(pipeline.commands, givesDefault)) {
            for (const Term::Step& step : first.steps)
                m_result.printedSteps.push_back(step.range);
        }
    }

    void fault(ByteRange range, std::string message, std::string suggestion = {})
    {
        m_result.faults.push_back({range, std::move(message), std::move(suggestion)});
    }

    Guess typeOf(const Pipeline& pipeline, Guess dot)
    {
        std::optional<Argument> piped;
        for (const gotemplate::Command& command : pipeline.commands) {
            std::vector<Argument> arguments;
            for (const Term& term : std::span(command).subspan(1))
                arguments.push_back(
                    {typeOf(term, dot, {}), term.range, term.kind == Term::Kind::Constant ? &term : nullptr});
            if (piped)
                arguments.push_back({piped->type, command.front().range});
            piped = {typeOf(command.front(), dot, arguments)};
        }
        return piped ? piped->type : nullptr;
    }

    Guess typeOf(const Term& term, Guess dot, const std::vector<Argument>& arguments)
    {
        Guess type = term.kind == Term::Kind::Dot ? dot : nullptr;
        if (term.kind == Term::Kind::Constant) {
            type = &term.constant.type();
        } else if (term.kind == Term::Kind::Pipeline) {
            type = typeOf(term.inner.front(), dot);
        } else if (term.kind == Term::Kind::Function) {
            type = typeOfCall(term, term.steps.empty() ? arguments : std::vector<Argument>());
        } else if (term.kind == Term::Kind::Variable) {
            const auto newestFirst = m_variables | std::views::reverse;
            const auto found = std::ranges::find(newestFirst, term.name, &std::pair<std::string_view, Guess>::first);
            type = found == newestFirst.end() ? nullptr : found->second;
        }
        for (const Term::Step& step : term.steps) {
            if (type != nullptr)
                m_result.known.push_back({{term.range.begin, step.range.begin}, type});
            type = type != nullptr ? typeOfStep(*type, step) : nullptr;
        }
        if (type != nullptr)
            m_result.known.push_back({term.range, type});
        return type;
    }

    Guess typeOfStep(const Type& receiver, const Term::Step& step)
    {
        const Type& type = behind(receiver);
        if (&type == &versionedSecret() && step.name == "Data")
            return &versionedDataType;
        if (const auto field = std::ranges::find(type.fields, step.name, &Type::Field::name);
            field != type.fields.end())
            return typeOfField(type, *field);
        if (type.methods != nullptr && type.methods->find(step.name) != nullptr)
            return nullptr;
        if (type.kind == Kind::Map)
            return certain(type.element);
        NearestName nearest(step.name);
        std::string within;
        for (const auto& [name, itsType] : membersOf(type)) {
            nearest.consider(name);
            within = step.name.ends_with(name) && name.size() > within.size() ? name : within;
        }
        if (&type == &versionedDataType)
            fault(step.range, phrase("A secret of KV version 2 keeps its values under .Data.data."),
                  concat(".data.", step.name));
        else
            fault(step.range,
                  phrase("A %1 has no field %2, so the template fails once it gets here.", type.name, step.name),
                  nearest.best().empty() && within.empty() ? ""
                                                           : "." + (nearest.best().empty() ? within : nearest.best()));
        return nullptr;
    }

    Guess typeOfCall(const Term& term, const std::vector<Argument>& arguments)
    {
        checkArguments(term, arguments);
        const bool looksUp = isOneOf(term.name,
                                     {"key", "keyOrDefault", "keyExists", "ls", "tree", "safeLs", "safeTree", "service",
                                      "connect", "node", "nomadService", "nomadVar", "nomadVarExists", "nomadVarList",
                                      "secret", "secrets", "env", "file"});
        const Term* first = arguments.empty() ? nullptr : arguments.front().constant;
        if (looksUp && first != nullptr)
            m_result.lookUpArguments.push_back(first);
        if (term.name == "printf" && first != nullptr)
            checkFormat(*first, std::span(arguments).subspan(1));
        if (term.name == "secret" && first != nullptr && arguments.size() == 1
            && cut(trimAny(first->constant.text(), "/"), "/").after.starts_with("data/"))
            return &versionedSecret();
        if (term.name == "index" && arguments.size() == 2 && arguments[0].type != nullptr)
            return certain(behind(*arguments[0].type).element);
        return resultOf(term.name);
    }

    void checkArguments(const Term& term, const std::vector<Argument>& arguments)
    {
        const auto& parameters = term.function->parameters;
        if (!term.function->takes(arguments.size()))
            return fault(term.range, term.function->wrongCount(term.name, arguments.size()) + ".");
        const bool computes =
            isOneOf(term.name, {"add", "subtract", "multiply", "divide", "modulo", "minimum", "maximum"});
        for (size_t index = 0; index < arguments.size(); ++index) {
            const auto& [type, range, constant] = arguments[index];
            const Guess wanted = parameters[std::min(index, parameters.size() - 1)].type;
            const bool needsText = wanted == &types::string && type != nullptr && type->kind != Kind::String;
            if (needsText || (type == &types::string && (computes || isNumber(wanted))))
                fault(range,
                      needsText ? phrase("%1 needs a string here, not a %2.", term.name, type->name)
                                : phrase("%1 needs a number here, not a string. Convert it with parseInt.", term.name));
        }
        if (isOneOf(term.name, {"eq", "ne", "lt", "le", "gt", "ge"}) && arguments.size() == 2) {
            const Guess left = arguments[0].type;
            const Guess right = arguments[1].type;
            if (left != nullptr && right != nullptr && (left->kind == Kind::String) != (right->kind == Kind::String))
                fault(term.range, phrase("%1 cannot compare a %2 with a %3.", term.name, left->name, right->name));
        }
    }

    void checkFormat(const Term& format, std::span<const Argument> arguments)
    {
        Values values;
        bool allKnown = true;
        for (const Argument& argument : arguments) {
            const bool isScalar =
                argument.type != nullptr && argument.type->kind <= Kind::String && argument.type->toString == nullptr;
            allKnown = allKnown && isScalar;
            values.push_back(Value::zero(isScalar ? *argument.type : types::string));
        }
        const std::string printed = gotemplate::sprintf(format.constant.text(), values);
        if (contains(printed, "(MISSING)") || contains(printed, "%!(EXTRA")
            || (allKnown && gotemplate::holdsFormatError(printed)))
            fault(format.range,
                  phrase("This format does not fit its arguments, and would print something like %1.",
                         abbreviated(printed)));
    }

    Typing m_result;
    std::vector<std::pair<std::string_view, Guess>> m_variables;
    std::set<std::string_view> m_assigned;
};

} // namespace

Typing inferTypes(const gotemplate::Template& parsed)
{
    return Inference().run(parsed);
}

std::vector<std::pair<std::string, std::string>> membersOf(const Type& type)
{
    std::vector<std::pair<std::string, std::string>> members;
    const Type& record = behind(type);
    for (const Type::Field& field : record.fields) {
        const Guess itsType = typeOfField(record, field);
        members.emplace_back(field.name, itsType != nullptr ? itsType->name : "");
    }
    if (record.methods != nullptr) {
        for (const auto& [name, entry] : record.methods->entries())
            members.emplace_back(name, "");
    }
    return members;
}

} // namespace jobwright::render
