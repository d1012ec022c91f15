#include "backend/diff/live/sides.h"

#include "backend/analysis/submission.h"
#include "backend/cluster/live/nomad_job.h"
#include "backend/files/disk.h"
#include "backend/golib/path.h"
#include "backend/text/strings.h"

#include <QProcess>
#include <filesystem>

namespace jobwright::diff {
namespace {

Outcome<std::string> git(const std::string& folder, const std::vector<std::string>& arguments)
{
    QStringList words{"-C", QString::fromStdString(folder)};
    std::ranges::transform(arguments, std::back_inserter(words), QString::fromStdString);
    QProcess process;
    process.start("git", words);
    if (!process.waitForFinished())
        return {{}, phrase("git cannot be run: %1", process.errorString().toStdString())};
    if (process.exitCode() != 0)
        return {{}, process.readAllStandardError().trimmed().toStdString()};
    return {process.readAllStandardOutput().toStdString()};
}

/// A repository's files at one commit, and the disk for whatever lies outside it.
class RevisionReader : public FileReader {
public:
    RevisionReader(std::string root, std::string commit) : m_root(std::move(root)), m_commit(std::move(commit)) {}

    [[nodiscard]] Outcome<std::string> read(const std::string& path) const override
    {
        const std::optional<std::string> name = objectName(path);
        return name ? git(m_root, {"cat-file", "blob", *name}) : files::read(path);
    }

    [[nodiscard]] Kind kind(const std::string& path) const override
    {
        const std::optional<std::string> name = objectName(path);
        if (!name)
            return files::diskReader()->kind(path);
        const std::optional<std::string> type = git(m_root, {"cat-file", "-t", *name}).value;
        return !type ? Kind::Missing : (type == "blob\n" ? Kind::File : Kind::Other);
    }

    [[nodiscard]] std::vector<std::string> list(const std::string& folder, size_t depth) const override
    {
        const std::optional<std::string> name = objectName(folder);
        if (!name)
            return files::diskReader()->list(folder, depth);
        const std::string listing = git(m_root, {"ls-tree", "-r", "-z", "--name-only", *name}).value.value_or("");
        std::vector<std::string> paths;
        for (const std::string_view path : split(listing, {"\0", 1})) {
            if (!path.empty() && static_cast<size_t>(std::ranges::count(path, '/')) <= depth)
                paths.emplace_back(path);
        }
        return paths;
    }

private:
    [[nodiscard]] std::optional<std::string> objectName(const std::string& path) const
    {
        std::error_code ignored;
        const std::string real = std::filesystem::weakly_canonical(path, ignored);
        return golib::isWithin(m_root, real)
            ? std::optional(concat(m_commit, ":", withoutPrefix(real.substr(m_root.size()), "/")))
            : std::nullopt;
    }

    std::string m_root;
    std::string m_commit;
};

} // namespace

analysis::Inputs atRevision(analysis::Inputs inputs, const std::string& path, const std::string& revision)
{
    std::error_code ignored;
    const std::string full = std::filesystem::absolute(path, ignored);
    const bool isFolder = std::filesystem::is_directory(full, ignored);
    const std::string root(
        trimSpace(git(isFolder ? full : golib::directoryName(full), {"rev-parse", "--show-toplevel"}).orThrow()));
    const Outcome<std::string> commit =
        git(root, {"rev-parse", "--verify", "--quiet", "--end-of-options", revision + "^{commit}"});
    if (!commit.value)
        fail("The repository has no revision \"%1\".", revision);
    inputs.options.files = std::make_shared<const RevisionReader>(root, std::string(trimSpace(*commit.value)));
    if (!isFolder || inputs.kind == analysis::InputKind::Config)
        inputs.text =
            inputs.options.files->read(isFolder ? std::filesystem::absolute(inputs.name, ignored).string() : full)
                .orThrow();
    return inputs;
}

analysis::Inputs asDeployed(analysis::Inputs inputs, const analysis::Analysis& job,
                            const cluster::Connection& connection)
{
    const cluster::Submission submission = analysis::submissionOf(job, inputs);
    std::optional<std::string> json = cluster::NomadJob(connection, submission).deployed();
    if (!json)
        fail("Nomad has no job \"%1\".", submission.id);
    inputs.name = submission.id + ".json";
    inputs.text = std::move(*json);
    inputs.kind = analysis::InputKind::Deployed;
    return inputs;
}

Side inFolder(const std::string& folder, const analysis::Analysis& job)
{
    if (std::error_code ignored; !std::filesystem::is_directory(folder, ignored))
        fail("%1 is not a folder.", folder);
    Side side{folder};
    std::vector<std::string> paths;
    try {
        paths = files::diskReader()->list(folder, limits::nesting);
    } catch (const LimitExceeded& limit) {
        throw Failure(limit.what());
    }
    for (const std::string& path : paths)
        side.files[path] = std::ranges::count(job.previews, path, &render::Preview::outputPath) > 0
            ? files::read(golib::resolvePath(folder, path), limits::textSize)
            : Outcome<std::string>{""};
    return side;
}

Side inAllocation(const std::string& id, const analysis::Analysis& job, const cluster::Connection& connection,
                  analysis::Inputs& inputs)
{
    cluster::NomadJob nomad(connection, analysis::submissionOf(job, inputs));
    const std::vector<cluster::Allocation> all = nomad.allocations();
    const auto hasTemplates = [&](const std::string& group) {
        return std::ranges::any_of(job.previews, [&](const render::Preview& p) { return p.process->group == group; });
    };
    const auto found = std::ranges::find_if(all, [&](const cluster::Allocation& one) {
        return !one.hasEnded() && one.id.starts_with(id) && hasTemplates(one.group);
    });
    if (found == all.end())
        fail("The job has no such running allocation with templates.");
    Side side{found->name, nullptr, {}, found->group};
    for (const render::Preview& preview : job.previews) {
        if (preview.process->group != found->group)
            continue;
        const auto file = attempt([&] {
            return nomad.file(*found,
                              golib::cleanPath(concat(preview.process->name, "/", preview.source->destination)));
        });
        if (!file.value || *file.value)
            side.files[preview.outputPath()] = {file.value.value_or(std::nullopt), file.error};
    }
    for (const auto& [name, value] : nomad.samplesOf(*found))
        inputs.samples[name] = value;
    inputs.node = found->node;
    return side;
}

} // namespace jobwright::diff
