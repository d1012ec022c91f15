#pragma once

#include "backend/assist/structure.h"
#include "backend/hcl/function_table.h"

namespace jobwright::assist {

/// What kind of text lies just before an offset. It looks only backwards, so it holds in half-typed text.
struct Cursor {
    enum class Kind : uint8_t { Comment, ItemName, Label, Expression, Text };

    Cursor(const Structure& structure, size_t at);

    size_t offset;
    Path path;
    Kind kind = Kind::ItemName;
    /// The first word of the argument or block that it is in.
    std::string_view item;
    /// It is in a dynamic block, and outside that block's content.
    bool isBesideContent = false;
    /// For `Text`: all of the string before it, and whether that is between quotes.
    std::string_view text;
    bool isQuoted = false;
    /// If that string is a consul-template template: its delimiters, and where in `text` an open action starts.
    std::optional<gotemplate::Delimiters> delimiters;
    std::optional<size_t> action;

    /// Of `term`, such as `$s.Tags`, in the open action; null if it is not known.
    [[nodiscard]] const gotemplate::Type* typeOfTerm(std::string_view term) const;
};

/// The run of letters, digits, `_` and `more` that ends at the end of `text`.
[[nodiscard]] std::string_view lastWord(std::string_view text, std::string_view more = {});
/// The task that was written last before `offset`; null if there is none.
[[nodiscard]] const workload::Process* processAt(const analysis::Analysis* analysis, size_t offset);
/// Null where there are none.
[[nodiscard]] const hcl::FunctionTable* functionsFor(analysis::InputKind kind);

} // namespace jobwright::assist
