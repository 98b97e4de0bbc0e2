#include "core/hexworld/yields.h"

#include "core/base/text.h"

#include <fmt/format.h>

namespace lw::hexworld {

Yield yieldAt(const World& world, int tile) {
    const Rules& rules = world.rules;
    const Plot& plot = world.plots[tile];
    if (plot.wonder != Plot::none) {
        const Wonder* wonder = rules.wonderOn(plot);
        return wonder != nullptr ? wonder->yield : Yield();
    }
    const auto own = [&](Trait trait) { return world.has(tile, trait) ? rules.of(trait).yield : Yield(); };
    Yield yield;
    if (plot.elevation == Elevation::Mountain || plot.feature == Feature::Ice) {
        yield = own(Trait::Mountain) + own(Trait::Ice);
    } else {
        if (plot.feature == Feature::Forest) {
            yield = own(Trait::Forest);
        } else if (world.has(tile, Trait::Hill) && plot.feature == Feature::None &&
                   plot.terrain != Terrain::Snow) {
            yield = own(Trait::Hill);
        } else {
            yield = (plot.hasKnownTerrain() ? own(traitOf(plot.terrain)) : Yield()) + own(Trait::Flat) +
                    (plot.hasKnownFeature() ? own(traitOf(plot.feature)) : Yield());
        }
        if (plot.terrain != Terrain::Snow) {
            yield = yield + own(Trait::River) + own(Trait::FreshWater) + own(Trait::Coastal);
        }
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
