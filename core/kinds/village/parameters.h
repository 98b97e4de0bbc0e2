#pragma once

#include "core/kinds/village/rules.h"
#include "core/kinds/village/steps/step_types.h"

// The sliders of terrain values and of steps, with their consequences in words.
namespace lw::village {

/// A slider for each of the biome's terrain values, with its ticks.
std::vector<Parameter> terrainParameters(const Rules& rules, const Biome& biome);

/// What a biome's step makes, in a few words: "2 clumps of radius 3", "2 tiles around water", "off".
std::string stepSummary(const Rules& rules, const Step& step);

/// One number of a step, as one biome has it.
struct StepSetting {
    Setting setting;
    /// Its path is where the value in force comes from: the biome, the step or a constant. That place is
    /// empty for a setting that the step leaves out.
    Parameter parameter;
    double value = 0;
    /// The biome's terrain value decides it, and `value` is what that gives.
    bool followsValue = false;
    /// It could be left to the terrain value.
    bool mayFollowValue = false;
    bool overridden = false;
};

/// `step` is a position in the rules' steps. Settings that have no effect as things stand are left out.
std::vector<StepSetting> stepSettings(const Rules& rules, const Biome& biome, std::size_t step);

/// Sliders for the settings of the biome's running steps: for this biome, and for all where no constant's
/// slider does that.
std::vector<Parameter> stepParameters(const Rules& rules, const Biome& biome);

} // namespace lw::village
