#pragma once

#include <map>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

namespace jobwright::cli {

enum ExitStatus : unsigned char { Fine = 0, InputHasErrors = 1, CannotRun = 2 };

/// Wrong usage, an unreadable file or an unreachable cluster. Ends the program with `CannotRun`.
class Refusal : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

struct Flag {
    std::string_view name;
    /// What its value is called in the help; empty for a switch.
    std::string_view value;
    const char* help;
};

/// A command's flags and files. As with `nomad`, a flag takes one dash or two, `=` or a space, and any position.
class Arguments {
public:
    /// Throws a `Refusal`.
    Arguments(std::span<const std::string> words, const std::vector<Flag>& flags);

    [[nodiscard]] const std::vector<std::string>& files() const { return m_files; }
    [[nodiscard]] bool has(std::string_view name) const { return m_values.contains(name); }
    [[nodiscard]] bool isOn(std::string_view name, bool otherwise = false) const
    {
        return has(name) ? last(name) == "true" : otherwise;
    }
    [[nodiscard]] std::string last(std::string_view name) const { return has(name) ? all(name).back() : std::string(); }
    [[nodiscard]] std::vector<std::string> all(std::string_view name) const;

private:
    std::vector<std::string> m_files;
    std::map<std::string, std::vector<std::string>, std::less<>> m_values;
};

} // namespace jobwright::cli
