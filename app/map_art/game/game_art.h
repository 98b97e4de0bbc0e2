#pragma once

#include "app/map_art/game/art_files.h"
#include "core/io/maps/art/laid_tiles.h"

namespace lw::app {

/// A project's own art for one kind of map, with its files read. Immutable.
class GameArt {
public:
    /// All that it takes from a project.
    struct Source {
        std::string kind;
        std::string folder;
        io::ArtSettings settings;
        io::TerrainAliases aliases;
        /// The id of the terrain that lies under tiles which don't hide it.
        std::string ground;

        static Source of(const Project& project, const std::string& kind);
        bool operator==(const Source&) const = default;
    };

    /// The tiles of a biome, or of a kind without biomes.
    struct Tiles {
        std::shared_ptr<const GameTiles> files;
        io::TileChoices choices;
        io::TilePalette palette;
    };

    /// Files that one of `earlier` has read, and that haven't changed since, aren't read again.
    GameArt(Source source, const std::vector<std::shared_ptr<const GameArt>>& earlier);

    const Source& source() const { return source_; }
    /// Null without a tileset.
    const Tiles* tilesOf(const std::string& biome) const;
    /// Null without a folder of them.
    const GameSprites* sprites() const { return sprites_.get(); }
    /// The name of a building's file: the one that the project chose, or else one that has the building's id
    /// or name. Empty if Landwright draws it.
    std::string spriteOf(const std::string& id, const std::string& name) const;
    /// What is wrong with any of its files, a sentence each.
    std::vector<std::string> problems() const;
    /// Whether its files are still as they were read.
    bool isCurrent() const;
    /// Those of them, and folders, whose change would change it.
    QStringList paths() const;

private:
    Source source_;
    std::map<std::string, std::shared_ptr<const GameTiles>> tilesets_;
    /// The common ones have an empty id.
    std::map<std::string, Tiles> tilesByBiome_;
    std::shared_ptr<const GameSprites> sprites_;
};

/// Null if the project names none for this kind. It is the same object for as long as nothing has changed.
std::shared_ptr<const GameArt> gameArtOf(const Project& project, const std::string& kind);

} // namespace lw::app
