#pragma once

#include "app/cli/edges.h"
#include "backend/analysis/analysis.h"

namespace jobwright::cli {

// Each may throw a `Refusal`, or a `Failure` of the backend, which counts as one.
ExitStatus evaluate(const Arguments& arguments);
ExitStatus format(const Arguments& arguments);
ExitStatus check(const Arguments& arguments);
ExitStatus render(const Arguments& arguments);
ExitStatus predict(const Arguments& arguments);
ExitStatus listFunctions(const Arguments& arguments);

using Result = std::shared_ptr<const analysis::Analysis>;

/// Turns flags and files into analyses, against the data that the flags choose.
class Workspace {
public:
    /// Without `-snapshot`: whether to read the cluster unasked, or only with `-live`.
    enum class Data : uint8_t { OnRequest, SnapshotOrLive };

    Workspace(const Arguments& arguments, Data data);

    /// `path` may be a Terraform folder, or a folder of consul-template configs.
    [[nodiscard]] analysis::Inputs inputsFor(const std::string& path) const;
    /// Waits for all the data that the file reads.
    [[nodiscard]] Result analyze(const analysis::Inputs& inputs);
    [[nodiscard]] Result analyze(const std::string& path) { return analyze(inputsFor(path)); }
    /// Null offline.
    [[nodiscard]] const std::shared_ptr<cluster::DataSource>& data() const { return m_inputs.data; }
    /// Connects if it has not yet.
    [[nodiscard]] std::shared_ptr<cluster::DataSource> liveData();
    /// Whether Consul answers. If it does not, the cluster is not read from then on.
    [[nodiscard]] bool isReachable();
    /// Waits for outstanding answers, and returns whether there were any.
    bool settle();

private:
    analysis::Inputs m_inputs;
    std::optional<LiveData> m_live;
};

/// The bytes of a file, or of standard input for `-`.
[[nodiscard]] std::string readInput(const std::string& path);
/// As `files::write`, but a failure is a `Refusal`.
void writeFile(const std::string& path, std::string_view bytes, std::optional<unsigned> permissions = {});
/// The one file that a command takes.
[[nodiscard]] const std::string& onlyFile(const Arguments& arguments);
/// The arguments, with each folder replaced by the files below it that have one of `extensions`.
[[nodiscard]] std::vector<std::string> expandFolders(const std::vector<std::string>& paths,
                                                     std::initializer_list<std::string_view> extensions);

void print(std::string_view text);
/// `text` with control characters made visible, so that a file's text cannot drive the terminal.
[[nodiscard]] std::string harmless(std::string_view text);
/// One harmless line, to standard error.
void printNote(std::string_view text);
/// To standard error, each with its source line and a caret.
void printDiagnostics(const std::vector<Diagnostic>& diagnostics, const Sources& sources);
/// Prints only its errors, and returns whether it has any.
bool printErrors(const analysis::Analysis& result);

} // namespace jobwright::cli
