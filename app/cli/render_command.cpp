#include "app/cli/commands.h"

#include "backend/golib/json_writer.h"
#include "backend/golib/path.h"
#include "backend/text/strings.h"

#include <array>
#include <filesystem>

namespace jobwright::cli {
namespace {

using analysis::Preview;
using render::Read;
using Status = render::Rendering::Status;

std::string_view statusName(Status status)
{
    if (status == Status::Rendered || status == Status::Failed)
        return status == Status::Rendered ? "rendered" : "error";
    return "blocked";
}

void writeReads(json::Writer& json, const Preview& preview, bool showsSecrets)
{
    constexpr std::array<std::string_view, 5> names{"found", "empty", "blocked", "pending", "withheld"};
    std::vector<std::string> waitingFor;
    std::vector<std::string> reasons;
    json.key("reads").beginArray();
    for (const Read& read : preview.rendering.reads | std::views::filter(&Read::isUsed)) {
        json.beginObject()
            .key("name")
            .string(read.shownName(showsSecrets))
            .key("status")
            .string(names.at(static_cast<size_t>(read.status)));
        if (!read.why.empty())
            json.key("why").string(read.shownWhy(showsSecrets));
        if (!read.sample.empty())
            json.key("sample").string(read.sample);
        json.endObject();
        if (read.status == Read::Status::Blocked) {
            waitingFor.push_back(read.shownName(showsSecrets));
            reasons.push_back(read.shownWhy(showsSecrets));
        }
    }
    json.endArray();
    if (preview.rendering.status != Status::Blocked)
        return;
    if (reasons.empty())
        reasons.push_back(preview.rendering.error ? preview.rendering.shownError(showsSecrets) : preview.source->note);
    json.key("waiting_for").strings(waitingFor).key("why").string(join(reasons, "; "));
}

void writePreview(json::Writer& json, const Preview& preview, const Sources& sources, bool showsSecrets)
{
    const render::Rendering& rendering = preview.rendering;
    json.beginObject()
        .key("task")
        .string(preview.process->path())
        .key("destination")
        .string(preview.source->destination);
    json.key("status").string(statusName(rendering.status));
    if (rendering.status == Status::Rendered)
        json.key("output").string(rendering.shownOutput(showsSecrets).text);
    if (rendering.status == Status::Rendered && preview.source->isEnvironment) {
        json.key("env").beginObject();
        for (const render::EnvEntry& entry : rendering.environment)
            json.key(entry.shownName(showsSecrets)).string(entry.shownValue(showsSecrets));
        json.endObject();
    }
    if (rendering.status == Status::Failed && rendering.error) {
        const uint32_t offset = rendering.error->reportedAt;
        const Span place = preview.source->text->map.toSource({offset, offset});
        json.key("error").string(rendering.shownError(showsSecrets)).key("file").string(sources[place.file].name());
        json.key("line").integer(sources[place.file].line(place.range.begin));
    }
    writeReads(json, preview, showsSecrets);
    json.endObject();
}

void printPreviews(const analysis::Analysis& result, bool showsSecrets)
{
    bool hidSecrets = false;
    for (const Preview& preview : result.previews) {
        const bool isAlone = preview.process->path().empty();
        const bool isRendered = preview.rendering.status == Status::Rendered;
        const bool masks = preview.rendering.hasSecrets() && !showsSecrets;
        const std::string masked = masks ? preview.rendering.shownOutput(false).text : "";
        const std::string_view text =
            isRendered ? std::string_view(masks ? masked : preview.rendering.output.text) : "";
        if (!isAlone)
            print(concat("==> ", preview.process->path(), ": ", preview.source->destination,
                         isRendered ? "" : concat(" (", statusName(preview.rendering.status), ")"), " <==\n"));
        print(text);
        if (!isAlone)
            print(text.empty() || text.ends_with('\n') ? "\n" : "\n\n");
        hidSecrets = hidSecrets || (masks && isRendered);
    }
    if (hidSecrets)
        printNote(phrase("note: secrets are shown as %1. Add -show-secrets, or write the real files with -out.",
                         render::mask));
}

/// Makes the folders down to `relative`, and refuses any symbolic link on the way, since one could lead outside.
std::string preparePath(const std::string& root, const std::string& relative)
{
    namespace fs = std::filesystem;
    if (relative == "." || (relative + "/").starts_with("../"))
        throw Refusal(phrase("%1 would be outside %2, so nothing was written.", relative, root));
    fs::path path = root;
    std::error_code error;
    for (const std::string_view part : split(relative, "/")) {
        if (fs::create_directories(path, error); error)
            throw Refusal(phrase("Cannot make the folder %1: %2.", path.string(), error.message()));
        path /= part;
        if (fs::is_symlink(path, error))
            throw Refusal(phrase("%1 is a symbolic link, which could lead outside %2, so nothing was written.",
                                 path.string(), root));
    }
    return path;
}

/// Returns false if a file was left out, since it would hold a placeholder.
bool writeFiles(const analysis::Analysis& result, const std::string& root)
{
    bool isComplete = true;
    std::vector<std::pair<std::string, const Preview*>> targets;
    for (const Preview& preview : result.previews) {
        const std::string relative = preview.outputPath();
        if (preview.rendering.hasPlaceholders() && result.kind != analysis::InputKind::Terraform) {
            printNote(phrase("%1 is not written, as a placeholder stands in for a part of it.", relative));
            isComplete = false;
        } else if (preview.rendering.status == Status::Rendered) {
            targets.emplace_back(preparePath(root, relative), &preview);
        }
    }
    for (const auto& [path, preview] : targets) {
        // Set-ID bits are dropped: the file belongs to whoever runs this, not to the task's user.
        writeFile(path, preview->rendering.output.text, preview->source->permissions & 0777U);
        printNote(phrase("wrote %1", path));
    }
    return isComplete;
}

void noteSamples(const analysis::Analysis& result)
{
    std::set<std::string_view> names;
    for (const Preview& preview : result.previews) {
        for (const Read& read : preview.rendering.reads) {
            if (read.isUsed && !read.sample.empty() && !read.hasSecretName)
                names.insert(read.sample);
        }
    }
    if (!names.empty())
        printNote(phrase("note: these are sample values, which -sample NAME=VALUE sets: %1.", join(names, ", ")));
}

} // namespace

ExitStatus render(const Arguments& arguments)
{
    const bool showsSecrets = arguments.isOn("show-secrets");
    // Never freed: the process is about to end.
    static auto& workspace = *new Workspace(arguments, Workspace::Data::SnapshotOrLive);
    const auto result = workspace.analyze(onlyFile(arguments));
    printDiagnostics(result->diagnostics, result->sources);
    const bool hasWritten = !arguments.has("out") || result->isBroken
        || writeFiles(*result, arguments.last("out").empty() ? "." : arguments.last("out"));
    if (arguments.isOn("json")) {
        json::Writer json({.indent = 2, .escapesHtml = false});
        json.beginObject().key("templates").beginArray();
        for (const Preview& preview : result->previews)
            writePreview(json, preview, result->sources, showsSecrets);
        print(json.endArray().endObject().take() + "\n");
    } else if (!arguments.has("out") && !result->isBroken) {
        printPreviews(*result, showsSecrets);
    }
    if (!arguments.isOn("json") && !result->isBroken)
        noteSamples(*result);
    if (result->previews.empty() && !result->isBroken)
        printNote(phrase("note: there are no templates here."));
    const bool allRendered =
        std::ranges::all_of(result->previews, [](const Preview& p) { return p.rendering.status == Status::Rendered; });
    return allRendered && hasWritten && result->count(Severity::Error) == 0 ? Fine : InputHasErrors;
}

} // namespace jobwright::cli
