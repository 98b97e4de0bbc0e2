#pragma once

#include "core/kinds/hex/world.h"

// The separate things that make a start good, which one score would hide.
namespace lw::hexworld {

struct StartFigures {
    int resources = 0;
    int luxuries = 0;
    int luxuryTypes = 0;
    int strategics = 0;
    int food = 0;
    int production = 0;
    int freshWater = 0;
    int coast = 0;
    int room = 0;
    /// 0 for a start that has no rival.
    int isolation = 0;
};

struct StartFigure {
    int StartFigures::*value;
    const char* id;
    const char* name;
    const char* unit;
    const char* meaning;
};

// clang-format off
inline constexpr std::array<StartFigure, 10> startFigureList{{
    {&StartFigures::resources, "resources", "Resources", "tiles", "resources within three rings"},
    {&StartFigures::luxuries, "luxuries", "Luxuries", "tiles", "luxuries within three rings"},
    {&StartFigures::luxuryTypes, "luxury_types", "Luxury types", "types", "types of luxury within three rings"},
    {&StartFigures::strategics, "strategics", "Strategics", "tiles", "strategic deposits within three rings"},
    {&StartFigures::food, "food", "Food", "food", "food within three rings"},
    {&StartFigures::production, "production", "Production", "production", "production within three rings"},
    {&StartFigures::freshWater, "fresh_water", "Fresh water", "tiles", "tiles with fresh water within three rings"},
    {&StartFigures::coast, "coast", "Coast", "tiles", "sea tiles beside it"},
    {&StartFigures::room, "room", "Room", "tiles", "land that it can walk to before any rival"},
    {&StartFigures::isolation, "isolation", "Isolation", "tiles", "distance to the nearest rival"},
}};
// clang-format on

/// It keeps its memory from world to world.
class StartSurveyor {
public:
    /// One for each start. They last until the next call.
    std::span<const StartFigures> measure(const World& world);

private:
    void measureRoom(const World& world);

    std::vector<StartFigures> figures_;
    std::vector<int> owners_;
    std::vector<int> steps_;
    std::vector<int> queue_;
};

} // namespace lw::hexworld
