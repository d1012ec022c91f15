#pragma once

#include "app/cli/arguments.h"
#include "backend/analysis/analysis.h"

namespace jobwright::cluster {
class LiveCluster;
}

namespace jobwright::cli {

// Each may throw a `Refusal`.
ExitStatus evaluate(const Arguments& arguments);
ExitStatus format(const Arguments& arguments);
ExitStatus check(const Arguments& arguments);
ExitStatus render(const Arguments& arguments);
ExitStatus snapshot(const Arguments& arguments);
ExitStatus listFunctions(const Arguments& arguments);

/// Turns flags and files into analyses, against the data that the flags choose.
class Workspace {
public:
    enum class Data : uint8_t { None, SnapshotOrLive };

    Workspace(const Arguments& arguments, Data data);

    /// Waits for all the data that the file reads.
    [[nodiscard]] std::shared_ptr<const analysis::Analysis> analyze(const std::string& path,
                                                                    bool onlyEvaluates = false);
    /// Null unless it reads from real agents.
    [[nodiscard]] cluster::LiveCluster* live() const { return m_live.get(); }
    /// Waits for outstanding answers, and returns whether there were any.
    bool settle();

private:
    analysis::Inputs m_inputs;
    std::shared_ptr<cluster::LiveCluster> m_live;
};

/// The bytes of a file, or of standard input for `-`.
[[nodiscard]] std::string readInput(const std::string& path);
/// The one file that a command takes.
[[nodiscard]] const std::string& onlyFile(const Arguments& arguments);
/// The arguments, with each folder replaced by the files below it that have one of `extensions`.
[[nodiscard]] std::vector<std::string> expandFolders(const std::vector<std::string>& paths,
                                                     std::initializer_list<std::string_view> extensions);

void print(std::string_view text);
/// Control characters are made visible, so that a file's text cannot drive the terminal.
void printNote(std::string_view text);
/// To standard error, each with its source line and a caret.
void printDiagnostics(const std::vector<Diagnostic>& diagnostics, const Sources& sources);

} // namespace jobwright::cli
