#pragma once

#include "app/charts/chart_spec.h"
#include "core/planner/study.h"

#include <span>

namespace lw::app {

/// A study, with the project that it is of.
struct StudiedProject {
    Project project;
    planner::Study study;
};

struct StudyChartInfo {
    std::string_view id;
    /// `before` may be null.
    ChartSpec (*build)(const StudiedProject& now, const StudiedProject* before);
};

/// How often each biome is in the best plan, and how much is lost without it.
std::span<const StudyChartInfo> studyChartInfos();

} // namespace lw::app
