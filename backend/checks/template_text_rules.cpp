// What is wrong with a template whatever the data.

#include "backend/checks/workload_rules.h"

#include "backend/golib/regexp.h"

namespace jobwright::checks {
namespace {

constexpr std::string_view referencePattern = R"(\$\{(NOMAD_\w+|(attr|meta|node|var|local)\.[\w.\-]+)\})";

class TextRules {
public:
    TextRules(const ProcessScope& scope, const render::Preview& preview)
        : m_scope(scope), m_preview(preview), m_source(*preview.source), m_text(preview.rendering.parsed->text())
    {
    }

    void checkLiteral(ByteRange range)
    {
        const std::string_view text = range.of(m_text);
        if (m_scope.group != nullptr && contains(text, "${")) {
            for (const std::string_view reference : golib::Regexp(referencePattern).findAll(text, -1))
                checkReference(reference, false);
        }
        if (m_source.leftDelimiter != "{{" && contains(text, "{{")) {
            const auto action =
                golib::Regexp(
                    R"(\{\{-? *(with |range )?(key|keyOrDefault|secret|service|nomadService|nomadVar|env) +"[^"]*")")
                    .find(text);
            if (!action.empty() && !contains(m_text, m_source.leftDelimiter))
                m_scope.diagnostics.add(Code::WrongLayer, placeOf(action[0]),
                                        phrase("This template's delimiters are %1 and %2, so this stays text.",
                                               m_source.leftDelimiter, m_source.rightDelimiter));
        }
        if (!m_source.isEnvironment)
            return;
        for (const std::string_view line : split(text, "\n")) {
            const size_t begin = line.data() - m_text.data();
            const size_t end = begin + line.size();
            // Trimming can join this text to the end of another line.
            if (begin > range.begin || begin == 0)
                checkEnvLine(trimSpace(line), end < range.end || end == m_text.size());
        }
    }

    void checkLookUp(const gotemplate::Term& argument)
    {
        const auto reference = golib::Regexp(referencePattern).find(argument.range.of(m_text));
        if (!reference.empty())
            checkReference(reference[0], true);
    }

private:
    [[nodiscard]] Span placeOf(std::string_view part) const
    {
        return m_preview.placeOf(
            ByteRange::between(part.data() - m_text.data(), part.data() + part.size() - m_text.data()));
    }

    /// A shell, or a program that is told to, expands the variables that the task has.
    [[nodiscard]] bool mayBeExpanded() const
    {
        bool isTold = false;
        forEachText((*m_scope.process.block)["config"], [&](const hcl::Value& word) {
            isTold = isTold || contains(word.text(), "expand-env") || contains(word.text(), "envsubst");
        });
        return isTold || trimLeft(m_text).starts_with("#!")
            || golib::Regexp(R"(\.(sh|bash|ps1|template)$)").matches(m_source.destination);
    }

    void checkReference(std::string_view reference, bool isInAction)
    {
        const std::string_view name = trimAny(reference, "${}");
        const Span place = placeOf(reference);
        const std::string_view file = m_scope.subject.sources[place.file].text();
        const size_t dollar = file.rfind("${", place.range.begin + 1);
        const bool isEscaped = dollar != std::string_view::npos && dollar > 0 && file[dollar - 1] == '$';
        if (name.starts_with("var.") || name.starts_with("local.")) {
            Diagnostic& diagnostic = m_scope.diagnostics.add(
                Code::WrongLayer, place,
                isEscaped
                    ? phrase("The doubled $ keeps ${%1} as text, and only the jobspec's own HCL knows its variables. "
                             "Write it with one $.",
                             name)
                    : phrase("A file is loaded as it is, so ${%1} stays text. Pass the value through meta or env.",
                             name));
            if (isEscaped)
                diagnostic.fix = {{ByteRange::between(dollar - 1, dollar), ""}};
            return;
        }
        // Whoever doubles the $, or writes it in a file of its own, means it for the program that reads the output.
        if (name.starts_with("NOMAD_") && !isInAction && !m_source.isEnvironment
            && (isEscaped || place.file != mainFile || mayBeExpanded()))
            return;
        Diagnostic& diagnostic = m_scope.diagnostics.add(
            Code::WrongLayer, place,
            phrase("The client does not expand ${%1} in a template, so it stays text. Use the env function.", name));
        const size_t end = file.find('}', place.range.begin);
        const bool isInHeredoc =
            file.substr(file.rfind('\n', dollar) + 1, dollar - file.rfind('\n', dollar)).find("= \"")
            == std::string_view::npos;
        if (!isInAction && isInHeredoc && dollar != std::string_view::npos
            && file.substr(dollar, end + 1 - dollar) == reference)
            diagnostic.fix = {{ByteRange::between(dollar - (isEscaped ? 1 : 0), end + 1),
                               concat(m_source.leftDelimiter, " env \"", name, "\" ", m_source.rightDelimiter)}};
    }

    void checkEnvLine(std::string_view line, bool isWhole)
    {
        if (line.empty() || line.starts_with('#'))
            return;
        const auto [name, value, hasValue] = cut(withoutPrefix(line, "export "), "=");
        const bool isName = golib::Regexp(R"(^([A-Za-z_][\w./]*)?\s*$)").matches(name);
        if ((!hasValue && isWhole) || (!isName && name != "export")) {
            m_scope.diagnostics.add(
                Code::SuspiciousEnvLine, placeOf(line),
                phrase("This line is not of the form NAME=value, so the task fails once it is rendered."));
            return;
        }
        for (const std::string_view reference : golib::Regexp(R"(\$\{?[A-Za-z_]\w+)").findAll(value, -1)) {
            const std::string_view other = trimAny(reference, "${");
            const bool isKnown = contains(m_text, concat(other, "="))
                || (other.starts_with("NOMAD_") && !reference.starts_with("${"))
                || (m_scope.process.block != nullptr && (*m_scope.process.block)["env"].find(other) != nullptr);
            if (isKnown)
                m_scope.diagnostics.add(
                    Code::SuspiciousEnvLine, placeOf(reference),
                    phrase("An env file is not expanded as a shell would, so the task gets $%1 as text.", other));
        }
        if (const auto cutShort = golib::Regexp(R"(^[^"'#\s]*[^"'#\s](#\S+))").find(value); !cutShort.empty())
            m_scope.diagnostics.add(
                Code::SuspiciousEnvLine, placeOf(cutShort[1]),
                phrase("Even inside a word, # starts a comment and cuts the value short. Put the value in quotes."));
    }

    const ProcessScope& m_scope;
    const render::Preview& m_preview;
    const workload::Template& m_source;
    std::string_view m_text;
};

} // namespace

void checkTemplateText(const ProcessScope& scope, const render::Preview& preview, const render::Typing& typing)
{
    const std::optional<gotemplate::Error>& error = preview.rendering.error;
    for (const render::Typing::Fault& fault : typing.faults) {
        // Where today's data already makes it fail, that is the better report.
        if (error && preview.placeOf(error->range).range.overlaps(preview.placeOf(fault.range).range))
            continue;
        scope.diagnostics.add(Code::TemplateType, preview.placeOf(fault.range), fault.message)
            .suggest(fault.suggestion, fault.range.size());
    }
    TextRules rules(scope, preview);
    for (const gotemplate::Node* text : typing.texts) {
        if (!error || !text->range.contains(error->range.begin))
            rules.checkLiteral(text->range);
    }
    for (const gotemplate::Term* argument :
         scope.group != nullptr ? std::span(typing.lookUpArguments) : std::span<const gotemplate::Term* const>())
        rules.checkLookUp(*argument);
}

} // namespace jobwright::checks
