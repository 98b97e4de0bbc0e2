#include "core/kinds/village/steps/blueprint.h"

namespace lw::village {
namespace {

bool mayPaint(const Step& step, const GeneratorConstants& constants, ClassSet present) {
    if (!step.enabled || (step.where && lackingClasses(*step.where, present))) {
        return false;
    }
    switch (step.type) {
    case StepType::Noise:
        return noiseThreshold(step) < Millionths::whole(1);
    case StepType::Woodland: {
        const WoodlandBlueprint woods(step, constants);
        return std::min(woods.edgeThreshold, woods.innerThreshold) < Millionths::whole(1);
    }
    case StepType::Clumps:
        return clumpCount(step, constants) > 0;
    case StepType::Edge:
        return step.whole(Setting::Depth) > 0;
    case StepType::Rim:
        return step.whole(Setting::Width) > 0 && step[Slot::Targets].overlaps(present);
    case StepType::Path:
        return step[Slot::Targets].overlaps(present);
    case StepType::Water:
    case StepType::Starters:
        break;
    }
    return true;
}

} // namespace

bool followsValue(const Step& step) {
    return step.type == StepType::Woodland || step.type == StepType::Water ||
           (step.type == StepType::Noise && !step[Setting::Threshold].number) ||
           (step.type == StepType::Clumps && !step[Setting::Count].number);
}

Millionths noiseThreshold(const Step& step) {
    return step[Setting::Threshold].number.value_or(Millionths::whole(1) -
                                                    step.value * step.number(Setting::Slope));
}

WoodlandBlueprint::WoodlandBlueprint(const Step& step, const GeneratorConstants& constants)
    : edgeThreshold(step.number(Setting::EdgeThreshold) - step.value * step.number(Setting::Slope)),
      innerThreshold(step.number(Setting::InnerThreshold) - step.value * step.number(Setting::Slope)),
      bandDepth{(step.number(Setting::BandBase) + step.value * step.number(Setting::BandSlope)).count *
                constants.size / 2} {}

WaterBlueprint::WaterBlueprint(const Step& step)
    : river(step.value > step.number(Setting::RiverAbove)),
      riverHalfWidth(step.number(Setting::RiverBase) + step.value * step.number(Setting::RiverSlope)),
      pondRadius(step.whole(Setting::PondBase) +
                 static_cast<int>(roundedQuotient((step.value * step.number(Setting::PondSlope)).count,
                                                  Millionths::one))) {}

int clumpCount(const Step& step, const GeneratorConstants& constants) {
    if (step[Setting::Count].number || step.value.count == 0) {
        return step.whole(Setting::Count);
    }
    const int radius = step.whole(Setting::Radius);
    const std::int64_t count = roundedQuotient(step.value.count * constants.grid().area(),
                                               step.number(Setting::AreaFactor).count * radius * radius);
    return std::max(1, static_cast<int>(count));
}

int clumpsOf(Terrain terrain, std::span<const Step> steps, const GeneratorConstants& constants) {
    int clumps = 0;
    for (const Step& step : steps) {
        if (step.enabled && step.type == StepType::Clumps && step.terrain() == terrain) {
            clumps += clumpCount(step, constants);
        }
    }
    return clumps;
}

ClassSet possibleTerrains(std::span<const Step> steps, const GeneratorConstants& constants, Terrain ground) {
    ClassSet possible;
    possible.add(indexOf(ground));
    for (const Step& step : steps) {
        if (mayPaint(step, constants, possible)) {
            const bool bridgesNothing =
                step.type == StepType::Path && !step[Slot::Crossed].overlaps(possible);
            possible.bits |= (bridgesNothing ? step[Slot::Main] : step.painted()).bits;
        }
    }
    return possible;
}

} // namespace lw::village
