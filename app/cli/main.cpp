#include "app/cli/commands.h"
#include "app/cli/heap.h"

#include "backend/text/strings.h"

#include <fmt/core.h>

#include <cstdio>

namespace jobwright::cli {
namespace {

struct Command {
    std::string_view name;
    std::string_view operands;
    const char* summary;
    ExitStatus (*run)(const Arguments&);
    std::vector<std::vector<Flag>> flags;
};

std::vector<Command> commands()
{
    const std::vector<Flag> variables{
        {"var", "NAME=VALUE", "Sets a variable. NOMAD_VAR_NAME does too, with the lowest precedence."},
        {"var-file", "FILE", "Sets variables from an HCL or JSON file."},
        {"hcl2-strict", "", "With =false, ignores values for variables that the job does not declare."}};
    const std::vector<Flag> templates{
        {"sample", "NAME=VALUE", "Sets a value that only the client knows, such as NOMAD_HOST_PORT_http or meta.rack."},
        {"node", "NAME", "Takes node attributes from this Nomad node."},
        {"left-delimiter", "TEXT", "For a template file: what opens an action."},
        {"right-delimiter", "TEXT", "For a template file: what closes an action."},
        {"error-on-missing-key", "", "For a template file: a missing map key is an error."},
        {"function-denylist", "A,B",
         "Functions that fail when called. The default is Nomad's for a job, and none for a template file."}};
    const Flag json{"json", "", "Prints JSON."};
    const Flag fromSnapshot{"snapshot", "FILE", "Reads cluster data from a snapshot."};
    const Flag showSecrets{"show-secrets", "", "Shows what derives from Vault secrets and Nomad variables."};
    return {
        {"eval",
         "FILE",
         "Prints what a jobspec evaluates to, as `nomad job run -output` does.",
         evaluate,
         {variables,
          {{"hcl", "", "Prints expanded HCL."},
           {"json", "", "Prints the API's JSON. This is the default."},
           {"show-secrets", "", "Has no effect: a jobspec is evaluated without secrets."}}}},
        {"render",
         "FILE",
         "Renders the templates of a jobspec, or one template file (.tpl, .ctmpl, .tmpl).",
         render,
         {{fromSnapshot,
           {"out", "FOLDER", "Writes the files, with real secrets, below this folder."},
           json,
           showSecrets},
          variables,
          templates}},
        {"check",
         "FILE|FOLDER...",
         "Reports mistakes. It works offline unless given -snapshot or -live.",
         check,
         {{fromSnapshot,
           {"live", "", "Reads cluster data from the agents."},
           {"strict", "", "Exits 1 for warnings too."},
           json,
           showSecrets},
          variables,
          templates}},
        {"fmt",
         "FILE|FOLDER...",
         "Formats files in place, as `nomad fmt` does. - filters standard input.",
         format,
         {{{"check", "", "Lists the files that would change, and changes none."}}}},
        {"snapshot",
         "-out FILE [FILE...]",
         "Captures the cluster, or only what the files read.",
         snapshot,
         {{{"out", "FILE", "Where to write it."},
           {"include-secrets", "", "Keeps the values of Nomad variables and Vault secrets."}},
          variables,
          templates}},
        {"functions", "", "Lists the functions of jobspecs and templates.", listFunctions, {}},
    };
}

std::string overview()
{
    std::string text = phrase("Usage: jobwright-cli COMMAND [FLAGS] [FILES]") + "\n\n";
    for (const Command& command : commands())
        text += fmt::format("  {:<10} {}\n", command.name, phrase(command.summary));
    return text + "\n"
        + phrase("COMMAND --help lists a command's flags. Agents are found through CONSUL_HTTP_ADDR, NOMAD_ADDR and "
                 "VAULT_ADDR.\n"
                 "Exit status: 0 fine; 1 errors or a blocked template; 2 wrong usage, an unreadable file or an "
                 "unreachable cluster.")
        + "\n";
}

ExitStatus run(const Command& command, std::span<const std::string> words)
{
    std::vector<Flag> flags;
    for (const std::vector<Flag>& group : command.flags)
        flags.insert(flags.end(), group.begin(), group.end());
    std::string help = concat(phrase("Usage: jobwright-cli %1 [FLAGS] %2", command.name, command.operands), "\n\n",
                              phrase(command.summary), "\n\n");
    for (const Flag& flag : flags)
        help += fmt::format("  -{:<24} {}\n", concat(flag.name, " ", flag.value), phrase(flag.help));
    flags.insert(flags.end(), {{"help", "", ""}, {"h", "", ""}});
    const Arguments arguments(words, flags);
    if (!arguments.has("help") && !arguments.has("h"))
        return command.run(arguments);
    print(help);
    return Fine;
}

ExitStatus dispatch(const std::vector<std::string>& words)
{
    if (words.empty()) {
        printNote(overview());
        return CannotRun;
    }
    const std::string_view name = trimAny(words.front(), "-");
    if (isOneOf(name, {"help", "h", "version"})) {
        print(name == "version" ? "jobwright-cli " JOBWRIGHT_VERSION "\n" : overview());
        return Fine;
    }
    NearestName nearest(name);
    for (const Command& command : commands()) {
        if (command.name == name)
            return run(command, std::span(words).subspan(1));
        nearest.consider(command.name);
    }
    throw Refusal(nearest.best().empty()
                      ? phrase("There is no command \"%1\". See --help.", words.front())
                      : phrase("There is no command \"%1\". Did you mean \"%2\"?", words.front(), nearest.best()));
}

} // namespace
} // namespace jobwright::cli

int main(int argc, char** argv)
{
    using namespace jobwright::cli;
    tuneHeapForShortRun();
    try {
        const ExitStatus status = dispatch({argv + 1, argv + argc});
        if (std::fflush(stdout) != 0)
            throw Refusal(jobwright::phrase("Cannot write to standard output."));
        return status;
    } catch (const std::exception& refusal) {
        printNote(std::string("jobwright-cli: ") + refusal.what());
        return CannotRun;
    }
}
