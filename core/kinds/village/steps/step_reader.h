#pragma once

#include "core/kinds/village/constants.h"
#include "core/kinds/village/steps/step.h"
#include "core/map/map_kind.h"

namespace lw::village {

/// Reads "steps" and "step_order", and then what each biome overrides.
class StepReader {
public:
    /// `village` is the project's whole village part. The constants and terrains must outlive this.
    StepReader(const Reader& village, const GeneratorConstants& constants, const Terrains& terrains);

    /// In their order.
    const std::vector<Step>& steps() const { return steps_; }
    /// At least one, in the order of their first steps.
    const std::vector<StageInfo>& stages() const { return stages_; }

    /// The same steps as the biome at this position has them, with its terrain values.
    std::vector<Step> stepsOf(const Reader& biome, std::size_t position,
                              const PerTerrain<Millionths>& values) const;

private:
    enum class Scope { AllBiomes, OneBiome };

    std::vector<Reader> entriesInOrder(const Reader& village) const;
    void addStep(const Reader& in, const std::vector<std::string>& biomeIds);
    std::size_t stageOf(const Reader& in);
    /// Reads what a biome may override.
    void readTuning(const Reader& in, Scope scope, Step& step) const;
    void checkRoomForStarters(const Reader& in, const Step& step) const;

    Reader generator_;
    const GeneratorConstants& constants_;
    std::vector<std::string> terrainIds_;
    std::vector<Step> steps_;
    std::vector<StageInfo> stages_;
};

} // namespace lw::village
