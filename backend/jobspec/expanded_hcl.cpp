#include "backend/jobspec/job_text.h"

#include "backend/golib/time.h"
#include "backend/hcl/value_text.h"
#include "backend/text/strings.h"

namespace jobwright::jobspec {
namespace {

using hcl::Kind;
using hcl::Value;

bool hasPlainKeys(const Value& object)
{
    return std::ranges::all_of(object.keys(), hcl::isIdentifier);
}

/// Whether a value of a driver's config is what nested blocks become.
bool readsAsBlocks(const Value& value)
{
    return value.is(Kind::Tuple) && !value.items().empty() && std::ranges::all_of(value.items(), [](const Value& item) {
               return item.is(Kind::Object) && hasPlainKeys(item);
           });
}

class HclWriter {
public:
    LinkedText write(const Node& job)
    {
        writeNode(job);
        return std::move(m_result);
    }

private:
    struct Argument {
        std::string name;
        const Value* value;
        bool isDuration = false;
    };

    void line(std::string_view text, std::optional<Span> source = {})
    {
        const size_t begin = m_result.text.append(2 * m_depth, ' ').size();
        m_result.text += text;
        if (source)
            m_result.links.push_back({ByteRange::between(begin, m_result.text.size()), *source});
        m_result.text += '\n';
        m_isBlockStart = false;
    }

    void open(const std::string& header, Span source)
    {
        if (!m_isBlockStart)
            m_result.text += '\n';
        line(header, source);
        ++m_depth;
        m_isBlockStart = true;
    }

    void close(std::string_view bracket = "}")
    {
        --m_depth;
        line(bracket);
    }

    void writeHeredoc(const std::string& start, const Value& value)
    {
        std::string marker = "EOT";
        while (contains(value.text(), marker))
            marker += '_';
        const size_t begin = m_result.text.size() + (2 * m_depth);
        line(concat(start, "<<", marker, "\n", hcl::asHeredocText(value.text()), marker));
        m_result.links.push_back({ByteRange::between(begin, m_result.text.size() - 1), value.origin()});
    }

    void writeValue(const std::string& start, const Value& value, std::string_view end)
    {
        constexpr size_t widestLine = 90;
        if (end.empty() && value.text().ends_with('\n'))
            return writeHeredoc(start, value);
        const std::string source = hcl::toSource(value, true);
        if (value.items().empty() || (2 * m_depth) + start.size() + source.size() <= widestLine)
            return line(concat(start, source, end), value.origin());
        const bool hasKeys = isKeyed(value.kind());
        line(start + (hasKeys ? "{" : "["), value.origin());
        ++m_depth;
        if (hasKeys) {
            writeArguments(argumentsOf(value));
        } else {
            for (const Value& item : value.items())
                writeValue("", item, ",");
        }
        close(concat(hasKeys ? "}" : "]", end));
    }

    static std::vector<Argument> argumentsOf(const Value& object)
    {
        std::vector<Argument> arguments;
        for (size_t index = 0; index < object.keys().size(); ++index) {
            const std::string& key = object.keys()[index];
            arguments.push_back({hcl::isIdentifier(key) ? key : hcl::quoted(key, true), &object.items()[index]});
        }
        return arguments;
    }

    void writeArguments(const std::vector<Argument>& arguments)
    {
        size_t width = 0;
        for (const Argument& argument : arguments)
            width = std::max(width, argument.name.size());
        for (const auto& [name, value, isDuration] : arguments) {
            const std::string start = concat(name, std::string(width - name.size(), ' '), " = ");
            if (isDuration && value->isPresent())
                line(concat(start, "\"", golib::formatDuration(value->asNumber().truncated()), "\""), value->origin());
            else
                writeValue(start, *value, "");
        }
    }

    void writeFreeForm(const std::string& name, const Value& object)
    {
        if (!object.isPresent())
            return writeValue(name + " = ", object, "");
        open(name + (hasPlainKeys(object) ? " {" : " = {"), object.origin());
        std::vector<Argument> arguments = argumentsOf(object);
        const auto blocks =
            std::ranges::stable_partition(arguments, [](const Argument& a) { return !readsAsBlocks(*a.value); });
        writeArguments({arguments.begin(), blocks.begin()});
        for (const Argument& block : blocks) {
            for (const Value& item : block.value->items())
                writeFreeForm(block.name, item);
        }
        close();
    }

    void writeNode(const Node& node)
    {
        const std::string header = concat(node.type, node.field->isLabelled ? " " + hcl::quoted(node.label) : "", " {");
        const bool isEmpty = node.settings.empty() && node.children.empty();
        const std::string note = node.iteration.empty() ? "" : " # " + node.iteration;
        if (isEmpty)
            return line(concat(header, "}", note), Span{node.header});
        open(header + note, {node.header});
        std::vector<Argument> arguments;
        for (const Setting& setting : node.settings) {
            if (setting.field->role == Field::Role::Argument)
                arguments.push_back({setting.field->name, &setting.value, setting.field->isDuration});
        }
        writeArguments(arguments);
        for (const Setting& setting : node.settings) {
            if (setting.field->role == Field::Role::FreeForm)
                writeFreeForm(setting.field->name, setting.value);
        }
        for (const Node& child : node.children)
            writeNode(child);
        close();
    }

    LinkedText m_result;
    size_t m_depth = 0;
    bool m_isBlockStart = true;
};

} // namespace

LinkedText toExpandedHcl(const Node& job)
{
    return HclWriter().write(job);
}

} // namespace jobwright::jobspec
