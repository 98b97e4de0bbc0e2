#include "app/map_art/map_painter.h"

#include "app/map_art/flat_style.h"
#include "app/map_art/game/game_picture.h"
#include "app/map_art/map_marks.h"
#include "app/map_art/realm_marks.h"
#include "app/paint/qt_values.h"
#include "core/grid/bit_plane.h"
#include "core/map/overlay.h"

#include <QPainter>

#include <numbers>

namespace lw::app {
namespace {

constexpr int smallestGridTile = 4;
/// Smaller hexes have no room for their shape.
constexpr int smallestThumbnailHex = 4;
/// A longer legend is in columns, which have room for the number alone.
constexpr std::size_t mostNamedValues = 8;
/// A few small lit tiles are lost on a large map, so each gets a ring of this many pixels.
constexpr double litRingRadius = 12;
constexpr std::size_t mostRingedTiles = 20;

/// Dash by dash, since a dashed pen would stroke all of it however little is in view.
void paintDashedBox(QPainter& painter, const QRect& box, int width, const QRect& view) {
    const QRect edge = box.translated(-width / 2, -width / 2).adjusted(0, 0, width, width);
    const auto dash = [&](const QRect& place) {
        if (place.intersects(view)) {
            painter.fillRect(place, QColor(255, 255, 255, 140));
        }
    };
    for (int x = edge.left(); x <= edge.right(); x += 8 * width) {
        for (const int y : {edge.top(), edge.bottom() + 1 - width}) {
            dash(QRect(x, y, 5 * width, width) & edge);
        }
    }
    for (int y = edge.top(); y <= edge.bottom(); y += 8 * width) {
        for (const int x : {edge.left(), edge.right() + 1 - width}) {
            dash(QRect(x, y, width, 5 * width) & edge.adjusted(0, width, 0, -width));
        }
    }
}

/// A dashed pen would start its pattern anew wherever the ring is cut off, so parts wouldn't fit together.
void paintDottedRing(QPainter& painter, QPointF centre, double radius) {
    const int dots = std::max(qRound(2 * std::numbers::pi * radius / (5 * painter.pen().widthF())), 4);
    const auto at = [&](double dot) { return centre + QLineF::fromPolar(radius, 360 * dot / dots).p2(); };
    for (int dot = 0; dot < dots; ++dot) {
        painter.drawLine(at(dot), at(dot + 0.4));
    }
}

void paintOutlines(QPainter& painter, const Map& map, int tileSize, TileRect visible) {
    const TileGeometry geometry(map.shape, tileSize);
    const double width = std::clamp(tileSize / 12.0, 1.0, 3.0);
    for (const Zone& zone : map.zones) {
        paintDashedBox(painter, geometry.boundsOf(zone.area), qRound(width), geometry.boundsOf(visible));
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(QColor(40, 30, 20, 150), width));
    for (const Marker& marker : map.markers) {
        if (marker.dropped && visible.grown(marker.radius + 1).contains(marker.tile)) {
            paintDottedRing(painter, geometry.centreOf(marker.tile), (marker.radius + 0.3) * tileSize);
        }
    }
    painter.restore();
}

} // namespace

void MapPainter::paint(QPainter& painter, const MapLook& look, int tileSize, TileRect visible) const {
    visible = visible.clippedTo(map_.size);
    if (visible.empty()) {
        return;
    }
    const Layer* numbers =
        findOverlay(map_, look.overlay.empty() ? markings().restingOverlay() : look.overlay);
    if (numbers != nullptr && !showsAreas(*numbers)) {
        paintFlatTiles(painter, map_, tileSize, visible);
        paintValues(painter, map_, classified(*numbers), tileSize, visible);
    } else if (numbers == nullptr || !numbers->numbers->labels ||
               look.shownStyle() != MapStyle::Illustrated || illustration() == nullptr ||
               !illustration()->paintRegions(painter, classified(*numbers), tileSize, visible)) {
        paintGround(painter, look, tileSize, visible);
        if (numbers != nullptr) {
            paintAreas(painter, map_, classified(*numbers), tileSize, visible);
        }
    }
    if (look.grid && tileSize >= smallestGridTile) {
        geometry(tileSize).paintGrid(painter, visible, QColor(0, 0, 0, 48));
    }
    if (look.outlines) {
        paintOutlines(painter, map_, tileSize, visible);
        markings().paintOutlines(painter, tileSize, visible);
    }
    if (look.villages) {
        paintRealm(painter, map_, geometry(tileSize), visible);
    }
    if (const GamePicture* game = gamePicture(look);
        game != nullptr && game->paintBuildings(painter, tileSize, visible)) {
        return;
    }
    if (!markings().paintPlaces(painter, look.builtInStyle(), tileSize, visible)) {
        paintBadges(painter, map_, tileSize, visible);
    }
}

void MapPainter::paint(QPainter& painter, const MapLook& look, int tileSize) const {
    paint(painter, look, tileSize, TileRect::at({}, map_.size));
}

std::optional<TileSignatures> MapPainter::signatures(const MapLook& look, int tileSize,
                                                     TileRect visible) const {
    visible = visible.clippedTo(map_.size);
    const bool onlyIllustrated = look.shownStyle() == MapStyle::Illustrated && look.overlay.empty() &&
                                 markings().restingOverlay().empty();
    return onlyIllustrated && !visible.empty() && illustration() != nullptr
               ? illustration()->signatures(tileSize, visible)
               : std::nullopt;
}

QImage MapPainter::thumbnail(const MapLook& look, int side) const {
    const int tiles = std::max(map_.size.width, map_.size.height);
    const int tileSize =
        std::max((side + tiles - 1) / tiles, geometry(1).sideCount() > 4 ? smallestThumbnailHex : 1);
    QImage image(geometry(tileSize).sizeOf(map_.size), QImage::Format_RGB32);
    QPainter painter(&image);
    paint(painter, look, tileSize);
    painter.end();
    return image.scaled(proportionsOf(map_).scaled(side, side, Qt::KeepAspectRatio).expandedTo({1, 1}),
                        Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

MapPainter MapPainter::swatch(Layer::Cell terrain, MapStyle style) const {
    std::vector<TileClass> classes = map_.terrain().classes;
    if (style != MapStyle::Flat && illustration() != nullptr) {
        classes[terrain].art = illustration()->artOf(classes[terrain]);
    }
    return MapPainter({.kind = map_.kind,
                       .variant = map_.variant,
                       .size = {1, 1},
                       .layers = {{map_.terrain().id, std::move(classes), {terrain}}},
                       .ground = map_.ground,
                       .artSet = map_.artSet});
}

bool MapPainter::paintClass(QPainter& painter, MapStyle style, const Layer& layer, Layer::Cell cell,
                            int tileSize) const {
    return style == MapStyle::Flat
               ? markings().paintFlatClass(painter, layer, cell, tileSize)
               : illustration() != nullptr && illustration()->paintClass(painter, layer, cell, tileSize);
}

std::vector<MapSign> MapPainter::signs(const MapLook& look, int tileSize, TileRect area) const {
    const Layer* numbers = findOverlay(map_, look.overlay);
    if (numbers != nullptr && !showsAreas(*numbers)) {
        return {};
    }
    std::vector<MapSign> key = markings().signs(look.style == MapStyle::Flat, tileSize, area);
    if (const GamePicture* game = gamePicture(look)) {
        game->redraw(key, map_);
    }
    return key;
}

const GamePicture* MapPainter::gamePicture(const MapLook& look) const {
    if (look.shownStyle() != MapStyle::Game || look.art->source().kind != map_.kind) {
        return nullptr;
    }
    if (!gamePicture_ || gamePicture_->art() != look.art) {
        gamePicture_ = std::make_shared<const GamePicture>(map_, look.art);
    }
    return gamePicture_.get();
}

MapPainter MapPainter::keyed(const MapLook& look) const {
    const Layer* numbers = findOverlay(map_, look.overlay);
    if (numbers == nullptr) {
        return *this;
    }
    Layer key = classified(*numbers);
    for (TileClass& value : key.classes) {
        value.name.insert(
            0, key.classes.size() <= mostNamedValues && numbers->numbers->yes.empty() ? key.name + ' ' : "");
    }
    return MapPainter({.size = map_.size, .layers = {key}});
}

void MapPainter::paintGround(QPainter& painter, const MapLook& look, int tileSize, TileRect visible) const {
    if (const GamePicture* game = gamePicture(look); game != nullptr && game->tiles() != nullptr) {
        return game->paintGround(painter, *this, tileSize, visible);
    }
    if (look.style != MapStyle::Flat && illustration() != nullptr) {
        illustration()->paint(painter, tileSize, visible);
        return;
    }
    paintFlatTiles(painter, map_, tileSize, visible);
    if (look.patterns) {
        paintPatterns(painter, map_, tileSize, visible);
    }
    if (!markings().paintFlatDetail(painter, tileSize, visible)) {
        paintLayerDots(painter, map_, tileSize, visible);
    }
}

const Illustration* MapPainter::illustration() const {
    if (const auto illustrate = illustration_ ? nullptr : artOfKind(map_.kind).illustrate) {
        illustration_ = illustrate(map_);
    }
    return illustration_.get();
}

const Markings& MapPainter::markings() const {
    if (const auto mark = markings_ ? nullptr : artOfKind(map_.kind).mark) {
        markings_ = mark(map_);
    }
    if (!markings_) {
        markings_ = std::make_shared<const Markings>();
    }
    return *markings_;
}

QSize proportionsOf(const Map& map) {
    return TileGeometry(map.shape, 120).sizeOf(map.size);
}

bool showsAreas(const Layer& numbers) {
    return numbers.numbers->labels || !numbers.numbers->yes.empty();
}

MapOverlay highlightOverlay(const std::vector<Tile>& tiles, const Map& map, Highlight strength) {
    const bool bold = strength == Highlight::Bold;
    BitPlane lit(map.size);
    for (const Tile tile : tiles) {
        lit.set(tile);
    }
    const std::vector<Tile> ringed = tiles.size() <= mostRingedTiles ? tiles : std::vector<Tile>();
    return [lit, ringed, bold, shape = map.shape, wraps = map.wraps](QPainter& painter, int tileSize,
                                                                     TileRect visible) {
        const TileGeometry geometry(shape, tileSize);
        const auto isLit = [&](Tile position) {
            const Tile tile = shownAt(lit.size(), wraps, position);
            return tile.y == position.y && (wraps || tile.x == position.x) && lit.test(tile);
        };
        painter.save();
        painter.setClipRect(geometry.boundsOf(visible.clippedTo(lit.size())), Qt::IntersectClip);
        geometry.tint(painter, visible.grown(1),
                      [&](Tile tile) { return isLit(tile) ? 0 : qRgba(20, 24, 30, bold ? 104 : 64); });
        painter.setRenderHint(QPainter::Antialiasing, geometry.sideCount() > 4);
        painter.setPen(bold ? QPen(QColor(0xFF2FB3U), std::clamp(tileSize / 8, 1, 3)) : QPen(Qt::white, 1));
        painter.drawLines(geometry.borders(visible.grown(1), isLit));
        if (tileSize <= litRingRadius) {
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setPen(QPen(Qt::white, 2));
            painter.setBrush(Qt::NoBrush);
            for (const Tile tile : ringed) {
                painter.drawEllipse(geometry.centreOf(tile), litRingRadius, litRingRadius);
            }
        }
        painter.restore();
    };
}

} // namespace lw::app
