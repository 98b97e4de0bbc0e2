#pragma once

#include "core/kinds/village/stages.h"
#include "core/map/map_kind.h"

namespace lw::village {

const std::vector<StageInfo>& stageInfos();

/// The type of a patch's marker.
constexpr const char* patchTypeId(PatchType type) {
    constexpr std::array ids{"pond", "clump", "grove", "outcrop"};
    return ids[static_cast<std::size_t>(type)];
}

/// Which stages touched a tile of the draft and why, in order.
std::vector<TileStep> explainTile(const Stages& stages, const Draft& draft, Tile tile);

/// What the draft's stages placed but the map lacks, with the cause.
std::vector<std::string> missingTerrainWarnings(const Stages& stages, const Draft& draft);

} // namespace lw::village
