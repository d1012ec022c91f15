#include "backend/assist/assist.h"

#include "backend/assist/cursor.h"
#include "backend/golib/regexp.h"
#include "backend/hcl/value_text.h"
#include "backend/render/typing.h"
#include "backend/text/strings.h"
#include "backend/text/unicode.h"

namespace jobwright::assist {
namespace {

using cluster::Query;
using jobspec::Field;

constexpr size_t mostItems = 300;

class Completer {
public:
    Completer(const analysis::Inputs& inputs, const analysis::Analysis* evaluated, size_t offset)
        : m_inputs(inputs), m_evaluated(evaluated), m_structure(inputs.text, inputs.kind, evaluated),
          m_cursor(m_structure, offset), m_before(std::string_view(inputs.text).substr(0, offset))
    {
    }

    Completions run()
    {
        if (m_cursor.kind == Cursor::Kind::ItemName)
            offerItems();
        else if (m_cursor.kind == Cursor::Kind::Expression)
            offerExpression();
        else if (m_cursor.action)
            offerInAction(m_cursor.text.substr(*m_cursor.action));
        else if (m_cursor.kind == Cursor::Kind::Text && m_cursor.isQuoted)
            offerValues(m_cursor.text, "");
        else if (m_cursor.kind == Cursor::Kind::Text && m_cursor.item == "rules")
            offerRules();
        else if (m_cursor.kind == Cursor::Kind::Label && m_cursor.isQuoted && m_cursor.item == "dynamic")
            offerRepeatable();
        std::ranges::stable_partition(
            m_result.items, [this](const Completion& item) { return toLower(item.label).starts_with(m_typed); });
        m_result.items.resize(std::min(m_result.items.size(), mostItems));
        return std::move(m_result);
    }

private:
    void replacing(std::string_view typed)
    {
        m_result.range = ByteRange::between(m_cursor.offset - typed.size(), m_cursor.offset);
        m_typed = toLower(typed);
    }

    void offer(Completion item)
    {
        const std::string label = toLower(item.label);
        if ((m_typed.size() > 1 ? contains(label, m_typed) : label.starts_with(m_typed))
            && m_result.items.size() < 10 * mostItems && m_offered.insert(item.label).second)
            m_result.items.push_back(std::move(item));
    }

    void offerFields(const Field& owner, const hcl::Body& present)
    {
        for (const bool wantsCommon : {true, false}) {
            for (const Field& field : owner.schema->fields) {
                const jobspec::Help help = jobspec::helpFor(field);
                const bool isThere =
                    (present.find(field.name) != nullptr
                     || (!field.repeats && std::ranges::count(present.blocks, field.name, &hcl::Block::type) > 0))
                    && field.name != m_typed;
                if (field.name.empty() || isThere || help.isCommon != wantsCommon)
                    continue;
                const bool isText = field.isDuration || field.type.kind() == hcl::Kind::String;
                const bool isList = field.type.kind() == hcl::Kind::List;
                if (field.isBlock())
                    offer({field.name, phrase("block"), help.text, field.name + (field.isLabelled ? " \"" : " {\n  "),
                           field.isLabelled ? "\" {\n}" : "\n}"});
                else
                    offer({field.name, field.isDuration ? phrase("duration") : field.type.toString(), help.text,
                           concat(field.name, " = ", isText ? "\"" : (isList ? "[" : "")),
                           isText ? "\"" : (isList ? "]" : "")});
            }
        }
    }

    void offerItems()
    {
        replacing(lastWord(m_before));
        const Field* field = m_cursor.isBesideContent ? &dynamicField() : m_structure.fieldOf(m_cursor.path);
        if (field == nullptr || field->schema == nullptr)
            return;
        offerFields(*field,
                    m_cursor.isBesideContent ? m_structure.find(m_cursor.path)->body
                                             : m_structure.bodyOf(m_cursor.path));
        if (!m_structure.isLegacy() && !m_cursor.isBesideContent && !m_cursor.path.empty()
            && m_cursor.path[0].first == "job" && field->name != "config")
            offer({"dynamic", phrase("block"), jobspec::helpFor(dynamicField()).text, "dynamic \"",
                   "\" {\n  for_each = []\n\n  content {\n  }\n}"});
    }

    void offerRepeatable()
    {
        replacing(m_cursor.text);
        const Field* owner = m_structure.fieldOf(m_cursor.path);
        for (const Field& field : owner != nullptr && owner->schema != nullptr ? std::span(owner->schema->fields)
                                                                               : std::span<const Field>()) {
            if (field.isBlock() && !field.name.empty())
                offer({field.name, phrase("block"), jobspec::helpFor(field).text});
        }
    }

    /// The rules of a policy are a language of their own, inside a heredoc.
    void offerRules()
    {
        const Completions inner = complete({.text = std::string(m_cursor.text), .kind = analysis::InputKind::Policy},
                                           nullptr, m_cursor.text.size());
        replacing(inner.range.of(m_cursor.text));
        m_result.items = inner.items;
    }

    void offerValues(std::string_view typed, std::string_view quote)
    {
        replacing(typed);
        const auto offerAll = [&](const auto& names, const std::string& detail) {
            for (const auto& name : names)
                offer({std::string(name), detail, {}, concat(quote, name, quote)});
        };
        const Field* owner = m_structure.fieldOf(m_cursor.path);
        if (const Field* field =
                owner != nullptr && owner->schema != nullptr ? owner->schema->find(m_cursor.item) : nullptr) {
            offerAll(field->choices, {});
            if (field->type.kind() == hcl::Kind::Bool && !quote.empty())
                std::ranges::for_each(std::array{"true", "false"}, [this](const char* word) { offer({word}); });
        }
        if (m_cursor.item == "driver")
            offerAll(jobspec::drivers() | std::views::keys, {});
        else if (isOneOf(m_cursor.item, {"port", "ports", "listener_port", "volume", "task"}))
            offerAll(m_structure.labelsInGroup(m_cursor.path, contains(m_cursor.item, "port") ? "port" : m_cursor.item),
                     {});
        else if (m_cursor.item.ends_with("_signal"))
            offerAll(std::array{"SIGHUP", "SIGINT", "SIGQUIT", "SIGTERM", "SIGUSR1", "SIGUSR2"}, {});
    }

    /// Variables, locals and iterators, each with the expression whose value tells its members.
    [[nodiscard]] std::map<std::string, const hcl::Expr*> namesInScope() const
    {
        std::map<std::string, const hcl::Expr*> names;
        for (const hcl::Block& block : m_structure.tree().body.blocks) {
            if (block.type == "variable" && !block.labels.empty())
                names["var." + block.labels[0].text];
            for (const hcl::Attribute& attribute : isOneOf(block.type, {"locals", "variables"})
                     ? std::span(block.body.attributes)
                     : std::span<const hcl::Attribute>())
                names[concat(block.type == "locals" ? "local." : "var.", attribute.name)] = &attribute.expression;
        }
        for (const jobspec::Variable& variable :
             m_evaluated != nullptr ? std::span(m_evaluated->job.variables) : std::span<const jobspec::Variable>())
            names["var." + variable.name] = nullptr;
        for (Path path = m_cursor.path; !path.empty(); path.pop_back()) {
            const hcl::Block& block = *m_structure.find(path);
            const hcl::Attribute* source = block.type == "dynamic" ? block.body.find("for_each") : nullptr;

            const std::string name(hcl::iteratorOf(block));
            if (source != nullptr && !source->range().contains(m_cursor.offset - 1))
                names.insert({{name + ".key", nullptr}, {name + ".value", &source->expression}});
        }
        return names;
    }

    [[nodiscard]] hcl::Value valueOf(const std::string& name, const hcl::Expr* source, bool mayEvaluate) const
    {
        for (const jobspec::Variable& variable :
             m_evaluated != nullptr ? std::span(m_evaluated->job.variables) : std::span<const jobspec::Variable>()) {
            if (name == "var." + variable.name)
                return variable.value;
        }
        const hcl::Values values = source != nullptr && mayEvaluate ? valuesOf(m_inputs, source->range) : hcl::Values();
        if (values.empty() || (name.ends_with(".value") && values[0].items().empty()))
            return hcl::Value::unknown();
        return name.ends_with(".value") ? values[0].items()[0] : values[0];
    }

    void offerExpression()
    {
        const std::string_view typed = lastWord(m_before, ".-");
        if (trimRight(m_before.substr(0, m_before.size() - typed.size())).ends_with('='))
            offerValues(typed, "\"");
        replacing(typed);
        const hcl::FunctionTable* functions = functionsFor(m_inputs.kind);
        if (functions == nullptr || (!typed.empty() && isAsciiDigit(typed[0])))
            return;
        const auto shown = [](const hcl::Value& value) {
            return value.isWhollyKnown() && !value.holdsSecret() ? abbreviated(hcl::toSource(value)) : "";
        };
        for (const auto& [name, source] : namesInScope()) {
            const bool isInside = typed.starts_with(name + ".");
            hcl::Value value = valueOf(name, source, isInside);
            offer({name, shown(value)});
            std::string reached = name;
            for (const std::string_view step :
                 isInside ? split(typed.substr(name.size() + 1), ".") : std::vector<std::string_view>()) {
                for (const auto& [key, item] :
                     step.end() == typed.end() && !value.isSecret() ? value.entries() : hcl::Entries())
                    offer({concat(reached, ".", key), shown(item)});
                value = value.find(step) != nullptr && !value.isSecret() ? hcl::Value(*value.find(step)) : hcl::Value();
                reached += concat(".", step);
            }
        }
        for (const auto& [name, entry] : functions->entries())
            offer({std::string(name), std::string(entry.function->signature),
                   phrase(std::string(entry.function->help).c_str()), concat(name, "("), ")"});
        if (m_inputs.kind == analysis::InputKind::Jobspec
            && trimRight(m_before.substr(0, m_before.size() - typed.size())).ends_with("${"))
            offerEnvironment();
    }

    void offerEnvironment()
    {
        if (const workload::Process* process = processAt(m_evaluated, m_cursor.offset)) {
            for (const auto& [name, variable] : process->environment->variables())
                offer({name, variable.source == workload::Variable::Source::Host ? "" : abbreviated(variable.value)});
        }
    }

    void offerInAction(std::string_view action)
    {
        if (std::ranges::count(action, '"') % 2 == 1) {
            const std::string_view head = trimRight(withoutSuffix(action.substr(0, action.rfind('"')), "\\"));
            return offerData(lastWord(head), action.substr(action.rfind('"') + 1));
        }
        const std::string_view term = lastWord(action, ".$");
        if (const size_t dot = term.rfind('.'); dot != std::string_view::npos) {
            replacing(term.substr(dot + 1));
            const gotemplate::Type* type = m_cursor.typeOfTerm(dot == 0 ? "." : term.substr(0, dot));
            for (const auto& [name, itsType] :
                 type != nullptr ? render::membersOf(*type) : decltype(render::membersOf(*type))())
                offer({name, itsType});
            return;
        }
        replacing(term);
        for (const std::string_view variable : golib::Regexp(R"(\$\w+ *(,|:=))").findAll(m_cursor.text, -1))
            offer({std::string(trimAny(variable, " ,:="))});
        for (const char* keyword : {"if", "else", "end", "range", "with", "define", "template", "break", "continue"})
            offer({keyword, phrase("keyword")});
        for (const auto& [name, entry] : render::functions().entries())
            offer({name, concat(name, "(", cut(entry.function->signature, "(").after),
                   phrase(std::string(entry.function->help).c_str())});
    }

    cluster::Answer read(const Query& query)
    {
        cluster::Answer answer = m_inputs.data ? m_inputs.data->read(query) : cluster::Answer::absent();
        m_result.isPending = m_result.isPending || answer.state == cluster::Answer::State::Pending;
        return answer;
    }

    void offerData(std::string_view function, std::string_view typed)
    {
        replacing(typed);
        const std::string space = m_evaluated != nullptr ? m_evaluated->workload.nomadNamespace : "default";
        const bool wantsFolders = isOneOf(function, {"ls", "tree", "safeLs", "safeTree"});
        if (function.starts_with("env") || function == "mustEnv") {
            offerEnvironment();
        } else if (function.starts_with("key") || wantsFolders) {
            const cluster::Answer keys = read({Query::Kind::KeyNames});
            for (const std::string& key : keys.list<std::string>())
                offer({wantsFolders ? key.substr(0, key.rfind('/')) : key, phrase("key")});
        } else if (isOneOf(function, {"service", "connect", "nomadService"})) {
            const cluster::Answer services =
                read(function == "nomadService" ? Query{.kind = Query::Kind::NomadServices, .space = space}
                                                : Query{Query::Kind::Services});
            for (const cluster::ServiceSummary& service : services.list<cluster::ServiceSummary>()) {
                offer({service.name, phrase("service")});
                for (const std::string& tag : service.tags | std::views::filter(hcl::isIdentifier))
                    offer({concat(tag, ".", service.name), phrase("tag")});
            }
        } else if (function.starts_with("nomadVar")) {
            const cluster::Answer variables = read({.kind = Query::Kind::NomadVariables, .space = space});
            for (const cluster::NomadVariable& variable : variables.list<cluster::NomadVariable>())
                offer({variable.path, phrase("variable")});
        }
    }

    const analysis::Inputs& m_inputs;
    const analysis::Analysis* m_evaluated;
    Structure m_structure;
    Cursor m_cursor;
    std::string_view m_before;
    std::string m_typed;
    std::set<std::string> m_offered;
    Completions m_result;
};

} // namespace

Completions complete(const analysis::Inputs& inputs, const analysis::Analysis* evaluated, size_t offset)
{
    return Completer(inputs, evaluated, offset).run();
}

} // namespace jobwright::assist
