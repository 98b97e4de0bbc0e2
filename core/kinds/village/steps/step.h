#pragma once

#include "core/kinds/village/terrain.h"

namespace lw::village {

constexpr int maxSteps = 64;

enum class StepType { Noise, Woodland, Water, Clumps, Starters, Edge, Rim, Path };

/// The numbers that steps take. step_types.cpp says which type has which, and what each does.
enum class Setting {
    Threshold,
    Slope,
    Scale,
    DetailScale,
    DetailShare,
    Contrast,
    BandBase,
    BandSlope,
    EdgeThreshold,
    InnerThreshold,
    RiverAbove,
    RiverBase,
    RiverSlope,
    RiverBend,
    RiverSwing,
    PondBase,
    PondSlope,
    Count,
    Radius,
    Roughness,
    AreaFactor,
    Gap,
    GroveRadius,
    OutcropRadius,
    Depth,
    Sides,
    Width,
    Round,
    Cost
};

constexpr std::size_t settingCount = static_cast<std::size_t>(Setting::Cost) + 1;

struct SettingValue {
    /// Nothing where the biome's terrain value decides instead.
    std::optional<Millionths> number;
    /// The generator's constant that gives it; empty for a plain number.
    std::string constant;
    /// False if the step leaves it out.
    bool written = false;
};

/// The places in which a step names terrains.
enum class Slot {
    /// What it paints.
    Main,
    /// What else it paints: the starters' outcrop, a path's bridges.
    Second,
    /// What a rim lies around, or a path leads to.
    Targets,
    /// What a path bridges.
    Crossed
};

/// Clockwise from north.
inline const std::vector<std::string> mapSideIds{"north", "east", "south", "west"};

/// One step of the generator: as all biomes share it, or as one biome has it.
struct Step {
    std::string id;
    std::string name;
    StepType type = StepType::Noise;
    /// Names its random numbers: its id, or the id that it had when it was made.
    std::string stream;
    /// A position in the rules' stages.
    std::size_t stage = 0;
    /// The positions of the biomes that it runs in; nothing for all.
    std::optional<ClassSet> biomes;

    /// In a biome's step, whether it runs there.
    bool enabled = true;
    bool keep = false;
    std::optional<SiteRule> where;
    std::array<ClassSet, 4> terrainSlots;
    /// The sides that an edge lies along, by their positions in mapSideIds; none if the seed decides.
    ClassSet facing;
    std::array<SettingValue, settingCount> settings;

    /// In a biome's step: its value for the step's terrain, and the keys that it overrides.
    Millionths value;
    std::vector<std::string> overrides;

    ClassSet& operator[](Slot slot) { return terrainSlots[static_cast<std::size_t>(slot)]; }
    ClassSet operator[](Slot slot) const { return terrainSlots[static_cast<std::size_t>(slot)]; }
    SettingValue& operator[](Setting setting) { return settings[static_cast<std::size_t>(setting)]; }
    const SettingValue& operator[](Setting setting) const {
        return settings[static_cast<std::size_t>(setting)];
    }

    Millionths number(Setting setting) const { return (*this)[setting].number.value_or(Millionths()); }
    int whole(Setting setting) const { return static_cast<int>(number(setting).count / Millionths::one); }
    Terrain terrain() const { return terrainIn(Slot::Main).value_or(Terrain()); }
    std::optional<Terrain> terrainIn(Slot slot) const {
        const std::uint64_t bits = (*this)[slot].bits;
        return bits != 0 ? std::optional(terrainAt(std::countr_zero(bits))) : std::nullopt;
    }
    ClassSet painted() const { return {(*this)[Slot::Main].bits | (*this)[Slot::Second].bits}; }
    bool isOverridden(std::string_view key) const { return std::ranges::count(overrides, key) > 0; }
};

} // namespace lw::village
