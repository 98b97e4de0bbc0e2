#include "core/kinds/village/constants.h"

#include "core/kinds/village/steps/step_types.h"
#include "core/map/generator_version.h"

namespace lw::village {
namespace {

constexpr NumberRange villageSizes{32, 256};
constexpr NumberRange clearRadii{1, 120};

/// A constant that the default steps name, and the setting that it is made for.
struct StepConstant {
    const char* key;
    const char* section;
    StepType type;
    Setting setting;
    /// Where the setting's own wouldn't tell it from its neighbours.
    const char* name = nullptr;
};

constexpr StepConstant stepConstants[] = {
    {"meadow_slope", "Meadow", StepType::Noise, Setting::Slope},
    {"meadow_scale", "Meadow", StepType::Noise, Setting::Scale},
    {"band_base", "Woodland", StepType::Woodland, Setting::BandBase},
    {"band_slope", "Woodland", StepType::Woodland, Setting::BandSlope},
    {"edge_threshold", "Woodland", StepType::Woodland, Setting::EdgeThreshold},
    {"inner_threshold", "Woodland", StepType::Woodland, Setting::InnerThreshold},
    {"trees_slope", "Woodland", StepType::Woodland, Setting::Slope},
    {"trees_scale", "Woodland", StepType::Woodland, Setting::Scale},
    {"detail_scale", "Noise", StepType::Noise, Setting::DetailScale},
    {"detail_share", "Noise", StepType::Noise, Setting::DetailShare},
    {"contrast", "Noise", StepType::Noise, Setting::Contrast},
    {"river_above", "Water", StepType::Water, Setting::RiverAbove},
    {"river_base", "Water", StepType::Water, Setting::RiverBase},
    {"river_slope", "Water", StepType::Water, Setting::RiverSlope},
    {"river_bend", "Water", StepType::Water, Setting::RiverBend},
    {"river_swing", "Water", StepType::Water, Setting::RiverSwing},
    {"pond_base", "Water", StepType::Water, Setting::PondBase},
    {"pond_slope", "Water", StepType::Water, Setting::PondSlope},
    {"stone_radius", "Deposits", StepType::Clumps, Setting::Radius, "Stone radius"},
    {"iron_radius", "Deposits", StepType::Clumps, Setting::Radius, "Iron radius"},
    {"pitch_radius", "Deposits", StepType::Clumps, Setting::Radius, "Pitch radius"},
    {"clump_area_factor", "Deposits", StepType::Clumps, Setting::AreaFactor},
    {"starter_gap", "Starters", StepType::Starters, Setting::Gap},
    {"grove_radius", "Starters", StepType::Starters, Setting::GroveRadius},
    {"outcrop_radius", "Starters", StepType::Starters, Setting::OutcropRadius},
};

} // namespace

GeneratorConstants readConstants(const Reader& in) {
    GeneratorConstants constants{.version = readGeneratorVersion(in, latestGeneratorVersion),
                                 .size = in["size"].integer(villageSizes),
                                 .clearRadius = in["clear_radius"].integer(clearRadii),
                                 .redrawVanished = in["redraw_vanished"].flag()};
    for (const StepConstant& constant : stepConstants) {
        const SettingInfo& setting = infoOf(constant.type)[constant.setting];
        if (setting.type == ParameterType::Whole) {
            in[constant.key].integer(setting.allowed);
        } else {
            in[constant.key].number(setting.allowed);
        }
    }
    if (const int largest = (constants.size + 1) / 2; constants.clearRadius > largest && !in.hasProblems()) {
        in["clear_radius"].report("leaves no room for any step: it must be at most " +
                                  std::to_string(largest) + " on a map of size " +
                                  std::to_string(constants.size));
    }
    return constants;
}

std::vector<Parameter> constantParameters(const JsonPath& path) {
    using enum ParameterType;
    std::vector<Parameter> parameters{
        {path / "redraw_vanished",
         "Redraw what falls in the clearing",
         "Draws a clump or pond again, up to 64 times, if all of it would fall in the clearing. It holds for "
         "every biome. A later step may still cover it, unless its own step keeps it.",
         "",
         Switch,
         {0, 1},
         {0, 1},
         1},
        {path / "size", "Size", "Tiles along each side of the map.", mapSection, Whole, villageSizes,
         villageSizes, 1},
        {path / "clear_radius",
         "Clear radius",
         "No step paints the tiles nearer to the centre than this, by Chebyshev distance.",
         mapSection,
         Whole,
         clearRadii,
         {1, 24},
         1}};
    for (const StepConstant& constant : stepConstants) {
        Parameter parameter = infoOf(constant.type)[constant.setting].parameter(path / constant.key);
        parameter.section = constant.section;
        parameter.name = constant.name != nullptr ? constant.name : parameter.name;
        parameters.push_back(std::move(parameter));
    }
    return parameters;
}

} // namespace lw::village
