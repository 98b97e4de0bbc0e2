#include "core/planner/assumed.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace lw::planner {
namespace {

void collectAssumed(const Json& value, const JsonPath& path, std::vector<JsonPath>& found) {
    if (isAssumed(value)) {
        found.push_back(path);
    } else if (value.is_structured()) {
        for (const auto& member : value.items()) {
            collectAssumed(member.value(), path / member.key(), found);
        }
    }
}

} // namespace

std::vector<AssumedGroup> assumedValues(const Project& project, const Request& request,
                                        const std::vector<bool>& useful) {
    const village::Rules& rules = project.village();
    const realm::Planning& planning = project.realm().planning;
    std::vector<AssumedGroup> groups;
    const auto add = [&](const std::string& name, const JsonPath& parent,
                         std::initializer_list<std::string_view> keys) {
        if (groups.empty() || groups.back().name != name) {
            groups.push_back({name, {}});
        }
        for (const std::string_view key : keys) {
            if (const Json* value = project.find(parent / key)) {
                collectAssumed(*value, parent / key, groups.back().paths);
            }
        }
    };
    const auto addForBuildings = [&](const std::string& name, std::initializer_list<std::string_view> keys) {
        for (const village::Building& building : rules.buildings) {
            if (std::ranges::any_of(building.outputs,
                                    [&](const village::Ingredient& made) { return useful[made.good]; })) {
                add(name, buildingPath(building), keys);
            }
        }
    };
    add("the basket", realm::basketPath(planning.baskets[request.basket]), {"goods"});
    add("the ration", realm::planningPath(), {"ration"});
    if (planning.ration > 0) {
        add("the ration", realm::planningPath(), {"variety", "foods"});
    }
    if (request.buildings == planning.buildings) {
        add("the number of buildings", realm::planningPath(), {"buildings"});
    }
    if (request.loss == planning.loss) {
        add("the loss", realm::planningPath(), {"loss"});
    }
    addForBuildings("rates", {"amount", "cycle_seconds", "inputs", "boost", "by_products"});
    add("rates", village::rulesPath(), {"production"});
    addForBuildings("upkeep", {"upkeep"});
    if (request.workers) {
        addForBuildings("workers", {"workers"});
    }
    if (request.workers && request.workers == planning.workers) {
        add("workers", realm::planningPath(), {"workers"});
    }
    for (const village::Biome& biome : rules.biomes) {
        add("biomes", biomePath(biome), {"productivity", "terrain"});
    }
    addForBuildings("what fits on a map", {"width", "height", "site"});
    add("what fits on a map", village::rulesPath(), {"generator", "placement.ground"});
    std::erase_if(groups, [](const AssumedGroup& group) { return group.paths.empty(); });
    return groups;
}

} // namespace lw::planner
