#pragma once

#include "core/map/map_kind.h"
#include "core/village/stages.h"

namespace lw::village {

const std::vector<StageInfo>& stageInfos();

/// Which stages touched a tile of the draft and why, in order.
std::vector<TileStep> explainTile(const Stages& stages, const Draft& draft, Tile tile);

/// What the draft's stages placed but the map lacks, with the cause.
std::vector<std::string> missingTerrainWarnings(const Stages& stages, const Draft& draft);

} // namespace lw::village
