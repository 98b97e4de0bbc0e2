#include "core/kinds/hex/yields.h"

#include "core/base/text.h"

#include <fmt/format.h>

#include <bit>

namespace lw::hexworld {

Yield yieldAt(const World& world, int tile) {
    const Rules& rules = world.rules;
    const Plot& plot = world.plots[tile];
    if (plot.wonder != Plot::none) {
        const Wonder* wonder = rules.wonderOn(plot);
        return wonder != nullptr ? wonder->yield : Yield();
    }
    // Some traits replace the yield of the others.
    using enum Trait;
    const std::uint64_t setting = plot.terrain == Terrain::Snow ? 0 : setOf(River, FreshWater, Coastal).bits;
    std::uint64_t summed = (setOf(River).bits - 1 - setOf(Hill).bits) | setting;
    if (plot.elevation == Elevation::Mountain || plot.feature == Feature::Ice) {
        summed = setOf(Mountain, Ice).bits;
    } else if (plot.feature == Feature::Forest) {
        summed = setOf(Forest).bits | setting;
    } else if (plot.elevation == Elevation::Hill && plot.feature == Feature::None &&
               plot.terrain != Terrain::Snow) {
        summed = setOf(Hill).bits | setting;
    }
    Yield yield;
    for (summed &= world.traits[tile].bits; summed != 0; summed &= summed - 1) {
        yield = yield + rules.tiles[std::countr_zero(summed)].yield;
    }
    if (const Resource* resource = rules.resourceOn(plot)) {
        yield = yield + resource->yield;
    }
    return {std::max(yield.food, 0), std::max(yield.production, 0), std::max(yield.gold, 0)};
}

std::string yieldText(const Yield& yield) {
    std::vector<std::string> parts;
    for (const Output& output : outputs) {
        if (yield.*output.amount != 0) {
            parts.push_back(fmt::format("{} {}", yield.*output.amount, output.id));
        }
    }
    return parts.empty() ? "nothing" : join(parts, ", ");
}

Prospects prospectsAt(const World& world, int tile) {
    const Scoring& scoring = world.rules.scoring;
    const HexGrid& grid = world.mesh.grid();
    const Tile centre = world.mesh.tileOf(tile);
    Prospects prospects;
    grid.forEachWithin(centre, cityRings, [&](Tile place) {
        const int other = world.mesh.indexOf(place);
        const Yield yield = yieldAt(world, other);
        const int ringWeight = scoring.rings[grid.distance(centre, place)];
        prospects.yield = prospects.yield + yield;
        prospects.resources += world.plots[other].resource != Plot::none ? 1 : 0;
        for (const Output& output : outputs) {
            prospects.score += ringWeight * scoring.weights.*output.amount * yield.*output.amount;
        }
    });
    return prospects;
}

Nearness nearnessAt(const World& world, int tile) {
    Nearness nearness;
    const auto consider = [&](std::optional<int>& nearest, int other) {
        const int distance = world.mesh.distance(tile, other);
        nearest = std::min(nearest.value_or(distance), distance);
    };
    for (const Start& start : world.starts) {
        if (start.tile != tile) {
            consider(nearness.start, start.tile);
        }
    }
    for (const int other : world.cityStates) {
        consider(nearness.cityState, other);
    }
    for (const int other : world.wonders) {
        consider(nearness.wonder, other);
    }
    return nearness;
}

} // namespace lw::hexworld
