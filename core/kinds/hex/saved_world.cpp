#include "core/kinds/hex/saved_world.h"

#include "core/base/text.h"
#include "core/kinds/hex/editing/world_state.h"
#include "core/map/world_editing.h"

#include <fmt/format.h>

namespace lw::hexworld {
namespace {

std::vector<std::string> fileIdsOf(const char* prefix, std::vector<std::string> ids) {
    for (std::string& id : ids) {
        id.insert(0, prefix);
    }
    return ids;
}

template <class Entry>
std::vector<std::string> fileIdsOf(const std::vector<Entry>& entries) {
    std::vector<std::string> ids(entries.size());
    std::ranges::transform(entries, ids.begin(), [](const Entry& entry) { return lowerAscii(entry.fileId); });
    return ids;
}

/// Files differ in what they list as features and what as wonders, so a known name decides.
void readPlots(const Rules& rules, const Civ5File& file, SavedWorld& saved) {
    const auto terrains = fileIdsOf("terrain_", traitIdsFrom(Trait::Grass, terrainCount));
    const auto features = fileIdsOf("feature_", traitIdsFrom(Trait::Forest, featureCount));
    const auto wonders = fileIdsOf(rules.wonders);
    const auto resources = fileIdsOf(rules.resources);
    const auto readFeature = [&](Plot& plot, const std::string& name, bool listedAsWonder) {
        const auto& otherList = listedAsWonder ? features : wonders;
        if (listedAsWonder !=
            (!name.empty() && std::ranges::find(otherList, lowerAscii(name)) != otherList.end())) {
            plot.wonder = positionOfName(name, wonders, saved.foreign.wonders);
        } else {
            plot.feature = static_cast<Feature>(positionOfName(name, features, saved.foreign.features));
        }
    };
    // Each index is looked up once, as names may be long and tiles many.
    using Cache = std::array<std::optional<Plot>, 256>;
    std::array<Cache, 4> caches;
    const auto meaning = [&](std::size_t list, std::uint8_t index, auto read) -> const Plot& {
        std::optional<Plot>& cached = caches[list][index];
        if (!cached) {
            cached.emplace();
            if (list == 0 || index != Civ5Tile::none) {
                read(*cached);
            }
        }
        return *cached;
    };
    saved.plots.reserve(file.tiles.size());
    for (const Civ5Tile& tile : file.tiles) {
        Plot plot = meaning(0, tile.terrain, [&](Plot& own) {
            own.terrain = static_cast<Terrain>(
                positionOfName(file.terrains[tile.terrain], terrains, saved.foreign.terrains));
        });
        const Plot& feature = meaning(
            1, tile.feature, [&](Plot& own) { readFeature(own, file.features[tile.feature], false); });
        const Plot& wonder =
            meaning(2, tile.wonder, [&](Plot& own) { readFeature(own, file.wonders[tile.wonder], true); });
        plot.feature = feature.feature != Feature::None ? feature.feature : wonder.feature;
        plot.wonder = wonder.wonder != Plot::none ? wonder.wonder : feature.wonder;
        plot.resource = meaning(3, tile.resource, [&](Plot& own) {
                            own.resource = positionOfName(file.resources[tile.resource], resources,
                                                          saved.foreign.resources);
                        }).resource;
        const Resource* resource = rules.resourceOn(plot);
        const bool counted =
            plot.resource != Plot::none && (resource == nullptr || resource->kind == ResourceKind::Strategic);
        plot.quantity = counted ? tile.quantity : 0;
        plot.elevation = plot.isWater() ? Elevation::Flat : static_cast<Elevation>(tile.elevation);
        saved.plots.push_back(plot);
    }
}

void readRivers(const Civ5File& file, const HexMesh& mesh, SavedWorld& saved) {
    for (int index = 0; index < mesh.area(); ++index) {
        const Civ5Tile& tile = file.tiles[index];
        for (const auto& [side, flows, clockwise] :
             {std::tuple{HexSide::East, tile.riverEast, tile.flowsSouth},
              {HexSide::SouthEast, tile.riverSouthEast, !tile.flowsNorthEast},
              {HexSide::SouthWest, tile.riverSouthWest, tile.flowsNorthWest}}) {
            if (!flows) {
                continue;
            }
            saved.rivers.push_back({mesh.tileOf(index), side, clockwise});
            saved.plots[index].river = true;
            if (const int other = mesh.beside(index, side); other != HexMesh::none) {
                saved.plots[other].river = true;
            }
        }
    }
}

/// CIVILIZATION_ROME as Rome.
std::string playerName(const std::string& type) {
    std::string name = lowerAscii(type);
    for (const std::string_view prefix :
         {"civilization_", "minor_civ_", "txt_key_", "city_name_", "citystate_"}) {
        name.erase(0, name.starts_with(prefix) ? prefix.size() : 0);
    }
    for (std::size_t i = 0; i < name.size(); ++i) {
        name[i] = name[i] == '_' ? ' ' : name[i];
        if ((i == 0 || name[i - 1] == ' ') && name[i] >= 'a' && name[i] <= 'z') {
            name[i] += 'A' - 'a';
        }
    }
    return name;
}

std::string firstFew(std::vector<std::string> names) {
    if (constexpr std::size_t listed = 6; names.size() > listed + 1) {
        names[listed] = fmt::format("{} more", names.size() - listed);
        names.resize(listed + 1);
    }
    return listInWords(names);
}

std::string cityName(const Civ5City& city) {
    return city.name.starts_with("TXT_KEY_") ? playerName(city.name) : city.name;
}

/// The city with its palace, or else the first that it was given, or else its start.
std::optional<Tile> homeOf(const Civ5File& file, std::size_t player) {
    const Civ5City* capital = nullptr;
    for (const Civ5City& city : file.cities) {
        if (city.owner == player && (capital == nullptr || (city.hasPalace && !capital->hasPalace))) {
            capital = &city;
        }
    }
    return capital != nullptr ? capital->tile : file.players[player].start;
}

void readPlaces(const Rules& rules, const Civ5File& file, const HexMesh& mesh, SavedWorld& saved) {
    std::vector<bool> taken(mesh.area());
    const auto addCity = [&](int tile, std::vector<SavedWorld::City>& list, const std::string& name) {
        if (!taken[tile]) {
            taken[tile] = true;
            list.push_back({tile, name});
        }
    };
    std::vector<std::string> unplaced;
    for (std::size_t index = 0; index < file.players.size(); ++index) {
        const Civ5Player& player = file.players[index];
        if (const auto home = homeOf(file, index);
            home && file.size.contains(*home) && !taken[mesh.indexOf(*home)]) {
            addCity(mesh.indexOf(*home), player.cityState ? saved.cityStates : saved.starts,
                    playerName(player.type));
        } else {
            unplaced.push_back(player.type.empty() ? "a player without a name" : playerName(player.type));
        }
    }
    if (!unplaced.empty()) {
        saved.warnings.push_back(fmt::format(
            "Not marked, as the file gives them no tile of their own on the map: {}.", firstFew(unplaced)));
    }
    for (int tile = 0; tile < mesh.area(); ++tile) {
        if (file.tiles[tile].start || file.tiles[tile].cityStateStart) {
            addCity(tile, file.tiles[tile].start ? saved.starts : saved.cityStates, "");
        }
    }
    for (const Civ5City& city : file.cities) {
        addCity(mesh.indexOf(city.tile), saved.cities, cityName(city));
    }
    if (file.lostCities > 0) {
        saved.warnings.push_back(fmt::format("Not marked, as the file has no record of them: {}.",
                                             counted(file.lostCities, "city", "cities")));
    }
    saved.wonders = wonderTilesOf(rules, mesh, saved.plots);
    const auto limit = [&saved](auto& places, const char* what, std::size_t most) {
        if (places.size() > most) {
            saved.warnings.push_back(fmt::format(
                "The file has {} {}; only the first {} are marked and measured.", places.size(), what, most));
            places.resize(most);
        }
    };
    limit(saved.starts, "starts", maxPlacesOfAType);
    limit(saved.cityStates, "city-states", maxPlacesOfAType);
    limit(saved.wonders, "wonders", maxPlacesOfAType);
    limit(saved.cities, "cities", 1000);
}

/// Files have no terrain for lakes.
void markLakes(const Rules& rules, const HexMesh& mesh, std::vector<Plot>& plots) {
    World world(rules, mesh);
    world.plots = plots;
    findAreas(world);
    for (int tile = 0; tile < mesh.area(); ++tile) {
        if (plots[tile].isWater() && world.areas[world.areaOf[tile]].tiles <= rules.generator.largestLake) {
            plots[tile].terrain = Terrain::Lake;
        }
    }
}

} // namespace

std::int16_t positionOfName(const std::string& name, const std::vector<std::string>& known,
                            std::vector<std::string>& foreign) {
    if (const auto found = std::ranges::find(known, lowerAscii(name));
        found != known.end() && !name.empty()) {
        return static_cast<std::int16_t>(found - known.begin());
    }
    const auto position = std::ranges::find(foreign, name) - foreign.begin();
    if (position == std::ssize(foreign)) {
        foreign.push_back(name);
    }
    return static_cast<std::int16_t>(std::ssize(known) + position);
}

std::vector<int> wonderTilesOf(const Rules& rules, const HexMesh& mesh, const std::vector<Plot>& plots) {
    std::vector<int> tiles;
    std::vector<bool> secondTiles(mesh.area());
    for (int tile = 0; tile < mesh.area(); ++tile) {
        const Plot& plot = plots[tile];
        if (plot.wonder == Plot::none || secondTiles[tile]) {
            continue;
        }
        tiles.push_back(tile);
        // Maps made by hand put the second tile on any side.
        if (const Wonder* wonder = rules.wonderOn(plot); wonder != nullptr && wonder->secondTile) {
            mesh.forEachBeside(tile, [&](int other) {
                if (plots[other].wonder == plot.wonder) {
                    secondTiles[other] = true;
                    tiles.back() = mesh.beside(other, *wonder->secondTile) == tile ? other : tiles.back();
                }
            });
        }
    }
    return tiles;
}

void warnOfForeignNames(SavedWorld& saved) {
    std::vector<std::string> names;
    const ForeignNames& foreign = saved.foreign;
    for (const auto* list : {&foreign.terrains, &foreign.features, &foreign.wonders, &foreign.resources}) {
        std::ranges::transform(*list, std::back_inserter(names), inQuotes);
    }
    if (!names.empty()) {
        saved.warnings.push_back(
            fmt::format("Shown without yields, as the project doesn't know them: {}.", firstFew(names)));
    }
}

SavedWorld savedWorldIn(const Rules& rules, const MapFile& file) {
    const EditedWorld* edited = worldOfTilesIn(&file);
    return edited != nullptr ? shownWorldOf(rules, *edited)
                             : savedWorldOf(rules, std::any_cast<const Civ5File&>(file.contents));
}

SavedWorld savedWorldOf(const Rules& rules, const Civ5File& file) {
    SavedWorld saved{gridOf(file.size, file.wraps)};
    const HexMesh mesh(saved.grid);
    readPlots(rules, file, saved);
    markLakes(rules, mesh, saved.plots);
    readRivers(file, mesh, saved);
    readPlaces(rules, file, mesh, saved);
    saved.players = std::min(saved.starts.empty() ? rules.generator.extent.players
                                                  : static_cast<int>(saved.starts.size()),
                             static_cast<int>(playerRange.max));
    saved.lacksStarts = saved.starts.empty();
    if (saved.lacksStarts) {
        saved.warnings.push_back(fmt::format(
            "The file has no starts. Those shown are where the generator would put the project's {}.",
            counted(saved.players, "player")));
    }
    warnOfForeignNames(saved);
    return saved;
}

} // namespace lw::hexworld
