#include "app/cli/commands.h"

#include "app/cli/heap.h"
#include "backend/cluster/snapshot.h"
#include "backend/files/disk.h"
#include "backend/golib/path.h"
#include "backend/text/strings.h"
#include "backend/text/unicode.h"

#include <filesystem>

namespace jobwright::cli {
namespace {

jobspec::Options optionsFrom(const Arguments& arguments)
{
    std::error_code error;
    jobspec::Options options{.varFiles = arguments.all("var-file"),
                             .environment = files::processEnvironment(),
                             .workingDirectory = std::filesystem::current_path(error),
                             .isStrict = arguments.isOn("hcl2-strict", true),
                             .files = files::diskReader()};
    for (const std::string& path : options.varFiles)
        std::ignore = files::read(path).orThrow();
    for (const std::string& pair : arguments.all("var")) {
        if (const auto [name, value, found] = cut(pair, "="); found)
            options.overrides.emplace_back(name, value);
        else
            printNote(phrase("warning: -var %1 has no \"=\", so it is ignored, as it is by Nomad.", pair));
    }
    return options;
}

timeline::Version versionFrom(const Arguments& arguments, const char* flag, timeline::Version newest)
{
    const std::optional<timeline::Version> version =
        arguments.has(flag) ? timeline::Version::parse(arguments.last(flag)) : newest;
    if (!version)
        throw Refusal(phrase("-%1 takes a version such as %2.", flag, newest.toString()));
    return *version;
}

analysis::TemplateOptions templateOptionsFrom(const Arguments& arguments)
{
    analysis::TemplateOptions options{.failsOnMissingKey = arguments.isOn("error-on-missing-key")};
    if (!arguments.last("left-delimiter").empty())
        options.leftDelimiter = arguments.last("left-delimiter");
    if (!arguments.last("right-delimiter").empty())
        options.rightDelimiter = arguments.last("right-delimiter");
    if (arguments.has("function-denylist")) {
        const std::string list = arguments.last("function-denylist");
        const std::vector<std::string_view> names = split(list, ",");
        options.deniedFunctions.emplace(names.begin(), names.end());
    }
    return options;
}

} // namespace

Workspace::Workspace(const Arguments& arguments, Data data)
    : m_inputs{.options = optionsFrom(arguments),
               .templates = templateOptionsFrom(arguments),
               .node = arguments.last("node"),
               .showsSecrets = arguments.isOn("show-secrets"),
               // Only `check` may need a Nomad that no template reads.
               .checksPlacement = false}
{
    for (const std::string& pair : arguments.all("sample")) {
        const auto [name, value, found] = cut(pair, "=");
        if (!found)
            throw Refusal(phrase("-%1 takes NAME=VALUE, not \"%2\".", "sample", pair));
        m_inputs.samples[std::string(name)] = value;
    }
    m_inputs.versions = {versionFrom(arguments, "nomad-version", m_inputs.versions.nomad),
                         versionFrom(arguments, "consul-template-version", m_inputs.versions.consulTemplate)};
    if (const std::string path = arguments.last("scenario"); arguments.has("scenario"))
        m_inputs.scenario = timeline::Scenario::fromJson(readInput(path)).orThrow(path + ": ");
    if (arguments.has("snapshot"))
        m_inputs.data = files::readSnapshot(arguments.last("snapshot"));
    else if (data == Data::SnapshotOrLive || arguments.isOn("live"))
        m_inputs.data = liveData();
}

std::shared_ptr<cluster::DataSource> Workspace::liveData()
{
    if (!m_live) {
        giveUpHugePages();
        m_live = edges().connect(m_inputs.options.environment);
    }
    return m_live->source;
}

bool Workspace::isReachable()
{
    std::ignore = liveData()->read({cluster::Query::Kind::Datacenters});
    m_live->wait();
    if (const std::string failure = m_live->unreachable(); !failure.empty()) {
        printNote(phrase("warning: %1", failure));
        m_live.reset();
    }
    return m_live.has_value();
}

bool Workspace::settle()
{
    if (!m_live || !m_live->wait())
        return false;
    if (const std::string failure = m_live->unreachable(); !failure.empty())
        throw Refusal(
            phrase("%1. Check CONSUL_HTTP_ADDR, NOMAD_ADDR and VAULT_ADDR, or work from a file with -snapshot.",
                   withoutSuffix(failure, ".")));
    return true;
}

analysis::Inputs Workspace::inputsFor(const std::string& path) const
{
    analysis::Inputs inputs = m_inputs;
    inputs.name = path == "-" ? "<stdin>" : path;
    std::error_code ignored;
    const bool isFolder =
        inputs.options.files->kind(path) == FileReader::Kind::Other && std::filesystem::is_directory(path, ignored);
    const auto isTerraform = [](const std::string& name) {
        return analysis::kindOf(name) == analysis::InputKind::Terraform;
    };
    if (isFolder && std::ranges::any_of(inputs.options.files->list(path, 0), isTerraform)) {
        inputs.kind = analysis::InputKind::Terraform;
    } else if (isFolder) {
        inputs.moreFiles = expandFolders({path}, {""});
        inputs.name = inputs.moreFiles.front();
        inputs.moreFiles.erase(inputs.moreFiles.begin());
        inputs.text = readInput(inputs.name);
        inputs.kind = analysis::InputKind::Config;
        if (analysis::kindOf(inputs.name, inputs.text) != inputs.kind && analysis::isOfKnownKind(inputs.text))
            throw Refusal(phrase("%1 is neither a Terraform folder nor a folder of consul-template configs.", path));
    } else {
        inputs.text = readInput(path);
        inputs.kind = analysis::kindOf(path, inputs.text);
    }
    if (inputs.kind == analysis::InputKind::Terraform) {
        for (std::string& file : inputs.options.varFiles)
            file = golib::resolvePath(inputs.options.workingDirectory, file);
        inputs.options.workingDirectory =
            golib::resolvePath(inputs.options.workingDirectory, isFolder ? path : golib::directoryName(path));
    }
    return inputs;
}

Result Workspace::analyze(const analysis::Inputs& inputs)
{
    Result result = analysis::analyze(inputs);
    while (settle())
        result = analysis::analyze(inputs);
    return result;
}

std::string readInput(const std::string& path)
{
    if (path != "-")
        return files::read(path).orThrow();
    std::string text;
    std::array<char, 65536> buffer{};
    while (const size_t size = std::fread(buffer.data(), 1, buffer.size(), stdin)) {
        if (text.append(buffer.data(), size).size() > limits::fileSize)
            throw Refusal(phrase("The input is larger than %1 MB, the most that Jobwright reads.",
                                 limits::fileSize / limits::megabyte));
    }
    return text;
}

void writeFile(const std::string& path, std::string_view bytes, std::optional<unsigned> permissions)
{
    if (const std::optional<std::string> error = edges().write(path, bytes, permissions))
        throw Refusal(*error);
}

const std::string& onlyFile(const Arguments& arguments)
{
    if (arguments.files().size() != 1)
        throw Refusal(phrase("This command takes one file. See --help."));
    return arguments.files().front();
}

std::vector<std::string> expandFolders(const std::vector<std::string>& paths,
                                       std::initializer_list<std::string_view> extensions)
{
    if (paths.empty())
        throw Refusal(phrase("This command needs at least one file or folder. See --help."));
    std::vector<std::string> result;
    for (const std::string& path : paths) {
        if (std::error_code error; !std::filesystem::is_directory(path, error)) {
            result.push_back(path);
            continue;
        }
        std::vector<std::string> found = files::diskReader()->list(path, limits::nesting);
        std::erase_if(found, [&](const std::string& name) {
            return contains("/" + name, "/.")
                || std::ranges::none_of(extensions, [&](std::string_view end) { return toLower(name).ends_with(end); });
        });
        if (found.empty())
            throw Refusal(phrase("%1 holds no file that ends in %2.", path, join(extensions, ", ")));
        std::ranges::sort(found);
        for (const std::string& name : found)
            result.push_back(golib::resolvePath(path, name));
    }
    return result;
}

} // namespace jobwright::cli
