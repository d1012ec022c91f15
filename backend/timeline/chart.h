#pragma once

#include "backend/figure/figure.h"
#include "backend/timeline/timeline.h"

namespace jobwright::timeline {

/// The part of a timeline that a chart shows, and where on it each moment and lane lies.
struct Viewport {
    static constexpr double labelWidth = 210;
    static constexpr double axisHeight = 22;
    static constexpr double laneHeight = 22;
    static constexpr double margin = 14;

    double width = 1100;
    int64_t begin = 0;
    int64_t end = 1;
    size_t firstLane = 0;
    size_t laneCount = 0;

    [[nodiscard]] static Viewport whole(const Timeline& timeline);
    [[nodiscard]] double xOf(int64_t time) const;
    [[nodiscard]] int64_t timeAt(double x) const;
    /// The middle of the lane.
    [[nodiscard]] double yOf(size_t lane) const;
    /// `none` outside all lanes.
    [[nodiscard]] size_t laneAt(double y) const;
};

/// A Gantt chart of what the viewport shows. The boxes of events are numbered by event.
[[nodiscard]] figure::Figure chart(const Timeline& timeline, const Viewport& viewport, bool hasTips);
[[nodiscard]] figure::Figure legend(double width);
/// All of it, with its summary and legend.
[[nodiscard]] figure::Figure wholeChart(const Timeline& timeline);
[[nodiscard]] std::string textChart(const Timeline& timeline);

} // namespace jobwright::timeline
