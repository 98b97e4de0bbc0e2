#include "core/kinds/classic/landforms.h"

#include "core/kinds/classic/dice.h"

#include <span>
#include <utility>

namespace lw::classic {
namespace {

constexpr int mountainHeight = 3;
constexpr int equatorRow = 25;

Terrain terrainOfHeight(int height) {
    constexpr std::array byHeight{Terrain::Ocean, Terrain::Plains, Terrain::Hills, Terrain::Mountains};
    return byHeight[std::min(height, mountainHeight)];
}

/// Rain falls on one land tile, and gives the wetness that is left.
int rainOn(Terrain& terrain, int wetness, bool eastward, int latitude) {
    using enum Terrain;
    switch (terrain) {
    case Desert:
        terrain = Plains;
        break;
    case Plains:
        terrain = Grassland;
        break;
    case Hills:
        terrain = Forest;
        break;
    case Mountains:
        terrain = eastward ? Mountains : Forest;
        return wetness - 3;
    case Tundra:
        terrain = eastward ? Arctic : Tundra;
        break;
    case Swamp:
        terrain = eastward ? Swamp : Forest;
        break;
    case Grassland:
        if (!eastward) {
            terrain = latitude < 10 ? Jungle : Swamp;
            return -2;
        }
        break;
    default:
        break;
    }
    return wetness;
}

bool hasOceanAt(const World& world, Tile tile, std::span<const Tile> steps) {
    return std::ranges::any_of(steps, [&](Tile step) { return world.is(tile + step, Terrain::Ocean); });
}

/// The world must have some.
Tile drawUntilHills(const World& world, Dice& random) {
    for (;;) {
        const Tile tile{random.below(world.size.width), random.below(world.size.height)};
        if (world.at(tile) == Terrain::Hills) {
            return tile;
        }
    }
}

/// Lays a river from `source`, and takes it up again unless it is long enough and ends in water.
bool tryRiver(const Settings& settings, World& world, Tile source, Dice& random) {
    world.course.clear();
    int heading = random.below(4);
    bool reachedWater = false;
    for (Tile tile = source; world.size.contains(tile);) {
        const int step = static_cast<int>(world.course.size());
        world.course.emplace_back(tile, std::exchange(world.at(tile), Terrain::River));
        const bool atCoast = hasOceanAt(world, tile, sideSteps);
        heading = (heading + random.below(2) - step % 2 + 4) % 4;
        tile = world.wrapped(tile + sideSteps[heading]);
        reachedWater = atCoast || world.is(tile, Terrain::River);
        if (reachedWater || world.is(tile, Terrain::Mountains)) {
            break;
        }
    }
    if (reachedWater && std::ssize(world.course) >= settings.riverLength) {
        return true;
    }
    for (const auto& [tile, before] : world.course) {
        world.at(tile) = before;
    }
    return false;
}

} // namespace

void raiseLand(const Settings& settings, World& world) {
    Dice random(settings, world, "land");
    const GridSize size = world.size;
    const TileRect bounds{{3, 3}, {size.width - 4, size.height - 5}};
    std::ranges::fill(world.heights, 0);
    std::ranges::fill(world.lastWalk, 0);
    for (int walk = 1, marks = 0; marks < settings.landMarks(); ++walk) {
        Tile tile{world.scaledX(4) + random.below(world.scaledX(72)),
                  world.scaledY(8) + random.below(world.scaledY(34))};
        int steps = 1 + random.below(settings.walkLength);
        do {
            for (const Tile marked : {tile, tile + Tile{1, 0}, tile + Tile{0, 1}}) {
                if (const std::size_t index = size.indexOf(marked);
                    std::exchange(world.lastWalk[index], walk) != walk) {
                    world.heights[index] =
                        static_cast<std::uint8_t>(std::min(world.heights[index] + 1, mountainHeight));
                    ++marks;
                }
            }
            tile = tile + sideSteps[random.below(4)];
        } while (--steps > 0 && bounds.contains(tile));
    }
}

void tidyLand(World& world) {
    const GridSize size = world.size;
    const auto height = [&](int x, int y) -> std::uint8_t& { return world.heights[size.indexOf({x, y})]; };
    const TileRect inner = TileRect::at({}, size).grown(-2);
    forEachTile(size, [&](Tile tile) {
        if (!inner.contains(tile)) {
            height(tile.x, tile.y) = 0;
        }
    });
    for (int x = 0; x + 1 < size.width; ++x) {
        for (int y = 0; y + 1 < size.height; ++y) {
            const bool falling = height(x, y) > 0;
            const bool rising = height(x + 1, y) > 0;
            if (falling != rising && (height(x + 1, y + 1) > 0) == falling &&
                (height(x, y + 1) > 0) == rising) {
                height(x + 1, y) = height(x, y + 1) = height(x + 1, y + 1) = 1;
                // The new land may have made another diagonal.
                x = std::max(x - 1, 0);
                y = std::max(y - 1, 0);
            }
        }
    }
}

void showHeights(World& world) {
    std::ranges::transform(world.heights, world.terrain.begin(), terrainOfHeight);
}

void applyTemperature(const Settings& settings, World& world) {
    using enum Terrain;
    constexpr std::array bands{Desert, Plains, Plains, Tundra, Tundra, Arctic};
    Dice random(settings, world, "temperature");
    for (int x = 0; x < world.size.width; ++x) {
        for (int y = 0; y < world.size.height; ++y) {
            const int height = world.heights[world.size.indexOf({x, y})];
            // Our own are drawn for every tile, so that more land leaves the bands on the old land as they
            // were.
            const int shift = height == 1 || !random.isTheGames() ? random.below(8) : 0;
            world.at({x, y}) =
                height != 1
                    ? terrainOfHeight(height)
                    : bands[std::min(
                          (std::abs(world.standardRow(y) + shift - 29) + 1 - settings.temperature) / 6, 5)];
        }
    }
}

void applyClimate(const Settings& settings, World& world) {
    Dice random(settings, world, "climate");
    const int width = world.size.width;
    for (int y = 0; y < world.size.height; ++y) {
        const int latitude = std::abs(equatorRow - world.standardRow(y));
        for (const bool eastward : {true, false}) {
            const int cap =
                eastward ? std::abs(12 - latitude) + 4 * settings.climate : latitude / 2 + settings.climate;
            int wetness = 0;
            for (int i = 0; i < width; ++i) {
                Terrain& terrain = world.at({eastward ? i : width - 1 - i, y});
                if (terrain == Terrain::Ocean) {
                    wetness += wetness < cap ? 1 : 0;
                } else if (wetness > 0) {
                    wetness =
                        rainOn(terrain, wetness - random.below(7 - 2 * settings.climate), eastward, latitude);
                }
            }
        }
    }
}

void applyAge(const Rules& rules, World& world) {
    constexpr std::array<Tile, 4> diagonals{{{1, -1}, {1, 1}, {-1, 1}, {-1, -1}}};
    Dice random(rules.generator, world, "age");
    Tile tile;
    for (int pick = 0, picks = rules.generator.agePickCount(); pick < picks; ++pick) {
        tile = pick % 2 == 0 ? Tile{random.below(world.size.width), random.below(world.size.height)}
                             : world.wrapped(tile + neighbourSteps[random.below(8)]);
        if (!world.size.contains(tile)) {
            continue;
        }
        // A new lake must not meet other water only at a corner.
        if (const auto next = rules.terrains[world.at(tile)].agesInto;
            next && (*next != Terrain::Ocean || !hasOceanAt(world, tile, diagonals))) {
            world.at(tile) = *next;
        }
    }
}

void layRivers(const Settings& settings, World& world) {
    Dice random(settings, world, "rivers");
    // The list is what lets a world without hills end, where the game would draw for ever.
    std::vector<Tile>& hills = world.pending;
    hills.clear();
    forEachTile(world.size, [&](Tile tile) {
        if (world.at(tile) == Terrain::Hills) {
            hills.push_back(tile);
        }
    });
    const auto overgrow = [&world](Tile tile) {
        if (world.is(tile, Terrain::Forest)) {
            world.at(world.wrapped(tile)) = Terrain::Jungle;
        }
    };
    for (int left = settings.byArea(settings.riverAttempts);
         left > 0 && std::ssize(world.springs) < settings.riverTarget() && !hills.empty(); --left) {
        const Tile source = random.isTheGames() ? drawUntilHills(world, random)
                                                : hills[random.below(static_cast<int>(hills.size()))];
        if (tryRiver(settings, world, source, random)) {
            world.springs.push_back(source);
            world.forEachCityTile(source, overgrow);
            overgrow(source + Tile{2, 2});
            std::erase_if(hills, [&world](Tile tile) { return world.at(tile) != Terrain::Hills; });
        }
    }
}

void freezePoles(const Settings& settings, World& world) {
    Dice random(settings, world, "poles");
    const int last = world.size.height - 1;
    for (int x = 0; x < world.size.width; ++x) {
        world.at({x, 0}) = world.at({x, last}) = Terrain::Arctic;
    }
    for (int round = 0; round < world.scaledX(settings.poleRounds); ++round) {
        for (const int y : {0, 1, last - 1, last}) {
            world.at({random.below(world.size.width), y}) = Terrain::Tundra;
        }
    }
}

} // namespace lw::classic
