#pragma once

#include "core/project/project.h"

#include <map>
#include <variant>

// What a project says of the game's own art for one kind of map. Paths lead from the project's folder.
namespace lw::io {

/// A tile's id, or the name of a terrain or a class of tiles. An empty name asks for Landwright's art.
using TileChoice = std::variant<int, std::string>;

struct TileChoices {
    std::string tileset;
    /// By the ids of a layer and its class.
    std::map<std::string, std::map<std::string, TileChoice>> tiles;

    const TileChoice* find(const std::string& layer, const std::string& id) const;
    bool operator==(const TileChoices&) const = default;
};

struct ArtSettings {
    TileChoices common;
    std::map<std::string, TileChoices> biomes;
    /// A folder.
    std::string sprites;
    /// A file in it, by the building's id. An empty name asks for Landwright's art.
    std::map<std::string, std::string> buildings;

    /// The common choices with the biome's on top, unless it has another tileset.
    TileChoices forBiome(const std::string& biome) const;
    /// Each once.
    std::vector<std::string> tilesets() const;
    bool namesFiles() const { return !sprites.empty() || !tilesets().empty(); }
    bool operator==(const ArtSettings&) const = default;
};

ArtSettings artSettingsOf(const Project& project, const std::string& kind);
/// Settings that name no file leave nothing in the project.
Edits editsToSetArt(const Project& project, const std::string& kind, const ArtSettings& settings);

} // namespace lw::io
