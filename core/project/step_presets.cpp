#include "core/project/step_presets.h"

#include "core/base/ids.h"
#include "core/kinds/village/steps/step_types.h"
#include "core/project/embedded.h"
#include "core/project/entries.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace lw {
namespace {

/// A ready-made terrain, or a default one that the project has lost; null if there is none.
const Json* readyTerrain(const std::string& id) {
    const Json* preset = findJson(stepPresetsJson(), JsonPath("terrains") / id);
    return preset != nullptr ? preset
                             : findJson(defaultProjectJson(), village::rulesPath() / "terrains" / id);
}

/// Adds terrains one after another, each with a symbol of its own.
class TerrainAdder {
public:
    explicit TerrainAdder(village::Terrains terrains) : terrains_(std::move(terrains)) {}

    /// The id under which the project has it from now on: a default terrain may have been renamed.
    std::string require(const std::string& id, Edits& edits) {
        const auto renamed = std::ranges::find(terrains_.classes, id, &TileClass::art);
        if (terrains_.find(id) || renamed != terrains_.classes.end()) {
            return terrains_.find(id) ? id : renamed->id;
        }
        add(id, edits);
        return id;
    }

    void add(const std::string& id, Edits& edits) {
        std::ranges::move(symbolEdits(terrains_), std::back_inserter(edits));
        terrains_.withoutSymbol = {};
        Json json = *readyTerrain(id);
        json.erase("slider");
        terrains_.classes.push_back({.id = id, .name = json["name"], .symbol = terrains_.freeSymbol(id)});
        json["symbol"] = std::string{terrains_.classes.back().symbol};
        edits.push_back(Edit::setJson(village::terrainPath(terrains_.classes.back()), std::move(json)));
    }

    /// The same for the ids in a text, a list or a site rule.
    void requireAll(Json& ids, Edits& edits) {
        if (ids.is_string()) {
            ids = require(ids, edits);
        } else if (ids.is_structured()) {
            for (Json& part : ids) {
                requireAll(part, edits);
            }
        }
    }

    const std::string& nameOf(const std::string& id) const { return findById(terrains_.classes, id)->name; }

private:
    village::Terrains terrains_;
};

/// The first of the preset's terrains that no step paints yet, or else its first.
std::string presetTerrain(const village::Rules& rules, const Json& preset) {
    for (std::string id : preset["terrains"]) {
        const auto terrain = rules.terrains.find(id);
        if (!terrain || std::ranges::count(rules.steps, *terrain, &village::Step::terrain) == 0) {
            return id;
        }
    }
    return preset["terrains"].front();
}

/// After the last step of the first type that the preset names and the project has; or else last.
std::size_t presetPosition(const village::Rules& rules, const Json& preset) {
    for (const std::string type : preset["after"]) {
        for (std::size_t position = rules.steps.size(); position > 0; --position) {
            if (infoOf(rules.steps[position - 1].type).id == type) {
                return position;
            }
        }
    }
    return rules.steps.size();
}

} // namespace

std::vector<StepPreset> stepPresets() {
    std::vector<StepPreset> presets;
    for (const auto& preset : stepPresetsJson()["steps"].items()) {
        presets.push_back({preset.key(), preset.value()["name"], preset.value()["help"]});
    }
    return presets;
}

std::vector<TileClass> terrainPresets(const Project& project) {
    std::vector<TileClass> presets;
    for (const auto& preset : stepPresetsJson()["terrains"].items()) {
        const Json& json = preset.value();
        if (!project.village().terrains.find(preset.key())) {
            presets.push_back({.id = preset.key(),
                               .name = json["name"],
                               .color = *Color::parse(json["color"].get<std::string>()),
                               .art = json["art"],
                               .walkable = json["walkable"]});
        }
    }
    return presets;
}

Edits addTerrainPreset(const Project& project, const std::string& id) {
    Edits edits;
    TerrainAdder(project.village().terrains).add(id, edits);
    return edits;
}

Result<AddedStep> addStep(const Project& project, const NewStep& wanted) {
    const village::Rules& rules = project.village();
    if (const auto known = indexOfId(stepPresets(), wanted.preset, "preset"); !known) {
        return fail(known.error());
    }
    const Json& preset = stepPresetsJson()["steps"][wanted.preset];
    std::string terrain = wanted.terrain.empty() ? presetTerrain(rules, preset) : wanted.terrain;
    if (!rules.terrains.find(terrain) && readyTerrain(terrain) == nullptr) {
        return fail("", unknownName("terrain", terrain, idsOf(rules.terrains.classes)));
    }
    AddedStep added;
    TerrainAdder terrains(rules.terrains);
    terrain = terrains.require(terrain, added.edits);
    Json step{{"name", terrains.nameOf(terrain)}, {"type", ""}, {"terrain", terrain}};
    step.update(preset["step"]);
    for (const char* key : {"around", "bridge", "over", "where"}) {
        if (step.contains(key)) {
            terrains.requireAll(step[key], added.edits);
        }
    }
    if (step["type"] == infoOf(village::StepType::Path).id) {
        // An oasis is laid in clumps, but rivers and seas need no road.
        std::vector<village::Terrain> dug = rules.deposits;
        std::erase_if(dug, [&](village::Terrain deposit) {
            return std::ranges::any_of(rules.steps, [deposit](const village::Step& other) {
                return other.terrain() == deposit &&
                       (other.type == village::StepType::Water || other.type == village::StepType::Edge);
            });
        });
        step["to"] = dug.empty() ? std::vector{rules.terrains.classes.back().id} : rules.terrains.ids(dug);
    }
    if (!wanted.biome.empty()) {
        step["biomes"] = Json::array({wanted.biome});
    }
    const std::string stem = step["name"];
    std::string name = stem;
    for (int number = 2; std::ranges::count(rules.steps, name, &village::Step::name) > 0; ++number) {
        name = fmt::format("{} {}", stem, number);
    }
    step["name"] = name;
    added.id = suggestedId(project, EntryKind::Step, name);
    added.edits.push_back(Edit::setJson(entriesPath(EntryKind::Step) / added.id, std::move(step)));
    std::ranges::move(placeNewStep(rules, added.id, presetPosition(rules, preset)),
                      std::back_inserter(added.edits));
    return added;
}

Edits placeNewStep(const village::Rules& rules, const std::string& id, std::size_t position) {
    std::vector<std::string> order = idsOf(rules.steps);
    order.insert(order.begin() + static_cast<std::ptrdiff_t>(position), id);
    Edits edits{Edit::setJson(village::rulesPath() / "step_order", order)};
    std::string stream = id;
    for (int number = 2; std::ranges::count(rules.steps, stream, &village::Step::stream) > 0; ++number) {
        stream = fmt::format("{}_{}", id.substr(0, 36), number);
    }
    if (stream != id) {
        edits.push_back(Edit::setText(entriesPath(EntryKind::Step) / id / "stream", stream));
    }
    return edits;
}

} // namespace lw
