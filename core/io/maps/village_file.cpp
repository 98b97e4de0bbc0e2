#include "core/io/maps/village_file.h"

#include "core/base/ids.h"
#include "core/kinds/village/layout/clearing.h"
#include "core/kinds/village/layout/layout_map.h"
#include "core/project/layouts.h"

#include <QFileInfo>
#include <fmt/format.h>

namespace lw::io {
namespace {

/// A name that is a number would be taken for an id.
std::optional<TileKey> sharedKeyOf(const TileMeaning& meaning) {
    const std::string& name = meaning.sharedName();
    return name.empty() || parseNumber(name) ? std::nullopt
                                             : std::optional(TileKey{ownKeyOf(meaning).set, name});
}

std::string firstFewOf(std::vector<std::string> items) {
    if (constexpr std::size_t listed = 4; items.size() > listed + 1) {
        items[listed] = fmt::format("{} more", items.size() - listed);
        items.resize(listed + 1);
    }
    return listInWords(items);
}

std::map<std::string, std::string> buildingIdsByWord(const village::Rules& rules) {
    std::map<std::string, std::string> ids;
    const auto add = [&ids](const auto& buildings) {
        for (const auto& building : buildings) {
            ids.emplace(looseWord(building.name), building.id);
        }
        for (const auto& building : buildings) {
            ids[looseWord(building.id)] = building.id;
            ids[building.id] = building.id;
        }
    };
    add(rules.buildings);
    add(rules.placement.civic);
    ids.erase("");
    return ids;
}

std::vector<std::string> buildingsNamedBy(const GridObject& object,
                                          const std::map<std::string, std::string>& ids) {
    std::vector<std::string> named;
    for (const std::string& name : object.names) {
        const auto found = ids.find(ids.contains(name) ? name : looseWord(name));
        if (found != ids.end() && std::ranges::count(named, found->second) == 0) {
            named.push_back(found->second);
        }
    }
    return named;
}

std::string objectInWords(const GridObject& object) {
    const auto name = std::ranges::find_if_not(object.names, &std::string::empty);
    return fmt::format("{} at {}, {}", name != object.names.end() ? inQuotes(*name) : "one without a name",
                       object.area.first.x, object.area.first.y);
}

} // namespace

TileKey ownKeyOf(const TileMeaning& meaning) {
    if (!meaning.origin.set.empty()) {
        return {meaning.origin.set, meaning.origin.idInSet};
    }
    return {meaning.owner == IdOwner::File ? "ids" : "map_ids", meaning.id};
}

int recallMeanings(const Project& project, std::vector<TileMeaning>& meanings) {
    int recalled = 0;
    for (TileMeaning& meaning : meanings) {
        auto terrain = tileAnswer(project, ownKeyOf(meaning));
        if (const auto shared = sharedKeyOf(meaning); shared && !terrain) {
            terrain = tileAnswer(project, *shared);
        }
        if (terrain) {
            meaning.terrain = terrain;
            ++recalled;
        }
    }
    return recalled;
}

Edits editsToRemember(const Project& project, const std::vector<TileMeaning>& meanings) {
    std::map<TileKey, std::optional<village::Terrain>> answers;
    for (const TileMeaning& meaning : meanings) {
        std::optional<village::Terrain> usual = meaning.recognised(project.village().terrains);
        if (const auto shared = sharedKeyOf(meaning)) {
            // The commonest tile answers for its name, unless it is known as an exception.
            const auto forName = tileAnswer(project, ownKeyOf(meaning)) ? tileAnswer(project, *shared)
                                 : meaning.terrain != usual             ? meaning.terrain
                                                                        : std::nullopt;
            if (const auto answer = answers.try_emplace(*shared, forName).first->second) {
                usual = answer;
            }
        }
        answers[ownKeyOf(meaning)] = meaning.terrain != usual ? meaning.terrain : std::nullopt;
    }
    return tileAnswerEdits(project, answers);
}

FoundBuildings buildingsIn(const TileGrid& grid, const village::Rules& rules) {
    const std::map<std::string, std::string> ids = buildingIdsByWord(rules);
    FoundBuildings found;
    std::map<std::string, std::vector<std::string>> remarks;
    for (const GridObject& object : grid.objects) {
        const std::vector<std::string> named = buildingsNamedBy(object, ids);
        const auto remark = [&](const std::string& what) { remarks[what].push_back(objectInWords(object)); };
        if (named.empty()) {
            remark(object.isBuilding ? "Left out, as the project has no such building"
                                     : "Left out, as they aren't buildings");
        } else if (!grid.size.contains(object.area.first)) {
            remark("Left out, as they are off the map");
        } else if (found.placed.size() == village::maxPlacedBuildings) {
            remark(fmt::format("Left out, as a layout holds {} buildings", village::maxPlacedBuildings));
        } else {
            found.placed.push_back({named.front(), object.area.first});
            if (named.size() > 1) {
                remark("Read by their id, though their name or class is another building's");
            }
            if (!object.area.empty() &&
                object.area != village::buildingAt(rules, named.front(), object.area.first).area()) {
                remark("Given the project's footprint, from their north-west corner");
            }
        }
    }
    for (const auto& [what, objects] : remarks) {
        found.notices.push_back(fmt::format("{}: {}.", what, firstFewOf(objects)));
    }
    return found;
}

Result<OpenedVillage> openVillage(const Project& project, const QString& path, VillageFileOptions options) {
    const village::Rules& rules = project.village();
    options.grid.emptyIsTile = std::ranges::any_of(
        options.assignments, [](const std::string& given) { return given.rfind('=') == 0; });
    auto grid = loadTileGrid(path, options.grid);
    if (!grid) {
        return fail(grid.error());
    }
    OpenedVillage opened{.meanings = tileMeanings(*grid, rules.terrains)};
    std::vector<std::string>& notices = grid->notices;
    if (const int recalled = recallMeanings(project, opened.meanings); recalled > 0) {
        notices.push_back(fmt::format("The project remembers the terrain of {}.", counted(recalled, "id")));
    }
    const auto unmatched = assignMeanings(opened.meanings, options.assignments, rules.terrains);
    if (!unmatched) {
        return failWithin("--tile", unmatched.error());
    }
    std::ranges::copy(*unmatched, std::back_inserter(notices));
    if (grid->levels.size() > 1 && !options.grid.level) {
        notices.push_back(
            fmt::format("The first level was read; --level chooses among {}.", firstFewOf(grid->levels)));
    }
    const auto biome = indexOfId(rules.biomes, options.biome.value_or(grid->biome), "biome");
    if (!biome && options.biome) {
        return failWithin("--biome", biome.error());
    }
    if (!biome && !grid->biome.empty()) {
        notices.push_back(
            fmt::format("The project has no biome {}, so {} stands in; choose one with --biome.",
                        inQuotes(grid->biome), rules.biomes.front().shortName));
    }
    auto terrain = terrainOf(*grid, opened.meanings, rules.terrains);
    if (!terrain) {
        for (const std::string& notice : notices) {
            terrain.error().push_back({"", notice});
        }
        return failWithin(path.toStdString(), terrain.error());
    }
    const FoundBuildings buildings = buildingsIn(*grid, rules);
    std::ranges::copy(buildings.notices, std::back_inserter(notices));
    opened.layout = {.name = QFileInfo(path).fileName().toStdString(),
                     .biome = biome.value_or(0),
                     .seed = options.seed.value_or(grid->seed.value_or(1)),
                     .imported = *terrain,
                     .buildings = buildings.placed,
                     .walk = grid->walk};
    if (options.clearCentre) {
        village::clearCentre(rules, opened.layout);
    }
    for (const std::string& notice : notices) {
        opened.notices.push_back(path.toStdString() + ": " + notice);
    }
    return opened;
}

village::Layout asNewLayout(const Project& project, const village::Layout& opened) {
    village::Layout layout = newLayout(project, opened.name, opened.biome, opened.seed, opened.imported);
    layout.walk = opened.walk;
    if (!opened.buildings.empty()) {
        layout.buildings = opened.buildings;
    }
    return layout;
}

} // namespace lw::io
