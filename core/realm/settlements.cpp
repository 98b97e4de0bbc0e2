#include "core/realm/settlements.h"

#include "core/base/ids.h"
#include "core/base/random.h"

#include <fmt/format.h>

#include <utility>

// Saved worlds depend on every draw and every order in this file.
namespace lw::realm {
namespace {

constexpr int spawnRange = 2;
constexpr std::array<std::string_view, 5> markersThatTakeATile{"start", "city", "city_state", "wonder",
                                                               "hut"};

/// For each tile, 1 if a site or a spawn may stand on it. Bytes are quicker than bits.
using OpenTiles = std::vector<std::uint8_t>;

/// Calls `visit(Tile)` once for each tile at most `radius` moves away.
template <class Visit>
void forEachNear(const Map& map, Tile centre, int radius, Visit visit) {
    if (map.isHex()) {
        map.hexGrid().forEachWithin(centre, radius, visit);
        return;
    }
    TileRect box = TileRect{centre, centre}.grown(radius);
    if (map.wraps) {
        box.last.x = std::min(box.last.x, box.first.x + map.size.width - 1);
    }
    const bool inside = map.size.contains(box.first) && map.size.contains(box.last);
    forEachTile(box, [&](Tile position) {
        if (const std::optional<Tile> tile = inside ? position : map.tileAt(position)) {
            visit(*tile);
        }
    });
}

/// Where one ground is on one map.
struct GroundTiles {
    /// Null if the map has none, as a file's may not.
    const Layer* layer = nullptr;
    Layer::Cell cell = 1;

    static GroundTiles find(const Map& map, const Surrounding& ground) {
        for (const Layer& layer : map.layers) {
            if (const TileClass* found = findById(layer.classes, ground.tiles.id)) {
                return {&layer, static_cast<Layer::Cell>(found - layer.classes.data())};
            }
        }
        return {findById(map.layers, ground.tiles.id)};
    }

    bool has(std::size_t index) const { return layer != nullptr && layer->cells[index] == cell; }
};

/// The ground of one map, as the rules see it.
class GroundSurvey {
public:
    GroundSurvey(const Map& map, const SettlementRules& rules) : map_(map), rules_(rules) {
        tiles_.reserve(rules.grounds.size());
        for (const Surrounding& ground : rules.grounds) {
            tiles_.push_back(GroundTiles::find(map, ground));
        }
    }

    OpenTiles openTiles() const {
        OpenTiles open(map_.size.area(), 1);
        for (const Layer& layer : map_.layers) {
            closeBarred(layer, open);
        }
        for (const Marker& marker : map_.markers) {
            if (std::ranges::find(markersThatTakeATile, marker.type) != markersThatTakeATile.end()) {
                open[map_.size.indexOf(marker.tile)] = 0;
            }
        }
        return open;
    }

    /// How many tiles of each ground are within reach.
    std::vector<int> countsAround(Tile settlement) const {
        std::vector<int> counts(tiles_.size());
        forEachNear(map_, settlement, rules_.reach, [&](Tile tile) {
            for (std::size_t ground = 0; ground < counts.size(); ++ground) {
                counts[ground] += tiles_[ground].has(map_.size.indexOf(tile)) ? 1 : 0;
            }
        });
        return counts;
    }

    std::vector<int> pointsFor(const std::vector<int>& counts, std::size_t biomes) const {
        std::vector<int> points(biomes);
        for (std::size_t ground = 0; ground < counts.size(); ++ground) {
            for (std::size_t biome = 0; biome < biomes; ++biome) {
                points[biome] += counts[ground] * rules_.grounds[ground].points[biome];
            }
        }
        return points;
    }

private:
    void closeBarred(const Layer& layer, OpenTiles& open) const {
        std::vector<Layer::Cell> barred;
        for (std::size_t cell = 0; &layer == &map_.terrain() && cell < layer.classes.size(); ++cell) {
            barred.insert(barred.end(), layer.classes[cell].sea ? 1 : 0, static_cast<Layer::Cell>(cell));
        }
        for (std::size_t ground = 0; ground < tiles_.size(); ++ground) {
            if (!rules_.grounds[ground].open && tiles_[ground].layer == &layer) {
                barred.push_back(tiles_[ground].cell);
            }
        }
        if (barred.empty()) {
            return;
        }
        // The last place stands for all higher cells, and for empty ones.
        OpenTiles allowed(std::ranges::max(barred) + 2, 1);
        for (const Layer::Cell cell : barred) {
            allowed[cell] = 0;
        }
        std::ranges::transform(open, layer.cells, open.begin(),
                               [table = std::span(allowed)](std::uint8_t wasOpen, Layer::Cell cell) {
                                   return static_cast<std::uint8_t>(
                                       wasOpen &
                                       table[std::min(static_cast<std::size_t>(cell), table.size() - 1)]);
                               });
    }

    const Map& map_;
    const SettlementRules& rules_;
    std::vector<GroundTiles> tiles_;
};

/// The first of the highest.
std::size_t leadingBiome(const std::vector<int>& points) {
    return std::ranges::max_element(points) - points.begin();
}

/// In row order. Each tile has its own lot, so a change to the land moves only the sites near it.
std::vector<Tile> spacedTiles(const Map& map, OpenTiles open, int spacing) {
    const std::uint64_t worldLot = RandomStream(map.seed, "sites").next();
    std::vector<std::pair<std::uint64_t, int>> lots(open.size() + 1);
    std::size_t count = 0;
    for (int index = 0; index < std::ssize(open); ++index) {
        lots[count] = {scramble(worldLot + index), index};
        count += open[index];
    }
    lots.resize(count);
    std::vector<Tile> settlements;
    // The lowest lots close most tiles, which then need no sorting.
    for (int shift = 4; shift >= 0; shift -= 2) {
        const auto drawn =
            std::span(lots.begin(), std::partition(lots.begin(), lots.end(), [shift](const auto& lot) {
                          return lot.first <= ~std::uint64_t{0} >> shift;
                      }));
        std::ranges::sort(drawn);
        for (const auto& [lot, index] : drawn) {
            if (open[index] != 0) {
                settlements.push_back({index % map.size.width, index / map.size.width});
                forEachNear(map, settlements.back(), spacing - 1,
                            [&](Tile near) { open[map.size.indexOf(near)] = 0; });
            }
        }
        std::erase_if(lots, [&open](const auto& lot) { return open[lot.second] == 0; });
    }
    std::ranges::sort(settlements, {}, [&map](Tile tile) { return map.size.indexOf(tile); });
    return settlements;
}

/// Takes the tile out of `open`. Each spawn has its own stream, so that none decides whether another appears.
std::optional<Tile> drawSpawnTile(const Map& map, const Marker& settlement, const Spawn& spawn,
                                  OpenTiles& open) {
    RandomStream random(settlement.seed.value_or(0) ^ fnv1a(spawn.id), "spawn");
    if (random.below(100) >= spawn.percent) {
        return std::nullopt;
    }
    std::vector<Tile> free;
    forEachNear(map, settlement.tile, spawnRange, [&](Tile tile) {
        if (open[map.size.indexOf(tile)] != 0) {
            free.push_back(tile);
        }
    });
    if (free.empty()) {
        return std::nullopt;
    }
    const Tile tile = free[random.below(static_cast<int>(free.size()))];
    open[map.size.indexOf(tile)] = 0;
    return tile;
}

const Marker* markerOn(const Map& world, std::string_view type, Tile tile) {
    const auto found = std::ranges::find_if(
        world.markers, [&](const Marker& marker) { return marker.tile == tile && marker.type == type; });
    return found != world.markers.end() ? &*found : nullptr;
}

} // namespace

void Settler::settle(Map& world) const {
    const GroundSurvey ground(world, settlements_);
    OpenTiles open = ground.openTiles();
    std::vector<Marker> settlements;
    std::vector<std::size_t> settlementBiomes;
    for (const Tile tile : spacedTiles(world, open, settlements_.spacing)) {
        settlementBiomes.push_back(leadingBiome(ground.pointsFor(ground.countsAround(tile), biomes_.size())));
        const village::Biome& biome = biomes_[settlementBiomes.back()];
        const std::string id = fmt::format("{}-{}-{}-{}", world.kind, world.seed, tile.x, tile.y);
        settlements.push_back({.type = settlementMarker,
                               .id = id,
                               .tile = tile,
                               .label = biome.shortName,
                               .biome = biome.id,
                               .seed = fnv1a(id),
                               .color = biome.color});
        open[world.size.indexOf(tile)] = 0;
    }
    if (settlements.empty()) {
        world.warnings.emplace_back("No village sites: this world has no ground that is open to them.");
    }
    world.markers.reserve(world.markers.size() + 2 * settlements.size());
    world.markers.insert(world.markers.end(), settlements.begin(), settlements.end());
    for (const Spawn& spawn : spawns_) {
        for (std::size_t i = 0; i < settlements.size(); ++i) {
            if (const auto tile = spawn.livesIn(settlementBiomes[i])
                                      ? drawSpawnTile(world, settlements[i], spawn, open)
                                      : std::nullopt) {
                world.markers.push_back({.type = spawnMarker,
                                         .id = spawn.id,
                                         .tile = *tile,
                                         .label = spawn.name,
                                         .biome = settlements[i].biome});
            }
        }
    }
}

std::string Settler::explain(const Map& world, Tile tile) const {
    if (const Marker* spawn = markerOn(world, spawnMarker, tile)) {
        return fmt::format("{}: {}% of {} sites have one within {} tiles.", spawn->label,
                           findById(spawns_, spawn->id)->percent, findById(biomes_, spawn->biome)->shortName,
                           spawnRange);
    }
    if (settlementAt(world, tile) == nullptr) {
        return {};
    }
    const GroundSurvey ground(world, settlements_);
    const std::vector<int> counts = ground.countsAround(tile);
    std::vector<int> points = ground.pointsFor(counts, biomes_.size());
    const std::size_t biome = leadingBiome(points);
    std::vector<std::string> terms;
    for (std::size_t i = 0; i < counts.size(); ++i) {
        if (const int each = settlements_.grounds[i].points[biome]; counts[i] * each > 0) {
            terms.push_back(
                fmt::format("{} {} × {}", counts[i], lowerAscii(settlements_.grounds[i].tiles.name), each));
        }
    }
    if (terms.empty()) {
        return biomes_[biome].shortName + ", the first biome, as no ground here gives points.";
    }
    const std::string winner =
        fmt::format("{}, with {}: {}.", biomes_[biome].shortName,
                    counted(std::exchange(points[biome], 0), "point"), join(terms, ", "));
    const std::size_t next = leadingBiome(points);
    return points[next] > 0
               ? fmt::format("{} {} is next, with {}.", winner, biomes_[next].shortName, points[next])
               : winner;
}

const Marker* settlementAt(const Map& world, Tile tile) {
    return markerOn(world, settlementMarker, tile);
}

} // namespace lw::realm
