#pragma once

#include "core/kinds/classic/rules.h"
#include "core/kinds/classic/world.h"
#include "core/map/map_kind.h"

namespace lw::classic {

/// In the order of Stage.
const std::vector<StageInfo>& stageInfos();

/// Runs the stages. With a saved world, its terrain stands in for every stage that would make some.
struct WorldMaker {
    std::shared_ptr<const Rules> rules;
    std::shared_ptr<const SavedWorld> saved;

    GridSize size() const { return saved ? saved->size : rules->generator.size(); }
    /// `world` must be of size().
    void make(Seed seed, Stage last, World& world) const;
    World made(Seed seed, Stage last) const;
};

} // namespace lw::classic
