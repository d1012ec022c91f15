// One libFuzzer program for every parser. FUZZ_TARGET chooses which.

#include "backend/analysis/analysis.h"
#include "backend/cluster/snapshot.h"
#include "backend/golib/strconv.h"

#include <cstdlib>

namespace {

using namespace jobwright;
using analysis::InputKind;

class NoFiles : public FileReader {
public:
    [[nodiscard]] Outcome<std::string> read(const std::string& path) const override { return {std::nullopt, path}; }
    [[nodiscard]] Kind kind(const std::string& /*path*/) const override { return Kind::Missing; }
    [[nodiscard]] std::vector<std::string> list(const std::string& /*folder*/, size_t /*depth*/) const override
    {
        return {};
    }
};

void analyze(const std::string& name, InputKind kind, const std::string& text)
{
    const auto result = analysis::analyze({name,
                                           text,
                                           kind,
                                           {.workingDirectory = "/", .files = std::make_shared<NoFiles>()},
                                           {},
                                           {},
                                           {},
                                           cluster::Snapshot::empty()});
    for (const Diagnostic& diagnostic : result->diagnostics) {
        if (diagnostic.span.range.end > result->sources[diagnostic.span.file].text().size())
            std::abort();
    }
}

void readJobspec(const std::string& text)
{
    std::vector<Diagnostic> errors;
    std::ignore = analysis::format(text, errors);
    analyze("a.nomad", InputKind::Jobspec, text);
}

void readScenario(const std::string& text)
{
    if (const auto scenario = timeline::Scenario::fromJson(text).value;
        scenario && !timeline::Scenario::fromJson(scenario->toJson()).value)
        std::abort();
}

void readSnapshot(const std::string& text)
{
    if (const auto snapshot = cluster::Snapshot::fromJson(text).value)
        std::ignore = (*snapshot)->toJson(true);
}

void readEnvFile(const std::string& text)
{
    analyze("a.nomad", InputKind::Jobspec,
            "job \"j\" {\ntask \"t\" {\ndriver = \"x\"\ntemplate {\nenv = true\ndestination = \"a\"\ndata = <<END\n"
                + text + "\nEND\n}\n}\n}\n");
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size)
{
    static const std::map<std::string, void (*)(const std::string&)> targets{
        {"jobspec", readJobspec},
        {"config", [](const std::string& text) { analyze("a.hcl", InputKind::Config, text); }},
        {"terraform", [](const std::string& text) { analyze("main.tf", InputKind::Terraform, text); }},
        {"template", [](const std::string& text) { analyze("a.tpl", InputKind::Template, text); }},
        {"printf",
         [](const std::string& text) {
             analyze("a.tpl", InputKind::Template,
                     "{{ printf " + golib::quote(text) + " 7 -1.5 \"é\" nil true (split \",\" \"a,b\") }}");
         }},
        {"env", readEnvFile},
        {"snapshot", readSnapshot},
        {"scenario", readScenario}};
    static const auto target = targets.at(std::getenv("FUZZ_TARGET"));
    target({reinterpret_cast<const char*>(data), size});
    return 0;
}
