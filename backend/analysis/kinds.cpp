#include "backend/analysis/analysis.h"

#include "backend/consultemplate/config.h"
#include "backend/golib/path.h"
#include "backend/hcl/lexer.h"
#include "backend/text/strings.h"
#include "backend/text/unicode.h"

#include <utility>

namespace jobwright::analysis {
namespace {

/// The first name at the top of the file that only one kind of file has.
std::optional<InputKind> kindByContent(std::string_view text)
{
    constexpr size_t mostRead = 64 * size_t{1024};
    text = text.substr(0, mostRead);
    const int top = trimLeft(withoutPrefix(text, byteOrderMark)).starts_with('{') ? 1 : 0;
    int depth = 0;
    bool startsItem = true;
    std::optional<InputKind> kind;
    for (const hcl::Token& token : hcl::tokenize(text, hcl::LexMode::Legacy)) {
        using enum hcl::TokenKind;
        depth += bracketChange(token.kind);
        if (token.kind != Identifier && token.kind != Text) {
            startsItem = startsItem || token.kind == Newline || token.kind == Comma || token.kind == CloseBrace;
            continue;
        }
        const std::string_view name = token.range.of(text);
        if (depth != top || !std::exchange(startsItem, false))
            continue;
        if (isOneOf(name, {"job", "Job", "variable", "variables", "locals"}))
            return InputKind::Jobspec;
        const bool isBlock = !trimLeft(text.substr(token.range.end)).starts_with('=');
        if (!kind && isBlock && consultemplate::configField().schema->find(name) != nullptr)
            kind = InputKind::Config;
        else if (const jobspec::Field* rule = acl::rulesField().schema->find(name);
                 !kind && rule != nullptr && (isBlock || name == "acl" || name == "operator"))
            kind = InputKind::Policy;
    }
    return kind;
}

} // namespace

InputKind kindOf(std::string_view path, std::string_view text)
{
    const std::string name = toLower(golib::baseName(path));
    const auto endsIn = [&](std::initializer_list<std::string_view> ends) {
        return std::ranges::any_of(ends, [&](std::string_view end) { return name.ends_with(end); });
    };
    if (endsIn({".tpl", ".ctmpl", ".tmpl"}))
        return InputKind::Template;
    if (endsIn({".tf", ".tf.json", ".tofu"}))
        return InputKind::Terraform;
    if (endsIn({".tfvars", ".tfvars.json", ".tftpl", ".vars", ".vars.hcl", ".vars.json"}))
        return InputKind::Accessory;
    return endsIn({".nomad", ".nomad.hcl", ".nomad.json", ".job"}) ? InputKind::Jobspec
                                                                   : kindByContent(text).value_or(InputKind::Jobspec);
}

bool isOfKnownKind(std::string_view text)
{
    const std::optional<InputKind> kind = kindByContent(text);
    // An agent's own configuration has blocks of the same names.
    return kind
        && contains(text, kind == InputKind::Jobspec ? "job" : (kind == InputKind::Config ? "destination" : "policy"))
        && !contains(text, "auto_auth") && !contains(text, "data_dir");
}

} // namespace jobwright::analysis
