#include "app/cli/commands.h"

#include "backend/files/disk.h"
#include "backend/golib/encoding.h"
#include "backend/golib/json_writer.h"
#include "backend/golib/path.h"
#include "backend/text/strings.h"
#include "backend/text/unicode.h"

#include <filesystem>

namespace jobwright::cli {
namespace {

void writeDiagnostic(json::Writer& json, const Diagnostic& diagnostic, const SourceFile& file)
{
    const auto writeRange = [&](ByteRange range) {
        const Position begin = file.position(range.begin);
        const Position end = file.position(range.end);
        json.key("line")
            .integer(begin.line)
            .key("column")
            .integer(begin.column)
            .key("end_line")
            .integer(end.line)
            .key("end_column")
            .integer(end.column);
    };
    json.beginObject().key("file").string(file.name());
    writeRange(diagnostic.span.range);
    json.key("severity")
        .string(severityName(diagnostic.severity()))
        .key("code")
        .string(diagnostic.id())
        .key("message")
        .string(diagnostic.message());
    if (!diagnostic.fix.empty()) {
        json.key("fix").beginArray();
        for (const TextEdit& edit : diagnostic.fix) {
            json.beginObject();
            writeRange(edit.range);
            json.key("text").string(edit.replacement).endObject();
        }
        json.endArray();
    }
    json.endObject();
}

void writeSarifResult(json::Writer& json, const Diagnostic& diagnostic, const SourceFile& file)
{
    std::error_code ignored;
    const std::string path = std::filesystem::proximate(file.name(), ignored);
    json.beginObject().key("ruleId").string(diagnostic.id());
    json.key("level").string(diagnostic.severity() == Severity::Hint ? "note" : severityName(diagnostic.severity()));
    json.key("message").beginObject().key("text").string(diagnostic.message()).endObject();
    json.key("locations").beginArray().beginObject().key("physicalLocation").beginObject();
    json.key("artifactLocation")
        .beginObject()
        .key("uri")
        .string(golib::percentEncode(path, "/"))
        .endObject()
        .key("region")
        .beginObject();
    for (const auto& [side, offset] :
         {std::pair("start", diagnostic.span.range.begin), {"end", diagnostic.span.range.end}}) {
        const uint32_t lineStart = std::min(file.lineAround(offset).begin, offset);
        json.key(concat(side, "Line")).integer(file.line(offset));
        json.key(concat(side, "Column")).integer(toRunes(ByteRange{lineStart, offset}.of(file.text())).size() + 1);
    }
    json.endObject().endObject().endObject().endArray().endObject();
}

void beginSarif(json::Writer& json)
{
    json.key("version")
        .string("2.1.0")
        .key("runs")
        .beginArray()
        .beginObject()
        .key("columnKind")
        .string("unicodeCodePoints");
    json.key("tool")
        .beginObject()
        .key("driver")
        .beginObject()
        .key("name")
        .string("Jobwright")
        .key("version")
        .string(JOBWRIGHT_VERSION)
        .key("rules")
        .beginArray();
    for (const Code code : allCodes())
        json.beginObject().key("id").string(Diagnostic{code}.id()).endObject();
    json.endArray().endObject().endObject().key("results");
}

/// Returns whether it changed any file.
bool applySafeFixes(const analysis::Analysis& result)
{
    std::map<FileId, std::vector<TextEdit>> edits;
    for (const Diagnostic& diagnostic : result.diagnostics | std::views::filter(&Diagnostic::hasSafeFix)) {
        // One that touches the last waits for the next round.
        std::vector<TextEdit>& own = edits[diagnostic.span.file];
        if (own.empty() || own.back().range.end < diagnostic.fix.front().range.begin)
            own.insert(own.end(), diagnostic.fix.begin(), diagnostic.fix.end());
    }
    std::erase_if(edits, [&](const auto& entry) {
        return files::read(result.sources[entry.first].name()).value != result.sources[entry.first].text();
    });
    for (const auto& [id, own] : edits) {
        const SourceFile& file = result.sources[id];
        writeFile(file.name(), applyEdits(file.text(), own));
        printNote(phrase("fixed %1", file.name()));
    }
    return !edits.empty();
}

/// Jobspecs one by one, and a folder that holds Terraform's files as a whole.
std::vector<std::string> pathsToCheck(const Arguments& arguments)
{
    std::vector<std::string> paths;
    for (const std::string& path :
         expandFolders(arguments.files(), {".nomad", ".nomad.hcl", ".nomad.json", ".tf", ".hcl"})) {
        const std::string name = toLower(path);
        const bool isNamed = std::ranges::count(arguments.files(), path) > 0;
        const bool isCalled = name.ends_with(".tf")
            && std::ranges::any_of(paths, [&](const std::string& above) { return golib::isWithin(above, path); });
        const auto isBeside = [&](const std::string& other) {
            return other.ends_with(".tf") && golib::directoryName(other) == golib::directoryName(path);
        };
        // Any one file of a Terraform folder stands for all of them.
        if (name.ends_with(".tf") && std::ranges::any_of(paths, isBeside))
            continue;
        if (isNamed
            || (!name.ends_with(".tf")
                && (!name.ends_with(".hcl") || name.ends_with(".nomad.hcl")
                    || analysis::isOfKnownKind(readInput(path)))))
            paths.push_back(path);
        else if (name.ends_with(".tf") && !isCalled)
            paths.push_back(golib::directoryName(path));
    }
    return paths;
}

} // namespace

ExitStatus check(const Arguments& arguments)
{
    constexpr int mostRounds = 20;
    Workspace workspace(arguments, Workspace::Data::OnRequest);
    const bool isSarif = arguments.isOn("sarif");
    const bool isText = !isSarif && !arguments.isOn("json");
    json::Writer json({.indent = 2, .escapesHtml = false});
    json.beginObject();
    isSarif ? beginSarif(json) : void(json.key("diagnostics"));
    json.beginArray();
    ExitStatus status = Fine;
    for (const std::string& path : pathsToCheck(arguments)) {
        const auto analyze = [&] {
            analysis::Inputs inputs = workspace.inputsFor(path);
            inputs.checksPlacement = true;
            return workspace.analyze(inputs);
        };
        Result result = analyze();
        for (int round = 0; arguments.isOn("fix") && round < mostRounds && applySafeFixes(*result); ++round)
            result = analyze();
        if (result->count(Severity::Error) > 0 || (arguments.isOn("strict") && result->count(Severity::Warning) > 0))
            status = InputHasErrors;
        if (isText)
            printDiagnostics(result->diagnostics, result->sources);
        for (const Diagnostic& diagnostic : isText ? std::span<const Diagnostic>() : result->diagnostics)
            (isSarif ? writeSarifResult : writeDiagnostic)(json, diagnostic, result->sources[diagnostic.span.file]);
    }
    json.endArray();
    if (isSarif)
        json.endObject().endArray();
    if (!isText)
        print(json.endObject().take() + "\n");
    return status;
}

} // namespace jobwright::cli
