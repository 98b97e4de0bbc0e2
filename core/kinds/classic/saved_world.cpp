#include "core/kinds/classic/saved_world.h"

#include "core/kinds/classic/picture.h"
#include "core/kinds/classic/world_map.h"

#include <fmt/format.h>

namespace lw::classic {
namespace {

/// Where the picture keeps each layer.
constexpr Tile terrainCorner{0, 0};
constexpr Tile landValueCorner{80, 50};
constexpr Tile worksCorner{0, 100};
constexpr Tile moreWorksCorner{0, 150};

constexpr std::size_t savedSeedOffset = 6;

} // namespace

Result<SavedWorld> readSavedWorld(const Rules& rules, std::string_view file) {
    const auto pixels = decodePicture(file);
    if (!pixels) {
        return fail(pixels.error());
    }
    SavedWorld saved;
    for (int index = 0; index < standardSize.area(); ++index) {
        const Tile tile{index % standardSize.width, index / standardSize.width};
        const auto pixel = [&](Tile corner) { return (*pixels)[pictureSize.indexOf(corner + tile)]; };
        const auto has = [&](Tile corner, unsigned bit) { return (pixel(corner) & bit) != 0; };
        const auto* terrain =
            std::ranges::find(allTerrains, int{pixel(terrainCorner)},
                              [&rules](Terrain each) { return rules.terrains[each].plain.f6; });
        if (terrain == allTerrains.end()) {
            return fail(
                fmt::format("tile {}, {}", tile.x, tile.y),
                fmt::format("no terrain has the code {} as its f6; the file is damaged, or isn't a map",
                            pixel(terrainCorner)));
        }
        saved.terrain.push_back(*terrain);
        saved.landValues.push_back(pixel(landValueCorner));
        saved.improvements.push_back({.irrigation = has(worksCorner, 2),
                                      .mine = has(worksCorner, 4),
                                      .road = has(worksCorner, 8),
                                      .rail = has(moreWorksCorner, 1),
                                      .pollution = has(moreWorksCorner, 4)});
        if (has(worksCorner, 1) && *terrain != Terrain::Ocean) {
            saved.cities.push_back(tile);
        }
    }
    return saved;
}

Result<Seed> readSavedSeed(std::string_view file) {
    if (file.size() < savedSeedOffset + 2) {
        return fail("", fmt::format("is cut short: it has {} bytes, and the seed is in bytes {} and {}",
                                    file.size(), savedSeedOffset, savedSeedOffset + 1));
    }
    const auto byte = [file](std::size_t offset) { return Seed{static_cast<std::uint8_t>(file[offset])}; };
    return byte(savedSeedOffset) + 256 * byte(savedSeedOffset + 1);
}

SavedWorld savedWorldOf(const WorldState& state) {
    SavedWorld saved{.improvements = std::vector<Improvements>(state.size.area()),
                     .size = state.size,
                     .starts = std::vector<Tile>()};
    const WordLayer& terrain = state.layer("terrain");
    std::vector<Terrain> terrains(terrain.words().size());
    std::ranges::transform(terrain.words(), terrains.begin(), [](const std::string& id) {
        return static_cast<Terrain>(std::ranges::find(terrainIds, id) - terrainIds.begin());
    });
    const WordLayer& cities = state.layer(cityMarker);
    const WordLayer& springs = state.layer(springMarker);
    saved.terrain.reserve(state.size.area());
    forEachTile(state.size, [&](Tile tile) {
        const std::size_t index = state.size.indexOf(tile);
        saved.terrain.push_back(terrains[terrain.codeAt(index)]);
        if (cities.codeAt(index) > 0 && saved.terrain.back() != Terrain::Ocean) {
            saved.cities.push_back(tile);
        }
        if (springs.codeAt(index) > 0) {
            saved.springs.push_back(tile);
        }
    });
    for (const auto& [id, done] : improvementLayers) {
        const WordLayer& layer = state.layer(id);
        for (std::size_t tile = 0; tile < saved.improvements.size(); ++tile) {
            saved.improvements[tile].*done = layer.codeAt(tile) > 0;
        }
    }
    std::ranges::transform(state.places, std::back_inserter(*saved.starts), &Place::tile);
    return saved;
}

std::shared_ptr<const SavedWorld> savedWorldIn(const MapFile* file) {
    if (const EditedWorld* edited = worldOfTilesIn(file)) {
        return std::make_shared<const SavedWorld>(savedWorldOf(edited->now));
    }
    return file != nullptr ? std::any_cast<std::shared_ptr<const SavedWorld>>(file->contents) : nullptr;
}

SpotAgreement agreementOf(const SavedWorld& saved, const World& world) {
    SpotAgreement agreement;
    for (std::size_t i = 0; i < saved.landValues.size(); ++i) {
        if (saved.landValues[i] > 0) {
            ++agreement.stored;
            agreement.matched += saved.landValues[i] == world.landValues[i] ? 1 : 0;
        }
    }
    return agreement;
}

} // namespace lw::classic
