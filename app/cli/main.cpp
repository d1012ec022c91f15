#include "app/cli/commands.h"
#include "app/cli/heap.h"

#include "app/cli/command_table.h"
#include "backend/text/strings.h"

#include <fmt/core.h>

#include <cstdio>
#include <cstdlib>
#include <fmt/format.h>

namespace jobwright::cli {
namespace {

std::string overview()
{
    std::string text = phrase("Usage: jobwright-cli COMMAND [FLAGS] [FILES]") + "\n\n";
    for (const Command& command : commands())
        text += fmt::format("  {:<12} {}\n", command.name, phrase(command.summary));
    return text + "\n"
        + phrase("COMMAND --help lists a command's flags. Agents are found through CONSUL_HTTP_ADDR, NOMAD_ADDR and "
                 "VAULT_ADDR.\n"
                 "Exit status: 0 fine; 1 errors or a blocked template; 2 wrong usage, an unreadable file or an "
                 "unreachable cluster.")
        + "\n";
}

ExitStatus runCommand(const Command& command, std::span<const std::string> words)
{
    std::vector<Flag> flags;
    for (const std::vector<Flag>& group : command.flags)
        flags.insert(flags.end(), group.begin(), group.end());
    std::string help = concat(phrase("Usage: jobwright-cli %1 [FLAGS] %2", command.name, command.operands), "\n\n",
                              phrase(command.summary), "\n\n");
    for (const Flag& flag : flags)
        help += fmt::format("  -{:<32} {}\n", concat(flag.name, " ", flag.value), phrase(flag.help));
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
            return runCommand(command, std::span(words).subspan(1));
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
        // Qt's network thread may still be closing a connection, and must not see OpenSSL being taken apart.
        std::quick_exit(status);
    } catch (const std::exception& refusal) {
        printNote(std::string("jobwright-cli: ") + refusal.what());
        std::ignore = std::fflush(nullptr);
        std::quick_exit(CannotRun);
    }
}
