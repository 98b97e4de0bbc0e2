#pragma once

#include "core/project/checks.h"
#include "core/project/project.h"

// Tuning and ordering the village's steps. To add one see step_presets.h; to duplicate, rename or remove one,
// entries.h.
namespace lw {

enum class StepScope { ThisBiome, AllBiomes };

/// A step, as seen from one biome; both are positions in the rules. A change for all biomes drops this
/// biome's own value, so that the change shows, and leaves other biomes theirs.
struct StepTarget {
    std::size_t step = 0;
    std::size_t biome = 0;
    StepScope scope = StepScope::AllBiomes;
};

/// Nothing leaves a count or a threshold to the biome's terrain value. For all biomes, a constant that only
/// this setting names is changed in place.
Edits setStepSetting(const Project& project, StepTarget target, village::Setting setting,
                     std::optional<double> value);

/// For all biomes, it also drops every biome's say in the matter.
Edits setStepEnabled(const Project& project, StepTarget target, bool enabled);
Edits setStepKeep(const Project& project, StepTarget target, bool keep);
/// A rule without clauses is no rule.
Edits setStepRule(const Project& project, StepTarget target, const SiteRule& rule);
/// The step's type must have the slot.
Edits setStepTerrains(const Project& project, StepTarget target, village::Slot slot, ClassSet terrains);
/// Positions in village::mapSideIds; none leaves them to the seed.
Edits setStepFacing(const Project& project, StepTarget target, ClassSet sides);

/// Drops the biome's own value for one key or, given none, for all of them. The scope doesn't matter.
Edits dropStepOverride(const Project& project, StepTarget target, std::string_view key = {});

/// Gives the step that position in the order, and a neighbour's stage if it has left its own.
Edits moveStep(const Project& project, std::size_t step, std::size_t position);

/// The steps that paint the terrains that a village check measures, deposits first. `biome` is a position.
std::vector<std::size_t> stepsBehind(const Project& project, const Check& check, std::size_t biome);

} // namespace lw
