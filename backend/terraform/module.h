#pragma once

#include "backend/hcl/evaluator.h"
#include "backend/hcl/function_table.h"
#include "backend/terraform/terraform.h"

namespace jobwright::terraform {

/// Something declared at the top of a module's file.
struct Declaration {
    FileId file = mainFile;
    const hcl::Block* block = nullptr;
    /// Only for a local.
    const hcl::Attribute* attribute = nullptr;
};

/// The files of one folder.
struct Folder {
    /// From the root module.
    std::string path;
    /// By address, such as `var.x`, `data.template_file.y` or `output.z`.
    std::map<std::string, Declaration, std::less<>> declarations;
    std::vector<std::string> order;
    /// It uses `template_file`, and so may be written for Terraform 0.11.
    bool isLegacy = false;
};

/// What the modules of one evaluation share.
struct Session : hcl::Runtime {
    /// Of a template's text, which may lie in a string of another file.
    struct Template {
        hcl::SyntaxTree tree;
        hcl::Expr expr;
        /// Empty for a file of its own.
        TextMap map;
    };

    const jobspec::Options& options;
    Diagnostics& diagnostics;
    limits::Budget budget;
    Evaluation result;
    std::deque<std::shared_ptr<const hcl::SyntaxTree>> trees;
    std::map<std::string, Folder> folders;
    /// By where the text starts, and the text.
    std::map<std::tuple<FileId, uint32_t, std::string>, Template> templates;
    /// Every name that follows a dot. A provider's resource is taken to have them all.
    std::set<std::string_view> attributeNames;
    /// The strings that templates gave, which are kept so that their addresses stay theirs.
    std::map<const std::string*, hcl::Value> rendered;
    size_t depth = 0;

    [[nodiscard]] const Folder& folderAt(const std::string& path, Span place);
};

/// Renders `text`, a string, with the entries of `variables`.
[[nodiscard]] hcl::Value renderTemplate(const hcl::Value& text, const hcl::Value& variables, hcl::Evaluator& caller);
/// The edit that doubles the `$` before `reference` in `text`, if there is one.
[[nodiscard]] std::vector<TextEdit> escaped(std::string_view text, ByteRange reference);
/// The value of a `variable` block: `given`, or else its default, converted to its type.
[[nodiscard]] jobspec::Variable settleVariable(const hcl::Block& block, std::optional<hcl::Value> given, bool isLegacy,
                                               hcl::Evaluator& constants);
/// What the root module's variables are given, by name.
[[nodiscard]] std::map<std::string, std::pair<hcl::Value, jobspec::Variable::Origin>> readInputs(Session& session,
                                                                                                 const Folder& root);

/// One instance of a module. Each name is evaluated when first asked for.
class Module {
public:
    using Inputs = std::function<std::optional<hcl::Value>(const std::string& name)>;

    /// `prefix` starts the addresses in it, as `module.site["a"].` does.
    Module(Session& session, const Folder& folder, std::string prefix, Inputs inputs);
    Module(const Module&) = delete;
    Module& operator=(const Module&) = delete;

    /// Evaluates everything, here and in the modules below.
    void finish();
    [[nodiscard]] hcl::Value valueOf(const std::string& address);
    [[nodiscard]] const std::vector<jobspec::Variable>& variables() const { return m_variables; }

private:
    /// One of the things that `count` or `for_each` makes.
    struct Instance {
        std::string suffix;
        std::string key;
        hcl::Scope scope;
    };
    struct Expansion {
        enum class Kind : uint8_t { Single, Counted, Keyed, Unknown };

        Kind kind = Kind::Single;
        std::deque<Instance> instances;
        /// Only for a module's call.
        std::vector<std::unique_ptr<Module>> modules;

        [[nodiscard]] hcl::Value gather(hcl::Values values) const;
    };

    [[nodiscard]] hcl::Evaluator evaluatorFor(FileId file);
    [[nodiscard]] hcl::Value resolve(const hcl::Expr& reference, FileId file, Diagnostics& diagnostics);
    [[nodiscard]] hcl::Value compute(const std::string& address, const Declaration& declaration);
    [[nodiscard]] hcl::Value variable(const Declaration& declaration);
    [[nodiscard]] hcl::Value output(const std::string& address, const Declaration& declaration);
    void checkDeclared(const hcl::Body& body, FileId file);
    void checkConditions(const hcl::Block& owner, std::string_view type, const std::string& name,
                         const hcl::Scope* scope, hcl::Evaluator& evaluator);
    [[nodiscard]] Expansion expand(const hcl::Block& block, hcl::Evaluator& evaluator);
    [[nodiscard]] const Expansion& call(const std::string& address);
    [[nodiscard]] hcl::Value outputs();

    // In resources.cpp:
    [[nodiscard]] hcl::Value resource(const std::string& address, const Declaration& declaration);
    [[nodiscard]] hcl::Entries settingsOf(const hcl::Body& body, const hcl::Scope* scope, bool isTop,
                                          hcl::Evaluator& evaluator);
    [[nodiscard]] hcl::Value withProvidersPart(hcl::Entries entries) const;
    void notePolicy(const hcl::Value& settings, Span place);
    void noteProvider(const hcl::Value& settings);
    void noteText(const std::string& address, const std::string& attribute, const hcl::Value& value, Span place,
                  bool isJobspec = false);

    Session& m_session;
    const Folder& m_folder;
    std::string m_prefix;
    Inputs m_inputs;
    /// Nothing while it is being evaluated.
    std::map<std::string, std::optional<hcl::Value>, std::less<>> m_values;
    std::map<std::string, Expansion> m_calls;
    std::vector<jobspec::Variable> m_variables;
};

} // namespace jobwright::terraform
