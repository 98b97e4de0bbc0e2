#include "core/kinds/hex/scripted/ranking.h"
#include "core/kinds/hex/scripted/stages.h"

namespace lw::hexworld {
namespace {

constexpr int longestWall = 4;
constexpr int largestMassif = 22;

/// In thousandths of the land, on the game's own worlds.
struct LandShare {
    int mean;
    /// How far one world strays from it.
    int swing;
    /// The hundredths that it gains at the hottest and at the wettest setting.
    int heat = 0;
    int rain = 0;
};

constexpr LandShare mountainShare{47, 9};
constexpr LandShare hillShare{258, 18};
constexpr LandShare snowShare{43, 12, -70};
constexpr LandShare tundraShare{119, 18, -45};
constexpr LandShare desertShare{125, 20, 30, -55};
/// With the jungle, which later turns its grass into plains.
constexpr LandShare grassShare{357, 15, 10, 30};
constexpr LandShare jungleShare{68, 20, 45, 45};
constexpr LandShare marshShare{11, 3, 0, 60};
constexpr LandShare forestShare{177, 20, -10, 35};

/// Gives shares of the land to the tiles that suit them best.
class Apportioner {
public:
    Apportioner(World& world, StreamName name)
        : world_(world), land_(world.queue), stream_(world.seed, name) {
        // Without branches, which would be taken at random.
        land_.resize(world.mesh.area());
        std::size_t count = 0;
        for (int tile = 0; tile < world.mesh.area(); ++tile) {
            land_[count] = tile;
            count += world.plots[tile].isWater() ? 0 : 1;
        }
        land_.resize(count);
    }

    std::span<const int> land() const { return land_; }
    /// From -limit to limit.
    int luck(int limit) { return stream_.below(2 * limit + 1) - limit; }

    int tilesFor(const LandShare& share) {
        const Settings& settings = world_.rules.generator;
        const std::int64_t weather =
            std::max(100000 + share.heat * settings.temperature + share.rain * settings.rainfall, 0);
        return static_cast<int>(
            (std::ssize(land_) * (share.mean + luck(share.swing)) * weather / 100000 + 500) / 1000);
    }

    /// Sets a member of the plots of the `count` best tiles.
    template <class Value, class ScoreOf>
    void give(Value Plot::*member, Value value, int count, ScoreOf scoreOf) {
        rankBest(world_, land_, count, [&](int tile) { return scoreOf(tile, world_.plots[tile]); });
        for (const std::int64_t rank : world_.ranks) {
            world_.plots[tileOfRank(rank)].*member = value;
        }
    }

private:
    World& world_;
    std::vector<int>& land_;
    RandomStream stream_;
};

std::optional<int> scoreIf(bool suits, int score) {
    return suits ? std::optional(score) : std::nullopt;
}

bool isPeak(const World& world, int tile) {
    return tile != HexMesh::none && world.plots[tile].elevation == Elevation::Mountain;
}

/// Whether a mountain here would end a straight line of too many.
bool completesWall(const World& world, int tile) {
    return std::ranges::any_of(std::span(hexSides).first(3), [&](HexSide side) {
        int length = 1;
        for (const HexSide way : {side, opposite(side)}) {
            for (int next = world.mesh.beside(tile, way); isPeak(world, next);
                 next = world.mesh.beside(next, way)) {
                ++length;
            }
        }
        return length > longestWall;
    });
}

/// Whether a mountain here would join too many into one mass.
bool completesMassif(World& world, int tile) {
    std::vector<int>& mass = world.picks;
    mass.assign(1, tile);
    for (std::size_t next = 0; next < mass.size() && std::ssize(mass) <= largestMassif; ++next) {
        world.mesh.forEachBeside(mass[next], [&](int other) {
            if (isPeak(world, other) && std::ranges::find(mass, other) == mass.end()) {
                mass.push_back(other);
            }
        });
    }
    return std::ssize(mass) > largestMassif;
}

} // namespace

void apportionRelief(World& world) {
    std::vector<int>& folds = world.fields[0];
    std::vector<int>& relief = world.fields[1];
    std::vector<int>& rough = world.fields[2];
    world.noise.fill(folds, {14, 2, 55}, {world.seed, "hex ranges"});
    world.noise.fill(relief, {9, 1}, {world.seed, "hex uplift"});
    world.noise.fill(rough, {4, 1}, {world.seed, "hex hills"});
    Apportioner shares(world, "hex relief");
    // Ranges follow the lines where the folds cross zero, and the uplift says which stretches rise.
    for (const int tile : shares.land()) {
        int slope = 12;
        world.mesh.forEachBeside(
            tile, [&](int other) { slope = std::max(slope, std::abs(folds[other] - folds[tile])); });
        relief[tile] += std::max(600 - 480 * std::abs(folds[tile]) / slope, -300) +
                        110 * std::min(world.stepsFromWater[tile], 3);
        rough[tile] += relief[tile] * 2 / 5;
    }
    const int youth = 7000 - world.rules.generator.age;
    int peaks = shares.tilesFor(mountainShare) * youth / 3000;
    rankBest(world, shares.land(), 2 * peaks, [&](int tile) { return relief[tile] + shares.luck(90); });
    std::ranges::sort(world.ranks, std::greater());
    for (const std::int64_t rank : world.ranks) {
        if (const int tile = tileOfRank(rank);
            peaks > 0 && !completesWall(world, tile) && !completesMassif(world, tile)) {
            world.plots[tile].elevation = Elevation::Mountain;
            --peaks;
        }
    }
    shares.give(&Plot::elevation, Elevation::Hill, shares.tilesFor(hillShare) * (youth + 1500) / 4500,
                [&](int tile, const Plot& plot) {
                    return scoreIf(plot.elevation == Elevation::Flat, rough[tile] + shares.luck(300));
                });
    for (const int tile : shares.land()) {
        world.height[tile] =
            std::clamp(45 * std::min(world.stepsFromWater[tile], 20) + (rough[tile] + 800) / 6 +
                           70 * static_cast<int>(world.plots[tile].elevation),
                       1, 2000);
    }
}

void apportionTerrain(World& world) {
    using enum Terrain;
    Apportioner shares(world, "hex terrain");
    for (const int tile : shares.land()) {
        world.plots[tile].terrain = Plains;
    }
    // The limits keep the cold from a world whose land stays near the equator.
    shares.give(&Plot::terrain, Snow, shares.tilesFor(snowShare), [&](int tile, const Plot& /*plot*/) {
        return scoreIf(world.warmth[tile] < 380, -world.warmth[tile]);
    });
    shares.give(&Plot::terrain, Tundra, shares.tilesFor(tundraShare), [&](int tile, const Plot& plot) {
        return scoreIf(plot.terrain == Plains && world.warmth[tile] < 520,
                       shares.luck(20) - world.warmth[tile]);
    });
    shares.give(&Plot::terrain, Desert, shares.tilesFor(desertShare), [&](int tile, const Plot& plot) {
        return scoreIf(plot.terrain == Plains && world.warmth[tile] > 530,
                       shares.luck(40) - world.moisture[tile]);
    });
    shares.give(&Plot::terrain, Grass, shares.tilesFor(grassShare), [&](int tile, const Plot& plot) {
        return scoreIf(plot.terrain == Plains, world.moisture[tile] + shares.luck(90));
    });
}

void apportionVegetation(World& world, std::span<const int> woods) {
    using enum Feature;
    Apportioner shares(world, "hex vegetation");
    const auto isBare = [](const Plot& plot) {
        return plot.feature == None && plot.elevation != Elevation::Mountain;
    };
    shares.give(&Plot::feature, Jungle, shares.tilesFor(jungleShare), [&](int tile, const Plot& plot) {
        return scoreIf(isBare(plot) && plot.terrain == Terrain::Grass && world.warmth[tile] > 640,
                       3 * world.warmth[tile] + world.moisture[tile] / 2 + woods[tile] / 2);
    });
    shares.give(&Plot::feature, Marsh, shares.tilesFor(marshShare), [&](int tile, const Plot& plot) {
        return scoreIf(isBare(plot) && plot.terrain == Terrain::Grass && plot.elevation == Elevation::Flat,
                       world.moisture[tile] / 2 - world.height[tile] + shares.luck(200));
    });
    shares.give(&Plot::feature, Forest, shares.tilesFor(forestShare), [&](int tile, const Plot& plot) {
        return scoreIf(isBare(plot) && plot.terrain != Terrain::Desert && plot.terrain != Terrain::Snow,
                       woods[tile] + world.moisture[tile] / 3 - std::max(world.warmth[tile] - 600, 0) +
                           shares.luck(160));
    });
    for (const int tile : shares.land()) {
        Plot& plot = world.plots[tile];
        plot.terrain = plot.feature == Jungle ? Terrain::Plains : plot.terrain;
    }
}

} // namespace lw::hexworld
