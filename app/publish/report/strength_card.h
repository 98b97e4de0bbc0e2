#pragma once

#include "app/publish/report/report_facts.h"

namespace lw::app {

/// Both are HTML.
struct StrengthCard {
    /// Beside the title.
    std::string aside;
    std::string body;
};

/// A row for each biome, strongest first, with a bar from the mean. Of too many biomes, those that moved most
/// or else lie furthest from the mean.
StrengthCard strengthCardOf(const ReportFacts& facts);

} // namespace lw::app
