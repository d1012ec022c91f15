#include "backend/analysis/submission.h"

#include "backend/golib/json_reader.h"
#include "backend/golib/json_writer.h"
#include "backend/golib/path.h"
#include "backend/jobspec/job_text.h"

namespace jobwright::analysis {

cluster::Submission submissionOf(const Analysis& job, const Inputs& inputs)
{
    if (job.kind != InputKind::Jobspec || !job.job.root || job.isBroken || job.job.root->isDamaged)
        fail("This needs a jobspec that evaluates without errors.");
    const jobspec::Node& root = *job.job.root;
    cluster::Submission submission{
        jobspec::idOf(root), root.text("namespace"),
        root.text("region"), json::Writer().node(json::Document(jobspec::toApiJson(root).text).root()["Job"]).take(),
        inputs.text,         job.job.syntax->isJson};
    for (const auto& [name, value] : inputs.options.overrides)
        submission.variableFlags[name] = value;
    for (const std::string& path : inputs.options.varFiles)
        submission.variables +=
            inputs.options.files->read(golib::resolvePath(inputs.options.workingDirectory, path)).value.value_or("")
            + "\n";
    return submission;
}

} // namespace jobwright::analysis
