#include "app/render/map_painter.h"

#include "app/render/building_painter.h"
#include "app/render/flat_style.h"
#include "app/render/map_marks.h"
#include "app/render/qt_values.h"
#include "core/classic/world_map.h"
#include "core/grid/bit_plane.h"
#include "core/map/overlay.h"
#include "core/village/layout_map.h"
#include "core/village/village_kind.h"

#include <QPainter>

namespace lw::app {
namespace {

constexpr int smallestGridTile = 4;
/// A longer legend is in columns, which have room for the number alone.
constexpr std::size_t mostNamedValues = 8;

/// Null for a kind without art, which is then drawn flat.
std::unique_ptr<Illustration> illustrate(const Map& map) {
    return map.kind == village::kindId   ? illustrateVillage(map)
           : map.kind == classic::kindId ? illustrateClassic(map)
                                         : nullptr;
}

void paintGrid(QPainter& painter, int tileSize, TileRect visible) {
    const QColor color(0, 0, 0, 48);
    const QRect area(visible.first.x * tileSize, visible.first.y * tileSize, visible.size().width * tileSize,
                     visible.size().height * tileSize);
    for (int x = std::max(visible.first.x, 1); x <= visible.last.x; ++x) {
        painter.fillRect(x * tileSize, area.top(), 1, area.height(), color);
    }
    for (int y = std::max(visible.first.y, 1); y <= visible.last.y; ++y) {
        painter.fillRect(area.left(), y * tileSize, area.width(), 1, color);
    }
}

void paintOutlines(QPainter& painter, const Map& map, int tileSize) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    QPen pen(QColor(255, 255, 255, 150), std::clamp(tileSize / 12.0, 1.0, 3.0));
    pen.setDashPattern({4, 4});
    painter.setPen(pen);
    for (const Zone& zone : map.zones) {
        painter.drawRect(QRectF(zone.area.first.x * tileSize, zone.area.first.y * tileSize,
                                zone.area.size().width * tileSize, zone.area.size().height * tileSize));
    }
    pen.setColor(QColor(40, 30, 20, 150));
    pen.setDashPattern({2, 3});
    painter.setPen(pen);
    for (const Marker& marker : map.markers) {
        if (marker.dropped) {
            const double radius = (marker.radius + 0.3) * tileSize;
            painter.drawEllipse(QPointF(marker.tile.x + 0.5, marker.tile.y + 0.5) * tileSize, radius, radius);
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
    if (const Layer* numbers = findOverlay(map_, look.overlay)) {
        paintFlatTiles(painter, map_, tileSize, visible);
        paintValues(painter, map_, classified(*numbers), tileSize, visible);
    } else if (look.style == MapStyle::Illustrated && illustration() != nullptr) {
        illustration()->paint(painter, tileSize, visible);
    } else {
        paintFlatTiles(painter, map_, tileSize, visible);
        if (look.patterns) {
            paintPatterns(painter, map_, tileSize, visible);
        }
        paintLayerDots(painter, map_, tileSize, visible);
    }
    if (look.grid && tileSize >= smallestGridTile) {
        paintGrid(painter, tileSize, visible);
    }
    if (look.outlines) {
        paintOutlines(painter, map_, tileSize);
    }
    paintBadges(painter, map_, tileSize, visible);
    paintBuildings(painter, village::buildingsOn(map_), look.style, tileSize, visible);
}

void MapPainter::paint(QPainter& painter, const MapLook& look, int tileSize) const {
    paint(painter, look, tileSize, TileRect::at({}, map_.size));
}

QImage MapPainter::thumbnail(const MapLook& look, int side) const {
    const int tiles = std::max(map_.size.width, map_.size.height);
    const int tileSize = std::max((side + tiles - 1) / tiles, 1);
    QImage image(map_.size.width * tileSize, map_.size.height * tileSize, QImage::Format_RGB32);
    QPainter painter(&image);
    paint(painter, look, tileSize);
    painter.end();
    return image.scaled(side, side, Qt::KeepAspectRatio, Qt::SmoothTransformation);
}

MapPainter MapPainter::swatch(Layer::Cell terrain) const {
    return MapPainter({.kind = map_.kind,
                       .size = {1, 1},
                       .layers = {{map_.terrain().id, map_.terrain().classes, {terrain}}},
                       .ground = map_.ground});
}

bool MapPainter::paintClass(QPainter& painter, const Layer& layer, Layer::Cell cell, int tileSize) const {
    return illustration() != nullptr && illustration()->paintClass(painter, layer, cell, tileSize);
}

MapPainter MapPainter::keyed(const MapLook& look) const {
    const Layer* numbers = findOverlay(map_, look.overlay);
    if (numbers == nullptr) {
        return *this;
    }
    Layer key = classified(*numbers);
    for (TileClass& value : key.classes) {
        value.name.insert(0, key.classes.size() <= mostNamedValues ? key.name + ' ' : "");
    }
    return MapPainter({.size = map_.size, .layers = {key}});
}

const Illustration* MapPainter::illustration() const {
    if (!illustration_) {
        illustration_ = illustrate(map_);
    }
    return illustration_.get();
}

MapOverlay highlightOverlay(const std::vector<Tile>& tiles, GridSize size) {
    BitPlane lit(size);
    for (const Tile tile : tiles) {
        lit.set(tile);
    }
    return [lit](QPainter& painter, int tileSize, TileRect visible) {
        const int edge = std::clamp(tileSize / 8, 1, 3);
        const QColor outline(0xFF2FB3U);
        const auto unlit = [&](Tile tile) { return !lit.size().contains(tile) || !lit.test(tile); };
        forEachTile(visible.clippedTo(lit.size()), [&](Tile tile) {
            const QRect box(tile.x * tileSize, tile.y * tileSize, tileSize, tileSize);
            if (unlit(tile)) {
                painter.fillRect(box, QColor(20, 24, 30, 84));
                return;
            }
            const int inset = tileSize - edge;
            const std::array<std::pair<Tile, QMargins>, 4> sides{{{{-1, 0}, {0, 0, inset, 0}},
                                                                  {{1, 0}, {inset, 0, 0, 0}},
                                                                  {{0, -1}, {0, 0, 0, inset}},
                                                                  {{0, 1}, {0, inset, 0, 0}}}};
            for (const auto& [step, margins] : sides) {
                if (unlit(tile + step)) {
                    painter.fillRect(box - margins, outline);
                }
            }
        });
    };
}

} // namespace lw::app
