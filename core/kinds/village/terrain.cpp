#include "core/kinds/village/terrain.h"

namespace lw::village {

const std::vector<TileClass>& terrainClasses() {
    // Lightness differs as well as hue, so that the colours stay apart under colour-vision deficiencies.
    static const std::vector<TileClass> classes{
        {"grass", "Grass", {0x9CC075}, '.'}, {"meadow", "Meadow", {0xF1EA96}, ','},
        {"trees", "Trees", {0x23603F}, 'T'}, {"water", "Water", {0x4A94D8}, '~'},
        {"stone", "Stone", {0xCFD0D8}, 'S'}, {"iron", "Iron", {0xCC5A1E}, 'I'},
        {"pitch", "Pitch", {0x241A30}, 'P'},
    };
    return classes;
}

} // namespace lw::village
