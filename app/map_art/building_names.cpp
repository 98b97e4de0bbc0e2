#include "app/map_art/building_names.h"

#include "app/map_art/tile_geometry.h"
#include "app/paint/qt_values.h"
#include "app/paint/theme.h"

#include <QPainter>

#include <array>

namespace lw::app {
namespace {

constexpr int smallestNamedTile = 11;
/// How far one name reaches for others of its type, in pixels.
constexpr int sharedNameReach = 110;
/// A longer name is cut.
constexpr int widestBuildingName = 220;

QFont buildingNameFont(int tileSize) {
    return figureFont(std::clamp(8 + tileSize / 7, 10, 16), QFont::Medium);
}

/// Best first: at its foot, over its head, and on it.
std::array<QRect, 3> platesFor(const QRect& plot, QSize size, QSize map) {
    const int left =
        std::clamp(plot.center().x() - size.width() / 2, 0, std::max(map.width() - size.width(), 0));
    const auto at = [&](int top) {
        return QRect({left, std::clamp(top, 0, std::max(map.height() - size.height(), 0))}, size);
    };
    return {at(plot.bottom() - size.height() / 5), at(plot.top() - size.height()),
            at(plot.bottom() + 1 - size.height())};
}

} // namespace

std::vector<BuildingName> placeBuildingNames(std::span<const Marker> buildings, GridSize map, int tileSize) {
    // A building that fills its map is a swatch, which a key names.
    if (tileSize < smallestNamedTile || buildings.empty() ||
        std::max(buildings.front().footprint.width, buildings.front().footprint.height) >= map.width) {
        return {};
    }
    const TileGeometry geometry(GridShape::Square, tileSize);
    const QFontMetrics metrics(buildingNameFont(tileSize));
    std::vector<const Marker*> owners(map.area());
    for (const Marker& building : buildings) {
        forEachTile(building.area().clippedTo(map),
                    [&](Tile tile) { owners[map.indexOf(tile)] = &building; });
    }
    std::vector<BuildingName> names;
    for (const Marker& building : buildings) {
        const QString text = metrics.elidedText(qt(building.label), Qt::ElideRight, widestBuildingName);
        const QRect plot = geometry.boundsOf(building.area());
        const QSize size(metrics.horizontalAdvance(text) + 8, metrics.height() + 1);
        const bool isSmall = std::min(plot.width(), plot.height()) < sharedNameReach;
        if (isSmall && std::ranges::any_of(names, [&](const BuildingName& other) {
                return (other.plate.center() - plot.center()).manhattanLength() < sharedNameReach &&
                       other.text == text;
            })) {
            continue;
        }
        const auto isFree = [&](const QRect& plate) {
            bool hides = false;
            const QRect core = plate.adjusted(3, 3, -3, -3);
            forEachTile(
                TileRect{geometry.tileAt(core.topLeft()), geometry.tileAt(core.bottomRight())}.clippedTo(map),
                [&](Tile tile) {
                    const Marker* owner = owners[map.indexOf(tile)];
                    hides = hides || (owner != nullptr && owner != &building);
                });
            return !hides && std::ranges::none_of(names, [&](const BuildingName& other) {
                return other.plate.intersects(plate);
            });
        };
        const auto plates = platesFor(plot, size, geometry.sizeOf(map));
        if (const auto* plate = std::ranges::find_if(plates, isFree); plate != plates.end()) {
            names.push_back({text, *plate});
        }
    }
    return names;
}

void paintBuildingNames(QPainter& painter, std::span<const BuildingName> names, int tileSize,
                        TileRect visible) {
    const QRect sight = TileGeometry(GridShape::Square, tileSize).boundsOf(visible);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(buildingNameFont(tileSize));
    painter.setBrush(QColor(34, 28, 20, 180));
    for (const BuildingName& name : names) {
        if (name.plate.intersects(sight)) {
            painter.setPen(Qt::NoPen);
            painter.drawRoundedRect(name.plate, 4, 4);
            painter.setPen(Qt::white);
            painter.drawText(name.plate, Qt::AlignCenter | Qt::TextDontClip, name.text);
        }
    }
    painter.restore();
}

} // namespace lw::app
