#pragma once

#include "backend/golib/json_writer.h"
#include "backend/jobspec/job.h"

namespace jobwright::jobspec {

/// Text in which ranges point back at the source that they came from.
struct LinkedText {
    struct Link {
        ByteRange range;
        Span source;
    };

    std::string text;
    /// Sorted and disjoint.
    std::vector<Link> links;

    [[nodiscard]] const Link* linkAt(size_t offset) const;
};

/// Hands `sink` the bytes of `nomad job run -output`.
void writeApiJson(const Node& job, const json::Writer::Sink& sink);
[[nodiscard]] LinkedText toApiJson(const Node& job);

/// Reads the `Job` object that Nomad holds. Places are in `text`. Throws a `Failure`.
[[nodiscard]] Node fromApiJson(std::string_view text);
/// The job as HCL with every expression evaluated and every dynamic block expanded.
[[nodiscard]] LinkedText toExpandedHcl(const Node& job);

} // namespace jobwright::jobspec
