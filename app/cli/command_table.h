#pragma once

#include "app/cli/arguments.h"

namespace jobwright::cli {

struct Command {
    std::string_view name;
    std::string_view operands;
    const char* summary;
    ExitStatus (*run)(const Arguments&);
    std::vector<std::vector<Flag>> flags;
};

[[nodiscard]] std::vector<Command> commands();

} // namespace jobwright::cli
