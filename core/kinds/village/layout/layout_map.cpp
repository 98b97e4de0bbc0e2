#include "core/kinds/village/layout/layout_map.h"

#include "core/base/ids.h"
#include "core/kinds/village/layout/clearing.h"
#include "core/kinds/village/layout/hauls.h"
#include "core/kinds/village/sites.h"
#include "core/map/failing_clause.h"

#include <fmt/format.h>

namespace lw::village {
namespace {

Tile middleOf(GridSize size) {
    return {size.width / 2, size.height / 2};
}

bool encloses(TileRect outer, TileRect inner) {
    return outer.contains(inner.first) && outer.contains(inner.last);
}

void applyPaint(Map& map, const Paint& paint, std::optional<TileRect> protectedArea) {
    forEachTile(map.size, [&](Tile tile) {
        if (const auto terrain = paint.at(tile);
            terrain && !(protectedArea && protectedArea->contains(tile))) {
            map.layers.front().cells[map.size.indexOf(tile)] = static_cast<Layer::Cell>(*terrain);
        }
    });
}

} // namespace

Map withLayout(const Rules& rules, Map generated, const Layout& layout) {
    Map map = std::move(generated);
    map.walk = layout.walk;
    if (layout.imported) {
        map.size = layout.imported->extent();
        map.layers.front().cells.assign(map.size.area(), 0);
        map.zones.front().area = importedClearing(rules, map.size);
        map.markers.clear();
        applyPaint(map, *layout.imported, std::nullopt);
    }
    applyPaint(map, layout.paint, clearingOf(map));
    if (layout.imported || layout.paint.count() > 0) {
        // They speak of the generated tiles.
        map.warnings.clear();
    }
    if (const auto warning = clearingWarning(rules, layout)) {
        map.warnings.push_back(*warning);
    }
    const std::size_t first = map.markers.size();
    for (const PlacedBuilding& placed : layout.buildings) {
        map.markers.push_back(buildingAt(rules, placed.building, placed.corner));
    }
    for (Marker& marker : std::span(map.markers).subspan(first)) {
        marker.problem = siteRefusal(rules, map, marker, &marker).value_or("");
    }
    return map;
}

Marker buildingAt(const Rules& rules, const std::string& id, Tile corner) {
    const auto marker = [&](const auto& building) {
        return Marker{.type = buildingMarker,
                      .id = id,
                      .tile = corner,
                      .footprint = building.footprint,
                      .label = building.name};
    };
    const Building* building = findById(rules.buildings, id);
    return building != nullptr ? marker(*building) : marker(*findById(rules.placement.civic, id));
}

std::optional<std::string> siteRefusal(const Rules& rules, const Map& map, const Marker& building,
                                       const Marker* ignored) {
    const TileRect area = building.area();
    const Building* producer = findById(rules.buildings, building.id);
    if (!encloses(TileRect::at({}, map.size), area)) {
        return "would reach over the map's edge";
    }
    if (producer == nullptr && !encloses(clearingOf(map), area)) {
        return "must stand in the clearing";
    }
    if (producer != nullptr && !rules.placement.openClearing && clearingOf(map).overlaps(area)) {
        return "may not stand in the clearing";
    }
    for (const Marker& other : buildingsOn(map)) {
        if (&other != ignored && other.area().overlaps(area)) {
            return fmt::format("overlaps the {} at {}, {}", other.label, other.tile.x, other.tile.y);
        }
    }
    auto refusal = failingClause(rules.placement.ground, map, area);
    if (refusal || producer == nullptr) {
        return refusal;
    }
    refusal = failingClause(producer->site, map, area);
    if (!refusal && map.walk.reachable) {
        refusal = failingClause({SiteRule::Form::Reachable}, map, area);
    }
    if (!refusal && !Hauls(map).from(area)) {
        refusal = "needs a walk to the stockpile; none leads there";
    }
    return refusal;
}

std::span<const Marker> buildingsOn(const Map& map) {
    return {std::ranges::find(map.markers, buildingMarker, &Marker::type), map.markers.end()};
}

std::vector<PlacedBuilding> startingBuildings(const Rules& rules, GridSize map) {
    const auto& [hall, stockpile, granary] = rules.placement.civic;
    const auto centredOn = [](Tile middle, const CivicBuilding& building) {
        return middle - middleOf(building.footprint);
    };
    const Tile yard = centredOn(middleOf(map), stockpile);
    std::vector<PlacedBuilding> placed{
        {hall.id, {centredOn(middleOf(map), hall).x, yard.y - hall.footprint.height - 1}},
        {stockpile.id, yard},
        {granary.id, {yard.x + stockpile.footprint.width + 1, yard.y}}};
    for (PlacedBuilding& building : placed) {
        building.corner = {std::max(building.corner.x, 0), std::max(building.corner.y, 0)};
    }
    return placed;
}

Tile haulTarget(const Map& map) {
    const std::span<const Marker> buildings = buildingsOn(map);
    const auto stockpile = std::ranges::find(buildings, stockpileId, &Marker::id);
    return stockpile != buildings.end() ? stockpile->tile + middleOf(stockpile->footprint)
                                        : middleOf(map.size);
}

} // namespace lw::village
