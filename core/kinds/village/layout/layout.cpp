#include "core/kinds/village/layout/layout.h"

#include "core/base/ids.h"
#include "core/kinds/village/rules.h"
#include "core/map/annotation.h"

#include <nlohmann/json.hpp>

namespace lw::village {
namespace {

Layout readLayout(const Reader& in, const Terrains& terrains, const std::vector<std::string>& biomeIds,
                  const std::vector<std::string>& buildingIds) {
    Layout layout{
        .id = in.key(), .name = in["name"].name(), .biome = in["biome"].oneOf(biomeIds, "biome").value_or(0)};
    if (const auto seed = parseSeed(in["seed"].text())) {
        layout.seed = *seed;
    } else if (!in["seed"].hasProblems()) {
        in["seed"].report(seed.error().front().message);
    }
    if (const Reader imported = in["imported"]; imported.present()) {
        layout.imported = Paint::read(imported, terrains);
        const int tiles = layout.imported->count();
        if (!imported.hasProblems() && (tiles == 0 || tiles != layout.imported->extent().area())) {
            imported.report("must give every tile of a rectangle");
        }
    }
    layout.paint = Paint::read(in["paint"], terrains);
    for (const auto& [key, rule] : walkRuleKeys) {
        layout.walk.*rule = in[key].present() && in[key].flag();
    }
    constexpr NumberRange coordinates{0, Paint::maxSide - 1};
    for (const Reader& placed : in["buildings"].items({0, maxPlacedBuildings})) {
        layout.buildings.push_back(
            {buildingIds[placed["building"].oneOf(buildingIds, "building").value_or(0)],
             {placed["x"].integer(coordinates), placed["y"].integer(coordinates)}});
    }
    readAnnotations(in);
    return layout;
}

constexpr const char* drawnAtKey = "drawn_at_size";

/// How far the centre has moved since the layout's coordinates were written.
int centreShift(const Rules& rules, const Layout& layout) {
    return layout.drawnAt ? rules.generator.size / 2 - *layout.drawnAt / 2 : 0;
}

std::vector<PlacedBuilding> shiftedBuildings(std::vector<PlacedBuilding> buildings, int tiles) {
    for (PlacedBuilding& placed : buildings) {
        placed.corner = {std::min(placed.corner.x + tiles, Paint::maxSide - 1),
                         std::min(placed.corner.y + tiles, Paint::maxSide - 1)};
    }
    return buildings;
}

Json placedJson(const PlacedBuilding& placed) {
    return {{"building", placed.building}, {"x", placed.corner.x}, {"y", placed.corner.y}};
}

/// Touches only the items that differ, so that other tools' keys in the rest survive.
void addBuildingEdits(const JsonPath& path, std::span<const PlacedBuilding> before,
                      std::span<const PlacedBuilding> after, Edits& edits) {
    std::size_t index = 0;
    const auto item = [&] { return path / std::to_string(index); };
    for (; index < after.size(); ++index) {
        while (before.size() > after.size() - index && before.front() != after[index]) {
            edits.push_back(Edit::remove(item()));
            before = before.subspan(1);
        }
        if (before.empty() || before.front().building != after[index].building) {
            edits.push_back(Edit::setJson(item(), placedJson(after[index])));
        } else if (before.front().corner != after[index].corner) {
            edits.push_back(Edit::setNumber(item() / "x", after[index].corner.x));
            edits.push_back(Edit::setNumber(item() / "y", after[index].corner.y));
        }
        before = before.subspan(before.empty() ? 0 : 1);
    }
    edits.insert(edits.end(), before.size(), Edit::remove(item()));
}

} // namespace

std::vector<Layout> readLayouts(const Reader& in, const Rules& rules) {
    const std::vector<std::string> biomeIds = idsOf(rules.biomes);
    std::vector<std::string> buildingIds = idsOf(rules.buildings);
    std::ranges::copy(idsOf(rules.placement.civic), std::back_inserter(buildingIds));
    std::vector<Layout> layouts;
    for (const Reader& entry : in.entries({0, maxLayouts})) {
        Layout& layout = layouts.emplace_back(readLayout(entry, rules.terrains, biomeIds, buildingIds));
        if (entry[drawnAtKey].present() && !layout.imported) {
            layout.drawnAt = entry[drawnAtKey].integer({1, Paint::maxSide});
            layout.paint.shift(centreShift(rules, layout));
            layout.buildings = shiftedBuildings(layout.buildings, centreShift(rules, layout));
        }
    }
    return layouts;
}

void anchorLayouts(const Edit& edit, Json& root) {
    const JsonPath size = rulesPath() / "generator" / "size";
    if (!edit.value || !edit.path.covers(size) || !(rulesPath() / "generator").covers(edit.path)) {
        return;
    }
    const Json* layouts = findJson(root, rulesPath() / "layouts");
    const Json* before = findJson(root, size);
    const Json* after = edit.path == size ? edit.value.get() : findJson(*edit.value, "size");
    if (layouts == nullptr || !layouts->is_object() || before == nullptr || after == nullptr) {
        return;
    }
    const Json old = withoutAssumedMark(*before);
    for (Json& layout : const_cast<Json&>(*layouts)) {
        if (layout.is_object() && !layout.contains("imported")) {
            layout[drawnAtKey] = layout.value(drawnAtKey, old);
            if (layout[drawnAtKey] == withoutAssumedMark(*after)) {
                layout.erase(drawnAtKey);
            }
        }
    }
}

JsonPath layoutPath(const Layout& layout) {
    return rulesPath() / "layouts" / layout.id;
}

Edits symbolEdits(const Terrains& terrains) {
    Edits edits;
    terrains.withoutSymbol.forEach([&](std::size_t index) {
        const TileClass& terrain = terrains.classes[index];
        edits.push_back(Edit::setText(terrainPath(terrain) / "symbol", {terrain.symbol}));
    });
    return edits;
}

Edits layoutEdits(const Rules& rules, const Layout& layout) {
    const JsonPath path = layoutPath(layout);
    const Layout* before = findById(rules.layouts, layout.id);
    Edits edits = symbolEdits(rules.terrains);
    if (before == nullptr) {
        Json fresh{{"name", ""},
                   {"biome", ""},
                   {"seed", ""},
                   {"buildings", Json::array()},
                   {"paint", Json::array()}};
        edits.push_back(Edit::setJson(path, std::move(fresh)));
    }
    if (layout.imported) {
        const std::vector<std::string> rows = layout.imported->rows(rules.terrains);
        if (before == nullptr || !before->imported || before->imported->rows(rules.terrains) != rows) {
            edits.push_back(Edit::setJson(path / "imported", rows));
        }
    }
    edits.push_back(Edit::setText(path / "name", layout.name));
    edits.push_back(Edit::setText(path / "biome", rules.biomes[layout.biome].id));
    edits.push_back(Edit::setText(path / "seed", std::to_string(layout.seed)));
    edits.push_back(Edit::setJson(path / "paint", layout.paint.rows(rules.terrains)));
    for (const auto& [key, rule] : walkRuleKeys) {
        if (layout.walk.*rule != (before != nullptr && before->walk.*rule)) {
            edits.push_back(layout.walk.*rule ? Edit::setFlag(path / key, true) : Edit::remove(path / key));
        }
    }
    // A village that has shrunk keeps the old coordinates, which have room for what is now off its edge.
    const int margin = std::max(-centreShift(rules, layout), 0);
    if (margin > 0) {
        edits.push_back(Edit::setNumber(path / drawnAtKey, *layout.drawnAt));
    } else if (before != nullptr && before->drawnAt) {
        edits.push_back(Edit::remove(path / drawnAtKey));
    }
    addBuildingEdits(path / "buildings",
                     before != nullptr ? shiftedBuildings(before->buildings, -centreShift(rules, *before))
                                       : std::vector<PlacedBuilding>(),
                     shiftedBuildings(layout.buildings, margin), edits);
    return edits;
}

} // namespace lw::village
