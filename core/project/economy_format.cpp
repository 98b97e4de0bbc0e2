#include "core/project/economy_format.h"

#include "core/project/project.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace lw {
namespace {

bool hasNewCosts(const Project& project, const JsonPath& building, const village::Costs& costs) {
    const auto isSet = [&](const char* key) {
        return !isAssumedConstruction(building / key, *project.find(building / key));
    };
    return costs.workers > 0 || !costs.upkeep.empty() || (!costs.build.empty() && isSet("build_cost")) ||
           (costs.buildSeconds > 0 && isSet("build_seconds"));
}

void addIfLacking(Json& root, const JsonPath& path, Json value) {
    const Json* holder = findJson(root, path.parent());
    const Json* held = findJson(root, path);
    if (holder != nullptr && holder->is_object() && (held == nullptr || held->is_null())) {
        const_cast<Json&>(withoutAssumedMark(*holder))[path.lastKey()] = std::move(value);
    }
}

} // namespace

bool hasNewEconomy(const Project& project) {
    const village::Rules& rules = project.village();
    const realm::Planning& planning = project.realm().planning;
    const auto isCostly = [&](const auto& building) {
        return hasNewCosts(project, buildingPath(building), building.costs);
    };
    return !rules.hasGoods() || !rules.hasBiomes() || planning.workers ||
           std::ranges::any_of(planning.baskets, &realm::Basket::automatic) ||
           std::ranges::any_of(rules.buildings,
                               [](const village::Building& each) { return each.outputs.size() != 1; }) ||
           std::ranges::any_of(rules.buildings, isCostly) ||
           std::ranges::any_of(rules.placement.civic, isCostly) ||
           std::ranges::any_of(rules.modifierSets,
                               [](const village::ModifierSet& set) { return !set.modifiers.byGood.empty(); });
}

bool isAssumedConstruction(const JsonPath& path, const Json& value) {
    const std::string key = path.lastKey();
    return (key == "build_cost" || key == "build_seconds") &&
           (isAssumed(value) || (value.is_object() && std::all_of(value.begin(), value.end(), isAssumed)));
}

void makeRoomInEconomy(const Edit& edit, Json& root) {
    if (!edit.value || edit.value->is_null() || !village::rulesPath().covers(edit.path)) {
        return;
    }
    const std::vector<std::string> keys = edit.path.keys();
    const JsonPath parent = edit.path.parent();
    if (keys.size() == 4 && keys[1] == "buildings") {
        if (keys[3] == "output") {
            addIfLacking(root, parent / "amount", assumedNumber(1));
        }
        if (keys[3] == "output" || (keys[3] == "inputs" && !edit.value->empty())) {
            addIfLacking(root, parent / "cycle_seconds", assumedNumber(120));
        }
    } else if (keys.size() >= 5) {
        const std::string& holder = keys[keys.size() - 2];
        if (holder == "by_products" || holder == "upkeep" || holder == "build_cost" ||
            (holder == "goods" && keys[1] == "modifier_sets")) {
            addIfLacking(root, parent, Json::object());
        }
    }
}

} // namespace lw
