#include "core/kinds/village/parameters.h"

#include "core/base/text.h"

#include <fmt/format.h>

#include <utility>

namespace lw::village {
namespace {

constexpr Millionths sliderStep{1000};
/// More ticks than this would run together.
constexpr std::size_t maxTicks = 24;

struct ValueSlider {
    double max;
    /// With {} for the terrain.
    const char* help;
};

/// For the types that follow a terrain value, in their order.
constexpr std::array<ValueSlider, 4> valueSliders{{
    {0.7, "Lowers the noise threshold above which a tile is {}."},
    {0.7, "Deepens the band of {} round the edge, and lowers the threshold everywhere."},
    {0.25, "Sets the pond's radius or, above the cut-off, the river's width."},
    {0.08, "Sets the number of {} clumps."},
}};

std::string amountInWords(const Step& step, const GeneratorConstants& constants) {
    switch (step.type) {
    case StepType::Noise: {
        const Millionths threshold = noiseThreshold(step);
        if (threshold.count < 0 || threshold.count >= Millionths::one) {
            return threshold.count < 0 ? "everywhere" : "none";
        }
        return "noise above " + shortNumber(threshold.toDouble());
    }
    case StepType::Woodland:
        return fmt::format("band {} tiles deep",
                           fixedNumber(WoodlandBlueprint(step, constants).bandDepth.toDouble(), 1));
    case StepType::Water: {
        const WaterBlueprint water(step);
        return water.river
                   ? fmt::format("river, {} tiles wide", shortNumber(2 * water.riverHalfWidth.toDouble(), 1))
                   : fmt::format("pond, radius {}", water.pondRadius);
    }
    default:
        return clumpCount(step, constants) == 0 ? "no clumps" : counted(clumpCount(step, constants), "clump");
    }
}

/// Changes exactly where a clump, a pond size or the river appears.
int discreteOutcome(const Step& step, const GeneratorConstants& constants) {
    if (step.type == StepType::Water) {
        const WaterBlueprint water(step);
        return water.river ? 0 : water.pondRadius;
    }
    return step.type == StepType::Clumps ? clumpCount(step, constants) : 0;
}

std::vector<double> ticksOf(Step step, const GeneratorConstants& constants, double max) {
    std::vector<double> ticks;
    step.value = {};
    int previous = discreteOutcome(step, constants);
    for (step.value = sliderStep; step.value <= Millionths::from(max); step.value = step.value + sliderStep) {
        const int outcome = discreteOutcome(step, constants);
        if (std::exchange(previous, outcome) != outcome) {
            ticks.push_back(step.value.toDouble());
        }
    }
    return ticks.size() <= maxTicks ? ticks : std::vector<double>();
}

std::string shoreInWords(const Step& step) {
    const double depth = step.whole(Setting::Depth);
    const double swing = depth * step.number(Setting::Roughness).toDouble();
    const long least = std::max(std::lround(depth - swing), 1L);
    const long most = std::lround(depth + swing);
    return depth == 0      ? "none"
           : least == most ? counted(most, "tile") + " deep"
                           : fmt::format("{} to {} tiles deep", least, most);
}

std::string sidesInWords(const Step& step) {
    std::vector<std::string> sides;
    step.facing.forEach([&](std::size_t side) { sides.push_back(mapSideIds[side]); });
    return sides.empty() ? counted(step.whole(Setting::Sides), "side") : "the " + listInWords(sides);
}

bool hasEffect(const Step& step, Setting setting) {
    switch (setting) {
    case Setting::Slope:
    case Setting::AreaFactor:
        return followsValue(step);
    case Setting::Sides:
        return step.facing.bits == 0;
    default:
        return true;
    }
}

std::string settingConsequence(const Step& step, Setting setting, const GeneratorConstants& constants) {
    switch (setting) {
    case Setting::Threshold:
    case Setting::Count:
        return followsValue(step) ? "from the biome's value" : "";
    case Setting::Slope:
        return step.type == StepType::Noise ? amountInWords(step, constants) : "";
    case Setting::BandBase:
    case Setting::BandSlope:
    case Setting::RiverAbove:
    case Setting::AreaFactor:
        return amountInWords(step, constants);
    case Setting::RiverBase:
    case Setting::RiverSlope:
        return WaterBlueprint(step).river ? amountInWords(step, constants) : "no river here";
    case Setting::PondBase:
    case Setting::PondSlope:
        return WaterBlueprint(step).river ? "no pond here" : amountInWords(step, constants);
    case Setting::EdgeThreshold:
        return "noise above " + shortNumber(WoodlandBlueprint(step, constants).edgeThreshold.toDouble());
    case Setting::InnerThreshold:
        return "noise above " + shortNumber(WoodlandBlueprint(step, constants).innerThreshold.toDouble());
    case Setting::Radius:
    case Setting::GroveRadius:
    case Setting::OutcropRadius:
        return counted(2 * step.whole(setting) + 1, "tile") + " across";
    case Setting::Gap:
        return counted(constants.clearRadius + step.whole(setting), "tile") + " from the centre";
    case Setting::Depth:
        return shoreInWords(step);
    default:
        return {};
    }
}

} // namespace

std::vector<Parameter> terrainParameters(const Rules& rules, const Biome& biome) {
    std::vector<Parameter> parameters;
    for (const Terrain terrain : rules.tuned) {
        const auto step = std::ranges::find_if(biome.steps, [terrain](const Step& candidate) {
            return candidate.enabled && candidate.terrain() == terrain && followsValue(candidate);
        });
        const bool used = step != biome.steps.end();
        const ValueSlider slider = used ? valueSliders[static_cast<std::size_t>(step->type)]
                                        : ValueSlider{0.2, "No step of this biome reads the {} value."};
        const double max = rules.terrains.sliders[terrain].value_or(slider.max);
        parameters.push_back(
            {.path = terrainValuePath(biome, rules.terrains[terrain]),
             .name = rules.terrains[terrain].name,
             .help = fmt::format(fmt::runtime(slider.help), rules.terrains.word(terrain)),
             .allowed = terrainValueRange,
             .slider = {0, max},
             .step = sliderStep.toDouble(),
             .ticks = used ? ticksOf(*step, rules.generator, max) : std::vector<double>(),
             .consequence = used ? amountInWords(*step, rules.generator) : "not used here",
             .color = rules.terrains[terrain].color,
             .automatic = rules.terrains.sliders[terrain] ? std::nullopt : std::optional(0.0)});
    }
    return parameters;
}

std::string stepSummary(const Rules& rules, const Step& step) {
    if (!step.enabled) {
        return "off";
    }
    switch (step.type) {
    case StepType::Clumps:
        return amountInWords(step, rules.generator) +
               (clumpCount(step, rules.generator) > 0
                    ? fmt::format(" of radius {}", step.whole(Setting::Radius))
                    : "");
    case StepType::Starters:
        return settingConsequence(step, Setting::Gap, rules.generator);
    case StepType::Edge:
        return fmt::format("{} on {}", shoreInWords(step), sidesInWords(step));
    case StepType::Rim:
        return fmt::format("{} around {}", counted(step.whole(Setting::Width), "tile"),
                           rules.terrains.words(step[Slot::Targets]));
    case StepType::Path:
        return "to " + rules.terrains.words(step[Slot::Targets]);
    default:
        return amountInWords(step, rules.generator);
    }
}

std::vector<StepSetting> stepSettings(const Rules& rules, const Biome& biome, std::size_t step) {
    const Step& tuned = biome.steps[step];
    std::vector<StepSetting> settings;
    for (const SettingInfo& info : infoOf(tuned.type).settings) {
        if (!hasEffect(tuned, info.setting)) {
            continue;
        }
        const SettingValue& given = tuned[info.setting];
        const bool overridden = tuned.isOverridden(info.key);
        Parameter parameter =
            info.parameter(given.constant.empty() ? stepPath(tuned, overridden ? &biome : nullptr) / info.key
                                                  : rulesPath() / "generator" / given.constant);
        parameter.section = tuned.name;
        parameter.consequence = settingConsequence(tuned, info.setting, rules.generator);
        const double value = given.number ? given.number->toDouble()
                             : info.setting == Setting::Count
                                 ? clumpCount(tuned, rules.generator)
                                 : std::max(noiseThreshold(tuned).toDouble(), 0.0);
        settings.push_back({info.setting, std::move(parameter), value, !given.number,
                            std::holds_alternative<std::monostate>(info.fallback), overridden});
    }
    return settings;
}

std::vector<Parameter> stepParameters(const Rules& rules, const Biome& biome) {
    std::vector<Parameter> parameters;
    for (std::size_t index = 0; index < biome.steps.size(); ++index) {
        const Step& step = biome.steps[index];
        for (const StepSetting& setting :
             step.enabled ? stepSettings(rules, biome, index) : std::vector<StepSetting>()) {
            const auto add = [&](const Biome* owner, const std::string& section) {
                Parameter& added = parameters.emplace_back(setting.parameter);
                added.path = stepPath(step, owner) / infoOf(step.type)[setting.setting].key;
                added.section = section;
                added.automatic = setting.value;
            };
            // A constant has a slider of its own, and what this biome overrides hides the shared value.
            if (!setting.overridden && step[setting.setting].constant.empty()) {
                add(nullptr, step.name);
            }
            add(&biome, step.name + " in this biome");
        }
    }
    return parameters;
}

} // namespace lw::village
