#pragma once

#include "core/io/maps/village_import.h"
#include "core/project/tile_answers.h"

// From a map whose tiles have meanings to a layout of a project, and the answers that the project keeps.
namespace lw::io {

/// What its answer is kept under. A tileset's own id holds in every map, whatever its `firstgid` there.
TileKey ownKeyOf(const TileMeaning& meaning);

/// Gives the ids the terrains that the project remembers, and says how many it gave.
int recallMeanings(const Project& project, std::vector<TileMeaning>& meanings);

/// Makes the project remember every terrain that it wouldn't arrive at by itself.
Edits editsToRemember(const Project& project, const std::vector<TileMeaning>& meanings);

struct FoundBuildings {
    std::vector<village::PlacedBuilding> placed;
    /// What was left out or read otherwise than it is drawn, a sentence each.
    std::vector<std::string> notices;
};

/// The map's objects that are buildings of the project.
FoundBuildings buildingsIn(const TileGrid& grid, const village::Rules& rules);

struct VillageFileOptions {
    TileGridOptions grid;
    /// ID=TERRAIN.
    std::vector<std::string> assignments;
    /// These two in place of the file's.
    std::optional<std::string> biome;
    std::optional<Seed> seed;
    /// Whether what can't be walked on in the clearing becomes open ground.
    bool clearCentre = false;
};

struct OpenedVillage {
    /// It has no id, and only the file's own buildings.
    village::Layout layout;
    std::vector<TileMeaning> meanings;
    /// Each starts with the file's name.
    std::vector<std::string> notices;
};

/// Fails unless every tile has a terrain.
Result<OpenedVillage> openVillage(const Project& project, const QString& path, VillageFileOptions options);

/// The same village as a new layout of the project. One without buildings gets the civic ones.
village::Layout asNewLayout(const Project& project, const village::Layout& opened);

} // namespace lw::io
