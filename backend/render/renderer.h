#pragma once

#include "backend/golib/crypto.h"
#include "backend/golib/time.h"
#include "backend/render/rendering.h"
#include "backend/text/host.h"
#include "backend/workload/workload.h"

namespace jobwright::render {

/// The world that templates are rendered against.
struct Surroundings {
    /// Null for none: every look-up then blocks.
    std::shared_ptr<cluster::DataSource> data;
    std::shared_ptr<const FileReader> files;
    std::string workingDirectory;
    std::shared_ptr<golib::StableRandom> random;
    golib::Time now;
};

/// The last value of each look-up, by name. A running consul-template keeps using it when the key is deleted or the
/// cluster cannot be reached.
using Memory = std::map<std::string, cluster::Answer>;

/// Renders the templates of one workload, parsing each distinct text once. It runs nothing and writes nothing.
class Renderer {
public:
    Renderer(const workload::Workload& workload, Surroundings surroundings, std::stop_token stop);

    /// Throws only `Cancelled`.
    [[nodiscard]] Rendering render(const workload::Process& process, const workload::Template& source,
                                   Memory* memory = nullptr);
    void setTime(golib::Time now) { m_surroundings.now = std::move(now); }

private:
    /// Null if the template has no text.
    [[nodiscard]] std::shared_ptr<const gotemplate::Template> parsed(const workload::Template& source);

    const workload::Workload& m_workload;
    Surroundings m_surroundings;
    std::stop_token m_stop;
    const gotemplate::FunctionTable& m_functions;
    std::map<std::pair<std::string_view, gotemplate::Delimiters>, std::shared_ptr<const gotemplate::Template>> m_parsed;
    size_t m_stepsLeft = limits::stepsOfAllTemplates;
};

/// Every function of consul-template, with those in `denied` failing when called.
[[nodiscard]] const gotemplate::FunctionTable& functions(const std::vector<std::string>& denied = {});

} // namespace jobwright::render
