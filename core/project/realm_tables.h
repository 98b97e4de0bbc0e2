#pragma once

#include "core/project/tables.h"

namespace lw {

Table ranksTable(const Project& project, const economy::Conditions& conditions);
Table spawnsTable(const Project& project, const economy::Conditions& conditions);

/// The points that each ground of a kind of world gives each biome.
Table settlementsTable(const Project& project, std::string_view kind);

} // namespace lw
