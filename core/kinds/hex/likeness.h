#pragma once

#include "core/kinds/hex/fairness.h"
#include "core/map/map_kind.h"

// The metrics that compare a world with the game's own, and its starts with each other.
namespace lw::hexworld {

void appendLikenessInfos(const Rules& rules, std::vector<MetricInfo>& infos);

/// It keeps its memory from world to world.
class LikenessMeter {
public:
    /// In the order of appendLikenessInfos.
    void append(const World& world, std::vector<double>& values);

private:
    int largestMountainMass(const World& world);

    StartSurveyor starts_;
    std::vector<char> seen_;
    std::vector<int> queue_;
};

} // namespace lw::hexworld
