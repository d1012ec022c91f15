#pragma once

#include "backend/gotemplate/template.h"

namespace jobwright::render {

/// What can be told of a template without running it, and so of every branch, reached or not.
struct Typing {
    struct Fault {
        ByteRange range;
        std::string message;
        std::string suggestion;
    };
    /// The type of a term as far as one of its steps. Terms of unknown type are left out.
    struct Known {
        ByteRange range;
        const gotemplate::Type* type = nullptr;
    };

    std::vector<Fault> faults;
    std::vector<Known> known;
    /// The last steps of terms that are printed with no test and no default.
    std::vector<ByteRange> printedSteps;
    std::vector<const gotemplate::Node*> texts;
    /// The strings that look-ups are given.
    std::vector<const gotemplate::Term*> lookUpArguments;
};

[[nodiscard]] Typing inferTypes(const gotemplate::Template& parsed);
/// The fields and methods of `type`, or of what it points at, each with the name of its type if that is known.
[[nodiscard]] std::vector<std::pair<std::string, std::string>> membersOf(const gotemplate::Type& type);

} // namespace jobwright::render
