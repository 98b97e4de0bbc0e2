#pragma once

#include "app/document/workspace.h"
#include "app/map_art/game/game_art.h"

namespace lw::app {

/// A terrain, a class of another layer, or a building, and the art that it has.
struct ArtRow {
    std::string heading;
    /// Empty for a building.
    std::string layer;
    std::string id;
    QString name;
    QImage picture;
    /// What it is matched to, in words.
    QString match;
    std::optional<io::TileChoice> choice;
};

/// Something that a row can be given.
struct ArtOffer {
    io::TileChoice choice;
    QString name;
    QImage picture;
    /// Where a single tile lies in its sheet. The others are listed by name.
    std::optional<Tile> cell;
};

/// The art of the kind in sight while it is being chosen. The project stays as it is until finish().
class ArtDraft {
public:
    explicit ArtDraft(Workspace& workspace);

    const Project& project() const { return workspace_.project(); }
    const MapKind& kind() const { return workspace_.kind(); }
    bool hasBuildings() const;
    const io::ArtSettings& settings() const { return settings_; }

    /// Whose tiles are shown and changed; empty for those of all biomes.
    const std::string& biome() const { return biome_; }
    void setBiome(const std::string& biome);
    /// The biome's own tileset, or for all biomes the common one; may be empty.
    std::string ownTileset() const;
    /// These two take a path from the project's folder, or none. Matches outlast a move of the files, but not
    /// a change to others.
    void setTileset(const std::string& path);
    void setSprites(const std::string& path);
    void choose(const ArtRow& row, const io::TileChoice& choice);
    /// Whether the row has a choice of the biome's own, which forget() takes back.
    bool differs(const ArtRow& row) const;
    void forget(const ArtRow& row);
    /// Whether its files had changed.
    bool reload();

    std::vector<ArtRow> rows() const;
    std::vector<ArtOffer> offersFor(const ArtRow& row) const;
    /// What is wrong with the files.
    std::vector<std::string> problems() const;
    MapLook look() const { return {.art = art_}; }
    /// A village has this building in its middle, or with none those that a layout starts with.
    MapPainter preview(const std::string& building) const;

    /// One undo step, if anything has changed.
    Result<void> finish();

private:
    io::TileChoices& ownChoices() { return biome_.empty() ? settings_.common : settings_.biomes[biome_]; }
    const GameArt::Tiles* tiles() const { return art_ ? art_->tilesOf(biome_) : nullptr; }
    void addTileRows(std::vector<ArtRow>& rows) const;
    void addBuildingRows(std::vector<ArtRow>& rows) const;

    Workspace& workspace_;
    io::ArtSettings settings_;
    std::string biome_;
    std::shared_ptr<const GameArt> art_;
    Map map_;
};

} // namespace lw::app
