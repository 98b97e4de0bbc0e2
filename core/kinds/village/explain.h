#pragma once

#include "core/kinds/village/steps/step_runner.h"

namespace lw::village {

/// The type of a patch's marker.
constexpr const char* patchTypeId(PatchType type) {
    constexpr std::array ids{"pond", "clump", "grove", "outcrop"};
    return ids[static_cast<std::size_t>(type)];
}

/// Which steps touched a tile and why, in order.
std::vector<TileStep> explainTile(const StepRunner& runner, Seed seed, StageIndex upTo, Tile tile);

/// What the steps meant to place but the draft, which was made up to that stage, lacks; with the cause.
std::vector<std::string> warningsOf(const StepRunner& runner, const Draft& draft, StageIndex upTo);

} // namespace lw::village
