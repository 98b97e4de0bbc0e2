#include "core/kinds/hex/civ5_export.h"

#include "core/base/text.h"
#include "core/kinds/hex/editing/world_state.h"

#include <fmt/format.h>

#include <numeric>

namespace lw::hexworld {
namespace {

std::string gameNameOf(std::string_view prefix, std::string id) {
    std::ranges::transform(id, id.begin(), [](char letter) {
        return letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
    });
    return std::string(prefix) + id;
}

/// Fills a file's lists with the names that its tiles use.
class Civ5Namer {
public:
    Civ5Namer(const Rules& rules, const ForeignNames& foreign, Civ5File& file)
        : rules_(rules), foreign_(foreign), file_(file) {
        // In the game's order, for readers that don't look at the lists.
        file.terrains = {"TERRAIN_GRASS", "TERRAIN_PLAINS", "TERRAIN_DESERT", "TERRAIN_TUNDRA",
                         "TERRAIN_SNOW",  "TERRAIN_COAST",  "TERRAIN_OCEAN"};
        file.features = {"FEATURE_ICE",          "FEATURE_JUNGLE", "FEATURE_MARSH",   "FEATURE_OASIS",
                         "FEATURE_FLOOD_PLAINS", "FEATURE_FOREST", "FEATURE_FALLOUT", "FEATURE_ATOLL"};
    }

    Civ5Tile tileFor(const Plot& plot) {
        const Terrain terrain = plot.terrain == Terrain::Lake ? Terrain::Coast : plot.terrain;
        Civ5Tile tile{.terrain = listed(file_.terrains,
                                        plot.hasKnownTerrain()
                                            ? traitName("TERRAIN_", traitOf(terrain))
                                            : foreign_.terrains[static_cast<int>(terrain) - terrainCount]),
                      .elevation = static_cast<Civ5Tile::Elevation>(plot.elevation)};
        if (plot.feature != Feature::None) {
            tile.feature = listed(file_.features,
                                  plot.hasKnownFeature()
                                      ? traitName("FEATURE_", traitOf(plot.feature))
                                      : foreign_.features[static_cast<int>(plot.feature) - featureCount]);
        }
        if (plot.wonder != Plot::none) {
            tile.wonder =
                listed(file_.wonders, entryName("FEATURE_", rules_.wonders, foreign_.wonders, plot.wonder));
        }
        if (plot.resource != Plot::none) {
            tile.resource = listed(
                file_.resources, entryName("RESOURCE_", rules_.resources, foreign_.resources, plot.resource));
            // The game gives a player as many as the tile says, luxuries included.
            tile.quantity = static_cast<std::uint8_t>(std::clamp<int>(plot.quantity, 1, 255));
        }
        return tile;
    }

    /// The names that were made up for entries without a file id.
    const std::vector<std::string>& invented() const { return invented_; }

private:
    static std::string traitName(std::string_view prefix, Trait trait) {
        return gameNameOf(prefix, traitIds[static_cast<std::size_t>(trait)]);
    }

    static std::uint8_t listed(std::vector<std::string>& list, const std::string& name) {
        const auto position = std::ranges::find(list, name) - list.begin();
        if (position == std::ssize(list)) {
            list.push_back(name);
        }
        return static_cast<std::uint8_t>(position);
    }

    template <class Entry>
    std::string entryName(std::string_view prefix, const std::vector<Entry>& entries,
                          const std::vector<std::string>& foreign, std::size_t index) {
        if (index >= entries.size()) {
            return foreign[index - entries.size()];
        }
        if (!entries[index].fileId.empty()) {
            return entries[index].fileId;
        }
        std::string name = gameNameOf(prefix, entries[index].id);
        listed(invented_, name);
        return name;
    }

    const Rules& rules_;
    const ForeignNames& foreign_;
    Civ5File& file_;
    std::vector<std::string> invented_;
};

void addCiv5Rivers(const std::vector<RiverEdge>& rivers, Civ5File& file) {
    for (const RiverEdge& river : rivers) {
        Civ5Tile& tile = file.tiles[file.size.indexOf(river.tile)];
        if (river.side == HexSide::East) {
            tile.riverEast = true;
            tile.flowsSouth = river.clockwise;
        } else if (river.side == HexSide::SouthEast) {
            tile.riverSouthEast = true;
            tile.flowsNorthEast = !river.clockwise;
        } else {
            tile.riverSouthWest = true;
            tile.flowsNorthWest = river.clockwise;
        }
    }
}

/// Land keeps the art that a file gave it, and new land takes that of its landmass. Other landmasses take
/// the four styles in turn, largest first.
void addCiv5Art(const Rules& rules, const SavedWorld& saved, const WordLayer& kept, Civ5File& file) {
    constexpr std::size_t styles = 4;
    const HexMesh mesh(saved.grid);
    World world(rules, mesh);
    world.plots = saved.plots;
    findAreas(world);
    std::vector<std::size_t> bySize(world.areas.size());
    std::iota(bySize.begin(), bySize.end(), 0);
    std::erase_if(bySize, [&](std::size_t area) { return world.areas[area].water; });
    std::ranges::stable_sort(bySize, {}, [&](std::size_t area) { return -world.areas[area].tiles; });
    std::vector<std::uint8_t> artOfArea(world.areas.size());
    for (std::size_t rank = 0; rank < bySize.size(); ++rank) {
        artOfArea[bySize[rank]] = static_cast<std::uint8_t>(1 + rank % styles);
    }
    for (int tile = 0; tile < mesh.area(); ++tile) {
        if (!saved.plots[tile].isWater() && !kept.at(tile).empty()) {
            file.tiles[tile].art = artOfArea[world.areaOf[tile]] = kept.at(tile).front() - '0';
        }
    }
    for (int tile = 0; tile < mesh.area(); ++tile) {
        if (file.tiles[tile].art == 0) {
            file.tiles[tile].art = artOfArea[world.areaOf[tile]];
        }
    }
}

/// The game's size that is nearest in area.
std::string civ5WorldSize(GridSize size) {
    constexpr std::array<std::pair<const char*, int>, 6> sizes{{{"DUEL", 40 * 24},
                                                                {"TINY", 56 * 36},
                                                                {"SMALL", 66 * 42},
                                                                {"STANDARD", 80 * 52},
                                                                {"LARGE", 104 * 64},
                                                                {"HUGE", 128 * 80}}};
    return std::string("WORLDSIZE_") + std::ranges::min(sizes, {}, [&](const auto& each) {
                                           return std::abs(each.second - size.area());
                                       }).first;
}

GameFile civ5MapAsRead(const Rules& rules, const Civ5File& file) {
    GameFile written{civ5FileBytes(file)};
    if (savedWorldOf(rules, file).lacksStarts) {
        written.notices.emplace_back("The file is written as it was read, without the starts that are shown. "
                                     "Edit the world, or place its starts anew, to write them.");
    }
    return written;
}

} // namespace

Result<GameFile> civ5Map(const KindRules& rules, const MapForGame& game) {
    const EditedWorld* edited = worldOfTilesIn(game.source);
    const Rules& own = *rules.as<Rules>();
    if (game.source != nullptr && edited == nullptr) {
        return civ5MapAsRead(own, std::any_cast<const Civ5File&>(game.source->contents));
    }
    const GridSize size = game.map.size;
    if (size.area() > mostCiv5Tiles) {
        return fail("", fmt::format("a .Civ5Map holds at most {} tiles, and this world has {}x{}",
                                    mostCiv5Tiles, size.width, size.height));
    }
    const SavedWorld saved = groundOf(own, worldStateOf(game.map));
    Civ5File file{.size = size,
                  .wraps = game.map.wraps,
                  .playerCount = static_cast<int>(saved.starts.size()),
                  .name = game.title,
                  .description = fmt::format("A world from Landwright, with {}.",
                                             counted(std::ssize(saved.starts), "start")),
                  .worldSize = civ5WorldSize(size)};
    Civ5Namer namer(own, saved.foreign, file);
    std::ranges::transform(saved.plots, std::back_inserter(file.tiles),
                           [&namer](const Plot& plot) { return namer.tileFor(plot); });
    if (std::max({file.terrains.size(), file.features.size(), file.wonders.size(), file.resources.size()}) >
        Civ5Tile::none) {
        return fail("", "a .Civ5Map names at most 255 each of terrains, features, wonders and resources");
    }
    addCiv5Rivers(saved.rivers, file);
    addCiv5Art(own, saved, edited != nullptr ? edited->now.layer(artLayer) : WordLayer(), file);
    for (const SavedWorld::City& start : saved.starts) {
        file.tiles[start.tile].start = true;
    }
    for (const SavedWorld::City& cityState : saved.cityStates) {
        file.tiles[cityState.tile].cityStateStart = true;
    }
    // Maps that are published without resources rely on this flag for them.
    constexpr std::uint32_t randomResources = 2;
    file.options |= file.resources.empty() ? randomResources : 0U;
    GameFile written{civ5FileBytes(file)};
    if (file.resources.empty()) {
        written.notices.emplace_back("The world has no resources, so the game is asked to place its own.");
    }
    if (!namer.invented().empty()) {
        written.notices.push_back(
            fmt::format("The game knows {} only through a mod. Give each a file_id to use one of its own.",
                        listInWords(namer.invented())));
    }
    if (edited != nullptr && std::ranges::any_of(edited->original.places,
                                                 [](const Place& place) { return !place.name.empty(); })) {
        written.notices.emplace_back(
            "The scenario's players, cities and units are left out: its starts are open to any player.");
    }
    return written;
}

} // namespace lw::hexworld
