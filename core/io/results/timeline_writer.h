#pragma once

#include "core/balance/timeline/timeline.h"
#include "core/table/table.h"

namespace lw::io {

/// "100 Swords after 3 h 05 min.", or why not.
std::string timelineVerdict(const timeline::Question& question, const timeline::Answer& answer);

std::string timelineAsText(const Project& project, const timeline::Question& question,
                           const timeline::Answer& answer);
std::string timelineAsJson(const Project& project, const timeline::Question& question,
                           const timeline::Answer& answer);
/// A row for each moment, with the stock of each good that the village ever holds.
Table stocksTable(const village::Rules& rules, const timeline::Timeline& timeline);

/// A row for each biome.
Table timesTable(const Project& project, const timeline::Question& question,
                 const std::vector<timeline::BiomeTimes>& times);

} // namespace lw::io
