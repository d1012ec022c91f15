#include "app/cli/edges/commands.h"

#include "backend/cluster/snapshot.h"
#include "backend/diff/live/sides.h"
#include "backend/files/disk.h"
#include "backend/text/strings.h"

#include <unistd.h>

namespace jobwright::cli {
namespace {

std::string coloured(std::string_view patch)
{
    std::string text;
    for (const std::string_view line : splitLines(patch)) {
        const std::string_view sign = withoutPrefix(line, "# ");
        const char* colour = line.starts_with("+++") || line.starts_with("---")
            ? "1"
            : (sign.starts_with('+') ? "32" : (sign.starts_with('-') ? "31" : (line.starts_with('@') ? "36" : "0")));
        text += concat("\x1B[", colour, "m", harmless(replaceAll(withoutSuffix(line, "\n"), "\r", "␍")), "\x1B[0m\n");
    }
    return text;
}

/// What the `-to-` flags change, and how the side is then called.
std::string applyToFlags(const Arguments& arguments, Workspace& workspace, analysis::Inputs& inputs)
{
    std::vector<std::string> words;
    if (arguments.has("to-snapshot"))
        inputs.data = files::readSnapshot(words.emplace_back(arguments.last("to-snapshot")));
    if (arguments.isOn("to-live")) {
        inputs.data = workspace.liveData();
        words.push_back(phrase("live"));
    }
    for (const std::string& path : arguments.all("to-var-file")) {
        std::ignore = readInput(path);
        inputs.options.varFiles.push_back(words.emplace_back(path));
    }
    for (const std::string& pair : arguments.all("to-var")) {
        const auto [name, value, found] = cut(pair, "=");
        if (!found)
            throw Refusal(phrase("-%1 takes NAME=VALUE, not \"%2\".", "to-var", pair));
        inputs.options.overrides.emplace_back(words.emplace_back(name), value);
    }
    return words.empty() ? "" : concat(" (", join(words, ", "), ")");
}

diff::Side firstSide(const Arguments& arguments, Workspace& workspace, analysis::Inputs& second)
{
    const std::string& path = arguments.files().front();
    analysis::Inputs inputs = workspace.inputsFor(path);
    if (arguments.has("from-rev"))
        return {concat(arguments.last("from-rev"), ":", path),
                workspace.analyze(diff::atRevision(inputs, path, arguments.last("from-rev")))};
    const Result own = workspace.analyze(inputs);
    if (arguments.has("from-folder"))
        return diff::inFolder(arguments.last("from-folder"), *own);
    if (arguments.isOn("from-deployed"))
        return {phrase("deployed"), workspace.analyze(diff::asDeployed(inputs, *own, connectionFor(arguments)))};
    if (arguments.has("from-allocation"))
        return diff::inAllocation(arguments.last("from-allocation") == "any" ? "" : arguments.last("from-allocation"),
                                  *own, connectionFor(arguments), second);
    return {path, own};
}

} // namespace

ExitStatus compare(const Arguments& arguments)
{
    const bool hasOtherSide =
        std::ranges::any_of(std::array{"to-snapshot", "to-live", "to-var", "to-var-file", "to-group", "from-rev",
                                       "from-folder", "from-deployed", "from-allocation"},
                            [&](const char* flag) { return arguments.has(flag); });
    if (arguments.files().empty() || arguments.files().size() > 2 || (arguments.files().size() == 1 && !hasOtherSide))
        throw Refusal(phrase("diff needs two files, or one and a flag that starts with -to or -from. See --help."));
    Workspace workspace(arguments, Workspace::Data::SnapshotOrLive);
    analysis::Inputs second = workspace.inputsFor(arguments.files().back());
    diff::Side before = firstSide(arguments, workspace, second);
    diff::Side after{arguments.files().back() + applyToFlags(arguments, workspace, second)};
    after.analysis = workspace.analyze(second);
    if (arguments.has("group") || arguments.has("to-group"))
        before.group = arguments.last("group");
    after.group = arguments.has("to-group") ? arguments.last("to-group") : before.group;
    for (diff::Side* side : {&before, &after}) {
        if (side->analysis
            && (side->analysis->isBroken
                || std::ranges::count(side->analysis->diagnostics, Code::UnsetVariable, &Diagnostic::code) > 0)
            && printErrors(*side->analysis))
            return InputHasErrors;
        if (side->analysis && !after.group.empty()
            && std::ranges::count(side->analysis->workload.groups, side->group, &workload::Group::name) == 0)
            throw Refusal(phrase("%1 has no group \"%2\".", side->label, side->group));
        side->label += arguments.has("to-group") ? ": " + side->group : "";
    }
    const diff::Comparison comparison = diff::compare(std::move(before), std::move(after),
                                                      {arguments.isOn("ignore-space"), arguments.isOn("show-secrets")});
    if (arguments.isOn("json") || arguments.isOn("markdown"))
        print(arguments.isOn("json") ? diff::toJson(comparison) : diff::toMarkdown(comparison));
    else
        print(isatty(STDOUT_FILENO) != 0 ? coloured(diff::toUnified(comparison)) : diff::toUnified(comparison));
    return comparison.items.empty() ? Fine : InputHasErrors;
}

} // namespace jobwright::cli
