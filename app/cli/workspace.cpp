#include "app/cli/commands.h"

#include "backend/cluster/live/live_cluster.h"
#include "backend/files/disk.h"
#include "backend/golib/path.h"
#include "backend/text/strings.h"
#include "backend/text/unicode.h"

#include <QCoreApplication>

#include <filesystem>

namespace jobwright::cli {
namespace {

template <typename Value>
Value orRefuse(Outcome<Value> outcome, std::string_view context = {})
{
    if (!outcome.value)
        throw Refusal(concat(context, outcome.error));
    return std::move(*outcome.value);
}

/// Only the network needs Qt's event loop, so commands without it start sooner.
void startEventLoop()
{
    // GLib's event loop costs more for each request than Qt's own.
    qputenv("QT_NO_GLIB", "1");
    static int count = 1;
    static std::string name = "jobwright-cli";
    static char* words = name.data();
    [[maybe_unused]] static const auto* const application = new QCoreApplication(count, &words);
}

jobspec::Options optionsFrom(const Arguments& arguments)
{
    std::error_code error;
    jobspec::Options options{.varFiles = arguments.all("var-file"),
                             .environment = files::processEnvironment(),
                             .workingDirectory = std::filesystem::current_path(error),
                             .isStrict = arguments.isOn("hcl2-strict", true),
                             .files = files::diskReader()};
    for (const std::string& path : options.varFiles)
        orRefuse(files::read(path));
    for (const std::string& pair : arguments.all("var")) {
        if (const auto [name, value, found] = cut(pair, "="); found)
            options.overrides.emplace_back(name, value);
        else
            printNote(phrase("warning: -var %1 has no \"=\", so it is ignored, as it is by Nomad.", pair));
    }
    return options;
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
               .showsSecrets = arguments.isOn("show-secrets")}
{
    for (const std::string& pair : arguments.all("sample")) {
        const auto [name, value, found] = cut(pair, "=");
        if (!found)
            throw Refusal(phrase("-sample takes NAME=VALUE, not \"%1\".", pair));
        m_inputs.samples[std::string(name)] = value;
    }
    if (const std::string path = arguments.last("snapshot"); arguments.has("snapshot")) {
        m_inputs.data =
            orRefuse(cluster::Snapshot::fromJson(orRefuse(files::read(path, limits::snapshotSize))), path + ": ");
    } else if (data == Data::SnapshotOrLive) {
        startEventLoop();
        m_inputs.data = m_live =
            std::make_shared<cluster::LiveCluster>(cluster::Connection::fromEnvironment(m_inputs.options.environment));
    }
}

bool Workspace::settle()
{
    if (!m_live || !m_live->isBusy())
        return false;
    m_live->waitUntilSettled();
    if (const std::string failure = m_live->unreachable(); !failure.empty())
        throw Refusal(
            phrase("%1. Check CONSUL_HTTP_ADDR, NOMAD_ADDR and VAULT_ADDR, or work from a file with -snapshot.",
                   withoutSuffix(failure, ".")));
    return true;
}

std::shared_ptr<const analysis::Analysis> Workspace::analyze(const std::string& path, bool onlyEvaluates)
{
    m_inputs.name = path == "-" ? "<stdin>" : path;
    m_inputs.text = readInput(path);
    m_inputs.kind = analysis::kindOf(path);
    m_inputs.onlyEvaluates = onlyEvaluates;
    std::shared_ptr<const analysis::Analysis> result = analysis::analyze(m_inputs);
    while (settle())
        result = analysis::analyze(m_inputs);
    return result;
}

std::string readInput(const std::string& path)
{
    if (path != "-")
        return orRefuse(files::read(path));
    std::string text;
    std::array<char, 65536> buffer{};
    while (const size_t size = std::fread(buffer.data(), 1, buffer.size(), stdin)) {
        if (text.append(buffer.data(), size).size() > limits::fileSize)
            throw Refusal(phrase("The input is larger than %1 MB, the most that Jobwright reads.",
                                 limits::fileSize / limits::megabyte));
    }
    return text;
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
