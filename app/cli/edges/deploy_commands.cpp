// The commands that lead to a write: policy, plan, run and stop.

#include "app/cli/edges/commands.h"

#include "backend/analysis/submission.h"
#include "backend/cluster/live/job_follower.h"
#include "backend/cluster/live/policy_store.h"
#include "backend/text/strings.h"

#include <QDeadlineTimer>
#include <QThread>
#include <iostream>
#include <unistd.h>

namespace jobwright::cli {
namespace {

bool confirms(const Arguments& arguments, const std::string& question)
{
    if (arguments.isOn("yes"))
        return true;
    printNote(concat(question, " ", phrase("Type \"yes\" to go on.")));
    std::string answer;
    if (std::getline(std::cin, answer) && trimSpace(answer) == "yes")
        return true;
    printNote(phrase("Nothing was changed. -yes skips the question."));
    return false;
}

ExitStatus deployPolicies(const Arguments& arguments, const analysis::Analysis& file,
                          const std::vector<acl::Policy>& policies, bool applies)
{
    const cluster::Connection connection = connectionFor(arguments, &file);
    cluster::PolicyStore store(connection);
    const std::vector<cluster::PolicyStep> steps = store.plan(policies, file.terraform.datacenter);
    print(harmless(cluster::describe(steps)));
    if (!applies || cluster::changesNothing(steps))
        return Fine;
    if (!confirms(arguments, cluster::questionAboutPolicies(connection)))
        return InputHasErrors;
    for (const cluster::PolicyStep& step : steps) {
        store.apply(step);
        if (step.kind != cluster::PolicyStep::Kind::Unchanged)
            printNote(phrase("wrote the policy \"%1\"", step.wanted.name));
    }
    return Fine;
}

ExitStatus follow(cluster::NomadJob& job, int64_t version, bool followsLogs)
{
    constexpr int pauseMs = 200;
    constexpr int patienceMs = 5000;
    cluster::JobFollower follower(job, version);
    for (const QDeadlineTimer patience(patienceMs);; QThread::msleep(pauseMs)) {
        for (const std::string& line : follower.poll())
            print(harmless(line + "\n"));
        std::ignore = std::fflush(stdout);
        const std::vector<cluster::Allocation>& all = follower.allocations();
        const bool isDone = std::ranges::all_of(all, [&](const cluster::Allocation& one) {
            return one.hasEnded() || (!followsLogs && one.status == "running");
        });
        if (all.empty() ? patience.hasExpired() : isDone)
            return std::ranges::count(all, "failed", &cluster::Allocation::status) > 0 ? InputHasErrors : Fine;
    }
}

ExitStatus deploy(const Arguments& arguments, bool runs)
{
    Workspace workspace(arguments, Workspace::Data::OnRequest);
    analysis::Inputs inputs = workspace.inputsFor(onlyFile(arguments));
    // The datacenters that the files name are checked against the cluster, each at its place.
    if (inputs.kind == analysis::InputKind::Terraform && !arguments.isOn("use-file-connection"))
        inputs.data = workspace.liveData();
    const Result file = workspace.analyze(inputs);
    printDiagnostics(file->diagnostics, file->sources);
    if (file->count(Severity::Error) > 0)
        return InputHasErrors;
    if (file->kind == analysis::InputKind::Terraform && file->terraform.policies.empty())
        throw Refusal(phrase("The folder has no consul_acl_policy that can be planned."));
    if (file->kind == analysis::InputKind::Terraform)
        return deployPolicies(arguments, *file, file->terraform.policies, runs);

    const cluster::Connection connection = connectionFor(arguments);
    cluster::NomadJob job(connection, analysis::submissionOf(*file, inputs));
    const cluster::Plan plan = job.plan();
    print(harmless(cluster::describe(plan)));
    if (!plan.warnings.empty())
        printNote(phrase("warning: %1", plan.warnings));
    if (!runs)
        return plan.failures.empty() ? Fine : InputHasErrors;
    if (!confirms(arguments, job.question(false)))
        return InputHasErrors;
    const int64_t version = job.run(plan);
    printNote(phrase("submitted version %1", version));
    return arguments.isOn("detach") ? Fine : follow(job, version, arguments.isOn("follow"));
}

} // namespace

ExitStatus derivePolicy(const Arguments& arguments)
{
    Workspace workspace(arguments, Workspace::Data::OnRequest);
    analysis::Inputs inputs = workspace.inputsFor(onlyFile(arguments));
    Result file = workspace.analyze(inputs);
    const bool isLive = !arguments.has("snapshot")
        && (arguments.isOn("live")
            || (inputs.options.environment.contains("CONSUL_HTTP_ADDR") && workspace.isReachable()));
    if (isLive) {
        inputs.data = workspace.liveData();
        file = workspace.analyze(inputs);
    }
    if (printErrors(*file))
        return InputHasErrors;
    if (!inputs.data)
        printNote(
            phrase("note: without a cluster or -snapshot, look-ups that depend on the results of others are missed."));
    const std::vector<acl::Rule> rules = acl::derive(file->workload, file->previews);
    const std::string text = acl::toHcl(rules, file->sources);
    if (arguments.has("apply"))
        return deployPolicies(arguments, *file, {{arguments.last("apply"), {}, text}}, true);
    print(text);
    for (const size_t index :
         isLive ? cluster::PolicyStore(connectionFor(arguments)).lacking(rules) : std::vector<size_t>())
        printNote(phrase("note: this token lacks %1 \"%2\" (%3).", rules[index].kind, rules[index].name,
                         rules[index].access));
    return Fine;
}

ExitStatus plan(const Arguments& arguments)
{
    return deploy(arguments, false);
}

ExitStatus run(const Arguments& arguments)
{
    return deploy(arguments, true);
}

ExitStatus stop(const Arguments& arguments)
{
    Workspace workspace(arguments, Workspace::Data::OnRequest);
    analysis::Inputs inputs = workspace.inputsFor(onlyFile(arguments));
    inputs.onlyEvaluates = true;
    const Result file = workspace.analyze(inputs);
    if (printErrors(*file))
        return InputHasErrors;
    cluster::NomadJob job(connectionFor(arguments), analysis::submissionOf(*file, inputs));
    if (!confirms(arguments, job.question(true)))
        return InputHasErrors;
    job.stop();
    return Fine;
}

} // namespace jobwright::cli
