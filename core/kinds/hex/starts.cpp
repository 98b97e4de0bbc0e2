#include "core/kinds/hex/mirror.h"
#include "core/kinds/hex/stages.h"
#include "core/kinds/hex/yields.h"

#include <numeric>

namespace lw::hexworld {
namespace {

/// Counts of the tiles around a site, by what they are good for.
struct StartTally {
    int food = 0;
    int production = 0;
    int good = 0;
    int junk = 0;
    int river = 0;

    void add(const World& world, int tile, RegionType type);
};

void StartTally::add(const World& world, int tile, RegionType type) {
    using enum RegionType;
    if (tile == HexMesh::none || world.traits[tile].overlaps(setOf(Trait::Mountain, Trait::Ice))) {
        ++junk;
        return;
    }
    const auto in = [type](auto... types) { return ((type == types) || ...); };
    const auto useful = [this](bool feeds, bool produces) {
        ++good;
        food += feeds ? 1 : 0;
        production += produces ? 1 : 0;
    };
    const Plot& plot = world.plots[tile];
    river += plot.river ? 1 : 0;
    if (plot.feature == Feature::Forest) {
        useful(in(Forest, Tundra), true);
    } else if (world.traits[tile].overlaps(setOf(Trait::Lake, Trait::Oasis, Trait::FloodPlains)) ||
               (plot.feature == Feature::Jungle && type != Grass) ||
               (type == Tundra && plot.terrain == Terrain::Tundra && plot.feature == Feature::None &&
                plot.elevation != Elevation::Hill)) {
        useful(true, false);
    } else if (plot.feature != Feature::None) {
        return;
    } else if (plot.elevation == Elevation::Hill) {
        useful(false, true);
    } else if (plot.terrain == Terrain::Grass) {
        useful(in(Jungle, Forest, Hills, Grass, Hybrid), false);
    } else if (plot.terrain == Terrain::Plains) {
        useful(in(Tundra, Desert, Hills, Plains, Hybrid), false);
    } else if (plot.terrain == Terrain::Snow || (plot.terrain == Terrain::Desert && type != Desert)) {
        ++junk;
    }
}

template <std::size_t Size>
int pointsFor(const std::array<int, Size>& points, int count) {
    return points[std::min<std::size_t>(count, Size - 1)];
}

struct StartVerdict {
    int score = 0;
    bool passes = false;
};

/// Finds one region's start after another.
class StartSearch {
public:
    StartSearch(World& world, std::span<const Keepout> keepouts)
        : world_(world), keepouts_(keepouts), crowding_(world.fields[0]) {
        std::ranges::fill(crowding_, 0);
        for (const Keepout& keepout : keepouts) {
            crowdAround(keepout.tile, keepout.radius);
        }
    }

    std::optional<int> bestIn(int index, bool coastOnly) {
        const Region& region = world_.regions[index];
        // Passing sites rank by group, and within one by score; those of the outer group by nearness.
        std::optional<std::pair<int, int>> bestRank;
        std::optional<int> best;
        const auto consider = [&](int tile, int group, int nearness) {
            if ((bestRank && -group < bestRank->first) || (coastOnly && !hasHarbour(tile)) ||
                !isCandidate(tile, group < lastResort)) {
                return;
            }
            const StartVerdict verdict = judge(tile, region.type);
            const std::pair rank = verdict.passes
                                       ? std::pair(-group, group == outerGroup ? nearness : verdict.score)
                                       : std::pair(-std::max(group, failingGroup), verdict.score);
            if (!bestRank || rank > *bestRank) {
                bestRank = rank;
                best = tile;
            }
        };
        const Box& box = region.box;
        for (int zone = 0; zone < 3 && (!bestRank || -bestRank->first >= 3 * zone); ++zone) {
            world_.forEachIn(box, [&](int tile, Tile place) {
                const Tile off{std::abs(2 * place.x + 1 - box.width), std::abs(2 * place.y + 1 - box.height)};
                const int out = std::max(100 * off.x / box.width, 100 * off.y / box.height);
                if (world_.plots[tile].region == index && zone == (out <= 34 ? 0 : out <= 67 ? 1 : 2)) {
                    consider(tile, zone == 2 ? outerGroup : 3 * zone + waterGroup(tile),
                             -squaredDistance({}, off));
                }
            });
        }
        if (!best) {
            world_.forEachIn(box, [&](int tile, Tile /*place*/) {
                if (world_.plots[tile].region == index) {
                    consider(tile, lastResort, 0);
                }
            });
        }
        return best;
    }

    void crowdAround(int start, int radius) {
        constexpr std::array losses{97, 95, 92, 89, 69, 57, 24, 15};
        world_.mesh.forEachWithin(start, radius, [&](int tile) {
            if (tile != start) {
                const int loss = losses[(world_.mesh.distance(start, tile) - 1) * losses.size() / radius];
                int& crowding = crowding_[tile];
                crowding =
                    crowding == 0 ? loss : std::min(std::max(crowding, loss) * 12 / 10, losses.front());
            }
        });
    }

private:
    static constexpr int outerGroup = 6;
    static constexpr int failingGroup = 7;
    static constexpr int lastResort = 8;

    int waterGroup(int tile) const {
        return world_.has(tile, Trait::River)                                           ? 0
               : world_.traits[tile].overlaps(setOf(Trait::Coastal, Trait::FreshWater)) ? 1
                                                                                        : 2;
    }

    /// On the open sea, and not just on one that land encloses.
    bool hasHarbour(int tile) const {
        return std::ranges::any_of(world_.mesh.around(tile), [this](int other) {
            return other != HexMesh::none && world_.plots[other].isSea() &&
                   10 * world_.areas[world_.areaOf[other]].tiles > world_.mesh.area();
        });
    }

    /// A city two tiles from the sea would have water to work but no harbour.
    bool isCandidate(int tile, bool choosy) const {
        if (!world_.traits[tile].overlaps(setOf(Trait::Flat, Trait::Hill)) ||
            world_.plots[tile].wonder != Plot::none || world_.hasCity(tile) ||
            std::ranges::find(keepouts_, tile, &Keepout::tile) != keepouts_.end()) {
            return false;
        }
        return !choosy || world_.has(tile, Trait::Coastal) ||
               std::ranges::none_of(world_.mesh.around(tile), [this](int other) {
                   return other != HexMesh::none && world_.has(other, Trait::Coastal);
               });
    }

    StartVerdict judge(int tile, RegionType type) const {
        StartTally tally;
        const auto addRing = [&](int ring) {
            world_.mesh.forEachInRing(tile, ring, [&](int other) { tally.add(world_, other, type); });
        };
        const auto common = [&tally] { return 2 * tally.good + tally.river - 3 * tally.junk; };
        addRing(1);
        bool passes = tally.food >= 1 && tally.good >= 3;
        int score = pointsFor(std::array{0, 8, 14, 19, 22, 24, 25}, tally.food) +
                    pointsFor(std::array{0, 10, 16, 20, 20, 12, 0}, tally.production) + common();
        addRing(2);
        passes = passes && tally.food >= 4 && tally.good >= 6;
        const int worked = tally.production > 2 * tally.food ? (tally.food + 1) / 2 : tally.production;
        score += pointsFor(std::array{0, 2, 5, 10, 20, 25, 28, 30, 32, 34, 35}, tally.food) +
                 pointsFor(std::array{0, 10, 20, 25, 30, 35}, worked) + common();
        addRing(3);
        passes = passes && tally.food >= 4 && tally.production >= 2 && tally.good >= 8 && tally.junk <= 9;
        score += tally.food + tally.production + tally.good + tally.river - 2 * tally.junk;
        score += world_.has(tile, Trait::Coastal) ? world_.rules.generator.coastalBonus : 0;
        const int crowding =
            crowdsTwin(world_, tile, world_.rules.generator.startToStart) ? 97 : crowding_[tile];
        return {score - std::abs(score) * crowding / 100, passes && crowding == 0};
    }

    World& world_;
    std::span<const Keepout> keepouts_;
    /// The hundredths of its score that each tile loses to earlier starts.
    std::vector<int>& crowding_;
};

} // namespace

void chooseStarts(World& world, std::span<const Keepout> keepouts) {
    std::vector<int>& waiting = world.queue;
    waiting.resize(world.regions.size());
    std::iota(waiting.begin(), waiting.end(), 0);
    StartSearch search(world, keepouts);
    while (!waiting.empty()) {
        const auto poorest = std::ranges::min_element(waiting, [&](int one, int other) {
            return world.regions[one].isPoorerThan(world.regions[other]);
        });
        const bool wantsCoast = world.rules.generator.wantsCoastalStarts();
        std::optional<int> tile = search.bestIn(*poorest, wantsCoast);
        if (!tile && wantsCoast) {
            tile = search.bestIn(*poorest, false);
            if (tile) {
                world.shortfalls.push_back({Shortfall::What::StartCoast, *poorest});
            }
        }
        if (tile) {
            addStart(world, *tile, *poorest);
            search.crowdAround(*tile, world.rules.generator.startToStart);
            world.starts.back().before = prospectsAt(world, *tile);
        } else {
            world.shortfalls.push_back({Shortfall::What::Start, *poorest});
        }
        waiting.erase(poorest);
    }
    std::ranges::sort(world.starts, {}, &Start::region);
}

} // namespace lw::hexworld
