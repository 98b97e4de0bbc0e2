#include "app/map_art/map_key.h"

#include "app/map_art/building_painter.h"
#include "app/map_art/game/game_picture.h"
#include "app/map_art/legend.h"
#include "app/paint/qt_values.h"
#include "core/kinds/village/layout/layout_map.h"

#include <QPainter>

namespace lw::app {
namespace {

// In heights of a terrain's row.
constexpr double buildingRow = 1.5;
constexpr double buildingSwatch = 1.36;
constexpr double buildingsHeading = 1.5;
/// A key may be this tall beside any map.
constexpr double alwaysRoomFor = 12;
constexpr double widestKeyName = 12;

constexpr int mostKeyColumns = 6;

/// Just the terrain of an area. It keeps every class, since art knows them by position.
Map terrainWithin(const Map& map, TileRect area) {
    Map part = {.kind = map.kind,
                .variant = map.variant,
                .size = area.size(),
                .layers = {{map.terrain().id, map.terrain().classes, {}}},
                .ground = map.ground,
                .artSet = map.artSet};
    Layer& terrain = part.layers.front();
    forEachTile(area, [&](Tile tile) { terrain.cells.push_back(map.terrainAt(tile)); });
    return part;
}

std::vector<QString> namesOfTerrainsOn(const Map& map) {
    const std::vector<int> counts = tileCounts(map.terrain());
    std::vector<QString> names;
    for (std::size_t index = 0; index < counts.size(); ++index) {
        if (counts[index] > 0) {
            names.push_back(qt(map.terrain().classes[index].name));
        }
    }
    return names;
}

/// A few tiles like the map's middle one.
Map bareGroundOf(const Map& map) {
    Map plot = terrainWithin(map, TileRect::at({map.size.width / 2, map.size.height / 2}, {1, 1}));
    plot.size = {2, 2};
    const Layer::Cell middle = plot.terrainAt({0, 0});
    plot.layers.front().cells.assign(plot.size.area(), middle);
    return plot;
}

MapPainter aloneOn(Map ground, Marker building, MapStyle style) {
    // A flat one is only its initials, which should be alike in size.
    building.footprint = style == MapStyle::Flat ? GridSize{2, 2} : building.footprint;
    building.tile = {};
    building.problem.clear();
    ground.markers = {std::move(building)};
    return MapPainter(std::move(ground));
}

int rowsFor(std::size_t entries, int columns) {
    return (static_cast<int>(entries) + columns - 1) / columns;
}

} // namespace

MapKey::MapKey(const MapPainter& terrains, const Map& built, TileRect area, MapLook look, const Theme& theme,
               int unit, int height)
    : terrains_(terrainWithin(terrains.map(), area)), ground_(bareGroundOf(built)), look_(std::move(look)),
      theme_(theme), unit_(unit) {
    const auto idOf = [](const BuildingRow& row) { return row.swatch.map().markers.front().id; };
    for (const Marker& building : village::buildingsOn(built)) {
        if (!building.area().overlaps(area)) {
            continue;
        }
        if (const auto known = std::ranges::find(buildings_, building.id, idOf); known != buildings_.end()) {
            ++known->count;
        } else {
            buildings_.push_back({aloneOn(ground_.map(), building, look_.style), qt(building.label), 1});
        }
    }
    std::ranges::stable_sort(buildings_, [](const BuildingRow& one, const BuildingRow& other) {
        return one.name.compare(other.name, Qt::CaseInsensitive) < 0;
    });
    while (columns_ < mostKeyColumns && heightIn(columns_) > std::max(height * 5 / 4, units(alwaysRoomFor))) {
        ++columns_;
    }
    // Several columns have no shares.
    columnWidth_ = units(columns_ == 1 ? 7 : 4);
    for (const QString& name : namesOfTerrainsOn(terrains_.map())) {
        columnWidth_ = std::max(columnWidth_, words(name).width() + units(columns_ == 1 ? 5.5 : 3.2));
    }
    for (const BuildingRow& row : buildings_) {
        columnWidth_ =
            std::max(columnWidth_, std::min(words(row.name).width(), units(widestKeyName)) + units(3.4));
    }
}

void MapKey::paint(QPainter& painter, QPoint corner) const {
    const LegendPlan plan{{corner, size()}, unit_, columns_, AbsentTerrains::LeftOut};
    paintLegendNames(painter, terrains_, look_, plan, theme_);
    paintLegendCounts(painter, terrains_.map(), nullptr, plan, theme_);
    if (buildings_.empty()) {
        return;
    }
    corner.ry() += terrainsHeight(columns_);
    TextBlock heading = words("Buildings");
    heading.font.setWeight(QFont::DemiBold);
    heading.paint(painter, corner + QPoint(0, units(0.6)), size().width());
    corner.ry() += units(buildingsHeading);
    const int rows = rowsFor(buildings_.size(), columns_);
    int index = 0;
    for (const BuildingRow& row : buildings_) {
        painter.save();
        painter.translate(corner +
                          QPoint(index / rows * (columnWidth_ + gap()), index % rows * units(buildingRow)));
        paintBuilding(painter, row);
        painter.restore();
        ++index;
    }
}

int MapKey::terrainsHeight(int columns) const {
    return rowsFor(namesOfTerrainsOn(terrains_.map()).size(), columns) * unit_;
}

int MapKey::heightIn(int columns) const {
    return terrainsHeight(columns) +
           (buildings_.empty()
                ? 0
                : units(buildingsHeading) + rowsFor(buildings_.size(), columns) * units(buildingRow));
}

TextBlock MapKey::words(const QString& text) const {
    return {text, figureFont(units(0.54)), theme_.text};
}

void MapKey::paintBuilding(QPainter& painter, const BuildingRow& row) const {
    const int side = units(buildingSwatch);
    const int nameWidth = columnWidth_ - units(3.4);
    TextBlock name = words(row.name);
    // Two lines fit a row.
    while (name.heightIn(nameWidth) > units(buildingRow) && name.font.pixelSize() > 1) {
        name.font.setPixelSize(name.font.pixelSize() - 1);
    }
    name.paint(painter, {units(1.75), (side - name.heightIn(nameWidth)) / 2}, nameWidth);
    TextBlock count = words(QString::number(row.count));
    count.alignment = Qt::AlignRight;
    count.paint(painter, {0, (side - count.heightIn(columnWidth_)) / 2}, columnWidth_);
    paintSwatch(painter, row.swatch, side);
}

void MapKey::paintSwatch(QPainter& painter, const MapPainter& swatch, int side) const {
    painter.setClipRect(QRect(0, 0, side, side), Qt::IntersectClip);
    ground_.paint(painter, look_, (side + 1) / 2);
    const Marker& building = swatch.map().markers.front();
    const GamePicture* game = swatch.gamePicture(look_);
    // The game's sprite may rise above its footprint.
    const QRectF box = game != nullptr && !game->sprites().empty()
                           ? game->sprites().front().box
                           : QRectF(0, 0, building.footprint.width, building.footprint.height);
    const int tileSize = std::max(static_cast<int>(side / std::max(box.width(), box.height())), 1);
    painter.translate((QPointF(side, side) / 2 - box.center() * tileSize).toPoint());
    if (game == nullptr || !game->paintBuilding(painter, building, tileSize)) {
        paintBuildings(painter, swatch.map().markers, look_.builtInStyle(), tileSize, building.area());
    }
}

} // namespace lw::app
