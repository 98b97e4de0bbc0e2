#pragma once

#include "core/kinds/village/steps/step.h"
#include "core/map/parameter.h"

#include <variant>

// What each type of step takes, for the reader and the editor alike.
namespace lw::village {

struct SettingInfo {
    Setting setting;
    const char* key;
    const char* name;
    ParameterType type;
    NumberRange allowed;
    NumberRange slider;
    /// What holds if a step leaves it out: the biome's terrain value, a number, or a constant.
    std::variant<std::monostate, double, const char*> fallback;
    const char* help;

    /// A slider for it, whose value is at `path`.
    Parameter parameter(JsonPath path) const;
};

struct SlotInfo {
    Slot slot;
    const char* key;
    const char* name;
    bool required;
    const char* help;

    bool takesSeveral() const { return slot >= Slot::Targets; }
};

struct StepTypeInfo {
    std::string id;
    std::string name;
    std::string help;
    std::vector<SlotInfo> terrainSlots;
    /// The ones that matter most come first.
    std::vector<SettingInfo> settings;

    /// The type must have it.
    const SettingInfo& operator[](Setting setting) const;
    const SlotInfo& operator[](Slot slot) const;
};

/// In the order of StepType.
const std::vector<StepTypeInfo>& stepTypes();

inline const StepTypeInfo& infoOf(StepType type) {
    return stepTypes()[static_cast<std::size_t>(type)];
}

} // namespace lw::village
