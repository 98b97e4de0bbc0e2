#include "tests/core/random_steps.h"

#include "core/kinds/village/steps/step_types.h"
#include "tests/support/projects.h"

#include <nlohmann/json.hpp>

namespace lw::test {
namespace {

Json anyTerrain(RandomStream& random) {
    constexpr std::array ids{"grass", "meadow", "trees", "water", "stone",
                             "iron",  "pitch",  "sand",  "clay",  "road"};
    return ids[random.below(ids.size())];
}

Json anyStepRule(RandomStream& random, int depth) {
    const int form = random.below(depth > 0 ? 8 : 5);
    if (form == 0) {
        return {{"reachable", random.below(6) > 0}};
    }
    if (form == 1) {
        const int from = random.below(14);
        return {{"centre", {{"from", from}, {"within", from + random.below(30)}}}};
    }
    if (form < 5) {
        const int within = random.below(2) * random.below(5);
        return {{"count", {anyTerrain(random), anyTerrain(random)}},
                {"from", random.below(2) * random.below(within + 1)},
                {"within", within},
                {form == 2 ? "at_least" : "at_most", form == 2 ? 1 : random.below(1 + 2 * within)}};
    }
    if (form == 5) {
        return {{"not", anyStepRule(random, depth - 1)}};
    }
    return {{form == 6 ? "all" : "any", {anyStepRule(random, depth - 1), anyStepRule(random, depth - 1)}}};
}

Json anySetting(RandomStream& random, const village::SettingInfo& info) {
    if (info.type == ParameterType::Switch) {
        return random.below(2) == 0;
    }
    // Mostly small, so that no step buries all the others.
    const double share = std::min(random.below(101), random.below(8) == 0 ? 100 : random.below(101)) / 100.0;
    const double value = info.slider.min + (info.slider.max - info.slider.min) *
                                               (info.name == std::string("Threshold") ? 1 - share : share);
    return jsonNumber(info.type == ParameterType::Whole ? std::round(value)
                                                        : std::round(1000 * value) / 1000);
}

Json anyTuning(RandomStream& random, const village::StepTypeInfo& type, bool whole) {
    Json step = Json::object();
    for (const village::SlotInfo& slot : type.terrainSlots) {
        if ((whole && slot.required) || random.below(3) > 0) {
            step[slot.key] = slot.takesSeveral() ? Json{anyTerrain(random), anyTerrain(random), "iron"}
                                                 : anyTerrain(random);
        }
    }
    for (const village::SettingInfo& setting : type.settings) {
        // The starters' own would mostly leave them no room.
        if (random.below(3) > 0 && type.id != "starters") {
            step[setting.key] = anySetting(random, setting);
        }
    }
    if (random.below(2) == 0) {
        step["where"] = anyStepRule(random, 2);
    }
    if (type.id == "edge" && random.below(3) == 0) {
        step["facing"] = {village::mapSideIds[random.below(4)], village::mapSideIds[random.below(4)]};
    }
    step["keep"] = random.below(4) == 0;
    step["enabled"] = random.below(12) > 0;
    return step;
}

} // namespace

Project projectWithRandomSteps(RandomStream& random, int size) {
    Json steps = Json::object();
    Json order = Json::array();
    Json overrides = Json::object();
    // Something for rims and paths to find.
    steps["iron"] = {{"type", "clumps"}, {"terrain", "iron"}, {"count", 5}, {"keep", random.below(2) == 0}};
    order.push_back("iron");
    for (int left = 4 + random.below(9); left > 0; --left) {
        const village::StepTypeInfo& type = village::stepTypes()[random.below(8)];
        const std::string id = type.id + std::to_string(left);
        steps[id] = anyTuning(random, type, true);
        steps[id]["type"] = type.id;
        order.push_back(id);
        if (random.below(3) == 0) {
            overrides[id] = anyTuning(random, type, false);
        }
    }
    return projectWith({R"(village.terrains.sand={"name": "Sand", "color": "#e6d6a0", "walkable": true})",
                        R"(village.terrains.clay={"name": "Clay", "color": "#b5714a"})",
                        R"(village.terrains.road={"name": "Road", "color": "#c2a272", "walkable": true})",
                        "village.generator.size=" + std::to_string(size), "village.steps=" + steps.dump(),
                        "village.generator.redraw_vanished=" + Json(random.below(2) == 0).dump(),
                        "village.step_order=" + order.dump(), "village.biomes.plains.terrain.clay=0.03",
                        "village.biomes.plains.steps=" + overrides.dump()});
}

} // namespace lw::test
