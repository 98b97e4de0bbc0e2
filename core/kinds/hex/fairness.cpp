#include "core/kinds/hex/fairness.h"

#include "core/kinds/hex/yields.h"

#include <bitset>

namespace lw::hexworld {
namespace {

StartFigures surroundingsOf(const World& world, int start) {
    StartFigures figures{.isolation = nearnessAt(world, start).start.value_or(0)};
    std::bitset<mostResources> luxuries;
    world.mesh.forEachWithin(start, cityRings, [&](int tile) {
        const Plot& plot = world.plots[tile];
        const Yield yield = yieldAt(world, tile);
        figures.food += yield.food;
        figures.production += yield.production;
        figures.freshWater += world.has(tile, Trait::FreshWater) && !world.has(tile, Trait::Mountain) ? 1 : 0;
        figures.resources += plot.resource != Plot::none ? 1 : 0;
        if (const Resource* resource = world.rules.resourceOn(plot)) {
            figures.strategics += resource->kind == ResourceKind::Strategic ? 1 : 0;
            figures.luxuries += resource->kind == ResourceKind::Luxury ? 1 : 0;
            luxuries[plot.resource] = resource->kind == ResourceKind::Luxury;
        }
    });
    figures.luxuryTypes = static_cast<int>(luxuries.count());
    world.mesh.forEachBeside(start, [&](int tile) { figures.coast += world.plots[tile].isSea() ? 1 : 0; });
    return figures;
}

} // namespace

std::span<const StartFigures> StartSurveyor::measure(const World& world) {
    figures_.clear();
    for (const Start& start : world.starts) {
        figures_.push_back(surroundingsOf(world, start.tile));
    }
    measureRoom(world);
    return figures_;
}

/// A tile that two reach at once is neither's.
void StartSurveyor::measureRoom(const World& world) {
    constexpr int shared = -1;
    owners_.resize(world.mesh.area());
    steps_.assign(world.mesh.area(), -1);
    queue_.clear();
    for (int index = 0; index < std::ssize(world.starts); ++index) {
        const int tile = world.starts[index].tile;
        owners_[tile] = index;
        steps_[tile] = 0;
        queue_.push_back(tile);
    }
    for (std::size_t next = 0; next < queue_.size(); ++next) {
        const int tile = queue_[next];
        if (owners_[tile] != shared) {
            ++figures_[owners_[tile]].room;
        }
        world.mesh.forEachBeside(tile, [&](int other) {
            if (steps_[other] == -1 && world.traits[other].overlaps(setOf(Trait::Flat, Trait::Hill))) {
                steps_[other] = steps_[tile] + 1;
                owners_[other] = owners_[tile];
                queue_.push_back(other);
            } else if (steps_[other] == steps_[tile] + 1 && owners_[other] != owners_[tile]) {
                owners_[other] = shared;
            }
        });
    }
}

} // namespace lw::hexworld
