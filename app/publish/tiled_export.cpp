#include "app/publish/tiled_export.h"

#include "app/map_art/class_tile.h"
#include "app/map_art/game/game_picture.h"
#include "app/paint/qt_values.h"
#include "app/paint/theme.h"
#include "app/publish/tileset_picture.h"
#include "core/base/ids.h"
#include "core/base/text.h"
#include "core/io/files/streamed_file.h"
#include "core/io/maps/tiled/world_parts.h"
#include "core/map/overlay.h"
#include "core/project/game_art_section.h"

#include <QDir>
#include <QFileInfo>
#include <QPainter>

namespace lw::app {
namespace {

constexpr const char* regionLayerId = "region";

/// For each tile, the sides that a river runs along. A class's position is one less than its sides as bits.
Layer riverLayer(const Map& map) {
    Layer layer{.id = io::riverLayerId, .cells = std::vector(map.size.area(), Layer::none), .name = "Rivers"};
    for (unsigned bits = 1; bits < 1U << hexSides.size(); ++bits) {
        std::vector<std::string> sides;
        for (std::size_t side = 0; side < hexSides.size(); ++side) {
            if ((bits >> side & 1U) != 0) {
                sides.emplace_back(io::riverSideIds[side]);
            }
        }
        layer.classes.push_back({"river_" + join(sides, "_"), "River: " + join(sides, ", "), {0x4FB0DC}});
    }
    const auto mark = [&](Tile tile, HexSide side) {
        Layer::Cell& cell = layer.cells[map.size.indexOf(tile)];
        cell = static_cast<Layer::Cell>(((cell + 1) | 1 << static_cast<int>(side)) - 1);
    };
    for (const RiverEdge& river : map.rivers) {
        mark(river.tile, river.side);
        if (const auto other = map.hexGrid().neighbour(river.tile, river.side)) {
            mark(*other, opposite(river.side));
        }
    }
    return layer;
}

/// What no tile shows, and the world needs to be opened again. Objects move with the tiles when Tiled resizes
/// a map.
void addDetailMarkers(Map& map) {
    for (const RiverEdge& river : map.rivers) {
        if (!river.clockwise) {
            map.markers.push_back({.type = io::anticlockwiseMarker,
                                   .id = std::string(io::riverSideIds[static_cast<std::size_t>(river.side)]),
                                   .tile = river.tile});
        }
    }
    const Layer* resources = findById(map.layers, io::resourceLayerId);
    const Layer* quantities = findById(map.layers, io::quantityLayerId);
    if (resources == nullptr || quantities == nullptr) {
        return;
    }
    forEachTile(map.size, [&](Tile tile) {
        const std::size_t index = map.size.indexOf(tile);
        if (quantities->cells[index] > 0 && resources->cells[index] != Layer::none) {
            map.markers.push_back({.type = io::quantityMarker,
                                   .id = resources->classes[resources->cells[index]].id,
                                   .tile = tile,
                                   .stats = {{"amount", "Amount", quantities->cells[index]}}});
        }
    });
}

/// A hex world's rivers and regions become layers of tiles, which is all that Tiled knows. The regions come
/// last, since they are the one layer that would hide the others.
Map withTiledLayers(Map map) {
    if (const Layer* regions = findOverlay(map, regionLayerId)) {
        Layer classes = classified(*regions);
        addDetailMarkers(map);
        map.layers.push_back(riverLayer(map));
        map.layers.push_back(std::move(classes));
        std::erase_if(map.layers, [](const Layer& layer) { return layer.numbers.has_value(); });
    }
    return map;
}

/// Each tile has its own half of the river.
void paintRiverSides(QPainter& painter, const TileClass& river, unsigned bits, QSize tile) {
    const double w = tile.width();
    const double h = tile.height();
    const QPolygonF corners{{w, h / 4}, {w, 0.75 * h}, {w / 2, h}, {0, 0.75 * h},
                            {0, h / 4}, {w / 2, 0},    {w, h / 4}};
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(qt(river.color), std::max(w / 6, 2.0), Qt::SolidLine, Qt::RoundCap));
    for (int side = 0; side + 1 < corners.size(); ++side) {
        if ((bits >> side & 1U) != 0) {
            painter.drawLine(corners[side], corners[side + 1]);
        }
    }
}

void paintTilesetTile(QPainter& painter, const MapPainter& map, const MapLook& look, const Layer& layer,
                      Layer::Cell cell, QSize tile) {
    const bool isHex = map.map().isHex();
    if (!isHex || (layer.id != io::riverLayerId && layer.id != regionLayerId)) {
        return paintClassTile(painter, map, look, layer, cell, tile);
    }
    painter.setClipRegion(hexRegion(tile));
    if (layer.id == io::riverLayerId) {
        paintRiverSides(painter, layer.classes[cell], cell + 1, tile);
    } else {
        painter.fillRect(QRect({}, tile), withAlpha(qt(layer.classes[cell].color), 150));
    }
}

Figure tilesetFigure(const MapPainter& map, const MapLook& look, const io::TilesetLayout& layout) {
    return {layout.imageSize(), [=](QPainter& painter) {
                int index = 0;
                for (const Layer& layer : map.map().layers) {
                    for (std::size_t cell = 0; cell < layer.classes.size(); ++cell) {
                        painter.save();
                        painter.translate(layout.cornerOf(index++));
                        paintTilesetTile(painter, map, look, layer, static_cast<Layer::Cell>(cell),
                                         layout.tileSize());
                        painter.restore();
                    }
                }
            }};
}

/// Tiled would read a bare name with a colon as a URL.
std::string referenceFromMap(const QString& mapPath, const QString& file) {
    const QString folder = io::isStream(mapPath) ? QDir::currentPath() : QFileInfo(mapPath).absolutePath();
    const QString relative = QDir(folder).relativeFilePath(QFileInfo(file).absoluteFilePath());
    return (relative.contains(':') && QDir::isRelativePath(relative) ? "./" + relative : relative)
        .toStdString();
}

io::TiledArt tiledArtOf(const Map& map, const GamePicture& game, const QString& mapPath) {
    io::TiledArt art;
    if (const GameTiles* tiles = game.tiles()) {
        const std::map<int, io::Tileset::Entry>& entries = tiles->tileset.entries;
        art = {referenceFromMap(mapPath, qt(tiles->path)),
               std::max(tiles->idCount,
                        entries.empty() ? 0 : std::min(entries.rbegin()->first, maxArtTileId) + 1),
               game.laid(), &game.art()->tilesOf(map.variant)->palette};
        art.ownOffset = game.shiftInTiled();
        // Regions would hide the art, and stay as they are.
        std::erase_if(art.laid.layers, [&map](const io::ArtLayer& layer) {
            return map.layers[layer.shows].id == regionLayerId;
        });
    }
    const GameSprites* files = game.art()->sprites();
    for (const GamePicture::Standing& sprite : game.sprites()) {
        art.sprites.push_back({sprite.building,
                               referenceFromMap(mapPath, qt(files->path + '/' + sprite.file)),
                               files->images.at(sprite.file).size(), sprite.box});
    }
    return art;
}

} // namespace

Result<TiledExport> tiledFiles(const MapPainter& shown, const MapFigureOptions& options, io::Recipe recipe,
                               io::TiledFormat format, const QString& path,
                               std::span<const Annotation> annotations) {
    const MapPainter map(shown.map().isHex() ? withTiledLayers(shown.map()) : shown.map());
    const std::vector<Layer>& layers = map.map().layers;
    const std::size_t shownLayers =
        map.map().isHex() && layers.back().id == regionLayerId ? layers.size() - 1 : 1;
    const GamePicture* game = map.gamePicture(options.look);
    const io::TilesetLayout layout = game != nullptr && game->tiles() != nullptr
                                         ? io::TilesetLayout(map.map(), game->tileSize())
                                         : io::TilesetLayout(map.map(), options.tileSize);
    const auto picture =
        figureImage(tilesetFigure(map, options.look, layout)).and_then([&](const QImage& image) {
            return placeTilesetPicture(image, path);
        });
    if (!picture) {
        return failWithin("the tileset", picture.error());
    }
    recipe.addOption("--tile-size", std::to_string(options.tileSize));
    const std::string reference = referenceFromMap(picture->path, picture->path);
    const io::TiledArt art =
        game != nullptr ? tiledArtOf(map.map(), *game, path.isEmpty() ? "map" : path) : io::TiledArt();
    TiledExport tiled{
        {{path, mapForTiled(map.map(), layout, reference, recipe, format, shownLayers, art, annotations)}},
        picture->notices};
    if (picture->bytes) {
        tiled.files.push_back({picture->path, *picture->bytes});
    }
    return tiled;
}

} // namespace lw::app
