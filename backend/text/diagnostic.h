#pragma once

#include "backend/text/failure.h"
#include "backend/text/source.h"
#include "backend/text/wording.h"

#include <set>
#include <tuple>

namespace jobwright {

enum class Severity : uint8_t { Error, Warning, Hint };

enum class Code : uint8_t {
#define DIAGNOSTIC(name, id, severity, sentence) name,
#include "backend/text/catalogue.def"
#undef DIAGNOSTIC
};

struct Diagnostic {
    Code code{};
    Span span;
    std::vector<std::string> arguments;
    /// The name that was probably meant.
    std::string suggestion;
    /// Which instance of a dynamic block this arose in, such as `group["eu"]`.
    std::string iteration;
    /// Sorted, disjoint edits of the span's file that mend it.
    std::vector<TextEdit> fix;

    /// Offers `name`, if there is one, in place of the span's text.
    Diagnostic& replaceWith(const std::string& name);

    /// Suggests `name` for `size` bytes of a decoded text. It is a fix too, unless escapes made the span another size.
    void suggest(const std::string& name, size_t size);
    [[nodiscard]] Severity severity() const;
    [[nodiscard]] std::string_view id() const;
    [[nodiscard]] std::string message() const;
    /// The fix is the only reading of the text, and no guess, so it may be applied unseen.
    [[nodiscard]] bool hasSafeFix() const;
};

/// Every code, in the order of the catalogue.
[[nodiscard]] std::vector<Code> allCodes();
[[nodiscard]] std::string_view severityName(Severity severity);

class Diagnostics {
public:
    /// The reference is valid until the next change.
    template <typename... Arguments>
    Diagnostic& add(Code code, Span span, const Arguments&... arguments)
    {
        return add({.code = code, .span = span, .arguments = {toArgument(arguments)...}});
    }
    /// Keeps the first of each code at each place: a mistake in a dynamic block shows once, not once an instance.
    Diagnostic& add(Diagnostic diagnostic);
    void addAll(const Diagnostics& others);

    /// Counts errors as they were added, repeats included.
    [[nodiscard]] size_t errorCount() const { return m_errorCount; }
    [[nodiscard]] bool hasErrors() const { return m_errorCount > 0; }
    [[nodiscard]] const std::vector<Diagnostic>& all() const { return m_all; }
    /// Names the iteration in the diagnostics from index `first` on, outside any that they name already.
    void nameIteration(size_t first, std::string_view iteration);
    /// In source order, with a note at the end if some were dropped for their number.
    [[nodiscard]] std::vector<Diagnostic> sorted() const;

private:
    std::vector<Diagnostic> m_all;
    std::set<std::tuple<Code, FileId, uint32_t, std::string>> m_places;
    Diagnostic m_dropped;
    size_t m_errorCount = 0;
    size_t m_keptErrors = 0;
    bool m_overflowed = false;
};

/// Adds a file to `sources` under `name`. One that could not be read is reported, and is empty there.
FileId addSource(Sources& sources, std::string name, Outcome<std::string> text, Diagnostics& diagnostics);

} // namespace jobwright
