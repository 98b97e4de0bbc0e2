#include "app/map_art/building_painter.h"
#include "app/map_art/class_tile.h"
#include "app/map_art/flat_style.h"
#include "app/map_art/game/game_picture.h"

#include <QPaintEngine>
#include <QPainter>

namespace lw::app {
namespace {

/// An SVG figure holds the art at up to this many times the figure's own pixels.
constexpr double mostVectorDetail = 3;
/// A tile that is far larger than the others is cut to this, rather than take all memory at a close zoom.
constexpr int largestScaledSide = 4096;
constexpr int smallestRiverTile = 4;

/// Enlarged art keeps its hard pixels.
QImage artAtSize(const QImage& image, QSize size) {
    size = size.expandedTo({1, 1}).boundedTo({largestScaledSide, largestScaledSide});
    return image.scaled(size, Qt::IgnoreAspectRatio,
                        size.width() < image.width() ? Qt::SmoothTransformation : Qt::FastTransformation);
}

QImage flippedArt(QImage image, unsigned flips) {
    if ((flips & io::FlipDiagonally) != 0) {
        image = image.transformed(QTransform(0, 1, 1, 0, 0, 0));
    }
    return image.transformed(QTransform::fromScale((flips & io::FlipHorizontally) != 0 ? -1 : 1,
                                                   (flips & io::FlipVertically) != 0 ? -1 : 1));
}

bool paintsPixels(const QPainter& painter) {
    return painter.paintEngine()->type() == QPaintEngine::Raster;
}

void paintArt(QPainter& painter, const QImage& image, const QRectF& box) {
    const QSize pixels = painter.deviceTransform().mapRect(box).size().toSize();
    const bool shrinks = pixels.width() < image.width();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, shrinks);
    const int times = (pixels.width() + image.width() - 1) / image.width();
    painter.drawImage(box, !paintsPixels(painter) ? artAtSize(image, image.size() * std::max(times, 1))
                           : shrinks              ? artAtSize(image, pixels)
                                                  : image);
    painter.restore();
}

void paintRiverEdges(QPainter& painter, const Map& map, const TileGeometry& geometry, TileRect visible) {
    QList<QLine> edges;
    for (const RiverEdge& river : map.rivers) {
        if (visible.grown(1).contains(river.tile)) {
            edges += geometry.edgeOf(river.tile, static_cast<int>(river.side));
        }
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(
        QPen(QColor(0x3F93D4U), std::max(geometry.tileSize() / 8.0, 1.2), Qt::SolidLine, Qt::RoundCap));
    painter.drawLines(edges);
}

} // namespace

void GamePicture::paintGround(QPainter& painter, const MapPainter& owner, int tileSize,
                              TileRect visible) const {
    const TileGeometry geometry = owner.geometry(tileSize);
    const QRect bounds = geometry.boundsOf(visible);
    const double native = 1.0 * cell_.width() / tileSize;
    // Small art is enlarged beforehand, since some viewers of SVG would blur it.
    const double detail = paintsPixels(painter)
                              ? painter.deviceTransform().m11()
                              : std::min(native * std::ceil(1 / native - 1e-6), mostVectorDetail);
    painter.save();
    painter.setClipRect(bounds, Qt::IntersectClip);
    if (paintsPixels(painter) && qFuzzyCompare(detail, 1)) {
        paintFlatTiles(painter, owner.map(), tileSize, visible);
        paintPieces(painter, owner, geometry, visible, 1);
    } else {
        // One picture, since tiles that are scaled one by one show seams.
        QImage image((QSizeF(bounds.size()) * detail).toSize().expandedTo({1, 1}), QImage::Format_RGB32);
        QPainter pixels(&image);
        pixels.setWindow(bounds);
        paintFlatTiles(pixels, owner.map(), tileSize, visible);
        pixels.resetTransform();
        pixels.translate(-(QPointF(bounds.topLeft()) * detail).toPoint());
        paintPieces(pixels, owner, geometry, visible, detail);
        pixels.end();
        painter.setRenderHint(QPainter::SmoothPixmapTransform, detail > 1);
        painter.drawImage(bounds, image);
    }
    if (!owner.map().rivers.empty() && tileSize >= smallestRiverTile) {
        paintRiverEdges(painter, owner.map(), geometry, visible);
    }
    painter.restore();
}

void GamePicture::paintPieces(QPainter& painter, const MapPainter& owner, const TileGeometry& geometry,
                              TileRect visible, double detail) const {
    const Map& map = owner.map();
    const QSize tile(geometry.tileSize(), geometry.sizeOf({1, 1}).height());
    const QSize pixels(static_cast<int>(std::ceil(tile.width() * detail - 1e-6)),
                       static_cast<int>(std::ceil(tile.height() * detail - 1e-6)));
    // Hexes leave half tiles along the map's edges.
    const TileRect near = visible.grown(reach_).clippedTo(map.size).grown(map.isHex() ? 1 : 0);
    for (const io::ArtLayer& layer : laid_.layers) {
        forEachTile(near, [&](Tile position) {
            const io::Piece piece = layer.pieces[map.size.indexOf(shownAt(map.size, map.wraps, position))];
            if (piece.source == io::Piece::Source::None || (layer.shows > 0 && !map.tileAt(position))) {
                return;
            }
            const Scaled& art = scaled(owner, layer.shows, piece, pixels);
            if (map.size.area() == 1 && art.image.size() != pixels) {
                return paintArtWithin(painter, art.image, QRect({}, pixels));
            }
            const QPointF foot(geometry.boxOf(position).left(),
                               position.y * geometry.rowStep() + tile.height());
            painter.drawImage((foot * detail).toPoint() + art.corner, art.image);
        });
    }
}

const GamePicture::Scaled& GamePicture::scaled(const MapPainter& owner, std::size_t layer, io::Piece piece,
                                               QSize tile) const {
    if (std::exchange(scaledTile_, tile) != tile) {
        scaled_.clear();
    }
    const auto [entry, isNew] = scaled_.try_emplace({layer, piece});
    Scaled& art = entry->second;
    if (isNew && piece.source == io::Piece::Source::Landwright) {
        // A hex of an odd width would leave a gap.
        tile.rwidth() += owner.map().isHex() ? tile.width() % 2 : 0;
        art = {QImage(tile, QImage::Format_ARGB32_Premultiplied), {0, -tile.height()}};
        art.image.fill(Qt::transparent);
        QPainter painter(&art.image);
        paintClassTile(painter, owner, {MapStyle::Illustrated}, owner.map().layers[layer],
                       static_cast<Layer::Cell>(piece.id), tile);
    } else if (isNew) {
        const QImage image = flippedArt(tiles_->images.at(piece.id), piece.flips);
        const QRect box =
            QTransform::fromScale(1.0 * tile.width() / cell_.width(), 1.0 * tile.height() / cell_.height())
                .mapRect(QRectF(-cell_.x(), -image.height() - cell_.y() - cell_.height(), image.width(),
                                image.height()))
                .toRect();
        art.image = artAtSize(image, box.size());
        art.corner = {box.x(), box.y() + box.height() - art.image.height()};
        if (tiles_->covers.at(piece.id) == io::Cover::Whole) {
            // Copied, and not blended.
            art.image.convertTo(QImage::Format_RGB32);
        }
    }
    return art;
}

bool GamePicture::paintBuildings(QPainter& painter, int tileSize, TileRect visible) const {
    if (sprites_.empty()) {
        return false;
    }
    const QRectF sight(visible.first.x, visible.first.y, visible.size().width, visible.size().height);
    if (otherBuildings_) {
        otherBuildings_->paintPlaces(painter, MapStyle::Illustrated, tileSize, visible);
    }
    for (const Standing& sprite : sprites_) {
        if (sprite.box.intersects(sight) || sprite.building.area().grown(1).overlaps(visible)) {
            paintSprite(painter, sprite, tileSize);
        }
    }
    return true;
}

bool GamePicture::paintBuilding(QPainter& painter, const Marker& building, int tileSize) const {
    const std::optional<Standing> sprite = standingOf(building);
    if (sprite) {
        paintSprite(painter, *sprite, tileSize);
    }
    return sprite.has_value();
}

void GamePicture::paintSprite(QPainter& painter, const Standing& sprite, int tileSize) const {
    paintArt(painter, art_->sprites()->images.at(sprite.file),
             QTransform::fromScale(tileSize, tileSize).mapRect(sprite.box).toRect());
    if (!sprite.building.problem.empty()) {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        paintProblemFlag(painter, sprite.building, tileSize);
        painter.restore();
    }
}

void GamePicture::redraw(std::vector<MapSign>& signs, const Map& map) const {
    std::map<std::string, QImage> images;
    for (std::size_t layer = 1; tiles_ != nullptr && layer < map.layers.size(); ++layer) {
        for (std::size_t cell = 0; cell < laid_.matches[layer].size(); ++cell) {
            if (const std::vector<io::TileVariant>& tiles = laid_.matches[layer][cell].tiles;
                !tiles.empty()) {
                images[map.layers[layer].classes[cell].name] = tiles_->images.at(tiles.front().id);
            }
        }
    }
    for (const Standing& sprite : sprites_) {
        images[sprite.building.label] = art_->sprites()->images.at(sprite.file);
    }
    for (MapSign& sign : signs) {
        if (images.contains(sign.name)) {
            sign.paint = [image = images.at(sign.name)](QPainter& painter, int side) {
                paintArtWithin(painter, image, QRectF(0, 0, side, side));
            };
        }
    }
}

void paintArtWithin(QPainter& painter, const QImage& image, const QRectF& box) {
    const QSizeF size = QSizeF(image.size()).scaled(box.size(), Qt::KeepAspectRatio);
    paintArt(painter, image,
             {QPointF(box.center().x() - size.width() / 2, box.bottom() - size.height()), size});
}

} // namespace lw::app
