#include "core/kinds/hex/scripted/stages.h"
#include "core/kinds/hex/stages.h"

namespace lw::hexworld {
namespace {

// Warmth runs from about 0 at the poles to 1000 at the equator, and moisture centres on 0.
constexpr int iceBelow = 60;
constexpr int snowBelow = 140;
constexpr int tundraBelow = 290;
constexpr int desertAbove = 470;
constexpr int tropicsAbove = 790;

/// From 0 at the equator to 1000 at the poles.
int latitudeOf(int y, GridSize size) {
    return std::abs(2 * y - (size.height - 1)) * 1000 / (size.height - 1);
}

/// Wet at the equator, dry in the horse latitudes and damp again under the westerlies.
int rainBelt(int latitude) {
    constexpr std::array belts{300, 230, -30, -260, -170, 70, 150, 80, 0, -50, -50, -50};
    const int belt = latitude / 100;
    return belts[belt] + (belts[belt + 1] - belts[belt]) * (latitude % 100) / 100;
}

/// How much mountains upwind take from a tile's rain.
int rainShadow(const World& world, int tile, HexSide upwind) {
    int shadow = 0;
    for (int step = 0; step < 4; ++step) {
        tile = world.mesh.beside(tile, upwind);
        shadow += world.plots[tile].elevation == Elevation::Mountain ? 130 - 25 * step : 0;
    }
    return std::min(shadow, 200);
}

Terrain terrainFor(int warmth, int moisture) {
    if (warmth < tundraBelow) {
        return warmth < snowBelow ? Terrain::Snow : Terrain::Tundra;
    }
    if (moisture < -250 && warmth > desertAbove) {
        return Terrain::Desert;
    }
    return moisture < 10 ? Terrain::Plains : Terrain::Grass;
}

int neighboursWith(const World& world, int tile, Feature feature) {
    int count = 0;
    world.mesh.forEachBeside(tile,
                             [&](int other) { count += world.plots[other].feature == feature ? 1 : 0; });
    return count;
}

/// `luck` is from 0 to 999.
Feature seaFeature(const World& world, int tile, int luck) {
    int land = 0;
    if (world.plots[tile].terrain == Terrain::Coast) {
        world.mesh.forEachBeside(tile, [&](int other) { land += world.plots[other].isWater() ? 0 : 1; });
    }
    const bool atPole = std::ranges::min(world.mesh.around(tile)) == HexMesh::none;
    if (atPole || world.warmth[tile] + luck / 25 < iceBelow - 40 * land) {
        return Feature::Ice;
    }
    return land == 1 && world.warmth[tile] > tropicsAbove - 100 && luck < 45 &&
                   neighboursWith(world, tile, Feature::Atoll) == 0
               ? Feature::Atoll
               : Feature::None;
}

Feature landFeature(const World& world, int tile, int woods, int luck) {
    const Plot& plot = world.plots[tile];
    const bool flat = plot.elevation == Elevation::Flat;
    const int moisture = world.moisture[tile];
    if (plot.elevation == Elevation::Mountain || plot.terrain == Terrain::Snow) {
        return Feature::None;
    }
    if (plot.terrain == Terrain::Desert) {
        if (flat && plot.river) {
            return Feature::FloodPlains;
        }
        return flat && luck < 70 && world.stepsFromWater[tile] > 1 &&
                       neighboursWith(world, tile, Feature::Oasis) == 0
                   ? Feature::Oasis
                   : Feature::None;
    }
    if (flat && plot.terrain == Terrain::Grass &&
        std::min(moisture, 200) - world.height[tile] / 2 - woods / 2 - luck / 2 > 20) {
        return Feature::Marsh;
    }
    if (world.warmth[tile] > tropicsAbove) {
        return moisture + woods / 2 > 150 ? Feature::Jungle : Feature::None;
    }
    const int boreal = world.warmth[tile] < desertAbove ? 70 : 0;
    return woods + moisture / 2 + boreal + luck / 4 > 330 ? Feature::Forest : Feature::None;
}

} // namespace

void paintClimate(World& world) {
    const Settings& settings = world.rules.generator;
    const GridSize size = world.mesh.grid().size;
    // The scripted types add their finest detail tile by tile, as they share out the land.
    const int octaves = settings.isScripted() ? 2 : 3;
    world.noise.fill(world.warmth, {9, octaves, 60}, {world.seed, "hex warmth"});
    world.noise.fill(world.moisture, {12, octaves, 65}, {world.seed, "hex moisture"});
    for (int y = 0; y < size.height; ++y) {
        const int latitude = latitudeOf(y, size);
        const HexSide upwind = latitude < 350 ? HexSide::East : HexSide::West;
        const int belt = rainBelt(latitude) + settings.rainfall / 5;
        for (int tile = y * size.width; tile < (y + 1) * size.width; ++tile) {
            Plot& plot = world.plots[tile];
            world.warmth[tile] = 1000 - latitude + settings.temperature / 8 + world.warmth[tile] / 6 -
                                 20 * static_cast<int>(plot.elevation);
            if (!plot.isWater()) {
                world.moisture[tile] = world.moisture[tile] * 2 / 3 + belt + 80 -
                                       22 * std::min(world.stepsFromWater[tile], 7) -
                                       rainShadow(world, tile, upwind);
                plot.terrain = terrainFor(world.warmth[tile], world.moisture[tile]);
            }
        }
    }
    if (settings.isScripted()) {
        apportionTerrain(world);
    }
}

void growFeatures(World& world) {
    std::vector<int>& woods = world.fields[0];
    const bool scripted = world.rules.generator.isScripted();
    world.noise.fill(woods, {5, scripted ? 1 : 2, 70}, {world.seed, "hex woods"});
    RandomStream stream(world.seed, "hex features");
    for (int tile = 0; tile < world.mesh.area(); ++tile) {
        Plot& plot = world.plots[tile];
        const int luck = stream.below(1000);
        if (plot.isSea()) {
            plot.feature = seaFeature(world, tile, luck);
        } else if (!plot.isWater() && (!scripted || plot.terrain == Terrain::Desert)) {
            plot.feature = landFeature(world, tile, woods[tile], luck);
            // As in the game, whose jungle would otherwise give three food.
            plot.terrain = plot.feature == Feature::Jungle ? Terrain::Plains : plot.terrain;
        }
    }
    if (scripted) {
        apportionVegetation(world, woods);
    }
}

} // namespace lw::hexworld
