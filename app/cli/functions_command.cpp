#include "app/cli/commands.h"

#include "backend/hcl/function_table.h"
#include "backend/text/strings.h"

namespace jobwright::cli {
namespace {

void printRow(std::string_view name, std::string_view signature, std::string_view help)
{
    print(concat("| `", name, "(", cut(signature, "(").after, "` | ",
                 replaceAll(replaceAll(help, "|", "\\|"), "*", "\\*"), " |\n"));
}

} // namespace

ExitStatus listFunctions(const Arguments& /*arguments*/)
{
    const std::string header = "| function | gives |\n| --- | --- |\n";
    print("# Functions\n\nThis page is the output of `jobwright-cli functions`.\n\n## In a jobspec\n\n" + header);
    for (const auto& [name, entry] : jobspec::functions().entries())
        printRow(name, entry.function->signature, entry.function->help);
    print("\n## In Terraform\n\nIt has those of a jobspec but for `convert`, `regex_replace`, `strlen` and `uuidv4`, "
          "and these besides or instead.\n\n"
          + header);
    for (const auto& [name, entry] : terraform::functions().entries()) {
        if (const auto shared = jobspec::functions().entries().find(name);
            shared == jobspec::functions().entries().end() || shared->second.function != entry.function)
            printRow(name, entry.function->signature, entry.function->help);
    }
    print("\n## In a template\n\nA piped value is the last argument.\n\n" + header);
    for (const auto& [name, entry] : render::functions().entries())
        printRow(name, entry.function->signature, entry.function->help);
    return Fine;
}

} // namespace jobwright::cli
