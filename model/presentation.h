#pragma once

#include "backend/analysis/analysis.h"
#include "backend/jobspec/job_text.h"
#include "model/row_model.h"

#include <QCoreApplication>

namespace jobwright::model {

enum class EvaluatedForm : uint8_t { None, Hcl, Json };

/// An analysis with everything that the views need of it, made off the UI thread.
struct Presentation {
    Q_DECLARE_TR_FUNCTIONS(Presentation)

public:
    Presentation(std::shared_ptr<const analysis::Analysis> result, const analysis::Inputs& inputs);

    /// What the template numbered `preview` read.
    [[nodiscard]] std::vector<Row> readsOf(size_t preview) const;
    [[nodiscard]] std::vector<Row> environmentOf(const workload::Process& process) const;
    /// Made when first asked for, since a large job's takes a while; the worker asks for the one on screen.
    [[nodiscard]] const jobspec::LinkedText& evaluated(EvaluatedForm form) const;

    std::shared_ptr<const analysis::Analysis> analysis;
    bool showsSecrets = false;
    /// Numbered by the offset at which their block ends, if they have one.
    std::vector<Row> outline;
    /// Numbered by diagnostic.
    std::vector<Row> problems;
    /// Numbered by preview.
    std::vector<Row> templates;
    std::vector<Row> variables;
    /// By zero-based line: how many blocks the dynamic one there makes.
    std::map<int, size_t> dynamicCounts;
    /// The path of each process.
    QStringList tasks;
    /// The Nomad nodes in the data.
    QStringList nodes;

private:
    void countInstances(const hcl::Body& body);
    void countInstances(const jobspec::Node& node);
    [[nodiscard]] static Row outlineOf(const jobspec::Node& node);
    [[nodiscard]] Row problemRow(const Diagnostic& diagnostic) const;
    [[nodiscard]] static Row templateRow(const analysis::Preview& preview);
    [[nodiscard]] Row variableRow(const jobspec::Variable& variable) const;
    [[nodiscard]] static QString sourceName(const workload::Variable& variable);

    mutable std::map<EvaluatedForm, jobspec::LinkedText> m_evaluated;
};

[[nodiscard]] inline QString fromUtf8(std::string_view text)
{
    return QString::fromUtf8(text.data(), std::ssize(text));
}

} // namespace jobwright::model
