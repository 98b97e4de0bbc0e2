#include "app/shell/art/art_draft.h"

#include "app/document/glance.h"
#include "app/map_art/building_painter.h"
#include "app/map_art/class_tile.h"
#include "app/paint/qt_values.h"
#include "core/base/ids.h"
#include "core/base/text.h"
#include "core/io/maps/linked_files.h"
#include "core/kinds/village/layout/layout_map.h"
#include "core/kinds/village/village_kind.h"

#include <QDir>
#include <QPainter>

#include <set>

namespace lw::app {
namespace {

constexpr int ownPictureSide = 96;
constexpr int collectionColumns = 8;
constexpr const char* ownArtWords = "Landwright's art";

QImage ownPicture(const std::function<void(QPainter&)>& paint) {
    QImage image(ownPictureSide, ownPictureSide, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    paint(painter);
    return image;
}

QImage ownPictureOfBuilding(const std::string& id) {
    return ownPicture([&id](QPainter& painter) { paintBuildingArt(painter, id, {}, ownPictureSide); });
}

QImage ownPictureOfClass(const MapPainter& map, const std::string& layerId, const std::string& id) {
    const Layer& layer = *findById(map.map().layers, layerId);
    const auto cell = static_cast<Layer::Cell>(indexOfId(layer.classes, id, "class").value());
    return ownPicture([&](QPainter& painter) {
        paintClassTile(painter, map, {}, layer, cell, {ownPictureSide, ownPictureSide});
    });
}

const QImage& likeliestPicture(const GameTiles& files, const std::vector<io::TileVariant>& tiles) {
    return files.images.at(std::ranges::max(tiles, {}, &io::TileVariant::probability).id);
}

/// A match by name is in the terrain's spelling, and should be in the tileset's.
void respell(io::TileChoice& choice, const io::Tileset& tileset) {
    auto* name = std::get_if<std::string>(&choice);
    const auto adopt = [name](const std::string& other) {
        *name = io::looseWord(other) == io::looseWord(*name) ? other : *name;
    };
    if (name == nullptr) {
        return;
    }
    // The first that has it is adopted last.
    for (auto entry = tileset.entries.rbegin(); entry != tileset.entries.rend(); ++entry) {
        adopt(tileset.nameOf(entry->first));
    }
    std::for_each(tileset.terrainSets.rbegin(), tileset.terrainSets.rend(),
                  [&](const auto& set) { std::ranges::for_each(set.terrains, adopt); });
}

QString tileMatchInWords(const io::TileMatch& match) {
    if (match.tiles.empty()) {
        return match.choice ? ownArtWords : "No tile";
    }
    if (const int* id = std::get_if<int>(&*match.choice)) {
        return QString("Tile %1").arg(*id);
    }
    return qt(std::get<std::string>(*match.choice) + (match.colour != 0 ? ", with borders"
                                                      : match.tiles.size() > 1
                                                          ? ", " + counted(std::ssize(match.tiles), "tile")
                                                          : ""));
}

void addNamedOffers(std::vector<ArtOffer>& offers, const GameArt::Tiles& tiles) {
    const GameTiles& files = *tiles.files;
    std::set<std::string> words;
    for (const io::TerrainSet& set : files.tileset.terrainSets) {
        for (const std::string& terrain : set.terrains) {
            const bool isShared =
                std::ranges::count_if(files.tileset.terrainSets, [&](const io::TerrainSet& other) {
                    return other.terrains == set.terrains;
                }) > 1;
            const std::string name = isShared ? set.name + '/' + terrain : terrain;
            if (!words.insert(io::looseWord(name)).second) {
                continue;
            }
            const auto named =
                isShared ? std::optional<io::TilePalette>(std::in_place, files.tileset, files.covers,
                                                          io::TileChoices{.tiles = {{"", {{"", name}}}}})
                         : std::nullopt;
            const io::TilePalette& palette = named ? *named : tiles.palette;
            if (const auto variants = palette.tilesOf(palette.colourNamed(name)); !variants.empty()) {
                offers.push_back({name, qt(name + ", with borders"), likeliestPicture(files, variants)});
            }
        }
    }
    for (const auto& [id, entry] : files.tileset.entries) {
        const std::string name = files.tileset.nameOf(id);
        if (!words.insert(io::looseWord(name)).second) {
            continue;
        }
        if (const auto variants = tiles.palette.tilesNamed(name); !variants.empty()) {
            offers.push_back({name, tileMatchInWords({name, variants}), likeliestPicture(files, variants)});
        }
    }
}

} // namespace

ArtDraft::ArtDraft(Workspace& workspace)
    : workspace_(workspace), settings_(io::artSettingsOf(workspace.project(), workspace.kind().id())) {
    const std::string inSight = kind().variants()[workspace.variant()].id;
    setBiome(settings_.biomes.contains(inSight) ? inSight : "");
}

bool ArtDraft::hasBuildings() const {
    return kind().id() == village::kindId;
}

void ArtDraft::setBiome(const std::string& biome) {
    biome_ = biome;
    const Glance glance;
    map_ = biome.empty() ? workspace_.map().map()
                         : kind()
                               .generator(indexOfId(kind().variants(), biome, "biome").value())
                               ->generate(workspace_.seed(), StageIndex::Last);
    map_.variant = biome;
    reload();
}

std::string ArtDraft::ownTileset() const {
    return biome_.empty()                      ? settings_.common.tileset
           : settings_.biomes.contains(biome_) ? settings_.biomes.at(biome_).tileset
                                               : "";
}

void ArtDraft::setTileset(const std::string& path) {
    const auto stemOf = [](const std::string& file) { return QFileInfo(qt(file)).completeBaseName(); };
    if (stemOf(path) == stemOf(ownTileset())) {
        ownChoices().tileset = path;
    } else {
        ownChoices() = {path};
        std::erase_if(settings_.biomes,
                      [this](const auto& biome) { return biome_.empty() && biome.second.tileset.empty(); });
    }
    reload();
}

void ArtDraft::setSprites(const std::string& path) {
    settings_.sprites = path;
    const QDir folder(qt(io::pathFrom(project().folder(), path)));
    std::erase_if(settings_.buildings, [&](const auto& building) {
        return path.empty() || (!building.second.empty() && !folder.exists(qt(building.second)));
    });
    reload();
}

void ArtDraft::choose(const ArtRow& row, const io::TileChoice& choice) {
    if (row.layer.empty()) {
        settings_.buildings[row.id] = std::get<std::string>(choice);
    } else {
        ownChoices().tiles[row.layer][row.id] = choice;
    }
    reload();
}

bool ArtDraft::differs(const ArtRow& row) const {
    return !biome_.empty() && ownTileset().empty() && settings_.biomes.contains(biome_) &&
           settings_.biomes.at(biome_).find(row.layer, row.id) != nullptr;
}

void ArtDraft::forget(const ArtRow& row) {
    ownChoices().tiles[row.layer].erase(row.id);
    reload();
}

bool ArtDraft::reload() {
    const Project drafted =
        project().with(io::editsToSetArt(project(), kind().id(), settings_)).value_or(project());
    const std::shared_ptr<const GameArt> art = gameArtOf(drafted, kind().id());
    return std::exchange(art_, art) != art;
}

std::vector<ArtRow> ArtDraft::rows() const {
    std::vector<ArtRow> rows;
    if (tiles() != nullptr && !tiles()->files->images.empty()) {
        addTileRows(rows);
    }
    if (art_ && art_->sprites() != nullptr && !art_->sprites()->images.empty() && biome_.empty()) {
        addBuildingRows(rows);
    }
    return rows;
}

void ArtDraft::addTileRows(std::vector<ArtRow>& rows) const {
    const MapPainter painter(map_);
    for (const Layer& layer : map_.layers) {
        const auto matches =
            io::matchTiles(layer, tiles()->palette, tiles()->choices, art_->source().aliases);
        for (std::size_t cell = 0; cell < matches.size(); ++cell) {
            const TileClass& shown = layer.classes[cell];
            io::TileMatch match = matches[cell];
            if (match.choice) {
                respell(*match.choice, tiles()->files->tileset);
            }
            rows.push_back({layer.name.empty() ? "Terrain" : layer.name, layer.id, shown.id, qt(shown.name),
                            match.tiles.empty() ? ownPictureOfClass(painter, layer.id, shown.id)
                                                : likeliestPicture(*tiles()->files, match.tiles),
                            tileMatchInWords(match), match.choice});
        }
    }
}

void ArtDraft::addBuildingRows(std::vector<ArtRow>& rows) const {
    const auto add = [&](const auto& buildings) {
        for (const auto& building : buildings) {
            const std::string file = art_->spriteOf(building.id, building.name);
            const bool isOwn =
                settings_.buildings.contains(building.id) && settings_.buildings.at(building.id).empty();
            rows.push_back(
                {"Buildings",
                 {},
                 building.id,
                 qt(building.name),
                 file.empty() ? ownPictureOfBuilding(building.id) : art_->sprites()->images.at(file),
                 isOwn          ? ownArtWords
                 : file.empty() ? "No sprite"
                                : qt(file),
                 isOwn || !file.empty() ? std::optional<io::TileChoice>(file) : std::nullopt});
        }
    };
    add(project().village().placement.civic);
    add(project().village().buildings);
}

std::vector<ArtOffer> ArtDraft::offersFor(const ArtRow& row) const {
    if (row.layer.empty()) {
        std::vector<ArtOffer> offers{{std::string(), ownArtWords, ownPictureOfBuilding(row.id)}};
        for (const auto& [file, image] : art_->sprites()->images) {
            offers.push_back({file, qt(file), image});
        }
        return offers;
    }
    std::vector<ArtOffer> offers{
        {std::string(), ownArtWords, ownPictureOfClass(MapPainter(map_), row.layer, row.id)}};
    addNamedOffers(offers, *tiles());
    const GameTiles& files = *tiles()->files;
    const int columns = files.tileset.sheet ? std::max(files.tileset.columns, 1) : collectionColumns;
    int next = files.idCount;
    for (const auto& [id, image] : files.images) {
        const int position = id < files.idCount ? id : next++;
        offers.push_back(
            {id, QString("Tile %1").arg(id), image, Tile{position % columns, position / columns}});
    }
    return offers;
}

std::vector<std::string> ArtDraft::problems() const {
    return art_ ? art_->problems() : std::vector<std::string>();
}

MapPainter ArtDraft::preview(const std::string& building) const {
    Map map = map_;
    if (hasBuildings()) {
        const village::Rules& rules = project().village();
        const Tile middle{map.size.width / 2 - 1, map.size.height / 2 - 1};
        for (const village::PlacedBuilding& placed :
             building.empty() ? village::startingBuildings(rules, map.size)
                              : std::vector{village::PlacedBuilding{building, middle}}) {
            map.markers.push_back(village::buildingAt(rules, placed.building, placed.corner));
        }
    }
    return MapPainter(std::move(map));
}

Result<void> ArtDraft::finish() {
    const std::string id = kind().id();
    if (!art_ ? io::artSettingsOf(project(), id).namesFiles()
              : art_->source().settings != io::artSettingsOf(project(), id)) {
        // What was found by name is written down, so that it outlasts a change of the name.
        std::vector<std::string> owners{""};
        for (const auto& [biome, choices] : settings_.biomes) {
            if (!choices.tileset.empty()) {
                owners.push_back(biome);
            }
        }
        for (const std::string& owner : owners) {
            biome_ = owner;
            for (const ArtRow& row : rows()) {
                if (row.choice && row.layer.empty()) {
                    settings_.buildings.emplace(row.id, std::get<std::string>(*row.choice));
                } else if (row.choice) {
                    ownChoices().tiles[row.layer].emplace(row.id, *row.choice);
                }
            }
        }
        if (auto applied = workspace_.document().apply("Change the game's art",
                                                       io::editsToSetArt(project(), id, settings_));
            !applied) {
            return applied;
        }
        MapLook look = workspace_.look();
        look.style = MapStyle::Game;
        workspace_.setLook(look);
    }
    return {};
}

} // namespace lw::app
