#pragma once

#include "backend/figure/figure.h"
#include "backend/render/rendering.h"
#include "backend/timeline/timeline.h"

namespace jobwright::timeline {

/// What waits for, restarts or registers what.
struct Graph {
    struct Node {
        enum class Kind : uint8_t { Data, Service, Template, Task };

        Kind kind = Kind::Task;
        std::string name;
        std::string detail;
        size_t job = 0;
        Span source;
        bool isCritical = false;
        bool isBlocked = false;
    };
    /// `from` comes first in time.
    struct Edge {
        size_t from = 0;
        size_t to = 0;
        /// `to` does not start until `from` is there.
        bool isAwaited = false;
        /// What `from` does to `to`; empty for nothing.
        std::string action;
        bool isInCycle = false;
    };

    std::vector<Node> nodes;
    std::vector<Edge> edges;
    /// It has only the first tasks of a very large job.
    bool isCut = false;

    /// For each node, those that its edges lead to, or those that lead to it.
    [[nodiscard]] std::vector<std::vector<size_t>> neighbours(bool isBackwards) const;
    /// Earlier in time first. A cycle is entered at its data, so that the edge that runs back is the registration.
    [[nodiscard]] std::vector<size_t> inOrder() const;
    /// Layers from left to right. A node's box is numbered by node.
    [[nodiscard]] figure::Figure layOut() const;
};

struct GraphSubject {
    const workload::Workload& workload;
    std::span<const render::Preview> previews;
};

[[nodiscard]] Graph graphOf(std::span<const GraphSubject> subjects, const Timeline& timeline);

} // namespace jobwright::timeline
