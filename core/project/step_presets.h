#pragma once

#include "core/project/project.h"

// Ready-made steps and terrains to add to a project. They are in resources/step_presets.json.
namespace lw {

struct StepPreset {
    std::string id;
    /// "A deposit".
    std::string name;
    std::string help;
};

std::vector<StepPreset> stepPresets();

/// The ready-made terrains whose ids the project doesn't have.
std::vector<TileClass> terrainPresets(const Project& project);

/// `id` is one of terrainPresets().
Edits addTerrainPreset(const Project& project, const std::string& id);

struct NewStep {
    std::string preset;
    /// The id of the only biome that it runs in; empty for all.
    std::string biome;
    /// The id of one of the project's terrains or of a ready-made one; empty for the preset's own choice.
    std::string terrain;
};

struct AddedStep {
    Edits edits;
    std::string id;
};

/// Adds the step where it belongs in the order, and any ready-made terrains that it names.
Result<AddedStep> addStep(const Project& project, const NewStep& wanted);

/// Puts a step that earlier edits have added into the order, and gives it random numbers of its own.
Edits placeNewStep(const village::Rules& rules, const std::string& id, std::size_t position);

} // namespace lw
