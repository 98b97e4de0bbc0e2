#include "core/project/step_edits.h"

#include "core/base/ids.h"
#include "core/kinds/village/metrics.h"
#include "core/kinds/village/steps/step_types.h"
#include "core/kinds/village/village_kind.h"
#include "core/survey/condition.h"

#include <nlohmann/json.hpp>

namespace lw {
namespace {

/// Null leaves the key to its default.
Edits setStepKey(const Project& project, StepTarget target, const char* key, const Json& value) {
    const village::Step& step = project.village().steps[target.step];
    if (target.scope == StepScope::ThisBiome) {
        return {Edit::setJson(stepPath(step, &project.village().biomes[target.biome]) / key, value)};
    }
    Edits edits = dropStepOverride(project, target, key);
    if (!value.is_null()) {
        edits.push_back(Edit::setJson(stepPath(step) / key, value));
    } else if (project.find(stepPath(step) / key) != nullptr) {
        edits.push_back(Edit::remove(stepPath(step) / key));
    }
    return edits;
}

bool isNamedElsewhere(const village::Rules& rules, std::size_t step, village::Setting setting) {
    const std::string& constant = rules.steps[step][setting].constant;
    const auto namesIt = [&](const std::vector<village::Step>& steps) {
        return std::ranges::any_of(steps, [&](const village::Step& other) {
            return std::ranges::any_of(other.settings, [&](const village::SettingValue& value) {
                return value.constant == constant && &value != &steps[step][setting];
            });
        });
    };
    return constant == "size" || constant == "clear_radius" || namesIt(rules.steps) ||
           std::ranges::any_of(rules.biomes, namesIt, &village::Biome::steps);
}

Json chosenIds(ClassSet chosen, const std::vector<std::string>& ids) {
    Json list;
    chosen.forEach([&](std::size_t index) { list.push_back(ids[index]); });
    return list;
}

} // namespace

Edits setStepSetting(const Project& project, StepTarget target, village::Setting setting,
                     std::optional<double> value) {
    const village::Rules& rules = project.village();
    const village::Step& step = rules.steps[target.step];
    const village::SettingInfo& info = infoOf(step.type)[setting];
    if (value && target.scope == StepScope::AllBiomes && !step[setting].constant.empty() &&
        !isNamedElsewhere(rules, target.step, setting)) {
        Edits edits = dropStepOverride(project, target, info.key);
        edits.push_back(Edit::setNumber(village::rulesPath() / "generator" / step[setting].constant, *value));
        return edits;
    }
    return setStepKey(project, target, info.key,
                      !value                               ? Json()
                      : info.type == ParameterType::Switch ? Json(*value != 0)
                                                           : jsonNumber(*value));
}

Edits setStepEnabled(const Project& project, StepTarget target, bool enabled) {
    const village::Rules& rules = project.village();
    const village::Step& step = rules.steps[target.step];
    if (target.scope == StepScope::AllBiomes) {
        Edits edits = setStepKey(project, target, "enabled", enabled ? Json() : Json(false));
        for (std::size_t biome = 0; biome < rules.biomes.size(); ++biome) {
            if (biome != target.biome) {
                std::ranges::move(dropStepOverride(project, {target.step, biome}, "enabled"),
                                  std::back_inserter(edits));
            }
        }
        if (enabled && step.biomes) {
            edits.push_back(Edit::remove(stepPath(step) / "biomes"));
        }
        return edits;
    }
    if (step.enabled && step.biomes) {
        const std::uint64_t own = std::uint64_t{1} << target.biome;
        const Json ids =
            chosenIds({enabled ? step.biomes->bits | own : step.biomes->bits & ~own}, idsOf(rules.biomes));
        Edits edits = dropStepOverride(project, target, "enabled");
        edits.push_back(Edit::setJson(stepPath(step) / "biomes", ids.is_null() ? Json::array() : ids));
        return edits;
    }
    return enabled == step.enabled ? dropStepOverride(project, target, "enabled")
                                   : setStepKey(project, target, "enabled", enabled);
}

Edits setStepKeep(const Project& project, StepTarget target, bool keep) {
    if (target.scope == StepScope::ThisBiome && keep == project.village().steps[target.step].keep) {
        return dropStepOverride(project, target, "keep");
    }
    return setStepKey(project, target, "keep",
                      keep || target.scope == StepScope::ThisBiome ? Json(keep) : Json());
}

Edits setStepRule(const Project& project, StepTarget target, const SiteRule& rule) {
    return setStepKey(project, target, "where",
                      rule == SiteRule() ? Json()
                                         : siteRuleJson(rule, idsOf(project.village().terrains.classes)));
}

Edits setStepTerrains(const Project& project, StepTarget target, village::Slot slot, ClassSet terrains) {
    const village::SlotInfo& info = infoOf(project.village().steps[target.step].type)[slot];
    const Json ids = chosenIds(terrains, idsOf(project.village().terrains.classes));
    return setStepKey(project, target, info.key, info.takesSeveral() || ids.is_null() ? ids : ids.front());
}

Edits setStepFacing(const Project& project, StepTarget target, ClassSet sides) {
    return setStepKey(project, target, "facing", chosenIds(sides, village::mapSideIds));
}

Edits dropStepOverride(const Project& project, StepTarget target, std::string_view key) {
    const village::Biome& biome = project.village().biomes[target.biome];
    const village::Step& step = biome.steps[target.step];
    if (key.empty() ? step.overrides.empty() : !step.isOverridden(key)) {
        return {};
    }
    // Nothing empty is left behind, so that undoing a change by hand gives the project as it was.
    const JsonPath path = stepPath(step, &biome);
    if (!key.empty() && step.overrides.size() > 1) {
        return {Edit::remove(path / key)};
    }
    return {Edit::remove(withoutAssumedMark(*project.find(path.parent())).size() > 1 ? path : path.parent())};
}

Edits moveStep(const Project& project, std::size_t step, std::size_t position) {
    const village::Rules& rules = project.village();
    std::vector<village::Step> steps = rules.steps;
    const village::Step& moved = rules.steps[step];
    position = std::min(position, steps.size() - 1);
    steps.erase(steps.begin() + static_cast<std::ptrdiff_t>(step));
    const auto placed = steps.insert(steps.begin() + static_cast<std::ptrdiff_t>(position), moved);
    placed->stage = std::min(std::max(moved.stage, position > 0 ? placed[-1].stage : 0),
                             position + 1 < steps.size() ? placed[1].stage : rules.stages.size());
    Edits edits{Edit::setJson(village::rulesPath() / "step_order", idsOf(steps))};
    for (std::size_t index = 0; index < steps.size(); ++index) {
        // A step that names no stage has that of the one before.
        const JsonPath path = stepPath(steps[index]) / "stage";
        const bool named = project.find(path) != nullptr;
        if (named ? index == position && placed->stage != moved.stage
                  : index == 0 || steps[index].stage != steps[index - 1].stage) {
            edits.push_back(Edit::setText(path, rules.stages[steps[index].stage].id));
        }
    }
    return edits;
}

std::vector<std::size_t> stepsBehind(const Project& project, const Check& check, std::size_t biome) {
    const auto* test = std::get_if<SeedCheck>(&check.test);
    if (test == nullptr || test->source.kind != village::kindId) {
        return {};
    }
    const std::vector<village::Metric> metrics = metricsOf(project.village());
    const std::vector<village::Step>& steps = project.village().biomes[biome].steps;
    const Condition condition = Condition::parse(test->where, **project.kind(village::kindId)).value();
    std::vector<std::size_t> behind;
    for (const MetricIndex index : condition.metrics) {
        const auto terrain = metrics[static_cast<std::size_t>(index)].terrain;
        for (std::size_t step = 0; terrain && step < steps.size(); ++step) {
            if (steps[step].enabled && steps[step].painted().contains(indexOf(*terrain)) &&
                std::ranges::count(behind, step) == 0) {
                behind.push_back(step);
            }
        }
    }
    std::ranges::stable_partition(
        behind, [&](std::size_t step) { return steps[step].type == village::StepType::Clumps; });
    return behind;
}

} // namespace lw
