#pragma once

#include "core/kinds/hex/saved_world.h"
#include "core/map/map_kind.h"

namespace lw::hexworld {

/// In the order of Stage.
const std::vector<StageInfo>& stageInfos();

/// Runs the stages. With a saved world, each shows what the file has instead of making something.
class WorldMaker {
public:
    explicit WorldMaker(std::shared_ptr<const Rules> rules, std::optional<SavedWorld> saved = {});

    const Rules& rules() const { return *rules_; }
    /// Null for generated worlds.
    const SavedWorld* saved() const { return saved_ ? &*saved_ : nullptr; }

    /// Worlds must not outlive their maker.
    World blank() const { return {*rules_, mesh_}; }
    World made(Seed seed, Stage last) const;
    void make(Seed seed, Stage last, World& world) const;
    /// Runs the stages after the world's own.
    void advance(World& world, Stage last) const;

private:
    bool isMirrored() const;
    void runUpTo(World& world, Stage last) const;
    void run(World& world) const;
    void runSaved(World& world) const;

    std::shared_ptr<const Rules> rules_;
    std::optional<SavedWorld> saved_;
    HexMesh mesh_;
};

} // namespace lw::hexworld
